// The desktop's file dialog and speech, with scripts in their place, and the chooser's own lists.
#include "bare_services.h"

#include "platform/system.h"
#include "services/feature.h"

#include <sys/stat.h>

enum { PATIENCE_MS = 60000 };

static Phrase delivered;

static void take_path(void *context, Action action) {
    (void)context;
    delivered = phrase("%s", action.text);
}

// The script is the only program that can be found.
static void put_script(const Bench *b, const char *name, const char *body) {
    const Path path = put_file(&b->folder, path_join("bin", name).text,
                               str_view(phrase("#!/bin/sh\n%s\n", body).text));
    assert_int_equal(chmod(path.text, S_IRWXU), 0);
    setenv("PATH", path_parent(path.text).text, 1);
}

static void ask_for(Bench *b, ChooserKind kind) {
    static const Command ROWS[] = {{COMMAND_OPEN, take_path, .label = "Open"}, {0}};
    if (!command_is_enabled(b->services, COMMAND_OPEN)) {
        commands_add(&b->services->commands, ROWS, NULL);
    }
    delivered = (Phrase){0};
    choose_file(b->services, kind, action_of(COMMAND_OPEN));
}

static void wait_for_wake(Bench *b) {
    const int64_t until_ms = system_now_ms() + PATIENCE_MS;
    while (atomic_exchange(&b->wakes, 0) == 0) {
        assert_true(system_now_ms() < until_ms);
        system_sleep_ms(1);
    }
}

static void use_dialog(Bench *b, ChooserKind kind, const char *script) {
    b->services->host.has_file_dialog = true;
    put_script(b, "zenity", script);
    ask_for(b, kind);
    wait_for_wake(b);
    chooser_update(b->services);
}

static bool has(const char *text, const char *part) {
    return strstr(text, part) != NULL;
}

WITH_SERVICES(the_dialog_is_told_whether_it_saves_and_whether_it_is_for_games) {
    const ChooserKind kinds[] = {CHOOSE_ANY_FILE, CHOOSE_GAMES_TO_ADD_TO, CHOOSE_NAME_TO_SAVE_AS,
                                 CHOOSE_GAMES_TO_OPEN};
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        assert_string_equal(b->services->settings.texts[TEXT_LAST_FOLDER].text, "");
        stage_show_sheet(b->stage, SHEET_DETAILS);
        use_dialog(b, kinds[i], "echo \"$@\"");
        assert_contains(delivered.text, b->folder.text);
        assert_int_equal(has(delivered.text, "--save"), kinds[i] == CHOOSE_NAME_TO_SAVE_AS);
        assert_int_equal(has(delivered.text, "*.pgn"), kinds[i] != CHOOSE_ANY_FILE);
        assert_int_equal(b->stage->sheet, SHEET_NONE);
        assert_false(chooser_is_open(b->services));
    }
}

WITH_SERVICES(the_next_choice_starts_where_games_were_last_opened_while_that_folder_exists) {
    const Path file = put_file(&b->folder, "club/a.pgn", str_view("1. e4 *"));
    use_dialog(b, CHOOSE_GAMES_TO_OPEN, phrase("echo '%s'", file.text).text);
    assert_string_equal(delivered.text, file.text);
    ask_for(b, CHOOSE_FOLDER);
    assert_int_equal(b->stage->sheet, SHEET_CHOOSER);
    assert_string_equal(path_name(b->services->chooser.folder.text), "club");
    remove_tree(path_parent(file.text).text);
    ask_for(b, CHOOSE_FOLDER);
    assert_string_equal(b->services->chooser.folder.text, path_resolve(b->folder.text).text);
}

WITH_SERVICES(a_cancelled_dialog_ends_the_choice_and_a_broken_one_brings_the_sheet) {
    use_dialog(b, CHOOSE_ANY_FILE, "exit 1");
    assert_false(chooser_is_open(b->services));
    use_dialog(b, CHOOSE_ANY_FILE, "exit 2");
    assert_true(chooser_is_open(b->services) && b->stage->sheet == SHEET_CHOOSER);
    assert_string_equal(delivered.text, "");
}

