// The game on the table: putting one there, and changing it.
#include "commands/handlers.h"

#include "base/unicode.h"
#include "platform/system.h"
#include "rules/movegen.h"

// A game given up or left this early says nothing about the player.
enum { LEAST_RATED_PLIES = 10 };

void table_make_way(App *app) {
    uncover_table(app);
    if (app_is_playing(app)) {
        analyst_drop(app, JOB_CHECK);
        play_suspend(&app->table.play, app->now_ms);
    }
}

static void drop_review(App *app) {
    analyst_drop(app, JOB_REVIEW);
    review_destroy(app->table.review);
    app->table.review = NULL;
    app->table.review_is_stopped = false;
}

void table_leave_play(App *app) {
    Table *table = &app->table;
    if (table->mode == MODE_PLAY) {
        analyst_drop(app, JOB_CHECK);
        play_suspend(&table->play, app->now_ms);
        table_save_for_the_last_time(app);
        play_release(&table->play);
        table->mode = MODE_ANALYSE;
    }
}

// Takes over `game`, which is NULL only at exit. The archive's file is left to the caller.
void table_set(App *app, Game *game, Mode mode) {
    Table *table = &app->table;
    if (table->game != NULL) {
        uncover_table(app);
        table_leave_play(app);
        table_save_for_the_last_time(app);
        drop_review(app);
        game_destroy(table->game);
    }
    archive_release(&app->storage.archive);
    prompt_close(app);
    *table = (Table){.game = game,
                     .serial = ++app->serial,
                     .mode = mode,
                     .saved_revision = game != NULL ? game_revision(game) : 0};
    table->play = (Play){.game = game,
                         .host = &app->host,
                         .settings = &app->settings,
                         .seed = random_next(&app->random)};
    app->board_serial = ++app->serial;
    app->notice = (Narration){0};
    show_page(app, app->view.page == PAGE_INSIDE && mode != MODE_WELCOME ? PAGE_INSIDE : PAGE_GAME);
}

void table_welcome(App *app, const Position *start) {
    const Bookmark left = app->table.mode == MODE_WELCOME ? app->table.left : table_bookmark(app);
    table_set(app, game_create(start), MODE_WELCOME);
    app->table.left = left;
    app->table.can_resume = archive_has_unfinished(&app->storage.archive);
    app->view.bottom = app->settings.values[SETTING_SIDE] == SIDE_BLACK ? BLACK : WHITE;
}

Color bottom_for(const Game *game, Color otherwise) {
    const StrView orientation = str_trim(str_view(game_tag(game, "Orientation")));
    if (str_equals_nocase(orientation, "black")) {
        return BLACK;
    }
    return str_equals_nocase(orientation, "white") ? WHITE : otherwise;
}

void face_the_player(App *app) {
    app->view.bottom =
        bottom_for(app->table.game, table_your_sides(app) == 1U << BLACK ? BLACK : WHITE);
}

void table_start(App *app, const GamePlan *plan) {
    table_set(app, game_create(game_position(app->table.game, NODE_ROOT)), MODE_PLAY);
    game_set_tag(app->table.game, "Event", "Casual game");
    game_set_tag(app->table.game, "Site", "Luft");
    game_set_tag(app->table.game, "Date",
                 system_local_time(app_wall_seconds(app), "%Y.%m.%d").text);
    play_begin(&app->table.play, plan);
    table_position_changed(app);
    face_the_player(app);
}

