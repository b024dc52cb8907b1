#include "opponents/opponent.h"
#include "services/settings.h"
#include "support.h"

#include <unistd.h>

TEST(any_settings_read_back_as_they_were) {
    Random random = {7};
    for (int round = 0; round < 200; round++) {
        Settings settings = settings_default();
        for (SettingId id = 0; id < SETTING_COUNT; id++) {
            const SettingInfo *info = setting_info(id);
            settings.values[id] = info->low + random_below(&random, info->high - info->low + 1);
        }
        settings.values[SETTING_LEVEL] = round % 2 ? LEVEL_FULL : LEVEL_LOWEST + round;
        settings.texts[random_below(&random, TEXT_COUNT)] =
            path_from(round % 3 ? "a = b # é" : "\"Ace\"");
        EngineSpec spec = engine_spec_for("/my engines/fish");
        assert_true(engine_spec_add_argument(&spec, str_view("--weights=/my nets/a")) &&
                    engine_spec_add_argument(&spec, str_view("-v")) &&
                    engine_spec_set_option(&spec, str_view("Book File"), str_view("a=b c")));
        engine_list_add(&settings.engines, spec);
        text_add(&settings.dismissed_engines, "/usr/games/one\n/usr/games/two\n");
        Text text = {0};
        settings_write(&settings, &text);
        Settings read;
        assert_int_equal(settings_read(text_view(&text), &read).skipped, 0);
        assert_memory_equal(read.values, settings.values, sizeof read.values);
        for (TextSettingId id = 0; id < TEXT_COUNT; id++) {
            assert_string_equal(read.texts[id].text, settings.texts[id].text);
        }
        assert_string_equal(read.engines.items[0].arguments, spec.arguments);
        assert_string_equal(read.engines.items[0].options, spec.options);
        assert_string_equal(text_chars(&read.dismissed_engines),
                            text_chars(&settings.dismissed_engines));
        assert_int_equal(read.unknown.length, 0);
        text_free(&text);
        settings_free(&read);
        settings_free(&settings);
    }
}

TEST(a_removed_engine_is_not_found_again) {
    const Path folder = scratch_folder();
    const Path program = path_join(folder.text, "berserk");
    assert_int_equal(symlink(getenv("FAKE_ENGINE"), program.text), 0);
    setenv("PATH", folder.text, 1);
    for (int is_dismissed = 0; is_dismissed < 2; is_dismissed++) {
        EngineList list = {0};
        engine_list_discover(&list, str_view(is_dismissed ? program.text : ""));
        assert_int_equal(engine_list_find(&list, "berserk") == NULL, is_dismissed);
        ARRAY_FREE(list);
    }
    remove_tree(folder.text);
}

TEST(a_bad_engine_line_leaves_the_engine_before_it_whole) {
    const char *bad_lines[] = {"engine B", "# engine = B", "engien = B"};
    for (int i = 0; i < COUNT_OF(bad_lines); i++) {
        const Phrase text = phrase("engine = A\nengine.program = /a\n%s\nengine.program = /b\n"
                                   "engine.option = Hash=9\nengine = C\nengine.program = /c\n",
                                   bad_lines[i]);
        Settings read;
        assert_true(settings_read(str_view(text.text), &read).skipped >= 2);
        assert_int_equal(read.engines.count, 2);
        assert_string_equal(read.engines.items[0].program.text, "/a");
        assert_string_equal(read.engines.items[0].options, "");
        assert_string_equal(read.engines.items[1].program.text, "/c");
        assert_contains(text_chars(&read.unknown), "# could not be read: engine.program = /b");
        settings_free(&read);
    }
}

RUN_TESTS(CASE(any_settings_read_back_as_they_were), CASE(a_removed_engine_is_not_found_again),
          CASE(a_bad_engine_line_leaves_the_engine_before_it_whole))
