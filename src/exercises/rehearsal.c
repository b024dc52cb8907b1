// Chooses the lines to rehearse, by walks through the repertoire that head for the wanted moves.
#include "exercises/rehearsal.h"

// A line that teaches new moves is kept short enough to remember.
enum { MOST_PLIES = LINE_MAX_PLIES - 1, MOST_UNSEEN_PLIES = 15 };

// So that a reply that was worth preparing still comes up.
static const double LEAST_CHANCE = 0.02;

typedef struct {
    const Repertoire *repertoire;
    const RehearsalWish *wish;
    bool *is_wanted; // By step.
    bool *leads_on;  // By place: a wanted step starts there, or further on.
    // The places that can be reached, nearest first; and by place, its number in that order,
    // from 1.
    ARRAY(PlaceId) order;
    int *ranks;
} Planner;

static bool is_own_move(const Repertoire *repertoire, StepId id) {
    return repertoire_is_own_turn(repertoire, repertoire_step(repertoire, id)->from) &&
           !repertoire_is_warning(repertoire, id);
}

RepertoireCounts repertoire_counts(const Repertoire *repertoire, int64_t now_s) {
    RepertoireCounts counts = {.next_due_s = INT64_MAX};
    for (int rank = 0; rank < repertoire->played_count; rank++) {
        FOR_EACH_STEP (id, repertoire, repertoire->order.items[rank]) {
            const int64_t due_s = repertoire_step(repertoire, id)->due_s;
            if (!is_own_move(repertoire, id)) {
                continue;
            }
            counts.moves++;
            if (due_s == 0) {
                counts.unseen++;
            } else if (due_s <= now_s) {
                counts.due++;
            } else {
                counts.next_due_s = int64_min(counts.next_due_s, due_s);
            }
        }
    }
    return counts;
}

static bool suits(const RehearsalWish *wish, const RepertoireStep *step) {
    if (wish->pick == PICK_DUE) {
        return step->due_s != 0 && step->due_s <= wish->now_s;
    }
    return wish->pick == PICK_ANY || step->due_s == 0;
}

static void put_in_order(Planner *planner, PlaceId place) {
    ARRAY_PUSH(planner->order, place);
    planner->ranks[place] = planner->order.count;
}

// Seen from the middle of a line, a place that a shorter line reaches may still lie ahead.
static void order_places(Planner *planner) {
    const Repertoire *repertoire = planner->repertoire;
    if (planner->wish->from == PLACE_NONE) {
        for (int rank = 0; rank < repertoire->played_count; rank++) {
            put_in_order(planner, repertoire->order.items[rank]);
        }
        return;
    }
    put_in_order(planner, planner->wish->from);
    for (int i = 0; i < planner->order.count; i++) {
        FOR_EACH_STEP (id, repertoire, planner->order.items[i]) {
            const PlaceId to = repertoire_step(repertoire, id)->to;
            if (!repertoire_is_warning(repertoire, id) && planner->ranks[to] == 0) {
                put_in_order(planner, to);
            }
        }
    }
}

// A walk goes only to later places, so it never comes round to where it has been.
static bool goes_further(const Planner *planner, StepId id) {
    const Repertoire *repertoire = planner->repertoire;
    const RepertoireStep *step = repertoire_step(repertoire, id);
    return !repertoire_is_warning(repertoire, id) && planner->leads_on[step->to] &&
           planner->ranks[step->to] > planner->ranks[step->from];
}

static bool is_worth_taking(const Planner *planner, StepId id) {
    return planner->is_wanted[id] || goes_further(planner, id);
}

static void find_ways(Planner *planner) {
    const Repertoire *repertoire = planner->repertoire;
    for (int rank = planner->order.count - 1; rank >= 0; rank--) {
        const PlaceId place = planner->order.items[rank];
        bool leads_on = false;
        FOR_EACH_STEP (id, repertoire, place) {
            leads_on |= is_worth_taking(planner, id);
        }
        planner->leads_on[place] = leads_on;
    }
}

// PLACE_NONE if no wanted move is left.
static PlaceId choose_start(const Planner *planner) {
    const Repertoire *repertoire = planner->repertoire;
    PlaceId chosen = PLACE_NONE;
    int count = 0;
    for (int rank = 0; rank < repertoire->played_count; rank++) {
        const PlaceId id = repertoire->order.items[rank];
        const bool is_start = planner->wish->from != PLACE_NONE
                                  ? id == planner->wish->from
                                  : repertoire_place(repertoire, id)->is_start;
        if (is_start && planner->leads_on[id] &&
            random_below(planner->wish->random, ++count) == 0) {
            chosen = id;
        }
    }
    return chosen;
}

