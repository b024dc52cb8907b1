// Between a repertoire and games: taking lines in, writing them out, and where a game left them.
#include "exercises/repertoire.h"

#include "coach/review.h"
#include "game/comment.h"
#include "game/glyph.h"
#include "game/pgn.h"

// A node with only the comment and the glyphs, less what a review has written there.
static GameNode own_notes(const GameNode *node) {
    GameNode notes = {0};
    text_append(&notes.comment, text_view(&node->comment));
    text_append(&notes.glyphs, text_view(&node->glyphs));
    review_remove_notes(&notes);
    return notes;
}

static void free_notes(GameNode *notes) {
    text_free(&notes->comment);
    text_free(&notes->glyphs);
}

// PLACE_NONE if the game cannot be taken.
static PlaceId add_start(Repertoire *repertoire, const Game *game, RepertoireIntake *intake) {
    const GameNode *root = game_node(game, NODE_ROOT);
    if (root->position.chess960) {
        intake->unfit++;
        return PLACE_NONE;
    }
    const PlaceId id = repertoire_put_place(repertoire, &root->position);
    repertoire->places.items[id].is_start = true;
    GameNode notes = own_notes(root);
    comment_merge(&repertoire->places.items[id].comment, &notes.comment);
    free_notes(&notes);
    return id;
}

// NULL if the line ends before this move.
static RepertoireStep *add_move(Repertoire *repertoire, PlaceId from, const GameNode *node,
                                RepertoireIntake *intake) {
    intake->too_deep += node->ply > REPERTOIRE_MOST_PLIES;
    intake->is_full |= repertoire->steps.count >= REPERTOIRE_MOST_STEPS;
    if (node->move == MOVE_NULL || node->ply > REPERTOIRE_MOST_PLIES || intake->is_full) {
        return NULL;
    }
    const int known = repertoire->steps.count;
    const StepId id = repertoire_put_step(repertoire, from, node->move);
    RepertoireStep *step = &repertoire->steps.items[id];
    GameNode notes = own_notes(node);
    comment_merge(&step->comment, &node->intro);
    comment_merge(&step->comment, &notes.comment);
    comment_merge(&step->comment, &node->afterword);
    // Somebody else's opinion does not turn one of the player's moves into a warning.
    if (id == known) {
        step->glyph = glyphs_judgement(&notes.glyphs);
        intake->added++;
    }
    free_notes(&notes);
    return step;
}

typedef struct {
    NodeId node;
    PlaceId place;
} Visit;

void repertoire_add_game(Repertoire *repertoire, const Game *game, RepertoireIntake *intake) {
    ARRAY(Visit) visits = {0};
    const PlaceId start = add_start(repertoire, game, intake);
    if (start != PLACE_NONE) {
        ARRAY_PUSH(visits, (Visit){NODE_ROOT, start});
    }
    for (int i = 0; i < visits.count; i++) {
        const Visit visit = visits.items[i];
        for (NodeId id = game_node(game, visit.node)->first_child; id != NODE_NONE;
             id = game_node(game, id)->next_sibling) {
            const RepertoireStep *step =
                game_is_taken_back(game, id)
                    ? NULL
                    : add_move(repertoire, visit.place, game_node(game, id), intake);
            if (step != NULL) {
                ARRAY_PUSH(visits, (Visit){id, step->to});
            }
        }
    }
    ARRAY_FREE(visits);
}

void repertoire_add_line(Repertoire *repertoire, const Game *game, NodeId last,
                         RepertoireIntake *intake) {
    ARRAY(NodeId) backwards = {0};
    for (NodeId id = last; id != NODE_ROOT; id = game_node(game, id)->parent) {
        ARRAY_PUSH(backwards, id);
    }
    PlaceId place = add_start(repertoire, game, intake);
    for (int i = backwards.count - 1; i >= 0 && place != PLACE_NONE; i--) {
        RepertoireStep *step =
            add_move(repertoire, place, game_node(game, backwards.items[i]), intake);
        if (step != NULL &&
            repertoire_is_warning(repertoire, (StepId)(step - repertoire->steps.items))) {
            step->glyph = 0;
        }
        place = step != NULL ? step->to : PLACE_NONE;
    }
    ARRAY_FREE(backwards);
}

