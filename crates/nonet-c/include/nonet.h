/* The nonet Sudoku engine. Link with -lnonet; -lsudoku has only the two batch calls.
 *
 * Every function may be called from several threads at once, and none needs setting up. Names that
 * start with nonet_ or NONET_ are reserved.
 */
#ifndef NONET_H
#define NONET_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* How a call ended. */
enum {
    /* Every puzzle has its result, the invalid ones too. */
    NONET_OK = 0,
    /* The arguments make no sense. */
    NONET_BAD_ARGUMENT = -1,
    /* A limit on memory leaves too little, or the library has a bug. Outputs may be incomplete. */
    NONET_FAILED = -2,
    /* nonet_generate ran out of time. The result has the puzzles that it found. */
    NONET_TIMED_OUT = -3
};

/* ---- Calls with JSON, for puzzles of any size and rules ----
 *
 * Each gives what the command of its name prints with --format json, and works on the calling
 * thread alone.
 *
 * puzzles is text with one puzzle or more, in any form that the command reads: cells, grids, CSV,
 * f-puzzles JSON, a link. It is never the name of a file.
 *
 * options is NULL, "" or a JSON object in UTF-8. Its keys are the command's options, such as
 * {"rules": "x", "timeout": 2.5}. An unknown key is an error, and null stands for the default.
 * Every call with puzzles takes rules, size, boxes, from, and timeout, in seconds for each puzzle.
 *
 * Both are C strings that must not change during the call. Neither is kept.
 */

/* Only the library makes one, so a later release may add fields at the end. Its strings are UTF-8,
 * never NULL, and last until nonet_free. */
typedef struct nonet_result {
    int code;            /* NONET_OK, or else how it failed */
    const char *json;    /* for each puzzle, an object and '\n' */
    const char *message; /* lines for a person: faults, warnings, and last the cause of a failure */
} nonet_result;

/* None of these returns NULL. Give every result to nonet_free, whatever its code. */
nonet_result *nonet_solve(const char *puzzles, const char *options);
/* Also takes limit. */
nonet_result *nonet_count(const char *puzzles, const char *options);
/* Also takes redundant. */
nonet_result *nonet_check(const char *puzzles, const char *options);
/* Also takes minutes. */
nonet_result *nonet_rate(const char *puzzles, const char *options);
/* Also takes entries, without, level, all, technique and cell. */
nonet_result *nonet_hint(const char *puzzles, const char *options);
/* Also takes entries, without and every_step. */
nonet_result *nonet_explain(const char *puzzles, const char *options);
/* Here puzzles is length bytes of a file, which may also be gzipped, or a photo or a screenshot in
 * JPEG, PNG or WebP. A picture gives its puzzle, the player's entries and the doubtful cells, which
 * may have been misread. The calls above take that JSON as their puzzles. Reading a picture
 * starts one thread, and waits for it. */
nonet_result *nonet_convert(const void *puzzles, size_t length, const char *options);
/* Takes n, seed, skip, size, rules, grade, rating, needs, symmetry, clues, minimal, pattern,
 * with_solution, and timeout, in seconds for the whole call. A rare request may need that to end. */
nonet_result *nonet_generate(const char *options);

/* Frees a result and its strings, on any thread. NULL is ignored. */
void nonet_free(nonet_result *result);

/* The library's version, such as "0.1.0". It is not to be freed. */
const char *nonet_version(void);

/* ---- Batch calls, for many classic puzzles at full speed ----
 *
 * Puzzle i is the 81 characters at puzzles + i * stride: '1' to '9', or '.', '-' or '0' for an
 * empty cell. stride is at least 81, and is 82 for lines or C strings. The bytes between puzzles
 * are ignored, and none need follow the last. The puzzles must not change during the call.
 *
 * threads is the most threads to solve on: 0 for one on each core, 1 for only the calling thread.
 * Results never depend on it.
 *
 * With a count of 0 they always return NONET_OK. They return NONET_BAD_ARGUMENT, and write nothing,
 * for a NULL pointer, buffers that overlap, a stride below 81, a limit below 1, or a size that
 * overflows.
 */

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
