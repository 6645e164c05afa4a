/* Tests of libnonet. It is valid C99 and C++, and takes the version that the library should have. */
#include <nonet.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define CHECK(condition) \
    ((condition) ? (void)0 : (fprintf(stderr, "embed.c:%d: %s\n", __LINE__, #condition), exit(1)))
#define GIVES(call, json) expect(__LINE__, call, NONET_OK, json, NULL)
#define REMARKS(call, json, message) expect(__LINE__, call, NONET_OK, json, message)
#define REFUSES(call, message) expect(__LINE__, call, NONET_BAD_ARGUMENT, NULL, message)

#define PUZZLE "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
#define SOLVED "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
#define EMPTY "................................................................................."
#define EMPTY_4X4 "................"

/* The program's own, with the names of sudoku.h and of a symbol in Rust's runtime. */
#ifdef __cplusplus
extern "C" {
#endif
int DIM, read_sudoku, sudoku_destroy, print_sol, reset_sol, erase_cell, next_cell, fill_cell,
    choices_cell, solved_puzzle, rust_eh_personality;
int solve(void) { return 42; }
#ifdef __cplusplus
}
#endif

/* NULL stands for no text at all. */
static int has(const char *text, const char *part) { return part ? !!strstr(text, part) : !*text; }

static void expect(int line, nonet_result *result, int code, const char *json, const char *message) {
    if (result->code != code || !has(result->json, json) || !has(result->message, message)) {
        fprintf(stderr, "embed.c:%d: code %d\n%s%s\n", line, result->code, result->json, result->message);
        exit(1);
    }
    nonet_free(result);
}

static void test_answers(void) {
    GIVES(nonet_solve(PUZZLE, NULL), "\"status\":\"unique\",\"solution\":\"" SOLVED "\"}\n");
    GIVES(nonet_count(EMPTY_4X4, "{\"limit\": 0}"), "\"count\":288,");
    GIVES(nonet_count(EMPTY_4X4, "{\"rules\": [\"x\"]}"), "\"count\":48,");
    GIVES(nonet_convert(PUZZLE "123", 81, NULL), "{\"puzzle\":\"" PUZZLE "\"}\n");
    GIVES(nonet_check(PUZZLE, ""), "\"clues\":30,");
    GIVES(nonet_rate(PUZZLE, "{\"minutes\": true}"), "\"minutes\":");
    GIVES(nonet_hint("123.341221434321", "null"), "{\"cell\":\"r1c4\",\"digit\":4}");
    GIVES(nonet_explain(PUZZLE, "{\"without\": null}"), "{\"cell\":\"r9c1\",\"digit\":3}");
    GIVES(nonet_generate("{\"size\": 4, \"seed\": 18446744073709551615}"), "\"number\":0,");
    GIVES(nonet_generate("{\"n\": 0, \"seed\": 1}"), NULL);

    char solution[81];
    uint8_t status;
    int64_t count;
    CHECK(nonet_solve_many(PUZZLE, 1, 81, 1, solution, &status) == NONET_OK);
    CHECK(status == NONET_UNIQUE && memcmp(solution, SOLVED, 81) == 0);
    CHECK(nonet_count_many(EMPTY, 1, 81, 1, 5, &count) == NONET_OK && count == 5);
}

static void test_a_drawn_seed_is_told(void) {
    nonet_result *drawn = nonet_generate("{\"size\": 4}");
    char seed[21], options[64];
    CHECK(drawn->code == NONET_OK && sscanf(drawn->message, "using seed %20s", seed) == 1);
    snprintf(options, sizeof options, "{\"size\": 4, \"seed\": %s}", seed);
    GIVES(nonet_generate(options), drawn->json);
    nonet_free(drawn);
}

static void test_bad_puzzles(void) {
    REFUSES(nonet_solve(NULL, NULL), "puzzles: expected text, found NULL");
    REFUSES(nonet_convert(NULL, 0, NULL), "puzzles: expected bytes, found NULL");
    REFUSES(nonet_convert(PUZZLE, SIZE_MAX, NULL), "length: ");
    REFUSES(nonet_convert("\0\0\0\x10" "ftypheic\0\0\0\0", 16, NULL), "HEIC");
    REFUSES(nonet_solve("", NULL), "puzzles: no puzzle found");
    REMARKS(nonet_solve(PUZZLE "\n123\n" PUZZLE, NULL), "found 3\"}\n{\"puzzle\":\"" PUZZLE,
            "2:4: expected 81 cells, found 3");
    REMARKS(nonet_hint("53\xff\xfe", NULL), "\"status\":\"invalid\"", "1:");
    /* A name in Latin-1 comes back in UTF-8. */
    GIVES(nonet_solve("name,puzzle\ncaf\xe9 cr\xe8me," PUZZLE "\n", NULL), "caf\xc3\xa9 cr\xc3\xa8me");
}

static void test_bad_options(void) {
    REFUSES(nonet_solve(PUZZLE, "{\"limit\": 2}"),
            "options: unknown key \"limit\"; this call takes boxes, from, rules, size, timeout");
    REFUSES(nonet_generate("{\"grdae\": null}"), "unknown key \"grdae\"");
    REFUSES(nonet_solve(PUZZLE, "{\"a\\u0000b\": 1}"), "b\"; this call takes");
    REFUSES(nonet_solve(PUZZLE, "{\"size\": 9"), "at line 1 column 10");
    REFUSES(nonet_solve(PUZZLE, "[]"), "options: ");
    REFUSES(nonet_solve(PUZZLE, "{\"rules\": \"\xff\"}"), "options: invalid utf-8");
    REFUSES(nonet_solve(PUZZLE, "{\"rules\": \"y\"}"), "rules: ");
    REFUSES(nonet_solve(PUZZLE, "{\"timeout\": 0}"), "timeout: expected a number of seconds above 0");
    REFUSES(nonet_count(PUZZLE, "{\"limit\": -1}"), "limit: expected a whole number from 0, not -1");
    REFUSES(nonet_rate(PUZZLE, "{\"minutes\": 1}"), "minutes: expected true or false, not 1");
    REFUSES(nonet_hint(PUZZLE, "{\"level\": 4}"), "level: expected 1, 2 or 3, not 4");
    REFUSES(nonet_hint(PUZZLE, "{\"cell\": \"r1c3\", \"all\": true}"), "cell: it cannot be given with all");
    REFUSES(nonet_hint(PUZZLE, "{\"entries\": \"123\"}"), "entries: 1:4: expected 81 cells");
    REFUSES(nonet_explain(PUZZLE, "{\"without\": [\"luck\"]}"), "without: ");
    REFUSES(nonet_generate("{\"clues\": 16}"), "impossible request: ");
    REFUSES(nonet_generate("{\"size\": 6, \"minimal\": true}"), "minimal is only for classic");
    REFUSES(nonet_generate("{\"n\": 100001}"), "n: expected a whole number from 0 to 100000");
    REFUSES(nonet_generate("{\"skip\": 18446744073709551615}"), "skip: ");
    nonet_free(NULL);
}

/* Without its limit, none of these but the last would end. */
static void test_time_limits(void) {
    GIVES(nonet_count(EMPTY, "{\"limit\": 0, \"timeout\": 0.01}"), "\"status\":\"timeout\"");
    expect(__LINE__, nonet_generate("{\"seed\": 1, \"clues\": 18, \"rating\": \"11-\", \"timeout\": 0.01}"),
           NONET_TIMED_OUT, NULL, "timed out with 0 of 1 puzzle");
    GIVES(nonet_solve(PUZZLE, "{\"timeout\": 1e300}"), SOLVED);
}

static void *explain(void *unused) {
    (void)unused;
    return nonet_explain(PUZZLE, NULL);
}

/* Each result is freed on another thread than made it. The stacks are as small as Apple's. */
static void test_threads(void) {
    pthread_t threads[3];
    pthread_attr_t small;
    CHECK(pthread_attr_init(&small) == 0 && pthread_attr_setstacksize(&small, 512 * 1024) == 0);
    for (int i = 0; i < 3; i++) CHECK(pthread_create(&threads[i], &small, explain, NULL) == 0);
    nonet_result *ours = nonet_explain(PUZZLE, NULL);
    for (int i = 0; i < 3; i++) {
        void *theirs;
        CHECK(pthread_join(threads[i], &theirs) == 0);
        GIVES((nonet_result *)theirs, ours->json);
    }
    nonet_free(ours);
    pthread_attr_destroy(&small);
}

int main(int argc, char **argv) {
    CHECK(argc == 2 && strcmp(nonet_version(), argv[1]) == 0);
    CHECK(solve() == 42);
    test_answers();
    test_a_drawn_seed_is_told();
    test_bad_puzzles();
    test_bad_options();
    test_time_limits();
    test_threads();
    return 0;
}
