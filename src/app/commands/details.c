// Editing a game's names, event, date and result.
#include "handlers.h"

#include "app/details.h"
#include "base/unicode.h"
#include "game/date.h"

// Each press gives the next result.
static void step_result(App *app) {
    if (app_is_playing(app) && table_your_sides(app) != 3) {
        notify(app, true, "This game is still being played.");
        return;
    }
    Game *game = app->table.game;
    if (app_is_playing(app)) {
        game_cut_at_cursor(game);
        app->table.shown = game_cursor(game);
    }
    if (plan_from_tags(game, &(GamePlan){0})) {
        play_mark_assisted(&app->table.play);
    }
    table_leave_play(app);
    game_set_tag(game, "Result",
                 result_text((Result)((game_result(game) + 1) % (RESULT_DRAW + 1))));
    game_set_tag(game, "Termination", "");
    game_set_tag(game, "LuftEnding", "");
}

// The habits know a game by its names and date too, and must not count it again.
static void set_detail(App *app, const char *tag, const char *value) {
    Game *game = app->table.game;
    const uint64_t ids[] = {practice_game_id(game, WHITE), practice_game_id(game, BLACK)};
    game_set_tag(game, tag, value);
    for (Color side = WHITE; side <= BLACK; side++) {
        if (practice_knows_game(&app->practice, ids[side])) {
            practice_begin(app);
            practice_change_id(&app->practice, ids[side], practice_game_id(game, side));
            practice_commit(app);
        }
    }
}

static const char *refusal(bool is_date, DateResult spelling) {
    if (!is_date) {
        return "That is not a rating";
    }
    return spelling == DATE_AMBIGUOUS ? "Which is the day, and which the month?"
                                      : "That is not a date";
}

void run_detail(App *app, Action action) {
    static const char *const HINTS[] = {"", "A number, such as 1650.",
                                        "The year, the month and the day, such as 2026.03.14."};
    const Detail *detail = &DETAILS[(size_t)action.argument % (size_t)COUNT_OF(DETAILS)];
    if (detail->kind == DETAIL_RESULT) {
        step_result(app);
        return;
    }
    const StrView text = str_trim(str_view(action.text));
    Date date;
    const DateResult spelling = date_parse(text, &date);
    const bool is_good = text.length == 0 || detail->kind == DETAIL_TEXT ||
                         (detail->kind == DETAIL_DATE ? spelling == DATE_READ
                                                      : str_to_int(text, 0, 4000, &(int){0}));
    if (action.text == NULL || !is_good) {
        const char *current = game_tag(app->table.game, detail->tag);
        prompt_for_text(app,
                        is_good ? detail->label : refusal(detail->kind == DETAIL_DATE, spelling),
                        HINTS[detail->kind],
                        !is_good            ? action.text
                        : current[0] != '?' ? current
                                            : "",
                        action_for(COMMAND_DETAIL, action.argument));
        return;
    }
    Text value = {0};
    utf8_append_clean(&value, detail->kind == DETAIL_DATE && text.length > 0
                                  ? str_view(date_format(date).text)
                                  : text);
    set_detail(app, detail->tag, text_chars(&value));
    text_free(&value);
}
