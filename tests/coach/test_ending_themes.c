// What is nominated in endings and trades, from given lines. Nothing is searched or proved.
#include "../../src/coach/themes/ending.h"
#include "support.h"

// With the motif "none", no suspect may have the words.
enum { FEN, PLAYED, BEST, REPLY, MOTIF, WORDS };

// "35 e4 e5": a score and a line.
static Finding finding_of(const Position *position, const char *text) {
    Finding finding = {0};
    StrView rest = str_view(text);
    assert_true(str_to_int(str_next_word(&rest), -SCORE_MATE, SCORE_MATE, &finding.score));
    finding.line = line_of(position, rest.data);
    return finding;
}

// The only question is what the best move would be worth if the opponent could pass.
static Suspects nominated(Inquiry inquiry, Score after_pass) {
    Notebook notebook = {0};
    Suspects suspects = {0};
    inquiry.notebook = &notebook;
    do {
        if (notebook.is_waiting) {
            MoveList list;
            movegen_all(&notebook.question.snapshot.position, &list);
            notebook_add(&notebook, &(Answer){.finding = {after_pass, {1, {list.moves[0]}}}});
        }
        Study study;
        suspects.count = 0;
        study_begin(&study, &inquiry, &suspects);
        ending_nominate(&study);
    } while (notebook.is_waiting);
    notebook_free(&notebook);
    return suspects;
}

static Inquiry inquiry_of(const char *fen, const char *played, const char *best,
                          const char *reply) {
    Inquiry inquiry = {.snapshot = snapshot_of(fen, ""),
                       .audience = {.rating = USUAL_RATING, .is_yours = true}};
    const Position *before = &inquiry.snapshot.position;
    inquiry.played = move_of(before, played);
    const Position after = position_after(before, inquiry.played);
    inquiry.best = finding_of(before, best);
    inquiry.reply = finding_of(&after, reply);
    return inquiry;
}

static const char *motif_with_words(Inquiry inquiry, Score after_pass, const char *words) {
    Suspects suspects = nominated(inquiry, after_pass);
    const char *name = "none";
    for (int i = 0; i < suspects.count; i++) {
        if (strstr(suspects.items[i].cause.text, words) != NULL) {
            name = motif_name(suspects.items[i].motif);
        }
    }
    ARRAY_FREE(suspects);
    return name;
}

static void check_case(char **fields) {
    const Inquiry inquiry = inquiry_of(fields[FEN], fields[PLAYED], fields[BEST], fields[REPLY]);
    const char *found = motif_with_words(inquiry, -1000, fields[WORDS]);
    if (strcmp(found, fields[MOTIF]) != 0) {
        fail_msg("%s %s: \"%s\" is %s", fields[FEN], fields[PLAYED], fields[WORDS], found);
    }
}

TEST(each_theme_is_nominated_only_where_the_two_lines_differ_in_it) {
    for_each_case("ending_themes.tsv", check_case);
}

TEST(the_opposition_is_not_missed_where_the_turn_does_not_matter) {
    const Inquiry inquiry =
        inquiry_of("8/8/6p1/6k1/8/5K2/8/8 w - - 0 1", "Ke2", "0 Kg3 Kh5 Kh3", "1473 Kg4 Ke3");
    assert_string_equal(motif_with_words(inquiry, -1000, "misses a chance"), "opposition");
    assert_string_equal(motif_with_words(inquiry, 0, "misses a chance"), "none");
}

static Line random_line(Position position, Random *random, int plies) {
    Line line = {0};
    while (line.length < plies && movegen_count(&position) > 0) {
        line.moves[line.length] = random_legal_move(&position, random);
        position = position_after(&position, line.moves[line.length++]);
    }
    return line;
}

static int white_lead(const Position *position) {
    return position_points(position, WHITE) - position_points(position, BLACK);
}

static void assert_sound(const Inquiry *inquiry, const Suspect *suspect) {
    assert_in_range(suspect->line.length, 0, inquiry->reply.line.length);
    assert_memory_equal(suspect->line.moves, inquiry->reply.line.moves,
                        (size_t)suspect->line.length * sizeof(Move));
    assert_int_equal(white_lead(&suspect->with), white_lead(&suspect->without));
    assert_null(strchr(suspect->cause.text, '{'));
}

TEST(any_lines_give_sound_suspects) {
    static const char *const FENS[] = {"8/p4kpp/1p6/2P5/4p3/1P4P1/P3K2P/8 b - - 0 1",
                                       "3rk3/1P3p2/2n5/8/3B4/6p1/4PP2/3RK3 w - - 0 1"};
    Random random = {7};
    int seen = 0;
    for (int round = 0; round < 3000; round++) {
        Inquiry inquiry = {.snapshot = snapshot_of(FENS[round % 2], "")};
        const Line opening = random_line(inquiry.snapshot.position, &random, 1 + round % 11);
        for (int ply = 0; ply < opening.length - 1; ply++) {
            snapshot_play(&inquiry.snapshot, opening.moves[ply]);
        }
        const Position *before = &inquiry.snapshot.position;
        inquiry.played = opening.moves[opening.length - 1];
        inquiry.best = (Finding){150, random_line(*before, &random, round % 13)};
        inquiry.reply = (Finding){
            -20, random_line(position_after(before, inquiry.played), &random, round % 17)};
        Suspects suspects = nominated(inquiry, -1000);
        for (int i = 0; i < suspects.count; i++) {
            assert_sound(&inquiry, &suspects.items[i]);
        }
        seen += suspects.count;
        ARRAY_FREE(suspects);
    }
    assert_true(seen > 500);
}

RUN_TESTS(CASE(each_theme_is_nominated_only_where_the_two_lines_differ_in_it),
          CASE(the_opposition_is_not_missed_where_the_turn_does_not_matter),
          CASE(any_lines_give_sound_suspects))
