// The positions and moves of a repertoire, and the order in which lines reach them.
#include "exercises/repertoire.h"

#include "game/comment.h"
#include "game/glyph.h"
#include "rules/setup.h"

enum { UNREACHED = -1 };

Repertoire *repertoire_create(Color side) {
    Repertoire *repertoire = memory_zeroed(1, sizeof *repertoire);
    const Position start = position_start();
    repertoire->side = side;
    repertoire_put_place(repertoire, &start);
    repertoire->places.items[PLACE_START].is_start = true;
    repertoire_arrange(repertoire);
    return repertoire;
}

void repertoire_destroy(Repertoire *repertoire) {
    if (repertoire == NULL) {
        return;
    }
    for (PlaceId id = 0; id < repertoire->places.count; id++) {
        text_free(&repertoire->places.items[id].comment);
    }
    for (StepId id = 0; id < repertoire->steps.count; id++) {
        text_free(&repertoire->steps.items[id].comment);
    }
    ARRAY_FREE(repertoire->places);
    ARRAY_FREE(repertoire->steps);
    ARRAY_FREE(repertoire->order);
    key_map_free(&repertoire->by_key);
    free(repertoire);
}

PlaceId repertoire_put_place(Repertoire *repertoire, const Position *position) {
    PlaceId id = key_map_get(&repertoire->by_key, position->key);
    if (id == KEY_ABSENT) {
        id = repertoire->places.count;
        key_map_put(&repertoire->by_key, position->key, id);
        ARRAY_PUSH(repertoire->places, (RepertoirePlace){.position = *position,
                                                         .first_step = STEP_NONE,
                                                         .arrival = STEP_NONE,
                                                         .rank = UNREACHED});
    }
    return id;
}

// What points to the step with that move, or the end of the place's list.
static StepId *link_to(Repertoire *repertoire, PlaceId from, Move move) {
    StepId *link = &repertoire->places.items[from].first_step;
    while (*link != STEP_NONE && repertoire->steps.items[*link].move != move) {
        link = &repertoire->steps.items[*link].next;
    }
    return link;
}

StepId repertoire_put_step(Repertoire *repertoire, PlaceId from, Move move) {
    if (*link_to(repertoire, from, move) == STEP_NONE) {
        const Position after = position_after(&repertoire->places.items[from].position, move);
        const PlaceId to = repertoire_put_place(repertoire, &after);
        ARRAY_PUSH(repertoire->steps,
                   (RepertoireStep){.move = move, .from = from, .to = to, .next = STEP_NONE});
        *link_to(repertoire, from, move) = repertoire->steps.count - 1;
    }
    return *link_to(repertoire, from, move);
}

void repertoire_remove_step(Repertoire *repertoire, StepId id) {
    const RepertoireStep *step = repertoire_step(repertoire, id);
    *link_to(repertoire, step->from, step->move) = step->next;
}

// A start that a line reaches is a start no longer, and its comment becomes that move's.
static void reach(Repertoire *repertoire, PlaceId id, StepId arrival) {
    RepertoirePlace *place = &repertoire->places.items[id];
    place->arrival = arrival;
    place->rank = repertoire->order.count;
    ARRAY_PUSH(repertoire->order, id);
    if (arrival != STEP_NONE) {
        RepertoireStep *step = &repertoire->steps.items[arrival];
        // For the number of the move.
        place->position =
            position_after(&repertoire_place(repertoire, step->from)->position, step->move);
        place->is_start = false;
        comment_merge(&step->comment, &place->comment);
        text_free(&place->comment);
    }
}

// Breadth first, from the places of that rank and later.
static void spread(Repertoire *repertoire, int rank, bool passes_warnings) {
    for (; rank < repertoire->order.count; rank++) {
        FOR_EACH_STEP (id, repertoire, repertoire->order.items[rank]) {
            const PlaceId to = repertoire_step(repertoire, id)->to;
            if (repertoire_place(repertoire, to)->rank == UNREACHED &&
                (passes_warnings || !repertoire_is_warning(repertoire, id))) {
                reach(repertoire, to, id);
            }
        }
    }
}

void repertoire_arrange(Repertoire *repertoire) {
    repertoire->order.count = 0;
    for (PlaceId id = 0; id < repertoire->places.count; id++) {
        repertoire->places.items[id].rank = UNREACHED;
    }
    for (PlaceId id = 0; id < repertoire->places.count; id++) {
        const RepertoirePlace *place = repertoire_place(repertoire, id);
        if (place->is_start && place->rank == UNREACHED &&
            (id == PLACE_START || place->first_step != STEP_NONE)) {
            reach(repertoire, id, STEP_NONE);
            spread(repertoire, place->rank, false);
        }
    }
    repertoire->played_count = repertoire->order.count;
    spread(repertoire, 0, true);
}

PlaceId repertoire_find(const Repertoire *repertoire, const Position *position) {
    const PlaceId id = key_map_get(&repertoire->by_key, position->key);
    return id != KEY_ABSENT && repertoire_place(repertoire, id)->rank != UNREACHED ? id
                                                                                   : PLACE_NONE;
}

StepId repertoire_find_step(const Repertoire *repertoire, const Position *position, Move move) {
    const PlaceId place = repertoire_find(repertoire, position);
    if (place != PLACE_NONE) {
        FOR_EACH_STEP (id, repertoire, place) {
            if (repertoire_step(repertoire, id)->move == move) {
                return id;
            }
        }
    }
    return STEP_NONE;
}

bool repertoire_is_own_turn(const Repertoire *repertoire, PlaceId place) {
    return repertoire_place(repertoire, place)->position.side == repertoire->side;
}

bool repertoire_is_warning(const Repertoire *repertoire, StepId id) {
    const RepertoireStep *step = repertoire_step(repertoire, id);
    return repertoire_is_own_turn(repertoire, step->from) &&
           (step->glyph == GLYPH_MISTAKE || step->glyph == GLYPH_BLUNDER);
}

bool repertoire_goes_on(const Repertoire *repertoire, PlaceId place) {
    if (place == PLACE_NONE ||
        repertoire_place(repertoire, place)->rank >= repertoire->played_count) {
        return false;
    }
    FOR_EACH_STEP (id, repertoire, place) {
        if (!repertoire_is_warning(repertoire, id)) {
            return true;
        }
    }
    return false;
}

int repertoire_step_count(const Repertoire *repertoire) {
    int count = 0;
    for (int rank = 0; rank < repertoire->order.count; rank++) {
        FOR_EACH_STEP (id, repertoire, repertoire->order.items[rank]) {
            count++;
        }
    }
    return count;
}
