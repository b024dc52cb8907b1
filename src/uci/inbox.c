#include "inbox.h"

#include "platform/file.h"
#include "platform/system.h"

enum { MOST_WAITING = 10000, LATE_MS = 250 };

// The protocol says to skip unknown words, and try the rest of the line.
static bool read_message(StrView line, UciMessage *out) {
    static const char *const WORDS[UCI_VERBS] = {"uci",        "isready", "stop",     "ponderhit",
                                                 "quit",       "go",      "position", "setoption",
                                                 "ucinewgame", "bench"};
    for (StrView word = str_next_word(&line); word.length > 0; word = str_next_word(&line)) {
        for (UciVerb verb = 0; verb < UCI_VERBS; verb++) {
            if (str_equals(word, WORDS[verb])) {
                *out = (UciMessage){.verb = verb, .arguments = str_duplicate(line)};
                return true;
            }
        }
    }
    return false;
}

static void deliver(Inbox *inbox, UciMessage message) {
    monitor_lock(inbox->monitor);
    while (inbox->messages.count == MOST_WAITING) {
        monitor_wait(inbox->monitor);
    }
    ARRAY_PUSH(inbox->messages, message);
    inbox->counts[message.verb]++;
    monitor_notify_all(inbox->monitor);
    monitor_unlock(inbox->monitor);
}

static void read_all(void *context) {
    Inbox *inbox = context;
    Text line = {0};
    UciMessage message = {0};
    int64_t last_ms = system_now_ms();
    while (message.verb != UCI_QUIT && file_read_line(inbox->in, &line)) {
        if (read_message(text_view(&line), &message)) {
            message.is_late = system_now_ms() - last_ms >= LATE_MS;
            deliver(inbox, message);
            last_ms = system_now_ms();
        }
    }
    text_free(&line);
    monitor_lock(inbox->monitor);
    inbox->has_ended = true;
    monitor_notify_all(inbox->monitor);
    monitor_unlock(inbox->monitor);
}

void inbox_open(Inbox *inbox, FILE *in, Monitor *monitor) {
    *inbox = (Inbox){.in = in, .monitor = monitor};
    inbox->reader = thread_start(read_all, inbox);
}

void inbox_close(Inbox *inbox) {
    thread_join(inbox->reader);
    ARRAY_FREE(inbox->messages);
}

static UciMessage remove_message(Inbox *inbox, int index) {
    UciMessage *messages = inbox->messages.items;
    const UciMessage message = messages[index];
    inbox->messages.count--;
    memmove(messages + index, messages + index + 1,
            (size_t)(inbox->messages.count - index) * sizeof message);
    inbox->counts[message.verb]--;
    monitor_notify_all(inbox->monitor);
    return message;
}

bool inbox_take(Inbox *inbox, UciMessage *out) {
    while (inbox->messages.count == 0 && !inbox->has_ended) {
        monitor_wait(inbox->monitor);
    }
    if (inbox->messages.count == 0) {
        return false;
    }
    *out = remove_message(inbox, 0);
    return true;
}

bool inbox_withdraw(Inbox *inbox, UciVerb verb) {
    for (int i = 0; i < inbox->messages.count && inbox->counts[verb] > 0; i++) {
        if (inbox->messages.items[i].verb == verb) {
            free(remove_message(inbox, i).arguments);
            return true;
        }
    }
    return false;
}

bool inbox_has_spare_stop(const Inbox *inbox, bool go_is_first) {
    bool follows_go = go_is_first;
    for (int i = 0; i < inbox->messages.count && inbox->counts[UCI_STOP] > 0; i++) {
        const UciVerb verb = inbox->messages.items[i].verb;
        if (verb == UCI_STOP && (!follows_go || inbox->messages.items[i].is_late)) {
            return true;
        }
        follows_go = verb == UCI_GO || (follows_go && verb != UCI_STOP);
    }
    return false;
}
