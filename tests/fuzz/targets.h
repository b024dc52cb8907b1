// A fuzz target for each of Luft's parsers. Each takes any bytes, and asserts what must hold of
// whatever is accepted. libFuzzer drives them in fuzzer.c, and test_seeds.c runs their seeds.
#pragma once
#include "support.h"

typedef ARRAY(Text) Seeds;

typedef struct {
    const char *name;
    void (*run)(StrView input);
    void (*sow)(Seeds *seeds);
} FuzzTarget;

// Each list ends with a zeroed row.
extern const FuzzTarget NOTATION_TARGETS[];
extern const FuzzTarget FILE_TARGETS[];
extern const FuzzTarget LINE_TARGETS[];
extern const FuzzTarget STORED_TARGETS[];

// NULL past the last.
const FuzzTarget *fuzz_target_at(int index);

// Runs it in a new scratch folder, which fuzz_folder() gives meanwhile.
void fuzz_run(const FuzzTarget *target, StrView input);
const Path *fuzz_folder(void);

// Until the run ends. It ends at the input's first zero byte.
const char *fuzz_string(StrView input);

// Writing the game and reading it back must lose no move.
void assert_survives_pgn(const Game *game);
void assert_line_is_legal(const Position *start, const Line *line);

void seeds_add(Seeds *seeds, StrView bytes);

// Separated by "|".
void seeds_add_each(Seeds *seeds, const char *texts);

// These paths start at the root of the source. Only the start of a long file is taken.
void seeds_add_files(Seeds *seeds, const char *folder, const char *suffix);
void seeds_add_column(Seeds *seeds, const char *table, int column);
void seeds_free(Seeds *seeds);
