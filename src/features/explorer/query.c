#include "query.h"

#include "base/unicode.h"
#include "opponents/human_model.h"
#include "own_games.h"
#include "rules/movegen.h"
#include "weak_lines.h"

#include <math.h>

enum {
    ENOUGH_GAMES = 10, // With fewer in the counts, the model's estimate is added.
    LEAST_EXPECTED_PERCENT = 2,
    GAMES_READ_FOR_NAMES = 400,
    LOWEST_MODEL_RATING = 700,
    HIGHEST_MODEL_RATING = 2400,
    RATING_STEP = 50,
    HALF_A_BAND = 200
};

uint64_t query_source_key(const ExplorerQuestion *question) {
    const ExplorerSource *source = &question->source;
    const char *name = source->kind == FROM_DATABASE ? source->database.text
                                                     : own_games_name(&question->user_name);
    const uint64_t has_borrowed = source->kind == FROM_MY_GAMES && source->player[0] != '\0';
    const Random mixed = random_from_pair(
        str_hash(str_view(name)) + 2 * (uint64_t)source->kind + has_borrowed, question->revision);
    return mixed.state | 1;
}

void query_begin_answer(const ExplorerQuestion *question, ExplorerAnswer *out) {
    memset(out, 0, sizeof *out);
    out->source = question->source;
    out->position = question->snapshot.position;
}

bool query_answer_at_once(const ExplorerQuestion *question, ExplorerAnswer *out) {
    if (question->source.kind != FROM_COUNTS) {
        return false;
    }
    Exploration found;
    move_counts_find(&question->snapshot.position, question->source.band, &found);
    if (found.games < ENOUGH_GAMES && movegen_count(&question->snapshot.position) > 0) {
        return false;
    }
    query_begin_answer(question, out);
    out->exploration = found;
    return true;
}

// The user's own if it lies in the band, and otherwise the band's middle.
static int rating_to_estimate(RatingBand band, int own) {
    int rating = (own + RATING_STEP / 2) / RATING_STEP * RATING_STEP;
    if (band != BAND_ALL && band != band_of(own)) {
        rating = band == BAND_UNDER_1000 ? band_ceiling(band) - HALF_A_BAND
                                         : band_floor(band) + HALF_A_BAND;
    }
    return int_clamp(rating, LOWEST_MODEL_RATING, HIGHEST_MODEL_RATING);
}

static bool is_cancelled(void *context) {
    return atomic_load(((Query *)context)->cancel);
}

static void estimate_moves(Query *query, Estimate *out) {
    const ExplorerQuestion *question = &query->question;
    MoveList moves;
    movegen_all(&question->snapshot.position, &moves);
    if (query->engine == NULL) {
        query->engine = engine_create();
    }
    engine_clear(query->engine);
    out->rating = rating_to_estimate(question->source.band, question->rating);
    HumanView view;
    if (moves.count == 0 ||
        !human_view(query->engine, &question->snapshot, &moves, out->rating,
                    &(SearchHooks){.context = query, .should_stop = is_cancelled}, &view)) {
        return;
    }
    for (; out->count < MOST_EXPECTED_MOVES; out->count++) {
        int likeliest = 0;
        for (int i = 1; i < moves.count; i++) {
            if (view.chances[i] > view.chances[likeliest]) {
                likeliest = i;
            }
        }
        const int percent = (int)lround(100 * view.chances[likeliest]);
        if (percent < LEAST_EXPECTED_PERCENT) {
            break;
        }
        out->moves[out->count] = moves.moves[likeliest];
        out->percents[out->count] = percent;
        view.chances[likeliest] = 0;
    }
}

static void close_source(Query *query) {
    collection_close(query->database);
    pgn_index_free(&query->my_games);
    query->database = NULL;
    query->open_source = 0;
}

static Collection *open_source(Query *query, Error *error) {
    const ExplorerSource *source = &query->question.source;
    if (query->open_source != query_source_key(&query->question)) {
        close_source(query);
        if (source->kind == FROM_DATABASE) {
            query->database = collection_open(source->database.text, COLLECTION_MUST_EXIST, error);
        } else {
            own_games_index(&query->my_games, query->data_folder.text, &query->question.user_name,
                            source->player[0] != '\0', &query->abandon, error);
        }
    }
    Collection *collection = query->database != NULL ? query->database : query->my_games.collection;
    if (collection != NULL) {
        query->open_source = query_source_key(&query->question);
        collection_watch(collection, query->cancel);
    }
    return collection;
}

