#include "cli/commands.h"

#include "game/comment.h"
#include "game_input.h"
#include "rules/fen.h"
#include "terminal.h"

enum { GAMES_PER_REDRAW = 4096 };

static void add_comment(const Text *comment, int *count, Text *out) {
    if (comment->length > 0) {
        text_add(out, (*count)++ > 0 ? ", " : "");
        text_add_json(out, text_view(comment));
    }
}

// The comments after a move and after its variations count as one.
static void add_comments_after(const Game *game, NodeId id, int *count, Text *out) {
    const GameNode *node = game_node(game, id);
    Text joined = {0};
    text_append(&joined, text_view(&node->comment));
    if (id != NODE_ROOT && game_node(game, node->parent)->first_child == id) {
        for (NodeId other = id; other != NODE_NONE; other = game_node(game, other)->next_sibling) {
            comment_append(&joined, text_view(&game_node(game, other)->afterword));
        }
    }
    add_comment(&joined, count, out);
    text_free(&joined);
}

static void write_json(const Game *game, int number, Text *out) {
    text_printf(out, "{\"game\": %d, \"tags\": ", number);
    game_tags_to_json(game, out);
    const GameNode *last = game_node(game, game_line_end(game, NODE_ROOT));
    text_printf(out, ", \"plies\": %d, \"final_fen\": \"%s\", \"nodes\": %d, \"comments\": [",
                last->ply, fen_format(&last->position).text, game_node_count(game) - 1);
    int count = 0;
    for (NodeId id = NODE_ROOT; id < game_node_count(game); id++) {
        add_comment(&game_node(game, id)->intro, &count, out);
        add_comments_after(game, id, &count, out);
    }
    text_add(out, "]}\n");
}

int cli_pgn(Invocation *call) {
    const char *check = NULL;
    const char *json = NULL;
    const char *encoding_given = NULL;
    const Option options[] = {{"--check", NULL, "only validate and count the games", &check},
                              {"--json", NULL, "print one JSON object for each game", &json},
                              ENCODING_OPTION(encoding_given),
                              {0}};
    Encoding encoding;
    if (!invocation_parse(call, options) ||
        !encoding_from_name(encoding_given, &encoding, &call->error)) {
        return call->status;
    }
    GameInput input;
    if (!game_input_open(&input, call->operands.items[0], &encoding, &call->error)) {
        return EXIT_BAD_INPUT;
    }
    const Position start = position_start();
    Game *game = game_create(&start);
    Text out = {0};
    for (InputGame read; ferror(stdout) == 0 && game_input_read(&input, game, &read);) {
        const int number = read.entry.place.number;
        if (!read.entry.is_good) {
            game_input_report(&input, &read, json != NULL, &out);
        } else if (json != NULL) {
            write_json(game, number, &out);
        } else if (check == NULL) {
            pgn_write(game, &out);
        }
        terminal_write(&out);
        text_truncate(&out, 0);
        if (check != NULL && json == NULL && number % GAMES_PER_REDRAW == 0) {
            terminal_progress(read.progress, phrase("%d games", number).text);
        }
    }
    text_free(&out);
    game_destroy(game);
    const int status = game_input_close(&input);
    if (check != NULL && json == NULL) {
        printf("%d good game%s, %d bad\n", input.good, input.good == 1 ? "" : "s", input.bad);
    }
    return status;
}
