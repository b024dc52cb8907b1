// The model's two networks. These structs are also the file formats, in little-endian order, and
// scripts/human/networks.py defines the same arithmetic for training.
#pragma once
#include "opponents/human_features.h"

// A weight is a whole number of 4096ths.
typedef int16_t Weight;
enum { WEIGHT_ONE = 4096, GLANCE_WIDTH = 64, JUDGE_WIDTH = 192, JUDGE_BLOCKS = 3 };

typedef struct {
    Weight position[HUMAN_GLANCE_POSITION_ROWS][GLANCE_WIDTH];
    Weight move[HUMAN_GLANCE_MOVE_ROWS][GLANCE_WIDTH];
    Weight output[GLANCE_WIDTH];
} GlanceWeights;

typedef Weight JudgeRow[JUDGE_WIDTH];

// Each matrix has a row for each input.
typedef struct {
    JudgeRow gate[JUDGE_WIDTH];
    JudgeRow value[JUDGE_WIDTH];
    JudgeRow output[JUDGE_WIDTH];
} BlockWeights;

enum { OUTPUT_REST, OUTPUT_THOUGHT, POSITION_OUTPUTS };

typedef struct {
    JudgeRow position[HUMAN_POSITION_ROWS];
    JudgeRow move[HUMAN_MOVE_ROWS];
    JudgeRow player[HUMAN_PLAYER_INPUTS];
    JudgeRow player_gain[HUMAN_PLAYER_INPUTS];
    JudgeRow hidden_layer[2 * NETWORK_HIDDEN];
    JudgeRow move_gain[JUDGE_WIDTH];
    JudgeRow move_bias[JUDGE_WIDTH];
    JudgeRow comparison[JUDGE_WIDTH];
    BlockWeights position_block;
    BlockWeights move_blocks[JUDGE_BLOCKS];
    Weight move_output[JUDGE_WIDTH];
    Weight position_output[JUDGE_WIDTH][POSITION_OUTPUTS];
} JudgeWeights;

_Static_assert(sizeof(GlanceWeights) + sizeof(JudgeWeights) <= 4 << 20, "the model fits 4 MiB");

typedef struct {
    // What to add to the logarithms of the glance's chances.
    float candidates[HUMAN_MOST_CANDIDATES];
    float rest;
} Judgement;

void judge_evaluate(const HumanFeatures *features, const HumanPlayer *player, Judgement *out);

// The logarithm of (seconds spent + 1) / (seconds left / 40 + 1), for a player with a clock.
float judge_thought(const HumanFeatures *features, const HumanPlayer *player);

// Writes the logarithm of each move's chance.
void glance_evaluate(const HumanGlance *glance, int move_count, float *out);
