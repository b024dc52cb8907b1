// libFuzzer's entry. FUZZ_TARGET names the target, whose seeds are written into corpus/NAME.
// Without it, the program lists the names.
#include "targets.h"

int LLVMFuzzerInitialize(const int *argc, char ***argv);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static const FuzzTarget *chosen;

static void write_seeds(void) {
    const Path corpus = path_join("corpus", chosen->name);
    Seeds seeds = {0};
    chosen->sow(&seeds);
    for (int i = 0; i < seeds.count; i++) {
        put_file(&corpus, phrase("seed-%d", i).text, text_view(&seeds.items[i]));
    }
    seeds_free(&seeds);
}

int LLVMFuzzerInitialize(const int *argc, char ***argv) {
    (void)argc;
    (void)argv;
    // Outside a test, a failed assertion would otherwise leave without a word.
    setenv("CMOCKA_TEST_ABORT", "1", 1);
    const char *name = getenv("FUZZ_TARGET");
    for (int i = 0; (chosen = fuzz_target_at(i)) != NULL; i++) {
        if (name == NULL) {
            puts(chosen->name);
        } else if (strcmp(name, chosen->name) == 0) {
            write_seeds();
            return 0;
        }
    }
    if (name != NULL) {
        fprintf(stderr, "There is no fuzz target \"%s\".\n", name);
    }
    exit(name == NULL ? EXIT_SUCCESS : EXIT_FAILURE);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    fuzz_run(chosen, (StrView){(const char *)data, size});
    return 0;
}
