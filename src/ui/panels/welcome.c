#include "panels.h"

#include "game/clock.h"

static Rect label(Canvas *canvas, Rect *area, const char *text) {
    take_top(canvas, area, canvas->is_compact ? 4 : 10);
    const Rect row = take_top(canvas, area, canvas->is_compact ? 24 : 30);
    draw_text(canvas, row, STYLE_BODY, canvas->theme.dim, ALIGN_LEFT, text);
    return row;
}

static void draw_sides(Canvas *canvas, const Settings *settings, Rect row) {
    for (int side = SIDE_WHITE; side <= SIDE_BLACK; side++) {
        const Rect tile = rect_cell(row, side, 3, px(canvas, GAP));
        const bool is_chosen = settings->values[SETTING_SIDE] == side;
        const Theme theme = canvas->theme;
        canvas->theme.raised = with_alpha(COLOR_PIECE_TILE, is_chosen ? 255 : 205);
        canvas->theme.hover = COLOR_PIECE_TILE;
        button(canvas, tile, "", action_set(SETTING_SIDE, side),
               is_chosen ? BUTTON_CHOSEN : BUTTON_PLAIN);
        canvas->theme = theme;
        Rect inside = rect_inset(tile, 0, px(canvas, canvas->is_compact ? 3 : 7));
        draw_text_in(canvas, take_bottom(canvas, &inside, canvas->is_compact ? 18 : 26),
                     (Font){px(canvas, 14), is_chosen}, COLOR_PAPER, ALIGN_CENTRE,
                     setting_choice(SETTING_SIDE, side));
        const int apart = side == SIDE_RANDOM ? inside.h / 4 : 0;
        if (side != SIDE_BLACK) {
            draw_piece(canvas, (Rect){inside.x - apart, inside.y, inside.w, inside.h},
                       piece_make(WHITE, KING), 255);
        }
        if (side != SIDE_WHITE) {
            draw_piece(canvas, (Rect){inside.x + apart, inside.y, inside.w, inside.h},
                       piece_make(BLACK, KING), 255);
        }
    }
}

static void draw_level(Canvas *canvas, const Settings *settings, Rect *area) {
    static const char *const STYLES[] = {
        "", "Looks five plies ahead, and counts material and the centre.",
        "Looks three plies ahead, and counts only material.",
        "Looks three plies ahead, and adds up the score sheet."};
    const int personality = settings->values[SETTING_PERSONALITY];
    const bool matches = settings->values[SETTING_MATCH_LEVEL];
    const Rect row = label(canvas, area, "Level");
    draw_text(canvas, row, STYLE_STRONG, canvas->theme.text, ALIGN_RIGHT,
              personality == PERSONALITY_LUFT
                  ? level_label(settings_level(settings)).text
                  : phrase("%.*s", STR_ARG(setting_choice(SETTING_PERSONALITY, personality))).text);
    const Rect control = take_top(canvas, area, 28);
    if (personality == PERSONALITY_LUFT) {
        slider(canvas, control, SETTING_LEVEL, settings_level(settings));
    } else {
        draw_text(canvas, control, STYLE_SMALL, canvas->theme.dim, ALIGN_LEFT, STYLES[personality]);
    }
    const Rect links = take_top(canvas, area, 26);
    if (personality == PERSONALITY_LUFT) {
        link_button(canvas, links, ALIGN_LEFT,
                    matches ? phrase("✓ Your level: %d", settings->values[SETTING_RATING]).text
                            : "Match my level",
                    action_set(SETTING_MATCH_LEVEL, !matches));
    }
    link_button(canvas, links, ALIGN_RIGHT,
                personality == PERSONALITY_LUFT ? "Classic opponents" : "Next opponent",
                action_set(SETTING_PERSONALITY, (personality + 1) % PERSONALITY_COUNT));
}

static void draw_engine(Canvas *canvas, const Settings *settings, Rect *area) {
    const EngineSpec *engine =
        settings_engine(settings, settings->texts[TEXT_OPPONENT_ENGINE].text);
    const char *stand_in = settings->texts[TEXT_STAND_IN].text;
    link_button(canvas, label(canvas, area, "Engine, and who plays it"), ALIGN_RIGHT, "Manage",
                action_for(COMMAND_ENGINES, 0));
    const Rect row = take_top(canvas, area, button_units(canvas));
    button(
        canvas, rect_cell(row, 0, 2, px(canvas, GAP)),
        engine != NULL ? phrase("%s  ›", engine->name).text : NULL,
        action_for(engine != NULL ? COMMAND_NEXT_ENGINE : COMMAND_ADD_ENGINE, TEXT_OPPONENT_ENGINE),
        BUTTON_PLAIN);
    button(canvas, rect_cell(row, 1, 2, px(canvas, GAP)),
           stand_in[0] == '\0' ? "I play  ›" : phrase("Watch %s  ›", stand_in).text,
           action_for(COMMAND_NEXT_ENGINE, TEXT_STAND_IN), BUTTON_PLAIN);
}

