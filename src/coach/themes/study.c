#include "study.h"

#include "../played.h"
#include "ending.h"
#include "rules/exchange.h"
#include "rules/movegen.h"

// In centipawns. With such a lead before and after the move, fine points decide nothing.
enum { DECIDED = 450 };

// A pawn that changes hands within these plies is the story. Later it takes two.
enum { EARLY_PLIES = 4 };

// What a suspect's weight gains if the move played made the reply possible, or if the best move
// would have stopped it; and what it loses if the reply comes only later.
enum { ENABLED_BONUS = 20, PREVENTED_BONUS = 8, LATE_PENALTY = 15 };

// In points of winning chances, and the least weights that these cases call for.
enum {
    CLEAR_LOSS = 12,
    GREAT_LOSS = 22,
    WEIGHT_FOR_CLEAR_LOSS = 50,
    WEIGHT_AGAINST_FORCING = 60,
    WEIGHT_AGAINST_EVENTS = 63,
    WEIGHT_AGAINST_LOOSE = 75
};

// A missed chance of this weight is worth telling even if the move played did harm besides.
enum { WEIGHT_FOR_CHOICE = 51, CHOICE_PENALTY = 6 };

// In hundredths of a pawn: two boards whose best captures differ by less have the same tactics.
enum { SAME_CAPTURE = 50 };

static void course_fill(Course *course, const Position *before, const Line *line) {
    course->length = int_min(line->length, COURSE_PLIES);
    course->boards[0] = *before;
    for (int ply = 0; ply < COURSE_PLIES; ply++) {
        course->moves[ply] = MOVE_NONE;
        course->boards[ply + 1] = course->boards[ply];
        if (ply < course->length) {
            course->moves[ply] = line->moves[ply];
            course->boards[ply + 1] = position_after(&course->boards[ply], line->moves[ply]);
        }
    }
}

Step course_step(const Course *course, int ply) {
    Step step = {&course->boards[ply], &course->boards[ply + 1], .type = TYPE_NONE};
    if (ply < course->length) {
        step.move = course->moves[ply];
        step.from = move_from(step.move);
        step.to = move_landing(step.move);
        step.type = position_type_at(step.before, step.from);
        step.is_capture = position_captured(step.before, step.move) != TYPE_NONE;
        step.is_castling = move_kind(step.move) == MOVE_CASTLE;
        step.is_quiet = move_kind(step.move) == MOVE_NORMAL && !step.is_capture;
    }
    return step;
}

bool step_threatens_piece(Step step) {
    const Color enemy = position_side(step.after);
    return (exchange_hanging(step.after, enemy) & ~exchange_hanging(step.before, enemy) &
            ~position_type(step.after, PAWN)) != 0;
}

bool course_brings(const Course *course, int ply, PieceType type, Square square) {
    for (; ply < course->length; ply += 2) {
        const Step step = course_step(course, ply);
        if (step.type == type && step.to == square) {
            return true;
        }
    }
    return false;
}

bool course_keeps(const Course *course, int ply, int plies) {
    const Square square = move_landing(course->moves[ply]);
    for (int later = ply + 1; later <= ply + plies && later < course->length; later++) {
        if (move_from(course->moves[later]) == square || move_to(course->moves[later]) == square) {
            return false;
        }
    }
    return true;
}

// The lead of `us` after `plies`, once the captures and checks then under way are over.
static int settled_lead(Color us, const Position *before, const Line *line, int plies) {
    Position board = *before;
    for (int ply = 0; ply < line->length; ply++) {
        const Position next = position_after(&board, line->moves[ply]);
        if (ply >= plies && !move_is_noisy(&board, line->moves[ply]) && board.checkers == 0 &&
            next.checkers == 0) {
            break;
        }
        board = next;
    }
    return position_lead(&board, us);
}

int study_early_gain(Color us, const Position *start, const Line *line) {
    return settled_lead(us, start, line, EARLY_PLIES) - position_lead(start, us);
}

static bool costs_material(const Position *before, const Line *real, const Line *ideal) {
    const Color us = position_side(before);
    const int early = study_early_gain(us, before, ideal) - study_early_gain(us, before, real);
    const int late = settled_lead(us, before, ideal, COURSE_PLIES) -
                     settled_lead(us, before, real, COURSE_PLIES);
    return late >= 2 || (early >= 1 && late >= 1);
}

bool study_begin(Study *study, const Inquiry *inquiry, Suspects *suspects) {
    const Position *before = &inquiry->snapshot.position;
    Line real;
    line_join(&real, inquiry->played, &inquiry->reply.line);
    study->inquiry = inquiry;
    study->suspects = suspects;
    study->us = position_side(before);
    study->them = color_other(study->us);
    study->ours = inquiry->audience.is_yours ? NAMING_YOUR : NAMING_THE;
    course_fill(&study->real, before, &real);
    course_fill(&study->ideal, before, &inquiry->best.line);
    return study->real.length > 1 && study->ideal.length > 0 && inquiry->best.score > -DECIDED &&
           inquiry->reply.score > -DECIDED && !score_is_mate(inquiry->best.score) &&
           !score_is_mate(inquiry->reply.score) &&
           !costs_material(before, &real, &inquiry->best.line);
}

