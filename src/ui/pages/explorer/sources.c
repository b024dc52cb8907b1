// The choice of whose games are explored: its chips, the player's name, and the menus.
#include "explorer.h"

#include "../../widgets/popup_menu.h"
#include "../../widgets/prose.h"

// In units.
enum { CHIP_PADDING = 13, TIGHT_PADDING = 7, CARET_WIDTH = 12, FIELD_MARGINS = 32 };

typedef struct {
    Phrase label;
    Action action;
    bool is_chosen;
} Chip;

static bool opens_a_menu(const Chip *chip) {
    return chip->action.id == COMMAND_EXPLORER_MENU;
}

static int chip_units(const Canvas *canvas) {
    return canvas->is_compact ? 28 : 30;
}

static int chip_padding(const Canvas *canvas) {
    return px(canvas, canvas->is_compact ? TIGHT_PADDING : CHIP_PADDING);
}

static int chip_width(const Canvas *canvas, const Chip *chip) {
    return text_width(canvas, font_of(canvas, STYLE_SMALL), str_view(chip->label.text)) +
           2 * chip_padding(canvas) + (opens_a_menu(chip) ? px(canvas, CARET_WIDTH) : 0);
}

static void draw_chip(Canvas *canvas, Rect rect, const Chip *chip) {
    const Theme *theme = &canvas->theme;
    const bool is_hovered =
        canvas->enabled[chip->action.id] && add_hit(canvas, HIT_BUTTON, chip->action, rect, true);
    if (chip->is_chosen) {
        draw_fill(canvas, rect, rect.h / 2, with_alpha(theme->accent, is_hovered ? 70 : 40));
    } else if (is_hovered) {
        draw_fill(canvas, rect, rect.h / 2, theme->raised);
    }
    draw_outline(canvas, rect, rect.h / 2, hairline(canvas),
                 chip->is_chosen ? theme->accent : theme->line);
    focus_ring(canvas, rect, HIT_BUTTON, chip->action);
    Rect inside = rect_inset(rect, chip_padding(canvas), 0);
    if (opens_a_menu(chip)) {
        draw_arrowhead(canvas, take_right(canvas, &inside, ARROWHEAD_WIDTH), true, theme->dim);
    }
    draw_text(canvas, inside, STYLE_SMALL, theme->text, ALIGN_LEFT, chip->label.text);
}

// Without `is_brief` it says who.
static Phrase band_label(RatingBand band, bool is_brief) {
    const MessagePart low = part_number("low", band_floor(band));
    const MessagePart high = part_number("high", band_ceiling(band));
    if (band == BAND_ALL) {
        return say("All ratings");
    }
    if (band_floor(band) == 0) {
        return is_brief ? say("Under {high}", high) : say("Players under {high}", high);
    }
    if (band_ceiling(band) == 0) {
        return is_brief ? say("Over {low}", low) : say("Players over {low}", low);
    }
    return is_brief ? say("{low}–{high}", low, high) : say("Players at {low}–{high}", low, high);
}

// A long name gives way, and then the first chip is worded briefly; after that they take two rows.
static void draw_kinds(Canvas *canvas, const ExplorerSource *source, Rect *area) {
    const bool is_database = source->kind == FROM_DATABASE;
    const int gap = px(canvas, canvas->is_compact ? GAP / 2 : GAP);
    Chip chips[] = {
        {band_label(source->band, false), action_at(COMMAND_EXPLORER_MENU, EXPLORER_BANDS),
         source->kind == FROM_COUNTS},
        {say("My games"), action_of(COMMAND_EXPLORE_MY_GAMES), source->kind == FROM_MY_GAMES},
        {say("Database"), action_at(COMMAND_EXPLORER_MENU, EXPLORER_DATABASES), is_database}};
    const int least_last = chip_width(canvas, &chips[2]);
    if (chip_width(canvas, &chips[0]) + chip_width(canvas, &chips[1]) + least_last + 2 * gap >
        area->w) {
        chips[0].label = band_label(source->band, true);
    }
    if (is_database) {
        chips[2].label = database_name(source->database.text);
    }
    Rect row = take_top(canvas, area, chip_units(canvas));
    for (int i = 0; i < COUNT_OF(chips); i++) {
        const int width = chip_width(canvas, &chips[i]);
        if (i > 0 && (i == COUNT_OF(chips) - 1 ? least_last : width) > row.w) {
            take_top_pixels(area, gap);
            row = take_top(canvas, area, chip_units(canvas));
        }
        draw_chip(canvas, (Rect){row.x, row.y, int_min(width, row.w), row.h}, &chips[i]);
        take_left_pixels(&row, width + gap);
    }
}

