// Words, filters and orders, which must give the same in a database, a file and My games.
#include "explored_games.h"
#include "game/labels.h"
#include "language.h"
#include "library_steps.h"

static void list_database(Fixture *f) {
    start_library(f);
    import_as(f, "League", LEAGUE_GAMES);
}

static void list_file(Fixture *f) {
    start_library(f);
    const Path path = write_file(f, LEAGUE_GAMES);
    open_file(f, &path);
}

// They are listed from the last name to the first.
static void list_my_games(Fixture *f) {
    start_library(f);
    const char *rest = LEAGUE_GAMES;
    for (int name = 9; *rest != '\0'; name--) {
        const char *end = strstr(rest, "\n\n") + 2;
        put_file(&f->folder, phrase("data/games/%d.pgn", name).text,
                 (StrView){rest, (size_t)(end - rest)});
        rest = end;
    }
    run(f, COMMAND_MY_GAMES);
    fixture_wait(f);
}

static void in_each_source(void (*steps)(Fixture *f)) {
    void (*const LISTS[])(Fixture * f) = {list_database, list_file, list_my_games};
    for (int i = 0; i < COUNT_OF(LISTS); i++) {
        Fixture fixture = {0};
        LISTS[i](&fixture);
        steps(&fixture);
        fixture_finish(&fixture);
    }
}

