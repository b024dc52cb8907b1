#include "support.h"

#include "base/key_map.h"
#include "exercises/puzzle.h"
#include "rules/outcome.h"
#include "rules/setup.h"

#define FOOL "rnbqkbnr/pppp1ppp/8/4p3/8/5P2/PPPPP1PP/RNBQKBNR w KQkq - 0 2"
#define LICHESS_ROW "abc," FOOL ",g2g4 d8h4,612,80,90,100,mate mateIn1,https://example.org/x#3,\n"
#define OUR_ROW "abc," FOOL ",g2g4 d8h4,612,mate mateIn1\n"

// Each good row as Luft would write it, and each bad one as "LINE: message".
static Text read_all(const char *content) {
    const Path folder = scratch_folder();
    PuzzleReader *reader =
        puzzle_reader_open(put_file(&folder, "puzzles.csv", str_view(content)).text, NULL);
    Text out = {0};
    Puzzle puzzle;
    Error error;
    for (PuzzleResult result; (result = puzzle_read(reader, &puzzle, &error)) != PUZZLE_END;) {
        if (result == PUZZLE_READ) {
            puzzle_write(&puzzle, &out);
        } else {
            text_printf(&out, "%d: %s\n", puzzle_reader_line(reader), error.message);
        }
    }
    puzzle_reader_close(reader);
    remove_tree(folder.text);
    return out;
}

TEST(reads_a_file_however_it_was_saved) {
    static const char *const FILES[] = {
        PUZZLE_HEADER OUR_ROW,
        LICHESS_ROW,
        "PuzzleId,FEN,Moves,Rating,RatingDeviation,Popularity,NbPlays,Themes,GameUrl\n" LICHESS_ROW,
        "\xEF\xBB\xBF"
        "\r\nthemes;moves;rating;fen;puzzleid\r\n;;;;\r\n"
        "mate  mateIn1; g2g4 d8h4 ;612;" FOOL ";abc",
        "\"Note\",\"PuzzleId\",\"FEN\",\"Moves\",\"Rating\",\"Themes\"\r"
        "\"a, b\",\"abc\",\"" FOOL "\",\"g2g4 d8h4\",\"612\",\"mate mateIn1\"\r",
        "PuzzleId\tFEN\tMoves\tRating\tThemes\nabc\t" FOOL "\tg2g4 d8h4\t612\tmate mateIn1\n\n",
    };
    for (int i = 0; i < COUNT_OF(FILES); i++) {
        Text read = read_all(FILES[i]);
        assert_string_equal(text_chars(&read), OUR_ROW);
        text_free(&read);
    }
}

TEST(names_each_bad_row_and_goes_on) {
    static const char *const ROWS[][2] = {
        {"x", "no FEN"},
        {"x,8/8 w,g2g4 d8h4,600", "FEN"},
        {"x," FOOL ",g2g4 d8h5,600", "d8h5"},
        {"x," FOOL ",g2g4,600", "end with the solver"},
        {"x," FOOL ",,600", "start with the blunder"},
        {"x," FOOL ",g2g4 d8h4,4001", "from 0 to"},
        {"x," FOOL ",g2g4 d8h4", "rating"},
    };
    for (int i = 0; i < COUNT_OF(ROWS); i++) {
        Text read = read_all(phrase(PUZZLE_HEADER "\n%s\n" OUR_ROW, ROWS[i][0]).text);
        assert_true(str_starts_with(text_view(&read), "3: "));
        assert_contains(text_chars(&read), "\n" OUR_ROW);
        *strchr(read.data, '\n') = '\0';
        assert_contains(read.data, ROWS[i][1]);
        text_free(&read);
    }
}

TEST(refuses_a_line_that_is_too_long) {
    Text file = {0};
    text_add(&file, "x," START_FEN ",");
    for (int i = 0; i < LINE_MAX_PLIES / 4; i++) {
        text_add(&file, "g1f3 g8f6 f3g1 f6g8 ");
    }
    const size_t length = file.length;
    text_add(&file, ",900");
    Text read = read_all(text_chars(&file));
    assert_contains(text_chars(&read), "f6g8,900,\n");
    text_free(&read);
    text_truncate(&file, length);
    text_add(&file, "e2e4 e7e5,900");
    read = read_all(text_chars(&file));
    assert_contains(text_chars(&read), "at most 20 moves");
    text_free(&read);
    text_free(&file);
}

