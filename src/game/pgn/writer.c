#include "game/pgn.h"

#include "base/memory.h"
#include "base/unicode.h"
#include "rules/fen.h"
#include "rules/notation.h"

enum { LINE_WIDTH = 79 };

typedef struct {
    const Game *game;
    Text *out;
    size_t line_start;
    bool needs_space;
    bool needs_number;
} Writer;

static void write_tag(Text *out, const char *name, const char *value) {
    Text clean = {0};
    utf8_append_clean(&clean, str_view(value));
    text_printf(out, "[%s \"", name);
    for (size_t i = 0; i < clean.length; i++) {
        const char c = clean.data[i];
        text_add(out, c == '"' || c == '\\' ? "\\" : "");
        text_add_char(out, (char)(c == '\n' ? ' ' : c));
    }
    text_add(out, "\"]\n");
    text_free(&clean);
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

static void write_tags(const Game *game, Text *out) {
    for (int i = 0; i < COUNT_OF(ROSTER); i++) {
        const char *value = game_tag(game, ROSTER[i][0]);
        write_tag(out, ROSTER[i][0], value[0] != '\0' ? value : ROSTER[i][1]);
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
        if (!is_derived && !is_in_roster(game, &tags[i])) {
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
        write_tag(out, extras.items[i].name, extras.items[i].value);
    }
    ARRAY_FREE(extras);
}

static void break_line(Writer *writer, const char *line_ends) {
    text_add(writer->out, line_ends);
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
        break_line(writer, "\n");
    }
    text_add(writer->out,
             writer->needs_space || (!may_break && writer->out->length == writer->line_start) ? " "
                                                                                              : "");
    text_append(writer->out, word);
    writer->needs_space = true;
}

// Braces cannot hold "}" and have no escape. Its full-width form reads the same, and cannot end the
// comment and turn the rest into moves.
static void write_comment(Writer *writer, const Text *comment) {
    if (comment->length == 0) {
        return;
    }
    Text braced = {0};
    text_add(&braced, "{");
    for (size_t i = 0; i < comment->length; i++) {
        text_append(&braced,
                    comment->data[i] == '}' ? str_view("｝") : (StrView){&comment->data[i], 1});
    }
    text_add(&braced, "}");
    for (StrView rest = text_view(&braced); rest.length > 0;) {
        if (rest.data[0] == '\n') {
            break_line(writer, "\n\n");
        }
        StrView word = str_next_word(&rest);
        if (str_starts_with(word, "[%") || str_starts_with(word, "{[%")) {
            const StrView argument = str_next_word(&rest);
            word.length = argument.length > 0
                              ? (size_t)(argument.data + argument.length - word.data)
                              : word.length;
        }
        write_word(writer, word);
    }
    text_free(&braced);
    writer->needs_number = true;
}

static void write_notes(Writer *writer, const GameNode *node) {
    for (size_t i = 0; i < node->glyphs.length; i++) {
        write_word(writer, str_view(phrase("$%d", (uint8_t)node->glyphs.data[i]).text));
    }
    write_comment(writer, &node->comment);
}

static void write_move(Writer *writer, NodeId id) {
    const GameNode *node = game_node(writer->game, id);
    const Position *before = game_position(writer->game, node->parent);
    write_comment(writer, &node->intro);
    if (before->side == WHITE || writer->needs_number) {
        write_word(writer, str_view(move_number_format(before).text));
    }
    write_word(writer, str_view(san_format(before, node->move).text));
    writer->needs_number = false;
    write_notes(writer, node);
}

static void write_moves_after(Writer *writer, NodeId parent) {
    for (NodeId id = game_node(writer->game, parent)->first_child; id != NODE_NONE;
         id = game_node(writer->game, id)->first_child) {
        write_move(writer, id);
        write_comment(writer, &game_node(writer->game, id)->afterword);
        for (NodeId other = game_node(writer->game, id)->next_sibling; other != NODE_NONE;
             other = game_node(writer->game, other)->next_sibling) {
            write_word(writer, str_view("("));
            writer->needs_number = true;
            write_move(writer, other);
            write_moves_after(writer, other);
            write_word(writer, str_view(")"));
            write_comment(writer, &game_node(writer->game, other)->afterword);
            writer->needs_number = true;
        }
    }
}

void pgn_write(const Game *game, Text *out) {
    write_tags(game, out);
    Writer writer = {.game = game, .out = out, .needs_number = true};
    break_line(&writer, "\n");
    write_notes(&writer, game_node(game, NODE_ROOT));
    write_moves_after(&writer, NODE_ROOT);
    write_word(&writer, str_view(result_text(game_result(game))));
    text_add(out, "\n\n");
}

void pgn_write_moves(const Game *game, Text *out) {
    Writer writer = {.game = game, .out = out, .line_start = out->length, .needs_number = true};
    write_moves_after(&writer, NODE_ROOT);
}

Game *pgn_copy(const Game *game) {
    Text text = {0};
    pgn_write(game, &text);
    Game *copy = game_create(game_position(game, NODE_ROOT));
    PgnReader *reader = pgn_reader_from_text(text_view(&text));
    PgnEntry entry;
    if (!pgn_read(reader, copy, &entry) || !entry.is_good) {
        game_destroy(copy);
        copy = NULL;
    }
    pgn_reader_destroy(reader);
    text_free(&text);
    return copy;
}
