#include "opponents/openings.h"

#include "base/asset.h"
#include "base/key_map.h"
#include "base/memory.h"
#include "rules/notation.h"
#include "rules/setup.h"

DECLARE_ASSET(openings);

typedef struct {
    uint64_t key;
    Move move;
} BookMove;

struct Openings {
    ARRAY(Opening) names;
    KeyMap named; // Each position's first name.
    ARRAY(BookMove) moves;
    KeyMap visited; // All positions on all lines.
};

static void add_line(Openings *openings, StrView row) {
    Opening opening;
    opening.eco = str_next_field(&row, '\t');
    opening.name = str_next_field(&row, '\t');
    const bool is_playable = str_equals(str_next_field(&row, '\t'), "play");
    opening.moves = row;
    Position position = position_start();
    Spelling spelling = {ENGLISH_LETTERS, false};
    for (StrView word = str_next_word(&row); word.length > 0; word = str_next_word(&row)) {
        Move move = MOVE_NONE;
        if (!move_parse(&position, word, &spelling, &move, NULL)) {
            return;
        }
        if (is_playable) {
            ARRAY_PUSH(openings->moves, (BookMove){position.key, move});
        }
        position = position_after(&position, move);
        key_map_put(&openings->visited, position.key, 0);
    }
    if (key_map_get(&openings->named, position.key) == KEY_ABSENT) {
        key_map_put(&openings->named, position.key, openings->names.count);
    }
    ARRAY_PUSH(openings->names, opening);
}

Openings *openings_create(void) {
    Openings *openings = memory_zeroed(1, sizeof *openings);
    StrView table = asset_openings();
    str_next_field(&table, '\n');
    while (table.length > 0) {
        add_line(openings, str_next_field(&table, '\n'));
    }
    return openings;
}

void openings_destroy(Openings *openings) {
    if (openings != NULL) {
        ARRAY_FREE(openings->names);
        ARRAY_FREE(openings->moves);
        key_map_free(&openings->named);
        key_map_free(&openings->visited);
        free(openings);
    }
}

int openings_count(const Openings *openings) {
    return openings->names.count;
}

const Opening *openings_at(const Openings *openings, int index) {
    return &openings->names.items[index];
}

const Opening *openings_find(const Openings *openings, const Position *position) {
    const int index = key_map_get(&openings->named, position->key);
    return index != KEY_ABSENT ? &openings->names.items[index] : NULL;
}

bool openings_visit(const Openings *openings, const Position *position) {
    return key_map_get(&openings->visited, position->key) != KEY_ABSENT;
}

Move openings_pick(const Openings *openings, const Position *position, Random *random) {
    MoveList seen = {0};
    int lines[MOVES_MAX] = {0};
    int total = 0;
    int most = 0;
    Move choice = MOVE_NONE;
    for (int i = 0; i < openings->moves.count; i++) {
        const BookMove entry = openings->moves.items[i];
        if (entry.key != position->key) {
            continue;
        }
        if (move_list_find(&seen, entry.move) < 0) {
            seen.moves[seen.count++] = entry.move;
        }
        const int count = ++lines[move_list_find(&seen, entry.move)];
        total++;
        if (random != NULL ? random_below(random, total) == 0 : count > most) {
            choice = entry.move;
            most = count;
        }
    }
    return choice;
}
