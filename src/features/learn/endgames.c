#include "endgames.h"

#include "endgames_drill.h"
#include "store/endgame_records.h"

// How far below the player's rating a new drill is still worth a place in the day's plan.
enum { EASIEST_MARGIN = 400 };

// Most urgent first.
typedef enum { NEED_RETRY, NEED_LEARNING, NEED_REVISION, NEED_MORE, NEED_NOTHING } Need;

static Need need_for(const Endgame *endgame, EndgameRecord record, int rating, int64_t now_s) {
    if (record.due_s > now_s) {
        return NEED_NOTHING;
    }
    if (record.due_s == 0 || record.streak == 0) {
        return endgame->rating < rating - EASIEST_MARGIN || drill_is_too_hard(endgame, rating)
                   ? NEED_MORE
                   : NEED_LEARNING;
    }
    return record.streak < 0 ? NEED_RETRY : NEED_REVISION;
}

// NULL if all are solved and none is due.
static const Endgame *most_needed(Services *services) {
    const int rating = profile_rating(services->profile).rating;
    const Endgame *chosen = NULL;
    Need chosen_need = NEED_NOTHING;
    int64_t chosen_place = INT64_MIN;
    for (const Endgame *endgame = ENDGAMES; endgame < ENDGAMES + ENDGAME_COUNT; endgame++) {
        const EndgameRecord record = profile_endgame(services->profile, endgame->id);
        const Need need = need_for(endgame, record, rating, services_wall_seconds(services));
        // Of equal needs: the longest due, the first in order, or the nearest to the rating. So a
        // new one that was skipped waits behind the other new ones.
        const int64_t place = need == NEED_MORE ? abs(endgame->rating - rating) : record.due_s;
        if (need < chosen_need || (need == chosen_need && place < chosen_place)) {
            chosen = endgame;
            chosen_need = need;
            chosen_place = place;
        }
    }
    return chosen;
}

static bool offer(void *context, int seconds, ExercisePart *out) {
    (void)seconds;
    const Endgame *endgame = most_needed(context);
    if (endgame != NULL) {
        *out = drill_part(endgame, true);
    }
    return endgame != NULL;
}

void endgames_join_the_plan(Services *services) {
    exercise_supply(services, KIND_ENDGAMES, (struct ExerciseSupply){offer, services});
}

static const char *section_of(const Endgame *endgame) {
    // These make each section fill its rows of six.
    enum { IMPROVER = 780, CLUB_PLAYER = 1250, EXPERT = 1750 };
    if (endgame->rating < IMPROVER) {
        return tr("First endgames");
    }
    if (endgame->rating < CLUB_PLAYER) {
        return tr("Next endgames");
    }
    return endgame->rating < EXPERT ? tr("Endgames for the club") : tr("Hard endgames");
}

// The pieces, and where a lone pawn promotes, as such an ending is about that square.
static Bitboard squares_to_show(const Position *position) {
    const Bitboard pawns = position_type(position, PAWN);
    if (bitboard_count(pawns) != 1) {
        return position_occupied(position);
    }
    return position_occupied(position) |
           bitboard_of(promotion_square(position, bitboard_first(pawns)));
}

// A tile is half done once it has been tried, and done while the last try was a success.
int endgames_add_tiles(Services *services, LearnView *view) {
    const int first = view->tiles.count;
    for (int i = 0; i < ENDGAME_COUNT; i++) {
        const Endgame *endgame = &ENDGAMES[i];
        const Position position = endgame_position(endgame);
        const EndgameRecord record = profile_endgame(services->profile, endgame->id);
        LearnTile *tile = learn_add_tile(view, section_of(endgame), tr(endgame->name),
                                         action_at(COMMAND_START_ENDGAME, i));
        tile->picture = thumbnail_of(position.board, squares_to_show(&position));
        tile->picture.bottom = position_side(&position);
        tile->done = (record.tries > 0) + (record.streak > 0);
        tile->total = 2;
    }
    const Endgame *needed = most_needed(services);
    return needed != NULL ? first + (int)(needed - ENDGAMES) : -1;
}

static void start_with(Services *services, const Endgame *endgame) {
    const ExercisePart part = drill_part(endgame, false);
    exercise_start_part(services, DESTINATION_LEARN, &part);
}

static void start(void *context, Action action) {
    if (action.argument.index >= 0 && action.argument.index < ENDGAME_COUNT) {
        start_with(((Learn *)context)->services, &ENDGAMES[action.argument.index]);
    }
}

static void practise(void *context, Action action) {
    (void)action;
    Services *services = ((Learn *)context)->services;
    const Endgame *endgame = most_needed(services);
    start_with(services, endgame != NULL ? endgame : ENDGAMES);
}

static bool can_vary(const void *context) {
    return drill_can_vary(((const Learn *)context)->services);
}

static void vary(void *context, Action action) {
    (void)action;
    drill_vary(((Learn *)context)->services);
}

const Command ENDGAME_COMMANDS[] = {
    {COMMAND_START_ENDGAME, start, .label = N_("Play this endgame"),
     .help = N_("Play it out against Luft"), .takes = TAKES_INDEX},
    {COMMAND_PRACTISE_ENDGAMES, practise, .label = N_("Practise endgames"),
     .help = N_("Play an endgame that suits your rating"), .group = GROUP_COACH},
    {COMMAND_VARY_ENDGAME, vary, can_vary, .label = N_("Another position"),
     .help = N_("Play this endgame again, from a varied position")},
    {0}};
