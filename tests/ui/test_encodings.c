// Saving into files in any encoding, whichever one was assumed.
#include "base/unicode.h"
#include "game/comment.h"
#include "observe.h"

// Each has letters that Windows-1252 lacks or takes for a space, where the encoding has any.
static const struct {
    const char *name;
    const char *words;
} SCRIPTS[] = {
    {"cp1252", "„Weiß“ Müller «\xC2\xA0"
               "Bien\xC2\xA0» Œuvre ½–½ ñ… É”"},
    {"cp1251", "Карпов Ѓорѓи ђак Пётр Ќ «ход» №1 џ"},
    {"cp1250", "Šťastný Ťok Wąsik Źle Łódź ťť „ő”"},
    {"cp866", "мама папа аб ба БНПРЭ Шах"},
    {"gbk", "丁立人 侯逸凡 棋 亖 崿 對局 禕"},
    {"utf-8", "Müller Карпов 丁立人 ♔ x\xC2\xA0y 😀"},
    {"utf-16le", "Müller Карпов 丁立人 ♔ x\xC2\xA0y 😀"},
};

static void add_words(Text *text, const char *words, Random *random) {
    static const char *const GAPS[] = {" ", "  ", "\r\n", " \t", " a "};
    for (int i = 1 + random_below(random, 5); i > 0; i--) {
        StrView rest = str_view(words);
        StrView word = str_next_word(&rest);
        for (int skipped = random_below(random, 6); skipped > 0; skipped--) {
            word = str_next_word(&rest);
        }
        text_printf(text, "%.*s%s", STR_ARG(word),
                    i > 1 ? GAPS[random_below(random, COUNT_OF(GAPS))] : "");
    }
}

static Text encoded(const char *name, StrView text) {
    Encoding encoding;
    assert_true(encoding_from_name(name, &encoding, NULL));
    Codec *codec = codec_create(&encoding);
    Text bytes = {0};
    assert_true(codec_encode(codec, text, &bytes));
    codec_destroy(codec);
    return bytes;
}

// Requires `text` in the file, at or after `*from`, which it moves past it.
static void assert_follows(const Text *file, size_t *from, const char *encoding, StrView text) {
    Text bytes = encoded(encoding, text);
    while (*from + bytes.length <= file->length &&
           memcmp(file->data + *from, bytes.data, bytes.length) != 0) {
        ++*from;
    }
    if (*from + bytes.length > file->length) {
        fail_msg("%s lost \"%.*s\"", encoding, STR_ARG(text));
    }
    *from += bytes.length;
    text_free(&bytes);
}

enum { BEFORE, WHITE_TAG, OTHER_TAG, ON_E4, INTRO, AFTERWORD, ON_E5, AFTER, PARTS };

static void make_parts(Text parts[PARTS], const char *words, Random *random) {
    static const char *const FRAMES[PARTS][2] = {{"[Event \"a\"]\r\n\r\n1.a3{", "}*\r\n\r\n"},
                                                 {"[White \"", "\"]\r\n"},
                                                 {"[Annotator \"", "\"]\r\n"},
                                                 {"{", "}"},
                                                 {"{ ", " }"},
                                                 {"{", "} {more}"},
                                                 {"{[%clk 0:01:00]", "[%eval 0.1]}"},
                                                 {"\r\n\r\n[Event \"c\"] 1.c3 {", "} *"}};
    for (int part = 0; part < PARTS; part++) {
        parts[part] = (Text){0};
        text_add(&parts[part], FRAMES[part][0]);
        const size_t start = parts[part].length;
        add_words(&parts[part], words, random);
        for (size_t i = start; i < parts[part].length && (part == WHITE_TAG || part == OTHER_TAG);
             i++) {
            if (parts[part].data[i] == '\r' || parts[part].data[i] == '\n') {
                parts[part].data[i] = ' ';
            }
        }
        text_add(&parts[part], FRAMES[part][1]);
    }
}

static Path write_parts(const Fixture *f, const Text parts[PARTS], const char *encoding) {
    static const char *const LEADS[PARTS] = {"",   "",        "",     "\r\n1. e4 ",
                                             " (", "1. d4) ", " e5 ", " *"};
    Text text = {0};
    text_add(&text, strcmp(encoding, "utf-16le") == 0 ? "\xEF\xBB\xBF" : "");
    for (int part = 0; part < PARTS; part++) {
        text_printf(&text, "%s%s", LEADS[part], text_chars(&parts[part]));
    }
    Text bytes = encoded(encoding, text_view(&text));
    const Path path = put_file(&f->folder, "club.pgn", text_view(&bytes));
    text_free(&bytes);
    text_free(&text);
    return path;
}

