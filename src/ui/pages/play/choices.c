#include "choices.h"

// In units.
enum {
    LABEL_HEIGHT = 26,
    SLIDER_HEIGHT = 28,
    LINK_HEIGHT = 24,
    NOTE_GAP = 4,
    NARROWEST_COLUMN = 300,
    COLUMN_GAP = 24
};

// Returns what is left of its row.
static Rect draw_label(Canvas *canvas, Rect *form, const char *text) {
    take_top(canvas, form, canvas->is_compact ? 4 : 12);
    Rect row = take_top(canvas, form, canvas->is_compact ? LABEL_HEIGHT : LABEL_HEIGHT + 4);
    const int used = draw_caption(canvas, row, canvas->theme.dim, str_view(text)) + px(canvas, GAP);
    return (Rect){row.x + used, row.y, row.w - used, row.h};
}

static void draw_note(Canvas *canvas, Rect *form, const char *text) {
    take_top(canvas, form, NOTE_GAP);
    small_print(canvas, form, text);
}

// At the right of `row`, or on a line of its own if it does not fit there.
static void draw_link_beside(Canvas *canvas, Rect *form, Rect row, const char *label,
                             Action action) {
    const Font bold = bold_font_of(canvas, STYLE_BODY);
    if (text_width(canvas, bold, str_view(label)) <= row.w) {
        link_button(canvas, row, ALIGN_RIGHT, label, action);
    } else {
        link_button(canvas, take_top(canvas, form, LINK_HEIGHT), ALIGN_LEFT, label, action);
    }
}

