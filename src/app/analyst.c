// Hints, threats, reviews and analysis share one engine. After every change the most urgent job is
// worked out afresh; if it is not the one running, it takes over, and the other comes back later.
#include "commands/handlers.h"

#include "rules/describe.h"
#include "rules/movegen.h"

enum { HINT_NODES = 400000, THREAT_NODES = 60000, ANALYSIS_HASH_MIB = 32 };

static void stop_working(Analyst *analyst) {
    if (analyst->working != NULL) {
        ai_cancel(analyst->working);
    }
    analyst->working = NULL;
    analyst->job = JOB_NONE;
}

// For when what a job works on goes away.
void analyst_drop(App *app, JobKind kind) {
    Analyst *analyst = &app->analyst;
    if (analyst->job == kind) {
        stop_working(analyst);
    }
    if (kind == JOB_CHECK) {
        review_destroy(analyst->check);
        analyst->check = NULL;
    }
}

void analyst_check_move(App *app, const Game *game, NodeId node) {
    analyst_drop(app, JOB_CHECK);
    app->analyst.check = review_create(game, node, 1, 3);
}

void analyst_forget_guest(App *app) {
    analyst_drop(app, JOB_LINES);
    ai_destroy(app->analyst.guest);
    app->analyst.guest = NULL;
    app->analyst.advice.lines = (AiReport){0};
}

void analyst_release(Analyst *analyst) {
    ai_destroy(analyst->own);
    ai_destroy(analyst->guest);
    review_destroy(analyst->check);
}

bool lines_are_wanted(const App *app) {
    const View *view = &app->view;
    const bool is_on_show =
        view->page == PAGE_ANALYSIS ||
        (view->page == PAGE_INSIDE && view->searches_inside && !is_computers_turn(app));
    return is_on_show && !view->is_hidden && app_mode(app) != MODE_PUZZLE &&
           app_mode(app) != MODE_EDIT;
}

static JobKind most_urgent_job(const App *app) {
    const Advice *advice = &app->analyst.advice;
    if (app->analyst.check != NULL) {
        return JOB_CHECK;
    }
    if (advice->hint_step > 0 && advice->hint == MOVE_NONE) {
        return JOB_HINT;
    }
    if (advice->wants_threat && !advice->knows_threat) {
        return JOB_THREAT;
    }
    if (lines_are_wanted(app) && !advice->lines.is_final &&
        movegen_count(board_position(app)) > 0) {
        return JOB_LINES;
    }
    if (is_reviewing(app)) {
        return JOB_REVIEW;
    }
    // It would take time from the opponent, on a clock.
    return app->study.review != NULL && !is_computers_turn(app) ? JOB_STUDY : JOB_NONE;
}

static Review *review_for(const App *app, JobKind job) {
    return job == JOB_CHECK    ? app->analyst.check
           : job == JOB_REVIEW ? app->table.review
           : job == JOB_STUDY  ? app->study.review
                               : NULL;
}

static Ai *engine_for(App *app, JobKind job) {
    Analyst *analyst = &app->analyst;
    const EngineSpec *spec =
        job == JOB_LINES
            ? settings_engine(&app->settings, app->settings.texts[TEXT_ANALYSIS_ENGINE].text)
            : NULL;
    if (spec != NULL && strcmp(spec->name, analyst->guest_name) != 0) {
        analyst_forget_guest(app);
        memcpy(analyst->guest_name, spec->name, sizeof analyst->guest_name);
    }
    Ai **ai = spec != NULL ? &analyst->guest : &analyst->own;
    if (*ai == NULL) {
        *ai = host_create_ai(&app->host, spec);
    }
    return *ai;
}

