// A field's rows, its caret among them, its undo and its limits.
#include "support.h"

#include "../../src/ui/widgets/field.h"

// Ten letters fit in a row, and three rows show.
enum { LETTER = 10, COLUMNS = 10, ROWS = 3, MARGINS = 32, MOST_BYTES = FIELD_MOST_MIB << 20 };

#define EIGHT_LINES "a\nb\nc\nd\ne\nf\ng\nh"

#define FIELD_TEST(name)                                                                           \
    static void name##_steps(Field *field);                                                        \
    TEST(name) {                                                                                   \
        Field field = {0};                                                                         \
        name##_steps(&field);                                                                      \
        field_free(&field);                                                                        \
    }                                                                                              \
    static void name##_steps(Field *field)

// The rows on show, with "|" between them.
#define assert_rows(field, rows) assert_string_equal(draw(field, COLUMNS, ROWS, true).text, rows)

// The text, with "^" at the caret and "*" at a selection's other end.
#define assert_field(field, text_with_marks)                                                       \
    assert_string_equal(marked(field).text, text_with_marks)

static int measure(void *context, Font font, StrView text) {
    (void)context;
    (void)font;
    return (int)text.length * LETTER;
}

static Phrase draw(Field *field, int columns, int rows, bool is_focused) {
    Frame frame = {0};
    Canvas canvas = {.frame = &frame,
                     .services = {.text_width = measure},
                     .scale = 1,
                     .clip = {0, 0, 2000, 2000},
                     .focused = field_key(is_focused ? 0 : 1)};
    field_draw(&canvas, (Rect){50, 70, columns * LETTER + MARGINS, field_units(rows)}, field, 0,
               "Empty");
    Phrase shown = {0};
    for (int i = 0; i < frame.draws.count; i++) {
        if (frame.draws.items[i].kind == DRAW_TEXT) {
            const StrView row = frame_data(&frame, &frame.draws.items[i]);
            phrase_add(&shown, "%s%.*s", shown.text[0] != '\0' ? "|" : "", STR_ARG(row));
        }
    }
    frame_free(&frame);
    return shown;
}

static Phrase marked(const Field *field) {
    Phrase text = {0};
    for (size_t i = 0; i <= field->text.length; i++) {
        if (i == field->caret || i == field->anchor) {
            phrase_add(&text, "%c", i == field->caret ? '^' : '*');
        }
        phrase_add(&text, "%.1s", text_chars(&field->text) + i);
    }
    return text;
}

static void press(Field *field, Key key) {
    assert_true(field_press(field, key));
    draw(field, COLUMNS, ROWS, true);
}

static void type(Field *field, const char *keys) {
    for (; *keys != '\0'; keys++) {
        assert_true(field_type(field, (StrView){keys, 1}));
    }
}

static void open_at_start(Field *field, const char *text) {
    field_set_paragraphs(field, str_view(text));
    press(field, CTRL(KEY_HOME));
}

static void point(Field *field, int x, int y, bool is_drag) {
    field_point(field, field->view.rect.x + x, field->view.rect.y + y, is_drag);
}

FIELD_TEST(rows_break_at_spaces_and_line_feeds_or_else_where_they_are_full) {
    static const char *const CASES[][2] = {{"", "Empty"},
                                           {"0123456789", "0123456789"},
                                           {"0123456789a", "0123456789|a"},
                                           {"0123456789 a", "0123456789|a"},
                                           {"01234 6789 a", "01234 6789|a"},
                                           {"01234 6789a", "01234|6789a"},
                                           {"a 23456789ab", "a|23456789ab"},
                                           {" 123456789ab", " 123456789|ab"},
                                           {"a b\nc\nd\ne", "a b|c|d"}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        open_at_start(field, CASES[i][0]);
        assert_rows(field, CASES[i][1]);
    }
}

FIELD_TEST(home_and_end_keep_to_the_row) {
    static const char *const CASES[][3] = {
        {"ab\ncd\nef", "ab\ncd^\nef", "ab\n^cd*\nef"},
        {"a\nbcd efghijkl", "a\nbcd^ efghijkl", "a\n^bcd* efghijkl"},
        {"a\n0123456789bc", "a\n012345678^9bc", "a\n^012345678*9bc"}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        open_at_start(field, CASES[i][0]);
        press(field, KEY_DOWN);
        press(field, KEY_END);
        assert_field(field, CASES[i][1]);
        press(field, SHIFT(KEY_HOME));
        assert_field(field, CASES[i][2]);
    }
    press(field, CTRL(SHIFT(KEY_END)));
    assert_field(field, "a\n012345678*9bc^");
    assert_false(field_press(field, CTRL(KEY_UP)));
    assert_false(field_press(field, KEY_ENTER));
    assert_false(field_press(field, CTRL(SHIFT('z'))));
}

