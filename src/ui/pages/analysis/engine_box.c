// The engine's lines in a card. Each move can be clicked into the game, and shows its position
// while the pointer is on it.
#include "analysis.h"

#include "../../widgets/small_board.h"
#include "rules/describe.h"
#include "rules/movegen.h"
#include "rules/player_notation.h"

// In units.
enum {
    CHIP_WIDTH = 56,
    CHIP_CORNER = 6,
    CHIP_MARGIN = 1,
    LINE_GAP = 5,
    MOVE_PADDING = 7,
    FOLD_WIDTH = 22,
    MOST_PREVIEW = 280,
    LEAST_PREVIEW = 128
};

enum { MOST_ROWS_FOR_EACH = 3 };

static int row_height(const Canvas *canvas) {
    return px(canvas, canvas->is_compact ? 21 : 24);
}

// In the colour of the side that stands better. A click inserts the whole line.
static void draw_score(Canvas *canvas, Rect chip, Score score, int index, int depth) {
    const bool favours_white = score >= 0;
    const Action action = action_at(COMMAND_INSERT_LINE, index);
    bool is_hovered = false;
    if (canvas->enabled[action.id]) {
        is_hovered = add_hit(canvas, HIT_BUTTON, action, chip, true);
        name_last_hit(canvas,
                      say("Insert this line, of depth {depth}", part_number("depth", depth)).text);
    }
    const Rgba fill = favours_white ? COLOR_WHITE_SIDE : COLOR_SHADE;
    const Rgba ink = favours_white ? COLOR_SHADE : COLOR_PAPER;
    draw_fill(canvas, chip, px(canvas, CHIP_CORNER), is_hovered ? canvas->theme.accent : fill);
    focus_ring(canvas, chip, HIT_BUTTON, action);
    draw_text_in(canvas, chip, bold_font_of(canvas, STYLE_SMALL),
                 is_hovered ? canvas->theme.on_accent : ink, ALIGN_CENTRE,
                 str_view(score_label(score).text));
}

typedef struct {
    MoveText labels[LINE_MAX_PLIES][2]; // The number, if it has one, and the move.
    Rect places[LINE_MAX_PLIES];        // In as many rows as they need.
    int rows;
} FlowedLine;

static Font move_font(const Canvas *canvas, int ply) {
    return (Font){font_of(canvas, STYLE_BODY).size, ply == 0};
}

static Phrase label_of(const FlowedLine *flow, int ply) {
    return phrase("%s%s", flow->labels[ply][0].text, flow->labels[ply][1].text);
}

static void flow_line(const Canvas *canvas, Position position, const Line *line, int width,
                      FlowedLine *out) {
    *out = (FlowedLine){.rows = 1};
    for (int ply = 0, x = 0; ply < line->length; ply++) {
        if (ply == 0 || position.side == WHITE) {
            str_copy(out->labels[ply][0].text, sizeof(MoveText),
                     str_view(move_number_format(&position).text));
        }
        out->labels[ply][1] = san_label(&position, line->moves[ply]);
        const int size =
            text_width(canvas, move_font(canvas, ply), str_view(label_of(out, ply).text)) +
            px(canvas, MOVE_PADDING);
        if (x > 0 && x + size > width) {
            x = 0;
            out->rows++;
        }
        out->places[ply] =
            (Rect){x, (out->rows - 1) * row_height(canvas), size, row_height(canvas)};
        x += size;
        position = position_after(&position, line->moves[ply]);
    }
}

