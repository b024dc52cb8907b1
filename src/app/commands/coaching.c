// Hints, threats, the engine's lines, the blunder warning and the review.
#include "handlers.h"

#include "rules/describe.h"
#include "rules/exchange.h"
#include "rules/movegen.h"
#include "rules/notation.h"

bool can_hint(const App *app) {
    return can_move(app) && movegen_count(board_position(app)) > 0;
}

bool can_see_threats(const App *app) {
    return can_hint(app) && app_mode(app) != MODE_PUZZLE;
}

bool has_lines(const App *app) {
    return can_move(app) && lines_are_wanted(app) && app->analyst.advice.lines.line_count > 0;
}

bool can_review(const App *app) {
    return has_game(app) && !app_is_playing(app) &&
           game_node(app->table.game, NODE_ROOT)->first_child != NODE_NONE;
}

bool has_review(const App *app) {
    return has_game(app) && app->table.review != NULL;
}

bool is_reviewing(const App *app) {
    return app->table.review != NULL && !review_is_done(app->table.review) &&
           !app->table.review_is_stopped;
}

bool shows_a_mistake(const App *app) {
    const int index = has_review(app) ? review_index_of(app->table.review, app->table.shown) : -1;
    return index >= 0 && review_move(app->table.review, index)->verdict != VERDICT_GOOD;
}

bool is_held(const App *app) {
    return app_is_playing(app) && app->table.play.is_held;
}

static void note_help(App *app) {
    if (app_is_playing(app)) {
        play_mark_assisted(&app->table.play);
    }
}

void hint_tell(App *app) {
    const Advice *advice = &app->analyst.advice;
    const Position *position = board_position(app);
    if (advice->hint_step == 1) {
        notify(app, false, "Look at your %s. Ask again for the move.",
               describe_piece(position, move_from(advice->hint)).text);
    } else {
        notify(app, false, "Play %s.", san_format(position, advice->hint).text);
    }
}

void run_hint(App *app, Action action) {
    (void)action;
    Advice *advice = &app->analyst.advice;
    note_help(app);
    advice->hint_step = advice->hint_step == 0 ? 1 : 2;
    if (app_mode(app) == MODE_PUZZLE) {
        // A card solved with help is left as it was, and so comes up again.
        advice->hint = puzzle_card(&app->puzzle)->best;
        app->puzzle.is_scored = true;
    }
    if (advice->hint != MOVE_NONE) {
        hint_tell(app);
    }
}

void run_threats(App *app, Action action) {
    (void)action;
    Advice *advice = &app->analyst.advice;
    const Position *position = board_position(app);
    note_help(app);
    advice->wants_threat = !advice->wants_threat;
    advice->hanging =
        advice->wants_threat ? exchange_hanging(position, position_side(position)) : 0;
    advice->threat = MOVE_NONE;
    advice->knows_threat = position->checkers != 0;
    if (advice->wants_threat && position->checkers != 0) {
        notify(app, false, "The king is in check from the %s. That comes first.",
               describe_piece(position, bitboard_first(position->checkers)).text);
    }
}

void run_lines(App *app, Action action) {
    show_page(app, app->view.page == PAGE_ANALYSIS && action.argument != ARGUMENT_CONFIRMED
                       ? PAGE_GAME
                       : PAGE_ANALYSIS);
}

// The argument is line * LINE_MAX_PLIES + the last ply to play. In a game, only its first move is
// yours.
void run_play_line(App *app, Action action) {
    const AiReport *report = &app->analyst.advice.lines;
    const int index = action.argument / LINE_MAX_PLIES;
    const Line line = index < report->line_count ? report->lines[index].line : (Line){0};
    if (is_welcome(app)) {
        table_open(app, game_create(board_position(app)), NULL, NULL);
    }
    for (int ply = 0; ply <= action.argument % LINE_MAX_PLIES && ply < line.length &&
                      (ply == 0 || app_mode(app) == MODE_ANALYSE);
         ply++) {
        run_move(app, action_for(COMMAND_MOVE, line.moves[ply]));
    }
    show_page(app, app->view.page == PAGE_INSIDE ? PAGE_INSIDE : PAGE_ANALYSIS);
}

