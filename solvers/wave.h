// The wave solver in stages, so that `auto` can watch it, and trace.c can run it between any cells.
#ifndef SOLVERS_WAVE_H
#define SOLVERS_WAVE_H

#include "solvers/kernels/kernels.h"

typedef struct {
    const BudgetKernels *kernels;
    Tiles tiles;
    WaveSide sides[2];
    TilePlace sources[2];
    uint32_t full_budget;
    int turn;        // the side that ran last
    uint32_t *stack; // for wave_clear
} Wave;

// Takes the memory for any search with up to K walls.
void wave_create(Search *search, Wave *wave);
// Creates it, and starts it on the whole problem.
void wave_begin(Search *search, Wave *wave);
// Starts a search between two different cells, through at most `walls` between them.
void wave_start(Search *search, Wave *wave, Cell from, Cell to, int walls);
// Gives one side of a search that has just started fewer walls.
void wave_set_walls(Wave *wave, int side, int walls);
// The cells on a shortest route, NO_ROUTE, or UNDECIDED once this search has done that much work.
int64_t wave_run(Search *search, Wave *wave, uint64_t work_limit);
// Undoes a search, at a cost that follows its size.
void wave_clear(Search *search, Wave *wave);
// Draws a route of this length. The wave is new, or has just found that length between the corners.
void wave_trace(Search *search, Wave *wave, int64_t length);

static inline uint64_t wave_live_tiles(const Wave *wave) {
    return wave->sides[0].live.count + wave->sides[1].live.count;
}

static inline uint64_t wave_work(const Wave *wave) {
    return wave->sides[0].work + wave->sides[1].work;
}

static inline uint64_t wave_levels(const Wave *wave) {
    return (uint64_t)wave->sides[0].live.level + wave->sides[1].live.level;
}

#endif
