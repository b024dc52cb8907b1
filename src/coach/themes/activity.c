// Pieces on good and bad squares: outposts, open files, the seventh rank, pins and the rim.
#include "rules/exchange.h"
#include "study.h"

enum {
    WEIGHT_HOLE = 84,
    WEIGHT_RIM = 76,
    WEIGHT_FILE_LEFT = 75,
    WEIGHT_INTO_PIN = 73,
    WEIGHT_PASSIVE = 66,
    WEIGHT_OUTPOST = 68,
    WEIGHT_SEVENTH = 67,
    WEIGHT_PIN_KEPT = 62,
    WEIGHT_PIN = 61,
    WEIGHT_OPEN_FILE = 55,
    WEIGHT_INVASION = 56,
    WEIGHT_PRESSURE = 54,
    WEIGHT_CENTRAL = 47,
    WEIGHT_HALF_OPEN_FILE = 49
};

// What was allowed is easier to see than what was missed.
enum { MISSED_PENALTY = 4 };

// A rook has an open file if it reaches more than this many of its squares.
enum { FILE_SQUARES = 3 };

// A square that a piece is better for reaching.
typedef enum {
    POST_NONE,
    POST_OUTPOST,
    POST_SEVENTH,
    POST_PIN,
    POST_OPEN_FILE,
    POST_HALF_OPEN_FILE,
    POST_ADVANCED,
    POST_PRESSURE,
    POST_CENTRAL
} Post;

static const int POST_WEIGHTS[] = {[POST_OUTPOST] = WEIGHT_OUTPOST,
                                   [POST_SEVENTH] = WEIGHT_SEVENTH,
                                   [POST_PIN] = WEIGHT_PIN,
                                   [POST_OPEN_FILE] = WEIGHT_OPEN_FILE,
                                   [POST_HALF_OPEN_FILE] = WEIGHT_HALF_OPEN_FILE,
                                   [POST_ADVANCED] = WEIGHT_INVASION,
                                   [POST_PRESSURE] = WEIGHT_PRESSURE,
                                   [POST_CENTRAL] = WEIGHT_CENTRAL};

static bool is_on_rim(Square square) {
    return bitboard_has(FILE_A_SQUARES | FILE_H_SQUARES, square);
}

// The knight that the piece on the square pins, or SQUARE_NONE.
static Square knight_pinned_by(const Position *position, Square pinner) {
    const Color enemy = color_other(piece_color(position->board[pinner]));
    Square pinned = SQUARE_NONE;
    FOR_EACH_SQUARE (knight,
                     trait_reach(position, pinner) & position_pieces(position, enemy, KNIGHT)) {
        if (trait_pinned_to(position, pinner, knight) != SQUARE_NONE) {
            pinned = knight;
        }
    }
    return pinned;
}

// A pawn without a pawn to guard it that the step newly attacks, and that then has at least as many
// attackers as defenders; or SQUARE_NONE.
static Square pawn_pressed(Step step) {
    const Color color = position_side(step.before);
    const Color enemy = color_other(color);
    const Bitboard pawns = position_pieces(step.after, enemy, PAWN);
    const Bitboard occupied = position_occupied(step.after);
    Square pressed = SQUARE_NONE;
    FOR_EACH_SQUARE (pawn, pawns & ~attacks_pawns(enemy, pawns) & trait_reach(step.after, step.to) &
                               ~trait_reach(step.before, step.from)) {
        const int attackers = bitboard_count(position_attackers(step.after, color, pawn, occupied));
        const int defenders = bitboard_count(position_attackers(step.after, enemy, pawn, occupied));
        if (bitboard_has(exchange_hanging(step.after, enemy), pawn) ||
            (attackers >= defenders && attackers > 1 && pressed == SQUARE_NONE)) {
            pressed = pawn;
        }
    }
    return pressed;
}