void run_play_on(App *app, Action action) {
    (void)action;
    app->table.play.is_held = false;
    table_position_changed(app);
}

void coach_judge(App *app, const ReviewedMove *move) {
    if (!is_held(app)) {
        return;
    }
    if (move->verdict != VERDICT_BLUNDER) {
        run_play_on(app, action_for(COMMAND_PLAY_ON, 0));
        return;
    }
    const Explanation *why = &move->explanation;
    const MoveText san =
        san_format(game_position_before(app->table.game, move->node), move->played);
    note_help(app);
    prompt_open(app, phrase("%s is a blunder", san.text).text,
                why->reason.text[0] != '\0' ? why->reason.text
                                            : "You have a much stronger move here.");
    prompt_add(app, "Take it back", action_for(COMMAND_UNDO, 0));
    prompt_add(app, "Play on", action_for(COMMAND_PLAY_ON, 0));
}

void run_review(App *app, Action action) {
    (void)action;
    Table *table = &app->table;
    show_page(app, PAGE_REVIEW);
    table->review_is_stopped = false;
    if (table->review == NULL && can_review(app)) {
        table->review = review_create(table->game, game_line_end(table->game, NODE_ROOT), INT32_MAX,
                                      table_your_sides(app) != 3 ? table_your_sides(app) : 0);
    }
}

void run_stop_review(App *app, Action action) {
    (void)action;
    app->table.review_is_stopped = true;
}

static void ask_for_name(App *app) {
    const char *white = game_tag(app->table.game, "White");
    const char *black = game_tag(app->table.game, "Black");
    const bool is_between_named_people =
        game_tag(app->table.game, "LuftWhite")[0] == '\0' ||
        (table_your_sides(app) == 3 && strcmp(white, "White") != 0);
    if (app->settings.values[SETTING_ASKED_NAME] || strlen(white) < 2 || strlen(black) < 2 ||
        !is_between_named_people || app->prompt.serial != 0) {
        return;
    }
    prompt_open_without_default(app, "Which player are you?",
                                "Luft turns your own mistakes into practice cards.");
    prompt_add(app, white, (Action){COMMAND_PLAYER_NAME, 0, white});
    prompt_add(app, black, (Action){COMMAND_PLAYER_NAME, 0, black});
    prompt_add(app, "Neither", (Action){COMMAND_PLAYER_NAME, 0, ""});
}

void review_finish(App *app) {
    Table *table = &app->table;
    const unsigned sides = table_your_sides(app);
    review_annotate(table->review, table->game);
    // The review replaces its own earlier variations, one of which may be on show.
    table->shown = game_attached_ancestor(table->game, table->shown);
    if (sides == 1 || sides == 2) {
        study_file(app, table->review, table->game, sides == 1 ? WHITE : BLACK);
    } else {
        ask_for_name(app);
    }
}

void run_jump_to_mistake(App *app, Action action) {
    const Review *review = app->table.review;
    const int step = action.id == COMMAND_NEXT_MISTAKE ? 1 : -1;
    const int here = game_node(app->table.game, app->table.shown)->ply - 1;
    const int count = review_move_count(review);
    for (int distance = 1; distance <= count; distance++) {
        const ReviewedMove *move =
            review_move(review, ((here + step * distance) % count + count) % count);
        if (move->verdict != VERDICT_GOOD) {
            app->table.shown = move->node;
            show_page(app, PAGE_REVIEW);
            announce(app, move->explanation.text.text, false);
            return;
        }
    }
}

void run_show_line(App *app, Action action) {
    (void)action;
    const int index = review_index_of(app->table.review, app->table.shown);
    const Explanation *why = &review_move(app->table.review, index)->explanation;
    const bool shows_better = why->is_mainly_missed || why->punishment.length == 0;
    demo_start(app, review_position(app->table.review, index + !shows_better),
               shows_better ? &why->better : &why->punishment);
}
