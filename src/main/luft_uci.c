#include "platform/system.h"
#include "uci/server.h"

int main(int argc, char **argv) {
    static const Subcommand COMMAND = {
        "",
        "[bench [DEPTH]]",
        "Luft's chess engine. It speaks UCI on standard input and output.",
        0,
        2,
        uci_main};
    system_start(&argc, &argv);
    return invocation_run("luft-uci", &COMMAND, argc - 1, argv + 1);
}