static GameFilter filter_for(const ExplorerQuestion *question) {
    const ExplorerSource *source = &question->source;
    GameFilter filter = source->limits;
    filter.has_position = true;
    filter.position = question->snapshot.position;
    if (source->color != EITHER_COLOR) {
        const bool is_user = source->player[0] == '\0';
        str_copy(filter.player, sizeof filter.player,
                 str_view(is_user ? own_games_name(&question->user_name) : source->player));
        filter.is_whole_name = is_user || source->is_whole_name;
        filter.side = source->color == WHITE ? AS_WHITE : AS_BLACK;
    }
    // Analyses are kept there too, and the one on the board would count as a game.
    if (source->kind == FROM_MY_GAMES && filter.results == 0) {
        filter.results = 1U << RESULT_WHITE_WINS | 1U << RESULT_BLACK_WINS | 1U << RESULT_DRAW;
    }
    return filter;
}

// To sort all of a database's games by date would take long, so those are the last that were added.
static bool list_games(Collection *collection, const GameFilter *filter, ExplorerAnswer *out) {
    const bool are_few = out->source.kind == FROM_MY_GAMES || out->source.color != EITHER_COLOR;
    const GameOrder order = {are_few ? SORT_DATE : SORT_NUMBER, true, MOST_EXPLORED_GAMES};
    FoundGames found = {0};
    bool done = collection_find(collection, filter, order, &found, &out->error);
    for (int i = 0; done && i < int_min(found.count, MOST_EXPLORED_GAMES); i++) {
        ExploredGame *game = &out->games[out->game_count++];
        game->found = found.items[i];
        done = collection_summarise(collection, game->found.number, &game->summary, &out->error);
    }
    ARRAY_FREE(found);
    return done;
}

typedef struct {
    char name[FILTER_TEXT_SIZE];
    int games;
} Match;

typedef ARRAY(Match) Matches;

// The commonest stay first.
static void count_match(Matches *matches, const char *name) {
    int place = 0;
    while (place < matches->count &&
           !utf8_names_match(str_view(matches->items[place].name), str_view(name))) {
        place++;
    }
    if (place == matches->count) {
        ARRAY_PUSH(*matches, (Match){0});
        str_copy(matches->items[place].name, FILTER_TEXT_SIZE, str_view(name));
    }
    Match match = matches->items[place];
    match.games++;
    for (; place > 0 && matches->items[place - 1].games < match.games; place--) {
        matches->items[place] = matches->items[place - 1];
    }
    matches->items[place] = match;
}

// Part of a name may fit several players. They are told from the games that were added last.
static bool name_the_player(Collection *collection, const GameFilter *filter, ExplorerAnswer *out) {
    const GameOrder order = {SORT_NUMBER, true, filter->is_whole_name ? 1 : GAMES_READ_FOR_NAMES};
    FoundGames found = {0};
    Matches matches = {0};
    bool done = collection_find(collection, filter, order, &found, &out->error);
    for (int i = 0; done && i < found.count; i++) {
        GameHeader game;
        done = collection_summarise(collection, found.items[i].number, &game, &out->error);
        count_match(&matches, game.players[out->source.color]);
    }
    PlayerRecord *record = &out->player;
    if (matches.count == 1) {
        str_copy(record->name, sizeof record->name, str_view(matches.items[0].name));
    }
    for (int i = 0; matches.count > 1 && i < int_min(matches.count, MOST_MATCHES); i++) {
        str_copy(record->matches[record->match_count++], FILTER_TEXT_SIZE,
                 str_view(matches.items[i].name));
    }
    ARRAY_FREE(matches);
    ARRAY_FREE(found);
    return done;
}

static void note_files(const PgnIndex *index, ExplorerAnswer *answer) {
    for (int i = 0; i < answer->game_count && answer->source.kind == FROM_MY_GAMES; i++) {
        ExploredGame *game = &answer->games[i];
        const IndexedGame *indexed = &index->games.items[game->found.number - 1];
        str_copy(game->file, sizeof game->file, str_view(index->names.items[indexed->file]));
        game->place = indexed->place;
    }
}

static bool search_games(Query *query, ExplorerAnswer *out) {
    Collection *collection = open_source(query, &out->error);
    const GameFilter filter = filter_for(&query->question);
    if (collection == NULL ||
        !collection_explore(collection, &filter, &out->exploration, &out->error) ||
        !list_games(collection, &filter, out)) {
        return false;
    }
    note_files(&query->my_games, out);
    if (out->source.color == EITHER_COLOR) {
        return true;
    }
    return name_the_player(collection, &filter, out) &&
           record_of_player(collection, &filter, (Color)out->source.color, &out->exploration,
                            &out->player, &out->error);
}

void query_run(void *context) {
    Query *query = context;
    ExplorerAnswer *answer = &query->answer;
    query_begin_answer(&query->question, answer);
    if (answer->source.kind == FROM_COUNTS) {
        move_counts_find(&answer->position, answer->source.band, &answer->exploration);
        estimate_moves(query, &answer->estimate);
    } else if (!search_games(query, answer)) {
        const Error error = answer->error;
        query_begin_answer(&query->question, answer);
        answer->error = error;
    }
}

void query_release(Query *query) {
    close_source(query);
    if (query->engine != NULL) {
        engine_destroy(query->engine);
        query->engine = NULL;
    }
}
