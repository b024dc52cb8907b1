#include "rail.h"

#include "../widgets/widgets.h"
#include "input/text_steps.h"

// In units.
enum {
    LABELLED_PITCH = 66,
    NARROW_PITCH = 46,
    END_MARGIN = 10,
    WIDEST_BOTTOM_ITEM = 112,
    LABEL_SIZE = 12,
    LABEL_HEIGHT = 18,
    BADGE_HEIGHT = 16,
    BADGE_TEXT_SIZE = 11
};

enum { LARGEST_BADGE = 99 };

// At the icon's top right corner, but within the item.
static void draw_badge(Canvas *canvas, Rect item, Rect icon, int count) {
    const Phrase text = count > LARGEST_BADGE ? phrase("%d+", LARGEST_BADGE) : phrase("%d", count);
    const Font font = {px(canvas, BADGE_TEXT_SIZE), true};
    const int height = px(canvas, BADGE_HEIGHT);
    const int width = int_max(text_width(canvas, font, str_view(text.text)) + height / 2, height);
    const Rect rect = {int_min(icon.x + icon.w / 2 + px(canvas, 3), item.x + item.w - width),
                       icon.y - height / 4, width, height};
    draw_fill(canvas, rect, height, canvas->theme.accent);
    draw_text_in(canvas, rect, font, canvas->theme.on_accent, ALIGN_CENTRE, str_view(text.text));
}

static void draw_initial(Canvas *canvas, Rect icon, const char *name) {
    const Rect disc = {icon.x + (icon.w - icon.h) / 2, icon.y, icon.h, icon.h};
    const StrView initial = {name, grapheme_after(str_view(name), 0)};
    draw_fill(canvas, disc, disc.h / 2, canvas->theme.accent);
    draw_text_in(canvas, disc, (Font){px(canvas, LABEL_SIZE), true}, canvas->theme.on_accent,
                 ALIGN_CENTRE, initial);
}

static void draw_item(Canvas *canvas, Rect cell, const RailItem *item, RailShape shape) {
    const Theme *theme = &canvas->theme;
    const bool has_label = shape != RAIL_NARROW;
    const Rect face = rect_inset(cell, px(canvas, shape == RAIL_LABELLED ? 6 : 3), px(canvas, 3));
    const bool is_hovered = add_hit(canvas, HIT_BUTTON, item->action, cell, true);
    if (!has_label) {
        name_last_hit(canvas, item->label);
    }
    if (item->is_current) {
        draw_surface(canvas, face, theme->raised);
    } else if (is_hovered) {
        draw_fill(canvas, face, px(canvas, CORNER), with_alpha(theme->raised, 150));
    }
    const Rgba color = item->is_current || is_hovered ? theme->text : theme->dim;
    const int content = px(canvas, ICON_USUAL_SIZE + (has_label ? LABEL_HEIGHT + 2 : 0));
    Rect inside = rect_inset(cell, face.x - cell.x, (cell.h - content) / 2);
    const Rect icon = take_top(canvas, &inside, ICON_USUAL_SIZE);
    if (item->icon == ICON_NONE) {
        draw_initial(canvas, icon, item->label);
    } else {
        draw_icon(canvas, icon, item->icon, icon.h, item->is_current ? theme->accent : color);
    }
    if (has_label) {
        const StrView label = str_view(item->label);
        const Font font = font_to_fit(
            canvas, (Font){px(canvas, LABEL_SIZE + canvas->is_compact), false}, face.w, label);
        draw_text_in(canvas, take_bottom(canvas, &inside, LABEL_HEIGHT), font, color, ALIGN_CENTRE,
                     label);
    }
    if (item->badge > 0) {
        draw_badge(canvas, cell, icon, item->badge);
    }
    focus_ring(canvas, face, HIT_BUTTON, item->action);
}

static Rect cell_in_column(const Canvas *canvas, const Layout *layout, int index, int count,
                           bool is_at_foot) {
    const Rect column = rect_inset(layout->rail, 0, px(canvas, END_MARGIN));
    const int usual = layout->rail_shape == RAIL_LABELLED ? LABELLED_PITCH : NARROW_PITCH;
    const int pitch = int_min(px(canvas, usual), column.h / count);
    const int top = is_at_foot ? column.h - (count - index) * pitch : index * pitch;
    return (Rect){column.x, column.y + top, column.w, pitch};
}

static Rect cell_in_row(const Canvas *canvas, const Layout *layout, int index, int count) {
    const int spare = int_max(layout->rail.w - count * px(canvas, WIDEST_BOTTOM_ITEM), 0);
    return rect_cell(rect_inset(layout->rail, spare / 2, 0), index, count, 0);
}

void rail_build(Canvas *canvas, const Layout *layout, const RailItem *items, int count) {
    draw_fill(canvas, layout->rail, 0, canvas->theme.rail);
    for (int i = 0; i < count; i++) {
        const Rect cell = layout->rail_shape == RAIL_BOTTOM
                              ? cell_in_row(canvas, layout, i, count)
                              : cell_in_column(canvas, layout, i, count, items[i].is_at_foot);
        draw_item(canvas, cell, &items[i], layout->rail_shape);
    }
}
