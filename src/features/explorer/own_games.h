// "My games", made searchable by the colour that the user had.
#pragma once
#include "services/databases.h"

// What the user is called there. `user_name` may be empty.
const char *own_games_name(const Path *user_name);

// As my_games_index(). A filter knows players by name, but the user may have played under several,
// or none; so in the index, and only there, they always have own_games_name(). Without
// `keeps_borrowed` it lacks other people's games that the user has only changed.
bool own_games_index(PgnIndex *out, const char *data_folder, const Path *user_name,
                     bool keeps_borrowed, const atomic_bool *cancel, Error *error);
