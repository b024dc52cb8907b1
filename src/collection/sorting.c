#include "sorting.h"

#include "rows.h"

// Reading past this many rows costs about as much as looking one up.
enum { ROWS_PER_LOOKUP = 8 };

static void find_numbers(Collection *collection, SortedRow *rows, int count) {
    KeyMap numbers = {0};
    Rows renumbered =
        database_query(collection->database, "SELECT id, number FROM games WHERE number > 0");
    while (rows_next(&renumbered)) {
        key_map_put(&numbers, (uint64_t)rows_int(&renumbered, 0), (int)rows_int(&renumbered, 1));
    }
    for (int i = 0; i < count; i++) {
        const int number = key_map_get(&numbers, (uint64_t)rows[i].id);
        rows[i].number = number != KEY_ABSENT ? number : rows[i].id;
    }
    key_map_free(&numbers);
}

static void rank_names(Collection *collection, KeyMap *ranks) {
    Rows rows = database_query(collection->database, "SELECT id FROM names ORDER BY folded, name");
    while (rows_next(&rows)) {
        key_map_put(ranks, (uint64_t)rows_int(&rows, 0), ranks->count);
    }
}

// NAME_COUNT for a column of numbers.
static NameKind name_in_column(SortColumn column) {
    switch (column) {
    case SORT_WHITE:
        return NAME_WHITE;
    case SORT_BLACK:
        return NAME_BLACK;
    case SORT_EVENT:
        return NAME_EVENT;
    case SORT_OPENING:
        return NAME_OPENING;
    default:
        return NAME_COUNT;
    }
}

static int number_in_column(const Facts *facts, SortColumn column) {
    static const int RESULT_RANKS[] = {
        [RESULT_WHITE_WINS] = 0, [RESULT_DRAW] = 1, [RESULT_BLACK_WINS] = 2, [RESULT_NONE] = 3};
    const int white = facts->ratings[WHITE];
    const int black = facts->ratings[BLACK];
    switch (column) {
    case SORT_RESULT:
        return RESULT_RANKS[facts->result];
    case SORT_DATE:
        return facts->date;
    case SORT_RATING:
        return (white + black) * (white > 0 && black > 0 ? 1 : 2);
    case SORT_WHITE_RATING:
        return white;
    case SORT_BLACK_RATING:
        return black;
    default:
        return facts->plies;
    }
}

static void find_keys(Collection *collection, SortedRow *rows, int count, SortColumn column) {
    const NameKind kind = name_in_column(column);
    KeyMap ranks = {0};
    if (kind != NAME_COUNT) {
        rank_names(collection, &ranks);
    }
    Rows cursor = {collection->database, NULL};
    Heading game = {.id = -ROWS_PER_LOOKUP};
    for (SortedRow *row = rows; row < rows + count && collection_goes_on(collection); row++) {
        if (row->id - game.id > ROWS_PER_LOOKUP) {
            rows_close(&cursor);
            cursor = headings_from(collection, row->id);
        }
        while (game.id < row->id && headings_next(&cursor, &game)) {
        }
        row->key = kind != NAME_COUNT ? key_map_get(&ranks, (uint64_t)game.names[kind])
                                      : number_in_column(&game.facts, column);
    }
    rows_close(&cursor);
    key_map_free(&ranks);
}

static int compare_ascending(const void *a, const void *b) {
    const SortedRow *first = a;
    const SortedRow *second = b;
    if (first->key != second->key) {
        return first->key < second->key ? -1 : 1;
    }
    return (first->number > second->number) - (first->number < second->number);
}

static int compare_descending(const void *a, const void *b) {
    return -compare_ascending(a, b);
}

SortedRow *sort_rows(Collection *collection, const RowIds *ids, GameOrder order) {
    SortedRow *rows = memory_zeroed((size_t)ids->count, sizeof *rows);
    for (int i = 0; i < ids->count; i++) {
        rows[i].id = ids->items[i];
    }
    find_numbers(collection, rows, ids->count);
    if (order.column != SORT_NUMBER) {
        find_keys(collection, rows, ids->count, order.column);
    }
    qsort(rows, (size_t)ids->count, sizeof *rows,
          order.is_descending ? compare_descending : compare_ascending);
    return rows;
}
