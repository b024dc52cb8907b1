// The Explorer tab: the game so far, the choice of a source, and what that has in the position.
#include "explorer.h"

#include "base/count_label.h"
#include "rules/movegen.h"

// In units. The answer keeps one of these heights, as other sources than the counts have lists
// under their moves. A lower panel has no room for the game; a wider one has it at the side.
enum { HEIGHT_FOR_COUNTS = 400, HEIGHT_FOR_LISTS = 480, LEAST_WIDTH_FOR_COLUMNS = 620 };

// Share needs this much to be left under the game.
enum { COUNTS_WITH_SHARE = 380, LISTS_WITH_SHARE = 700 };

// Lines of text. Above lists, a line that is being explored gets the least, and a game more.
enum { LEAST_MOVE_LINES = 2, LINES_FOR_A_GAME = 4, MOST_MOVE_LINES = 6 };

static Phrase own_score(const ExplorerAnswer *answer) {
    const Performance here = answer->player.here;
    const MessagePart percent = part_number("percent", here.percent);
    if (answer->source.color == WHITE) {
        return say_plural("As White you score {percent}% from here, in {count} game.",
                          "As White you score {percent}% from here, in {count} games.", here.games,
                          part_count(here.games), percent);
    }
    return say_plural("As Black you score {percent}% from here, in {count} game.",
                      "As Black you score {percent}% from here, in {count} games.", here.games,
                      part_count(here.games), percent);
}

static Phrase players_score(const ExplorerAnswer *answer) {
    const Performance here = answer->player.here;
    const MessagePart percent = part_number("percent", here.percent);
    if (answer->player.name[0] == '\0') {
        return say_plural("Several players match. They score {percent}% in {count} game.",
                          "Several players match. They score {percent}% in {count} games.",
                          here.games, part_count(here.games), percent);
    }
    const MessagePart player = part_text("player", answer->player.name);
    if (answer->source.color == WHITE) {
        return say_plural("{player} scores {percent}% as White in {count} game.",
                          "{player} scores {percent}% as White in {count} games.", here.games,
                          part_count(here.games), player, percent);
    }
    return say_plural("{player} scores {percent}% as Black in {count} game.",
                      "{player} scores {percent}% as Black in {count} games.", here.games,
                      part_count(here.games), player, percent);
}

static Phrase why_no_games(const ExplorerAnswer *answer) {
    const ExplorerSource *source = &answer->source;
    const MessagePart name = part_text("name", source->player);
    if (source->kind == FROM_COUNTS) {
        return say("Too few games reach this position to count them.");
    }
    if (source->player[0] != '\0') {
        return source->color == WHITE
                   ? say("No game with {name} as White reaches this position.", name)
                   : say("No game with {name} as Black reaches this position.", name);
    }
    if (source->kind == FROM_DATABASE) {
        return say("No game in this database reaches this position.");
    }
    if (source->color == EITHER_COLOR) {
        return say("None of your finished games reaches this position.");
    }
    return source->color == WHITE ? say("None of your games as White reaches this position.")
                                  : say("None of your games as Black reaches this position.");
}

static void draw_remark(Canvas *canvas, Rect *area, Rgba color, const char *text) {
    take_top(canvas, area, GAP / 2);
    prose(canvas, area, STYLE_BODY, color, text);
}

static void draw_answer(Canvas *canvas, const ExplorerView *view, const MoveList *own, Rect *area) {
    const ExplorerAnswer *answer = view->answer;
    const Theme *theme = &canvas->theme;
    if (answer->error.message[0] != '\0') {
        draw_remark(canvas, area, theme->verdicts[VERDICT_MISTAKE], answer->error.message);
        return;
    }
    if (answer->source.kind == FROM_COUNTS && movegen_count(&answer->position) == 0) {
        draw_remark(canvas, area, theme->dim, tr("The game is over."));
        return;
    }
    if (answer->exploration.games == 0) {
        draw_remark(canvas, area, theme->dim, why_no_games(answer).text);
    } else if (answer->player.here.games > 0) {
        const bool is_user = answer->source.player[0] == '\0';
        draw_remark(canvas, area, theme->text,
                    (is_user ? own_score(answer) : players_score(answer)).text);
        take_top(canvas, area, GAP / 2);
    }
    explorer_matches_build(canvas, &answer->player, area);
    explorer_moves_build(canvas, answer, view->shows_all_moves, own, area);
    explorer_estimate_build(canvas, answer, area);
    // Someone who has opened a game is going through the games.
    if (view->open_game < 0) {
        explorer_weak_lines_build(canvas, answer, area);
    }
    explorer_games_build(canvas, answer, view->open_game, area);
}

