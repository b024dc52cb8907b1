// Small allocations, which abort when they fail, and growing arrays.
#pragma once
#include <stddef.h>
#include <stdlib.h>
#include <string.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

void *memory_zeroed(size_t count, size_t size) __attribute__((returns_nonnull));
void *memory_resize(void *block, size_t size) __attribute__((returns_nonnull));

// Returns `items`, moved if needed so that it has room for one more than `count`.
void *array_grow(void *items, int count, int *capacity, size_t item_size)
    __attribute__((returns_nonnull));

// A zeroed ARRAY is empty.
#define ARRAY(Type)                                                                                \
    struct {                                                                                       \
        Type *items;                                                                               \
        int count;                                                                                 \
        int capacity;                                                                              \
    }

#define ARRAY_PUSH(array, ...)                                                                     \
    do {                                                                                           \
        (array).items = array_grow((array).items, (array).count, &(array).capacity,                \
                                   sizeof(__typeof__(*(array).items)));                            \
        (array).items[(array).count] = (__VA_ARGS__);                                              \
        (array).count++;                                                                           \
    } while (0)

#define ARRAY_FREE(array)                                                                          \
    do {                                                                                           \
        free((array).items);                                                                       \
        memset(&(array), 0, sizeof(array));                                                        \
    } while (0)
