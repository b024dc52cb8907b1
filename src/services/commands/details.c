// Editing a game's names, event, date and result.
#include "rows.h"

#include "base/unicode.h"
#include "game/labels.h"
#include "services/details.h"
#include "services/seats.h"

// Each press gives the next result.
static void step_result(Services *services, MoveKeeper *keeper) {
    Game *game = keeper_record(keeper);
    const bool is_live = activity_board(stage_front(&services->stage)).is_live;
    if (is_live && sides_of_user(game, &services->settings, true) != BOTH_SIDES) {
        notify_problem(services, say("This game is still being played."));
        return;
    }
    if (is_live) {
        keeper_end_at_present(keeper);
    }
    if (seats_from_tags(game, (Seat[2]){0})) {
        game_mark_assisted(game);
    }
    stage_note_rewrite(&services->stage);
    game_set_tag(game, "Result",
                 result_text((Result)((game_result(game) + 1) % (RESULT_DRAW + 1))));
    game_set_tag(game, "Termination", "");
    game_set_tag(game, "LuftEnding", "");
}

const char *detail_value(const Game *game, const Detail *detail) {
    const char *value = game_tag(game, detail->tag);
    return value[strspn(value, "?.")] != '\0' ? value : "";
}

const char *detail_refusal(const Detail *detail, StrView text) {
    if (text.length == 0 || detail->kind == DETAIL_TEXT) {
        return NULL;
    }
    if (detail->kind == DETAIL_RATING) {
        return str_to_int(text, 0, GAME_MAX_RATING, &(int){0}) ? NULL : tr("That is not a rating");
    }
    const DateResult spelling = typed_date_parse(text, &(Date){0});
    if (spelling == DATE_AMBIGUOUS) {
        return tr("Put the year first, as in 2026.03.14");
    }
    return spelling == DATE_READ ? NULL : tr("That is not a date");
}

static void set_detail(Services *services, Game *game, const Detail *detail, StrView text) {
    Text value = {0};
    Date date;
    if (detail->kind == DETAIL_DATE && typed_date_parse(text, &date) == DATE_READ) {
        text_add(&value, date_format(date).text);
    } else {
        utf8_append_clean(&value, text);
    }
    profile_set_game_tag(services->profile, game, detail->tag, text_chars(&value));
    text_free(&value);
}

static void edit_detail(void *context, Action action) {
    static const char *const HINTS[] = {"", N_("A number, such as 1650."),
                                        N_("The year, the month and the day, such as 2026.03.14.")};
    Services *services = context;
    MoveKeeper *keeper = stage_front_document(&services->stage)->keeper;
    const Detail *detail = &DETAILS[(size_t)action.argument.index % (size_t)COUNT_OF(DETAILS)];
    if (detail->kind == DETAIL_RESULT) {
        step_result(services, keeper);
        return;
    }
    const StrView text = str_trim(str_view(action.text));
    const char *refusal = detail_refusal(detail, text);
    if (action.text == NULL) {
        prompt_for_text(services, tr(detail->label), tr(HINTS[detail->kind]),
                        detail_value(keeper_game(keeper), detail), action);
    } else if (refusal != NULL) {
        prompt_for_text(services, refusal, tr(HINTS[detail->kind]), action.text, action);
    } else {
        set_detail(services, keeper_record(keeper), detail, text);
    }
}

static void show_details(void *context, Action action) {
    (void)action;
    Stage *stage = &((Services *)context)->stage;
    stage_show_sheet(stage, stage->sheet == SHEET_DETAILS ? SHEET_NONE : SHEET_DETAILS);
}

const Command DETAIL_COMMANDS[] = {
    {COMMAND_DETAILS, show_details, has_game_in_front, .label = N_("Game details"),
     .help = N_("Edit the names, the event, the date and the result"), .group = GROUP_FILES,
     .key = CTRL('i'), .flags = SHOWS_BOARD},
    {COMMAND_DETAIL, edit_detail, has_game_in_front, .label = N_("Detail"),
     .help = N_("Change this"), .takes = TAKES_INDEX},
    {0}};
