#include "../process_native.h"

#include "base/message.h"
#include "platform/system.h"
#include "wide.h"

// Closing the job, which happens however Luft ends, kills everything in it.
struct Child {
    HANDLE process;
    HANDLE job;
    HANDLE input;
    HANDLE output;
};

void child_search_path(Text *out, char *separator) {
    const wchar_t *path = _wgetenv(L"PATH");
    char folders[32768] = "";
    WideCharToMultiByte(CP_UTF8, 0, path != NULL ? path : L"", -1, folders, sizeof folders - 1,
                        NULL, NULL);
    text_add(out, folders);
    *separator = ';';
}

// Only .exe files: a batch file would hand its arguments to a shell.
Path child_runnable(const char *path) {
    const Path program =
        str_ends_with_nocase(str_view(path), ".exe")
            ? path_from(path)
            : path_join(path_parent(path).text, phrase("%s.exe", path_name(path)).text);
    return file_info(program.text).exists && !file_info(program.text).is_folder ? program
                                                                                : (Path){""};
}

// The child splits its command line again, so each argument is quoted the way its C library
// expects.
static Wide command_line(const char *const *arguments) {
    Text line = {0};
    for (; *arguments != NULL; arguments++) {
        text_add(&line, line.length > 0 ? " \"" : "\"");
        for (const char *c = *arguments; *c != '\0'; c++) {
            const char after_backslashes = c[strspn(c, "\\")];
            text_add(&line, *c == '"' || (*c == '\\' &&
                                          (after_backslashes == '"' || after_backslashes == '\0'))
                                ? "\\"
                                : "");
            text_add_char(&line, *c);
        }
        text_add(&line, "\"");
    }
    const Wide wide = to_wide(text_chars(&line));
    text_free(&line);
    return wide;
}

// The child inherits its own two pipe ends and nothing else, whatever other threads have open.
static bool create_process(const char *path, const char *const *arguments, const char *folder,
                           HANDLE ends[2], PROCESS_INFORMATION *info) {
    SIZE_T size = 0;
    InitializeProcThreadAttributeList(NULL, 1, 0, &size);
    STARTUPINFOEXW start = {{.cb = sizeof start,
                             .dwFlags = STARTF_USESTDHANDLES,
                             .hStdInput = ends[0],
                             .hStdOutput = ends[1]},
                            memory_zeroed(1, size)};
    Wide line = command_line(arguments);
    const bool has_list = InitializeProcThreadAttributeList(start.lpAttributeList, 1, 0, &size);
    const bool created =
        has_list &&
        UpdateProcThreadAttribute(start.lpAttributeList, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST, ends,
                                  2 * sizeof *ends, NULL, NULL) &&
        CreateProcessW(to_wide(path).text, line.text, NULL, NULL, TRUE,
                       CREATE_NO_WINDOW | CREATE_SUSPENDED | EXTENDED_STARTUPINFO_PRESENT, NULL,
                       to_wide(path_resolve(folder).text).text, &start.StartupInfo, info);
    if (has_list) {
        DeleteProcThreadAttributeList(start.lpAttributeList);
    }
    free(start.lpAttributeList);
    return created;
}

Child *child_start(const char *path, const char *const *arguments, const char *folder,
                   Error *error) {
    Child *child = memory_zeroed(1, sizeof *child);
    SECURITY_ATTRIBUTES inherited = {sizeof inherited, NULL, TRUE};
    HANDLE ends[2] = {NULL, NULL};
    PROCESS_INFORMATION info = {0};
    const bool started = CreatePipe(&ends[0], &child->input, &inherited, 1 << 20) &&
                         CreatePipe(&child->output, &ends[1], &inherited, 1 << 16) &&
                         create_process(path, arguments, folder, ends, &info);
    CloseHandle(ends[0]);
    CloseHandle(ends[1]);
    if (!started) {
        error_from_phrase(error,
                          say("{path}: the program could not be started", part_text("path", path)));
        CloseHandle(child->input);
        CloseHandle(child->output);
        free(child);
        return NULL;
    }
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {.BasicLimitInformation.LimitFlags =
                                                       JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE};
    child->process = info.hProcess;
    child->job = CreateJobObjectW(NULL, NULL);
    SetInformationJobObject(child->job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
    AssignProcessToJobObject(child->job, child->process);
    // A write to a full pipe then fails instead of waiting for ever.
    SetNamedPipeHandleState(child->input, &(DWORD){PIPE_NOWAIT}, NULL, NULL);
    ResumeThread(info.hThread);
    CloseHandle(info.hThread);
    return child;
}

int child_finish(Child *child, int grace_ms) {
    DWORD status = 0;
    CloseHandle(child->input);
    const bool exited = WaitForSingleObject(child->process, (DWORD)grace_ms) == WAIT_OBJECT_0 &&
                        GetExitCodeProcess(child->process, &status);
    TerminateProcess(child->process, 1);
    CloseHandle(child->job);
    CloseHandle(child->process);
    CloseHandle(child->output);
    free(child);
    return exited ? (int)status : -1;
}

bool child_write(Child *child, StrView text) {
    DWORD written = 0;
    return WriteFile(child->input, text.data, (DWORD)text.length, &written, NULL) &&
           written == text.length;
}

// An anonymous pipe cannot be waited on, so it is polled while an answer is expected.
int child_read(Child *child, int wait_ms, char *out, size_t size) {
    const int64_t until_ms = system_now_ms() + wait_ms;
    for (bool has_exited = false;;
         has_exited = WaitForSingleObject(child->process, 1) == WAIT_OBJECT_0) {
        DWORD count = 0;
        if (!PeekNamedPipe(child->output, NULL, 0, NULL, &count, NULL)) {
            return -1;
        }
        if (count > 0) {
            return ReadFile(child->output, out, count < size ? count : (DWORD)size, &count, NULL)
                       ? (int)count
                       : -1;
        }
        if (has_exited || system_now_ms() >= until_ms) {
            return has_exited ? -1 : 0;
        }
    }
}
