#include "scenario.h"

enum { BRIEF_NODES = 2000 };

Phrase word_or_text(const char *text, const char *word) {
    return phrase("%s", str_contains_nocase(str_view(text), str_view(word)) ? word : text);
}

void start_app(Fixture *f, Launch launch) {
    fixture_start(f, launch);
    f->most_nodes = BRIEF_NODES;
}

void restart_app(Fixture *f) {
    fixture_stop(f);
    fixture_start(f, (Launch){0});
}

void start_with_game(Fixture *f, const char *pgn) {
    start_app(f, (Launch){0});
    run_with_text(f, COMMAND_PASTE, pgn);
    assert_false(shows_problem(f));
}

void run(Fixture *f, CommandId id) {
    run_with_text(f, id, NULL);
}

void run_with_text(Fixture *f, CommandId id, const char *text) {
    if (!is_enabled(f, id)) {
        fail_msg("\"%s\" is not enabled", command_info(id)->label);
    }
    run_action(f, (Action){.id = id, .text = text});
}

void play_moves(Fixture *f, const char *moves) {
    StrView rest = str_view(moves);
    for (StrView word = str_next_word(&rest); word.length > 0; word = str_next_word(&rest)) {
        const Phrase move = phrase("%.*s", STR_ARG(word));
        if (is_enabled(f, COMMAND_MOVE)) {
            send_move(f, move_of(shown_position(f), move.text));
        } else {
            computer_plays(f, move.text);
        }
    }
}

const AiRequest *last_request(const Fixture *f) {
    const ScriptedAi *ai = waiting_ai(f);
    assert_non_null(ai);
    return &ai->request;
}

void engine_reports(Fixture *f, AiReport report) {
    ScriptedAi *ai = waiting_ai(f);
    if (ai == NULL) {
        fail_msg("no engine has been asked");
    } else {
        report.id = ai->wanted;
        ai->mailbox = report;
        pass_time(f, 0);
    }
}

void computer_chooses(Fixture *f, const char *move, Choice choice) {
    choice.move = move_of(&last_request(f)->snapshot.position, move);
    const Candidate best = {.line = {1, {choice.move}}, .score = choice.score};
    engine_reports(
        f, (AiReport){.is_final = true, .choice = choice, .line_count = 1, .lines = {best}});
}

void engine_fails(Fixture *f, const char *message) {
    AiReport report = {.is_final = true, .has_failed = true};
    error_format(&report.error, "%s", message);
    engine_reports(f, report);
}

Phrase games_in_file(const Path *path) {
    Text text = file_text(path->text);
    const Position start = position_start();
    Game *game = game_create(&start);
    PgnReader *reader = pgn_reader_from_text(text_view(&text));
    Phrase games = {0};
    while (pgn_read(reader, game, &(PgnEntry){0})) {
        phrase_add(&games, "%s%s", games.text[0] != '\0' ? " | " : "", movetext_of(game).text);
    }
    pgn_reader_destroy(reader);
    game_destroy(game);
    text_free(&text);
    return games;
}
