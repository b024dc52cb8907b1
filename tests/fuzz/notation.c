// Games, positions and moves as text.
#include "base/unicode.h"
#include "game/comment.h"
#include "game/pgn_rewrite.h"
#include "game/typed_moves.h"
#include "targets.h"

#include "base/catalogue.h"
#include "base/message.h"
#include "rules/player_notation.h"

// It has castling, en passant, promotions and moves that need telling apart.
#define BUSY_FEN "r3k2r/1P6/8/2pP4/4N3/2b5/1P1BN3/R3K2R w KQkq c6 0 1"

static void read_games(PgnReader *reader) {
    const Position start = position_start();
    Game *game = game_create(&start);
    for (PgnEntry entry; pgn_read(reader, game, &entry);) {
        if (entry.is_good) {
            assert_survives_pgn(game);
        }
    }
    pgn_reader_destroy(reader);
    game_destroy(game);
}

static void fuzz_pgn(StrView text) {
    read_games(pgn_reader_from_text(text));
}

static void sow_pgn(Seeds *seeds) {
    seeds_add_files(seeds, "tests/cases/pgn", ".pgn");
    seeds_add_files(seeds, "tests/cases/files", ".pgn");
}

static void append_piece(void *out, StrView piece) {
    text_append(out, piece);
}

static void fuzz_older_pgn(StrView bytes) {
    static const Encoding ENCODINGS[] = {{"CP1251"}, {"SHIFT_JIS"}, {"GB18030"}, {"UTF-16LE"}};
    for (int i = 0; i < COUNT_OF(ENCODINGS); i++) {
        read_games(pgn_reader_from_bytes(bytes, &ENCODINGS[i]));
    }
    PgnReader *reader = pgn_reader_from_bytes(bytes, &ENCODINGS[0]);
    PgnOriginals *originals = pgn_read_originals(reader, &(PgnEntry){0});
    if (originals != NULL) {
        pgn_originals_destroy(originals);
    }
    pgn_reader_destroy(reader);

    Text converted = {0};
    reader = pgn_reader_from_bytes(bytes, &ENCODINGS[0]);
    if (pgn_convert_to_utf8(reader, append_piece, &converted, NULL)) {
        read_games(pgn_reader_from_text(text_view(&converted)));
    }
    pgn_reader_destroy(reader);
    text_free(&converted);
}

static void fuzz_packed_pgn(StrView bytes) {
    const Path path = put_file(fuzz_folder(), "games", bytes);
    PgnReader *reader = pgn_reader_open(path.text, &(Encoding){""}, NULL);
    if (reader != NULL) {
        read_games(reader);
    }
}

static void sow_packed_pgn(Seeds *seeds) {
    seeds_add_files(seeds, "tests/cases/files", ".gz");
    seeds_add_files(seeds, "tests/cases/files", ".zip");
}

static void fuzz_fen(StrView text) {
    Position position;
    Position again;
    Setup setup;
    Error error;
    for (int is_chess960 = 0; is_chess960 < 2; is_chess960++) {
        fen_parse_setup(text, is_chess960, &setup, &error);
        if (fen_parse(text, is_chess960, &position, &error)) {
            assert_true(fen_parse(str_view(fen_format_shredder(&position).text), is_chess960,
                                  &again, NULL));
            assert_true(again.key == position.key);
            assert_true(perft(&position, 2) == perft(&again, 2));
        }
    }
}

static void sow_fen(Seeds *seeds) {
    seeds_add_column(seeds, "tests/cases/fen.tsv", 1);
}

static void fuzz_move(StrView text) {
    const Position position = position_of(BUSY_FEN);
    Move move = uci_parse(&position, text);
    assert_true(move == MOVE_NONE || move_is_legal(&position, move));
    Error error;
    if (move_parse(&position, text, &(Spelling){ENGLISH_LETTERS, false}, &move, &error)) {
        assert_true(move_is_legal(&position, move));
    }
    move_from_words(&position, text);
}

static void sow_move(Seeds *seeds) {
    seeds_add_column(seeds, "tests/cases/san.tsv", 2);
    seeds_add_each(seeds, "knight takes bishop|castle kingside|pawn to b8 promotes to queen|b7a8n");
}

