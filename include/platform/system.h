// Time, processors, large memory and the terminal.
#pragma once
#include "base/text.h"

#include <stdio.h>

// Every main() calls this first. It makes the arguments UTF-8 and the standard streams binary, and
// turns the signals for a closed pipe and a file size limit into ordinary write errors.
void system_start(int *argc, char ***argv);

// After this, the first Ctrl+C or request to terminate is only noted, for the program to wind down.
void system_catch_interrupt(void);
bool system_is_interrupted(void);

// Unix seconds in the user's time zone, by a format of strftime(). Main thread only.
Phrase system_local_time(int64_t seconds, const char *format);

// The days since 1970 by the user's calendar. Main thread only.
int system_local_day(int64_t seconds);

// The languages that the user reads, the best first: "de_AT.UTF-8" or "ca:es". May be empty.
Phrase system_languages(void);

// As the environment names them to gettext, or else empty.
Phrase system_languages_in_environment(void);

// What strerror() says, in the player's language for the errors that a player is likely to meet.
const char *system_error_label(int number);

// Monotonic, from an arbitrary origin.
int64_t system_now_ms(void);
void system_sleep_ms(int delay_ms);

// Differs between runs and between processes.
uint64_t system_random_seed(void);

int system_core_count(void);
bool system_is_terminal(FILE *stream);

// Zeroed, page-aligned memory that costs nothing until it is touched. NULL when there is too
// little.
void *system_pages_allocate(size_t size);
void system_pages_free(void *pages, size_t size);

static inline bool system_has_avx2(void) {
#if defined(__x86_64__)
    return __builtin_cpu_supports("avx2");
#else
    return false;
#endif
}

static inline bool system_has_avx512(void) {
#if defined(__x86_64__)
    return __builtin_cpu_supports("avx512bw");
#else
    return false;
#endif
}