static Post rook_post(Step step, Color color) {
    const Position *after = step.after;
    const Bitboard targets = position_pieces(after, color_other(color), PAWN);
    if (trait_rank(color, step.to) == 6 && trait_rank(color, step.from) < 6 &&
        (targets & bitboard_rank(color, 6)) != 0) {
        return POST_SEVENTH;
    }
    if (trait_is_open_file(after, step.to) && !trait_is_open_file(after, step.from) &&
        bitboard_count(trait_reach(after, step.to) & bitboard_file(square_file(step.to))) >
            FILE_SQUARES) {
        return POST_OPEN_FILE;
    }
    const Bitboard file = bitboard_file(square_file(step.to));
    if (!bitboard_has(file, step.from) && (position_pieces(after, color, PAWN) & file) == 0 &&
        (trait_reach(after, step.to) & targets & ~attacks_pawns(color_other(color), targets) &
         file) != 0 &&
        trait_rank(color, step.to) == 0) {
        return POST_HALF_OPEN_FILE;
    }
    return POST_NONE;
}

// What the quiet move at `ply` does for a piece that then stays there.
static Post post_reached(const Course *course, int ply) {
    const Step step = course_step(course, ply);
    if (!step.is_quiet || step.type == PAWN || step.type == KING || step.after->checkers != 0 ||
        !course_keeps(course, ply, 1)) {
        return POST_NONE;
    }
    const Color color = position_side(step.before);
    if (step.type == KNIGHT && trait_is_outpost(step.after, color, step.to)) {
        return POST_OUTPOST;
    }
    if (step.type == ROOK && rook_post(step, color) != POST_NONE) {
        return rook_post(step, color);
    }
    if (step.type == BISHOP && knight_pinned_by(step.after, step.to) != SQUARE_NONE &&
        knight_pinned_by(step.before, step.from) == SQUARE_NONE) {
        return POST_PIN;
    }
    if (!course_keeps(course, ply, 2) ||
        (ply % 2 == 0 && bitboard_has(exchange_hanging(step.before, color), step.from))) {
        return POST_NONE;
    }
    const int scope = trait_scope(step.after, step.to);
    const int old_scope = trait_scope(step.before, step.from);
    if (pawn_pressed(step) != SQUARE_NONE && !step_threatens_piece(step)) {
        return POST_PRESSURE;
    }
    if (step.type == ROOK) {
        return POST_NONE;
    }
    if (trait_rank(color, step.to) >= 4 && trait_rank(color, step.from) < 4 &&
        !is_on_rim(step.to) && scope >= old_scope && !trait_pawn_can_chase(step.after, step.to)) {
        return POST_ADVANCED;
    }
    if (bitboard_has(CENTRE_SQUARES, step.to) && !bitboard_has(CENTRE_SQUARES, step.from) &&
        scope > old_scope) {
        return POST_CENTRAL;
    }
    return POST_NONE;
}

// The pawn that a rook on a half-open file attacks.
static MessagePart pawn_down_the_file(Step step, Naming naming) {
    const Bitboard pawns = position_type(step.after, PAWN) & bitboard_file(square_file(step.to));
    return part_piece("pawn", naming, step.after,
                      bitboard_first(pawns & trait_reach(step.after, step.to)));
}

