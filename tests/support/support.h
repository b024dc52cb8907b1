// Helpers for every test program.
#pragma once
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "base/random.h"
#include "game/pgn.h"
#include "game/time_control.h"
#include "language.h"
#include "platform/file.h"
#include "rules/fen.h"
#include "rules/movegen.h"
#include "rules/notation.h"

// SDL's flags for Windows rename it.
#undef main

#define TEST(name) static void name(void **state __attribute__((unused)))
#define CASE(name) cmocka_unit_test(name)
#define RUN_TESTS(...)                                                                             \
    int main(void) {                                                                               \
        const struct CMUnitTest tests[] = {__VA_ARGS__};                                           \
        return cmocka_run_group_tests(tests, NULL, NULL);                                          \
    }

#define START_FEN "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"

void assert_contains(const char *text, const char *part);

Position position_of(const char *fen);
Square square_of(const char *name);
Move move_of(const Position *position, const char *text);
Line line_of(const Position *position, const char *moves);
Snapshot snapshot_of(const char *fen, const char *moves);
Game *game_of(const char *pgn);

// A copy made through PGN, without the cursor. NULL if the game has outgrown the limits.
Game *pgn_copy(const Game *game);

// As clock_rules_parse() reads them.
Phrase clock_rules_format(ClockRules rules, int base_unit_ms);

// The game's PGN after its tags, on one line.
Phrase movetext_of(const Game *game);

// MOVE_NONE if there is none.
Move random_legal_move(const Position *position, Random *random);

// A new, empty folder, with a name that is not ASCII. Remove it with remove_tree().
Path scratch_folder(void);

// Removes a folder that scratch_folder() made in this process, or something inside one, and follows
// no link. Any other path is left alone: the first returns false, and the second fails the test.
bool try_remove_tree(const char *path);
void remove_tree(const char *path);

Text file_text(const char *path);

// Writes a file, and gives its path.
Path put_file(const Path *folder, const char *name, StrView content);
void assert_file_holds(const char *path, const char *part);

// Calls `check` for each row of a table in tests/cases, and requires that there are some.
void for_each_case(const char *name, void (*check)(char **fields));
