#include "sound.h"

#include "platform/system.h"
#include "platform/thread.h"

#include <SDL.h>
#include <math.h>

enum {
    RATE = 44100,
    LONGEST = RATE * 6 / 10,
    NOTES_IN_A_SOUND = 3,
    POLL_MS = 15,
    LINGER_MS = 300,
    RETRY_MS = 60000
};

struct SoundPlayer {
    Thread *thread;
    Monitor *monitor; // Guards the next two.
    unsigned wanted;  // A bit for each sound.
    bool is_closing;
};

// A struck note that dies away.
typedef struct {
    double start_s;
    double hertz;
    double fade_s;
    double loudness;
} Note;

static const Note NOTES[SOUND_COUNT][NOTES_IN_A_SOUND] = {
    [SOUND_MOVE] = {{0, 210, 0.014, 0.2}, {0, 620, 0.007, 0.1}, {0, 1500, 0.003, 0.04}},
    [SOUND_CAPTURE] = {{0, 900, 0.006, 0.14}, {0.035, 170, 0.02, 0.24}, {0.035, 540, 0.009, 0.12}},
    [SOUND_CHECK] = {{0, 210, 0.014, 0.18}, {0.01, 880, 0.05, 0.07}, {0.01, 1320, 0.03, 0.03}},
    [SOUND_END] = {{0, 392, 0.06, 0.08}, {0.09, 494, 0.06, 0.08}, {0.18, 587, 0.07, 0.08}},
};

static double level_of(const Note *note, double time_s) {
    enum { ATTACKS_A_SECOND = 2000, AUDIBLE_FADES = 8 };
    const double full_turn = 6.2831853;
    const double age_s = time_s - note->start_s;
    if (age_s <= 0 || age_s >= AUDIBLE_FADES * note->fade_s) {
        return 0;
    }
    return note->loudness * fmin(age_s * ATTACKS_A_SECOND, 1) * exp(-age_s / note->fade_s) *
           sin(full_turn * note->hertz * age_s);
}

static int64_t queued_ms(SDL_AudioDeviceID device) {
    return (int64_t)(SDL_GetQueuedAudioSize(device) / sizeof(int16_t)) * 1000 / RATE;
}

static void queue_sound(SDL_AudioDeviceID device, Sound sound) {
    int16_t samples[LONGEST];
    int length = 0;
    for (int i = 0; i < LONGEST; i++) {
        double level = 0;
        for (int n = 0; n < NOTES_IN_A_SOUND; n++) {
            level += level_of(&NOTES[sound][n], (double)i / RATE);
        }
        samples[i] = (int16_t)(level * INT16_MAX);
        if (samples[i] != 0) {
            length = i + 1;
        }
    }
    SDL_QueueAudio(device, samples, (Uint32)length * sizeof *samples);
}

// Returns false when closing.
static bool take_wanted(SoundPlayer *player, bool waits, unsigned *wanted) {
    monitor_lock(player->monitor);
    while (waits && player->wanted == 0 && !player->is_closing) {
        monitor_wait(player->monitor);
    }
    *wanted = player->wanted;
    player->wanted = 0;
    const bool goes_on = !player->is_closing;
    monitor_unlock(player->monitor);
    return goes_on;
}

// Returns whether there was a device.
static bool play_until_quiet(SoundPlayer *player, unsigned wanted) {
    if (SDL_AudioInit(NULL) != 0) {
        return false;
    }
    const SDL_AudioDeviceID device = SDL_OpenAudioDevice(
        NULL, 0,
        &(SDL_AudioSpec){.freq = RATE, .format = AUDIO_S16SYS, .channels = 1, .samples = 1024},
        NULL, 0);
    if (device != 0) {
        SDL_PauseAudioDevice(device, 0);
        int64_t close_ms = 0;
        do {
            for (Sound sound = 0; sound < SOUND_COUNT; sound++) {
                if (wanted >> sound & 1) {
                    queue_sound(device, sound);
                }
            }
            if (wanted != 0) {
                close_ms = system_now_ms() + queued_ms(device) + LINGER_MS;
            }
            system_sleep_ms(POLL_MS);
        } while (system_now_ms() < close_ms && take_wanted(player, false, &wanted));
        SDL_CloseAudioDevice(device);
    }
    SDL_AudioQuit();
    return device != 0;
}

static void ignore_complaint(const char *file, int line, const char *function, int cause,
                             const char *format, ...) {
    (void)file;
    (void)line;
    (void)function;
    (void)cause;
    (void)format;
}

// ALSA prints to standard error when there is no device. It stays loaded, or it would forget this.
static void silence_alsa(void) {
    typedef int SetHandler(__typeof__(ignore_complaint) *handler);
    void *alsa = strcmp(SDL_GetPlatform(), "Linux") == 0 ? SDL_LoadObject("libasound.so.2") : NULL;
    SetHandler *set_handler =
        alsa != NULL ? (SetHandler *)SDL_LoadFunction(alsa, "snd_lib_error_set_handler") : NULL;
    if (set_handler != NULL) {
        set_handler(ignore_complaint);
    }
}

static void serve(void *context) {
    silence_alsa();
    int64_t retry_ms = 0;
    for (unsigned wanted = 0; take_wanted(context, true, &wanted);) {
        if (system_now_ms() >= retry_ms && !play_until_quiet(context, wanted)) {
            retry_ms = system_now_ms() + RETRY_MS;
        }
    }
}

SoundPlayer *sound_player_create(void) {
    SoundPlayer *player = memory_zeroed(1, sizeof *player);
    player->monitor = monitor_create();
    return player;
}

static void tell(SoundPlayer *player, unsigned wanted, bool is_closing) {
    monitor_lock(player->monitor);
    player->wanted |= wanted;
    player->is_closing = is_closing;
    monitor_notify_all(player->monitor);
    monitor_unlock(player->monitor);
}

void sound_player_destroy(SoundPlayer *player) {
    tell(player, 0, true);
    thread_join(player->thread);
    monitor_destroy(player->monitor);
    free(player);
}

void sound_player_play(SoundPlayer *player, Sound sound) {
    tell(player, 1U << sound, false);
    if (player->thread == NULL) {
        player->thread = thread_start(serve, player);
    }
}
