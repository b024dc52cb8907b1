// Where a field draws its text, its caret, its selection and its thumb.
#include "../../src/ui/pages/pages.h"
#include "blank_canvas.h"

enum { LETTER = 7, MARGIN = 16, LEFT = 50 + MARGIN };

static Canvas *draw_field(Field *field, int height, bool is_focused) {
    Canvas *canvas = blank_canvas();
    canvas->focused = is_focused ? field_key(0) : hit_key(NULL);
    field_draw(canvas, (Rect){50, 60, 10 * LETTER + 2 * MARGIN, height}, field, 0, "Type");
    return canvas;
}

static Rect last_fill(const Canvas *canvas) {
    return last_drawn(canvas->frame, DRAW_FILL).rect;
}

TEST(the_focus_brings_an_outline_and_a_caret_and_a_text_replaces_the_invitation) {
    Field field = {0};
    const Canvas *canvas = draw_field(&field, 40, false);
    assert_texts(canvas, "Type");
    assert_int_equal(canvas->frame->draws.count, 2);
    assert_same_rect(last_fill(canvas), hit_rect(canvas, 0));
    field_set(&field, str_view("abc"));
    canvas = draw_field(&field, 40, true);
    const Rect text = drawn_text(canvas->frame, "abc").rect;
    assert_texts(canvas, "abc");
    assert_int_equal(text.x, LEFT);
    assert_centred_down(text, hit_rect(canvas, 0));
    assert_same_rect(drawn(canvas->frame, DRAW_OUTLINE, 0).rect, hit_rect(canvas, 0));
    assert_rect(last_fill(canvas), right_of(text) - 1, 71, 2, 18);
    field_free(&field);
}

TEST(a_selection_covers_its_letters_row_by_row_and_hides_the_caret) {
    Field field = {0};
    field_set_paragraphs(&field, str_view(""));
    field_paste(&field, str_view("abc\ndefg"));
    field.anchor = 1;
    field.caret = 6;
    const Canvas *canvas = draw_field(&field, field_units(3), true);
    assert_texts(canvas, "abc|defg");
    assert_int_equal(count_drawn(canvas->frame, DRAW_FILL), 3);
    const int line_feed = 14 / 3;
    assert_rect(drawn(canvas->frame, DRAW_FILL, 1).rect, LEFT + LETTER, 69, 2 * LETTER + line_feed,
                LINE_HEIGHT);
    assert_rect(last_fill(canvas), LEFT, 69 + LINE_HEIGHT, 2 * LETTER, LINE_HEIGHT);
    assert_int_equal(count_drawn(draw_field(&field, field_units(3), false)->frame, DRAW_FILL), 1);
    field_free(&field);
}

TEST(an_unfinished_composition_is_underlined_and_goes_with_the_focus) {
    Field field = {0};
    field_set(&field, str_view("ab"));
    field.anchor = field.caret = 1;
    field_compose(&field, str_view("xyz"), 2);
    const Canvas *canvas = draw_field(&field, 40, true);
    assert_texts(canvas, "axyzb");
    assert_rect(drawn(canvas->frame, DRAW_FILL, 1).rect, LEFT + LETTER, 90, 3 * LETTER, 1);
    assert_int_equal(middle_x(last_fill(canvas)), LEFT + 3 * LETTER);
    assert_texts(draw_field(&field, 40, false), "ab");
    field_free(&field);
}

TEST(the_thumb_runs_from_the_first_row_to_the_last_beside_a_text_that_wraps) {
    Field field = {0};
    field_set_paragraphs(&field, str_view("aaaaaa bbbbbb cccccc dddddd "));
    const Rect inside = {LEFT, 69, 10 * LETTER, 2 * LINE_HEIGHT};
    const Rect at_the_end = last_fill(draw_field(&field, field_units(2), false));
    assert_int_equal(bottom_of(at_the_end), bottom_of(inside));
    field_scroll(&field, -9);
    assert_rect(last_fill(draw_field(&field, field_units(2), false)), right_of(inside) + 4,
                inside.y, 4, at_the_end.h);
    assert_within(at_the_end.h, inside.h / 2, 1);
    field_set(&field, str_view("aaaaaa bbbbbb cccccc dddddd"));
    assert_int_equal(count_drawn(draw_field(&field, 40, false)->frame, DRAW_FILL), 1);
    field_free(&field);
}

