// The king in an ending: it belongs in the centre, and ahead of its pawn.
#include "ending.h"

enum {
    WEIGHT_PAWN_FIRST = 86,
    WEIGHT_RETREAT = 76,
    WEIGHT_HELPFUL_CHECK = 72,
    WEIGHT_IDLE = 70,
    WEIGHT_LET_IN = 69
};

// In the steps of steps_to_centre(). From this far away a king is out of play.
enum { OUTSKIRTS = 3 };

// The kings are compared after this many plies, in which each can move three times.
enum { WALK_PLIES = 6 };

// Along ranks and files, to the nearest of the four central squares.
static int steps_to_centre(Square square) {
    const int file = square_file(square);
    const int rank = square_rank(square);
    return int_max(3 - file, file - 4) + int_max(3 - rank, rank - 4);
}

static Square king_after_walk(const Course *course, Color color) {
    return position_king(&course->boards[WALK_PLIES], color);
}

// How much nearer to the centre the king gets in the best line than in the real one.
static int steps_lost(const Study *study, Color color) {
    return steps_to_centre(king_after_walk(&study->real, color)) -
           steps_to_centre(king_after_walk(&study->ideal, color));
}

static void nominate_retreat(const Study *study) {
    const Step played = course_step(&study->real, 0);
    const Step best = course_step(&study->ideal, 0);
    const int distance = steps_to_centre(played.to);
    const int other = steps_to_centre(position_king(best.after, study->us));
    const bool could_advance = other < steps_to_centre(played.from);
    // A king that goes forward has business there.
    if (played.type != KING || !played.is_quiet || distance <= other || distance < OUTSKIRTS - 1 ||
        distance <= steps_to_centre(played.from) ||
        (!could_advance && steps_lost(study, study->us) < 1) ||
        trait_rank(study->us, played.to) > int_max(trait_rank(study->us, played.from), 2)) {
        return;
    }
    Suspect suspect = {MOTIF_KING_ACTIVITY, .weight = WEIGHT_RETREAT,
                       .cause = say("This takes {king} away from the centre. With so few pieces "
                                    "left, the king should stay active.",
                                    part_piece_type("king", study->ours, KING))};
    if (could_advance) {
        suspect.remedy = say("It brings the king towards the centre.");
    }
    study_blame_move(study, suspect);
}

static void nominate_idle_king(const Study *study) {
    const Step best = course_step(&study->ideal, 0);
    const Position *after = &study->real.boards[1];
    const Square king = position_king(after, study->us);
    const int distance = steps_to_centre(best.to);
    // With only pawns left, a king that sets out one move later may come too late.
    const bool is_urgent =
        ending_has_only_pawns(after) && steps_to_centre(king) >= steps_to_centre(best.from);
    if (best.type != KING || !best.is_quiet || !(is_urgent || study_is_forgone(study)) ||
        distance >= steps_to_centre(best.from) || distance >= steps_to_centre(king) ||
        steps_to_centre(king) < OUTSKIRTS || steps_lost(study, study->us) < (is_urgent ? 0 : 1) ||
        steps_to_centre(king_after_walk(&study->ideal, study->us)) > distance) {
        return;
    }
    const Suspect suspect = {
        MOTIF_KING_ACTIVITY, .weight = WEIGHT_IDLE, .is_missed = true,
        .cause = say("This leaves {king} far from the centre. With so few pieces left, the king is "
                     "a strong piece and should join in.",
                     part_piece("king", study->ours, after, king)),
        .remedy = say("It brings the king towards the centre.")};
    // There, a pawn's move is a move lost for good, and belongs to the fault.
    if (is_urgent && course_step(&study->real, 0).type == PAWN) {
        study_blame_choice(study, suspect);
    } else {
        study_blame_omission(study, suspect, 1);
    }
}

// The first board on which the opponent's king is as far up as it gets within `plies`.
static int furthest_ply(const Study *study, const Course *course, int plies) {
    int furthest = 0;
    for (int ply = 1; ply <= plies; ply++) {
        if (trait_rank(study->them, position_king(&course->boards[ply], study->them)) >
            trait_rank(study->them, position_king(&course->boards[furthest], study->them))) {
            furthest = ply;
        }
    }
    return furthest;
}

// Whether the opponent's king is further up on that square than the best line ever lets it come.
static bool is_new_ground(const Study *study, Square square) {
    const Position *board = &study->ideal.boards[furthest_ply(study, &study->ideal, COURSE_PLIES)];
    return trait_rank(study->them, square) >
           trait_rank(study->them, position_king(board, study->them));
}