// The place leads on, so there is one.
static StepId choose_step(const Planner *planner, PlaceId place) {
    const Repertoire *repertoire = planner->repertoire;
    const ReplySource *source = &planner->wish->source;
    const Replies replies =
        repertoire_is_own_turn(repertoire, place)
            ? (Replies){0}
            : source->find(source->context, &repertoire_place(repertoire, place)->position);
    StepId chosen = STEP_NONE;
    double total = 0;
    FOR_EACH_STEP (id, repertoire, place) {
        const double weight = double_clamp(
            replies_chance(&replies, repertoire_step(repertoire, id)->move), LEAST_CHANCE, 1);
        if (is_worth_taking(planner, id)) {
            // The main move is taught before the others.
            if (planner->wish->pick == PICK_UNSEEN && repertoire_is_own_turn(repertoire, place)) {
                return id;
            }
            total += weight;
            if (random_unit(planner->wish->random) * total <= weight) {
                chosen = id;
            }
        }
    }
    return chosen;
}

// Of a very long way it keeps the end.
static void lead_in_by(RehearsalLine *line, Move move) {
    Line *lead_in = &line->lead_in;
    if (lead_in->length == LINE_MAX_PLIES) {
        line->start = position_after(&line->start, lead_in->moves[0]);
        memmove(lead_in->moves, lead_in->moves + 1, (size_t)--lead_in->length * sizeof(Move));
    }
    lead_in->moves[lead_in->length++] = move;
}

static RehearsalLine begin_at(const Repertoire *repertoire, PlaceId place) {
    Game *way = repertoire_line_to(repertoire, place);
    RehearsalLine line = {.start = *game_position(way, NODE_ROOT)};
    for (NodeId id = NODE_ROOT + 1; id < game_node_count(way); id++) {
        lead_in_by(&line, game_node(way, id)->move);
    }
    game_destroy(way);
    return line;
}

static RehearsalLine walk(Planner *planner, PlaceId place) {
    const Repertoire *repertoire = planner->repertoire;
    const RehearsalPick pick = planner->wish->pick;
    RehearsalLine out = begin_at(repertoire, place);
    int asked_plies = 0;
    while (out.line.length < (pick == PICK_UNSEEN ? MOST_UNSEEN_PLIES : MOST_PLIES)) {
        const StepId id = choose_step(planner, place);
        const RepertoireStep *step = repertoire_step(repertoire, id);
        if (out.line.length > 0 || planner->is_wanted[id]) {
            out.line.moves[out.line.length++] = step->move;
        } else {
            lead_in_by(&out, step->move);
        }
        if (planner->is_wanted[id]) {
            asked_plies = out.line.length;
            planner->is_wanted[id] = pick == PICK_ANY;
        }
        if (!goes_further(planner, id)) {
            break;
        }
        place = step->to;
    }
    out.line.length = asked_plies;
    return out;
}

void rehearsal_plan(const Repertoire *repertoire, const RehearsalWish *wish, RehearsalLines *out) {
    const size_t places = (size_t)repertoire->places.count;
    Planner planner = {.repertoire = repertoire,
                       .wish = wish,
                       .is_wanted =
                           memory_zeroed((size_t)repertoire->steps.count + 1, sizeof(bool)),
                       .leads_on = memory_zeroed(places, sizeof(bool)),
                       .ranks = memory_zeroed(places, sizeof(int))};
    order_places(&planner);
    for (StepId id = 0; id < repertoire->steps.count; id++) {
        planner.is_wanted[id] =
            is_own_move(repertoire, id) && suits(wish, repertoire_step(repertoire, id));
    }
    for (int count = 0; count < wish->most_lines; count++) {
        find_ways(&planner);
        const PlaceId start = choose_start(&planner);
        if (start == PLACE_NONE) {
            break;
        }
        ARRAY_PUSH(*out, walk(&planner, start));
    }
    free(planner.is_wanted);
    free(planner.leads_on);
    free(planner.ranks);
    ARRAY_FREE(planner.order);
}
