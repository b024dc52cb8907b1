#include "draw.h"

#include "rules/describe.h"
#include "rules/movegen.h"
#include "rules/outcome.h"
#include "themes/ending.h"

// In centipawns. A game is called won from the first, and a dead draw if every search stays within
// one of the others. With few men the engine sees a win if there is one, but gives a spare pawn or
// bishop some worth even where it is useless.
enum { WON = 200, DEAD_IN_MIDDLEGAME = 3, DEAD_IN_ENDING = 25, DEAD_WITH_FEW_MEN = 80 };
enum { FEW_MEN = 5 };

// An ending with no more to show than its score must have been won beyond doubt.
enum { CLEARLY_WON = 280 };

enum { LONG_PERCENT = 600, PLAY_ON_PERCENT = 40, PLAY_ON_ROUNDS = 2 };

// In plies. What happens later in a line is one way to draw among many.
enum { SOON = 6, IN_SIGHT = 14 };

// So many checks in a row that lead nowhere are perpetual, even if no position has come twice yet.
enum { ENDLESS_CHECKS = 7 };

// The most that a side's pieces are worth in an ending: a queen, or a rook and a minor piece.
enum { ENDING_POINTS = 9 };

// A line, played until the game is over or a position returns.
typedef struct {
    Color winner; // The side that would like to win.
    Naming naming;
    Line line;
    Position positions[LINE_MAX_PLIES + 1];
    Status status; // Of the last position. A position that returns in the line counts as threefold.
} Sequel;

static const Position *last_position(const Sequel *sequel) {
    return &sequel->positions[sequel->line.length];
}

// The ply at which the last position first stood on the board.
static int first_visit(const Sequel *sequel) {
    int ply = 0;
    while (sequel->positions[ply].key != last_position(sequel)->key) {
        ply++;
    }
    return ply;
}

static bool has_returned(const Sequel *sequel) {
    return first_visit(sequel) < sequel->line.length;
}

static void sequel_start(Sequel *sequel, const Snapshot *start, Color winner) {
    *sequel = (Sequel){.winner = winner, .naming = NAMING_THE, .positions = {start->position}};
    sequel->status = outcome_status(&start->position, snapshot_occurrences(start));
}

// `now` is the game at the end of the sequel, and moves on with it. One ply is kept free for the
// move that came before.
static void sequel_extend(Sequel *sequel, Snapshot *now, const Line *more) {
    for (int i = 0; i < more->length && sequel->status == STATUS_ONGOING &&
                    sequel->line.length < LINE_MAX_PLIES - 1;
         i++) {
        snapshot_play(now, more->moves[i]);
        sequel->line.moves[sequel->line.length++] = more->moves[i];
        sequel->positions[sequel->line.length] = now->position;
        sequel->status =
            outcome_status(&now->position, has_returned(sequel) ? 3 : snapshot_occurrences(now));
    }
}

static bool is_ending(const Position *position) {
    return trait_officer_points(position, WHITE) <= ENDING_POINTS &&
           trait_officer_points(position, BLACK) <= ENDING_POINTS;
}

// The corner from which the defender's king cannot be driven, because the winner has only pawns on
// that edge and no bishop that reaches it; or SQUARE_NONE.
static Square safe_corner(const Position *position, Color winner) {
    const Bitboard pawns = position_pieces(position, winner, PAWN);
    const Bitboard bishops = position_pieces(position, winner, BISHOP);
    const int file = (pawns & FILE_A_SQUARES) != 0 ? 0 : 7;
    const Square corner = square_relative(winner, square_at(file, 7));
    const Bitboard its_colour = bitboard_has(DARK_SQUARES, corner) ? DARK_SQUARES : ~DARK_SQUARES;
    const bool is_safe = pawns != 0 && (pawns & ~bitboard_file(file)) == 0 &&
                         trait_officers(position, winner) == bishops &&
                         (bishops & its_colour) == 0 &&
                         trait_officers(position, color_other(winner)) == 0 &&
                         square_distance(position_king(position, color_other(winner)), corner) <= 1;
    return is_safe ? corner : SQUARE_NONE;
}

