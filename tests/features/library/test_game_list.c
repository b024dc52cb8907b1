// What a list keeps of each game, and what it works out from all of them.
#include "expect.h"
#include "features/game_list.h"
#include "platform/system.h"

static void ignore(void *context) {
    (void)context;
}

static GameList *start_loading(const char *path, bool is_folder) {
    return list_open(path, &(Encoding){0}, is_folder, (Waker){ignore, NULL});
}

static GameList *load(const char *path, bool is_folder) {
    GameList *list = start_loading(path, is_folder);
    while (!list_update(list)) {
        system_sleep_ms(1);
    }
    return list;
}

static GameList *list_of(const char *pgn) {
    const Path folder = scratch_folder();
    GameList *list = load(put_file(&folder, "club.pgn", str_view(pgn)).text, false);
    remove_tree(folder.text);
    return list;
}

static StrView field_of(const GameList *list, int index, ListField field) {
    return list_field(list_entry(list, index), field);
}

TEST(a_field_holds_what_is_known_and_nothing_else) {
    static const struct {
        const char *pgn;
        ListField field;
        const char *text;
    } CASES[] = {
        {"[White \"?\"] 1. e4 *", FIELD_WHITE, ""},
        {"[White \"? - ?.\"] 1. e4 *", FIELD_WHITE, ""},
        {"[Black \"?a\"] 1. e4 *", FIELD_BLACK, "?a"},
        {"[WhiteElo \"0\"] 1. e4 *", FIELD_WHITE_RATING, ""},
        {"[WhiteElo \"1\"] 1. e4 *", FIELD_WHITE_RATING, "1"},
        {"[BlackElo \"9999\"] 1. e4 *", FIELD_BLACK_RATING, "9999"},
        {"[BlackElo \"10000\"] 1. e4 *", FIELD_BLACK_RATING, ""},
        {"[Date \"????.??.??\"] 1. e4 *", FIELD_DATE, ""},
        {"[Date \"2024-03-05\"] 1. e4 *", FIELD_DATE, "2024.03.05"},
        {"[Date \"03/04/2024\"] 1. e4 *", FIELD_DATE, "03/04/2024"},
        {"[Date \"spring\"] 1. e4 *", FIELD_DATE, "spring"},
        {"[Black \"Ng\"] 1. e4 *", FIELD_OUTCOME, "Unfinished"},
        {"[White \"Ng\"] 1. e4 *", FIELD_OUTCOME, "Unfinished"},
        {"1. e4 *", FIELD_OUTCOME, ""},
        {"1. e4 1-0", FIELD_OUTCOME, "White won"},
        {"[LuftWhite \"human\"][LuftBlack \"Luft 900\"] 1. e4 1-0", FIELD_OUTCOME, "You won"},
        {"[LuftWhite \"Luft 900\"][LuftBlack \"human\"] 1. e4 0-1", FIELD_OUTCOME, "You won"},
        {"[LuftWhite \"Luft 900\"][LuftBlack \"human\"] 1. e4 1-0", FIELD_OUTCOME, "You lost"},
        {"[LuftWhite \"human\"][LuftBlack \"human\"] 1. e4 0-1", FIELD_OUTCOME, "Black won"},
        {"[ECO \"A00\"] 1. e4 c5 *", FIELD_OPENING_CODE, "B20"},
        {"[ECO \"A00\"][Opening \"Mine\"] 1. e4 c5 *", FIELD_OPENING_CODE, "A00"},
        {"[Event \"Lesson\"] 1. e4 *", FIELD_EVENT, ""},
        {"[Event \"Study\"][ChapterName \"One\"] 1. e4 *", FIELD_EVENT, "Study"},
        {"1. e4 *", FIELD_MOVES, "1"},
        {"1. e4 e5 *", FIELD_MOVES, "1"},
        {"[FEN \"8/8/8/3p4/8/8/8/8 w - - 0 1\"] *", FIELD_MOVES, ""},
        {"[FEN \"8/8/8/3p4/8/8/8/8 w - - 0 1\"] *", FIELD_PROBLEM, ""},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        GameList *list = list_of(CASES[i].pgn);
        assert_view_equal(field_of(list, 0, CASES[i].field), CASES[i].text);
        assert_int_equal(list_has_field(list, CASES[i].field), CASES[i].text[0] != '\0');
        list_destroy(list);
    }
}

