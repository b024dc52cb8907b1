// What a player notices about the position as a whole.
#include "notes.h"

#include "rules/exchange.h"

Score static_score(const Position *position) {
    return network_centipawns(
        network_evaluate(network_embedded(), position->pieces, position_side(position)));
}

void situation_init(Situation *situation, const Snapshot *snapshot) {
    const Position *position = &snapshot->position;
    *situation = (Situation){.position = position,
                             .us = position_side(position),
                             .them = color_other(position_side(position)),
                             .standing = static_score(position)};
    Position earlier = snapshot->start;
    for (int ago = snapshot->count; ago >= 1; ago--) {
        const Move move = snapshot_move_ago(snapshot, ago);
        if (ago <= SNAPSHOT_MIN_PLIES && move != MOVE_NULL) {
            situation->played[ago] = move;
            situation->earlier[ago] = earlier;
        }
        earlier = position_after(&earlier, move);
    }
    for (Color color = WHITE; color <= BLACK; color++) {
        situation->hanging[color] = exchange_hanging(position, color);
        situation->attacked[color] = position_attacks(position, color, position_occupied(position));
    }
    if (situation->played[2] != MOVE_NONE) {
        situation->hung_last_turn = exchange_hanging(&situation->earlier[2], situation->us);
    }
}

enum { STATES = 4 * 4 };

// Whether the piece is attacked or defended, and how freely it moves.
static int piece_state(const Situation *situation, Square square) {
    const Position *position = situation->position;
    const Color color = piece_color(position->board[square]);
    const Bitboard danger = situation->attacked[color_other(color)];
    int safety = bitboard_has(situation->attacked[color], square);
    if (bitboard_has(danger, square)) {
        safety = 2 + bitboard_has(situation->hanging[color], square);
    }
    const Bitboard room = attacks_of(position->board[square], square, position_occupied(position)) &
                          ~position->colors[color] & ~danger;
    return 4 * safety + int_min((bitboard_count(room) + 1) / 2, 3);
}

// Two fields for each piece. Those left over all hold one last row.
static void note_pieces(Notes *notes, const Situation *situation) {
    enum { PLACES = PIECE_COUNT * 64, ABSENT = PLACES + PIECE_COUNT * STATES };
    Bitboard left = position_occupied(situation->position);
    for (int i = 0; i < HUMAN_MOST_PIECES; i++) {
        int place = ABSENT;
        int state = ABSENT;
        if (left != 0) {
            const Square square = bitboard_first(left);
            const int piece = situation->position->board[square] ^ (int)situation->us;
            place = piece * 64 + square_relative(situation->us, square);
            state = PLACES + piece * STATES + piece_state(situation, square);
            left ^= bitboard_of(square);
        }
        notes->fields[notes->count++] = (uint16_t)(notes->rows + place);
        notes->fields[notes->count++] = (uint16_t)(notes->rows + state);
    }
    notes->rows += ABSENT + 1;
}

// What moved and what it took.
static void note_played(Notes *notes, const Situation *situation, int ago) {
    const Move move = situation->played[ago];
    const Position *before = &situation->earlier[ago];
    const bool is_known = move != MOVE_NONE;
    note_pair(notes, is_known ? (int)position_type_at(before, move_from(move)) : TYPES, TYPES + 1,
              is_known ? (int)position_captured(before, move) : TYPES, TYPES + 1);
}

void note_position(Notes *notes, const Situation *situation) {
    const Position *position = situation->position;
    const Move last = situation->played[1];
    note_pieces(notes, situation);
    note_pair(notes, position->checkers != 0, 2, position->fullmove / 3, 20);
    note(notes, signed_class(situation->standing / 2), SIGNED_SIZES);
    note(notes,
         position_points(position, situation->us) - position_points(position, situation->them) + 10,
         21);
    note_pair(notes, worth_class(position, situation->hanging[situation->us]), WORTHS,
              worth_class(position, situation->hanging[situation->them]), WORTHS);
    note_played(notes, situation, 1);
    note(notes, last != MOVE_NONE ? square_relative(situation->us, move_landing(last)) : 64, 65);
    note_pair(notes, bitboard_count(position->castling_rooks & position->colors[situation->us]), 3,
              bitboard_count(position->castling_rooks & position->colors[situation->them]), 3);
}

static void note_threat(Notes *notes, const Threat *threat, Score standing) {
    note(notes, threat->is_known ? signed_class(threat->score - standing) : SIGNED_SIZES,
         SIGNED_SIZES + 1);
}

void note_position_findings(Notes *notes, const Situation *situation, const Findings *findings) {
    Score best = -SCORE_MATE;
    for (int i = 0; i < findings->moves.count; i++) {
        best = int_max(best, findings->scores[SEARCH_THREE][i].score);
    }
    note_pair(notes, (int)findings->effort, 2, findings->moves.count - 1, HUMAN_MOST_CANDIDATES);
    note(notes, signed_class(best / 2), SIGNED_SIZES);
    note(notes, signed_class(best - situation->standing), SIGNED_SIZES);
    note_threat(notes, &findings->theirs, situation->standing);
    note_threat(notes, &findings->plan, best);
    note_played(notes, situation, 2);
    const Move ours = situation->played[2];
    note(notes, ours != MOVE_NONE ? square_relative(situation->us, move_landing(ours)) : 64, 65);
    note(notes, situation->position->halfmove_clock / 2, 12);
}
