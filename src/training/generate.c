#include "training/generate.h"

#include "base/number.h"
#include "base/random.h"
#include "engine/engine.h"
#include "platform/file.h"
#include "rules/exchange.h"
#include "rules/movegen.h"
#include "rules/outcome.h"
#include "rules/setup.h"
#include "training/sample.h"

#include <limits.h>

enum {
    MAX_GAME_PLIES = 220,
    CLOSE_CENTIPAWNS = 100,
    DECIDED_CENTIPAWNS = 500,
    DECIDED_PLIES = 6,
    MAX_LABEL = 6000
};

// A walk labels up to 1, 2, 4 ... positions. Past a score of LOPSIDED it is ever more likely to
// end.
enum { WALK_SIZES = 7, MAX_WALK_PLIES = 160, MOST_IDLE_WALK_PLIES = 16, LOPSIDED = 350 };
enum { USUAL_TRIES = 5, MOST_TRIES = 12, LEAD_A_TRY = 50, FULL_SHARE_MEN = 28 };

typedef ARRAY(Sample) SampleList;

// Most of what a search looks at is sensible, but some of it throws material away.
static Move random_move(const Position *position, const MoveList *list, Random *random) {
    Move move = list->moves[random_below(random, list->count)];
    for (int tries = random_below(random, 12); tries > 0 && !exchange_at_least(position, move, 0);
         tries--) {
        move = list->moves[random_below(random, list->count)];
    }
    return move;
}

// For the side that has just moved, allowing for what it has left to be taken.
static int hasty_score(const Network *network, const Position *position) {
    int gain = 0;
    exchange_best_capture(position, &gain);
    return -network_evaluate(network, position->pieces, position_side(position)) - 2 * gain;
}

// The best-looking of a few random moves. It costs far less than even a small search.
static Move hasty_move(const Network *network, const Position *position, int tries,
                       Random *random) {
    MoveList list;
    movegen_all(position, &list);
    Move best = MOVE_NONE;
    int best_score = INT_MIN;
    for (int i = 0; i < tries && list.count > 0; i++) {
        const Move move = random_move(position, &list, random);
        const Position after = position_after(position, move);
        const int score = tries > 1 ? hasty_score(network, &after) : 0;
        if (score > best_score) {
            best = move;
            best_score = score;
        }
    }
    return best;
}

// Strays from the game as a search does, lets the captures play out, and labels most of the quiet
// positions on the way. What is near a known position teaches little, so a walk may go far. To
// keep it close that long, the side that is behind tries harder.
static void wander(const ShardPlan *plan, Position position, uint32_t game, Random *random,
                   SampleList *out) {
    const int enough = out->count + (1 << random_below(random, WALK_SIZES));
    int white_lead = 0;
    for (int ply = 0; ply < MAX_WALK_PLIES && !outcome_is_dead(&position); ply++) {
        const int sign = position.side == WHITE ? 1 : -1;
        int gain = 0;
        Move move = exchange_best_capture(&position, &gain);
        if (move == MOVE_NONE && position.checkers == 0 && random_below(random, 3) > 0) {
            const int label =
                int_clamp(teacher_search_units(plan->teacher, &position), -MAX_LABEL, MAX_LABEL);
            ARRAY_PUSH(*out, sample_pack(&position, label, game));
            white_lead = sign * label;
            if (out->count == enough || position.halfmove_clock > MOST_IDLE_WALK_PLIES ||
                abs(label) > LOPSIDED + random_below(random, 3 * LOPSIDED)) {
                return;
            }
        }
        if (move == MOVE_NONE) {
            const int tries =
                int_clamp(USUAL_TRIES - sign * white_lead / LEAD_A_TRY, 1, MOST_TRIES);
            move = hasty_move(plan->network, &position, tries, random);
        }
        if (move == MOVE_NONE) {
            return;
        }
        position = position_after(&position, move);
    }
}

