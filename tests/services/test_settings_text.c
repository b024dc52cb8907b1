// The settings as people type them, and what follows from their values.
#include "expect.h"

#include "opponents/opponent.h"
#include "services/settings.h"

#define NO_BREAK "\xC2\xA0"

static Settings settings_of(const char *text, int skipped) {
    Settings settings;
    assert_int_equal(settings_read(str_view(text), &settings).skipped, skipped);
    return settings;
}

static void assert_written(const Settings *settings, const char *part) {
    Text text = {0};
    settings_write(settings, &text);
    assert_contains(text_chars(&text), part);
    text_free(&text);
}

static void assert_reads_as(const char *line, SettingId id, int value, int skipped) {
    Settings settings = settings_of(line, skipped);
    assert_int_equal(settings.values[id], value);
    settings_free(&settings);
}

TEST(a_first_start_has_these_settings_and_no_empty_ones) {
    const Settings settings = settings_default();
    Text text = {0};
    settings_write(&settings, &text);
    assert_text_was(&text, "theme = dark\nboard = green\nlanguage = desktop\nnotation = local\n"
                           "sound = on\nspeech = off\n"
                           "animation = on\nblindfold = off\ncoach = off\nmay_resign = off\n"
                           "lines = 3\nthreads = 1\nhash = 8\nfit_analysis = on\n"
                           "side = white\nopponent = luft\n"
                           "personality = Luft\nlevel = 1000\nmatch_level = off\nclock_ms = 0\n"
                           "increment_ms = 0\ndelay_ms = 0\nblack_clock_ms = 0\n"
                           "black_increment_ms = 0\nblack_delay_ms = 0\nodds = none\nzoom = 100\n"
                           "autoplay_seconds = 1\nexplorer_lines = on\n"
                           "experience = unasked\nasked_name = off\n");
}

TEST(each_word_stands_for_its_value) {
    static const struct {
        SettingId id;
        const char *words;
    } CASES[] = {{SETTING_THEME, "dark light contrast"},
                 {SETTING_BOARD, "green brown blue grey"},
                 {SETTING_SOUND, "off on"},
                 {SETTING_SIDE, "white random black"},
                 {SETTING_OPPONENT, "luft friend engine"},
                 {SETTING_PERSONALITY, "Luft Classic Material ScoreSheet"},
                 {SETTING_ODDS, "none knight rook queen"},
                 {SETTING_EXPERIENCE, "unasked new rules regular unsaid"}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const SettingInfo *info = setting_info(CASES[i].id);
        int value = 0;
        for (StrView rest = str_view(CASES[i].words); rest.length > 0; value++) {
            const StrView word = str_next_word(&rest);
            assert_reads_as(phrase("%s = %.*s", info->key, STR_ARG(word)).text, CASES[i].id, value,
                            0);
        }
        assert_int_equal(info->high, value - 1);
    }
    assert_string_equal(setting_choice(SETTING_LINES, 1), "1");
    assert_string_equal(setting_choice(SETTING_LINES, 5), "5");
    assert_string_equal(setting_choice(SETTING_SOUND, 1), "On");
    assert_string_equal(setting_choice(SETTING_SIDE, SIDE_BLACK), "Black");
    assert_string_equal(setting_choice(SETTING_ODDS, ODDS_ROOK), "Rook");
}

TEST(numbers_are_read_up_to_their_limits_and_no_further) {
    enum { HOUR_MS = 3600000, DAY_MS = 24 * HOUR_MS };
    static const struct {
        SettingId id;
        int low;
        int high;
    } CASES[] = {{SETTING_LINES, 1, 5},
                 {SETTING_THREADS, 1, ENGINE_MAX_THREADS},
                 {SETTING_HASH, 1, 4096},
                 {SETTING_ZOOM, 70, 200},
                 {SETTING_LEVEL, LEVEL_LOWEST, LEVEL_HIGHEST},
                 {SETTING_CLOCK_BASE, 0, DAY_MS},
                 {SETTING_CLOCK_INCREMENT, 0, HOUR_MS},
                 {SETTING_CLOCK_DELAY, 0, HOUR_MS},
                 {SETTING_BLACK_CLOCK_BASE, 0, DAY_MS},
                 {SETTING_BLACK_CLOCK_INCREMENT, 0, HOUR_MS},
                 {SETTING_BLACK_CLOCK_DELAY, 0, HOUR_MS}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const SettingId id = CASES[i].id;
        const SettingInfo *info = setting_info(id);
        const int good[] = {CASES[i].low, CASES[i].high};
        const int bad[] = {CASES[i].low - 1, CASES[i].high + 1};
        for (int end = 0; end < 2; end++) {
            assert_reads_as(phrase("%s = %d", info->key, good[end]).text, id, good[end], 0);
            assert_reads_as(phrase("%s = %d", info->key, bad[end]).text, id, info->initial, 1);
        }
    }
}

