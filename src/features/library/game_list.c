#include "list_entry.h"

#include "base/message.h"
#include "base/number.h"
#include "base/unicode.h"
#include "platform/system.h"
#include "rules/setup.h"
#include "services/errand.h"

typedef ARRAY(ListEntry) EntryList;

typedef struct {
    EntryList entries;
    double progress;
    int outside_lines;
    char older_sample[256];
} Batch;

// A small packed file can hold more games than memory has room to list.
enum { MOST_PACKED_GAMES = 1000000 };

// While it loads, the window is woken no more often.
enum { WAKE_EVERY_MS = 100 };

struct GameList {
    Path path;
    FileInfo info; // When it was read, or a saved game was last noted.
    Encoding encoding;
    bool is_folder;
    int most_games; // Of a file.
    Openings *openings;
    Errand errand;
    Error problem;    // Written by the loader; read once it has ended.
    bool is_not_text; // Likewise.
    int64_t woke_ms;  // The loader's own.
    Monitor *monitor; // Guards `incoming`.
    Batch incoming;
    Batch loaded;
    int bad_games;
    unsigned filled; // By any of the loaded games.
    bool was_cancelled;
    Phrase filter;
    Text folded_filter;
    ARRAY(int) matches;
    int matched; // How many games the filter has seen.
};

static void hand_over(GameList *list, ListEntry entry, double progress, StrView older_sample) {
    monitor_lock(list->monitor);
    ARRAY_PUSH(list->incoming.entries, entry);
    list->incoming.progress = progress;
    str_copy(list->incoming.older_sample, sizeof list->incoming.older_sample, older_sample);
    monitor_unlock(list->monitor);
    if (system_now_ms() - list->woke_ms >= WAKE_EVERY_MS) {
        list->woke_ms = system_now_ms();
        list->errand.waker.call(list->errand.waker.context);
    }
}

// In a folder, `name` is the file's and `progress` the folder's.
static void load_file(GameList *list, const char *path, const char *name, double progress,
                      Game *game) {
    Error error = {0};
    PgnReader *reader = pgn_reader_open(path, &list->encoding, &error);
    int games = 0;
    if (reader != NULL) {
        for (PgnEntry read; !atomic_load(&list->errand.cancel) && pgn_read(reader, game, &read);
             games++) {
            const PgnReaderState now = pgn_reader_state(reader);
            if (games == list->most_games || (now.stream.is_packed && games == MOST_PACKED_GAMES)) {
                break;
            }
            hand_over(list, list_entry_make(list->openings, game, &read, name),
                      list->is_folder ? progress : now.stream.progress, now.older_sample);
        }
        const PgnReaderState state = pgn_reader_state(reader);
        monitor_lock(list->monitor);
        list->incoming.outside_lines += state.outside_lines;
        monitor_unlock(list->monitor);
        list->is_not_text = state.stream.is_not_text;
        if (state.stream.is_packed && games == MOST_PACKED_GAMES) {
            error_from_phrase(&error, say("Only the first {number} games of a packed file are "
                                          "listed. Unpack it to see all.",
                                          part_number("number", MOST_PACKED_GAMES)));
        } else if (state.stream.problem[0] != '\0') {
            error_from_phrase(&error, say("{file}: {cause}.", part_text("file", path_name(path)),
                                          part_text("cause", state.stream.problem)));
        } else if (games == 0) {
            error_from_phrase(
                &error, say("There is no game in {file}.", part_text("file", path_name(path))));
        }
        pgn_reader_destroy(reader);
    }
    if (games == 0 && list->is_folder) {
        const Position start = position_start();
        game_reset(game, &start);
        hand_over(list,
                  list_entry_make(list->openings, game,
                                  &(PgnEntry){.error_line = 1, .error = error}, name),
                  progress, str_view(""));
    } else if (!list->is_folder) {
        list->problem = error;
    }
}

