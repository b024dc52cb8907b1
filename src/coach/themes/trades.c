// Even trades of pieces: those that should not have been made or allowed, and those that should.
#include "../played.h"
#include "ending.h"

enum {
    WEIGHT_PAWN_ENDING = 95,
    WEIGHT_QUEENS = 80,
    WEIGHT_KING_GUARD = 78,
    WEIGHT_OPENS_FILE = 77,
    WEIGHT_HELPS_PIECE = 76,
    WEIGHT_GOOD_FOR_BAD = 75,
    WEIGHT_WRONG_TAKER = 74,
    WEIGHT_FILE_CEDED = 71,
    WEIGHT_WHEN_BEHIND = 66,
    WEIGHT_BISHOP_PAIR = 65,
    WEIGHT_MISSED = 70
};

// In centipawns.
enum { DECISIVE = 300, DRAWN = 25, BETTER = 80 };

// In points of winning chances. A trade that costs more has some fault beyond the pieces' worth.
enum { MOST_FOR_PIECES = 18, MOST_FOR_QUEENS = 26 };

// In points: a lead that trades make larger.
enum { CLEAR_LEAD = 2 };

// A piece that can go to no more squares than this, safe or not, is passive.
enum { FEW_SQUARES = 3 };

// Two pieces of equal worth that leave the board, with their squares just before.
typedef struct {
    int ply; // Of the first capture.
    const Position *before;
    const Position *after;
    Square ours;
    Square theirs;
    Step recapture;
} Trade;

// Whether the move at `ply` only takes back what the move before it took. A pawn taken before the
// course began does not count.
static bool takes_back(const Study *study, const Course *course, int ply) {
    if (ply > 0) {
        return course_step(course, ply - 1).is_capture &&
               course_step(course, ply - 1).to == course_step(course, ply).to;
    }
    return points_just_lost_on(study->inquiry, move_to(course->moves[0])) > piece_points(PAWN);
}

static bool find_trade(const Course *course, int ply, Trade *out) {
    const Step capture = course_step(course, ply);
    const Step recapture = course_step(course, ply + 1);
    if (!capture.is_capture || !recapture.is_capture || recapture.to != capture.to ||
        capture.type == PAWN ||
        piece_points(capture.type) != piece_points(position_type_at(capture.before, capture.to))) {
        return false;
    }
    const bool is_ours = ply % 2 == 0;
    *out = (Trade){ply,
                   capture.before,
                   recapture.after,
                   is_ours ? capture.from : capture.to,
                   is_ours ? capture.to : capture.from,
                   recapture};
    return true;
}

static PieceType our_type(const Trade *trade) {
    return position_type_at(trade->before, trade->ours);
}

// Where our piece of the real line's trade stood before the move.
static Square our_origin(const Study *study, const Trade *trade) {
    const Step played = course_step(&study->real, 0);
    return trade->ply == 1 && played.to == trade->ours ? played.from : trade->ours;
}

// Puts both pieces back. If the opponent made the trade, ours stands where it was safe from it.
static void blame_trade(const Study *study, Suspect suspect, const Trade *trade) {
    Setup setup = setup_from_position(trade->before);
    if (trade->ply == 1) {
        const Step best = course_step(&study->ideal, 0);
        const Square origin = our_origin(study, trade);
        const Square safe = origin != trade->ours ? origin : best.to;
        if ((origin == trade->ours && best.from != origin) || setup.board[safe] != PIECE_NONE) {
            return;
        }
        setup.board[safe] = setup.board[trade->ours];
        setup.board[trade->ours] = PIECE_NONE;
    }
    suspect.line.length = trade->ply + 1;
    memcpy(suspect.line.moves, &study->real.moves[1], (size_t)suspect.line.length * sizeof(Move));
    suspects_add(study->suspects, study->inquiry, suspect, &setup);
}

// The same for a piece that was offered and had a better square, which is tried after the trade.
static void blame_offer(const Study *study, Suspect suspect, const Trade *trade) {
    const Step best = course_step(&study->ideal, 0);
    Setup setup = setup_from_position(trade->after);
    if (trade->ply == 1 && best.is_quiet && best.from == move_from(study->inquiry->played) &&
        best.from == our_origin(study, trade) && setup.board[best.to] == PIECE_NONE) {
        setup.board[best.to] = trade->before->board[trade->ours];
        setup.board[trade->theirs] = trade->before->board[trade->theirs];
        study_blame_board(study, suspect, 3, &setup);
    }
}