static void wander_from(const ShardPlan *plan, const Position *position, const Line *line,
                        uint32_t game, Random *random, SampleList *out) {
    // Endings have fewer ways to differ.
    const int men = int_min(bitboard_count(position_occupied(position)), FULL_SHARE_MEN);
    for (int walk = 0; walk < plan->walks; walk++) {
        if (random_below(random, FULL_SHARE_MEN) >= men) {
            continue;
        }
        Position start = *position;
        for (int i = 0, follow = random_below(random, line->length + 1); i < follow; i++) {
            start = position_after(&start, line->moves[i]);
        }
        wander(plan, start, game, random, out);
    }
}

static void play_game(const ShardPlan *plan, Engine *engine, uint32_t game, SampleList *out) {
    Random random = random_from_pair(plan->seed, game);
    const Position start = random_below(&random, 12) == 0
                               ? position_start_960(random_below(&random, CHESS960_COUNT))
                               : position_start();
    Snapshot snapshot;
    snapshot_init(&snapshot, &start);
    engine_clear(engine);
    const SearchLimits limits = {.soft_nodes = (uint64_t)plan->nodes,
                                 .nodes = (uint64_t)plan->nodes * 8};
    const int opening_plies = 4 + random_below(&random, 6);
    // A search needs its evaluation most where the game is close, so in most games the side that is
    // well ahead eases off.
    const bool stays_close = random_below(&random, 6) > 0;
    int decided = 0;
    for (int ply = 0; ply < MAX_GAME_PLIES && decided < DECIDED_PLIES; ply++) {
        const Position *position = &snapshot.position;
        if (outcome_status(position, 1) != STATUS_ONGOING || position->halfmove_clock > 24) {
            break;
        }
        if (ply < opening_plies && random_below(&random, 4) > 0) {
            snapshot_play(&snapshot, hasty_move(plan->network, position,
                                                1 + random_below(&random, 4), &random));
            continue;
        }
        const Candidate *best = engine_search(engine, &snapshot, &limits, NULL).candidates;
        decided = abs(best->score) > DECIDED_CENTIPAWNS ? decided + 1 : 0;
        if (!stays_close || abs(best->score) < 2 * CLOSE_CENTIPAWNS) {
            wander_from(plan, position, &best->line, game, &random, out);
        }
        const bool eases_off =
            stays_close && best->score > CLOSE_CENTIPAWNS + random_below(&random, CLOSE_CENTIPAWNS);
        snapshot_play(&snapshot, eases_off ? hasty_move(plan->network, position, 1, &random)
                                           : best->line.moves[0]);
    }
}

// The last game in the file may be incomplete, so it is played again and written over itself.
static uint32_t seek_last_game(FILE *file, int64_t size) {
    int64_t index = size / (int64_t)sizeof(Sample);
    uint32_t last = 0;
    Sample sample;
    for (bool first = true; index > 0; index--, first = false) {
        if (!file_seek(file, (index - 1) * (int64_t)sizeof sample) ||
            fread(&sample, sizeof sample, 1, file) != 1 || (!first && sample.game != last)) {
            break;
        }
        last = sample.game;
    }
    file_seek(file, index * (int64_t)sizeof sample);
    return last;
}

bool generate_shard(const ShardPlan *plan, Error *error) {
    const FileInfo info = file_info(plan->path);
    FILE *file = file_open(plan->path, info.exists ? "r+b" : "wb", error);
    if (file == NULL) {
        return false;
    }
    Sample first;
    if (info.size > 0 && (fread(&first, sizeof first, 1, file) != 1 || !sample_is_valid(&first))) {
        fclose(file);
        return error_set(error, "%s: this is not a data file", plan->path);
    }
    Engine *engine = engine_create();
    engine_set_network(engine, plan->network);
    SampleList samples = {0};
    bool written = true;
    for (uint32_t game = seek_last_game(file, info.size); written && game < (uint32_t)plan->games;
         game++) {
        samples.count = 0;
        play_game(plan, engine, game, &samples);
        written = samples.count == 0 || fwrite(samples.items, sizeof(Sample), (size_t)samples.count,
                                               file) == (size_t)samples.count;
    }
    ARRAY_FREE(samples);
    engine_destroy(engine);
    return (fclose(file) == 0 && written) ||
           error_set(error, "%s: the data could not be written", plan->path);
}
