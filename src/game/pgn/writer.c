#include "encode.h"

#include "base/memory.h"
#include "base/unicode.h"
#include "rules/fen.h"
#include "rules/notation.h"

#include <stdio.h>

enum { LINE_WIDTH = 79 };

typedef struct {
    const Game *game;
    const PgnStyle *style;
    Text *out;
    size_t line_start;
    bool needs_space;
    bool needs_number;
    bool has_misfit;
    Phrase misfit; // The first text that the encoding cannot hold.
} Writer;

static const PgnStyle PLAIN_STYLE = {.line_end = "\n"};

static bool is_unedited(const Original *original, StrView text) {
    return original != NULL && str_equals(text, text_chars(&original->text));
}

static void encode(Writer *writer, StrView text, const Original *original, Text *out) {
    if (!encode_edited(writer->style, text, original, out) && !writer->has_misfit) {
        writer->has_misfit = true;
        const StrView start = str_prefix(text, 60);
        writer->misfit = phrase("%.*s%s", STR_ARG(start), start.length < text.length ? "…" : "");
    }
}

static void write_new_value(Writer *writer, const char *value, const Original *original) {
    Text clean = {0};
    Text escaped = {0};
    utf8_append_clean(&clean, str_view(value));
    for (size_t i = 0; i < clean.length; i++) {
        const char c = clean.data[i];
        text_add(&escaped, c == '"' || c == '\\' ? "\\" : "");
        text_add_char(&escaped, (char)(c == '\n' ? ' ' : c));
    }
    encode(writer, text_view(&escaped), original, writer->out);
    text_free(&clean);
    text_free(&escaped);
}

static void write_tag(Writer *writer, const char *name, const char *value, const char *if_empty) {
    const Original *original = originals_take_tag(writer->style->originals, name, str_view(value));
    text_printf(writer->out, "[%s \"", name);
    if (is_unedited(original, str_view(value))) {
        encode_original(writer->style, text_view(&original->content), writer->out);
    } else {
        write_new_value(writer, value[0] != '\0' ? value : if_empty, original);
    }
    text_printf(writer->out, "\"]%s", writer->style->line_end);
}

typedef struct {
    const char *name;
    const char *value;
    int order; // Among the game's tags, which decides between two of one name.
} ExtraTag;

static int compare_tags(const void *a, const void *b) {
    const ExtraTag *first = a;
    const ExtraTag *second = b;
    const int by_name = strcmp(first->name, second->name);
    return by_name != 0 ? by_name : first->order - second->order;
}

static const char *const ROSTER[][2] = {{"Event", "?"}, {"Site", "?"},  {"Date", "????.??.??"},
                                        {"Round", "?"}, {"White", "?"}, {"Black", "?"},
                                        {"Result", "*"}};

static bool is_in_roster(const Game *game, const Tag *tag) {
    for (int i = 0; i < COUNT_OF(ROSTER); i++) {
        if (str_equals_nocase(str_view(tag->name), ROSTER[i][0])) {
            return tag->value == game_tag(game, ROSTER[i][0]);
        }
    }
    return false;
}

static bool is_omitted(const PgnStyle *style, const Tag *tag) {
    for (const char *const *name = style->omitted_tags; name != NULL && *name != NULL; name++) {
        if (str_equals_nocase(str_view(tag->name), *name)) {
            return true;
        }
    }
    return false;
}

static void write_tags(Writer *writer) {
    const Game *game = writer->game;
    for (int i = 0; i < COUNT_OF(ROSTER); i++) {
        write_tag(writer, ROSTER[i][0], game_tag(game, ROSTER[i][0]), ROSTER[i][1]);
    }
    const Position *start = game_position(game, NODE_ROOT);
    const Position usual = position_start();
    const Fen fen = fen_format(start);
    const bool needs_fen = start->chess960 || game_tag(game, "FEN")[0] != '\0' ||
                           strcmp(fen.text, fen_format(&usual).text) != 0;
    int count = 0;
    const Tag *tags = game_tags(game, &count);
    ARRAY(ExtraTag) extras = {0};
    for (int i = 0; i < count; i++) {
        const StrView name = str_view(tags[i].name);
        const bool is_derived =
            (needs_fen && (str_equals(name, "FEN") || str_equals(name, "SetUp"))) ||
            (start->chess960 && str_equals(name, "Variant"));
        if (!is_derived && !is_in_roster(game, &tags[i]) && !is_omitted(writer->style, &tags[i])) {
            ARRAY_PUSH(extras, (ExtraTag){tags[i].name, tags[i].value, i});
        }
    }
    if (start->chess960) {
        ARRAY_PUSH(extras, (ExtraTag){"Variant", "Chess960", 0});
    }
    if (needs_fen) {
        ARRAY_PUSH(extras, (ExtraTag){"SetUp", "1", 0});
        ARRAY_PUSH(extras, (ExtraTag){"FEN", fen.text, 0});
    }
    if (extras.count > 0) {
        qsort(extras.items, (size_t)extras.count, sizeof *extras.items, compare_tags);
    }
    for (int i = 0; i < extras.count; i++) {
        write_tag(writer, extras.items[i].name, extras.items[i].value, "");
    }
    ARRAY_FREE(extras);
}

static void break_line(Writer *writer) {
    text_add(writer->out, writer->style->line_end);
    writer->line_start = writer->out->length;
    writer->needs_space = false;
}