#define IN_EACH_SOURCE(name)                                                                       \
    static void name##_steps(Fixture *f);                                                          \
    TEST(name) {                                                                                   \
        in_each_source(name##_steps);                                                              \
    }                                                                                              \
    static void name##_steps(Fixture *f)

IN_EACH_SOURCE(each_filter_narrows_the_list_until_its_cross_is_clicked) {
    static const struct {
        FilterKind kind;
        const char *text;
        const char *whites;
    } CASES[] = {
        {FILTER_PLAYER, "ZOE", "Bob"},
        {FILTER_PLAYER, "nik", "Ann"},
        {FILTER_PLAYER, "\"Cy\"", "Cy Dee"},
        {FILTER_PLAYER, "\"nik\"", ""},
        {FILTER_PLAYER, "' OR 1=1 --", ""},
        {FILTER_RESULT, "0-1 1/2-1/2", "Cy Bob Ann"},
        {FILTER_RESULT, "*", "Dee"},
        {FILTER_RATING, "1700+", "Bob"},
        {FILTER_RATING, "1400-1800", "Ann"},
        {FILTER_DATE, "2023-2024", "Ann Cy"},
        {FILTER_DATE, "-2022.11", "Bob"},
        {FILTER_OPENING, "sicilian", "Cy"},
        {FILTER_EVENT, "cup", "Ann Dee"},
        {FILTER_POSITION, "rnbqkbnr/ppp1pppp/8/3p4/3P4/5N2/PPP1PPPP/RNBQKB1R b KQkq -", "Bob Dee"},
        {FILTER_MATERIAL, "KQ2R2B2N8P v KQ2R2B2N7P", "Bob"}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        set_filter(f, CASES[i].kind, CASES[i].text);
        assert_whites(f, CASES[i].whites);
        click_button(f, action_at(COMMAND_CLEAR_FILTER, (int)CASES[i].kind));
        assert_whites(f, "Ann Cy Bob Ann Dee");
    }
}

IN_EACH_SOURCE(words_filters_and_an_order_work_together) {
    type_text(f, "ann");
    choose_from(f, FILTER_RESULT, "Black won");
    assert_whites(f, "Cy Ann");
    assert_line(f, "2 of 5 games");
    click_button(f, action_at(COMMAND_SORT, SORT_DATE));
    assert_whites(f, "Ann Cy");
    choose_from(f, FILTER_RESULT, "White won");
    assert_whites(f, "Ann Cy Ann");
    run_with_text(f, COMMAND_FILTER, "nobody");
    fixture_wait(f);
    click_line(f, "Clear the search");
    assert_whites(f, "Ann Cy Ann Bob Dee");
    assert_refused(f, COMMAND_CLEAR_FILTER);
}

IN_EACH_SOURCE(a_heading_sorts_one_way_then_the_other_and_then_no_longer) {
    static const char *const ORDERS[] = {"Ann Ann Bob Cy Dee", "Dee Cy Bob Ann Ann",
                                         "Ann Cy Bob Ann Dee"};
    for (int i = 0; i < COUNT_OF(ORDERS); i++) {
        click_button(f, action_at(COMMAND_SORT, SORT_WHITE));
        assert_whites(f, ORDERS[i]);
    }
    choose_from(f, MENU_OF_LIST, "Sort by");
    click_line(f, "Moves");
    assert_whites(f, "Ann Dee Cy Ann Bob");
}

IN_EACH_SOURCE(a_colour_is_that_of_the_player_who_is_searched_for) {
    type_text(f, "cy");
    choose_from(f, FILTER_COLOUR, "As Black");
    assert_whites(f, "Dee");
    assert_line(f, "Player, event or opening");
    click_button(f, action_at(COMMAND_CLEAR_FILTER, FILTER_PLAYER));
    choose_from(f, FILTER_COLOUR, "As White");
    reply_with(f, "bob");
    assert_whites(f, "Bob");
}

IN_EACH_SOURCE(the_boards_position_is_found_and_a_game_opens_there) {
    run(f, COMMAND_GO_ANALYSE);
    play_moves(f, "d4 d5 Nf3");
    const Phrase fen = shown_fen(f);
    press_key(f, CTRL('f'));
    set_filter(f, FILTER_EVENT, "league");
    assert_whites(f, "Bob");
    assert_int_equal(f->views.library.preview->setup.board[square_of("g8")],
                     piece_make(BLACK, KNIGHT));
    run(f, COMMAND_CLEAR_FILTER);
    choose_from(f, FILTER_POSITION, "The position in Analyse");
    set_filter(f, FILTER_EVENT, "league");
    click_line(f, "Open");
    assert_string_equal(tag_of(f, "White"), "Bob");
    assert_int_equal(shown_ply(f), 3);
    assert_memory_equal(shown_fen(f).text, fen.text, strcspn(fen.text, " "));
}

IN_EACH_SOURCE(the_preview_says_how_the_searched_player_begins) {
    assert_true(shows_words(f, "Ann as White 1.e4 1 win, 1 loss"));
    click_row(f, 1, 0);
    assert_line(f, "Cy as White");
    assert_string_equal(repertoire_title("White", WHITE).text, "White");
    run_with_text(f, COMMAND_FILTER, "ann league");
    fixture_wait(f);
    assert_true(shows_words(f, "Ann as Black 1.e4 c5 1"));
    choose_from(f, MENU_OF_PLAYERS, "Cy as Black");
    assert_true(shows_words(f, "Cy as Black 1.d4 d5 1"));
}

SCENARIO(three_actions_tell_what_an_opponent_plays_as_black_against_e4) {
    void (*const LISTS[])(Fixture * f) = {list_my_games, list_database};
    for (int i = 0; i < COUNT_OF(LISTS); i++) {
        if (i > 0) {
            fixture_finish(f);
            *f = (Fixture){0};
        }
        LISTS[i](f);
        type_text(f, "ann");
        fixture_wait(f);
        click_line(f, "I have White");
        play_moves(f, "e4");
        fixture_wait(f);
        const ExplorerAnswer *found = f->views.explorer.answer;
        assert_int_equal(found->source.kind, i == 0 ? FROM_MY_GAMES : FROM_DATABASE);
        assert_int_equal(found->exploration.count, 1);
        assert_string_equal(san_format(&found->position, found->exploration.moves[0].move).text,
                            "c5");
    }
    run_with_text(f, COMMAND_OPEN, write_file(f, LEAGUE_GAMES).text);
    fixture_wait(f);
    assert_refused(f, COMMAND_PREPARE);
}

SCENARIO(the_menus_offer_what_the_previewed_game_has) {
    list_database(f);
    click_row(f, 1, 0);
    choose_from(f, FILTER_OPENING, "Sicilian Defence");
    assert_whites(f, "Cy");
    choose_from(f, FILTER_OPENING, "Sicilian Defence");
    choose_from(f, FILTER_EVENT, "Cup");
    assert_whites(f, "Ann Dee");
    run(f, COMMAND_CLEAR_FILTER);
    choose_from(f, FILTER_PLAYER, "Bob");
    choose_from(f, FILTER_DATE, "Since 2023");
    assert_whites(f, "Ann");
    run(f, COMMAND_CLEAR_FILTER);
    choose_from(f, FILTER_RATING, "Rated 1400");
    assert_whites(f, "Ann");
}

SCENARIO(ranges_are_read_as_people_type_them) {
    list_file(f);
    static const struct {
        FilterKind kind;
        const char *text;
        const char *label; // NULL if it is refused.
    } CASES[] = {{FILTER_DATE, "2024", "2024"},
                 {FILTER_DATE, "1851-1938", "1851–1938"},
                 {FILTER_DATE, "2024-03", "2024.03"},
                 {FILTER_DATE, "2024-03-05 - 2024-06", "2024.03.05–2024.06"},
                 {FILTER_DATE, "March 2024 to 2024", "2024.03–2024"},
                 {FILTER_DATE, "2020-", "Since 2020"},
                 {FILTER_DATE, "–1999", "Until 1999"},
                 {FILTER_DATE, "2024-2020", NULL},
                 {FILTER_DATE, "soon", NULL},
                 {FILTER_RATING, "2000", "Rated 2000+"},
                 {FILTER_RATING, " 1500 – 1800 ", "Rated 1500–1800"},
                 {FILTER_RATING, "-1200", "Rated up to 1200"},
                 {FILTER_RATING, "1800-1500", NULL},
                 {FILTER_RATING, "99999999999", NULL},
                 {FILTER_RATING, "-", NULL},
                 {FILTER_MATERIAL, "rp v r", "KRP v KR"},
                 {FILTER_MATERIAL, "a lot", NULL},
                 {FILTER_POSITION, "8/8/8 w", NULL}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const FilterKind kind = CASES[i].kind;
        set_filter(f, kind, "");
        set_filter(f, kind, CASES[i].text);
        assert_string_equal(filter_label(f->views.library.filter, kind).text,
                            str_view(CASES[i].label).data);
        assert_int_equal(is_asking(f), CASES[i].label == NULL);
        if (CASES[i].label != NULL) {
            run_action(f, action_at(COMMAND_SET_FILTER, (int)kind));
            press_key(f, KEY_ENTER);
            assert_string_equal(filter_label(f->views.library.filter, kind).text, CASES[i].label);
        }
    }
}

SCENARIO(a_search_goes_along_to_another_source_but_not_to_a_newly_opened_file) {
    list_database(f);
    const Path path = write_file(f, LEAGUE_GAMES "[White \"Bob\"][Event \"Cup\"] 1. b3 *\n");
    run_with_text(f, COMMAND_OPEN, path.text);
    type_text(f, "bob");
    set_filter(f, FILTER_EVENT, "cup");
    assert_whites(f, "Ann Bob");
    click_button(f, action_at(COMMAND_SHOW_DATABASE, 0));
    assert_whites(f, "Ann");
    run_with_text(f, COMMAND_OPEN, path.text);
    assert_whites(f, "Ann Cy Bob Ann Dee Bob");
}

SCENARIO(bad_games_and_diagrams_are_sorted_last_and_pass_no_filter) {
    start_library(f);
    const Path path =
        write_file(f, "[White \"Al\"] 1. e4 e4 *\n\n[White \"Cy\"] 1. e4 *\n\n[White \"Aa\"]"
                      "[FEN \"8/8/8/3p4/3P4/8/8/8 w - - 0 1\"] *\n\n[White \"Bo\"] 1. d4 *\n");
    open_file(f, &path);
    run_action(f, action_at(COMMAND_SORT, SORT_WHITE));
    assert_whites(f, "Bo Cy Al Aa");
    click_row(f, 3, 0);
    assert_int_equal(f->views.library.preview->setup.board[square_of("e1")], PIECE_NONE);
    set_filter(f, FILTER_RESULT, "*");
    assert_whites(f, "Bo Cy");
}

SCENARIO(typing_over_the_rows_starts_a_new_search) {
    list_database(f);
    type_text(f, "ann");
    fixture_wait(f);
    click_row(f, 1, 0);
    type_text(f, "league cy");
    assert_whites(f, "Cy");
    assert_true(is_at(f, DESTINATION_LIBRARY));
}

SCENARIO(the_words_are_matched_in_parts_in_a_long_file) {
    enum { GAMES = 25000 };
    start_library(f);
    Text games = {0};
    for (int i = 1; i <= GAMES; i++) {
        text_printf(&games, "[White \"%s%d\"] *\n\n", i % 8000 == 0 ? "Zed" : "P", i);
    }
    const Path path = write_file(f, text_chars(&games));
    text_free(&games);
    open_file(f, &path);
    assert_true(app_run(f->app, action_text(COMMAND_FILTER, "zed")));
    fixture_look(f);
    assert_true(f->views.library.is_searching);
    assert_whites(f, "Zed8000 Zed16000 Zed24000");
    run_action(f, action_at(COMMAND_SORT, SORT_WHITE));
    assert_whites(f, "Zed16000 Zed24000 Zed8000");
    assert_true(app_run(f->app, action_text(COMMAND_FILTER, "zed2")));
    assert_true(app_run(f->app, action_of(COMMAND_OPEN_ENTRY)));
    fixture_wait(f);
    assert_string_equal(tag_of(f, "White"), "Zed24000");
}

SCENARIO(a_menu_chosen_by_keys_gives_the_focus_back_to_its_chip) {
    list_database(f);
    press_key(f, KEY_TAB);
    press_key(f, KEY_TAB);
    press_key(f, KEY_TAB);
    press_key(f, KEY_TAB);
    for (int round = 1; round <= 2; round++) {
        press_key(f, KEY_ENTER);
        for (int i = 0; i < round; i++) {
            press_key(f, KEY_DOWN);
        }
        press_key(f, KEY_ENTER);
        assert_whites(f, round == 1 ? "Ann" : "Ann Bob");
    }
}

SCENARIO(enter_waits_for_the_answer_to_the_last_word) {
    list_database(f);
    assert_true(app_run(f->app, action_text(COMMAND_FILTER, "dee")));
    assert_true(app_run(f->app, action_of(COMMAND_OPEN_ENTRY)));
    fixture_wait(f);
    assert_string_equal(tag_of(f, "White"), "Dee");
}

SCENARIO(a_small_window_reaches_every_source_and_filter_through_menus) {
    list_database(f);
    set_window_size(f, 640, 480);
    set_filter(f, FILTER_PLAYER, "ann");
    set_filter(f, FILTER_DATE, "2020.01.01-2030.01.01");
    assert_line(f, "More");
    choose_from(f, MENU_OF_FILTERS, "Event");
    click_line(f, "Type a name…");
    reply_with(f, "blitz");
    assert_whites(f, "Ann");
    choose_from(f, MENU_OF_SOURCES, "My games");
    assert_line(f, "No games yet");
}

// Whatever is asked, and whenever, the rows end up as if only the last question had been.
SCENARIO(hasty_changes_end_with_the_answer_to_the_last) {
    static const char *const WORDS[] = {"", "ann", "bob", "cup", "league cy"};
    static const char *const RESULTS[] = {"", "0-1", "1-0 *"};
    list_database(f);
    run_with_text(f, COMMAND_OPEN, write_file(f, LEAGUE_GAMES).text);
    Random random = {7};
    for (int round = 0; round < 40; round++) {
        for (int step = 0; step < 4; step++) {
            const Action actions[] = {
                action_text(COMMAND_FILTER, WORDS[random_below(&random, COUNT_OF(WORDS))]),
                with_text(action_at(COMMAND_SET_FILTER, FILTER_RESULT),
                          RESULTS[random_below(&random, COUNT_OF(RESULTS))]),
                action_at(COMMAND_SORT, random_below(&random, 2) ? SORT_WHITE : SORT_DATE),
                action_at(COMMAND_SHOW_DATABASE, 0), action_of(COMMAND_LIST_FILE)};
            run_action(f, actions[random_below(&random, COUNT_OF(actions))]);
        }
        const Phrase hasty = listed_whites(f);
        run_action(f, f->views.library.source == SOURCE_FILE ? action_at(COMMAND_SHOW_DATABASE, 0)
                                                             : action_of(COMMAND_LIST_FILE));
        assert_whites(f, hasty.text);
    }
}

SCENARIO(the_filters_narrow_a_players_figures_and_go_along_to_the_explorer) {
    start_library(f);
    set_window_size(f, 1280, 800);
    import_as(f, "League", LEAGUE_GAMES);
    const PlayerHabits *player = &f->views.library.preview->player;
    assert_int_equal(player->moves[0].tally.games, 2);
    set_filter(f, FILTER_DATE, "2025-");
    assert_string_equal(player->name, "Ann");
    assert_int_equal(player->moves[0].tally.games, 1);
    assert_line(f, "With your filters");
    click_line(f, "I have Black");
    wait_for_explorer(f);
    assert_int_equal(bottom_side(f), BLACK);
    assert_int_equal(f->views.explorer.answer->exploration.games, 1);
    assert_line(f, "Only: Since 2025");
    click_button(f, action_of(COMMAND_EXPLORE_UNFILTERED));
    wait_for_explorer(f);
    assert_int_equal(f->views.explorer.answer->exploration.games, 2);
}

SCENARIO(typing_in_a_menu_starts_its_text_and_is_never_a_shortcut) {
    start_library(f);
    set_window_size(f, 1280, 800);
    import_as(f, "League", LEAGUE_GAMES);
    click_button(f, action_at(COMMAND_LIBRARY_MENU, FILTER_EVENT));
    type_text(f, "blitz\n");
    assert_whites(f, "Ann");
    run_action(f, action_at(COMMAND_LIBRARY_MENU, FILTER_EVENT));
    type_text(f, "cup\n");
    assert_whites(f, "Ann Dee");
    run_action(f, action_at(COMMAND_LIBRARY_MENU, MENU_OF_LIST));
    type_text(f, "wi?");
    assert_true(is_at(f, DESTINATION_LIBRARY));
    run(f, COMMAND_GO_ANALYSE);
    run(f, COMMAND_MENU);
    type_text(f, "flc");
    assert_int_equal(bottom_side(f), WHITE);
    assert_int_equal(f->scene.stage->sheet, SHEET_MENU);
}

SCENARIO(a_search_that_came_along_says_how_many_games_it_hides) {
    start_library(f);
    put_file(&f->folder, "data/games/1.pgn", str_view("[White \"Ann\"] 1. e4 *\n"));
    put_file(&f->folder, "data/games/2.pgn", str_view("[White \"Eve\"] 1. d4 *\n"));
    import_as(f, "League", LEAGUE_GAMES);
    set_filter(f, FILTER_PLAYER, "Ann");
    assert_false(shows_words(f, "search hides"));
    run(f, COMMAND_MY_GAMES);
    assert_whites(f, "Ann");
    assert_line(f, "The search hides 1 game.");
    click_line(f, "Clear the search");
    assert_whites(f, "Eve Ann");
    set_filter(f, FILTER_PLAYER, "Dee");
    assert_true(shows_words(f, "The search hides 2 games."));
}

SCENARIO(the_usual_window_has_the_event_and_the_ratings_when_they_are_asked_about) {
    start_library(f);
    set_window_size(f, 1280, 800);
    import_as(f, "League",
              LEAGUE_GAMES "[White \"Nowak, Żaneta Katarzyna\"][Black \"Kowalski, Adam\"] 1. e4 *");
    assert_line(f, "Blitz");
    assert_line(f, "Kowalski, Adam");
    assert_line(f, "Nowak, Ż.");
    assert_no_line(f, "2100");
    run_action(f, action_at(COMMAND_SORT, SORT_RATING));
    fixture_wait(f);
    assert_line(f, "2100");
}

static void in_language(const char *language, void (*steps)(Fixture *f)) {
    use_language(language);
    in_each_source(steps);
    use_language(NULL);
}

static void find_by_shown_date(Fixture *f) {
    const Phrase shown = date_label((Date){2024, 2, 10});
    set_filter(f, FILTER_DATE, shown.text);
    assert_whites(f, "Cy");
    set_filter(f, FILTER_DATE,
               phrase("%s-%s", date_label((Date){2023, 5, 1}).text, shown.text).text);
    assert_whites(f, "Ann Cy");
    set_filter(f, FILTER_DATE, "");
    if (f->views.library.source != SOURCE_DATABASE) {
        run_with_text(f, COMMAND_FILTER, shown.text);
        assert_whites(f, "Cy");
    }
}

TEST(a_date_is_found_as_each_language_shows_it) {
    in_language(NULL, find_by_shown_date);
    in_language("de", find_by_shown_date);
    in_language("es", find_by_shown_date);
}

SCENARIO(umlauts_and_openings_are_found_in_either_spelling) {
    static const char GAMES[] =
        "[White \"Müller\"][Black \"Jo\"][Event \"Köln\"] 1. e4 e5 2. Nf3 d6 *\n\n"
        "[White \"Muller\"][Black \"Joe\"] 1. d4 *\n";
    static const char *const SEARCHES[][2] = {{"mueller koeln", "Müller"},
                                              {"muller", "Müller Muller"},
                                              {"philidor defense", "Müller"},
                                              {"joe", "Muller"}};
    start_library(f);
    const Path file = write_file(f, GAMES);
    open_file(f, &file);
    for (int source = 0; source < 2; source++) {
        for (int i = 0; i < COUNT_OF(SEARCHES); i++) {
            run_with_text(f, COMMAND_FILTER, SEARCHES[i][0]);
            assert_whites(f, SEARCHES[i][1]);
        }
        import_as(f, "Spellings", GAMES);
    }
    run_with_text(f, COMMAND_FIND_OPENING, "sicilian defense");
    assert_true(shows_words(f, "Sicilian Defence"));
}

RUN_TESTS(CASE(each_filter_narrows_the_list_until_its_cross_is_clicked),
          CASE(words_filters_and_an_order_work_together),
          CASE(a_heading_sorts_one_way_then_the_other_and_then_no_longer),
          CASE(a_colour_is_that_of_the_player_who_is_searched_for),
          CASE(the_boards_position_is_found_and_a_game_opens_there),
          CASE(the_preview_says_how_the_searched_player_begins),
          CASE(three_actions_tell_what_an_opponent_plays_as_black_against_e4),
          CASE(the_menus_offer_what_the_previewed_game_has),
          CASE(ranges_are_read_as_people_type_them),
          CASE(a_search_goes_along_to_another_source_but_not_to_a_newly_opened_file),
          CASE(bad_games_and_diagrams_are_sorted_last_and_pass_no_filter),
          CASE(typing_over_the_rows_starts_a_new_search),
          CASE(the_words_are_matched_in_parts_in_a_long_file),
          CASE(a_menu_chosen_by_keys_gives_the_focus_back_to_its_chip),
          CASE(enter_waits_for_the_answer_to_the_last_word),
          CASE(a_small_window_reaches_every_source_and_filter_through_menus),
          CASE(hasty_changes_end_with_the_answer_to_the_last),
          CASE(the_filters_narrow_a_players_figures_and_go_along_to_the_explorer),
          CASE(typing_in_a_menu_starts_its_text_and_is_never_a_shortcut),
          CASE(a_search_that_came_along_says_how_many_games_it_hides),
          CASE(the_usual_window_has_the_event_and_the_ratings_when_they_are_asked_about),
          CASE(a_date_is_found_as_each_language_shows_it),
          CASE(umlauts_and_openings_are_found_in_either_spelling))
