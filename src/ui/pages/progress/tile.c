#include "tile.h"

#include "charts.h"
#include "tables.h"

// In units.
enum { TITLE_HEIGHT = 30, RANK_WIDTH = 20, RANKED_LINE = 25, FIGURE_HEIGHT = 48 };

static Rect inside_of(const Canvas *canvas, Rect tile) {
    return rect_inset(tile, px(canvas, canvas->is_compact ? 14 : 20),
                      px(canvas, canvas->is_compact ? 10 : 16));
}

static int title_height(const Canvas *canvas, const Tile *tile, int width) {
    if (tile->rank == 0) {
        return px(canvas, TITLE_HEIGHT);
    }
    const int lines =
        wrapped_line_count(canvas, font_of(canvas, STYLE_HEADING), width - px(canvas, RANK_WIDTH),
                           str_view(tile->title.text));
    return px(canvas, GAP) + lines * px(canvas, RANKED_LINE);
}

static void draw_ranked_title(Canvas *canvas, const Tile *tile, Rect area) {
    Rect rank = take_left(canvas, &area, RANK_WIDTH);
    draw_text(canvas, take_top(canvas, &rank, RANKED_LINE), STYLE_HEADING, canvas->theme.accent,
              ALIGN_LEFT, phrase("%d", tile->rank).text);
    draw_wrapped(canvas, &area, font_of(canvas, STYLE_HEADING), px(canvas, RANKED_LINE),
                 canvas->theme.text, ALIGN_LEFT, str_view(tile->title.text));
}

static void draw_at_right(Canvas *canvas, Rect *row, Rgba color, const Phrase *text) {
    if (text->text[0] != '\0') {
        row->w -= draw_text(canvas, *row, STYLE_STRONG, color, ALIGN_RIGHT, text->text);
        row->w -= px(canvas, GAP);
    }
}

static void draw_title(Canvas *canvas, const Tile *tile, Rect row) {
    if (tile->rank > 0) {
        draw_ranked_title(canvas, tile, row);
        return;
    }
    draw_at_right(canvas, &row, tile->trend_color, &tile->change);
    if (tile->content != CONTENT_FIGURE) {
        draw_at_right(canvas, &row, canvas->theme.text, &tile->figure);
    }
    draw_fitted(canvas, row, STYLE_STRONG, canvas->theme.text, ALIGN_LEFT,
                str_view(tile->title.text));
}

static int content_height(const Canvas *canvas, const Tile *tile) {
    switch (tile->content) {
    case CONTENT_FIGURE:
        return px(canvas, FIGURE_HEIGHT);
    case CONTENT_ACCURACY:
    case CONTENT_BLUNDERS:
        return px(canvas, CHART_UNITS);
    case CONTENT_OPENINGS:
        return (tile->rows.count + 1) * px(canvas, TABLE_ROW_UNITS);
    case CONTENT_PHASES:
        return tile->rows.count * px(canvas, TABLE_ROW_UNITS) + px(canvas, GAP);
    default:
        return 0;
    }
}

static int lead_height(const Canvas *canvas, const Tile *tile, int width) {
    const int height = paragraph_height(canvas, width, str_view(tile->lead.text));
    return height > 0 ? height + px(canvas, GAP / 2) : 0;
}

// Tiles in one row share these, so that their texts begin on the same lines.
typedef struct {
    int title;
    int lead;
    int rest;
} Heights;

static Heights heights_of(const Canvas *canvas, const Tile *tile, int width) {
    const Rect inside = inside_of(canvas, (Rect){0, 0, width, 0});
    const int buttons = tile->button_count > 0 ? px(canvas, button_units(canvas) + GAP + 4) : 0;
    return (Heights){title_height(canvas, tile, inside.w), lead_height(canvas, tile, inside.w),
                     paragraph_height(canvas, inside.w, str_view(tile->note.text)) +
                         paragraph_height(canvas, inside.w, str_view(tile->remark.text)) +
                         content_height(canvas, tile) + buttons - inside.h};
}

static void draw_content(Canvas *canvas, const Report *report, const Tile *tile, Rect area) {
    if (tile->content == CONTENT_ACCURACY) {
        accuracy_chart_build(canvas, &report->accuracy, area);
    } else if (tile->content == CONTENT_BLUNDERS) {
        blunder_chart_build(canvas, &report->blunders, area);
    } else if (tile->content == CONTENT_OPENINGS) {
        opening_table_build(canvas, report, tile->rows, area);
    } else if (tile->content == CONTENT_PHASES) {
        phase_table_build(canvas, report, tile->rows, area);
    }
}

static void draw_tile(Canvas *canvas, const Report *report, const Tile *tile, Heights heights,
                      Rect rect) {
    const Theme *theme = &canvas->theme;
    draw_surface(canvas, rect, theme->panel);
    Rect area = inside_of(canvas, rect);
    draw_title(canvas, tile, take_top_pixels(&area, heights.title));
    if (tile->content == CONTENT_FIGURE) {
        draw_text(canvas, take_top(canvas, &area, FIGURE_HEIGHT), STYLE_TITLE, theme->text,
                  ALIGN_LEFT, tile->figure.text);
    }
    Rect lead = take_top_pixels(&area, heights.lead);
    paragraph(canvas, &lead, theme->text, tile->lead.text);
    paragraph(canvas, &area, theme->dim, tile->note.text);
    paragraph(canvas, &area, tile->trend_color, tile->remark.text);
    if (tile->button_count > 0) {
        button_row(canvas, take_bottom(canvas, &area, button_units(canvas)), tile->buttons,
                   tile->button_count);
    }
    draw_content(canvas, report, tile, area);
}

static void draw_side_by_side(Canvas *canvas, const Report *report, const Tile *tiles, int count,
                              Rect *page) {
    const int gap = px(canvas, gap_units(canvas));
    Heights most = {0};
    for (int i = 0; i < count; i++) {
        const Heights own = heights_of(canvas, &tiles[i], rect_cell(*page, i, count, gap).w);
        most = (Heights){int_max(most.title, own.title), int_max(most.lead, own.lead),
                         int_max(most.rest, own.rest)};
    }
    const Rect row = take_top_pixels(page, most.title + most.lead + most.rest);
    for (int i = 0; i < count; i++) {
        draw_tile(canvas, report, &tiles[i], most, rect_cell(row, i, count, gap));
    }
    take_top_pixels(page, gap);
}

void tile_row_build(Canvas *canvas, const Report *report, const Tile *tiles, int count,
                    int least_units, Rect *page) {
    if (page->w >= count * px(canvas, least_units)) {
        draw_side_by_side(canvas, report, tiles, count, page);
        return;
    }
    for (int i = 0; i < count; i++) {
        draw_side_by_side(canvas, report, &tiles[i], 1, page);
    }
}