TEST(a_long_tag_is_cut_and_a_title_uses_what_there_is) {
    GameList *list =
        list_of(phrase("[White \"Ek\"][Black \"Xu\"] 1. e4 *\n\n[White \"Ek\"] 1. e4 *\n\n"
                       "[Black \"Xu\"] 1. e4 *\n\n[White \"%0201d\"] 1. e4 *\n",
                       0)
                    .text);
    assert_string_equal(list_title(list, 0).text, "Ek – Xu");
    assert_string_equal(list_title(list, 1).text, "Ek");
    assert_string_equal(list_title(list, 2).text, "Xu");
    assert_int_equal(field_of(list, 3, FIELD_WHITE).length, 200);
    list_set_filter(list, "nobody ek");
    assert_int_equal(list_state(list).matches, 0);
    list_set_filter(list, "xu");
    assert_int_equal(list_match(list, 1), 2);
    list_destroy(list);
}

TEST(a_folder_lists_its_pgn_files_newest_first_with_those_that_hold_no_game) {
    const Path folder = scratch_folder();
    put_file(&folder, "2024-01-01.PGN", str_view("title\n\n[Event \"?\"] 1. e4 {\xE9} *\n"));
    put_file(&folder, "2024-01-02.pgn", str_view("[White \"Ek\"] 1. e4 *\n"));
    put_file(&folder, "2024-01-03.pgn", str_view("title\n\n[Date \"1999.05.06\"] 1. e4 *\n"));
    put_file(&folder, "2024-01-04.txt", str_view("1. e4 *\n"));
    put_file(&folder, "empty.pgn", str_view(""));
    GameList *list = load(folder.text, true);
    const ListState found = list_state(list);
    assert_int_equal(found.games, 4);
    assert_int_equal(found.bad_games, 1);
    assert_int_equal(found.outside_lines, 2);
    assert_near(found.progress, 1);
    assert_false(found.encoding_is_assumed);
    assert_string_equal(found.problem, "");
    assert_string_equal(list_title(list, 0).text, "empty.pgn");
    assert_view_equal(field_of(list, 1, FIELD_DATE), "1999.05.06");
    assert_view_equal(field_of(list, 2, FIELD_DATE), "");
    assert_view_equal(field_of(list, 3, FIELD_DATE), "2024.01.01");
    assert_string_equal(path_name(list_path_of(list, 3).text), "2024-01-01.PGN");
    list_destroy(list);
    remove_tree(folder.text);
}

TEST(an_empty_file_in_a_folder_takes_nothing_from_the_game_before) {
    const Path folder = scratch_folder();
    put_file(&folder, "a.pgn", str_view("1. e4 *\n"));
    put_file(&folder, "b.pgn", str_view(""));
    put_file(&folder, "c.pgn", str_view("[White \"Ek\"] 1. e4 *\n"));
    GameList *list = load(folder.text, true);
    assert_string_equal(list_title(list, 1).text, "b.pgn");
    assert_contains(phrase_of_view(field_of(list, 1, FIELD_PROBLEM)).text, "no game");
    list_destroy(list);
    remove_tree(folder.text);
}

TEST(an_encoding_is_assumed_only_for_older_text_in_a_file_that_has_none_chosen) {
    const Path folder = scratch_folder();
    const Path older = put_file(&folder, "a.pgn", str_view("[White \"Ren\xE9\"] 1. e4 *\n"));
    Encoding chosen;
    assert_true(encoding_from_name("Windows-1250", &chosen, NULL));
    GameList *lists[] = {load(older.text, false), list_of("[White \"René\"] 1. e4 *\n"),
                         list_open(older.text, &chosen, false, (Waker){ignore, NULL})};
    while (!list_update(lists[2])) {
        system_sleep_ms(1);
    }
    for (int i = 0; i < COUNT_OF(lists); i++) {
        assert_int_equal(list_state(lists[i]).encoding_is_assumed, i == 0);
        list_destroy(lists[i]);
    }
    remove_tree(folder.text);
}

TEST(only_loading_can_be_cancelled_and_that_is_no_problem) {
    GameList *list = list_of("");
    assert_contains(list_state(list).problem, "no game");
    list_cancel(list);
    assert_false(list_state(list).was_cancelled);
    list_destroy(list);

    const Path folder = scratch_folder();
    list = start_loading(path_join(folder.text, "missing.pgn").text, false);
    list_cancel(list);
    list_cancel(list);
    assert_true(list_state(list).was_cancelled && !list_state(list).is_loading);
    assert_string_equal(list_state(list).problem, "");
    list_destroy(list);
    remove_tree(folder.text);
}