// A line that starts with "%" is dropped by readers, and one that starts with "[" can pass for a
// tag.
static void write_word(Writer *writer, StrView word) {
    const bool may_break =
        !str_starts_with(word, "%") && (!str_starts_with(word, "[") || str_starts_with(word, "[%"));
    if (writer->needs_space && may_break &&
        writer->out->length - writer->line_start + word.length + 2 > LINE_WIDTH) {
        break_line(writer);
    }
    text_add(writer->out,
             writer->needs_space || (!may_break && writer->out->length == writer->line_start) ? " "
                                                                                              : "");
    text_append(writer->out, word);
    writer->needs_space = true;
}

// Braces cannot hold "}" and have no escape. Its full-width form reads the same, and cannot end the
// comment and turn the rest into moves.
static void write_new_comment(Writer *writer, StrView comment, const Original *original) {
    Text safe = {0};
    for (size_t i = 0; i < comment.length; i++) {
        text_append(&safe,
                    comment.data[i] == '}' ? str_view("｝") : (StrView){&comment.data[i], 1});
    }
    Text braced = {0};
    text_add(&braced, "{");
    encode(writer, text_view(&safe), original, &braced);
    text_add(&braced, "}");
    text_free(&safe);
    for (StrView rest = text_view(&braced); rest.length > 0;) {
        if (rest.data[0] == '\n') {
            break_line(writer);
            break_line(writer);
        }
        StrView word = str_next_word(&rest);
        if (str_starts_with(word, "[%") || str_starts_with(word, "{[%")) {
            const StrView argument = str_next_word(&rest);
            if (argument.length > 0) {
                word.length = (size_t)(argument.data + argument.length - word.data);
            }
        }
        write_word(writer, word);
    }
    text_free(&braced);
}

// With its own braces, spaces and line breaks.
static void write_old_comment(Writer *writer, const Original *original) {
    Text source = {0};
    encode_original(writer->style, text_view(&original->source), &source);
    const StrView first_line = {text_chars(&source), strcspn(text_chars(&source), "\r\n")};
    write_word(writer, first_line);
    for (size_t i = first_line.length; i < source.length; i++) {
        text_add_char(writer->out, source.data[i]);
        writer->needs_space = source.data[i] != '\n' && source.data[i] != '\r';
        if (!writer->needs_space) {
            writer->line_start = writer->out->length;
        }
    }
    text_free(&source);
}

static void write_comment(Writer *writer, NodeId id, CommentSlot slot) {
    const StrView comment = text_view(comment_in_slot(game_node(writer->game, id), slot));
    if (comment.length == 0) {
        return;
    }
    const Original *original =
        originals_take_comment(writer->style->originals, writer->game, id, slot);
    if (is_unedited(original, comment)) {
        write_old_comment(writer, original);
    } else {
        write_new_comment(writer, comment, original);
    }
    writer->needs_number = true;
}

static void write_notes(Writer *writer, NodeId id) {
    const GameNode *node = game_node(writer->game, id);
    for (size_t i = 0; i < node->glyphs.length; i++) {
        write_word(writer, str_view(phrase("$%d", (uint8_t)node->glyphs.data[i]).text));
    }
    write_comment(writer, id, SLOT_COMMENT);
}

static void write_move(Writer *writer, NodeId id) {
    const GameNode *node = game_node(writer->game, id);
    const Position *before = game_position(writer->game, node->parent);
    write_comment(writer, id, SLOT_INTRO);
    if (before->side == WHITE || writer->needs_number) {
        // move_number_format() would clear a whole Phrase for each move of a large file.
        char number[16];
        snprintf(number, sizeof number, "%d%s", before->fullmove,
                 before->side == WHITE ? "." : "...");
        write_word(writer, str_view(number));
    }
    write_word(writer, str_view(san_format(before, node->move).text));
    writer->needs_number = false;
    write_notes(writer, id);
}

static void write_moves_after(Writer *writer, NodeId parent) {
    for (NodeId id = game_node(writer->game, parent)->first_child; id != NODE_NONE;
         id = game_node(writer->game, id)->first_child) {
        write_move(writer, id);
        write_comment(writer, id, SLOT_AFTERWORD);
        for (NodeId other = game_node(writer->game, id)->next_sibling; other != NODE_NONE;
             other = game_node(writer->game, other)->next_sibling) {
            write_word(writer, str_view("("));
            writer->needs_number = true;
            write_move(writer, other);
            write_moves_after(writer, other);
            write_word(writer, str_view(")"));
            write_comment(writer, other, SLOT_AFTERWORD);
            writer->needs_number = true;
        }
    }
}

bool pgn_write_styled(const Game *game, const PgnStyle *style, Text *out, Phrase *misfit) {
    Writer writer = {.game = game, .style = style, .out = out, .needs_number = true};
    write_tags(&writer);
    break_line(&writer);
    for (StrView escapes = originals_escapes(style->originals); escapes.length > 0;) {
        text_append(out, str_next_field(&escapes, '\n'));
        break_line(&writer);
    }
    write_notes(&writer, NODE_ROOT);
    write_moves_after(&writer, NODE_ROOT);
    write_word(&writer, str_view(result_text(game_result(game))));
    break_line(&writer);
    break_line(&writer);
    *misfit = writer.misfit;
    return !writer.has_misfit;
}

void pgn_write(const Game *game, Text *out) {
    pgn_write_styled(game, &PLAIN_STYLE, out, &(Phrase){0});
}

void pgn_write_moves(const Game *game, Text *out) {
    Writer writer = {.game = game,
                     .style = &PLAIN_STYLE,
                     .out = out,
                     .line_start = out->length,
                     .needs_number = true};
    write_moves_after(&writer, NODE_ROOT);
}
