// Each thread in turn cuts a batch of games from the file. It parses them alone, and then waits for
// the earlier batches before it writes its own. So games keep their order on any number of threads.
#include "rows.h"
#include "segments.h"

#include "platform/thread.h"
#include "rules/setup.h"

enum { BATCH_GAMES = 256, BATCH_BYTES = 1 << 20 };

typedef struct {
    PgnEntry entry;
    Text text; // Empty once it has been parsed.
    Text part_name;
    NewRow row; // If the entry is good.
} Item;

typedef struct {
    Item items[BATCH_GAMES];
    int count;
    int turn;
    double progress;
} Batch;

typedef struct {
    Collection *collection;
    const ImportPlan *plan;
    atomic_bool has_stopped;

    Monitor *reading; // Guards the next two.
    PgnReader *reader;
    int batches_read;

    Monitor *writing; // Guards the database and the next two.
    int batches_written;
    RowId end;
} Import;

void import_advance(const ImportPlan *plan, double share) {
    atomic_store(&plan->progress->permille, share < 0 ? -1 : (int)(share * 1000));
    if (plan->advance != NULL) {
        plan->advance(plan->context);
    }
}

static void make_row(const Import *import, Item *item, const Game *game) {
    if (item->entry.is_good) {
        new_row_make(&item->row, game, import->collection->openings);
    }
}

static bool read_batch(Import *import, Batch *batch, Game *game) {
    monitor_lock(import->reading);
    batch->count = 0;
    for (int64_t bytes = 0; batch->count < BATCH_GAMES && bytes < BATCH_BYTES; batch->count++) {
        Item *item = &batch->items[batch->count];
        if (!pgn_read_later(import->reader, game, &item->entry, &item->text)) {
            break;
        }
        const TextStreamState stream = pgn_reader_state(import->reader).stream;
        text_add(&item->part_name, stream.part_name);
        batch->progress = stream.progress;
        bytes += item->entry.place.end - item->entry.place.start;
        if (item->text.length == 0) {
            make_row(import, item, game);
        }
    }
    batch->turn = import->batches_read;
    import->batches_read += batch->count > 0;
    monitor_unlock(import->reading);
    return batch->count > 0;
}

static void write_item(Import *import, const Item *item) {
    const ImportPlan *plan = import->plan;
    if (!item->entry.is_good) {
        atomic_fetch_add(&plan->progress->unreadable, 1);
        plan->report(plan->context, &item->entry, text_chars(&item->part_name));
    } else if (rows_hold_duplicate(import->collection, &item->row)) {
        atomic_fetch_add(&plan->progress->duplicates, 1);
    } else {
        rows_add(import->collection, import->end++, 0, &item->row);
        atomic_fetch_add(&plan->progress->added, 1);
    }
}

static void write_batch(Import *import, const Batch *batch) {
    monitor_lock(import->writing);
    while (import->batches_written != batch->turn) {
        monitor_wait(import->writing);
    }
    for (int i = 0; i < batch->count && collection_goes_on(import->collection); i++) {
        write_item(import, &batch->items[i]);
    }
    import_advance(import->plan, batch->progress);
    atomic_store(&import->has_stopped, !collection_goes_on(import->collection));
    import->batches_written++;
    monitor_notify_all(import->writing);
    monitor_unlock(import->writing);
}

static void work(void *context) {
    Import *import = context;
    const Position start = position_start();
    Game *game = game_create(&start);
    Batch *batch = memory_zeroed(1, sizeof *batch);
    while (!atomic_load(&import->has_stopped) && read_batch(import, batch, game)) {
        for (Item *item = batch->items; item < batch->items + batch->count; item++) {
            if (item->text.length > 0) {
                pgn_finish_reading(text_view(&item->text), game, &item->entry);
                make_row(import, item, game);
            }
        }
        write_batch(import, batch);
        for (Item *item = batch->items; item < batch->items + batch->count; item++) {
            text_free(&item->text);
            text_free(&item->part_name);
            new_row_free(&item->row);
        }
    }
    free(batch);
    game_destroy(game);
}

bool collection_import(Collection *collection, const ImportPlan *plan, Error *error) {
    collection_begin_writing(collection);
    database_run(collection->database, "DELETE FROM deleted");
    Segments segments;
    segments_read(collection, &segments);
    Import import = {.collection = collection,
                     .plan = plan,
                     .reading = monitor_create(),
                     .writing = monitor_create(),
                     .end = segments.end};
    while (collection_goes_on(collection) &&
           (import.reader = plan->next_file(plan->context)) != NULL) {
        thread_run_many(int_max(plan->threads, 1), work, &import);
    }
    monitor_destroy(import.reading);
    monitor_destroy(import.writing);

    atomic_store(&plan->progress->is_indexing, true);
    import_advance(plan, 0);
    collection->import = plan;
    segments_extend(collection, import.end);
    collection->import = NULL;
    return collection_end(collection, error);
}