// Returns whether it has drawn on the last comment's move, which respaces that comment.
static bool edit_at_random(Fixture *f, Random *random) {
    enum { BLACK_NAME = 2 };
    press_key(f, KEY_END);
    const int kind = random_below(random, 4);
    if (kind == 0) {
        draw_arrow(f, "e2", "e4");
    } else if (kind == 1) {
        run_action(f, with_text(action_at(COMMAND_DETAIL, BLACK_NAME), "Somebody"));
    } else if (kind == 2) {
        type_text(f, "!");
    }
    click_squares(f, "g1 f3");
    run_action(f, action_text(COMMAND_COMMENT, "new"));
    return kind == 0;
}

static void assert_parts_kept(const Path *path, const Text parts[PARTS], const char *encoding,
                              bool is_respaced) {
    Text file = file_text(path->text);
    size_t at = 0;
    for (int part = 0; part < PARTS; part++) {
        StrView text = text_view(&parts[part]);
        if (part == AFTER) {
            assert_follows(&file, &at, encoding, str_view("{new}"));
        }
        if (part != ON_E5 || !is_respaced) {
            assert_follows(&file, &at, encoding, text);
            continue;
        }
        text = str_skip(text, strlen("{[%clk 0:01:00]"));
        text.length -= strlen("[%eval 0.1]}");
        for (StrView word = str_next_word(&text); word.length > 0; word = str_next_word(&text)) {
            assert_follows(&file, &at, encoding, word);
        }
    }
    assert_int_equal(at, file.length);
    text_free(&file);
}

TEST(every_untouched_byte_of_text_survives_editing_and_saving) {
    Random random = {21};
    for (int round = 0; round < 20 * COUNT_OF(SCRIPTS); round++) {
        const char *encoding = SCRIPTS[round % COUNT_OF(SCRIPTS)].name;
        Text parts[PARTS];
        make_parts(parts, SCRIPTS[round % COUNT_OF(SCRIPTS)].words, &random);
        Fixture f = {0};
        fixture_start(&f, (Launch){0});
        const Path path = write_parts(&f, parts, encoding);
        const Launch launch = {.file = path.text,
                               .encoding = random_below(&random, 2) ? encoding : NULL};
        const bool is_resumed = random_below(&random, 2);
        bool is_respaced = false;
        for (int visit = 0; visit <= is_resumed; visit++) {
            fixture_stop(&f);
            fixture_start(&f, launch);
            fixture_settle(&f);
            run_action(&f, action_at(COMMAND_OPEN_ENTRY, 1));
            if (visit == 0) {
                is_respaced = edit_at_random(&f, &random);
            } else {
                answer(&f, "My changes");
            }
        }
        for (int saves = 1 + random_below(&random, 2); saves > 0; saves--) {
            press_key(&f, KEY_CTRL | 's');
            assert_string_equal(f.scene.status.body.text, "Saved to club.pgn.");
        }
        assert_parts_kept(&path, parts, encoding, is_respaced);
        for (int part = 0; part < PARTS; part++) {
            text_free(&parts[part]);
        }
        fixture_finish(&f);
    }
}

static void assert_file_is(const Path *path, const char *start, const char *end) {
    Text file = file_text(path->text);
    assert_true(str_starts_with(text_view(&file), start));
    assert_true(str_ends_with_nocase(text_view(&file), end));
    text_free(&file);
}

TEST(new_text_takes_the_files_encoding_or_asks_to_convert_all_of_it) {
    Fixture f = {0};
    fixture_start(&f, (Launch){0});
    const Path path = put_file(&f.folder, "club.pgn",
                               str_view("Caf\xE9\n[White \"J\xC3\xB6rg\"] 1. a3 {\x84Wei\xDF\x93} "
                                        "\xBD-\xBD\n\n[Event \"b\"]\n1. e4 *"));
    open_file(&f, &path);
    run_action(&f, action_at(COMMAND_OPEN_ENTRY, 1));
    run_action(&f, action_text(COMMAND_COMMENT, "schön"));
    press_key(&f, KEY_CTRL | 's');
    assert_file_is(&path, "Caf\xE9\n", "{sch\xF6n} 1. e4 *");
    const char *misfits[] = {"Ã¼", "Таль"};
    for (int i = 0; i < COUNT_OF(misfits); i++) {
        run_action(&f, action_text(COMMAND_COMMENT, misfits[i]));
        press_key(&f, KEY_CTRL | 's');
        assert_true(frame_shows(&f, "Convert club.pgn"));
        assert_file_is(&path, "Caf\xE9\n", "{sch\xF6n} 1. e4 *");
    }
    answer(&f, "Convert");
    assert_file_is(&path, "Café\n[White \"Jörg\"] 1. a3 {„Weiß“} ½-½\n\n", "{Таль} 1. e4 *");
    click_squares(&f, "d2 d4");
    press_key(&f, KEY_CTRL | 's');
    assert_file_is(&path, "Café", "{Таль} 1. e4 ( 1. d4 ) *");
    fixture_finish(&f);
}