static const Rect PANEL = {100, 50, 900, 700};

static Rect ask(Canvas *canvas, Prompt *prompt, PanelState *state) {
    prompt->title = phrase("Title");
    prompt->body = phrase("Body");
    for (int i = 0; i < prompt->button_count; i++) {
        prompt->buttons[i].label = phrase("Answer %d", i);
    }
    add_hit(canvas, HIT_BUTTON, action_of(COMMAND_HINT), PANEL, true);
    prompt_build(canvas, prompt, state, PANEL);
    assert_int_equal(canvas->frame->hits.items[0].kind, HIT_COVER);
    assert_same_rect(drawn(canvas->frame, DRAW_FILL, 0).rect, PANEL);
    const Draw card = drawn(canvas->frame, DRAW_FILL, 1);
    assert_same_rect(drawn(canvas->frame, DRAW_OUTLINE, 0).rect, card.rect);
    assert_centred(card.rect, PANEL);
    assert_true(card.rect.w == 460 && card.color == canvas->theme.panel);
    return card.rect;
}

TEST(a_question_is_centred_and_its_answers_fill_one_row_or_two_under_it) {
    for (int count = 1; count <= 4; count++) {
        Canvas *canvas = blank_canvas();
        Prompt prompt = {.button_count = count, .has_default = count % 2 == 0};
        const Rect card = ask(canvas, &prompt, &(PanelState){0});
        const Rect all = rect_union(hit_rect(canvas, 1), hit_rect(canvas, count));
        assert_int_equal(canvas->frame->hits.count, 1 + count);
        assert_rect(all, card.x + MARGIN, bottom_of(card) - 15 - all.h, card.w - 2 * MARGIN,
                    count == 4 ? 2 * BUTTON_HEIGHT + GAP : BUTTON_HEIGHT);
        assert_within(all.y - bottom_of(drawn_text(canvas->frame, "Body").rect), GAP + 2, 1);
        for (int i = 0; i < count; i++) {
            assert_int_equal(drawn(canvas->frame, DRAW_FILL, 2 + i).color,
                             i == 0 && prompt.has_default ? canvas->theme.accent
                                                          : canvas->theme.raised);
        }
    }
}

TEST(a_questions_field_lies_between_its_text_and_its_answers_with_any_note_under_it) {
    for (int way = 0; way < 4; way++) {
        const bool wraps = way & 1;
        const bool was_refused = way & 2;
        Canvas *canvas = blank_canvas();
        PanelState panels = {0};
        panels.fields[FIELD_FOR_PROMPT] =
            (Field){.view = {.wraps = wraps}, .was_refused = was_refused};
        ask(canvas, &(Prompt){.button_count = 1, .has_field = true}, &panels);
        const Rect field = hit_rect(canvas, 1);
        const int note_lines = count_drawn(canvas->frame, DRAW_TEXT) - 3;
        assert_int_equal(field.h, wraps ? field_units(6) : BUTTON_HEIGHT);
        assert_within(field.y - bottom_of(drawn_text(canvas->frame, "Body").rect), GAP + 2, 1);
        assert_int_equal(note_lines > 0, wraps || was_refused);
        assert_int_equal(hit_rect(canvas, 2).y - bottom_of(field),
                         GAP + (note_lines > 0 ? GAP / 2 + note_lines * LINE_HEIGHT : 0));
        if (note_lines > 0) {
            const Draw note = drawn(canvas->frame, DRAW_TEXT, 2);
            assert_int_equal(note.rect.y - bottom_of(field), GAP / 2);
            assert_int_equal(note.color == canvas->theme.dim, !was_refused);
        }
    }
}

