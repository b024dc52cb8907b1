#include "exercises/endgame_referee.h"

#include "base/memory.h"
#include "base/message.h"
#include "engine/engine.h"
#include "platform/file.h"
#include "reasons.h"
#include "rules/exchange.h"
#include "rules/movegen.h"
#include "rules/outcome.h"
#include "table_play.h"
#include "traits.h"

enum {
    HASH_MIB = 8,
    QUICK_NODES = 120000,
    ADVICE_NODES = 500000,
    CAREFUL_NODES = 1000000,
    SEARCHED_LINE_PLIES = 12
};

// The player's score in a search. Between these nothing is certain, and the drill goes on.
enum { WIN_IS_SAFE = 300, WIN_IS_GONE = 30, DRAW_IS_SAFE = -120, DRAW_IS_GONE = -350 };

// A new queen is worth so much even after the pawns that were given for her.
enum { DECISIVE_POINTS = 5, FIFTY_MOVES_PLIES = 100 };

struct Referee {
    const Endgame *endgame;
    Position start;
    Color player;
    Path tablebases;
    const atomic_bool *cancel;
    EndgameTables *tables;
    Engine *engine; // NULL until it is needed.
};

typedef struct {
    Score score; // For the player.
    Line line;
} Appraisal;

Referee *referee_create(const Endgame *endgame, const Position *start, const char *tablebases,
                        const atomic_bool *cancel) {
    Referee *referee = memory_zeroed(1, sizeof *referee);
    *referee = (Referee){.endgame = endgame,
                         .start = *start,
                         .player = position_side(start),
                         .tablebases = path_from(tablebases),
                         .cancel = cancel,
                         .tables = endgame_tables_create(cancel)};
    return referee;
}

void referee_destroy(Referee *referee) {
    if (referee->engine != NULL) {
        engine_destroy(referee->engine);
    }
    endgame_tables_destroy(referee->tables);
    free(referee);
}

static bool must_win(const Referee *referee) {
    return referee->endgame->goal != GOAL_DRAW;
}

static Color attacker(const Referee *referee) {
    return must_win(referee) ? referee->player : color_other(referee->player);
}

static Score for_player(const Referee *referee, const Position *position, Score score) {
    return position->side == referee->player ? score : -score;
}

static bool should_stop(void *context) {
    const Referee *referee = context;
    return referee->cancel != NULL && *referee->cancel;
}

// `only` may be NULL.
static Appraisal search(Referee *referee, const Snapshot *game, int nodes, const MoveList *only) {
    if (referee->engine == NULL) {
        referee->engine = engine_create();
        engine_set_hash(referee->engine, HASH_MIB, NULL);
    }
    SearchLimits limits = search_limits_around((uint64_t)nodes);
    limits.tablebases = referee->tablebases.text;
    if (only != NULL) {
        limits.only = *only;
    }
    const SearchReport report = engine_search(referee->engine, game, &limits,
                                              &(SearchHooks){referee, .should_stop = should_stop});
    if (report.candidate_count == 0) {
        return (Appraisal){0};
    }
    Appraisal found = {for_player(referee, &game->position, report.candidates[0].score),
                       report.candidates[0].line};
    found.line.length = int_min(found.line.length, SEARCHED_LINE_PLIES);
    return found;
}

static bool is_gone(const Referee *referee, Score score) {
    return score <= (must_win(referee) ? WIN_IS_GONE : DRAW_IS_GONE);
}

static bool is_safe(const Referee *referee, Score score) {
    return score >= (must_win(referee) ? WIN_IS_SAFE : DRAW_IS_SAFE);
}