static bool looks_drawn(const Position *start, const Finding *found, Color winner) {
    const Position end = position_after_line(start, &found->line, found->line.length);
    if (safe_corner(&end, winner) != SQUARE_NONE &&
        position_points(&end, color_other(winner)) == 0) {
        return abs(found->score) < WON;
    }
    if (bitboard_count(position_occupied(&end)) <= FEW_MEN) {
        return abs(found->score) <= DEAD_WITH_FEW_MEN;
    }
    return abs(found->score) <= (is_ending(&end) ? DEAD_IN_ENDING : DEAD_IN_MIDDLEGAME);
}

// Returns false if a search on the way finds that one side is better after all.
static bool play_on(const Inquiry *inquiry, Sequel *sequel, Snapshot *now) {
    for (int round = 0; round <= PLAY_ON_ROUNDS && sequel->status == STATUS_ONGOING; round++) {
        Line line;
        line_join(&line, inquiry->played, &sequel->line);
        const Finding found =
            inquiry_search_after(inquiry, &line, round == 0 ? LONG_PERCENT : PLAY_ON_PERCENT);
        if (found.line.length == 0 || !looks_drawn(&now->position, &found, sequel->winner)) {
            return false;
        }
        sequel_extend(sequel, now, &found.line);
    }
    return sequel->status != STATUS_CHECKMATE;
}

static Line first_plies(const Sequel *sequel, int plies) {
    Line line = sequel->line;
    line.length = int_min(line.length, plies);
    return line;
}

static MessagePart part_defender(const Sequel *sequel) {
    return part_color("player", color_other(sequel->winner));
}

static bool is_stalemate(const Position *position) {
    return position->checkers == 0 && movegen_count(position) == 0;
}

// The capture of the piece that has just given check, if that is stalemate; or MOVE_NONE.
static Move stalemating_capture(const Position *position) {
    MoveList list;
    movegen_all(position, &list);
    for (int i = 0; i < list.count; i++) {
        const Position after = position_after(position, list.moves[i]);
        if (bitboard_has(position->checkers, move_to(list.moves[i])) && is_stalemate(&after)) {
            return list.moves[i];
        }
    }
    return MOVE_NONE;
}

// The line to the defender's stalemate, which may leave the sequel to take a piece that is offered.
static bool find_stalemate(const Sequel *sequel, Line *out) {
    for (int ply = 0; ply <= int_min(sequel->line.length, SOON); ply++) {
        const Position *position = &sequel->positions[ply];
        *out = first_plies(sequel, ply);
        if (position->side != sequel->winner) {
            if (is_stalemate(position)) {
                return true;
            }
        } else if (stalemating_capture(position) != MOVE_NONE) {
            out->moves[out->length++] = stalemating_capture(position);
            return true;
        }
    }
    return false;
}

static bool tell_stalemate(const Sequel *sequel, Draw *out) {
    if (!find_stalemate(sequel, &out->line)) {
        return false;
    }
    out->motif = MOTIF_STALEMATE;
    out->claims[out->claim_count++] = (Claim){.type = CLAIM_STALEMATE};
    if (out->line.length == 0) {
        const Position *end = &sequel->positions[0];
        out->cause = say("This is stalemate, a draw: {king} is not in check, and {player} has no "
                         "legal move.",
                         part_piece("king", NAMING_THE, end, position_king(end, end->side)),
                         part_defender(sequel));
        return true;
    }
    const Position *position = &sequel->positions[out->line.length - 1];
    const Move last = out->line.moves[out->line.length - 1];
    const PieceType taken = position_captured(position, last);
    if (taken == TYPE_NONE) {
        out->cause = say("This throws away the win. With best play {player} is soon left without a "
                         "legal move while not in check, and that is stalemate, a draw.",
                         part_defender(sequel));
    } else {
        out->cause = say("This throws away the win: {player} can offer {piece} on {square}. Taking "
                         "it leaves {player} no legal move, which is stalemate, a draw.",
                         part_defender(sequel), part_piece_type("piece", NAMING_THE, taken),
                         part_square("square", move_to(last)));
    }
    return true;
}

