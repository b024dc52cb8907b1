// `luft-cli endgames`: lists the endgame drills.
#include "cli/commands.h"

#include "exercises/endgame.h"
#include "rules/fen.h"
#include "terminal.h"

static void print_drill(const Endgame *endgame, bool as_json) {
    const Position position = endgame_position(endgame);
    const char *goal = endgame->goal == GOAL_DRAW ? "draw" : "win";
    if (!as_json) {
        print_line(stdout, "%4d  %-4s  %-46s  %s", endgame->rating, goal,
                   fen_format(&position).text, endgame->name);
        return;
    }
    Text text = {0};
    text_printf(&text, "{\"id\": \"%s\", \"name\": ", endgame->id);
    text_add_json(&text, str_view(endgame->name));
    text_printf(&text, ", \"fen\": \"%s\", \"goal\": \"%s\", \"rating\": %d, \"text\": ",
                fen_format(&position).text, goal, endgame->rating);
    text_add_json(&text, str_view(endgame->idea));
    text_add(&text, "}\n");
    terminal_write(&text);
    text_free(&text);
}

int cli_endgames(Invocation *call) {
    const char *json = NULL;
    const Option options[] = {{"--json", NULL, "print one JSON object for each drill", &json}, {0}};
    if (!invocation_parse(call, options)) {
        return call->status;
    }
    for (int i = 0; i < ENDGAME_COUNT; i++) {
        print_drill(&ENDGAMES[i], json != NULL);
    }
    return EXIT_DONE;
}
