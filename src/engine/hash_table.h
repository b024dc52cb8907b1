// What earlier searches found, shared by all threads without locks. A torn or colliding entry can
// give a wrong score, which the search survives, and a wrong move, which it validates.
#pragma once
#include "rules/position.h"
#include "rules/score.h"

#include <stdatomic.h>

typedef enum { BOUND_NONE, BOUND_UPPER, BOUND_LOWER, BOUND_EXACT } Bound;

typedef struct {
    Move move;
    int16_t score;
    int16_t eval;
    uint8_t depth;
    uint8_t bound : 2;
    uint8_t was_pv : 1;
    uint8_t age : 5;
} HashEntry;

enum { BUCKET_ENTRIES = 3 };

typedef struct {
    _Atomic uint64_t entries[BUCKET_ENTRIES];
    _Atomic uint16_t checks[BUCKET_ENTRIES]; // The key's low bits; its high bits chose the bucket.
} HashBucket;

typedef struct {
    HashBucket *buckets;
    uint64_t count;
    unsigned age;
} HashTable;

bool hash_table_resize(HashTable *table, int mib);
void hash_table_free(HashTable *table);
void hash_table_clear(HashTable *table);
int hash_table_permille(const HashTable *table);

// Mate scores are kept relative to the entry's position, hence `ply`.
void hash_table_store(HashTable *table, uint64_t key, int ply, HashEntry entry);

static inline HashBucket *hash_table_bucket(const HashTable *table, uint64_t key) {
    return &table->buckets[(key >> 32) * table->count >> 32];
}

static inline void hash_table_prefetch(const HashTable *table, uint64_t key) {
    __builtin_prefetch(hash_table_bucket(table, key));
}

// Most probes miss the cache, so a move's entry is asked for as soon as the move is known.
static inline void hash_table_prefetch_after(const HashTable *table, const Position *position,
                                             Move move) {
    hash_table_prefetch(table, position_likely_key(position, move));
}

typedef union {
    HashEntry entry;
    uint64_t bits;
} PackedEntry;

static inline HashEntry hash_bucket_read(const HashBucket *bucket, int slot) {
    return (PackedEntry){.bits = atomic_load_explicit(&bucket->entries[slot], memory_order_relaxed)}
        .entry;
}

// On a miss, the entry has no move, bound or evaluation.
static inline HashEntry hash_table_probe(const HashTable *table, uint64_t key, int ply) {
    const HashBucket *bucket = hash_table_bucket(table, key);
    for (int slot = 0; slot < BUCKET_ENTRIES; slot++) {
        // An empty slot's check is 0, which is also some keys'.
        if (atomic_load_explicit(&bucket->checks[slot], memory_order_relaxed) == (uint16_t)key &&
            atomic_load_explicit(&bucket->entries[slot], memory_order_relaxed) != 0) {
            HashEntry entry = hash_bucket_read(bucket, slot);
            if (score_is_mate(entry.score)) {
                entry.score = (int16_t)(entry.score > 0 ? entry.score - ply : entry.score + ply);
            }
            return entry;
        }
    }
    return (HashEntry){.eval = SCORE_NONE};
}

// Whether the entry's score tells on which side of `threshold` the true score lies.
static inline bool hash_entry_decides(HashEntry entry, Score threshold) {
    return (entry.bound & (entry.score >= threshold ? BOUND_LOWER : BOUND_UPPER)) != 0;
}
