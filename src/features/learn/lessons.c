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

static bool knows_the_rules(const Services *services) {
    const int experience = services->settings.values[SETTING_EXPERIENCE];
    return experience == EXPERIENCE_KNOWS_RULES || experience == EXPERIENCE_REGULAR ||
           (experience != EXPERIENCE_NEW && services->standing.rating.is_stated);
}

// The latest if it is under way, or else the next after it that is not done; -1 if all are. Whoever
// knows the rules begins past them.
static int next_lesson(const Services *services, const Course *course) {
    const Lesson *lessons = course->lessons.items;
    const int latest = latest_lesson(services, course);
    if (latest >= 0 && is_under_way(services, &lessons[latest])) {
        return latest;
    }
    const int first =
        latest < 0 && knows_the_rules(services) ? first_past_the_rules(course) : latest + 1;
    for (int i = 0; i < course->lessons.count; i++) {
        const int index = (first + i) % course->lessons.count;
        if (!is_done(services, &lessons[index])) {
            return index;
        }
    }
    return -1;
}

static uint64_t key_of(const Lesson *lesson) {
    return str_hash(str_view(lesson->id));
}

void lessons_add_tiles(Services *services, LearnView *view) {
    Course course = read_course(services);
    const int next = next_lesson(services, &course);
    view->next = next >= 0 ? view->tiles.count + next : -1;
    for (int i = 0; i < course.lessons.count; i++) {
        const Lesson *lesson = &course.lessons.items[i];
        LearnTile *tile = learn_add_tile(view, tr(lesson->section), tr(lesson->title),
                                         action_at(COMMAND_LESSON, i));
        tile->lesson_key = key_of(lesson);
        tile->picture = lesson->picture;
        tile->done = bitboard_count(steps_done(services, lesson));
        tile->total = lesson->steps.count;
    }
    for (int i = 0; i < course.problems.count; i++) {
        text_printf(&view->problems, "%s%s", i > 0 ? "\n" : "", course.problems.items[i]);
    }
    course_free(&course);
}

static void add_steps(StepPlaces *places, const Course *course, int lesson, int first_step) {
    for (int step = first_step; step < course->lessons.items[lesson].steps.count; step++) {
        ARRAY_PUSH(*places, (StepPlace){lesson, step});
    }
}

// Lessons from `first` on that are not done, until they come nearest to the time or lead to a game.
static ExercisePart lessons_to_fill(Services *services, Course *course, int first, int seconds) {
    StepPlaces places = {0};
    const Lesson *last = NULL;
    int count = 0;
    for (int i = first; i < course->lessons.count && (last == NULL || !last->leads_to_a_game);
         i++) {
        const Lesson *lesson = &course->lessons.items[i];
        if (is_done(services, lesson)) {
            continue;
        }
        const int step = step_to_go_on_at(services, lesson);
        if (count > 0 &&
            (places.count + (lesson->steps.count - step) / 2) * STEP_SECONDS > seconds) {
            break;
        }
        add_steps(&places, course, i, step);
        last = lesson;
        count++;
    }
    ExercisePart part = lesson_part(services, course, places);
    part.detail = count > 1 ? say("From “{first}” to “{last}”", part_phrase("first", &part.title),
                                  part_text("last", tr(last->title)))
                            : part.title;
    part.title =
        count > 1 ? say_plural("{count} lesson", "{count} lessons", count) : say("One lesson");
    part.stands_alone = true;
    return part;
}

// The rest of a long one is left for the next day.
static ExercisePart one_lesson(Services *services, Course *course, int index, int seconds) {
    StepPlaces places = {0};
    add_steps(&places, course, index, step_to_go_on_at(services, &course->lessons.items[index]));
    places.count = int_min(places.count, int_max(seconds / STEP_SECONDS, 1));
    ExercisePart part = lesson_part(services, course, places);
    part.detail = part.title;
    part.title = say("One lesson");
    return part;
}