static void draw_move(Canvas *canvas, Rect rect, const FlowedLine *flow, int index, int ply,
                      bool takes_focus) {
    const Action action = action_play_line(index, ply);
    bool is_hovered = false;
    if (canvas->enabled[COMMAND_PLAY_LINE]) {
        is_hovered = add_hit(canvas, HIT_BUTTON, action, rect, takes_focus);
        name_last_hit(canvas, "");
    }
    if (is_hovered) {
        draw_fill(canvas, rect, px(canvas, CHIP_CORNER), canvas->theme.hover);
    }
    focus_ring(canvas, rect_inset(rect, px(canvas, 3), px(canvas, 3)), HIT_BUTTON, action);
    draw_text_in(canvas, rect, move_font(canvas, ply),
                 ply == 0 || is_hovered ? canvas->theme.text : canvas->theme.dim, ALIGN_CENTRE,
                 str_view(label_of(flow, ply).text));
}

static void small_button(Canvas *canvas, Rect rect, Action action, Icon icon, Rgba color,
                         const char *name) {
    if (add_hit(canvas, HIT_BUTTON, action, rect, true)) {
        draw_fill(canvas, rect, px(canvas, CHIP_CORNER), canvas->theme.hover);
    }
    name_last_hit(canvas, name);
    focus_ring(canvas, rect_inset(rect, px(canvas, 3), px(canvas, 3)), HIT_BUTTON, action);
    draw_icon(canvas, rect, icon, px(canvas, ICON_SMALL_SIZE - 4), color);
}

static void draw_fold(Canvas *canvas, Rect rect, int index, bool is_open) {
    small_button(canvas, rect, action_at(COMMAND_OPEN_LINE, index), is_open ? ICON_UP : ICON_MORE,
                 canvas->theme.accent,
                 is_open ? tr("Show less of this line") : tr("Show the whole line"));
}

// Where the moves go, in the room of one line.
static Rect room_for_moves(const Canvas *canvas, Rect room) {
    take_left(canvas, &room, CHIP_WIDTH + GAP / 2);
    take_right(canvas, &room, FOLD_WIDTH - GAP);
    return room;
}

static void draw_line(Canvas *canvas, const Position *position, const AnalysisView *view, int index,
                      Rect room) {
    const Candidate *candidate = &view->lines->lines[index];
    const int depth = view->lines->depths[index];
    const int height = row_height(canvas);
    const Rect moves = room_for_moves(canvas, room);
    const Rect chip = {room.x, room.y, px(canvas, CHIP_WIDTH), height};
    const bool is_open = index == view->open_line;
    FlowedLine flow;
    flow_line(canvas, *position, &candidate->line, moves.w, &flow);
    draw_score(canvas, rect_inset(chip, 0, px(canvas, CHIP_MARGIN)),
               score_for_white(position, candidate->score), index, depth);
    if (depth != view->lines->depths[0] && room.h > height) {
        draw_text(canvas, (Rect){chip.x, chip.y + height, chip.w, height}, STYLE_SMALL,
                  canvas->theme.dim, ALIGN_CENTRE, phrase("/%d", depth).text);
    }
    for (int ply = 0; ply < candidate->line.length && flow.places[ply].y < room.h; ply++) {
        const Rect place = flow.places[ply];
        draw_move(canvas, (Rect){moves.x + place.x, moves.y + place.y, place.w, place.h}, &flow,
                  index, ply, ply == 0 || is_open);
    }
    if (is_open || flow.rows * height > room.h) {
        draw_fold(canvas, (Rect){moves.x + moves.w, room.y, px(canvas, FOLD_WIDTH), height}, index,
                  is_open);
    }
}

// Shares the height out among the lines, as rows. It does not depend on their lengths, so that the
// card keeps still while they come and go, unless one is open: that gets what it needs first.
static void share_rows(const Canvas *canvas, const Scene *scene, const AnalysisView *view,
                       Rect room, int most_rows, int rows[AI_MOST_LINES]) {
    const int step = row_height(canvas);
    const int gap = px(canvas, LINE_GAP);
    if (view->open_line < 0 || view->open_line >= view->lines->count) {
        const int each = (room.h / int_max(view->lines_wanted, 1) - gap) / step;
        for (int i = 0; i < view->lines_wanted; i++) {
            rows[i] = int_clamp(each, 1, most_rows);
        }
        return;
    }
    FlowedLine flow;
    flow_line(canvas, *scene_position(scene), &view->lines->lines[view->open_line].line,
              room_for_moves(canvas, room).w, &flow);
    rows[view->open_line] = int_clamp((room.h - gap) / step, 1, flow.rows);
    int left = room.h - rows[view->open_line] * step - gap;
    for (int i = 0; i < view->lines_wanted && left >= step + gap; i++) {
        if (i != view->open_line) {
            rows[i] = 1;
            left -= step + gap;
        }
    }
}

