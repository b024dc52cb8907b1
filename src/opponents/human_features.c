// What a player notices about a move. Each call of note() owns the next block of feature numbers,
// so changing their order or sizes means training the model again.
#include "opponents/human_model.h"

#include "base/asset.h"
#include "base/memory.h"
#include "base/number.h"
#include "rules/exchange.h"
#include "rules/movegen.h"
#include "rules/outcome.h"

#include <assert.h>

DECLARE_ASSET(human_model);

const HumanModel *human_model_embedded(void) {
    return (const void *)asset_human_model().data;
}

typedef struct {
    FeatureSet *out;
    int next;
} Notes;

// `value` is clamped into the block.
static void note(Notes *notes, int value, int size) {
    notes->out->on[notes->out->count++] = (uint16_t)(notes->next + int_clamp(value, 0, size - 1));
    notes->next += size;
}

static void note_if(Notes *notes, bool condition) {
    if (condition) {
        note(notes, 0, 1);
    } else {
        notes->next++;
    }
}

enum { SIZES = 12, SIGNED_SIZES = 2 * SIZES - 1 };

static int size_class(int centipawns) {
    static const int EDGES[SIZES - 1] = {1, 8, 18, 32, 50, 75, 110, 160, 240, 380, 700};
    int class = 0;
    while (class < SIZES - 1 && centipawns >= EDGES[class]) {
        class ++;
    }
    return class;
}

static int signed_class(int centipawns) {
    return SIZES - 1 + (centipawns < 0 ? -size_class(-centipawns) : size_class(centipawns));
}

// 0 for none, then pawn, minor piece, rook, queen.
static int biggest(const Position *position, Bitboard squares) {
    int points = 0;
    FOR_EACH_SQUARE (square, squares) {
        points = int_max(points, piece_points(position_type_at(position, square)));
    }
    return int_min((points + 1) / 2, 4);
}

typedef struct {
    const Position *position;
    Color us;
    Move their_last;
    Move our_last;
    bool they_captured;
    Bitboard ours_hanging;
    Bitboard theirs_hanging;
    Bitboard attacked;
    Score standing; // The static evaluation.
    const MoveList *moves;
    const MoveScore *searches[2];
    Move deep_best;
} Context;

static int distance_from(Move earlier, Square square) {
    return earlier == MOVE_NONE ? 8 : square_distance(move_landing(earlier), square);
}

static void note_position(Notes *notes, const Context *context, int rating, Score best) {
    const Position *position = context->position;
    FOR_EACH_SQUARE (square, position_occupied(position)) {
        notes->out->on[notes->out->count++] =
            (uint16_t)((position->board[square] ^ context->us) * 64 +
                       square_relative(context->us, square));
    }
    notes->next = PIECE_COUNT * 64;
    for (int step = 900; step <= 2300; step += 100) {
        note_if(notes, rating >= step - 50);
    }
    note(notes, position->checkers != 0, 2);
    note(notes, position->fullmove / 4, 12);
    note(notes, bitboard_count(position_occupied(position) & ~position_type(position, PAWN)) / 2,
         9);
    note(notes, signed_class(best / 2), SIGNED_SIZES);
    note(notes, signed_class(best - context->standing), SIGNED_SIZES);
    note(notes,
         5 * biggest(position, context->ours_hanging) + biggest(position, context->theirs_hanging),
         25);
    note(notes,
         7 * context->they_captured +
             (int)(context->their_last != MOVE_NONE
                       ? position_type_at(position, move_landing(context->their_last))
                       : TYPE_NONE),
         14);
    note(notes,
         context->their_last != MOVE_NONE
             ? square_relative(context->us, move_landing(context->their_last))
             : 64,
         65);
    note(notes, bitboard_count(position->castling_rooks & position->colors[context->us]), 3);
}

