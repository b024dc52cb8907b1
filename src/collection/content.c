#include "content.h"

#include "base/memory.h"
#include "base/unicode.h"
#include "bytes.h"
#include "rules/fen.h"
#include "rules/movegen.h"
#include "rules/setup.h"

// A tag is stored by its place in this list, counted from 1, or as 0 and its name.
static const char *const TAG_NAMES[] = {
    "Event",           "Site",        "Date",      "Round",    "White",       "Black",
    "Result",          "WhiteElo",    "BlackElo",  "ECO",      "TimeControl", "Termination",
    "Opening",         "Variation",   "EventDate", "PlyCount", "WhiteTitle",  "BlackTitle",
    "WhiteFideId",     "BlackFideId", "UTCDate",   "UTCTime",  "Variant",     "WhiteRatingDiff",
    "BlackRatingDiff", "Annotator",   "FEN",       "SetUp"};

// What a note is: one of the comment slots, or these.
enum { NOTE_GLYPHS = SLOT_COUNT, NOTE_VARIATION_MOVE, NOTE_KINDS };

typedef ARRAY(NodeId) Nodes;

static void pack_tags(const Game *game, Text *out) {
    int count = 0;
    const Tag *tags = game_tags(game, &count);
    for (int i = 0; i < count; i++) {
        const Tag *tag = &tags[i];
        int known = 0;
        while (known < COUNT_OF(TAG_NAMES) && strcmp(TAG_NAMES[known], tag->name) != 0) {
            known++;
        }
        if (known < COUNT_OF(TAG_NAMES)) {
            bytes_add_number(out, (uint64_t)known + 1);
        } else {
            bytes_add_number(out, 0);
            bytes_add_text(out, str_view(tag->name));
        }
        bytes_add_text(out, str_view(tag->value));
    }
}

static void pack_text(int number, int kind, const Text *text, Text *out) {
    if (text->length > 0) {
        bytes_add_number(out, (uint64_t)number * NOTE_KINDS + (uint64_t)kind);
        bytes_add_text(out, text_view(text));
    }
}

// Notes name a node by its place in `nodes`, which starts as the main line and grows by each move
// of a variation.
static void pack_notes(const Game *game, Nodes *nodes, Text *out) {
    const int main_line = nodes->count;
    for (int number = 0; number < nodes->count; number++) {
        const GameNode *node = game_node(game, nodes->items[number]);
        for (CommentSlot slot = 0; slot < SLOT_COUNT; slot++) {
            pack_text(number, (int)slot, comment_in_slot(node, slot), out);
        }
        pack_text(number, NOTE_GLYPHS, &node->glyphs, out);
        for (NodeId child = node->first_child; child != NODE_NONE;
             child = game_node(game, child)->next_sibling) {
            if (number >= main_line || child != node->first_child) {
                bytes_add_number(out, (uint64_t)number * NOTE_KINDS + NOTE_VARIATION_MOVE);
                bytes_add_number(out, game_node(game, child)->move);
                ARRAY_PUSH(*nodes, child);
            }
        }
    }
}

static bool is_usual_start(const Position *position) {
    return position->key == position_start().key && position->fullmove == 1 &&
           position->halfmove_clock == 0;
}

Content content_pack(const Game *game, Text *bytes) {
    const Position *start = game_position(game, NODE_ROOT);
    const size_t start_at = bytes->length;
    text_add(bytes, is_usual_start(start) ? "" : fen_format(start).text);
    const size_t moves_at = bytes->length;
    Nodes nodes = {0};
    ARRAY_PUSH(nodes, NODE_ROOT);
    for (NodeId id = game_node(game, NODE_ROOT)->first_child; id != NODE_NONE;) {
        const GameNode *node = game_node(game, id);
        const char pair[] = {(char)(node->move & 0xFF), (char)(node->move >> 8)};
        text_append(bytes, (StrView){pair, sizeof pair});
        ARRAY_PUSH(nodes, id);
        id = node->first_child;
    }
    const size_t tags_at = bytes->length;
    pack_tags(game, bytes);
    const size_t notes_at = bytes->length;
    pack_notes(game, &nodes, bytes);
    ARRAY_FREE(nodes);
    const char *data = text_chars(bytes);
    return (Content){{data + start_at, moves_at - start_at},
                     start->chess960,
                     {data + moves_at, tags_at - moves_at},
                     {data + tags_at, notes_at - tags_at},
                     {data + notes_at, bytes->length - notes_at}};
}

static bool can_play(const Position *position, Move move) {
    return move == MOVE_NULL ? position->checkers == 0 : move_is_legal(position, move);
}

