// The console edits lines and keeps their history itself.
#include "platform/line_editor.h"

#include "platform/file.h"
#include "platform/system.h"

bool line_editor_read(const char *prompt, Text *out) {
    fputs(system_is_terminal(stdin) ? prompt : "", stdout);
    fflush(stdout);
    return file_read_line(stdin, out);
}
