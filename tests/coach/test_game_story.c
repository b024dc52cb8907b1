// What a game's story tells, for games whose scores come from a script.
#include "coach/game_story.h"
#include "coach_answers.h"
#include "support.h"

// 24 plies.
#define MOVES                                                                                      \
    "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 5. O-O Be7 6. Re1 b5 7. Bb3 d6 8. c3 O-O 9. h3 Nb8 " \
    "10. d4 Nbd7 11. Nbd2 Bb7 12. Bc2 Re8"
#define NORMAL "[Termination \"Normal\"] "
#define FLAG "[Termination \"Time forfeit\"] "

enum { FOR_WHITE = 1U << WHITE, FOR_BLACK = 1U << BLACK };

// `scores` is a list such as "0:0 21:-300": White's score from each ply on.
static Score score_at(const char *scores, int ply) {
    int score = 0;
    for (StrView rest = str_view(scores); rest.length > 0;) {
        StrView entry = str_next_word(&rest);
        int from = 0;
        assert_true(str_to_int(str_next_field(&entry, ':'), 0, 100, &from));
        assert_true(from > ply || str_to_int(entry, -SCORE_MATE, SCORE_MATE, &score));
    }
    return score;
}

// The best move is never the one played, if there is another.
static Review *review_with(const Game *game, unsigned yours, const char *scores) {
    Review *review =
        review_create(game, game_line_end(game, NODE_ROOT), 100, (ReviewSetup){.yours = yours});
    while (!review_is_done(review)) {
        const int ply = position_asked(review);
        Answer answer = {0};
        if (ply >= 0) {
            MoveList moves;
            movegen_all(review_position(review, ply), &moves);
            const Move played = game_node(game, game_main_line_at(game, ply + 1))->move;
            const Move other = moves.moves[moves.moves[0] == played && moves.count > 1];
            const int sign = review_position(review, ply)->side == WHITE ? 1 : -1;
            answer.finding = (Finding){sign * score_at(scores, ply), {1, {other}}};
        }
        review_answer(review, &answer);
    }
    return review;
}

static Phrase story_of(const char *pgn, unsigned yours, const char *scores) {
    Game *game = game_of(pgn);
    Review *review = review_with(game, yours, scores);
    const GameStory story = game_story(review, game);
    const Phrase text = game_story_text(&story, review, game);
    review_destroy(review);
    game_destroy(game);
    return text;
}

// `parts` are divided by "|", and must come in that order.
static void assert_tells(Phrase story, const char *parts) {
    const char *rest = story.text;
    for (StrView left = str_view(parts); left.length > 0;) {
        const StrView field = str_next_field(&left, '|');
        const Phrase part = phrase("%.*s", STR_ARG(field));
        assert_contains(rest, part.text);
        rest = strstr(rest, part.text);
    }
}

TEST(a_story_has_the_opening_the_turning_point_and_the_end) {
    assert_tells(story_of(NORMAL MOVES " 0-1", FOR_WHITE, "21:-400"),
                 "even|turned on move 11, when you|You resigned after move 12.");
    assert_tells(story_of(NORMAL MOVES " 0-1", FOR_BLACK, "15:-80 21:-400"),
                 "You came|a little better|decided on move 11, when White|White resigned");
    assert_tells(story_of(MOVES " 0-1", FOR_WHITE, "10:170 21:-400"),
                 "You came|clearly ahead|turned|Black won");
}

TEST(named_sides_go_by_their_surnames) {
    assert_tells(story_of("[White \"Menchik, Vera\"] [Black \"You\"] " MOVES " 0-1", 0, "21:-400"),
                 "when Menchik's |Black won");
}

TEST(the_turning_point_is_the_mistake_that_was_never_made_good) {
    const Phrase story = story_of(MOVES " 0-1", 0, "5:-900 8:0 13:-300");
    assert_tells(story, "turned on move 7");
    assert_null(strstr(story.text, "opening"));
    assert_tells(story_of(MOVES " 0-1", 0, "13:-80 15:-160 17:-240 19:-330"),
                 "move 8 Black|step by step");
    assert_tells(story_of(MOVES " 0-1", 0, "13:-80 15:-160 17:-600"), "decided on move 9");
}

