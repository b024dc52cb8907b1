// Mistakes from games between Luft's lower levels, each with the lines that a search gave. The
// cases were chosen so that each depends on a rule of the coach that the others do not. Their
// answers are the coach's own, so a change in one is to be judged, and then recorded.
#include "coach/explain.h"
#include "coach_answers.h"
#include "support.h"

enum { FEN, PLAYED, BEST, REPLY, ANSWER_TO_DOUBT, FACTS, TEXT };

// "35 e4 e5": a score and a line.
static Finding finding_of(const Position *position, const char *text) {
    Finding finding = {0};
    StrView rest = str_view(text);
    assert_true(str_to_int(str_next_word(&rest), -SCORE_MATE, SCORE_MATE, &finding.score));
    finding.line = line_of(position, rest.data);
    return finding;
}

// The motifs, and the plies that are shown of the punishment and of the better line.
static Phrase facts_of(const Explanation *why) {
    Phrase facts = {0};
    for (int i = 0; i < why->motif_count; i++) {
        phrase_add(&facts, "%s%s ", why->motifs[i].is_missed ? "missed-" : "",
                   motif_name(why->motifs[i].motif));
    }
    phrase_add(&facts, "%d %d", why->punishment.length, why->better.length);
    return facts;
}

static void check_mistake(const Position *before, char **fields) {
    const Move played = move_of(before, fields[PLAYED]);
    const Position after = position_after(before, played);
    const Finding best = finding_of(before, fields[BEST]);
    const Finding reply = finding_of(&after, fields[REPLY]);
    const bool is_yours = before->side == WHITE;
    if (fields[ANSWER_TO_DOUBT][0] != '\0') {
        return;
    }
    const Explanation why =
        explain_scripted(before, played, best, reply, (Audience){USUAL_RATING, is_yours});
    assert_string_equal(why.text.text, fields[TEXT]);
    assert_string_equal(facts_of(&why).text, fields[FACTS]);
    assert_int_equal(why.cause.text[0] == '\0', why.is_mainly_missed);
    assert_true(str_starts_with(str_view(why.text.text), why.cause.text));
    assert_null(strstr(why.cause.text, "Better"));
}

// With "--" for the move played, the reply is a threat.
static void check_case(char **fields) {
    const Position before = position_of(fields[FEN]);
    if (strcmp(fields[PLAYED], "--") == 0) {
        const Position passed = position_after(&before, MOVE_NULL);
        const Finding threat = finding_of(&passed, fields[REPLY]);
        assert_string_equal(explain_threat(&before, &threat, (Audience){USUAL_RATING, true}).text,
                            fields[TEXT]);
    } else {
        check_mistake(&before, fields);
    }
}

TEST(mistakes_and_threats_keep_their_reasons) {
    for_each_case("explanations.tsv", check_case);
}

RUN_TESTS(CASE(mistakes_and_threats_keep_their_reasons))
