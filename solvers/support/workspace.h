// A solver's memory: zeroed, counted, and freed all at once. Page faults are much of an easy
// solve, so whatever is not small is carved out of huge pages.
#ifndef SOLVERS_SUPPORT_WORKSPACE_H
#define SOLVERS_SUPPORT_WORKSPACE_H

#include <setjmp.h>
#include <stddef.h>
#include <stdint.h>

typedef struct Block Block;

typedef struct {
    Block *blocks;
    char *spare; // the unused end of a mapping
    size_t spare_bytes;
    size_t bytes; // asked for and not given back, a failed request included
    size_t peak_bytes;
    uint64_t limit;        // 0 until it is looked up
    jmp_buf out_of_memory; // solvers have no error paths: a failed request jumps here
} Workspace;

// Aligned to a cache line.
void *workspace_take(Workspace *workspace, size_t count, size_t size);
// The same in small pages, for a block of which most is usually never touched.
void *workspace_take_sparse(Workspace *workspace, size_t count, size_t size);
// Returns a block of at least `needed` items that starts with the `used` ones of `items`.
void *workspace_grow(Workspace *workspace, const void *items, size_t used, size_t needed,
                     size_t size, size_t *capacity);

typedef struct {
    Block *blocks;
    char *spare;
    size_t spare_bytes, bytes;
} WorkspaceMark;

WorkspaceMark workspace_mark(const Workspace *workspace);
// Gives back all that was taken since the mark.
void workspace_rewind(Workspace *workspace, WorkspaceMark mark);
void workspace_release(Workspace *workspace);

#endif
