// Which lines are rehearsed: in the day's plan, and when the player asks.
#include "state.h"

enum { LINES_AT_A_TIME = 20, EXTRA_LINES = 5 };

// The more urgent first.
static const RehearsalPick PICKS[] = {PICK_DUE, PICK_UNSEEN};

static RehearsalWish wish_for(Repertoires *all, PlaceId from, Random *random) {
    return (RehearsalWish){.from = from,
                           .now_s = services_wall_seconds(all->services),
                           .source = reply_table_source(&all->replies),
                           .random = random};
}

// Until there are `most` in all. The colours take turns, so that neither crowds the other out.
static void plan_both_colours(const Repertoires *all, RehearsalWish wish, int most,
                              RehearsalLines *out) {
    RehearsalLines lines[2] = {0};
    const int first = random_below(wish.random, 2);
    wish.most_lines = most - out->count;
    rehearsal_plan(all->kept.sides[WHITE], &wish, &lines[first]);
    rehearsal_plan(all->kept.sides[BLACK], &wish, &lines[1 - first]);
    for (int turn = 0; turn < 2 * wish.most_lines && out->count < most; turn++) {
        if (turn / 2 < lines[turn % 2].count) {
            ARRAY_PUSH(*out, lines[turn % 2].items[turn / 2]);
        }
    }
    ARRAY_FREE(lines[0]);
    ARRAY_FREE(lines[1]);
}

// The same offer is made until something changes, so that the plan stands still while it is read.
bool rehearsal_offer(void *context, int seconds, ExercisePart *out) {
    Repertoires *all = context;
    kept_refresh(&all->kept);
    reply_table_follow_rating(&all->replies);
    Random random = random_from_pair(all->services->host.seed, all->kept.serial);
    RehearsalWish wish = wish_for(all, PLACE_NONE, &random);
    RehearsalLines lines = {0};
    for (int i = 0; i < COUNT_OF(PICKS); i++) {
        wish.pick = PICKS[i];
        plan_both_colours(all, wish, int_max(seconds / REHEARSAL_LINE_SECONDS, 1), &lines);
    }
    if (lines.count > 0) {
        *out = rehearsal_part(all, lines);
    }
    return lines.count > 0;
}

// What is due comes first, then what is new; and if there is neither, a few whole lines.
static void rehearse(void *context, Action action) {
    Repertoires *all = context;
    const Repertoire *repertoire = repertoire_on_show(all);
    const bool is_from_here = action.id == COMMAND_REHEARSE_FROM_HERE;
    RehearsalWish wish =
        wish_for(all, is_from_here ? repertoire_find(repertoire, line_position(all)) : PLACE_NONE,
                 &all->services->random);
    RehearsalLines lines = {0};
    for (int i = 0; i < COUNT_OF(PICKS); i++) {
        wish.pick = PICKS[i];
        wish.most_lines = LINES_AT_A_TIME - lines.count;
        rehearsal_plan(repertoire, &wish, &lines);
    }
    if (lines.count == 0) {
        wish.pick = PICK_ANY;
        wish.most_lines = int_min(EXTRA_LINES, all->view.counts.moves);
        rehearsal_plan(repertoire, &wish, &lines);
    }
    if (lines.count == 0) {
        notify_problem(all->services, say("No move of yours follows here. Add one first."));
        return;
    }
    const ExercisePart part = rehearsal_part(all, lines);
    exercise_start_part(all->services, DESTINATION_TRAIN, &part);
}

static bool has_moves(const void *context) {
    return openings_tab_shows(context) && ((const Repertoires *)context)->view.counts.moves > 0;
}

static bool goes_on_from_here(const void *context) {
    const Repertoire *repertoire = repertoire_on_show(context);
    return has_moves(context) &&
           repertoire_goes_on(repertoire, repertoire_find(repertoire, line_position(context)));
}

const Command REHEARSING_COMMANDS[] = {
    {COMMAND_REHEARSE, rehearse, has_moves, .label = N_("Rehearse"),
     .help = N_("Luft plays the other side, and you play the moves that are due")},
    {COMMAND_REHEARSE_FROM_HERE, rehearse, goes_on_from_here, .label = N_("Rehearse from here"),
     .help = N_("Rehearse only the lines that follow this position")},
    {0}};
