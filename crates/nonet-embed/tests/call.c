/* Usage: call NAME OPTIONS <PUZZLES. Prints a call's JSON and message, and exits with minus its code. */
#include <nonet.h>
#include <stdio.h>
#include <string.h>

static const struct {
    const char *name;
    nonet_result *(*function)(const char *, const char *);
} calls[] = {{"solve", nonet_solve}, {"count", nonet_count}, {"check", nonet_check},
             {"rate", nonet_rate},   {"hint", nonet_hint},   {"explain", nonet_explain}};

static nonet_result *call(const char *name, const char *options) {
    static char puzzles[1 << 20];
    if (strcmp(name, "generate") == 0) return nonet_generate(options);
    size_t length = fread(puzzles, 1, sizeof puzzles, stdin);
    if (length == sizeof puzzles) return NULL;
    if (strcmp(name, "convert") == 0) return nonet_convert(puzzles, length, options);
    for (size_t i = 0; i < sizeof calls / sizeof *calls; i++) {
        if (strcmp(name, calls[i].name) == 0) return calls[i].function(puzzles, options);
    }
    return NULL;
}

int main(int argc, char **argv) {
    nonet_result *result = argc == 3 ? call(argv[1], argv[2]) : NULL;
    if (!result) {
        fputs("usage: call NAME OPTIONS <PUZZLES, with less than 1 MiB of them\n", stderr);
        return 100;
    }
    fputs(result->json, stdout);
    if (*result->message) fprintf(stderr, "%s\n", result->message);
    int status = -result->code;
    nonet_free(result);
    return status;
}