static void load(void *context) {
    GameList *list = context;
    const Position start = position_start();
    Game *game = game_create(&start);
    NameList names = {0};
    if (list->is_folder) {
        folder_list(list->path.text, &names, NULL);
    } else {
        load_file(list, list->path.text, "", 0, game);
    }
    for (int i = names.count - 1; i >= 0 && !atomic_load(&list->errand.cancel); i--) {
        if (str_ends_with_nocase(str_view(names.items[i]), ".pgn")) {
            load_file(list, path_join(list->path.text, names.items[i]).text, names.items[i],
                      1 - (double)i / names.count, game);
        }
    }
    name_list_free(&names);
    game_destroy(game);
}

static GameList *start_list(const char *path, const Encoding *encoding, bool is_folder,
                            int most_games, Waker waker) {
    GameList *list = memory_zeroed(1, sizeof *list);
    list->path = path_from(path);
    list->info = file_info(path);
    list->encoding = *encoding;
    list->is_folder = is_folder;
    list->most_games = most_games;
    list->openings = openings_create();
    list->monitor = monitor_create();
    list->woke_ms = system_now_ms();
    errand_start(&list->errand, load, list, waker);
    return list;
}

GameList *list_open(const char *path, const Encoding *encoding, bool is_folder, Waker waker) {
    return start_list(path, encoding, is_folder, INT32_MAX, waker);
}

GameList *list_open_start(const char *path, const Encoding *encoding, int most_games, Waker waker) {
    return start_list(path, encoding, false, most_games, waker);
}

static void free_entries(EntryList *list) {
    for (int i = 0; i < list->count; i++) {
        free(list->items[i].fields);
    }
    ARRAY_FREE(*list);
}

void list_destroy(GameList *list) {
    if (list != NULL) {
        errand_stop(&list->errand);
        free_entries(&list->incoming.entries);
        free_entries(&list->loaded.entries);
        ARRAY_FREE(list->matches);
        text_free(&list->folded_filter);
        openings_destroy(list->openings);
        monitor_destroy(list->monitor);
        free(list);
    }
}

static void match_entry(GameList *list, int index) {
    StrView rest = text_view(&list->folded_filter);
    bool matches = true;
    for (StrView word = str_next_word(&rest); matches && word.length > 0;
         word = str_next_word(&rest)) {
        matches =
            str_contains_nocase(list_field(&list->loaded.entries.items[index], FIELD_FOLDED), word);
    }
    if (matches) {
        ARRAY_PUSH(list->matches, index);
    }
}

// No more than take a few milliseconds.
static void match_some(GameList *list) {
    enum { AT_A_TIME = 10000 };
    const int count = list->loaded.entries.count;
    const int end =
        list->folded_filter.length > 0 ? int_min(list->matched + AT_A_TIME, count) : count;
    for (; list->matched < end; list->matched++) {
        match_entry(list, list->matched);
    }
    if (end < count) {
        list->errand.waker.call(list->errand.waker.context);
    }
}

bool list_update(GameList *list) {
    const bool ended = errand_collect(&list->errand);
    monitor_lock(list->monitor);
    Batch batch = list->incoming;
    list->incoming.entries = (EntryList){0};
    monitor_unlock(list->monitor);
    for (int i = 0; i < batch.entries.count; i++) {
        ARRAY_PUSH(list->loaded.entries, batch.entries.items[i]);
        list->bad_games += list_field(&batch.entries.items[i], FIELD_PROBLEM).length > 0;
        list->filled |= batch.entries.items[i].filled;
    }
    match_some(list);
    list->loaded.progress = batch.progress;
    list->loaded.outside_lines = batch.outside_lines;
    memcpy(list->loaded.older_sample, batch.older_sample, sizeof batch.older_sample);
    ARRAY_FREE(batch.entries);
    return ended;
}

void list_cancel(GameList *list) {
    list->was_cancelled |= errand_is_running(&list->errand);
    errand_stop(&list->errand);
    list_update(list);
}

