#include "coach/notebook.h"

#include "base/random.h"
#include "rules/movegen.h"

#include <assert.h>

int likely_percent(const LikelyMoves *likely, Move move) {
    for (int i = 0; i < likely->count; i++) {
        if (likely->moves[i] == move) {
            return likely->percents[i];
        }
    }
    return 0;
}

static uint64_t question_hash(const Question *question) {
    const Position *position = &question->snapshot.position;
    const int parts[] = {(int)question->kind, position->fullmove, question->percent,
                         question->without, question->rating};
    uint64_t hash = position->key;
    for (int i = 0; i < COUNT_OF(parts); i++) {
        Random random = random_from_pair(hash, (uint64_t)parts[i]);
        hash = random_next(&random);
    }
    return hash;
}

static bool is_legal(const Answer *answer, Position position) {
    for (int i = 0; i < answer->likely.count; i++) {
        if (!move_is_legal(&position, answer->likely.moves[i])) {
            return false;
        }
    }
    const Line *line = &answer->finding.line;
    for (int i = 0; i < line->length; i++) {
        if (!move_is_legal(&position, line->moves[i])) {
            return false;
        }
        position = position_after(&position, line->moves[i]);
    }
    return true;
}

void notebook_free(Notebook *notebook) {
    ARRAY_FREE(notebook->notes);
}

Answer notebook_ask(Notebook *notebook, const Question *question) {
    if (notebook->is_waiting) {
        return (Answer){0};
    }
    const uint64_t hash = question_hash(question);
    for (int i = notebook->notes.count - 1; i >= 0; i--) {
        const Note *note = &notebook->notes.items[i];
        if (note->question == hash && is_legal(&note->answer, question->snapshot.position)) {
            return note->answer;
        }
    }
    notebook->is_waiting = true;
    notebook->question = *question;
    return (Answer){0};
}

void notebook_add(Notebook *notebook, const Answer *answer) {
    assert(notebook->is_waiting && is_legal(answer, notebook->question.snapshot.position));
    ARRAY_PUSH(notebook->notes, (Note){question_hash(&notebook->question), *answer});
    notebook->is_waiting = false;
}

void notebook_merge(Notebook *notebook, const Notebook *from) {
    for (int i = 0; i < from->notes.count; i++) {
        const Note *note = &from->notes.items[i];
        int place = notebook->notes.count - 1;
        while (place >= 0 && notebook->notes.items[place].question != note->question) {
            place--;
        }
        if (place >= 0) {
            notebook->notes.items[place] = *note;
        } else {
            ARRAY_PUSH(notebook->notes, *note);
        }
    }
}
