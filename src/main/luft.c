#include "platform/system.h"
#include "render/window.h"

// SDL's flags for Windows rename main(); system_start() does what its wrapper would.
#undef main

int main(int argc, char **argv) {
    static const Subcommand COMMAND = {
        "",
        "[FILE.pgn|FILE.luft]",
        "Play chess, and get better at it. Press ? in the window for the keys.",
        0,
        1,
        window_main};
    system_start(&argc, &argv);
    return invocation_run("luft", &COMMAND, argc - 1, argv + 1);
}
