#include "field.h"

#include "base/unicode.h"

enum { MOST_SHOWN = 400 };

void field_set(Field *field, StrView text) {
    text_truncate(&field->text, 0);
    text_append(&field->text, text);
    field->caret = text.length;
    field->is_selected = field->is_typing = false;
    text_truncate(&field->earlier, 0);
    text_append(&field->earlier, text);
}

void field_free(Field *field) {
    text_free(&field->text);
    text_free(&field->earlier);
}

static void swap_with_earlier(Field *field) {
    const Text text = field->text;
    field->text = field->earlier;
    field->earlier = text;
}

static void replace(Field *field, size_t start, size_t end, StrView with) {
    Text result = {0};
    text_append(&result, (StrView){text_chars(&field->text), field->is_selected ? 0 : start});
    utf8_append_clean(&result, with);
    field->caret = result.length;
    text_append(&result,
                str_skip(text_view(&field->text), field->is_selected ? field->text.length : end));
    if (!field->is_typing || field->is_selected) {
        swap_with_earlier(field);
    }
    field->is_typing = true;
    text_free(&field->text);
    field->text = result;
    field->is_selected = false;
}

bool field_insert(Field *field, StrView text) {
    const bool fits =
        (field->is_selected ? 0 : field->text.length) + text.length <= (size_t)FIELD_MOST_MIB << 20;
    if (fits) {
        replace(field, field->caret, field->caret, text);
    }
    return fits;
}

bool field_press(Field *field, Key key) {
    StrView after = str_skip(text_view(&field->text), field->caret);
    if (after.length > 0) {
        utf8_next(&after);
    }
    const size_t next = field->text.length - after.length;
    const size_t previous =
        utf8_drop_last((StrView){text_chars(&field->text), field->caret}).length;
    if (key == KEY_BACKSPACE || key == KEY_DELETE) {
        replace(field, key == KEY_BACKSPACE ? previous : field->caret,
                key == KEY_BACKSPACE ? field->caret : next, str_view(""));
    } else if (key == KEY_LEFT || key == KEY_RIGHT) {
        field->caret = key == KEY_LEFT ? previous : next;
    } else if (key == KEY_HOME || key == KEY_END) {
        field->caret = key == KEY_HOME ? 0 : field->text.length;
    } else if (key == (KEY_CTRL | 'z') || key == (KEY_CTRL | 'y')) {
        swap_with_earlier(field);
        field->caret = field->text.length;
        field->is_typing = false;
    } else if (key != (KEY_CTRL | 'a')) {
        return false;
    }
    field->is_selected = key == (KEY_CTRL | 'a');
    return true;
}

// The part around the caret, with line feeds as spaces.
static Phrase visible_text(const Canvas *canvas, const Field *field, int width, size_t *caret) {
    const StrView before = {text_chars(&field->text), field->caret};
    StrView shown = str_skip(before, before.length > MOST_SHOWN / 2
                                         ? str_prefix(before, before.length - MOST_SHOWN / 2).length
                                         : 0);
    while (shown.length > 0 &&
           text_width(canvas, font_of(canvas, STYLE_BODY), shown) > width - px(canvas, 24)) {
        for (int i = 0; i < 4 && shown.length > 0; i++) {
            utf8_next(&shown);
        }
    }
    *caret = shown.length;
    Phrase text = phrase("%.*s", STR_ARG(str_prefix(str_view(shown.data), MOST_SHOWN)));
    for (char *c = text.text; *c != '\0'; c++) {
        *c = (char)(*c == '\n' ? ' ' : *c);
    }
    return text;
}

void field_draw(Canvas *canvas, Rect rect, const Field *fields, FieldId id,
                const char *placeholder) {
    const Field *field = &fields[id];
    const Theme *theme = &canvas->theme;
    const bool is_focused = hit_key_equals(canvas->focused, field_key(id));
    add_hit(canvas, HIT_FIELD, action_for(COMMAND_NONE, (int)id), rect, true);
    draw_surface(canvas, rect, theme->background);
    if (is_focused) {
        draw_outline(canvas, rect, px(canvas, CORNER), px(canvas, 2), theme->accent);
    }
    const Rect inside = rect_inset(rect, px(canvas, canvas->is_compact ? 12 : 16), 0);
    size_t caret = 0;
    const Phrase text = visible_text(canvas, field, inside.w, &caret);
    const int width =
        draw_text(canvas, inside, STYLE_BODY, field->text.length > 0 ? theme->text : theme->dim,
                  ALIGN_LEFT, field->text.length > 0 ? text.text : placeholder);
    const int top = inside.y + (inside.h - px(canvas, 18)) / 2;
    if (is_focused && field->is_selected && field->text.length > 0) {
        draw_fill(canvas, (Rect){inside.x, top, width, px(canvas, 18)}, 0,
                  with_alpha(COLOR_SELECTION, 90));
    }
    // It does not blink, so that an idle window stays asleep.
    else if (is_focused) {
        draw_fill(canvas,
                  (Rect){inside.x +
                             text_width(canvas, font_of(canvas, STYLE_BODY),
                                        (StrView){text.text, caret}) -
                             hairline(canvas),
                         top, px(canvas, 2), px(canvas, 18)},
                  0, theme->accent);
    }
}
