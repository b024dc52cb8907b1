#include "services/services.h"

// One spd-say lives on and says each line that it reads, so the window never waits for it.
static Process *speaker_of(Narrator *narrator) {
    // It echoes its input, which must not pile up.
    ReadResult echo = narrator->speaker != NULL ? READ_LINE : READ_CLOSED;
    while (echo == READ_LINE) {
        echo = process_read_line(narrator->speaker, 0, &(StrView){0});
    }
    if (echo == READ_CLOSED) {
        process_finish(narrator->speaker, 0);
        narrator->speaker = process_start(
            (const char *[]){"spd-say", "--application-name", "Luft", "--priority", "message",
                             "--language", catalogue_language(), "--pipe-mode", NULL},
            START_HERE, NULL);
    }
    return narrator->speaker;
}

void speak(Services *services, const char *text) {
    if (!services->host.may_speak || !services->settings.values[SETTING_SPEECH]) {
        return;
    }
    // A line that began with "!-!" would be a command.
    Text line = {0};
    text_add(&line, " ");
    const Phrase spoken = figurines_to_letters(str_view(text));
    for (const char *c = spoken.text; *c != '\0'; c++) {
        text_add_char(&line, (char)(char_is_space(*c) ? ' ' : *c));
    }
    text_add(&line, "\n");
    Process *speaker = speaker_of(&services->narrator);
    if (speaker != NULL) {
        process_write(speaker, text_view(&line));
    }
    text_free(&line);
}

void announce(Services *services, const char *text, bool is_problem) {
    if (services->host.announce != NULL) {
        services->host.announce(services->host.context, text, is_problem);
    }
    speak(services, text);
}

static void give_notice(Services *services, const Phrase *text, bool is_problem) {
    services->narrator.notice = *text;
    services->narrator.is_problem = is_problem;
    announce(services, text->text, is_problem);
}

void notify(Services *services, Phrase text) {
    give_notice(services, &text, false);
}

void notify_problem(Services *services, Phrase text) {
    give_notice(services, &text, true);
}

void notify_error(Services *services, const Error *error) {
    notify_problem(services, error_phrase(error));
}

void notice_clear(Narrator *narrator) {
    narrator->notice = (Phrase){0};
    narrator->is_problem = false;
    narrator->typed_fault = (TypedFault){0};
}

void warn(Services *services, Phrase text) {
    error_from_phrase(&services->narrator.warning, text);
}

void make_sound(const Services *services, Sound sound) {
    if (services->settings.values[SETTING_SOUND] && services->host.play_sound != NULL) {
        services->host.play_sound(services->host.context, sound);
    }
}

void announce_move(Services *services, const Game *game, NodeId node, Phrase words) {
    const Move move = game_node(game, node)->move;
    Sound sound = SOUND_MOVE;
    if (game_position(game, node)->checkers != 0) {
        sound = SOUND_CHECK;
    } else if (position_captured(game_position_before(game, node), move) != TYPE_NONE) {
        sound = SOUND_CAPTURE;
    }
    make_sound(services, sound);
    announce(services, words.text, false);
}

Narration narrate(const Services *services) {
    const Activity *front = stage_front(&services->stage);
    const Activity *top = front->methods->narrates_lines ? front : stage_top(&services->stage);
    const Narrator *narrator = &services->narrator;
    Narration status = top->methods->status(top->context);
    if (narrator->notice.text[0] != '\0') {
        status.body = narrator->notice;
        status.is_problem = narrator->is_problem;
    }
    return status;
}
