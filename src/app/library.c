#include "app/library.h"

#include "base/number.h"
#include "base/unicode.h"
#include "errand.h"
#include "game/date.h"
#include "opening_at.h"
#include "platform/system.h"
#include "rules/setup.h"

typedef ARRAY(LibraryEntry) EntryList;

typedef struct {
    EntryList entries;
    double progress;
    int outside_lines;
    char older_sample[256];
} Batch;

// A small packed file can hold more games than memory has room to list.
enum { MOST_PACKED_GAMES = 1000000 };

struct Library {
    Path path;
    Encoding encoding;
    bool is_folder;
    Openings *openings;
    Errand errand;
    Error problem;    // Written by the loader; read once it has ended.
    bool is_not_text; // Likewise.
    int64_t woke_ms;  // The loader's own.
    Monitor *monitor; // Guards `incoming`.
    Batch incoming;
    Batch loaded;
    int bad_games;
    bool was_cancelled;
    Phrase filter;
    Text folded_filter;
    ARRAY(int) matches;
};

// By its tags, or else by its moves.
static Phrase opening_of(const Library *library, const Game *game) {
    const char *tagged = game_tag(game, "Opening");
    const Opening *found = tagged[0] == '\0' || tagged[0] == '?'
                               ? opening_at(library->openings, game, game_line_end(game, NODE_ROOT))
                               : NULL;
    return found != NULL ? phrase("%.*s %.*s", STR_ARG(found->eco), STR_ARG(found->name))
                         : phrase("%s %s", game_tag(game, "ECO"), tagged);
}

// In one spelling where it can be, so that the filter finds it; otherwise as the file has it.
static Phrase date_of(const Game *game) {
    const char *tag = game_tag(game, "Date");
    const Date date = game_date(game);
    const bool is_unclear =
        date.year == 0 || date_parse(str_view(tag), &(Date){0}) == DATE_AMBIGUOUS;
    return is_unclear ? phrase("%s", tag) : date_format(date);
}

static void add_folded(Text *fields) {
    Text folded = {0};
    utf8_append_folded(&folded, text_view(fields));
    text_add(fields, "\n");
    for (size_t i = 0; i < folded.length; i++) {
        text_add_char(fields, (char)(folded.data[i] == '\n' ? ' ' : folded.data[i]));
    }
    text_free(&folded);
}

static LibraryEntry make_entry(const Library *library, const Game *game, const PgnEntry *read,
                               const char *name) {
    static const char *const TAGS[] = {"White", "Black",    "Result",  "Date",
                                       "Event", "WhiteElo", "BlackElo"};
    const Phrase date = date_of(game);
    Text fields = {0};
    for (int i = 0; i < COUNT_OF(TAGS); i++) {
        const bool is_date = i == FIELD_DATE;
        text_printf(
            &fields, "%.*s\n",
            STR_ARG(str_prefix(str_view(is_date ? date.text : game_tag(game, TAGS[i])), 100)));
    }
    text_printf(&fields, "%.*s\n", STR_ARG(str_prefix(str_view(game_chapter(game)), 200)));
    const Phrase opening = opening_of(library, game);
    text_printf(&fields, "%.*s\n%s\n%s", STR_ARG(str_trim(str_view(opening.text))),
                read->is_good || read->is_diagram
                    ? ""
                    : phrase("Line %d: %s", read->error_line, read->error.message).text,
                name);
    add_folded(&fields);
    const LibraryEntry entry = {read->place,
                                (game_node(game, game_line_end(game, NODE_ROOT))->ply + 1) / 2,
                                read->is_diagram, str_duplicate(text_view(&fields))};
    text_free(&fields);
    return entry;
}

static void hand_over(Library *library, LibraryEntry entry, double progress, StrView older_sample) {
    monitor_lock(library->monitor);
    ARRAY_PUSH(library->incoming.entries, entry);
    library->incoming.progress = progress;
    str_copy(library->incoming.older_sample, sizeof library->incoming.older_sample, older_sample);
    monitor_unlock(library->monitor);
    if (system_now_ms() - library->woke_ms >= 100) {
        library->woke_ms = system_now_ms();
        library->errand.waker.call(library->errand.waker.context);
    }
}