static void take_next_move(Replay *replay) {
    replay->next = MOVE_NONE;
    if (replay->rest.length >= sizeof(Move)) {
        const uint8_t *pair = (const uint8_t *)replay->rest.data;
        const Move move = (Move)(pair[0] | pair[1] << 8);
        replay->rest = str_skip(replay->rest, sizeof(Move));
        replay->is_damaged = !can_play(replay_position(replay), move);
        replay->next = replay->is_damaged ? MOVE_NONE : move;
    }
}

void replay_start(Replay *replay, const Content *content) {
    Position *start = &replay->positions[0];
    *start = position_start();
    start->chess960 = content->is_chess960;
    replay->ply = 0;
    replay->is_damaged =
        content->moves.length > GAME_MAX_MOVES * sizeof(Move) ||
        (content->start.length > 0 && !fen_parse(content->start, start->chess960, start, NULL));
    replay->rest = replay->is_damaged ? str_view("") : content->moves;
    take_next_move(replay);
}

bool replay_step(Replay *replay) {
    if (replay->next == MOVE_NONE) {
        return false;
    }
    position_play(replay_position(replay), replay->next, &replay->positions[(replay->ply + 1) % 2]);
    replay->ply++;
    take_next_move(replay);
    return true;
}

bool replay_seek(Replay *replay, uint64_t key) {
    while (replay_position(replay)->key != key) {
        if (!replay_step(replay)) {
            return false;
        }
    }
    return true;
}

// What is not text can only be damage. Control characters are left to the caller to clean out, as
// the PGN reader does.
static bool take_string(StrView *rest, StrView *out) {
    return bytes_take_text(rest, out) && utf8_is_valid(*out) &&
           memchr(out->data, '\0', out->length) == NULL;
}

static bool is_tag_name(StrView name) {
    for (size_t i = 0; i < name.length; i++) {
        const char c = name.data[i];
        if (!char_is_letter(c) && !char_is_digit(c) && c != '_' && c != '-') {
            return false;
        }
    }
    return name.length > 0;
}

static bool unpack_tag(StrView *rest, Game *game) {
    uint64_t known = 0;
    if (!bytes_take_number(rest, &known) || known > COUNT_OF(TAG_NAMES)) {
        return false;
    }
    StrView name = str_view(known > 0 ? TAG_NAMES[known - 1] : "");
    StrView value;
    if ((known == 0 && !(take_string(rest, &name) && is_tag_name(name))) ||
        !take_string(rest, &value)) {
        return false;
    }
    Text clean = {0};
    utf8_append_clean(&clean, value);
    game_add_tag(game, name, text_view(&clean));
    text_free(&clean);
    return true;
}

// A new game numbers its nodes as they are added, which is how notes name them.
static bool unpack_note(StrView *rest, Game *game) {
    uint64_t head = 0;
    if (!bytes_take_number(rest, &head) || head / NOTE_KINDS >= (uint64_t)game_node_count(game)) {
        return false;
    }
    const NodeId id = (NodeId)(head / NOTE_KINDS);
    const int kind = (int)(head % NOTE_KINDS);
    if (kind == NOTE_VARIATION_MOVE) {
        uint64_t move = 0;
        if (!bytes_take_number(rest, &move) || !can_play(game_position(game, id), (Move)move)) {
            return false;
        }
        game_add(game, id, (Move)move);
        return true;
    }
    StrView text;
    if (kind == NOTE_GLYPHS ? !bytes_take_text(rest, &text) : !take_string(rest, &text)) {
        return false;
    }
    if (kind == NOTE_GLYPHS) {
        text_append(&game_edit_node(game, id)->glyphs, text);
    } else {
        utf8_append_clean(game_edit_comment(game, id, (CommentSlot)kind), text);
    }
    return true;
}

Game *content_unpack(const Content *content) {
    Replay replay;
    replay_start(&replay, content);
    Game *game = game_create(replay_position(&replay));
    for (NodeId last = NODE_ROOT; replay.next != MOVE_NONE; replay_step(&replay)) {
        last = game_add(game, last, replay.next);
    }
    bool is_sound = !replay.is_damaged;
    for (StrView rest = content->tags; is_sound && rest.length > 0;) {
        is_sound = unpack_tag(&rest, game);
    }
    for (StrView rest = content->notes; is_sound && rest.length > 0;) {
        is_sound = unpack_note(&rest, game);
    }
    if (!is_sound) {
        game_destroy(game);
        return NULL;
    }
    return game;
}