// The line is more than a move only where it has to show a failure.
static Appraisal appraise(Referee *referee, const Snapshot *game) {
    const Position *position = &game->position;
    if (outcome_is_dead(position) || movegen_count(position) == 0) {
        return (Appraisal){.score = outcome_is_checkmate(position)
                                        ? for_player(referee, position, -SCORE_MATE)
                                        : 0};
    }
    if (!endgame_tables_cover(position)) {
        const Appraisal quick = search(referee, game, QUICK_NODES, NULL);
        return is_safe(referee, quick.score) ? quick : search(referee, game, CAREFUL_NODES, NULL);
    }
    const Score score =
        for_player(referee, position, SCORE_TABLE_WIN * endgame_value(referee->tables, position));
    if (is_gone(referee, score)) {
        return (Appraisal){score, table_line(referee->tables, game, attacker(referee))};
    }
    return (Appraisal){score, {1, {table_move(referee->tables, game, attacker(referee))}}};
}

// A quick search keeps a win too, but may go round in circles.
Move referee_advise(Referee *referee, const Snapshot *game) {
    const Appraisal best = endgame_tables_cover(&game->position)
                               ? appraise(referee, game)
                               : search(referee, game, ADVICE_NODES, NULL);
    return line_first(&best.line);
}

// Moves that neither repeat nor offer a man; after a few of them, those of a pawn.
static MoveList pressing_moves(const Snapshot *game) {
    enum { PATIENT_PLIES = 5 };
    const Position *position = &game->position;
    MoveList all;
    MoveList quiet = {0};
    MoveList pushes = {0};
    movegen_all(position, &all);
    for (int i = 0; i < all.count; i++) {
        const Move move = all.moves[i];
        const Snapshot after = snapshot_after(game, move);
        if (snapshot_occurrences(&after) == 1 && movegen_count(&after.position) > 0 &&
            exchange_best_capture(&after.position, &(int){0}) == MOVE_NONE) {
            quiet.moves[quiet.count++] = move;
            if (position_type_at(position, move_from(move)) == PAWN) {
                pushes.moves[pushes.count++] = move;
            }
        }
    }
    return pushes.count > 0 && position->halfmove_clock >= PATIENT_PLIES ? pushes : quiet;
}

// To a search all draws are alike, and it would as soon give up its pawn as test the defence.
static Move press(Referee *referee, const Snapshot *game, const Appraisal *best) {
    enum { MARGIN = 40 };
    const MoveList moves = pressing_moves(game);
    if (moves.count > 0 && move_list_find(&moves, line_first(&best->line)) < 0) {
        const Appraisal other = search(referee, game, QUICK_NODES, &moves);
        if (other.line.length > 0 && other.score <= int_max(best->score, 0) + MARGIN) {
            return line_first(&other.line);
        }
    }
    return line_first(&best->line);
}

// These two give empty words while the drill goes on. The player is to move.

static Phrase words_for_win(const Referee *referee, const Position *position) {
    const Color player = referee->player;
    const Color other = color_other(player);
    if (referee->endgame->goal == GOAL_MATE) {
        return (Phrase){0};
    }
    if (!bitboard_has_several(position->colors[other])) {
        return position_straight_sliders(position, player) != 0
                   ? say("That wins: against a bare king, mate is only a matter of time.")
                   : (Phrase){0};
    }
    bool has_runner = false;
    FOR_EACH_SQUARE (pawn, position_pieces(position, other, PAWN)) {
        has_runner |= steps_to_promote(position, pawn) == 1;
    }
    const bool is_calm = position->checkers == 0 && !has_runner;
    return is_calm && position_lead(position, player) >=
                          int_max(position_lead(&referee->start, player), 0) + DECISIVE_POINTS
               ? say("That wins: you are now far ahead, and the rest is easy.")
               : (Phrase){0};
}

static Phrase words_for_draw(const Referee *referee, const Snapshot *game) {
    const Position *position = &game->position;
    const Status status = outcome_status(position, snapshot_occurrences(game));
    if (status == STATUS_STALEMATE) {
        return say("Stalemate. You have held the draw.");
    }
    if (status == STATUS_THREEFOLD) {
        return say("The same position has come three times. You have held the draw.");
    }
    if (!outcome_has_mating_material(position, color_other(referee->player)) ||
        (position_type(position, PAWN) == 0 && position_lead(position, referee->player) >= 0)) {
        return say("The other side has nothing left to win with. You have held the draw.");
    }
    if (position->halfmove_clock >= 2 * HOLD_QUIET_MOVES ||
        position->fullmove - referee->start.fullmove >= HOLD_MOVES) {
        return say("The other side is getting nowhere. You have held the draw.");
    }
    return (Phrase){0};
}

