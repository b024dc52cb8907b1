// `luft-cli explain`: the review of a game of one move.
#include "cli/commands.h"

#include "review_json.h"
#include "reviewer.h"
#include "rules/fen.h"
#include "rules/movegen.h"
#include "rules/notation.h"
#include "terminal.h"

// Enough of a line to show its point; further on, a short search is guessing.
enum { PLIES_SHOWN = 8 };

// NULL on bad input.
static Game *game_of_one_move(const char *fen, bool is_chess960, const char *text, Error *error) {
    Position position = position_start();
    position.chess960 = is_chess960;
    if (fen != NULL && !fen_parse(str_view(fen), is_chess960, &position, error)) {
        return NULL;
    }
    if (movegen_count(&position) == 0) {
        error_format(error, "the position is %s, so there is no move to explain",
                     position.checkers != 0 ? "checkmate" : "stalemate");
        return NULL;
    }
    Move move = MOVE_NONE;
    if (!move_parse(&position, str_view(text), &(Spelling){ENGLISH_LETTERS, false}, &move, error)) {
        return NULL;
    }
    Game *game = game_create(&position);
    game_play(game, move);
    return game;
}

static void print_moves(const char *title, const Position *position, const Line *line, int plies) {
    if (line->length > 0) {
        terminal_say(phrase("%s: %s", title, line_format(position, line, plies).text));
    }
}

static const char *verdict_in_words(const Review *review) {
    static const char *const VERDICTS[] = {[VERDICT_GOOD] = "a good move",
                                           [VERDICT_INACCURACY] = "an inaccuracy",
                                           [VERDICT_MISTAKE] = "a mistake",
                                           [VERDICT_BLUNDER] = "a blunder"};
    const ReviewedMove *move = review_move(review, 0);
    if (move->praise.kind != PRAISE_NONE) {
        return "a great move";
    }
    if (move->played == move->best) {
        return "the best move";
    }
    const Verdict by_scores =
        verdict_for(review_finding(review, 0)->score, -review_finding(review, 1)->score);
    if (move->verdict == VERDICT_GOOD && by_scores != VERDICT_GOOD && move->loss > 0) {
        return "a known opening move";
    }
    return VERDICTS[move->verdict];
}

static void print_for_a_person(const Review *review) {
    const ReviewedMove *move = review_move(review, 0);
    const Explanation *why = &move->explanation;
    const Position *before = review_position(review, 0);
    terminal_say(phrase("%s %s is %s.", move_number_format(before).text,
                        san_format(before, move->played).text, verdict_in_words(review)));
    if (reviewed_move_text(move)->text[0] != '\0') {
        terminal_say(*reviewed_move_text(move));
    }
    print_moves("Punishment", review_position(review, 1), &why->punishment, LINE_MAX_PLIES);
    if (line_first(&why->suggested) != move->best) {
        print_moves("Easier to find", before, &why->suggested, PLIES_SHOWN);
    }
    print_moves("Best line", before, &review_finding(review, 0)->line, PLIES_SHOWN);
}

static void print_json(const Review *review) {
    Text text = {0};
    review_json_add_move(review, 0, &text);
    text_add(&text, "\n");
    terminal_write(&text);
    text_free(&text);
}

static void explain(const Reviewer *reviewer, const Game *game, bool as_json) {
    Thinker *thinker = thinker_create(NULL, (UciListener){0});
    Review *review = reviewer_review(reviewer, thinker, game, 1);
    if (as_json) {
        print_json(review);
    } else {
        print_for_a_person(review);
    }
    review_destroy(review);
    thinker_destroy(thinker);
}

int cli_explain(Invocation *call) {
    const char *fen = NULL;
    const char *move = NULL;
    const char *chess960 = NULL;
    const char *json = NULL;
    ReviewerOptions given = {0};
    const Option options[] = {
        {"--fen", "FEN", "the position (the start)", &fen},
        {"--move", "MOVE", "the move to explain, such as Nf3 or g1f3", &move},
        {"--rating", "N", "of the player whom it is explained to (1500)", &given.rating},
        {"--chess960", NULL, "read castling as in Chess960", &chess960},
        NODES_OPTION(given),
        SYZYGY_OPTION(given),
        {"--json", NULL, "print one JSON object", &json},
        {0}};
    if (!invocation_parse(call, options)) {
        return call->status;
    }
    if (move == NULL) {
        error_format(&call->error, "--move is missing.");
        return EXIT_BAD_USAGE;
    }
    Reviewer reviewer;
    if (!reviewer_init(&reviewer, &given, call)) {
        return call->status;
    }
    Game *game = game_of_one_move(fen, chess960 != NULL, move, &call->error);
    const int status = game != NULL ? EXIT_DONE : EXIT_BAD_INPUT;
    if (game != NULL) {
        explain(&reviewer, game, json != NULL);
    }
    game_destroy(game);
    reviewer_release(&reviewer);
    return status;
}
