/* Solves or counts many Sudoku puzzles in one call. Link with -lsudoku.
 *
 * Puzzle i is the 81 characters at puzzles + i * stride: '1' to '9', or '.', '-' or '0' for an
 * empty cell. stride is at least 81, and is 82 for lines or C strings. The bytes between puzzles
 * are ignored, and none need follow the last. The puzzles must not change during the call.
 *
 * threads is the most threads to solve on: 0 for one on each core, 1 for only the calling thread.
 * Results never depend on it. Both functions may be called from several threads at once.
 */
#ifndef NONET_H
#define NONET_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* What a call returns. With a count of 0 it is always NONET_OK. */
enum {
    NONET_OK = 0,
    /* A NULL pointer, buffers that overlap, a stride below 81, a limit below 1, or a size that
     * overflows. Nothing was written. */
    NONET_BAD_ARGUMENT = -1,
    /* The system gave no threads, or the library has a bug. The outputs may be incomplete. */
    NONET_FAILED = -2
};

/* The status of one puzzle. */
enum {
    NONET_NONE = 0,     /* no solution */
    NONET_UNIQUE = 1,   /* one solution */
    NONET_MULTIPLE = 2, /* several solutions; the smallest in reading order is given */
    NONET_INVALID = 3   /* a character that is no cell, or givens that clash */
};

/* The count of an invalid puzzle. */
enum { NONET_COUNT_INVALID = -1 };

/* Stores the status of puzzle i in statuses[i], and its solution, or else 81 dots, at
 * solutions + i * stride. The bytes between solutions are left alone: no '\0' is added. */
int nonet_solve_many(const char *puzzles, size_t count, size_t stride, unsigned threads,
                     char *solutions, uint8_t *statuses);

/* Stores in counts[i] the number of solutions of puzzle i, limit if there are that many or more,
 * or NONET_COUNT_INVALID. */
int nonet_count_many(const char *puzzles, size_t count, size_t stride, unsigned threads,
                     int64_t limit, int64_t *counts);

#ifdef __cplusplus
}
#endif

#endif
