// luft-cli progress: what the profile holds.
#include "cli/commands.h"

#include "base/message.h"
#include "base/print.h"
#include "progress_report.h"
#include "services/people.h"
#include "store/profile.h"

#include <time.h>

typedef struct {
    int games;
    int queued_games;
    ProfileCounts counts;
    Rating rating;
    Report report;
} Progress;

static int count_my_games(const Path *data_folder) {
    NameList names;
    folder_list(path_join(data_folder->text, "games").text, &names, NULL);
    int count = 0;
    for (int i = 0; i < names.count; i++) {
        count += str_ends_with_nocase(str_view(names.items[i]), ".pgn");
    }
    name_list_free(&names);
    return count;
}

static Progress read_progress(const char *program, const char *root, int person, int most_games) {
    const Path data_folder = person_folder(root, person, root);
    const Path config_folder = person_folder(root, person, folder_of_user(FOLDER_CONFIG).text);
    Profile *profile = profile_create(config_folder.text, data_folder.text);
    const Progress progress = {.games = count_my_games(&data_folder),
                               .queued_games = profile_queue_length(profile),
                               .counts = profile_counts(profile, time(NULL)),
                               .rating = profile_rating(profile),
                               .report = profile_sum_up(profile, most_games)};
    for (Error problem; profile_take_problem(profile, &problem);) {
        print_line(stderr, "%s: %s", program, problem.message);
    }
    profile_destroy(profile);
    return progress;
}

static void print_json(const Progress *progress) {
    printf("{\"games\": %d, \"reviewed_games\": %d, \"games_to_review\": %d, \"cards\": %d, "
           "\"cards_due\": %d, \"rating\": %d, \"rating_settled\": %s, \"rated_games\": %d",
           progress->games, progress->counts.reviewed_games, progress->queued_games,
           progress->counts.cards, progress->counts.cards_due, progress->rating.rating,
           rating_is_settled(progress->rating) ? "true" : "false", progress->rating.games);
    Text report = {0};
    progress_report_add_json(&progress->report, &report);
    printf("%s}\n", text_chars(&report));
    text_free(&report);
}

static void print_words(const Progress *progress) {
    const ProfileCounts *counts = &progress->counts;
    puts(say_plural("You have {count} game in My games.", "You have {count} games in My games.",
                    progress->games)
             .text);
    puts(say_plural("{count} game has been reviewed.", "{count} games have been reviewed.",
                    counts->reviewed_games)
             .text);
    if (progress->queued_games > 0) {
        puts(say_plural("{count} game is waiting for its review.",
                        "{count} games are waiting for their review.", progress->queued_games)
                 .text);
    }
    puts(say_plural("You have {count} mistake saved for practice.",
                    "You have {count} mistakes saved for practice.", counts->cards)
             .text);
    if (counts->cards > 0) {
        puts(say_plural("{count} mistake is due now.", "{count} mistakes are due now.",
                        counts->cards_due)
                 .text);
    }
    if (rating_is_settled(progress->rating)) {
        puts(say("Your rating is {rating}.", part_number("rating", progress->rating.rating)).text);
    } else {
        puts(tr("Your rating will show after a few more games against the computer."));
    }
    Text report = {0};
    progress_report_add_words(&progress->report, &report);
    fputs(text_chars(&report), stdout);
    text_free(&report);
}

int cli_progress(Invocation *call) {
    const char *json = NULL;
    const char *all = NULL;
    const char *name = NULL;
    const Option options[] = {
        {"--json", NULL, "print one JSON object", &json},
        {"--all", NULL, "count all reviewed games, not only the last 50", &all},
        {"--profile", "NAME", "show this person's progress (the first's)", &name},
        {0}};
    if (!invocation_parse(call, options)) {
        return call->status;
    }
    const Path root = folder_of_user(FOLDER_DATA);
    int person = PERSON_NONE;
    if (!person_named(root.text, name, &person, &call->error)) {
        return EXIT_BAD_INPUT;
    }
    Progress progress = read_progress(call->program, root.text, person,
                                      all != NULL ? INT32_MAX : REPORT_USUAL_GAMES);
    if (json != NULL) {
        print_json(&progress);
    } else {
        print_words(&progress);
    }
    report_free(&progress.report);
    return EXIT_DONE;
}
