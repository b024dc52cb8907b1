// Hints and threats, for whichever board is in view.
#include "state.h"

#include "rules/describe.h"
#include "rules/exchange.h"
#include "rules/movegen.h"
#include "rules/player_notation.h"
#include "services/exercise.h"
#include "services/review_job.h"

enum { HINT_NODES = 400000, THREAT_NODES = 60000 };
enum { HINT_SHOWS_PIECE = 1, HINT_SHOWS_MOVE };

static const Position *position_of(const Analysis *analysis) {
    return keeper_position(activity_keeper(stage_top(&analysis->services->stage)));
}

void advice_follow_board(Analysis *analysis) {
    const Board board = stage_board(&analysis->services->stage);
    const uint64_t spot = node_key(board.serial, board.node);
    if (spot != analysis->spot) {
        analysis->spot = spot;
        analysis->advice = (Advice){0};
    }
}

AiRequest request_for_board(const Services *services) {
    const Board board = stage_board(&services->stage);
    Snapshot snapshot;
    game_snapshot(board.game, board.node, &snapshot);
    AiRequest request = ai_request_for(&snapshot);
    request.tablebases = services->settings.texts[TEXT_TABLEBASES];
    request.hash_mib = review_hash_mib(REVIEW_NODES);
    return request;
}

static Phrase hint_in_full(const Analysis *analysis) {
    const Position *position = position_of(analysis);
    const Advice *advice = &analysis->advice;
    const Audience audience = audience_of_user(analysis->services);
    Phrase text = describe_hint_move(position, advice->hint);
    if (audience_reads_notation(audience)) {
        const MoveText san = san_label(position, advice->hint);
        text = message_join(say("Play {move}.", part_text("move", san.text)), text);
    }
    if (line_first(&advice->hint_finding.line) == advice->hint) {
        text = message_join(text, explain_hint(position, &advice->hint_finding, audience));
    }
    return text;
}

static void tell_hint(Analysis *analysis) {
    const Position *position = position_of(analysis);
    const Move move = analysis->advice.hint;
    if (analysis->advice.hint_step == HINT_SHOWS_PIECE) {
        notify(analysis->services, message_join(describe_hint_piece(position, move_from(move)),
                                                say("Ask again for the move.")));
    } else {
        notify(analysis->services, hint_in_full(analysis));
    }
}

static uint64_t hint_subject(const void *context) {
    const Analysis *analysis = context;
    const Advice *advice = &analysis->advice;
    return advice->hint_step > 0 && advice->hint == MOVE_NONE ? analysis->spot : 0;
}

static const EngineSpec *hint_request(void *context, AiRequest *out) {
    *out = request_for_board(((Analysis *)context)->services);
    out->limits = search_limits_around(HINT_NODES);
    return NULL;
}

static void take_hint(void *context, const AiReport *report) {
    Analysis *analysis = context;
    analysis->advice.hint = report->choice.move;
    analysis->advice.hint_finding = (Finding){report->lines[0].score, report->lines[0].line};
    if (report->choice.move != MOVE_NONE) {
        tell_hint(analysis);
    } else {
        analysis->advice.hint_step = 0;
        notify_error(analysis->services, &report->error);
    }
}

static uint64_t threat_subject(const void *context) {
    const Analysis *analysis = context;
    return analysis->advice.wants_threat && !analysis->advice.knows_threat ? analysis->spot : 0;
}

// What the other side would do if it could move now.
static const EngineSpec *threat_request(void *context, AiRequest *out) {
    *out = request_for_board(((Analysis *)context)->services);
    snapshot_play(&out->snapshot, MOVE_NULL);
    out->limits = search_limits_around(THREAT_NODES);
    return NULL;
}

