#include "coach/subject.h"

#include "base/message.h"
#include "game/labels.h"

// Far more than a real game costs. A stored figure may be any, and sums must not overflow.
enum { MOST_POINTS = 10000 };

int summary_side(const GameSummary *game) {
    return game->has_details ? (int)game->details.side : SIDE_UNKNOWN;
}

static bool has_opening(const ReportSubject *subject, const GameSummary *game) {
    return subject->which == summary_side(game) && strcmp(subject->opening, game->opening) == 0;
}

bool subject_covers(const ReportSubject *subject, const GameSummary *game, const Slip *slip) {
    switch (subject->kind) {
    case SUBJECT_WEAKNESS:
        return subject->which ==
               (int)weakness_of(slip->motif, subject->merges_ways ? WAY_UNKNOWN : slip->way);
    case SUBJECT_PHASE:
        return subject->which == (int)slip->phase;
    case SUBJECT_OPENING:
        return has_opening(subject, game) && slip->phase == PHASE_OPENING;
    case SUBJECT_WASTED_WINS:
        return slip->throws_win;
    default:
        return slip->pressure == PRESSURE_HIGH;
    }
}

static void add_slips(SubjectShare *share, const ReportSubject *subject, const GameSummary *game) {
    const Slip *slips = game->details.slips;
    for (int i = 0; i < game->details.slip_count; i++) {
        if (!subject_covers(subject, game, &slips[i])) {
            continue;
        }
        share->count++;
        share->points += slips[i].points;
        if (share->slip < 0 || slips[i].points > slips[share->slip].points) {
            share->slip = i;
            share->ply = slips[i].ply;
        }
    }
}

static void add_motif_costs(SubjectShare *share, const ReportSubject *subject,
                            const GameSummary *game) {
    for (Motif motif = 0; motif < MOTIF_COUNT; motif++) {
        if (game->motif_costs[motif] > 0 &&
            subject->which == (int)weakness_of(motif, WAY_UNKNOWN)) {
            share->count = 1;
            share->points += int_min(game->motif_costs[motif], MOST_POINTS);
        }
    }
}

SubjectShare subject_in_game(const ReportSubject *subject, const GameSummary *game) {
    SubjectShare share = {.slip = -1};
    add_slips(&share, subject, game);
    switch (subject->kind) {
    case SUBJECT_WEAKNESS:
        if (subject->merges_ways) {
            add_motif_costs(&share, subject, game);
        }
        share.is_met = share.count > 0;
        break;
    case SUBJECT_PHASE:
        share.points = int_min(game->phase_costs[subject->which], MOST_POINTS);
        share.is_met = share.points > 0;
        break;
    case SUBJECT_OPENING:
        share.is_met = has_opening(subject, game);
        break;
    case SUBJECT_WASTED_WINS:
        share.is_met = summary_wastes_a_win(game);
        if (share.slip < 0) {
            share.ply = game->details.won_ply;
        }
        break;
    default:
        share.is_met = game->details.hurried_moves > 0;
        if (share.slip < 0) {
            share.ply = game->details.hurried_ply;
        }
    }
    return share;
}

Phrase subject_label(const ReportSubject *subject) {
    static const char *const PHASES[] = {N_("Opening"), N_("Middlegame"), N_("Endgame")};
    switch (subject->kind) {
    case SUBJECT_WEAKNESS:
        return phrase("%s", weakness_label((Weakness)subject->which));
    case SUBJECT_PHASE:
        return say(PHASES[subject->which]);
    case SUBJECT_OPENING:
        if (subject->which == SIDE_UNKNOWN) {
            return opening_label(str_view(subject->opening));
        }
        return say(subject->which == WHITE ? N_("{opening}, as White") : N_("{opening}, as Black"),
                   part_text("opening", opening_label(str_view(subject->opening)).text));
    case SUBJECT_WASTED_WINS:
        return say("Won positions not won");
    default:
        return say("Time trouble");
    }
}
