// A king's shelter, its castling, and the pieces that attack and defend it.
#include "../short_mate.h"
#include "study.h"

enum {
    WEIGHT_CASTLING_LOST = 88,
    WEIGHT_SHELTER_BROKEN = 86,
    WEIGHT_DEFENDER_GONE = 83,
    WEIGHT_FILE_OPENED = 82,
    WEIGHT_SHELTER_MOVED = 80,
    WEIGHT_CASTLES_INTO_DANGER = 74,
    WEIGHT_NOT_CASTLED = 70,
    WEIGHT_KING_ESCAPES = 57,
    WEIGHT_ATTACKER = 62,
    WEIGHT_PAWN_STORM = 60,
    WEIGHT_MISSED_ATTACK = 58
};

// In king's moves: how near to a king a piece or a pawn is said to be close.
enum { CLOSE = 3 };

static MessagePart our_king(const Study *study) {
    const Position *after = &study->real.boards[1];
    return part_piece("king", study->ours, after, position_king(after, study->us));
}

static MessagePart their_king(const Study *study) {
    const Position *after = &study->real.boards[1];
    return part_piece("king", NAMING_THE, after, position_king(after, study->them));
}

static Bitboard castling_rooks(const Position *position, Color color) {
    return position->castling_rooks & position->colors[color];
}

static bool castles(const Course *course, int ply) {
    for (; ply < course->length; ply += 2) {
        if (course_step(course, ply).is_castling) {
            return true;
        }
    }
    return false;
}

static bool is_in_centre(const Position *position, Color color) {
    const int file = square_file(position_king(position, color));
    return file == 3 || file == 4;
}

// The king's move at `ply` is the move played, or answers a check.
static void nominate_lost_castling(const Study *study, int ply) {
    const Step step = course_step(&study->real, ply);
    const Bitboard rooks = castling_rooks(step.before, study->us);
    const bool is_kept_otherwise =
        castles(&study->ideal, 0) ||
        castling_rooks(&study->ideal.boards[COURSE_PLIES], study->us) != 0;
    if (step.type != KING || step.is_castling || rooks == 0 || !is_kept_otherwise ||
        (ply > 0 && step.before->checkers == 0) ||
        !trait_can_attack_king(step.after, study->them)) {
        return;
    }
    Suspect suspect = {MOTIF_KING_SAFETY, .weight = WEIGHT_CASTLING_LOST};
    if (ply == 0) {
        suspect.cause = say("After this {king} can never castle.", our_king(study));
    } else {
        suspect.cause =
            say("This allows a check on {square}. Once {king} has moved, it can never "
                "castle.",
                part_square("square", course_step(&study->real, ply - 1).to), our_king(study));
    }
    Setup setup = setup_from_position(step.after);
    setup.board[step.to] = PIECE_NONE;
    setup.board[step.from] = (uint8_t)piece_make(study->us, KING);
    setup.castling_rooks |= rooks;
    study_blame_board(study, suspect, ply + 1, &setup);
    // A king cannot be put back into a check that still stands, so that check is prevented instead.
    if (ply > 0 && course_step(&study->real, ply - 1).is_quiet) {
        study_blame_reply(study, suspect, ply - 1);
    }
}

// Whether the opponent's first moves check the king or take more men towards it.
static bool is_attacked_soon(const Study *study) {
    for (int ply = 1; ply < study->real.length; ply += 2) {
        const Step step = course_step(&study->real, ply);
        const Square king = position_king(step.after, study->us);
        const bool joins = bitboard_has(trait_king_attackers(step.after, study->them), step.to);
        if (step.after->checkers != 0 || joins ||
            (step.type == PAWN && square_distance(step.to, king) <= CLOSE)) {
            return true;
        }
    }
    return false;
}

// The f-pawn leaves a king on its first square, and nothing else stands on that diagonal.
static bool opens_diagonal(const Study *study) {
    const Step played = course_step(&study->real, 0);
    const Square king = position_king(played.after, study->us);
    const Square far_end = square_relative(study->us, square_at(7, 3));
    return king == square_relative(study->us, square_at(4, 0)) &&
           played.from == square_relative(study->us, square_at(5, 1)) &&
           bitboard_has(attacks_bishop(king, position_occupied(played.after)) &
                            ~played.after->colors[study->us],
                        far_end);
}

