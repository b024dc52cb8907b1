// Around the board: names, captured pieces, clocks and the evaluation bar.
#include "../pages/pages.h"

// Inter's digits differ in width, so each gets an equal cell and the time does not tremble.
static void draw_clock(Canvas *canvas, Rect rect, int64_t left_ms, bool is_running) {
    const Theme *theme = &canvas->theme;
    const Font font = font_of(canvas, canvas->is_compact ? STYLE_HEADING : STYLE_FIGURE);
    const Phrase time = clock_format(left_ms);
    const int cell = text_width(canvas, font, str_view("0"));
    int width = 0;
    for (const char *c = time.text; *c != '\0'; c++) {
        width += char_is_digit(*c) ? cell : cell / 2;
    }
    draw_surface(canvas, rect,
                 !is_running       ? theme->panel
                 : left_ms < 10000 ? theme->verdicts[VERDICT_BLUNDER]
                                   : theme->text);
    int x = rect.x + (rect.w - width) / 2;
    for (const char *c = time.text; *c != '\0'; c++) {
        const int advance = char_is_digit(*c) ? cell : cell / 2;
        draw_text_in(canvas, (Rect){x - cell, rect.y, advance + 2 * cell, rect.h}, font,
                     is_running ? theme->background : theme->dim, ALIGN_CENTRE, (StrView){c, 1});
        x += advance;
    }
}

// The pieces that `color` has taken on the way to the node, and its lead in points.
static void draw_captures(Canvas *canvas, Rect row, const Game *game, NodeId node, Color color) {
    int taken[TYPE_NONE + 1] = {0};
    int count = 0;
    for (NodeId id = node; id != NODE_ROOT; id = game_node(game, id)->parent) {
        const PieceType type =
            position_captured(game_position_before(game, id), game_node(game, id)->move);
        const bool counts = game_position_before(game, id)->side == color && type != TYPE_NONE;
        taken[type] += counts;
        count += counts;
    }
    const int size = px(canvas, canvas->is_compact ? 18 : 22);
    const int step = int_min(size * 3 / 4, (row.w - size - px(canvas, 40)) / int_max(count, 1));
    const int lead = position_points(game_position(game, node), color) -
                     position_points(game_position(game, node), color_other(color));
    Rect place = {row.x + px(canvas, 3), row.y + (row.h - size) / 2, size, size};
    if (count > 0 && step > 1) {
        draw_fill(canvas,
                  (Rect){row.x, place.y - px(canvas, 2), (count - 1) * step + size + px(canvas, 6),
                         size + px(canvas, 4)},
                  px(canvas, 6), color == WHITE ? COLOR_CAPTURE_TRAY : COLOR_PIECE_TILE);
        for (PieceType type = PAWN; type < KING; type++) {
            for (int i = 0; i < taken[type]; i++, place.x += step) {
                draw_piece(canvas, place, piece_make(color_other(color), type), 255);
            }
        }
        place.x += size - step + px(canvas, 9);
    }
    if (lead > 0) {
        draw_text(canvas, (Rect){place.x, row.y, row.x + row.w - place.x, row.h}, STYLE_BODY,
                  canvas->theme.dim, ALIGN_LEFT, phrase("+%d", lead).text);
    }
}

static void name_player(const Scene *scene, Color color, Phrase *name, Phrase *detail) {
    GamePlan plan;
    const char *rating = game_tag(scene->listed.game, color == WHITE ? "WhiteElo" : "BlackElo");
    const Seat *seat = plan_from_tags(scene->listed.game, &plan) ? &plan.seats[color] : NULL;
    *name = seat != NULL && seats_only_human(plan.seats) == (int)color
                ? seat_name(plan.seats, color)
                : player_name(str_view(game_tag(scene->listed.game, color_name(color))), color);
    *detail = seat != NULL && seat->kind == SEAT_LUFT && seat->personality == PERSONALITY_LUFT
                  ? level_label(seat->level)
                  : phrase("%s", char_is_digit(rating[0]) ? rating : side_label(color));
    if (strcmp(name->text, detail->text) == 0) {
        *detail = (Phrase){0};
    }
}

