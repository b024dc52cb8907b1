#include "opponents/polyglot.h"

#include "base/asset.h"
#include "base/message.h"
#include "platform/file.h"
#include "rules/movegen.h"

// The 781 numbers that the format defines, big-endian like everything else in it.
DECLARE_ASSET(polyglot_keys);

enum { ENTRY_BYTES = 16, CASTLING_KEYS = 768, EN_PASSANT_KEYS = 772, WHITE_TO_MOVE_KEY = 780 };

typedef struct {
    uint64_t key;
    unsigned move;
    int weight;
} Entry;

static uint64_t big_endian(const char *bytes, int count) {
    uint64_t value = 0;
    for (int i = 0; i < count; i++) {
        value = value << 8 | (uint8_t)bytes[i];
    }
    return value;
}

static uint64_t key_at(int index) {
    return big_endian(asset_polyglot_keys().data + (ptrdiff_t)8 * index, 8);
}

// The format counts a double step that ends beside an enemy pawn, even one that may not capture.
static int en_passant_file(const Snapshot *snapshot) {
    const Position *position = &snapshot->position;
    const Move last = snapshot_move_ago(snapshot, 1);
    const Bitboard landed = bitboard_of(move_to(last)) & position_type(position, PAWN);
    const Bitboard beside = bitboard_west(landed) | bitboard_east(landed);
    if (abs(move_to(last) - move_from(last)) == 16 &&
        (beside & position_pieces(position, position_side(position), PAWN)) != 0) {
        return square_file(move_to(last));
    }
    return position->en_passant != SQUARE_NONE ? square_file(position->en_passant) : -1;
}

uint64_t polyglot_key(const Snapshot *snapshot) {
    const Position *position = &snapshot->position;
    uint64_t key = position->side == WHITE ? key_at(WHITE_TO_MOVE_KEY) : 0;
    FOR_EACH_SQUARE (square, position_occupied(position)) {
        key ^= key_at((position->board[square] ^ 1) * 64 + square);
    }
    FOR_EACH_SQUARE (rook, position->castling_rooks) {
        const Color color = piece_color(position->board[rook]);
        key ^= key_at(CASTLING_KEYS + 2 * (int)color + (rook < position_king(position, color)));
    }
    const int file = en_passant_file(snapshot);
    return file >= 0 ? key ^ key_at(EN_PASSANT_KEYS + file) : key;
}

static bool read_entry(FILE *file, Entry *out) {
    char bytes[ENTRY_BYTES];
    if (fread(bytes, sizeof bytes, 1, file) != 1) {
        return false;
    }
    *out = (Entry){big_endian(bytes, 8), (unsigned)big_endian(bytes + 8, 2),
                   (int)big_endian(bytes + 10, 2)};
    return true;
}

// A main clause, or NULL if the book is sound.
static const char *fault_of(FILE *file, int64_t size) {
    if (size == 0) {
        return tr("it is empty");
    }
    if (size % ENTRY_BYTES != 0) {
        return tr("its size is not a whole number of entries");
    }
    uint64_t last = 0;
    for (Entry entry; read_entry(file, &entry); last = entry.key) {
        if (entry.key < last) {
            return tr("its entries are out of order");
        }
        if (entry.key != 0 && entry.move >> 12 > 4) {
            return tr("an entry holds no move");
        }
    }
    return last == 0 ? tr("it holds no position") : NULL;
}

bool polyglot_check(const char *path, Error *error) {
    FILE *file = file_open(path, "rb", error);
    if (file == NULL) {
        return false;
    }
    const char *fault = fault_of(file, file_info(path).size);
    fclose(file);
    return fault == NULL ||
           error_say(error, "{path}: this is not a Polyglot book, or it is damaged: {fault}",
                     part_text("path", path), part_text("fault", fault));
}

static void seek_key(FILE *file, int64_t count, uint64_t key) {
    int64_t low = 0;
    for (int64_t high = count; low < high;) {
        const int64_t middle = low + (high - low) / 2;
        Entry entry;
        if (file_seek(file, middle * ENTRY_BYTES) && read_entry(file, &entry) && entry.key < key) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    file_seek(file, low * ENTRY_BYTES);
}

Move polyglot_pick(const char *path, const Snapshot *snapshot, Random *random) {
    const Position *position = &snapshot->position;
    FILE *file = file_open(path, "rb", NULL);
    if (file == NULL) {
        return MOVE_NONE;
    }
    const uint64_t key = polyglot_key(snapshot);
    seek_key(file, file_info(path).size / ENTRY_BYTES, key);
    Move choice = MOVE_NONE;
    int total = 0;
    int heaviest = 0;
    Entry entry;
    for (int i = 0; i < MOVES_MAX && read_entry(file, &entry) && entry.key == key; i++) {
        const Move move =
            move_between(position, (Square)(entry.move >> 6 & 63), (Square)(entry.move & 63),
                         (PieceType)(entry.move >> 12 & 7));
        if (move == MOVE_NONE || entry.weight == 0) {
            continue;
        }
        total += entry.weight;
        if (random != NULL ? random_below(random, total) < entry.weight : entry.weight > heaviest) {
            choice = move;
            heaviest = entry.weight;
        }
    }
    fclose(file);
    return choice;
}