static Phrase summary_of(const Scene *scene, const AnalysisView *view) {
    const Position *position = scene_position(scene);
    if (view->advice->lines.has_failed) {
        return error_phrase(&view->advice->lines.error);
    }
    if (movegen_count(position) == 0) {
        return position->checkers != 0 ? say("Checkmate.") : say("Stalemate.");
    }
    if (view->lines->count == 0) {
        return say("Thinking…");
    }
    return describe_score(score_for_white(position, view->lines->lines[0].score));
}

static Phrase depth_label(int depth) {
    return say("depth {depth}", part_number("depth", depth));
}

// Beside the brief lines: the way to hide them and, if there is room, their depth.
static int corner_width(const Canvas *canvas) {
    const int label =
        text_width(canvas, font_of(canvas, STYLE_SMALL), str_view(depth_label(100).text));
    return canvas->is_compact ? px(canvas, FOLD_WIDTH + GAP) : label + px(canvas, GAP);
}

static void draw_corner(Canvas *canvas, const BestLines *lines, Rect corner) {
    const int size = row_height(canvas);
    if (!canvas->is_compact && corner.h >= 2 * size && lines->count > 0) {
        draw_text(canvas, (Rect){corner.x, corner.y, corner.w, size}, STYLE_SMALL,
                  canvas->theme.dim, ALIGN_RIGHT, depth_label(lines->depths[0]).text);
    }
    const Rect rect = {corner.x + corner.w - size, corner.y + corner.h - size, size, size};
    small_button(canvas, rect, action_set(SETTING_EXPLORER_LINES, 0), ICON_CLOSE, canvas->theme.dim,
                 tr("Stop the engine, and hide its lines here"));
}

static void build_box(Canvas *canvas, const Scene *scene, const AnalysisView *view, Rect *area,
                      int most_height, bool is_brief) {
    const bool has_failed = view->advice->lines.has_failed;
    const bool has_summary = !is_brief || has_failed;
    const Phrase summary = summary_of(scene, view);
    const int margin = px(canvas, canvas->is_compact ? GAP : 12);
    const int edge = px(canvas, GAP);
    const int gap = px(canvas, LINE_GAP);
    const int corner = is_brief ? corner_width(canvas) : 0;
    const int width = area->w - 2 * margin - corner;
    const int head = has_summary ? prose_height(canvas, STYLE_BODY, width, summary.text) : -gap;
    int rows[AI_MOST_LINES] = {0};
    if (!has_failed || view->lines->count > 0) {
        share_rows(canvas, scene, view, (Rect){0, 0, width, most_height - head - 2 * edge},
                   is_brief ? 1 : MOST_ROWS_FOR_EACH, rows);
    }
    int height = head + 2 * edge;
    for (int i = 0; i < AI_MOST_LINES; i++) {
        height += rows[i] > 0 ? gap + rows[i] * row_height(canvas) : 0;
    }
    const Rect box = take_top_pixels(area, height);
    Rect inside = rect_inset(box, margin, edge);
    draw_surface(canvas, box, canvas->theme.raised);
    inside.w -= corner;
    if (is_brief) {
        draw_corner(canvas, view->lines, (Rect){inside.x + inside.w, inside.y, corner, inside.h});
    }
    if (has_summary) {
        prose(canvas, &inside, STYLE_BODY,
              has_failed ? canvas->theme.verdicts[VERDICT_MISTAKE] : canvas->theme.text,
              summary.text);
        take_top_pixels(&inside, gap);
    } else if (view->lines->count == 0) {
        draw_text(canvas, take_top_pixels(&inside, row_height(canvas)), STYLE_BODY,
                  canvas->theme.dim, ALIGN_LEFT, summary.text);
    }
    for (int i = 0; i < view->lines->count; i++) {
        if (rows[i] > 0) {
            draw_line(canvas, scene_position(scene), view, i,
                      take_top_pixels(&inside, rows[i] * row_height(canvas)));
            take_top_pixels(&inside, gap);
        }
    }
}

