#include "collection/move_counts.h"

#include "base/asset.h"
#include "collection/move_counts_format.h"
#include "move_tally.h"
#include "rules/movegen.h"

DECLARE_ASSET(move_counts);

enum { FIRST_CEILING = 1000, BAND_WIDTH = 400, MOST_VARINT_BITS = 28 };

RatingBand band_of(int rating) {
    if (rating < FIRST_CEILING) {
        return BAND_UNDER_1000;
    }
    return (RatingBand)int_min(BAND_FROM_1000 + (rating - FIRST_CEILING) / BAND_WIDTH,
                               BAND_FROM_2200);
}

int band_floor(RatingBand band) {
    return band != BAND_UNDER_1000 && band != BAND_ALL ? band_ceiling(band - 1) : 0;
}

int band_ceiling(RatingBand band) {
    return band < BAND_FROM_2200 ? FIRST_CEILING + (int)band * BAND_WIDTH : 0;
}

// Past its end it gives zeroes.
typedef struct {
    StrView rest;
    bool is_damaged;
} Cursor;

static int next_byte(Cursor *cursor) {
    if (cursor->rest.length == 0) {
        cursor->is_damaged = true;
        return 0;
    }
    const int byte = (unsigned char)cursor->rest.data[0];
    cursor->rest = str_skip(cursor->rest, 1);
    return byte;
}

static int next_varint(Cursor *cursor) {
    int value = 0;
    for (int shift = 0; shift < MOST_VARINT_BITS; shift += 7) {
        const int byte = next_byte(cursor);
        value |= (byte & 0x7F) << shift;
        if (byte < 0x80) {
            return value;
        }
    }
    cursor->is_damaged = true;
    return 0;
}

static uint64_t number_at(const char *bytes, int size) {
    uint64_t number = 0;
    for (int i = size - 1; i >= 0; i--) {
        number = number << 8 | (unsigned char)bytes[i];
    }
    return number;
}

// All but its move.
static MoveTally next_tally(Cursor *cursor) {
    MoveTally tally = {0};
    int *results = tally.results;
    const int few = next_byte(cursor);
    if (few == COUNTS_MANY) {
        results[RESULT_WHITE_WINS] = next_varint(cursor);
        results[RESULT_BLACK_WINS] = next_varint(cursor);
        results[RESULT_DRAW] = next_varint(cursor);
    } else {
        results[RESULT_WHITE_WINS] = few % COUNTS_FEW_WINS;
        results[RESULT_BLACK_WINS] = few / COUNTS_FEW_WINS % COUNTS_FEW_WINS;
        results[RESULT_DRAW] = few / COUNTS_FEW_WINS / COUNTS_FEW_WINS;
    }
    tally.games = results[RESULT_WHITE_WINS] + results[RESULT_BLACK_WINS] + results[RESULT_DRAW];
    const int rating = next_byte(cursor);
    const int year = next_byte(cursor);
    if (rating > 0) {
        tally.rated_games = tally.games;
        tally.rating_sum =
            (int64_t)tally.games * (COUNTS_BASE_RATING + rating * COUNTS_RATING_STEP);
    }
    if (year > 0) {
        tally.last_date = date_order((Date){.year = COUNTS_BASE_YEAR + year});
    }
    return tally;
}

// `out` has a tally for each legal move, by rank.
static void read_group(Cursor *cursor, bool is_wanted, Exploration *out) {
    const int head = next_varint(cursor);
    int64_t games = head % 2 != 0 ? next_varint(cursor) : 0;
    for (int i = 0; i < head / 2 && !cursor->is_damaged; i++) {
        const int rank = next_byte(cursor);
        const MoveTally tally = next_tally(cursor);
        games += tally.games;
        cursor->is_damaged |= rank >= out->count || games > INT32_MAX / BAND_COUNT;
        if (is_wanted && !cursor->is_damaged) {
            move_tally_add(&out->moves[rank], &tally);
        }
    }
    if (is_wanted && !cursor->is_damaged) {
        out->games += (int)games;
    }
}

static bool read_record(Cursor cursor, const Position *position, RatingBand band,
                        Exploration *out) {
    MoveList legal;
    movegen_all(position, &legal);
    out->count = legal.count;
    for (int i = 0; i < legal.count; i++) {
        out->moves[counts_rank_of(&legal, legal.moves[i])] = (MoveTally){.move = legal.moves[i]};
    }
    const int present = next_byte(&cursor);
    for (RatingBand group = 0; group < BAND_COUNT; group++) {
        if (present >> group & 1) {
            read_group(&cursor, group == band || band == BAND_ALL, out);
        }
    }
    if (cursor.is_damaged) {
        out->games = out->count = 0;
        return false;
    }
    exploration_sort(out);
    while (out->count > 0 && out->moves[out->count - 1].games == 0) {
        out->count--;
    }
    return true;
}

bool move_counts_read(StrView table, const Position *position, RatingBand band, Exploration *out) {
    out->games = out->count = 0;
    if (table.length < COUNTS_HEADER_SIZE || !str_starts_with(table, COUNTS_MAGIC) ||
        number_at(table.data + 8, 4) != COUNTS_VERSION) {
        return false;
    }
    const uint64_t positions = number_at(table.data + 12, 4);
    const StrView directory = str_skip(table, COUNTS_HEADER_SIZE);
    if (positions > directory.length / 8) {
        return false;
    }
    const uint64_t wanted = position->key >> COUNTS_OFFSET_BITS;
    for (size_t low = 0, high = (size_t)positions; low < high;) {
        const size_t middle = (low + high) / 2;
        const uint64_t entry = number_at(directory.data + 8 * middle, 8);
        if (entry >> COUNTS_OFFSET_BITS == wanted) {
            const size_t start = (size_t)(8 * positions + entry % COUNTS_MOST_BYTES);
            return read_record((Cursor){.rest = str_skip(directory, start)}, position, band, out);
        }
        if (entry >> COUNTS_OFFSET_BITS < wanted) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return true;
}

void move_counts_find(const Position *position, RatingBand band, Exploration *out) {
    move_counts_read(asset_move_counts(), position, band, out);
}
