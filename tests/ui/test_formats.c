// tests/formats holds what each released version stored. Those files never change, and all of
// them must open whole.
#include "observe.h"

static void copy_tree(const char *from, const char *to) {
    NameList names;
    if (!file_info(from).is_folder) {
        Text text = file_text(from);
        assert_true(file_replace(to, text_view(&text), NULL));
        text_free(&text);
        return;
    }
    assert_true(folder_create(to, NULL) && folder_list(from, &names, NULL));
    for (int i = 0; i < names.count; i++) {
        copy_tree(path_join(from, names.items[i]).text, path_join(to, names.items[i]).text);
    }
    name_list_free(&names);
}

static void start_with_version_one(Fixture *f) {
    *f = (Fixture){.folder = scratch_folder(), .wall_s = 10, .most_nodes = 5000};
    copy_tree(SOURCE_FOLDER "/tests/formats/1", f->folder.text);
    fixture_start(f, (Launch){0});
    assert_string_equal(f->scene.warning, "");
}

TEST(version_one_settings) {
    static const int VALUES[][2] = {{SETTING_THEME, 1},
                                    {SETTING_BOARD, 1},
                                    {SETTING_SOUND, 0},
                                    {SETTING_ANIMATION, 0},
                                    {SETTING_COACH, 1},
                                    {SETTING_MAY_RESIGN, 1},
                                    {SETTING_LINES, 4},
                                    {SETTING_THREADS, 2},
                                    {SETTING_HASH, 64},
                                    {SETTING_SIDE, SIDE_BLACK},
                                    {SETTING_OPPONENT, OPPONENT_FRIEND},
                                    {SETTING_PERSONALITY, PERSONALITY_SHEET},
                                    {SETTING_LEVEL, LEVEL_FULL},
                                    {SETTING_MATCH_LEVEL, 1},
                                    {SETTING_CLOCK_BASE, 300000},
                                    {SETTING_CLOCK_INCREMENT, 3000},
                                    {SETTING_ZOOM, 120},

                                    {SETTING_ASKED_NAME, 1}};
    Fixture f;
    start_with_version_one(&f);
    const Settings *settings = f.scene.settings;
    assert_string_equal(text_chars(&settings->unknown), "rating = 1432\nrated_games = 17\n");
    assert_int_equal(rating_of(&f), 1432);
    assert_int_equal(rated_game_count(&f), 17);
    for (int i = 0; i < COUNT_OF(VALUES); i++) {
        assert_int_equal(settings->values[VALUES[i][0]], VALUES[i][1]);
    }
    assert_string_equal(settings->texts[TEXT_PLAYER_NAME].text, "Müller, Jürgen");
    assert_string_equal(settings_engine(settings, "fish")->arguments, "--weights=/my nets/a\n");
    assert_string_equal(settings_engine(settings, "fish")->options, "Hash=64\n");
    assert_string_equal(text_chars(&settings->dismissed_engines), "/usr/games/toga2\n");
    fixture_finish(&f);
}

TEST(version_one_practice) {
    Fixture f;
    start_with_version_one(&f);
    const Card card = stored_card(&f, 0);
    const GameSummary game = studied_game(&f, 0);
    assert_true(card.game_id == 9 && card.due_s == 5 && card.interval_days == 3 &&
                card.ease_percent == 230 && card.motif == MOTIF_MATE);
    assert_true(move_to(card.previous) == square_of("e5") &&
                card.played == move_of(&card.position, "g4") &&
                card.best == move_of(&card.position, "Nc3"));
    assert_string_equal(card.explanation.text, "g4 allows mate in 1: Qh4#. Better was Nc3.");
    assert_true(game.id == 9 && game.is_imported && game.accuracy == 71 &&
                game.motif_costs[MOTIF_MATE] == 40 && game.phase_costs[PHASE_OPENING] == 40);
    fixture_finish(&f);
}

TEST(version_one_games) {
    Fixture f;
    start_with_version_one(&f);
    const LiveGame *play = f.views.play.live;
    assert_true(f.scene.listed.shown == 1 && play->seats[WHITE].level == 1200 &&
                play->clock.banked_ms[BLACK] == 4200 && is_assisted(&f));
    assert_contains(movetext_of(f.scene.listed.game).text, "[%cal Gg1f3] A note.");
    fixture_settle(&f);
    assert_int_equal(f.scene.standing->counts.reviewed_games, 2);
    fixture_finish(&f);
}

RUN_TESTS(CASE(version_one_settings), CASE(version_one_practice), CASE(version_one_games))
