#include "targets.h"

enum { LONGEST_SEED = 4096 };

// libFuzzer's calls have no context.
static Path scratch;
static Path folder;
static char *string;

const FuzzTarget *fuzz_target_at(int index) {
    const FuzzTarget *const lists[] = {NOTATION_TARGETS, FILE_TARGETS, LINE_TARGETS,
                                       STORED_TARGETS};
    for (int i = 0; i < COUNT_OF(lists); i++) {
        for (const FuzzTarget *target = lists[i]; target->name != NULL; target++) {
            if (index-- == 0) {
                return target;
            }
        }
    }
    return NULL;
}

static void remove_scratch(void) {
    try_remove_tree(scratch.text);
}

// It is made when first needed, as that takes longer than most targets do.
const Path *fuzz_folder(void) {
    if (scratch.text[0] == '\0') {
        scratch = scratch_folder();
        atexit(remove_scratch);
    }
    if (folder.text[0] == '\0') {
        folder = path_join(scratch.text, "run");
        assert_true(folder_create(folder.text, NULL));
    }
    return &folder;
}

const char *fuzz_string(StrView input) {
    free(string);
    string = str_duplicate(input);
    return string;
}

void fuzz_run(const FuzzTarget *target, StrView input) {
    target->run(input);
    if (folder.text[0] != '\0') {
        remove_tree(folder.text);
    }
    folder = (Path){""};
    free(string);
    string = NULL;
}

void assert_survives_pgn(const Game *game) {
    Game *copy = pgn_copy(game);
    assert_non_null(copy);
    assert_int_equal(game_node_count(copy), game_node_count(game));
    game_destroy(copy);
}

void assert_line_is_legal(const Position *start, const Line *line) {
    Position position = *start;
    assert_in_range(line->length, 0, LINE_MAX_PLIES);
    for (int i = 0; i < line->length; i++) {
        assert_true(move_is_legal(&position, line->moves[i]));
        position = position_after(&position, line->moves[i]);
    }
}

void seeds_add(Seeds *seeds, StrView bytes) {
    Text seed = {0};
    text_append(&seed, bytes);
    ARRAY_PUSH(*seeds, seed);
}

void seeds_add_each(Seeds *seeds, const char *texts) {
    for (StrView rest = str_view(texts); rest.length > 0;) {
        seeds_add(seeds, str_next_field(&rest, '|'));
    }
}

void seeds_add_files(Seeds *seeds, const char *from, const char *suffix) {
    const Path path = path_join(SOURCE_FOLDER, from);
    const int before = seeds->count;
    NameList names;
    assert_true(folder_list(path.text, &names, NULL));
    for (int i = 0; i < names.count; i++) {
        if (str_ends_with_nocase(str_view(names.items[i]), suffix)) {
            Text file = file_text(path_join(path.text, names.items[i]).text);
            seeds_add(seeds, str_prefix(text_view(&file), LONGEST_SEED));
            text_free(&file);
        }
    }
    name_list_free(&names);
    assert_true(seeds->count > before);
}

void seeds_add_column(Seeds *seeds, const char *table, int column) {
    Text file = file_text(path_join(SOURCE_FOLDER, table).text);
    for (StrView rest = text_view(&file); rest.length > 0;) {
        StrView row = str_next_field(&rest, '\n');
        for (int i = 0; i < column; i++) {
            str_next_field(&row, '\t');
        }
        seeds_add(seeds, str_next_field(&row, '\t'));
    }
    text_free(&file);
}

void seeds_free(Seeds *seeds) {
    for (int i = 0; i < seeds->count; i++) {
        text_free(&seeds->items[i]);
    }
    ARRAY_FREE(*seeds);
}
