// Why something failed, as a sentence fit to show a player.
#pragma once
#include <stdbool.h>
#include <stdint.h>

#if defined(__MINGW32__)
#define PRINTF_LIKE(text, first) __attribute__((format(gnu_printf, text, first)))
#else
#define PRINTF_LIKE(text, first) __attribute__((format(printf, text, first)))
#endif

// The bytes in an Error or a Phrase: enough for a paragraph in an alphabet of two-byte letters.
enum { SENTENCE_SIZE = 1024 };

typedef struct {
    char message[SENTENCE_SIZE];
    uint64_t marks; // The squares that it names, as a bitboard, to be marked on the board.
} Error;

// For errors that stay English; a player's are made by error_say() in base/message.h. `error` may
// be NULL, and an argument may be its own old message.
void error_format(Error *error, const char *format, ...) PRINTF_LIKE(2, 3);

// Always false, so that a function can `return error_set(...)`.
#define error_set(...) (error_format(__VA_ARGS__), false)
