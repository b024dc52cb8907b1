// Describes the moves of rated games for scripts/human/train.py, which fits the human model.
#include "training/commands.h"

#include "base/random.h"
#include "platform/file.h"
#include "training/human_example.h"

#include <math.h>

enum {
    MOST_PLIES = 200,
    OPENING_PLIES = 8,
    OPENING_KEPT_ONE_IN = 5,
    HISTORY_CUT_ONE_IN = 50,
    FIXED_ONE = 2048,
    NOT_TIMED = 0xFFFF,
};

// A record of NAME.positions begins with these 16-bit words. Its moves are the next MOVE_COUNT
// records of NAME.moves. PLAYED is MOVE_COUNT if the move played is not among them.
enum { MOVE_COUNT, PLAYED, RATING, PLY, REST, SECONDS_SPENT, SECONDS_LEFT, HEADER_WORDS };

typedef struct {
    Engine *engine;
    bool is_glance;
    HumanEffort effort;
    FILE *positions;
    FILE *moves;
} Extractor;

static uint16_t fixed_point(float value) {
    return (uint16_t)int_clamp((int)lroundf(value * FIXED_ONE), 0, UINT16_MAX);
}

static void write_glance(const Extractor *extractor, const Example *example, uint16_t *header) {
    HumanGlance glance;
    human_glance(&example->snapshot, &example->moves, &glance);
    header[MOVE_COUNT] = (uint16_t)example->moves.count;
    header[PLAYED] = (uint16_t)example->played;
    fwrite(header, sizeof *header, HEADER_WORDS, extractor->positions);
    fwrite(glance.position, sizeof glance.position, 1, extractor->positions);
    fwrite(glance.moves, sizeof glance.moves[0], (size_t)example->moves.count, extractor->moves);
}

static void write_features(const Extractor *extractor, const Example *example, uint16_t *header) {
    HumanFeatures features;
    human_features(extractor->engine, &example->snapshot, &example->moves, extractor->effort,
                   &(SearchHooks){0}, &features);
    header[MOVE_COUNT] = (uint16_t)features.candidate_count;
    header[PLAYED] = (uint16_t)features.candidate_count;
    header[REST] = fixed_point(-human_glance_at_the_rest(&features));
    for (int i = 0; i < features.candidate_count; i++) {
        const HumanCandidate *candidate = &features.candidates[i];
        const uint16_t surprise = fixed_point(-features.glance[candidate->index]);
        fwrite(candidate->fields, sizeof candidate->fields, 1, extractor->moves);
        fwrite(&surprise, sizeof surprise, 1, extractor->moves);
        if (candidate->index == example->played) {
            header[PLAYED] = (uint16_t)i;
        }
    }
    float inputs[HUMAN_PLAYER_INPUTS];
    uint16_t player[HUMAN_PLAYER_INPUTS];
    human_player_inputs(&example->player, inputs);
    for (int i = 0; i < HUMAN_PLAYER_INPUTS; i++) {
        player[i] = fixed_point(inputs[i] + 4);
    }
    fwrite(header, sizeof *header, HEADER_WORDS, extractor->positions);
    fwrite(features.position, sizeof features.position, 1, extractor->positions);
    fwrite(features.network_inputs, sizeof features.network_inputs, 1, extractor->positions);
    fwrite(player, sizeof player, 1, extractor->positions);
}

// A position that was set up has no history, and a puzzle has one move of it.
static void cut_history(const Game *game, NodeId id, bool keeps_last, Snapshot *snapshot) {
    snapshot_init(snapshot, game_position(game, id));
    if (id != NODE_ROOT && keeps_last) {
        snapshot_init(snapshot, game_position_before(game, id));
        snapshot_play(snapshot, game_node(game, id)->move);
    }
}

static void extract_game(void *context, const Game *game, uint64_t hash) {
    const Extractor *extractor = context;
    Random random = {hash};
    engine_clear(extractor->engine);
    for (NodeId id = game_node(game, NODE_ROOT)->first_child;
         id != NODE_NONE && game_node(game, id)->ply <= MOST_PLIES;
         id = game_node(game, id)->first_child) {
        Example example;
        if (!example_read(game, id, &example) ||
            (example.ply <= OPENING_PLIES && random_below(&random, OPENING_KEPT_ONE_IN) != 0)) {
            continue;
        }
        if (random_below(&random, HISTORY_CUT_ONE_IN) == 0) {
            cut_history(game, game_node(game, id)->parent, random_below(&random, 2) == 0,
                        &example.snapshot);
        }
        const bool is_timed = example.player.seconds_left > 0;
        uint16_t header[HEADER_WORDS] = {
            [RATING] = (uint16_t)example.player.rating,
            [PLY] = (uint16_t)example.ply,
            [SECONDS_SPENT] =
                (uint16_t)(is_timed ? int_min(example.seconds_spent, NOT_TIMED - 1) : NOT_TIMED),
            [SECONDS_LEFT] = (uint16_t)fmin(example.player.seconds_left, UINT16_MAX)};
        if (extractor->is_glance) {
            write_glance(extractor, &example, header);
        } else {
            write_features(extractor, &example, header);
        }
    }
}

static bool write_files(Extractor *extractor, Invocation *call) {
    Text names[2] = {{0}, {0}};
    text_printf(&names[0], "%s.positions", call->operands.items[1]);
    text_printf(&names[1], "%s.moves", call->operands.items[1]);
    FileDraft positions;
    FileDraft moves;
    bool done = file_draft_begin(&positions, text_chars(&names[0]), &call->error);
    if (done) {
        done = file_draft_begin(&moves, text_chars(&names[1]), &call->error);
        if (done) {
            extractor->positions = positions.stream;
            extractor->moves = moves.stream;
            done = examples_visit_games(call->operands.items[0], extract_game, extractor,
                                        &call->error);
            if (done) {
                done = file_draft_finish(&moves, &call->error);
            } else {
                file_draft_abandon(&moves);
            }
        }
        if (done) {
            done = file_draft_finish(&positions, &call->error);
        } else {
            file_draft_abandon(&positions);
        }
    }
    text_free(&names[0]);
    text_free(&names[1]);
    return done;
}

int train_features(Invocation *call) {
    const char *glance = NULL;
    const char *quick = NULL;
    const Option options[] = {
        {"--glance", NULL, "describe every move, for the first network", &glance},
        {"--quick", NULL, "leave out the deepest search", &quick},
        {0}};
    if (!invocation_parse(call, options)) {
        return call->status;
    }
    Extractor extractor = {.engine = engine_create(),
                           .is_glance = glance != NULL,
                           .effort = quick != NULL ? HUMAN_QUICK : HUMAN_THOROUGH};
    const bool done = write_files(&extractor, call);
    engine_destroy(extractor.engine);
    return done ? EXIT_DONE : EXIT_BAD_INPUT;
}
