#include "play_help.h"

#include "app/app.h"
#include "base/message.h"
#include "base/typed_words.h"
#include "base/unicode.h"
#include "base/wrap.h"

enum { NAME_COLUMNS = 9, HELP_INDENT = NAME_COLUMNS + 3 };

// A few commands do something else here than in the window.
static const char *help_for(CommandId id) {
    switch (id) {
    case COMMAND_HELP:
        return tr("Show this list");
    case COMMAND_COPY_PGN:
        return tr("Print the game");
    case COMMAND_COPY_FEN:
        return tr("Print the position");
    default:
        return tr(command_info(id)->help);
    }
}

static void add_row(Text *out, const char *name, const char *help) {
    const StrView label = typed_word_label(name);
    int padding = NAME_COLUMNS;
    for (StrView rest = label; rest.length > 0 && padding > 0; padding--) {
        utf8_next(&rest);
    }
    text_printf(out, "  %.*s%*s ", STR_ARG(label), padding, "");
    wrap_add_line(out, str_view(help), HELP_INDENT);
}

void play_help_write(Text *out) {
    wrap_add_line(
        out, str_view(tr("Type a move, such as e4, Nf3, e2e4, O-O or knight to f3, or a command:")),
        0);
    for (CommandId id = 1; id < COMMAND_COUNT; id++) {
        const Command *command = command_info(id);
        if (command != NULL && command->name != NULL) {
            add_row(out, command->name, help_for(id));
        }
    }
    add_row(out, "board", tr("Show the board again"));
    add_row(out, "time", tr("Show the clocks"));
    wrap_add_line(out,
                  str_view(tr("Or ask: where are my knights, what is on e4, what attacks e4, "
                              "moves from g1, last move.")),
                  0);
}
