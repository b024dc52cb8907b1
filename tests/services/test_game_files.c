// Finding one game in a user's file, and writing one into it.
#include "../../src/services/files/game_saver.h"
#include "expect.h"

#define OLD "[Event \"Old\"]\n\n1. d4 *"

enum { BLOCK = 1 << 16 };

// All the tests share it.
static Path folder;

static GameFile file_of(const char *name, const char *content) {
    return (GameFile){.path = put_file(&folder, name, str_view(content))};
}

static PgnPlace place_of(const GameFile *file, int number) {
    PgnReader *reader = pgn_reader_open(file->path.text, &file->encoding, NULL);
    Game *game = game_of("e4");
    PgnEntry entry = {0};
    for (int i = 0; i < number; i++) {
        assert_true(pgn_read(reader, game, &entry));
    }
    game_destroy(game);
    pgn_reader_destroy(reader);
    return entry.place;
}

// The game's moves, or else the error. Destroys the game.
static Phrase outcome(Game *game, const Error *error) {
    const Phrase text = game != NULL ? movetext_of(game) : phrase("%s", error->message);
    game_destroy(game);
    return text;
}

static Phrase read_at(const GameFile *file, const PgnPlace *place, bool keeps_part) {
    Error error = {0};
    return outcome(game_file_read(file, place, keeps_part, &error), &error);
}

static SaveResult save_pgn(GameSave *save, const char *pgn, Error *error) {
    Game *game = game_of(pgn);
    const SaveResult result = game_save(save, game, error);
    game_destroy(game);
    return result;
}

static void assert_file_is(const GameFile *file, const char *content) {
    Text text = file_text(file->path.text);
    assert_text_was(&text, content);
}

// The place that a save gives is the one that reading the file gives.
static void assert_placed(const GameSave *save, int number) {
    const PgnPlace place = place_of(&save->target, number);
    assert_int_equal(save->place.start, place.start);
    assert_int_equal(save->place.end, place.end);
    assert_int_equal(save->place.hash, place.hash);
    assert_int_equal(save->place.part, place.part);
    assert_int_equal(save->place.form, place.form);
    assert_int_equal(save->place.has_older_text, place.has_older_text);
}

static GameSave in_place(GameFile file, int number) {
    return (GameSave){
        .mode = WRITE_IN_PLACE, .target = file, .source = file, .place = place_of(&file, number)};
}

