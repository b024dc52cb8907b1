#include "lessons.h"

#include "lesson_run.h"
#include "store/lessons.h"

static Path own_folder(const Services *services) {
    return path_join(services->host.shared_folder.text, "lessons");
}

static Course read_course(const Services *services) {
    Course course = {0};
    course_read_built_in(&course);
    course_read_folder(&course, own_folder(services).text);
    return course;
}

static StepSet all_steps(const Lesson *lesson) {
    return ((StepSet)1 << lesson->steps.count) - 1;
}

static StepSet steps_done(const Services *services, const Lesson *lesson) {
    return profile_lesson_steps(services->profile, lesson->id) & all_steps(lesson);
}

static bool is_done(const Services *services, const Lesson *lesson) {
    return steps_done(services, lesson) == all_steps(lesson);
}

// A lesson that is done begins again.
static int step_to_go_on_at(const Services *services, const Lesson *lesson) {
    const StepSet left = all_steps(lesson) & ~steps_done(services, lesson);
    return left != 0 ? bitboard_first(left) : 0;
}

// -1 if there is none.
static int latest_lesson(const Services *services, const Course *course) {
    const Phrase id = profile_latest_lesson(services->profile);
    int index = course->lessons.count - 1;
    while (index >= 0 && strcmp(course->lessons.items[index].id, id.text) != 0) {
        index--;
    }
    return index;
}

// One that has been followed to its end is not, even if a step was skipped.
static bool is_under_way(const Services *services, const Lesson *lesson) {
    return steps_done(services, lesson) >> (lesson->steps.count - 1) == 0;
}

// The latest if it is under way, or else the next after it that is not done; -1 if all are.
static int next_lesson(const Services *services, const Course *course) {
    const Lesson *lessons = course->lessons.items;
    const int latest = latest_lesson(services, course);
    if (latest >= 0 && is_under_way(services, &lessons[latest])) {
        return latest;
    }
    for (int i = 1; i <= course->lessons.count; i++) {
        const int index = (latest + i) % course->lessons.count;
        if (!is_done(services, &lessons[index])) {
            return index;
        }
    }
    return -1;
}

void lessons_add_tiles(Services *services, LearnView *view) {
    Course course = read_course(services);
    const int next = next_lesson(services, &course);
    view->next = next >= 0 ? view->tiles.count + next : -1;
    for (int i = 0; i < course.lessons.count; i++) {
        const Lesson *lesson = &course.lessons.items[i];
        LearnTile *tile = learn_add_tile(view, tr(lesson->section), tr(lesson->title),
                                         action_at(COMMAND_LESSON, i));
        tile->picture = lesson->picture;
        tile->done = bitboard_count(steps_done(services, lesson));
        tile->total = lesson->steps.count;
    }
    for (int i = 0; i < course.problems.count; i++) {
        text_printf(&view->problems, "%s%s", i > 0 ? "\n" : "", course.problems.items[i]);
    }
    course_free(&course);
}

static bool offer(void *context, int seconds, ExercisePart *out) {
    (void)seconds;
    const Services *services = context;
    const bool is_new = services->settings.values[SETTING_EXPERIENCE] == EXPERIENCE_NEW;
    if (!is_new && profile_latest_lesson(services->profile).text[0] == '\0') {
        return false;
    }
    Course course = read_course(services);
    const int next = next_lesson(services, &course);
    const bool has_one =
        next >= 0 && (is_new || (next == latest_lesson(services, &course) &&
                                 is_under_way(services, &course.lessons.items[next])));
    if (has_one) {
        *out = lesson_part(&course, next, step_to_go_on_at(services, &course.lessons.items[next]));
        out->detail = out->title;
        out->title = say("One lesson");
        out->stands_alone = is_new && services->standing.counts.reviewed_games == 0;
    }
    course_free(&course);
    return has_one;
}

void lessons_join_the_plan(Services *services) {
    exercise_supply(services, KIND_LESSONS, (struct ExerciseSupply){offer, services});
}

// Its earlier steps count as done in the run, so that the player can go back to them.
static void start_lesson(void *context, Action action) {
    Services *services = ((Learn *)context)->services;
    Course course = read_course(services);
    const int index = action.argument.index;
    if (index >= 0 && index < course.lessons.count) {
        const Lesson *lesson = &course.lessons.items[index];
        ExercisePlan plan = {.title = phrase("%s", tr(lesson->title)),
                             .part_count = 1,
                             .on_finish = lesson->leads_to_a_game ? COMMAND_NEW : COMMAND_NONE};
        const int done = step_to_go_on_at(services, lesson);
        plan.parts[0] = lesson_part(&course, index, 0);
        plan.parts[0].done = done;
        exercise_start(services, DESTINATION_LEARN, &plan);
    }
    course_free(&course);
}

static void open_own_folder(void *context, Action action) {
    (void)action;
    Learn *learn = context;
    Services *services = learn->services;
    const Path folder = own_folder(services);
    Error error;
    if (!file_info(folder.text).exists &&
        !(folder_create(folder.text, &error) &&
          file_replace(path_join(folder.text, "example.lessons").text, course_example(), &error))) {
        notify_error(services, &error);
        return;
    }
    learn->is_listed = false;
    Phrase words = say("Luft reads your own lessons from {folder} each time that you press Learn.",
                       part_text("folder", folder.text));
    if (services->host.open != NULL && !services->host.open(folder.text, &error)) {
        words = message_join(words, error_phrase(&error));
    }
    notify(services, words);
}

const Command LESSON_COMMANDS[] = {
    {COMMAND_LESSON, start_lesson, .label = N_("Lesson"), .help = N_("Start this lesson"),
     .takes = TAKES_INDEX},
    {COMMAND_OWN_LESSONS, open_own_folder, .label = N_("Add your own lessons"),
     .help = N_("Open the folder for lesson files, which has an example to start from"),
     .group = GROUP_FILES},
    {0}};
