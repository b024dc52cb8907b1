// What the Openings tab says: its line, and the rows of its four lists.
#include "state.h"

#include "base/unicode.h"
#include "collection/move_counts.h"
#include "collection/opening_at.h"
#include "game/glyph.h"
#include "game/labels.h"
#include "rules/player_notation.h"
#include "store/repertoire_rows.h"

#include <math.h>

enum { MOST_GAPS = 50, MOST_GAMES = 500, LAST_PLIES = 8 };

static const double LEAST_CHANCE_LISTED = 0.01;

static OpeningRow *add_row(RepertoireView *view, OpeningRowLook look, StrView title, StrView detail,
                           const char *figure) {
    OpeningRow row = {.look = look, .place = PLACE_NONE};
    str_copy(row.title, sizeof row.title, title);
    str_copy(row.detail, sizeof row.detail, detail);
    str_copy(row.figure, sizeof row.figure, str_view(figure));
    for (char *end = strchr(row.detail, '\n'); end != NULL; end = strchr(end, '\n')) {
        *end = ' ';
    }
    ARRAY_PUSH(view->rows, row);
    return &view->rows.items[view->rows.count - 1];
}

static void set_picture(OpeningRow *row, const Position *position, Move last_move) {
    memcpy(row->pieces, position->board, sizeof row->pieces);
    row->last_move = last_move;
}

static void set_picture_at(OpeningRow *row, const Game *game, NodeId node) {
    const Move move = game_node(game, node)->move;
    set_picture(row, game_position(game, node), move != MOVE_NULL ? move : MOVE_NONE);
}

static Phrase numbered(const Position *position, Move move) {
    return line_label(position, &(Line){1, {move}}, 1);
}

static Phrase name_of(const Opening *opening) {
    return opening != NULL ? opening_label(opening->name) : (Phrase){0};
}

static Phrase percent_of(double chance) {
    return chance > 0 ? say("{percent}%", part_number("percent", lround(fmax(100 * chance, 1))))
                      : (Phrase){0};
}

static Phrase schedule_words(const RepertoireStep *step, int64_t now_s) {
    if (step->due_s == 0) {
        return say("Not rehearsed yet");
    }
    if (step->due_s <= now_s) {
        return say("Due now");
    }
    const int64_t days = (step->due_s - now_s + DAY_S / 2) / DAY_S;
    return days == 0 ? say("Due soon")
                     : say_plural("Due in {count} day", "Due in {count} days", days);
}

static void list_step(Repertoires *all, StepId id, const Replies *replies) {
    const Repertoire *repertoire = repertoire_on_show(all);
    const RepertoireStep *step = repertoire_step(repertoire, id);
    const bool is_warning = repertoire_is_warning(repertoire, id);
    Phrase figure = percent_of(replies_chance(replies, step->move));
    if (is_warning) {
        figure = say("Not to play");
    } else if (repertoire_is_own_turn(repertoire, step->from) &&
               repertoire_goes_on(repertoire, step->from)) {
        figure = schedule_words(step, services_wall_seconds(all->services));
    }
    Phrase title = numbered(line_position(all), step->move);
    phrase_add(&title, "%s", step->glyph != 0 ? glyph_sign(step->glyph).text : "");
    const Opening *opening =
        openings_find(all->services->openings, &repertoire_place(repertoire, step->to)->position);
    Text prose = {0};
    comment_prose(&step->comment, &prose);
    OpeningRow *row = add_row(
        &all->view, is_warning ? ROW_FAULT : ROW_INSIDE, str_view(title.text),
        prose.length > 0 ? text_view(&prose) : str_view(name_of(opening).text), figure.text);
    row->move = step->move;
    set_picture(row, &repertoire_place(repertoire, step->to)->position, step->move);
    text_free(&prose);
}

static void list_other_starts(Repertoires *all) {
    const Repertoire *repertoire = repertoire_on_show(all);
    for (int rank = 1; rank < repertoire->played_count; rank++) {
        const RepertoirePlace *place = repertoire_place(repertoire, repertoire->order.items[rank]);
        if (place->is_start) {
            const Phrase first =
                numbered(&place->position, repertoire_step(repertoire, place->first_step)->move);
            OpeningRow *row = add_row(
                &all->view, ROW_INSIDE,
                str_view(say("From a position: {move}", part_phrase("move", &first)).text),
                str_view(name_of(openings_find(all->services->openings, &place->position)).text),
                "");
            row->place = repertoire->order.items[rank];
            set_picture(row, &place->position, MOVE_NONE);
        }
    }
}

