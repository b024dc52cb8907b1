#pragma once
#include "app/app.h"

// `play` is that feature's context.
void launch_apply(Services *services, void *play, const Launch *launch);
