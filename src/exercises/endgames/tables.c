// A table is solved by passes over its positions, until one finds nothing new: a position is won if
// a move leads to a lost one, and lost if every move leads to a won one. The black king's square is
// not part of the index but a bit in a bitboard, so that 64 positions are solved at once.
#include "exercises/endgame_tables.h"

#include "base/memory.h"

enum { MOST_MEN = 2, MIRROR_FILES = 7, MIRROR_RANKS = 56 };

// Where all but the black king stand.
typedef struct {
    Square white_king;
    int count; // Of the men beside the kings.
    Piece pieces[MOST_MEN];
    Square squares[MOST_MEN];
} Placement;

// Squares of the black king.
typedef struct {
    Bitboard open; // The position is legal, and not known to be won for the side to move.
    Bitboard lost; // Some of those.
} Entry;

// Likewise: where the side to move has a move, one that does not lose, and one that wins. An exit
// is a capture or a promotion.
typedef struct {
    Bitboard any;
    Bitboard holds;
    Bitboard wins;
    Bitboard wins_cleanly; // By an exit that leaves the loser none.
} Options;

// A pawn leaves its file only by a capture, so each file has a table of its own. Without pawns the
// board is mirrored to bring the white king into one quarter.
typedef struct {
    int key;
    Placement men; // Of the squares only a pawn's file counts.
    bool has_pawns;
    int strides[MOST_MEN];
    int king_stride;
    int size;
    Entry *entries[2];
    uint8_t *distances[2]; // 64 for each entry. NULL where only the values have been asked for.
} Table;

struct EndgameTables {
    const atomic_bool *cancel;
    ARRAY(Table *) solved;
};

static bool is_cancelled(const EndgameTables *tables) {
    return tables->cancel != NULL && *tables->cancel;
}

static bool is_pawn(const Placement *men, int man) {
    return piece_type(men->pieces[man]) == PAWN;
}

static Bitboard occupied_by(const Placement *men) {
    Bitboard occupied = bitboard_of(men->white_king);
    for (int man = 0; man < men->count; man++) {
        occupied |= bitboard_of(men->squares[man]);
    }
    return occupied;
}

// The squares of the black king with which `color` is in check.
static Bitboard checks(const Placement *men, Color color) {
    const Bitboard occupied = occupied_by(men);
    Bitboard found = attacks_king(men->white_king);
    for (int man = 0; man < men->count; man++) {
        if (piece_color(men->pieces[man]) == color) {
            continue;
        }
        const Bitboard attacks = attacks_of(men->pieces[man], men->squares[man], occupied);
        if (color == BLACK) {
            found |= attacks;
        } else if (bitboard_has(attacks, men->white_king)) {
            found |= ~bitboard_between(men->squares[man], men->white_king);
        }
    }
    return found;
}

static Bitboard legal_squares(const Placement *men, Color side) {
    const Bitboard occupied = occupied_by(men);
    for (int man = 0; man < men->count; man++) {
        if (is_pawn(men, man) && bitboard_has(BACK_RANK_SQUARES, men->squares[man])) {
            return 0;
        }
    }
    return bitboard_count(occupied) == men->count + 1 ? ~occupied & ~checks(men, color_other(side))
                                                      : 0;
}

// Indexing

static int key_of_man(const Placement *men, int man) {
    return 1 + 8 * men->pieces[man] + (is_pawn(men, man) ? square_file(men->squares[man]) : 0);
}

// Puts the men in their table's order.
static int sort_for_key(Placement *men) {
    if (men->count == MOST_MEN && key_of_man(men, 0) > key_of_man(men, 1)) {
        *men = (Placement){men->white_king,
                           men->count,
                           {men->pieces[1], men->pieces[0]},
                           {men->squares[1], men->squares[0]}};
    }
    int key = 0;
    for (int man = 0; man < men->count; man++) {
        key = key << 8 | key_of_man(men, man);
    }
    return key;
}

// What to XOR each square with.
static int mirror_for(const Table *table, Square white_king) {
    if (table->has_pawns) {
        return 0;
    }
    return (square_file(white_king) > 3 ? MIRROR_FILES : 0) |
           (square_rank(white_king) > 3 ? MIRROR_RANKS : 0);
}

static Bitboard mirrored(Bitboard set, int mirror) {
    if ((mirror & MIRROR_FILES) != 0) {
        set = (set >> 1 & 0x5555555555555555) | (set & 0x5555555555555555) << 1;
        set = (set >> 2 & 0x3333333333333333) | (set & 0x3333333333333333) << 2;
        set = (set >> 4 & 0x0F0F0F0F0F0F0F0F) | (set & 0x0F0F0F0F0F0F0F0F) << 4;
    }
    return (mirror & MIRROR_RANKS) != 0 ? __builtin_bswap64(set) : set;
}

