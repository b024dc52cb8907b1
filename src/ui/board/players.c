// Around the board: names, captured pieces, clocks and the evaluation bar.
#include "../pages/pages.h"

#include "../widgets/figures.h"
#include "../widgets/form.h"
#include "game/labels.h"
#include "rules/movegen.h"

enum { SHORT_OF_TIME_MS = 10 * SECOND_MS, AN_HOUR_MS = 60 * MINUTE_MS, NAME_UNITS = 17 };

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
    const Rgba running =
        left_ms < SHORT_OF_TIME_MS ? theme->verdicts[VERDICT_BLUNDER] : theme->text;
    draw_surface(canvas, rect, is_running ? running : theme->panel);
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
    const int lead = position_lead(game_position(game, node), color);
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
    if (seat != NULL && seat->kind == SEAT_LUFT && seat->personality == PERSONALITY_LUFT) {
        *detail = level_label(seat->level);
    } else {
        *detail = phrase("%s", char_is_digit(rating[0]) ? rating : side_label(color));
    }
    if (strcmp(name->text, detail->text) == 0) {
        *detail = (Phrase){0};
    }
}

// Off the right of `row`, in the colour of the board's rim. It leads back to the present.
static void draw_looking_back(Canvas *canvas, Rect *row) {
    const StrView label = str_view(tr("Looking back"));
    const Action action = action_of(COMMAND_LAST);
    const Font font = bold_font_of(canvas, STYLE_BODY);
    const int padding = px(canvas, 10);
    const int width =
        int_min(text_width(canvas, font, label) + 2 * padding + px(canvas, ICON_USUAL_SIZE),
                row->w * 2 / 3);
    const Rect pill = rect_inset(take_right_pixels(row, width), 0, px(canvas, 4));
    const bool is_hovered = add_hit(canvas, HIT_BUTTON, action, pill, false);
    draw_fill(canvas, pill, pill.h, with_alpha(COLOR_LOOKING_BACK, is_hovered ? 220 : 255));
    Rect inside = rect_inset(pill, padding, 0);
    draw_icon(canvas, take_right(canvas, &inside, ICON_SMALL_SIZE), ICON_LAST,
              px(canvas, ICON_SMALL_SIZE), COLOR_SHADE);
    draw_text_in(canvas, inside, font_to_fit(canvas, font, inside.w, label), COLOR_SHADE,
                 ALIGN_LEFT, label);
    take_right(canvas, row, GAP);
}

// Off the right of `row`: the seconds for which a running clock still waits.
static void draw_delay(Canvas *canvas, Rect *row, int64_t delay_ms) {
    const Phrase text =
        say_plural("Waits {count} s", "Waits {count} s", (delay_ms + SECOND_MS - 1) / SECOND_MS);
    const Font font = bold_font_of(canvas, STYLE_BODY);
    row->w -= px(canvas, GAP) + draw_text_in(canvas, *row, font, canvas->theme.accent, ALIGN_RIGHT,
                                             str_view(text.text));
}

// Off the right of `row`, if the game has clocks or notes their times.
static void draw_time(Canvas *canvas, const Scene *scene, Rect *row, Color color) {
    const GameClock *clock = scene->board.clock;
    const int64_t left_ms = clock != NULL
                                ? clock_left_ms(clock, color, scene->now_ms)
                                : clock_noted_ms(scene->listed.game, scene->listed.shown, color);
    if (left_ms < 0) {
        return;
    }
    const bool is_running = clock != NULL && clock->is_running && clock->side == color;
    const int units = (canvas->is_compact ? 76 : 104) + (left_ms >= AN_HOUR_MS ? 16 : 0);
    draw_clock(canvas, take_right(canvas, row, units), left_ms, is_running);
    take_right(canvas, row, GAP);
    const int64_t delay_ms = is_running ? clock_delay_left_ms(clock, color, scene->now_ms) : 0;
    if (delay_ms > 0) {
        draw_delay(canvas, row, delay_ms);
    }
}

static bool names_a_player(const Game *game, Color color) {
    const char *tag = game_tag(game, color_name(color));
    return tag[0] != '\0' && strcmp(tag, "?") != 0;
}

bool scene_is_free_board(const Scene *scene) {
    const Game *game = scene->listed.game;
    return scene->listed.kind == ACTIVITY_ANALYSIS && !names_a_player(game, WHITE) &&
           !names_a_player(game, BLACK) && !plan_from_tags(game, &(GamePlan){0});
}

static Phrase turn_in_words(const Position *position) {
    if (movegen_count(position) == 0) {
        return position->checkers != 0 ? say("Checkmate") : say("Stalemate");
    }
    return position->side == WHITE ? say("White to move") : say("Black to move");
}

// Above the board its title and the opening, and below it whose move it is.
static void name_free_board(const Scene *scene, Color color, Phrase *name, Phrase *detail) {
    const Opening *opening = scene->listed.opening;
    if (color == scene->board.bottom) {
        *detail = turn_in_words(scene_position(scene));
        return;
    }
    *name = say("Analysis board");
    if (opening != NULL) {
        *detail = opening_label(opening->name);
    }
}

static Phrase side_with_stake(const Canvas *canvas, Color color, Stake stake) {
    const MessagePart side = part_text("side", side_label(color));
    if (stake == STAKE_RATED) {
        return say("{side} · rated", side);
    }
    return canvas->is_compact ? say("{side} · unrated", side)
                              : say("{side} · unrated, with help", side);
}

