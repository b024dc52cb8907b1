// These ids are stored, so nothing here may change, nor rest on anything that might.
#include "game_id.h"

#include "rules/fen.h"
#include "rules/notation.h"

static int64_t id_from(const Text *text) {
    return (int64_t)(str_hash(text_view(text)) >> 1);
}

static int version1_square(Square square) {
    return square_file(square) + 8 * square_rank(square);
}

static int version1_kind(Move move) {
    switch (move_promotion(move)) {
    case KNIGHT:
        return 4;
    case BISHOP:
        return 5;
    case ROOK:
        return 6;
    case QUEEN:
        return 7;
    default:
        return (move_kind(move) == MOVE_CASTLE) + 2 * (move_kind(move) == MOVE_EN_PASSANT);
    }
}

// The 16 bits in which Luft 1.0.0 held a move.
static int version1_move(Move move) {
    if (move == MOVE_NULL) {
        return 65;
    }
    return version1_square(move_from(move)) | version1_square(move_to(move)) << 6 |
           version1_kind(move) << 12;
}

typedef struct {
    const char *white;
    const char *black;
    const char *date;
} Heading;

// Writing a game as PGN puts question marks in place of a missing tag.
static const char *tag_if_known(const Game *game, const char *name) {
    const char *value = game_tag(game, name);
    return strcmp(value, "?") == 0 || strcmp(value, "????.??.??") == 0 ? "" : value;
}

static int64_t version1_id(const Game *game, Color side, Heading heading) {
    Text text = {0};
    text_printf(&text, "%d %s %s %s %s 0", side == BLACK, heading.white, heading.black,
                heading.date, fen_format(game_position(game, NODE_ROOT)).text);
    for (NodeId id = game_node(game, NODE_ROOT)->first_child; id != NODE_NONE;
         id = game_node(game, id)->first_child) {
        text_printf(&text, " %d", version1_move(game_node(game, id)->move));
    }
    const int64_t id = id_from(&text);
    text_free(&text);
    return id;
}

static int64_t current_id(const Game *game, Color side, Heading heading) {
    Text text = {0};
    text_printf(&text, "%s\n%s\n%s\n%s", side == WHITE ? "white" : "black", heading.white,
                heading.black, heading.date);
    const int64_t id = main_line_id(game, text_chars(&text));
    text_free(&text);
    return id;
}

GameIds game_ids(const Game *game, Color side) {
    const Heading tagged = {game_tag(game, "White"), game_tag(game, "Black"),
                            game_tag(game, "Date")};
    const Heading known = {tag_if_known(game, "White"), tag_if_known(game, "Black"),
                           tag_if_known(game, "Date")};
    return (GameIds){current_id(game, side, known), version1_id(game, side, tagged),
                     version1_id(game, side, known)};
}

int64_t main_line_id(const Game *game, const char *purpose) {
    Text text = {0};
    text_printf(&text, "%s\n%s\n", purpose, fen_format(game_position(game, NODE_ROOT)).text);
    for (NodeId id = game_node(game, NODE_ROOT)->first_child; id != NODE_NONE;
         id = game_node(game, id)->first_child) {
        const Position *before = game_position(game, game_node(game, id)->parent);
        text_printf(&text, "%s\n", uci_format(before, game_node(game, id)->move).text);
    }
    const int64_t id = id_from(&text);
    text_free(&text);
    return id;
}
