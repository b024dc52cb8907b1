// Fits the move-choice model to rated games. Every tenth game is kept out, to test on.
#include "training/commands.h"

#include "base/print.h"
#include "base/random.h"
#include "game/pgn.h"
#include "opponents/human_model.h"
#include "platform/file.h"
#include "rules/movegen.h"
#include "rules/setup.h"
#include "training/adam.h"

#include <math.h>

enum { BATCH = 256, HELD_OUT_EVERY = 10, MOST_GAME_PLIES = 140 };

// A features file is a run of choices, all in 16-bit words: whether it is held out, the move's ply,
// the number of moves, the index of the one played, then the position's and each move's FeatureSet
// without its unused part.
enum { HELD_OUT, PLY, MOVE_COUNT, PLAYED, HEADER_WORDS };

static void write_features(const FeatureSet *features, FILE *out) {
    fwrite(features, sizeof(uint16_t), 1U + features->count, out);
}

static void extract_game(Engine *engine, const Game *game, bool held_out, FILE *out) {
    engine_clear(engine);
    for (NodeId id = game_node(game, NODE_ROOT)->first_child;
         id != NODE_NONE && game_node(game, id)->ply <= MOST_GAME_PLIES;
         id = game_node(game, id)->first_child) {
        Snapshot snapshot;
        MoveList moves;
        HumanView view;
        int rating = 0;
        game_snapshot(game, game_node(game, id)->parent, &snapshot);
        movegen_all(&snapshot.position, &moves);
        const int played = move_list_find(&moves, game_node(game, id)->move);
        if (moves.count < 2 || played < 0 ||
            !str_to_int(
                str_view(game_tag(game, snapshot.position.side == WHITE ? "WhiteElo" : "BlackElo")),
                1, 4000, &rating)) {
            continue;
        }
        human_view(engine, &snapshot, &moves, rating, &(SearchHooks){0}, &view);
        const uint16_t header[HEADER_WORDS] = {held_out, (uint16_t)game_node(game, id)->ply,
                                               (uint16_t)moves.count, (uint16_t)played};
        fwrite(header, sizeof header, 1, out);
        write_features(&view.position, out);
        for (int i = 0; i < moves.count; i++) {
            write_features(&view.moves[i], out);
        }
    }
}

int train_features(Invocation *call) {
    if (!invocation_parse(call, (Option[]){{0}})) {
        return call->status;
    }
    PgnReader *reader = pgn_reader_open(call->operands.items[0], &(Encoding){""}, &call->error);
    FileDraft draft;
    bool done = reader != NULL && file_draft_begin(&draft, call->operands.items[1], &call->error);
    if (done) {
        const Position start = position_start();
        Game *game = game_create(&start);
        Engine *engine = engine_create();
        for (PgnEntry entry; pgn_read(reader, game, &entry);) {
            if (entry.is_good) {
                extract_game(engine, game, entry.place.number % HELD_OUT_EVERY == 0, draft.stream);
            } else {
                print_line(stderr, "%s", pgn_entry_problem(&entry, call->operands.items[0]).text);
            }
        }
        engine_destroy(engine);
        game_destroy(game);
        done = file_draft_finish(&draft, &call->error);
    }
    pgn_reader_destroy(reader);
    return done ? EXIT_DONE : EXIT_BAD_INPUT;
}

typedef ARRAY(const uint16_t *) ChoiceList;

static const FeatureSet *next_set(const uint16_t **words) {
    const FeatureSet *set = (const FeatureSet *)*words;
    *words += 1 + set->count;
    return set;
}

static bool index_choices(StrView file, ChoiceList lists[2]) {
    const uint16_t *words = (const void *)file.data;
    const uint16_t *end = words + file.length / sizeof *words;
    while (end - words > HEADER_WORDS) {
        const uint16_t *choice = words;
        if (choice[HELD_OUT] > 1 || choice[MOVE_COUNT] > MOVES_MAX ||
            choice[PLAYED] >= choice[MOVE_COUNT]) {
            return false;
        }
        words += HEADER_WORDS;
        for (int set = 0; set <= choice[MOVE_COUNT]; set++) {
            if (words == end || *words > HUMAN_MOST_ACTIVE || *words >= end - words) {
                return false;
            }
            for (int left = *words++; left > 0; left--) {
                if (*words++ >= HUMAN_FEATURES) {
                    return false;
                }
            }
        }
        ARRAY_PUSH(lists[choice[HELD_OUT]], choice);
    }
    return words == end && lists[0].count >= BATCH;
}

static void add_to_rows(HumanModel *restrict slopes, const FeatureSet *features,
                        const float *restrict amounts) {
    for (int i = 0; i < features->count; i++) {
        for (int unit = 0; unit < HUMAN_FIRST; unit++) {
            slopes->first[features->on[i]][unit] += amounts[unit];
        }
    }
}

static void learn_move(const HumanModel *restrict model, HumanModel *restrict slopes,
                       const FeatureSet *move, const HumanActivity *activity, float slope,
                       float *restrict position_slopes) {
    float second[HUMAN_SECOND];
    for (int unit = 0; unit < HUMAN_SECOND; unit++) {
        slopes->output[unit] += slope * activity->second[unit];
        second[unit] = activity->second[unit] > 0 ? slope * model->output[unit] : 0;
        slopes->second_bias[unit] += second[unit];
    }
    float first[HUMAN_FIRST] = {0};
    for (int i = 0; i < HUMAN_FIRST; i++) {
        for (int unit = 0; unit < HUMAN_SECOND && activity->first[i] > 0; unit++) {
            slopes->second[i][unit] += activity->first[i] * second[unit];
            first[i] += model->second[i][unit] * second[unit];
        }
        position_slopes[i] += first[i];
    }
    add_to_rows(slopes, move, first);
}

