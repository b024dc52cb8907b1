// Why something failed, as a sentence fit to show a player.
#pragma once
#include <stdbool.h>

#if defined(__MINGW32__)
#define PRINTF_LIKE(text, first) __attribute__((format(gnu_printf, text, first)))
#else
#define PRINTF_LIKE(text, first) __attribute__((format(printf, text, first)))
#endif

typedef struct {
    char message[400];
} Error;

// `error` may be NULL, and an argument may be its own old message.
void error_format(Error *error, const char *format, ...) PRINTF_LIKE(2, 3);

// Always false, so that a function can `return error_set(...)`.
#define error_set(...) (error_format(__VA_ARGS__), false)
