// When a game is written to "My games", and what is known of where it came from.
#include "bare_services.h"

#include "services/open_game.h"
#include "services/preferences.h"
#include "services/review_job.h"

static void change(Document *document, const char *comment) {
    keeper_set_comment(document->keeper, NODE_ROOT, SLOT_COMMENT, str_view(comment));
    document_autosave(document);
}

static Document opened(Bench *b, const char *pgn, Bookmark from) {
    Document document;
    document_init(&document, b->services);
    document_open(&document, &(OpenRequest){.game = game_of(pgn), .from = from});
    return document;
}

static bool has_copy(const Document *document) {
    return document->archive.file.text[0] != '\0';
}

static int copy_count(const Bench *b) {
    NameList names;
    assert_true(folder_list(path_join(b->folder.text, "data/games").text, &names, NULL));
    const int count = names.count;
    name_list_free(&names);
    return count;
}

WITH_SERVICES(a_game_is_copied_once_it_has_changed_unless_it_was_never_played) {
    static const struct {
        const char *pgn;
        bool is_copied;
    } CASES[] = {{"[LuftWhite \"human\"] *", false},
                 {"[LuftWhite \"human\"] 1. e4 *", true},
                 {"[Event \"a\"] *", true}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Document document = opened(b, CASES[i].pgn, (Bookmark){0});
        document_save_now(&document);
        assert_false(has_copy(&document) || document_has_copy_at(&document, ""));
        change(&document, "new");
        assert_int_equal(has_copy(&document), CASES[i].is_copied);
        document_release(&document);
    }
}

WITH_SERVICES(a_game_that_arrives_changed_is_copied_and_only_once) {
    Document document;
    document_init(&document, b->services);
    document_open(&document, &(OpenRequest){.game = game_of("1. e4 *"), .is_changed = true});
    document_autosave(&document);
    const Path copy = document.archive.file;
    assert_true(document_has_copy_at(&document, copy.text));
    assert_true(document_has_copy_at(
        &document,
        path_join(path_join(b->folder.text, "data/games/.").text, path_name(copy.text)).text));
    assert_false(document_has_copy_at(&document, b->folder.text));
    assert_true(file_remove(copy.text));
    document_release(&document);
    assert_false(file_info(copy.text).exists);
}

WITH_SERVICES(a_failing_save_is_announced_once_and_tried_again_only_with_a_reason) {
    const Path obstacle = put_file(&b->folder, "data/games", str_view("in the way"));
    Document document = opened(b, "1. e4 *", (Bookmark){0});
    change(&document, "one");
    change(&document, "two");
    assert_true(b->announcements == 1 && b->is_problem);
    file_remove(obstacle.text);
    document_autosave(&document);
    assert_true(document.has_unsaved_changes);
    document_save_now(&document);
    assert_false(document.has_unsaved_changes);
    assert_string_equal(document.warning.text, "");
    assert_int_equal(b->announcements, 1);
    document_release(&document);
}

WITH_SERVICES(a_copy_from_a_later_version_or_in_another_window_is_left_alone) {
    const Bookmark from = {.copy = put_file(&b->folder, "data/games/a.pgn", str_view("1. e4 *"))};
    Document later = opened(b, "[LuftFormat \"2\"] 1. e4 *", from);
    assert_false(has_copy(&later));
    assert_contains(b->announcement.text, "later version");
    Document first = opened(b, "[LuftFormat \"1\"] 1. e4 *", from);
    assert_true(document_has_copy_at(&first, from.copy.text) && b->announcements == 1);
    Document second = opened(b, "[LuftFormat \"1\"] 1. e4 *", from);
    assert_false(has_copy(&second));
    assert_contains(b->announcement.text, "another window");
    document_release(&later);
    document_release(&first);
    document_release(&second);
}

WITH_SERVICES(a_bookmark_holds_the_copy_the_file_the_place_and_the_move) {
    const Path file = path_resolve(put_file(&b->folder, "a.pgn", str_view("1. e4 e5 *")).text);
    for (int is_from_list = 0; is_from_list < 2; is_from_list++) {
        const Bookmark from = {
            .source = file, .place.hash = 7, .ply = 1, .is_from_list = is_from_list};
        Document document = opened(b, "1. e4 e5 *", from);
        change(&document, "new");
        const Bookmark bookmark = document_bookmark(&document);
        assert_file_holds(bookmark.copy.text, "{new}");
        assert_string_equal(bookmark.source.text, file.text);
        assert_int_equal(bookmark.place.hash, 7);
        assert_int_equal(bookmark.ply, 1);
        assert_int_equal(bookmark.is_from_list, is_from_list);
        document_release(&document);
    }
}