TEST(a_conversion_that_would_lose_a_byte_is_refused) {
    Fixture f = {0};
    fixture_start(&f, (Launch){0});
    const Path path = put_file(&f.folder, "club.pgn", str_view("\n1. e4 {\x8Dok} *"));
    open_file(&f, &path);
    assert_true(frame_shows(&f, "\xEF\xBF\xBDok"));
    run_action(&f, action_text(COMMAND_COMMENT, "Таль"));
    press_key(&f, KEY_CTRL | 's');
    answer(&f, "Convert");
    assert_contains(f.scene.status.body.text, "line 2 has a byte");
    assert_file_is(&path, "\n1. e4 {\x8Dok} *", "*");
    fixture_finish(&f);
}

TEST(a_game_goes_into_another_file_in_that_files_encoding) {
    static const char *const CASES[][2] = {{"", "{M\xFCller}"},
                                           {"1. a3 *", "{M\xFCller}"},
                                           {"{é} 1. a3 *", "{Müller}"},
                                           {"{\xE9} 1. a3 *", "{M\xFCller}"}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Fixture f = {0};
        fixture_start(&f, (Launch){0});
        const Path source = put_file(&f.folder, "club.pgn", str_view("1. e4 {M\xFCller} *"));
        const Path target = put_file(&f.folder, "other.pgn", str_view(CASES[i][0]));
        open_file(&f, &source);
        run_action(&f, action_text(COMMAND_SAVE_AS, target.text));
        if (i > 0) {
            answer(&f, "Add");
        }
        if (i == 2) {
            assert_int_equal(file_info(target.text).size, strlen(CASES[i][0]));
            answer(&f, "Yes, add it");
        }
        assert_file_is(&target, CASES[i][0], phrase("1. e4 %s *\n\n", CASES[i][1]).text);
        run_action(&f, action_text(COMMAND_COMMENT, "Таль"));
        press_key(&f, KEY_CTRL | 's');
        if (f.scene.prompt != NULL) {
            answer(&f, "Convert");
        }
        assert_file_is(&target, i < 2 ? CASES[i][0] : "{é} 1. a3 *", "{Таль} 1. e4 {Müller} *\n\n");
        fixture_finish(&f);
    }
}

TEST(a_packed_file_opens_and_is_never_written) {
    Fixture f = {0};
    fixture_start(&f, (Launch){0});
    Text packed = file_text(SOURCE_FOLDER "/tests/cases/files/packed.zip");
    const Path path = put_file(&f.folder, "packed.pgn", text_view(&packed));
    open_file(&f, &path);
    run_action(&f, action_at(COMMAND_OPEN_ENTRY, 2));
    assert_int_equal(game_node_count(f.scene.listed.game), 9);
    press_key(&f, KEY_CTRL | 's');
    assert_int_equal(f.scene.stage->sheet, SHEET_CHOOSER);
    const Path unborn = path_join(f.folder.text, "new.pgn.gz");
    run_action(&f, action_text(COMMAND_SAVE_AS, path.text));
    assert_contains(f.scene.status.body.text, "does not write packed files");
    run_action(&f, action_text(COMMAND_SAVE_AS, unborn.text));
    assert_true(file_info(path.text).size == (int64_t)packed.length &&
                !file_info(unborn.text).exists);
    text_free(&packed);
    fixture_finish(&f);
}

