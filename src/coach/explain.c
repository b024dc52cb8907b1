#include "coach/explain.h"

#include "base/memory.h"
#include "base/number.h"
#include "rules/describe.h"
#include "rules/notation.h"

static MoveText san_at(const Proof *proof, int ply) {
    return san_format(&proof->positions[ply], proof->line.moves[ply]);
}

// "Bxf7+ Ke7, Nd5#".
static Phrase moves_text(const Proof *proof, int count) {
    Phrase text = {""};
    for (int ply = 0; ply < count; ply++) {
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
    Phrase text = {""};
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
        return (Phrase){""};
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
        if (!is_part) {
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

static Phrase how_it_wins(const Proof *proof, const Sightings *seen) {
    const Sighting *sighting = telling_sighting(proof, seen);
    const Phrase line = moves_text(proof, proof->line.length);
    if (sighting != NULL && sighting->motif == MOTIF_LOSING_EXCHANGE) {
        return phrase("the exchange on %s goes %s", square_name(sighting->first), line.text);
    }
    if (sighting == NULL && proof->line.length == 1 &&
        position_captured(&proof->positions[0], proof->line.moves[0]) != TYPE_NONE) {
        return phrase("%s takes %s", line.text,
                      named(&proof->positions[0], move_victim_square(proof->line.moves[0])).text);
    }
    if (sighting == NULL) {
        return phrase("the line is %s", line.text);
    }
    Phrase text = sighting->ply > 0 ? phrase("after %s, ", moves_text(proof, sighting->ply).text)
                                    : (Phrase){""};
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

static Phrase mate_text(const Proof *proof, const Sightings *seen) {
    const int moves = (proof->line.length + 1) / 2;
    const char *kind = seen->items[0].motif == MOTIF_BACK_RANK_MATE ? "a back-rank mate" : "mate";
    return moves <= 4
               ? phrase("%s in %d: %s", kind, moves, moves_text(proof, proof->line.length).text)
               : phrase("%s in %d, starting with %s", kind, moves, san_at(proof, 0).text);
}

static Phrase win_text(const Proof *proof, const Sightings *seen, bool is_yours) {
    const Phrase spoils = spoils_text(proof, is_yours);
    return phrase("%s: %s", spoils.text[0] != '\0' ? spoils.text : "material",
                  how_it_wins(proof, seen).text);
}

static Phrase allowed_text(const Position *before, Move played, const Proof *proof,
                           const Sightings *seen, bool is_yours) {
    const MoveText san = san_format(before, played);
    const PieceType took = position_captured(before, played);
    if (!proof->mates) {
        return phrase("%s loses %s.", san.text, win_text(proof, seen, is_yours).text);
    }
    if (took != TYPE_NONE && took != PAWN) {
        return phrase("%s takes the %s but allows %s.", san.text, piece_type_name(took),
                      mate_text(proof, seen).text);
    }
    return phrase("%s allows %s.", san.text, mate_text(proof, seen).text);
}

static void add_motifs(Explanation *out, const Sightings *seen, bool is_missed) {
    for (int i = 0; i < seen->count && i < COUNT_OF(out->motifs) / 2; i++) {
        out->motifs[out->motif_count++] = (MotifUse){seen->items[i].motif, is_missed};
    }
}

// A line that is cut short by the search can win material although the score says otherwise.
static bool score_agrees(const Proof *proof, Score winner_score) {
    const Position *start = &proof->positions[0];
    const int lead =
        position_points(start, proof->winner) - position_points(start, color_other(proof->winner));
    return proof->mates ? winner_score >= SCORE_MATE_BOUND
                        : proof->gain > 0 && winner_score > 100 * int_min(lead, 0) - 50;
}

// A pawn at the end of a long line is true, but it is not why a move was bad.
static bool is_worth_telling(const Proof *proof) {
    return proof->mates || proof->gain > 1 || proof->line.length <= 5;
}

static Phrase chances_text(const Position *before, Move played, const Finding *best,
                           const Finding *reply, bool is_yours) {
    const MoveText san = san_format(before, played);
    const Position after = position_after(before, played);
    if (reply->line.length == 0 && after.checkers == 0) {
        return phrase("%s is stalemate, a draw.", san.text);
    }
    if (reply->score >= SCORE_MATE_BOUND && best->score > -SCORE_MATE_BOUND) {
        return phrase("%s allows a forced mate.", san.text);
    }
    if (best->score >= SCORE_MATE_BOUND && reply->score > -SCORE_MATE_BOUND) {
        return phrase("%s lets a forced mate slip.", san.text);
    }
    const Phrase whose =
        is_yours ? phrase("your") : phrase("%s's", color_name(position_side(before)));
    return phrase("%s lowers %s winning chances from %.0f%% to %.0f%%.", san.text, whose.text,
                  score_chances(best->score), score_chances(-reply->score));
}

Explanation explain_move(const Position *before, Move played, const Finding *best,
                         const Finding *reply, bool is_yours) {
    Proof allowed;
    Proof missed;
    proof_replay(&allowed, before, played, &reply->line);
    proof_replay(&missed, before, MOVE_NONE, &best->line);
    // Material that the best move would lose too is not this move's fault, and material that this
    // move wins too was not missed.
    const bool is_punished = score_agrees(&allowed, reply->score);
    const bool is_allowed = is_punished && is_worth_telling(&allowed) &&
                            (allowed.mates || missed.mates || allowed.gain > -missed.gain);
    const bool is_missed =
        score_agrees(&missed, best->score) && is_worth_telling(&missed) &&
        (missed.mates ? reply->score > -SCORE_MATE_BOUND : missed.gain > -allowed.gain);
    const Sightings allowed_seen = is_punished ? motifs_find(&allowed) : (Sightings){0};
    const Sightings missed_seen = is_missed ? motifs_find(&missed) : (Sightings){0};
    Explanation out = {.punishment = allowed.line, .better = missed.line};
    out.is_mainly_missed =
        is_missed &&
        !(is_allowed && (allowed.mates || (!missed.mates && allowed.gain >= missed.gain)));
    add_motifs(&out, &allowed_seen, false);
    add_motifs(&out, &missed_seen, true);
    const MoveText better = san_format(before, line_first(&best->line));
    if (out.is_mainly_missed) {
        out.text = phrase("%s misses %s", san_format(before, played).text,
                          missed.mates ? "" : "a chance to win ");
        phrase_add(&out.text, "%s.",
                   (missed.mates ? mate_text(&missed, &missed_seen)
                                 : win_text(&missed, &missed_seen, false))
                       .text);
        return out;
    }
    out.text = is_allowed ? allowed_text(before, played, &allowed, &allowed_seen, is_yours)
                          : chances_text(before, played, best, reply, is_yours);
    out.reason_length = strlen(out.text.text);
    phrase_add(&out.text, " Better was %s", better.text);
    const PieceType takes = position_captured(before, line_first(&best->line));
    if (takes != TYPE_NONE && (is_missed || takes != PAWN)) {
        phrase_add(&out.text, ", which takes the %s", piece_type_name(takes));
    }
    phrase_add(&out.text, ".");
    return out;
}

Phrase explain_threat(const Position *position, const Finding *threat) {
    Proof proof;
    proof_replay(&proof, position, MOVE_NULL, &threat->line);
    if (!score_agrees(&proof, threat->score) || (!proof.mates && proof.line.length > 5)) {
        return (Phrase){""};
    }
    const Sightings seen = motifs_find(&proof);
    const char *side = color_name(proof.winner);
    return proof.mates
               ? phrase("%s threatens %s.", side, mate_text(&proof, &seen).text)
               : phrase("%s threatens to win %s.", side, win_text(&proof, &seen, false).text);
}