// Off the right of `row`, in the colour of the board's rim. It leads back to the present.
static void draw_looking_back(Canvas *canvas, Rect *row) {
    const StrView label = str_view(tr("Looking back"));
    const Action action = action_of(COMMAND_LAST);
    const Font font = {font_of(canvas, STYLE_BODY).size, true};
    const int padding = px(canvas, 10);
    const int width =
        int_min(text_width(canvas, font, label) + 2 * padding + px(canvas, ICON_USUAL_SIZE),
                row->w * 2 / 3);
    row->w -= width;
    const Rect pill = rect_inset((Rect){row->x + row->w, row->y, width, row->h}, 0, px(canvas, 4));
    const bool is_hovered = add_hit(canvas, HIT_BUTTON, action, pill, false);
    draw_fill(canvas, pill, pill.h, with_alpha(COLOR_LOOKING_BACK, is_hovered ? 220 : 255));
    Rect inside = rect_inset(pill, padding, 0);
    draw_icon(canvas, take_right(canvas, &inside, ICON_SMALL_SIZE), ICON_LAST,
              px(canvas, ICON_SMALL_SIZE), COLOR_SHADE);
    draw_text_in(canvas, inside, font_to_fit(canvas, font, inside.w, label), COLOR_SHADE,
                 ALIGN_LEFT, label);
    take_right(canvas, row, GAP);
}

static void draw_player(Canvas *canvas, const Scene *scene, Rect row, Color color) {
    const GameClock *clock = scene->board.clock;
    const int64_t left_ms = clock != NULL
                                ? clock_left_ms(clock, color, scene->now_ms)
                                : clock_noted_ms(scene->listed.game, scene->listed.shown, color);
    if (left_ms >= 0) {
        draw_clock(canvas,
                   take_right(canvas, &row,
                              (canvas->is_compact ? 76 : 104) + (left_ms >= 3600000 ? 16 : 0)),
                   left_ms, clock != NULL && clock->is_running && clock->side == color);
    }
    take_right(canvas, &row, GAP);
    if (scene_looks_back(scene) && color == scene->board.bottom) {
        draw_looking_back(canvas, &row);
    }
    Phrase name;
    Phrase detail;
    name_player(scene, color, &name, &detail);
    int used = draw_text_in(canvas, row, (Font){px(canvas, 17), true}, canvas->theme.text,
                            ALIGN_LEFT, str_view(name.text)) +
               px(canvas, 10);
    used += draw_text(canvas, (Rect){row.x + used, row.y + hairline(canvas), row.w - used, row.h},
                      STYLE_BODY, canvas->theme.dim, ALIGN_LEFT, detail.text) +
            px(canvas, 12);
    if (!scene->settings->values[SETTING_BLINDFOLD]) {
        draw_captures(canvas, (Rect){row.x + used, row.y, row.w - used, row.h}, scene->listed.game,
                      scene->listed.shown, color);
    }
}

// White's winning chances, or a negative number if nothing on show gives them.
static double chances_on_show(const Scene *scene, const Views *views) {
    const AiReport *lines = &views->analysis.advice->lines;
    const ReviewedMove *move = views->review.move;
    if (scene->tab == TAB_LINES) {
        return lines->line_count == 0
                   ? -1
                   : score_chances(scene_position(scene)->side == WHITE ? lines->lines[0].score
                                                                        : -lines->lines[0].score);
    }
    return scene->tab == TAB_REVIEW && move != NULL ? score_chances(move->score) : -1;
}

static void draw_gauge(Canvas *canvas, Rect rect, double chances) {
    const int white = (int)(rect.h * chances / 100);
    draw_fill(canvas, rect, px(canvas, 4), COLOR_BLACK_SIDE);
    canvas->clip = (Rect){rect.x, canvas->frame->bottom == WHITE ? rect.y + rect.h - white : rect.y,
                          rect.w, white};
    draw_fill(canvas, rect, px(canvas, 4), COLOR_PAPER);
    canvas->clip = canvas->frame->window;
    draw_fill(canvas, (Rect){rect.x, rect.y + rect.h / 2, rect.w, hairline(canvas)}, 0,
              COLOR_PIECE_TILE);
}

void players_build(Canvas *canvas, const Scene *scene, const Views *views, const Layout *layout) {
    const double chances = chances_on_show(scene, views);
    if (chances >= 0) {
        draw_gauge(canvas, layout->gauge, chances);
    }
    if (scene->listed.kind == ACTIVITY_PLAY || scene->listed.kind == ACTIVITY_ANALYSIS) {
        draw_player(canvas, scene, layout->bars[0], color_other(scene->board.bottom));
        draw_player(canvas, scene, layout->bars[1], scene->board.bottom);
    }
}