GamePlan plan_from_settings(App *app) {
    const Settings *settings = &app->settings;
    const int *values = settings->values;
    const Color mine = values[SETTING_SIDE] == SIDE_RANDOM  ? (Color)random_below(&app->random, 2)
                       : values[SETTING_SIDE] == SIDE_WHITE ? WHITE
                                                            : BLACK;
    GamePlan plan = {.control = {values[SETTING_CLOCK_BASE], values[SETTING_CLOCK_INCREMENT], 0}};
    Seat *other = &plan.seats[color_other(mine)];
    const EngineSpec *engine =
        settings_engine(settings, settings->texts[TEXT_OPPONENT_ENGINE].text);
    if (values[SETTING_OPPONENT] == OPPONENT_ENGINE && engine != NULL) {
        const char *stand_in = settings->texts[TEXT_STAND_IN].text;
        other->kind = SEAT_ENGINE;
        memcpy(other->engine, engine->name, sizeof other->engine);
        plan.seats[mine] =
            (Seat){.kind = stand_in[0] == '\0'                           ? SEAT_HUMAN
                           : settings_engine(settings, stand_in) != NULL ? SEAT_ENGINE
                                                                         : SEAT_LUFT,
                   .level = LEVEL_FULL};
        str_copy(plan.seats[mine].engine, sizeof other->engine, str_view(stand_in));
    } else if (values[SETTING_OPPONENT] != OPPONENT_FRIEND) {
        *other = (Seat){.kind = SEAT_LUFT,
                        .personality = (Personality)values[SETTING_PERSONALITY],
                        .level = settings_level(settings)};
    }
    return plan;
}

unsigned table_your_sides(const App *app) {
    GamePlan plan;
    const char *name = app->settings.texts[TEXT_PLAYER_NAME].text;
    unsigned named = 0;
    for (Color color = WHITE; color <= BLACK && name[0] != '\0'; color++) {
        named |= (unsigned)utf8_names_match(str_view(game_tag(app->table.game, color_name(color))),
                                            str_view(name))
                 << color;
    }
    if (!plan_from_tags(app->table.game, &plan)) {
        return named;
    }
    const unsigned seated = (plan.seats[WHITE].kind == SEAT_HUMAN) |
                            (unsigned)(plan.seats[BLACK].kind == SEAT_HUMAN) << 1;
    // A finished game between two people is the user's by name, like one from a file.
    return seated == 3 && named != 0 && !app_is_playing(app) ? named : seated;
}

static void rate(App *app, Color human) {
    const Play *play = &app->table.play;
    const Seat *other = &play->seats[color_other(human)];
    const Position usual = position_start();
    const Result result = game_result(play->game);
    if (other->kind != SEAT_LUFT || other->personality != PERSONALITY_LUFT ||
        other->level > LEVEL_HIGHEST || play_is_assisted(play) ||
        game_position(play->game, NODE_ROOT)->key != usual.key ||
        game_node(play->game, game_cursor(play->game))->ply <
            (play->ending == ENDING_CHECKMATE ? 0 : LEAST_RATED_PLIES)) {
        return;
    }
    settings_begin(app);
    const int before = app->settings.values[SETTING_RATING];
    settings_rate_game(&app->settings, other->level,
                       result == RESULT_DRAW ? 0.5 : result == result_win_for(human));
    app->table.rating_change = app->settings.values[SETTING_RATING] - before;
    settings_commit(app);
}

// Whether the review is still of the game's main line.
static bool review_fits(const Table *table) {
    const int count = review_move_count(table->review);
    return (table->mode != MODE_PLAY || table->play.ending != ENDING_NONE) && count > 0 &&
           review_move(table->review, count - 1)->node == game_line_end(table->game, NODE_ROOT);
}

