// The common replies that a repertoire has no answer to.
#include "exercises/rehearsal.h"

// A gap is at least so likely in its position, and overall.
static const double LEAST_CHANCE = 0.03;
static const double LEAST_OVERALL = 1.0 / 500;

double replies_chance(const Replies *replies, Move move) {
    for (int i = 0; i < replies->count; i++) {
        if (replies->moves[i] == move) {
            return replies->chances[i];
        }
    }
    return 0;
}

// The player's own alternatives share the games equally.
static void follow_own_moves(const Repertoire *repertoire, PlaceId place, double *reach) {
    int count = 0;
    FOR_EACH_STEP (id, repertoire, place) {
        count += !repertoire_is_warning(repertoire, id);
    }
    FOR_EACH_STEP (id, repertoire, place) {
        if (!repertoire_is_warning(repertoire, id)) {
            reach[repertoire_step(repertoire, id)->to] += reach[place] / int_max(count, 1);
        }
    }
}

// A reply that transposes to a position with an answer is covered, listed or not.
static void follow_replies(const Repertoire *repertoire, PlaceId place, const Replies *replies,
                           double *reach, GapList *out) {
    for (int i = 0; i < replies->count; i++) {
        const Position after =
            position_after(&repertoire_place(repertoire, place)->position, replies->moves[i]);
        const PlaceId to = repertoire_find(repertoire, &after);
        const Gap gap = {place, replies->moves[i], replies->chances[i],
                         reach[place] * replies->chances[i], replies->is_estimate};
        if (repertoire_goes_on(repertoire, to)) {
            reach[to] += gap.overall;
        } else if (gap.chance >= LEAST_CHANCE && gap.overall >= LEAST_OVERALL) {
            ARRAY_PUSH(*out, gap);
        }
    }
}

static int likeliest_first(const void *first, const void *second) {
    const Gap *a = first;
    const Gap *b = second;
    if (a->overall != b->overall) {
        return a->overall < b->overall ? 1 : -1;
    }
    return a->place != b->place ? a->place - b->place : a->reply - b->reply;
}

void repertoire_gaps(const Repertoire *repertoire, ReplySource source, GapList *out) {
    double *reach = memory_zeroed((size_t)repertoire->places.count, sizeof *reach);
    out->count = 0;
    for (int rank = 0; rank < repertoire->played_count; rank++) {
        const PlaceId id = repertoire->order.items[rank];
        const RepertoirePlace *place = repertoire_place(repertoire, id);
        if (place->is_start) {
            reach[id] = 1;
        }
        if (repertoire_is_own_turn(repertoire, id)) {
            follow_own_moves(repertoire, id, reach);
        } else if (reach[id] >= LEAST_OVERALL) {
            const Replies replies = source.find(source.context, &place->position);
            follow_replies(repertoire, id, &replies, reach, out);
        }
    }
    free(reach);
    if (out->count > 0) {
        qsort(out->items, (size_t)out->count, sizeof *out->items, likeliest_first);
    }
}
