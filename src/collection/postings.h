// For a position, the games that may have it: about three bytes for each position of each game.
//
// A posting is the first bits of a position's key, followed by a game's place in its segment. They
// are kept sorted, as differences, in blocks. So few bits let in a wrong game for about one
// position in five, and every game that is found has to be played through.
#pragma once
#include "state.h"

// A run of rows with an index of its own. It is built whole, and never grows.
typedef struct {
    int slot; // From 0, in the order of the rows.
    RowId first;
    int size;
    int hash_bits;
} Segment;

enum { FEWEST_HASH_BITS = 12, MOST_HASH_BITS = 32, MOST_SEGMENTS = 128 };

// A hash with this many postings is popular: its positions have tallies.
enum { POPULAR_GAMES = 64 };

static inline uint64_t segment_hash(const Segment *segment, uint64_t key) {
    return key >> (64 - segment->hash_bits);
}

// Appends rows in order, but no more than `limit`. Some may have been deleted.
void postings_find(Collection *collection, const Segment *segment, uint64_t key, int limit,
                   RowIds *out);

// Sorts any number of postings in bounded memory, by way of a temporary file.
typedef struct PostingWriter PostingWriter;

PostingWriter *posting_writer_create(Collection *collection, const Segment *segment);

// Rows come in order.
void posting_writer_add(PostingWriter *writer, uint64_t key, RowId id);

typedef struct {
    KeyMap hashes;
    int *visits; // For each row of the segment, how many of its positions have such a hash.
} Popular;

// Writes them all, and releases the writer. The caller releases both parts of the result.
Popular posting_writer_finish(PostingWriter *writer);

// Of this slot and all later ones.
void postings_drop(Collection *collection, int slot);
