// Allocation whose callers need no error path: a failure ends the program, or the attempt that it
// is a part of. Grids and solvers, whose size the user picks, report a lack of memory instead.
#ifndef CORE_UTIL_ALLOC_H
#define CORE_UTIL_ALLOC_H

#include <stdbool.h>
#include <stddef.h>

// The handler must not return. Without one, a failed allocation aborts.
void alloc_on_failure(void (*handler)(void));

// Runs a job on this thread. If memory runs out, the job is abandoned, the blocks that it holds
// are freed, and the result is false. Whatever may run in an attempt, which is all of gen/, must
// take its memory from the functions below and release it with alloc_free.
bool alloc_attempt(void (*job)(void *context), void *context);

__attribute__((returns_nonnull)) void *alloc_zeroed(size_t count, size_t size);
__attribute__((returns_nonnull)) void *alloc_resize(void *block, size_t count, size_t size);
__attribute__((returns_nonnull)) char *alloc_string(const char *text);
// Outside an attempt, these two are calloc and free.
void *alloc_zeroed_or_null(size_t count, size_t size);
void alloc_free(void *block);

// Grows an array by one item, and gives that item's address.
#define APPEND(items, count)                                                                       \
    ((items) = alloc_resize(items, (size_t)(count) + 1, sizeof *(items)), &(items)[(count)++])

// For a local variable that is released on every way out of its block, as in
// `SCOPED(grid_free) Grid grid = {0};` or `SCOPED_FREE char *path = format_string(...);`.
#define SCOPED(release) __attribute__((cleanup(release)))
#define SCOPED_FREE SCOPED(alloc_free_at)

static inline void alloc_free_at(void *pointer) {
    alloc_free(*(void **)pointer);
}

#endif
