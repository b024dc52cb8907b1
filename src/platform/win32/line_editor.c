// The console edits lines and keeps their history itself.
#include "platform/line_editor.h"

#include "platform/file.h"
#include "platform/system.h"

#include <windows.h>

enum { LONGEST_LINE = 4096, UTF8_BYTES_PER_UNIT = 3, CONTROL_Z = 0x1A };

// The C library would get bytes in the console's code page, and if that is UTF-8, many consoles
// give zeroes for all but ASCII. Read as UTF-16, the Ctrl+Z that ends the input is a character like
// any.
static bool read_from_console(Text *out) {
    wchar_t line[LONGEST_LINE];
    DWORD length = 0;
    text_truncate(out, 0);
    if (!ReadConsoleW(GetStdHandle(STD_INPUT_HANDLE), line, LONGEST_LINE, &length, NULL) ||
        length == 0 || line[0] == CONTROL_Z) {
        return false;
    }
    while (length > 0 && (line[length - 1] == L'\n' || line[length - 1] == L'\r')) {
        length--;
    }
    char bytes[UTF8_BYTES_PER_UNIT * LONGEST_LINE];
    const int size =
        WideCharToMultiByte(CP_UTF8, 0, line, (int)length, bytes, sizeof bytes, NULL, NULL);
    text_append(out, (StrView){bytes, (size_t)size});
    return true;
}

bool line_editor_read(const char *prompt, Text *out) {
    const bool is_typed = system_is_terminal(stdin);
    fputs(is_typed ? prompt : "", stdout);
    fflush(stdout);
    return is_typed ? read_from_console(out) : file_read_line(stdin, out);
}
