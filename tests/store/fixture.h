// What the tests of the store share.
#pragma once
#include "coach_answers.h"
#include "store/profile.h"
#include "stored_games.h"
#include "support.h"

#include <sqlite3.h>

enum { NOW_S = 1800000000 };

#define BEFORE_G4 "rnbqkbnr/pppp1ppp/8/4p3/8/5P2/PPPPP1PP/RNBQKBNR w KQkq - 0 2"

// A folder for both settings and data, and a profile in it that is not yet open.
typedef struct {
    Path folder;
    Path file;
    Profile *profile;
} Home;

static inline Profile *another_window(const Home *home) {
    return profile_create(home->folder.text, home->folder.text);
}

static inline Home home_create(void) {
    Home home = {.folder = scratch_folder()};
    home.file = path_join(home.folder.text, "profile.db");
    home.profile = another_window(&home);
    return home;
}

static inline void assert_no_problem(Profile *profile) {
    Error problem = {0};
    profile_take_problem(profile, &problem);
    assert_string_equal(problem.message, "");
}

static inline void assert_problem(Profile *profile, const char *part) {
    Error problem = {0};
    assert_true(profile_take_problem(profile, &problem));
    assert_contains(problem.message, part);
}

static inline void home_restart(Home *home) {
    assert_no_problem(home->profile);
    profile_destroy(home->profile);
    home->profile = another_window(home);
}

static inline void home_destroy(Home *home) {
    assert_no_problem(home->profile);
    profile_destroy(home->profile);
    remove_tree(home->folder.text);
}

// As another program would. The caller closes it.
static inline sqlite3 *connect_and_run(const Home *home, const char *sql) {
    sqlite3 *connection = NULL;
    assert_int_equal(sqlite3_open(home->file.text, &connection), SQLITE_OK);
    assert_int_equal(sqlite3_exec(connection, sql, NULL, NULL, NULL), SQLITE_OK);
    return connection;
}

static inline void run_sql(const Home *home, const char *sql) {
    sqlite3_close(connect_and_run(home, sql));
}

// Reviews the last move, given what is found before it and after it.
static inline Review *review_last_move(const Game *game, const Scripted *script) {
    return review_scripted(game, 1, (ReviewSetup){.yours = 1U << WHITE}, script);
}

// Files White's review of a game that ends in 1. f3 e5 2. g4. Returns the number of new cards.
static inline int add_blunder(Profile *profile, const char *tags, const char *opening) {
    Game *game = game_of(phrase("%s 1. f3 e5 2. g4", tags).text);
    Review *review = review_last_move(game, (Scripted[3]){{-60, "Nc3"}, {SCORE_MATE - 1, "Qh4#"}});
    const int added = profile_add_review(profile, review, game, WHITE, str_view(opening), NOW_S);
    review_destroy(review);
    game_destroy(game);
    return added;
}

// Writes a practice.txt of version 1 with one game and so many cards, the first due at second 1,
// the next at 2 and so on.
static inline void put_old_cards(const Home *home, int count) {
    Text text = {0};
    text_add(&text, "luft practice 1\ngame\t9\tplayed\t2026.01.02\t\t71\t0\tendgame=4 fork=4\n");
    for (int number = 0; number < count; number++) {
        // The number's bits, eight to a rank, say where pawns stand.
        text_add(&text, "card\t9\t7k/8");
        for (int bit = 0; bit < 16; bit++) {
            const char pawn = bit < 8 ? 'p' : 'P';
            text_printf(&text, "%s%c", bit % 8 == 0 ? "/" : "",
                        (number >> bit & 1) != 0 ? pawn : '1');
        }
        text_printf(&text, "/8/8/8/K7 w - - 0 1\t0000\ta1a2\ta1b1\tfork\t%d\t0\t250\t\tNo.\n",
                    number + 1);
    }
    put_file(&home->folder, "practice.txt", text_view(&text));
    text_free(&text);
}