// In a folder, `name` is the file's and `progress` the folder's.
static void load_file(Library *library, const char *path, const char *name, double progress,
                      Game *game) {
    Error error = {0};
    PgnReader *reader = pgn_reader_open(path, &library->encoding, &error);
    int games = 0;
    if (reader != NULL) {
        for (PgnEntry read; !atomic_load(&library->errand.cancel) && pgn_read(reader, game, &read);
             games++) {
            const PgnReaderState now = pgn_reader_state(reader);
            if (now.stream.is_packed && games == MOST_PACKED_GAMES) {
                break;
            }
            hand_over(library, make_entry(library, game, &read, name),
                      library->is_folder ? progress : now.stream.progress, now.older_sample);
        }
        const PgnReaderState state = pgn_reader_state(reader);
        monitor_lock(library->monitor);
        library->incoming.outside_lines += state.outside_lines;
        monitor_unlock(library->monitor);
        library->is_not_text = state.stream.is_not_text;
        if (state.stream.is_packed && games == MOST_PACKED_GAMES) {
            error_format(
                &error,
                "Only the first %d games of a packed file are listed. Unpack it to see all.",
                MOST_PACKED_GAMES);
        } else if (state.stream.problem[0] != '\0') {
            error_format(&error, "%s: %s.", path_name(path), state.stream.problem);
        } else if (games == 0) {
            error_format(&error, "There is no game in %s.", path_name(path));
        }
        pgn_reader_destroy(reader);
    }
    if (games == 0 && library->is_folder) {
        const Position start = position_start();
        game_reset(game, &start);
        hand_over(library,
                  make_entry(library, game, &(PgnEntry){.error_line = 1, .error = error}, name),
                  progress, str_view(""));
    } else if (!library->is_folder) {
        library->problem = error;
    }
}

static void load(void *context) {
    Library *library = context;
    const Position start = position_start();
    Game *game = game_create(&start);
    NameList names = {0};
    if (library->is_folder) {
        folder_list(library->path.text, &names, NULL);
    } else {
        load_file(library, library->path.text, "", 0, game);
    }
    for (int i = names.count - 1; i >= 0 && !atomic_load(&library->errand.cancel); i--) {
        if (str_ends_with_nocase(str_view(names.items[i]), ".pgn")) {
            load_file(library, path_join(library->path.text, names.items[i]).text, names.items[i],
                      1 - (double)i / names.count, game);
        }
    }
    name_list_free(&names);
    game_destroy(game);
}

Library *library_open(const char *path, const Encoding *encoding, bool is_folder, Waker waker) {
    Library *library = memory_zeroed(1, sizeof *library);
    library->path = path_from(path);
    library->encoding = *encoding;
    library->is_folder = is_folder;
    library->openings = openings_create();
    library->monitor = monitor_create();
    library->woke_ms = system_now_ms();
    errand_start(&library->errand, load, library, waker);
    return library;
}

static void free_entries(EntryList *list) {
    for (int i = 0; i < list->count; i++) {
        free(list->items[i].fields);
    }
    ARRAY_FREE(*list);
}

void library_destroy(Library *library) {
    if (library != NULL) {
        errand_stop(&library->errand);
        free_entries(&library->incoming.entries);
        free_entries(&library->loaded.entries);
        ARRAY_FREE(library->matches);
        text_free(&library->folded_filter);
        openings_destroy(library->openings);
        monitor_destroy(library->monitor);
        free(library);
    }
}

static void match_entry(Library *library, int index) {
    StrView rest = text_view(&library->folded_filter);
    bool matches = true;
    for (StrView word = str_next_word(&rest); matches && word.length > 0;
         word = str_next_word(&rest)) {
        matches = str_contains_nocase(
            library_field(&library->loaded.entries.items[index], FIELD_FOLDED), word);
    }
    if (matches) {
        ARRAY_PUSH(library->matches, index);
    }
}

bool library_update(Library *library) {
    const bool ended = errand_collect(&library->errand);
    monitor_lock(library->monitor);
    Batch batch = library->incoming;
    library->incoming.entries = (EntryList){0};
    monitor_unlock(library->monitor);
    for (int i = 0; i < batch.entries.count; i++) {
        ARRAY_PUSH(library->loaded.entries, batch.entries.items[i]);
        library->bad_games += library_field(&batch.entries.items[i], FIELD_PROBLEM).length > 0;
        match_entry(library, library->loaded.entries.count - 1);
    }
    library->loaded.progress = batch.progress;
    library->loaded.outside_lines = batch.outside_lines;
    memcpy(library->loaded.older_sample, batch.older_sample, sizeof batch.older_sample);
    ARRAY_FREE(batch.entries);
    return ended;
}

