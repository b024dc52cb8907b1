// Settings and practice files as people and crashes leave them.
#include "ui_fixture.h"

static Path start_with(Fixture *f, const char *name, StrView content) {
    *f = (Fixture){.folder = scratch_folder(), .wall_s = 1800000000};
    const Path path = put_file(&f->folder, name, content);
    fixture_start(f, (Launch){0});
    return path;
}

TEST(settings_read_the_same_however_they_were_saved) {
    const char *texts[] = {
        "luft settings 1\rrating = 1650\rplayer_name = Jörg\rengine = fish\rengine.program = /a "
        "b\r",
        "\xEF\xBB\xBF# mine\r\n\r\nLUFT  Settings 1\r\nRATING=1650 # "
        "blitz\r\nPlayer_Name\t=\t\"Jörg\"\r\nENGINE = fish\r\nEngine.Program = '/a b'",
        "rating\xC2\xA0=\xC2\xA0\"1650\" ; blitz\nplayer_name = J\xF6rg\nengine = "
        "fish\nengine.program = /a b\n",
    };
    Codec *wide = codec_create(&(Encoding){"UTF-16BE"});
    Text utf16 = {0};
    assert_true(codec_encode(wide, str_view(texts[1]), &utf16));
    for (int i = 0; i <= COUNT_OF(texts); i++) {
        Fixture f;
        start_with(&f, "config/settings.txt",
                   i < COUNT_OF(texts) ? str_view(texts[i]) : text_view(&utf16));
        assert_string_equal(f.scene.warning, "");
        assert_int_equal(f.scene.standing->rating.rating, 1650);
        assert_string_equal(f.scene.settings->texts[TEXT_PLAYER_NAME].text, "Jörg");
        assert_string_equal(settings_engine(f.scene.settings, "fish")->program.text, "/a b");
        fixture_finish(&f);
    }
    text_free(&utf16);
    codec_destroy(wide);
}

TEST(a_bad_setting_is_named_once_and_kept_and_costs_no_other) {
    Fixture f;
    const Path path = start_with(
        &f, "config/settings.txt",
        str_view("luft settings 1\nzoom = 250\nrating = 1650\nno sign\nengine = fish\n"));
    assert_contains(f.scene.warning, "Line 2 of settings.txt, “zoom = 250”, cannot be read.");
    assert_contains(f.scene.warning, "1 more line");
    run_action(&f, action_set(SETTING_THEME, 1));
    fixture_stop(&f);
    fixture_start(&f, (Launch){0});
    assert_string_equal(f.scene.warning, "");
    assert_true(f.scene.standing->rating.rating == 1650 && f.scene.settings->engines.count == 1);
    run_action(&f, action_set(SETTING_THEME, 0));
    assert_file_holds(
        path.text,
        "\n# could not be read: zoom = 250\nrating = 1650\n# could not be read: no sign\n");
    fixture_finish(&f);
}

TEST(a_practice_line_cut_anywhere_costs_no_other) {
    Text sample = file_text(SOURCE_FOLDER "/tests/formats/1/data/practice.txt");
    StrView rest = text_view(&sample);
    str_next_field(&rest, '\n');
    const StrView card = str_next_field(&rest, '\n');
    const StrView game = str_next_field(&rest, '\n');
    Random random = {3};
    for (int round = 0; round < 20; round++) {
        const StrView cut = {(round % 2 ? card : game).data, 1 + (size_t)random_below(&random, 60)};
        Text text = {0};
        text_printf(&text, "luft practice 1\n%.*s\n%.*s\n%.*s\n", STR_ARG(game), STR_ARG(cut),
                    STR_ARG(card));
        Fixture f;
        const Path path = start_with(&f, "data/practice.txt", text_view(&text));
        assert_contains(f.scene.warning, "Line 3 of practice.txt");
        assert_true(f.scene.standing->counts.cards == 1 &&
                    f.scene.standing->counts.reviewed_games == 1);
        run_action(&f, action_at(COMMAND_FORGET, FORGET_ALL));
        assert_file_holds(path.text, text_chars(&text));
        text_free(&text);
        fixture_finish(&f);
    }
    text_free(&sample);
}

TEST(a_file_that_is_ruined_meanwhile_does_not_reset_an_open_window) {
    Fixture f;
    const Path path =
        start_with(&f, "config/settings.txt", str_view("luft settings 1\nrating = 1650\n"));
    put_file(&f.folder, "config/settings.txt", str_view("rubbish"));
    run_action(&f, action_set(SETTING_THEME, 1));
    assert_file_holds(path.text, "rating = 1650");
    assert_contains(f.scene.warning, "settings.txt.damaged");
    fixture_finish(&f);
}

RUN_TESTS(CASE(settings_read_the_same_however_they_were_saved),
          CASE(a_bad_setting_is_named_once_and_kept_and_costs_no_other),
          CASE(a_practice_line_cut_anywhere_costs_no_other),
          CASE(a_file_that_is_ruined_meanwhile_does_not_reset_an_open_window))