static void note_shape(Notes *notes, const Context *context, Move move) {
    const Position *position = context->position;
    const int type = (int)position_type_at(position, move_from(move));
    const Square from = square_relative(context->us, move_from(move));
    const Square to = square_relative(context->us, move_landing(move));
    const Square enemy_king =
        square_relative(context->us, position_king(position, color_other(context->us)));
    note(notes, type * 64 + from, 384);
    note(notes, type * 64 + to, 384);
    note(notes, type * 7 + (int)position_captured(position, move), 42);
    note(notes, type * 7 + int_clamp(square_rank(to) - square_rank(from), -3, 3) + 3, 42);
    note(notes, square_distance(from, to), 8);
    note(notes,
         3 * square_distance(to, enemy_king) +
             int_clamp(square_distance(to, enemy_king) - square_distance(from, enemy_king), -1, 1) +
             1,
         24);
    note(notes, square_distance(move_to(move), position_king(position, context->us)), 5);
    note(notes, distance_from(context->their_last, move_to(move)), 9);
    note(notes, distance_from(context->their_last, move_from(move)), 9);
    note(notes, distance_from(context->our_last, move_to(move)), 9);
    note(notes, distance_from(context->our_last, move_from(move)), 9);
    note_if(notes, context->our_last != MOVE_NONE && move_to(move) == move_from(context->our_last));
    note_if(notes, context->our_last != MOVE_NONE &&
                       bitboard_has(bitboard_between(move_from(move), move_to(move)),
                                    move_from(context->our_last)));
    note_if(notes, move_kind(move) == MOVE_CASTLE);
    note_if(notes, move_kind(move) == MOVE_EN_PASSANT);
    note_if(notes, move_promotion(move) == QUEEN);
    note_if(notes, move_promotion(move) < QUEEN);
}

static bool is_passed_pawn(const Position *position, Color color, Square square) {
    Bitboard ahead = 0;
    for (Bitboard step = bitboard_forward(color, bitboard_of(square)); step != 0;
         step = bitboard_forward(color, step)) {
        ahead |= step;
    }
    return position_type_at(position, square) == PAWN &&
           ((ahead | bitboard_west(ahead) | bitboard_east(ahead)) &
            position_pieces(position, color_other(color), PAWN)) == 0;
}

static void note_tactics(Notes *notes, const Context *context, Move move, const Position *after) {
    const Position *before = context->position;
    const Color them = color_other(context->us);
    const Square from = move_from(move);
    const Square to = move_landing(move);
    const Bitboard occupied = position_occupied(after);
    const Bitboard reach = attacks_of(after->board[to], to, occupied);
    const Bitboard old_reach = attacks_of(before->board[from], from, position_occupied(before));
    const Bitboard ours_hanging = exchange_hanging(after, context->us);
    const Bitboard theirs_hanging = exchange_hanging(after, them);
    const Bitboard last =
        context->their_last != MOVE_NONE ? bitboard_of(move_landing(context->their_last)) : 0;
    note(notes, int_clamp((exchange_value(before, move) + 1050) / 100 - 5, 0, 11), 12);
    note(notes,
         bitboard_has(context->attacked, from) + bitboard_has(context->ours_hanging, from) +
             3 * ((position_attackers(before, them, from, position_occupied(before)) & last) != 0),
         6);
    note(notes,
         3 * int_min(bitboard_count(position_attackers(after, them, to, occupied)), 2) +
             int_min(bitboard_count(position_attackers(after, context->us, to, occupied)), 2),
         9);
    note(notes,
         5 * biggest(before, context->ours_hanging) +
             biggest(after, ours_hanging & ~bitboard_of(to)),
         25);
    note(notes, biggest(after, ours_hanging & ~context->ours_hanging & ~bitboard_of(to)), 5);
    note(notes,
         5 * biggest(after, theirs_hanging & ~context->theirs_hanging & reach) +
             biggest(after, theirs_hanging & ~context->theirs_hanging & ~reach),
         25);
    note(notes,
         4 * biggest(after, reach & after->colors[them]) +
             int_min(bitboard_count(reach & after->colors[them]), 3),
         20);
    note(notes, bitboard_count(reach & attacks_king(position_king(after, them))), 4);
    note(notes,
         (bitboard_count(reach & ~after->colors[context->us]) -
          bitboard_count(old_reach & ~before->colors[context->us]) + 9) /
             2,
         10);
    note_if(notes, (reach & last) != 0);
    note_if(notes, (reach & ~old_reach & context->ours_hanging & ~bitboard_of(from)) != 0);
    note_if(notes, (reach & ~old_reach & context->attacked & after->colors[context->us]) != 0);
    note_if(notes, (reach & after->pieces[after->board[to] ^ 1]) != 0);
    note_if(notes,
            (attacks_of(after->board[to], to, 0) & ~reach &
             (position_pieces(after, them, QUEEN) | position_pieces(after, them, KING))) != 0);
    note_if(notes, (attacks_pawn(context->us, to) & position_pieces(after, them, PAWN)) != 0);
    note_if(notes,
            (bitboard_file(square_file(to)) & position_pieces(after, context->us, PAWN)) == 0);
    note_if(notes, is_passed_pawn(after, context->us, to));
    note_if(notes, (after->pinned & ~position_pinned(before, them)) != 0);
    note_if(notes, (position_pinned(after, context->us) ^ before->pinned) != 0);
    note_if(notes, after->checkers != 0);
    note_if(notes, (after->checkers & ~bitboard_of(to)) != 0);
    note_if(notes, outcome_is_checkmate(after));
    note_if(notes,
            (before->castling_rooks & ~after->castling_rooks & before->colors[context->us]) != 0);
}