static Phrase what_to_do(const Repertoires *all) {
    const Repertoire *repertoire = repertoire_on_show(all);
    const Position *position = line_position(all);
    if (all->view.counts.moves == 0) {
        return say("Make a line that you want to play, on the board or from this list, and then "
                   "add it.");
    }
    return position_side(position) == all->view.side &&
                   !repertoire_goes_on(repertoire, repertoire_find(repertoire, position))
               ? say("You have no move here yet. Choose one, and then add it.")
               : (Phrase){0};
}

static Phrase source_of_percentages(int rating, const Replies *replies) {
    const RatingBand band = band_of(rating);
    const MessagePart low = part_number("low", band_floor(band));
    const MessagePart high = part_number("high", band_ceiling(band));
    if (replies->is_estimate) {
        return say("The percentages are what Luft expects of players rated about {rating}.",
                   part_number("rating", rating));
    }
    if (band_floor(band) == 0) {
        return say("The percentages are from games of players rated under {high}.", high);
    }
    return band_ceiling(band) == 0
               ? say("The percentages are from games of players rated over {low}.", low)
               : say("The percentages are from games of players rated {low}–{high}.", low, high);
}

static Phrase moves_note(const Repertoires *all, const Replies *replies) {
    if (all->view.rows.count == 0) {
        return (Phrase){0};
    }
    return message_join(what_to_do(all), source_of_percentages(all->replies.rating, replies));
}

static void list_moves(Repertoires *all) {
    const Repertoire *repertoire = repertoire_on_show(all);
    const Position *position = line_position(all);
    const PlaceId place = repertoire_find(repertoire, position);
    const ReplySource source = reply_table_source(&all->replies);
    const Replies replies = source.find(source.context, position);
    if (place != PLACE_NONE) {
        FOR_EACH_STEP (id, repertoire, place) {
            list_step(all, id, &replies);
        }
    }
    if (place == PLACE_START) {
        list_other_starts(all);
    }
    for (int i = 0; i < replies.count && replies.chances[i] >= LEAST_CHANCE_LISTED; i++) {
        const Move move = replies.moves[i];
        const Position after = position_after(position, move);
        const bool transposes = repertoire_goes_on(repertoire, repertoire_find(repertoire, &after));
        if (repertoire_find_step(repertoire, position, move) == STEP_NONE) {
            OpeningRow *row = add_row(
                &all->view, transposes ? ROW_PLAIN : ROW_OUTSIDE,
                str_view(numbered(position, move).text),
                transposes ? str_view(tr("Leads into your repertoire"))
                           : str_view(name_of(openings_find(all->services->openings, &after)).text),
                percent_of(replies.chances[i]).text);
            row->move = move;
            set_picture(row, &after, move);
        }
    }
    all->view.note = moves_note(all, &replies);
    reply_table_ask_model(&all->replies, all->replies.has_guessed ? all->view.line : NULL);
}

Phrase last_moves(const Game *line) {
    NodeId first = int_max(game_cursor(line) - LAST_PLIES, NODE_ROOT);
    first += first > NODE_ROOT && game_position(line, first)->side == BLACK;
    Line moves = {0};
    for (NodeId id = first + 1; id <= game_cursor(line); id++) {
        moves.moves[moves.length++] = game_node(line, id)->move;
    }
    return line_label(game_position(line, first), &moves, moves.length);
}

static void list_gap(Repertoires *all, const Gap *gap) {
    const Repertoire *repertoire = repertoire_on_show(all);
    Game *line = repertoire_line_to(repertoire, gap->place);
    game_play(line, gap->reply);
    const bool is_from_the_start =
        repertoire_find(repertoire, game_position(line, NODE_ROOT)) == PLACE_START;
    const int64_t games = lround(1 / gap->overall);
    const Phrase figure = is_from_the_start && games > 2
                              ? say_plural("1 game in {count}", "1 game in {count}", games)
                              : percent_of(gap->overall);
    OpeningRow *row = add_row(
        &all->view, ROW_PLAIN, str_view(last_moves(line).text),
        str_view(name_of(opening_at(all->services->openings, line, game_cursor(line))).text),
        figure.text);
    row->place = gap->place;
    row->move = gap->reply;
    set_picture_at(row, line, game_cursor(line));
    game_destroy(line);
}

