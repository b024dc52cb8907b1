// Endings in which having to move is a burden: the opposition, and zugzwang at large.
#include "coach/verdict.h"
#include "ending.h"

enum { WEIGHT_OPPOSITION = 93, WEIGHT_MISSED_OPPOSITION = 91, WEIGHT_ZUGZWANG = 83 };

// The search that tells whether the best move wins by leaving the opponent to move, and the points
// of winning chances that the turn must be worth.
enum { TURN_PERCENT = 30, TURN_POINTS = 12 };

// In centipawns. In a lost game every move makes things worse, and that teaches nothing.
enum { LOST = 250 };

// With a rook, a queen or two pieces there is nearly always a move to spare.
static bool may_run_out_of_moves(const Position *position, Color color) {
    const Bitboard minors = position_type(position, KNIGHT) | position_type(position, BISHOP);
    const Bitboard officers = trait_officers(position, color);
    return position->checkers == 0 && (officers & ~minors) == 0 && !bitboard_has_several(officers);
}

static Setup with_turn_passed(const Position *position) {
    Setup setup = setup_from_position(position);
    setup.side = color_other(setup.side);
    setup.en_passant = SQUARE_NONE;
    return setup;
}

static Phrase opposition_text(const Study *study, Step reply) {
    return say(study->inquiry->audience.is_yours
                   ? N_("This gives {player} the opposition: once {piece} is on {square}, the "
                        "kings face each other, and you have to move and give ground.")
                   : N_("This gives {player} the opposition: once {piece} is on {square}, the "
                        "kings face each other, and {mover} has to move and give ground."),
               part_color("player", study->them), part_color("mover", study->us),
               part_piece_type("piece", NAMING_THE, reply.type), part_square("square", reply.to));
}

static Phrase zugzwang_text(const Study *study, Step reply) {
    return say(study->inquiry->audience.is_yours
                   ? N_("This leads to zugzwang: once {piece} is on {square}, you have to move, "
                        "and every move makes your position worse.")
                   : N_("This leads to zugzwang: once {piece} is on {square}, {player} has to "
                        "move, and every move makes the position worse."),
               part_piece_type("piece", NAMING_THE, reply.type), part_square("square", reply.to),
               part_color("player", study->us));
}

static void nominate_burden(const Study *study, int ply) {
    const Step reply = course_step(&study->real, ply);
    if (!reply.is_quiet || !may_run_out_of_moves(reply.after, study->us)) {
        return;
    }
    const bool is_pawn_ending = ending_has_only_pawns(reply.after);
    const Setup passed = with_turn_passed(reply.after);
    Suspect suspect = {MOTIF_ZUGZWANG, .weight = WEIGHT_ZUGZWANG - ply};
    if (is_pawn_ending && position_kings_are_opposed(reply.after)) {
        suspect = (Suspect){MOTIF_OPPOSITION, .weight = WEIGHT_OPPOSITION - ply,
                            .cause = opposition_text(study, reply)};
    } else if (ply == 1 || (ply == 3 && is_pawn_ending)) {
        suspect.cause = zugzwang_text(study, reply);
    } else {
        return;
    }
    suspect.line.length = ply;
    memcpy(suspect.line.moves, &study->real.moves[1], (size_t)ply * sizeof(Move));
    suspects_add(study->suspects, study->inquiry, suspect, &passed);
}

// Whether the best move would be much worse if the opponent could pass.
static bool best_needs_their_move(const Study *study) {
    const Setup setup = with_turn_passed(&study->ideal.boards[1]);
    Position passed;
    if (!position_from_setup(&setup, &passed, NULL)) {
        return false;
    }
    const Finding found = inquiry_search_position(study->inquiry, &passed, TURN_PERCENT);
    return found.line.length > 0 &&
           verdict_loss(study->inquiry->best.score, found.score) >= TURN_POINTS;
}

// Puts the kings as they stand a move later in the best line, if they still face each other there.
static void blame_kings(const Study *study, Suspect suspect) {
    const Position *ideal = &study->ideal.boards[3];
    if (study->ideal.length >= 3 && study->real.length >= 3 && position_kings_are_opposed(ideal)) {
        const Setup mended = setup_from_position(ideal);
        suspect.line = (Line){2, {study->real.moves[1], study->real.moves[2]}};
        suspects_add(study->suspects, study->inquiry, suspect, &mended);
    }
}

static void nominate_missed_burden(const Study *study) {
    const Step best = course_step(&study->ideal, 0);
    if (!best.is_quiet || !ending_has_only_pawns(best.after) || best.after->checkers != 0 ||
        !best_needs_their_move(study)) {
        return;
    }
    Suspect suspect = {MOTIF_ZUGZWANG, .weight = WEIGHT_ZUGZWANG, .is_missed = true};
    if (position_kings_are_opposed(best.after) &&
        !position_kings_are_opposed(&study->real.boards[1])) {
        suspect.motif = MOTIF_OPPOSITION;
        suspect.weight = WEIGHT_MISSED_OPPOSITION;
        suspect.cause = say(
            "This misses a chance to get the opposition with {king} on {square}: the kings would "
            "face each other, and {player} would have to move and give ground.",
            part_piece_type("king", study->ours, KING),
            part_square("square", position_king(best.after, study->us)),
            part_color("player", study->them));
        blame_kings(study, suspect);
    } else {
        suspect.cause = say("This misses a chance to put {player} in zugzwang, where having to "
                            "move makes the position worse.",
                            part_color("player", study->them));
    }
    study_blame_omission(study, suspect, 1);
}

void zugzwang_nominate(const Study *study) {
    if (ending_frees_kings(&study->real.boards[0]) && study->inquiry->best.score > -LOST) {
        for (int ply = 1; ply <= 5; ply += 2) {
            nominate_burden(study, ply);
        }
        nominate_missed_burden(study);
    }
}
