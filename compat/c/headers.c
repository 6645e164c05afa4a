/* Uses all of release 1f5f0c9's two headers, as C99 and as C++. Never edit it: see
 * compat/README.md. It reads input.txt on stdin, and must print expected.txt. */
#include <nonet.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sudoku.h>

#if !defined(NONET_H) || !defined(NONET_SUDOKU_H)
#error "a header's guard has changed"
#endif

#define CHECK(condition) check(condition, #condition, __LINE__)

static void check(bool holds, const char *condition, int line) {
    if (!holds) {
        fprintf(stderr, "headers.c:%d: %s\n", line, condition);
        exit(1);
    }
}

static const char SOLUTION[] =
    "417369825632158947958724316825437169791586432346912758289643571573291684164875293";

/* One solution, two, none, and a clash. */
static const char PUZZLES[4][82] = {
    "4-----8-5-3----------7------2-----6-----8-4------1-------6-3-7-5--2-----1-4------",
    "407069825602058947958724316825437169791586432346912758289643571573291684164875293",
    "12345678.........9...............................................................",
    "5..5.............................................................................",
};

/* A program that is already compiled has these types and numbers built in. */
static void types_and_numbers(void) {
    struct {
        const int *dim;
        struct sudoku *(*read_sudoku)(void);
        void (*sudoku_destroy)(struct sudoku *);
        void (*print_sol)(const struct sudoku *);
        void (*reset_sol)(struct sudoku *);
        int (*erase_cell)(struct sudoku *, int, int);
        int (*next_cell)(const struct sudoku *, int *, int *);
        int (*fill_cell)(struct sudoku *, int, int, int);
        void (*choices_cell)(const struct sudoku *, int, int, int *, int *);
        bool (*solved_puzzle)(const struct sudoku *);
        bool (*solve)(struct sudoku *);
        int (*solve_many)(const char *, size_t, size_t, unsigned, char *, uint8_t *);
        int (*count_many)(const char *, size_t, size_t, unsigned, int64_t, int64_t *);
    } library = {&DIM,       read_sudoku,      sudoku_destroy,  print_sol,    reset_sol,
                 erase_cell, next_cell,        fill_cell,       choices_cell, solved_puzzle,
                 solve,      nonet_solve_many, nonet_count_many};
    CHECK(*library.dim == 9);
    CHECK(NONET_OK == 0 && NONET_BAD_ARGUMENT == -1 && NONET_FAILED == -2);
    CHECK(NONET_NONE == 0 && NONET_UNIQUE == 1 && NONET_MULTIPLE == 2 && NONET_INVALID == 3);
    CHECK(NONET_COUNT_INVALID == -1);
}

static void board(void) {
    int choices[9], count = 0, row = -7, column = -7;
    const int expected[] = {1, 6, 7, 9};
    struct sudoku *s = read_sudoku();
    CHECK(s != NULL && getchar() == '!');
    print_sol(s);
    choices_cell(s, 0, 1, choices, &count);
    CHECK(count == 4 && memcmp(choices, expected, sizeof expected) == 0);
    choices_cell(s, 9, 0, choices, &count);
    CHECK(count == 0);
    CHECK(next_cell(s, &row, &column) == -4 && row == -7 && column == -7);
    CHECK(next_cell(s, NULL, &column) == -1);
    CHECK(fill_cell(s, 0, 0, 1) == -1 && fill_cell(s, 0, 1, 8) == -1);
    CHECK(fill_cell(s, 0, 1, 10) == -1 && fill_cell(s, -1, 1, 1) == -1);
    CHECK(erase_cell(s, 0, 9) == -1 && erase_cell(s, 0, 1) == -2 && erase_cell(s, 0, 0) == -3);
    CHECK(fill_cell(s, 0, 1, 9) == 0 && !solve(s));
    print_sol(s);
    CHECK(fill_cell(s, 0, 1, 1) == 0 && !solved_puzzle(s));
    CHECK(solve(s) && solved_puzzle(s));
    printf("solved\n");
    print_sol(s);
    CHECK(erase_cell(s, 2, 4) == 0 && next_cell(s, &row, &column) == 0 && row == 2 && column == 4);
    reset_sol(s);
    print_sol(s);
    sudoku_destroy(s);

    s = read_sudoku();
    CHECK(s != NULL && !solve(s)); /* Its givens clash. */
    sudoku_destroy(s);
    CHECK(read_sudoku() == NULL);
}

static void no_board(void) {
    int choices[9], count = 1, row, column;
    sudoku_destroy(NULL);
    print_sol(NULL);
    reset_sol(NULL);
    choices_cell(NULL, 0, 0, choices, &count);
    choices_cell(NULL, 0, 0, choices, NULL);
    CHECK(count == 0 && !solve(NULL) && !solved_puzzle(NULL));
    CHECK(erase_cell(NULL, 0, 0) == -1 && fill_cell(NULL, 0, 0, 1) == -1);
    CHECK(next_cell(NULL, &row, &column) == -1);
}

static void many(size_t stride, unsigned threads) {
    const uint8_t expected_statuses[] = {NONET_UNIQUE, NONET_MULTIPLE, NONET_NONE, NONET_INVALID};
    const int64_t expected_counts[] = {1, 2, 0, NONET_COUNT_INVALID};
    char puzzles[400], solutions[400], dots[81];
    uint8_t statuses[4];
    int64_t counts[4];
    memset(puzzles, '?', sizeof puzzles);
    memset(solutions, '?', sizeof solutions);
    memset(dots, '.', sizeof dots);
    for (size_t i = 0; i < 4; i++) {
        memcpy(puzzles + i * stride, PUZZLES[i], 81);
    }
    CHECK(nonet_solve_many(puzzles, 4, stride, threads, solutions, statuses) == NONET_OK);
    CHECK(nonet_count_many(puzzles, 4, stride, threads, INT64_MAX, counts) == NONET_OK);
    for (size_t i = 0; i < 4; i++) {
        CHECK(statuses[i] == expected_statuses[i] && counts[i] == expected_counts[i]);
        CHECK(memcmp(solutions + i * stride, i < 2 ? SOLUTION : dots, 81) == 0);
        CHECK(stride == 81 || solutions[i * stride + 81] == '?');
    }
    CHECK(nonet_count_many(dots, 1, stride, threads, 50, counts) == NONET_OK && counts[0] == 50);

    CHECK(nonet_solve_many(NULL, 0, stride, threads, NULL, NULL) == NONET_OK);
    CHECK(nonet_count_many(NULL, 0, stride, threads, 1, NULL) == NONET_OK);
    CHECK(nonet_solve_many(NULL, 1, stride, threads, solutions, statuses) == NONET_BAD_ARGUMENT);
    CHECK(nonet_solve_many(puzzles, 1, stride, threads, puzzles, statuses) == NONET_BAD_ARGUMENT);
    CHECK(nonet_count_many(puzzles, 1, stride, threads, 1, NULL) == NONET_BAD_ARGUMENT);
    CHECK(nonet_count_many(puzzles, 1, stride, threads, -1, counts) == NONET_BAD_ARGUMENT);
}

int main(void) {
    types_and_numbers();
    board();
    no_board();
    many(81, 1);
    many(82, 0);
    many(100, 2);
    return 0;
}