// "This trades your bishop on g5 for the knight on f6."
static Phrase trade_text(const Study *study, const Trade *trade) {
    const PieceType theirs = position_type_at(trade->before, trade->theirs);
    const MessagePart player = part_color("player", study->them);
    if (theirs == QUEEN) {
        return trade->ply == 0 ? say("This trades the queens.")
                               : say("This lets {player} trade the queens.", player);
    }
    if (trade->ply == 0) {
        return say("This trades {ours} for {theirs}.",
                   part_piece("ours", study->ours, trade->before, trade->ours),
                   part_piece("theirs", NAMING_THE, trade->before, trade->theirs));
    }
    return say("This lets {player} trade {theirs} for {ours}.", player,
               part_piece("theirs", NAMING_THE, trade->before, trade->theirs),
               part_piece("ours", study->ours, trade->before, trade->ours));
}

static void blame_trade_for(const Study *study, const Trade *trade, int weight, Phrase why) {
    const Suspect suspect = {MOTIF_BAD_TRADE, .weight = weight,
                             .cause = message_join(trade_text(study, trade), why)};
    blame_trade(study, suspect, trade);
    blame_offer(study, suspect, trade);
}

static void nominate_pawn_ending(const Study *study, const Trade *trade) {
    const Score score = -study->inquiry->reply.score;
    if (!ending_has_only_pawns(trade->after) ||
        ending_has_only_pawns(&study->ideal.boards[COURSE_PLIES])) {
        return;
    }
    if (score <= -DECISIVE) {
        blame_trade_for(study, trade, WEIGHT_PAWN_ENDING,
                        say("With only kings and pawns left, {player} has a won ending.",
                            part_color("player", study->them)));
    } else if (abs(score) <= DRAWN) {
        blame_trade_for(study, trade, WEIGHT_PAWN_ENDING,
                        say("With only kings and pawns left, the advantage is gone."));
    }
}

static void nominate_simplification(const Study *study, const Trade *trade) {
    const bool is_queens = our_type(trade) == QUEEN;
    const int lead =
        int_max(position_lead(trade->after, study->us), course_lead(&study->real, COURSE_PLIES));
    const Bitboard attackers = trait_king_attackers(&study->ideal.boards[1], study->us);
    if (is_queens && bitboard_has_several(attackers) && study->inquiry->best.score >= BETTER &&
        (attackers & position_type(&study->ideal.boards[1], QUEEN)) != 0) {
        blame_trade_for(study, trade, WEIGHT_QUEENS,
                        say("That takes the force out of the attack on {king}.",
                            part_piece("king", NAMING_THE, trade->before,
                                       position_king(trade->before, study->them))));
    } else if (lead <= (is_queens ? -1 : -CLEAR_LEAD) && study->inquiry->reply.score >= BETTER) {
        blame_trade_for(study, trade, is_queens ? WEIGHT_QUEENS : WEIGHT_WHEN_BEHIND,
                        say("{Player} is ahead in material, and that counts for more with fewer "
                            "pieces on the board.",
                            part_color("player", study->them)));
    }
}

// A bishop in the gap of the pawns before its castled king.
static bool is_kings_bishop(const Position *position, Color color, Square square) {
    const Square king = position_king(position, color);
    const Square seen = square_relative(color, square);
    return position_type_at(position, square) == BISHOP && trait_rank(color, king) == 0 &&
           (seen == square_at(6, 1) || seen == square_at(1, 1)) &&
           square_distance(king, square) == 1 && trait_shelter(position, color) != 0;
}

static bool has_bishop_pair(const Position *position, Color color) {
    const Bitboard bishops = position_pieces(position, color, BISHOP);
    return (bishops & DARK_SQUARES) != 0 && (bishops & ~DARK_SQUARES) != 0;
}

static void nominate_better_piece_given(const Study *study, const Trade *trade) {
    const Position *start = &study->real.boards[0];
    const Square origin = our_origin(study, trade);
    const PieceType theirs = position_type_at(trade->before, trade->theirs);
    const MessagePart ours = part_piece_type("ours", study->ours, our_type(trade));
    if (is_kings_bishop(start, study->us, origin) &&
        trait_can_attack_king(trade->after, study->them)) {
        blame_trade_for(study, trade, WEIGHT_KING_GUARD,
                        say("On {square}, {ours} guarded the squares around the king.", ours,
                            part_square("square", origin)));
    }
    if (theirs != QUEEN && origin == trade->ours &&
        bitboard_count(trait_reach(start, trade->theirs) & ~start->colors[study->them]) <=
            FEW_SQUARES &&
        trait_rank(study->them, trade->theirs) <= 2 &&
        trait_scope_is_much_more(trait_scope(start, origin), trait_scope(start, trade->theirs))) {
        blame_trade_for(study, trade, WEIGHT_GOOD_FOR_BAD,
                        say("The piece on {square} was by far the more active of the two.",
                            part_square("square", origin)));
    }
    if (theirs == KNIGHT && has_bishop_pair(start, study->us) &&
        !has_bishop_pair(trade->after, study->us) &&
        has_bishop_pair(&study->ideal.boards[COURSE_PLIES], study->us)) {
        blame_trade_for(study, trade, WEIGHT_BISHOP_PAIR,
                        say("That gives up the pair of bishops, which together cover the squares "
                            "of both colours."));
    }
}

