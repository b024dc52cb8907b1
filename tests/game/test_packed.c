// Packed files, made here with libarchive's writer.
#include "support.h"

#include <archive.h>
#include <archive_entry.h>

typedef struct {
    const char *name;
    StrView content;
} Member;

static la_ssize_t collect(struct archive *archive, void *out, const void *bytes, size_t length) {
    (void)archive;
    text_append(out, (StrView){bytes, length});
    return (la_ssize_t)length;
}

// `kind` is a filter's name, or "zip".
static Text pack(const char *kind, const Member *members, int count) {
    Text packed = {0};
    struct archive *archive = archive_write_new();
    const bool is_zip = strcmp(kind, "zip") == 0;
    archive_write_set_format_by_name(archive, is_zip ? "zip" : "raw");
    assert_true(is_zip || archive_write_add_filter_by_name(archive, kind) == ARCHIVE_OK);
    archive_write_set_filter_option(archive, NULL, "compression-level", "1");
    archive_write_set_bytes_in_last_block(archive, 1);
    archive_write_open(archive, &packed, NULL, collect, NULL);
    for (int i = 0; i < count; i++) {
        struct archive_entry *entry = archive_entry_new();
        archive_entry_set_pathname(entry, members[i].name);
        archive_entry_set_filetype(entry, AE_IFREG);
        archive_write_header(archive, entry);
        archive_write_data(archive, members[i].content.data, members[i].content.length);
        archive_entry_free(entry);
    }
    archive_write_free(archive);
    return packed;
}

static const char *const KINDS[] = {"gzip", "zstd", "bzip2", "xz", "zip"};
enum { GAMES = 12000 };

static Text many_games(void) {
    Text text = {0};
    Random random = {2};
    for (int i = 1; i <= GAMES; i++) {
        text_printf(&text,
                    "[Round \"%d\"]\n\n1. e4 {%d} e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 1-0\n\n", i,
                    random_below(&random, 1 << 30));
    }
    return text;
}

// Every game must be whole and in its turn. Returns how many there are.
static int read_all(const char *path, PgnPlace *last, Phrase *problem) {
    PgnReader *reader = pgn_reader_open(path, &(Encoding){""}, NULL);
    Game *game = game_of("1. e4 *");
    int count = 0;
    for (PgnEntry entry; pgn_read(reader, game, &entry); *last = entry.place) {
        assert_true(entry.is_good && game_result(game) == RESULT_WHITE_WINS &&
                    game_node_count(game) == 9);
        assert_string_equal(game_tag(game, "Round"), phrase("%d", ++count).text);
    }
    *problem = phrase("%s", pgn_reader_state(reader).stream.problem);
    pgn_reader_destroy(reader);
    game_destroy(game);
    return count;
}

static Phrase tag_at(const char *path, const PgnPlace *place, const char *name) {
    PgnReader *reader = pgn_reader_open(path, &(Encoding){""}, NULL);
    Game *game = game_of("1. e4 *");
    PgnEntry entry = {0};
    pgn_reader_seek(reader, place);
    assert_true(pgn_read(reader, game, &entry) && entry.place.hash == place->hash);
    const Phrase value = phrase("%s", game_tag(game, name));
    pgn_reader_destroy(reader);
    game_destroy(game);
    return value;
}

TEST(each_kind_is_read_whole_and_up_to_a_cut) {
    const Path folder = scratch_folder();
    Text games = many_games();
    Random random = {8};
    for (int i = 0; i < COUNT_OF(KINDS); i++) {
        Text packed = pack(KINDS[i], &(Member){"a.pgn", text_view(&games)}, 1);
        Path path = put_file(&folder, "games", text_view(&packed));
        PgnPlace last = {0};
        Phrase problem;
        assert_int_equal(read_all(path.text, &last, &problem), GAMES);
        assert_string_equal(problem.text, "");
        assert_string_equal(tag_at(path.text, &last, "Round").text, "12000");
        const size_t kept = packed.length / 2 + (size_t)random_below(&random, 1000);
        path = put_file(&folder, "games", (StrView){packed.data, kept});
        assert_in_range(read_all(path.text, &last, &problem), GAMES / 3, GAMES * 2 / 3);
        assert_contains(problem.text, "cut short");
        text_free(&packed);
    }
    text_free(&games);
    remove_tree(folder.text);
}

