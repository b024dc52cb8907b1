// Mistakes from real games (Lichess, CC0), each with what the searches gave. The cases were chosen
// so that each uses a sentence or a rule that the others do not. Their answers are the coach's own,
// so a change in one is to be judged, and then recorded.
#include "coach/explain.h"
#include "support.h"

enum { FEN, PREVIOUS, PLAYED, BEST, REPLY, ANSWERS, FACTS, IN_NOTATION, IN_PLAIN_WORDS };

// "35 e4 e5": a score and a line.
static Finding finding_of(const Position *position, const char *text) {
    Finding finding = {0};
    StrView rest = str_view(text);
    assert_true(str_to_int(str_next_word(&rest), -SCORE_MATE, SCORE_MATE, &finding.score));
    finding.line = line_of(position, rest.data);
    return finding;
}

// "40 e4 25 d4": shares in percent, and their moves.
static LikelyMoves likely_of(const Position *position, StrView rest) {
    LikelyMoves likely = {0};
    for (int percent = 0; str_to_int(str_next_word(&rest), 0, 100, &percent); likely.count++) {
        likely.percents[likely.count] = (uint8_t)percent;
        const StrView move = str_next_word(&rest);
        likely.moves[likely.count] = move_of(position, phrase("%.*s", STR_ARG(move)).text);
    }
    return likely;
}

static Position position_after_text(Position position, StrView moves) {
    for (StrView word = str_next_word(&moves); word.length > 0; word = str_next_word(&moves)) {
        const Move move = str_equals(word, "--")
                              ? MOVE_NULL
                              : move_of(&position, phrase("%.*s", STR_ARG(word)).text);
        position = position_after(&position, move);
    }
    return position;
}

// A board of the real line keeps its score, and every mended one is as good as the best move.
static Answer answer_for_board(const Inquiry *inquiry, const Position *board) {
    Position real = position_after(&inquiry->snapshot.position, inquiry->played);
    for (int ply = 0; ply < inquiry->reply.line.length && real.key != board->key; ply++) {
        real = position_after(&real, inquiry->reply.line.moves[ply]);
    }
    const Score score = real.key == board->key ? -inquiry->reply.score : inquiry->best.score;
    MoveList list;
    movegen_all(board, &list);
    return (Answer){.finding = {board->side == inquiry->snapshot.position.side ? score : -score,
                                {1, {list.moves[0]}}}};
}

// `answers` is "Nf3 e5:line:35 d4 d5;Nf3:people:40 e5": the moves that lead to each position that
// is asked about, the kind of question, and the answer. Any other question learns nothing, and
// after "no mending;" neither does one about a mended board.
static Answer answer_to(const Inquiry *inquiry, const Question *question, StrView answers) {
    const Position *asked = &question->snapshot.position;
    const bool is_about_people = question->kind == QUESTION_LIKELY_MOVES;
    const bool can_mend = !str_starts_with(answers, "no mending;");
    if (!can_mend) {
        str_next_field(&answers, ';');
    }
    if (!is_about_people && question->snapshot.count == 0) {
        return can_mend ? answer_for_board(inquiry, asked) : (Answer){0};
    }
    while (answers.length > 0) {
        StrView entry = str_next_field(&answers, ';');
        const Position position =
            position_after_text(inquiry->snapshot.position, str_next_field(&entry, ':'));
        if (position.key == asked->key &&
            str_equals(str_next_field(&entry, ':'), "people") == is_about_people) {
            return is_about_people
                       ? (Answer){.likely = likely_of(asked, entry)}
                       : (Answer){.finding =
                                      finding_of(asked, phrase("%.*s", STR_ARG(entry)).text)};
        }
    }
    return (Answer){0};
}

static Explanation explain_case(char **fields, Audience audience) {
    Notebook notebook = {0};
    Inquiry inquiry = {.notebook = &notebook, .audience = audience};
    const Position start = position_of(fields[FEN]);
    snapshot_init(&inquiry.snapshot, &start);
    snapshot_play(&inquiry.snapshot, move_of(&start, fields[PREVIOUS]));
    const Position *before = &inquiry.snapshot.position;
    inquiry.played = move_of(before, fields[PLAYED]);
    const Position after = position_after(before, inquiry.played);
    inquiry.best = finding_of(before, fields[BEST]);
    inquiry.reply = finding_of(&after, fields[REPLY]);
    Explanation why = explain_move(&inquiry);
    while (notebook.is_waiting) {
        const Answer answer = answer_to(&inquiry, &notebook.question, str_view(fields[ANSWERS]));
        notebook_add(&notebook, &answer);
        why = explain_move(&inquiry);
    }
    notebook_free(&notebook);
    return why;
}