static bool holds_file(const Position *position, Color color, Square square) {
    return (position_straight_sliders(position, color) & bitboard_file(square_file(square))) != 0;
}

static void nominate_file_ceded(const Study *study, const Trade *trade) {
    const Square square = trade->recapture.to;
    const Position *later = &study->real.boards[4];
    if (our_type(trade) == ROOK && square_file(trade->ours) == square_file(square) &&
        trait_is_open_file(trade->after, square) && holds_file(trade->after, study->them, square) &&
        holds_file(later, study->them, square) && !holds_file(trade->after, study->us, square) &&
        !holds_file(later, study->us, square) &&
        position_straight_sliders(trade->after, study->us) != 0) {
        blame_trade_for(study, trade, WEIGHT_FILE_CEDED,
                        say("{Player} takes back and then has the open {file}-file alone.",
                            part_color("player", study->them), part_file("file", square)));
    }
}

static void nominate_helpful_recapture(const Study *study, const Trade *trade) {
    const Step back = trade->recapture;
    const Position *start = trade->before;
    const MessagePart player = part_color("player", study->them);
    const MessagePart taker = part_piece("taker", NAMING_THE, start, back.from);
    const MessagePart square = part_square("square", back.to);
    const Bitboard file = bitboard_file(square_file(back.from));
    const Bitboard rooks = position_pieces(back.after, study->them, ROOK) & file;
    Suspect suspect = {MOTIF_BAD_TRADE, .weight = WEIGHT_HELPS_PIECE};
    if (!course_keeps(&study->real, 1, 1) || back.type == KING) {
        return;
    }
    if (back.type == PAWN) {
        if (rooks == 0 || (position_pieces(back.after, study->them, PAWN) & file) != 0 ||
            !bitboard_has(trait_reach(back.after, bitboard_first(rooks)), back.from)) {
            return;
        }
        suspect.weight = WEIGHT_OPENS_FILE;
        suspect.cause = say("This trade helps {player}: {taker} takes back on {square}, which "
                            "opens the {file}-file for {rook}.",
                            player, taker, square, part_file("file", back.from),
                            part_piece("rook", NAMING_THE, back.after, bitboard_first(rooks)));
    } else if (bitboard_has(trait_undeveloped(start, study->them), back.from)) {
        suspect.cause = say("This trade helps {player}: {taker} takes back on {square}, and so "
                            "comes into play.",
                            player, taker, square);
    } else if (trait_scope_is_much_more(trait_scope(back.after, back.to),
                                        trait_scope(start, back.from))) {
        suspect.cause = say("This trade helps {player}: {taker} takes back on {square}, where it "
                            "is more active.",
                            player, taker, square);
    } else {
        return;
    }
    study_blame_placing(study, suspect, 2, back.to, back.from);
}

static void nominate_trade_made(const Study *study, int ply) {
    Trade trade;
    if (!find_trade(&study->real, ply, &trade)) {
        return;
    }
    nominate_pawn_ending(study, &trade);
    if (study_drops_material(study) || takes_back(study, &study->real, ply) ||
        course_follow(&study->ideal, our_origin(study, &trade), 0, COURSE_PLIES - 2) ==
            SQUARE_NONE) {
        return;
    }
    if (played_loss(study->inquiry) <=
        (our_type(&trade) == QUEEN ? MOST_FOR_QUEENS : MOST_FOR_PIECES)) {
        nominate_simplification(study, &trade);
        nominate_better_piece_given(study, &trade);
        if (ply == 0) {
            nominate_file_ceded(study, &trade);
        }
    }
    if (ply == 0) {
        nominate_helpful_recapture(study, &trade);
    }
}