static void list_gaps(Repertoires *all) {
    const Repertoire *repertoire = repertoire_on_show(all);
    GapList gaps = {0};
    repertoire_gaps(repertoire, reply_table_source(&all->replies), &gaps);
    bool has_estimates = false;
    for (int i = 0; i < int_min(gaps.count, MOST_GAPS); i++) {
        list_gap(all, &gaps.items[i]);
        has_estimates |= gaps.items[i].is_estimate;
    }
    if (gaps.count > 0) {
        all->view.note = message_join(
            say("These replies are common at your level, and you have no answer yet."),
            has_estimates ? say("Where it has few games, Luft estimates.") : (Phrase){0});
    } else if (!all->replies.has_guessed) {
        all->view.note = all->view.counts.moves == 0
                             ? say("Add your first move, and Luft lists the usual replies to it.")
                             : say("You have an answer to every common reply.");
    }
    Game *line =
        all->replies.has_guessed
            ? repertoire_line_to(repertoire, repertoire_find(repertoire, &all->replies.guessed))
            : NULL;
    reply_table_ask_model(&all->replies, line);
    game_destroy(line);
    ARRAY_FREE(gaps);
}

Phrase departure_words(const Game *game, Departure departure) {
    if (departure.kind == DEPARTURE_NEVER_IN) {
        return say("The game was never in your repertoire.");
    }
    if (departure.kind == DEPARTURE_GAME_ENDS) {
        return say("The game stayed in your repertoire.");
    }
    const Position *before = game_position_before(game, departure.node);
    const Phrase played = numbered(before, game_node(game, departure.node)->move);
    const MessagePart move = part_phrase("move", &played);
    if (departure.kind == DEPARTURE_LINE_ENDS) {
        return say("Your repertoire ended with {move}.", move);
    }
    return departure.kind == DEPARTURE_BY_OPPONENT
               ? say("Your opponent left your repertoire with {move}.", move)
               : say("You played {move} instead of {known}.", move,
                     part_text("known", san_label(before, departure.known).text));
}

static void list_game(Repertoires *all, const OwnGame *own, const Game *game) {
    const Departure departure = repertoire_departure(repertoire_on_show(all), game);
    const StrView name = game_known_tag(game, color_name(color_other(all->view.side)));
    const Phrase opening =
        name_of(opening_at(all->services->openings, game, game_line_end(game, NODE_ROOT)));
    Phrase detail = name.length > 0
                        ? say("Against {opponent}", part_text("opponent", own->opponent))
                        : (Phrase){0};
    phrase_add(&detail, "%s%s", name.length > 0 && opening.text[0] != '\0' ? " · " : "",
               opening.text);
    const OpeningRowLook looks[] = {[DEPARTURE_NEVER_IN] = ROW_OUTSIDE,
                                    [DEPARTURE_GAME_ENDS] = ROW_INSIDE,
                                    [DEPARTURE_LINE_ENDS] = ROW_INSIDE,
                                    [DEPARTURE_BY_PLAYER] = ROW_FAULT,
                                    [DEPARTURE_BY_OPPONENT] = ROW_PLAIN};
    OpeningRow *row =
        add_row(&all->view, looks[departure.kind], str_view(departure_words(game, departure).text),
                str_view(detail.text), own->date.day != 0 ? date_label(own->date).text : "");
    row->game_id = own->id;
    set_picture_at(row, game, departure.node);
}

static void list_games(Repertoires *all) {
    Profile *profile = all->services->profile;
    OwnGames games = profile_own_games(profile, all->view.side, MOST_GAMES);
    for (int i = 0; i < games.count; i++) {
        Game *game = profile_read_game(profile, games.items[i].id);
        if (game != NULL) {
            list_game(all, &games.items[i], game);
        }
        game_destroy(game);
    }
    all->view.note =
        games.count > 0
            ? say("Each game opens where it left your repertoire.")
            : say("The games that you play or import with this colour are listed here, once Luft "
                  "has looked through them.");
    ARRAY_FREE(games);
}

