// Passed pawns: making them, running them, stopping them, and the race between two.
#include "ending.h"

enum {
    WEIGHT_OUT_OF_REACH = 96,
    WEIGHT_RACE = 88,
    WEIGHT_BLOCKADE_LEFT = 87,
    WEIGHT_MADE = 81,
    WEIGHT_RUNS = 80,
    WEIGHT_ROOK_BEHIND = 78,
    WEIGHT_NOT_PUSHED = 77,
    WEIGHT_NOT_MADE = 74,
    WEIGHT_NOT_BLOCKED = 72
};

// Counted from 0. A passed pawn is a worry from the first of these ranks, and a danger from the
// second.
enum { ADVANCED_RANK = 4, FAR_RANK = 5, LAST_RANK = 7 };

// A passed pawn that appears later than this is not the move's doing.
enum { MAKING_PLIES = 6 };

// The furthest rank that the pawn reaches in the course.
static int rank_reached(const Course *course, Square pawn, Color color) {
    int rank = trait_rank(color, pawn);
    for (int ply = 1; ply <= course->length; ply++) {
        const Square square = course_follow(course, pawn, 0, ply);
        if (square == SQUARE_NONE || rank == LAST_RANK) {
            break;
        }
        rank = trait_rank(color, square);
    }
    return rank;
}

// The ply of the first promotion by `color` in a line that starts at `board`, or LINE_MAX_PLIES.
// Gives the square on which that pawn starts.
static int first_promotion(const Position *board, const Line *line, Color color, Square *pawn) {
    for (int ply = board->side == color ? 0 : 1; ply < line->length; ply += 2) {
        if (move_promotion(line->moves[ply]) == QUEEN) {
            *pawn = move_to(line->moves[ply]);
            for (int earlier = ply; earlier >= 0; earlier -= 2) {
                if (move_to(line->moves[earlier]) == *pawn) {
                    *pawn = move_from(line->moves[earlier]);
                }
            }
            return ply;
        }
    }
    return LINE_MAX_PLIES;
}

// The rule of the square, with the pawn to move.
static bool king_can_catch(const Position *position, Color owner, Square pawn) {
    const Square goal = square_relative(owner, square_at(square_file(pawn), LAST_RANK));
    const int steps = LAST_RANK - int_max(trait_rank(owner, pawn), 2);
    return square_distance(position_king(position, color_other(owner)), goal) <= steps;
}

static void nominate_out_of_reach(const Study *study) {
    const Step played = course_step(&study->real, 0);
    const Step best = course_step(&study->ideal, 0);
    Square pawn = SQUARE_NONE;
    first_promotion(played.after, &study->inquiry->reply.line, study->them, &pawn);
    if (pawn == SQUARE_NONE || trait_officers(played.after, study->us) != 0 ||
        !bitboard_has(ending_passed_pawns(played.after, study->them), pawn) ||
        king_can_catch(played.after, study->them, pawn) ||
        !king_can_catch(best.after, study->them, pawn)) {
        return;
    }
    Suspect suspect = {
        MOTIF_PASSED_PAWN, .weight = WEIGHT_OUT_OF_REACH,
        .cause = say(
            "Now {king} is too far away to catch {pawn} before it becomes a queen.",
            part_piece("king", study->ours, played.after, position_king(played.after, study->us)),
            part_piece("pawn", NAMING_THE, played.after, pawn)),
        .remedy = say("It keeps the king close enough.")};
    if (played.type != KING) {
        study_blame_omission(study, suspect, 1);
        return;
    }
    // The king may then be able to take the pawn, which is the point here and no accident.
    const Square near = position_king(best.after, study->us);
    Setup setup = setup_from_position(&study->real.boards[best.type == KING ? 2 : 1]);
    if (setup.board[near] == PIECE_NONE) {
        setup.board[near] = setup.board[played.to];
        setup.board[played.to] = PIECE_NONE;
        suspect.line = (Line){best.type == KING, {study->real.moves[1]}};
        suspects_add(study->suspects, study->inquiry, suspect, &setup);
    }
}

// Takes the opponent's pawn back to where it stood, on the board after its `steps`th advance.
static void blame_advance(const Study *study, Suspect suspect, Square pawn, int steps) {
    for (int ply = 1; ply < study->real.length; ply += 2) {
        const Step step = course_step(&study->real, ply);
        if (step.from == course_follow(&study->real, pawn, 1, ply) && step.type == PAWN &&
            --steps == 0 && trait_rank(study->them, step.to) < LAST_RANK) {
            // Right after the first reply, that would only hand over the turn.
            const int plies = ply == 1 ? 3 : ply + 1;
            if (course_follow(&study->real, pawn, 1, plies) != SQUARE_NONE) {
                study_blame_placing(study, suspect, plies,
                                    course_follow(&study->real, pawn, 1, plies), pawn);
            }
            return;
        }
    }
}

