// A UCI engine that misbehaves as its argument says: crash, hang, flood, illegal, endless (until
// "stop"), twice (a second "bestmove"), or not at all. It takes a second argument as its name.
#include <stdio.h>
#include <string.h>

static void answer(const char *fault) {
    while (strcmp(fault, "flood") == 0 && printf("info string %0999d\n", 0) > 0) {
    }
    puts("info depth 1 multipv 1 score cp 20 pv d2d4\ninfo depth 1 multipv 2 score cp 10 pv e2e4\n"
         "info depth 2 nodes 5000 score cp 31 pv e2e4 e7e5 zz\n"
         "info depth 3 score cp 900 lowerbound pv d2d4");
    if (strcmp(fault, "endless") != 0) {
        printf("bestmove %s\n%s", strcmp(fault, "illegal") == 0 ? "e2e5" : "e2e4",
               strcmp(fault, "twice") == 0 ? "bestmove a2a3\n" : "");
    }
}

int main(int argc, char **argv) {
    const char *fault = argc > 1 ? argv[1] : "";
    char line[4096];
    while (fgets(line, sizeof line, stdin) != NULL && strncmp(line, "quit", 4) != 0) {
        if (strncmp(line, "uci\n", 4) == 0) {
            printf(
                "id name %s\noption name Skill Level type spin default 3 min 0 max 9\n"
                "option name Ponder type check default false\noption name Clear Hash type button\n"
                "option name MultiPV type spin default 1 min 1 max 5\nuciok\n",
                argc > 2 ? argv[2] : "Fake");
        } else if (strncmp(line, "isready", 7) == 0) {
            puts("readyok");
        } else if (strncmp(line, "go", 2) == 0 && strcmp(fault, "crash") == 0) {
            return 3;
        } else if (strncmp(line, "go", 2) == 0 && strcmp(fault, "hang") != 0) {
            answer(fault);
        } else if (strncmp(line, "stop", 4) == 0 && strcmp(fault, "endless") == 0) {
            puts("bestmove e2e4");
        }
        fflush(stdout);
    }
    return 0;
}
