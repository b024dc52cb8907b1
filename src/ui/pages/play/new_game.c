#include "../pages.h"

#include "game/clock.h"

// What a compact form needs at the least, and the most that it spreads between its parts.
enum { COMPACT_FORM_UNITS = 344, MOST_SPREAD_UNITS = 18 };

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
        tile_button(canvas, tile, action_set(SETTING_SIDE, side), is_chosen);
        Rect inside = rect_inset(tile, 0, px(canvas, canvas->is_compact ? 5 : 7));
        draw_text_in(canvas, take_bottom(canvas, &inside, canvas->is_compact ? 18 : 26),
                     (Font){px(canvas, 14), is_chosen}, COLOR_PAPER, ALIGN_CENTRE,
                     str_view(setting_choice(SETTING_SIDE, side)));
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

static void draw_level(Canvas *canvas, const Settings *settings, int level, Rect *area) {
    static const char *const STYLES[] = {
        "", "Looks five plies ahead, and counts material and the centre.",
        "Looks three plies ahead, and counts only material.",
        "Looks three plies ahead, and adds up the score sheet."};
    const int personality = settings->values[SETTING_PERSONALITY];
    const bool matches = settings->values[SETTING_MATCH_LEVEL];
    const Rect row = label(canvas, area, "Level");
    draw_text(canvas, row, STYLE_STRONG, canvas->theme.text, ALIGN_RIGHT,
              personality == PERSONALITY_LUFT ? level_label(level).text
                                              : setting_choice(SETTING_PERSONALITY, personality));
    const Rect control = take_top(canvas, area, 28);
    if (personality == PERSONALITY_LUFT) {
        slider(canvas, control, SETTING_LEVEL, level);
    } else {
        draw_text(canvas, control, STYLE_SMALL, canvas->theme.dim, ALIGN_LEFT, STYLES[personality]);
    }
    const Rect links = take_top(canvas, area, 26);
    if (personality == PERSONALITY_LUFT) {
        link_button(canvas, links, ALIGN_LEFT,
                    matches ? tr("✓ Matches your level") : "Match my level",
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
                action_of(COMMAND_ENGINES));
    const Rect row = take_top(canvas, area, button_units(canvas));
    button(canvas, rect_cell(row, 0, 2, px(canvas, GAP)),
           engine != NULL ? phrase("%s  ›", engine->name).text : NULL,
           engine != NULL ? action_at(COMMAND_NEXT_ENGINE, TEXT_OPPONENT_ENGINE)
                          : action_of(COMMAND_ADD_ENGINE),
           BUTTON_PLAIN);
    button(canvas, rect_cell(row, 1, 2, px(canvas, GAP)),
           stand_in[0] == '\0' ? "I play  ›" : phrase("Watch %s  ›", stand_in).text,
           action_at(COMMAND_NEXT_ENGINE, TEXT_STAND_IN), BUTTON_PLAIN);
}

static void draw_clocks(Canvas *canvas, const Settings *settings, Rect row) {
    static const int PRESETS[] = {0, 302, 1000, 1510};
    const TimeControl control = {settings->values[SETTING_CLOCK_BASE],
                                 settings->values[SETTING_CLOCK_INCREMENT], 0};
    Phrase labels[COUNT_OF(PRESETS)];
    Button buttons[COUNT_OF(PRESETS) + 1];
    bool is_custom = true;
    for (int i = 0; i < COUNT_OF(PRESETS); i++) {
        const int minutes = PRESETS[i] / 100;
        const bool is_chosen =
            control.base_ms == (int64_t)minutes * MINUTE_MS &&
            (minutes == 0 || control.increment_ms == (int64_t)(PRESETS[i] % 100) * SECOND_MS);
        is_custom &= !is_chosen;
        labels[i] = i == 0 ? phrase("None") : phrase("%d+%d", minutes, PRESETS[i] % 100);
        buttons[i] = (Button){labels[i].text, action_clock(minutes, PRESETS[i] % 100),
                              is_chosen ? BUTTON_CHOSEN : BUTTON_PLAIN, ICON_NONE};
    }
    const Phrase custom = is_custom ? time_control_format(control, MINUTE_MS) : phrase("Custom");
    buttons[COUNT_OF(PRESETS)] = (Button){custom.text, action_of(COMMAND_CLOCK),
                                          is_custom ? BUTTON_CHOSEN : BUTTON_PLAIN, ICON_NONE};
    button_row(canvas, row, buttons, COUNT_OF(buttons));
}

static void draw_title(Canvas *canvas, const Scene *scene, Rect row) {
    const bool may_go_back = scene->enabled[COMMAND_GO_BACK];
    link_button(canvas, take_right(canvas, &row, 48), ALIGN_RIGHT, NULL, action_of(COMMAND_MENU));
    if (may_go_back) {
        link_button(canvas, take_right(canvas, &row, 60), ALIGN_LEFT, "‹ Back",
                    action_of(COMMAND_GO_BACK));
    }
    draw_text(canvas, row, canvas->is_compact ? STYLE_FIGURE : STYLE_TITLE, canvas->theme.text,
              ALIGN_LEFT, may_go_back ? "New game" : "Welcome to Luft");
}

// `spread` is added between the parts, in units.
static void draw_form(Canvas *canvas, const Scene *scene, const PlayView *view, int spread,
                      Rect *form) {
    const Settings *settings = scene->settings;
    take_top(canvas, form, (canvas->is_compact ? 2 : 18) + spread / 2);
    draw_title(canvas, scene, take_top(canvas, form, canvas->is_compact ? 32 : 46));
    if (!canvas->is_compact || spread == MOST_SPREAD_UNITS || scene->has_notice) {
        paragraph(canvas, form,
                  scene->status.is_problem ? canvas->theme.verdicts[VERDICT_MISTAKE]
                                           : canvas->theme.dim,
                  canvas->is_compact && !scene->has_notice ? "Click a piece, then its square."
                                                           : scene->status.body.text);
    }
    take_top(canvas, form, spread / 2);
    link_button(canvas, label(canvas, form, "Play as"), ALIGN_RIGHT, NULL,
                action_of(COMMAND_CHESS960));
    draw_sides(canvas, settings,
               take_top(canvas, form, (canvas->is_compact ? 60 : 116) + 2 * spread));
    take_top(canvas, form, spread);
    label(canvas, form, "Opponent");
    choice_row(canvas, take_top(canvas, form, button_units(canvas)), settings, SETTING_OPPONENT);
    take_top(canvas, form, spread);
    if (settings->values[SETTING_OPPONENT] == OPPONENT_LUFT) {
        draw_level(canvas, settings, view->level, form);
    } else if (settings->values[SETTING_OPPONENT] == OPPONENT_ENGINE) {
        draw_engine(canvas, settings, form);
    }
    take_top(canvas, form, spread / 2);
    label(canvas, form, "Clock");
    draw_clocks(canvas, settings, take_top(canvas, form, button_units(canvas)));
    take_top(canvas, form, 4);
}

void welcome_build(Canvas *canvas, const Scene *scene, const PlayView *view, PanelState *state,
                   Rect area) {
    take_bottom(canvas, &area, canvas->is_compact ? 0 : 8);
    const Rect others = take_bottom(canvas, &area, button_units(canvas));
    take_bottom(canvas, &area, gap_units(canvas));
    const Rect play = take_bottom(canvas, &area, canvas->is_compact ? 40 : 52);
    take_bottom(canvas, &area, GAP);
    Rect form = scroll_begin(canvas, state->scrolls, SCROLL_WELCOME, area);
    const int spare = (int)((float)area.h / canvas->scale) - COMPACT_FORM_UNITS;
    draw_form(canvas, scene, view,
              canvas->is_compact ? int_clamp(spare / 9, 0, MOST_SPREAD_UNITS) : 0, &form);
    scroll_end(canvas, state->scrolls, &form);
    button_row(canvas, play,
               (Button[]){{NULL, action_of(COMMAND_START), BUTTON_PRIMARY, ICON_NONE},
                          button_for(COMMAND_RESUME)},
               1 + scene->enabled[COMMAND_RESUME]);
    const Phrase practise = phrase(canvas->is_compact ? "Practise · %d" : "Practise · %d due",
                                   scene->standing->counts.cards_due);
    button_row(canvas, others,
               (Button[]){button_for(COMMAND_MY_GAMES),
                          button_for(COMMAND_OPEN),
                          {scene->standing->counts.cards_due > 0 ? practise.text : NULL,
                           action_of(COMMAND_PRACTISE), BUTTON_PLAIN, ICON_NONE}},
               3);
}
