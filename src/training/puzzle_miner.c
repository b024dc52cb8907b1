// Plays Luft's levels against each other, and keeps the puzzles that their blunders make. A game
// depends only on the seed and its number, which each puzzle's id holds, so a run can be resumed.
#include "training/commands.h"

#include "base/key_map.h"
#include "base/print.h"
#include "base/random.h"
#include "exercises/puzzle_rating.h"
#include "opponents/opponent.h"
#include "rules/exchange.h"
#include "rules/movegen.h"
#include "rules/outcome.h"
#include "rules/setup.h"
#include "training/puzzle_finder.h"

enum {
    BANDS = 5,
    BAND_WIDTH = 400,
    LOWEST_LEVEL = 1200,
    LEVEL_RANGE = 1000,
    MOST_PLIES = 160,
    MOST_IDLE_PLIES = 16,
    LOST_CENTIPAWNS = 200,
    QUIET_OPENING_PLIES = 12,
    TRIES = 6,
    SCAN_NODES = 2500,
    TRIAL_NODES = 10000,
    TRIALS = 2,
    PLAIN_CAPTURE_PARTS = 25, // One in so many is tried.
    GAMES_BETWEEN_SAVES = 50,
};

// These would swamp the easy bands, so each may have one part in so many of a band.
static const char *const COMMON_THEMES[] = {"hangingPiece", "mateIn1"};
enum { COMMON_COUNT = COUNT_OF(COMMON_THEMES), COMMON_PARTS = 5 };

typedef struct {
    int puzzles;
    int common[COMMON_COUNT];
} Band;

typedef struct {
    int seed;
    int band_size;
    int nodes;
    Engine *engine;
    Text rows;
    KeyMap starts;
    Band bands[BANDS];
    int next_game;
} Mine;

// Under 800, then by 400, and 2000 up.
static Band *band_of(Mine *mine, const Puzzle *puzzle) {
    return &mine->bands[int_clamp(puzzle->rating / BAND_WIDTH - 1, 0, BANDS - 1)];
}

static bool has_room(Mine *mine, const Puzzle *puzzle) {
    const Band *band = band_of(mine, puzzle);
    // A longer win of material is rated this low when the defence gives up, which teaches nothing.
    if (band == mine->bands && puzzle->line.length > 2 && !puzzle_has_theme(puzzle, "mate")) {
        return false;
    }
    for (int i = 0; i < COMMON_COUNT; i++) {
        if (puzzle_has_theme(puzzle, COMMON_THEMES[i]) &&
            band->common[i] * COMMON_PARTS >= mine->band_size) {
            return false;
        }
    }
    return band->puzzles < mine->band_size;
}

static void keep(Mine *mine, const Puzzle *puzzle) {
    Band *band = band_of(mine, puzzle);
    band->puzzles++;
    for (int i = 0; i < COMMON_COUNT; i++) {
        band->common[i] += puzzle_has_theme(puzzle, COMMON_THEMES[i]);
    }
    key_map_put(&mine->starts, puzzle->start.key, 1);
    puzzle_write(puzzle, &mine->rows);
}

static bool is_wanted(Mine *mine, const Position *before, Move blunder, int nodes, Puzzle *out) {
    if (!puzzle_find(mine->engine, before, blunder, nodes, out)) {
        return false;
    }
    out->rating = puzzle_estimate_rating(mine->engine, out);
    return has_room(mine, out);
}

typedef struct {
    Position before;
    Move move;
    Line punishment;
    int ply;
} Blunder;

typedef ARRAY(Blunder) BlunderList;

// Taking what was left to be taken is by far the commonest punishment, and needs no search to tell.
static bool is_plain_capture(const Position *before, Move blunder, Move reply) {
    enum { PLAIN_CENTIPAWNS = 150 };
    const Position after = position_after(before, blunder);
    const int paid = EXCHANGE_VALUES[position_captured(before, blunder)];
    return reply != MOVE_NONE && move_is_noisy(&after, reply) &&
           exchange_at_least(&after, reply, paid + PLAIN_CENTIPAWNS);
}

static bool leaves_a_plain_capture(const Position *before, Move move) {
    const Position after = position_after(before, move);
    int gain = 0;
    return is_plain_capture(before, move, exchange_best_capture(&after, &gain));
}