WITH_SERVICES(a_copy_notes_the_encoding_only_of_older_text) {
    const GameFile file = {put_file(&b->folder, "a.pgn", str_view("1. e4 *")), {"koi8-r"}};
    remember_encoding(b->services, &file);
    for (int is_older = 0; is_older < 2; is_older++) {
        Document document =
            opened(b, "1. e4 *", (Bookmark){.source = file.path, .place.has_older_text = is_older});
        change(&document, "new");
        assert_string_equal(game_tag(document_game(&document), ENCODING_TAG),
                            is_older ? "koi8-r" : "");
        document_release(&document);
    }
    Document document = opened(b, "[LuftEncoding \"koi8-r\"] 1. e4 *", (Bookmark){0});
    change(&document, "new");
    assert_file_holds(document.archive.file.text, "koi8-r");
    document.place.has_older_text = true;
    assert_false(document_assumes_encoding(&document));
    document_release(&document);
}

WITH_SERVICES(a_copy_is_found_by_its_original_even_if_the_profile_is_out_of_date) {
    const Path file = put_file(&b->folder, "a.pgn", str_view("1. e4 *"));
    Document document = opened(b, "1. e4 *", (Bookmark){.source = file, .place.hash = 7});
    change(&document, "one");
    assert_string_equal(find_changed_copy(b->services, &(PgnPlace){.hash = 8}).text, "");
    document.place.hash = 8;
    change(&document, "two");
    assert_int_equal(copy_count(b), 1);
    assert_string_equal(find_changed_copy(b->services, &(PgnPlace){.hash = 7}).text, "");
    profile_set_latest_copy(b->services->profile, 8, "gone.pgn");
    assert_string_equal(find_changed_copy(b->services, &document.place).text,
                        document.archive.file.text);
    document_release(&document);
}

WITH_SERVICES(only_a_file_that_luft_wrote_in_its_own_folder_counts_as_a_copy) {
    static const struct {
        const char *name;
        const char *text;
        bool is_copy;
    } CASES[] = {{"data/games/a.pgn", "[LuftFormat \"1\"] 1. e4 *", true},
                 {"data/games/b.pgn", "[Event \"a\"] 1. e4 *", false},
                 {"data/games/c.pgn", "[LuftFormat \"1\"] 1. e4 *\n\n1. d4 *", false},
                 {"d.pgn", "[LuftFormat \"1\"] 1. e4 *", false}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const Path path = put_file(&b->folder, CASES[i].name, str_view(CASES[i].text));
        Game *game = game_of("1. a3 *");
        PgnReader *reader = pgn_reader_from_text(str_view(CASES[i].text));
        PgnEntry entry;
        assert_true(pgn_read(reader, game, &entry));
        const OpenRequest request = request_for_file(b->services, game, path.text, &entry.place);
        assert_string_equal(request.from.copy.text, CASES[i].is_copy ? path.text : "");
        assert_string_equal(request.from.source.text, CASES[i].is_copy ? "" : path.text);
        pgn_reader_destroy(reader);
        game_destroy(game);
    }
}

WITH_SERVICES(a_copy_is_read_again_only_if_its_file_has_another_encoding_now) {
    const char *text = "1. e4 {\xD2\xE0\xEB\xFC} *";
    GameFile file = {.path = put_file(&b->folder, "a.pgn", str_view(text))};
    Game *game = game_of("1. a3 *");
    PgnReader *reader = pgn_reader_from_text(str_view(text));
    PgnEntry entry;
    assert_true(pgn_read(reader, game, &entry));
    pgn_reader_destroy(reader);
    Document document;
    document_init(&document, b->services);
    document_open(&document, &(OpenRequest){.game = game,
                                            .from = {.source = file.path, .place = entry.place},
                                            .is_changed = true});
    document_autosave(&document);
    const Bookmark bookmark = document_bookmark(&document);
    document_release(&document);
    for (int is_other = 0; is_other < 2; is_other++) {
        file.encoding = is_other ? (Encoding){"windows-1251"} : (Encoding){""};
        remember_encoding(b->services, &file);
        const OpenRequest request = request_for_bookmark(b->services, &bookmark, NULL);
        assert_int_equal(request.is_changed, is_other);
        assert_contains(movetext_of(request.game).text, is_other ? "Таль" : "Òàëü");
        game_destroy(request.game);
    }
}

