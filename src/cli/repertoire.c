// `luft-cli repertoire`: merges a file's lines, and says where games left them.
#include "cli/commands.h"

#include "exercises/repertoire.h"
#include "game_input.h"
#include "rules/notation.h"
#include "rules/setup.h"
#include "terminal.h"

// Returns the exit status. A bad game is reported, and the others count.
static int read_lines(GameInput *input, Game *game, Repertoire *repertoire) {
    RepertoireIntake intake = {0};
    for (InputGame read; !intake.is_full && game_input_read(input, game, &read);) {
        if (read.entry.is_good) {
            repertoire_add_game(repertoire, game, &intake);
        } else {
            game_input_report(input, &read, false, NULL);
        }
    }
    repertoire_arrange(repertoire);
    if (input->good > 0 && intake.added == 0) {
        print_line(stderr, "%s: note: its games have no moves for a repertoire", input->name);
    }
    if (intake.unfit > 0) {
        print_line(stderr, "%s: note: Chess960 games are left out", input->name);
    }
    if (intake.too_deep > 0) {
        print_line(stderr, "%s: note: lines are cut short after %d moves", input->name,
                   REPERTOIRE_MOST_PLIES / 2);
    }
    if (intake.is_full) {
        print_line(stderr, "%s: a repertoire holds at most %d moves; the rest is left out",
                   input->name, REPERTOIRE_MOST_STEPS);
    }
    const int status = game_input_close(input);
    return intake.is_full ? EXIT_BAD_INPUT : status;
}

static void write_json(const Game *game, int number, Departure departure, Text *out) {
    text_printf(out, "{\"game\": %d, ", number);
    if (!departure_is_a_move(departure)) {
        text_add(out, "\"ply\": null, \"by\": null, \"san\": null, \"expected\": null}\n");
        return;
    }
    const GameNode *node = game_node(game, departure.node);
    const Position *before = game_position_before(game, departure.node);
    text_printf(out, "\"ply\": %d, \"by\": \"%s\", \"san\": \"%s\", \"expected\": \"%s\"}\n",
                node->ply, departure.kind == DEPARTURE_BY_PLAYER ? "player" : "opponent",
                san_format(before, node->move).text, san_format(before, departure.known).text);
}

static void write_for_a_person(const Game *game, int number, Departure departure, Text *out) {
    text_printf(out, "game %d: ", number);
    if (departure.kind == DEPARTURE_NEVER_IN || departure.kind == DEPARTURE_GAME_ENDS) {
        text_add(out, departure.kind == DEPARTURE_NEVER_IN ? "never in the repertoire\n"
                                                           : "ended within the repertoire\n");
        return;
    }
    const Position *before = game_position_before(game, departure.node);
    const Phrase move = line_format(before, &(Line){1, {game_node(game, departure.node)->move}}, 1);
    if (departure.kind == DEPARTURE_LINE_ENDS) {
        text_printf(out, "the repertoire ended with %s\n", move.text);
    } else {
        text_printf(out, "the %s left with %s, in place of %s\n",
                    departure.kind == DEPARTURE_BY_PLAYER ? "player" : "opponent", move.text,
                    san_format(before, departure.known).text);
    }
}

static int report_games(GameInput *input, Game *game, const Repertoire *repertoire, bool as_json) {
    Text out = {0};
    for (InputGame read; ferror(stdout) == 0 && game_input_read(input, game, &read);) {
        if (read.entry.is_good) {
            (as_json ? write_json : write_for_a_person)(
                game, read.entry.place.number, repertoire_departure(repertoire, game), &out);
        } else {
            game_input_report(input, &read, as_json, &out);
        }
        terminal_write(&out);
        text_truncate(&out, 0);
    }
    text_free(&out);
    return game_input_close(input);
}

static void write_merged(const Repertoire *repertoire) {
    Text pgn = {0};
    repertoire_write_pgn(repertoire, &pgn);
    terminal_write(&pgn);
    text_free(&pgn);
}

static bool check_usage(Invocation *call, const char *side, const char *games, const char *json) {
    if (side == NULL || (strcmp(side, "white") != 0 && strcmp(side, "black") != 0)) {
        return error_set(&call->error, "Say whose repertoire it is: --side white or --side black.");
    }
    if (games == NULL) {
        return json == NULL || error_set(&call->error, "--json needs --games.");
    }
    return strcmp(games, "-") != 0 || strcmp(call->operands.items[0], "-") != 0 ||
           error_set(&call->error, "Only one of the two files can be standard input.");
}

int cli_repertoire(Invocation *call) {
    const char *side = NULL;
    const char *games = NULL;
    const char *json = NULL;
    const char *encoding_given = NULL;
    const Option options[] = {
        {"--side", "SIDE", "whose repertoire it is: white or black", &side},
        {"--games", "PGN", "say where each of these left it, in place of writing it", &games},
        {"--json", NULL, "print one JSON object for each of those games", &json},
        ENCODING_OPTION(encoding_given),
        {0}};
    Encoding encoding;
    if (!invocation_parse(call, options)) {
        return call->status;
    }
    if (!check_usage(call, side, games, json) ||
        !encoding_from_name(encoding_given, &encoding, &call->error)) {
        return EXIT_BAD_USAGE;
    }
    GameInput input;
    if (!game_input_open(&input, call->operands.items[0], &encoding, &call->error)) {
        return EXIT_BAD_INPUT;
    }
    const Position start = position_start();
    Game *game = game_create(&start);
    Repertoire *repertoire = repertoire_create(str_equals(str_view(side), "white") ? WHITE : BLACK);
    int status = read_lines(&input, game, repertoire);
    if (games == NULL) {
        write_merged(repertoire);
    } else if (input.good == 0 || !game_input_open(&input, games, &encoding, &call->error) ||
               report_games(&input, game, repertoire, json != NULL) != EXIT_DONE) {
        status = EXIT_BAD_INPUT;
    }
    repertoire_destroy(repertoire);
    game_destroy(game);
    return status;
}
