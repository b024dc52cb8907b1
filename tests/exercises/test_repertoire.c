// A repertoire's positions and moves, its gaps, and the lines chosen to rehearse it.
#include "exercises/rehearsal.h"
#include "expect.h"
#include "game/comment.h"
#include "rules/setup.h"

#define AFTER_E4_E5 "rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2"

enum { NOW_S = 1000000 };

static RepertoireIntake add(Repertoire *repertoire, const char *pgn) {
    RepertoireIntake intake = {0};
    const Position start = position_start();
    Game *game = game_create(&start);
    PgnReader *reader = pgn_reader_from_text(str_view(pgn));
    for (PgnEntry entry; pgn_read(reader, game, &entry);) {
        assert_true(entry.is_good);
        repertoire_add_game(repertoire, game, &intake);
    }
    pgn_reader_destroy(reader);
    game_destroy(game);
    repertoire_arrange(repertoire);
    return intake;
}

static Repertoire *repertoire_of(Color side, const char *pgn) {
    Repertoire *repertoire = repertoire_create(side);
    add(repertoire, pgn);
    return repertoire;
}

static Phrase lines_of(const Repertoire *repertoire) {
    Game *game = repertoire_game_from(repertoire, PLACE_START);
    const Phrase text = movetext_of(game);
    game_destroy(game);
    return text;
}

// The last of these moves.
static RepertoireStep *step_of(Repertoire *repertoire, const char *moves) {
    Position position = position_start();
    const Line line = line_of(&position, moves);
    for (int ply = 0; ply + 1 < line.length; ply++) {
        position = position_after(&position, line.moves[ply]);
    }
    const StepId id = repertoire_find_step(repertoire, &position, line.moves[line.length - 1]);
    assert_int_not_equal(id, STEP_NONE);
    return &repertoire->steps.items[id];
}

static void remove_step(Repertoire *repertoire, const char *moves) {
    repertoire_remove_step(repertoire,
                           (StepId)(step_of(repertoire, moves) - repertoire->steps.items));
    repertoire_arrange(repertoire);
}

TEST(lines_that_transpose_share_what_follows) {
    Repertoire *repertoire = repertoire_of(WHITE, "1. d4 Nf6 2. c4 e6 3. Nc3");
    assert_int_equal(add(repertoire, "1. d4 e6 2. c4 Nf6 3. Nc3 Bb4 4. e3").added, 5);
    assert_string_equal(lines_of(repertoire).text,
                        "1. d4 Nf6 ( 1... e6 2. c4 Nf6 ) 2. c4 e6 3. Nc3 Bb4 4. e3 *");
    remove_step(repertoire, "d4 Nf6");
    assert_string_equal(lines_of(repertoire).text, "1. d4 e6 2. c4 Nf6 3. Nc3 Bb4 4. e3 *");
    remove_step(repertoire, "d4 e6 c4");
    assert_int_equal(repertoire_step_count(repertoire), 2);
    repertoire_destroy(repertoire);
}

TEST(comments_are_joined_once_and_lose_their_clocks) {
    Repertoire *repertoire = repertoire_of(WHITE, "1. e4 {Best. [%clk 0:05:00] [%cal Gd2d4]}");
    for (int i = 0; i < 2; i++) {
        add(repertoire, "1. e4 {By test. [%eval 0.3] [%cal Rd2d4,Gg1f3]}");
    }
    const Text *comment = &step_of(repertoire, "e4")->comment;
    assert_string_equal(text_chars(comment), "Best. By test. [%cal Gd2d4,Gg1f3]");
    add(repertoire, "1. e4 {Best. By test. Said Fischer.}");
    assert_string_equal(text_chars(comment), "Best. By test. Said Fischer. [%cal Gd2d4,Gg1f3]");
    repertoire_destroy(repertoire);
}

TEST(a_chapter_from_a_position_stands_alone_until_a_line_reaches_it) {
    Repertoire *repertoire = repertoire_of(WHITE, "[FEN \"" AFTER_E4_E5 "\"] {Open.} 2. Nf3 *");
    Text pgn = {0};
    repertoire_write_pgn(repertoire, &pgn);
    assert_contains(text_chars(&pgn), AFTER_E4_E5);
    text_free(&pgn);
    assert_int_equal(repertoire_counts(repertoire, NOW_S).moves, 1);
    add(repertoire, "1. e4 e5");
    assert_string_equal(lines_of(repertoire).text, "1. e4 e5 {Open.} 2. Nf3 *");
    remove_step(repertoire, "e4");
    assert_int_equal(repertoire_step_count(repertoire), 0);
    repertoire_destroy(repertoire);
}

