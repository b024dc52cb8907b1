#include "segments.h"

#include "tallies.h"

// A segment stays apart from later rows while it is this many times as large.
enum { SIZE_RATIO = 4 };

// Indexing this many games afresh costs about as much as taking one out of the tallies.
enum { GAMES_INDEXED_PER_REMOVAL = 20 };

// There are at least this many times as many hashes as postings.
enum { SPARE_HASH_BITS = 2 };

enum { ROWS_PER_REPORT = 4096 };

void segments_read(Collection *collection, Segments *out) {
    out->count = 0;
    out->end = 1;
    Rows rows = database_query(collection->database,
                               "SELECT slot, first, size, hash_bits FROM segments ORDER BY slot");
    while (rows_next(&rows)) {
        const int64_t size = rows_int(&rows, 2);
        const int64_t hash_bits = rows_int(&rows, 3);
        if (out->count == MOST_SEGMENTS || rows_int(&rows, 0) != out->count ||
            rows_int(&rows, 1) != out->end || size < 1 ||
            size > COLLECTION_MAX_GAMES + 1 - out->end || hash_bits < FEWEST_HASH_BITS ||
            hash_bits > MOST_HASH_BITS) {
            collection_note_damage(collection);
            continue;
        }
        out->items[out->count] = (Segment){out->count, out->end, (int)size, (int)hash_bits};
        out->count++;
        out->end += (int)size;
    }
}

static int hash_bits_for(Collection *collection, RowId first) {
    const int64_t positions = database_number(
        collection->database, "SELECT sum(plies + 1) FROM games WHERE id >= ?", sql_int(first));
    int bits = FEWEST_HASH_BITS;
    while (bits < MOST_HASH_BITS && (int64_t)1 << (bits - SPARE_HASH_BITS) < positions) {
        bits++;
    }
    return bits;
}

// Indexing goes through the games twice. Each pass has its share of the time.
typedef struct {
    double start;
    double length;
} Pass;
static const Pass POSTINGS_PASS = {0, 0.75};
static const Pass TALLIES_PASS = {0.75, 0.25};

static void report(const Collection *collection, const Segment *segment, Pass pass, RowId id) {
    const ImportPlan *import = collection->import;
    if (import != NULL && id % ROWS_PER_REPORT == 0) {
        const double share = (double)(id - segment->first) / segment->size;
        import_advance(import, pass.start + pass.length * share);
    }
}

// SQLite trusts the order of its rows, but the index would be written out of bounds. `*last` is the
// row before, and starts below the segment.
static bool next_line(Collection *collection, Rows *rows, RowId *last, MainLine *out) {
    if (!collection_goes_on(collection) || !main_lines_next(rows, out)) {
        return false;
    }
    if (out->id <= *last) {
        collection_note_damage(collection);
        return false;
    }
    *last = out->id;
    return true;
}

static Popular write_postings(Collection *collection, const Segment *segment) {
    PostingWriter *writer = posting_writer_create(collection, segment);
    Rows rows = main_lines_between(collection, segment->first, segment->first + segment->size);
    RowId last = segment->first - 1;
    for (MainLine line; next_line(collection, &rows, &last, &line);) {
        do {
            posting_writer_add(writer, replay_position(&line.replay)->key, line.id);
        } while (replay_step(&line.replay));
        report(collection, segment, POSTINGS_PASS, line.id);
    }
    rows_close(&rows);
    return posting_writer_finish(writer);
}

// Replaces the segments from `slot` on, which begin at the row `first`, by one.
static void build(Collection *collection, int slot, RowId first, RowId end) {
    const Segment segment = {slot, first, end - first, hash_bits_for(collection, first)};
    postings_drop(collection, slot);
    tallies_drop(collection, slot);
    database_run(collection->database, "DELETE FROM segments WHERE slot >= ?", sql_int(slot));
    database_run(collection->database,
                 "INSERT INTO segments SELECT ?1, ?2, ?3, count(*), ?4 FROM games WHERE id >= ?2",
                 sql_int(slot), sql_int(first), sql_int(segment.size), sql_int(segment.hash_bits));

    TallyWriter tallies = {.segment = &segment, .popular = write_postings(collection, &segment)};
    Rows rows = main_lines_between(collection, first, end);
    RowId last = first - 1;
    for (MainLine line; next_line(collection, &rows, &last, &line);) {
        tally_writer_add(&tallies, &line);
        report(collection, &segment, TALLIES_PASS, line.id);
    }
    rows_close(&rows);
    tally_writer_finish(&tallies, collection);
}

void segments_extend(Collection *collection, RowId end) {
    Segments segments;
    segments_read(collection, &segments);
    if (end <= segments.end || !collection_goes_on(collection)) {
        return;
    }
    int slot = segments.count;
    RowId first = segments.end;
    while (slot > 0 && segments.items[slot - 1].size < SIZE_RATIO * (end - first)) {
        first = segments.items[--slot].first;
    }
    build(collection, slot, first, end);
}

static bool has_damaged_row(Collection *collection, const RowIds *ids) {
    for (int i = 0; i < ids->count && collection_goes_on(collection); i++) {
        if (rows_is_damaged(collection, ids->items[i])) {
            return true;
        }
    }
    return false;
}

static void remove_from_segment(Collection *collection, const Segment *segment, const RowIds *ids) {
    int removed = 0;
    for (int i = 0; i < ids->count && collection_goes_on(collection); i++) {
        const RowId id = ids->items[i];
        if (id >= segment->first && id < segment->first + segment->size) {
            tallies_subtract(collection, segment, id);
            rows_remove(collection, id);
            removed++;
        }
    }
    if (removed > 0) {
        tallies_mend(collection, segment);
        database_run(collection->database, "UPDATE segments SET games = games - ? WHERE slot = ?",
                     sql_int(removed), sql_int(segment->slot));
    }
}

void segments_remove_rows(Collection *collection, const RowIds *ids) {
    Segments segments;
    segments_read(collection, &segments);
    // What a damaged game once added to the index cannot be told, so that is made afresh.
    const bool has_damage = has_damaged_row(collection, ids);
    if (has_damage || ids->count > segments.end / GAMES_INDEXED_PER_REMOVAL) {
        for (int i = 0; i < ids->count && collection_goes_on(collection); i++) {
            rows_remove(collection, ids->items[i]);
        }
        if (has_damage) {
            rows_recount_fingerprints(collection);
        }
        build(collection, 0, 1, segments.end);
        return;
    }
    for (int slot = 0; slot < segments.count; slot++) {
        remove_from_segment(collection, &segments.items[slot], ids);
    }
}