// The ply from which every move of `checker` gives check, if that is perpetual; or -1.
static int perpetual_start(const Sequel *sequel, Color checker) {
    int start = -1;
    int checks = 0;
    for (int ply = sequel->line.length - 1; ply >= 0; ply--) {
        if (sequel->positions[ply].side != checker) {
            continue;
        }
        if (sequel->positions[ply + 1].checkers == 0) {
            break;
        }
        start = ply;
        checks++;
    }
    const bool is_endless = sequel->status == STATUS_THREEFOLD
                                ? checks >= 2 && start <= first_visit(sequel) + 1
                                : sequel->status == STATUS_ONGOING && checks >= ENDLESS_CHECKS;
    return is_endless && start <= SOON ? start : -1;
}

static bool tell_perpetual(const Sequel *sequel, Draw *out) {
    const int start = perpetual_start(sequel, color_other(sequel->winner));
    if (start >= 0) {
        const Position *position = &sequel->positions[start];
        const Move check = sequel->line.moves[start];
        const PieceType type = position_type_at(position, move_from(check));
        out->cause = say(
            start > 1 ? N_("This throws away the win: a few moves on, {player} can check {king} "
                           "again and again. That is a draw by perpetual check.")
                      : N_("This throws away the win: {player} can check {king} again and again, "
                           "starting with {piece} to {square}. That is a draw by perpetual check."),
            part_defender(sequel), part_piece_type("king", sequel->naming, KING),
            part_piece_type("piece", NAMING_THE, type), part_square("square", move_landing(check)));
    } else if (perpetual_start(sequel, sequel->winner) >= 0) {
        out->cause = say("This throws away the win. There is now nothing better than to check the "
                         "king again and again, a draw by perpetual check.");
    } else {
        return false;
    }
    out->motif = MOTIF_PERPETUAL_CHECK;
    out->line = first_plies(sequel, IN_SIGHT);
    return true;
}

static bool tell_rule(const Inquiry *inquiry, const Sequel *sequel, Draw *out) {
    const int plies = sequel->line.length;
    // In an ending any drawn line repeats in the end. Elsewhere two searches must agree on it.
    const bool is_bound_to_repeat = plies <= SOON && inquiry->reply.line.length <= SOON &&
                                    !ending_frees_kings(&sequel->positions[0]);
    if (sequel->status == STATUS_THREEFOLD && plies == 0) {
        out->cause = say("This throws away the win: the same position has now come up three times, "
                         "which is a draw by repetition.");
    } else if (sequel->status == STATUS_THREEFOLD && plies == 1) {
        out->cause = say("This throws away the win: {player} can bring about the same position for "
                         "the third time, which is a draw by repetition.",
                         part_defender(sequel));
    } else if (sequel->status == STATUS_THREEFOLD && is_bound_to_repeat) {
        out->cause = say("This throws away the win. With best play both sides now repeat their "
                         "moves, which is a draw.");
    } else if (sequel->status == STATUS_FIFTY_MOVES) {
        out->cause = say("This throws away the win: fifty moves without a capture or a pawn move "
                         "are a draw, and there is no longer time to win before that.");
    } else {
        return false;
    }
    out->line = sequel->line;
    return true;
}

// A king with at most a bishop or a knight, or with two knights against a bare king.
static bool has_too_little(const Position *position, Color color) {
    const Bitboard army = position->colors[color] & ~position_type(position, KING);
    const Bitboard knights = position_pieces(position, color, KNIGHT);
    if (bitboard_has_several(army)) {
        return army == knights && bitboard_count(army) == 2 &&
               position_points(position, color_other(color)) == 0;
    }
    return (army & ~knights & ~position_type(position, BISHOP)) == 0;
}

