// Under the moves: the lines in which a player scores badly, and the games.
#include "explorer.h"

#include "game/labels.h"
#include "rules/player_notation.h"

// In units.
enum { GAME_HEIGHT = 46, GAME_MARGIN = 4, LINE_MARGIN = 2, LEAST_WIDTH_FOR_RATINGS = 320 };

// Returns its height, and draws it only if `is_drawn`. It breaks only between whole moves.
static int flow_line(Canvas *canvas, Rect rect, Position position, const Line *line,
                     bool is_drawn) {
    const Font font = font_of(canvas, STYLE_BODY);
    Rect place = {rect.x, rect.y, 0, px(canvas, LINE_HEIGHT)};
    for (int ply = 0; ply < line->length; ply++) {
        const Phrase label = phrase(
            "%s%s", ply == 0 || position.side == WHITE ? move_number_format(&position).text : "",
            san_label(&position, line->moves[ply]).text);
        place.w = text_width(canvas, font, str_view(label.text));
        if (ply > 0 && place.x + place.w > rect.x + rect.w) {
            place.x = rect.x;
            place.y += place.h;
        }
        if (is_drawn) {
            draw_text_in(canvas, place, font, canvas->theme.text, ALIGN_LEFT, str_view(label.text));
        }
        place.x += place.w + px(canvas, 5);
        position = position_after(&position, line->moves[ply]);
    }
    return place.y + place.h - rect.y;
}

static Phrase games_label(const WeakLine *weak) {
    return say_plural("{count} game", "{count} games", weak->performance.games,
                      part_count(weak->performance.games));
}

void explorer_weak_lines_build(Canvas *canvas, const ExplorerAnswer *answer, Rect *area) {
    const PlayerRecord *record = &answer->player;
    const int margin = px(canvas, LINE_MARGIN);
    const int score_width = explorer_score_width(canvas) + px(canvas, GAP);
    int figures_width = 0;
    if (record->weak_count == 0) {
        return;
    }
    for (int i = 0; i < record->weak_count; i++) {
        const int width = text_width(canvas, font_of(canvas, STYLE_SMALL),
                                     str_view(games_label(&record->weak_lines[i]).text));
        figures_width = int_max(figures_width, width + score_width + px(canvas, GAP));
    }
    heading(canvas, area, tr("Weakest lines"), "");
    for (int i = 0; i < record->weak_count; i++) {
        const WeakLine *weak = &record->weak_lines[i];
        Rect moves = {area->x + px(canvas, 2), area->y + margin, area->w - figures_width, 0};
        const int height = flow_line(canvas, moves, answer->position, &weak->line, false);
        Rect row = list_row(canvas, take_top_pixels(area, height + 2 * margin),
                            action_at(COMMAND_PLAY_WEAK_LINE, i));
        flow_line(canvas, moves, answer->position, &weak->line, true);
        row = (Rect){row.x, moves.y, row.w, px(canvas, LINE_HEIGHT)};
        explorer_score_build(canvas, row, weak->performance, true);
        row.w -= score_width;
        draw_text(canvas, row, STYLE_SMALL, canvas->theme.dim, ALIGN_RIGHT, games_label(weak).text);
    }
}

static Phrase rating_label(int rating) {
    return rating > 0 ? phrase(" %d", rating) : (Phrase){0};
}

// The names share the room that the ratings leave; in a narrow row they have all of it.
static void draw_players(Canvas *canvas, Rect row, const GameHeader *game) {
    const Theme *theme = &canvas->theme;
    const Font font = font_of(canvas, STYLE_BODY);
    const bool has_ratings = row.w >= px(canvas, LEAST_WIDTH_FOR_RATINGS);
    const StrView dash = str_view(" – ");
    Phrase names[2];
    Phrase ratings[2];
    int widths[2];
    int room = row.w - text_width(canvas, font, dash);
    for (Color color = WHITE; color <= BLACK; color++) {
        names[color] = player_name(str_view(game->players[color]), color);
        ratings[color] = rating_label(has_ratings ? game->ratings[color] : 0);
        widths[color] = text_width(canvas, font, str_view(names[color].text));
        room -= text_width(canvas, font, str_view(ratings[color].text));
    }
    widths[WHITE] = int_min(widths[WHITE], int_max(room / 2, room - widths[BLACK]));
    widths[BLACK] = room - widths[WHITE];
    for (Color color = WHITE; color <= BLACK; color++) {
        take_left_pixels(&row,
                         draw_text_in(canvas, (Rect){row.x, row.y, widths[color], row.h}, font,
                                      theme->text, ALIGN_LEFT, str_view(names[color].text)));
        take_left_pixels(&row, draw_text_in(canvas, row, font, theme->dim, ALIGN_LEFT,
                                            str_view(ratings[color].text)));
        if (color == WHITE) {
            take_left_pixels(&row, draw_text_in(canvas, row, font, theme->dim, ALIGN_LEFT, dash));
        }
    }
}

