#include "proof_text.h"

#include "base/number.h"
#include "rules/describe.h"
#include "rules/exchange.h"
#include "rules/notation.h"

static MoveText san_at(const Proof *proof, int ply) {
    return san_format(&proof->positions[ply], proof->line.moves[ply]);
}

Phrase proof_moves_text(const Proof *proof, int first, int end) {
    Phrase text = {0};
    for (int ply = first; ply < end; ply++) {
        const Position *position = &proof->positions[ply];
        phrase_add(&text, "%s%s%s", ply > first ? " " : "",
                   ply == first || position->side == WHITE ? move_number_format(position).text : "",
                   san_at(proof, ply).text);
    }
    return text;
}

// "Bxf7+ Ke7, Nd5#": in a mate it is plain whose move each is.
static Phrase mating_moves(const Proof *proof) {
    Phrase text = {0};
    for (int ply = 0; ply < proof->line.length; ply++) {
        phrase_add(&text, "%s%s",
                   ply == 0       ? ""
                   : ply % 2 == 1 ? " "
                                  : ", ",
                   san_at(proof, ply).text);
    }
    return text;
}

// "a rook and two pawns". With `is_yours`, a single piece is "your rook".
static Phrase pieces_text(const int counts[KING], bool is_yours) {
    static const char *const NUMBERS[] = {"two", "three", "four", "five", "several"};
    Phrase text = {0};
    int kinds = 0;
    for (PieceType type = PAWN; type < KING; type++) {
        kinds += counts[type] > 0;
    }
    for (int type = QUEEN; type >= PAWN; type--) {
        if (counts[type] == 0) {
            continue;
        }
        const char *single = is_yours && type != PAWN ? "your" : type == QUEEN ? "the" : "a";
        kinds--;
        phrase_add(&text, "%s %s%s%s",
                   counts[type] == 1 ? single : NUMBERS[int_min(counts[type], 6) - 2],
                   piece_type_name((PieceType)type), counts[type] > 1 ? "s" : "",
                   kinds > 1    ? ", "
                   : kinds == 1 ? " and "
                                : "");
    }
    return text;
}

// What the winner takes and gives, after even trades are struck out: "your queen for a rook".
// Empty where a promotion makes such a count misleading.
static Phrase spoils_text(const Proof *proof, bool is_yours) {
    int won[KING];
    int given[KING];
    for (PieceType type = PAWN; type < KING; type++) {
        const int net =
            proof->taken[proof->winner][type] - proof->taken[color_other(proof->winner)][type];
        won[type] = int_max(net, 0);
        given[type] = int_max(-net, 0);
    }
    for (PieceType type = KNIGHT; type <= BISHOP; type++) {
        const int traded = int_min(won[type], given[KNIGHT + BISHOP - type]);
        won[type] -= traded;
        given[KNIGHT + BISHOP - type] -= traded;
    }
    if (proof->promotions[WHITE] + proof->promotions[BLACK] > 0) {
        return (Phrase){0};
    }
    Phrase text = pieces_text(won, is_yours);
    const Phrase price = pieces_text(given, false);
    if (price.text[0] != '\0') {
        phrase_add(&text, " for %s", price.text);
    }
    return text;
}

static Phrase named(const Position *position, Square square) {
    return position_type_at(position, square) == KING
               ? phrase("the king")
               : phrase("the %s", describe_piece(position, square).text);
}

static Phrase pin_clause(const Proof *proof, const Sighting *seen) {
    const Position *after = &proof->positions[seen->ply + 1];
    const Square to = move_landing(proof->line.moves[seen->ply]);
    const Phrase pinned = named(after, seen->first);
    const Phrase behind = named(after, seen->second);
    const bool is_on_the_line = bitboard_has(bitboard_line(seen->first, seen->second), to);
    if (!is_on_the_line &&
        bitboard_has(attacks_of(after->board[seen->first], seen->first, position_occupied(after)),
                     to)) {
        return phrase("cannot be taken by %s, which is pinned to %s", pinned.text, behind.text);
    }
    if (is_on_the_line) {
        return phrase("pins %s to %s", pinned.text, behind.text);
    }
    return phrase("attacks %s, which is pinned to %s", pinned.text, behind.text);
}

// What the move at the sighting does: "forks the king and the rook on a8".
static Phrase motif_clause(const Proof *proof, const Sighting *seen) {
    const Position *before = &proof->positions[seen->ply];
    const Position *after = before + 1;
    switch (seen->motif) {
    case MOTIF_FORK:
        return phrase("forks %s and %s", named(after, seen->first).text,
                      named(after, seen->second).text);
    case MOTIF_PIN:
        return pin_clause(proof, seen);
    case MOTIF_SKEWER:
        return phrase("skewers %s and wins %s behind it", named(after, seen->first).text,
                      named(after, seen->second).text);
    case MOTIF_DISCOVERED_ATTACK:
        if (position_type_at(after, seen->first) == KING) {
            return phrase("uncovers a check from %s", named(after, seen->second).text);
        }
        return phrase("uncovers an attack by %s on %s", named(after, seen->second).text,
                      named(after, seen->first).text);
    case MOTIF_TRAPPED_PIECE:
        return phrase("leaves %s no safe square", named(after, seen->first).text);
    case MOTIF_REMOVED_DEFENDER:
        return phrase("%s %s, which guards %s",
                      seen->first == move_to(proof->line.moves[seen->ply]) ? "removes"
                                                                           : "draws away",
                      named(before, seen->first).text, named(before, seen->second).text);
    case MOTIF_PROMOTION:
        return phrase("makes a new %s", piece_type_name(position_type_at(after, seen->first)));
    default:
        return phrase("takes %s, which is undefended", named(before, seen->first).text);
    }
}

