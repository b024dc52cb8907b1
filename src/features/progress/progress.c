#include "features/progress.h"

#include "services/find_game.h"
#include "services/open_game.h"
#include "services/preferences.h"
#include "services/review_job.h"

enum { CARDS_AT_A_TIME = 20, NO_ROW = -1 };

typedef struct {
    Services *services;
    ProgressView view;
    bool is_read;
    uint64_t revision; // Of the profile, when it was.
} Progress;

static void *create(Services *services) {
    Progress *progress = memory_zeroed(1, sizeof *progress);
    progress->services = services;
    progress->view.listed_row = NO_ROW;
    return progress;
}

static void destroy(void *context) {
    Progress *progress = context;
    report_free(&progress->view.report);
    ARRAY_FREE(progress->view.listed);
    free(progress);
}

static void list_games(ProgressView *view, int row) {
    const Report *report = &view->report;
    view->listed_row = row;
    view->listed.count = 0;
    for (int i = report->games.count - 1; row != NO_ROW && i >= 0; i--) {
        const GameSummary *game = &report->games.items[i];
        const SubjectShare share = subject_in_game(&report->rows.items[row].subject, game);
        if (share.is_met) {
            ARRAY_PUSH(view->listed, (SubjectGame){game, share});
        }
    }
}

// NO_ROW also if no game has the subject.
static int row_with(const Report *report, const ReportSubject *subject) {
    for (int i = 0; i < report->rows.count; i++) {
        const ReportRow *row = &report->rows.items[i];
        if (row->games > 0 && row->subject.kind == subject->kind &&
            row->subject.which == subject->which &&
            strcmp(row->subject.opening, subject->opening) == 0) {
            return i;
        }
    }
    return NO_ROW;
}

// A list stays with its subject, whose row may move as more games are reviewed.
static void read_report(Progress *progress) {
    ProgressView *view = &progress->view;
    Report old = view->report;
    view->report = profile_sum_up(progress->services->profile,
                                  view->span == SPAN_ALL ? INT32_MAX : REPORT_USUAL_GAMES);
    list_games(view, view->listed_row != NO_ROW
                         ? row_with(&view->report, &old.rows.items[view->listed_row].subject)
                         : NO_ROW);
    report_free(&old);
}

static bool is_on_show(const void *context) {
    return ((const Progress *)context)->services->stage.destination == DESTINATION_PROGRESS;
}

static void settle(void *context) {
    Progress *progress = context;
    Profile *profile = progress->services->profile;
    if (!is_on_show(progress) ||
        (progress->is_read && progress->revision == profile_revision(profile))) {
        return;
    }
    progress->is_read = true;
    progress->revision = profile_revision(profile);
    read_report(progress);
}

static bool shows_a_list(const void *context) {
    return is_on_show(context) && ((const Progress *)context)->view.listed_row != NO_ROW;
}

static void leave_subject(void *context, Action action) {
    (void)action;
    list_games(&((Progress *)context)->view, NO_ROW);
}

// Coming back from one of a list's games finds that list still open.
static void go_to_progress(void *context, Action action) {
    if (shows_a_list(context)) {
        leave_subject(context, action);
    }
    stage_go(&((Progress *)context)->services->stage, DESTINATION_PROGRESS);
}

static void choose_span(void *context, Action action) {
    Progress *progress = context;
    progress->view.span = action.argument.index == SPAN_ALL ? SPAN_ALL : SPAN_LATEST;
    progress->is_read = false;
}

// NULL if there is no such row.
static const ReportRow *row_at(const Progress *progress, int index) {
    const Report *report = &progress->view.report;
    return index >= 0 && index < report->rows.count ? &report->rows.items[index] : NULL;
}