// Why the trade that the best move makes is good; empty if that cannot be told simply.
static Phrase merit_of(const Study *study, const Trade *trade) {
    const Score score = study->inquiry->best.score;
    const Position *before = trade->before;
    const Bitboard attackers = trait_king_attackers(&study->real.boards[2], study->them);
    const Square later = course_follow(&study->real, trade->theirs, 0, 2);
    if (ending_has_only_pawns(trade->after) && score >= DECISIVE) {
        return say("With only kings and pawns left, the ending would be won.");
    }
    if (score >= BETTER && position_lead(trade->after, study->us) >= CLEAR_LEAD) {
        return say("{Player} is ahead in material, and that counts for more with fewer pieces on "
                   "the board.",
                   part_color("player", study->us));
    }
    if (bitboard_has_several(attackers) && bitboard_has(attackers, later) &&
        trait_can_attack_king(before, study->them)) {
        return say("Now {theirs} takes part in an attack on {king}.",
                   part_piece("theirs", NAMING_THE, before, trade->theirs),
                   part_piece_type("king", study->ours, KING));
    }
    if (has_bishop_pair(before, study->them) && !has_bishop_pair(trade->after, study->them) &&
        has_bishop_pair(trade->after, study->us) &&
        has_bishop_pair(&study->real.boards[COURSE_PLIES], study->them)) {
        return say("Only {player} would then have both bishops.", part_color("player", study->us));
    }
    if (our_type(trade) != QUEEN && trait_rank(study->them, trade->theirs) >= 3 &&
        trait_scope(before, trade->theirs) > trait_scope(before, trade->ours) + 1) {
        return say("The piece on {square} is the more active of the two.",
                   part_square("square", trade->theirs));
    }
    return (Phrase){0};
}

static void nominate_trade_declined(const Study *study) {
    Trade trade;
    if (!find_trade(&study->ideal, 0, &trade) || takes_back(study, &study->ideal, 0)) {
        return;
    }
    const Square ours = course_follow(&study->real, trade.ours, 0, 2);
    const Square theirs = course_follow(&study->real, trade.theirs, 0, 2);
    if (ours == SQUARE_NONE || course_follow(&study->real, trade.theirs, 0, 5) == SQUARE_NONE) {
        return;
    }
    const Phrase merit = merit_of(study, &trade);
    if (merit.text[0] == '\0') {
        return;
    }
    const Phrase missed = our_type(&trade) == QUEEN
                              ? say("This misses a chance to trade the queens.")
                              : say("This misses a chance to trade {ours} for {theirs}.",
                                    study_best_piece(study, "ours"),
                                    part_piece("theirs", NAMING_THE, trade.before, trade.theirs));
    const Suspect suspect = {MOTIF_BAD_TRADE,
                             .weight = ending_has_only_pawns(trade.after) ? WEIGHT_PAWN_ENDING
                                                                          : WEIGHT_MISSED,
                             .is_missed = true, .cause = message_join(missed, merit)};
    Setup setup = setup_from_position(&study->real.boards[2]);
    setup.board[ours] = PIECE_NONE;
    setup.board[theirs] = PIECE_NONE;
    study_blame_board(study, suspect, 2, &setup);
}

static void nominate_wrong_taker(const Study *study) {
    const Step played = course_step(&study->real, 0);
    const Step best = course_step(&study->ideal, 0);
    if (!played.is_capture || !best.is_capture || played.to != best.to ||
        best.from == played.from || !course_keeps(&study->real, 0, 1) ||
        !course_keeps(&study->ideal, 0, 1)) {
        return;
    }
    const MessagePart other = part_piece("other", study->ours, best.before, best.from);
    const MessagePart square = part_square("square", best.to);
    Suspect suspect = {MOTIF_BAD_TRADE, .weight = WEIGHT_WRONG_TAKER, .is_missed = true};
    if (best.type == PAWN || best.type == KING) {
        if (!bitboard_has(ending_passed_pawns(best.after, study->us), best.to) ||
            played.type == PAWN ||
            bitboard_has(ending_passed_pawns(best.before, study->us), best.from)) {
            return;
        }
        suspect.cause = say("The wrong piece takes on {square}: {other} would be a passed pawn "
                            "there, one that no pawn can stop.",
                            square, other);
    } else if (bitboard_has(trait_undeveloped(best.before, study->us), best.from) &&
               !bitboard_has(trait_undeveloped(best.before, study->us), played.from)) {
        suspect.cause = say("The wrong piece takes on {square}: {other} could have done it, and so "
                            "come into play.",
                            square, other);
    } else if (trait_scope_is_much_more(trait_scope(best.after, best.to),
                                        trait_scope(played.after, best.from))) {
        suspect.cause = say("The wrong piece takes on {square}: {other} would be more active there "
                            "than where it stands.",
                            square, other);
    } else {
        return;
    }
    Setup setup = setup_from_position(&study->real.boards[2]);
    if (setup.board[played.from] == PIECE_NONE &&
        setup.board[best.from] == best.before->board[best.from]) {
        setup.board[played.from] = played.before->board[played.from];
        setup.board[best.to] = setup.board[best.from];
        setup.board[best.from] = PIECE_NONE;
        study_blame_board(study, suspect, 2, &setup);
    }
}

void trades_nominate(const Study *study) {
    nominate_trade_made(study, 0);
    nominate_trade_made(study, 1);
    if (!study_drops_material(study)) {
        nominate_trade_declined(study);
        nominate_wrong_taker(study);
    }
}
