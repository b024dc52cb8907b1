// The game under the cursor: its board, what can be done with it, and how a player of it begins.
#include "parts.h"

#include "../../widgets/form.h"
#include "../../widgets/small_board.h"

// In units.
enum { TITLE_HEIGHT = 26, NOTE_HEIGHT = 20, MOVE_HEIGHT = 28, FIRST_MOVE_HEIGHT = 30 };
enum { SMALLEST_BOARD = 150, BOARD_CORNER = 6, MOVES_WIDTH = 74 };
enum { LEAST_COLUMN = 210 };

static void draw_board(Canvas *canvas, const Preview *preview, Rect place) {
    const Theme *theme = &canvas->theme;
    const int side = int_min(place.w, place.h) / 8;
    const Rect board = {place.x + (place.w - 8 * side) / 2, place.y, 8 * side, 8 * side};
    const Move last = preview->has_board ? preview->last_move : MOVE_NONE;
    small_board(canvas, board, preview->has_board ? preview->setup.board : NULL, WHITE, last);
    const int rim = px(canvas, GAP / 2);
    draw_outline(canvas, rect_inset(board, -rim, -rim), px(canvas, BOARD_CORNER) + rim, rim,
                 theme->panel);
}

static void draw_note(Canvas *canvas, Rect *area, StrView first, StrView second) {
    const Phrase note = phrase("%.*s%s%.*s", STR_ARG(first),
                               first.length > 0 && second.length > 0 ? " · " : "", STR_ARG(second));
    draw_text(canvas, take_top(canvas, area, NOTE_HEIGHT), STYLE_SMALL, canvas->theme.dim,
              ALIGN_LEFT, note.text);
}

static void draw_title(Canvas *canvas, const LibraryView *view, Rect row) {
    Listing *listing = view->listing;
    const int selected = listing_selected_count(listing);
    const ListEntry *entry = listing_entry(listing, listing_cursor(listing));
    Phrase title = selected != 1 ? say_plural("{count} game selected", "{count} games selected",
                                              selected, part_count(selected))
                                 : listing_title(listing, listing_cursor(listing));
    const unsigned both = 1U << FIELD_WHITE | 1U << FIELD_BLACK;
    if (selected == 1 && entry != NULL && (entry->filled & both) == both &&
        text_width(canvas, font_of(canvas, STYLE_STRONG), str_view(title.text)) > row.w) {
        StrView white = list_field(entry, FIELD_WHITE);
        StrView black = list_field(entry, FIELD_BLACK);
        const StrView surnames[] = {str_next_field(&white, ','), str_next_field(&black, ',')};
        title = phrase("%.*s – %.*s", STR_ARG(surnames[0]), STR_ARG(surnames[1]));
    }
    draw_fitted(canvas, row, STYLE_STRONG, canvas->theme.text, ALIGN_LEFT, str_view(title.text));
}

static void draw_notes(Canvas *canvas, const LibraryView *view, Rect area) {
    const ListEntry *entry = listing_entry(view->listing, listing_cursor(view->listing));
    if (entry == NULL || listing_selected_count(view->listing) != 1) {
        return;
    }
    int moves = 0;
    str_to_int(list_field(entry, FIELD_MOVES), 0, GAME_MAX_MOVES, &moves);
    Phrase length = moves > 0 ? say_plural("{count} move", "{count} moves", moves) : (Phrase){0};
    const StrView ratings[] = {list_field(entry, FIELD_WHITE_RATING),
                               list_field(entry, FIELD_BLACK_RATING)};
    const Phrase with_ratings =
        phrase("%s · %.*s – %.*s", length.text, STR_ARG(ratings[WHITE]), STR_ARG(ratings[BLACK]));
    const Phrase line =
        phrase("%.*s · %s", STR_ARG(list_field(entry, FIELD_OUTCOME)), with_ratings.text);
    if (moves > 0 && ratings[WHITE].length > 0 && ratings[BLACK].length > 0 &&
        text_width(canvas, font_of(canvas, STYLE_SMALL), str_view(line.text)) <= area.w) {
        length = with_ratings;
    }
    draw_note(canvas, &area, list_field(entry, FIELD_OUTCOME), str_view(length.text));
    if ((entry->filled & (1U << FIELD_DATE | 1U << FIELD_EVENT)) != 0) {
        draw_note(canvas, &area, str_view(listed_date(entry).text), list_field(entry, FIELD_EVENT));
    }
    draw_note(canvas, &area, list_field(entry, FIELD_OPENING_CODE),
              list_field(entry, FIELD_OPENING));
}

