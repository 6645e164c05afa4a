/* A client of sudoku.h that speaks the shell's protocol, with scanf and printf. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sudoku.h>

static char word[256];

static bool read_word(void) {
    if (scanf("%255s", word) == 1) return true;
    puts("EOF Reached");
    return false;
}

static bool reject_word(void) {
    printf("Invalid Command: %s\n", word);
    return false;
}

static bool read_number(int *number) {
    char *end;
    if (!read_word()) return false;
    *number = (int)strtol(word, &end, 10);
    return *end == '\0' || reject_word();
}

static void print_choices(const struct sudoku *s, int row, int col) {
    int choices[9], count;
    choices_cell(s, row, col, choices, &count);
    if (count == 0) printf("No possible value for cell (%d,%d)\n", row, col);
    else printf("Cell (%d,%d) could have values ", row, col);
    for (int i = 0; i < count; i++) printf("%d%s", choices[i], i + 1 < count ? ", " : ".\n");
}

/* Returns whether the game goes on. */
static bool run_command(struct sudoku *s) {
    int row, col, num;
    if (!read_word()) return false;
    if (!strcmp(word, "fill")) {
        if (!read_number(&row) || !read_number(&col) || !read_number(&num)) return false;
        if (fill_cell(s, row, col, num)) printf("Error putting %d in the cell (%d,%d)\n", num, row, col);
        else printf("Successfully put %d in the cell (%d, %d)\n", num, row, col);
    } else if (!strcmp(word, "erase")) {
        if (!read_number(&row) || !read_number(&col)) return false;
        if (erase_cell(s, row, col)) printf("Error erasing cell (%d,%d)\n", row, col);
        else printf("The cell (%d,%d) is now empty.\n", row, col);
    } else if (!strcmp(word, "choices")) {
        if (!read_number(&row) || !read_number(&col)) return false;
        print_choices(s, row, col);
    } else if (!strcmp(word, "hint")) {
        if (next_cell(s, &row, &col)) puts("Could not find a cell with only one possible value");
        else printf("Try filling cell (%d,%d)\n", row, col);
    } else if (!strcmp(word, "solve")) {
        if (solve(s)) print_sol(s);
        else puts("Could not solve the puzzle using search and backtracking :(");
    } else if (!strcmp(word, "reset")) {
        reset_sol(s);
    } else if (!strcmp(word, "print")) {
        print_sol(s);
    } else if (!strcmp(word, "bye")) {
        puts("Goodbye!");
        return false;
    } else {
        return reject_word();
    }
    return true;
}

int main(void) {
    puts("Welcome to ASCII sudoku!");
    struct sudoku *s = read_sudoku();
    if (!s) {
        fputs("expected a puzzle of 81 cells\n", stderr);
        return 2;
    }
    print_sol(s);
    while (!solved_puzzle(s) && run_command(s)) {}
    if (solved_puzzle(s)) puts("Congratulations!  You solved the puzzle!");
    sudoku_destroy(s);
    return 0;
}
