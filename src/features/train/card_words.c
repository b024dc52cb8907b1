#include "card_words.h"

#include "services/coaching.h"
#include "services/review_job.h"

static void think(CardWords *words) {
    words->why = card_explain(&words->card, &words->notebook);
    if (words->notebook.is_waiting) {
        words->why = (Explanation){0};
    }
}

static uint64_t subject(const void *context) {
    const CardWords *words = context;
    return words->notebook.is_waiting ? words->serial : 0;
}

static const EngineSpec *next_request(void *context, AiRequest *out) {
    const CardWords *words = context;
    *out = coaching_request(&words->notebook.question, REVIEW_NODES,
                            words->services->settings.texts[TEXT_TABLEBASES].text);
    out->game_number = words->serial;
    return NULL;
}

static void on_report(void *context, const AiReport *report) {
    CardWords *words = context;
    const Answer answer = coaching_answer(report);
    notebook_add(&words->notebook, &answer);
    think(words);
    if (!words->notebook.is_waiting) {
        words->on_ready(words->context);
    }
}

void card_words_init(CardWords *words, Services *services) {
    *words = (CardWords){.services = services};
    search_queue_add(services->searches,
                     (SearchCustomer){PRIORITY_ASKED, subject, next_request, on_report, words});
}

void card_words_start(CardWords *words, const Card *card, void (*on_ready)(void *context),
                      void *context) {
    card_words_stop(words);
    words->on_ready = on_ready;
    words->context = context;
    words->card = *card;
    if (card->evidence.audience.is_yours) {
        words->card.evidence.audience = audience_of_user(words->services);
    }
    words->notebook = review_notes(words->services, card->evidence.notebook_id);
    words->serial = services_serial(words->services);
    think(words);
}

void card_words_stop(CardWords *words) {
    notebook_free(&words->notebook);
    words->notebook = (Notebook){0};
}