static void draw_more_button(Canvas *canvas, Rect *row) {
    icon_button(
        canvas, take_right(canvas, row, button_units(canvas)),
        (Button){tr("More for the selection"), action_menu(MENU_OF_GAME), BUTTON_PLAIN, ICON_MORE});
    take_right(canvas, row, GAP);
}

static Button main_button(const LibraryView *view) {
    const bool is_one = listing_selected_count(view->listing) == 1;
    return (Button){NULL, action_of(is_one ? COMMAND_OPEN_ENTRY : COMMAND_EXPORT_SELECTION),
                    BUTTON_PRIMARY, ICON_NONE};
}

static int details_units(const Canvas *canvas) {
    return TITLE_HEIGHT + 3 * NOTE_HEIGHT + 2 * (GAP + button_units(canvas));
}

static void draw_details(Canvas *canvas, const LibraryView *view, Rect *area) {
    const Button first = main_button(view);
    const Button second = button_for(
        listing_selected_count(view->listing) == 1 ? COMMAND_GUESS_ENTRY : COMMAND_DELETE_ENTRY);
    draw_title(canvas, view, take_top(canvas, area, TITLE_HEIGHT));
    draw_notes(canvas, view, take_top(canvas, area, 3 * NOTE_HEIGHT));
    take_top(canvas, area, GAP);
    button_row(canvas, take_top(canvas, area, button_units(canvas)), &first, 1);
    take_top(canvas, area, GAP);
    Rect row = take_top(canvas, area, button_units(canvas));
    draw_more_button(canvas, &row);
    button_row(canvas, row, &second, 1);
}

static void add_count(Phrase *words, int64_t count, Phrase text) {
    if (count > 0) {
        phrase_add(words, "%s%s", words->text[0] != '\0' ? ", " : "", text.text);
    }
}

// As the player with that colour fared: "2 wins, 1 loss".
static Phrase results_in_words(const MoveTally *tally, Color color) {
    const int64_t wins = tally->results[result_win_for(color)];
    const int64_t draws = tally->results[RESULT_DRAW];
    const int64_t losses = tally->results[result_win_for(color_other(color))];
    Phrase words = {0};
    add_count(&words, wins, say_plural("{count} win", "{count} wins", wins));
    add_count(&words, draws, say_plural("{count} draw", "{count} draws", draws));
    add_count(&words, losses, say_plural("{count} loss", "{count} losses", losses));
    return words.text[0] != '\0' ? words
                                 : say_plural("{count} game", "{count} games", tally->games);
}

static void draw_first_move(Canvas *canvas, const FirstMove *move, Color color, Rect row) {
    draw_fitted(canvas, take_left(canvas, &row, MOVES_WIDTH), STYLE_BODY, canvas->theme.text,
                ALIGN_LEFT, str_view(move->moves.text));
    draw_caption(canvas, row, canvas->theme.dim,
                 str_view(results_in_words(&move->tally, color).text));
}

static void draw_player_heading(Canvas *canvas, const PlayerHabits *player, Rect row) {
    const Action action = action_menu(MENU_OF_PLAYERS);
    const Font font = font_of(canvas, STYLE_STRONG);
    const Rgba color =
        add_hit(canvas, HIT_BUTTON, action, row, true) ? canvas->theme.accent : canvas->theme.text;
    name_last_hit(canvas, tr("Choose the player and the colour"));
    focus_ring(canvas, row, HIT_BUTTON, action);
    Rect mark = take_right(canvas, &row, 2 * ARROWHEAD_WIDTH);
    const int room =
        row.w - text_width(canvas, font, str_view(repertoire_title("", player->color).text));
    StrView name = shortened_at(canvas, font, room, str_view(player->name), ',');
    Phrase shown = phrase("%.*s", STR_ARG(name));
    while (name.length > 1 && text_width(canvas, font, str_view(shown.text)) > room * 5 / 4) {
        name = str_prefix(name, name.length - 1);
        shown = phrase("%.*s…", STR_ARG(name));
    }
    mark.x = row.x +
             draw_fitted(canvas, row, STYLE_STRONG, color, ALIGN_LEFT,
                         str_view(repertoire_title(shown.text, player->color).text)) +
             px(canvas, 2);
    draw_arrowhead(canvas, mark, true, color);
}