// A tactic may stay on the board for many moves of a game. It is tried a few times, and kept once.
typedef struct {
    uint8_t by_squares[64][64];
} Trials;

static uint8_t *trials_of(Trials *trials, Move move) {
    return &trials->by_squares[move_from(move)][move_to(move)];
}

// The long searches are spent only on what a short one accepts.
static void try_blunder(Mine *mine, const Blunder *blunder, Trials *trials) {
    uint8_t *count = trials_of(trials, line_first(&blunder->punishment));
    if (*count >= TRIALS || key_map_get(&mine->starts, blunder->before.key) != KEY_ABSENT) {
        return;
    }
    ++*count;
    Puzzle puzzle;
    engine_clear(mine->engine);
    if (!is_wanted(mine, &blunder->before, blunder->move, TRIAL_NODES, &puzzle) ||
        *trials_of(trials, puzzle.line.moves[1]) > TRIALS ||
        !is_wanted(mine, &blunder->before, blunder->move, mine->nodes, &puzzle)) {
        return;
    }
    for (int ply = 1; ply < puzzle.line.length; ply += 2) {
        *trials_of(trials, puzzle.line.moves[ply]) = TRIALS + 1;
    }
    snprintf(puzzle.id, sizeof puzzle.id, "%d-%d-%d", mine->seed, mine->next_game, blunder->ply);
    keep(mine, &puzzle);
}

typedef struct {
    Random random;
    int level;
    Snapshot snapshot;
    int ply;
} Course;

// The best reply. Its score is SCORE_NONE if the move ends the game.
static Candidate scan(Mine *mine, const Snapshot *snapshot, Move move) {
    Snapshot next = *snapshot;
    snapshot_play(&next, move);
    if (outcome_status(&next.position, snapshot_occurrences(&next)) != STATUS_ONGOING) {
        return (Candidate){.score = SCORE_NONE};
    }
    const SearchLimits limits = search_limits_around(SCAN_NODES);
    return engine_search(mine->engine, &next, &limits, NULL).candidates[0];
}

// Draws a move by its chance, which then becomes zero. -1 when none is left.
static int draw_another(double *chances, int count, Random *random) {
    double total = 0;
    for (int i = 0; i < count; i++) {
        total += chances[i];
    }
    double left = random_unit(random) * total;
    for (int i = 0; i < count; i++) {
        left -= chances[i];
        if (left < 0) {
            chances[i] = 0;
            return i;
        }
    }
    return -1;
}

// The level tries several moves. Those that lose are noted, and the game goes on with the first
// that does not, since a decided game gives no puzzles. Returns false if there is none.
static bool play_move(Mine *mine, Course *course, BlunderList *out) {
    const Position *position = &course->snapshot.position;
    MoveList moves;
    movegen_all(position, &moves);
    double chances[MOVES_MAX];
    level_chances(course->level, 0, mine->engine, &course->snapshot, &moves, chances);
    const int tries = course->ply > QUIET_OPENING_PLIES ? TRIES : 1;
    Move played = MOVE_NONE;
    for (int tried = 0; tried < tries || played == MOVE_NONE; tried++) {
        const int index = draw_another(chances, moves.count, &course->random);
        if (index < 0) {
            break;
        }
        const Move move = moves.moves[index];
        const bool scorns_captures = random_below(&course->random, PLAIN_CAPTURE_PARTS) > 0;
        if (scorns_captures && played != MOVE_NONE && leaves_a_plain_capture(position, move)) {
            continue;
        }
        const Candidate reply = scan(mine, &course->snapshot, move);
        const bool is_dull =
            scorns_captures && is_plain_capture(position, move, line_first(&reply.line));
        if (reply.score < LOST_CENTIPAWNS) {
            played = played == MOVE_NONE ? move : played;
        } else if (reply.score >= PUZZLE_WINNING_CENTIPAWNS && reply.score != SCORE_NONE &&
                   !is_dull) {
            ARRAY_PUSH(*out, ((Blunder){*position, move, reply.line, course->ply}));
        }
    }
    if (played != MOVE_NONE) {
        snapshot_play(&course->snapshot, played);
    }
    return played != MOVE_NONE;
}

