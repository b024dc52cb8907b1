#include "base/subcommand.h"

#include "base/print.h"

static Phrase full_name(const Invocation *call) {
    return phrase("%s%s%s", call->program, call->command->name[0] != '\0' ? " " : "",
                  call->command->name);
}

bool invocation_parse(Invocation *call, const Option *options) {
    const Subcommand *command = call->command;
    call->status = EXIT_BAD_USAGE;
    if (!arguments_parse(call->word_count, call->words, options, &call->operands, &call->error)) {
        return false;
    }
    if (call->operands.wants_help || call->operands.wants_version) {
        Text help = {0};
        arguments_describe(options, &help);
        if (call->operands.wants_version) {
            printf("%s %s\n", call->program, LUFT_VERSION);
        } else {
            printf("Usage: %s [OPTIONS] %s\n%s\n\n%s", full_name(call).text, command->operands,
                   command->summary, text_chars(&help));
        }
        text_free(&help);
        call->status = EXIT_DONE;
        return false;
    }
    if (call->operands.count < command->least_operands) {
        return error_set(&call->error, "%s is missing", command->operands);
    }
    return call->operands.count <= command->most_operands ||
           error_set(&call->error, "\"%s\" was not expected",
                     call->operands.items[command->most_operands]);
}

int invocation_run(const char *program, const Subcommand *command, int word_count, char **words) {
    Invocation call = {
        .program = program, .command = command, .word_count = word_count, .words = words};
    int status = command->run(&call);
    if ((fflush(stdout) != 0 || ferror(stdout) != 0) && status == EXIT_DONE) {
        error_format(&call.error, "the output could not be written");
        status = EXIT_BAD_INPUT;
    }
    if (status != EXIT_DONE && call.error.message[0] != '\0') {
        print_line(stderr, "%s: %s", program, call.error.message);
    }
    if (status == EXIT_BAD_USAGE) {
        fprintf(stderr, "Try \"%s --help\".\n", full_name(&call).text);
    }
    return status;
}

int subcommand_main(const char *program, const Subcommand *commands, int argc, char **argv) {
    const StrView name = str_view(argc > 1 ? argv[1] : "");
    for (const Subcommand *command = commands; command->name != NULL; command++) {
        if (str_equals(name, command->name)) {
            return invocation_run(program, command, argc - 2, argv + 2);
        }
    }
    if (str_equals(name, "--version")) {
        printf("%s %s\n", program, LUFT_VERSION);
        return EXIT_DONE;
    }
    const bool asked =
        str_equals(name, "--help") || str_equals(name, "-h") || str_equals(name, "help");
    FILE *out = asked ? stdout : stderr;
    if (!asked && name.length > 0) {
        print_line(out, "%s: there is no command \"%s\"", program, name.data);
    }
    fprintf(out, "Usage: %s COMMAND [OPTIONS]\n\n", program);
    for (const Subcommand *command = commands; command->name != NULL; command++) {
        fprintf(out, "  %-12s %s\n", command->name, command->summary);
    }
    fprintf(out, "\n\"%s COMMAND --help\" lists a command's options.\n", program);
    return asked ? EXIT_DONE : EXIT_BAD_USAGE;
}
