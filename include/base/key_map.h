// Finds a number by a 64-bit key. A zeroed KeyMap is empty; release it with key_map_free().
#pragma once
#include <stdint.h>

typedef struct {
    struct KeySlot *slots;
    int bits; // There are two to this power slots.
    int count;
} KeyMap;

enum { KEY_ABSENT = -1 };

int key_map_get(const KeyMap *map, uint64_t key);

// `value` is not negative. It replaces any that the key had.
void key_map_put(KeyMap *map, uint64_t key, int value);
void key_map_free(KeyMap *map);
