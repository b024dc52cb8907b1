#include "base/key_map.h"

#include "base/memory.h"

#include <stdbool.h>

typedef struct KeySlot {
    uint64_t key;
    int value;
    bool is_used;
} KeySlot;

enum { FEWEST_BITS = 4 };

// The key's slot, or the free one where it belongs. At least half of the slots are free.
static KeySlot *find_slot(const KeyMap *map, uint64_t key) {
    const uint64_t golden_ratio = 0x9E3779B97F4A7C15;
    const size_t mask = ((size_t)1 << map->bits) - 1;
    size_t at = key * golden_ratio >> (64 - map->bits);
    while (map->slots[at].is_used && map->slots[at].key != key) {
        at = (at + 1) & mask;
    }
    return &map->slots[at];
}

static void grow(KeyMap *map) {
    const KeyMap old = *map;
    map->bits = old.slots != NULL ? old.bits + 1 : FEWEST_BITS;
    map->slots = memory_zeroed((size_t)1 << map->bits, sizeof *map->slots);
    for (size_t i = 0; old.slots != NULL && i < (size_t)1 << old.bits; i++) {
        if (old.slots[i].is_used) {
            *find_slot(map, old.slots[i].key) = old.slots[i];
        }
    }
    free(old.slots);
}

int key_map_get(const KeyMap *map, uint64_t key) {
    const KeySlot *slot = map->slots != NULL ? find_slot(map, key) : NULL;
    return slot != NULL && slot->is_used ? slot->value : KEY_ABSENT;
}

void key_map_put(KeyMap *map, uint64_t key, int value) {
    if (map->slots == NULL || map->count >= 1 << (map->bits - 1)) {
        grow(map);
    }
    KeySlot *slot = find_slot(map, key);
    map->count += !slot->is_used;
    *slot = (KeySlot){key, value, true};
}

void key_map_free(KeyMap *map) {
    free(map->slots);
    *map = (KeyMap){0};
}