static bool is_filtered(const LibraryView *view) {
    return filter_limits_label(view->filter).text[0] != '\0';
}

static int player_units(const Canvas *canvas, const LibraryView *view) {
    return MOVE_HEIGHT + (is_filtered(view) ? NOTE_HEIGHT : 0) + 3 * FIRST_MOVE_HEIGHT + GAP / 4 +
           MOVE_HEIGHT + button_units(canvas);
}

// The explorer knows only databases and My games, so a file is offered for import instead.
static void draw_player(Canvas *canvas, const LibraryView *view, Rect area) {
    const PlayerHabits *player = &view->preview->player;
    const Button colours[] = {
        {tr("I have White"), action_at(COMMAND_PREPARE, BLACK), BUTTON_PLAIN, ICON_NONE},
        {tr("I have Black"), action_at(COMMAND_PREPARE, WHITE), BUTTON_PLAIN, ICON_NONE}};
    const Button import = button_for(COMMAND_IMPORT_OPEN_FILE);
    const bool is_file = view->source == SOURCE_FILE;
    if (player->name[0] == '\0') {
        return;
    }
    const Rect buttons = take_bottom(canvas, &area, button_units(canvas));
    const Rect label = take_bottom(canvas, &area, MOVE_HEIGHT);
    draw_player_heading(canvas, player, take_top(canvas, &area, MOVE_HEIGHT));
    if (is_filtered(view)) {
        draw_fitted(canvas, take_top(canvas, &area, NOTE_HEIGHT), STYLE_SMALL, canvas->theme.dim,
                    ALIGN_LEFT, str_view(tr("With your filters")));
    }
    for (int i = 0; i < player->count && area.h >= px(canvas, NOTE_HEIGHT); i++) {
        draw_first_move(canvas, &player->moves[i], player->color,
                        take_top(canvas, &area, FIRST_MOVE_HEIGHT));
    }
    if (player->is_user) {
        return;
    }
    draw_fitted(
        canvas, label, STYLE_SMALL, canvas->theme.dim, ALIGN_LEFT,
        str_view(is_file ? tr("To prepare against a player") : tr("Prepare against this player")));
    button_row(canvas, buttons, is_file ? &import : colours, is_file ? 1 : COUNT_OF(colours));
}

// Returns what is left inside it, which is empty if there is no game to show.
static Rect draw_panel(Canvas *canvas, const LibraryView *view, Rect area) {
    const int padding = px(canvas, canvas->is_compact ? 12 : 2 * GAP);
    draw_surface(canvas, area, canvas->theme.panel);
    return listing_count(view->listing) > 0 ? rect_inset(area, padding, padding) : (Rect){0};
}

void preview_column_build(Canvas *canvas, const LibraryView *view, Rect area) {
    area = draw_panel(canvas, view, area);
    if (rect_is_empty(area)) {
        return;
    }
    const int spare = area.h - px(canvas, GAP + details_units(canvas));
    const int player_height = px(canvas, GAP + player_units(canvas, view));
    const bool has_player = spare - player_height >= px(canvas, SMALLEST_BOARD);
    const int size = int_min(area.w, spare - (has_player ? player_height : 0));
    draw_board(canvas, view->preview, take_top_pixels(&area, size));
    take_top(canvas, &area, GAP);
    draw_details(canvas, view, &area);
    if (has_player) {
        draw_player(canvas, view, take_bottom(canvas, &area, player_units(canvas, view)));
    }
}

void preview_strip_build(Canvas *canvas, const LibraryView *view, Rect area) {
    area = draw_panel(canvas, view, area);
    if (rect_is_empty(area)) {
        return;
    }
    const int gap = px(canvas, 2 * GAP);
    draw_board(canvas, view->preview, (Rect){area.x, area.y, area.h, area.h});
    area = (Rect){area.x + area.h + gap, area.y, area.w - area.h - gap, area.h};
    const int columns = area.w >= 2 * px(canvas, LEAST_COLUMN) + gap ? 2 : 1;
    Rect details = rect_cell(area, 0, columns, gap);
    draw_details(canvas, view, &details);
    if (columns == 2) {
        draw_player(canvas, view, rect_cell(area, 1, columns, gap));
    }
}

void preview_bar_build(Canvas *canvas, const LibraryView *view, Rect row) {
    if (listing_count(view->listing) > 0) {
        draw_more_button(canvas, &row);
        trailing_button(canvas, &row, main_button(view));
        draw_title(canvas, view, row);
    }
}