FIELD_TEST(up_and_down_return_to_their_column_until_the_caret_is_moved_otherwise) {
    field_set_paragraphs(field, str_view("abcd\nef\nghij"));
    draw(field, COLUMNS, ROWS, true);
    press(field, KEY_UP);
    assert_field(field, "abcd\nef^\nghij");
    press(field, KEY_UP);
    assert_field(field, "abcd^\nef\nghij");
    press(field, KEY_DOWN);
    press(field, KEY_LEFT);
    press(field, SHIFT(KEY_DOWN));
    assert_field(field, "abcd\ne*f\ng^hij");
}

FIELD_TEST(the_view_follows_the_caret_by_rows_and_by_pages) {
    open_at_start(field, EIGHT_LINES);
    press(field, KEY_PAGE_DOWN);
    assert_field(field, "a\nb\nc\n^d\ne\nf\ng\nh");
    assert_rows(field, "b|c|d");
    press(field, KEY_DOWN);
    assert_rows(field, "c|d|e");
    press(field, KEY_PAGE_UP);
    assert_field(field, "a\n^b\nc\nd\ne\nf\ng\nh");
    assert_rows(field, "b|c|d");
    press(field, KEY_LEFT);
    assert_rows(field, "a|b|c");
    press(field, CTRL(KEY_END));
    assert_rows(field, "f|g|h");
    press(field, KEY_BACKSPACE);
    press(field, KEY_BACKSPACE);
    assert_rows(field, "e|f|g");
    assert_string_equal(draw(field, COLUMNS, ROWS + 1, true).text, "d|e|f|g");
    press(field, CTRL(KEY_HOME));
    field_scroll(field, 1);
    assert_rows(field, "b|c|d");
    field_scroll(field, 20);
    assert_rows(field, "e|f|g");
    field_scroll(field, -2);
    assert_rows(field, "c|d|e");
    press(field, KEY_DOWN);
    assert_field(field, "a\n^b\nc\nd\ne\nf\ng");
}

FIELD_TEST(one_line_scrolls_sideways_and_leaves_up_and_down_to_others) {
    field_set(field, str_view("0123456789a\nc"));
    assert_rows(field, "3456789a c");
    assert_false(field_press(field, KEY_UP) || field_press(field, KEY_PAGE_DOWN));
    assert_string_equal(draw(field, COLUMNS + 2, ROWS, true).text, "123456789a c");
    press(field, KEY_HOME);
    assert_rows(field, "0123456789");
    point(field, COLUMNS * LETTER + 1, 0, false);
    point(field, COLUMNS * LETTER, 0, true);
    assert_rows(field, "0123456789");
    point(field, COLUMNS * LETTER + 1, 0, true);
    assert_field(field, "0123456789*a^ c");
    point(field, 0, 0, true);
    assert_field(field, "0^123456789*a c");
    point(field, -1, 0, true);
    assert_field(field, "^0123456789*a c");
    assert_int_equal(field_selection(field).length, COLUMNS);
}

FIELD_TEST(a_press_finds_the_nearest_place_and_only_a_drag_scrolls) {
    open_at_start(field, "a\nbb\ncc\ndd\ne");
    field_scroll(field, 1);
    point(field, LETTER / 2 - 1, LINE_HEIGHT - 1, false);
    assert_field(field, "a\n^bb\ncc\ndd\ne");
    point(field, LETTER / 2 + 1, LINE_HEIGHT, false);
    assert_field(field, "a\nbb\nc^c\ndd\ne");
    point(field, 0, 500, false);
    assert_field(field, "a\nbb\ncc\n^dd\ne");
    point(field, 500, -1, false);
    point(field, 0, 0, true);
    assert_field(field, "a\n^bb*\ncc\ndd\ne");
    point(field, 0, -1, true);
    assert_field(field, "^a\nbb*\ncc\ndd\ne");
    point(field, 0, 500, true);
    assert_field(field, "a\nbb*\ncc\n^dd\ne");
}

FIELD_TEST(a_field_that_has_not_been_drawn_ignores_the_pointer) {
    field_set_paragraphs(field, str_view("a\nb"));
    field_point(field, 0, 0, false);
    field_scroll(field, 1);
    assert_false(field_press(field, KEY_UP));
    assert_field(field, "a\nb^");
}

FIELD_TEST(typing_is_undone_a_word_at_a_time) {
    type(field, "ab cd");
    press(field, CTRL('z'));
    assert_field(field, "ab^");
    type(field, "e");
    press(field, CTRL('y'));
    press(field, CTRL('z'));
    assert_field(field, "ab^");
    press(field, CTRL('y'));
    assert_field(field, "abe^");
    type(field, "f");
    press(field, CTRL('y'));
    type(field, "g");
    press(field, CTRL('z'));
    assert_field(field, "abef^");
    field_set(field, str_view("new"));
    press(field, CTRL('z'));
    assert_field(field, "new^");
}

