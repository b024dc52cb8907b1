#include "widgets.h"

// In units.
enum { ICON_GAP = 5, LABEL_PADDING = 12, LEAST_PADDING = 3, TIGHT_GAP = 6, LONE_ICON_SIZE = 20 };

const char *command_label(CommandId id) {
    return tr(command_info(id)->label);
}

const char *button_label(const Button *item) {
    return item->label != NULL ? item->label : command_label(item->action.id);
}

static Font label_font(const Canvas *canvas, const Button *item) {
    return (Font){font_of(canvas, STYLE_BODY).size, item->look != BUTTON_PLAIN};
}

static int icon_room(const Canvas *canvas, Icon icon) {
    return icon != ICON_NONE ? px(canvas, ICON_SMALL_SIZE + ICON_GAP) : 0;
}

// Adds the region and draws what lies under the label. Returns the colour to write on it with.
static Rgba draw_face(Canvas *canvas, Rect rect, const Button *item) {
    const Theme *theme = &canvas->theme;
    focus_ring(canvas, rect, HIT_BUTTON, item->action);
    if (!canvas->enabled[item->action.id]) {
        if (item->look != BUTTON_BARE) {
            draw_surface(canvas, rect, with_alpha(theme->raised, 120));
        }
        return with_alpha(theme->dim, DISABLED_ALPHA);
    }
    const bool is_hovered = add_hit(canvas, HIT_BUTTON, item->action, rect, true);
    if (item->look == BUTTON_PRIMARY) {
        draw_surface(canvas, rect, with_alpha(theme->accent, is_hovered ? 220 : 255));
        return theme->on_accent;
    }
    if (item->look == BUTTON_BARE && !is_hovered) {
        return theme->dim;
    }
    draw_surface(canvas, rect, is_hovered ? theme->hover : theme->raised);
    return theme->text;
}

static void draw_button(Canvas *canvas, Rect rect, const Button *item) {
    const Rgba color = draw_face(canvas, rect, item);
    if (item->look == BUTTON_CHOSEN) {
        draw_outline(canvas, rect, px(canvas, CORNER),
                     px(canvas, canvas->theme.has_borders ? 3 : 2), canvas->theme.accent);
    }
    const StrView label = str_view(button_label(item));
    const int icon = icon_room(canvas, item->icon);
    Rect inside = rect_inset(rect, px(canvas, LEAST_PADDING), 0);
    take_left_pixels(&inside, icon);
    // A label shrinks before it comes near the outline, and takes that room only if it must.
    const int roomy = inside.w - px(canvas, LABEL_PADDING - 2 * LEAST_PADDING);
    const Font font = font_to_fit(canvas, label_font(canvas, item), roomy, label);
    const int width = draw_text_in(canvas, inside, font, color, ALIGN_CENTRE, label);
    const int size = px(canvas, ICON_SMALL_SIZE);
    draw_icon(canvas, (Rect){inside.x + (inside.w - width) / 2 - icon, rect.y, size, rect.h},
              item->icon, size, color);
}

void button(Canvas *canvas, Rect rect, const char *label, Action action, ButtonLook look) {
    draw_button(canvas, rect, &(Button){label, action, look, ICON_NONE});
}

void icon_button(Canvas *canvas, Rect rect, Button item) {
    const Rgba color = draw_face(canvas, rect, &item);
    if (item.label != NULL && canvas->enabled[item.action.id]) {
        name_last_hit(canvas, item.label);
    }
    draw_icon(canvas, rect, item.icon,
              px(canvas, item.look == BUTTON_BARE ? ICON_USUAL_SIZE : LONE_ICON_SIZE), color);
}

// Measured in bold, so that a row keeps its shape when another of its buttons is chosen.
static int natural_width(const Canvas *canvas, const Button *item, bool with_icon) {
    const Font bold = bold_font_of(canvas, STYLE_BODY);
    return text_width(canvas, bold, str_view(button_label(item))) + px(canvas, LABEL_PADDING) +
           (with_icon ? icon_room(canvas, item->icon) : 0);
}

static int total_width(const Canvas *canvas, const Button *buttons, int count, bool with_icons) {
    int total = 0;
    for (int i = 0; i < count; i++) {
        total += natural_width(canvas, &buttons[i], with_icons);
    }
    return total;
}

static int row_gap(const Canvas *canvas, int count) {
    return px(canvas, canvas->is_compact && count > 3 ? TIGHT_GAP : GAP);
}

void button_row(Canvas *canvas, Rect row, const Button *buttons, int count) {
    const int gap = row_gap(canvas, count);
    const int room = row.w - gap * (count - 1);
    const bool has_icons = total_width(canvas, buttons, count, true) <= room;
    const int total = total_width(canvas, buttons, count, has_icons);
    int widest = 0;
    for (int i = 0; i < count; i++) {
        widest = int_max(widest, natural_width(canvas, &buttons[i], has_icons));
    }
    const bool are_equal = widest <= rect_cell(row, 0, count, gap).w;
    int used = 0;
    for (int i = 0; i < count; i++) {
        const int left = room * used / total;
        used += natural_width(canvas, &buttons[i], has_icons);
        const Rect fitted = {row.x + left + i * gap, row.y, room * used / total - left, row.h};
        Button item = buttons[i];
        if (!has_icons) {
            item.icon = ICON_NONE;
        }
        draw_button(canvas, are_equal ? rect_cell(row, i, count, gap) : fitted, &item);
    }
}

void button_rows(Canvas *canvas, Rect *area, const Button *buttons, int count) {
    const Rect last_row = take_bottom(canvas, area, button_units(canvas));
    const int room = area->w - row_gap(canvas, count) * (count - 1);
    const int spare_padding = count * px(canvas, LABEL_PADDING - 2 * LEAST_PADDING);
    int above = 0;
    if (count > 1 && total_width(canvas, buttons, count, false) - spare_padding > room) {
        above = (count + 1) / 2;
        take_bottom(canvas, area, TIGHT_GAP);
        button_row(canvas, take_bottom(canvas, area, button_units(canvas)), buttons, above);
    }
    button_row(canvas, last_row, buttons + above, count - above);
}
