// The commands about a single position.
#include "cli/commands.h"

#include "opponents/sheet.h"
#include "position_input.h"
#include "rules/fen.h"
#include "rules/movegen.h"
#include "rules/notation.h"
#include "rules/outcome.h"
#include "terminal.h"

#include <stdio.h>

// Returns false with the status to exit with.
static bool read_position(Invocation *call, Snapshot *out, bool *as_json) {
    PositionInput input = {0};
    const char *json = NULL;
    const Option options[] = {
        POSITION_OPTIONS(input), {"--json", NULL, "print one JSON object", &json}, {0}};
    if (!invocation_parse(call, options)) {
        return false;
    }
    call->status = EXIT_BAD_INPUT;
    *as_json = json != NULL;
    return position_input_read(&input, out, &call->error);
}

static const char *json_bool(bool value) {
    return value ? "true" : "false";
}

int cli_position(Invocation *call) {
    Snapshot snapshot;
    bool as_json = false;
    if (!read_position(call, &snapshot, &as_json)) {
        return call->status;
    }
    const Position *position = &snapshot.position;
    const char *status =
        outcome_status_name(outcome_status(position, snapshot_occurrences(&snapshot)));
    MoveList list;
    movegen_all(position, &list);
    if (as_json) {
        printf("{\"fen\": \"%s\", \"status\": \"%s\", \"check\": %s, \"can_mate\": {\"white\": %s, "
               "\"black\": %s}, \"moves\": [",
               fen_format(position).text, status, json_bool(position->checkers != 0),
               json_bool(outcome_can_mate(position, WHITE)),
               json_bool(outcome_can_mate(position, BLACK)));
        for (int i = 0; i < list.count; i++) {
            printf("%s{\"uci\": \"%s\", \"san\": \"%s\"}", i > 0 ? ", " : "",
                   uci_format(position, list.moves[i]).text,
                   san_format(position, list.moves[i]).text);
        }
        puts("]}");
        return EXIT_DONE;
    }
    terminal_print_board(position, WHITE, MOVE_NONE);
    printf("\n%s\n%s to move%s. Status: %s.\nLegal moves (%d):", fen_format(position).text,
           color_name(position_side(position)), position->checkers != 0 ? ", in check" : "", status,
           list.count);
    for (int i = 0; i < list.count; i++) {
        printf(" %s", san_format(position, list.moves[i]).text);
    }
    puts("");
    return EXIT_DONE;
}

int cli_sheet(Invocation *call) {
    Snapshot snapshot;
    bool as_json = false;
    if (!read_position(call, &snapshot, &as_json)) {
        return call->status;
    }
    const Sheet sheet = sheet_compute(&snapshot.position);
    if (as_json) {
        for (Color color = WHITE; color <= BLACK; color++) {
            printf("%s\"%s\": {", color == WHITE ? "{" : "}, ", color_lower_name(color));
            for (SheetRow row = 0; row < SHEET_ROWS; row++) {
                printf("%s\"%s\": %g", row > 0 ? ", " : "", sheet_row_key(row),
                       sheet.rows[color][row]);
            }
        }
        printf("}, \"score\": %g}\n", sheet_score(&sheet));
        return EXIT_DONE;
    }
    printf("%-16s %7s %7s\n", "", "White", "Black");
    for (SheetRow row = 0; row < SHEET_ROWS; row++) {
        printf("%-16s %7g %7g\n", sheet_row_label(row), sheet.rows[WHITE][row],
               sheet.rows[BLACK][row]);
    }
    printf("%-16s %7g\n", "Score", sheet_score(&sheet));
    return EXIT_DONE;
}