bool study_is_conceded(const Study *study, int ply) {
    const Step reply = course_step(&study->real, ply);
    return reply.type != TYPE_NONE && !course_brings(&study->ideal, 1, reply.type, reply.to);
}

bool study_is_forgone(const Study *study) {
    const Step best = course_step(&study->ideal, 0);
    const Step played = course_step(&study->real, 0);
    const Step next = course_step(&study->real, 2);
    return (best.is_quiet || best.is_castling) && best.after->checkers == 0 &&
           (played.type != best.type || played.to != best.to) &&
           (next.type != best.type || next.to != best.to);
}

MessagePart study_piece(const Study *study, const char *name, int ply) {
    Square square = move_landing(study->real.moves[ply]);
    for (int earlier = ply; earlier > 0; earlier -= 2) {
        const Move move = study->real.moves[earlier];
        if (move_landing(move) == square) {
            square = move_from(move);
        } else if (move_kind(move) == MOVE_CASTLE && move_rook_landing(move) == square) {
            square = move_to(move);
        }
    }
    return part_piece(name, ply % 2 == 0 ? study->ours : NAMING_THE, &study->real.boards[1],
                      square);
}

MessagePart study_best_piece(const Study *study, const char *name) {
    const Step best = course_step(&study->ideal, 0);
    if (study->real.boards[1].board[best.from] != best.before->board[best.from]) {
        return part_piece_type(name, study->ours, best.type);
    }
    return part_piece(name, study->ours, best.before, best.from);
}

MessagePart part_file(const char *name, Square square) {
    return (MessagePart){.name = name, .brief = {(char)('a' + square_file(square))}};
}

static int best_capture(const Position *position) {
    int gain = 0;
    return exchange_best_capture(position, &gain) != MOVE_NONE ? gain : 0;
}

// Whether the move played leaves a man hanging that the best move does not, and the line takes it.
static bool leaves_loose(const Study *study) {
    const Step played = course_step(&study->real, 0);
    Bitboard loose = exchange_hanging(played.after, study->us) &
                     ~exchange_hanging(&study->ideal.boards[1], study->us);
    if (played.is_capture) {
        loose &= ~bitboard_of(played.to);
    }
    bool is_taken = false;
    for (int ply = 1; ply < study->real.length; ply += 2) {
        const Step step = course_step(&study->real, ply);
        is_taken |= step.is_capture && bitboard_has(loose, step.to);
    }
    return is_taken;
}

static bool best_is_forcing(const Study *study) {
    const Step best = course_step(&study->ideal, 0);
    return best.after->checkers != 0 ||
           (best.is_capture && best.to != move_to(study->real.moves[0]));
}

// After a capture, or a reply that checks or threatens, what happened matters more than what did
// not.
static bool is_eventful(const Study *study) {
    const Step played = course_step(&study->real, 0);
    const Step reply = course_step(&study->real, 1);
    const Bitboard threatened =
        exchange_hanging(reply.after, study->us) & ~exchange_hanging(reply.before, study->us);
    return played.is_capture || reply.is_capture || reply.after->checkers != 0 || threatened != 0;
}

// A slight point does not explain a great loss, nor a move made while something was there to take.
static bool is_enough_to_explain(const Study *study, const Suspect *suspect) {
    const double loss = played_loss(study->inquiry);
    // With only kings and pawns, the slightest point can decide the game.
    if (ending_has_only_pawns(&study->real.boards[0])) {
        return !leaves_loose(study) && !best_is_forcing(study);
    }
    if (loss >= GREAT_LOSS && suspect->motif != MOTIF_PASSED_PAWN &&
        suspect->motif != MOTIF_KING_SAFETY) {
        return false;
    }
    if (suspect->is_missed && suspect->weight < WEIGHT_AGAINST_EVENTS && is_eventful(study)) {
        return false;
    }
    if (leaves_loose(study)) {
        return suspect->weight >= WEIGHT_AGAINST_LOOSE;
    }
    if (best_is_forcing(study)) {
        return suspect->weight >= WEIGHT_AGAINST_FORCING;
    }
    return loss < CLEAR_LOSS || suspect->weight >= WEIGHT_FOR_CLEAR_LOSS;
}

void study_blame_board(const Study *study, Suspect suspect, int plies, const Setup *mended) {
    const Position *real = &study->real.boards[plies];
    Position without;
    if (plies > study->real.length || !position_from_setup(mended, &without, NULL)) {
        return;
    }
    const Position same_turn = position_with_turn(real, position_side(&without));
    if (!suspect.is_forcing &&
        (!is_enough_to_explain(study, &suspect) || without.checkers != real->checkers ||
         abs(best_capture(&same_turn) - best_capture(&without)) >= SAME_CAPTURE)) {
        return;
    }
    suspect.line.length = plies - 1;
    memcpy(suspect.line.moves, &study->real.moves[1], (size_t)(plies - 1) * sizeof(Move));
    suspects_add(study->suspects, study->inquiry, suspect, mended);
}