// The reason, the points of each claim, the motifs, and the plies that are shown of the two lines.
static Phrase facts_of(const Explanation *why) {
    Phrase facts = phrase("%s", explanation_has_reason(why) ? motif_name(why->reason) : "none");
    for (int i = 0; i < why->claim_count; i++) {
        phrase_add(&facts, " claim%d:%d", why->claims[i].type, why->claims[i].points);
    }
    for (int i = 0; i < why->motif_count; i++) {
        phrase_add(&facts, " %s%s", why->motifs[i].is_missed ? "missed-" : "",
                   motif_name(why->motifs[i].motif));
    }
    phrase_add(&facts, " %d %d", why->punishment.length, why->better.length);
    return facts;
}

static const Audience CLUB_PLAYER = {.rating = NOTATION_FROM_RATING};
static const Audience BEGINNER = {.rating = NOTATION_FROM_RATING - 1, .is_yours = true};

static void check_case(char **fields) {
    const Explanation why = explain_case(fields, CLUB_PLAYER);
    assert_string_equal(why.text.text, fields[IN_NOTATION]);
    assert_string_equal(facts_of(&why).text, fields[FACTS]);
    assert_string_equal(explain_case(fields, BEGINNER).text.text, fields[IN_PLAIN_WORDS]);
}

TEST(mistakes_keep_their_reasons_in_both_voices) {
    for_each_case("explanations.tsv", check_case);
}

TEST(an_equally_good_move_is_suggested_if_twice_as_many_people_find_it) {
    char *fields[] = {[FEN] = "3N4/R7/5k2/7p/6p1/1P2n2r/P4K2/8 b - - 5 52",
                      [PREVIOUS] = "Kf5",
                      [PLAYED] = "Ra5+",
                      [BEST] = "-192 Nc6 Nd1+ Kg2 Kf6",
                      [REPLY] = "325 Ke4 Ne6 g3+ Kg1",
                      [ANSWERS] = ":people:36 Rf7+ 27 Ra5+ 18 Nc6;Rf7+:line:175 Kg6 Rf8"};
    assert_contains(explain_case(fields, CLUB_PLAYER).text.text, "Rf7+");
    fields[ANSWERS] = ":people:35 Rf7+ 27 Ra5+ 18 Nc6;Rf7+:line:175 Kg6 Rf8";
    assert_contains(explain_case(fields, CLUB_PLAYER).text.text, "Nc6");
}

static bool claims_a_loss(char **fields) {
    const Explanation why = explain_case(fields, CLUB_PLAYER);
    return explanation_has_reason(&why) && why.claims[0].type == CLAIM_LOSES;
}

TEST(a_pawn_that_falls_later_is_told_only_if_a_longer_search_agrees) {
    char *fields[] = {[FEN] = "r2qk2r/1p2bpp1/p1n1pnp1/3p4/8/P1N3P1/1PP1PPBP/R1BQ1RK1 b kq - 0 12",
                      [PREVIOUS] = "b5",
                      [PLAYED] = "Be3",
                      [BEST] = "20 h3 Rc8 Bd2 Qd7",
                      [REPLY] = "130 Ng4 Bd2 Nxh2 Re1 Ng4 e3 Nf6 Qe2",
                      [ANSWERS] = "no mending;Be3:line:120 Ng4 Bd2 Nxh2 Re1 Ng4 e3 Nf6 Qe2"};
    assert_true(claims_a_loss(fields));
    fields[ANSWERS] = "no mending;Be3:line:120 Ng4 Bd2 Rc8 h3 Nf6 e3 Qd7";
    assert_false(claims_a_loss(fields));

    // Nor is it told of a mere inaccuracy.
    fields[ANSWERS] = "no mending;";
    assert_true(claims_a_loss(fields));
    fields[REPLY] = "70 Ng4 Bd2 Nxh2 Re1 Ng4 e3 Nf6 Qe2";
    assert_false(claims_a_loss(fields));
}

RUN_TESTS(CASE(a_pawn_that_falls_later_is_told_only_if_a_longer_search_agrees),
          CASE(mistakes_keep_their_reasons_in_both_voices),
          CASE(an_equally_good_move_is_suggested_if_twice_as_many_people_find_it))