void library_cancel(Library *library) {
    library->was_cancelled |= errand_is_running(&library->errand);
    errand_stop(&library->errand);
    library_update(library);
}

LibraryState library_state(const Library *library) {
    const bool is_loading = errand_is_running(&library->errand);
    return (LibraryState){library->path.text,
                          library->is_folder,
                          is_loading,
                          library->was_cancelled,
                          library->loaded.progress,
                          library->loaded.entries.count,
                          library->bad_games,
                          library->loaded.outside_lines,
                          library->matches.count,
                          library->filter.text,
                          str_view(library->loaded.older_sample),
                          !library->is_folder && library->loaded.older_sample[0] != '\0' &&
                              library->encoding.name[0] == '\0',
                          !is_loading && library->is_not_text,
                          is_loading || library->was_cancelled ? "" : library->problem.message};
}

void library_set_filter(Library *library, const char *filter) {
    library->filter = phrase("%s", filter);
    text_truncate(&library->folded_filter, 0);
    utf8_append_folded(&library->folded_filter, str_view(library->filter.text));
    library->matches.count = 0;
    for (int i = 0; i < library->loaded.entries.count; i++) {
        match_entry(library, i);
    }
}

bool library_note_saved(Library *library, const PgnPlace *old, const PgnPlace *place,
                        const Game *game) {
    EntryList *entries = &library->loaded.entries;
    int index = 0;
    while (index < entries->count &&
           (old == NULL || entries->items[index].place.start != old->start)) {
        index++;
    }
    const bool is_there = old != NULL && index < entries->count &&
                          entries->items[index].place.hash == old->hash &&
                          place->start == old->start;
    if (errand_is_running(&library->errand) || library->was_cancelled ||
        (old != NULL && !is_there)) {
        return false;
    }
    LibraryEntry entry =
        make_entry(library, game, &(PgnEntry){.place = *place, .is_good = true}, "");
    entry.place.number = index + 1;
    if (old == NULL) {
        ARRAY_PUSH(*entries, entry);
    } else {
        for (int i = index + 1; i < entries->count; i++) {
            entries->items[i].place.start += place->end - old->end;
            entries->items[i].place.end += place->end - old->end;
        }
        free(entries->items[index].fields);
        entries->items[index] = entry;
    }
    library_set_filter(library, library->filter.text);
    return true;
}

int library_match(const Library *library, int row) {
    return library->matches.items[row];
}

const LibraryEntry *library_entry(const Library *library, int index) {
    return &library->loaded.entries.items[index];
}

StrView library_field(const LibraryEntry *entry, LibraryField field) {
    StrView rest = str_view(entry->fields);
    for (LibraryField skipped = 0; skipped < field; skipped++) {
        str_next_field(&rest, '\n');
    }
    return str_next_field(&rest, '\n');
}

Path library_path_of(const Library *library, int index) {
    return library->is_folder
               ? path_join(library->path.text,
                           phrase("%.*s",
                                  STR_ARG(library_field(library_entry(library, index), FIELD_FILE)))
                               .text)
               : library->path;
}

Phrase library_main_player(const Library *library) {
    const EntryList *entries = &library->loaded.entries;
    Phrase best = {0};
    // The first thousands of games tell as much as all, and the window waits for the answer.
    const int looked_at = int_min(entries->count, 5000);
    int most = looked_at / 2;
    // Such a name all but surely appears within the first few games.
    for (int candidate = 0; candidate < 2 * entries->count && candidate < 8; candidate++) {
        const Phrase name = phrase("%.*s", STR_ARG(library_field(&entries->items[candidate / 2],
                                                                 (LibraryField)(candidate % 2))));
        int games = 0;
        for (int i = 0; i < looked_at && strlen(name.text) > 1; i++) {
            games += utf8_names_match(library_field(&entries->items[i], FIELD_WHITE),
                                      str_view(name.text)) ||
                     utf8_names_match(library_field(&entries->items[i], FIELD_BLACK),
                                      str_view(name.text));
        }
        if (games >= most && !utf8_names_match(str_view(name.text), str_view(best.text))) {
            best = games > most ? name : (Phrase){0};
        }
        most = games > most ? games : most;
    }
    return best;
}