Game *repertoire_line_to(const Repertoire *repertoire, PlaceId place) {
    ARRAY(Move) backwards = {0};
    while (repertoire_place(repertoire, place)->arrival != STEP_NONE) {
        const RepertoireStep *step =
            repertoire_step(repertoire, repertoire_place(repertoire, place)->arrival);
        ARRAY_PUSH(backwards, step->move);
        place = step->from;
    }
    Game *game = game_create(&repertoire_place(repertoire, place)->position);
    for (int i = backwards.count - 1; i >= 0; i--) {
        game_play(game, backwards.items[i]);
    }
    ARRAY_FREE(backwards);
    return game;
}

Game *repertoire_game_from(const Repertoire *repertoire, PlaceId start) {
    const bool is_white = repertoire->side == WHITE;
    Game *game = game_create(&repertoire_place(repertoire, start)->position);
    game_set_tag(game, "Event", is_white ? "White repertoire" : "Black repertoire");
    game_set_tag(game, "Orientation", is_white ? "white" : "black");
    text_append(game_edit_comment(game, NODE_ROOT, SLOT_COMMENT),
                text_view(&repertoire_place(repertoire, start)->comment));
    ARRAY(Visit) visits = {0};
    ARRAY_PUSH(visits, (Visit){NODE_ROOT, start});
    for (int i = 0; i < visits.count; i++) {
        const Visit visit = visits.items[i];
        FOR_EACH_STEP (id, repertoire, visit.place) {
            const RepertoireStep *step = repertoire_step(repertoire, id);
            const NodeId node = game_add(game, visit.node, step->move);
            text_append(game_edit_comment(game, node, SLOT_COMMENT), text_view(&step->comment));
            glyphs_set_judgement(&game_edit_node(game, node)->glyphs, step->glyph);
            if (repertoire_place(repertoire, step->to)->arrival == id) {
                ARRAY_PUSH(visits, (Visit){node, step->to});
            }
        }
    }
    ARRAY_FREE(visits);
    return game;
}

void repertoire_write_pgn(const Repertoire *repertoire, Text *out) {
    for (int rank = 0; rank < repertoire->played_count; rank++) {
        const RepertoirePlace *place = repertoire_place(repertoire, repertoire->order.items[rank]);
        if (place->is_start && (place->first_step != STEP_NONE || place->comment.length > 0)) {
            Game *game = repertoire_game_from(repertoire, repertoire->order.items[rank]);
            pgn_write(game, out);
            game_destroy(game);
        }
    }
}

static Move first_played_move(const Repertoire *repertoire, PlaceId place) {
    FOR_EACH_STEP (id, repertoire, place) {
        if (!repertoire_is_warning(repertoire, id)) {
            return repertoire_step(repertoire, id)->move;
        }
    }
    return MOVE_NONE;
}

Departure repertoire_departure(const Repertoire *repertoire, const Game *game) {
    NodeId last = NODE_NONE;
    PlaceId place = PLACE_NONE;
    for (NodeId id = NODE_ROOT; id != NODE_NONE; id = game_node(game, id)->first_child) {
        const PlaceId found = repertoire_find(repertoire, game_position(game, id));
        if (found != PLACE_NONE &&
            repertoire_place(repertoire, found)->rank < repertoire->played_count) {
            last = id;
            place = found;
        }
    }
    if (!repertoire_goes_on(repertoire, place)) {
        return last > NODE_ROOT ? (Departure){DEPARTURE_LINE_ENDS, last, MOVE_NONE}
                                : (Departure){DEPARTURE_NEVER_IN, NODE_ROOT, MOVE_NONE};
    }
    const NodeId next = game_node(game, last)->first_child;
    if (next == NODE_NONE) {
        return (Departure){DEPARTURE_GAME_ENDS, last, MOVE_NONE};
    }
    return (Departure){repertoire_is_own_turn(repertoire, place) ? DEPARTURE_BY_PLAYER
                                                                 : DEPARTURE_BY_OPPONENT,
                       next, first_played_move(repertoire, place)};
}