static void nominate_king_let_in(const Study *study) {
    const Position *after = &study->real.boards[1];
    const int plies = furthest_ply(study, &study->real, WALK_PLIES);
    const Square start = position_king(after, study->them);
    const Square end = position_king(&study->real.boards[plies], study->them);
    const int rank = trait_rank(study->them, end);
    const bool is_deep = rank >= 4 || (rank == 3 && steps_to_centre(end) == 0);
    if (!is_deep || course_step(&study->real, 1).type != KING || after->checkers != 0 ||
        !is_new_ground(study, end)) {
        return;
    }
    const MessagePart king = part_piece("king", NAMING_THE, after, start);
    const MessagePart square = part_square("square", end);
    Suspect suspect = {MOTIF_KING_ACTIVITY, .weight = WEIGHT_LET_IN};
    if (plies == 2) {
        suspect.cause =
            say("This lets {king} come forward to an active post on {square}.", king, square);
        study_blame_reply(study, suspect, 1);
    } else {
        suspect.cause = say("This lets {king} march up to {square}. With so few pieces left, an "
                            "active king is a strong piece.",
                            king, square);
        study_blame_placing(study, suspect, plies, end, start);
    }
}

static void nominate_helpful_check(const Study *study) {
    const Step played = course_step(&study->real, 0);
    const Step reply = course_step(&study->real, 1);
    const int distance = steps_to_centre(reply.to);
    if (!played.is_quiet || played.after->checkers == 0 || reply.type != KING || !reply.is_quiet ||
        study->ideal.boards[1].checkers != 0 || course_brings(&study->ideal, 1, KING, reply.to) ||
        distance >= steps_to_centre(reply.from) ||
        trait_rank(study->them, reply.to) <= trait_rank(study->them, reply.from) ||
        steps_to_centre(king_after_walk(&study->real, study->them)) > distance ||
        steps_lost(study, study->them) >= 0) {
        return;
    }
    const Suspect suspect = {
        MOTIF_KING_ACTIVITY, .line = {1, {reply.move}}, .weight = WEIGHT_HELPFUL_CHECK,
        .cause = say("This check only helps {king}, which steps forward to {square}, nearer to "
                     "the centre.",
                     part_piece("king", NAMING_THE, played.after, reply.from),
                     part_square("square", reply.to))};
    // The king can only be put back if the check is taken back too.
    const Setup mended = setup_from_position(played.before);
    suspects_add(study->suspects, study->inquiry, suspect, &mended);
}

static void nominate_pawn_before_king(const Study *study) {
    const Step played = course_step(&study->real, 0);
    const Step best = course_step(&study->ideal, 0);
    const Square later = king_after_walk(&study->ideal, study->us);
    if (!ending_has_only_pawns(played.before) || played.type != PAWN || !played.is_quiet ||
        !bitboard_has(ending_passed_pawns(played.before, study->us), played.from) ||
        best.type != KING || !best.is_quiet || !course_keeps(&study->real, 0, 1) ||
        study->inquiry->best.score <= 0 ||
        !bitboard_has(trait_files_around(played.from), best.to) ||
        trait_rank(study->us, best.to) <= trait_rank(study->us, played.from) ||
        trait_rank(study->us, later) < trait_rank(study->us, best.to)) {
        return;
    }
    const Suspect suspect = {
        MOTIF_KING_ACTIVITY, .weight = WEIGHT_PAWN_FIRST, .is_missed = true,
        .cause = say("The pawn goes too early. {King} should walk ahead of it and clear the way.",
                     part_piece("king", study->ours, played.after, best.from))};
    Setup setup = setup_from_position(&study->real.boards[2]);
    if (setup.board[played.from] == PIECE_NONE) {
        setup.board[played.from] = setup.board[played.to];
        setup.board[played.to] = PIECE_NONE;
        setup.board[best.to] = setup.board[best.from];
        setup.board[best.from] = PIECE_NONE;
        study_blame_board(study, suspect, 2, &setup);
    }
}

void king_activity_nominate(const Study *study) {
    if (ending_frees_kings(&study->real.boards[0]) && !study_drops_material(study)) {
        nominate_pawn_before_king(study);
        nominate_retreat(study);
        nominate_idle_king(study);
        nominate_king_let_in(study);
        nominate_helpful_check(study);
    }
}
