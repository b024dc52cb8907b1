// The commands of luft-train.
#pragma once
#include "base/subcommand.h"

int train_generate(Invocation *call);
int train_network(Invocation *call);
int train_validate(Invocation *call);
int train_label(Invocation *call);
int train_features(Invocation *call);
int train_levels(Invocation *call);
int train_counts(Invocation *call);
int train_puzzles(Invocation *call);
int train_puzzle_rating(Invocation *call);