static bool has_every_word(const Opening *opening, StrView words) {
    Text name = {0};
    Text wanted = {0};
    text_printf(&name, "%.*s ", STR_ARG(opening->eco));
    utf8_append_folded(&name, opening->name);
    text_add(&name, " ");
    utf8_append_folded(&name, str_view(name_of(opening).text));
    append_other_spellings(&name, opening->name);
    append_other_spellings(&name, str_view(name_of(opening).text));
    utf8_append_folded(&wanted, words);
    bool has_all = true;
    for (StrView rest = text_view(&wanted); rest.length > 0;) {
        has_all &= str_contains_nocase(text_view(&name), str_next_word(&rest));
    }
    text_free(&name);
    text_free(&wanted);
    return has_all;
}

static int by_title(const void *first, const void *second) {
    return strcmp(((const OpeningRow *)first)->title, ((const OpeningRow *)second)->title);
}

static void list_names(Repertoires *all) {
    const Openings *openings = all->services->openings;
    RepertoireView *view = &all->view;
    for (int i = 0; i < openings_count(openings); i++) {
        const Opening *opening = openings_at(openings, i);
        if (has_every_word(opening, str_view(view->search.text))) {
            OpeningRow *row = add_row(view, opening == view->opening ? ROW_INSIDE : ROW_PLAIN,
                                      str_view(name_of(opening).text),
                                      str_view(notation_label(opening->moves).text),
                                      phrase("%.*s", STR_ARG(opening->eco)).text);
            Game *line = line_of_opening(opening);
            row->opening = opening;
            set_picture_at(row, line, game_cursor(line));
            game_destroy(line);
        }
    }
    if (view->rows.count > 0) {
        qsort(view->rows.items, (size_t)view->rows.count, sizeof *view->rows.items, by_title);
    } else {
        view->note = say("No opening has that name.");
    }
}

static void describe_line(Repertoires *all) {
    RepertoireView *view = &all->view;
    const Repertoire *repertoire = repertoire_on_show(all);
    const NodeId cursor = game_cursor(view->line);
    const PlaceId place = repertoire_find(repertoire, line_position(all));
    const Text *comment =
        place != PLACE_NONE ? &repertoire_place(repertoire, place)->comment : NULL;
    view->opening = opening_at(all->services->openings, view->line, cursor);
    view->has_line = true;
    for (NodeId id = cursor; id != NODE_ROOT; id = game_node(view->line, id)->parent) {
        const StepId step = repertoire_find_step(repertoire, game_position_before(view->line, id),
                                                 game_node(view->line, id)->move);
        view->has_line &= step != STEP_NONE && !repertoire_is_warning(repertoire, step);
        if (id == cursor && step != STEP_NONE) {
            comment = &repertoire_step(repertoire, step)->comment;
        }
    }
    text_truncate(&view->comment, 0);
    if (comment != NULL) {
        comment_prose(comment, &view->comment);
    }
}

static uint64_t hash_of(const uint64_t *parts, int count) {
    return str_hash((StrView){(const char *)parts, (size_t)count * sizeof *parts}) | 1;
}

void openings_tab_fill(Repertoires *all) {
    static void (*const FILLERS[OPENING_LIST_COUNT])(Repertoires *) = {list_moves, list_gaps,
                                                                       list_games, list_names};
    RepertoireView *view = &all->view;
    services_read_standing(all->services);
    kept_refresh(&all->kept);
    reply_table_follow_rating(&all->replies);
    view->counts = repertoire_counts(repertoire_on_show(all), services_wall_seconds(all->services));
    describe_line(all);
    const uint64_t key = line_position(all)->key;
    const uint64_t subject[] = {view->side, view->list, view->list == LIST_OF_MOVES ? key : 0,
                                str_hash(str_view(view->search.text))};
    view->subject = hash_of(subject, COUNT_OF(subject));
    const uint64_t sources[] = {view->subject,
                                key,
                                (uint64_t)line_position(all)->fullmove,
                                all->kept.serial,
                                all->replies.serial,
                                (uint64_t)view->counts.next_due_s,
                                view->list == LIST_OF_GAMES ? all->kept.revision : 0};
    if (all->listed != hash_of(sources, COUNT_OF(sources))) {
        all->listed = hash_of(sources, COUNT_OF(sources));
        view->rows.count = 0;
        view->note = (Phrase){0};
        all->replies.has_guessed = false;
        reply_table_ask_model(&all->replies, NULL);
        FILLERS[view->list](all);
    }
}
