#include "services/coaching.h"

#include "rules/movegen.h"

AiRequest coaching_request(const Question *question, int nodes, const char *tablebases) {
    AiRequest request = ai_request_for(&question->snapshot);
    request.hash_mib = review_hash_mib(nodes);
    if (question->kind == QUESTION_LIKELY_MOVES) {
        request.human_rating = question->rating;
        return request;
    }
    request.tablebases = path_from(tablebases != NULL ? tablebases : "");
    request.limits = search_limits_around((uint64_t)nodes * (uint64_t)question->percent / 100 + 1);
    if (question->without != MOVE_NONE) {
        MoveList *only = &request.limits.only;
        movegen_all(&question->snapshot.position, only);
        const int place = move_list_find(only, question->without);
        only->moves[place] = only->moves[--only->count];
    }
    return request;
}

// -1 if none is left that anybody plays.
static int likeliest_left(const AiReport *report, const LikelyMoves *taken) {
    int likeliest = -1;
    int most = 0;
    for (int i = 0; i < report->moves.count; i++) {
        if (report->percents[i] > most && likely_percent(taken, report->moves.moves[i]) == 0) {
            likeliest = i;
            most = report->percents[i];
        }
    }
    return likeliest;
}

Answer coaching_answer(const AiReport *report) {
    Answer answer = {0};
    if (report->moves.count == 0) {
        answer.finding = (Finding){report->lines[0].score, report->lines[0].line};
    }
    LikelyMoves *likely = &answer.likely;
    for (int next = likeliest_left(report, likely); next >= 0 && likely->count < LIKELY_MOVES_MAX;
         next = likeliest_left(report, likely)) {
        likely->moves[likely->count] = report->moves.moves[next];
        likely->percents[likely->count++] = report->percents[next];
    }
    return answer;
}

static bool is_in_book(const void *book, const Position *position) {
    return openings_visit(book, position);
}

ReviewSetup coaching_setup(const Openings *openings) {
    return (ReviewSetup){.is_established = is_in_book, .book = openings};
}