TEST(a_win_that_was_not_won_is_told_once) {
    const Phrase story = story_of(MOVES " 0-1", FOR_WHITE, "6:500 13:-400");
    assert_tells(story, "You turned a win into a loss on move 7");
    assert_null(strstr(story.text, "winning position"));
    assert_tells(story_of(MOVES " 0-1", FOR_WHITE, "6:500 13:0 21:-400"),
                 "You had a winning position|move 7|turned on move 11");
    assert_tells(story_of(MOVES " 1/2-1/2", FOR_WHITE, "6:500 13:0"),
                 "Your win slipped away on move 7|drawn after move 12.");
    assert_tells(story_of(MOVES " 1/2-1/2", FOR_WHITE, "6:377"), "though you stood to win");
    assert_tells(story_of(MOVES " 1/2-1/2", FOR_WHITE, "6:376"), "drawn after move 12.");
}

TEST(a_result_against_the_position_has_no_turning_point) {
    assert_tells(story_of(FLAG MOVES " 0-1", FOR_WHITE, "22:500"),
                 "biggest swing|move 11|You ran out of time|winning position");
    assert_tells(story_of(FLAG MOVES " 0-1", 0, "22:200"), "White ran|better position");
    assert_tells(story_of(FLAG MOVES " 1-0", 0, ""), "Neither|Black ran|even position");
    assert_tells(story_of(FLAG MOVES " 1-0", 0, "22:500"), "turned|time after move 12.");
    assert_tells(story_of(FLAG MOVES " 1/2-1/2", 0, ""), "White ran|draw");
    assert_tells(story_of(NORMAL MOVES " 0-1", 0, ""), "White resigned|not lost");
}

TEST(the_board_says_how_a_game_ended_and_the_clock_how_late) {
    const char *mate = "[TimeControl \"180\"] 1. f3 e5 2. g4 {[%clk 0:00:09]} Qh4# 0-1";
    assert_tells(story_of(mate, FOR_WHITE, "3:-31999"), "You were checkmated on move 2|9 seconds");
    assert_tells(story_of(mate, 0, "3:-31999"), "White was checkmated|9 seconds");
    assert_tells(story_of(mate, FOR_BLACK, "3:-31999"), "You gave checkmate");
    assert_tells(story_of("1. f3 e5 2. g4 Qh4# 0-1", FOR_WHITE, "3:-31999"), "mated on move 2.");
    assert_tells(story_of(NORMAL MOVES " {[%clk 0:00:05]} 1-0", FOR_BLACK, "22:500"),
                 "You resigned|5 seconds");
    assert_tells(story_of("[FEN \"7k/8/6K1/8/8/8/8/5Q2 w - - 0 60\"] 60. Qf7 1/2-1/2", 0, "0:900"),
                 "White's win slipped away on move 60|stalemate");
    assert_tells(story_of(MOVES " *", FOR_BLACK, "21:-400"), "you are ahead");
    assert_tells(story_of(MOVES " *", 0, ""), "the game is about even");
}

static void assert_event(Explanation why, const char *words) {
    Game *game = game_of("1. e4 e5 2. Nf3 Nc6 3. Nxe5 0-1");
    Review *review = review_with(game, FOR_WHITE, "5:-400");
    why.punishment = line_of(review_position(review, 5), "Nxe5");
    ((ReviewedMove *)review_move(review, 4))->explanation = why;
    const BeatText told = beat_text(&(Beat){BEAT_TURNING_POINT, WHITE, .index = 4}, review, game);
    assert_contains(told.event.text, words);
    assert_contains(told.text.text, told.event.text);
    review_destroy(review);
    game_destroy(game);
}

static Explanation reason(Motif motif, ClaimType claim) {
    return (Explanation){.claim_count = 1,
                         .claims = {{.type = claim}},
                         .reason = motif,
                         .is_mainly_missed = claim == CLAIM_MISSES || claim == CLAIM_DRAWS};
}