static void start_job(App *app, JobKind job) {
    Analyst *analyst = &app->analyst;
    Snapshot snapshot;
    if (review_for(app, job) != NULL) {
        review_next(review_for(app, job), &analyst->task, &snapshot);
    } else {
        game_snapshot(board_game(app), board_node(app), &snapshot);
    }
    if (job == JOB_THREAT) {
        snapshot_play(&snapshot, MOVE_NULL);
    }
    AiRequest request = ai_request_for(&snapshot);
    request.tablebases = app->settings.texts[TEXT_TABLEBASES];
    if (job == JOB_LINES) {
        request.limits.lines =
            app->view.page == PAGE_ANALYSIS ? app->settings.values[SETTING_LINES] : 1;
        request.threads = app->settings.values[SETTING_THREADS];
        request.hash_mib = app->settings.values[SETTING_HASH] > ANALYSIS_HASH_MIB
                               ? app->settings.values[SETTING_HASH]
                               : ANALYSIS_HASH_MIB;
        request.wants_progress = true;
    } else {
        request.limits = search_limits_around(
            job == JOB_HINT     ? HINT_NODES
            : job == JOB_THREAT ? THREAT_NODES
                                : (uint64_t)REVIEW_NODES * (uint64_t)analyst->task.effort);
        request.hash_mib = review_hash_mib(REVIEW_NODES);
        request.game_number = job == JOB_REVIEW  ? app->table.serial
                              : job == JOB_STUDY ? app->study.serial
                                                 : 0;
    }
    Ai *ai = engine_for(app, job);
    ai_start(ai, &request);
    analyst->working = ai;
    analyst->job = job;
}

void analyst_schedule(App *app) {
    Analyst *analyst = &app->analyst;
    const uint64_t spot = random_from_pair(app->board_serial, (uint64_t)board_node(app)).state;
    if (spot != analyst->spot) {
        analyst->spot = spot;
        analyst->advice = (Advice){0};
    }
    study_advance(app);
    const JobKind job = most_urgent_job(app);
    const uint64_t subject =
        review_for(app, job) != NULL
            ? 0
            : spot + (uint64_t)(job == JOB_LINES && app->view.page == PAGE_ANALYSIS
                                    ? app->settings.values[SETTING_LINES]
                                    : 0);
    const bool shows_inside = app->view.page == PAGE_INSIDE && app->view.overlay == OVERLAY_NONE;
    if ((job == JOB_LINES || shows_inside) && app_is_playing(app)) {
        play_mark_assisted(&app->table.play);
    }
    if (job != analyst->job || subject != analyst->subject) {
        stop_working(analyst);
        analyst->subject = subject;
        if (job != JOB_NONE) {
            start_job(app, job);
        }
    }
}

static void take_threat(App *app, const Finding *finding) {
    Advice *advice = &app->analyst.advice;
    const Position *position = board_position(app);
    Phrase text = explain_threat(position, finding);
    advice->knows_threat = true;
    advice->threat = text.text[0] != '\0' ? line_first(&finding->line) : MOVE_NONE;
    const char *other = color_name(color_other(position_side(position)));
    const Phrase loose = describe_squares(advice->hanging);
    if (advice->threat == MOVE_NONE) {
        text = advice->hanging != 0 ? phrase("%s can take on %s.", other, loose.text)
                                    : phrase("%s threatens nothing at once.", other);
    } else if (advice->hanging != 0) {
        phrase_add(&text, " Hanging: %s.", loose.text);
    }
    notify(app, false, "%s", text.text);
}

static void take_check(App *app) {
    const ReviewedMove move = *review_move(app->analyst.check, 0);
    analyst_drop(app, JOB_CHECK);
    if (app->puzzle.game != NULL) {
        puzzle_judge(&app->puzzle, &move);
        puzzle_settle(app);
    } else {
        coach_judge(app, &move);
    }
}

void analyst_poll(App *app) {
    Analyst *analyst = &app->analyst;
    const JobKind job = analyst->job;
    AiReport report;
    // The computer may have moved since the job was started, in this very update.
    analyst_schedule(app);
    if (analyst->working == NULL || analyst->job != job || !ai_poll(analyst->working, &report)) {
        return;
    }
    const Finding finding = {report.lines[0].score, report.lines[0].line};
    Review *review = review_for(app, job);
    if (report.is_final) {
        stop_working(analyst);
    }
    if (job == JOB_LINES) {
        analyst->advice.lines = report;
    } else if (!report.is_final) {
        return;
    }
    if (job == JOB_HINT) {
        analyst->advice.hint = report.choice.move;
        hint_tell(app);
    } else if (job == JOB_THREAT) {
        take_threat(app, &finding);
    } else if (review != NULL) {
        review_submit(review, analyst->task, &finding);
        if (review_is_done(review) && job == JOB_CHECK) {
            take_check(app);
        } else if (review_is_done(review) && job == JOB_REVIEW) {
            review_finish(app);
        }
    }
}