TEST(read_as_previews_applies_to_edited_games_and_is_remembered) {
    enum { CYRILLIC = 2 };
    Fixture f = {0};
    fixture_start(&f, (Launch){0});
    const Path path =
        put_file(&f.folder, "club.pgn",
                 str_view("[White \"\xD2\xE0\xEB\xFC\"] 1. e4 {\x90\xE0\xEA} *\n\n1. d4 *"));
    open_file(&f, &path);
    assert_true(frame_shows(&f, "Windows-1252") && frame_shows(&f, "Òàëü"));
    run_action(&f, action_at(COMMAND_OPEN_ENTRY, 0));
    press_key(&f, KEY_END);
    draw_arrow(&f, "a1", "a1");
    click_squares(&f, "e7 e5");
    run_action(&f, action_text(COMMAND_COMMENT, "ход"));
    click_button(&f, action_of(COMMAND_READ_AS));
    assert_true(frame_shows(&f, "Таль") && frame_shows(&f, "Òàëü"));
    click_button(&f, action_at(COMMAND_CHOOSE_ENCODING, CYRILLIC));
    assert_moves(f, "1. e4 {ђак [%csl Ga1]} 1... e5 {ход} *");
    assert_false(frame_shows(&f, "Windows-1252"));
    fixture_stop(&f);
    fixture_start(&f, (Launch){0});
    open_file(&f, &path);
    assert_true(frame_shows(&f, "Таль") && !frame_shows(&f, "Windows-1252"));
    run_action(&f, action_at(COMMAND_OPEN_ENTRY, 0));
    answer(&f, "My changes");
    press_key(&f, KEY_CTRL | 's');
    assert_file_holds(path.text,
                      "[White \"\xD2\xE0\xEB\xFC\"]\n[Black \"?\"]\n[Result \"*\"]\n\n1. e4 "
                      "{\x90\xE0\xEA [%csl Ga1]} 1... e5 {\xF5\xEE\xE4} *");
    run_action(&f, action_of(COMMAND_READ_AS));
    click_button(&f, action_of(COMMAND_CHOOSE_ENCODING));
    type_text(&f, "klingon\n");
    assert_true(frame_shows(&f, "no encoding"));
    type_text(&f, "koi8-r\n");
    assert_string_equal(game_tag(f.scene.listed.game, "White"), "рЮКЭ");
    fixture_finish(&f);
}

TEST(a_cut_archive_and_a_file_that_is_no_text_say_so) {
    Fixture f = {0};
    fixture_start(&f, (Launch){0});
    Text packed = file_text(SOURCE_FOLDER "/tests/cases/files/packed.zip");
    Path path = put_file(&f.folder, "cut.zip", (StrView){packed.data, 170});
    open_file(&f, &path);
    assert_true(frame_shows(&f, "cut short"));
    path = put_file(&f.folder, "wide.pgn",
                    (StrView){"1\0.\0e\0"
                              "4\0",
                              8});
    open_file(&f, &path);
    click_button(&f, action_of(COMMAND_READ_AS));
    run_action(&f, action_text(COMMAND_CHOOSE_ENCODING, "UTF-16LE"));
    fixture_settle(&f);
    assert_moves(f, "1. e4 *");
    text_free(&packed);
    fixture_finish(&f);
}

TEST(a_replaced_file_is_no_longer_read_as_utf16) {
    Fixture f = {0};
    fixture_start(&f, (Launch){0});
    Text bytes = encoded("utf-16le", str_view("1. e4 e5 *\n"));
    const Path path = put_file(&f.folder, "club.pgn", text_view(&bytes));
    fixture_stop(&f);
    fixture_start(&f, (Launch){.file = path.text, .encoding = "UTF-16LE"});
    fixture_settle(&f);
    run_action(&f, action_text(COMMAND_SAVE_AS, path.text));
    answer(&f, "Replace");
    fixture_stop(&f);
    fixture_start(&f, (Launch){.file = path.text});
    fixture_settle(&f);
    assert_moves(f, "1. e4 e5 *");
    text_free(&bytes);
    fixture_finish(&f);
}

TEST(a_game_that_the_assumed_encoding_breaks_points_to_read_as) {
    Fixture f = {0};
    fixture_start(&f, (Launch){0});
    const Path path = put_file(&f.folder, "club.pgn", str_view("1. e4 {\x83}} e5 *"));
    open_file(&f, &path);
    assert_contains(f.scene.status.body.text, "Read as…");
    fixture_finish(&f);
}

RUN_TESTS(CASE(every_untouched_byte_of_text_survives_editing_and_saving),
          CASE(new_text_takes_the_files_encoding_or_asks_to_convert_all_of_it),
          CASE(a_conversion_that_would_lose_a_byte_is_refused),
          CASE(a_game_goes_into_another_file_in_that_files_encoding),
          CASE(a_packed_file_opens_and_is_never_written),
          CASE(read_as_previews_applies_to_edited_games_and_is_remembered),
          CASE(a_cut_archive_and_a_file_that_is_no_text_say_so),
          CASE(a_replaced_file_is_no_longer_read_as_utf16),
          CASE(a_game_that_the_assumed_encoding_breaks_points_to_read_as))