static void nominate_race(const Study *study) {
    const Position *before = &study->real.boards[0];
    const Position *after = &study->real.boards[1];
    const Line *real = &study->inquiry->reply.line;
    const Line *ideal = &study->inquiry->best.line;
    Square pawn = SQUARE_NONE;
    Square other = SQUARE_NONE;
    const int theirs = first_promotion(after, real, study->them, &pawn);
    if (!ending_frees_kings(before) || theirs >= first_promotion(after, real, study->us, &other) ||
        first_promotion(before, ideal, study->us, &other) >=
            first_promotion(before, ideal, study->them, &other)) {
        return;
    }
    const Suspect suspect = {
        MOTIF_PAWN_RACE, .weight = WEIGHT_RACE,
        .cause = say("This falls behind in the race of the pawns: {pawn} is now the first to "
                     "become a queen.",
                     part_piece("pawn", NAMING_THE, after, pawn))};
    blame_advance(study, suspect, pawn, 1);
}

// What the best move does about the opponent's passed pawn; may be empty.
static Phrase stopping_remedy(const Study *study, Square pawn) {
    const Step best = course_step(&study->ideal, 0);
    const Bitboard path = ending_path(study->them, pawn);
    if (best.is_capture && best.to == pawn) {
        return say("It takes that pawn.");
    }
    if (bitboard_has(path, best.to) && !bitboard_has(path, best.from)) {
        return say("It gets in the pawn's way.");
    }
    const Square next = pawn + pawn_step(study->them);
    if (bitboard_has(trait_reach(best.after, best.to) & ~trait_reach(best.before, best.from),
                     next)) {
        return say("It guards {square}, in front of the pawn.", part_square("square", next));
    }
    return (Phrase){0};
}

// The furthest rank that any of the opponent's passed pawns reaches in the best line.
static int rank_conceded_anyway(const Study *study) {
    int rank = 0;
    FOR_EACH_SQUARE (pawn, ending_passed_pawns(&study->ideal.boards[0], study->them)) {
        rank = int_max(rank, rank_reached(&study->ideal, pawn, study->them));
    }
    return rank;
}

static void nominate_run(const Study *study, Square pawn) {
    const Step played = course_step(&study->real, 0);
    const Square end = course_follow(&study->real, pawn, 0, MAKING_PLIES + 1);
    const bool is_robbed = course_step(&study->real, 1).is_capture && !played.is_capture;
    if (end == SQUARE_NONE || square_file(end) != square_file(pawn) || is_robbed) {
        return;
    }
    const int rank = trait_rank(study->them, end);
    const int steps = rank - trait_rank(study->them, pawn);
    const int extra = rank - rank_conceded_anyway(study);
    const bool is_unblocked = played.from == pawn + pawn_step(study->them);
    if (extra < 1 || steps < 1 || rank < (is_unblocked || extra > 1 ? ADVANCED_RANK : FAR_RANK)) {
        return;
    }
    const MessagePart runner = part_piece("pawn", NAMING_THE, played.after, pawn);
    Suspect suspect = {MOTIF_PASSED_PAWN, .weight = WEIGHT_RUNS,
                       .remedy = stopping_remedy(study, pawn)};
    if (is_unblocked) {
        suspect.weight = WEIGHT_BLOCKADE_LEFT;
        suspect.cause = say("{Piece} was blocking {pawn}, a passed pawn that no pawn can stop. Now "
                            "it is free to advance.",
                            part_piece_type("piece", study->ours, played.type), runner);
    } else {
        suspect.cause = say("This lets {pawn} advance to {square}. It is a passed pawn: no pawn "
                            "can stop it.",
                            runner, part_square("square", end));
    }
    blame_advance(study, suspect, pawn, int_min(steps, rank == LAST_RANK ? 1 : 2));
}

// The ply after which the pawn is passed, if it then stays so and is not lost; otherwise 0.
static int ply_of_passing(const Course *course, Square pawn, Color color) {
    int first = 0;
    for (int ply = course->length; ply > 0; ply--) {
        const Square square = course_follow(course, pawn, 0, ply);
        if (square == SQUARE_NONE ||
            (trait_rank(color, square) < LAST_RANK &&
             !bitboard_has(ending_passed_pawns(&course->boards[ply], color), square))) {
            break;
        }
        first = ply;
    }
    return first;
}