static Phrase cannot_mate_text(const Position *position, Color color) {
    const Bitboard left = trait_officers(position, color);
    if (left == 0) {
        return say("A king alone cannot give checkmate.");
    }
    if (bitboard_has_several(left)) {
        return say("Two knights cannot force checkmate.");
    }
    return say(
        "A king and {piece} are too little to force checkmate.",
        part_piece_type("piece", NAMING_A, position_type_at(position, bitboard_first(left))));
}

static Phrase too_little_text(const Sequel *sequel, int ply) {
    const Phrase rest = cannot_mate_text(&sequel->positions[ply], sequel->winner);
    const PieceType taken =
        ply > 0 ? position_captured(&sequel->positions[ply - 1], sequel->line.moves[ply - 1])
                : TYPE_NONE;
    if (taken == TYPE_NONE) {
        return message_join(say("This throws away the win."), rest);
    }
    if (taken == PAWN) {
        return message_join(say(sequel->naming == NAMING_YOUR
                                    ? N_("This is only a draw, as {player} gets to take your last "
                                         "pawn.")
                                    : N_("This is only a draw, as {player} gets to take the last "
                                         "pawn."),
                                part_defender(sequel)),
                            rest);
    }
    return message_join(say("This is only a draw, as {player} gets to take {piece}.",
                            part_defender(sequel), part_piece_type("piece", sequel->naming, taken)),
                        rest);
}

static bool tell_too_little(const Sequel *sequel, Draw *out) {
    for (int ply = 0; ply <= int_min(sequel->line.length, IN_SIGHT); ply++) {
        const Position *position = &sequel->positions[ply];
        // Late in a drawn line, a side with nothing to hope for gives its last pawn away.
        const bool is_telling = ply <= SOON || trait_officers(position, sequel->winner) != 0;
        if (is_telling && has_too_little(position, sequel->winner)) {
            out->cause = too_little_text(sequel, ply);
            out->line = first_plies(sequel, ply);
            return true;
        }
    }
    return false;
}

static bool tell_corner(const Sequel *sequel, Draw *out) {
    for (int ply = 0; ply <= int_min(sequel->line.length, IN_SIGHT); ply++) {
        const Position *position = &sequel->positions[ply];
        const Square corner = safe_corner(position, sequel->winner);
        if (corner == SQUARE_NONE) {
            continue;
        }
        out->cause =
            say(trait_officers(position, sequel->winner) != 0
                    ? N_("This is only a draw: {player}'s king can hold the corner in front of the "
                         "pawn. {Bishop} moves on the wrong colour to drive it from {corner}.")
                    : N_("This is only a draw: {player}'s king can hold the corner at {corner}, "
                         "and a pawn on the edge of the board cannot drive it out."),
                part_defender(sequel), part_piece_type("bishop", sequel->naming, BISHOP),
                part_square("corner", corner));
        out->line = first_plies(sequel, ply);
        return true;
    }
    return false;
}

// The kind of ending is named only if it is still the same `later`.
static Phrase ending_text(const Position *position, const Position *later) {
    const Bitboard white = trait_officers(position, WHITE);
    const Bitboard black = trait_officers(position, BLACK);
    const Bitboard both = white | black;
    const bool is_one_each = bitboard_count(white) == 1 && bitboard_count(black) == 1;
    if (both == 0 && ending_has_only_pawns(later)) {
        return say("This throws away the win: the ending with only kings and pawns is a draw.");
    }
    if (is_one_each && both == position_type(position, ROOK)) {
        return say("This throws away the win: the ending with a rook each is a draw.");
    }
    if (is_one_each && both == position_type(position, BISHOP) &&
        bitboard_count(both & DARK_SQUARES) == 1) {
        return say("This throws away the win: the ending with bishops that move on opposite "
                   "colours is a draw.");
    }
    return say("This throws away the win: with best play the ending is now a draw.");
}

