#include "expect.h"
#include "platform/system.h"
#include "platform/text_stream.h"

#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

TEST(paths_are_joined_and_taken_apart) {
    assert_string_equal(path_join("a", "b").text, "a/b");
    assert_string_equal(path_join("/", "b").text, "/b");
    assert_string_equal(path_join("", "b").text, "");
    assert_string_equal(path_name("a/b/c.pgn"), "c.pgn");
    const char *parents[][2] = {{"a/b/c", "a/b"}, {"/a", "/"},     {"a", "."},
                                {"ab/c", "ab"},   {"C:/a", "C:/"}, {"a/b", "a"}};
    for (int i = 0; i < COUNT_OF(parents); i++) {
        assert_string_equal(path_parent(parents[i][0]).text, parents[i][1]);
    }
    char longest[PATH_SIZE + 1] = "";
    memset(longest, 'x', PATH_SIZE);
    assert_string_equal(path_from(longest).text, "");
    assert_string_equal(path_from(longest + 1).text, longest + 1);
    assert_string_equal(path_resolve("no/such/file").text, "no/such/file");
}

TEST(new_folders_are_closed_to_other_users) {
    const Path folder = scratch_folder();
    const Path games = path_join(folder.text, "luft/games");
    const mode_t mask = umask(0);
    assert_true(folder_create(games.text, NULL));
    umask(mask);
    struct stat status;
    assert_int_equal(stat(games.text, &status), 0);
    assert_int_equal(status.st_mode & 0777, 0700);
    assert_int_equal(stat(path_parent(games.text).text, &status), 0);
    assert_int_equal(status.st_mode & 0777, 0700);
    remove_tree(folder.text);
}

TEST(the_users_folders_follow_absolute_xdg_variables_only) {
    setenv("HOME", "/home/ann", 1);
    setenv("XDG_CONFIG_HOME", "/settings", 1);
    setenv("XDG_DATA_HOME", "relative", 1);
    assert_string_equal(folder_of_user(FOLDER_HOME).text, "/home/ann");
    assert_string_equal(folder_of_user(FOLDER_CONFIG).text, "/settings/luft");
    assert_string_equal(folder_of_user(FOLDER_DATA).text, "/home/ann/.local/share/luft");
    unsetenv("XDG_CONFIG_HOME");
    setenv("XDG_DATA_HOME", "/data", 1);
    assert_string_equal(folder_of_user(FOLDER_CONFIG).text, "/home/ann/.config/luft");
    assert_string_equal(folder_of_user(FOLDER_DATA).text, "/data/luft");
    setenv("HOME", "", 1);
    assert_string_not_equal(folder_of_user(FOLDER_HOME).text, "");
}

TEST(folders_list_their_visible_names_in_order) {
    const Path folder = scratch_folder();
    const Path deep = put_file(&folder, "b/c/d", str_view("12345"));
    put_file(&folder, "c", str_view(""));
    put_file(&folder, "a", str_view(""));
    const Path hidden = put_file(&folder, ".hidden", str_view(""));
    NameList names;
    assert_true(folder_list(folder.text, &names, NULL));
    assert_int_equal(names.count, 3);
    assert_string_equal(phrase("%s%s%s", names.items[0], names.items[1], names.items[2]).text,
                        "abc");
    name_list_free(&names);

    const FileInfo info = file_info(deep.text);
    assert_true(info.exists && !info.is_folder && info.size == 5);
    assert_true(llabs(info.modified_ns / 1000000000 - time(NULL)) < 3600);
    Error error;
    assert_false(folder_list(deep.text, &names, &error));
    assert_contains(error.message, deep.text);
    assert_false(folder_create(path_join(deep.text, "under").text, NULL));
    assert_null(file_open(folder.text, "rb", &error));
    assert_contains(error.message, "folder");
    assert_false(file_replace(folder.text, str_view("x"), NULL));
    assert_true(file_remove(hidden.text));
    assert_false(file_remove(hidden.text));
    remove_tree(folder.text);
}