static void nominate_moved_shelter(const Study *study) {
    const Step played = course_step(&study->real, 0);
    const Step best = course_step(&study->ideal, 0);
    if (played.type != PAWN || best.from == played.from || !is_attacked_soon(study)) {
        return;
    }
    const Bitboard shelter = trait_shelter(played.before, study->us);
    const bool is_loosened = !bitboard_has(trait_shelter(played.after, study->us), played.to) ||
                             square_file(played.to) == 5 || square_file(played.to) == 6 ||
                             played.is_capture;
    Suspect suspect = {MOTIF_KING_SAFETY, .weight = WEIGHT_SHELTER_MOVED};
    if (bitboard_has(shelter, played.from) && is_loosened) {
        suspect.cause = say("This loosens the pawns that shelter {king}.", our_king(study));
    } else if (opens_diagonal(study)) {
        suspect.cause =
            say("This opens a diagonal towards {king}, which has not castled.", our_king(study));
    } else {
        return;
    }
    study_blame_move(study, suspect);
}

// A pawn of the shelter has to take back, and leaves its file.
static void nominate_broken_shelter(const Study *study) {
    const Step capture = course_step(&study->real, 1);
    const Step recapture = course_step(&study->real, 2);
    if (!capture.is_capture || recapture.type != PAWN || recapture.to != capture.to ||
        !bitboard_has(trait_shelter(recapture.before, study->us), recapture.from) ||
        square_file(recapture.from) != 6 || !trait_can_attack_king(recapture.after, study->them) ||
        course_brings(&study->ideal, 0, PAWN, recapture.to)) {
        return;
    }
    const Suspect suspect = {
        MOTIF_KING_SAFETY, .weight = WEIGHT_SHELTER_BROKEN,
        .cause = say("This lets {attacker} take on {square}. When {pawn} takes back, the shelter "
                     "of {king} is broken up.",
                     study_piece(study, "attacker", 1), part_square("square", capture.to),
                     study_piece(study, "pawn", 2), our_king(study))};
    study_blame_placing(study, suspect, 3, recapture.to, recapture.from);
}

// Takes back the castling at `ply`, on the board after `plies`.
static void blame_castling(const Study *study, Suspect suspect, int ply, int plies) {
    const Step step = course_step(&study->real, ply);
    const Position *real = &study->real.boards[plies];
    Setup setup = setup_from_position(real);
    for (Square square = 0; square < 64; square++) {
        if (step.before->board[square] != step.after->board[square]) {
            if (real->board[square] != step.after->board[square]) {
                return;
            }
            setup.board[square] = step.before->board[square];
        }
    }
    setup.castling_rooks |= castling_rooks(step.before, position_side(step.before));
    study_blame_board(study, suspect, plies, &setup);
}

static void nominate_castling_into_danger(const Study *study) {
    const Step played = course_step(&study->real, 0);
    if (!played.is_castling || course_brings(&study->ideal, 0, KING, played.to)) {
        return;
    }
    const Step reply = course_step(&study->real, 1);
    const Bitboard attackers = trait_king_attackers(reply.after, study->them);
    Suspect suspect = {MOTIF_KING_SAFETY, .weight = WEIGHT_CASTLES_INTO_DANGER};
    if (reply.type == PAWN && bitboard_has(trait_files_around(played.to), reply.to)) {
        suspect.cause =
            say("This puts {king} on the side where the enemy pawns can advance "
                "against it, starting with {pawn}.",
                part_piece_type("king", study->ours, KING), study_piece(study, "pawn", 1));
    } else if (!bitboard_has_several(
                   trait_shelter(played.after, study->us) |
                   (attacks_king(played.to) & position_pieces(played.after, study->us, PAWN)))) {
        suspect.cause =
            say("Here {king} has too few pawns close by to shelter it.", our_king(study));
    } else if (bitboard_has_several(attackers) && bitboard_has(attackers, reply.to)) {
        suspect.cause = say("This castles into an attack, which {attacker} joins from {square}.",
                            study_piece(study, "attacker", 1), part_square("square", reply.to));
    } else {
        return;
    }
    blame_castling(study, suspect, 0, 1);
}

