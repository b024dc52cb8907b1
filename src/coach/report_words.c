#include "coach/report_words.h"

#include "base/count_label.h"
#include "base/message.h"

#include <math.h>

enum { MOVES_COMPARED = 100 };

Phrase rate_format(double rate) {
    const bool is_tiny = rate > 0 && rate < 0.1;
    return is_tiny ? decimal_label(fmax(rate, 0.01), 2) : decimal_label(rate, 1);
}

Phrase report_no_priority_words(const Report *report) {
    if (report_games_missing(report) > 0) {
        return say_plural("Luft needs {count} more reviewed game to tell what you should work on.",
                          "Luft needs {count} more reviewed games to tell what you should work on.",
                          report_games_missing(report));
    }
    if (report_rows(report, SUBJECT_WEAKNESS).count == 0) {
        return say("No kind of mistake has come up in more than one game.");
    }
    return (Phrase){0};
}

Phrase report_rate_words(const Report *report, const ReportRow *priority) {
    const Phrase rate = rate_format(report_rate(report, priority));
    if (priority->subject.merges_ways) {
        return say_plural("At least {rate} times a game, in {some} of {count} game.",
                          "At least {rate} times a game, in {some} of {count} games.",
                          report->judged_games, part_phrase("rate", &rate),
                          part_number("some", priority->games));
    }
    return say_plural("{rate} times a game, in {some} of {count} game.",
                      "{rate} times a game, in {some} of {count} games.", report->judged_games,
                      part_phrase("rate", &rate), part_number("some", priority->games));
}

Phrase report_trend_words(const Trend *trend) {
    if (trend->kind == TREND_UNKNOWN) {
        return say("These games cannot show a trend yet.");
    }
    if (trend->kind == TREND_STEADY) {
        return say("No clear change over these games.");
    }
    const Phrase before = rate_format(trend->before);
    const Phrase after = rate_format(trend->after);
    return say(trend->kind == TREND_DOWN ? N_("Getting better: from {before} down to {after}.")
                                         : N_("Getting worse: from {before} up to {after}."),
               part_phrase("before", &before), part_phrase("after", &after));
}

Phrase report_wins_words(const Report *report) {
    const int reached = report->games_with_a_win;
    const ReportRow *wasted = report_row(report, SUBJECT_WASTED_WINS);
    if (report->detailed_games == 0) {
        return say("This shows once this version of Luft has reviewed a game of yours.");
    }
    if (reached == 0) {
        return say("You had no won position in a game that was finished.");
    }
    if (wasted->games == 0) {
        return say_plural("You had a won position in {count} game, and won it.",
                          "You had a won position in {count} games, and won them all.", reached);
    }
    return say_plural(
        "You had a won position in {count} game: won {won}, drawn {drawn}, lost {lost}.",
        "You had a won position in {count} games: won {won}, drawn {drawn}, lost {lost}.", reached,
        part_number("won", reached - wasted->games),
        part_number("drawn", wasted->results[HALF_POINTS_DRAWN]),
        part_number("lost", wasted->results[HALF_POINTS_LOST]));
}

static int mistakes_compared(const ClockTotals *clocks, Pressure pressure) {
    return (int)lround((double)MOVES_COMPARED * clocks->mistakes[pressure] /
                       clocks->moves[pressure]);
}

static Phrase comparison_words(const Report *report) {
    if (!report_compares_pressures(report)) {
        return say("There are too few moves to tell what that costs you.");
    }
    // xgettext:no-c-format
    return say("When short of time, {hurried}% of your moves are mistakes; otherwise {calm}%.",
               part_number("hurried", mistakes_compared(&report->clocks, PRESSURE_HIGH)),
               part_number("calm", mistakes_compared(&report->clocks, PRESSURE_NONE)));
}

static Phrase shortage_words(const Report *report) {
    const int timed = report->clocks.games;
    const int hurried = report_row(report, SUBJECT_TIME_TROUBLE)->games;
    if (timed == 0) {
        return say("Luft has no clock times for these games.");
    }
    if (hurried == 0) {
        return say_plural("You were never short of time in {count} game with a clock.",
                          "You were never short of time in {count} games with a clock.", timed);
    }
    return message_join(say_plural("You ran short of time in {some} of {count} game with a clock.",
                                   "You ran short of time in {some} of {count} games with a clock.",
                                   timed, part_number("some", hurried)),
                        comparison_words(report));
}

Phrase report_clock_words(const Report *report) {
    const int lost = report->clocks.lost_on_time;
    if (lost == 0) {
        return shortage_words(report);
    }
    const Phrase losses =
        say_plural("You lost {count} game on time.", "You lost {count} games on time.", lost);
    // "Never short of time" would be untrue, as a flag can fall during one long thought.
    return report_row(report, SUBJECT_TIME_TROUBLE)->games > 0
               ? message_join(losses, shortage_words(report))
               : losses;
}

const char *report_side_label(int side) {
    static const char *const LABELS[SIDE_KINDS] = {N_("As White"), N_("As Black"),
                                                   N_("Earlier games, as either colour")};
    return tr(LABELS[side]);
}

Phrase report_results_words(const ReportRow *row) {
    const int *results = row->results;
    if (results[HALF_POINTS_WON] + results[HALF_POINTS_DRAWN] + results[HALF_POINTS_LOST] == 0) {
        return say_plural("{count} unfinished game", "{count} unfinished games", row->games);
    }
    return say("won {won}, drawn {drawn}, lost {lost}",
               part_number("won", results[HALF_POINTS_WON]),
               part_number("drawn", results[HALF_POINTS_DRAWN]),
               part_number("lost", results[HALF_POINTS_LOST]));
}
