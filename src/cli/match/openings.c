#include "match.h"

#include "../game_input.h"
#include "base/arguments.h"
#include "rules/fen.h"

static bool read_pgn(const char *path, OpeningList *out, Error *error) {
    GameInput input;
    if (!game_input_open(&input, path, error)) {
        return false;
    }
    const Position start = position_start();
    Game *game = game_create(&start);
    for (PgnEntry entry; game_input_read(&input, game, &entry);) {
        Snapshot opening;
        game_snapshot(game, game_line_end(game, NODE_ROOT), &opening);
        if (entry.is_good) {
            ARRAY_PUSH(*out, opening);
        } else {
            game_input_report(&input, &entry, false, NULL);
        }
    }
    game_destroy(game);
    return game_input_close(&input) == EXIT_DONE ||
           error_set(error, "%s: the openings cannot be used", path);
}

static bool read_epd(const char *path, OpeningList *out, Error *error) {
    FILE *file = file_open(path, "rb", error);
    if (file == NULL) {
        return false;
    }
    Text line = {0};
    bool good = true;
    for (int number = 1; good && file_read_line(file, &line); number++) {
        const StrView whole = str_trim(
            str_skip(text_view(&line), str_starts_with(text_view(&line), "\xEF\xBB\xBF") ? 3 : 0));
        StrView operations = whole;
        for (int field = 0; field < 4; field++) {
            str_next_word(&operations);
        }
        Position position;
        if (whole.length == 0) {
            continue;
        }
        good = fen_parse(whole, false, &position, NULL) ||
               fen_parse((StrView){whole.data, whole.length - operations.length}, false, &position,
                         error) ||
               error_set(error, "%s:%d: %s", path, number, error->message);
        if (good) {
            ARRAY_PUSH(*out, (Snapshot){.start = position, .position = position});
        }
    }
    text_free(&line);
    fclose(file);
    return good &&
           (out->count > 0 || error_set(error, "%s: there is no position in this file", path));
}

bool match_read_openings(const char *path, OpeningList *out, Error *error) {
    return str_ends_with_nocase(str_view(path), ".pgn") ? read_pgn(path, out, error)
                                                        : read_epd(path, out, error);
}