static void nominate_missed_castling(const Study *study) {
    const Step best = course_step(&study->ideal, 0);
    if (!best.is_castling || !study_is_forgone(study) ||
        !is_in_centre(&study->real.boards[1], study->us)) {
        return;
    }
    const Suspect suspect = {MOTIF_KING_SAFETY, .weight = WEIGHT_NOT_CASTLED, .is_missed = true,
                             .cause = say("This leaves {king} in the centre.", our_king(study)),
                             .remedy = say("It gets the king out of the centre.")};
    study_blame_omission(study, suspect, 1);
}

static void nominate_escaping_king(const Study *study) {
    const Step reply = course_step(&study->real, 1);
    if (!reply.is_castling || castles(&study->ideal, 1) || study->ideal.length < COURSE_PLIES ||
        !is_in_centre(reply.before, study->them) ||
        !trait_can_attack_king(reply.before, study->us)) {
        return;
    }
    const Suspect suspect = {
        MOTIF_KING_SAFETY, .weight = WEIGHT_KING_ESCAPES,
        .cause =
            say("This gives {king} time to castle and get out of the centre.", their_king(study))};
    blame_castling(study, suspect, 1, 3);
}

// Whether the step takes a piece close to the enemy king or on to its file, where it bears on more
// squares around it than before. Only a queen attacks alone.
static bool joins_attack(Step step) {
    if (!step.is_quiet || step.type == BISHOP) {
        return false;
    }
    const Color color = position_side(step.before);
    const Square king = position_king(step.after, color_other(color));
    const Bitboard attackers = trait_king_attackers(step.after, color);
    const Bitboard zone = attacks_king(king) | bitboard_of(king);
    const int files_apart = abs(square_file(step.to) - square_file(king));
    const int distance = square_distance(step.to, king);
    const bool is_placed = step.type == ROOK
                               ? files_apart <= 1 && square_file(step.to) >= 6
                               : files_apart <= 2 && distance <= CLOSE + (step.type == QUEEN);
    return is_placed && (step.type == QUEEN || !is_in_centre(step.after, color_other(color))) &&
           bitboard_has(attackers, step.to) &&
           (bitboard_has_several(attackers) || (step.type == QUEEN && distance <= 2)) &&
           bitboard_count(trait_reach(step.after, step.to) & zone) >
               bitboard_count(trait_reach(step.before, step.from) & zone);
}

// Whether the step takes a pawn close to the shelter of the enemy king. A bishop's pawn has to
// touch it.
static bool storms(Step step) {
    if (!step.is_quiet || step.type != PAWN) {
        return false;
    }
    const Color enemy = color_other(position_side(step.before));
    const int file = square_file(step.to);
    const int farthest = file <= 1 || file >= 6 ? CLOSE : CLOSE - 1;
    return trait_shelter(step.after, enemy) != 0 && trait_rank(enemy, step.to) <= farthest &&
           bitboard_has(trait_files_around(position_king(step.after, enemy)), step.to);
}

static void nominate_attacker(const Study *study, int ply) {
    const Step reply = course_step(&study->real, ply);
    if (!reply.is_quiet || !study_is_conceded(study, ply) ||
        (reply.type != PAWN && !course_keeps(&study->real, ply, 1)) ||
        !trait_can_attack_king(reply.after, study->them) ||
        position_king(reply.after, study->us) != position_king(&study->real.boards[1], study->us)) {
        return;
    }
    const MessagePart attacker = study_piece(study, "attacker", ply);
    const MessagePart square = part_square("square", reply.to);
    Suspect suspect = {MOTIF_KING_SAFETY, .weight = WEIGHT_ATTACKER};
    if (joins_attack(reply)) {
        suspect.cause = say("This lets {attacker} come to {square} for an attack on {king}.",
                            attacker, square, our_king(study));
    } else if (ply == 1 && storms(reply)) {
        suspect.weight = WEIGHT_PAWN_STORM;
        suspect.cause = say("This lets {attacker} advance to {square}, against the shelter of "
                            "{king}.",
                            attacker, square, our_king(study));
    } else {
        return;
    }
    study_blame_reply(study, suspect, ply);
}

