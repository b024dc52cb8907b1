// Programs made of subcommands, such as `luft-cli pgn`. Unlike the rest of base, this prints.
#pragma once
#include "base/arguments.h"

typedef struct Invocation Invocation;

typedef struct {
    const char *name;     // NULL ends a table.
    const char *operands; // For the usage line.
    const char *summary;
    int least_operands;
    int most_operands;
    int (*run)(Invocation *call); // Returns the exit status.
} Subcommand;

struct Invocation {
    const char *program;
    const Subcommand *command;
    int word_count;
    char **words;
    Operands operands;
    int status;  // To return when invocation_parse() says to stop.
    Error error; // Printed after a failure, if it is not empty.
};

// Returns false if the command should end at once: after help, the version, or bad usage.
bool invocation_parse(Invocation *call, const Option *options);

// Runs a program that has no subcommands; `command->name` is "".
int invocation_run(const char *program, const Subcommand *command, int word_count, char **words);

int subcommand_main(const char *program, const Subcommand *commands, int argc, char **argv);