// Whether `color` ends the course with a new passed pawn.
static bool makes_passed_pawn(const Course *course, Color color) {
    const Position *start = &course->boards[0];
    bool is_made = false;
    FOR_EACH_SQUARE (pawn,
                     position_pieces(start, color, PAWN) & ~ending_passed_pawns(start, color)) {
        is_made |= ply_of_passing(course, pawn, color) > 0;
    }
    return is_made;
}

// Moves the opponent's passed pawn to a square nearby where a pawn holds it back.
static void blame_passing(const Study *study, Suspect suspect, int plies, Square origin) {
    const Position *board = &study->real.boards[plies];
    const Square pawn = course_follow(&study->real, origin, 0, plies);
    const Bitboard beside = bitboard_west(bitboard_of(pawn)) | bitboard_east(bitboard_of(pawn));
    const Bitboard choices[] = {bitboard_of(origin), beside, bitboard_forward(study->us, beside)};
    const Bitboard unsafe = position_occupied(board) | BACK_RANK_SQUARES |
                            attacks_pawns(study->us, position_pieces(board, study->us, PAWN));
    const int known = study->suspects->count;
    for (int i = 0; i < COUNT_OF(choices); i++) {
        FOR_EACH_SQUARE (square, choices[i] & ~unsafe) {
            const Bitboard path = ending_path(study->them, square);
            const Bitboard span = path | bitboard_west(path) | bitboard_east(path);
            if (study->suspects->count == known &&
                (span & position_pieces(board, study->us, PAWN)) != 0) {
                study_blame_placing(study, suspect, plies, pawn, square);
            }
        }
    }
}

static void nominate_made(const Study *study, Square origin) {
    int plies = ply_of_passing(&study->real, origin, study->them);
    if (plies == 0 || plies > MAKING_PLIES) {
        return;
    }
    while (plies < study->real.length && course_step(&study->real, plies).is_capture) {
        plies++;
    }
    const Square pawn = course_follow(&study->real, origin, 0, plies);
    const int rank = rank_reached(&study->real, origin, study->them);
    const bool is_telling = rank >= FAR_RANK || (rank >= ADVANCED_RANK &&
                                                 ending_frees_kings(&study->real.boards[plies]));
    if (!is_telling || trait_rank(study->them, pawn) == LAST_RANK ||
        course_lead(&study->real, plies) < course_lead(&study->ideal, plies)) {
        return;
    }
    const Suspect suspect = {
        MOTIF_PASSED_PAWN, .weight = WEIGHT_MADE,
        .cause = say("This lets {player} get a passed pawn on {square}: no pawn can stop it on its "
                     "way to becoming a queen.",
                     part_color("player", study->them), part_square("square", pawn))};
    blame_passing(study, suspect, plies, origin);
}

static void nominate_not_pushed(const Study *study) {
    const Step best = course_step(&study->ideal, 0);
    const Step played = course_step(&study->real, 0);
    if (best.type != PAWN || !best.is_quiet || played.from == best.from ||
        !bitboard_has(ending_passed_pawns(best.before, study->us), best.from) ||
        !study_is_forgone(study) || !course_keeps(&study->ideal, 0, 1) ||
        course_follow(&study->real, best.from, 0, COURSE_PLIES) == SQUARE_NONE ||
        (trait_rank(study->us, best.to) < ADVANCED_RANK && !ending_frees_kings(best.before))) {
        return;
    }
    const Suspect suspect = {
        MOTIF_PASSED_PAWN, .weight = WEIGHT_NOT_PUSHED, .is_missed = true,
        .cause = say("This misses the moment to push {pawn}. It is a passed pawn: no pawn can stop "
                     "it, and each step brings it nearer to becoming a queen.",
                     part_piece("pawn", study->ours, best.before, best.from))};
    study_blame_omission(study, suspect, 1);
}

