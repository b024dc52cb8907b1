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

enum { MAX_GAME_PLIES = 220, DECIDED_CENTIPAWNS = 650, DECIDED_PLIES = 6, MAX_LABEL = 6000 };

typedef ARRAY(Sample) SampleList;

// Most of what a search looks at is sensible, but some of it throws material away.
static Move random_move(const Position *position, Random *random) {
    MoveList list;
    movegen_all(position, &list);
    if (list.count == 0) {
        return MOVE_NONE;
    }
    Move move = list.moves[random_below(random, list.count)];
    for (int tries = random_below(random, 6); tries > 0 && !exchange_at_least(position, move, 0);
         tries--) {
        move = list.moves[random_below(random, list.count)];
    }
    return move;
}

// Follows some of the best line, strays from it, and lets the captures play out, as a search does
// on the way to the positions that it evaluates. Returns false if that leaves none worth labelling.
static bool wander(Position *position, const Line *line, int strays, Random *random) {
    for (int i = 0, follow = random_below(random, line->length + 1); i < follow; i++) {
        *position = position_after(position, line->moves[i]);
    }
    for (int ply = 0; ply < strays + 8; ply++) {
        int gain = 0;
        Move move = exchange_best_capture(position, &gain);
        if (move == MOVE_NONE && ply >= strays && position->checkers == 0) {
            return !outcome_is_dead(position);
        }
        move = move != MOVE_NONE ? move : random_move(position, random);
        if (move == MOVE_NONE) {
            return false;
        }
        *position = position_after(position, move);
    }
    return false;
}

static void label_neighbours(const ShardPlan *plan, const Position *position, const Line *line,
                             uint32_t game, Random *random, SampleList *out) {
    for (int i = 0; i < plan->samples; i++) {
        Position leaf = *position;
        if (wander(&leaf, line, i == 0 ? 0 : 1 + random_below(random, 6), random)) {
            const int label =
                int_clamp(teacher_evaluate(plan->teacher, &leaf) * 3 / 4, -MAX_LABEL, MAX_LABEL);
            ARRAY_PUSH(*out, sample_pack(&leaf, label, game));
        }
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
    int decided = 0;
    for (int ply = 0; ply < MAX_GAME_PLIES && decided < DECIDED_PLIES; ply++) {
        const Position *position = &snapshot.position;
        if (outcome_status(position, 1) != STATUS_ONGOING || position->halfmove_clock > 24) {
            break;
        }
        if (ply < opening_plies && random_below(&random, 4) > 0) {
            snapshot_play(&snapshot, random_move(position, &random));
            continue;
        }
        const Candidate *best = engine_search(engine, &snapshot, &limits, NULL).candidates;
        decided = abs(best->score) > DECIDED_CENTIPAWNS ? decided + 1 : 0;
        label_neighbours(plan, position, &best->line, game, &random, out);
        snapshot_play(&snapshot, best->line.moves[0]);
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
