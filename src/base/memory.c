#include "base/memory.h"

static void *or_abort(void *block) {
    if (block == NULL) {
        abort();
    }
    return block;
}

void *memory_zeroed(size_t count, size_t size) {
    return or_abort(calloc(count > 0 ? count : 1, size));
}

void *memory_resize(void *block, size_t size) {
    return or_abort(realloc(block, size > 0 ? size : 1));
}

void *array_grow(void *items, int count, int *capacity, size_t item_size) {
    if (items != NULL && count < *capacity) {
        return items;
    }
    *capacity = count < 8 ? 16 : count + count / 2;
    return memory_resize(items, (size_t)*capacity * item_size);
}
