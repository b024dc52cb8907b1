#include "process_native.h"

#include "base/message.h"

struct Process {
    Child *child;
    char buffer[16384];
    size_t start;
    size_t end;
};

Path process_find_program(const char *name) {
    if (path_name(name) != name) {
        return child_runnable(name);
    }
    Text folders = {0};
    char separator = ':';
    child_search_path(&folders, &separator);
    Path found = {""};
    for (StrView rest = text_view(&folders); rest.length > 0 && found.text[0] == '\0';) {
        Path folder;
        str_copy(folder.text, sizeof folder.text, str_next_field(&rest, separator));
        found = child_runnable(path_join(folder.text, name).text);
    }
    text_free(&folders);
    return found;
}

Process *process_start(const char *const *arguments, StartPlace place, Error *error) {
    const Path path = process_find_program(arguments[0]);
    if (path.text[0] == '\0') {
        const char *text = file_info(arguments[0]).exists
                               ? N_("{path}: this is not a program that can be run")
                               : N_("{path}: there is no such program");
        error_from_phrase(error, say(text, part_text("path", arguments[0])));
        return NULL;
    }
    // Only the folder is resolved: a program may go by the name of the link that it was called by.
    const Path folder = path_resolve(path_parent(path.text).text);
    Child *child = child_start(path_join(folder.text, path_name(path.text)).text, arguments,
                               place == START_IN_ITS_FOLDER ? folder.text : ".", error);
    if (child == NULL) {
        return NULL;
    }
    Process *process = memory_zeroed(1, sizeof *process);
    process->child = child;
    return process;
}

int process_finish(Process *process, int grace_ms) {
    const int status = process != NULL ? child_finish(process->child, grace_ms) : -1;
    free(process);
    return status;
}

bool process_write(Process *process, StrView text) {
    return child_write(process->child, text);
}

static bool take_line(Process *process, bool even_unfinished, StrView *line) {
    StrView rest = {process->buffer + process->start, process->end - process->start};
    if (rest.length == 0 || (!even_unfinished && memchr(rest.data, '\n', rest.length) == NULL)) {
        return false;
    }
    *line = str_next_field(&rest, '\n');
    line->length -= line->length > 0 && line->data[line->length - 1] == '\r';
    process->start = process->end - rest.length;
    return true;
}

ReadResult process_read_line(Process *process, int wait_ms, StrView *line) {
    if (take_line(process, process->end - process->start == sizeof process->buffer, line)) {
        return READ_LINE;
    }
    memmove(process->buffer, process->buffer + process->start, process->end - process->start);
    process->end -= process->start;
    process->start = 0;
    const int count = child_read(process->child, wait_ms, process->buffer + process->end,
                                 sizeof process->buffer - process->end);
    process->end += count > 0 ? (size_t)count : 0;
    const bool is_closed = count < 0;
    if (take_line(process, is_closed, line)) {
        return READ_LINE;
    }
    return is_closed ? READ_CLOSED : READ_NOTHING_YET;
}