// Pieces against a bare king. The tables' distance is then the one to mate.
static bool is_a_basic_mate(const Referee *referee, const Position *position) {
    return referee->endgame->goal == GOAL_MATE && endgame_tables_cover(position) &&
           position_type(position, PAWN) == 0 &&
           !bitboard_has_several(position->colors[color_other(referee->player)]);
}

// The player is to move.
static Ruling with_moves_to_mate(Referee *referee, const Position *position, Ruling ruling) {
    const int moves = (endgame_distance(referee->tables, position) + 1) / 2;
    if (position->halfmove_clock + 2 * moves - 1 > FIFTY_MOVES_PLIES) {
        return (Ruling){RULING_TOO_LATE,
                        .words = say("Mate is now too far away. It is a draw after fifty moves "
                                     "without a capture or a pawn's move.")};
    }
    ruling.words =
        message_join(say_plural("With the best play, mate is {count} move away.",
                                "With the best play, mate is {count} moves away.", moves),
                     ruling.words);
    return ruling;
}

// For a move that keeps the result.
static Ruling rule_on(Referee *referee, const Snapshot *after, const Appraisal *appraisal) {
    Move reply = line_first(&appraisal->line);
    if (outcome_is_checkmate(&after->position)) {
        return (Ruling){RULING_SOLVED, .words = say("Checkmate.")};
    }
    if (reply == MOVE_NONE ||
        (!must_win(referee) && !bitboard_has_several(after->position.colors[attacker(referee)]))) {
        return (Ruling){RULING_SOLVED, .words = words_for_draw(referee, after)};
    }
    if (!must_win(referee) && !endgame_tables_cover(&after->position)) {
        reply = press(referee, after, appraisal);
    }
    const Snapshot replied = snapshot_after(after, reply);
    Ruling ruling = {RULING_GOES_ON, .line = {1, {reply}}};
    const bool is_over =
        outcome_status(&replied.position, snapshot_occurrences(&replied)) != STATUS_ONGOING;
    if (is_safe(referee, appraisal->score) || is_over) {
        ruling.words = must_win(referee) ? words_for_win(referee, &replied.position)
                                         : words_for_draw(referee, &replied);
    }
    if (ruling.words.text[0] != '\0') {
        const bool needs_reply =
            !must_win(referee) || move_changes_material(&after->position, reply);
        ruling.kind = needs_reply ? RULING_SOLVED_AFTER_REPLY : RULING_SOLVED;
    } else if (must_win(referee) && replied.position.halfmove_clock >= FIFTY_MOVES_PLIES) {
        return (Ruling){RULING_TOO_LATE,
                        .words = say("That is a draw: fifty moves have passed without a capture "
                                     "or a pawn's move.")};
    } else if (is_over) {
        return (Ruling){RULING_TOO_LATE, ruling.line, say("The game ends with the next move.")};
    } else if (must_win(referee) && snapshot_occurrences(&replied) == 2) {
        ruling.words = say("This position has been here before. A third time would be a draw.");
    }
    return is_a_basic_mate(referee, &replied.position)
               ? with_moves_to_mate(referee, &replied.position, ruling)
               : ruling;
}

// A search may see only now what an earlier move has thrown away, and this move is not to be
// blamed.
static bool was_gone_before(Referee *referee, const Snapshot *game, Move move) {
    const Appraisal best = appraise(referee, game);
    return is_gone(referee, best.score) || line_first(&best.line) == move;
}