ListState list_state(const GameList *list) {
    const bool is_loading = errand_is_running(&list->errand);
    const Batch *loaded = &list->loaded;
    return (ListState){.path = list->path.text,
                       .is_folder = list->is_folder,
                       .is_loading = is_loading,
                       .was_cancelled = list->was_cancelled,
                       .progress = loaded->progress,
                       .games = loaded->entries.count,
                       .bad_games = list->bad_games,
                       .outside_lines = loaded->outside_lines,
                       .matches = list->matches.count,
                       .is_matching = list->matched < loaded->entries.count,
                       .filter = list->filter.text,
                       .older_sample = str_view(loaded->older_sample),
                       .encoding_is_assumed = !list->is_folder && loaded->older_sample[0] != '\0' &&
                                              list->encoding.name[0] == '\0',
                       .is_not_text = !is_loading && list->is_not_text,
                       .problem = is_loading || list->was_cancelled ? "" : list->problem.message};
}

void list_set_filter(GameList *list, const char *filter) {
    list->filter = phrase("%s", filter);
    text_truncate(&list->folded_filter, 0);
    utf8_append_folded(&list->folded_filter, str_view(list->filter.text));
    list->matches.count = 0;
    list->matched = 0;
    match_some(list);
}

bool list_is_outdated(const GameList *list) {
    const FileInfo now = file_info(list->path.text);
    return now.exists && (now.size != list->info.size || now.modified_ns != list->info.modified_ns);
}

bool list_note_saved(GameList *list, const PgnPlace *old, const PgnPlace *place, const Game *game) {
    EntryList *entries = &list->loaded.entries;
    int index = 0;
    while (index < entries->count &&
           (old == NULL || entries->items[index].place.start != old->start)) {
        index++;
    }
    const bool is_there = old != NULL && index < entries->count &&
                          entries->items[index].place.hash == old->hash &&
                          place->start == old->start;
    if (errand_is_running(&list->errand) || list->was_cancelled || (old != NULL && !is_there)) {
        return false;
    }
    list->info = file_info(list->path.text);
    ListEntry entry =
        list_entry_make(list->openings, game, &(PgnEntry){.place = *place, .is_good = true}, "");
    entry.place.number = index + 1;
    list->filled |= entry.filled;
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
    list_set_filter(list, list->filter.text);
    return true;
}

int list_match(const GameList *list, int row) {
    return list->matches.items[row];
}

const ListEntry *list_entry(const GameList *list, int index) {
    return &list->loaded.entries.items[index];
}

bool list_has_field(const GameList *list, ListField field) {
    return (list->filled & 1U << field) != 0;
}

Phrase list_title(const GameList *list, int index) {
    return list_entry_title(list_entry(list, index), list->is_folder);
}

bool list_shares_file(const GameList *list, int index) {
    const bool has_next = index + 1 < list->loaded.entries.count;
    return list_entry(list, index)->place.number > 1 ||
           (has_next && list_entry(list, index + 1)->place.number > 1);
}

Path list_path_of(const GameList *list, int index) {
    return list->is_folder
               ? path_join(
                     list->path.text,
                     phrase("%.*s", STR_ARG(list_field(list_entry(list, index), FIELD_FILE))).text)
               : list->path;
}

// Among the first `games`. An initial is no name.
static int games_played_by(const GameList *list, StrView name, int games) {
    int count = 0;
    for (int i = 0; i < games && name.length > 1; i++) {
        count += utf8_names_match(list_field(list_entry(list, i), FIELD_WHITE), name) ||
                 utf8_names_match(list_field(list_entry(list, i), FIELD_BLACK), name);
    }
    return count;
}

// The window waits for the answer. The first thousands of games tell as much as all, and such a
// name all but surely appears within the first few.
Phrase list_main_player(const GameList *list) {
    enum { GAMES_COUNTED = 5000, GAMES_WITH_CANDIDATES = 4 };
    const int counted = int_min(list->loaded.entries.count, GAMES_COUNTED);
    int most = counted / 2;
    StrView best = str_view("");
    for (int i = 0; i < int_min(counted, GAMES_WITH_CANDIDATES); i++) {
        for (ListField field = FIELD_WHITE; field <= FIELD_BLACK; field++) {
            const StrView name = list_field(list_entry(list, i), field);
            const int games = games_played_by(list, name, counted);
            if (games >= most && !utf8_names_match(name, best)) {
                best = games > most ? name : str_view("");
            }
            most = int_max(most, games);
        }
    }
    return phrase("%.*s", STR_ARG(best));
}
