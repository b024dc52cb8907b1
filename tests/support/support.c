#include "support.h"

void assert_contains(const char *text, const char *part) {
    if (strstr(text, part) == NULL) {
        fail_msg("\"%s\" is not in \"%s\"", part, text);
    }
}

Position position_of(const char *fen) {
    Position position = position_start();
    assert_true(fen_parse(str_view(fen), false, &position, NULL));
    return position;
}

Square square_of(const char *name) {
    return square_from_chars(name[0], name[1]);
}

Move move_of(const Position *position, const char *text) {
    Move move = MOVE_NONE;
    Error error;
    if (!move_parse(position, str_view(text), &(Spelling){ENGLISH_LETTERS, false}, &move, &error)) {
        fail_msg("%s", error.message);
    }
    return move;
}

Line line_of(const Position *position, const char *moves) {
    Line line = {0};
    Position current = *position;
    StrView rest = str_view(moves);
    for (StrView word = str_next_word(&rest); word.length > 0; word = str_next_word(&rest)) {
        line.moves[line.length] = move_of(&current, phrase("%.*s", STR_ARG(word)).text);
        current = position_after(&current, line.moves[line.length++]);
    }
    return line;
}

Snapshot snapshot_of(const char *fen, const char *moves) {
    const Position start = position_of(fen);
    const Line line = line_of(&start, moves);
    Snapshot snapshot;
    snapshot_init(&snapshot, &start);
    for (int i = 0; i < line.length; i++) {
        snapshot_play(&snapshot, line.moves[i]);
    }
    return snapshot;
}

Game *game_of(const char *pgn) {
    const Position start = position_start();
    Game *game = game_create(&start);
    PgnReader *reader = pgn_reader_from_text(str_view(pgn));
    PgnEntry entry = {0};
    assert_true(pgn_read(reader, game, &entry));
    pgn_reader_destroy(reader);
    assert_string_equal(entry.is_good ? "" : entry.error.message, "");
    return game;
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

Phrase clock_rules_format(ClockRules rules, int base_unit_ms) {
    Phrase text = time_control_format(rules.sides[WHITE], base_unit_ms);
    if (!clock_rules_are_even(rules)) {
        phrase_add(&text, "/%s", time_control_format(rules.sides[BLACK], base_unit_ms).text);
    }
    return text;
}

Phrase movetext_of(const Game *game) {
    Text pgn = {0};
    Phrase text = {0};
    pgn_write(game, &pgn);
    StrView rest = str_view(strstr(text_chars(&pgn), "\n\n"));
    for (StrView word = str_next_word(&rest); word.length > 0; word = str_next_word(&rest)) {
        phrase_add(&text, "%s%.*s", text.text[0] != '\0' ? " " : "", STR_ARG(word));
    }
    text_free(&pgn);
    return text;
}

Move random_legal_move(const Position *position, Random *random) {
    MoveList list;
    movegen_all(position, &list);
    return list.count > 0 ? list.moves[random_below(random, list.count)] : MOVE_NONE;
}

Text file_text(const char *path) {
    Text text = {0};
    assert_true(file_read(path, SIZE_MAX / 2, &text, NULL));
    return text;
}

void for_each_case(const char *name, void (*check)(char **fields)) {
    Text table = file_text(path_join(SOURCE_FOLDER "/tests/cases", name).text);
    StrView rest = text_view(&table);
    str_next_field(&rest, '\n');
    assert_true(rest.length > 0);
    while (rest.length > 0) {
        StrView row = str_next_field(&rest, '\n');
        char *fields[12];
        for (int i = 0; i < COUNT_OF(fields); i++) {
            fields[i] = str_duplicate(str_next_field(&row, '\t'));
        }
        check(fields);
        for (int i = 0; i < COUNT_OF(fields); i++) {
            free(fields[i]);
        }
    }
    text_free(&table);
}

Path put_file(const Path *folder, const char *name, StrView content) {
    const Path path = path_join(folder->text, name);
    assert_true(folder_create(path_parent(path.text).text, NULL) &&
                file_replace(path.text, content, NULL));
    return path;
}

void assert_file_holds(const char *path, const char *part) {
    Text text = file_text(path);
    assert_contains(text_chars(&text), part);
    text_free(&text);
}