static void draw_player(Canvas *canvas, const ExplorerSource *source, PanelState *state, Rect row) {
    Field *field = &state->fields[FIELD_FOR_PLAYER];
    if (!hit_key_equals(canvas->focused, field_key(FIELD_FOR_PLAYER)) &&
        !str_equals(text_view(&field->text), source->player)) {
        field_set(field, str_view(source->player));
    }
    Chip chips[2];
    int widths = 0;
    for (Color color = WHITE; color <= BLACK && canvas->enabled[COMMAND_EXPLORE_COLOR]; color++) {
        chips[color] =
            (Chip){phrase("%s", side_label(color)), action_at(COMMAND_EXPLORE_COLOR, (int)color),
                   source->color == (int)color};
        widths += chip_width(canvas, &chips[color]) + px(canvas, 6);
    }
    row.w -= widths;
    const char *invitation =
        source->kind == FROM_MY_GAMES ? tr("You, or another player") : tr("A player's name");
    const int width = text_width(canvas, font_of(canvas, STYLE_BODY), str_view(invitation));
    field_draw(canvas, row, state->fields, FIELD_FOR_PLAYER,
               width + px(canvas, FIELD_MARGINS) <= row.w ? invitation : tr("Player"));
    Rect place = rect_inset(row, 0, (row.h - px(canvas, chip_units(canvas))) / 2);
    for (Color color = WHITE; color <= BLACK && widths > 0; color++) {
        place.x += place.w + px(canvas, 6);
        place.w = chip_width(canvas, &chips[color]);
        draw_chip(canvas, place, &chips[color]);
    }
}

static void draw_limits(Canvas *canvas, const ExplorerSource *source, Rect *area) {
    enum { CROSS_SIZE = 24, TEXT_OFFSET = 3 };
    Rect text = *area;
    Rect cross = take_right(canvas, &text, CROSS_SIZE);
    cross.h = cross.w;
    take_top(canvas, &text, TEXT_OFFSET);
    prose(canvas, &text, STYLE_SMALL, canvas->theme.accent,
          say("Only: {filters}", part_phrase("filters", &source->limits_label)).text);
    icon_button(canvas, cross,
                (Button){NULL, action_of(COMMAND_EXPLORE_UNFILTERED), BUTTON_BARE, ICON_CLOSE});
    take_top_pixels(area, int_max(text.y - area->y, cross.h));
}

void explorer_sources_build(Canvas *canvas, const ExplorerView *view, PanelState *state,
                            Rect *area) {
    draw_kinds(canvas, view->source, area);
    take_top(canvas, area, GAP);
    if (view->source->kind != FROM_COUNTS) {
        draw_player(canvas, view->source, state,
                    take_top(canvas, area, canvas->is_compact ? 32 : 34));
        take_top(canvas, area, GAP / 2);
    }
    if (view->source->limits_label.text[0] != '\0') {
        draw_limits(canvas, view->source, area);
    }
}

void explorer_matches_build(Canvas *canvas, const PlayerRecord *record, Rect *area) {
    const int gap = px(canvas, GAP / 2);
    Rect row = {0};
    for (int i = 0; i < record->match_count; i++) {
        const Chip chip = {phrase("%s", record->matches[i]), action_at(COMMAND_EXPLORE_MATCH, i),
                           false};
        const int width = int_min(chip_width(canvas, &chip), area->w);
        if (width > row.w) {
            row = take_top(canvas, area, chip_units(canvas));
            take_top_pixels(area, gap);
        }
        draw_chip(canvas, (Rect){row.x, row.y, width, row.h}, &chip);
        take_left_pixels(&row, width + gap);
    }
}

static MenuRow menu_row(const char *label, Action action, bool is_chosen) {
    return (MenuRow){is_chosen ? ICON_DONE : ICON_NONE, label, KEY_NONE, true, action};
}

// It hangs from its chip's left end.
static Rect menu_anchor(const Canvas *canvas, ExplorerMenu menu, Rect panel) {
    const Hit *hit = hit_with_action(canvas, action_at(COMMAND_EXPLORER_MENU, (int)menu));
    return hit != NULL ? (Rect){hit->rect.x, hit->rect.y, 0, hit->rect.h + hit->rect.h / 8}
                       : (Rect){panel.x, panel.y, 0, 0};
}

void explorer_menu_build(Canvas *canvas, const ExplorerView *view, PanelState *state, Rect panel) {
    const ExplorerSource *source = view->source;
    Phrase bands[BAND_COUNT];
    ARRAY(MenuRow) rows = {0};
    if (view->menu == EXPLORER_BANDS) {
        for (RatingBand band = 0; band < BAND_COUNT; band++) {
            bands[band] = band_label(band, false);
            ARRAY_PUSH(rows, menu_row(bands[band].text, action_at(COMMAND_EXPLORE_BAND, (int)band),
                                      band == source->band));
        }
    } else {
        for (int i = 0; i < view->databases->files.count; i++) {
            const DatabaseFile *file = &view->databases->files.items[i];
            ARRAY_PUSH(rows, menu_row(file->name.text, action_at(COMMAND_EXPLORE_DATABASE, i),
                                      source->kind == FROM_DATABASE &&
                                          strcmp(file->path.text, source->database.text) == 0));
        }
        ARRAY_PUSH(rows, (MenuRow){ICON_LIBRARY, tr("Import in the Library"), KEY_NONE, true,
                                   action_of(COMMAND_GO_LIBRARY)});
    }
    const PopupMenu menu = {rows.items, rows.count, menu_anchor(canvas, view->menu, panel),
                            rect_inset(panel, px(canvas, GAP / 2), px(canvas, GAP / 2)),
                            action_of(COMMAND_CLOSE)};
    popup_menu(canvas, &menu, state->scrolls, SCROLL_MENU);
    ARRAY_FREE(rows);
}