static void fuzz_typed_moves(StrView text) {
    const Position start = position_start();
    Game *game = game_create(&start);
    typed_moves_start_in(&start, text);
    TypedMoves typed = typed_moves_read(game, NODE_ROOT, text);
    if (typed.has_fault) {
        assert_in_range(typed.fault.start, typed.fault.rest, typed.fault.end);
        assert_in_range(typed.fault.end, 0, text.length);
    }
    typed_moves_free(&typed);
    game_destroy(game);
}

static void sow_typed_moves(Seeds *seeds) {
    seeds_add_each(seeds, "1. e4! {Good} e5 (1... c5 $1 2. Nf3 (2. c3 ±)) 2. Nf3 1-0|e4 e5 3. Ke3");
}

// The length chooses the language and the notation.
static void fuzz_local_moves(StrView text) {
    const Position position = position_of(BUSY_FEN);
    Move move = MOVE_NONE;
    Error error;
    use_language(text.length % 2 == 0 ? "de" : "es");
    notation_use((NotationStyle)(text.length % 3));
    if (typed_move_parse(&position, text, &move, &error)) {
        assert_true(move_is_legal(&position, move));
    }
    fuzz_typed_moves(text);
    assert_true(utf8_is_valid(str_view(tr_with_moves(fuzz_string(text)).text)));
    use_language(NULL);
}

static void sow_local_moves(Seeds *seeds) {
    seeds_add_each(seeds,
                   "Springer schlägt c3|enroque corto|¿Rb1?|b8=R|♘2xc3|1. Cf3 ♞f6 2. Nc3 Rg8|"
                   "N is a knight: Nf3, e8=Q");
}

static void fuzz_catalogue(StrView data) {
    if (catalogue_is_sound(data)) {
        const Catalogue catalogue = {"xx", data.data, NULL};
        catalogue_use(&catalogue);
        assert_in_range(strlen(tr_in("result", "Draw")), 0, data.length);
        say("{player} resigned.", part_text("player", "Ann"));
        say_plural("{count} game", "{count} games", 2);
        catalogue_use(NULL);
    }
}

static void sow_catalogue(Seeds *seeds) {
    Text file = {0};
    assert_true(file_read(compiled_catalogue("sample").text, 1 << 16, &file, NULL));
    seeds_add(seeds, text_view(&file));
    text_free(&file);
}

static void fuzz_comment(StrView raw) {
    Text clean = {0};
    Text comment = {0};
    Text prose = {0};
    utf8_append_clean(&clean, raw);
    comment_append(&comment, text_view(&clean));
    Drawing drawings[DRAWINGS_MAX];
    const int count = comment_drawings(&comment, drawings);
    for (int i = 0; i < count; i++) {
        assert_in_range(drawings[i].from, 0, 63);
        assert_in_range(drawings[i].to, 0, 63);
    }
    comment_prose(&comment, &prose);
    comment_merge(&prose, &comment);
    comment_toggle_drawing(&comment, (Drawing){0, 1, 'G'});
    comment_set_command(&comment, "clk", "0:01:00");
    comment_set_prose(&comment, text_view(&clean));
    assert_true(utf8_is_valid(text_view(&comment)));
    text_free(&clean);
    text_free(&comment);
    text_free(&prose);
}

static void sow_comment(Seeds *seeds) {
    seeds_add_each(seeds, "[%clk 0:05:00] Gut [%cal Ge2e4,Rd1h5] [%csl Yf7] [#]\n\nMore|"
                          "[%c_arrow e2e4;keyPressed;none;from;e2;to;e4] [%c_highlight f7;square]");
}

const FuzzTarget NOTATION_TARGETS[] = {{"pgn", fuzz_pgn, sow_pgn},
                                       {"older_pgn", fuzz_older_pgn, sow_pgn},
                                       {"packed_pgn", fuzz_packed_pgn, sow_packed_pgn},
                                       {"fen", fuzz_fen, sow_fen},
                                       {"move", fuzz_move, sow_move},
                                       {"typed_moves", fuzz_typed_moves, sow_typed_moves},
                                       {"local_moves", fuzz_local_moves, sow_local_moves},
                                       {"catalogue", fuzz_catalogue, sow_catalogue},
                                       {"comment", fuzz_comment, sow_comment},
                                       {0}};
