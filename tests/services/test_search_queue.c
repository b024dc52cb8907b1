// The queue with customers that only count, and engines that answer when told to.
#include "support.h"

#include "services/search_queue.h"

typedef struct {
    Ai ai;
    Phrase name;
    int depth; // Of the running request, which tells whose it is; 0 while idle.
    int starts;
    bool has_report;
    bool is_final;
    bool is_destroyed;
} FakeAi;

typedef struct {
    int number;
    uint64_t subject;
    const EngineSpec *engine;
    bool wants_progress;
    int reports;
} Customer;

enum { MOST_ENGINES = 4, CUSTOMERS = 6 };

// A customer for each priority, and a second of the last but one.
typedef struct {
    Host host;
    SearchQueue *queue;
    FakeAi engines[MOST_ENGINES];
    int engine_count;
    Customer customers[CUSTOMERS];
} Shop;

enum { SECOND_AWAITED = CUSTOMERS - 1, NOBODY = -1 };

static RequestId start(Ai *ai, const AiRequest *request) {
    FakeAi *self = (FakeAi *)ai;
    self->depth = request->limits.depth;
    self->has_report = false;
    return (RequestId)++self->starts;
}

static void cancel(Ai *ai) {
    ((FakeAi *)ai)->depth = 0;
}

static bool poll(Ai *ai, AiReport *out) {
    FakeAi *self = (FakeAi *)ai;
    const bool had_report = self->has_report;
    self->has_report = false;
    *out = (AiReport){.is_final = self->is_final};
    return had_report;
}

static void destroy(Ai *ai) {
    cancel(ai);
    ((FakeAi *)ai)->is_destroyed = true;
}

static Ai *create_ai(void *context, const EngineSpec *spec) {
    Shop *shop = context;
    assert_true(shop->engine_count < MOST_ENGINES);
    FakeAi *engine = &shop->engines[shop->engine_count++];
    *engine = (FakeAi){.ai = {.start = start, .cancel = cancel, .poll = poll, .destroy = destroy},
                       .name = phrase("%s", spec != NULL ? spec->name : "Luft")};
    return &engine->ai;
}

static uint64_t subject(const void *context) {
    return ((const Customer *)context)->subject;
}

static const EngineSpec *next_request(void *context, AiRequest *out) {
    const Customer *customer = context;
    *out = (AiRequest){.limits.depth = customer->number + 1,
                       .wants_progress = customer->wants_progress};
    return customer->engine;
}

static void on_report(void *context, const AiReport *report) {
    (void)report;
    ((Customer *)context)->reports++;
}

// The least urgent joins first, so that the order of joining cannot pass for priority.
static void open_shop(Shop *shop) {
    *shop = (Shop){.host = {.context = shop, .create_ai = create_ai}};
    shop->queue = search_queue_create(&shop->host);
    for (int i = 0; i < CUSTOMERS; i++) {
        const int number = i == SECOND_AWAITED ? i : PRIORITY_BACKGROUND - i;
        const SearchPriority priority =
            i == SECOND_AWAITED ? PRIORITY_AWAITED : (SearchPriority)number;
        shop->customers[number].number = number;
        search_queue_add(shop->queue, (SearchCustomer){priority, subject, next_request, on_report,
                                                       &shop->customers[number]});
    }
}

static void want(Shop *shop, int customer, uint64_t wanted) {
    shop->customers[customer].subject = wanted;
    search_queue_schedule(shop->queue);
}

// No more than one engine may be at work.
static int served(const Shop *shop) {
    int customer = NOBODY;
    for (int i = 0; i < shop->engine_count; i++) {
        if (shop->engines[i].depth > 0) {
            assert_int_equal(customer, NOBODY);
            customer = shop->engines[i].depth - 1;
        }
    }
    return customer;
}

static bool report(Shop *shop, bool is_final) {
    shop->engines[0].has_report = true;
    shop->engines[0].is_final = is_final;
    return search_queue_poll(shop->queue);
}

TEST(the_most_urgent_takes_over_and_the_others_come_back) {
    const bool is_waited_for[] = {true, true, false, true, false};
    Shop shop;
    open_shop(&shop);
    search_queue_schedule(shop.queue);
    assert_int_equal(shop.engine_count, 0);
    for (int priority = PRIORITY_BACKGROUND; priority >= PRIORITY_BLOCKING; priority--) {
        want(&shop, priority, 1);
        assert_int_equal(served(&shop), priority);
    }
    for (int priority = PRIORITY_BLOCKING; priority <= PRIORITY_BACKGROUND; priority++) {
        assert_int_equal(served(&shop), priority);
        assert_int_equal(search_queue_is_busy(shop.queue), is_waited_for[priority]);
        want(&shop, priority, 0);
    }
    assert_int_equal(served(&shop), NOBODY);
    assert_false(search_queue_is_busy(shop.queue));
    assert_int_equal(shop.engine_count, 1);
    search_queue_destroy(shop.queue);
    assert_true(shop.engines[0].is_destroyed);
}