TEST(a_zip_gives_each_of_its_pgn_files_in_its_own_form) {
    const Path folder = scratch_folder();
    const Member members[] = {{"read me.txt", str_view("1. a3 *")},
                              {"one.pgn", str_view("1. e4 e5")},
                              {"__MACOSX/._one.pgn", {"\0\5\26\7", 4}},
                              {"more/TWO.PGN",
                               {"\xFF\xFE"
                                "1\0.\0 \0d\0"
                                "4\0",
                                12}},
                              {"three.pgn", str_view("Title\n[White \"c\"] 1. c4 *")}};
    Text packed = pack("zip", members, COUNT_OF(members));
    Path path = put_file(&folder, "all.zip", text_view(&packed));
    PgnReader *reader = pgn_reader_open(path.text, &(Encoding){""}, NULL);
    Game *game = game_of("1. e4 *");
    PgnEntry entry = {0};
    const char *wanted[] = {"1. e4 e5 *", "1. d4 *", "1. c4 *"};
    for (int i = 0; i < COUNT_OF(wanted); i++) {
        assert_true(pgn_read(reader, game, &entry) && entry.place.number == i + 1);
        assert_string_equal(movetext_of(game).text, wanted[i]);
    }
    assert_true(entry.place.line == 2 &&
                strcmp(pgn_reader_state(reader).stream.part_name, "three.pgn") == 0);
    assert_string_equal(tag_at(path.text, &entry.place, "White").text, "c");
    assert_false(pgn_read(reader, game, &entry));
    pgn_reader_destroy(reader);
    game_destroy(game);
    text_free(&packed);
    packed = pack("zip", members, 1);
    path = put_file(&folder, "none.zip", text_view(&packed));
    Phrase problem;
    assert_int_equal(read_all(path.text, &entry.place, &problem), 0);
    assert_contains(problem.text, "no .pgn file");
    text_free(&packed);
    remove_tree(folder.text);
}

static Phrase problem_after_reading(const char *path, uint64_t *hash) {
    PgnReader *reader = pgn_reader_open(path, &(Encoding){""}, NULL);
    Game *game = game_of("1. e4 *");
    *hash = 0;
    for (PgnEntry entry; pgn_read(reader, game, &entry);) {
        *hash += entry.place.hash;
    }
    const Phrase problem = phrase("%s", pgn_reader_state(reader).stream.problem);
    pgn_reader_destroy(reader);
    game_destroy(game);
    return problem;
}

TEST(a_flipped_bit_changes_no_game_without_a_word) {
    const Path folder = scratch_folder();
    Text games = many_games();
    Random random = {5};
    for (int i = 0; i < COUNT_OF(KINDS); i++) {
        Text packed = pack(KINDS[i], &(Member){"a.pgn", {games.data, 20000}}, 1);
        uint64_t whole = 0;
        problem_after_reading(put_file(&folder, "games", text_view(&packed)).text, &whole);
        // libarchive's zst files have a checksum only in its later versions.
        for (int round = 0; round < 30 && strcmp(KINDS[i], "zstd") != 0; round++) {
            char *byte = &packed.data[100 + random_below(&random, (int)packed.length - 100)];
            const int bit = 1 << random_below(&random, 8);
            *byte = (char)(*byte ^ bit);
            uint64_t hash = 0;
            const Phrase problem =
                problem_after_reading(put_file(&folder, "games", text_view(&packed)).text, &hash);
            assert_true(hash == whole || strstr(problem.text, "damaged") != NULL);
            assert_null(strchr(problem.text, '\n'));
            *byte = (char)(*byte ^ bit);
        }
        text_free(&packed);
    }
    text_free(&games);
    remove_tree(folder.text);
}

TEST(gz_files_may_be_joined_and_padded) {
    const Path folder = scratch_folder();
    Text games = many_games();
    Text joined = pack("gzip", &(Member){"a", {games.data, 1000}}, 1);
    Text rest = pack("gzip", &(Member){"b", str_skip(text_view(&games), 1000)}, 1);
    text_append(&joined, (StrView){"\0\0\0", 3});
    const size_t first_length = joined.length;
    text_append(&joined, text_view(&rest));
    text_append(&joined, (StrView){"\0\0\0", 3});
    Phrase problem;
    assert_int_equal(
        read_all(put_file(&folder, "g", text_view(&joined)).text, &(PgnPlace){0}, &problem), GAMES);
    assert_string_equal(problem.text, "");
    read_all(put_file(&folder, "g", (StrView){joined.data, first_length + 4}).text, &(PgnPlace){0},
             &problem);
    assert_contains(problem.text, "cut short");
    text_add(&joined, "1. e4 *");
    read_all(put_file(&folder, "g", text_view(&joined)).text, &(PgnPlace){0}, &problem);
    assert_contains(problem.text, "damaged");
    text_free(&games);
    text_free(&joined);
    text_free(&rest);
    remove_tree(folder.text);
}

RUN_TESTS(CASE(each_kind_is_read_whole_and_up_to_a_cut),
          CASE(a_zip_gives_each_of_its_pgn_files_in_its_own_form),
          CASE(a_flipped_bit_changes_no_game_without_a_word),
          CASE(gz_files_may_be_joined_and_padded))