static int index_of(const Table *table, const Placement *men, int mirror) {
    const Square king = men->white_king ^ mirror;
    int index =
        table->king_stride * (table->has_pawns ? king : 4 * square_rank(king) + square_file(king));
    for (int man = 0; man < men->count; man++) {
        const Square square = men->squares[man] ^ mirror;
        index += table->strides[man] * (is_pawn(men, man) ? square_rank(square) : square);
    }
    return index;
}

static Placement placement_at(const Table *table, int index) {
    Placement men = table->men;
    for (int man = 0; man < men.count; man++) {
        if (is_pawn(&men, man)) {
            men.squares[man] = square_at(square_file(men.squares[man]), index % 8);
            index /= 8;
        } else {
            men.squares[man] = index % 64;
            index /= 64;
        }
    }
    men.white_king = table->has_pawns ? index : square_at(index % 4, index / 4);
    return men;
}

static Entry entry_of(const Table *table, const Placement *men, Color side) {
    const int mirror = mirror_for(table, men->white_king);
    const Entry entry = table->entries[side][index_of(table, men, mirror)];
    return (Entry){mirrored(entry.open, mirror), mirrored(entry.lost, mirror)};
}

// Moves within a table

static Bitboard king_steps(Bitboard set) {
    const Bitboard beside = bitboard_west(set) | bitboard_east(set);
    return beside | (set | beside) << 8 | (set | beside) >> 8;
}

// The black king must not stand in the move's way.
static void add_move(Options *options, Entry after, Bitboard way) {
    options->holds |= after.open & ~way;
    options->wins |= after.lost & ~way;
}

// Leaves `any` empty.
static Options quiet_moves(const Table *table, const Placement *men, int index, Color side) {
    const Entry *entries = table->entries[color_other(side)];
    const Bitboard occupied = occupied_by(men);
    Options options = {0};
    if (side == BLACK) {
        options.holds = king_steps(entries[index].open);
        options.wins = king_steps(entries[index].lost);
    } else {
        Placement after = *men;
        FOR_EACH_SQUARE (to, attacks_king(men->white_king) & ~occupied) {
            after.white_king = to;
            add_move(&options, entry_of(table, &after, BLACK), 0);
        }
    }
    for (int man = 0; man < men->count; man++) {
        if (piece_color(men->pieces[man]) != side) {
            continue;
        }
        const Square from = men->squares[man];
        const int shift = is_pawn(men, man) ? 3 : 0;
        const int stride = table->strides[man];
        const Entry *row = entries + (index - (from >> shift) * stride);
        const Bitboard targets = is_pawn(men, man)
                                     ? pawn_pushes(side, from, occupied) & ~BACK_RANK_SQUARES
                                     : attacks_of(men->pieces[man], from, occupied) & ~occupied;
        FOR_EACH_SQUARE (to, targets) {
            add_move(&options, row[(ptrdiff_t)(to >> shift) * stride], bitboard_between(from, to));
        }
    }
    return options;
}

// Captures and promotions, which lead to other tables

static const Table *table_for(EndgameTables *tables, Placement *men, bool needs_distances);

static Options exits_from(EndgameTables *tables, const Placement *men, Color side,
                          bool finds_clean);

// Without `finds_clean`, `wins_cleanly` is left empty.
static Options exit_to(EndgameTables *tables, Placement after, Color mover, bool finds_clean) {
    const Table *table = table_for(tables, &after, false);
    if (table == NULL) {
        return (Options){0};
    }
    const Entry entry = entry_of(table, &after, color_other(mover));
    Options found = {legal_squares(&after, color_other(mover)), entry.open, entry.lost, 0};
    if (finds_clean && found.wins != 0) {
        found.wins_cleanly =
            found.wins & ~exits_from(tables, &after, color_other(mover), false).any;
    }
    return found;
}

static void add_exit(Options *options, Options found, Bitboard way) {
    options->any |= found.any & ~way;
    options->holds |= found.holds & ~way;
    options->wins |= found.wins & ~way;
    options->wins_cleanly |= found.wins_cleanly & ~way;
}

static Placement without(Placement men, int man) {
    men.count--;
    men.pieces[man] = men.pieces[men.count];
    men.squares[man] = men.squares[men.count];
    return men;
}

