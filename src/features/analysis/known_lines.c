#include "features/known_lines.h"

#include "base/random.h"

// Before this many plies without a capture or a pawn move, the fifty-move rule hardly matters.
enum { TELLING_HALFMOVE_CLOCK = 20 };

struct KnownResult {
    uint64_t key;
    uint64_t used; // By the clock of KnownLines.
    int depth;
    int count;
    Candidate lines[AI_MOST_LINES];
};

void known_lines_free(KnownLines *known) {
    ARRAY_FREE(known->results);
}

// A position that has stood on the board twice is a draw when a line reaches it again. One that has
// stood there once makes no difference to a search.
static uint64_t repeated_positions(const Snapshot *snapshot) {
    uint64_t keys[SNAPSHOT_MAX_PLIES + 1];
    snapshot_keys(snapshot, keys);
    keys[snapshot->count] = snapshot->position.key;
    const int first = int_max(snapshot->count - snapshot->position.halfmove_clock, 0);
    uint64_t sum = 0;
    for (int later = first; later <= snapshot->count; later++) {
        for (int earlier = later - 2; earlier >= first; earlier -= 2) {
            sum += keys[earlier] == keys[later] ? keys[later] : 0;
        }
    }
    return sum;
}

uint64_t known_lines_key(const Snapshot *snapshot, uint64_t engine) {
    const Position *position = &snapshot->position;
    const int clock =
        position->halfmove_clock >= TELLING_HALFMOVE_CLOCK ? position->halfmove_clock : 0;
    uint64_t key = random_from_pair(position->key, engine).state;
    key = random_from_pair(key, repeated_positions(snapshot)).state;
    return random_from_pair(key, (uint64_t)clock).state;
}

static KnownResult *place_for(KnownLines *known, uint64_t key, int count) {
    KnownResult *oldest = NULL;
    for (int i = 0; i < known->results.count; i++) {
        KnownResult *result = &known->results.items[i];
        if (result->key == key && result->count == count) {
            return result;
        }
        if (oldest == NULL || result->used < oldest->used) {
            oldest = result;
        }
    }
    if (oldest == NULL || known->results.count < MOST_KNOWN_RESULTS) {
        ARRAY_PUSH(known->results, (KnownResult){0});
        oldest = &known->results.items[known->results.count - 1];
    }
    *oldest = (KnownResult){.key = key, .count = count};
    return oldest;
}

void known_lines_add(KnownLines *known, uint64_t key, const AiReport *report) {
    if (report->line_count == 0) {
        return;
    }
    KnownResult *result = place_for(known, key, report->line_count);
    result->used = ++known->clock;
    if (report->depth < result->depth) {
        return;
    }
    result->depth = report->depth;
    // In the middle of a depth, an engine's lines need not be in order.
    for (int i = 0; i < report->line_count; i++) {
        int place = i;
        for (; place > 0 && result->lines[place - 1].score < report->lines[i].score; place--) {
            result->lines[place] = result->lines[place - 1];
        }
        result->lines[place] = report->lines[i];
    }
}

static bool has_first_move(const BestLines *best, Move move) {
    for (int i = 0; i < best->count; i++) {
        if (line_first(&best->lines[i].line) == move) {
            return true;
        }
    }
    return false;
}

BestLines known_lines_recall(KnownLines *known, uint64_t key, int wanted) {
    const KnownResult *by_count[AI_MOST_LINES] = {0};
    for (int i = 0; i < known->results.count; i++) {
        KnownResult *result = &known->results.items[i];
        if (result->key == key) {
            result->used = ++known->clock;
            by_count[result->count - 1] = result;
        }
    }
    BestLines best = {0};
    for (;;) {
        int deepest = -1;
        for (int i = 0; i < AI_MOST_LINES; i++) {
            if (by_count[i] != NULL &&
                (deepest < 0 || by_count[i]->depth >= by_count[deepest]->depth)) {
                deepest = i;
            }
        }
        if (deepest < 0) {
            return best;
        }
        const KnownResult *result = by_count[deepest];
        by_count[deepest] = NULL;
        for (int i = 0; i < result->count && best.count < int_min(wanted, AI_MOST_LINES); i++) {
            if (!has_first_move(&best, line_first(&result->lines[i].line))) {
                best.lines[best.count] = result->lines[i];
                best.depths[best.count++] = result->depth;
            }
        }
    }
}