TEST(keeps_only_whole_themes) {
    Text file = {0};
    text_add(&file, PUZZLE_HEADER "x," FOOL ",g2g4 d8h4,600,");
    for (int i = 0; i < 40; i++) {
        text_add(&file, "discoveredAttack ");
    }
    Text read = read_all(text_chars(&file));
    assert_true(str_ends_with_nocase(text_view(&read), " discoveredAttack\n"));
    text_free(&read);
    text_free(&file);
}

TEST(a_theme_is_a_whole_word) {
    const Puzzle puzzle = {.themes = "mateIn1 fork"};
    assert_true(puzzle_has_theme(&puzzle, "mateIn1") && puzzle_has_theme(&puzzle, "fork"));
    assert_false(puzzle_has_theme(&puzzle, "mate"));
}

TEST(what_is_written_reads_back) {
    Random random = {7};
    Text file = {0};
    for (int i = 0; i < 200; i++) {
        Puzzle puzzle = {
            .id = "p", .start = position_start(), .rating = random_below(&random, 4001)};
        Position position = puzzle.start;
        const int skipped = random_below(&random, 150);
        const int length = 2 + 2 * random_below(&random, LINE_MAX_PLIES / 2);
        for (int ply = 0; puzzle.line.length < length && movegen_count(&position) > 0; ply++) {
            const Move move = random_legal_move(&position, &random);
            position = position_after(&position, move);
            if (ply < skipped) {
                puzzle.start = position;
            } else {
                puzzle.line.moves[puzzle.line.length++] = move;
            }
        }
        if (puzzle.line.length == length) {
            puzzle_write(&puzzle, &file);
        }
    }
    assert_true(file.length > 10000);
    Text read = read_all(text_chars(&file));
    assert_string_equal(text_chars(&read), text_chars(&file));
    text_free(&read);
    text_free(&file);
}

TEST(the_built_in_puzzles_are_legal_distinct_and_mate_when_they_say_so) {
    PuzzleReader *reader = puzzle_reader_of_built_in();
    KeyMap seen = {0};
    Puzzle puzzle;
    for (PuzzleResult result; (result = puzzle_read(reader, &puzzle, NULL)) != PUZZLE_END;) {
        assert_int_equal(result, PUZZLE_READ);
        assert_int_equal(key_map_get(&seen, puzzle.start.key), KEY_ABSENT);
        key_map_put(&seen, puzzle.start.key, 1);
        const Position end = puzzle_position(&puzzle, puzzle.line.length);
        assert_int_equal(outcome_is_checkmate(&end), puzzle_has_theme(&puzzle, "mate"));
        assert_int_equal(
            outcome_is_checkmate(&end),
            puzzle_has_theme(&puzzle, phrase("mateIn%d", puzzle.line.length / 2).text));
    }
    assert_true(seen.count > 0);
    key_map_free(&seen);
    puzzle_reader_close(reader);
}

TEST(a_chess960_puzzle_keeps_its_castling_when_it_is_stored) {
    static const char ROW[] = "a,6k1/5ppp/8/8/8/8/8/RK6 b A - 0 1,g8h8 b1a1,600,mate";
    Puzzle puzzle;
    assert_true(puzzle_from_row(str_view(ROW), &puzzle));
    Text written = {0};
    puzzle_write(&puzzle, &written);
    assert_contains(text_chars(&written), ROW);
    text_free(&written);
}

RUN_TESTS(CASE(a_chess960_puzzle_keeps_its_castling_when_it_is_stored),
          CASE(reads_a_file_however_it_was_saved), CASE(names_each_bad_row_and_goes_on),
          CASE(refuses_a_line_that_is_too_long), CASE(keeps_only_whole_themes),
          CASE(a_theme_is_a_whole_word), CASE(what_is_written_reads_back),
          CASE(the_built_in_puzzles_are_legal_distinct_and_mate_when_they_say_so))