TEST(among_equals_the_one_that_joined_first_is_served) {
    Shop shop;
    open_shop(&shop);
    want(&shop, SECOND_AWAITED, 1);
    want(&shop, PRIORITY_AWAITED, 1);
    assert_int_equal(served(&shop), PRIORITY_AWAITED);
    want(&shop, PRIORITY_AWAITED, 0);
    assert_int_equal(served(&shop), SECOND_AWAITED);
    search_queue_destroy(shop.queue);
}

TEST(a_search_starts_again_only_for_another_subject_or_after_its_end) {
    Shop shop;
    open_shop(&shop);
    want(&shop, PRIORITY_ASKED, 7);
    want(&shop, PRIORITY_BACKGROUND, 1);
    assert_int_equal(shop.engines[0].starts, 1);
    want(&shop, PRIORITY_ASKED, 8);
    assert_int_equal(shop.engines[0].starts, 2);
    assert_true(report(&shop, true));
    assert_false(report(&shop, true));
    search_queue_schedule(shop.queue);
    assert_int_equal(shop.engines[0].starts, 3);
    assert_int_equal(shop.customers[PRIORITY_ASKED].reports, 1);
    assert_int_equal(shop.customers[PRIORITY_BACKGROUND].reports, 0);
    search_queue_destroy(shop.queue);
}

TEST(unfinished_reports_reach_only_a_customer_that_wants_them) {
    Shop shop;
    open_shop(&shop);
    shop.customers[PRIORITY_ON_SHOW].wants_progress = true;
    want(&shop, PRIORITY_ON_SHOW, 1);
    assert_false(search_queue_poll(shop.queue));
    report(&shop, false);
    assert_int_equal(served(&shop), PRIORITY_ON_SHOW);
    want(&shop, PRIORITY_ASKED, 1);
    report(&shop, false);
    assert_int_equal(shop.customers[PRIORITY_ON_SHOW].reports, 1);
    assert_int_equal(shop.customers[PRIORITY_ASKED].reports, 0);
    search_queue_destroy(shop.queue);
}

TEST(holding_stops_the_background_and_nothing_else) {
    Shop shop;
    open_shop(&shop);
    want(&shop, PRIORITY_BACKGROUND, 1);
    search_queue_hold_background(shop.queue, true);
    search_queue_schedule(shop.queue);
    assert_int_equal(served(&shop), NOBODY);
    want(&shop, PRIORITY_AWAITED, 1);
    assert_int_equal(served(&shop), PRIORITY_AWAITED);
    search_queue_hold_background(shop.queue, false);
    want(&shop, PRIORITY_AWAITED, 0);
    assert_int_equal(served(&shop), PRIORITY_BACKGROUND);
    search_queue_destroy(shop.queue);
}

TEST(a_guest_stays_between_searches_until_another_takes_its_place) {
    Shop shop;
    open_shop(&shop);
    shop.customers[PRIORITY_ON_SHOW].engine = &(EngineSpec){.name = "Fish"};
    want(&shop, PRIORITY_ON_SHOW, 1);
    want(&shop, PRIORITY_ASKED, 1);
    assert_int_equal(served(&shop), PRIORITY_ASKED);
    assert_string_equal(shop.engines[1].name.text, "Luft");
    want(&shop, PRIORITY_ASKED, 0);
    assert_string_equal(shop.engines[0].name.text, "Fish");
    assert_int_equal(shop.engines[0].starts, 2);
    shop.customers[PRIORITY_ON_SHOW].engine = &(EngineSpec){.name = "Fowl"};
    want(&shop, PRIORITY_ON_SHOW, 2);
    assert_true(shop.engines[0].is_destroyed);
    assert_string_equal(shop.engines[2].name.text, "Fowl");
    search_queue_destroy(shop.queue);
    assert_true(shop.engines[1].is_destroyed && shop.engines[2].is_destroyed);
}

TEST(a_dismissed_guest_is_started_afresh_and_luft_is_not_disturbed) {
    Shop shop;
    open_shop(&shop);
    shop.customers[PRIORITY_ON_SHOW].engine = &(EngineSpec){.name = "Fish"};
    want(&shop, PRIORITY_ON_SHOW, 1);
    search_queue_dismiss_guest(shop.queue);
    assert_true(shop.engines[0].is_destroyed);
    assert_false(report(&shop, true));
    search_queue_schedule(shop.queue);
    assert_int_equal(shop.engines[1].starts, 1);
    want(&shop, PRIORITY_ASKED, 1);
    search_queue_dismiss_guest(shop.queue);
    assert_int_equal(served(&shop), PRIORITY_ASKED);
    search_queue_destroy(shop.queue);
}

RUN_TESTS(CASE(the_most_urgent_takes_over_and_the_others_come_back),
          CASE(among_equals_the_one_that_joined_first_is_served),
          CASE(a_search_starts_again_only_for_another_subject_or_after_its_end),
          CASE(unfinished_reports_reach_only_a_customer_that_wants_them),
          CASE(holding_stops_the_background_and_nothing_else),
          CASE(a_guest_stays_between_searches_until_another_takes_its_place),
          CASE(a_dismissed_guest_is_started_afresh_and_luft_is_not_disturbed))
