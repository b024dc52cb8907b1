#include "motif_step.h"

#include "base/memory.h"
#include "concession.h"
#include "rules/exchange.h"
#include "rules/movegen.h"
#include "traits.h"

enum { KING_WORTH = 100 };

static int worth(const Position *position, Square square) {
    return position_type_at(position, square) == KING
               ? KING_WORTH
               : piece_points(position_type_at(position, square));
}

// Counts a defender that stands behind the attacker on the same line.
static bool is_defended(const Position *position, Square square) {
    const Color owner = piece_color(position->board[square]);
    const Bitboard occupied = position_occupied(position);
    return position_attackers(
               position, owner, square,
               occupied & ~position_attackers(position, color_other(owner), square, occupied)) != 0;
}

// Attacked, and either undefended or worth more than an attacker.
static bool is_in_danger(const Position *position, Square square) {
    const Bitboard attackers =
        position_attackers(position, color_other(piece_color(position->board[square])), square,
                           position_occupied(position));
    bool cheaper = false;
    FOR_EACH_SQUARE (attacker, attackers) {
        cheaper |= worth(position, attacker) < worth(position, square);
    }
    return cheaper || (attackers != 0 && !is_defended(position, square));
}

bool step_wins_later(const Step *step, Square square, int within_plies) {
    const Line *line = &step->proof->line;
    for (int ply = step->ply + 1; ply < line->length && ply <= step->ply + within_plies; ply++) {
        if (ply % 2 == 1 && move_from(line->moves[ply]) == square) {
            square = move_landing(line->moves[ply]);
        } else if (ply % 2 == 0 && move_victim_square(line->moves[ply]) == square) {
            return true;
        }
    }
    return false;
}

static bool sees_mate(const Step *step, Sighting *out) {
    out->first = position_king(step->after, step->loser);
    return step->proof->mates && step->ply == step->proof->line.length - 1;
}

static bool sees_back_rank_mate(const Step *step, Sighting *out) {
    if (!sees_mate(step, out)) {
        return false;
    }
    const Bitboard home = bitboard_rank(step->loser, 0);
    const Bitboard exits = attacks_king(out->first) & ~home;
    return bitboard_has(home, out->first) && (step->after->checkers & home) != 0 &&
           (exits & ~step->after->colors[step->loser]) == 0;
}

static bool takes_for_nothing(const Step *step, Sighting *out) {
    out->first = move_victim_square(step->move);
    const PieceType taken = position_captured(step->before, step->move);
    return step->ply == 0 && taken != TYPE_NONE && !is_defended(step->before, out->first) &&
           (step->answer == MOVE_NONE || move_to(step->answer) != step->to);
}

static bool sees_hanging_piece(const Step *step, Sighting *out) {
    return takes_for_nothing(step, out) && worth(step->before, out->first) > 1 &&
           worth(step->before, out->first) > step->proof->paid;
}

static bool sees_hanging_pawn(const Step *step, Sighting *out) {
    return takes_for_nothing(step, out) && worth(step->before, out->first) == 1 &&
           step->proof->gain == 1 && step->proof->line.length == 1;
}

static bool sees_fork(const Step *step, Sighting *out) {
    const Position *after = step->after;
    if (step->follow_up == MOVE_NONE ||
        (move_to(step->answer) == step->to && is_in_danger(after, step->to))) {
        return false;
    }
    Bitboard forked = 0;
    FOR_EACH_SQUARE (target, trait_reach(after, step->to) & after->colors[step->loser] &
                                 ~position_type(after, PAWN)) {
        const bool hits_back = bitboard_has(trait_reach(after, target), step->to);
        if (worth(after, target) > worth(after, step->to) ||
            (!is_defended(after, target) && !hits_back)) {
            forked |= bitboard_of(target);
        }
    }
    out->second = SQUARE_NONE;
    FOR_EACH_SQUARE (target, bitboard_has_several(forked) ? forked : 0) {
        if (out->second == SQUARE_NONE && step_wins_later(step, target, 4)) {
            out->second = target;
        }
    }
    if (out->second == SQUARE_NONE) {
        return false;
    }
    out->first = bitboard_first(forked ^ bitboard_of(out->second));
    FOR_EACH_SQUARE (target, forked ^ bitboard_of(out->second)) {
        if (worth(after, target) > worth(after, out->first)) {
            out->first = target;
        }
    }
    return true;
}

