#include "game/comment.h"

#include "base/unicode.h"

void comment_append(Text *comment, StrView raw) {
    const char *gap = " ";
    while (raw.length > 0) {
        const char *before = raw.data;
        const StrView word = str_next_word(&raw);
        int line_ends = 0;
        for (const char *c = before; c < word.data; c++) {
            line_ends += *c == '\n' ||
                         (*c == '\r' && (c + 1 == word.data || (c[1] != '\n' && c[1] != '\r')));
        }
        Text clean = {0};
        utf8_append_clean(&clean, word);
        // Cleaning can turn a control character into a space inside the word.
        StrView rest = text_view(&clean);
        gap = line_ends > 1 ? "\n\n" : gap;
        for (StrView part = str_next_word(&rest); part.length > 0; part = str_next_word(&rest)) {
            text_add(comment, comment->length > 0 ? gap : "");
            text_append(comment, part);
            gap = " ";
        }
        text_free(&clean);
    }
}

// Splits off the prose before the next command, and that command; both are taken off `rest`.
static StrView next_command(StrView *rest, StrView *prose) {
    const char *open = strstr(rest->data, "[%");
    const char *close = open != NULL ? strchr(open, ']') : NULL;
    *prose = (StrView){rest->data, close != NULL ? (size_t)(open - rest->data) : rest->length};
    const StrView command = {rest->data + prose->length,
                             close != NULL ? (size_t)(close + 1 - open) : 0};
    *rest = str_skip(*rest, prose->length + command.length);
    return command;
}

static StrView argument_if_named(StrView command, const char *name) {
    if (command.length == 0) {
        return (StrView){0};
    }
    StrView inside = {command.data + 2, command.length - 3};
    return str_equals_nocase(str_next_word(&inside), name) ? str_trim(inside) : (StrView){0};
}

StrView comment_command(const Text *comment, const char *name) {
    StrView argument = {0};
    StrView prose;
    for (StrView rest = text_view(comment); rest.length > 0 && argument.data == NULL;) {
        argument = argument_if_named(next_command(&rest, &prose), name);
    }
    return argument;
}

static void replace(Text *comment, Text *with) {
    text_free(comment);
    *comment = *with;
}

void comment_set_command(Text *comment, const char *name, const char *argument) {
    Text result = {0};
    StrView prose;
    for (StrView rest = text_view(comment); rest.length > 0;) {
        const StrView command = next_command(&rest, &prose);
        comment_append(&result, prose);
        if (argument_if_named(command, name).data == NULL) {
            comment_append(&result, command);
        }
    }
    if (argument != NULL) {
        text_printf(&result, "%s[%%%s %s]", result.length > 0 ? " " : "", name, argument);
    }
    replace(comment, &result);
}

void comment_prose(const Text *comment, Text *out) {
    StrView prose;
    for (StrView rest = text_view(comment); rest.length > 0;) {
        next_command(&rest, &prose);
        comment_append(out, prose);
    }
}

void comment_set_prose(Text *comment, StrView prose) {
    Text result = {0};
    comment_append(&result, prose);
    StrView old;
    for (StrView rest = text_view(comment); rest.length > 0;) {
        comment_append(&result, next_command(&rest, &old));
    }
    replace(comment, &result);
}

static int read_drawings(StrView list, Drawing *out, int count) {
    while (list.length > 0 && count < DRAWINGS_MAX) {
        const StrView item = str_trim(str_next_field(&list, ','));
        if (item.length == 3 || item.length == 5) {
            const char *last = item.data + item.length - 2;
            out[count] = (Drawing){square_from_chars(item.data[1], item.data[2]),
                                   square_from_chars(last[0], last[1]), char_upper(item.data[0])};
            count += out[count].from != SQUARE_NONE && out[count].to != SQUARE_NONE &&
                     char_is_letter(out[count].color);
        }
    }
    return count;
}

int comment_drawings(const Text *comment, Drawing out[DRAWINGS_MAX]) {
    int count = 0;
    StrView prose;
    for (StrView rest = text_view(comment); rest.length > 0;) {
        const StrView command = next_command(&rest, &prose);
        count = read_drawings(argument_if_named(command, "cal"), out,
                              read_drawings(argument_if_named(command, "csl"), out, count));
    }
    return count;
}

static void write_drawing(Drawing drawing, Text lists[2]) {
    Text *list = &lists[drawing.from != drawing.to];
    text_printf(list, "%s%c%s%s", list->length > 0 ? "," : "", drawing.color,
                square_name(drawing.from),
                drawing.from != drawing.to ? square_name(drawing.to) : "");
}

void comment_toggle_drawing(Text *comment, Drawing drawing) {
    Drawing old[DRAWINGS_MAX];
    const int count = comment_drawings(comment, old);
    Text lists[2] = {{0}, {0}};
    bool removes = false;
    for (int i = 0; i < count; i++) {
        if (old[i].from != drawing.from || old[i].to != drawing.to) {
            write_drawing(old[i], lists);
        } else {
            removes = old[i].color == drawing.color;
        }
    }
    if (!removes) {
        write_drawing(drawing, lists);
    }
    comment_set_command(comment, "csl", lists[0].data);
    comment_set_command(comment, "cal", lists[1].data);
    text_free(&lists[0]);
    text_free(&lists[1]);
}