// A piece taken for nothing is the whole story only if nothing bigger follows.
static const Sighting *telling_sighting(const Proof *proof, const Sightings *seen) {
    for (int i = 0; i < seen->count; i++) {
        const Sighting *sighting = &seen->items[i];
        const bool is_part =
            sighting->motif == MOTIF_HANGING_PIECE &&
            2 * piece_points(position_type_at(&proof->positions[0], sighting->first)) <=
                proof->gain;
        if (!is_part && sighting->motif != MOTIF_MATERIAL) {
            return sighting;
        }
    }
    return NULL;
}

// The winner's ply that takes most after `ply`; `ply` itself if none takes anything.
static int biggest_capture_after(const Proof *proof, int ply) {
    int best = ply;
    int most = 0;
    for (int later = ply + 2; later < proof->line.length; later += 2) {
        const int points =
            piece_points(position_captured(&proof->positions[later], proof->line.moves[later]));
        best = points > most ? later : best;
        most = int_max(most, points);
    }
    return best;
}

// The most valuable piece that a quiet first move newly threatens to win, or SQUARE_NONE.
static Square threatened_first(const Proof *proof) {
    const Position *before = &proof->positions[0];
    const Position *after = before + 1;
    const Color loser = color_other(proof->winner);
    const bool is_quiet = before->checkers == 0 && after->checkers == 0 &&
                          position_captured(before, proof->line.moves[0]) == TYPE_NONE;
    Square target = SQUARE_NONE;
    FOR_EACH_SQUARE (square, is_quiet ? exchange_hanging(after, loser) &
                                            ~exchange_hanging(before, loser) &
                                            ~position_type(after, PAWN)
                                      : 0) {
        target = target == SQUARE_NONE ||
                         position_type_at(after, square) > position_type_at(after, target)
                     ? square
                     : target;
    }
    return target;
}

// For a line without a named idea.
static Phrase plain_line_text(const Proof *proof) {
    const int length = proof->line.length;
    const Square threatened = length > 1 ? threatened_first(proof) : SQUARE_NONE;
    if (threatened != SQUARE_NONE) {
        return phrase("%s threatens %s, and the line goes on %s", san_at(proof, 0).text,
                      named(&proof->positions[1], threatened).text,
                      proof_moves_text(proof, 1, length).text);
    }
    if (length == 1 && position_captured(&proof->positions[0], proof->line.moves[0]) != TYPE_NONE) {
        return phrase("%s takes %s", san_at(proof, 0).text,
                      named(&proof->positions[0], move_victim_square(proof->line.moves[0])).text);
    }
    return phrase("the line is %s", proof_moves_text(proof, 0, length).text);
}

static Phrase how_it_wins(const Proof *proof, const Sightings *seen) {
    const Sighting *sighting = telling_sighting(proof, seen);
    if (sighting == NULL) {
        return plain_line_text(proof);
    }
    if (sighting->motif == MOTIF_LOSING_EXCHANGE) {
        return phrase("the exchange on %s goes %s", square_name(sighting->first),
                      proof_moves_text(proof, 0, proof->line.length).text);
    }
    Phrase text = sighting->ply > 0
                      ? phrase("after %s, ", proof_moves_text(proof, 0, sighting->ply).text)
                      : (Phrase){0};
    const Position *before = &proof->positions[sighting->ply];
    const PieceType takes = position_captured(before, proof->line.moves[sighting->ply]);
    const bool tells_capture = takes != TYPE_NONE && (sighting->motif == MOTIF_DISCOVERED_ATTACK ||
                                                      sighting->motif == MOTIF_PIN);
    phrase_add(&text, "%s %s%s", san_at(proof, sighting->ply).text,
               tells_capture ? phrase("takes the %s and ", piece_type_name(takes)).text : "",
               motif_clause(proof, sighting).text);
    const int last = biggest_capture_after(proof, sighting->ply);
    const bool ending_is_obvious = sighting->motif == MOTIF_FORK ||
                                   sighting->motif == MOTIF_SKEWER ||
                                   sighting->motif == MOTIF_TRAPPED_PIECE;
    if (sighting->motif != MOTIF_PROMOTION && last > sighting->ply + (ending_is_obvious ? 2 : 0)) {
        phrase_add(&text, ", and %s follows", san_at(proof, last).text);
    }
    return text;
}

Phrase proof_mate_text(const Proof *proof, const Sightings *seen) {
    const int moves = (proof->line.length + 1) / 2;
    const char *kind = seen->items[0].motif == MOTIF_BACK_RANK_MATE ? "a back-rank mate" : "mate";
    return moves <= 4 ? phrase("%s in %d: %s", kind, moves, mating_moves(proof).text)
                      : phrase("%s in %d, starting with %s", kind, moves, san_at(proof, 0).text);
}

Phrase proof_win_text(const Proof *proof, const Sightings *seen, bool is_yours) {
    const Phrase spoils = spoils_text(proof, is_yours);
    return phrase("%s: %s", spoils.text[0] != '\0' ? spoils.text : "material",
                  how_it_wins(proof, seen).text);
}