// Every move, undo, ending and edit ends here.
void table_position_changed(App *app) {
    Table *table = &app->table;
    if (table->mode == MODE_PLAY) {
        Play *play = &table->play;
        const bool had_ended = game_tag(table->game, "LuftEnding")[0] != '\0';
        if (!play->is_held) {
            analyst_drop(app, JOB_CHECK);
        }
        play_sync(play, app->now_ms);
        table->shown = game_cursor(table->game);
        const Opening *opening = opening_at(app->openings, table->game, table->shown);
        game_set_tag(table->game, "ECO",
                     opening != NULL ? phrase("%.*s", STR_ARG(opening->eco)).text : "");
        game_set_tag(table->game, "Opening",
                     opening != NULL ? phrase("%.*s", STR_ARG(opening->name)).text : "");
        table->rating_change = play->ending != ENDING_NONE ? table->rating_change : 0;
        if (play->ending != ENDING_NONE && !had_ended) {
            const int human = seats_only_human(play->seats);
            if (app->prompt.serial != 0 && !app_is_enabled(app, app->prompt.buttons[0].action.id)) {
                prompt_close(app);
            }
            announce_ending(app);
            if (human >= 0) {
                rate(app, (Color)human);
                study_add_finished(app, (Color)human);
            }
        }
    }
    if (table->review != NULL && !review_fits(table)) {
        drop_review(app);
    }
}

// Moves tried after a game's result must not become part of it. PGN has variations only as
// alternatives to a move, so they follow a repeat of the last one.
static NodeId node_to_branch_from(Game *game, NodeId node) {
    if (node == NODE_ROOT || game_result(game) == RESULT_NONE ||
        node != game_line_end(game, NODE_ROOT)) {
        return node;
    }
    NodeId repeat = game_node(game, node)->next_sibling;
    while (repeat != NODE_NONE && game_node(game, repeat)->move != game_node(game, node)->move) {
        repeat = game_node(game, repeat)->next_sibling;
    }
    return repeat != NODE_NONE
               ? repeat
               : game_add(game, game_node(game, node)->parent, game_node(game, node)->move);
}

void table_play(App *app, Move move) {
    Table *table = &app->table;
    if (table->mode == MODE_PLAY) {
        Play *play = &table->play;
        const bool is_coached = app->settings.values[SETTING_COACH] &&
                                seats_only_human(play->seats) == (int)play_turn(play);
        play_move(play, move, app->now_ms);
        play->is_held =
            is_coached && movegen_count(game_position(table->game, game_cursor(table->game))) > 0;
        if (play->is_held) {
            analyst_check_move(app, table->game, game_cursor(table->game));
        }
        table->shown = game_cursor(table->game);
    } else {
        table->shown = node_to_branch_from(table->game, table->shown);
        const NodeId known = game_find(table->game, table->shown, move);
        table->shown = known != NODE_NONE ? known : game_add(table->game, table->shown, move);
    }
    app->notice = (Narration){0};
    announce_move(app, table->game, table->shown);
    table_position_changed(app);
}

// Someone looking back through the game stays where they are when the computer moves.
static void play_computer_move(App *app) {
    Table *table = &app->table;
    Play *play = &table->play;
    const NodeId looking_at = table->shown != game_cursor(table->game) ? table->shown : NODE_NONE;
    const Move ready = play->premove;
    play->premove = MOVE_NONE;
    table_play(app, play->computer.report.choice.move);
    const Move premove = ready != MOVE_NONE && play_human_may_move(play)
                             ? move_between(game_position(table->game, table->shown),
                                            move_from(ready), move_to(ready), QUEEN)
                             : MOVE_NONE;
    if (premove != MOVE_NONE) {
        table_play(app, premove);
    }
    table->shown = looking_at != NODE_NONE ? looking_at : table->shown;
}

void table_update(App *app) {
    Play *play = &app->table.play;
    if (app->table.mode != MODE_PLAY) {
        return;
    }
    const Color side = play_turn(play);
    const PlayEvent event =
        play_update(play, app->now_ms, app->view.page == PAGE_INSIDE && !app->view.is_hidden);
    if (event == PLAY_MOVE || event == PLAY_MOVE_DECLINING_DRAW) {
        play_computer_move(app);
    }
    if (event == PLAY_MOVE_DECLINING_DRAW) {
        notify(app, false, "%s declines the draw and plays on.", seat_name(play->seats, side).text);
    } else if (event == PLAY_ENDED) {
        table_position_changed(app);
    } else if (event == PLAY_FAILED) {
        announce(app, play->computer.report.error.message, true);
    }
}