TEST(a_mistake_is_told_by_its_proven_reason_or_by_none) {
    assert_event(reason(MOTIF_FORK, CLAIM_LOSES), "allowed a fork");
    assert_event(reason(MOTIF_FORK, CLAIM_MISSES), "missed a fork");
    assert_event(reason(MOTIF_STALEMATE, CLAIM_DRAWS), "allowed a stalemate");
    assert_event(reason(MOTIF_HANGING_PIECE, CLAIM_LOSES), "your knight hanging");
    assert_event(reason(MOTIF_HANGING_PAWN, CLAIM_LOSES), "material");
    assert_event(reason(MOTIF_HANGING_PIECE, CLAIM_MISSES), "missed");
    assert_event(reason(MOTIF_IGNORED_THREAT, CLAIM_LOSES), "threat");
    assert_event(reason(MOTIF_STRUCTURE, CLAIM_FEATURE), "pawn structure");
    assert_event((Explanation){.reason = MOTIF_FORK}, "your winning chances fell from 50% to 19%");
}

TEST(only_the_readers_own_great_move_is_told) {
    Game *game = game_of(MOVES " 0-1");
    for (unsigned yours = 0; yours <= FOR_BLACK; yours++) {
        Review *review = review_with(game, yours, "21:-400");
        ((ReviewedMove *)review_move(review, 5))->praise.kind = PRAISE_ONLY_DEFENCE;
        const GameStory story = game_story(review, game);
        assert_int_equal(story.beats[0].kind,
                         yours == FOR_WHITE ? BEAT_LEVEL_OPENING : BEAT_PRAISE);
        assert_tells(game_story_text(&story, review, game),
                     yours == FOR_WHITE ? "turned" : "move 3|only defence|turned");
        review_destroy(review);
    }
    game_destroy(game);
}

TEST(part_of_a_game_has_no_story) {
    Game *game = game_of(MOVES " 0-1");
    const NodeId end = game_line_end(game, NODE_ROOT);
    Review *running = review_create(game, end, 100, (ReviewSetup){0});
    Review *last = review_scripted(game, 1, (ReviewSetup){0}, (Scripted[]){{0, "Re8"}, {0, "a3"}});
    assert_int_equal(game_story(running, game).count, 0);
    assert_int_equal(game_story(last, game).count, 0);
    review_destroy(running);
    review_destroy(last);
    game_destroy(game);
}

TEST(a_second_review_replaces_the_story_in_a_file_and_keeps_the_users_words) {
    Game *game = game_of("{Club night.} 1. e4 e5 2. Nf3 0-1");
    const char *const scores[] = {"", "3:-400"};
    for (int i = 0; i < COUNT_OF(scores); i++) {
        Review *review = review_with(game, 0, scores[i]);
        review_annotate(review, game);
        review_destroy(review);
        Text file = {0};
        pgn_write(game, &file);
        game_destroy(game);
        game = game_of(text_chars(&file));
        text_free(&file);
    }
    const char *comment = text_chars(&game_node(game, NODE_ROOT)->comment);
    assert_contains(comment, "Club night. The game turned");
    assert_null(strstr(comment, "Neither"));
    game_destroy(game);
}

TEST(a_reader_who_did_not_win_hears_of_their_own_mistake_first) {
    const char *scores = "13:-170 18:200";
    assert_tells(story_of(FLAG MOVES " 0-1", FOR_WHITE, scores), "Your costliest|move 7");
    assert_tells(story_of(FLAG MOVES " 0-1", 0, scores), "biggest swing|move 9|Black's|65% to 32%");
}

RUN_TESTS(CASE(a_reader_who_did_not_win_hears_of_their_own_mistake_first),
          CASE(a_story_has_the_opening_the_turning_point_and_the_end),
          CASE(named_sides_go_by_their_surnames),
          CASE(the_turning_point_is_the_mistake_that_was_never_made_good),
          CASE(a_win_that_was_not_won_is_told_once),
          CASE(a_result_against_the_position_has_no_turning_point),
          CASE(the_board_says_how_a_game_ended_and_the_clock_how_late),
          CASE(a_mistake_is_told_by_its_proven_reason_or_by_none),
          CASE(only_the_readers_own_great_move_is_told), CASE(part_of_a_game_has_no_story),
          CASE(a_second_review_replaces_the_story_in_a_file_and_keeps_the_users_words))