// A piece leaves its king, and one of the opponent's next two moves goes for it.
static void nominate_departed_defender(const Study *study, int ply) {
    const Step played = course_step(&study->real, 0);
    const Step reply = course_step(&study->real, ply);
    const Square king = position_king(played.after, study->us);
    if (played.type == PAWN || played.type == KING || !joins_attack(reply) ||
        !course_keeps(&study->real, 0, 1) || !study_is_conceded(study, ply) ||
        square_distance(played.from, king) > CLOSE ||
        square_distance(played.to, king) < int_max(CLOSE, square_distance(played.from, king) + 1) ||
        position_king(reply.after, study->us) != king) {
        return;
    }
    // An attacker that hits the piece where it went, and threatens no mate, is after the piece.
    if (step_threatens_piece(reply) && !short_mate_is_threatened(reply.after) &&
        bitboard_has(trait_reach(reply.after, reply.to), played.to)) {
        return;
    }
    const Bitboard contested =
        bitboard_of(reply.to) | (trait_reach(reply.after, reply.to) & attacks_king(king));
    if ((trait_reach(played.before, played.from) & ~trait_reach(played.after, played.to) &
         contested) != 0) {
        const Suspect suspect = {MOTIF_KING_SAFETY, .weight = WEIGHT_DEFENDER_GONE,
                                 .cause = say("This takes {defender} away from {king}, and "
                                              "{attacker} can come to {square} to attack.",
                                              part_piece_type("defender", study->ours, played.type),
                                              our_king(study), study_piece(study, "attacker", ply),
                                              part_square("square", reply.to))};
        study_blame_move(study, suspect);
    }
}

// A pawn's capture takes it off a file, down which a rook then reaches the squares by the king.
static void nominate_opened_file(const Study *study) {
    const Step played = course_step(&study->real, 0);
    if (played.type != PAWN || !played.is_capture ||
        move_from(study->ideal.moves[0]) == played.from) {
        return;
    }
    const Bitboard file = bitboard_file(square_file(played.from));
    const Bitboard zone = attacks_king(position_king(played.after, study->us));
    FOR_EACH_SQUARE (rook, position_pieces(played.after, study->them, ROOK) & file) {
        if ((trait_reach(played.after, rook) & ~trait_reach(played.before, rook) & zone & file) !=
            0) {
            const Suspect suspect = {
                MOTIF_KING_SAFETY, .weight = WEIGHT_FILE_OPENED,
                .cause = say("This opens the {file}-file for {rook}, towards {king}.",
                             part_file("file", rook),
                             part_piece("rook", NAMING_THE, played.after, rook), our_king(study))};
            study_blame_move(study, suspect);
        }
    }
}

static void nominate_missed_attack(const Study *study) {
    const Step best = course_step(&study->ideal, 0);
    if (!study_is_forgone(study) || !trait_can_attack_king(best.after, study->us)) {
        return;
    }
    const MessagePart piece = study_best_piece(study, "piece");
    Suspect suspect = {MOTIF_KING_SAFETY, .weight = WEIGHT_MISSED_ATTACK, .is_missed = true};
    if (joins_attack(best)) {
        suspect.cause = say("This misses a chance to bring {piece} into an attack on {king}.",
                            piece, their_king(study));
    } else if (storms(best)) {
        suspect.cause = say("This misses a chance to push {piece} against the shelter of {king}.",
                            piece, their_king(study));
    } else {
        return;
    }
    study_blame_omission(study, suspect, 1);
}

void king_safety_nominate(const Study *study) {
    if (trait_can_attack_king(&study->real.boards[1], study->them)) {
        nominate_lost_castling(study, 0);
        nominate_lost_castling(study, 2);
        nominate_moved_shelter(study);
        nominate_broken_shelter(study);
        nominate_castling_into_danger(study);
        nominate_missed_castling(study);
        nominate_opened_file(study);
        for (int ply = 1; ply <= 3; ply += 2) {
            nominate_departed_defender(study, ply);
            nominate_attacker(study, ply);
        }
    }
    nominate_escaping_king(study);
    nominate_missed_attack(study);
}
