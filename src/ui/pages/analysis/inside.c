// The Inside tab: bitboards, the network, the search and the score sheet.
#include "analysis.h"

#include "rules/describe.h"

static void draw_network(Canvas *canvas, const Scene *scene, const AnalysisView *view, Rect *area) {
    const Position *position = scene_position(scene);
    const Score score = network_centipawns(
        network_evaluate(network_embedded(), position->pieces, position_side(position)));
    const bool shows_worth = view->shows_worth && scene->stage->overlay == OVERLAY_NONE;
    linked_heading(canvas, area, tr("Network"),
                   shows_worth ? tr("Hide the values") : tr("Value each piece"),
                   action_at(COMMAND_INSIDE_TOGGLE, INSIDE_WORTH));
    paragraph(canvas, area, canvas->theme.text,
              describe_score(score_for_white(position, score)).text);
    small_print(canvas, area,
                tr("The neural network's first impression, in pawns, before any looking ahead."));
}

void inside_tab_build(Canvas *canvas, const Scene *scene, const AnalysisView *view,
                      const PlayView *play, PanelState *state, Rect area) {
    Rect page = scroll_begin(canvas, state->scrolls, SCROLL_INSIDE, area);
    bitboard_section_build(canvas, scene, state->selected, &page);
    take_top(canvas, &page, GAP);
    const ListedGame *listed = &scene->listed;
    if (listed->is_live && listed->your_sides != 0 && !game_is_assisted(listed->game)) {
        linked_heading(canvas, &page, tr("Evaluation and search"), tr("Show"),
                       action_of(COMMAND_INSIDE));
        if (play->stake == STAKE_RATED) {
            small_print(canvas, &page, tr("Once you see them, this game is not rated."));
        }
    } else {
        draw_network(canvas, scene, view, &page);
        take_top(canvas, &page, GAP);
        search_section_build(canvas, scene, view, play->live, &page);
    }
    take_top(canvas, &page, GAP);
    score_sheet_build(canvas, scene_position(scene), &page);
    scroll_end(canvas, state->scrolls, &page);
}
