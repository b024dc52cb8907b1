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
        if (line_ends > 1) {
            gap = "\n\n";
        }
        for (StrView part = str_next_word(&rest); part.length > 0; part = str_next_word(&rest)) {
            text_add(comment, comment->length > 0 ? gap : "");
            text_append(comment, part);
            gap = " ";
        }
        text_free(&clean);
    }
}

// ChessBase's "[#]", which asks for a diagram, counts as a command too.
static const char *find_command(const char *text) {
    const char *open = strchr(text, '[');
    while (open != NULL && open[1] != '%' && (open[1] != '#' || open[2] != ']')) {
        open = strchr(open + 1, '[');
    }
    return open;
}

// Splits off the prose before the next command, and that command; both are taken off `rest`.
static StrView next_command(StrView *rest, StrView *prose) {
    const char *open = find_command(rest->data);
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

StrView comment_next_command(StrView *rest, const char *name) {
    StrView argument = {0};
    StrView prose;
    while (rest->length > 0 && argument.data == NULL) {
        argument = argument_if_named(next_command(rest, &prose), name);
    }
    return argument;
}

StrView comment_command(const Text *comment, const char *name) {
    StrView rest = text_view(comment);
    return comment_next_command(&rest, name);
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

bool comment_has_prose(const Text *comment) {
    StrView prose = {0};
    for (StrView rest = text_view(comment); rest.length > 0 && prose.length == 0;) {
        next_command(&rest, &prose);
        prose = str_trim(prose);
    }
    return prose.length > 0;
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