FIELD_TEST(a_paste_a_jump_or_a_replacement_is_a_step_of_its_own) {
    type(field, "a");
    field_paste(field, str_view("b"));
    type(field, "c");
    press(field, KEY_HOME);
    type(field, "d");
    press(field, SHIFT(KEY_RIGHT));
    type(field, "ef");
    assert_field(field, "def^bc");
    field_paste(field, str_view(""));
    press(field, SHIFT(KEY_END));
    field_type(field, str_view(""));
    type(field, "g");
    static const char *const BEFORE[] = {"def^", "defbc^", "da^bc", "^abc", "ab^", "a^", "^", "^"};
    for (int i = 0; i < COUNT_OF(BEFORE); i++) {
        press(field, CTRL('z'));
        assert_field(field, BEFORE[i]);
    }
}

static int undo_all(Field *field) {
    int steps = 0;
    for (; field->history.done > 0; steps++) {
        field_press(field, CTRL('z'));
    }
    return steps;
}

static Text filler(size_t length) {
    Text text = {0};
    while (text.length < length) {
        text_add(&text, "0123456789abcdef");
    }
    return text;
}

FIELD_TEST(undo_keeps_a_thousand_steps_or_eight_mebibytes) {
    for (int i = 0; i < 1003; i++) {
        field_paste(field, str_view("x"));
    }
    assert_int_equal(undo_all(field), 1000);
    assert_field(field, "xxx^");
    Text large = filler(MOST_BYTES);
    for (int i = 0; i < 6; i++) {
        field_history_add(&field->history, 0, text_view(&large), text_view(&large), false);
    }
    assert_int_equal(field->history.done, 4);
    text_free(&large);
}

FIELD_TEST(a_text_may_reach_the_limit_and_a_longer_one_may_only_shrink) {
    Text large = filler(MOST_BYTES);
    field_set(field, str_skip(text_view(&large), 1));
    type(field, "x");
    assert_false(field->was_refused || field_paste(field, str_view("y")));
    assert_true(field->was_refused);
    field_press(field, SHIFT(KEY_LEFT));
    assert_false(field->was_refused);
    type(field, "y");
    text_add(&large, "more");
    field_set(field, text_view(&large));
    field_press(field, SHIFT(KEY_LEFT));
    assert_false(field_type(field, str_view("ab")));
    type(field, "a");
    text_free(&large);
}

FIELD_TEST(every_kind_of_line_end_becomes_one_line_feed_or_a_space) {
    field_paste(field, str_view("\na\r\nb\rc\n"));
    assert_field(field, " a b c ^");
    field_set_paragraphs(field, str_view(""));
    field_paste(field, str_view("a\r\nb\rc\n"));
    assert_field(field, "a\nb\nc\n^");
}

FIELD_TEST(a_composition_replaces_the_selection_and_ends_with_the_focus) {
    field_set(field, str_view("abc"));
    press(field, SHIFT(KEY_LEFT));
    field_compose(field, str_view(""), 0);
    assert_field(field, "ab^c*");
    const int start_x = field->caret_rect.x;
    static const int BYTES_BEFORE_CARET[] = {0, 2, 3, 3};
    for (int i = 0; i < COUNT_OF(BYTES_BEFORE_CARET); i++) {
        field_compose(field, str_view("яz"), i);
        assert_rows(field, "abяz");
        assert_int_equal(field->caret_rect.x - start_x, BYTES_BEFORE_CARET[i] * LETTER);
    }
    assert_field(field, "ab^");
    assert_string_equal(draw(field, COLUMNS, ROWS, false).text, "ab");
    field_compose(field, str_view("z"), 1);
    press(field, KEY_LEFT);
    assert_rows(field, "ab");
    assert_int_equal(field->caret_rect.x - start_x, -LETTER);
}

RUN_TESTS(CASE(rows_break_at_spaces_and_line_feeds_or_else_where_they_are_full),
          CASE(home_and_end_keep_to_the_row),
          CASE(up_and_down_return_to_their_column_until_the_caret_is_moved_otherwise),
          CASE(the_view_follows_the_caret_by_rows_and_by_pages),
          CASE(one_line_scrolls_sideways_and_leaves_up_and_down_to_others),
          CASE(a_press_finds_the_nearest_place_and_only_a_drag_scrolls),
          CASE(a_field_that_has_not_been_drawn_ignores_the_pointer),
          CASE(typing_is_undone_a_word_at_a_time),
          CASE(a_paste_a_jump_or_a_replacement_is_a_step_of_its_own),
          CASE(undo_keeps_a_thousand_steps_or_eight_mebibytes),
          CASE(a_text_may_reach_the_limit_and_a_longer_one_may_only_shrink),
          CASE(every_kind_of_line_end_becomes_one_line_feed_or_a_space),
          CASE(a_composition_replaces_the_selection_and_ends_with_the_focus))
