// Command-line options, described by a table that also gives the help text.
#pragma once
#include "base/text.h"

enum { EXIT_DONE = 0, EXIT_BAD_INPUT = 1, EXIT_BAD_USAGE = 2 };

typedef struct {
    const char *name;       // "--fen"; NULL ends the table.
    const char *value_name; // "FEN", or NULL for a switch.
    const char *help;
    const char **value; // Receives the value; a switch receives its own name.
} Option;

enum { MOST_OPERANDS = 4096 };

typedef struct {
    const char *items[MOST_OPERANDS];
    int count;
    bool wants_help;
    bool wants_version;
} Operands;

// Accepts "--name value" and "--name=value". Everything after "--" is an operand.
bool arguments_parse(int count, char **words, const Option *options, Operands *out, Error *error);

// Leaves `out` alone when the option was not given (`value` is NULL).
bool arguments_int(const char *name, const char *value, int low, int high, int *out, Error *error);

void arguments_describe(const Option *options, Text *out);
