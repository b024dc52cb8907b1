// The palette of annotation symbols, under the move list.
#include "pages.h"

#include "../widgets/prose.h"
#include "game/glyph.h"

// In units.
enum { TITLE_HEIGHT = 34, KEY_GAP = 4, COLUMNS = 8 };

static void draw_symbol(Canvas *canvas, Rect rect, const GameNode *node, const Symbol *symbol) {
    const int glyph = symbol_glyph(symbol, &node->position);
    const Action action = action_at(COMMAND_TOGGLE_SYMBOL, glyph);
    const bool is_enabled = canvas->enabled[action.id];
    const Phrase sign = glyph_symbol(glyph);
    const Font font = {font_of(canvas, STYLE_HEADING).size, false};
    button(canvas, rect, "", action,
           glyphs_have_symbol(&node->glyphs, glyph) ? BUTTON_CHOSEN : BUTTON_PLAIN);
    if (is_enabled) {
        name_last_hit(canvas, tr(symbol->meaning));
    }
    draw_text_in(canvas, rect, font_to_fit(canvas, font, rect.w, str_view(sign.text)),
                 is_enabled ? canvas->theme.text : with_alpha(canvas->theme.dim, DISABLED_ALPHA),
                 ALIGN_CENTRE, str_view(sign.text));
}

static void draw_palette(Canvas *canvas, const GameNode *node, Rect *area) {
    int count = 0;
    const Symbol *symbols = usual_symbols(&count);
    const int gap = px(canvas, KEY_GAP);
    const int height = px(canvas, canvas->is_compact ? 28 : BUTTON_HEIGHT);
    const int rows = count / COLUMNS + 1;
    const Rect grid = take_bottom_pixels(area, rows * (height + gap) - gap);
    for (int i = 0; i < count; i++) {
        const Rect row = {grid.x, grid.y + i / COLUMNS * (height + gap), grid.w, height};
        draw_symbol(canvas, rect_cell(row, i % COLUMNS, COLUMNS, gap), node, &symbols[i]);
    }
    const Rect last = {grid.x, grid.y + grid.h - height, grid.w, height};
    button(canvas,
           rect_union(rect_cell(last, count % COLUMNS, COLUMNS, gap),
                      rect_cell(last, COLUMNS - 1, COLUMNS, gap)),
           NULL, action_of(COMMAND_CLEAR_SYMBOLS), BUTTON_PLAIN);
}

void symbols_build(Canvas *canvas, const Scene *scene, PanelState *state, Rect area) {
    Rect title = take_top(canvas, &area, TITLE_HEIGHT);
    icon_button(canvas, take_right(canvas, &title, TITLE_HEIGHT),
                (Button){NULL, action_of(COMMAND_CLOSE), BUTTON_BARE, ICON_CLOSE});
    draw_text(canvas, title, STYLE_HEADING, canvas->theme.text, ALIGN_LEFT,
              command_label(COMMAND_SYMBOLS));
    step_buttons_build(canvas, &area);
    draw_palette(canvas, game_node(scene->listed.game, scene->listed.shown), &area);
    take_bottom(canvas, &area, GAP);
    if (!canvas->is_compact) {
        small_print(canvas, &area, tr("Choose a move, then its symbols."));
        take_top(canvas, &area, GAP);
    }
    moves_build(canvas, scene, state, area, true);
}