static void draw_clocks(Canvas *canvas, const Settings *settings, Rect row) {
    static const int PRESETS[] = {0, 302, 1000, 1510};
    const TimeControl control = {settings->values[SETTING_CLOCK_BASE],
                                 settings->values[SETTING_CLOCK_INCREMENT]};
    bool is_custom = true;
    for (int i = 0; i < COUNT_OF(PRESETS); i++) {
        const int minutes = PRESETS[i] / 100;
        const bool is_chosen =
            control.base_ms == (int64_t)minutes * MINUTE_MS &&
            (minutes == 0 || control.increment_ms == (int64_t)(PRESETS[i] % 100) * SECOND_MS);
        is_custom &= !is_chosen;
        button(canvas, rect_cell(row, i, 5, px(canvas, GAP)),
               i == 0 ? "None" : phrase("%d+%d", minutes, PRESETS[i] % 100).text,
               action_for(COMMAND_CLOCK, PRESETS[i]), is_chosen ? BUTTON_CHOSEN : BUTTON_PLAIN);
    }
    button(canvas, rect_cell(row, 4, 5, px(canvas, GAP)),
           is_custom ? time_control_format(control, MINUTE_MS).text : "Custom",
           action_for(COMMAND_CLOCK, -1), is_custom ? BUTTON_CHOSEN : BUTTON_PLAIN);
}

static void draw_form(Canvas *canvas, const Scene *scene, Rect *form) {
    const Settings *settings = scene->settings;
    take_top(canvas, form, canvas->is_compact ? 2 : 18);
    Rect title = take_top(canvas, form, canvas->is_compact ? 32 : 46);
    link_button(canvas, take_right(canvas, &title, 48), ALIGN_RIGHT, NULL,
                action_for(COMMAND_MENU, 0));
    draw_text(canvas, title, canvas->is_compact ? STYLE_FIGURE : STYLE_TITLE, canvas->theme.text,
              ALIGN_LEFT, "Welcome to Luft");
    if (!canvas->is_compact || scene->has_notice) {
        paragraph(canvas, form,
                  scene->status.is_problem ? canvas->theme.verdicts[VERDICT_MISTAKE]
                                           : canvas->theme.dim,
                  scene->status.body.text);
    }
    link_button(canvas, label(canvas, form, "Play as"), ALIGN_RIGHT, NULL,
                action_for(COMMAND_CHESS960, 0));
    draw_sides(canvas, settings, take_top(canvas, form, canvas->is_compact ? 60 : 116));
    label(canvas, form, "Opponent");
    choice_row(canvas, take_top(canvas, form, button_units(canvas)), settings, SETTING_OPPONENT);
    if (settings->values[SETTING_OPPONENT] == OPPONENT_LUFT) {
        draw_level(canvas, settings, form);
    } else if (settings->values[SETTING_OPPONENT] == OPPONENT_ENGINE) {
        draw_engine(canvas, settings, form);
    }
    label(canvas, form, "Clock");
    draw_clocks(canvas, settings, take_top(canvas, form, button_units(canvas)));
    take_top(canvas, form, 4);
}

void welcome_build(Canvas *canvas, const Scene *scene, PanelState *state, Rect area) {
    const int gap = px(canvas, GAP);
    take_bottom(canvas, &area, canvas->is_compact ? 0 : 8);
    const Rect others = take_bottom(canvas, &area, button_units(canvas));
    take_bottom(canvas, &area, gap_units(canvas));
    const Rect play = take_bottom(canvas, &area, canvas->is_compact ? 40 : 52);
    take_bottom(canvas, &area, GAP);
    Rect form = scroll_begin(canvas, state->scrolls, SCROLL_WELCOME, area);
    draw_form(canvas, scene, &form);
    scroll_end(canvas, state->scrolls, &form);
    const int count = 1 + scene->enabled[COMMAND_RESUME];
    button(canvas, rect_cell(play, 0, count, gap), NULL, action_for(COMMAND_START, 0),
           BUTTON_PRIMARY);
    if (count == 2) {
        button(canvas, rect_cell(play, 1, count, gap), NULL, action_for(COMMAND_RESUME, 0),
               BUTTON_PLAIN);
    }
    button(canvas, rect_cell(others, 0, 3, gap), NULL, action_for(COMMAND_MY_GAMES, 0),
           BUTTON_PLAIN);
    button(canvas, rect_cell(others, 1, 3, gap), NULL, action_for(COMMAND_OPEN, 0), BUTTON_PLAIN);
    button(canvas, rect_cell(others, 2, 3, gap),
           scene->cards_due > 0 ? phrase(canvas->is_compact ? "Practise · %d" : "Practise · %d due",
                                         scene->cards_due)
                                      .text
                                : NULL,
           action_for(COMMAND_PRACTISE, 0), BUTTON_PLAIN);
}
