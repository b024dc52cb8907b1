#include "hash_table.h"

#include "platform/system.h"

#include <limits.h>
#include <string.h>

_Static_assert(sizeof(HashEntry) == 8 && sizeof(HashBucket) == 32, "two buckets fill a cache line");

enum { AGE_MASK = 31 };

bool hash_table_resize(HashTable *table, int mib) {
    const uint64_t size = (uint64_t)mib << 20;
    if (size == table->count * sizeof(HashBucket)) {
        return true;
    }
    HashBucket *buckets = size <= SIZE_MAX ? system_pages_allocate((size_t)size) : NULL;
    if (buckets == NULL) {
        return false;
    }
    hash_table_free(table);
    *table = (HashTable){buckets, size / sizeof(HashBucket), 0};
    return true;
}

void hash_table_free(HashTable *table) {
    system_pages_free(table->buckets, (size_t)table->count * sizeof(HashBucket));
}

void hash_table_clear(HashTable *table) {
    memset((void *)table->buckets, 0, (size_t)table->count * sizeof(HashBucket));
    table->age = 0;
}

int hash_table_permille(const HashTable *table) {
    int used = 0;
    for (int i = 0; i < 1000; i++) {
        const HashEntry entry =
            hash_bucket_read(&table->buckets[i / BUCKET_ENTRIES], i % BUCKET_ENTRIES);
        used += entry.bound != BOUND_NONE && entry.age == (table->age & AGE_MASK);
    }
    return used;
}

void hash_table_store(HashTable *table, uint64_t key, int ply, HashEntry entry) {
    HashBucket *bucket = hash_table_bucket(table, key);
    entry.age = table->age & AGE_MASK;
    if (score_is_mate(entry.score)) {
        entry.score = (int16_t)(entry.score > 0 ? entry.score + ply : entry.score - ply);
    }
    int victim = 0;
    int least_worth = INT_MAX;
    for (int slot = 0; slot < BUCKET_ENTRIES; slot++) {
        const HashEntry old = hash_bucket_read(bucket, slot);
        if (atomic_load_explicit(&bucket->checks[slot], memory_order_relaxed) == (uint16_t)key) {
            if (entry.bound != BOUND_EXACT && old.age == entry.age &&
                entry.depth + 4 + 2 * entry.was_pv <= old.depth) {
                return;
            }
            entry.move = entry.move != MOVE_NONE ? entry.move : old.move;
            victim = slot;
            break;
        }
        const int worth =
            old.depth + (old.bound != BOUND_NONE) - 4 * ((entry.age - old.age) & AGE_MASK);
        if (worth < least_worth) {
            least_worth = worth;
            victim = slot;
        }
    }
    atomic_store_explicit(&bucket->entries[victim], (PackedEntry){.entry = entry}.bits,
                          memory_order_relaxed);
    atomic_store_explicit(&bucket->checks[victim], (uint16_t)key, memory_order_relaxed);
}
