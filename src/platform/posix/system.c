#include "platform/system.h"

#include <signal.h>
#include <sys/mman.h>
#include <time.h>
#include <unistd.h>

void system_start(int *argc, char ***argv) {
    (void)argc;
    (void)argv;
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
}

Phrase system_languages(void) {
    return system_languages_in_environment();
}

int64_t system_now_ms(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

void system_sleep_ms(int delay_ms) {
    const struct timespec delay = {delay_ms / 1000, delay_ms % 1000 * 1000000L};
    nanosleep(&delay, NULL);
}

uint64_t system_random_seed(void) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return ((uint64_t)now.tv_sec * 1000000000 + (uint64_t)now.tv_nsec) ^ (uint64_t)getpid() << 40;
}

int system_core_count(void) {
    const long count = sysconf(_SC_NPROCESSORS_ONLN);
    return count > 0 ? (int)count : 1;
}

bool system_is_terminal(FILE *stream) {
    return isatty(fileno(stream)) != 0;
}

void *system_pages_allocate(size_t size) {
    void *pages = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (pages == MAP_FAILED) {
        return NULL;
    }
#ifdef MADV_HUGEPAGE
    // The hash table is read at random, so with small pages most probes would miss the TLB.
    madvise(pages, size, MADV_HUGEPAGE);
#endif
    return pages;
}

void system_pages_free(void *pages, size_t size) {
    if (pages != NULL) {
        munmap(pages, size);
    }
}
