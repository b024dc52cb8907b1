// "Get my online games". Luft only names a page to the desktop; the browser does the rest.
#include "state.h"

enum { LONGEST_USER_NAME = 40 };

static void show_page(void *context, Action action) {
    (void)action;
    Library *library = context;
    command_call(library->services, action_of(COMMAND_GO_LIBRARY));
    library->pane = PANE_ONLINE;
}

// Both sites allow no more than this, so nothing in an address needs escaping.
static bool is_user_name(StrView name) {
    for (size_t i = 0; i < name.length; i++) {
        const char c = name.data[i];
        if (!char_is_letter(c) && !char_is_digit(c) && c != '_' && c != '-') {
            return false;
        }
    }
    return name.length <= LONGEST_USER_NAME;
}

// It takes a site, and has the user's name there as its text.
static void open_site(void *context, Action action) {
    Services *services = ((Library *)context)->services;
    const StrView typed = str_trim(str_view(action.text));
    const StrView name = str_skip(typed, str_starts_with(typed, "@"));
    const Phrase address =
        phrase(action.argument.index == SITE_CHESS_COM ? "https://www.chess.com/games/archive/%.*s"
                                                       : "https://lichess.org/@/%.*s/download",
               STR_ARG(name));
    Error error = {0};
    if (name.length == 0) {
        notify_problem(services, say("Type your user name first."));
    } else if (!is_user_name(name)) {
        notify_problem(services, say("A user name has only letters, digits, “_” and “-”."));
    } else if (services->host.open != NULL && services->host.open(address.text, &error)) {
        notify(services,
               say("Your browser is opening {address}", part_text("address", address.text)));
    } else {
        notify_problem(services, message_join(error_phrase(&error),
                                              say("Open this page in your browser: {address}",
                                                  part_text("address", address.text))));
    }
}

static bool shows_page(const void *context) {
    return library_is_in_view(context) && ((const Library *)context)->pane == PANE_ONLINE;
}

const Command ONLINE_COMMANDS[] = {
    {COMMAND_ONLINE_GAMES, show_page, .label = N_("Get my online games"),
     .help = N_("Bring in your games from Lichess or Chess.com"), .group = GROUP_FILES},
    {COMMAND_OPEN_SITE, open_site, shows_page, .label = N_("Open the page"),
     .help = N_("Open the site's export page in your browser"), .takes = TAKES_INDEX},
    {0}};