// Returns whether the played move was the favourite. With `slopes`, adds the cross-entropy's
// gradient.
static bool judge_choice(const HumanModel *model, const uint16_t *choice, HumanModel *slopes,
                         double *loss) {
    const uint16_t *words = choice + HEADER_WORDS;
    const FeatureSet *position = next_set(&words);
    float position_sums[HUMAN_FIRST] = {0};
    human_model_add(model, position, position_sums);
    const FeatureSet *moves[MOVES_MAX];
    HumanActivity activities[MOVES_MAX];
    float weights[MOVES_MAX] = {0};
    int favourite = 0;
    for (int i = 0; i < choice[MOVE_COUNT]; i++) {
        moves[i] = next_set(&words);
        weights[i] = human_model_appeal(model, position_sums, moves[i], &activities[i]);
        favourite = weights[i] > weights[favourite] ? i : favourite;
    }
    const float top = weights[favourite];
    float total = 0;
    for (int i = 0; i < choice[MOVE_COUNT]; i++) {
        total += weights[i] = expf(fmaxf(weights[i] - top, -30));
    }
    *loss -= logf(weights[choice[PLAYED]] / total);
    if (slopes != NULL) {
        float position_slopes[HUMAN_FIRST] = {0};
        // Hopeless moves are left out to save time. They leave the total too: unless the slopes sum
        // to zero, every appeal drifts upwards without end.
        for (int i = 0; i < choice[MOVE_COUNT]; i++) {
            if (weights[i] < 0.0005F && i != choice[PLAYED]) {
                total -= weights[i];
                weights[i] = 0;
            }
        }
        for (int i = 0; i < choice[MOVE_COUNT]; i++) {
            const float slope = weights[i] / total - (float)(i == choice[PLAYED]);
            if (slope != 0) {
                learn_move(model, slopes, moves[i], &activities[i], slope, position_slopes);
            }
        }
        add_to_rows(slopes, position, position_slopes);
    }
    return favourite == choice[PLAYED];
}

static void report_test(const HumanModel *model, const ChoiceList *held_out, int pass) {
    double loss = 0;
    double matched = 0;
    double count = 0;
    for (int i = 0; i < held_out->count; i++) {
        if (held_out->items[i][PLY] > 10) {
            matched += judge_choice(model, held_out->items[i], NULL, &loss);
            count++;
        }
    }
    fprintf(stderr, "pass %d: %.2f%% of %.0f unseen moves matched, cross-entropy %.4f\n", pass,
            100 * matched / fmax(count, 1), count, loss / fmax(count, 1));
}

static void fit(Adam *adam, ChoiceList lists[2], int passes) {
    Random random = {1};
    HumanModel *model = (HumanModel *)adam->weights;
    for (size_t i = 0; i < adam->count; i++) {
        adam->weights[i] = (float)(random_unit(&random) - 0.5) *
                           (i < sizeof model->first / sizeof(float) ? 0.06F : 0.4F);
    }
    ChoiceList *training = &lists[0];
    for (int pass = 0; pass < passes; pass++) {
        double loss = 0;
        for (int i = 0; i < training->count; i++) {
            const int other = i + random_below(&random, training->count - i);
            const uint16_t *choice = training->items[other];
            training->items[other] = training->items[i];
            training->items[i] = choice;
            judge_choice(model, choice, (HumanModel *)adam->gradients, &loss);
            if (i % BATCH == BATCH - 1) {
                adam_step(adam,
                          adam_schedule(0.003F, (pass + (double)i / training->count) / passes),
                          0.08F, 8);
            }
        }
        report_test(model, &lists[1], pass + 1);
    }
}

int train_human(Invocation *call) {
    const char *out = "human_model.bin";
    const char *passes = NULL;
    const Option options[] = {{"--out", "FILE", "where to write the model (human_model.bin)", &out},
                              {"--passes", "N", "over the training games (4)", &passes},
                              {0}};
    int pass_count = 4;
    if (!invocation_parse(call, options) ||
        !arguments_int("--passes", passes, 1, 1000, &pass_count, &call->error)) {
        return call->status;
    }
    Text file = {0};
    ChoiceList lists[2] = {{0}, {0}};
    const char *path = call->operands.items[0];
    bool done = file_read(path, SIZE_MAX / 2, &file, &call->error) &&
                (index_choices(text_view(&file), lists) ||
                 error_set(&call->error,
                           "%s: this is not a features file, or it holds too few moves", path));
    if (done) {
        Adam adam;
        adam_init(&adam, sizeof(HumanModel) / sizeof(float));
        fit(&adam, lists, pass_count);
        done = file_replace(out, (StrView){(const char *)adam.weights, sizeof(HumanModel)},
                            &call->error);
        adam_free(&adam);
    }
    ARRAY_FREE(lists[0]);
    ARRAY_FREE(lists[1]);
    text_free(&file);
    return done ? EXIT_DONE : EXIT_BAD_INPUT;
}
