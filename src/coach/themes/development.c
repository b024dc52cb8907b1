// Pieces left at home or shut in, and time lost or given away.
#include "rules/exchange.h"
#include "study.h"

enum {
    WEIGHT_CHASED = 85,
    WEIGHT_SHUT_IN = 78,
    WEIGHT_EARLY_QUEEN = 72,
    WEIGHT_DRAWN_OUT = 70,
    WEIGHT_WRONG_TAKER = 65,
    WEIGHT_SLOW_MOVE = 62,
    WEIGHT_IDLE_CHECK = 60,
    WEIGHT_MISSED_CHASE = 56,
    WEIGHT_HELPS_DEVELOP = 58,
    WEIGHT_LEFT_AT_HOME = 46
};

// The last move numbers at which a queen's move is early, and at which development is the lesson.
enum { EARLY_QUEEN_MOVES = 10, OPENING_MOVES = 18 };

// A bishop is shut in when it loses this many squares and is left with no more than that.
enum { SHUT_IN_SQUARES = 2 };

static bool is_minor(PieceType type) {
    return type == KNIGHT || type == BISHOP;
}

static bool develops(Step step) {
    const Color color = position_side(step.before);
    return is_minor(step.type) && step.before->fullmove <= OPENING_MOVES &&
           bitboard_has(trait_undeveloped(step.before, color), step.from);
}

// Whether the move at `ply` threatens to win a piece, which then moves away and achieves nothing.
static bool chases(const Course *course, int ply) {
    const Step attack = course_step(course, ply);
    const Step flight = course_step(course, ply + 1);
    if (!attack.is_quiet || attack.type >= QUEEN || !flight.is_quiet || flight.type == PAWN ||
        flight.type == KING) {
        return false;
    }
    const Color fleeing = position_side(flight.before);
    const Bitboard endangered =
        exchange_hanging(attack.after, fleeing) & ~exchange_hanging(attack.before, fleeing);
    return bitboard_has(trait_reach(attack.after, attack.to) & endangered, flight.from) &&
           flight.after->checkers == 0 && attack.after->checkers == 0;
}

static void blame_lost_turn(const Study *study, Suspect suspect, int plies) {
    Setup setup = setup_from_position(&study->real.boards[plies]);
    setup.side = study->us;
    setup.en_passant = SQUARE_NONE;
    study_blame_board(study, suspect, plies, &setup);
}

static void nominate_chased(const Study *study) {
    const Step played = course_step(&study->real, 0);
    const Step attack = course_step(&study->real, 1);
    if (!chases(&study->real, 1) || course_step(&study->real, 2).from != played.to) {
        return;
    }
    const Suspect suspect = {MOTIF_TEMPO, .weight = WEIGHT_CHASED,
                             .cause = say("This loses time: {chaser} can go to {square} and attack "
                                          "{piece}, which has to move again.",
                                          study_piece(study, "piece", 2),
                                          study_piece(study, "chaser", 1),
                                          part_square("square", attack.to))};
    blame_lost_turn(study, suspect, 3);
    if (played.is_quiet) {
        study_blame_move(study, suspect);
    }
}

// The piece that has to take back lands where it can be chased.
static void nominate_drawn_out(const Study *study) {
    const Step played = course_step(&study->real, 0);
    const Step capture = course_step(&study->real, 1);
    const Step recapture = course_step(&study->real, 2);
    const Step attack = course_step(&study->real, 3);
    if (!capture.is_capture || capture.to != played.to || recapture.to != played.to ||
        recapture.type != QUEEN || !chases(&study->real, 3) ||
        course_step(&study->real, 4).from != played.to) {
        return;
    }
    const Suspect suspect = {
        MOTIF_TEMPO, .weight = WEIGHT_DRAWN_OUT,
        .cause = say("After a trade on {square}, {queen} ends up there, and {chaser} gains time by "
                     "attacking it from {post}.",
                     part_square("square", played.to), part_piece_type("queen", study->ours, QUEEN),
                     study_piece(study, "chaser", 3), part_square("post", attack.to))};
    blame_lost_turn(study, suspect, 5);
}