// "Ek Ng Ek Bo" is two games.
static Phrase main_player_of(const char *names) {
    Text pgn = {0};
    StrView rest = str_view(names);
    for (StrView white = str_next_word(&rest); white.length > 0; white = str_next_word(&rest)) {
        const StrView black = str_next_word(&rest);
        text_printf(&pgn, "[White \"%.*s\"][Black \"%.*s\"] 1. e4 *\n\n", STR_ARG(white),
                    STR_ARG(black));
    }
    GameList *list = list_of(text_chars(&pgn));
    const Phrase name = list_main_player(list);
    list_destroy(list);
    text_free(&pgn);
    return name;
}

TEST(the_main_player_is_in_more_than_half_of_the_games_and_has_no_equal) {
    static const char *const CASES[][2] = {
        {"Ek Ng  Bo Ek", "Ek"},
        {"Ng Ek  Bo Ek", "Ek"},
        {"Ek Ng  Ng Ek", ""},
        {"Ek Ng  Bo Al", ""},
        {"E Ng  E Bo", ""},
        {"Ek Ng  Ek Bo  Al Jo  Li Wu", ""},
        {"Ek Ng  Ek Ng  Bo Ng", "Ng"},
        {"Ek Ng  Ek Ng  Ek Bo", "Ek"},
        {"Al Bo  Cy Di  Ed Fi  Gu Ek  Ek ?  Ek ?  Ek ?", "Ek"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        assert_string_equal(main_player_of(CASES[i][0]).text, CASES[i][1]);
    }
}

#define THREE_GAMES "1. e4 *\n\n1. d4 *\n\n1. c4 *\n"

TEST(a_saved_game_takes_its_row_and_moves_only_those_after_it) {
    GameList *list = list_of(THREE_GAMES);
    Game *game = game_of("[White \"Ek\"] 1. d4 *");
    const PgnPlace first = list_entry(list, 0)->place;
    const PgnPlace old = list_entry(list, 1)->place;
    const PgnPlace last = list_entry(list, 2)->place;
    list_set_filter(list, "ek");
    assert_true(
        list_note_saved(list, &old, &(PgnPlace){.start = old.start, .end = old.end + 7}, game));
    assert_int_equal(list_entry(list, 0)->place.end, first.end);
    assert_int_equal(list_entry(list, 1)->place.number, 2);
    assert_int_equal(list_entry(list, 2)->place.start, last.start + 7);
    assert_int_equal(list_entry(list, 2)->place.end, last.end + 7);
    assert_true(list_has_field(list, FIELD_WHITE));
    assert_view_equal(field_of(list, 1, FIELD_PROBLEM), "");
    assert_true(list_note_saved(list, NULL, &(PgnPlace){.start = last.end + 8}, game));
    assert_int_equal(list_entry(list, 3)->place.number, 4);
    assert_int_equal(list_state(list).matches, 2);
    game_destroy(game);
    list_destroy(list);
}

TEST(a_list_that_is_incomplete_or_out_of_step_cannot_follow_a_save) {
    const Path folder = scratch_folder();
    const Path path = put_file(&folder, "club.pgn", str_view(THREE_GAMES));
    Game *game = game_of("1. d4 *");
    GameList *list = load(path.text, false);
    const PgnPlace listed = list_entry(list, 1)->place;
    const PgnPlace moved = {.start = listed.start + 1, .hash = listed.hash};
    const PgnPlace changed = {.start = listed.start, .hash = listed.hash + 1};
    assert_false(list_note_saved(list, &moved, &moved, game));
    assert_false(list_note_saved(list, &changed, &changed, game));
    assert_false(list_note_saved(list, &listed, &moved, game));
    list_destroy(list);
    list = start_loading(path.text, false);
    assert_false(list_note_saved(list, NULL, &listed, game));
    list_cancel(list);
    assert_false(list_note_saved(list, NULL, &listed, game));
    list_destroy(list);
    game_destroy(game);
    remove_tree(folder.text);
}

RUN_TESTS(CASE(a_field_holds_what_is_known_and_nothing_else),
          CASE(a_long_tag_is_cut_and_a_title_uses_what_there_is),
          CASE(a_folder_lists_its_pgn_files_newest_first_with_those_that_hold_no_game),
          CASE(an_empty_file_in_a_folder_takes_nothing_from_the_game_before),
          CASE(an_encoding_is_assumed_only_for_older_text_in_a_file_that_has_none_chosen),
          CASE(only_loading_can_be_cancelled_and_that_is_no_problem),
          CASE(the_main_player_is_in_more_than_half_of_the_games_and_has_no_equal),
          CASE(a_saved_game_takes_its_row_and_moves_only_those_after_it),
          CASE(a_list_that_is_incomplete_or_out_of_step_cannot_follow_a_save))