// People overlook some refutations more than others: quiet ones, long ones, backward ones.
static void note_reply(Notes *notes, Move move, const Position *after, Move reply) {
    const int kind = reply == MOVE_NONE                             ? 0
                     : position_captured(after, reply) == TYPE_NONE ? 1
                     : move_to(reply) == move_to(move)              ? 2
                                                                    : 3;
    note(notes, 2 * kind + (reply != MOVE_NONE && position_after(after, reply).checkers != 0), 8);
    note(notes,
         reply == MOVE_NONE ? 12
                            : 2 * (int)position_type_at(after, move_from(reply)) +
                                  (square_distance(move_from(reply), move_to(reply)) > 2),
         13);
    note_if(notes, (move_to(reply) - move_from(reply)) * pawn_step(position_side(after)) < -48);
}

static void note_searches(Notes *notes, const Context *context, int index, const Position *after) {
    for (int search = 0; search < 2; search++) {
        const MoveScore *scores = context->searches[search];
        Score rival = -SCORE_MATE;
        int rank = 0;
        for (int i = 0; i < context->moves->count; i++) {
            rival = i != index ? int_max(rival, scores[i].score) : rival;
            rank += scores[i].score > scores[index].score;
        }
        note(notes, signed_class(scores[index].score - rival), SIGNED_SIZES);
        note(notes,
             size_class((int)(12 * (score_chances(rival) - score_chances(scores[index].score)))),
             SIZES);
        note(notes, rank < 4 ? rank : 3 + rank / 4, 9);
    }
    note(notes,
         signed_class(-network_centipawns(network_evaluate(network_embedded(), after->pieces,
                                                           position_side(after))) -
                      context->standing),
         SIGNED_SIZES);
    note_if(notes, context->moves->moves[index] == context->deep_best);
    note_if(notes, context->searches[1][index].score >= SCORE_MATE_BOUND);
    note_if(notes, context->searches[1][index].score <= -SCORE_MATE_BOUND);
}

static bool last_move_captured(const Snapshot *snapshot) {
    Position before = snapshot->start;
    for (int i = 0; i + 1 < snapshot->count; i++) {
        before = position_after(&before, snapshot->moves[i]);
    }
    return position_captured(&before, snapshot->count > 0 ? snapshot_move_ago(snapshot, 1)
                                                          : MOVE_NULL) != TYPE_NONE;
}

bool human_view(Engine *engine, const Snapshot *snapshot, const MoveList *moves, int rating,
                const SearchHooks *hooks, HumanView *out) {
    MoveScore glance[MOVES_MAX];
    const SearchHooks quiet = {.context = hooks->context, .should_stop = hooks->should_stop};
    if (!engine_score_moves(engine, snapshot, moves, 1, &quiet, glance) ||
        !engine_score_moves(engine, snapshot, moves, 3, &quiet, out->scores)) {
        return false;
    }
    const SearchReport deep = engine_search(
        engine, snapshot, &(SearchLimits){.depth = 6, .nodes = 1500, .only = *moves}, &quiet);
    const Position *position = &snapshot->position;
    const Color us = position_side(position);
    const Context context = {
        position,
        us,
        snapshot_move_ago(snapshot, 1),
        snapshot_move_ago(snapshot, 2),
        last_move_captured(snapshot),
        exchange_hanging(position, us),
        exchange_hanging(position, color_other(us)),
        movegen_danger(position),
        network_centipawns(network_evaluate(network_embedded(), position->pieces, us)),
        moves,
        {glance, out->scores},
        search_best_move(&deep)};
    out->best_score = -SCORE_MATE;
    for (int i = 0; i < moves->count; i++) {
        out->best_score = int_max(out->best_score, out->scores[i].score);
    }
    out->position.count = 0;
    Notes position_notes = {&out->position, 0};
    note_position(&position_notes, &context, rating, out->best_score);
    for (int i = 0; i < moves->count; i++) {
        const Position after = position_after(position, moves->moves[i]);
        out->moves[i].count = 0;
        Notes notes = {&out->moves[i], position_notes.next};
        note_shape(&notes, &context, moves->moves[i]);
        note_tactics(&notes, &context, moves->moves[i], &after);
        note_reply(&notes, moves->moves[i], &after, out->scores[i].reply);
        note_searches(&notes, &context, i, &after);
        assert(notes.next <= HUMAN_FEATURES);
    }
    return true;
}