WITH_SERVICES(the_dialogs_answer_waits_for_a_text_being_typed_and_comes_once) {
    prompt_for_text(b->services, "Comment", "", "", action_of(COMMAND_COMMENT));
    use_dialog(b, CHOOSE_ANY_FILE, "echo /first");
    assert_true(chooser_is_open(b->services));
    ask_for(b, CHOOSE_FOLDER);
    assert_true(b->is_problem && b->stage->sheet == SHEET_NONE);
    prompt_open(b->services, "Only buttons", "");
    chooser_update(b->services);
    assert_string_equal(delivered.text, "/first");
    delivered = (Phrase){0};
    chooser_update(b->services);
    assert_string_equal(delivered.text, "");
}

static void wait_for_cancel(void *context) {
    const int64_t until_ms = system_now_ms() + PATIENCE_MS;
    while (!atomic_load(&((Errand *)context)->cancel) && system_now_ms() < until_ms) {
        system_sleep_ms(1);
    }
}

WITH_SERVICES(a_new_errand_cancels_the_one_before_and_starts_afresh) {
    Errand errand = {0};
    for (int ended = 0; ended < 2; ended++) {
        errand_start(&errand, wait_for_cancel, &errand, b->services->host.waker);
        assert_false(errand_collect(&errand) || atomic_load(&errand.cancel));
        assert_int_equal(atomic_load(&b->wakes), ended);
    }
    errand_stop(&errand);
    assert_true(atomic_load(&errand.cancel));
    assert_false(errand_is_running(&errand) || errand_collect(&errand));
}

static Phrase listed_names(const Bench *b) {
    Phrase names = {0};
    for (int i = 0; i < b->services->chooser.names.count; i++) {
        phrase_add(&names, "%s ", b->services->chooser.names.items[i]);
    }
    return names;
}

WITH_SERVICES(a_new_file_is_suggested_by_name_among_others_of_its_suffix) {
    put_file(&b->folder, "a.pgn", str_view("x"));
    put_file(&b->folder, "b.SVG", str_view("x"));
    ask_for(b, CHOOSE_ANY_FILE);
    choose_new_file(b->services, "Ann - Bob.svg", action_of(COMMAND_OPEN));
    assert_string_equal(listed_names(b).text, "../ b.SVG ");
    b->services->host.has_file_dialog = true;
    put_script(b, "zenity", "echo \"$@\"");
    choose_new_file(b->services, "Ann - Bob.svg", action_of(COMMAND_OPEN));
    wait_for_wake(b);
    chooser_update(b->services);
    assert_contains(delivered.text, "/Ann - Bob.svg --save");
    assert_false(has(delivered.text, "*.pgn"));
}

WITH_SERVICES(the_sheet_lists_folders_first_and_then_the_files_that_suit_its_purpose) {
    static const char *const FILES[] = {"a.PGN", "b.pgn.gz", "c.bin", "d.pgn/x", "e/x"};
    static const char *const LISTS[] = {[CHOOSE_ANY_FILE] = "a.PGN b.pgn.gz c.bin ",
                                        [CHOOSE_FOLDER] = "",
                                        [CHOOSE_GAMES_TO_OPEN] = "a.PGN b.pgn.gz ",
                                        [CHOOSE_GAMES_TO_ADD_TO] = "a.PGN ",
                                        [CHOOSE_NAME_TO_SAVE_AS] = "a.PGN "};
    for (int i = 0; i < COUNT_OF(FILES); i++) {
        put_file(&b->folder, FILES[i], str_view("x"));
    }
    b->services->host.home_folder = path_join(b->folder.text, "gone");
    ask_for(b, CHOOSE_ANY_FILE);
    assert_contains(b->services->chooser.problem.message, "gone");
    b->services->host.home_folder = b->folder;
    for (int kind = 0; kind < COUNT_OF(LISTS); kind++) {
        ask_for(b, (ChooserKind)kind);
        assert_string_equal(listed_names(b).text, phrase("../ d.pgn/ e/ %s", LISTS[kind]).text);
        assert_string_equal(b->services->chooser.problem.message, "");
    }
}

WITH_SERVICES(speech_needs_the_host_and_the_setting_and_gets_one_line_for_each_text) {
    const Path said = path_join(b->folder.text, "said");
    put_script(b, "spd-say",
               phrase("while IFS= read -r line; do echo \"$line\" >>'%s'; done", said.text).text);
    for (int ways = 0; ways < 4; ways++) {
        b->services->host.may_speak = ways & 1;
        b->services->settings.values[SETTING_SPEECH] = ways / 2;
        announce(b->services, phrase("%d\ta\nb", ways).text, false);
    }
    prompt_open(b->services, "Sure?", "Think.");
    process_finish(b->services->narrator.speaker, PATIENCE_MS);
    b->services->narrator.speaker = NULL;
    Text text = file_text(said.text);
    assert_string_equal(text_chars(&text), " 3 a b\n Sure? Think.\n");
    text_free(&text);
}