static void nominate_missed_chase(const Study *study) {
    const Step flight = course_step(&study->ideal, 1);
    if (!study_is_forgone(study) || !chases(&study->ideal, 0) ||
        trait_rank(study->them, flight.to) >= trait_rank(study->them, flight.from)) {
        return;
    }
    const Suspect suspect = {
        MOTIF_TEMPO, .weight = WEIGHT_MISSED_CHASE, .is_missed = true,
        .cause = say("This misses a chance to gain time by attacking {target} and driving it back.",
                     part_piece("target", NAMING_THE, flight.before, flight.from))};
    study_blame_omission(study, suspect, 2);
}

// A check or an attack that the opponent meets with a move that they wanted to make anyway.
static void nominate_helpful_check(const Study *study) {
    const Step played = course_step(&study->real, 0);
    const Step block = course_step(&study->real, 1);
    if (!played.is_quiet || played.after->checkers == 0 || !block.is_quiet ||
        !(develops(block) || block.type == PAWN)) {
        return;
    }
    const MessagePart blocker = study_piece(study, "blocker", 1);
    const MessagePart square = part_square("square", block.to);
    Suspect suspect = {MOTIF_TEMPO, .weight = WEIGHT_HELPS_DEVELOP};
    const Step flight = course_step(&study->real, 2);
    if (flight.is_quiet && flight.from == played.to &&
        bitboard_has(trait_reach(block.after, block.to) & exchange_hanging(block.after, study->us),
                     played.to)) {
        suspect.weight = WEIGHT_CHASED;
        suspect.cause = say("This check loses time: {blocker} blocks it on {square} and attacks "
                            "{piece}, which has to move again.",
                            blocker, square, study_piece(study, "piece", 0));
        blame_lost_turn(study, suspect, 3);
    } else if (develops(block) && course_keeps(&study->real, 1, 1)) {
        suspect.motif = MOTIF_DEVELOPMENT;
        suspect.cause = say("This check only helps {blocker} into play: it blocks on {square}.",
                            blocker, square);
        study_blame_placing(study, suspect, 2, played.to, played.from);
    }
}

// The king steps aside, and neither a check nor a capture follows.
static void nominate_idle_check(const Study *study) {
    const Step played = course_step(&study->real, 0);
    const Step aside = course_step(&study->real, 1);
    const Step next = course_step(&study->real, 2);
    if (!played.is_quiet || played.type == PAWN ||
        played.after->checkers != bitboard_of(played.to) || !aside.is_quiet || aside.type != KING ||
        !next.is_quiet || next.after->checkers != 0 || step_threatens_piece(played) ||
        study->ideal.boards[1].checkers != 0) {
        return;
    }
    const Suspect suspect = {MOTIF_TEMPO, .weight = WEIGHT_IDLE_CHECK,
                             .cause =
                                 say("This check leads nowhere: the king simply steps to {square}.",
                                     part_square("square", aside.to))};
    if (next.from == played.to) {
        blame_lost_turn(study, suspect, 3);
    }
    study_blame_placing(study, suspect, 2, played.to, played.from);
    study_blame_placing(study, suspect, 3, aside.to, aside.from);
}

static void nominate_shut_in_bishop(const Study *study) {
    const Step played = course_step(&study->real, 0);
    const Position *ideal = &study->ideal.boards[1];
    if (!played.is_quiet) {
        return;
    }
    FOR_EACH_SQUARE (bishop, position_pieces(played.after, study->us, BISHOP) &
                                 position_pieces(played.before, study->us, BISHOP)) {
        const int scope = trait_scope(played.after, bishop);
        const bool is_free_otherwise =
            ideal->board[bishop] == PIECE_NONE || trait_scope(ideal, bishop) > scope;
        if (trait_rank(study->us, bishop) <= 1 && scope <= SHUT_IN_SQUARES && is_free_otherwise &&
            course_keeps(&study->real, 0, 1) &&
            trait_scope(played.before, bishop) > scope + SHUT_IN_SQUARES) {
            const bool is_at_home =
                bitboard_has(trait_undeveloped(played.after, study->us), bishop);
            const Suspect suspect = {
                is_at_home ? MOTIF_DEVELOPMENT : MOTIF_ACTIVITY, .weight = WEIGHT_SHUT_IN,
                .cause = say("{Piece} now stands in the way of {bishop}, which is left with little "
                             "room.",
                             study_piece(study, "piece", 0),
                             part_piece("bishop", study->ours, played.after, bishop))};
            study_blame_move(study, suspect);
        }
    }
}

