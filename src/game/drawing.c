// Arrows and circles, as the commands in a comment list them.
#include "game/comment.h"

#include "base/memory.h"

// Luft writes the first two, as Lichess and ChessBase do. The others are Chess.com's.
static const char *const COMMANDS[] = {"csl", "cal", "c_highlight", "c_arrow"};
enum { OWN_COMMANDS = 2 };

static bool read_squares(StrView text, Drawing *out) {
    if (text.length != 2 && text.length != 4) {
        return false;
    }
    out->from = square_from_chars(text.data[0], text.data[1]);
    out->to = square_from_chars(text.data[text.length - 2], text.data[text.length - 1]);
    return out->from != SQUARE_NONE && out->to != SQUARE_NONE;
}

// Chess.com names the key that was held while drawing, and each key has its colour.
static char color_of_key(StrView settings, bool is_arrow) {
    StrView key = {"", 0};
    while (settings.length > 0 && key.length == 0) {
        const StrView name = str_next_field(&settings, ';');
        const StrView value = str_next_field(&settings, ';');
        if (str_equals(name, "keyPressed")) {
            key = value;
        }
    }
    if (str_equals(key, "shift")) {
        return 'G';
    }
    if (str_equals(key, "alt")) {
        return 'B';
    }
    return str_equals(key, "ctrl") == is_arrow ? 'R' : 'Y';
}

// "Ge2e4", or "e2e4;keyPressed;none;...".
static bool read_item(StrView item, int command, Drawing *out) {
    if (command < OWN_COMMANDS) {
        out->color = char_upper(item.data[0]);
        return read_squares(str_skip(item, 1), out) && char_is_letter(out->color);
    }
    const StrView squares = str_next_field(&item, ';');
    out->color = color_of_key(item, squares.length == 4);
    return read_squares(squares, out);
}

typedef struct {
    StrView comment; // What is left of each.
    StrView list;
    int command;
} Items;

static bool next_item(Items *items, StrView *out) {
    while (items->list.length == 0 && items->comment.length > 0) {
        items->list = comment_next_command(&items->comment, COMMANDS[items->command]);
    }
    if (items->list.length == 0) {
        return false;
    }
    *out = str_trim(str_next_field(&items->list, ','));
    return true;
}

int comment_drawings(const Text *comment, Drawing out[DRAWINGS_MAX]) {
    int count = 0;
    for (int command = 0; command < COUNT_OF(COMMANDS); command++) {
        Items items = {.comment = text_view(comment), .command = command};
        for (StrView item; count < DRAWINGS_MAX && next_item(&items, &item);) {
            count += read_item(item, command, &out[count]);
        }
    }
    return count;
}

static void add_item(Text *list, StrView item) {
    text_printf(list, "%s%.*s", list->length > 0 ? "," : "", STR_ARG(item));
}

// Lists what one command has on other squares than `drawing`. Returns the colour that it has on
// those, or 0.
static char list_others(const Text *comment, int command, Drawing drawing, Text *out) {
    char color = 0;
    Items items = {.comment = text_view(comment), .command = command};
    for (StrView item; next_item(&items, &item);) {
        Drawing old;
        if (read_item(item, command, &old) && old.from == drawing.from && old.to == drawing.to) {
            color = old.color;
        } else {
            add_item(out, item);
        }
    }
    return color;
}

void comment_toggle_drawing(Text *comment, Drawing drawing) {
    const bool is_arrow = drawing.from != drawing.to;
    bool was_there = false;
    Text list = {0};
    for (int command = 0; command < COUNT_OF(COMMANDS); command++) {
        const char color = list_others(comment, command, drawing, &list);
        if (color != 0) {
            comment_set_command(comment, COMMANDS[command], list.data);
        }
        was_there |= color == drawing.color;
        text_free(&list);
    }
    if (!was_there) {
        list_others(comment, is_arrow, drawing, &list);
        add_item(&list, str_view(phrase("%c%s%s", drawing.color, square_name(drawing.from),
                                        is_arrow ? square_name(drawing.to) : "")
                                     .text));
        comment_set_command(comment, COMMANDS[is_arrow], list.data);
        text_free(&list);
    }
}

static void merge_prose(Text *comment, const Text *more) {
    Text old = {0};
    Text added = {0};
    comment_prose(comment, &old);
    comment_prose(more, &added);
    if (strstr(text_chars(&old), text_chars(&added)) == NULL) {
        if (strstr(text_chars(&added), text_chars(&old)) != NULL) {
            text_truncate(&old, 0);
        }
        comment_append(&old, text_view(&added));
        comment_set_prose(comment, text_view(&old));
    }
    text_free(&old);
    text_free(&added);
}

void comment_merge(Text *comment, const Text *more) {
    merge_prose(comment, more);
    Drawing old[DRAWINGS_MAX];
    Drawing added[DRAWINGS_MAX];
    const int count = comment_drawings(more, added);
    for (int i = 0; i < count; i++) {
        bool is_there = false;
        for (int k = comment_drawings(comment, old) - 1; k >= 0; k--) {
            is_there |= old[k].from == added[i].from && old[k].to == added[i].to;
        }
        if (!is_there) {
            comment_toggle_drawing(comment, added[i]);
        }
    }
}
