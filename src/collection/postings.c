#include "postings.h"

#include "bytes.h"

// A block's id is its segment's slot and then its last posting. Four blocks fill a page.
enum { SLOT_SHIFT = 56, BLOCK_BYTES = 1000 };

// Postings are dealt into piles by their first bits, and each pile is sorted in memory.
enum { PILE_BITS = 8, PILES = 1 << PILE_BITS, MOST_HELD_IN_A_PILE = 1 << 14, DIGIT_BITS = 12 };

typedef ARRAY(uint64_t) Postings;

struct PostingWriter {
    Collection *collection;
    Segment segment;
    int row_bits;
    Postings piles[PILES];
    Database *overflow; // NULL until a pile is full.
    char block[BLOCK_BYTES + NUMBER_MOST_BYTES];
    size_t block_length;
    uint64_t last; // In the block.
};

static int row_bits_of(const Segment *segment) {
    int bits = 0;
    while (1 << bits < segment->size) {
        bits++;
    }
    return bits;
}

static SqlValue block_id(int slot, uint64_t posting) {
    return sql_int((int64_t)((uint64_t)slot << SLOT_SHIFT | posting));
}

void postings_find(Collection *collection, const Segment *segment, uint64_t key, int limit,
                   RowIds *out) {
    const int row_bits = row_bits_of(segment);
    const uint64_t lowest = segment_hash(segment, key) << row_bits;
    const uint64_t end = lowest + (uint64_t)segment->size;
    Rows rows = database_query(
        collection->database, "SELECT block FROM postings WHERE id BETWEEN ? AND ? ORDER BY id",
        block_id(segment->slot, lowest), block_id(segment->slot, ((uint64_t)1 << SLOT_SHIFT) - 1));
    uint64_t posting = 0;
    while (posting < end && limit > 0 && rows_next(&rows)) {
        StrView rest = rows_bytes(&rows, 0);
        posting = 0;
        for (uint64_t step = 0; posting < end && limit > 0 && bytes_take_number(&rest, &step);) {
            posting += step;
            if (posting >= lowest && posting < end) {
                ARRAY_PUSH(*out, segment->first + (RowId)(posting - lowest));
                limit--;
            }
        }
    }
    rows_close(&rows);
}

void postings_drop(Collection *collection, int slot) {
    database_run(collection->database, "DELETE FROM postings WHERE id >= ?", block_id(slot, 0));
}

PostingWriter *posting_writer_create(Collection *collection, const Segment *segment) {
    PostingWriter *writer = memory_zeroed(1, sizeof *writer);
    writer->collection = collection;
    writer->segment = *segment;
    writer->row_bits = row_bits_of(segment);
    return writer;
}

static void pass_on_fault(PostingWriter *writer) {
    Error cause;
    const DatabaseFault fault = database_take_fault(writer->overflow, &cause);
    if (fault != DATABASE_FINE) {
        database_fail(writer->collection->database, DATABASE_FAILED, cause.message);
    }
}

static void put_pile_away(PostingWriter *writer, int index) {
    static const char *const STEPS[] = {
        "CREATE TABLE piles (pile INTEGER, postings BLOB); CREATE INDEX by_pile ON piles (pile)"};
    static const Schema SCHEMA = {.steps = STEPS, .version = 1};
    if (writer->overflow == NULL) {
        writer->overflow = database_open_temporary(&SCHEMA);
    }
    Postings *pile = &writer->piles[index];
    const StrView bytes = {(const char *)pile->items, (size_t)pile->count * sizeof *pile->items};
    database_run(writer->overflow, "INSERT INTO piles VALUES (?, ?)", sql_int(index),
                 sql_bytes(bytes));
    pile->count = 0;
    pass_on_fault(writer);
}

void posting_writer_add(PostingWriter *writer, uint64_t key, RowId id) {
    const int index = (int)(key >> (64 - PILE_BITS));
    ARRAY_PUSH(writer->piles[index], segment_hash(&writer->segment, key) << writer->row_bits |
                                         (uint64_t)(id - writer->segment.first));
    if (writer->piles[index].count == MOST_HELD_IN_A_PILE) {
        put_pile_away(writer, index);
    }
}

