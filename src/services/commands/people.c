// Adding, renaming and removing people, and switching from one to another.
#include "rows.h"

#include "services/preferences.h"

static const char *root_of(const Services *services) {
    return services->host.shared_folder.text;
}

// Other windows change the list too. The first person starts with the name that their games have.
static void refresh(Services *services) {
    const char *player_name = services->settings.texts[TEXT_PLAYER_NAME].text;
    Error ignored;
    people_read(root_of(services), &services->people);
    if (services->host.person == PERSON_FIRST && !services->people.items[0].is_named &&
        person_rename(root_of(services), PERSON_FIRST, player_name, &ignored)) {
        people_read(root_of(services), &services->people);
    }
}

// NULL, having said so, if another window has removed them.
static const Person *find(Services *services, int number) {
    refresh(services);
    const Person *person = people_find(&services->people, number);
    if (person == NULL) {
        notify_problem(services, say("That profile is no longer there."));
    }
    return person;
}

static void show_people(void *context, Action action) {
    (void)action;
    Services *services = context;
    refresh(services);
    stage_show_sheet(&services->stage, SHEET_PEOPLE);
}

// Returns false, having said why, if leaving would undo an import or an export.
static bool may_leave(Services *services) {
    if (services->databases.importing.text[0] == '\0' && !services->databases.is_exporting &&
        !command_is_enabled(services, COMMAND_STOP_PUZZLE_IMPORT)) {
        return true;
    }
    notify_problem(services, say("Luft is still importing or exporting. Let that finish, or stop "
                                 "it, before another person takes over."));
    return false;
}

// It takes the person's number.
static void switch_person(void *context, Action action) {
    Services *services = context;
    const int number = action.argument.index;
    if (number == services->host.person) {
        stage_show_sheet(&services->stage, SHEET_NONE);
    } else if (find(services, number) != NULL && may_leave(services) &&
               rescue_allows_leaving(services, action)) {
        services->stage.next_person = number;
    }
}

// A new person starts with what has been set up for this computer, and with nothing personal.
static bool write_first_settings(const Services *services, const Person *person, Error *error) {
    static const SettingId VALUES[] = {SETTING_THREADS, SETTING_HASH, SETTING_FIT_ANALYSIS,
                                       SETTING_ZOOM};
    const Settings *own = &services->settings;
    Settings first = settings_default();
    for (int i = 0; i < COUNT_OF(VALUES); i++) {
        first.values[VALUES[i]] = own->values[VALUES[i]];
    }
    first.values[SETTING_ASKED_NAME] = 1;
    first.texts[TEXT_PLAYER_NAME] = path_from(person->name);
    first.texts[TEXT_BOOK] = own->texts[TEXT_BOOK];
    first.texts[TEXT_TABLEBASES] = own->texts[TEXT_TABLEBASES];
    // These are borrowed, so `first` is not freed.
    first.engines = own->engines;
    first.dismissed_engines = own->dismissed_engines;
    first.file_encodings = own->file_encodings;

    RecordFile file = settings_file_in(person_folder(root_of(services), person->number, "").text);
    Text body = {0};
    settings_write(&first, &body);
    const bool is_saved = record_file_save(&file, text_view(&body), error);
    text_free(&body);
    return is_saved;
}

static void add_person(void *context, Action action) {
    Services *services = context;
    Person person;
    Error error;
    refresh(services);
    if (action.text == NULL) {
        prompt_for_text(services, tr("Add a person"),
                        tr("What is their name? They start with no games and no rating."), "",
                        action);
    } else if (!person_add(root_of(services), action.text, &person, &error)) {
        prompt_for_text(services, tr("Add a person"), error.message, action.text, action);
    } else if (!write_first_settings(services, &person, &error)) {
        refresh(services);
        notify_error(services, &error);
    } else {
        switch_person(services, action_at(COMMAND_SWITCH_PERSON, person.number));
    }
}

// The name for games follows, unless the person has chosen another.
static void follow_name(Services *services, const char *old_name) {
    const char *player_name = services->settings.texts[TEXT_PLAYER_NAME].text;
    const Person *person = find(services, services->host.person);
    if (person != NULL && (player_name[0] == '\0' || strcmp(player_name, old_name) == 0)) {
        settings_change_text(services, TEXT_PLAYER_NAME, person->name);
    }
}

static void rename_person(void *context, Action action) {
    Services *services = context;
    const Person *found = find(services, services->host.person);
    if (found == NULL) {
        return;
    }
    const Person old = *found;
    Error error;
    if (action.text == NULL) {
        prompt_for_text(services, tr("Rename your profile"),
                        tr("Your games and your progress stay as they are."), old.name, action);
    } else if (!person_rename(root_of(services), old.number, action.text, &error)) {
        prompt_for_text(services, tr("Rename your profile"), error.message, action.text, action);
    } else {
        follow_name(services, old.name);
    }
}

// It takes the person's number. Their name is the consent, as a number can pass to someone else.
static void remove_person(void *context, Action action) {
    Services *services = context;
    const Person *person = find(services, action.argument.index);
    if (person == NULL) {
        return;
    }
    const MessagePart name = part_text("name", person->name);
    Path moved_to;
    Error error;
    if (action.text == NULL || strcmp(action.text, person->name) != 0) {
        prompt_open_without_default(
            services, say("Remove {name}?", name).text,
            tr("Their games, rating and progress go to the folder of deleted things, which Luft "
               "never empties."));
        prompt_add(services, tr("Remove"), with_text(action, person->name));
        prompt_add_refusal(services, tr("Cancel"));
    } else if (person_remove(root_of(services), person->number, &moved_to, &error)) {
        notify(services, say("{name} was removed. The files are kept in {folder}.", name,
                             part_text("folder", moved_to.text)));
        refresh(services);
    } else {
        notify_error(services, &error);
    }
}

const Command PEOPLE_COMMANDS[] = {
    {COMMAND_PEOPLE, show_people, .label = N_("People"),
     .help = N_("Switch to another person's profile, or add one"), .group = GROUP_VIEW},
    {COMMAND_ADD_PERSON, add_person, .label = N_("Add a person"),
     .help = N_("Give someone else a profile of their own"), .group = GROUP_VIEW},
    {COMMAND_SWITCH_PERSON, switch_person, .label = N_("Switch"),
     .help = N_("Go on as this person"), .takes = TAKES_INDEX},
    {COMMAND_RENAME_PERSON, rename_person, .label = N_("Rename"),
     .help = N_("Change the name of your profile")},
    {COMMAND_REMOVE_PERSON, remove_person, .label = N_("Remove"),
     .help = N_("Take this person off the list"), .takes = TAKES_INDEX},
    {0}};