// A pin counts if the pinned piece is lost, or if it cannot take the piece that has just moved.
static bool sees_pin(const Step *step, Sighting *out) {
    const Position *after = step->after;
    FOR_EACH_SQUARE (pinner, trait_sliders(after, step->winner)) {
        FOR_EACH_SQUARE (pinned, trait_reach(after, pinner) & after->colors[step->loser]) {
            const Square behind = trait_piece_behind(after, pinner, pinned);
            if (behind == SQUARE_NONE || worth(after, behind) <= worth(after, pinned) ||
                worth(after, behind) <= worth(after, pinner)) {
                continue;
            }
            const bool is_absolute = position_type_at(after, behind) == KING;
            const bool takes_pinner = step->answer != MOVE_NONE &&
                                      move_from(step->answer) == pinned &&
                                      move_to(step->answer) == pinner;
            const bool stays = step->answer == MOVE_NONE || move_from(step->answer) != pinned ||
                               (takes_pinner && worth(after, pinned) > worth(after, pinner));
            const bool is_pressed =
                pinner == step->to || bitboard_has(trait_reach(after, step->to), pinned);
            const bool is_lost = stays && is_pressed && worth(after, pinned) > 1 &&
                                 is_in_danger(after, pinned) && step_wins_later(step, pinned, 2) &&
                                 (is_absolute || after->checkers == 0);
            const bool cannot_take =
                is_absolute && !bitboard_has(bitboard_line(pinner, pinned), step->to) &&
                bitboard_has(trait_reach(after, pinned), step->to) &&
                (worth(after, step->to) > worth(after, pinned) || !is_defended(after, step->to));
            if (is_lost || cannot_take) {
                out->first = pinned;
                out->second = behind;
                return true;
            }
        }
    }
    return false;
}

static bool sees_skewer(const Step *step, Sighting *out) {
    if (step->prize == TYPE_NONE) {
        return false;
    }
    const Square from = move_from(step->follow_up);
    out->first = move_from(step->answer);
    out->second = move_to(step->follow_up);
    return move_to(step->answer) != out->second &&
           bitboard_has(bitboard_between(from, out->second), out->first) && from == step->to &&
           worth(step->after, out->first) > worth(step->after, out->second) &&
           is_in_danger(step->after + 1, out->second);
}

static bool sees_discovered_attack(const Step *step, Sighting *out) {
    const Bitboard uncovered = step->after->checkers & ~bitboard_of(step->to);
    if (move_kind(step->move) == MOVE_CASTLE) {
        return false;
    }
    if (uncovered != 0) {
        out->first = position_king(step->after, step->loser);
        out->second = bitboard_first(uncovered);
        return true;
    }
    if (step->prize == TYPE_NONE) {
        return false;
    }
    out->first = move_to(step->follow_up);
    out->second = move_from(step->follow_up);
    return out->second != step->to && move_to(step->answer) != out->first &&
           bitboard_has(bitboard_between(out->second, out->first), move_from(step->move));
}

static bool sees_trapped_piece(const Step *step, Sighting *out) {
    if (step->prize == TYPE_NONE || step->prize == PAWN || step->after->checkers != 0) {
        return false;
    }
    out->first = move_to(step->follow_up) == move_to(step->answer) ? move_from(step->answer)
                                                                   : move_to(step->follow_up);
    return bitboard_has(step->after->colors[step->loser] & ~step->after->pinned, out->first) &&
           is_in_danger(step->after, out->first) && !can_escape(step->after, out->first);
}

// The defender is taken, or is made to recapture elsewhere; then what it guarded falls.
static bool sees_removed_defender(const Step *step, Sighting *out) {
    if (step->prize == TYPE_NONE || move_to(step->follow_up) == move_to(step->answer)) {
        return false;
    }
    out->second = move_to(step->follow_up);
    const Bitboard guards =
        position_attackers(step->before, step->loser, out->second, position_occupied(step->before));
    out->first = bitboard_has(guards, step->to) ? step->to : move_from(step->answer);
    const bool is_forced =
        out->first == step->to || move_to(step->answer) == step->to || step->after->checkers != 0;
    return bitboard_has(guards, out->first) && is_forced &&
           step->before->board[out->second] != PIECE_NONE &&
           !is_defended(step->after + 1, out->second);
}

// The defender has to take back, so it had two things to guard.
static bool sees_overloading(const Step *step, Sighting *out) {
    return sees_removed_defender(step, out) && out->first != step->to &&
           move_to(step->answer) == step->to &&
           position_captured(step->before, step->move) != TYPE_NONE &&
           worth(step->before, step->to) >= worth(step->after, step->to);
}