TEST(a_value_may_have_quotes_odd_spaces_capitals_and_a_comment) {
    static const char *const GOOD[] = {"THEME=Light",
                                       "theme = \"light\"",
                                       "theme = 'light'",
                                       "theme = \" light \"",
                                       "theme = light # or dark",
                                       "theme = light ; or dark",
                                       "theme = 'light' ; a # b",
                                       "theme" NO_BREAK "=" NO_BREAK " " NO_BREAK "light" NO_BREAK
                                       " " NO_BREAK,
                                       "theme = 'light'" NO_BREAK "# c"};
    static const char *const BAD[] = {"theme = \"light'", "theme = `light`", "theme = \"",
                                      "theme =",          "theme light",     "theme = 1",
                                      "player_name"};
    for (int i = 0; i < COUNT_OF(GOOD); i++) {
        assert_reads_as(GOOD[i], SETTING_THEME, 1, 0);
    }
    for (int i = 0; i < COUNT_OF(BAD); i++) {
        assert_reads_as(BAD[i], SETTING_THEME, 0, 1);
    }
}

TEST(a_text_loses_one_pair_of_quotes_and_only_a_name_is_decoded) {
    static const struct {
        const char *line;
        TextSettingId id;
        const char *text;
    } CASES[] = {{"player_name = J\xF6rg", TEXT_PLAYER_NAME, "Jörg"},
                 {"player_name = Anna", TEXT_PLAYER_NAME, "Anna"},
                 {"player_name = anna", TEXT_PLAYER_NAME, "anna"},
                 {"player_name = \"", TEXT_PLAYER_NAME, "\""},
                 {"player_name = ''", TEXT_PLAYER_NAME, ""},
                 {"player_name = \"'A'\"", TEXT_PLAYER_NAME, "'A'"},
                 {"Piece_Folder = /J\xF6rg", TEXT_PIECE_FOLDER, "/J\xF6rg"},
                 {"book = " NO_BREAK "/a#b;c", TEXT_BOOK, "/a#b;c"},
                 {"opponent_engine = A", TEXT_OPPONENT_ENGINE, "A"},
                 {"stand_in = B", TEXT_STAND_IN, "B"},
                 {"analysis_engine = C", TEXT_ANALYSIS_ENGINE, "C"},
                 {"last_folder = '/d'", TEXT_LAST_FOLDER, "/d"},
                 {"tablebases = /e", TEXT_TABLEBASES, "/e"}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Settings settings = settings_of(CASES[i].line, 0);
        assert_string_equal(settings.texts[CASES[i].id].text, CASES[i].text);
        settings_free(&settings);
    }
}

TEST(a_line_break_in_a_text_starts_no_other_setting) {
    Settings settings = settings_default();
    settings.texts[TEXT_BOOK] = path_from("a\nb\rc");
    assert_written(&settings, "\nbook = a b c\n");
}

TEST(what_this_version_has_no_use_for_is_written_back) {
    Settings settings = settings_of("# mine\nRating = 1234\nrated_games = 7\nlater = 1\n"
                                    "engine.later = 2\nno sign\nlines = 9\n",
                                    4);
    assert_written(&settings, "\n# mine\nRating = 1234\nrated_games = 7\nlater = 1\n"
                              "engine.later = 2\n# could not be read: no sign\n"
                              "# could not be read: lines = 9\n");
    settings_free(&settings);
}

TEST(an_engines_lines_need_an_engine_and_room) {
    enum { TOO_LONG = 3000 };
    Text text = {0};
    text_add(&text, "engine.program = /early\nengine.argument = -x\nengine.option = A=1\n"
                    "Engine = Fish\nENGINE.program = \"/a b\"\nengine.Argument = -v\n"
                    "engine.Option = Hash=9\n");
    text_printf(&text, "engine.argument = %0*d\nengine.option = B=%0*d\n", TOO_LONG, 0, TOO_LONG,
                0);
    Settings settings = settings_of(text_chars(&text), 5);
    assert_int_equal(settings.engines.count, 1);
    assert_string_equal(settings_engine(&settings, "Fish")->program.text, "/a b");
    assert_null(settings_engine(&settings, "Fowl"));
    assert_written(&settings, "engine = Fish\nengine.program = /a b\nengine.argument = -v\n"
                              "engine.option = Hash=9\n# could not be read: engine.program");
    assert_written(&settings, "# could not be read: engine.argument = 000");
    assert_written(&settings, "# could not be read: engine.option = B=000");
    settings_free(&settings);
    text_free(&text);
}

