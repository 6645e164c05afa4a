/* A Sudoku puzzle and a working copy of it. Link with -lsudoku.
 *
 * Rows and columns count from 0. Any pointer may be NULL and any number out of range: the call
 * then changes no board and fails as described. Different boards may be used on different threads.
 */
#ifndef NONET_SUDOKU_H
#define NONET_SUDOKU_H

#include <stdbool.h>

#ifdef __cplusplus
extern "C" {
#endif

struct sudoku;

/* The number of rows, columns and digits: 9. */
extern const int DIM;

/* Reads 81 cells from stdin, skipping white space, and nothing after them. An empty cell is
 * '-', '.' or '0'. Returns NULL if the input ends early or holds anything else. Givens that
 * clash do load, but cannot be solved. Free the result with sudoku_destroy. */
struct sudoku *read_sudoku(void);

/* Frees a board. Does nothing for NULL. */
void sudoku_destroy(struct sudoku *s);

/* Prints to stdout a blank line, nine rows with '-' for an empty cell, and a blank line.
 * Does nothing for NULL. */
void print_sol(const struct sudoku *s);

/* Erases every entry, leaving the givens. Does nothing for NULL. */
void reset_sol(struct sudoku *s);

/* Erases an entry. Returns 0; -2 if the cell is empty; -3 if it holds a given; -1 for a bad
 * argument. */
int erase_cell(struct sudoku *s, int row, int col);

/* Stores the first empty cell in reading order with exactly one choice, and returns 0. Stores
 * nothing and returns -4 if there is none, or -1 if a pointer is NULL. */
int next_cell(const struct sudoku *s, int *row, int *col);

/* Enters num, in place of any earlier entry. Returns 0; or -1 if the cell holds a given, num is
 * in another cell of its row, column or box, or an argument is bad. */
int fill_cell(struct sudoku *s, int row, int col, int num);

/* Stores the digits that fill_cell would accept, ascending, and their number. choices needs room
 * for DIM ints. For a bad argument the number is 0; if num_choices is NULL nothing is stored. */
void choices_cell(const struct sudoku *s, int row, int col, int choices[], int *num_choices);

/* Whether every cell is filled and no rule is broken. False for NULL. */
bool solved_puzzle(const struct sudoku *s);

/* Completes the board from its entries. If they admit no solution, leaves it as it was and
 * returns false. False for NULL. */
bool solve(struct sudoku *s);

#ifdef __cplusplus
}
#endif

#endif
