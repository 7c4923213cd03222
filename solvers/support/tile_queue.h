// Tiles in numbered buckets, of which the lowest goes first. A tile waits in at most one, and
// moving it to another takes no branch.
#ifndef SOLVERS_SUPPORT_TILE_QUEUE_H
#define SOLVERS_SUPPORT_TILE_QUEUE_H

#include "solvers/support/search.h"

// The buckets are lists. Tile 0 stands for none, and takes the writes that a list's end would get.
typedef struct {
    uint32_t *next;        // a slot for each tile, and then for the head of each bucket
    uint32_t *slot_before; // for each tile
    uint64_t *filled;      // a bit for each bucket that may hold a tile
    uint32_t tiles, buckets;
    uint32_t first, last; // no bucket outside these holds a tile
} TileQueue;

static inline TileQueue tile_queue_create(Workspace *memory, uint32_t tiles, uint32_t buckets) {
    return (TileQueue){.next = workspace_take(memory, (size_t)tiles + buckets, sizeof(uint32_t)),
                       .slot_before = workspace_take(memory, tiles, sizeof(uint32_t)),
                       .filled = workspace_take(memory, buckets / 64 + 1, sizeof(uint64_t)),
                       .tiles = tiles,
                       .buckets = buckets};
}

static inline void tile_queue_put(TileQueue *queue, uint32_t tile, uint32_t bucket) {
    INVARIANT(tile > 0 && tile < queue->tiles && bucket < queue->buckets);
    const uint32_t before = queue->slot_before[tile];
    const uint32_t after = queue->next[tile];
    queue->next[before] = after;
    queue->slot_before[after] = before;
    const uint32_t head = queue->tiles + bucket;
    queue->next[tile] = queue->next[head];
    queue->slot_before[queue->next[head]] = tile;
    queue->next[head] = tile;
    queue->slot_before[tile] = head;
    queue->filled[bucket / 64] |= (uint64_t)1 << bucket % 64;
    queue->first = MIN(queue->first, bucket);
    queue->last = MAX(queue->last, bucket);
}

// Empties the lowest bucket that has any tiles into `taken`. Returns how many.
static inline size_t tile_queue_take(TileQueue *queue, uint32_t *taken) {
    for (uint32_t word = queue->first / 64; word <= queue->last / 64; word++) {
        while (queue->filled[word]) {
            queue->first = 64 * word + (uint32_t)__builtin_ctzll(queue->filled[word]);
            queue->filled[word] &= queue->filled[word] - 1;
            size_t count = 0;
            for (uint32_t slot = queue->tiles + queue->first; queue->next[slot];) {
                const uint32_t tile = taken[count++] = queue->next[slot];
                queue->next[slot] = queue->slot_before[tile] = 0;
                slot = tile;
            }
            if (count > 0)
                return count;
        }
    }
    queue->first = UINT32_MAX;
    queue->last = 0;
    return 0;
}

#endif
