#include "widgets.h"

void focus_ring(Canvas *canvas, Rect rect, HitKind kind, Action action) {
    if (canvas->shows_focus && hit_key_equals(canvas->focused, (HitKey){kind, action})) {
        draw_outline(canvas, rect_inset(rect, -px(canvas, 3), -px(canvas, 3)),
                     px(canvas, CORNER + 3), px(canvas, 2), canvas->theme.text);
    }
}

void tile_button(Canvas *canvas, Rect rect, Action action, bool is_chosen) {
    const bool is_hovered = add_hit(canvas, HIT_BUTTON, action, rect, true);
    draw_surface(canvas, rect,
                 is_chosen ? COLOR_CHOSEN_TILE
                           : with_alpha(COLOR_CHOICE_TILE, is_hovered ? 215 : 255));
    if (is_chosen) {
        draw_outline(canvas, rect, px(canvas, CORNER), px(canvas, 4), canvas->theme.panel);
        draw_outline(canvas, rect, px(canvas, CORNER), px(canvas, 2), canvas->theme.accent);
    }
    focus_ring(canvas, rect, HIT_BUTTON, action);
}

int link_button(Canvas *canvas, Rect rect, Align align, const char *label, Action action) {
    const Font font = bold_font_of(canvas, STYLE_BODY);
    const StrView text = str_view(label != NULL ? label : command_label(action.id));
    const int width = int_min(text_width(canvas, font, text), rect.w);
    const Rect place = {aligned_x(rect, width, align), rect.y, width, rect.h};
    const bool is_hovered =
        canvas->enabled[action.id] &&
        add_hit(canvas, HIT_BUTTON, action, rect_inset(place, -px(canvas, 4), 0), true);
    Rgba color = is_hovered ? canvas->theme.text : canvas->theme.accent;
    if (!canvas->enabled[action.id]) {
        color = with_alpha(canvas->theme.dim, DISABLED_ALPHA);
    }
    draw_text_in(canvas, place, font, color, ALIGN_LEFT, text);
    focus_ring(canvas, rect_inset(place, -px(canvas, 3), px(canvas, 2)), HIT_BUTTON, action);
    return width;
}

Rect list_row(Canvas *canvas, Rect rect, Action action) {
    const Rect lit = rect_inset(rect, -px(canvas, 4), 0);
    if (canvas->enabled[action.id] && add_hit(canvas, HIT_BUTTON, action, lit, true)) {
        draw_fill(canvas, lit, px(canvas, 6), canvas->theme.raised);
    }
    focus_ring(canvas, rect_inset(lit, px(canvas, 3), px(canvas, 3)), HIT_BUTTON, action);
    return rect_inset(rect, px(canvas, 2), 0);
}

void progress_bar(Canvas *canvas, Rect rect, double fraction, Rgba color) {
    const int height = px(canvas, 6);
    const Rect track = {rect.x, rect.y + (rect.h - height) / 2, rect.w, height};
    draw_fill(canvas, track, height,
              with_alpha(canvas->theme.line, canvas->theme.has_borders ? 110 : 255));
    draw_fill(canvas,
              (Rect){track.x, track.y, (int)(track.w * double_clamp(fraction, 0, 1)), height},
              height, color);
}

static int knob_radius(Rect rect) {
    return rect.h * 2 / 5;
}

double slider_fraction_at(Rect rect, int x) {
    const int radius = knob_radius(rect);
    return double_clamp((double)(x - rect.x - radius) / int_max(rect.w - 2 * radius, 1), 0, 1);
}

void slider(Canvas *canvas, Rect rect, SettingId id, int value) {
    const SettingInfo *info = setting_info(id);
    const double fraction = (double)(value - info->low) / (info->high - info->low);
    const int radius = knob_radius(rect);
    const Action action = action_at(COMMAND_NONE, (int)id);
    add_hit(canvas, HIT_SLIDER, action, rect, true);
    const int knob = rect.x + radius + (int)((rect.w - 2 * radius) * fraction);
    progress_bar(canvas, rect, (double)(knob - rect.x) / rect.w, canvas->theme.accent);
    draw_disc(canvas, knob, rect.y + rect.h / 2, radius, canvas->theme.text);
    focus_ring(canvas, rect, HIT_SLIDER, action);
}

void divider(Canvas *canvas, Rect row) {
    draw_fill(canvas, (Rect){row.x, row.y + row.h - hairline(canvas), row.w, hairline(canvas)}, 0,
              canvas->theme.line);
}

void heading(Canvas *canvas, Rect *area, const char *title, const char *remark) {
    Rect row = take_top(canvas, area, 36);
    const int used = draw_text(canvas, row, STYLE_STRONG, canvas->theme.text, ALIGN_LEFT, title) +
                     px(canvas, GAP);
    draw_text(canvas, (Rect){row.x + used, row.y, row.w - used, row.h}, STYLE_SMALL,
              canvas->theme.dim, ALIGN_RIGHT, remark);
}

int paragraph_height(const Canvas *canvas, int width, StrView text) {
    return wrapped_line_count(canvas, font_of(canvas, STYLE_BODY), width, text) *
           px(canvas, LINE_HEIGHT);
}

void paragraph(Canvas *canvas, Rect *area, Rgba color, const char *text) {
    draw_wrapped(canvas, area, font_of(canvas, STYLE_BODY), px(canvas, LINE_HEIGHT), color,
                 ALIGN_LEFT, str_view(text));
}

static Rect card_inside(const Canvas *canvas, Rect rect) {
    return rect_inset(rect, px(canvas, canvas->is_compact ? 12 : 16),
                      px(canvas, canvas->is_compact ? 8 : 13));
}

static Font card_title_font(const Canvas *canvas) {
    return (Font){px(canvas, 16), true};
}

// In units.
enum { CARD_TITLE_MARGIN = 5 };

static int card_title_height(const Canvas *canvas, int width, StrView title) {
    const int lines = wrapped_line_count(canvas, card_title_font(canvas), width, title);
    return lines > 0 ? px(canvas, CARD_TITLE_MARGIN) + lines * px(canvas, LINE_HEIGHT) : 0;
}

static void draw_card_title(Canvas *canvas, Rect rect, Rgba color, StrView title) {
    take_top(canvas, &rect, CARD_TITLE_MARGIN / 2);
    draw_wrapped(canvas, &rect, card_title_font(canvas), px(canvas, LINE_HEIGHT), color, ALIGN_LEFT,
                 title);
}

int card_height(const Canvas *canvas, int width, CardText text) {
    const Rect inside = card_inside(canvas, (Rect){0, 0, width, 0});
    const int body = int_max(paragraph_height(canvas, inside.w, str_view(text.body)),
                             text.least_lines * px(canvas, LINE_HEIGHT));
    return body - inside.h + card_title_height(canvas, inside.w, str_view(text.title)) +
           px(canvas, text.extra_units);
}

Rect card(Canvas *canvas, Rect rect, CardText text) {
    draw_surface(canvas, rect, canvas->theme.raised);
    Rect inside = card_inside(canvas, rect);
    const StrView title = str_view(text.title);
    draw_card_title(canvas, take_top_pixels(&inside, card_title_height(canvas, inside.w, title)),
                    text.title_color, title);
    const Rect extra = take_bottom(canvas, &inside, text.extra_units);
    paragraph(canvas, &inside, text.body_color, text.body);
    return extra;
}
