#include "platform/desktop.h"

#include "base/message.h"
#include "platform/thread.h"
#include "wide.h"

#include <commdlg.h>
#include <shellapi.h>

typedef struct {
    OPENFILENAMEW form;
    bool for_saving;
    bool is_chosen;
    bool has_failed;
    atomic_ulong thread_id;
    atomic_bool is_done;
} Dialog;

static void show(void *context) {
    Dialog *dialog = context;
    atomic_store(&dialog->thread_id, GetCurrentThreadId());
    dialog->is_chosen =
        dialog->for_saving ? GetSaveFileNameW(&dialog->form) : GetOpenFileNameW(&dialog->form);
    dialog->has_failed = !dialog->is_chosen && CommDlgExtendedError() != 0;
    atomic_store(&dialog->is_done, true);
}

static BOOL CALLBACK close_window(HWND window, LPARAM unused) {
    (void)unused;
    PostMessageW(window, WM_CLOSE, 0, 0);
    return TRUE;
}

// Names and patterns by turns, each with its terminator, and one more at the end.
static Wide filters(bool only_pgn) {
    const Phrase games =
        phrase("%s\n*.pgn;*.gz;*.zst;*.bz2;*.xz;*.zip;*.luft\n", tr("Chess games"));
    Wide list = to_wide(phrase("%s%s\n*.*\n", only_pgn ? games.text : "", tr("All files")).text);
    for (wchar_t *end = wcschr(list.text, L'\n'); end != NULL; end = wcschr(end + 1, L'\n')) {
        *end = L'\0';
    }
    return list;
}

DialogResult desktop_choose_file(const char *folder, const char *new_name, bool only_pgn,
                                 const atomic_bool *cancel, Path *out) {
    Wide name = to_wide(str_view(new_name).data);
    const Wide start = to_wide(path_resolve(folder).text);
    const Wide filter = filters(only_pgn);
    Dialog dialog = {.for_saving = new_name != NULL,
                     .form = {.lStructSize = sizeof dialog.form,
                              .lpstrFilter = filter.text,
                              .lpstrFile = name.text,
                              .nMaxFile = PATH_SIZE,
                              .lpstrInitialDir = start.text,
                              .Flags = OFN_NOCHANGEDIR | OFN_HIDEREADONLY | OFN_PATHMUSTEXIST}};
    Thread *thread = thread_start(show, &dialog);
    while (!atomic_load(&dialog.is_done)) {
        Sleep(100);
        if (atomic_load(cancel)) {
            EnumThreadWindows(atomic_load(&dialog.thread_id), close_window, 0);
        }
    }
    thread_join(thread);
    *out = from_wide(name.text);
    if (dialog.has_failed) {
        return DIALOG_UNAVAILABLE;
    }
    return dialog.is_chosen ? DIALOG_CHOSEN : DIALOG_CANCELLED;
}

bool desktop_open(const char *target, Error *error) {
    const bool is_address = str_starts_with(str_view(target), "https://");
    if (!is_address && !file_info(target).exists) {
        return error_say(error, "{path} is no longer there.", part_text("path", target));
    }
    const Wide name = to_wide(is_address ? target : path_resolve(target).text);
    const INT_PTR highest_error = 32;
    return (INT_PTR)ShellExecuteW(NULL, L"open", name.text, NULL, NULL, SW_SHOWNORMAL) >
               highest_error ||
           error_say(error, "The desktop could not open {target}.", part_text("target", target));
}

Path desktop_font_for(uint32_t character) {
    static const struct {
        uint32_t below;
        const char *file;
    } FONTS[] = {{0x900, "segoeui.ttf"},  {0xE00, "Nirmala.ttf"},   {0x1000, "LeelawUI.ttf"},
                 {0x2000, "segoeui.ttf"}, {0x2E80, "seguisym.ttf"}, {0xAC00, "msyh.ttc"},
                 {0xD800, "malgun.ttf"},  {0x10000, "msyh.ttc"},    {0x110000, "seguisym.ttf"}};
    int row = 0;
    while (character >= FONTS[row].below) {
        row++;
    }
    const Path path =
        path_join(path_join(environment_value(L"WINDIR").text, "Fonts").text, FONTS[row].file);
    return file_info(path.text).exists ? path : (Path){""};
}

double desktop_scale(void) {
    const HDC screen = GetDC(NULL);
    const int dots = GetDeviceCaps(screen, LOGPIXELSX);
    ReleaseDC(NULL, screen);
    return dots > 96 ? dots / 96.0 : 1;
}