static void practise_subject(void *context, Action action) {
    Progress *progress = context;
    const ReportRow *row = row_at(progress, action.argument.index);
    if (row == NULL) {
        return;
    }
    CardList cards =
        profile_subject_cards(progress->services->profile, &row->subject, CARDS_AT_A_TIME);
    if (cards.count > 0) {
        command_call(progress->services,
                     (Action){.id = COMMAND_PRACTISE_CARDS,
                              .kind = TAKES_CARDS,
                              .argument.cards = &(CardSet){cards.items, cards.count}});
    }
    ARRAY_FREE(cards);
}

static void show_subject_games(void *context, Action action) {
    Progress *progress = context;
    const ReportRow *row = row_at(progress, action.argument.index);
    if (row != NULL && row->games > 0) {
        list_games(&progress->view, action.argument.index);
    }
}

static void open_subject_game(void *context, Action action) {
    const Progress *progress = context;
    Services *services = progress->services;
    if (action.argument.index < 0 || action.argument.index >= progress->view.listed.count) {
        return;
    }
    const SubjectGame *listed = &progress->view.listed.items[action.argument.index];
    OpenRequest request = request_for_reviewed_game(services, listed->game->id);
    if (request.game == NULL) {
        notify_problem(services, say("This game is no longer in My games."));
        return;
    }
    request.from.ply = listed->share.ply;
    if (open_game(services, request, action)) {
        command_call(services, action_of(COMMAND_REVIEW_IN_PLACE));
    }
}

static bool has_games(const void *context) {
    return ((const Progress *)context)->services->standing.counts.reviewed_games > 0;
}

static void forget(void *context, Action action) {
    Services *services = ((Progress *)context)->services;
    if (action.argument.index == FORGET_ASK) {
        prompt_open_without_default(
            services, tr("Forget which games?"),
            tr("Their exercises and your progress on them go too, and Luft asks again which name "
               "in files is yours. The games themselves are not deleted."));
        prompt_add(services, tr("From files"), action_at(COMMAND_FORGET, FORGET_IMPORTED));
        prompt_add(services, tr("All"), action_at(COMMAND_FORGET, FORGET_ALL));
        prompt_add_refusal(services, tr("Cancel"));
        return;
    }
    const bool only_imported = action.argument.index == FORGET_IMPORTED;
    profile_clear_queue(services->profile, only_imported);
    profile_forget(services->profile, only_imported);
    Settings *settings = settings_begin(services);
    settings->values[SETTING_ASKED_NAME] = 0;
    settings->texts[TEXT_PLAYER_NAME] = (Path){""};
    settings_commit(services);
}

static const Command COMMANDS[] = {
    {COMMAND_PROGRESS, go_to_progress, .label = N_("Progress"),
     .help = N_("See what to work on, judging by your games"), .group = GROUP_GO, .key = CTRL('6'),
     .other_key = CTRL('h')},
    {COMMAND_PROGRESS_SPAN, choose_span, is_on_show, .label = N_("Games to count"),
     .help = N_("Count your latest games, or all of them"), .takes = TAKES_INDEX},
    {COMMAND_PRACTISE_SUBJECT, practise_subject, is_on_show, .label = N_("Practise"),
     .help = N_("Try these positions from your games again"), .takes = TAKES_INDEX},
    {COMMAND_SUBJECT_GAMES, show_subject_games, is_on_show, .label = N_("See the games"),
     .help = N_("List the games behind this"), .takes = TAKES_INDEX},
    {COMMAND_OPEN_SUBJECT_GAME, open_subject_game, shows_a_list, .label = N_("Open the game"),
     .help = N_("Open this game at this move, with its review"), .takes = TAKES_INDEX},
    {COMMAND_LEAVE_SUBJECT, leave_subject, shows_a_list, .label = N_("Back"),
     .help = N_("Go back to what to work on")},
    {COMMAND_FORGET, forget, has_games, .label = N_("Forget games"),
     .help = N_("Take games, and their exercises, out of your progress"), .takes = TAKES_INDEX},
    {0}};

const Feature PROGRESS_FEATURE = {
    .create = create, .destroy = destroy, .commands = {COMMANDS}, .settle = settle};

const ProgressView *progress_view(const void *context) {
    return &((const Progress *)context)->view;
}