// Its height does not follow the moves, so that the table stays under the pointer.
static void draw_game(Canvas *canvas, const Scene *scene, PanelState *state, bool has_lists,
                      Rect *area) {
    const int line = px(canvas, MOVE_TEXT_LINE);
    const int spare =
        (area->h - px(canvas, has_lists ? HEIGHT_FOR_LISTS : HEIGHT_FOR_COUNTS)) / line;
    int lines = int_clamp(spare, LEAST_MOVE_LINES, MOST_MOVE_LINES);
    if (has_lists) {
        lines = scene_is_free_board(scene) ? LEAST_MOVE_LINES : int_max(lines, LINES_FOR_A_GAME);
    }
    if (area->w >= px(canvas, LEAST_WIDTH_FOR_COLUMNS)) {
        moves_build(canvas, scene, state, take_left(canvas, area, LEAST_WIDTH_FOR_COLUMNS / 3),
                    true);
        take_left(canvas, area, 3 * GAP);
    } else if (spare > 0) {
        MoveListInput input = scene_moves(scene, true);
        input.is_dense = true;
        move_list_build(canvas, &input, state->moves, state->scrolls, SCROLL_MOVES + TAB_EXPLORER,
                        take_top_pixels(area, lines * line));
        take_top(canvas, area, GAP);
    }
}

// The page goes back to its top when this changes.
static uint64_t subject_of(const ExplorerAnswer *answer) {
    const uint64_t games =
        random_from_pair(answer->source.kind, (uint64_t)answer->exploration.games).state;
    return answer->position.key ^ games;
}

void explorer_tab_build(Canvas *canvas, const Scene *scene, const ExplorerView *view,
                        const MoveList *own, PanelState *state, Rect area) {
    const ExplorerAnswer *answer = view->answer;
    const bool has_lists = view->source->kind != FROM_COUNTS;
    step_buttons_build(canvas, &area);
    draw_game(canvas, scene, state, has_lists, &area);
    if (area.h >= px(canvas, has_lists ? LISTS_WITH_SHARE : COUNTS_WITH_SHARE)) {
        const Button buttons[] = {button_with_icon(ICON_ADD, COMMAND_ADD_TO_REPERTOIRE),
                                  button_with_icon(ICON_SHARE, COMMAND_SHARE)};
        button_row(canvas, take_bottom(canvas, &area, BUTTON_HEIGHT), buttons, COUNT_OF(buttons));
        take_bottom(canvas, &area, GAP);
    }
    explorer_own_moves_build(canvas, scene_position(scene), own, &area);
    explorer_sources_build(canvas, view, state, &area);
    if (answer != NULL && subject_of(answer) != state->explored) {
        state->explored = subject_of(answer);
        state->scrolls[SCROLL_EXPLORER].offset = 0;
    }
    Rect page = scroll_begin(canvas, state->scrolls, SCROLL_EXPLORER, area);
    if (answer != NULL) {
        draw_answer(canvas, view, view->is_current ? own : &(MoveList){0}, &page);
    } else if (view->is_slow) {
        draw_remark(canvas, &page, canvas->theme.dim, tr("Searching…"));
    }
    scroll_end(canvas, state->scrolls, &page);
}

static Move move_of_row(const ExplorerAnswer *answer, Action action) {
    const int index = action.argument.index;
    if (action.id == COMMAND_PLAY_EXPECTED && index < answer->estimate.count) {
        return answer->estimate.moves[index];
    }
    if (action.id == COMMAND_PLAY_WEAK_LINE && index < answer->player.weak_count) {
        return line_first(&answer->player.weak_lines[index].line);
    }
    const bool is_played = action.id == COMMAND_PLAY_EXPLORED &&
                           move_is_legal(&answer->position, action.argument.move);
    return is_played ? action.argument.move : MOVE_NONE;
}

Move explorer_pointed_move(const Canvas *canvas, const ExplorerView *view) {
    if (!view->is_current) {
        return MOVE_NONE;
    }
    const Move hovered = move_of_row(view->answer, canvas->hovered.action);
    return hovered == MOVE_NONE && canvas->shows_focus
               ? move_of_row(view->answer, canvas->focused.action)
               : hovered;
}
