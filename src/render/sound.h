// Short synthesised sounds. Opening a device can be slow and an open one never sleeps, so a thread
// opens it for a sound and closes it soon after. Having no device is no error.
#pragma once
#include "services/host.h"

typedef struct SoundPlayer SoundPlayer;

SoundPlayer *sound_player_create(void);
void sound_player_destroy(SoundPlayer *player);
void sound_player_play(SoundPlayer *player, Sound sound);
