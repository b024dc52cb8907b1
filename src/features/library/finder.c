#include "finder.h"

#include "list_entry.h"
#include "rules/player_notation.h"
#include "rules/setup.h"

void finder_reset(Finder *finder, const GameFile *source, bool is_database) {
    atomic_store(&finder->is_superseded, true);
    errand_stop(&finder->errand);
    collection_close(finder->database);
    pgn_index_free(&finder->index);
    ARRAY_FREE(finder->found);
    *finder = (Finder){.source = *source, .is_database = is_database};
}

static Collection *open_source(Finder *finder) {
    if (finder->is_database && finder->database == NULL) {
        finder->database =
            collection_open(finder->source.path.text, COLLECTION_MUST_BE_FREE, &finder->error);
    } else if (!finder->is_database && finder->index.collection == NULL) {
        pgn_index_build(&finder->index, &finder->source, &finder->errand.cancel, &finder->permille,
                        &finder->error);
    }
    atomic_store(&finder->permille, -1);
    return finder->is_database ? finder->database : finder->index.collection;
}

// It keeps the most played.
static void add_first_move(PlayerHabits *habits, const FirstMove *move) {
    int place = habits->count;
    habits->count += habits->count < COUNT_OF(habits->moves);
    for (; place > 0 && habits->moves[place - 1].tally.games < move->tally.games; place--) {
        if (place < habits->count) {
            habits->moves[place] = habits->moves[place - 1];
        }
    }
    if (place < habits->count) {
        habits->moves[place] = *move;
    }
}

static bool add_moves(Finder *finder, Collection *collection, const Position *position,
                      const char *before) {
    Exploration found;
    finder->filter.position = *position;
    if (!collection_explore(collection, &finder->filter, &found, &finder->error)) {
        return false;
    }
    for (int i = 0; i < found.count; i++) {
        const MoveText san = san_label(position, found.moves[i].move);
        add_first_move(&finder->habits,
                       &(FirstMove){phrase("%s%s", before, san.text), found.moves[i]});
    }
    return true;
}

// With Black, a first move means little without the one that it answers.
static bool find_habits(Finder *finder, Collection *collection) {
    PlayerHabits *habits = &finder->habits;
    const Position start = position_start();
    bool is_found = add_moves(finder, collection, &start, "1.");
    if (habits->color == BLACK) {
        const PlayerHabits met = *habits;
        habits->count = 0;
        for (int i = 0; i < met.count && is_found; i++) {
            Position after;
            position_play(&start, met.moves[i].tally.move, &after);
            is_found =
                add_moves(finder, collection, &after, phrase("%s ", met.moves[i].moves.text).text);
        }
    }
    return is_found;
}

static void work(void *context) {
    Finder *finder = context;
    Collection *collection = open_source(finder);
    if (collection == NULL) {
        return;
    }
    collection_watch(collection, &finder->is_superseded);
    if (finder->task == FIND_GAMES) {
        finder->games = collection_count(collection);
        finder->has_answer = collection_find(collection, &finder->filter, finder->order,
                                             &finder->found, &finder->error);
    } else {
        finder->has_answer = find_habits(finder, collection);
    }
}

static void start(Finder *finder, FinderTask task, Waker waker) {
    const bool needs_index = !finder->is_database && finder->index.collection == NULL;
    finder->task = task;
    finder->has_answer = false;
    finder->error = (Error){0};
    atomic_store(&finder->is_superseded, false);
    atomic_store(&finder->permille, needs_index ? 0 : -1);
    errand_start(&finder->errand, work, finder, waker);
}

void finder_find_games(Finder *finder, const GameFilter *filter, GameOrder order, Waker waker) {
    finder->filter = *filter;
    finder->order = order;
    start(finder, FIND_GAMES, waker);
}

void finder_find_habits(Finder *finder, const PlayerHabits *player, const GameFilter *limits,
                        Waker waker) {
    finder->habits = *player;
    finder->habits.count = 0;
    finder->filter = *limits;
    finder->filter.is_whole_name = true;
    finder->filter.side = player->color == WHITE ? AS_WHITE : AS_BLACK;
    finder->filter.has_position = true;
    str_copy(finder->filter.player, sizeof finder->filter.player, str_view(player->name));
    start(finder, FIND_HABITS, waker);
}

typedef struct {
    uint64_t key;
    int index;
} KeyedEntry;

static int compare_keys(const void *a, const void *b) {
    const uint64_t first = ((const KeyedEntry *)a)->key;
    const uint64_t second = ((const KeyedEntry *)b)->key;
    return (first > second) - (first < second);
}

static int compare_numbers(const void *a, const void *b) {
    return ((const FoundGame *)a)->number - ((const FoundGame *)b)->number;
}

// The caller frees it.
static KeyedEntry *sorted_entries(const GameList *list, int count) {
    KeyedEntry *entries = memory_zeroed((size_t)count + 1, sizeof *entries);
    for (int i = 0; i < count; i++) {
        const ListEntry *entry = list_entry(list, i);
        entries[i] =
            (KeyedEntry){list_key_in_folder(list_field(entry, FIELD_FILE), &entry->place), i};
    }
    qsort(entries, (size_t)count, sizeof *entries, compare_keys);
    return entries;
}

// The list and the index have read the source at different times.
FoundGames finder_take_listed(Finder *finder, const GameList *list) {
    const PgnIndex *pgn = &finder->index;
    const int count = list_state(list).games;
    KeyedEntry *in_folder = pgn->names.count > 0 ? sorted_entries(list, count) : NULL;
    FoundGames games = finder->found;
    finder->found = (FoundGames){0};
    int kept = 0;
    for (int i = 0; i < games.count; i++) {
        const IndexedGame *game = &pgn->games.items[games.items[i].number - 1];
        int index = game->place.number - 1;
        if (in_folder != NULL) {
            const KeyedEntry wanted = {
                .key = list_key_in_folder(str_view(pgn->names.items[game->file]), &game->place)};
            const KeyedEntry *entry =
                bsearch(&wanted, in_folder, (size_t)count, sizeof wanted, compare_keys);
            index = entry != NULL ? entry->index : count;
        }
        if (index < count && list_entry(list, index)->place.hash == game->place.hash) {
            games.items[kept++] = (FoundGame){index + 1, games.items[i].ply};
        }
    }
    games.count = kept;
    // A folder is listed from its last file, and indexed from its first.
    if (in_folder != NULL && finder->order.column == SORT_NUMBER && kept > 0) {
        qsort(games.items, (size_t)kept, sizeof *games.items, compare_numbers);
    }
    free(in_folder);
    return games;
}
