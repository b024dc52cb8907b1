// Times an answer and the counts after it, with few and with many cards, all due. It is no test.
// Its files go into the current folder, so run it on the disk that is to be measured.
#include "fixture.h"
#include "platform/system.h"

enum { FEW = 50, MANY = 50000, ROUNDS = 40 };

// Each round is an hour later, when the cards that were failed in the last are due again.
static int64_t time_round_ms(Profile *profile, int round) {
    const int64_t now_s = NOW_S + 3600 * (int64_t)round;
    CardList cards = profile_cards(profile, now_s, FEW);
    const int64_t started_ms = system_now_ms();
    for (int i = 0; i < cards.count; i++) {
        profile_answer_card(profile, &cards.items[i].position, false, now_s);
        profile_counts(profile, now_s);
    }
    ARRAY_FREE(cards);
    return system_now_ms() - started_ms;
}

int main(void) {
    static const int SIZES[] = {FEW, MANY};
    Home homes[COUNT_OF(SIZES)];
    int64_t answers_ms[COUNT_OF(SIZES)] = {0};
    for (int i = 0; i < COUNT_OF(SIZES); i++) {
        homes[i] = home_create();
        put_old_cards(&homes[i], SIZES[i]);
        const int64_t started_ms = system_now_ms();
        const int due = profile_counts(homes[i].profile, NOW_S).cards_due;
        printf("%d cards: migrated in %d ms\n", due, (int)(system_now_ms() - started_ms));
    }
    // In turns, so that a busy spell on the machine cannot favour one of them.
    for (int round = 0; round < ROUNDS; round++) {
        for (int i = 0; i < COUNT_OF(SIZES); i++) {
            answers_ms[i] += time_round_ms(homes[i].profile, round);
        }
    }
    for (int i = 0; i < COUNT_OF(SIZES); i++) {
        printf("%d cards: %.2f ms an answer\n", SIZES[i], (double)answers_ms[i] / (ROUNDS * FEW));
        home_destroy(&homes[i]);
    }
    return 0;
}
