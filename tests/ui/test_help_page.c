// Help and About.
#include "pages.h"

enum { KEYS = 12, ABOUT = 13 };

static Action topic(int index) {
    return action_at(COMMAND_HELP_TOPIC, index);
}

SCENARIO(each_topic_is_a_click_away_and_opens_at_its_top) {
    const char *const openings[] = {"Go to Play",   "Move the king",    "A square is named",
                                    "takes back",   "The slider",       "Each player",
                                    "After a game", "The Explorer tab", "Go to Learn",
                                    "A repertoire", "It waits",         "Every move is saved",
                                    "Ctrl+1",       LUFT_VERSION};
    start_small(f, (Launch){0});
    scroll_and_click(f, action_staying(COMMAND_HELP));
    for (int i = 0; i < COUNT_OF(openings); i++) {
        assert_true(button_is_in_view(f, topic(i)));
        click_button(f, topic(i));
        assert_true(frame_shows(f, openings[i]));
        assert_legible(f);
        press_key(f, KEY_PAGE_DOWN);
    }
    assert_null(button_of(f, topic(COUNT_OF(openings))));
}

// Pages down through the keys.
static bool lists_key(Fixture *f, const Command *row, Key key) {
    enum { MOST_PAGES = 8 };
    run_action(f, topic(ABOUT));
    run_action(f, topic(KEYS));
    for (int i = 0; i < MOST_PAGES; i++) {
        if (frame_shows(f, key_name(key).text) && frame_shows(f, phrase("%.20s", row->help).text)) {
            return true;
        }
        press_key(f, KEY_PAGE_DOWN);
    }
    return false;
}

SCENARIO(every_key_of_every_command_is_listed) {
    start_app(f, (Launch){0});
    for (CommandId id = 0; id < COMMAND_COUNT; id++) {
        const Command *row = command_info(id);
        if (row != NULL && row->key != KEY_NONE && !lists_key(f, row, row->key)) {
            fail_msg("the key of \"%s\" is not listed", row->label);
        }
        if (row != NULL && row->other_key != KEY_NONE && !lists_key(f, row, row->other_key)) {
            fail_msg("the other key of \"%s\" is not listed", row->label);
        }
    }
}

SCENARIO(about_names_the_licence_and_the_folders) {
    start_app(f, (Launch){0});
    run_action(f, topic(ABOUT));
    assert_true(frame_shows(f, "MIT") && frame_shows(f, "Inter"));
    assert_true(frame_shows(f, path_join(f->folder.text, "data").text));
    assert_true(frame_shows(f, path_join(f->folder.text, "config").text));
}

RUN_TESTS(CASE(each_topic_is_a_click_away_and_opens_at_its_top),
          CASE(every_key_of_every_command_is_listed), CASE(about_names_the_licence_and_the_folders))
