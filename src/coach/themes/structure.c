// Weak pawns, the tension between pawns, space and the centre.
#include "study.h"

enum {
    WEIGHT_WEAKENED = 79,
    WEIGHT_BACKWARD = 71,
    WEIGHT_REPAIRED = 69,
    WEIGHT_TENSION = 64,
    WEIGHT_MISSED_DAMAGE = 63,
    WEIGHT_MISSED_BREAK = 59,
    WEIGHT_CENTRE_CONCEDED = 57,
    WEIGHT_MISSED_CENTRE = 56,
    WEIGHT_BREAK_CONCEDED = 52,
    WEIGHT_MISSED_SPACE = 48
};

// With less than this in pieces, a queen, a rook and two minor pieces, the centre matters little.
enum { MIDDLEGAME_POINTS = 20 };

#define CENTRAL_FILES UINT64_C(0x3C3C3C3C3C3C3C3C)

static Bitboard file_of(Square square) {
    return bitboard_file(square_file(square));
}

static Bitboard weak_pawns(const Position *position, Color color) {
    return trait_doubled_pawns(position, color) | trait_isolated_pawns(position, color);
}

// Whether the pawn's capture at `ply` doubles or isolates it, and that lasts.
static bool weakens(const Course *course, int ply) {
    const Step step = course_step(course, ply);
    const Color color = position_side(step.before);
    const int before = bitboard_count(weak_pawns(&course->boards[0], color));
    const Bitboard lasting = weak_pawns(&course->boards[COURSE_PLIES], color);
    return step.type == PAWN && step.is_capture && course_keeps(course, ply, 2) &&
           bitboard_has(weak_pawns(step.after, color), step.to) &&
           (lasting & file_of(step.to)) != 0 &&
           bitboard_count(weak_pawns(step.after, color)) > before &&
           bitboard_count(lasting) > before;
}

// Says that the pawn is doubled, or else isolated.
static Phrase weakness_text(const Position *position, Color color, Square pawn) {
    const MessagePart file = part_file("file", pawn);
    const Bitboard on_file = position_pieces(position, color, PAWN) & file_of(pawn);
    Phrase text =
        bitboard_has_several(on_file)
            ? say("The pawns on the {file}-file are then doubled, one behind the other.", file)
            : say("The pawn on {square} is then isolated, with no neighbour to guard it.",
                  part_square("square", pawn));
    text.marks |= on_file;
    return text;
}

static void nominate_weakened_pawns(const Study *study, int ply) {
    const Step step = course_step(&study->real, ply);
    const Bitboard anyway = weak_pawns(&study->ideal.boards[COURSE_PLIES], study->us);
    if (!weakens(&study->real, ply) || (anyway & file_of(step.to)) != 0) {
        return;
    }
    const MessagePart square = part_square("square", step.to);
    const Step best = course_step(&study->ideal, 0);
    if (ply == 0 && (best.to != step.to || best.from == step.from)) {
        return;
    }
    Phrase how = say("Taking with this pawn weakens it.");
    if (ply > 0) {
        const Step capture = course_step(&study->real, ply - 1);
        if (!capture.is_capture || capture.to != step.to) {
            return;
        }
        how = say("This lets {taker} take on {square}, and {pawn} takes back.",
                  study_piece(study, "taker", ply - 1), square, study_piece(study, "pawn", ply));
    }
    const Suspect suspect = {MOTIF_STRUCTURE, .weight = WEIGHT_WEAKENED,
                             .cause =
                                 message_join(how, weakness_text(step.after, study->us, step.to))};
    study_blame_placing(study, suspect, ply + 1, step.to, step.from);
    if (ply == 0) {
        study_blame_choice(study, suspect);
    }
}

static void nominate_missed_damage(const Study *study) {
    const Step best = course_step(&study->ideal, 0);
    const Step recapture = course_step(&study->ideal, 1);
    const Bitboard anyway = weak_pawns(&study->real.boards[COURSE_PLIES], study->them);
    if (!best.is_capture || recapture.to != best.to || !weakens(&study->ideal, 1) ||
        (anyway & file_of(best.to)) != 0) {
        return;
    }
    const Suspect suspect = {
        MOTIF_STRUCTURE, .weight = WEIGHT_MISSED_DAMAGE, .is_missed = true,
        .cause = message_join(
            say("This misses a chance to spoil the enemy pawns by taking {target}.",
                part_piece("target", NAMING_THE, best.before, move_victim_square(best.move))),
            weakness_text(recapture.after, study->them, best.to))};
    study_blame_omission(study, suspect, 2);
}

