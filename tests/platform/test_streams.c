// Text that is packed, long, or in another encoding.
#include "expect.h"
#include "platform/text_stream.h"

#include <archive.h>
#include <archive_entry.h>

static const char *const SUFFIXES[] = {".pgn", ".epd", NULL};

// Each part's name and lines, and then the problem.
static Phrase content_of(StrView bytes) {
    const Path folder = scratch_folder();
    const Path path = put_file(&folder, "packed", bytes);
    TextStream *stream = text_stream_open(path.text, SUFFIXES, &(Encoding){""}, NULL);
    Phrase content = {0};
    Text line = {0};
    while (text_stream_next_part(stream)) {
        phrase_add(&content, "%s:", text_stream_state(stream).part_name);
        while (text_stream_read_line(stream, &line)) {
            phrase_add(&content, "<%s>", text_chars(&line));
        }
    }
    assert_false(text_stream_next_part(stream));
    phrase_add(&content, "%s", text_stream_state(stream).problem);
    text_free(&line);
    text_stream_close(stream);
    remove_tree(folder.text);
    return content;
}

static la_ssize_t collect(struct archive *archive, void *out, const void *bytes, size_t length) {
    (void)archive;
    text_append(out, (StrView){bytes, length});
    return (la_ssize_t)length;
}

// Each of the named files holds a byte order mark and "x". `filter` may be NULL.
static Text archive_of(const char *format, const char *filter, const char *names) {
    static const char CONTENT[] = "\uFEFFx";
    Text packed = {0};
    struct archive *archive = archive_write_new();
    archive_write_set_format_by_name(archive, format);
    assert_true(filter == NULL || archive_write_add_filter_by_name(archive, filter) == ARCHIVE_OK);
    archive_write_set_bytes_in_last_block(archive, 1);
    archive_write_open(archive, &packed, NULL, collect, NULL);
    for (StrView rest = str_view(names); rest.length > 0;) {
        struct archive_entry *entry = archive_entry_new();
        archive_entry_set_pathname(entry, phrase_of_view(str_next_word(&rest)).text);
        archive_entry_set_filetype(entry, AE_IFREG);
        archive_entry_set_size(entry, sizeof CONTENT - 1);
        archive_write_header(archive, entry);
        archive_write_data(archive, CONTENT, sizeof CONTENT - 1);
        archive_entry_free(entry);
    }
    archive_write_free(archive);
    return packed;
}