static void draw_player(Canvas *canvas, const Scene *scene, const PlayView *play, Rect row,
                        Color color) {
    draw_time(canvas, scene, &row, color);
    if (scene_looks_back(scene) && color == scene->board.bottom) {
        draw_looking_back(canvas, &row);
    }
    Phrase name = {0};
    Phrase detail = {0};
    if (scene_is_free_board(scene)) {
        name_free_board(scene, color, &name, &detail);
    } else {
        name_player(scene, color, &name, &detail);
    }
    // The way back to the present needs the room.
    if (play->stake != STAKE_NONE && seats_only_human(play->live->seats) == (int)color &&
        !scene_looks_back(scene)) {
        detail = side_with_stake(canvas, color, play->stake);
    }
    if (name.text[0] != '\0') {
        take_left_pixels(&row, px(canvas, 10) + draw_text_in(canvas, row,
                                                             (Font){px(canvas, NAME_UNITS), true},
                                                             canvas->theme.text, ALIGN_LEFT,
                                                             str_view(name.text)));
    }
    take_left_pixels(&row,
                     px(canvas, 12) +
                         draw_caption(canvas, (Rect){row.x, row.y + hairline(canvas), row.w, row.h},
                                      canvas->theme.dim, str_view(detail.text)));
    // They are the game's, which a line on show does not follow.
    if (!scene->settings->values[SETTING_BLINDFOLD] && scene->board.kind != ACTIVITY_LINE &&
        scene->board.kind != ACTIVITY_SIDE_LINE) {
        draw_captures(canvas, row, scene->listed.game, scene->listed.shown, color);
    }
}

// White's winning chances, or a negative number if nothing on show gives them.
static double chances_on_show(const Scene *scene, const Views *views) {
    const BestLines *lines = views->analysis.lines;
    const ReviewedMove *move = views->review.move;
    if (scene->tab != TAB_INSIDE && lines->count > 0) {
        const Score score = lines->lines[0].score;
        return score_chances(scene_position(scene)->side == WHITE ? score : -score);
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

// In a small window, a name and a clock leave little room.
static bool is_crowded(const Canvas *canvas, const Game *game) {
    return canvas->is_compact && clock_noted_ms(game, game_main_line_at(game, 2), WHITE) >= 0;
}

// Off the right of `row`, until the game's file or database has caught up with it.
static void draw_save_reminder(Canvas *canvas, const ListedGame *listed, Rect *row) {
    if (!listed->is_ahead || listed->origin.text[0] == '\0') {
        return;
    }
    const Font font = bold_font_of(canvas, STYLE_BODY);
    Phrase label = say("Save changes to {name}", part_phrase("name", &listed->origin));
    if (is_crowded(canvas, listed->game)) {
        label = say("Save");
    } else if (text_width(canvas, font, str_view(label.text)) > row->w * 2 / 5) {
        label = say("Save changes");
    }
    row->w -= link_button(canvas, *row, ALIGN_RIGHT, label.text, action_of(COMMAND_SAVE)) +
              px(canvas, 2 * GAP);
}

static void draw_step_to_game(Canvas *canvas, Rect *row, Icon icon, CommandId id) {
    const int size = int_min(row->h, px(canvas, ROW_HEIGHT));
    const Rect cell = take_right_pixels(row, size);
    icon_button(canvas, (Rect){cell.x, cell.y + (cell.h - size) / 2, size, size},
                (Button){NULL, action_of(id), BUTTON_BARE, icon});
}

// Off the right of `row`: "2 of 13", between the ways to the list's other games.
static void draw_place_in_list(Canvas *canvas, const Game *game, const Views *views, Rect *row) {
    const ListPlace place =
        views->library.opened.count > 0 ? views->library.opened : views->explorer.opened;
    if (place.count < 2) {
        return;
    }
    draw_step_to_game(canvas, row, ICON_NEXT, COMMAND_NEXT_GAME);
    if (place.row >= 0 && !is_crowded(canvas, game)) {
        const Phrase label =
            say("{number} of {all}", part_text("number", count_label(place.row + 1).text),
                part_text("all", count_label(place.count).text));
        row->w -= draw_text(canvas, *row, STYLE_SMALL, canvas->theme.dim, ALIGN_RIGHT, label.text);
    }
    draw_step_to_game(canvas, row, ICON_BACK, COMMAND_PREVIOUS_GAME);
    take_right(canvas, row, GAP);
}

void players_build(Canvas *canvas, const Scene *scene, const Views *views, const Layout *layout) {
    const double chances = chances_on_show(scene, views);
    if (chances >= 0) {
        draw_gauge(canvas, layout->gauge, chances);
    }
    const ActivityKind kind = scene->listed.kind;
    if (kind == ACTIVITY_PLAY || kind == ACTIVITY_ANALYSIS || kind == ACTIVITY_GUESS) {
        Rect top = layout->bars[0];
        Rect bottom = layout->bars[1];
        if (kind != ACTIVITY_GUESS && !scene->listed.is_live) {
            draw_place_in_list(canvas, scene->listed.game, views, &top);
            draw_save_reminder(canvas, &scene->listed, &bottom);
        }
        draw_player(canvas, scene, &views->play, top, color_other(scene->board.bottom));
        draw_player(canvas, scene, &views->play, bottom, scene->board.bottom);
    } else if (kind == ACTIVITY_EXERCISE) {
        exercise_bars_build(canvas, &views->exercise, layout);
    }
}