// The first ply at which no exchange is under way.
static int settled_ply(const Sequel *sequel) {
    int ply = 0;
    while (ply < sequel->line.length &&
           (sequel->positions[ply].checkers != 0 ||
            move_is_noisy(&sequel->positions[ply], sequel->line.moves[ply]))) {
        ply++;
    }
    return ply;
}

static bool tell_ending(const Sequel *sequel, Draw *out) {
    const int ply = settled_ply(sequel);
    const Position *position = &sequel->positions[ply];
    const Position *later = &sequel->positions[int_min(sequel->line.length, IN_SIGHT)];
    // After a race with other pawns left, the outcome lies deeper than these searches see.
    const bool is_race = bitboard_count(position_type(later, QUEEN)) >
                             bitboard_count(position_type(position, QUEEN)) &&
                         bitboard_count(position_occupied(later)) > FEW_MEN;
    if (!is_ending(position) || is_race) {
        return false;
    }
    out->cause = ending_text(position, later);
    out->line = first_plies(sequel, int_max(ply, SOON));
    return true;
}

// Where only the score shows the draw, a theme says what went wrong.
static void add_theme(const Inquiry *inquiry, Draw *out) {
    Suspect theme;
    if (theme_find(inquiry, &theme)) {
        out->claims[out->claim_count++] = (Claim){CLAIM_FEATURE, 0, theme.with, theme.without};
        // A claim may hand over the turn only under a reason that is about the turn.
        if (theme.with.side != theme.without.side) {
            out->motif = theme.motif;
        }
        out->line = theme.line;
        out->cause =
            message_join(theme.cause, say("The win is gone: with best play it is a draw."));
        out->is_missed = theme.is_missed;
        out->remedy = theme.remedy;
    }
}

bool draw_find(const Inquiry *inquiry, Draw *out) {
    Snapshot now = inquiry->snapshot;
    snapshot_play(&now, inquiry->played);
    Sequel sequel;
    sequel_start(&sequel, &now, position_side(&inquiry->snapshot.position));
    sequel.naming = inquiry->audience.is_yours ? NAMING_YOUR : NAMING_THE;
    *out = (Draw){.motif = MOTIF_DRAW};
    if (sequel.status == STATUS_STALEMATE) {
        return tell_stalemate(&sequel, out);
    }
    if (inquiry->best.score < WON || !looks_drawn(&now.position, &inquiry->reply, sequel.winner) ||
        !play_on(inquiry, &sequel, &now)) {
        return false;
    }
    const bool is_shown = tell_stalemate(&sequel, out) || tell_perpetual(&sequel, out) ||
                          tell_corner(&sequel, out) || tell_too_little(&sequel, out) ||
                          tell_rule(inquiry, &sequel, out);
    out->claims[out->claim_count++] = (Claim){.type = CLAIM_DRAWS};
    if (is_shown) {
        return true;
    }
    if (inquiry->best.score < CLEARLY_WON || !tell_ending(&sequel, out)) {
        return false;
    }
    add_theme(inquiry, out);
    return true;
}

Phrase draw_rescue(const Inquiry *inquiry) {
    if (inquiry->best.score != 0 || inquiry->reply.score < WON) {
        return (Phrase){0};
    }
    Snapshot now = inquiry->snapshot;
    const Color defender = position_side(&now.position);
    Sequel sequel;
    sequel_start(&sequel, &now, color_other(defender));
    sequel_extend(&sequel, &now, &inquiry->best.line);
    Line line;
    if (find_stalemate(&sequel, &line)) {
        return say("It holds the draw, thanks to stalemate.");
    }
    if (perpetual_start(&sequel, defender) == 0) {
        return say("It holds the draw by checking the king again and again.");
    }
    return (Phrase){0};
}