// The tables know nothing of the game so far, but a search does.
static bool is_gone_by_repetition(Referee *referee, const Snapshot *game) {
    if (!must_win(referee) || endgame_tables_cover(&game->position) ||
        game->position.halfmove_clock < 4 || referee->engine == NULL) {
        return false;
    }
    Snapshot fresh;
    snapshot_init(&fresh, &game->position);
    engine_clear(referee->engine);
    const Score score = appraise(referee, &fresh).score;
    engine_clear(referee->engine);
    return is_safe(referee, score);
}

// A search goes on counting a lead that cannot be used. It shows in that the score was far higher
// before, and falls to nothing if the fifty moves are nearly over.
static bool seems_a_fortress(Referee *referee, const Snapshot *game, Move move,
                             const Appraisal *appraisal) {
    enum { PLIES_FOR_PROGRESS = 20 };
    if (is_safe(referee, appraisal->score)) {
        return false;
    }
    const Appraisal best = appraise(referee, game);
    if (best.score < appraisal->score + WIN_IS_SAFE || line_first(&best.line) == move) {
        return false;
    }
    Position hurried = position_after(&game->position, move);
    hurried.halfmove_clock =
        int_max(hurried.halfmove_clock, FIFTY_MOVES_PLIES - PLIES_FOR_PROGRESS);
    Snapshot late;
    snapshot_init(&late, &hurried);
    engine_clear(referee->engine);
    const Score score = search(referee, &late, CAREFUL_NODES, NULL).score;
    engine_clear(referee->engine);
    return is_gone(referee, score);
}

// A mate with two pieces is not learnt by giving one of them away.
static bool hangs_a_piece(Referee *referee, const Snapshot *game, Move move,
                          const Appraisal *appraisal) {
    const Position after = position_after(&game->position, move);
    return is_a_basic_mate(referee, &after) && appraisal->line.length > 0 &&
           move_changes_material(&after, line_first(&appraisal->line)) &&
           referee_advise(referee, game) != move;
}

Ruling referee_judge(Referee *referee, const Snapshot *game, Move move) {
    const Snapshot after = snapshot_after(game, move);
    if (must_win(referee) && draws_by_repetition(&after)) {
        return (Ruling){was_gone_before(referee, game, move) ? RULING_TOO_LATE : RULING_THROWN,
                        .words = say("That allows a draw, as the same position comes for the "
                                     "third time.")};
    }
    if (!must_win(referee) && snapshot_occurrences(&after) >= 3) {
        return (Ruling){RULING_SOLVED, .words = words_for_draw(referee, &after)};
    }
    const Appraisal appraisal = appraise(referee, &after);
    if (must_win(referee) && !is_gone(referee, appraisal.score) &&
        seems_a_fortress(referee, game, move, &appraisal)) {
        return (Ruling){
            RULING_THROWN, appraisal.line,
            say("Luft can find no win after that move, but there is one after another.")};
    }
    if (!is_gone(referee, appraisal.score) && hangs_a_piece(referee, game, move, &appraisal)) {
        return (Ruling){RULING_THROWN, appraisal.line,
                        reason_for_lost_piece(&after.position, line_first(&appraisal.line))};
    }
    if (!is_gone(referee, appraisal.score)) {
        return rule_on(referee, &after, &appraisal);
    }
    if (was_gone_before(referee, game, move)) {
        return (Ruling){RULING_TOO_LATE, appraisal.line,
                        must_win(referee)
                            ? say("There is no win any more: it slipped away on an earlier move.")
                            : say("There is no defence any more: the draw slipped away on an "
                                  "earlier move.")};
    }
    if (is_gone_by_repetition(referee, &after)) {
        return (Ruling){RULING_THROWN, appraisal.line,
                        say("That allows a draw: the only way on leads through a position for the "
                            "third time.")};
    }
    return (Ruling){RULING_THROWN, appraisal.line,
                    reason_for_failure(referee->endgame, &game->position, move, &appraisal.line,
                                       appraisal.score <= DRAW_IS_GONE)};
}
