#include "root.h"

#include "base/number.h"

// The tables round some distances by a ply, so the search may dawdle only well inside the fifty
// moves.
enum { UNHURRIED_PLIES = 90, BEST_RANK = 2 * TABLE_WIN + 1 };

static bool has_repeated(const Snapshot *snapshot) {
    uint64_t keys[SNAPSHOT_MAX_PLIES + 1];
    snapshot_keys(snapshot, keys);
    keys[snapshot->count] = snapshot->position.key;
    const int first = int_max(snapshot->count - snapshot->position.halfmove_clock, 0);
    for (int later = first; later <= snapshot->count; later++) {
        for (int earlier = first; earlier < later; earlier++) {
            if (keys[earlier] == keys[later]) {
                return true;
            }
        }
    }
    return false;
}

static bool can_repeat_a_third_time(const Snapshot *snapshot) {
    MoveList moves;
    movegen_all(&snapshot->position, &moves);
    for (int i = 0; i < moves.count; i++) {
        Snapshot after = *snapshot;
        snapshot_play(&after, moves.moves[i]);
        if (snapshot_occurrences(&after) >= 3) {
            return true;
        }
    }
    return false;
}

// The tables know nothing of the game so far.
static void count_repetitions(TableRoot *root, const Snapshot *snapshot) {
    for (int i = 0; i < root->moves.count; i++) {
        Snapshot after = *snapshot;
        snapshot_play(&after, root->moves.moves[i]);
        if (snapshot_occurrences(&after) >= 3 ||
            (root->known[i].result == TABLE_WIN && can_repeat_a_third_time(&after))) {
            root->known[i].result = TABLE_DRAW;
        }
    }
}

// Among wins, those rank higher that make sure of it: the quickest, and any while there is time.
static void rank_moves(TableRoot *root, const Snapshot *snapshot) {
    int quickest = INT32_MAX;
    for (int i = 0; i < root->moves.count; i++) {
        if (root->known[i].result == TABLE_WIN) {
            quickest = int_min(quickest, root->known[i].plies_to_progress);
        }
    }
    const int spare =
        has_repeated(snapshot) ? 0 : UNHURRIED_PLIES - snapshot->position.halfmove_clock;
    for (int i = 0; i < root->moves.count; i++) {
        const TableMove *move = &root->known[i];
        root->ranks[i] =
            2 * (int)move->result +
            (move->result == TABLE_WIN && move->plies_to_progress <= int_max(quickest, spare));
    }
}

bool table_root_narrow(TableRoot *root, const Snapshot *snapshot, int lines, MoveList *moves) {
    if (!tables_probe_moves(&snapshot->position, moves, root->known)) {
        return false;
    }
    root->moves = *moves;
    count_repetitions(root, snapshot);
    rank_moves(root, snapshot);
    moves->count = 0;
    for (int rank = BEST_RANK; rank >= 0 && moves->count < lines; rank--) {
        const bool is_best = moves->count == 0;
        for (int i = 0; i < root->moves.count && (is_best || moves->count < lines); i++) {
            if (root->ranks[i] == rank) {
                moves->moves[moves->count++] = root->moves.moves[i];
            }
        }
    }
    return true;
}

static int index_of(const TableRoot *root, const Candidate *candidate) {
    return move_list_find(&root->moves, candidate->line.moves[0]);
}

static Score exact_score(TableResult result, Score searched) {
    if (result == TABLE_WIN) {
        return int_max(searched, SCORE_TABLE_WIN);
    }
    return result == TABLE_LOSS ? int_min(searched, -SCORE_TABLE_WIN) : 0;
}

void table_root_correct(const TableRoot *root, Candidate *candidates, int count) {
    for (int i = 0; i < count && root->moves.count > 0; i++) {
        Candidate candidate = candidates[i];
        const int index = index_of(root, &candidate);
        candidate.score = exact_score(root->known[index].result, candidate.score);
        int place = i;
        for (;
             place > 0 && root->ranks[index_of(root, &candidates[place - 1])] < root->ranks[index];
             place--) {
            candidates[place] = candidates[place - 1];
        }
        candidates[place] = candidate;
    }
}