static void draw_game(Canvas *canvas, Rect row, const GameHeader *game) {
    const Theme *theme = &canvas->theme;
    row = rect_inset(row, 0, px(canvas, GAME_MARGIN));
    Rect first = take_top_pixels(&row, row.h * 11 / 20);
    first.w -= draw_text_in(canvas, first, bold_font_of(canvas, STYLE_BODY), theme->text,
                            ALIGN_RIGHT, str_view(result_sign(game->result))) +
               px(canvas, GAP);
    draw_players(canvas, first, game);
    row.w -=
        draw_text(canvas, row, STYLE_SMALL, theme->dim, ALIGN_RIGHT, date_label(game->date).text) +
        px(canvas, GAP);
    const bool has_event = game->event[0] != '\0' && strcmp(game->event, "?") != 0;
    draw_text(canvas, row, STYLE_SMALL, theme->dim, ALIGN_LEFT,
              has_event ? game->event : coded_opening_label(str_view(game->opening)).text);
}

// One player's games need only the opponent, and so fit on a line each.
static void draw_opponent(Canvas *canvas, Rect row, const GameHeader *game, Color color) {
    enum { RESULT_WIDTH = 44, DATE_WIDTH = 64 };
    const Theme *theme = &canvas->theme;
    const Font font = font_of(canvas, STYLE_BODY);
    const Phrase rating = rating_label(game->ratings[color]);
    draw_text_in(canvas, take_right(canvas, &row, RESULT_WIDTH), (Font){font.size, true},
                 theme->text, ALIGN_RIGHT, str_view(result_sign(game->result)));
    draw_text(canvas, take_right(canvas, &row, DATE_WIDTH), STYLE_SMALL, theme->dim, ALIGN_RIGHT,
              date_label((Date){game->date.year, game->date.month, 0}).text);
    Rect name = row;
    name.w -= text_width(canvas, font, str_view(rating.text));
    take_left_pixels(
        &row, draw_text_in(canvas, name, font, theme->text, ALIGN_LEFT,
                           str_view(player_name(str_view(game->players[color]), color).text)));
    take_left_pixels(
        &row, draw_text_in(canvas, row, font, theme->dim, ALIGN_LEFT, str_view(rating.text)) +
                  px(canvas, GAP));
    if (strcmp(game->event, "?") != 0 &&
        text_width(canvas, font_of(canvas, STYLE_SMALL), str_view(game->event)) <= row.w) {
        draw_text(canvas, row, STYLE_SMALL, theme->dim, ALIGN_RIGHT, game->event);
    }
}

static void mark_open_game(Canvas *canvas, Rect row) {
    enum { CORNER_UNITS = 6, ALPHA = 40 };
    const Rect lit = rect_inset(row, -px(canvas, GAME_MARGIN), 0);
    draw_fill(canvas, lit, px(canvas, CORNER_UNITS), with_alpha(canvas->theme.accent, ALPHA));
    draw_outline(canvas, lit, px(canvas, CORNER_UNITS), hairline(canvas), canvas->theme.accent);
}

void explorer_games_build(Canvas *canvas, const ExplorerAnswer *answer, int open_game, Rect *area) {
    if (answer->game_count == 0) {
        return;
    }
    Phrase share = {0};
    if (answer->exploration.games > answer->game_count) {
        share = say("{listed} of {all}", part_number("listed", answer->game_count),
                    part_text("all", count_label(answer->exploration.games).text));
    }
    const bool has_one_player = answer->player.name[0] != '\0';
    heading(canvas, area, has_one_player ? tr("Games against") : tr("Games"), share.text);
    int first = 0;
    int end = 0;
    const Rect top =
        visible_rows(canvas, area, has_one_player ? explorer_row_units(canvas) : GAME_HEIGHT,
                     answer->game_count, &first, &end);
    for (int i = first; i < end; i++) {
        const Rect row = {top.x, top.y + i * top.h, top.w, top.h};
        const Rect inside = list_row(canvas, row, action_at(COMMAND_OPEN_EXPLORED, i));
        if (i == open_game) {
            mark_open_game(canvas, row);
        }
        if (has_one_player) {
            draw_opponent(canvas, inside, &answer->games[i].summary,
                          color_other((Color)answer->source.color));
        } else {
            draw_game(canvas, inside, &answer->games[i].summary);
        }
    }
}
