// The filters as a row of chips. One that is set says to what, and has a cross that clears it.
#include "parts.h"

// In units.
enum { CHIP_HEIGHT = 30, CHIP_GAP = 6, PADDING = 10, MARK_WIDTH = 20, CROSS_WIDTH = 26 };
enum { WIDEST_LABEL = 220, CROSS_SIZE = 13, SET_ALPHA = 40 };

typedef struct {
    Phrase label;
    int menu;
    bool is_set;
    bool is_shown;
    int width;
} Chip;

// One for each filter, and last the one that stands for those that have no room.
enum { CHIP_OF_OTHERS = FILTER_KINDS, CHIP_COUNT };

static Chip make_chip(const Canvas *canvas, Phrase label, int menu, bool is_set) {
    const int text = text_width(canvas, font_of(canvas, STYLE_SMALL), str_view(label.text));
    return (Chip){label, menu, is_set, true,
                  int_min(text, px(canvas, WIDEST_LABEL)) + px(canvas, PADDING) +
                      px(canvas, is_set ? CROSS_WIDTH : MARK_WIDTH)};
}

// Moves `place` on to where the next chip goes.
static void step_to(const Canvas *canvas, Rect *place, const Chip *chip, Rect area) {
    place->x += place->w + (place->w > 0 ? px(canvas, CHIP_GAP) : 0);
    place->w = chip->width;
    if (place->x > area.x && place->x + place->w > area.x + area.w) {
        place->x = area.x;
        place->y += place->h + px(canvas, CHIP_GAP);
    }
}

static int height_of(const Canvas *canvas, const Chip *chips, Rect area) {
    Rect place = {area.x, area.y, 0, px(canvas, CHIP_HEIGHT)};
    for (int i = 0; i < CHIP_COUNT; i++) {
        if (chips[i].is_shown) {
            step_to(canvas, &place, &chips[i], area);
        }
    }
    return place.y + place.h - area.y;
}

static void draw_cross(Canvas *canvas, const Chip *chip, Rect rect) {
    const Action clear = action_at(COMMAND_CLEAR_FILTER, chip->menu);
    const bool is_hovered = add_hit(canvas, HIT_BUTTON, clear, rect, true);
    name_last_hit(canvas, tr("Clear this filter"));
    focus_ring(canvas, rect_inset(rect, px(canvas, 3), px(canvas, 3)), HIT_BUTTON, clear);
    draw_icon(canvas, rect, ICON_CLOSE, px(canvas, CROSS_SIZE),
              is_hovered ? canvas->theme.verdicts[VERDICT_BLUNDER] : canvas->theme.text);
}

static void draw_chip(Canvas *canvas, const Chip *chip, Rect rect) {
    const Theme *theme = &canvas->theme;
    const Action action = action_menu(chip->menu);
    Rect inside = rect;
    const Rect mark = take_right(canvas, &inside, chip->is_set ? CROSS_WIDTH : MARK_WIDTH);
    const bool is_hovered = add_hit(canvas, HIT_BUTTON, action, chip->is_set ? inside : rect, true);
    name_last_hit(canvas, "");
    if (is_hovered || chip->is_set) {
        draw_fill(canvas, rect, rect.h,
                  is_hovered ? theme->hover : with_alpha(theme->accent, SET_ALPHA));
    }
    draw_outline(canvas, rect, rect.h, hairline(canvas),
                 chip->is_set ? theme->accent : theme->line);
    focus_ring(canvas, rect_inset(rect, px(canvas, 1), px(canvas, 1)), HIT_BUTTON, action);
    take_left(canvas, &inside, PADDING);
    draw_text(canvas, inside, STYLE_SMALL, theme->text, ALIGN_LEFT, chip->label.text);
    if (chip->is_set) {
        draw_cross(canvas, chip, mark);
    } else {
        draw_arrowhead(canvas, (Rect){mark.x, mark.y, mark.w - px(canvas, 4), mark.h}, true,
                       theme->dim);
    }
}

// Those that are not set give way, from the last, as long as that saves a row.
static void make_room(const Canvas *canvas, Chip *chips, Rect area) {
    Chip fewest[CHIP_COUNT];
    for (int i = 0; i < CHIP_COUNT; i++) {
        fewest[i] = chips[i];
        fewest[i].is_shown = chips[i].is_set || i == CHIP_OF_OTHERS;
    }
    const int least = height_of(canvas, fewest, area);
    for (int i = FILTER_KINDS - 1; i >= 0 && height_of(canvas, chips, area) > least; i--) {
        chips[i].is_shown = chips[i].is_set;
        chips[CHIP_OF_OTHERS].is_shown = true;
    }
}

void filter_chips_build(Canvas *canvas, const GameFilter *filter, Rect *area) {
    Chip chips[CHIP_COUNT];
    for (FilterKind kind = 0; kind < FILTER_KINDS; kind++) {
        const Phrase label = filter_label(filter, kind);
        const bool is_set = label.text[0] != '\0';
        chips[kind] =
            make_chip(canvas, is_set ? label : phrase("%s", filter_name(kind)), (int)kind, is_set);
    }
    chips[FILTER_MATERIAL].is_shown = chips[FILTER_MATERIAL].is_set;
    chips[CHIP_OF_OTHERS] = make_chip(canvas, say("More"), MENU_OF_FILTERS, false);
    chips[CHIP_OF_OTHERS].is_shown = false;
    make_room(canvas, chips, *area);
    const Rect rows = take_top_pixels(area, height_of(canvas, chips, *area));
    Rect place = {rows.x, rows.y, 0, px(canvas, CHIP_HEIGHT)};
    for (int i = 0; i < CHIP_COUNT; i++) {
        if (chips[i].is_shown) {
            step_to(canvas, &place, &chips[i], rows);
            draw_chip(canvas, &chips[i], place);
        }
    }
}