TEST(the_first_game_must_be_there_and_whole) {
    const char *cases[][2] = {{"e4 * d4 *", "1. e4 *"},
                              {"Title", "no game"},
                              {"1. e4\ne4", "line 2"},
                              {"[FEN \"8/8/8/8/8/8/8/8 w\"]", "line 1"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const GameFile file = file_of("a.pgn", cases[i][0]);
        Error error;
        assert_contains(outcome(game_file_first(&file, &error), &error).text, cases[i][1]);
        assert_contains(outcome(game_file_parse(str_view(cases[i][0]), &error), &error).text,
                        cases[i][1]);
    }
    const GameFile damaged = file_of("a.gz", "\x1F\x8B\x08 and no more of it");
    Error error;
    assert_null(game_file_first(&damaged, &error));
    assert_null(strstr(error.message, "no game"));
}

TEST(a_part_is_kept_only_on_request_and_only_if_there_is_something_to_show) {
    const GameFile file =
        file_of("a.pgn", "1. e4 e4 *\n1. e5 *\n[FEN \"8/8/8/8/8/8/8/8 w\"] {a} *");
    const char *cases[][2] = {{"a.pgn:1: game 1", "1. e4 *"},
                              {"a.pgn:2: game 2", "a.pgn:2: game 2"},
                              {"a.pgn:3: game 3", "{a} *"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const PgnPlace place = place_of(&file, i + 1);
        assert_contains(read_at(&file, &place, false).text, cases[i][0]);
        assert_contains(read_at(&file, &place, true).text, cases[i][1]);
    }
}

TEST(a_game_that_has_changed_or_moved_is_not_read_at_its_old_place) {
    const GameFile file = file_of("a.pgn", "1. e4 *");
    PgnPlace place = place_of(&file, 1);
    const char *contents[] = {"1. d4 *", " 1. e4 *", ""};
    for (int i = 0; i < COUNT_OF(contents); i++) {
        file_of("a.pgn", contents[i]);
        assert_contains(read_at(&file, &place, true).text, "has changed");
    }
    file_remove(file.path.text);
    Text sample = {0};
    game_file_older_sample(&file, &place, &sample);
    assert_text_was(&sample, "");
    assert_null(game_file_first(&file, NULL));
    assert_null(game_file_read(&file, &place, true, NULL));
    assert_null(game_file_originals(&file, &place));
}

TEST(of_equal_games_the_first_that_is_not_before_the_old_number_is_found) {
    const GameFile file = file_of("a.pgn", "d4 *\ne4 *\nd4 *\ne4 *\ne4 *\nd4 *");
    const int found[] = {2, 2, 4, 4, 5, 5, 5};
    for (int i = 0; i < COUNT_OF(found); i++) {
        PgnPlace place = {.number = i + 1, .hash = place_of(&file, 2).hash};
        assert_true(game_file_locate(&file, &place));
        assert_int_equal(place.number, found[i]);
    }
    assert_false(game_file_locate(&file, &(PgnPlace){.number = 1}));
    PgnPlace place = place_of(&file, 1);
    file_of("a.pgn", "  d4 *");
    pgn_originals_destroy(game_file_originals(&file, &place));
    assert_int_equal(place.start, 2);
}

TEST(a_game_is_read_again_in_another_encoding_while_its_file_has_it) {
    const GameFile file = file_of("a.pgn", "d4 {\xFC} *\ne4 {\xC6} *");
    const PgnPlace place = place_of(&file, 2);
    Text sample = {0};
    game_file_older_sample(&file, &place, &sample);
    assert_text_was(&sample, "\xC6");
    Game *game = game_of("e4 {Æ é} e5");
    Game *again = game_file_reread(game, &file, place, &(Encoding){"cp1251"});
    assert_string_equal(outcome(again, &(Error){0}).text, "1. e4 {Ж é} 1... e5 *");
    file_of("a.pgn", OLD);
    assert_null(game_file_reread(game, &file, place, &(Encoding){"cp1251"}));
    game_destroy(game);
}

TEST(a_file_is_one_whole_game_if_little_follows_and_it_is_not_packed) {
    const struct {
        const char *content;
        int number;
        bool is_whole;
    } cases[] = {{"e4 *\r\n\r\n\r\n\r\n", 1, true},
                 {"e4 *\r\n\r\n\r\n\r\n\n", 1, false},
                 {"e4 * d4 *", 2, false}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const GameFile file = file_of("a.pgn", cases[i].content);
        const PgnPlace place = place_of(&file, cases[i].number);
        assert_int_equal(game_file_is_whole(file.path.text, &place), cases[i].is_whole);
    }
    const char *packed = SOURCE_FOLDER "/tests/cases/files/packed.pgn.gz";
    assert_false(
        game_file_is_whole(packed, &(PgnPlace){.number = 1, .end = file_info(packed).size}));
}

TEST(a_file_is_packed_by_its_content_or_if_it_is_missing_by_its_name) {
    const char *names[] = {"new.gz", "new.ZST", "new.bz2", "new.xz", "new.zip"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        GameSave save = {.target.path = path_join(folder.text, names[i])};
        Error error;
        assert_int_equal(save_pgn(&save, "e4", &error), SAVE_FAILED);
        assert_contains(error.message, "packed");
        assert_false(file_info(save.target.path.text).exists);
    }
    assert_false(game_file_is_packed(file_of("plain.gz", OLD).path.text));
}

TEST(a_game_that_could_not_be_read_again_is_not_saved) {
    GameSave save = {.mode = WRITE_AT_END, .target = file_of("a.pgn", OLD)};
    Game *game = game_of("e4");
    for (int i = 0; i < GAME_MAX_TAGS; i++) {
        game_add_tag(game, str_view("A"), str_view(""));
    }
    Error error;
    assert_int_equal(game_save(&save, game, &error), SAVE_FAILED);
    assert_contains(error.message, "tags");
    assert_file_is(&save.target, OLD);
    game_destroy(game);
}

TEST(a_whole_file_is_replaced_in_utf8_without_the_omitted_tags) {
    static const char *const OMITTED[] = {"Own", NULL};
    GameSave save = {.target = file_of("a.pgn", "d4 {\xC6}\r\n*"), .omitted_tags = OMITTED};
    save.target.encoding = (Encoding){"cp1251"};
    assert_int_equal(save_pgn(&save, "[Own \"1\"] e4 {Ж}", NULL), SAVE_DONE);
    assert_file_holds(save.target.path.text, "[Result \"*\"]\n\n1. e4 {Ж} *\n\n");
    assert_string_equal(save.target.encoding.name, "");
    assert_placed(&save, 1);
    assert_true(save.place.number == 1 && save.place.line == 1 && save.place.start == 0);
}

TEST(an_added_game_takes_on_the_line_ends_and_the_encoding_of_the_file) {
    const char *cases[][4] = {{"", "", "[Event ", "{é} *\n\n"},
                              {"d4 *", "", "d4 *\n\n[Event \"?\"]\n[", "{é} *\n\n"},
                              {"d4\r\n*\n", "", "*\n\r\n\r\n[Event \"?\"]\r\n[", "{é} *\r\n\r\n"},
                              {"d4\r*", "", "*\r\r[Event \"?\"]\r[", "{é} *\r\r"},
                              {"d4\n*\r", "", "*\r\n\n[Event \"?\"]\n[", "{é} *\n\n"},
                              {"d4 {\xFC} *", "", "d4 {\xFC} *", "{\xE9}"},
                              {"d4 * ;\xFC", "", ";\xFC\n", "{\xE9}"},
                              {"d4 *", "cp1250", "d4 *", "{\xE9}"},
                              {"d4 {ü} *", "cp1250", "d4 {ü} *", "{é}"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        GameSave save = {.mode = WRITE_AT_END, .target = file_of("a.pgn", cases[i][0])};
        str_copy(save.target.encoding.name, sizeof save.target.encoding.name,
                 str_view(cases[i][1]));
        assert_int_equal(save_pgn(&save, "e4 {é}", NULL), SAVE_DONE);
        assert_file_holds(save.target.path.text, cases[i][2]);
        assert_file_holds(save.target.path.text, cases[i][3]);
        assert_placed(&save, i == 0 ? 1 : 2);
        assert_int_equal(save.place.number == 1, i == 0);
        assert_false(save.has_converted);
    }
}

TEST(the_encoding_is_judged_by_all_of_a_long_file) {
    const char *cases[][4] = {{"a", "é", "a", "{ü}"},
                              {"a", "a", "\xE9", "{\xFC}"},
                              {"é", "a", "\xE9", "{\xFC}"},
                              {"\xE9", "a", "é", "{\xFC}"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Text text = {0};
        text_printf(&text, "d4 {%s", cases[i][0]);
        text_printf(&text, "%*s%s%*s%s} *", (int)(BLOCK - 1 - text.length), "", cases[i][1], BLOCK,
                    "", cases[i][2]);
        GameSave save = {.mode = WRITE_AT_END, .target = file_of("a.pgn", text.data)};
        assert_int_equal(save_pgn(&save, "e4 {ü}", NULL), SAVE_DONE);
        assert_file_holds(save.target.path.text, cases[i][3]);
        Text after = file_text(save.target.path.text);
        assert_true(str_starts_with(text_view(&after), text.data));
        text_free(&after);
        text_free(&text);
    }
}

TEST(a_utf16_file_stays_utf16) {
    const char big[] = "\xFE\xFF\0d\0"
                       "4\0 \0*";
    const char little[] = "\xFF\xFE"
                          "d\0"
                          "4\0 \0*\0";
    const StrView contents[] = {{big, sizeof big - 1}, {little, sizeof little - 1}};
    for (int i = 0; i < COUNT_OF(contents); i++) {
        GameSave save = {.mode = WRITE_AT_END,
                         .target = {put_file(&folder, "a.pgn", contents[i]), {"cp1250"}}};
        assert_int_equal(save_pgn(&save, "e4 {Ж}", NULL), SAVE_DONE);
        assert_placed(&save, 2);
        assert_string_equal(read_at(&save.target, &save.place, false).text, "1. e4 {Ж} *");
    }
}

TEST(saving_in_place_finds_the_game_again_and_leaves_the_rest) {
    GameSave save = in_place(file_of("a.pgn", "c4 *\ne4 { é } *\nd4 {\xFC} *"), 2);
    file_of("a.pgn", "c4 c5 d4 d5 *\n\ne4 { é } *\nd4 {\xFC} *");
    assert_int_equal(save_pgn(&save, "e4 {é} e5 {é}", NULL), SAVE_DONE);
    assert_file_holds(save.target.path.text, "c4 c5 d4 d5 *\n\n[Event ");
    assert_file_holds(save.target.path.text, "\n1. e4 { é } 1... e5 {\xE9} *\nd4 {\xFC} *");
    assert_placed(&save, 2);
    assert_true(save.place.number == 2 && save.place.line == 3);

    file_of("a.pgn", OLD);
    Error error;
    save.may_convert = true;
    assert_int_equal(save_pgn(&save, "e4", &error), SAVE_FAILED);
    assert_contains(error.message, "Another program");
    assert_file_is(&save.target, OLD);
    save.mode = WRITE_AT_END;
    assert_int_equal(save_pgn(&save, "e4", NULL), SAVE_DONE);
    assert_false(save.has_converted);
    file_remove(save.target.path.text);
    assert_int_equal(save_pgn(&save, "e4", NULL), SAVE_FAILED);
}

TEST(text_that_does_not_fit_is_saved_only_by_converting_the_file) {
    const char *content = "d4 {\xFC} *\ne4 { \xE9 } *\nc4 {\xFC} *";
    GameSave save = in_place(file_of("a.pgn", content), 2);
    assert_int_equal(save_pgn(&save, "e4 {é} e5 {Ж}", NULL), SAVE_NEEDS_CONVERSION);
    assert_string_equal(save.misfit.text, "Ж");
    assert_file_is(&save.target, content);
    save.may_convert = true;
    assert_int_equal(save_pgn(&save, "e4 {é} e5 {Ж}", NULL), SAVE_DONE);
    assert_true(save.has_converted);
    assert_file_holds(save.target.path.text, "d4 {ü} *\n[Event ");
    assert_file_holds(save.target.path.text, "{ é } 1... e5 {Ж} *\nc4 {ü} *");
    assert_placed(&save, 2);
}

TEST(a_game_that_was_added_is_found_again_after_converting) {
    GameSave save = {.mode = WRITE_AT_END, .target = file_of("a.pgn", "d4 {\xFC} *")};
    assert_int_equal(save_pgn(&save, "e4", NULL), SAVE_DONE);
    save.source = save.target;
    save.mode = WRITE_IN_PLACE;
    save.may_convert = true;
    assert_int_equal(save_pgn(&save, "e4 {Ж}", NULL), SAVE_DONE);
    assert_file_holds(save.target.path.text, "d4 {ü} *");
    assert_placed(&save, 2);
}

TEST(a_file_that_would_lose_a_byte_is_not_converted) {
    const char *content = "d4 {\x81} *";
    GameSave save = {
        .mode = WRITE_AT_END, .target = file_of("a.pgn", content), .may_convert = true};
    Error error;
    assert_int_equal(save_pgn(&save, "e4", &error), SAVE_FAILED);
    assert_contains(error.message, "cannot be converted");
    assert_false(save.has_converted);
    assert_file_is(&save.target, content);
    file_of("a.pgn", "d4 {\xFC} *");
    assert_int_equal(save_pgn(&save, "e4 {Ж}", NULL), SAVE_DONE);
    assert_true(save.has_converted);
    assert_placed(&save, 2);
}

TEST(nothing_is_added_to_a_file_that_is_not_text) {
    GameSave save = {.mode = WRITE_AT_END,
                     .target.path = put_file(&folder, "a.pgn", (StrView){"\0abc", 4})};
    Error error;
    assert_int_equal(save_pgn(&save, "e4", &error), SAVE_FAILED);
    assert_contains(error.message, "a.pgn");
    assert_int_equal(file_info(save.target.path.text).size, 4);
}

TEST(a_save_into_a_folder_that_is_a_file_fails_and_leaves_the_place) {
    GameSave save = {.target.path = path_join(file_of("a.pgn", OLD).path.text, "b.pgn")};
    assert_int_equal(save_pgn(&save, "e4", NULL), SAVE_FAILED);
    assert_int_equal(save.place.number, 0);
}

#define ASKS NULL

// Spaces inside the braces show that the comment's own bytes were kept.
TEST(a_game_from_another_file_keeps_its_bytes_where_they_mean_the_same) {
    const struct {
        const char *source;
        Encoding source_encoding;
        const char *target;
        Encoding target_encoding;
        bool may_convert;
        bool is_read_rightly;
        const char *written;
        const char *encoding_after;
    } cases[] = {{"\xE9", {""}, "a", {""}, false, false, "{ \xE9 }", ""},
                 {"\xE9", {"cp1250"}, "a", {"cp1251"}, false, false, "{ \xE9 }", "cp1250"},
                 {"\xE9", {"cp1250"}, "a", {""}, true, false, "{é}", ""},
                 {"\xE9", {""}, "\xFC", {"windows-1252"}, false, false, "{ \xE9 }", "windows-1252"},
                 {"\xE9", {"cp1250"}, "\xFC", {""}, false, false, "{\xE9}", ""},
                 {"\xE9", {"cp1250"}, "ü", {""}, false, false, "{é}", ""},
                 {"\xE9", {""}, "\xFC", {"cp1250"}, false, false, ASKS, "cp1250"},
                 {"\xE9", {""}, "ü", {""}, false, false, ASKS, ""},
                 {"\xE9", {""}, "ü", {""}, false, true, "{é}", ""},
                 {"é", {"cp1250"}, "a", {""}, false, false, "{ é }", ""},
                 {"é", {""}, "a", {"cp1250"}, false, false, "{\xE9}", "cp1250"},
                 {"é", {""}, "\xFC", {""}, false, false, "{\xE9}", ""}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        GameSave save = {.mode = WRITE_AT_END,
                         .source = file_of("from.pgn", phrase("e4 { %s } *", cases[i].source).text),
                         .target = file_of("to.pgn", phrase("d4 {-%s-} *", cases[i].target).text),
                         .may_convert = cases[i].may_convert,
                         .is_read_rightly = cases[i].is_read_rightly};
        save.source.encoding = cases[i].source_encoding;
        save.target.encoding = cases[i].target_encoding;
        save.place = place_of(&save.source, 1);
        assert_int_equal(save_pgn(&save, "e4 {é}", NULL),
                         cases[i].written == ASKS ? SAVE_RESTS_ON_ASSUMPTION : SAVE_DONE);
        assert_file_holds(save.target.path.text, cases[i].written == ASKS ? "" : cases[i].written);
        assert_string_equal(save.target.encoding.name, cases[i].encoding_after);
    }
}

TEST(a_game_whose_source_has_gone_is_added_as_it_is_shown) {
    GameSave save = in_place(file_of("from.pgn", "e4 {\xE9} *"), 1);
    file_remove(save.source.path.text);
    save.mode = WRITE_AT_END;
    save.target = file_of("to.pgn", OLD);
    assert_int_equal(save_pgn(&save, "e4 {é}", NULL), SAVE_DONE);
    assert_file_holds(save.target.path.text, "{é}");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(the_first_game_must_be_there_and_whole),
        CASE(a_part_is_kept_only_on_request_and_only_if_there_is_something_to_show),
        CASE(a_game_that_has_changed_or_moved_is_not_read_at_its_old_place),
        CASE(of_equal_games_the_first_that_is_not_before_the_old_number_is_found),
        CASE(a_game_is_read_again_in_another_encoding_while_its_file_has_it),
        CASE(a_file_is_one_whole_game_if_little_follows_and_it_is_not_packed),
        CASE(a_file_is_packed_by_its_content_or_if_it_is_missing_by_its_name),
        CASE(a_game_that_could_not_be_read_again_is_not_saved),
        CASE(a_whole_file_is_replaced_in_utf8_without_the_omitted_tags),
        CASE(an_added_game_takes_on_the_line_ends_and_the_encoding_of_the_file),
        CASE(the_encoding_is_judged_by_all_of_a_long_file),
        CASE(a_utf16_file_stays_utf16),
        CASE(saving_in_place_finds_the_game_again_and_leaves_the_rest),
        CASE(text_that_does_not_fit_is_saved_only_by_converting_the_file),
        CASE(a_game_that_was_added_is_found_again_after_converting),
        CASE(a_file_that_would_lose_a_byte_is_not_converted),
        CASE(nothing_is_added_to_a_file_that_is_not_text),
        CASE(a_save_into_a_folder_that_is_a_file_fails_and_leaves_the_place),
        CASE(a_game_from_another_file_keeps_its_bytes_where_they_mean_the_same),
        CASE(a_game_whose_source_has_gone_is_added_as_it_is_shown)};
    folder = scratch_folder();
    const int failed = cmocka_run_group_tests(tests, NULL, NULL);
    remove_tree(folder.text);
    return failed;
}
