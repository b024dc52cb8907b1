#include "table_play.h"

#include "rules/exchange.h"
#include "rules/movegen.h"
#include "rules/outcome.h"
#include "traits.h"

#include <limits.h>

// The weights of what makes one move better than another of the same value.
enum {
    DECISIVE = 100000,
    PER_PLY = 200,
    PER_POINT = 300,
    ENDS_THE_GAME = 250,
    UNDERPROMOTES = 150,
    ATTACKS_A_PAWN = 60,
    REPEATS = 60,
    OPPOSITION = 20,
    CLIMBS_THE_LADDER = 20,
    PER_STEP = 40,
    PATIENCE = 8 // For a pawn's move, with each ply since the last.
};

// A new queen is so many times likelier than another reply.
enum { TEMPTATION = 10 };

enum { DRAWN_LINE_PLIES = 9 };

// How many of a hundred replies would spoil the result for the side to move.
static int trap_percent(EndgameTables *tables, const Position *position) {
    const EndgameValue value = endgame_value(tables, position);
    MoveList replies;
    movegen_all(position, &replies);
    int wrong = 0;
    int total = 0;
    for (int i = 0; i < replies.count; i++) {
        const Position after = position_after(position, replies.moves[i]);
        const int weight = move_promotion(replies.moves[i]) == QUEEN ? TEMPTATION : 1;
        total += weight;
        wrong += -endgame_value(tables, &after) < value ? weight : 0;
    }
    return 100 * wrong / int_max(total, 1);
}

// Of the side that has just moved, once what hangs is taken.
static int lasting_lead(const Position *after) {
    int gain = 0;
    const bool hangs = exchange_best_capture(after, &gain) != MOVE_NONE;
    return position_lead(after, color_other(position_side(after))) -
           (hangs ? (gain + EXCHANGE_VALUES[PAWN] / 3) / EXCHANGE_VALUES[PAWN] : 0);
}

// A king belongs in front of the pawns, and without any by the other king or in the centre.
static int king_remoteness(const Position *position, Color color, bool is_pressing) {
    enum { TOO_FAR_TO_HELP = 7 }; // Its own pawn then runs alone.
    const Square king = position_king(position, color);
    if (position_type(position, PAWN) == 0) {
        return square_distance(king, is_pressing ? position_king(position, color_other(color))
                                                 : square_at(3, 3));
    }
    int steps = 0;
    FOR_EACH_SQUARE (pawn, position_type(position, PAWN)) {
        const Color owner = piece_color(position->board[pawn]);
        const int distance = square_distance(king, pawn + pawn_step(owner)) +
                             (is_pressing ? square_distance(king, pawn) : 0);
        steps += owner == color ? int_min(distance, TOO_FAR_TO_HELP) : distance;
    }
    return steps;
}

// Whether the side to move can give a piece for a pawn.
static bool can_take_a_pawn(const Position *position) {
    const Color us = position_side(position);
    Bitboard attackers = 0;
    FOR_EACH_SQUARE (pawn, position_pieces(position, color_other(us), PAWN)) {
        attackers |= position_attackers(position, us, pawn, position_occupied(position));
    }
    return (attackers & ~position_type(position, KING)) != 0;
}

static int merit_in_win(EndgameTables *tables, const Position *before, Move move,
                        const Snapshot *after) {
    const Position *position = &after->position;
    if (outcome_is_checkmate(position)) {
        return DECISIVE;
    }
    if (move_changes_material(before, move)) {
        return lasting_lead(position) - PER_PLY * endgame_distance(tables, before);
    }
    // Of equally quick ways with two heavy pieces, the one with checks is the one that is taught.
    const bool climbs =
        position->checkers != 0 &&
        bitboard_has_several(position_straight_sliders(before, position_side(before)));
    return -PER_PLY * endgame_distance(tables, position) + (climbs ? CLIMBS_THE_LADDER : 0) -
           (draws_by_repetition(after) ? DECISIVE : 0);
}

static int merit_in_loss(EndgameTables *tables, const Position *before, Move move,
                         const Snapshot *after) {
    const Position *position = &after->position;
    // To give a man away only shortens the game.
    if (move_changes_material(before, move)) {
        const int gain = lasting_lead(position) - position_lead(before, position_side(before));
        return gain > 0 ? DECISIVE + gain : (int)(move_promotion(move) == QUEEN);
    }
    return PER_PLY * endgame_distance(tables, position) + trap_percent(tables, position);
}

static int merit_in_draw(EndgameTables *tables, const Position *before, Move move,
                         const Snapshot *after, bool is_pressing) {
    const Position *position = &after->position;
    const int occurrences = snapshot_occurrences(after);
    const bool ends = outcome_status(position, occurrences) != STATUS_ONGOING;
    const int merit = PER_POINT * lasting_lead(position) +
                      (position_kings_are_opposed(position) ? OPPOSITION : 0) -
                      (move_promotion(move) < QUEEN ? UNDERPROMOTES : 0) -
                      PER_STEP * king_remoteness(position, position_side(before), is_pressing);
    if (!is_pressing) {
        const Color us = position_side(before);
        const bool attacks_a_pawn = (position_attacks(position, us, position_occupied(position)) &
                                     position_pieces(position, color_other(us), PAWN)) != 0;
        return merit + (ends ? DECISIVE : 0) + (attacks_a_pawn ? ATTACKS_A_PAWN : 0);
    }
    const bool is_push = position_type_at(before, move_from(move)) == PAWN;
    return merit + trap_percent(tables, position) -
           (ends || can_take_a_pawn(position) ? ENDS_THE_GAME : 0) - REPEATS * occurrences +
           (is_push ? PATIENCE * before->halfmove_clock : 0);
}

Move table_move(EndgameTables *tables, const Snapshot *game, Color attacker) {
    const Position *position = &game->position;
    const EndgameValue value = endgame_value(tables, position);
    MoveList moves;
    movegen_all(position, &moves);
    Move best = moves.count > 0 ? moves.moves[0] : MOVE_NONE;
    int best_merit = INT_MIN;
    for (int i = 0; i < moves.count; i++) {
        const Move move = moves.moves[i];
        const Snapshot after = snapshot_after(game, move);
        if (-endgame_value(tables, &after.position) != value) {
            continue;
        }
        int merit;
        if (value == VALUE_WIN) {
            merit = merit_in_win(tables, position, move, &after);
        } else if (value == VALUE_LOSS) {
            merit = merit_in_loss(tables, position, move, &after);
        } else {
            merit = merit_in_draw(tables, position, move, &after, position->side == attacker);
        }
        if (merit > best_merit) {
            best = move;
            best_merit = merit;
        }
    }
    return best;
}

Line table_line(EndgameTables *tables, const Snapshot *game, Color attacker) {
    const bool is_drawn = endgame_value(tables, &game->position) == VALUE_DRAW;
    Snapshot now = *game;
    Line line = {0};
    while (line.length < (is_drawn ? DRAWN_LINE_PLIES : LINE_MAX_PLIES) &&
           outcome_status(&now.position, 1) == STATUS_ONGOING) {
        const Move move = table_move(tables, &now, attacker);
        line.moves[line.length++] = move;
        if (endgame_value(tables, &now.position) == VALUE_WIN &&
            move_changes_material(&now.position, move)) {
            break;
        }
        snapshot_play(&now, move);
    }
    return line;
}