WITH_SERVICES(settings_are_written_only_for_a_change_and_a_failure_is_a_warning) {
    const Path file = path_join(b->folder.text, "config/settings.txt");
    remember_encoding(b->services, &(GameFile){.path = b->folder});
    assert_false(file_info(file.text).exists);
    put_file(&b->folder, "config", str_view("in the way"));
    settings_change(b->services, SETTING_BOARD, 1);
    assert_int_equal(b->services->settings.values[SETTING_BOARD], 1);
    assert_contains(b->services->narrator.warning.message, "settings");
}

WITH_SERVICES(leftovers_of_a_killed_window_go_from_each_of_lufts_folders) {
    const char *const folders[] = {"config", "data", "data/games"};
    Path leftovers[COUNT_OF(folders)];
    for (int i = 0; i < COUNT_OF(folders); i++) {
        leftovers[i] = put_file(&b->folder, path_join(folders[i], ".a.lock").text, str_view(""));
        assert_true(file_info(leftovers[i].text).exists);
    }
    services_destroy(services_create(&b->services->host, 0));
    for (int i = 0; i < COUNT_OF(folders); i++) {
        assert_false(file_info(leftovers[i].text).exists);
    }
}

WITH_SERVICES(a_new_review_is_not_paused_because_the_last_one_was) {
    ReviewJob job;
    review_job_init(&job, b->services, PRIORITY_AWAITED, NULL, NULL);
    const Game *game = keeper_game(b->boards[0].activity.keeper);
    assert_false(review_job_is_running(&job));
    review_job_check_move(&job, game, game_main_line_at(game, 1));
    job.is_paused = true;
    assert_false(review_job_is_running(&job));
    review_job_check_move(&job, game, game_main_line_at(game, 1));
    assert_true(review_job_is_running(&job));
    assert_int_equal(review_move_count(job.review), 1);
    review_job_drop(&job);
}

WITH_SERVICES(a_game_that_opens_late_takes_the_question_and_the_notice_away) {
    Document document = opened(b, "1. e4 *", (Bookmark){0});
    b->boards[0].activity.document = &document;
    prompt_open(b->services, "Question", "");
    notify(b->services, phrase("notice"));
    Game *game = game_of("1. d4 *");
    assert_true(open_game_at(b->services, DESTINATION_PLAY, request_for_game(game),
                             action_of(COMMAND_OPEN)));
    assert_false(prompt_is_open(&b->services->prompt));
    assert_string_equal(b->services->narrator.notice.text, "");
    // No feature is here to take it over.
    game_destroy(game);
    document_release(&document);
}

RUN_TESTS(CASE(a_game_is_copied_once_it_has_changed_unless_it_was_never_played),
          CASE(a_game_that_arrives_changed_is_copied_and_only_once),
          CASE(a_failing_save_is_announced_once_and_tried_again_only_with_a_reason),
          CASE(a_copy_from_a_later_version_or_in_another_window_is_left_alone),
          CASE(a_bookmark_holds_the_copy_the_file_the_place_and_the_move),
          CASE(a_copy_notes_the_encoding_only_of_older_text),
          CASE(a_copy_is_found_by_its_original_even_if_the_profile_is_out_of_date),
          CASE(only_a_file_that_luft_wrote_in_its_own_folder_counts_as_a_copy),
          CASE(a_copy_is_read_again_only_if_its_file_has_another_encoding_now),
          CASE(settings_are_written_only_for_a_change_and_a_failure_is_a_warning),
          CASE(leftovers_of_a_killed_window_go_from_each_of_lufts_folders),
          CASE(a_new_review_is_not_paused_because_the_last_one_was),
          CASE(a_game_that_opens_late_takes_the_question_and_the_notice_away))