TEST(a_file_is_read_up_to_its_limit_and_by_lines) {
    const Path folder = scratch_folder();
    const Path path = put_file(&folder, "lines", str_view("a\n\nb"));
    Text text = {0};
    Error error;
    assert_true(file_read(path.text, 4, &text, NULL));
    assert_text_was(&text, "a\n\nb");
    assert_false(file_read(path.text, 3, &text, &error));
    assert_contains(error.message, "too large");
    assert_false(file_read(path_join(folder.text, "none").text, 9, &text, NULL));
    FILE *file = file_open(path.text, "rb", NULL);
    const char *lines[] = {"a", "", "b"};
    for (int i = 0; i < COUNT_OF(lines); i++) {
        assert_true(file_read_line(file, &text));
        assert_text_was(&text, lines[i]);
    }
    assert_false(file_read_line(file, &text));
    fclose(file);
    remove_tree(folder.text);
}

TEST(a_damaged_file_never_replaces_an_earlier_one) {
    const Path folder = scratch_folder();
    const char *names[] = {"x.damaged", "x.2.damaged", "x.3.damaged"};
    Path aside;
    for (int i = 0; i < COUNT_OF(names); i++) {
        const Path path = put_file(&folder, "x", str_view(names[i]));
        assert_true(file_set_aside(path.text, &aside, NULL));
        assert_string_equal(path_name(aside.text), names[i]);
        assert_file_holds(aside.text, names[i]);
        assert_false(file_info(path.text).exists);
    }
    assert_false(file_set_aside(path_join(folder.text, "x").text, &aside, NULL));
    remove_tree(folder.text);
}

TEST(a_lock_has_one_holder_and_leaves_nothing) {
    const Path folder = scratch_folder();
    const Path path = path_join(folder.text, "game.pgn");
    FileLock *lock = NULL;
    FileLock *second = NULL;
    assert_int_equal(file_lock(path.text, &lock), LOCK_TAKEN);
    assert_int_equal(file_lock(path.text, &second), LOCK_BUSY);
    assert_int_equal(file_lock(path_join(folder.text, "no/folder").text, &second), LOCK_FAILED);
    file_unlock(lock);
    assert_int_equal(file_lock(path.text, &second), LOCK_TAKEN);
    file_unlock(second);
    assert_int_equal(rmdir(folder.text), 0);
}

static Phrase lines_of(StrView bytes, Encoding encoding) {
    TextStream *stream = text_stream_from_memory(bytes, &encoding);
    Phrase lines = {0};
    Text line = {0};
    assert_true(text_stream_next_part(stream));
    while (text_stream_read_line(stream, &line)) {
        phrase_add(&lines, "<%s>", text_chars(&line));
    }
    phrase_add(&lines, "%s", text_stream_state(stream).is_not_text ? "not text" : "");
    assert_false(text_stream_next_part(stream));
    text_free(&line);
    text_stream_close(stream);
    return lines;
}

TEST(lines_end_in_any_way_and_utf16_is_known_by_its_mark) {
    const Encoding usual = {""};
    assert_string_equal(lines_of(str_view("\uFEFFa\r\nb\rc\n\nd"), usual).text, "<a><b><c><><d>");
    assert_string_equal(lines_of((StrView){"\xFF\xFE\xE9\0", 4}, usual).text, "<é>");
    assert_string_equal(lines_of((StrView){"\xFE\xFF\0\xE9", 4}, usual).text, "<é>");
    assert_string_equal(lines_of((StrView){"\0z", 2}, usual).text, "not text");
    assert_string_equal(lines_of((StrView){"\0z", 2}, (Encoding){"utf16be"}).text, "<z>");
    assert_string_equal(lines_of((StrView){"z\0", 2}, (Encoding){"UTF-16"}).text, "<z>");
}

