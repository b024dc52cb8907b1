// The page of settings.
#include "language.h"
#include "pages.h"

static void open_settings(Fixture *f) {
    start_small(f, (Launch){0});
    scroll_and_click(f, action_staying(COMMAND_SETTINGS));
}

SCENARIO(every_setting_can_be_changed_with_the_mouse_in_the_smallest_window) {
    const int changes[][2] = {{SETTING_THEME, 1},      {SETTING_BOARD, 3},     {SETTING_SOUND, 0},
                              {SETTING_SOUND, 1},      {SETTING_ANIMATION, 0}, {SETTING_COACH, 1},
                              {SETTING_BLINDFOLD, 1},  {SETTING_LINES, 5},     {SETTING_THREADS, 2},
                              {SETTING_MAY_RESIGN, 1}, {SETTING_THREADS, 1},   {SETTING_HASH, 16},
                              {SETTING_HASH, 8}};
    open_settings(f);
    assert_legible(f);
    for (int i = 0; i < COUNT_OF(changes); i++) {
        const SettingId id = (SettingId)changes[i][0];
        assert_int_not_equal(setting_of(f, id), changes[i][1]);
        scroll_and_click(f, action_set(id, changes[i][1]));
        assert_int_equal(setting_of(f, id), changes[i][1]);
    }
    assert_non_null(button_of(f, action_set(SETTING_SPEECH, 1)));
    scroll_and_click(f, action_of(COMMAND_ZOOM_OUT));
    assert_int_equal(setting_of(f, SETTING_ZOOM), 90);
    scroll_and_click(f, action_of(COMMAND_ENGINES));
    assert_true(shows_page_of(f, COMMAND_ENGINES));
}

SCENARIO(the_name_the_rating_and_chosen_files_show) {
    open_settings(f);
    assert_true(frame_shows(f, "Not known yet") && !frame_shows(f, "1000"));
    scroll_and_click(f, action_of(COMMAND_RATING));
    reply_with(f, "1620");
    scroll_and_click(f, action_of(COMMAND_PLAYER_NAME));
    reply_with(f, "Ann Lee");
    run_with_text(f, COMMAND_PIECE_FOLDER, path_join(f->folder.text, "wooden").text);
    assert_true(frame_shows(f, "1620") && frame_shows(f, "Ann Lee") && frame_shows(f, "wooden"));
    scroll_and_click(f, action_reset(COMMAND_PIECE_FOLDER));
    assert_string_equal(text_setting_of(f, TEXT_PIECE_FOLDER), "");
    assert_non_null(button_of(f, action_of(COMMAND_BOOK)));
    assert_non_null(button_of(f, action_of(COMMAND_TABLEBASES)));
}

SCENARIO(a_folder_of_tables_that_has_gone_is_shown_as_unused) {
    start_app(f, (Launch){0});
    const Path folder = path_join(f->folder.text, "tables");
    put_file(&f->folder, "config/settings.txt",
             str_view(phrase("tablebases = %s\n", folder.text).text));
    restart_app(f);
    send_event(f, (UiEvent){.kind = EVENT_RESIZE, .x = UI_LEAST_WIDTH, .y = UI_LEAST_HEIGHT});
    scroll_and_click(f, action_staying(COMMAND_SETTINGS));
    scroll_and_click(f, action_set(SETTING_SOUND, 0)); // Just below the row.
    assert_true(frame_shows(f, "damaged"));
    scroll_and_click(f, action_reset(COMMAND_TABLEBASES));
    assert_false(frame_shows(f, "damaged"));
}

static Rgba color_under_first_piece(const Fixture *f) {
    const Frame *frame = ui_frame(f->ui);
    for (int i = 1; i < frame->draws.count; i++) {
        if (frame->draws.items[i].kind == DRAW_PIECE) {
            return frame->draws.items[i - 1].color;
        }
    }
    fail_msg("there is no preview");
    return 0;
}

SCENARIO(the_preview_follows_the_board_that_is_chosen) {
    open_settings(f);
    const Rgba before = color_under_first_piece(f);
    scroll_and_click(f, action_set(SETTING_BOARD, 1));
    assert_int_not_equal(color_under_first_piece(f), before);
}

SCENARIO(a_wide_window_shows_the_groups_side_by_side) {
    open_settings(f);
    send_event(f, (UiEvent){.kind = EVENT_RESIZE, .x = 1920, .y = 1080});
    assert_legible(f);
    const int left = button_of(f, action_of(COMMAND_PLAYER_NAME))->rect.x;
    const int middle = button_of(f, action_set(SETTING_ANIMATION, 0))->rect.x;
    assert_true(left < middle && middle < button_of(f, action_set(SETTING_COACH, 1))->rect.x);
    use_pseudo_language(true);
    pass_time(f, 0);
    const bool shows_english = frame_shows(f, "Blindfold") || frame_shows(f, "About you") ||
                               frame_shows(f, "Opening book") || frame_shows(f, "Theme");
    use_pseudo_language(false);
    assert_false(shows_english);
}

RUN_TESTS(CASE(every_setting_can_be_changed_with_the_mouse_in_the_smallest_window),
          CASE(the_name_the_rating_and_chosen_files_show),
          CASE(a_folder_of_tables_that_has_gone_is_shown_as_unused),
          CASE(the_preview_follows_the_board_that_is_chosen),
          CASE(a_wide_window_shows_the_groups_side_by_side))