static void nominate_repaired_pawns(const Study *study) {
    const Step played = course_step(&study->real, 0);
    const Step reply = course_step(&study->real, 1);
    const Bitboard file = file_of(reply.from);
    if (reply.type != PAWN || !reply.is_capture || !course_keeps(&study->real, 1, 2) ||
        !bitboard_has(trait_doubled_pawns(played.after, study->them), reply.from) ||
        (trait_doubled_pawns(reply.after, study->them) & (file | file_of(reply.to))) != 0 ||
        (trait_doubled_pawns(&study->ideal.boards[4], study->them) & file) == 0) {
        return;
    }
    const Suspect suspect = {MOTIF_STRUCTURE, .weight = WEIGHT_REPAIRED,
                             .cause =
                                 say("This mends the opponent's doubled pawns: {pawn} takes "
                                     "on {square} and leaves the {file}-file.",
                                     study_piece(study, "pawn", 1), part_square("square", reply.to),
                                     part_file("file", reply.from))};
    study_blame_placing(study, suspect, 2, reply.to, reply.from);
}

static void nominate_backward_pawn(const Study *study) {
    const Step played = course_step(&study->real, 0);
    const Bitboard left = trait_backward_pawns(played.after, study->us) &
                          trait_backward_pawns(&study->real.boards[4], study->us) &
                          ~trait_backward_pawns(played.before, study->us) &
                          ~trait_backward_pawns(&study->ideal.boards[1], study->us) &
                          ~bitboard_of(played.to) & CENTRAL_FILES;
    if (played.type != PAWN || !played.is_quiet || left == 0) {
        return;
    }
    const Suspect suspect = {
        MOTIF_STRUCTURE, .weight = WEIGHT_BACKWARD,
        .cause = say("This leaves {pawn} behind, where no other pawn can guard it.",
                     part_piece("pawn", study->ours, played.after, bitboard_first(left)))};
    study_blame_move(study, suspect);
}

// The enemy pawns that the pawn on the square attacks.
static Bitboard pawns_met(const Position *position, Square pawn) {
    const Color enemy = color_other(piece_color(position->board[pawn]));
    return trait_reach(position, pawn) & position_pieces(position, enemy, PAWN);
}

// A central pawn that could take another moves on, or trades itself for it.
static void nominate_released_tension(const Study *study) {
    const Step played = course_step(&study->real, 0);
    const Step reply = course_step(&study->real, 1);
    const Step best = course_step(&study->ideal, 0);
    if (played.type != PAWN || !bitboard_has(CENTRAL_FILES, played.from) ||
        pawns_met(played.before, played.from) == 0) {
        return;
    }
    const Bitboard met = pawns_met(played.before, played.from);
    Suspect suspect = {MOTIF_STRUCTURE, .weight = WEIGHT_TENSION};
    const Bitboard relieved =
        met & CENTRE_SQUARES &
        ~attacks_pawns(study->us, position_pieces(played.after, study->us, PAWN));
    if (played.is_quiet && relieved != 0) {
        suspect.cause =
            say("This eases the pressure on the centre: no pawn attacks {pawn} any more.",
                part_piece("pawn", NAMING_THE, played.after, bitboard_first(relieved)));
        study_blame_move(study, suspect);
    } else if (bitboard_has(met, played.to) && reply.to == played.to && !best.is_capture &&
               reply.type != PAWN && reply.type != KING && course_keeps(&study->real, 1, 1) &&
               trait_scope(reply.after, reply.to) > trait_scope(played.before, reply.from) + 1) {
        suspect.cause = say("This trade of pawns helps {piece}, which takes back on {square} and "
                            "is more active there.",
                            study_piece(study, "piece", 1), part_square("square", reply.to));
        study_blame_placing(study, suspect, 2, reply.to, reply.from);
    }
}

// What a pawn's advance does in the middle of the board.
typedef enum { ADVANCE_NONE, ADVANCE_BREAK, ADVANCE_CENTRE, ADVANCE_SPACE } Advance;