static Phrase conceded_text(const Study *study, int ply, Post post) {
    const Step reply = course_step(&study->real, ply);
    const MessagePart piece = study_piece(study, "piece", ply);
    const MessagePart square = part_square("square", reply.to);
    switch (post) {
    case POST_OUTPOST:
        return say("This lets {piece} settle on {square}, where no pawn can drive it away.", piece,
                   square);
    case POST_SEVENTH:
        return say("This lets {piece} invade on {square} and work along that rank.", piece, square);
    case POST_PIN: {
        const Square knight = knight_pinned_by(reply.after, reply.to);
        const Square behind = trait_pinned_to(reply.after, reply.to, knight);
        return say("This lets {piece} go to {square} and pin {knight} to {behind} behind it.",
                   piece, square, part_piece("knight", study->ours, reply.after, knight),
                   part_piece_type("behind", NAMING_THE, position_type_at(reply.after, behind)));
    }
    case POST_OPEN_FILE:
        return say("This lets {piece} take the {file}-file, which is open: no pawn stands on it.",
                   piece, part_file("file", reply.to));
    case POST_HALF_OPEN_FILE:
        return say("This lets {piece} go to {square} and press on {pawn} down the file.", piece,
                   square, pawn_down_the_file(reply, study->ours));
    case POST_PRESSURE:
        return say("This lets {piece} go to {square} and put pressure on {pawn}.", piece, square,
                   part_piece("pawn", study->ours, reply.after, pawn_pressed(reply)));
    case POST_ADVANCED:
        return say("This lets {piece} come forward to an active post on {square}.", piece, square);
    default:
        return say("This lets {piece} take a central post on {square}.", piece, square);
    }
}

static Motif motif_of(Post post) {
    return post == POST_OUTPOST ? MOTIF_OUTPOST : MOTIF_ACTIVITY;
}

static void nominate_conceded_post(const Study *study, int ply) {
    const Post post = post_reached(&study->real, ply);
    const bool is_telling = ply == 1 || post == POST_OUTPOST || post == POST_SEVENTH;
    const Step reply = course_step(&study->real, ply);
    const bool is_contested =
        post == POST_OPEN_FILE &&
        (position_pieces(reply.after, study->us, ROOK) & bitboard_file(square_file(reply.to))) != 0;
    if (post != POST_NONE && is_telling && !is_contested && study_is_conceded(study, ply)) {
        const Suspect suspect = {motif_of(post), .weight = POST_WEIGHTS[post],
                                 .cause = conceded_text(study, ply, post)};
        study_blame_reply(study, suspect, ply);
    }
}

static Phrase missed_text(const Study *study, Post post) {
    const Step best = course_step(&study->ideal, 0);
    const MessagePart piece = study_best_piece(study, "piece");
    const MessagePart square = part_square("square", best.to);
    switch (post) {
    case POST_OUTPOST:
        return say("This misses a chance to settle {piece} on {square}, where no pawn can drive it "
                   "away.",
                   piece, square);
    case POST_SEVENTH:
        return say(
            "This misses a chance for {piece} to invade on {square} and work along that rank.",
            piece, square);
    case POST_PIN: {
        const Square knight = knight_pinned_by(best.after, best.to);
        const Square behind = trait_pinned_to(best.after, best.to, knight);
        return say("This misses a chance to pin {knight} to {behind} behind it.",
                   part_piece("knight", NAMING_THE, best.after, knight),
                   part_piece_type("behind", NAMING_THE, position_type_at(best.after, behind)));
    }
    case POST_OPEN_FILE:
        return say("This misses a chance to put {piece} on the {file}-file, which is open: no pawn "
                   "stands on it.",
                   piece, part_file("file", best.to));
    case POST_HALF_OPEN_FILE:
        return say("This misses a chance to put {piece} on {square}, where it presses on {pawn} "
                   "down the file.",
                   piece, square, pawn_down_the_file(best, NAMING_THE));
    case POST_PRESSURE:
        return say("This misses a chance to put pressure on {pawn} with {piece}.", piece,
                   part_piece("pawn", NAMING_THE, best.after, pawn_pressed(best)));
    case POST_ADVANCED:
        return say("This misses a chance to bring {piece} forward to an active post on {square}.",
                   piece, square);
    default:
        return say("This misses a chance to bring {piece} to a central post on {square}.", piece,
                   square);
    }
}

static bool is_notable(Post post) {
    return post == POST_OUTPOST || post == POST_SEVENTH || post == POST_PIN ||
           post == POST_OPEN_FILE;
}