TEST(a_codec_replaces_what_it_lacks_and_holds_back_half_a_character) {
    Encoding encoding;
    Text text = {0};
    assert_true(encoding_from_name(" cp932 ", &encoding, NULL));
    assert_false(encoding_from_name("UTF-32", &encoding, NULL) ||
                 encoding_from_name("", &encoding, NULL));
    assert_string_equal(encoding_name(&encoding), "cp932");
    Codec *codec = codec_create(&encoding);
    assert_int_equal(codec_decode_part(codec, str_view("a\x83"), &text), 1);
    assert_text_was(&text, "a");
    codec_decode(codec, str_view("\x83}\x83"), &text);
    assert_text_was(&text, "マ\uFFFD");
    assert_true(codec_ends_with_second_byte(codec, str_view("\x83}")));
    assert_false(codec_ends_with_second_byte(codec, str_view("\x83}}")));
    assert_false(codec_read_value(codec, str_view("é"), &text));
    assert_true(codec_encode(codec, str_view("マ"), &text));
    assert_text_was(&text, "é\x83}");
    assert_false(codec_encode(codec, str_view("ł"), &text));
    text_free(&text);
    codec_destroy(codec);

    codec = codec_create(&(Encoding){""});
    assert_int_equal(codec_character(codec, 0x80), U'€');
    assert_int_equal(codec_character(codec, 0xC0), U'À');
    codec_destroy(codec);
    codec = codec_create(&(Encoding){"no longer installed"});
    codec_decode(codec, str_view("a\xE9z"), &text);
    assert_text_was(&text, "a\uFFFDz");
    codec_destroy(codec);
}

TEST(time_is_local_and_goes_on) {
    setenv("TZ", "AAA-2", 1);
    tzset();
    assert_string_equal(system_local_time(86400 - 3600, "%Y.%m.%d %H").text, "1970.01.02 01");
    const int64_t before_ms = system_now_ms();
    system_sleep_ms(30);
    assert_true(system_now_ms() - before_ms >= 30);
    assert_true(system_core_count() >= 1);
    assert_null(system_pages_allocate(SIZE_MAX / 2));
}

TEST(utf16_goes_on_past_a_block_that_cuts_a_character_in_two) {
    enum { CHARACTERS = 40000 };
    Text bytes = {0};
    text_add(&bytes, "\xFF\xFE");
    for (int i = 0; i < CHARACTERS; i++) {
        text_add(&bytes, "\x3E\xD8\x01\xDE");
    }
    TextStream *stream = text_stream_from_memory(text_view(&bytes), &(Encoding){""});
    Text line = {0};
    assert_true(text_stream_next_part(stream) && text_stream_read_line(stream, &line));
    assert_int_equal(line.length, 4 * CHARACTERS);
    assert_true(str_ends_with_nocase(text_view(&line), "\U0001FA01") &&
                !strstr(line.data, "\uFFFD"));
    assert_near(text_stream_state(stream).progress, 1);
    text_stream_close(stream);
    text_free(&line);
    text_free(&bytes);
}

TEST(many_control_codes_at_the_start_are_not_text) {
    char bytes[34] = "a";
    memset(bytes + 1, 1, sizeof bytes - 1);
    assert_string_equal(lines_of((StrView){bytes, sizeof bytes}, (Encoding){""}).text, "not text");
    assert_contains(lines_of((StrView){bytes, sizeof bytes - 1}, (Encoding){""}).text, "<a");
}

RUN_TESTS(CASE(many_control_codes_at_the_start_are_not_text),
          CASE(paths_are_joined_and_taken_apart),
          CASE(the_users_folders_follow_absolute_xdg_variables_only),
          CASE(folders_list_their_visible_names_in_order),
          CASE(a_file_is_read_up_to_its_limit_and_by_lines),
          CASE(a_damaged_file_never_replaces_an_earlier_one),
          CASE(a_lock_has_one_holder_and_leaves_nothing),
          CASE(lines_end_in_any_way_and_utf16_is_known_by_its_mark),
          CASE(a_codec_replaces_what_it_lacks_and_holds_back_half_a_character),
          CASE(time_is_local_and_goes_on), CASE(new_folders_are_closed_to_other_users),
          CASE(utf16_goes_on_past_a_block_that_cuts_a_character_in_two))