static Advance advance_made(const Course *course, int ply) {
    const Step step = course_step(course, ply);
    if (step.type != PAWN || !step.is_quiet || step.after->checkers != 0) {
        return ADVANCE_NONE;
    }
    const Color color = position_side(step.before);
    if (pawns_met(step.after, step.to) != 0) {
        return ADVANCE_BREAK;
    }
    if (!course_keeps(course, ply, 2)) {
        return ADVANCE_NONE;
    }
    if (trait_rank(color, step.to) == 3 && bitboard_has(CENTRE_SQUARES, step.to)) {
        return ADVANCE_CENTRE;
    }
    const Bitboard pawns = position_pieces(step.after, color, PAWN);
    const bool is_abreast = bitboard_has(bitboard_west(pawns) | bitboard_east(pawns), step.to);
    const int rank = trait_rank(color, step.to);
    const bool is_opposed =
        (position_pieces(step.after, color_other(color), PAWN) & trait_files_around(step.to)) != 0;
    return is_opposed && (rank == 4 || (rank == 3 && is_abreast)) ? ADVANCE_SPACE : ADVANCE_NONE;
}

// The pawn that the step attacks: one in the centre, if there is a choice.
static Square pawn_struck(Step step) {
    const Bitboard met = pawns_met(step.after, step.to);
    return bitboard_first((met & CENTRE_SQUARES) != 0 ? met & CENTRE_SQUARES : met);
}

static void nominate_conceded_advance(const Study *study) {
    const Advance advance = advance_made(&study->real, 1);
    const Step reply = course_step(&study->real, 1);
    if (advance == ADVANCE_NONE || !study_is_conceded(study, 1) ||
        (advance == ADVANCE_BREAK && !bitboard_has(CENTRE_SQUARES, pawn_struck(reply))) ||
        (advance == ADVANCE_SPACE && trait_rank(study->them, reply.to) < 4)) {
        return;
    }
    const MessagePart pawn = study_piece(study, "pawn", 1);
    const MessagePart square = part_square("square", reply.to);
    Suspect suspect = {MOTIF_CENTRE, .weight = WEIGHT_CENTRE_CONCEDED};
    if (advance == ADVANCE_BREAK) {
        suspect.weight = WEIGHT_BREAK_CONCEDED;
        suspect.cause =
            say("This lets {pawn} go to {square} and strike at {target} in the centre.", pawn,
                square, part_piece("target", study->ours, reply.after, pawn_struck(reply)));
    } else if (advance == ADVANCE_CENTRE) {
        suspect.cause = say("This lets {pawn} take up the centre on {square}.", pawn, square);
    } else {
        suspect.motif = MOTIF_STRUCTURE;
        suspect.cause = say("This lets {pawn} advance to {square} and gain space.", pawn, square);
    }
    study_blame_reply(study, suspect, 1);
}

static void nominate_missed_advance(const Study *study) {
    const Advance advance = advance_made(&study->ideal, 0);
    if (advance == ADVANCE_NONE || !study_is_forgone(study)) {
        return;
    }
    const Step best = course_step(&study->ideal, 0);
    const MessagePart square = part_square("square", best.to);
    Suspect suspect = {MOTIF_CENTRE, .weight = WEIGHT_MISSED_CENTRE, .is_missed = true};
    if (advance == ADVANCE_BREAK && !bitboard_has(CENTRE_SQUARES, pawn_struck(best))) {
        suspect.motif = MOTIF_STRUCTURE;
        suspect.weight = WEIGHT_MISSED_SPACE;
        suspect.cause = say("This misses the moment to challenge {target} with a pawn.",
                            part_piece("target", NAMING_THE, best.after, pawn_struck(best)));
    } else if (advance == ADVANCE_BREAK) {
        suspect.weight = WEIGHT_MISSED_BREAK;
        suspect.cause = say("This misses the moment to challenge {target} in the centre with a "
                            "pawn.",
                            part_piece("target", NAMING_THE, best.after, pawn_struck(best)));
    } else if (advance == ADVANCE_CENTRE) {
        suspect.cause =
            say("This misses a chance to put a pawn in the centre, on {square}.", square);
    } else {
        suspect.motif = MOTIF_STRUCTURE;
        suspect.weight = WEIGHT_MISSED_SPACE;
        suspect.cause = say("This misses a chance to gain space with a pawn on {square}.", square);
    }
    study_blame_omission(study, suspect, 1);
}

void structure_nominate(const Study *study) {
    nominate_weakened_pawns(study, 0);
    nominate_weakened_pawns(study, 2);
    nominate_missed_damage(study);
    nominate_repaired_pawns(study);
    nominate_backward_pawn(study);
    if (trait_officer_points(&study->real.boards[0], study->us) >= MIDDLEGAME_POINTS) {
        nominate_released_tension(study);
        nominate_conceded_advance(study);
        nominate_missed_advance(study);
    }
}