static void take_threat(void *context, const AiReport *report) {
    static const char *const NOTHING[] = {N_("Black threatens nothing at once."),
                                          N_("White threatens nothing at once.")};
    static const char *const CAPTURES[] = {N_("Black can take on {squares}."),
                                           N_("White can take on {squares}.")};
    Analysis *analysis = context;
    Advice *advice = &analysis->advice;
    const Position *position = position_of(analysis);
    const Finding finding = {report->lines[0].score, report->lines[0].line};
    const Phrase loose = describe_squares(advice->hanging);
    Phrase text = explain_threat(position, &finding, audience_of_user(analysis->services));
    advice->knows_threat = true;
    if (text.text[0] == '\0') {
        text = say((advice->hanging != 0 ? CAPTURES : NOTHING)[position->side],
                   part_phrase("squares", &loose));
    } else {
        advice->threat = line_first(&finding.line);
        const Bitboard others =
            advice->hanging & ~text.marks & ~bitboard_of(move_to(advice->threat));
        if (others != 0) {
            const Phrase squares = describe_squares(others);
            text = message_join(
                text, say("Also in danger: {squares}.", part_phrase("squares", &squares)));
        }
    }
    notify(analysis->services, text);
}

void advice_join_queue(Analysis *analysis) {
    SearchQueue *queue = analysis->services->searches;
    search_queue_add(
        queue, (SearchCustomer){PRIORITY_ASKED, hint_subject, hint_request, take_hint, analysis});
    search_queue_add(queue, (SearchCustomer){PRIORITY_ASKED, threat_subject, threat_request,
                                             take_threat, analysis});
}

static bool can_hint(const void *context) {
    const Services *services = ((const Analysis *)context)->services;
    const Board board = stage_board(&services->stage);
    if (exercise_race_is_in_view(services)) {
        return false;
    }
    return (board.may_move && movegen_count(board_position(&board)) > 0) ||
           command_is_enabled(services, COMMAND_EXERCISE_HINT);
}

// On a card they would give the answer away.
static bool can_see_threats(const void *context) {
    return can_hint(context) &&
           stage_front(&((const Analysis *)context)->services->stage)->document != NULL;
}

static void hint(void *context, Action action) {
    (void)action;
    Analysis *analysis = context;
    Advice *advice = &analysis->advice;
    if (command_call(analysis->services, action_of(COMMAND_EXERCISE_HINT))) {
        return;
    }
    // An exercise may just have taken a try back.
    advice_follow_board(analysis);
    const Help known = stage_note_help(&analysis->services->stage);
    advice->hint_step = advice->hint_step == 0 ? HINT_SHOWS_PIECE : HINT_SHOWS_MOVE;
    if (known.move != MOVE_NONE) {
        advice->hint = known.move;
        advice->hint_finding = known.finding;
    }
    if (advice->hint != MOVE_NONE) {
        tell_hint(analysis);
    }
}

static void toggle_threats(void *context, Action action) {
    (void)action;
    Analysis *analysis = context;
    Advice *advice = &analysis->advice;
    const Position *position = position_of(analysis);
    advice->wants_threat = !advice->wants_threat;
    advice->hanging =
        advice->wants_threat ? exchange_hanging(position, position_side(position)) : 0;
    advice->threat = MOVE_NONE;
    advice->knows_threat = position->checkers != 0;
    if (advice->wants_threat && position->checkers != 0) {
        notify(analysis->services,
               message_join(describe_check(position), say("That comes first.")));
    }
}

static void clear_advice(void *context, Action action) {
    (void)action;
    Advice *advice = &((Analysis *)context)->advice;
    *advice = (Advice){.lines = advice->lines};
}

const Command ADVICE_COMMANDS[] = {
    {COMMAND_HINT, hint, can_hint, .label = N_("Hint"),
     .help = N_("Show the piece to move, then the move and its reason"), .group = GROUP_COACH,
     .key = 'h', .name = "hint", .flags = NEEDS_BOARD | KEEPS_SIDE_LINE},
    {COMMAND_THREATS, toggle_threats, can_see_threats, .label = N_("Threats"),
     .help = N_("Show the threat, and your pieces that can be taken"), .group = GROUP_COACH,
     .key = 'x', .name = "threats", .flags = NEEDS_BOARD | KEEPS_SIDE_LINE},
    {COMMAND_CLEAR_ADVICE, clear_advice, .takes = TAKES_NOTHING},
    {0}};