static void shift(Setup *setup, Square from, Square to) {
    const uint8_t piece = setup->board[from];
    setup->board[from] = PIECE_NONE;
    setup->board[to] = piece;
}

void study_blame_placing(const Study *study, Suspect suspect, int plies, Square real,
                         Square mended) {
    Setup setup = setup_from_position(&study->real.boards[plies]);
    if (setup.board[mended] == PIECE_NONE) {
        shift(&setup, real, mended);
        study_blame_board(study, suspect, plies, &setup);
    }
}

void study_blame_move(const Study *study, Suspect suspect) {
    const Step played = course_step(&study->real, 0);
    const Step best = course_step(&study->ideal, 0);
    if (course_brings(&study->ideal, 0, played.type, played.to)) {
        return; // The best line finds nothing wrong with that square.
    }
    study_blame_placing(study, suspect, 1, played.to, played.from);
    if (best.from == played.from && !best.is_castling && course_keeps(&study->real, 0, 1)) {
        study_blame_placing(study, suspect, 2, played.to, best.to);
    }
}

bool study_could_reply(const Study *study, const Position *position, Step reply) {
    const Position theirs = position_with_turn(position, study->them);
    return theirs.board[reply.from] == reply.before->board[reply.from] &&
           theirs.board[reply.to] == PIECE_NONE && move_is_legal(&theirs, reply.move) &&
           exchange_at_least(&theirs, reply.move, 0);
}

static bool guards(const Position *position, Square piece, Square square) {
    return bitboard_has(trait_reach(position, piece), square);
}

static void blame_first_reply(const Study *study, Suspect *suspect) {
    const Step played = course_step(&study->real, 0);
    const Step reply = course_step(&study->real, 1);
    const Step best = course_step(&study->ideal, 0);
    if (played.before->checkers != 0 || best.after->checkers != 0 ||
        study_could_reply(study, best.after, reply)) {
        return;
    }
    if (study_could_reply(study, played.before, reply)) {
        suspect->weight += PREVENTED_BONUS;
        if (best.is_quiet && guards(best.after, best.to, reply.to)) {
            suspect->remedy = say("It guards {square}.", part_square("square", reply.to));
        }
        if (best.is_quiet) {
            study_blame_omission(study, *suspect, 1);
        }
        return;
    }
    suspect->weight += ENABLED_BONUS;
    if (played.is_quiet && guards(played.before, played.from, reply.to) &&
        !guards(played.after, played.to, reply.to) && played.to != reply.to) {
        suspect->cause =
            message_join(say("{Piece} no longer guards {square}.", study_piece(study, "piece", 0),
                             part_square("square", reply.to)),
                         suspect->cause);
    }
    if (played.is_quiet) {
        study_blame_move(study, *suspect);
    }
}

void study_blame_reply(const Study *study, Suspect suspect, int ply) {
    const Step reply = course_step(&study->real, ply);
    if (ply == 1) {
        blame_first_reply(study, &suspect);
    } else {
        suspect.weight -= LATE_PENALTY;
    }
    // Taking the first reply back at once would only hand over the turn, so the answer comes first.
    if (course_keeps(&study->real, ply, 1)) {
        study_blame_placing(study, suspect, ply + 2, reply.to, reply.from);
    }
    if (ply > 1) {
        study_blame_placing(study, suspect, ply + 1, reply.to, reply.from);
    }
}

// Gives the squares that the best line changes what it leaves on them. Returns false if the real
// line has changed one of them too.
static bool graft(Setup *setup, const Position *before, const Position *ideal) {
    for (Square square = 0; square < 64; square++) {
        if (before->board[square] != ideal->board[square]) {
            if (setup->board[square] != before->board[square]) {
                return false;
            }
            setup->board[square] = ideal->board[square];
        }
    }
    return true;
}

void study_blame_omission(const Study *study, Suspect suspect, int plies) {
    const Step played = course_step(&study->real, 0);
    const Step best = course_step(&study->ideal, 0);
    // On the board right after the move, another square for the same piece is just another move.
    const int real_plies = best.from == played.from ? 2 : 1;
    Setup setup = setup_from_position(&study->real.boards[real_plies]);
    if (best.from == played.from) {
        if (played.is_castling || !course_keeps(&study->real, 0, 1) ||
            setup.board[played.from] != PIECE_NONE) {
            return;
        }
        shift(&setup, played.to, played.from);
    }
    if (graft(&setup, best.before, &study->ideal.boards[plies])) {
        study_blame_board(study, suspect, real_plies, &setup);
    }
    if (plies == 1 && played.is_quiet && best.from != played.from && suspect.is_missed &&
        suspect.weight >= WEIGHT_FOR_CHOICE && !suspect.is_forcing) {
        suspect.weight -= CHOICE_PENALTY;
        study_blame_choice(study, suspect);
    }
}

void study_blame_choice(const Study *study, Suspect suspect) {
    const Position *ideal = &study->ideal.boards[1];
    const Move reply = study->real.moves[1];
    if (move_is_legal(ideal, reply)) {
        const Position mended = position_after(ideal, reply);
        const Setup setup = setup_from_position(&mended);
        study_blame_board(study, suspect, 2, &setup);
    }
}