TEST(what_is_no_opening_line_is_left_out) {
    Repertoire *repertoire = repertoire_of(WHITE, "1. e4 (1. a4 {[%takenback 1]}) 1... -- 2. d4");
    assert_string_equal(lines_of(repertoire).text, "1. e4 *");
    assert_int_equal(add(repertoire, "[Variant \"Chess960\"] 1. d4 *").unfit, 1);
    Text endless = {0};
    for (int i = 0; i < REPERTOIRE_MOST_PLIES; i++) {
        text_add(&endless, "Nf3 Nf6 Ng1 Ng8 ");
    }
    const RepertoireIntake intake = add(repertoire, text_chars(&endless));
    assert_int_equal(intake.too_deep, 1);
    assert_string_equal(lines_of(repertoire).text, "1. e4 ( 1. Nf3 Nf6 2. Ng1 Ng8 ) *");
    text_free(&endless);
    repertoire_destroy(repertoire);
}

static Departure departure_of(const Repertoire *repertoire, const char *pgn) {
    Game *game = game_of(pgn);
    const Departure departure = repertoire_departure(repertoire, game);
    game_destroy(game);
    return departure;
}

TEST(a_move_with_a_question_mark_is_a_warning_until_it_is_added_by_itself) {
    Repertoire *repertoire = repertoire_of(WHITE, "1. e4 e5 2. Nf3 (2. Ke2? d5 3. d3) f6? 3. Nxe5");
    assert_int_equal(repertoire_counts(repertoire, NOW_S).moves, 3);
    assert_contains(lines_of(repertoire).text, "d5 3. d3");
    assert_int_equal(departure_of(repertoire, "1. e4 e5 2. Ke2 d5").kind, DEPARTURE_BY_PLAYER);
    Game *game = game_of("1. e4 e5 2. Ke2?");
    repertoire_add_line(repertoire, game, game_line_end(game, NODE_ROOT), &(RepertoireIntake){0});
    repertoire_arrange(repertoire);
    assert_int_equal(repertoire_counts(repertoire, NOW_S).moves, 5);
    game_destroy(game);
    repertoire_destroy(repertoire);
}

TEST(an_empty_repertoire_is_never_left) {
    Repertoire *repertoire = repertoire_create(BLACK);
    assert_int_equal(departure_of(repertoire, "1. e4").kind, DEPARTURE_NEVER_IN);
    add(repertoire, "1. d4 d5");
    assert_int_equal(departure_of(repertoire, "1. e4").kind, DEPARTURE_BY_OPPONENT);
    assert_int_equal(departure_of(repertoire, "[FEN \"" AFTER_E4_E5 "\"] 2. Nf3").kind,
                     DEPARTURE_NEVER_IN);
    repertoire_destroy(repertoire);
}

// Black plays e5, c5 and e6 where it can, 60, 30 and 10 times in a hundred.
static Replies usual_replies(void *context, const Position *position) {
    static const char *const MOVES[] = {"e7e5", "c7c5", "e7e6"};
    static const float CHANCES[] = {0.6F, 0.3F, 0.1F};
    (void)context;
    Replies replies = {0};
    for (int i = 0; i < COUNT_OF(MOVES); i++) {
        replies.moves[replies.count] = uci_parse(position, str_view(MOVES[i]));
        replies.chances[replies.count] = CHANCES[i];
        replies.count += replies.moves[replies.count] != MOVE_NONE;
    }
    return replies;
}

TEST(gaps_are_the_replies_without_an_answer_the_likeliest_first) {
    Repertoire *repertoire =
        repertoire_of(WHITE, "1. e4 c5 (1... e5) (1... e6 2. Nf3) 2. Nf3 e6 3. d4");
    GapList gaps = {0};
    repertoire_gaps(repertoire, (ReplySource){usual_replies, NULL}, &gaps);
    Phrase all = {0};
    for (int i = 0; i < gaps.count; i++) {
        const Gap *gap = &gaps.items[i];
        phrase_add(&all, "%s %.2f, ",
                   line_format(&repertoire_place(repertoire, gap->place)->position,
                               &(Line){1, {gap->reply}}, 1)
                       .text,
                   gap->overall);
    }
    // 1... e6 2. Nf3 c5 is not listed, but transposes.
    assert_string_equal(all.text, "1... e5 0.60, 2... e5 0.18, ");
    ARRAY_FREE(gaps);
    repertoire_destroy(repertoire);
}

static RehearsalLines plan(const Repertoire *repertoire, RehearsalPick pick, int most) {
    RehearsalLines lines = {0};
    rehearsal_plan(
        repertoire,
        &(RehearsalWish){pick, PLACE_NONE, NOW_S, most, {usual_replies, NULL}, &(Random){7}},
        &lines);
    return lines;
}

TEST(likelier_replies_come_more_often) {
    Repertoire *repertoire =
        repertoire_of(WHITE, "1. e4 e6 (1... e5 2. Nf3) (1... h5 2. d4) 2. d4");
    RehearsalLines lines = plan(repertoire, PICK_ANY, 720);
    int counts[8] = {0};
    for (int i = 0; i < lines.count; i++) {
        assert_int_equal(lines.items[i].line.length, 3);
        counts[square_rank(move_to(lines.items[i].line.moves[1])) +
               2 * (square_file(move_to(lines.items[i].line.moves[1])) == 7)]++;
    }
    assert_in_range(counts[4], 560, 640);
    assert_in_range(counts[5], 70, 130);
    assert_in_range(counts[6], 8, 40);
    ARRAY_FREE(lines);
    repertoire_destroy(repertoire);
}

