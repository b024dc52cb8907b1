#include "coach/report.h"

// What happened in one game only is no habit.
enum { LEAST_REPEATS = 2 };

static ReportRow row_for(const Report *report, ReportSubject subject) {
    ReportRow row = {.subject = subject};
    for (int i = 0; i < report->games.count; i++) {
        const GameSummary *game = &report->games.items[i];
        const SubjectShare share = subject_in_game(&subject, game);
        if (!share.is_met) {
            continue;
        }
        row.games++;
        row.count += subject.merges_ways ? 1 : share.count;
        row.points += share.points;
        if (game->half_points != NO_RESULT) {
            row.results[game->half_points]++;
        }
    }
    return row;
}

static Trend trend_for(const Report *report, const ReportSubject *subject) {
    GameFigures figures = {0};
    for (int i = 0; i < report->games.count; i++) {
        const GameSummary *game = &report->games.items[i];
        const SubjectShare share = subject_in_game(subject, game);
        if (subject->merges_ways) {
            ARRAY_PUSH(figures, (GameFigure){game->date, share.is_met});
        } else if (game->has_details) {
            ARRAY_PUSH(figures, (GameFigure){game->date, share.count});
        }
    }
    const Trend trend = trend_of(&figures);
    ARRAY_FREE(figures);
    return trend;
}

static int costliest_first(const void *first, const void *second) {
    const ReportRow *a = first;
    const ReportRow *b = second;
    return a->points != b->points ? b->points - a->points : a->subject.which - b->subject.which;
}

static int most_played_first(const void *first, const void *second) {
    const ReportRow *a = first;
    const ReportRow *b = second;
    return a->games != b->games ? b->games - a->games
                                : strcmp(a->subject.opening, b->subject.opening);
}

// Sorts the rows from `first` on, and drops all but `most` of them.
static void keep_best(Report *report, int first, int most,
                      int (*compare)(const void *, const void *)) {
    const int count = report->rows.count - first;
    if (count > 0) {
        qsort(report->rows.items + first, (size_t)count, sizeof(ReportRow), compare);
    }
    report->rows.count = first + int_min(count, most);
}

// Games from Luft 1.0.0 give vaguer priorities, so they give way once newer games can stand alone:
// at five of those, or at up to ten where the older ones are more.
static bool needs_older_games(const Report *report) {
    const int older = report->games.count - report->detailed_games;
    return report->detailed_games < int_clamp(older, REPORT_LEAST_GAMES, 2 * REPORT_LEAST_GAMES);
}

static void add_priorities(Report *report) {
    const bool merges_ways = needs_older_games(report);
    report->judged_games = merges_ways ? report->games.count : report->detailed_games;
    if (report_games_missing(report) > 0) {
        return;
    }
    for (int which = 0; which < WEAKNESS_COUNT; which++) {
        const ReportRow row = row_for(
            report,
            (ReportSubject){.kind = SUBJECT_WEAKNESS, .which = which, .merges_ways = merges_ways});
        if (row.games >= LEAST_REPEATS) {
            ARRAY_PUSH(report->rows, row);
        }
    }
    keep_best(report, 0, REPORT_PRIORITIES, costliest_first);
    for (int i = 0; i < report->rows.count; i++) {
        report->rows.items[i].trend = trend_for(report, &report->rows.items[i].subject);
    }
}

static void add_phases(Report *report) {
    for (int phase = 0; phase < PHASE_COUNT; phase++) {
        const ReportRow row =
            row_for(report, (ReportSubject){.kind = SUBJECT_PHASE, .which = phase});
        if (row.games > 0) {
            ARRAY_PUSH(report->rows, row);
        }
    }
}

static ReportRow *opening_row(Report *report, int first, const GameSummary *game) {
    for (int i = first; i < report->rows.count; i++) {
        if (strcmp(report->rows.items[i].subject.opening, game->opening) == 0) {
            return &report->rows.items[i];
        }
    }
    ReportRow row = {.subject = {.kind = SUBJECT_OPENING, .which = summary_side(game)}};
    memcpy(row.subject.opening, game->opening, sizeof row.subject.opening);
    ARRAY_PUSH(report->rows, row);
    return &report->rows.items[report->rows.count - 1];
}

