// A UCI engine that misbehaves as its argument says: crash, hang, flood, illegal, or not at all.
#include <stdio.h>
#include <string.h>

int main(int argc, char **argv) {
    const char *fault = argc > 1 ? argv[1] : "";
    char line[4096];
    while (fgets(line, sizeof line, stdin) != NULL && strncmp(line, "quit", 4) != 0) {
        if (strncmp(line, "uci\n", 4) == 0) {
            puts("id name Fake\noption name Skill Level type spin default 3 min 0 max 9\nuciok");
        } else if (strncmp(line, "isready", 7) == 0) {
            puts("readyok");
        } else if (strncmp(line, "go", 2) == 0 && strcmp(fault, "crash") == 0) {
            return 3;
        } else if (strncmp(line, "go", 2) == 0 && strcmp(fault, "hang") != 0) {
            while (strcmp(fault, "flood") == 0 && printf("info string %0999d\n", 0) > 0) {
            }
            printf("info depth 2 score cp 31 pv e2e4 e7e5 zz\nbestmove %s\n",
                   strcmp(fault, "illegal") == 0 ? "e2e5" : "e2e4");
        }
        fflush(stdout);
    }
    return 0;
}
