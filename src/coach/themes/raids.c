// In an ending, a king, rook or other piece that goes after a pawn which no pawn guards.
#include "ending.h"

enum { WEIGHT_KING_RAID = 82, WEIGHT_RAID = 70, MISSED_PENALTY = 5, UNCASHED_PENALTY = 14 };

// How many moves a piece may take to get there.
enum { KING_MOVES = 3, PIECE_MOVES = 2 };

// If the pawn falls within these plies of the line, the raid is in earnest.
enum { CASHING_PLIES = 12 };

typedef struct {
    PieceType type;
    Square start;
    Square post;
    Square pawn;
    int plies; // Until the piece is on its post.
    bool is_cashed;
} Raid;

static Bitboard weak_pawns(const Position *position, Color owner) {
    const Bitboard pawns = position_pieces(position, owner, PAWN);
    return pawns & ~attacks_pawns(owner, pawns);
}

// Whether the pawn is taken where it stands, in a line that starts at the board after `offset`
// plies of the course.
static bool falls(const Line *line, int offset, Square pawn) {
    for (int ply = 0; ply < int_min(line->length, CASHING_PLIES - offset); ply++) {
        if (move_from(line->moves[ply]) == pawn || move_to(line->moves[ply]) == pawn) {
            return move_to(line->moves[ply]) == pawn;
        }
    }
    return false;
}

static bool ever_attacks(const Course *course, Square piece, Square pawn) {
    for (int ply = 0; ply <= course->length; ply++) {
        const Square square = course_follow(course, piece, 0, ply);
        const Square target = course_follow(course, pawn, 0, ply);
        if (square != SQUARE_NONE && target != SQUARE_NONE &&
            bitboard_has(trait_reach(&course->boards[ply], square), target)) {
            return true;
        }
    }
    return false;
}

// A raid by the piece that moves at ply `first`, which the other course does not have. `line` is
// the whole of the course from that ply.
static bool find_raid(const Course *course, const Course *other, const Line *line, int first,
                      Raid *out) {
    const Step start = course_step(course, first);
    const Color victim = color_other(position_side(start.before));
    const int moves = start.type == KING ? KING_MOVES : PIECE_MOVES;
    Square square = start.from;
    bool is_found = false;
    for (int ply = first; ply < first + 2 * moves && start.type != PAWN; ply += 2) {
        const Step step = course_step(course, ply);
        if (!step.is_quiet || step.from != square || !course_keeps(course, ply, 1)) {
            break;
        }
        square = step.to;
        FOR_EACH_SQUARE (pawn, trait_reach(step.after, square) & weak_pawns(step.after, victim) &
                                   position_pieces(start.before, victim, PAWN)) {
            const bool is_cashed = falls(line, first, pawn);
            const bool is_loose =
                position_attackers(step.after, victim, pawn, position_occupied(step.after)) == 0;
            const Square origin = first == 1 && move_to(course->moves[0]) == pawn
                                      ? move_from(course->moves[0])
                                      : pawn;
            if ((is_cashed || is_loose) && !(is_found && (out->is_cashed || !is_cashed)) &&
                !bitboard_has(trait_reach(start.before, start.from), pawn) &&
                !ever_attacks(other, start.from, origin)) {
                *out = (Raid){start.type, start.from, square, pawn, ply + 1, is_cashed};
                is_found = true;
            }
        }
    }
    return is_found;
}

static Suspect suspect_for(const Raid *raid) {
    const bool is_king = raid->type == KING;
    return (Suspect){is_king ? MOTIF_KING_ACTIVITY : MOTIF_ACTIVITY,
                     .weight = (is_king ? WEIGHT_KING_RAID : WEIGHT_RAID) -
                               (raid->is_cashed ? 0 : UNCASHED_PENALTY)};
}

static void nominate_allowed_raid(const Study *study) {
    Raid raid;
    if (!find_raid(&study->real, &study->ideal, &study->inquiry->reply.line, 1, &raid)) {
        return;
    }
    const Position *after = &study->real.boards[1];
    Suspect suspect = suspect_for(&raid);
    suspect.cause =
        say(raid.plies == 2
                ? N_("This lets {piece} go to {square}, where it attacks {pawn}.")
                : N_("This lets {piece} make its way to {square}, where it attacks {pawn}."),
            part_piece("piece", NAMING_THE, after, raid.start), part_square("square", raid.post),
            part_piece("pawn", study->ours, after, raid.pawn));
    if (raid.plies == 2) {
        study_blame_reply(study, suspect, 1);
    } else {
        study_blame_placing(study, suspect, raid.plies, raid.post, raid.start);
    }
}

static void nominate_missed_raid(const Study *study) {
    Raid raid;
    if (!find_raid(&study->ideal, &study->real, &study->inquiry->best.line, 0, &raid)) {
        return;
    }
    Suspect suspect = suspect_for(&raid);
    suspect.weight -= MISSED_PENALTY;
    suspect.is_missed = true;
    suspect.cause =
        say("This misses a chance to bring {piece} to {square}, where it attacks {pawn}.",
            study_best_piece(study, "piece"), part_square("square", raid.post),
            part_piece("pawn", NAMING_THE, &study->real.boards[0], raid.pawn));
    // On the board right after the move, another square for the same piece is just another move.
    const int plies = move_from(study->inquiry->played) == raid.start ? 2 : 1;
    const Square square = course_follow(&study->real, raid.start, 0, plies);
    if (square != SQUARE_NONE) {
        study_blame_placing(study, suspect, plies, square,
                            plies == 1 ? raid.post : move_to(study->ideal.moves[0]));
    }
}

void raids_nominate(const Study *study) {
    if (ending_frees_kings(&study->real.boards[0]) && !study_drops_material(study)) {
        nominate_allowed_raid(study);
        nominate_missed_raid(study);
    }
}