// The caret is in the field, after the letters that come before it in its row.
static void assert_caret_shows(Field *field, int height) {
    const Canvas *canvas = draw_field(field, height, true);
    const Rect caret = last_fill(canvas);
    assert_same_rect(caret, field->caret_rect);
    assert_inside(caret, rect_inset(hit_rect(canvas, 0), MARGIN - 1, 0));
    const FieldRow *row = &field->view.rows[(caret.y - field->view.rect.y) / LINE_HEIGHT];
    assert_int_equal(middle_x(caret), LEFT + LETTER * (int)(field->caret - row->start));
    assert_null(strstr(texts_drawn(canvas->frame).text, "…"));
}

// It looks as it does when all of it is laid out afresh from the same first row.
static void assert_rows_are_current(Field *field, int height) {
    const uint64_t look = look_of(draw_field(field, height, true)->frame);
    field->needs_reflow = true;
    assert_int_equal(look_of(draw_field(field, height, true)->frame), look);
}

TEST(after_any_key_the_caret_shows_and_the_rows_are_those_of_the_text) {
    static const Key KEYS[] = {KEY_LEFT,
                               KEY_RIGHT,
                               KEY_UP,
                               KEY_DOWN,
                               KEY_HOME,
                               KEY_END,
                               KEY_BACKSPACE,
                               KEY_DELETE,
                               KEY_CTRL | 'z',
                               KEY_CTRL | KEY_LEFT,
                               KEY_CTRL | KEY_HOME};
    static const char *const WORDS[] = {"a ", "word ", "longerword ", "\n"};
    Random random = {1};
    for (int wraps = 0; wraps <= 1; wraps++) {
        const int height = wraps ? field_units(3) : 40;
        Field field = {0};
        (wraps ? field_set_paragraphs : field_set)(&field, str_view(""));
        for (int i = 0; i < 600; i++) {
            if (random_below(&random, 4) == 0) {
                field_type(&field, str_view(WORDS[random_below(&random, COUNT_OF(WORDS))]));
            } else {
                field_press(&field, KEYS[random_below(&random, COUNT_OF(KEYS))]);
            }
            assert_caret_shows(&field, height);
            assert_rows_are_current(&field, height);
        }
        field_free(&field);
    }
}

TEST(a_field_that_is_set_afresh_shows_its_start_and_has_nothing_to_undo) {
    Field field = {0};
    field_type(&field, str_view("a text that is far too long"));
    assert_texts(draw_field(&field, 40, true), "r too long");
    field_set(&field, str_view("new"));
    field_press(&field, KEY_CTRL | 'z');
    assert_texts(draw_field(&field, 40, true), "new");
    field_free(&field);
}

TEST(a_click_in_any_row_puts_the_caret_at_the_nearest_gap_between_letters) {
    Field field = {0};
    field_set_paragraphs(&field, str_view("aaaaaa bbbbbb"));
    draw_field(&field, field_units(3), true);
    for (int x = 0; x < 6 * LETTER; x++) {
        field_point(&field, LEFT + x, 69 + LINE_HEIGHT + 5, false);
        assert_int_equal(field.caret, 7 + (x + LETTER / 2) / LETTER);
        assert_int_equal(field.anchor, field.caret);
    }
    field_free(&field);
}

RUN_TESTS(CASE(the_focus_brings_an_outline_and_a_caret_and_a_text_replaces_the_invitation),
          CASE(a_selection_covers_its_letters_row_by_row_and_hides_the_caret),
          CASE(an_unfinished_composition_is_underlined_and_goes_with_the_focus),
          CASE(the_thumb_runs_from_the_first_row_to_the_last_beside_a_text_that_wraps),
          CASE(a_question_is_centred_and_its_answers_fill_one_row_or_two_under_it),
          CASE(a_questions_field_lies_between_its_text_and_its_answers_with_any_note_under_it),
          CASE(after_any_key_the_caret_shows_and_the_rows_are_those_of_the_text),
          CASE(a_field_that_is_set_afresh_shows_its_start_and_has_nothing_to_undo),
          CASE(a_click_in_any_row_puts_the_caret_at_the_nearest_gap_between_letters))
