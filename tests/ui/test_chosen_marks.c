// What is chosen or switched on looks it, and nothing else does.
#include "../../src/ui/pages/settings/rows.h"
#include "blank_canvas.h"
#include "on_screen.h"
#include "pages.h"

// For each button with an accented outline, its label or else its piece.
static Phrase chosen_of(const Fixture *f) {
    const Frame *frame = ui_frame(f->ui);
    const Rgba accent = theme_for(f->scene.settings).accent;
    Phrase chosen = {0};
    for (int i = 0; i < frame->draws.count; i++) {
        const Draw *draw = &frame->draws.items[i];
        if (draw->kind != DRAW_OUTLINE || draw->color != accent) {
            continue;
        }
        const Draw *next = draw + 1;
        if (next->kind == DRAW_PIECE) {
            phrase_add(&chosen, "%c|", piece_letter(next->piece));
        } else {
            phrase_add(&chosen, "%.*s|", STR_ARG(frame_data(frame, next)));
        }
    }
    return chosen;
}

#define assert_chosen(f, labels) assert_string_equal(chosen_of(f).text, labels)

static void start_at_the_form(Fixture *f) {
    start_app(f, (Launch){0});
    run_action(f, action_at(COMMAND_EXPERIENCE, EXPERIENCE_NOT_SAID));
}

SCENARIO(the_form_marks_one_choice_of_each_kind) {
    start_at_the_form(f);
    assert_chosen(f, "White|Luft|None|None|");
    set_setting(f, SETTING_SIDE, SIDE_BLACK);
    set_setting(f, SETTING_OPPONENT, OPPONENT_FRIEND);
    set_setting(f, SETTING_ODDS, ODDS_QUEEN);
    set_clock(f, 15, 10);
    assert_chosen(f, "Black|A friend|15 min|Queen|");
}

SCENARIO(a_clock_that_differs_from_a_preset_in_any_way_is_another) {
    static const char *const CLOCKS[] = {"10+1", "11+0", "10d1", "10/9"};
    start_at_the_form(f);
    for (int i = 0; i < COUNT_OF(CLOCKS); i++) {
        ask_for_custom_clock(f);
        reply_with(f, CLOCKS[i]);
        assert_chosen(f, "White|Luft|Other|None|");
    }
}

SCENARIO(each_side_has_its_king_and_random_has_both_side_by_side) {
    start_at_the_form(f);
    const Frame *frame = ui_frame(f->ui);
    const Draw kings[] = {drawn(frame, DRAW_PIECE, 0), drawn(frame, DRAW_PIECE, 1),
                          drawn(frame, DRAW_PIECE, 2), drawn(frame, DRAW_PIECE, 3)};
    assert_centred_across(kings[0].rect, button_of(f, action_set(SETTING_SIDE, SIDE_WHITE))->rect);
    assert_centred_across(kings[3].rect, button_of(f, action_set(SETTING_SIDE, SIDE_BLACK))->rect);
    assert_centred_across(rect_union(kings[1].rect, kings[2].rect),
                          button_of(f, action_set(SETTING_SIDE, SIDE_RANDOM))->rect);
    assert_within(kings[2].rect.x - kings[1].rect.x, kings[1].rect.w / 2, 1);
}

SCENARIO(the_editor_marks_its_brush_the_side_and_the_rooks_that_may_castle) {
    start_app(f, (Launch){.play = "both", .fen = "r3k2r/8/8/8/8/8/8/R3K1R1 b Qk - 0 1"});
    run(f, COMMAND_EDIT);
    choose_brush(f, piece_make(BLACK, BISHOP));
    assert_chosen(f, "b|Black to move|a1|h8|");
    assert_int_equal(count_buttons(f, COMMAND_EDIT_CASTLING), 3);
    choose_brush(f, PIECE_NONE);
    set_side_to_move(f, WHITE);
    drag_in_editor(f, "e1", "d1");
    assert_chosen(f, "Rub out|White to move|h8|");
    assert_int_equal(count_buttons(f, COMMAND_EDIT_CASTLING), 2);
    empty_the_board(f);
    assert_false(shows_words(f, "castle"));
}