// A quiet move made while no piece was in danger.
static bool is_unforced(const Study *study) {
    const Step played = course_step(&study->real, 0);
    return played.is_quiet && played.before->checkers == 0 &&
           (exchange_hanging(played.before, study->us) & ~position_type(played.before, PAWN)) == 0;
}

static void nominate_early_queen(const Study *study) {
    const Step played = course_step(&study->real, 0);
    const Step best = course_step(&study->ideal, 0);
    if (!is_unforced(study) || played.type != QUEEN ||
        played.before->fullmove > EARLY_QUEEN_MOVES || trait_rank(study->us, played.from) != 0 ||
        trait_rank(study->us, played.to) < 2 || course_brings(&study->ideal, 0, QUEEN, played.to) ||
        best.type == QUEEN || bitboard_count(trait_undeveloped(played.after, study->us)) < 3) {
        return;
    }
    Suspect suspect = {
        MOTIF_DEVELOPMENT, .weight = WEIGHT_EARLY_QUEEN,
        .cause = say(
            "This brings {queen} out too early, before the knights and bishops are all in play.",
            part_piece_type("queen", study->ours, QUEEN))};
    suspect.cause.marks |= trait_undeveloped(played.after, study->us);
    if (develops(best)) {
        suspect.remedy = say("It brings {piece} into play.", study_best_piece(study, "piece"));
    }
    study_blame_move(study, suspect);
    study_blame_choice(study, suspect);
}

// The best move develops a piece, and the move played does not.
static void nominate_slow_move(const Study *study) {
    const Step played = course_step(&study->real, 0);
    const Step best = course_step(&study->ideal, 0);
    if (!develops(best) || !best.is_quiet || develops(played) || !is_unforced(study) ||
        best.after->checkers != 0 ||
        (played.type == PAWN && bitboard_has(CENTRE_SQUARES, played.to) &&
         trait_rank(study->us, played.to) == 3)) {
        return;
    }
    const MessagePart sleeper = study_best_piece(study, "sleeper");
    Suspect suspect = {MOTIF_DEVELOPMENT, .weight = WEIGHT_SLOW_MOVE, .is_missed = true,
                       .remedy = say("It brings that piece into play.")};
    if ((is_minor(played.type) || played.type == QUEEN) && trait_rank(study->us, played.from) > 0) {
        suspect.cause = say("{Piece} has moved again, while {sleeper} is still at home.",
                            study_piece(study, "piece", 0), sleeper);
    } else if (played.type == PAWN) {
        suspect.cause =
            say("This spends a move on a pawn, while {sleeper} is still at home.", sleeper);
    } else {
        suspect.weight = WEIGHT_LEFT_AT_HOME;
        suspect.cause = say("This leaves {sleeper} at home.", sleeper);
    }
    study_blame_omission(study, suspect, 1);
}

static void nominate_wrong_taker(const Study *study) {
    const Step played = course_step(&study->real, 0);
    const Step best = course_step(&study->ideal, 0);
    if (played.is_capture && best.to == played.to && develops(best) && !develops(played)) {
        const Suspect suspect = {MOTIF_DEVELOPMENT, .weight = WEIGHT_WRONG_TAKER, .is_missed = true,
                                 .cause = say("Taking with {taker} leaves {sleeper} at home.",
                                              part_piece_type("taker", study->ours, played.type),
                                              study_best_piece(study, "sleeper")),
                                 .remedy =
                                     say("It takes and brings a piece into play in one move.")};
        study_blame_choice(study, suspect);
    }
}

void development_nominate(const Study *study) {
    nominate_helpful_check(study);
    nominate_chased(study);
    nominate_missed_chase(study);
    nominate_idle_check(study);
    nominate_shut_in_bishop(study);
    nominate_drawn_out(study);
    nominate_early_queen(study);
    nominate_slow_move(study);
    nominate_wrong_taker(study);
}
