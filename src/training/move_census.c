#include "training/move_census.h"

#include "base/memory.h"
#include "collection/move_counts.h"
#include "collection/move_counts_format.h"
#include "rules/movegen.h"
#include "training/human_example.h"

// A visit's rank if the game ends there.
enum { NO_MOVE = 255 };

typedef struct {
    int ratings[2]; // 0 in a game that is in no band.
    int year;
    Result result;
} CountedGame;

// A game's first visit to a position.
typedef struct {
    uint64_t key;
    int game;
    uint8_t band;
    uint8_t rank;
    uint8_t side;
} Visit;

struct MoveCensus {
    ARRAY(CountedGame) games;
    ARRAY(Visit) visits;
};

MoveCensus *census_create(void) {
    return memory_zeroed(1, sizeof(MoveCensus));
}

void census_destroy(MoveCensus *census) {
    ARRAY_FREE(census->games);
    ARRAY_FREE(census->visits);
    free(census);
}

static RatingBand read_ratings(const Game *game, CountedGame *out) {
    int white = 0;
    int black = 0;
    if ((out->year > 0 && out->year < NEW_SCALE_YEAR) ||
        !str_to_int(str_view(game_tag(game, "WhiteElo")), 1, INT16_MAX, &white) ||
        !str_to_int(str_view(game_tag(game, "BlackElo")), 1, INT16_MAX, &black)) {
        return BAND_ALL;
    }
    out->ratings[WHITE] = white;
    out->ratings[BLACK] = black;
    return band_of((white + black) / 2);
}

void census_add(MoveCensus *census, const Game *game) {
    CountedGame counted = {.year = game_date(game).year, .result = game_result(game)};
    if (counted.result == RESULT_NONE || game_position(game, NODE_ROOT)->chess960) {
        return;
    }
    const RatingBand band = read_ratings(game, &counted);
    for (NodeId id = NODE_ROOT; id != NODE_NONE && game_node(game, id)->ply <= CENSUS_MOST_PLIES;
         id = game_node(game, id)->first_child) {
        const GameNode *node = game_node(game, id);
        int rank = NO_MOVE;
        if (node->first_child != NODE_NONE) {
            const Move move = game_node(game, node->first_child)->move;
            MoveList legal;
            movegen_all(&node->position, &legal);
            rank = counts_rank_of(&legal, move);
            if (move == MOVE_NULL || rank >= NO_MOVE) {
                break;
            }
        }
        if (game_occurrences(game, id) == 1) {
            ARRAY_PUSH(census->visits, (Visit){node->position.key, census->games.count,
                                               (uint8_t)band, (uint8_t)rank, node->position.side});
        }
    }
    ARRAY_PUSH(census->games, counted);
}

static int by_position_band_and_move(const void *first, const void *second) {
    const Visit *a = first;
    const Visit *b = second;
    if (a->key != b->key) {
        return a->key < b->key ? -1 : 1;
    }
    return a->band != b->band ? a->band - b->band : a->rank - b->rank;
}

static void add_number(Text *out, uint64_t number, int size) {
    for (int i = 0; i < size; i++) {
        text_add_char(out, (char)(number >> 8 * i));
    }
}

static void add_varint(Text *out, int number) {
    for (; number >= 0x80; number >>= 7) {
        text_add_char(out, (char)(number | 0x80));
    }
    text_add_char(out, (char)number);
}

static void write_results(const int *results, Text *out) {
    const int white = results[RESULT_WHITE_WINS];
    const int black = results[RESULT_BLACK_WINS];
    const int draws = results[RESULT_DRAW];
    if (white < COUNTS_FEW_WINS && black < COUNTS_FEW_WINS && draws < COUNTS_FEW_DRAWS) {
        text_add_char(out, (char)(white + COUNTS_FEW_WINS * (black + COUNTS_FEW_WINS * draws)));
        return;
    }
    text_add_char(out, (char)COUNTS_MANY);
    add_varint(out, white);
    add_varint(out, black);
    add_varint(out, draws);
}