void engine_box_build(Canvas *canvas, const Scene *scene, const AnalysisView *view, Rect *area,
                      int most_height) {
    build_box(canvas, scene, view, area, most_height, false);
}

void engine_strip_build(Canvas *canvas, const Scene *scene, const AnalysisView *view, Rect *area) {
    if (scene->listed.is_live || stage_front(scene->stage)->document == NULL) {
        return;
    }
    if (scene->settings->values[SETTING_EXPLORER_LINES]) {
        build_box(canvas, scene, view, area, area->h / 2, true);
        take_top(canvas, area, canvas->is_compact ? GAP : 12);
        return;
    }
    link_button(canvas, take_top(canvas, area, canvas->is_compact ? 24 : ROW_HEIGHT), ALIGN_LEFT,
                tr("Show the engine's lines"), action_set(SETTING_EXPLORER_LINES, 1));
    name_last_hit(canvas, "");
}

// Around all the moves of the lines.
static Rect extent_of_lines(const Frame *frame) {
    Rect extent = {0};
    for (int i = 0; i < frame->hits.count; i++) {
        if (frame->hits.items[i].action.id == COMMAND_PLAY_LINE) {
            extent = rect_union(extent, frame->hits.items[i].rect);
        }
    }
    return extent;
}

// Below the lines, so that it hides neither them nor the board; if that is too tight, over some.
void line_preview_build(Canvas *canvas, const Scene *scene, const AnalysisView *view, Rect panel) {
    const bool is_focused = canvas->shows_focus && canvas->focused.action.id == COMMAND_PLAY_LINE;
    const Action action = is_focused && canvas->hovered.action.id != COMMAND_PLAY_LINE
                              ? canvas->focused.action
                              : canvas->hovered.action;
    const int index = action.argument.line.index;
    const int last_ply = action.argument.line.last_ply;
    const Rect lines = extent_of_lines(canvas->frame);
    if (action.id != COMMAND_PLAY_LINE || rect_is_empty(lines) || index >= view->lines->count ||
        last_ply >= view->lines->lines[index].line.length ||
        scene->settings->values[SETTING_BLINDFOLD]) {
        return;
    }
    const Line *line = &view->lines->lines[index].line;
    Position position = *scene_position(scene);
    for (int ply = 0; ply <= last_ply; ply++) {
        position = position_after(&position, line->moves[ply]);
    }
    const int rim = px(canvas, GAP - 2);
    const int top = lines.y + lines.h + px(canvas, GAP) + rim;
    const int bottom = panel.y + panel.h - 2 * rim;
    const int size = int_clamp(int_min(bottom - top, panel.w - 4 * rim), px(canvas, LEAST_PREVIEW),
                               px(canvas, MOST_PREVIEW)) /
                     8 * 8;
    const Rect board = {panel.x + (panel.w - size) / 2, int_min(top, bottom - size), size, size};
    const Rect frame = rect_inset(board, -rim, -rim);
    draw_fill(canvas, frame, px(canvas, CORNER), canvas->theme.background);
    draw_outline(canvas, frame, px(canvas, CORNER), hairline(canvas), canvas->theme.dim);
    small_board(canvas, board, position.board, scene->board.bottom, line->moves[last_ply]);
}
