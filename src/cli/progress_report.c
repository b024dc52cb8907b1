#include "progress_report.h"

#include "base/message.h"
#include "coach/report_words.h"

static const char *const SIDE_NAMES[SIDE_KINDS] = {"white", "black", "unknown"};

static const char *comma_before(int index) {
    return index > 0 ? ", " : "";
}

static void add_member(Text *out, const char *name, const char *value) {
    text_printf(out, ", \"%s\": ", name);
    text_add_json(out, str_view(value));
}

static void add_trend(Text *out, const Trend *trend) {
    add_member(out, "trend", trend_name(trend->kind));
    if (trend->kind == TREND_UNKNOWN) {
        text_add(out, ", \"before\": null, \"after\": null");
    } else {
        text_printf(out, ", \"before\": %.2f, \"after\": %.2f", trend->before, trend->after);
    }
}

static void add_moment(Text *out, const GameSummary *game, const SubjectShare *share) {
    text_printf(out, "{\"side\": \"%s\"", SIDE_NAMES[summary_side(game)]);
    add_member(out, "date", date_format(game->date).text);
    add_member(out, "opponent", game->details.opponent);
    if (share->slip >= 0) {
        text_printf(out, ", \"ply\": %d", share->ply);
        add_member(out, "san", game->details.slips[share->slip].san);
    } else {
        text_add(out, ", \"ply\": null, \"san\": null");
    }
    text_add(out, "}");
}

// Ends the row's object.
static void add_games(Text *out, const Report *report, const ReportRow *row) {
    text_printf(out, ", \"games\": %d, \"cards\": %d, \"moments\": [", row->games, row->cards);
    for (int i = report->games.count - 1, listed = 0; i >= 0; i--) {
        const SubjectShare share = subject_in_game(&row->subject, &report->games.items[i]);
        if (share.is_met) {
            text_add(out, comma_before(listed++));
            add_moment(out, &report->games.items[i], &share);
        }
    }
    text_add(out, "]}");
}

static void add_priorities(Text *out, const Report *report) {
    const RowRange range = report_rows(report, SUBJECT_WEAKNESS);
    text_printf(out, ", \"judged_games\": %d, \"games_missing\": %d, \"priorities\": [",
                report->judged_games, report_games_missing(report));
    for (int i = 0; i < range.count; i++) {
        const ReportRow *row = &report->rows.items[range.first + i];
        const Weakness weakness = (Weakness)row->subject.which;
        text_printf(out, "%s{\"id\": \"%s\"", comma_before(i), weakness_name(weakness));
        add_member(out, "text", weakness_label(weakness));
        add_member(out, "advice", weakness_advice(weakness));
        text_printf(out, ", \"per_game\": %.2f", report_rate(report, row));
        add_trend(out, &row->trend);
        add_games(out, report, row);
    }
    text_add(out, "]");
}

static void add_openings(Text *out, const Report *report) {
    const RowRange range = report_rows(report, SUBJECT_OPENING);
    text_add(out, ", \"openings\": [");
    for (int i = 0; i < range.count; i++) {
        const ReportRow *row = &report->rows.items[range.first + i];
        text_printf(out, "%s{\"side\": \"%s\"", comma_before(i), SIDE_NAMES[row->subject.which]);
        add_member(out, "name", row->subject.opening);
        text_printf(out, ", \"games\": %d, \"won\": %d, \"drawn\": %d, \"lost\": %d}", row->games,
                    row->results[HALF_POINTS_WON], row->results[HALF_POINTS_DRAWN],
                    row->results[HALF_POINTS_LOST]);
    }
    text_add(out, "]");
}

static void add_phases(Text *out, const Report *report) {
    const RowRange range = report_rows(report, SUBJECT_PHASE);
    text_add(out, ", \"phases\": [");
    for (int i = 0; i < range.count; i++) {
        const ReportRow *row = &report->rows.items[range.first + i];
        text_printf(out, "%s{\"id\": \"%s\", \"points\": %d}", comma_before(i),
                    phase_name((Phase)row->subject.which), row->points);
    }
    text_add(out, "]");
}

static void add_figure(Text *out, const char *name, const GameFigures *figures) {
    if (figures->count == 0) {
        text_printf(out, ", \"%s\": null", name);
        return;
    }
    const Trend trend = trend_of(figures);
    text_printf(out, ", \"%s\": {\"mean\": %.2f", name,
                figures_mean(figures->items, figures->count));
    add_trend(out, &trend);
    text_add(out, "}");
}

void progress_report_add_json(const Report *report, Text *out) {
    const ClockTotals *clocks = &report->clocks;
    text_printf(out, ", \"counted_games\": %d", report->games.count);
    add_priorities(out, report);
    add_figure(out, "accuracy", &report->accuracy);
    add_figure(out, "blunders", &report->blunders);
    add_openings(out, report);
    add_phases(out, report);
    text_printf(out, ", \"wins_not_won\": {\"won_positions\": %d", report->games_with_a_win);
    add_games(out, report, report_row(report, SUBJECT_WASTED_WINS));
    text_printf(out,
                ", \"time_trouble\": {\"games_with_clock\": %d, \"moves\": %d, \"mistakes\": %d, "
                "\"other_moves\": %d, \"other_mistakes\": %d",
                clocks->games, clocks->moves[PRESSURE_HIGH], clocks->mistakes[PRESSURE_HIGH],
                clocks->moves[PRESSURE_NONE], clocks->mistakes[PRESSURE_NONE]);
    add_games(out, report, report_row(report, SUBJECT_TIME_TROUBLE));
}

static void add_priority_words(Text *out, const Report *report) {
    const RowRange range = report_rows(report, SUBJECT_WEAKNESS);
    text_printf(out, "\n%s\n", tr("What to work on"));
    if (range.count == 0) {
        text_printf(out, "  %s\n", report_no_priority_words(report).text);
    }
    for (int i = 0; i < range.count; i++) {
        const ReportRow *row = &report->rows.items[range.first + i];
        text_printf(
            out, "  %d. %s\n     %s\n     %s\n", i + 1, subject_label(&row->subject).text,
            weakness_advice((Weakness)row->subject.which),
            message_join(report_rate_words(report, row), report_trend_words(&row->trend)).text);
    }
}

static void add_opening_words(Text *out, const Report *report, int side) {
    const RowRange range = report_openings(report, side);
    if (range.count > 0) {
        text_printf(out, "\n%s\n", report_side_label(side));
    }
    for (int i = 0; i < range.count; i++) {
        const ReportRow *row = &report->rows.items[range.first + i];
        text_printf(out, "  %s: %s\n", row->subject.opening, report_results_words(row).text);
    }
}

void progress_report_add_words(const Report *report, Text *out) {
    if (report->games.count == 0) {
        return;
    }
    add_priority_words(out, report);
    for (int side = 0; side < SIDE_KINDS; side++) {
        add_opening_words(out, report, side);
    }
    text_printf(out, "\n%s\n%s\n", report_wins_words(report).text, report_clock_words(report).text);
}
