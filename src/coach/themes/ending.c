#include "ending.h"

// A rook and two minor pieces, at the most, for each side.
enum { ENDING_POINTS = 11 };

// In centipawns. With such a lead before and after the move, fine points decide nothing.
enum { DECIDED = 600 };

// In centipawns. Within this, an ending with at most a piece each is mostly drawn whatever the
// score, so a move that stays there has thrown nothing away.
enum { DRAWISH = 130 };

// A pawn that changes hands within these plies is the story. Later it may be a theme's result.
enum { EARLY_PLIES = 3 };

bool ending_has_only_pawns(const Position *position) {
    return (trait_officers(position, WHITE) | trait_officers(position, BLACK)) == 0;
}

bool ending_frees_kings(const Position *position) {
    return position_type(position, QUEEN) == 0 &&
           trait_officer_points(position, WHITE) <= ENDING_POINTS &&
           trait_officer_points(position, BLACK) <= ENDING_POINTS;
}

Bitboard ending_path(Color color, Square pawn) {
    Bitboard path = 0;
    for (Bitboard next = bitboard_forward(color, bitboard_of(pawn)); next != 0;
         next = bitboard_forward(color, next)) {
        path |= next;
    }
    return path;
}

Bitboard ending_passed_pawns(const Position *position, Color color) {
    const Bitboard enemies = position_pieces(position, color_other(color), PAWN);
    Bitboard passed = 0;
    FOR_EACH_SQUARE (pawn, position_pieces(position, color, PAWN)) {
        const Bitboard path = ending_path(color, pawn);
        if ((path & position_type(position, PAWN)) == 0 &&
            ((bitboard_west(path) | bitboard_east(path)) & enemies) == 0) {
            passed |= bitboard_of(pawn);
        }
    }
    return passed;
}

Square course_follow(const Course *course, Square square, int since, int until) {
    for (int ply = since; ply < int_min(until, course->length) && square != SQUARE_NONE; ply++) {
        const Step step = course_step(course, ply);
        if (step.from == square) {
            square = step.to;
        } else if (step.is_castling && move_to(step.move) == square) {
            square = move_rook_landing(step.move);
        } else if (step.is_capture && move_victim_square(step.move) == square) {
            square = SQUARE_NONE;
        }
    }
    return square;
}

int course_lead(const Course *course, int plies) {
    while (plies < course->length &&
           (course_step(course, plies).is_capture || course->boards[plies].checkers != 0)) {
        plies++;
    }
    return position_lead(&course->boards[plies], position_side(&course->boards[0]));
}

static int shortfall(const Study *study, int plies) {
    return course_lead(&study->ideal, plies) - course_lead(&study->real, plies);
}

bool study_drops_material(const Study *study) {
    const int late = shortfall(study, COURSE_PLIES);
    return (shortfall(study, EARLY_PLIES) >= 1 && late >= 1) ||
           (shortfall(study, EARLY_PLIES + 2) >= 2 && late >= 2);
}

static bool is_simple(const Position *position) {
    return !bitboard_has_several(trait_officers(position, WHITE)) &&
           !bitboard_has_several(trait_officers(position, BLACK));
}

static bool is_worth_study(const Study *study) {
    const Score best = study->inquiry->best.score;
    const Score played = -study->inquiry->reply.score;
    const bool is_over = (best <= -DECIDED && played <= -DECIDED) || played >= DECIDED;
    const bool is_about_mate = (score_is_mate(best) || score_is_mate(played)) &&
                               !ending_has_only_pawns(&study->real.boards[2]);
    const bool is_slight = is_simple(&study->real.boards[0]) && best < DRAWISH && played > -DRAWISH;
    return !is_slight && study->real.length > 1 && study->ideal.length > 0 && !is_over &&
           !is_about_mate;
}

void ending_nominate(const Study *study) {
    if (is_worth_study(study)) {
        trades_nominate(study);
        passed_pawns_nominate(study);
        king_activity_nominate(study);
        raids_nominate(study);
        zugzwang_nominate(study);
    }
}
