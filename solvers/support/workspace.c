#include "solvers/support/workspace.h"

#include "core/util/platform.h"

#include <stdlib.h>
#include <string.h>

enum {
    CACHE_LINE = 64,
    // Below this, clearing a huge page costs more than the faults that it saves.
    HEAP_BYTES = 256 << 10,
    // Too small to start a huge page for.
    SMALL_BYTES = 64 << 10,
    // Looking up the limit reads files, which small solves should not pay for.
    UNCHECKED_BYTES = 32 << 20,
};

struct Block {
    Block *next;
    void *mapping; // NULL when the memory follows this header on the heap
    size_t mapped_bytes;
};

static size_t round_up(size_t value, size_t unit) {
    return (value + unit - 1) / unit * unit;
}

static Block *add_block(Workspace *workspace, size_t extra_bytes) {
    Block *block = calloc(1, sizeof(Block) + extra_bytes);
    if (!block)
        longjmp(workspace->out_of_memory, 1);
    block->next = workspace->blocks;
    workspace->blocks = block;
    return block;
}

// Returns the bytes to allocate.
static size_t account_for(Workspace *workspace, size_t count, size_t size) {
    size_t bytes;
    if (__builtin_mul_overflow(count, size, &bytes) || bytes > SIZE_MAX / 4)
        bytes = SIZE_MAX / 4;
    bytes = round_up(bytes, CACHE_LINE);
    workspace->bytes += bytes;
    if (workspace->bytes > workspace->peak_bytes)
        workspace->peak_bytes = workspace->bytes;
    if (!workspace->limit && workspace->bytes > UNCHECKED_BYTES)
        workspace->limit = platform_available_memory();
    if (workspace->limit && workspace->bytes > workspace->limit)
        longjmp(workspace->out_of_memory, 1);
    return bytes;
}

static void *take_from_heap(Workspace *workspace, size_t bytes) {
    char *memory = (char *)(add_block(workspace, bytes + CACHE_LINE) + 1);
    return memory + -(uintptr_t)memory % CACHE_LINE;
}

void *workspace_take_sparse(Workspace *workspace, size_t count, size_t size) {
    return take_from_heap(workspace, account_for(workspace, count, size));
}

void *workspace_take(Workspace *workspace, size_t count, size_t size) {
    size_t bytes = account_for(workspace, count, size);
    if (bytes > workspace->spare_bytes || !workspace->spare) {
        if (workspace->bytes <= HEAP_BYTES || bytes <= SMALL_BYTES)
            return take_from_heap(workspace, bytes);
        Block *block = add_block(workspace, 0);
        block->mapped_bytes = round_up(bytes, HUGE_PAGE_BYTES);
        block->mapping = platform_map(block->mapped_bytes);
        if (!block->mapping)
            longjmp(workspace->out_of_memory, 1);
        if (block->mapped_bytes - bytes < workspace->spare_bytes)
            return block->mapping;
        workspace->spare = block->mapping;
        workspace->spare_bytes = block->mapped_bytes;
    }
    workspace->spare += bytes;
    workspace->spare_bytes -= bytes;
    return workspace->spare - bytes;
}

void *workspace_grow(Workspace *workspace, const void *items, size_t used, size_t needed,
                     size_t size, size_t *capacity) {
    *capacity = 2 * needed;
    void *grown = workspace_take(workspace, *capacity, size);
    if (used)
        memcpy(grown, items, used * size);
    return grown;
}

WorkspaceMark workspace_mark(const Workspace *workspace) {
    return (WorkspaceMark){workspace->blocks, workspace->spare, workspace->spare_bytes,
                           workspace->bytes};
}

void workspace_rewind(Workspace *workspace, WorkspaceMark mark) {
    while (workspace->blocks != mark.blocks) {
        Block *block = workspace->blocks;
        workspace->blocks = block->next;
        if (block->mapping)
            platform_unmap(block->mapping, block->mapped_bytes);
        free(block);
    }
    workspace->spare = mark.spare ? memset(mark.spare, 0, mark.spare_bytes) : NULL;
    workspace->spare_bytes = mark.spare_bytes;
    workspace->bytes = mark.bytes;
}

void workspace_release(Workspace *workspace) {
    workspace_rewind(workspace, (WorkspaceMark){0});
}