static void add_king_capture(EndgameTables *tables, const Placement *men, int victim,
                             bool finds_clean, Options *options) {
    const Square to = men->squares[victim];
    Placement after = without(*men, victim);
    if (piece_color(men->pieces[victim]) == WHITE) {
        const Options found = exit_to(tables, after, BLACK, finds_clean);
        const Bitboard there = bitboard_of(to);
        add_exit(options,
                 (Options){king_steps(found.any & there), king_steps(found.holds & there),
                           king_steps(found.wins & there), king_steps(found.wins_cleanly & there)},
                 0);
    } else if (bitboard_has(attacks_king(men->white_king), to)) {
        after.white_king = to;
        add_exit(options, exit_to(tables, after, WHITE, finds_clean), 0);
    }
}

static void add_exits_of_man(EndgameTables *tables, const Placement *men, int man, bool finds_clean,
                             Options *options) {
    const Color side = piece_color(men->pieces[man]);
    const Square from = men->squares[man];
    const Bitboard occupied = occupied_by(men);
    const int other = 1 - man;
    Bitboard captures = 0;
    if (men->count == MOST_MEN && piece_color(men->pieces[other]) != side) {
        captures = attacks_of(men->pieces[man], from, occupied) & bitboard_of(men->squares[other]);
    }
    const Bitboard promotions =
        is_pawn(men, man) ? (pawn_pushes(side, from, occupied) | captures) & BACK_RANK_SQUARES : 0;
    FOR_EACH_SQUARE (to, captures | promotions) {
        const bool promotes = bitboard_has(promotions, to);
        for (PieceType type = promotes ? KNIGHT : QUEEN; type <= QUEEN; type++) {
            Placement after = *men;
            after.squares[man] = to;
            if (promotes) {
                after.pieces[man] = piece_make(side, type);
            }
            if (bitboard_has(captures, to)) {
                after = without(after, other);
            }
            add_exit(options, exit_to(tables, after, side, finds_clean),
                     bitboard_between(from, to));
        }
    }
}

static Options exits_from(EndgameTables *tables, const Placement *men, Color side,
                          bool finds_clean) {
    Options options = {0};
    for (int man = 0; man < men->count; man++) {
        if (piece_color(men->pieces[man]) == side) {
            add_exits_of_man(tables, men, man, finds_clean, &options);
        } else {
            add_king_capture(tables, men, man, finds_clean, &options);
        }
    }
    return options;
}

// Solving

// Marks the mates, and gives each entry's exits. A stalemate counts as an exit that holds.
static Options *prepare(EndgameTables *tables, Table *table, Color side) {
    Options *exits = memory_zeroed((size_t)table->size, sizeof *exits);
    for (int index = 0; index < table->size && !is_cancelled(tables); index++) {
        Entry *entry = &table->entries[side][index];
        if (entry->open != 0) {
            const Placement men = placement_at(table, index);
            exits[index] = exits_from(tables, &men, side, table->distances[side] != NULL);
            const Bitboard stuck =
                entry->open & ~exits[index].any & ~quiet_moves(table, &men, index, side).holds;
            entry->lost = stuck & checks(&men, side);
            exits[index].holds |= stuck;
        }
    }
    return exits;
}

// Returns whether anything was found. A clean win is one in which the loser gets no exit.
static bool make_pass(Table *table, Color side, const Options *exits, bool only_clean,
                      int distance) {
    Bitboard all_found = 0;
    for (int index = 0; index < table->size; index++) {
        Entry *entry = &table->entries[side][index];
        const Bitboard unknown = entry->open & ~entry->lost;
        if (unknown == 0) {
            continue;
        }
        const Placement men = placement_at(table, index);
        const Options quiet = quiet_moves(table, &men, index, side);
        const Options *out = &exits[index];
        const Bitboard won = unknown & (quiet.wins | (only_clean ? out->wins_cleanly : out->wins));
        const Bitboard lost = unknown & ~(quiet.holds | out->holds | (only_clean ? out->any : 0));
        entry->open &= ~won;
        entry->lost |= lost;
        all_found |= won | lost;
        FOR_EACH_SQUARE (king, table->distances[side] != NULL ? won | lost : 0) {
            table->distances[side][64 * index + king] = (uint8_t)int_min(distance, UINT8_MAX);
        }
    }
    return all_found != 0;
}

static void solve(EndgameTables *tables, Table *table) {
    for (int index = 0; index < table->size; index++) {
        const Placement men = placement_at(table, index);
        table->entries[WHITE][index].open = legal_squares(&men, WHITE);
        table->entries[BLACK][index].open = legal_squares(&men, BLACK);
    }
    Options *exits[2] = {prepare(tables, table, WHITE), prepare(tables, table, BLACK)};
    // The clean wins come first, so that they are the shorter.
    int pass = 0;
    for (int round = table->distances[WHITE] != NULL ? 0 : 1; round < 2; round++) {
        for (int idle = 0; idle < 2 && !is_cancelled(tables); pass++) {
            const Color side = (Color)(pass % 2);
            idle = make_pass(table, side, exits[side], round == 0, pass + 1) ? 0 : idle + 1;
        }
    }
    free(exits[WHITE]);
    free(exits[BLACK]);
}