TEST(a_switch_has_its_knob_at_the_left_while_off_and_its_whole_row_turns_it) {
    for (int is_on = 0; is_on <= 1; is_on++) {
        Canvas *canvas = blank_canvas();
        Rect group = {50, 60, 300, 500};
        Settings settings = {0};
        settings.values[SETTING_SOUND] = is_on;
        canvas->shows_focus = true;
        canvas->focused = (HitKey){HIT_BUTTON, action_set(SETTING_SOUND, !is_on)};
        switch_row(canvas, &group, &settings, SETTING_SOUND, "Note");
        const Rect row = hit_rect(canvas, 0);
        const Draw track = drawn(canvas->frame, DRAW_FILL, 0);
        assert_rect(row, 50, 70, 300, ROW_HEIGHT);
        assert_rect(track.rect, 350 - 42, 74, 42, 24);
        assert_rect(drawn(canvas->frame, DRAW_FILL, 1).rect, track.rect.x + (is_on ? 21 : 3), 77,
                    18, 18);
        assert_int_equal(track.color, is_on ? canvas->theme.accent : canvas->theme.raised);
        assert_int_not_equal(drawn(canvas->frame, DRAW_FILL, 1).color, track.color);
        assert_int_equal(count_drawn(canvas->frame, DRAW_OUTLINE), is_on ? 1 : 2);
        assert_int_equal(drawn_text(canvas->frame, "Note").rect.y, bottom_of(row) + 3);
        assert_true(hit_key_equals(canvas->named, canvas->focused));
    }
}

TEST(a_path_marks_the_usual_choice_until_there_is_a_file_to_name) {
    for (int has_path = 0; has_path <= 1; has_path++) {
        Canvas *canvas = blank_canvas();
        Rect group = {50, 60, 300, 500};
        path_row(canvas, &group, COMMAND_HINT, "Usual", has_path ? "/books/own.bin" : "", NULL);
        assert_texts(canvas, has_path ? "Hint|Usual|own.bin" : "Hint|Usual|Choose…");
        assert_int_equal(count_drawn(canvas->frame, DRAW_OUTLINE), 1);
        assert_same_rect(drawn(canvas->frame, DRAW_OUTLINE, 0).rect, hit_rect(canvas, has_path));
        assert_int_equal(group.y, bottom_of(hit_rect(canvas, 0)));
    }
}

SCENARIO(the_preview_in_the_settings_is_two_ranks_of_a_board) {
    start_app(f, (Launch){0});
    run(f, COMMAND_SETTINGS);
    const Frame *frame = ui_frame(f->ui);
    const Theme theme = theme_for(f->scene.settings);
    const Rect corner = drawn(frame, DRAW_PIECE, 0).rect;
    assert_int_equal(count_drawn(frame, DRAW_PIECE), 16);
    for (Square square = 0; square < 16; square++) {
        const Draw piece = drawn(frame, DRAW_PIECE, square);
        const Draw under = surface_under(frame, piece);
        assert_rect(under.rect, corner.x + square_file(square) * corner.w,
                    corner.y - square_rank(square) * corner.h, corner.w, corner.h);
        assert_int_equal(under.color, theme.squares[bitboard_has(DARK_SQUARES, square)]);
    }
}

// Whether its button has a surface.
static bool stands_out(const Fixture *f, const char *label, Action action) {
    const Frame *frame = ui_frame(f->ui);
    const Rect button = button_of(f, action)->rect;
    const Draw under = surface_under(frame, drawn_text(frame, label));
    return under.rect.x == button.x && under.rect.w == button.w;
}

SCENARIO(the_listed_source_and_the_open_topic_stand_out) {
    start_app(f, (Launch){0});
    const Path path = write_file(f, "1. e4 *\n\n1. d4 *\n");
    open_file(f, &path);
    const Frame *frame = ui_frame(f->ui);
    const Theme theme = theme_for(f->scene.settings);
    for (int lists_mine = 0; lists_mine <= 1; lists_mine++) {
        assert_int_equal(stands_out(f, "My games", action_of(COMMAND_MY_GAMES)), lists_mine);
        assert_int_equal(stands_out(f, "club.pgn", action_of(COMMAND_LIST_FILE)), !lists_mine);
        run(f, COMMAND_MY_GAMES);
        fixture_settle(f);
    }
    run(f, COMMAND_HELP);
    for (int topic = 0; topic < 3; topic++) {
        run_action(f, action_at(COMMAND_HELP_TOPIC, topic));
        const Draw label = drawn(frame, DRAW_TEXT, 2);
        assert_int_equal(label.color, topic == 1 ? theme.accent : theme.text);
        assert_int_equal(surface_under(frame, label).color,
                         topic == 1 ? theme.panel : theme.background);
    }
}

RUN_TESTS(CASE(the_form_marks_one_choice_of_each_kind),
          CASE(a_clock_that_differs_from_a_preset_in_any_way_is_another),
          CASE(each_side_has_its_king_and_random_has_both_side_by_side),
          CASE(the_editor_marks_its_brush_the_side_and_the_rooks_that_may_castle),
          CASE(a_switch_has_its_knob_at_the_left_while_off_and_its_whole_row_turns_it),
          CASE(a_path_marks_the_usual_choice_until_there_is_a_file_to_name),
          CASE(the_preview_in_the_settings_is_two_ranks_of_a_board),
          CASE(the_listed_source_and_the_open_topic_stand_out))