TEST(an_archive_gives_its_visible_files_of_the_wanted_kinds) {
    const char *cases[][4] = {
        {"zip", NULL, "a.txt b.EPD c/.d.pgn .e/f.pgn", "b.EPD:<x>.e/f.pgn:<x>"},
        {"ustar", "gzip", "a.pgn b.txt", "a.pgn:<x>"},
        {"ustar", "zstd", "a.pgn", "a.pgn:<x>"},
        {"raw", "bzip2", "a.txt", ":<x>"},
        {"zip", NULL, "a.txt", "this archive holds no .pgn file"},
        {"zip", NULL, "", "this archive holds no .pgn file"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Text packed = archive_of(cases[i][0], cases[i][1], cases[i][2]);
        assert_string_equal(content_of(text_view(&packed)).text, cases[i][3]);
        text_free(&packed);
    }
}

TEST(a_zst_file_may_start_with_a_frame_to_skip) {
    Text packed = archive_of("raw", "zstd", "a");
    Text framed = {0};
    text_append(&framed, (StrView){"\x50\x2A\x4D\x18\4\0\0\0size", 12});
    text_append(&framed, text_view(&packed));
    assert_string_equal(content_of(text_view(&framed)).text, ":<x>");
    text_free(&packed);
    text_free(&framed);
}

TEST(a_password_and_damage_are_named) {
    enum { ZIP_FLAGS = 6, ZIP_HEADER = 30, GZ_TRAILER = 8 };
    Text zip = archive_of("zip", NULL, "a.pgn b.pgn");
    assert_contains(content_of((StrView){zip.data, ZIP_HEADER + 2}).text, "damaged");
    zip.data[ZIP_FLAGS] |= 1;
    assert_true(
        str_starts_with(str_view(content_of(text_view(&zip)).text), "this archive has a password"));
    text_free(&zip);

    Text tar = archive_of("ustar", "gzip", "a.pgn");
    tar.data[tar.length - GZ_TRAILER] ^= 1;
    assert_contains(content_of(text_view(&tar)).text, "damaged");
    text_free(&tar);
}

TEST(only_one_zero_among_the_first_two_bytes_rules_text_out) {
    assert_contains(content_of((StrView){"a\0", 2}).text, "not plain text");
    assert_string_equal(content_of((StrView){"\0\0", 2}).text, ":<>");
    assert_string_equal(content_of((StrView){"\0", 1}).text, ":<>");
    assert_string_equal(content_of(str_view("")).text, ":");
    assert_string_equal(content_of(str_view("\n\r\r\n\uFEFF")).text, ":<><><><\uFEFF>");
}

TEST(a_long_line_is_cut_and_a_mark_counts_only_at_the_start) {
    enum { BLOCK = 1 << 16, LONGEST_LINE = 1 << 20 };
    Text bytes = {0};
    text_printf(&bytes, "%*s\uFEFF\n%*s\nend", BLOCK, "", LONGEST_LINE + 1, "");
    TextStream *stream = text_stream_from_memory(text_view(&bytes), &(Encoding){""});
    assert_true(text_stream_next_part(stream));
    const size_t lengths[] = {BLOCK + 3, LONGEST_LINE, 3};
    Text line = {0};
    for (int i = 0; i < COUNT_OF(lengths); i++) {
        assert_true(text_stream_read_line(stream, &line));
        assert_int_equal(line.length, lengths[i]);
    }
    text_stream_close(stream);
    text_free(&line);
    text_free(&bytes);
}

TEST(a_skip_lands_on_its_byte_and_keeps_the_progress_true) {
    const StrView bytes = {"0123456789\0z", 12};
    const Path folder = scratch_folder();
    TextStream *streams[] = {
        text_stream_from_memory(bytes, &(Encoding){""}),
        text_stream_open(put_file(&folder, "a", bytes).text, SUFFIXES, &(Encoding){""}, NULL)};
    for (int i = 0; i < COUNT_OF(streams); i++) {
        assert_true(text_stream_next_part(streams[i]));
        text_stream_skip(streams[i], 10, TEXT_UTF16_BIG);
        assert_near(text_stream_state(streams[i]).progress, 10.0 / 12);
        Text text = {0};
        assert_false(text_stream_read(streams[i], &text));
        assert_text_was(&text, "z");
        assert_int_equal(text_stream_state(streams[i]).form, TEXT_UTF16_BIG);
        text_stream_close(streams[i]);
    }
    TextStream *empty = text_stream_from_memory(str_view(""), &(Encoding){""});
    assert_true(text_stream_state(empty).progress < 0);
    text_stream_close(empty);
    remove_tree(folder.text);
}

static Text decoded(Encoding encoding, StrView bytes) {
    Codec *codec = codec_create(&encoding);
    Text text = {0};
    codec_decode(codec, bytes, &text);
    codec_destroy(codec);
    return text;
}

TEST(decoding_loses_no_letter_at_an_end_or_after_a_fault) {
    Text text = decoded((Encoding){"UTF-16BE"}, (StrView){"\xDC\0\0z", 4});
    assert_text_was(&text, "\uFFFDz");
    text = decoded((Encoding){"cp1258"}, str_view("za"));
    assert_text_was(&text, "za");
    char accents[5000];
    memset(accents, '\xE9', sizeof accents);
    text = decoded((Encoding){""}, (StrView){accents, sizeof accents});
    assert_int_equal(text.length, 2 * sizeof accents);
    text_free(&text);
}

TEST(a_second_byte_is_one_that_completes_a_character) {
    Codec *codec = codec_create(&(Encoding){"cp932"});
    const char *others[] = {"", "\x83}\x83", "\x83\"", "a\xFF"};
    for (int i = 0; i < COUNT_OF(others); i++) {
        assert_false(codec_ends_with_second_byte(codec, str_view(others[i])));
    }
    assert_int_equal(codec_character(codec, 0x83), 0xFFFD);
    Text text = {0};
    assert_true(codec_read_value(codec, str_view("\x83}"), &text));
    assert_text_was(&text, "マ");
    codec_destroy(codec);

    Encoding encoding = {"kept"};
    Error error;
    assert_false(encoding_from_name("UTF-32", &encoding, &error));
    assert_contains(error.message, "cannot read files in UTF-32");
    assert_true(encoding_from_name(NULL, &encoding, NULL));
    assert_string_equal(encoding.name, "");
}

RUN_TESTS(CASE(an_archive_gives_its_visible_files_of_the_wanted_kinds),
          CASE(a_zst_file_may_start_with_a_frame_to_skip), CASE(a_password_and_damage_are_named),
          CASE(only_one_zero_among_the_first_two_bytes_rules_text_out),
          CASE(a_long_line_is_cut_and_a_mark_counts_only_at_the_start),
          CASE(a_skip_lands_on_its_byte_and_keeps_the_progress_true),
          CASE(decoding_loses_no_letter_at_an_end_or_after_a_fault),
          CASE(a_second_byte_is_one_that_completes_a_character))