static void play_game(Mine *mine, BlunderList *out) {
    Course course = {.random = random_from_pair((uint64_t)mine->seed, (uint64_t)mine->next_game)};
    course.level = LOWEST_LEVEL + random_below(&course.random, LEVEL_RANGE);
    const Position start = position_start();
    snapshot_init(&course.snapshot, &start);
    engine_clear(mine->engine);
    for (course.ply = 1; course.ply <= MOST_PLIES && play_move(mine, &course, out); course.ply++) {
        if (course.snapshot.position.halfmove_clock > MOST_IDLE_PLIES) {
            break;
        }
    }
}

static void mine_game(Mine *mine) {
    BlunderList blunders = {0};
    play_game(mine, &blunders);
    Trials trials = {0};
    for (int i = 0; i < blunders.count; i++) {
        try_blunder(mine, &blunders.items[i], &trials);
    }
    ARRAY_FREE(blunders);
    mine->next_game++;
}

static bool resume(Mine *mine, const char *path, Error *error) {
    PuzzleReader *reader = puzzle_reader_open(path, error);
    if (reader == NULL) {
        return false;
    }
    Puzzle puzzle;
    PuzzleResult result;
    while ((result = puzzle_read(reader, &puzzle, error)) == PUZZLE_READ) {
        StrView id = str_view(puzzle.id);
        int seed = 0;
        int game = 0;
        if (str_to_int(str_next_field(&id, '-'), mine->seed, mine->seed, &seed) &&
            str_to_int(str_next_field(&id, '-'), 0, INT32_MAX - 1, &game)) {
            mine->next_game = int_max(mine->next_game, game + 1);
        }
        keep(mine, &puzzle);
    }
    const char *problem = puzzle_reader_state(reader).problem;
    const bool is_whole = result == PUZZLE_END && problem[0] == '\0';
    if (!is_whole) {
        error_format(error, "%s:%d: %s", path, puzzle_reader_line(reader),
                     result == PUZZLE_END ? problem : error->message);
    }
    puzzle_reader_close(reader);
    return is_whole;
}

static bool dig(Mine *mine, const char *path, int games, Error *error) {
    text_add(&mine->rows, PUZZLE_HEADER);
    bool is_saved = !file_info(path).exists || resume(mine, path, error);
    while (is_saved && mine->next_game < games) {
        mine_game(mine);
        if (mine->next_game % GAMES_BETWEEN_SAVES == 0 || mine->next_game == games) {
            is_saved = file_replace(path, text_view(&mine->rows), error);
            const Band *bands = mine->bands;
            print_line(stdout, "%d games; puzzles by band: %d %d %d %d %d", mine->next_game,
                       bands[0].puzzles, bands[1].puzzles, bands[2].puzzles, bands[3].puzzles,
                       bands[4].puzzles);
            fflush(stdout);
        }
    }
    return is_saved;
}

int train_puzzles(Invocation *call) {
    const char *seed = NULL;
    const char *given_games = NULL;
    const char *band_size = NULL;
    const char *nodes = NULL;
    const Option options[] = {
        {"--seed", "N", "of the games (1)", &seed},
        {"--games", "N", "with that seed, counting those of earlier runs (10000)", &given_games},
        {"--each", "N", "the most puzzles in each of the five bands (1800)", &band_size},
        {"--nodes", "N", "for checking each of the solver's moves (150000)", &nodes},
        {0}};
    Mine mine = {.seed = 1, .band_size = 1800, .nodes = 150000};
    int games = 10000;
    if (!invocation_parse(call, options)) {
        return call->status;
    }
    if (!arguments_int("--seed", seed, 0, 9999, &mine.seed, &call->error) ||
        !arguments_int("--games", given_games, 1, 100000000, &games, &call->error) ||
        !arguments_int("--each", band_size, 1, 1000000, &mine.band_size, &call->error) ||
        !arguments_int("--nodes", nodes, 1000, 100000000, &mine.nodes, &call->error)) {
        return EXIT_BAD_USAGE;
    }
    mine.engine = engine_create();
    const bool is_done = dig(&mine, call->operands.items[0], games, &call->error);
    engine_destroy(mine.engine);
    key_map_free(&mine.starts);
    text_free(&mine.rows);
    return is_done ? EXIT_DONE : EXIT_BAD_INPUT;
}
