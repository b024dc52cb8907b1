#include "cells.h"

static sqlite3_stmt *prepare(sqlite3 *database, const char *sql) {
    sqlite3_stmt *statement = NULL;
    sqlite3_prepare_v2(database, sql, -1, &statement, NULL);
    return statement;
}

void cells_sow(sqlite3 *sample, Seeds *seeds) {
    sqlite3_stmt *columns = prepare(sample, "SELECT t.name, c.name FROM sqlite_master t,"
                                            " pragma_table_info(t.name) c WHERE t.type = 'table'");
    while (sqlite3_step(columns) == SQLITE_ROW) {
        const char *table = (const char *)sqlite3_column_text(columns, 0);
        const char *column = (const char *)sqlite3_column_text(columns, 1);
        sqlite3_stmt *values =
            prepare(sample, phrase("SELECT \"%s\" v FROM \"%s\" ORDER BY length(v) DESC LIMIT 1",
                                   column, table)
                                .text);
        if (sqlite3_step(values) == SQLITE_ROW) {
            if (sqlite3_column_type(values, 0) == SQLITE_INTEGER) {
                seeds_add(seeds, str_view(phrase("%s %s\n%d", table, column, INT32_MAX).text));
                seeds_add(seeds, str_view(phrase("%s %s\n%d", table, column, INT32_MIN).text));
            }
            Text seed = {0};
            const char *bytes = sqlite3_column_blob(values, 0);
            text_printf(&seed, "%s %s\n", table, column);
            text_append(&seed, (StrView){bytes != NULL ? bytes : "",
                                         (size_t)sqlite3_column_bytes(values, 0)});
            ARRAY_PUSH(*seeds, seed);
        }
        sqlite3_finalize(values);
    }
    sqlite3_finalize(columns);
}

static bool is_name(StrView word) {
    for (size_t i = 0; i < word.length; i++) {
        if (!char_is_letter(word.data[i]) && word.data[i] != '_') {
            return false;
        }
    }
    return word.length > 0 && word.length < 32;
}

bool cells_write_spoilt(sqlite3 *sample, StrView input, const char *path) {
    const StrView table = str_next_field(&input, ' ');
    const StrView column = str_next_field(&input, '\n');
    if (!is_name(table) || !is_name(column)) {
        return false;
    }
    sqlite3_int64 size = 0;
    unsigned char *bytes = sqlite3_serialize(sample, "main", &size, 0);
    sqlite3 *copy = NULL;
    sqlite3_open(":memory:", &copy);
    sqlite3_deserialize(copy, "main", bytes, size, size,
                        SQLITE_DESERIALIZE_FREEONCLOSE | SQLITE_DESERIALIZE_RESIZEABLE);
    // The column's own type turns the text into a number where it is one.
    sqlite3_stmt *update = prepare(
        copy,
        phrase("UPDATE OR IGNORE \"%.*s\" SET \"%.*s\" = ?", STR_ARG(table), STR_ARG(column)).text);
    const bool is_spoilt =
        update != NULL &&
        sqlite3_bind_text(update, 1, input.data, (int)input.length, SQLITE_STATIC) == SQLITE_OK &&
        sqlite3_step(update) == SQLITE_DONE;
    sqlite3_finalize(update);
    if (is_spoilt) {
        bytes = sqlite3_serialize(copy, "main", &size, SQLITE_SERIALIZE_NOCOPY);
        const Path folder = path_parent(path);
        put_file(&folder, path_name(path), (StrView){(const char *)bytes, (size_t)size});
    }
    sqlite3_close(copy);
    return is_spoilt;
}