static Table *table_create(int key, const Placement *men, bool has_distances) {
    Table *table = memory_zeroed(1, sizeof *table);
    *table = (Table){.key = key, .men = *men, .king_stride = 1};
    for (int man = 0; man < men->count; man++) {
        table->has_pawns |= is_pawn(men, man);
        table->strides[man] = table->king_stride;
        table->king_stride *= is_pawn(men, man) ? 8 : 64;
    }
    table->size = table->king_stride * (table->has_pawns ? 64 : 16);
    for (Color side = WHITE; side <= BLACK; side++) {
        table->entries[side] = memory_zeroed((size_t)table->size, sizeof(Entry));
        table->distances[side] = has_distances ? memory_zeroed((size_t)table->size, 64) : NULL;
    }
    return table;
}

static void table_destroy(Table *table) {
    for (Color side = WHITE; side <= BLACK; side++) {
        free(table->entries[side]);
        free(table->distances[side]);
    }
    free(table);
}

// Sorts the men. NULL if the work was cancelled.
static const Table *table_for(EndgameTables *tables, Placement *men, bool needs_distances) {
    const int key = sort_for_key(men);
    for (int i = 0; i < tables->solved.count; i++) {
        const Table *table = tables->solved.items[i];
        if (table->key == key && (!needs_distances || table->distances[WHITE] != NULL)) {
            return table;
        }
    }
    if (is_cancelled(tables)) {
        return NULL;
    }
    Table *table = table_create(key, men, needs_distances);
    solve(tables, table);
    if (is_cancelled(tables)) {
        table_destroy(table);
        return NULL;
    }
    ARRAY_PUSH(tables->solved, table);
    return table;
}

EndgameTables *endgame_tables_create(const atomic_bool *cancel) {
    EndgameTables *tables = memory_zeroed(1, sizeof *tables);
    tables->cancel = cancel;
    return tables;
}

void endgame_tables_destroy(EndgameTables *tables) {
    for (int i = 0; i < tables->solved.count; i++) {
        table_destroy(tables->solved.items[i]);
    }
    ARRAY_FREE(tables->solved);
    free(tables);
}

static bool en_passant_may_come(const Position *position, Color color) {
    const Bitboard unmoved = position_pieces(position, color, PAWN) & bitboard_rank(color, 1);
    const Bitboard beside = bitboard_west(unmoved) | bitboard_east(unmoved);
    const Bitboard ahead = color == WHITE
                               ? beside << 16 | beside << 24 | beside << 32 | beside << 40
                               : beside >> 16 | beside >> 24 | beside >> 32 | beside >> 40;
    return (ahead & position_pieces(position, color_other(color), PAWN)) != 0;
}

bool endgame_tables_cover(const Position *position) {
    return bitboard_count(position_occupied(position)) <= 2 + MOST_MEN &&
           position->castling_rooks == 0 && position->en_passant == SQUARE_NONE &&
           !en_passant_may_come(position, WHITE) && !en_passant_may_come(position, BLACK);
}

static Placement placement_of(const Position *position) {
    Placement men = {.white_king = position_king(position, WHITE)};
    FOR_EACH_SQUARE (square, position_occupied(position) & ~position_type(position, KING)) {
        if (men.count < MOST_MEN) {
            men.pieces[men.count] = position->board[square];
            men.squares[men.count++] = square;
        }
    }
    return men;
}

EndgameValue endgame_value(EndgameTables *tables, const Position *position) {
    Placement men = placement_of(position);
    const Table *table = table_for(tables, &men, false);
    if (table == NULL) {
        return VALUE_DRAW;
    }
    const Entry entry = entry_of(table, &men, position_side(position));
    const Square king = position_king(position, BLACK);
    if (bitboard_has(entry.lost, king)) {
        return VALUE_LOSS;
    }
    return bitboard_has(entry.open, king) ? VALUE_DRAW : VALUE_WIN;
}

int endgame_distance(EndgameTables *tables, const Position *position) {
    Placement men = placement_of(position);
    const Table *table = table_for(tables, &men, true);
    if (table == NULL) {
        return 0;
    }
    const int mirror = mirror_for(table, men.white_king);
    return table->distances[position->side][64 * index_of(table, &men, mirror) +
                                            (position_king(position, BLACK) ^ mirror)];
}
