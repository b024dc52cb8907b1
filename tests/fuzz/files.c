// The other files that a user may give Luft.
#include "../../src/cli/match/match.h"
#include "collection/move_counts.h"
#include "collection/move_counts_format.h"
#include "engine/tablebase.h"
#include "exercises/lesson.h"
#include "exercises/puzzle.h"
#include "opponents/polyglot.h"
#include "targets.h"

static void fuzz_lessons(StrView text) {
    Course course = {0};
    course_read(&course, "own.lessons", text);
    for (int i = 0; i < course.lessons.count; i++) {
        const Lesson *lesson = &course.lessons.items[i];
        assert_in_range(lesson->steps.count, 1, LESSON_MOST_STEPS);
        for (int j = 0; j < lesson->steps.count; j++) {
            const LessonStep *step = &lesson->steps.items[j];
            assert_in_range(step->drawing_count, 0, STEP_MOST_DRAWINGS);
            for (int k = 0; k < step->lines.count; k++) {
                assert_line_is_legal(&step->start, &step->lead_in);
                const Position asked = step_asked_position(step);
                assert_line_is_legal(&asked, &step->lines.items[k]);
            }
        }
    }
    course_free(&course);
}

static void sow_lessons(Seeds *seeds) {
    seeds_add_files(seeds, "assets/lessons", ".lessons");
}

static void fuzz_puzzles(StrView text) {
    PuzzleReader *reader = puzzle_reader_open(put_file(fuzz_folder(), "a.csv", text).text, NULL);
    Puzzle puzzle;
    Error error;
    PuzzleResult result = PUZZLE_END;
    while (reader != NULL && (result = puzzle_read(reader, &puzzle, &error)) != PUZZLE_END) {
        if (result == PUZZLE_READ) {
            assert_line_is_legal(&puzzle.start, &puzzle.line);
            Text row = {0};
            Puzzle again;
            puzzle_write(&puzzle, &row);
            assert_true(puzzle_from_row(text_view(&row), &again));
            assert_true(again.start.key == puzzle.start.key);
            assert_int_equal(again.line.length, puzzle.line.length);
            assert_int_equal(again.rating, puzzle.rating);
            text_free(&row);
        }
    }
    puzzle_reader_close(reader);
    puzzle_from_row(text, &puzzle);
}

static void sow_puzzles(Seeds *seeds) {
    seeds_add_each(seeds,
                   PUZZLE_HEADER "a,6k1/5ppp/8/8/8/8/8/R3K3 b Q - 0 1,g8h8 a1a8,600,mate\n|"
                                 "b,\"6k1/5ppp/8/8/8/8/8/R3K3 b Q - 0 1\",g8h8 a1a8,600,75,90,12,"
                                 "mate backRankMate,link,Opening\r\n");
}

static void assert_book_is_legal(StrView book, Random *random) {
    const Path path = put_file(fuzz_folder(), "book.bin", book);
    const Snapshot snapshot = snapshot_of(START_FEN, "");
    Error error;
    polyglot_check(path.text, &error);
    const Move move = polyglot_pick(path.text, &snapshot, random);
    assert_true(move == MOVE_NONE || move_is_legal(&snapshot.position, move));
}

static void fuzz_polyglot(StrView book) {
    assert_book_is_legal(book, NULL);
    assert_book_is_legal(book, &(Random){1});
}

static void sow_polyglot(Seeds *seeds) {
    seeds_add_files(seeds, "tests/cases/files", ".bin");
}

// Only as far as Luft reads a table itself.
static void fuzz_endgame_table(StrView table) {
    put_file(fuzz_folder(), "KRvK.rtbw", table);
    Phrase summary;
    Error error = {0};
    assert_true(tablebase_check(fuzz_folder()->text, &summary, &error) || error.message[0] != '\0');
}

static void sow_endgame_table(Seeds *seeds) {
    seeds_add(seeds, str_view(phrase("\x71\xE8\x23\x5D%76s", "").text));
}

static void fuzz_match_openings(StrView text) {
    MatchSetup setup = {.pairs = 1};
    Error error;
    if (match_load_openings(put_file(fuzz_folder(), "a.epd", text).text, &setup, &error)) {
        assert_true(setup.openings.count > 0);
    }
    match_free_openings(&setup.openings);
}

static void sow_match_openings(Seeds *seeds) {
    seeds_add_each(seeds, START_FEN "\r6k1/5ppp/8/8/8/8/8/R3K3 b Q - id \"a\"; bm Kf8;\n# note\n");
}

static void fuzz_move_counts(StrView table) {
    const Position start = position_start();
    Exploration found;
    for (RatingBand band = 0; band < BAND_COUNT; band++) {
        move_counts_read(table, &start, band, &found);
        for (int i = 0; i < found.count; i++) {
            assert_true(move_is_legal(&start, found.moves[i].move));
            assert_in_range(found.moves[i].games, 1, found.games);
        }
    }
}

// The starting position, with one move in one band.
static void sow_move_counts(Seeds *seeds) {
    static const char HEAD[] = COUNTS_MAGIC "\1\0\0\0\1\0\0\0";
    static const char RECORD[] = {1, 2, 0, 1, 100, 120};
    const uint64_t entry = position_start().key >> COUNTS_OFFSET_BITS << COUNTS_OFFSET_BITS;
    Text table = {0};
    text_append(&table, (StrView){HEAD, COUNTS_HEADER_SIZE});
    for (int shift = 0; shift < 64; shift += 8) {
        text_add_char(&table, (char)(entry >> shift));
    }
    text_append(&table, (StrView){RECORD, sizeof RECORD});
    ARRAY_PUSH(*seeds, table);
}

const FuzzTarget FILE_TARGETS[] = {{"lessons", fuzz_lessons, sow_lessons},
                                   {"puzzles", fuzz_puzzles, sow_puzzles},
                                   {"polyglot", fuzz_polyglot, sow_polyglot},
                                   {"endgame_table", fuzz_endgame_table, sow_endgame_table},
                                   {"match_openings", fuzz_match_openings, sow_match_openings},
                                   {"move_counts", fuzz_move_counts, sow_move_counts},
                                   {0}};