// The first lesson on the rules that has not been followed to its end, or else `otherwise`.
static int first_missing_rule(const Services *services, const Course *course, int otherwise) {
    for (int i = 0; i < first_past_the_rules(course); i++) {
        if (is_under_way(services, &course->lessons.items[i])) {
            return i;
        }
    }
    return otherwise;
}

// Someone who has not said how well they play, but is learning the rules, is taken for new.
static bool offer(void *context, int seconds, ExercisePart *out) {
    Services *services = context;
    const bool says_new = services->settings.values[SETTING_EXPERIENCE] == EXPERIENCE_NEW;
    if (!says_new && profile_latest_lesson(services->profile).text[0] == '\0') {
        return false;
    }
    Course course = read_course(services);
    const bool has_played = services->standing.counts.reviewed_games > 0;
    int next = next_lesson(services, &course);
    // A look at a later lesson must not cost a beginner the rules before it.
    if (says_new && !has_played) {
        next = first_missing_rule(services, &course, next);
    }
    const int latest = latest_lesson(services, &course);
    const bool is_at_the_rules = next >= 0 && next < first_past_the_rules(&course);
    const bool is_new = says_new || (!knows_the_rules(services) && is_at_the_rules &&
                                     latest < first_past_the_rules(&course));
    const bool has_one =
        next >= 0 &&
        (is_new || (next == latest && is_under_way(services, &course.lessons.items[next])));
    if (has_one) {
        *out = is_new && is_at_the_rules && !has_played
                   ? lessons_to_fill(services, &course, next, seconds)
                   : one_lesson(services, &course, next, seconds / 2);
    }
    course_free(&course);
    return has_one;
}

static bool is_of_unknown_strength(Services *services) {
    const int *values = services->settings.values;
    const Rating rating = profile_rating(services->profile);
    return (values[SETTING_EXPERIENCE] == EXPERIENCE_UNASKED ||
            values[SETTING_EXPERIENCE] == EXPERIENCE_NOT_SAID) &&
           values[SETTING_LEVEL] == setting_info(SETTING_LEVEL)->initial && rating.games == 0 &&
           !rating.is_stated;
}

Phrase lessons_notice_a_newcomer(Services *services, const Course *course) {
    enum { TELLING_LESSONS = 2 }; // One may be taken out of curiosity.
    if (!is_of_unknown_strength(services)) {
        return (Phrase){0};
    }
    int done = 0;
    for (int i = 0; i < first_past_the_rules(course); i++) {
        done += is_done(services, &course->lessons.items[i]);
    }
    if (done < TELLING_LESSONS) {
        return (Phrase){0};
    }
    command_call(services, action_at(COMMAND_EXPERIENCE, EXPERIENCE_NEW));
    return say("As you are learning the rules, Luft will play gently against you.");
}

void lessons_join_the_plan(Services *services) {
    exercise_supply(services, KIND_LESSONS, (struct ExerciseSupply){offer, services});
}

// The files may have changed since the tiles were listed. -1 if the lesson is gone.
static int lesson_of_tile(const Learn *learn, const Course *course, int tile) {
    if (tile < 0 || tile >= learn->view.tiles.count) {
        return tile < course->lessons.count ? tile : -1;
    }
    int index = course->lessons.count - 1;
    while (index >= 0 &&
           key_of(&course->lessons.items[index]) != learn->view.tiles.items[tile].lesson_key) {
        index--;
    }
    return index;
}

// Its earlier steps count as done in the run, so that the player can go back to them.
static void start_lesson(void *context, Action action) {
    Learn *learn = context;
    Services *services = learn->services;
    Course course = read_course(services);
    const int index = lesson_of_tile(learn, &course, action.argument.index);
    if (index >= 0) {
        const int done = step_to_go_on_at(services, &course.lessons.items[index]);
        StepPlaces places = {0};
        add_steps(&places, &course, index, 0);
        ExercisePart part = lesson_part(services, &course, places);
        part.done = done;
        exercise_start_part(services, DESTINATION_LEARN, &part);
    } else {
        learn->is_listed = false;
        notify_problem(services, say("That lesson is no longer there."));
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
