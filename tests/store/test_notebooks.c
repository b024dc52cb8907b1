#include "base/random.h"
#include "fixture.h"

enum { ID = 7 };

static const Note SEARCH = {UINT64_MAX, {.finding = {-SCORE_MATE, {LINE_MAX_PLIES, {1, 65535}}}}};
static const Note PEOPLE = {2, {.likely = {LIKELY_MOVES_MAX, {300, 4}, {100, 3}}}};
static const Note MATE = {3, {.finding = {SCORE_MATE, {1, {9}}}}};

static void keep(Profile *profile, uint64_t id, Note first, Note second, bool is_imported) {
    Notebook notebook = {0};
    ARRAY_PUSH(notebook.notes, first);
    ARRAY_PUSH(notebook.notes, second);
    profile_keep_notebook(profile, id, &notebook, is_imported);
    notebook_free(&notebook);
}

static int notes_in(Profile *profile, uint64_t id) {
    Notebook notebook = profile_notebook(profile, id);
    const int count = notebook.notes.count;
    notebook_free(&notebook);
    return count;
}

static void assert_same_note(const Note *note, const Note *expected) {
    assert_true(note->question == expected->question);
    assert_memory_equal(&note->answer, &expected->answer, sizeof note->answer);
}

TEST(notes_outlast_a_restart_and_two_windows_add_to_them) {
    Home home = home_create();
    assert_int_equal(notes_in(home.profile, ID), 0);
    keep(home.profile, ID, SEARCH, (Note){PEOPLE.question, MATE.answer}, true);
    Profile *other = another_window(&home);
    keep(other, ID, PEOPLE, MATE, true);
    profile_destroy(other);
    home_restart(&home);
    Notebook notebook = profile_notebook(home.profile, ID);
    assert_int_equal(notebook.notes.count, 3);
    assert_same_note(&notebook.notes.items[0], &SEARCH);
    assert_same_note(&notebook.notes.items[1], &PEOPLE);
    assert_same_note(&notebook.notes.items[2], &MATE);
    notebook_free(&notebook);
    assert_int_equal(notes_in(home.profile, ID + 1), 0);
    home_destroy(&home);
}

static uint64_t id_of(const char *pgn, bool uses_tables) {
    Game *game = game_of(pgn);
    const uint64_t id = profile_notebook_id(game, uses_tables);
    game_destroy(game);
    return id;
}

TEST(only_the_start_the_main_line_and_the_use_of_tables_name_a_notebook) {
    const uint64_t id = id_of("1. e4 e5", false);
    assert_true(id == id_of("[White \"Ann\"][Date \"2020.01.01\"] 1. e4 {Hm} (1. d4) e5", false));
    assert_true(id != id_of("1. e4 e5", true));
    assert_true(id != id_of("1. e4 e6", false));
    assert_true(id != id_of("[FEN \"4k3/4p3/8/8/8/8/4P3/4K3 w\"] 1. e4 e5", false));
}

TEST(forgetting_the_games_from_files_spares_the_notes_of_one_that_was_played_here) {
    Home home = home_create();
    keep(home.profile, 1, SEARCH, MATE, true);
    keep(home.profile, 2, SEARCH, MATE, false);
    keep(home.profile, 2, SEARCH, MATE, true);
    profile_forget(home.profile, true);
    assert_int_equal(notes_in(home.profile, 1), 0);
    assert_int_equal(notes_in(home.profile, 2), 2);
    profile_forget(home.profile, false);
    assert_int_equal(notes_in(home.profile, 2), 0);
    home_destroy(&home);
}

#define HASH "0102030405060708"

TEST(a_notebook_that_cannot_be_read_whole_is_empty) {
    static const struct {
        const char *bytes;
        int notes;
    } CASES[] = {{"01" HASH "00FA01000900", 1},
                 {"02" HASH "00FA01000900", 0},
                 {"01" HASH "01FA01000900", 0},
                 {"01" HASH "00FA010009", 0},
                 {"01" HASH "00FA0100090000", 0},
                 {"01" HASH "007D0001090064", 1},
                 {"01" HASH "007D0001090065", 0},
                 {"01" HASH "007D0000", 0},
                 {"01" HASH "007D2900", 0},
                 {"01" HASH "007D000D", 0},
                 {"", 0}};
    Home home = home_create();
    keep(home.profile, ID, SEARCH, MATE, true);
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        run_sql(&home, phrase("UPDATE notebooks SET notes = x'%s'", CASES[i].bytes).text);
        assert_int_equal(notes_in(home.profile, ID), CASES[i].notes);
    }
    home_destroy(&home);
}

TEST(a_review_from_notes_with_any_moves_and_scores_still_ends) {
    Game *game = game_of("1. f3 e5 2. g4 Qh4#");
    Review *first = review_by_engine(game, INT32_MAX, (ReviewSetup){0}, 500);
    Random random = {1};
    for (int round = 0; round < 200; round++) {
        Notebook spoilt = {0};
        for (int i = 0; i < review_notebook(first)->notes.count; i++) {
            Note note = review_notebook(first)->notes.items[i];
            const uint64_t bits = random_next(&random);
            if (bits % 4 == 0) {
                note.answer.finding.score =
                    (Score)(bits / 4 % (2 * (uint64_t)SCORE_MATE)) - SCORE_MATE;
            } else if (bits % 4 == 1) {
                note.answer.finding.line.moves[0] = note.answer.likely.moves[0] = (Move)(bits >> 8);
            }
            ARRAY_PUSH(spoilt.notes, note);
        }
        Review *review = review_scripted(game, INT32_MAX, (ReviewSetup){.kept = &spoilt},
                                         (Scripted[]){{0, "e4"}, {0, "e5"}, {0, "e4"}, {0, "d5"}});
        assert_int_equal(review_judged_count(review), 4);
        review_destroy(review);
        notebook_free(&spoilt);
    }
    review_destroy(first);
    game_destroy(game);
}

RUN_TESTS(CASE(notes_outlast_a_restart_and_two_windows_add_to_them),
          CASE(only_the_start_the_main_line_and_the_use_of_tables_name_a_notebook),
          CASE(forgetting_the_games_from_files_spares_the_notes_of_one_that_was_played_here),
          CASE(a_notebook_that_cannot_be_read_whole_is_empty),
          CASE(a_review_from_notes_with_any_moves_and_scores_still_ends))
