/* Tests of both headers. It is valid C99 and C++, and takes the name of a scratch file. */
#include <limits.h>
#include <nonet.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sudoku.h>

#define CHECK(condition) \
    ((condition) ? (void)0 : (fprintf(stderr, "api.c:%d: %s\n", __LINE__, #condition), exit(1)))

#define PUZZLE "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
#define SOLVED "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
#define LEAST "123456789456789123789123456214365897365897214897214365531642978642978531978531642"

static const char *scratch;

static struct sudoku *board_from(const char *text) {
    FILE *file = fopen(scratch, "w");
    CHECK(file && fputs(text, file) >= 0 && fclose(file) == 0 && freopen(scratch, "r", stdin));
    return read_sudoku();
}

static void test_reading(void) {
    CHECK(DIM == 9);
    CHECK(!board_from("") && !board_from("123") && !board_from("x" PUZZLE) && !board_from("\xff" PUZZLE));
    struct sudoku *s = board_from(SOLVED "!");
    int row = 42, col = 42;
    CHECK(solved_puzzle(s) && getchar() == '!');
    CHECK(next_cell(s, &row, &col) == -4 && row == 42 && col == 42);
    sudoku_destroy(s);

    s = board_from("5" SOLVED);
    CHECK(s && !solved_puzzle(s) && !solve(s));
    sudoku_destroy(s);
}

static void test_moves_and_bad_arguments(void) {
    struct sudoku *s = board_from(PUZZLE);
    int row, col, choices[9], count;
    CHECK(erase_cell(s, 0, 0) == -3 && erase_cell(s, 0, 2) == -2);
    CHECK(fill_cell(s, 0, 2, 4) == 0 && erase_cell(s, 0, 2) == 0);

    /* 258 is a legal 2 if it is cut to a byte. */
    const int wild[] = {INT_MIN, -1, 10, 256, 258, INT_MAX};
    for (int i = 0; i < 6; i++) {
        CHECK(fill_cell(s, wild[i], 2, 4) == -1 && fill_cell(s, 0, wild[i], 4) == -1);
        CHECK(fill_cell(s, 0, 2, wild[i]) == -1);
        CHECK(erase_cell(s, wild[i], 0) == -1 && erase_cell(s, 0, wild[i]) == -1);
        count = 42;
        choices_cell(s, 0, wild[i], choices, &count);
        CHECK(count == 0);
    }
    CHECK(erase_cell(s, 0, 9) == -1 && erase_cell(s, 9, 0) == -1 && fill_cell(s, 0, 2, 0) == -1);
    CHECK(fill_cell(NULL, 0, 2, 4) == -1 && erase_cell(NULL, 0, 2) == -1);
    CHECK(next_cell(NULL, &row, &col) == -1);
    CHECK(next_cell(s, NULL, &col) == -1 && next_cell(s, &row, NULL) == -1);
    CHECK(!solve(NULL) && !solved_puzzle(NULL));
    row = col = choices[0] = 42;
    choices_cell(NULL, 0, 2, choices, &row);
    choices_cell(s, 0, 2, NULL, &col);
    choices_cell(s, 0, 2, choices, NULL);
    CHECK(row == 0 && col == 0 && choices[0] == 42);
    print_sol(NULL);
    reset_sol(NULL);
    sudoku_destroy(NULL);
    sudoku_destroy(s);
}

/* The text, and then dots up to 81 cells. */
static char *pad(char *cells, const char *text) {
    memset(cells, '.', 81);
    return (char *)memcpy(cells, text, strlen(text));
}

static void test_batch(size_t count, size_t stride, unsigned threads) {
    static const struct {
        const char *puzzle, *solution;
        int status, solutions;
    } cases[] = {
        {PUZZLE, SOLVED, NONET_UNIQUE, 1},
        {"x", "", NONET_INVALID, NONET_COUNT_INVALID},
        {"0-", LEAST, NONET_MULTIPLE, 3},
        {"11", "", NONET_INVALID, NONET_COUNT_INVALID},
        {"12345678.........9", "", NONET_NONE, 0},
    };
    /* Exact sizes and uninitialised gaps, so that valgrind sees any stray access. */
    size_t size = (count - 1) * stride + 81;
    char *puzzles = (char *)malloc(size), *solutions = (char *)malloc(size), expected[81];
    uint8_t *statuses = (uint8_t *)malloc(count);
    int64_t *counts = (int64_t *)malloc(count * sizeof *counts);
    memset(solutions, '#', size);
    for (size_t i = 0; i < count; i++) pad(puzzles + i * stride, cases[i % 5].puzzle);

    CHECK(nonet_solve_many(puzzles, count, stride, threads, solutions, statuses) == NONET_OK);
    CHECK(nonet_count_many(puzzles, count, stride, threads, 3, counts) == NONET_OK);
    for (size_t i = 0; i < count; i++) {
        CHECK(statuses[i] == cases[i % 5].status && counts[i] == cases[i % 5].solutions);
        CHECK(!memcmp(solutions + i * stride, pad(expected, cases[i % 5].solution), 81));
        CHECK(stride == 81 || i == 0 || solutions[i * stride - 1] == '#');
    }
    free(puzzles);
    free(solutions);
    free(statuses);
    free(counts);
}

static void test_bad_batches(void) {
    char puzzle[] = PUZZLE, solution[81];
    uint8_t status = 42;
    int64_t count = 42;
    CHECK(nonet_solve_many(NULL, 0, 81, 0, NULL, NULL) == NONET_OK);
    CHECK(nonet_count_many(NULL, 0, 81, 0, 1, NULL) == NONET_OK);
    CHECK(nonet_solve_many(NULL, 1, 81, 0, solution, &status) == NONET_BAD_ARGUMENT);
    CHECK(nonet_solve_many(puzzle, 1, 81, 0, NULL, &status) == NONET_BAD_ARGUMENT);
    CHECK(nonet_solve_many(puzzle, 1, 81, 0, solution, NULL) == NONET_BAD_ARGUMENT);
    CHECK(nonet_solve_many(puzzle, 1, 80, 0, solution, &status) == NONET_BAD_ARGUMENT);
    CHECK(nonet_solve_many(puzzle, 1, 81, 0, puzzle, &status) == NONET_BAD_ARGUMENT);
    CHECK(nonet_solve_many(puzzle, SIZE_MAX, 81, 0, solution, &status) == NONET_BAD_ARGUMENT);
    CHECK(nonet_count_many(puzzle, 1, 81, 0, 0, &count) == NONET_BAD_ARGUMENT);
    CHECK(nonet_count_many(puzzle, 1, 81, 0, 1, NULL) == NONET_BAD_ARGUMENT);
    CHECK(status == 42 && count == 42);
}

int main(int argc, char **argv) {
    CHECK(argc == 2);
    scratch = argv[1];
    test_reading();
    test_moves_and_bad_arguments();
    test_batch(1, 81, 0);
    test_batch(203, 81, 1);
    test_batch(203, 82, 0);
    test_batch(503, 100, 4);
    test_bad_batches();
    return 0;
}