static void append(Postings *postings, const void *more, size_t size) {
    const int count = postings->count + (int)(size / sizeof *postings->items);
    if (count > postings->capacity) {
        postings->capacity = count + count / 2;
        postings->items =
            memory_resize(postings->items, (size_t)postings->capacity * sizeof *postings->items);
    }
    if (count > postings->count) {
        memcpy(postings->items + postings->count, more, size);
    }
    postings->count = count;
}

// All of the pile, in the order in which it was added.
static void take_pile(PostingWriter *writer, int index, Postings *out) {
    out->count = 0;
    if (writer->overflow != NULL) {
        Rows rows = database_query(writer->overflow,
                                   "SELECT postings FROM piles WHERE pile = ? ORDER BY rowid",
                                   sql_int(index));
        while (rows_next(&rows)) {
            const StrView bytes = rows_bytes(&rows, 0);
            append(out, bytes.data, bytes.length);
        }
        pass_on_fault(writer);
    }
    Postings *pile = &writer->piles[index];
    append(out, pile->items, (size_t)pile->count * sizeof *pile->items);
    ARRAY_FREE(*pile);
}

// One pass of a radix sort, which keeps the order of postings whose digit is the same.
static void sort_by_digit(Postings *postings, int shift) {
    enum { DIGITS = 1 << DIGIT_BITS };
    int starts[DIGITS + 1] = {0};
    for (int i = 0; i < postings->count; i++) {
        starts[(postings->items[i] >> shift) % DIGITS + 1]++;
    }
    for (int digit = 0; digit < DIGITS; digit++) {
        starts[digit + 1] += starts[digit];
    }
    uint64_t *sorted = memory_zeroed((size_t)postings->capacity, sizeof *sorted);
    for (int i = 0; i < postings->count; i++) {
        sorted[starts[(postings->items[i] >> shift) % DIGITS]++] = postings->items[i];
    }
    free(postings->items);
    postings->items = sorted;
}

static void end_block(PostingWriter *writer) {
    if (writer->block_length > 0) {
        database_run(writer->collection->database, "INSERT INTO postings VALUES (?, ?)",
                     block_id(writer->segment.slot, writer->last),
                     sql_bytes((StrView){writer->block, writer->block_length}));
    }
    writer->block_length = 0;
    writer->last = 0;
}

// They share one hash. A game that has it several times gets one posting.
static void write_group(PostingWriter *writer, const uint64_t *group, int count, Popular *popular) {
    int games = 0;
    for (int i = 0; i < count; i++) {
        if (i > 0 && group[i] == group[i - 1]) {
            continue;
        }
        games++;
        writer->block_length +=
            bytes_write_number(writer->block + writer->block_length, group[i] - writer->last);
        writer->last = group[i];
        if (writer->block_length >= BLOCK_BYTES) {
            end_block(writer);
        }
    }
    if (games >= POPULAR_GAMES) {
        const uint64_t hash = group[0] >> writer->row_bits;
        key_map_put(&popular->hashes, hash, 0);
        for (int i = 0; i < count; i++) {
            popular->visits[group[i] - (hash << writer->row_bits)]++;
        }
    }
}

static void write_pile(PostingWriter *writer, const Postings *sorted, Popular *popular) {
    const uint64_t *items = sorted->items;
    for (int first = 0, end = 0; first < sorted->count; first = end) {
        while (end < sorted->count && (items[end] ^ items[first]) >> writer->row_bits == 0) {
            end++;
        }
        write_group(writer, items + first, end - first, popular);
    }
}

Popular posting_writer_finish(PostingWriter *writer) {
    Popular popular = {.visits = memory_zeroed((size_t)writer->segment.size, sizeof(int))};
    const int unsorted_bits = writer->segment.hash_bits - PILE_BITS;
    Postings pile = {0};
    for (int index = 0; index < PILES && collection_goes_on(writer->collection); index++) {
        take_pile(writer, index, &pile);
        for (int bit = 0; bit < unsorted_bits && pile.count > 1; bit += DIGIT_BITS) {
            sort_by_digit(&pile, writer->row_bits + bit);
        }
        write_pile(writer, &pile, &popular);
    }
    end_block(writer);
    ARRAY_FREE(pile);
    for (int index = 0; index < PILES; index++) {
        ARRAY_FREE(writer->piles[index]);
    }
    database_close(writer->overflow);
    free(writer);
    return popular;
}
