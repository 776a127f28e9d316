#include "cmd/arguments.h"

#include <getopt.h>
#include <stdlib.h>
#include <string.h>

/* What getopt_long returns: these, or FIRST_SETTING plus the index of a setting. */
enum { PLAIN_ARGUMENT = 1, HELP = 'h', FIRST_SETTING = 256 };

static void list_long_options(const Options *options, struct option *list) {
    for (size_t i = 0; i < options->count; i++) {
        const Option *option = options->settings[i].option;
        struct option entry = {option->name,
                               option->type == OPTION_FLAG ? no_argument : required_argument, NULL,
                               FIRST_SETTING + (int)i};
        *list++ = entry;
        entry.name = "h";
        if (strcmp(option->name, "heuristic") == 0)
            *list++ = entry;
    }
    *list++ = (struct option){"help", no_argument, NULL, HELP};
    *list = (struct option){0};
}

/* getopt_long would take an abbreviation, which a later option could make ambiguous. */
static bool check_spelling(const char *word, const struct option *list, const char *command,
                           Error *error) {
    int length = (int)strcspn(word, "=");
    const char *meant = NULL;
    for (; list->name && length > 2 && word[1] == '-'; list++) {
        if (strncmp(list->name, word + 2, (size_t)length - 2) != 0)
            continue;
        if (!list->name[length - 2])
            return true;
        meant = meant ? meant : list->name;
    }
    if (meant)
        return refuse(error, "%s has no option %.*s; did you mean --%s?", command, length, word,
                      meant);
    return refuse(error, "%s has no option %.*s; see 'search %s --help'", command, length, word,
                  command);
}

static bool add_plain(Arguments *arguments, const Options *options, const char *text,
                      const char *command, Error *error) {
    for (size_t i = 0; i < options->count; i++) {
        const Option *option = options->settings[i].option;
        if (option->flags & OPTION_INPUT) {
            arguments->list[arguments->count++] = (Argument){option, text};
            return true;
        }
    }
    return refuse(error, "%s takes no plain argument, but got '%s'; see 'search %s --help'",
                  command, text, command);
}

/* A second input would silently take the place of the first. */
static bool check_one_input(const Arguments *arguments, const char *command, Error *error) {
    const char *first = NULL;
    for (size_t i = 0; i < arguments->count; i++) {
        Argument argument = arguments->list[i];
        if ((argument.option->flags & (OPTION_INPUT | OPTION_REPEATS)) != OPTION_INPUT)
            continue;
        if (first)
            return refuse(error, "%s takes one input, but got '%s' and '%s'", command, first,
                          argument.text);
        first = argument.text;
    }
    return true;
}

bool asks_for_help(const char *word) {
    return strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0;
}

bool arguments_read(Arguments *arguments, const Options *options, const char *command, int argc,
                    char **argv, Error *error) {
    *arguments = (Arguments){.list = calloc((size_t)argc + 1, sizeof(Argument))};
    if (!arguments->list)
        return fail_system(error, "out of memory");
    struct option list[OPTIONS_MAX + 3];
    list_long_options(options, list);

    opterr = optind = 0;
    for (int at = 1, code; (code = getopt_long(argc, argv, "-:h", list, NULL)) != -1; at = optind) {
        const char *word = argv[at];
        if (code == PLAIN_ARGUMENT) {
            if (!add_plain(arguments, options, optarg, command, error))
                return false;
        } else if (asks_for_help(word)) {
            return arguments->wants_help = true;
        } else if (!check_spelling(word, list, command, error)) {
            return false;
        } else if (code < FIRST_SETTING) {
            return refuse(error, "%.*s %s", (int)strcspn(word, "="), word,
                          code == ':' ? "needs a value" : "takes no value");
        } else {
            arguments->list[arguments->count++] =
                (Argument){options->settings[code - FIRST_SETTING].option, optarg};
        }
    }
    for (; optind < argc; optind++)
        if (!add_plain(arguments, options, argv[optind], command, error))
            return false;
    return check_one_input(arguments, command, error);
}