TEST(each_file_has_one_encoding_which_can_be_changed_or_forgotten) {
    const Encoding koi = {"koi8-r"};
    Settings settings =
        settings_of("file_encoding = koi8-r /a b\nfile_encoding = windows-1251  /a\n", 0);
    assert_string_equal(settings_file_encoding(&settings, "/a b").name, "koi8-r");
    assert_string_equal(settings_file_encoding(&settings, "/a").name, "windows-1251");
    assert_string_equal(settings_file_encoding(&settings, "/A").name, "");
    settings_set_file_encoding(&settings, "/a", &koi);
    settings_set_file_encoding(&settings, "/a b", &(Encoding){""});
    settings_set_file_encoding(&settings, "/c\nd", &koi);
    settings_set_file_encoding(&settings, "/c\rd", &koi);
    assert_string_equal(text_chars(&settings.file_encodings), "koi8-r /a\n");
    assert_written(&settings, "\nfile_encoding = koi8-r /a\n");
    settings_free(&settings);
}

TEST(a_matched_level_is_the_nearest_step_within_the_levels) {
    static const int CASES[][2] = {
        {1024, 1000}, {1025, 1050}, {1074, 1050}, {100, LEVEL_LOWEST}, {3200, LEVEL_HIGHEST}};
    Settings settings = settings_default();
    settings.values[SETTING_LEVEL] = 1700;
    assert_int_equal(settings_level(&settings, 900), 1700);
    settings.values[SETTING_MATCH_LEVEL] = 1;
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        assert_int_equal(settings_level(&settings, CASES[i][0]), CASES[i][1]);
    }
}

TEST(blacks_clock_is_stored_only_where_it_differs) {
    const ClockRules uneven = {{{6, 5, 4}, {1, 2, 3}}};
    const ClockRules even = clock_rules_for_both((TimeControl){9, 8, 7});
    Settings settings = settings_default();
    settings_set_clock(&settings, uneven);
    assert_written(&settings, "\nclock_ms = 6\nincrement_ms = 5\ndelay_ms = 4\n"
                              "black_clock_ms = 1\nblack_increment_ms = 2\nblack_delay_ms = 3\n");
    ClockRules rules = settings_clock(&settings);
    assert_memory_equal(&rules, &uneven, sizeof rules);
    settings.values[SETTING_CLOCK_BASE] = 0;
    rules = settings_clock(&settings);
    assert_memory_equal(&rules, &(ClockRules){0}, sizeof rules);
    settings_set_clock(&settings, even);
    assert_written(&settings, "black_clock_ms = 0\nblack_increment_ms = 0\nblack_delay_ms = 0\n");
    rules = settings_clock(&settings);
    assert_memory_equal(&rules, &even, sizeof rules);
}

TEST(an_engine_without_a_name_is_kept_as_unread_lines) {
    Settings settings = settings_of("engine = Fish\nengine =\nengine.program = /fowl\n", 2);
    assert_int_equal(settings.engines.count, 1);
    assert_written(&settings, "# could not be read: engine.program = /fowl");
    settings_free(&settings);
}

RUN_TESTS(CASE(an_engine_without_a_name_is_kept_as_unread_lines),
          CASE(a_first_start_has_these_settings_and_no_empty_ones),
          CASE(each_word_stands_for_its_value),
          CASE(numbers_are_read_up_to_their_limits_and_no_further),
          CASE(a_value_may_have_quotes_odd_spaces_capitals_and_a_comment),
          CASE(a_text_loses_one_pair_of_quotes_and_only_a_name_is_decoded),
          CASE(a_line_break_in_a_text_starts_no_other_setting),
          CASE(what_this_version_has_no_use_for_is_written_back),
          CASE(an_engines_lines_need_an_engine_and_room),
          CASE(each_file_has_one_encoding_which_can_be_changed_or_forgotten),
          CASE(a_matched_level_is_the_nearest_step_within_the_levels),
          CASE(blacks_clock_is_stored_only_where_it_differs))