static void add_openings(Report *report, int side) {
    const int first = report->rows.count;
    for (int i = 0; i < report->games.count; i++) {
        const GameSummary *game = &report->games.items[i];
        if (summary_side(game) == side && game->opening[0] != '\0') {
            opening_row(report, first, game)->games++;
        }
    }
    keep_best(report, first, REPORT_OPENINGS, most_played_first);
    for (int i = first; i < report->rows.count; i++) {
        report->rows.items[i] = row_for(report, report->rows.items[i].subject);
    }
}

static void add_clocks(ClockTotals *clocks, const GameDetails *details) {
    clocks->games += details->calm_moves + details->hurried_moves > 0;
    clocks->lost_on_time += details->is_lost_on_time;
    clocks->moves[PRESSURE_NONE] += details->calm_moves;
    clocks->moves[PRESSURE_HIGH] += details->hurried_moves;
    for (int i = 0; i < details->slip_count; i++) {
        clocks->mistakes[details->slips[i].pressure] +=
            details->slips[i].verdict >= VERDICT_MISTAKE;
    }
}

static void add_game(Report *report, const GameSummary *game) {
    ARRAY_PUSH(report->accuracy, (GameFigure){game->date, game->accuracy});
    if (game->has_details) {
        report->detailed_games++;
        report->games_with_a_win += summary_had_a_win(game);
        ARRAY_PUSH(report->blunders, (GameFigure){game->date, game->details.blunders});
        add_clocks(&report->clocks, &game->details);
    }
}

Report report_make(SummaryList games) {
    Report report = {.games = games};
    for (int i = 0; i < games.count; i++) {
        add_game(&report, &games.items[i]);
    }
    add_priorities(&report);
    add_phases(&report);
    for (int side = 0; side < SIDE_KINDS; side++) {
        add_openings(&report, side);
    }
    ARRAY_PUSH(report.rows, row_for(&report, (ReportSubject){.kind = SUBJECT_WASTED_WINS}));
    ARRAY_PUSH(report.rows, row_for(&report, (ReportSubject){.kind = SUBJECT_TIME_TROUBLE}));
    return report;
}

void report_free(Report *report) {
    ARRAY_FREE(report->games);
    ARRAY_FREE(report->accuracy);
    ARRAY_FREE(report->blunders);
    ARRAY_FREE(report->rows);
    *report = (Report){0};
}

// A negative `which` stands for any.
static RowRange rows_of(const Report *report, SubjectKind kind, int which) {
    RowRange range = {0};
    for (int i = report->rows.count - 1; i >= 0; i--) {
        const ReportSubject *subject = &report->rows.items[i].subject;
        if (subject->kind == kind && (which < 0 || subject->which == which)) {
            range = (RowRange){i, range.count + 1};
        }
    }
    return range;
}

RowRange report_rows(const Report *report, SubjectKind kind) {
    return rows_of(report, kind, -1);
}

RowRange report_openings(const Report *report, int side) {
    return rows_of(report, SUBJECT_OPENING, side);
}

const ReportRow *report_row(const Report *report, SubjectKind kind) {
    return &report->rows.items[report_rows(report, kind).first];
}

int report_games_missing(const Report *report) {
    return int_max(REPORT_LEAST_GAMES - report->judged_games, 0);
}

double report_rate(const Report *report, const ReportRow *priority) {
    return (double)priority->count / report->judged_games;
}

int report_points(const Report *report) {
    const RowRange phases = report_rows(report, SUBJECT_PHASE);
    int points = 0;
    for (int i = 0; i < phases.count; i++) {
        points += report->rows.items[phases.first + i].points;
    }
    return points;
}

bool report_compares_pressures(const Report *report) {
    const int *moves = report->clocks.moves;
    return moves[PRESSURE_HIGH] >= REPORT_LEAST_MOVES && moves[PRESSURE_NONE] >= REPORT_LEAST_MOVES;
}
