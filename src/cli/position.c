// The commands about a single position.
#include "cli/commands.h"

#include "opponents/sheet.h"
#include "rules/fen.h"
#include "rules/movegen.h"
#include "rules/notation.h"
#include "rules/outcome.h"
#include "rules/snapshot.h"
#include "terminal.h"

#include <stdio.h>

// Returns false with the status to exit with.
static bool read_position(Invocation *call, Snapshot *out, bool *as_json) {
    const char *fen = NULL, *chess960 = NULL, *moves = NULL, *json = NULL;
    const Option options[] = {
        {"--fen", "FEN", "the position (the start)", &fen},
        {"--chess960", NULL, "read and write castling as in Chess960", &chess960},
        {"--moves", "MOVES", "moves to play first, such as \"e2e4 e5\"", &moves},
        {"--json", NULL, "print one JSON object", &json},
        {0}};
    if (!invocation_parse(call, options)) {
        return false;
    }
    call->status = EXIT_BAD_INPUT;
    *as_json = json != NULL;
    Position start = position_start();
    start.chess960 = chess960 != NULL;
    if (fen != NULL && !fen_parse(str_view(fen), start.chess960, &start, &call->error)) {
        return false;
    }
    snapshot_init(out, &start);
    StrView rest = str_view(moves);
    int number = 1;
    for (StrView word = str_next_word(&rest); word.length > 0;
         word = str_next_word(&rest), number++) {
        Move move = MOVE_NONE;
        if (!move_parse(&out->position, word, &(Spelling){ENGLISH_LETTERS, false}, &move,
                        &call->error)) {
            return error_set(&call->error, "move %d: %s", number, call->error.message);
        }
        snapshot_play(out, move);
    }
    return true;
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