// Whether some answer to the check leaves the piece on the square with a guard.
static bool can_stay_on_guard(const Position *position, Square square) {
    MoveList list;
    movegen_all(position, &list);
    for (int i = 0; i < list.count; i++) {
        const Position next = position_after(position, list.moves[i]);
        if (next.board[square] != PIECE_NONE && is_defended(&next, square)) {
            return true;
        }
    }
    return false;
}

// A check or a sacrifice makes the defender leave.
static bool sees_deflection(const Step *step, Sighting *out) {
    return !sees_overloading(step, out) && sees_removed_defender(step, out) &&
           out->first != step->to &&
           (step->after->checkers == 0 || !can_stay_on_guard(step->after, out->second));
}

static bool sees_promotion(const Step *step, Sighting *out) {
    out->first = step->to;
    return move_promotion(step->move) != TYPE_NONE;
}

// All of the line's captures are on one square, and there is more than one.
static bool sees_losing_exchange(const Step *step, Sighting *out) {
    const Line *line = &step->proof->line;
    out->first = move_victim_square(step->move);
    bool on_one_square = step->ply == 0 && position_captured(step->before, step->move) != TYPE_NONE;
    for (int ply = 1; ply < line->length; ply++) {
        on_one_square &= move_to(line->moves[ply]) == step->to;
    }
    return on_one_square &&
           (line->length > 1 ||
            (step->proof->paid > 0 && is_defended(step->before, move_victim_square(step->move))));
}

static Step step_at(const Proof *proof, int ply) {
    const Move *moves = proof->line.moves;
    Step step = {.proof = proof,
                 .ply = ply,
                 .before = &proof->positions[ply],
                 .after = &proof->positions[ply + 1],
                 .winner = proof->winner,
                 .loser = color_other(proof->winner),
                 .move = moves[ply],
                 .answer = ply + 1 < proof->line.length ? moves[ply + 1] : MOVE_NONE,
                 .follow_up = ply + 2 < proof->line.length ? moves[ply + 2] : MOVE_NONE,
                 .to = move_landing(moves[ply]),
                 .prize = TYPE_NONE};
    if (step.follow_up != MOVE_NONE && move_kind(step.follow_up) != MOVE_EN_PASSANT) {
        step.prize = position_captured(&proof->positions[ply + 2], step.follow_up);
    }
    return step;
}

Sightings motifs_find(const Proof *proof) {
    // In order of how much each tells. In a mate, what material goes along the way is beside the
    // point.
    static const struct {
        bool (*sees)(const Step *step, Sighting *out);
        Motif motif;
        bool counts_in_mate;
    } DETECTORS[] = {
        {sees_back_rank_mate, MOTIF_BACK_RANK_MATE, true},
        {sees_mate, MOTIF_MATE, true},
        {sees_hanging_piece, MOTIF_HANGING_PIECE, true},
        {sees_discovered_attack, MOTIF_DISCOVERED_ATTACK, true},
        {sees_fork, MOTIF_FORK, true},
        {sees_skewer, MOTIF_SKEWER, false},
        {sees_pin, MOTIF_PIN, true},
        {sees_trapped_piece, MOTIF_TRAPPED_PIECE, false},
        {sees_overloading, MOTIF_OVERLOADING, false},
        {sees_deflection, MOTIF_DEFLECTION, false},
        {sees_removed_defender, MOTIF_REMOVED_DEFENDER, false},
        {sees_double_attack, MOTIF_DOUBLE_ATTACK, false},
        {sees_in_between_move, MOTIF_IN_BETWEEN_MOVE, false},
        {sees_promotion, MOTIF_PROMOTION, true},
        {sees_losing_exchange, MOTIF_LOSING_EXCHANGE, false},
        {sees_hanging_pawn, MOTIF_HANGING_PAWN, false},
    };
    Sightings found = {0};
    for (int i = 0; i < COUNT_OF(DETECTORS) && proof_wins(proof); i++) {
        for (int ply = 0;
             ply < proof->line.length && (!proof->mates || DETECTORS[i].counts_in_mate); ply += 2) {
            const Step step = step_at(proof, ply);
            Sighting sighting = {DETECTORS[i].motif, ply, SQUARE_NONE, SQUARE_NONE};
            if (DETECTORS[i].sees(&step, &sighting)) {
                found.items[found.count++] = sighting;
                break;
            }
        }
    }
    if (found.count == 0 && proof_wins(proof)) {
        found.items[found.count++] = (Sighting){MOTIF_MATERIAL, 0, SQUARE_NONE, SQUARE_NONE};
    }
    return found;
}