static void nominate_missed_post(const Study *study) {
    const Step best = course_step(&study->ideal, 0);
    const Post post = post_reached(&study->ideal, 0);
    const bool is_taken_too = post == post_reached(&study->real, 0);
    // A threat is the point of a move, unless the square is a notable one. A queen attacks some
    // pawn from almost anywhere.
    const bool is_beside_the_point = (!is_notable(post) && step_threatens_piece(best)) ||
                                     (post == POST_PRESSURE && best.type == QUEEN);
    if (post != POST_NONE && study_is_forgone(study) && !is_taken_too && !is_beside_the_point) {
        const Suspect suspect = {motif_of(post), .weight = POST_WEIGHTS[post] - MISSED_PENALTY,
                                 .is_missed = true, .cause = missed_text(study, post)};
        study_blame_omission(study, suspect, 1);
    }
}

// The best line takes a knight to a fine square in two moves.
static void nominate_missed_route(const Study *study) {
    const Step first = course_step(&study->ideal, 0);
    const Step second = course_step(&study->ideal, 2);
    const Post post = post_reached(&study->ideal, 2);
    if (first.type != KNIGHT || second.from != first.to || !study_is_forgone(study) ||
        (post != POST_OUTPOST && post != POST_ADVANCED) ||
        course_brings(&study->real, 0, KNIGHT, second.to)) {
        return;
    }
    const Suspect suspect = {
        motif_of(post), .weight = POST_WEIGHTS[post] - MISSED_PENALTY, .is_missed = true,
        .cause = say(
            "This misses a chance to bring {piece} by way of {stop} to an active post on {square}.",
            study_best_piece(study, "piece"), part_square("stop", first.to),
            part_square("square", second.to))};
    study_blame_omission(study, suspect, 1);
}

// The pawn that was moved was the last that could guard a square, which a piece then takes.
static void nominate_hole(const Study *study, int ply) {
    const Step played = course_step(&study->real, 0);
    const Step reply = course_step(&study->real, ply);
    if (played.type != PAWN || !reply.is_quiet || (reply.type != KNIGHT && reply.type != BISHOP) ||
        is_on_rim(reply.to) ||
        (trait_rank(study->us, reply.to) > 3 && !bitboard_has(CENTRE_SQUARES, reply.to)) ||
        !trait_pawn_can_guard(&study->ideal.boards[1], study->us, reply.to) ||
        !trait_pawn_can_guard(played.before, study->us, reply.to) ||
        trait_pawn_can_guard(played.after, study->us, reply.to) ||
        !course_keeps(&study->real, ply, 1)) {
        return;
    }
    const Suspect suspect = {
        MOTIF_OUTPOST, .weight = WEIGHT_HOLE,
        .cause = say("This gives up the square {square}: {piece} can go there, and no pawn can "
                     "drive it away.",
                     part_square("square", reply.to), study_piece(study, "piece", ply))};
    study_blame_move(study, suspect);
}

static void nominate_misplaced_piece(const Study *study) {
    const Step played = course_step(&study->real, 0);
    const Step best = course_step(&study->ideal, 0);
    if (!played.is_quiet || played.type == PAWN || played.type == KING ||
        played.after->checkers != 0) {
        return;
    }
    const MessagePart piece = part_piece_type("piece", study->ours, played.type);
    const MessagePart square = part_square("square", played.to);
    const int scope = trait_scope(played.after, played.to);
    const bool is_same_piece = best.from == played.from;
    const Square other = is_same_piece ? best.to : played.from;
    Suspect suspect = {MOTIF_ACTIVITY, .weight = WEIGHT_PASSIVE};
    if (played.type == KNIGHT && is_on_rim(played.to) && !is_on_rim(other)) {
        suspect.weight = WEIGHT_RIM;
        suspect.cause = say("This puts {piece} on {square}, at the edge of the board, where it "
                            "reaches few squares.",
                            piece, square);
    } else if (played.type == ROOK && trait_is_open_file(played.after, played.from) &&
               trait_is_open_file(best.after, other) &&
               !trait_is_open_file(played.after, played.to) &&
               trait_rank(study->us, played.to) < 4) {
        suspect.weight = WEIGHT_FILE_LEFT;
        suspect.cause = say("This takes {piece} off the {file}-file, which is open: no pawn stands "
                            "on it.",
                            piece, part_file("file", played.from));
    } else if (played.type != ROOK && played.type != QUEEN &&
               trait_rank(study->us, played.to) == 0 && trait_rank(study->us, other) > 0 &&
               scope <= trait_scope(best.after, other) + 1) {
        suspect.cause =
            say("This takes {piece} back to {square}, a passive square at the back of the board.",
                piece, square);
    } else if (played.type != QUEEN && !step_threatens_piece(best) &&
               trait_scope_is_much_more(trait_scope(best.after, other), scope) &&
               trait_rank(study->us, played.to) <= int_min(trait_rank(study->us, other), 2)) {
        suspect.is_missed = is_same_piece;
        suspect.cause = say("{Piece} is passive on {square}: it has far fewer squares to go to "
                            "than on {other}.",
                            piece, square, part_square("other", other));
    } else {
        return;
    }
    study_blame_move(study, suspect);
}