TEST(a_due_line_runs_from_its_first_due_move_to_its_last) {
    Repertoire *repertoire =
        repertoire_of(BLACK, "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 5. O-O Be7");
    step_of(repertoire, "e4 e5")->due_s = NOW_S + 5;
    step_of(repertoire, "e4 e5 Nf3 Nc6")->due_s = NOW_S;
    step_of(repertoire, "e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6")->due_s = 1;
    const RepertoireCounts counts = repertoire_counts(repertoire, NOW_S);
    assert_true(counts.due == 2 && counts.unseen == 2 && counts.next_due_s == NOW_S + 5);
    RehearsalLines lines = plan(repertoire, PICK_DUE, 9);
    assert_int_equal(lines.count, 1);
    assert_int_equal(lines.items[0].lead_in.length, 3);
    assert_int_equal(lines.items[0].line.length, 5);
    ARRAY_FREE(lines);
    repertoire_destroy(repertoire);
}

// Knights go to and fro, so that lines transpose and come round again.
static Repertoire *random_repertoire(Random *random) {
    Repertoire *repertoire = repertoire_create((Color)random_below(random, 2));
    const Position start = position_start();
    for (int count = 0; count < 12; count++) {
        Game *game = game_create(&start);
        for (int ply = random_below(random, REPERTOIRE_MOST_PLIES); ply > 0; ply--) {
            const Position *position = game_position(game, game_cursor(game));
            Move move = random_legal_move(position, random);
            for (int i = 0; i < 9 && position_type_at(position, move_from(move)) != KNIGHT; i++) {
                move = random_legal_move(position, random);
            }
            if (move != MOVE_NONE) {
                game_play(game, move);
                comment_append(game_edit_comment(game, game_cursor(game), SLOT_COMMENT),
                               str_view(ply % 5 == 0 ? phrase("Note %d.", count).text : ""));
            }
        }
        repertoire_add_game(repertoire, game, &(RepertoireIntake){0});
        game_destroy(game);
    }
    repertoire_arrange(repertoire);
    return repertoire;
}

static void mark_as_seen(Repertoire *repertoire, const RehearsalLine *line) {
    Position position = line->start;
    for (int ply = 0; ply < line->lead_in.length; ply++) {
        position = position_after(&position, line->lead_in.moves[ply]);
    }
    assert_int_equal(position.side, repertoire->side);
    assert_int_equal(line->line.length % 2, 1);
    for (int ply = 0; ply < line->line.length; ply++) {
        const StepId id = repertoire_find_step(repertoire, &position, line->line.moves[ply]);
        assert_int_not_equal(id, STEP_NONE);
        repertoire->steps.items[id].due_s = NOW_S + 1;
        position = position_after(&position, line->line.moves[ply]);
    }
}

TEST(any_repertoire_survives_its_export_and_is_rehearsed_to_its_last_move) {
    Random random = {15};
    for (int round = 0; round < 10; round++) {
        Repertoire *repertoire = random_repertoire(&random);
        Text first = {0};
        Text second = {0};
        repertoire_write_pgn(repertoire, &first);
        Repertoire *again = repertoire_of(repertoire->side, text_chars(&first));
        repertoire_write_pgn(again, &second);
        assert_text_was(&second, text_chars(&first));
        assert_int_equal(repertoire_step_count(again), repertoire->steps.count);

        RehearsalLines lines = plan(repertoire, PICK_UNSEEN, repertoire->steps.count);
        for (int i = 0; i < lines.count; i++) {
            mark_as_seen(repertoire, &lines.items[i]);
        }
        assert_int_equal(repertoire_counts(repertoire, NOW_S).unseen, 0);
        ARRAY_FREE(lines);
        text_free(&first);
        repertoire_destroy(again);
        repertoire_destroy(repertoire);
    }
}

RUN_TESTS(CASE(lines_that_transpose_share_what_follows),
          CASE(comments_are_joined_once_and_lose_their_clocks),
          CASE(a_chapter_from_a_position_stands_alone_until_a_line_reaches_it),
          CASE(what_is_no_opening_line_is_left_out),
          CASE(a_move_with_a_question_mark_is_a_warning_until_it_is_added_by_itself),
          CASE(an_empty_repertoire_is_never_left),
          CASE(gaps_are_the_replies_without_an_answer_the_likeliest_first),
          CASE(likelier_replies_come_more_often),
          CASE(a_due_line_runs_from_its_first_due_move_to_its_last),
          CASE(any_repertoire_survives_its_export_and_is_rehearsed_to_its_last_move))