static void nominate_not_made(const Study *study) {
    const Step best = course_step(&study->ideal, 0);
    const Position *before = best.before;
    if (best.type != PAWN || makes_passed_pawn(&study->real, study->us)) {
        return;
    }
    FOR_EACH_SQUARE (origin, position_pieces(before, study->us, PAWN) &
                                 trait_files_around(best.from) &
                                 ~ending_passed_pawns(before, study->us)) {
        const int plies = ply_of_passing(&study->ideal, origin, study->us);
        if (plies > 0 && plies <= 3 &&
            rank_reached(&study->ideal, origin, study->us) >= ADVANCED_RANK) {
            const Suspect suspect = {
                MOTIF_PASSED_PAWN, .weight = WEIGHT_NOT_MADE, .is_missed = true,
                .cause =
                    say("This misses a chance to get a passed pawn on {square}, one that no "
                        "pawn can stop.",
                        part_square("square", course_follow(&study->ideal, origin, 0, plies)))};
            study_blame_omission(study, suspect, plies);
        }
    }
}

// The passed pawn, of either side, that a rook on the square stands behind; or SQUARE_NONE.
static Square pawn_ahead_of_rook(const Position *position, Square rook) {
    for (Color color = WHITE; color <= BLACK; color++) {
        const Bitboard pawns = trait_reach(position, rook) & ending_path(color, rook) &
                               ending_passed_pawns(position, color);
        if (pawns != 0 && trait_rank(color, bitboard_first(pawns)) >= ADVANCED_RANK - 1) {
            return bitboard_first(pawns);
        }
    }
    return SQUARE_NONE;
}

static void nominate_rook_behind(const Study *study) {
    const Step best = course_step(&study->ideal, 0);
    if (best.type != ROOK || !study_is_forgone(study) || !ending_frees_kings(best.before) ||
        square_file(best.from) == square_file(best.to) || !course_keeps(&study->ideal, 0, 1)) {
        return;
    }
    const Square pawn = pawn_ahead_of_rook(best.after, best.to);
    if (pawn == SQUARE_NONE || move_from(study->inquiry->played) == pawn) {
        return;
    }
    const bool is_ours = bitboard_has(best.after->colors[study->us], pawn);
    const Suspect suspect = {
        MOTIF_PASSED_PAWN, .weight = WEIGHT_ROOK_BEHIND, .is_missed = true,
        .cause =
            say(is_ours ? N_("{Rook} belongs behind {pawn}, which no pawn can stop. From there "
                             "it guards the pawn at every step.")
                        : N_("{Rook} belongs behind {pawn}, which no pawn can stop. From there "
                             "it attacks the pawn at every step."),
                study_best_piece(study, "rook"),
                part_piece("pawn", is_ours ? study->ours : NAMING_THE, best.after, pawn))};
    study_blame_omission(study, suspect, 1);
}

static void nominate_not_blocked(const Study *study, Square pawn) {
    const Step best = course_step(&study->ideal, 0);
    const Square next = pawn + pawn_step(study->them);
    const Square king = position_king(&study->real.boards[1], study->us);
    const bool blocks = best.to == next;
    const bool approaches =
        best.type == KING && ending_frees_kings(best.before) &&
        square_distance(best.to, next) < square_distance(king, next) &&
        square_distance(position_king(&study->ideal.boards[5], study->us), next) <= 1;
    if (!study_is_forgone(study) || !(blocks || approaches) ||
        rank_reached(&study->real, pawn, study->them) < ADVANCED_RANK) {
        return;
    }
    const Suspect suspect = {
        MOTIF_PASSED_PAWN, .weight = WEIGHT_NOT_BLOCKED, .is_missed = true,
        .cause = say(blocks ? N_("No pawn can stop {pawn}, so {piece} is needed in front of it.")
                            : N_("No pawn can stop {pawn}, so {piece} needs to go towards it."),
                     part_piece("pawn", NAMING_THE, best.before, pawn),
                     study_best_piece(study, "piece"))};
    study_blame_omission(study, suspect, 1);
}

void passed_pawns_nominate(const Study *study) {
    const Position *before = &study->real.boards[0];
    const Bitboard theirs = position_pieces(&study->real.boards[1], study->them, PAWN);
    const Bitboard passed = ending_passed_pawns(before, study->them);
    nominate_out_of_reach(study);
    // In a race, a new queen puts one line ahead in material.
    const bool is_dropped = study_drops_material(study);
    if (!is_dropped || ending_has_only_pawns(before)) {
        nominate_race(study);
    }
    if (is_dropped) {
        return;
    }
    FOR_EACH_SQUARE (pawn, theirs & passed) {
        nominate_run(study, pawn);
        nominate_not_blocked(study, pawn);
    }
    FOR_EACH_SQUARE (pawn, makes_passed_pawn(&study->ideal, study->them) ? 0 : theirs & ~passed) {
        nominate_made(study, pawn);
    }
    nominate_not_pushed(study);
    nominate_not_made(study);
    nominate_rook_behind(study);
}
