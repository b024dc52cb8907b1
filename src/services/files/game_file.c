#include "services/game_file.h"

#include "base/message.h"
#include "rules/setup.h"

static Game *new_game(void) {
    const Position start = position_start();
    return game_create(&start);
}

// Consumes the reader.
static Game *read_one(PgnReader *reader, bool keeps_part, PgnEntry *entry, Error *error) {
    Game *game = new_game();
    *entry = (PgnEntry){0};
    bool is_good = pgn_read(reader, game, entry);
    const char *problem = pgn_reader_state(reader).stream.problem;
    if (!is_good) {
        error_format(error, "%s", problem[0] != '\0' ? problem : tr("it holds no game"));
    } else if (!entry->is_good &&
               !(keeps_part && (entry->is_diagram || game_node_count(game) > 1))) {
        is_good = error_say(error, "line {line}: {cause}", part_number("line", entry->error_line),
                            part_error("cause", &entry->error));
    }
    pgn_reader_destroy(reader);
    if (!is_good) {
        game_destroy(game);
    }
    return is_good ? game : NULL;
}

Game *game_file_parse(StrView text, Error *error) {
    return read_one(pgn_reader_from_text(text), false, &(PgnEntry){0}, error);
}

Game *game_file_first(const GameFile *file, Error *error) {
    PgnReader *reader = pgn_reader_open(file->path.text, &file->encoding, error);
    return reader != NULL ? read_one(reader, false, &(PgnEntry){0}, error) : NULL;
}

bool game_file_is_readable(StrView pgn, const Encoding *encoding, Error *error) {
    // Only a game this long can break a limit.
    if (pgn.length <= GAME_MAX_MOVES / 20) {
        return true;
    }
    Game *copy = read_one(pgn_reader_from_bytes(pgn, encoding), false, &(PgnEntry){0}, error);
    const bool is_readable = copy != NULL;
    game_destroy(copy);
    return is_readable;
}

static PgnReader *open_at(const GameFile *file, const PgnPlace *place, Error *error) {
    PgnReader *reader = pgn_reader_open(file->path.text, &file->encoding, error);
    if (reader != NULL) {
        pgn_reader_seek(reader, place);
    }
    return reader;
}

Game *game_file_read(const GameFile *file, const PgnPlace *place, bool keeps_part, Error *error) {
    PgnReader *reader = open_at(file, place, error);
    if (reader == NULL) {
        return NULL;
    }
    PgnEntry entry;
    Game *game = read_one(reader, keeps_part, &entry, error);
    if (entry.place.hash != place->hash || entry.place.start != place->start) {
        error_from_phrase(error, say("{file} has changed. Open it again.",
                                     part_text("file", path_name(file->path.text))));
        game_destroy(game);
        return NULL;
    }
    if (game == NULL) {
        error_format(error, "%s", pgn_entry_problem(&entry, path_name(file->path.text)).text);
    }
    return game;
}

static PgnOriginals *originals_at(const GameFile *file, PgnPlace *place) {
    PgnReader *reader = open_at(file, place, NULL);
    PgnEntry entry = {0};
    PgnOriginals *originals = reader != NULL ? pgn_read_originals(reader, &entry) : NULL;
    pgn_reader_destroy(reader);
    if (originals == NULL || entry.place.hash != place->hash) {
        pgn_originals_destroy(originals);
        return NULL;
    }
    *place = entry.place;
    return originals;
}

bool game_file_locate(const GameFile *file, PgnPlace *place) {
    PgnReader *reader = pgn_reader_open(file->path.text, &file->encoding, NULL);
    Game *scratch = new_game();
    const PgnPlace wanted = *place;
    bool found = false;
    for (PgnEntry entry; reader != NULL && !(found && place->number >= wanted.number) &&
                         pgn_read(reader, scratch, &entry);) {
        if (entry.place.hash == wanted.hash) {
            *place = entry.place;
            found = true;
        }
    }
    pgn_reader_destroy(reader);
    game_destroy(scratch);
    return found;
}

PgnOriginals *game_file_originals(const GameFile *file, PgnPlace *place) {
    PgnOriginals *originals = originals_at(file, place);
    return originals == NULL && game_file_locate(file, place) ? originals_at(file, place)
                                                              : originals;
}

Game *game_file_reread(const Game *game, const GameFile *file, PgnPlace place,
                       const Encoding *wanted) {
    const PgnStyle style = {.originals = game_file_originals(file, &place),
                            .older = codec_create(&file->encoding),
                            .reread = codec_create(wanted),
                            .line_end = "\n"};
    Game *again = NULL;
    if (style.originals != NULL) {
        Text pgn = {0};
        pgn_write_styled(game, &style, &pgn, &(Phrase){0});
        again = game_file_parse(text_view(&pgn), NULL);
        text_free(&pgn);
    }
    pgn_originals_destroy(style.originals);
    codec_destroy(style.older);
    codec_destroy(style.reread);
    return again;
}

void game_file_older_sample(const GameFile *file, const PgnPlace *place, Text *out) {
    PgnReader *reader = open_at(file, place, NULL);
    Game *scratch = new_game();
    if (reader != NULL && pgn_read(reader, scratch, &(PgnEntry){0})) {
        text_append(out, pgn_reader_state(reader).older_sample);
    }
    game_destroy(scratch);
    pgn_reader_destroy(reader);
}

bool game_file_is_whole(const char *path, const PgnPlace *place) {
    enum { MOST_TRAILING_BYTES = 8 };
    return place->number == 1 && file_info(path).size - place->end <= MOST_TRAILING_BYTES &&
           !game_file_is_packed(path);
}

bool game_file_has_packed_name(const char *path) {
    static const char *const SUFFIXES[] = {".gz", ".zst", ".bz2", ".xz", ".zip"};
    for (int i = 0; i < COUNT_OF(SUFFIXES); i++) {
        if (str_ends_with_nocase(str_view(path), SUFFIXES[i])) {
            return true;
        }
    }
    return false;
}

bool game_file_is_packed(const char *path) {
    TextStream *stream = text_stream_open(path, NULL, &(Encoding){""}, NULL);
    const bool is_packed =
        stream != NULL ? text_stream_state(stream).is_packed : game_file_has_packed_name(path);
    text_stream_close(stream);
    return is_packed;
}

Path game_file_with_suffix(const char *path) {
    if (strchr(path_name(path), '.') != NULL) {
        return path_from(path);
    }
    return path_join(path_parent(path).text, phrase("%s.pgn", path_name(path)).text);
}