// The knights of the mover that a bishop pins.
static Bitboard pinned_knights(const Study *study, const Position *position) {
    Bitboard knights = 0;
    FOR_EACH_SQUARE (bishop, position_pieces(position, study->them, BISHOP)) {
        const Square knight = knight_pinned_by(position, bishop);
        if (knight != SQUARE_NONE) {
            knights |= bitboard_of(knight);
        }
    }
    return knights;
}

static void nominate_pin_kept(const Study *study) {
    const Position *after = &study->real.boards[1];
    const Bitboard kept = pinned_knights(study, &study->real.boards[0]) &
                          pinned_knights(study, after) &
                          ~pinned_knights(study, &study->ideal.boards[1]);
    if (kept != 0 && study_is_forgone(study) &&
        !bitboard_has(kept, move_from(study->ideal.moves[0]))) {
        const Suspect suspect = {
            MOTIF_ACTIVITY, .weight = WEIGHT_PIN_KEPT, .is_missed = true,
            .cause = say("This leaves {knight} pinned by the bishop.",
                         part_piece("knight", study->ours, after, bitboard_first(kept))),
            .remedy = say("It breaks the pin.")};
        study_blame_omission(study, suspect, 1);
    }
}

static void nominate_self_pin(const Study *study) {
    const Step played = course_step(&study->real, 0);
    const Position *ideal = &study->ideal.boards[1];
    FOR_EACH_SQUARE (pinner, played.is_quiet ? played.after->colors[study->them] : 0) {
        const Square knight = knight_pinned_by(played.after, pinner);
        if (knight != SQUARE_NONE && knight_pinned_by(played.before, pinner) == SQUARE_NONE &&
            ideal->board[pinner] == played.after->board[pinner] &&
            knight_pinned_by(ideal, pinner) == SQUARE_NONE) {
            const Square behind = trait_pinned_to(played.after, pinner, knight);
            const Suspect suspect = {
                MOTIF_ACTIVITY, .weight = WEIGHT_INTO_PIN,
                .cause = say(
                    "Now {pinner} pins {knight} to {behind} behind it.",
                    part_piece("pinner", NAMING_THE, played.after, pinner),
                    part_piece("knight", study->ours, played.after, knight),
                    part_piece_type("behind", NAMING_THE, position_type_at(played.after, behind)))};
            study_blame_move(study, suspect);
        }
    }
}

void activity_nominate(const Study *study) {
    for (int ply = 1; ply <= 5; ply += 2) {
        nominate_hole(study, ply);
    }
    nominate_misplaced_piece(study);
    nominate_self_pin(study);
    nominate_pin_kept(study);
    nominate_conceded_post(study, 1);
    nominate_conceded_post(study, 3);
    nominate_missed_post(study);
    nominate_missed_route(study);
}
