// Shared by the files that make up the play mode.
#pragma once
#include "app/play.h"

// play_tags.c
void play_write_tags(Play *play);

// play_computer.c
void computer_cancel(Play *play);
void computer_ask(Play *play, int64_t now_ms);