static void add_shared_commands(Bench *b) {
    for (int i = 0; i < MOST_COMMAND_LISTS && SHARED_FEATURE.commands[i] != NULL; i++) {
        commands_add(&b->services->commands, SHARED_FEATURE.commands[i], b->services);
    }
}

WITH_SERVICES(speech_is_turned_on_only_with_its_program_but_off_without_it) {
    const int *speech = &b->services->settings.values[SETTING_SPEECH];
    add_shared_commands(b);
    put_script(b, "spd-say", "exit 0");
    command_run(b->services, action_set(SETTING_SPEECH, 1));
    assert_true(*speech);
    file_remove(path_join(b->folder.text, "bin/spd-say").text);
    b->services->host.may_speak = true;
    notify(b->services, phrase("unheard"));
    command_run(b->services, action_set(SETTING_SPEECH, 0));
    command_run(b->services, action_set(SETTING_COACH, 1));
    assert_false(*speech || b->is_problem);
    command_run(b->services, action_set(SETTING_SPEECH, 1));
    assert_true(!*speech && b->is_problem);
}

static void count_call(void *context, Action action) {
    (void)action;
    ++*(int *)context;
}

WITH_SERVICES(engines_are_looked_for_only_when_one_is_chosen_as_the_opponent) {
    static const Command ROWS[] = {{COMMAND_FIND_ENGINES, count_call, .label = NULL}, {0}};
    int searches = 0;
    add_shared_commands(b);
    commands_add(&b->services->commands, ROWS, &searches);
    command_run(b->services, action_set(SETTING_OPPONENT, OPPONENT_FRIEND));
    command_run(b->services, action_set(SETTING_BOARD, OPPONENT_ENGINE));
    assert_int_equal(searches, 0);
    command_run(b->services, action_set(SETTING_OPPONENT, OPPONENT_ENGINE));
    assert_int_equal(searches, 1);
}

static void keep_copy(void *context, const char *text) {
    (void)context;
    delivered = phrase("%s", text);
}

WITH_SERVICES(a_host_needs_no_clipboard_and_a_board_no_document_to_be_copied) {
    add_shared_commands(b);
    assert_true(command_run(b->services, action_of(COMMAND_COPY_FEN)));
    assert_true(command_run(b->services, action_of(COMMAND_PASTE)));
    assert_contains(b->announcement.text, "nothing");
    b->services->host.copy = keep_copy;
    command_run(b->services, action_of(COMMAND_COPY_PGN));
    assert_contains(delivered.text, "1. e4");
}

WITH_SERVICES(a_typed_drive_is_a_whole_path_and_a_row_that_is_none_means_the_folder) {
    add_shared_commands(b);
    ask_for(b, CHOOSE_ANY_FILE);
    command_run(b->services, action_text(COMMAND_BROWSE, "C:/book.bin"));
    assert_string_equal(delivered.text, "C:/book.bin");
    ask_for(b, CHOOSE_FOLDER);
    command_run(b->services, action_at(COMMAND_BROWSE, -1));
    assert_string_equal(delivered.text, path_resolve(b->folder.text).text);
}

RUN_TESTS(CASE(the_dialog_is_told_whether_it_saves_and_whether_it_is_for_games),
          CASE(the_next_choice_starts_where_games_were_last_opened_while_that_folder_exists),
          CASE(a_cancelled_dialog_ends_the_choice_and_a_broken_one_brings_the_sheet),
          CASE(the_dialogs_answer_waits_for_a_text_being_typed_and_comes_once),
          CASE(a_new_errand_cancels_the_one_before_and_starts_afresh),
          CASE(a_new_file_is_suggested_by_name_among_others_of_its_suffix),
          CASE(the_sheet_lists_folders_first_and_then_the_files_that_suit_its_purpose),
          CASE(speech_needs_the_host_and_the_setting_and_gets_one_line_for_each_text),
          CASE(speech_is_turned_on_only_with_its_program_but_off_without_it),
          CASE(engines_are_looked_for_only_when_one_is_chosen_as_the_opponent),
          CASE(a_host_needs_no_clipboard_and_a_board_no_document_to_be_copied),
          CASE(a_typed_drive_is_a_whole_path_and_a_row_that_is_none_means_the_folder))