// Takes the visits with the same move as the first off the front, and returns the rest.
static const Visit *write_move(const MoveCensus *census, const Visit *first, const Visit *end,
                               Text *out) {
    int results[RESULT_DRAW + 1] = {0};
    int64_t rating_sum = 0;
    int year = 0;
    const Visit *visit = first;
    for (; visit < end && visit->rank == first->rank; visit++) {
        const CountedGame *game = &census->games.items[visit->game];
        results[game->result]++;
        rating_sum += game->ratings[visit->side];
        year = int_max(year, game->year);
    }
    const int mean = (int)(rating_sum / int64_max(visit - first, 1));
    const int steps = (mean - COUNTS_BASE_RATING + COUNTS_RATING_STEP / 2) / COUNTS_RATING_STEP;
    text_add_char(out, (char)first->rank);
    write_results(results, out);
    text_add_char(out, (char)(mean > 0 ? int_clamp(steps, 1, UINT8_MAX) : 0));
    text_add_char(out, (char)int_clamp(year - COUNTS_BASE_YEAR, 0, UINT8_MAX));
    return visit;
}

// The same for the visits of one band.
static const Visit *write_group(const MoveCensus *census, const Visit *first, const Visit *end,
                                Text *out) {
    int moves = 0;
    int endings = 0;
    const Visit *after = first;
    for (; after < end && after->band == first->band; after++) {
        endings += after->rank == NO_MOVE;
        moves += after->rank != NO_MOVE && (after == first || after->rank != after[-1].rank);
    }
    add_varint(out, 2 * moves + (endings > 0));
    if (endings > 0) {
        add_varint(out, endings);
    }
    for (const Visit *visit = first; visit < after - endings;) {
        visit = write_move(census, visit, after - endings, out);
    }
    return after;
}

static void write_record(const MoveCensus *census, const Visit *first, const Visit *end,
                         Text *out) {
    int present = 0;
    for (const Visit *visit = first; visit < end; visit++) {
        present |= 1 << visit->band;
    }
    text_add_char(out, (char)present);
    while (first < end) {
        first = write_group(census, first, end, out);
    }
}

// Gives up, and returns -1, once the table is too large. Otherwise it returns its positions.
static int write_table(const MoveCensus *census, int least_games, size_t most_bytes, Text *out) {
    Text directory = {0};
    Text records = {0};
    bool fits = true;
    const Visit *visits = census->visits.items;
    for (int first = 0, end = 0; fits && first < census->visits.count; first = end) {
        while (end < census->visits.count && visits[end].key == visits[first].key) {
            end++;
        }
        if (end - first >= least_games) {
            const uint64_t key = visits[first].key >> COUNTS_OFFSET_BITS << COUNTS_OFFSET_BITS;
            add_number(&directory, key | records.length, 8);
            write_record(census, visits + first, visits + end, &records);
            fits = COUNTS_HEADER_SIZE + directory.length + records.length <= most_bytes;
        }
    }
    const int positions = (int)(directory.length / 8);
    text_truncate(out, 0);
    text_add(out, COUNTS_MAGIC);
    add_number(out, COUNTS_VERSION, 4);
    add_number(out, (uint64_t)positions, 4);
    text_append(out, text_view(&directory));
    text_append(out, text_view(&records));
    text_free(&directory);
    text_free(&records);
    return fits ? positions : -1;
}

CensusReport census_write(MoveCensus *census, size_t most_bytes, Text *out) {
    if (census->visits.count > 0) {
        qsort(census->visits.items, (size_t)census->visits.count, sizeof(Visit),
              by_position_band_and_move);
    }
    CensusReport report = {.games = census->games.count, .positions = -1};
    while (report.positions < 0) {
        report.least_games++;
        report.positions = write_table(census, report.least_games, most_bytes, out);
    }
    return report;
}
