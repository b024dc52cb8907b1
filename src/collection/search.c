// Finding games, and what was played in a position.
#include "move_tally.h"
#include "segments.h"
#include "sorting.h"
#include "tag_filter.h"
#include "tallies.h"

#include "rules/movegen.h"

#include <limits.h>

static bool has_material(const Position *position, const Material *wanted) {
    const Material found = material_of(position);
    const size_t side = sizeof found.counts[WHITE];
    for (Color color = WHITE; color <= BLACK; color++) {
        if (memcmp(found.counts[color], wanted->counts[WHITE], side) == 0 &&
            memcmp(found.counts[color_other(color)], wanted->counts[BLACK], side) == 0) {
            return true;
        }
    }
    return false;
}

static int men_in(const Material *material) {
    int men = 2;
    for (PieceType type = PAWN; type < KING; type++) {
        men += material->counts[WHITE][type] + material->counts[BLACK][type];
    }
    return men;
}

// Material that the next move changes, as in the middle of an exchange, does not count.
static bool seek_material(Replay *replay, const Material *material) {
    const int men = men_in(material);
    do {
        const Position *position = replay_position(replay);
        const Move next = replay->next;
        if (bitboard_count(position_occupied(position)) == men &&
            (next == MOVE_NONE || !move_changes_material(position, next)) &&
            has_material(position, material)) {
            return true;
        }
    } while (replay_step(replay));
    return false;
}

// The ply at which the game meets the filter's conditions on the board, or -1.
static int ply_in_game(Collection *collection, const GameFilter *filter, RowId id) {
    Rows rows = main_lines_between(collection, id, id + 1);
    MainLine line = {0};
    bool is_found = main_lines_next(&rows, &line);
    Replay again = line.replay;
    is_found =
        is_found && (!filter->has_position || replay_seek(&line.replay, filter->position.key));
    is_found = is_found && (!filter->has_material || seek_material(&again, &filter->material));
    rows_close(&rows);
    if (!is_found) {
        return -1;
    }
    return filter->has_position ? line.replay.ply : again.ply;
}

// Those that pass by their tags and by the index, in order.
static void find_candidates(Collection *collection, const GameFilter *filter,
                            const Segments *segments, RowIds *out) {
    RowIds posted = {0};
    for (int i = 0; filter->has_position && i < segments->count; i++) {
        postings_find(collection, &segments->items[i], filter->position.key, INT_MAX, &posted);
    }
    if (filter->has_position && tag_filter_is_open(filter)) {
        *out = posted;
        return;
    }
    const uint8_t *passes = tag_filter_apply(collection, filter, segments->end);
    const int count = filter->has_position ? posted.count : segments->end;
    for (int i = 0; i < count; i++) {
        const RowId id = filter->has_position ? posted.items[i] : i;
        if (passes[id]) {
            ARRAY_PUSH(*out, id);
        }
    }
    ARRAY_FREE(posted);
}

bool collection_find(Collection *collection, const GameFilter *filter, GameOrder order,
                     FoundGames *out, Error *error) {
    collection_begin_reading(collection);
    Segments segments;
    segments_read(collection, &segments);
    RowIds ids = {0};
    find_candidates(collection, filter, &segments, &ids);
    SortedRow *sorted = sort_rows(collection, &ids, order);
    const bool needs_moves = filter->has_position || filter->has_material;
    const int limit = order.limit > 0 ? order.limit : INT_MAX;
    out->count = 0;
    for (int i = 0; i < ids.count && out->count < limit && collection_goes_on(collection); i++) {
        const int ply = needs_moves ? ply_in_game(collection, filter, sorted[i].id) : 0;
        if (ply >= 0) {
            ARRAY_PUSH(*out, (FoundGame){sorted[i].number, ply});
        }
    }
    free(sorted);
    ARRAY_FREE(ids);
    return collection_end(collection, error);
}

// The tags' verdicts, without the games that never have the material. The caller frees them.
static uint8_t *with_material(Collection *collection, const GameFilter *filter,
                              const Segments *segments) {
    uint8_t *passes = memory_zeroed((size_t)segments->end, sizeof *passes);
    RowIds ids = {0};
    find_candidates(collection, filter, segments, &ids);
    for (int i = 0; i < ids.count && collection_goes_on(collection); i++) {
        passes[ids.items[i]] = ply_in_game(collection, filter, ids.items[i]) >= 0;
    }
    ARRAY_FREE(ids);
    return passes;
}

bool collection_explore(Collection *collection, const GameFilter *filter, Exploration *out,
                        Error *error) {
    collection_begin_reading(collection);
    Segments segments;
    segments_read(collection, &segments);
    uint8_t *own = filter->has_material ? with_material(collection, filter, &segments) : NULL;
    const uint8_t *passes = own;
    if (own == NULL && !tag_filter_is_open(filter)) {
        passes = tag_filter_apply(collection, filter, segments.end);
    }
    out->games = 0;
    out->count = 0;
    for (int i = 0; i < segments.count; i++) {
        tallies_gather(collection, &segments.items[i], filter->position.key, passes, out);
    }
    free(own);
    for (int i = 0; i < out->count; i++) {
        if (!move_is_legal(&filter->position, out->moves[i].move)) {
            collection_note_damage(collection);
        }
    }
    exploration_sort(out);
    return collection_end(collection, error);
}