static void draw_side(Canvas *canvas, Rect tile, int side, bool is_chosen) {
    tile_button(canvas, tile, action_set(SETTING_SIDE, side), is_chosen);
    Rect inside = rect_inset(tile, px(canvas, 4), px(canvas, canvas->is_compact ? 5 : 7));
    const StrView name = str_view(setting_choice(SETTING_SIDE, side));
    const Font font = {font_of(canvas, STYLE_BODY).size, is_chosen};
    draw_text_in(canvas, take_bottom(canvas, &inside, canvas->is_compact ? 18 : 24),
                 font_to_fit(canvas, font, inside.w, name), COLOR_SHADE, ALIGN_CENTRE, name);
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

static void draw_sides(Canvas *canvas, const Settings *settings, Rect *form) {
    draw_label(canvas, form, tr(setting_info(SETTING_SIDE)->label));
    const Rect row = take_top(canvas, form, canvas->is_compact ? 56 : 84);
    for (int side = SIDE_WHITE; side <= SIDE_BLACK; side++) {
        draw_side(canvas, rect_cell(row, side, SIDE_BLACK + 1, px(canvas, GAP)), side,
                  settings->values[SETTING_SIDE] == side);
    }
}

static Phrase matching_label(const Scene *scene) {
    const bool matches = scene->settings->values[SETTING_MATCH_LEVEL];
    const Rating rating = scene->standing->rating;
    if (!rating_is_settled(rating)) {
        return matches ? say("✓ Matches your level") : say("Match my level");
    }
    const MessagePart number = part_number("rating", rating.rating);
    return matches ? say("✓ Matches your rating, {rating}", number)
                   : say("Match my rating, {rating}", number);
}

static void draw_level(Canvas *canvas, const Scene *scene, int level, Rect *form) {
    const Rect rest = draw_label(canvas, form, tr(setting_info(SETTING_LEVEL)->label));
    draw_fitted(canvas, rest, STYLE_STRONG, canvas->theme.text, ALIGN_RIGHT,
                str_view(level_label(level).text));
    slider(canvas, take_top(canvas, form, SLIDER_HEIGHT), SETTING_LEVEL, level);
    Rect links = take_top(canvas, form, LINK_HEIGHT);
    links.w -=
        px(canvas, GAP) +
        link_button(canvas, links, ALIGN_LEFT, matching_label(scene).text,
                    action_set(SETTING_MATCH_LEVEL, !scene->settings->values[SETTING_MATCH_LEVEL]));
    links.x = form->x + form->w - links.w;
    draw_link_beside(canvas, form, links, tr("Classic opponents"),
                     action_set(SETTING_PERSONALITY, PERSONALITY_CLASSIC));
}

static void draw_classic_opponents(Canvas *canvas, const Settings *settings, Rect *form) {
    static const char *const WAYS[PERSONALITY_COUNT] = {
        NULL,
        N_("A simple program without levels. It looks three of its own moves ahead, counts the "
           "pieces and likes the centre."),
        N_("A simple program without levels. It looks two of its own moves ahead, and only counts "
           "the pieces."),
        N_("A simple program without levels. It looks two of its own moves ahead, and gives points "
           "for active pieces and sound pawns.")};
    draw_link_beside(canvas, form, draw_label(canvas, form, tr("Classic opponents")),
                     tr("‹ Back to levels"), action_set(SETTING_PERSONALITY, PERSONALITY_LUFT));
    choice_grid(canvas, form, settings, SETTING_PERSONALITY, PERSONALITY_CLASSIC);
    draw_note(canvas, form, tr(WAYS[settings->values[SETTING_PERSONALITY]]));
}

// Each press of either button gives the next choice.
static void draw_engine(Canvas *canvas, const Settings *settings, Rect *form) {
    const EngineSpec *engine =
        settings_engine(settings, settings->texts[TEXT_OPPONENT_ENGINE].text);
    const char *stand_in = settings->texts[TEXT_STAND_IN].text;
    const Phrase name = phrase("%s  ›", engine != NULL ? engine->name : "");
    const Phrase player = stand_in[0] == '\0'
                              ? say("I play  ›")
                              : say("Watch {engine}  ›", part_text("engine", stand_in));
    Button buttons[] = {
        button_for(COMMAND_ADD_ENGINE),
        {.label = player.text, .action = action_at(COMMAND_NEXT_ENGINE, TEXT_STAND_IN)}};
    if (engine != NULL) {
        buttons[0] = (Button){.label = name.text,
                              .action = action_at(COMMAND_NEXT_ENGINE, TEXT_OPPONENT_ENGINE)};
    }
    draw_link_beside(canvas, form, draw_label(canvas, form, tr("Engine, and who plays it")),
                     tr("Manage"), action_of(COMMAND_ENGINES));
    button_grid(canvas, form, buttons, COUNT_OF(buttons));
}

static void draw_opponent(Canvas *canvas, const Scene *scene, const PlayView *view, Rect *form) {
    const Settings *settings = scene->settings;
    const int opponent = settings->values[SETTING_OPPONENT];
    draw_label(canvas, form, tr(setting_info(SETTING_OPPONENT)->label));
    choice_grid(canvas, form, settings, SETTING_OPPONENT, OPPONENT_LUFT);
    if (opponent == OPPONENT_FRIEND) {
        draw_note(canvas, form, tr("You take turns at this computer."));
    } else if (opponent == OPPONENT_ENGINE) {
        draw_engine(canvas, settings, form);
    } else if (settings->values[SETTING_PERSONALITY] == PERSONALITY_LUFT) {
        draw_level(canvas, scene, view->level, form);
    } else {
        draw_classic_opponents(canvas, settings, form);
    }
}

static bool is_preset(ClockRules rules, int minutes, int increment_s) {
    const TimeControl white = rules.sides[WHITE];
    return clock_rules_are_even(rules) && white.base_ms == (int64_t)minutes * MINUTE_MS &&
           white.increment_ms == (int64_t)increment_s * SECOND_MS && white.delay_ms == 0;
}

static void draw_clocks(Canvas *canvas, const Settings *settings, Rect *form) {
    static const struct {
        int minutes;
        int increment_s;
    } PRESETS[] = {{0, 0}, {3, 2}, {10, 0}, {15, 10}};
    const ClockRules rules = settings_clock(settings);
    Phrase labels[COUNT_OF(PRESETS)];
    Button buttons[COUNT_OF(PRESETS) + 1];
    Button *own = &buttons[COUNT_OF(PRESETS)];
    *own = (Button){tr("Other"), action_of(COMMAND_CLOCK), BUTTON_CHOSEN, ICON_NONE};
    for (int i = 0; i < COUNT_OF(PRESETS); i++) {
        const int minutes = PRESETS[i].minutes;
        labels[i] = minutes > 0 ? say_plural("{count} min", "{count} min", minutes)
                                : phrase("%s", tr_in("clock", "None"));
        buttons[i] = (Button){.label = labels[i].text,
                              .action = action_clock(minutes, PRESETS[i].increment_s)};
        if (is_preset(rules, minutes, PRESETS[i].increment_s)) {
            buttons[i].look = BUTTON_CHOSEN;
            own->look = BUTTON_PLAIN;
        }
    }
    draw_label(canvas, form, tr(setting_info(SETTING_CLOCK_BASE)->label));
    button_grid(canvas, form, buttons, COUNT_OF(buttons));
    if (rules.sides[WHITE].base_ms > 0) {
        draw_note(canvas, form, clock_rules_describe(rules).text);
    }
}

static void draw_odds(Canvas *canvas, const Settings *settings, Rect *form) {
    static const char *const NOTES[] = {
        [ODDS_KNIGHT] = N_("Your opponent starts without a knight. The game is not rated."),
        [ODDS_ROOK] = N_("Your opponent starts without a rook. The game is not rated."),
        [ODDS_QUEEN] = N_("Your opponent starts without the queen. The game is not rated.")};
    draw_label(canvas, form, tr(setting_info(SETTING_ODDS)->label));
    choice_grid(canvas, form, settings, SETTING_ODDS, ODDS_NONE);
    if (settings->values[SETTING_ODDS] != ODDS_NONE) {
        draw_note(canvas, form, tr(NOTES[settings->values[SETTING_ODDS]]));
    }
}

bool form_is_wide(const Canvas *canvas, Rect form) {
    return form.w >= 2 * px(canvas, NARROWEST_COLUMN);
}

static void draw_terms(Canvas *canvas, const Scene *scene, const PlayView *view, Rect *form) {
    draw_clocks(canvas, scene->settings, form);
    if (view->offers_odds) {
        draw_odds(canvas, scene->settings, form);
    }
}

void game_choices_build(Canvas *canvas, const Scene *scene, const PlayView *view, Rect *form) {
    if (!form_is_wide(canvas, *form)) {
        draw_sides(canvas, scene->settings, form);
        draw_opponent(canvas, scene, view, form);
        draw_terms(canvas, scene, view, form);
        return;
    }
    Rect left = rect_cell(*form, 0, 2, px(canvas, COLUMN_GAP));
    Rect right = rect_cell(*form, 1, 2, px(canvas, COLUMN_GAP));
    draw_sides(canvas, scene->settings, &left);
    draw_opponent(canvas, scene, view, &left);
    draw_terms(canvas, scene, view, &right);
    take_top_pixels(form, int_max(left.y, right.y) - form->y);
}
