// The sweeps of the detour solver over a strip, on the operations of a lanes_*.h.
// A cell's budget becomes the best of its neighbours', less one if it is a wall. Left and up are
// the step before, in the same lane and the one before; right and down are the step after.
#include "solvers/kernels/kernels.h"

static BlockChange detour_block(void *budgets, const uint8_t *walls, size_t strip_steps) {
    // The same column is 31 steps later in the strip above, and 31 sooner in the one below.
    const size_t to_next_strip = (strip_steps - (STRIP_ROWS - 1)) * STRIP_ROWS;
    Lane *at = budgets;
    Lanes behind = lanes_load(at - STRIP_ROWS);
    Lanes before = lanes_load(at);
    BlockChange change = {0};
    for (int group = 0; group < BLOCK_STEPS / 8; group++, walls += STRIP_ROWS) {
#pragma GCC unroll 8
        for (int step = 0; step < 8; step++, at += STRIP_ROWS) {
            Lanes wall = lanes_from_plane(walls, step);
            Lanes ahead = lanes_load(at + STRIP_ROWS);
            // Whatever does not depend on the step before is combined first, off the critical path.
            Lanes rest = lanes_max(lanes_max(ahead, lanes_add(before, wall)),
                                   lanes_shift_down(ahead, at + to_next_strip));
            Lanes above = lanes_shift_up(behind, at - to_next_strip + STRIP_ROWS - 1);
            behind = lanes_subtract(lanes_max(above, lanes_max(behind, rest)), wall);
            lanes_store(at, behind);
            change.last_step = lanes_differing(before, behind);
            change.any_step |= change.last_step;
            change.cells += (uint32_t)__builtin_popcount(change.last_step);
            if (step == 0 && group == 0)
                change.first_step = change.last_step;
            before = ahead;
        }
    }
    return change;
}

static inline bool block_is_empty(const Lane *edge, int block) {
    return !lanes_differing(lanes_load(edge + (ptrdiff_t)block * BLOCK_STEPS), lanes_splat(0));
}

static int straight_sweep(StraightSweep *sweep) {
    Lane *edge = sweep->edge;
    const uint8_t *walls = sweep->walls + (size_t)sweep->first_block * BLOCK_WALL_BYTES;
    const int goal_step = sweep->goal_step;
    Lanes budget = lanes_splat(0);
    Lane at_goal[STRIP_ROWS] = {0};
    int block = sweep->first_block;
    // The bottom lane writes 31 columns behind the top one, so it overwrites the old row only if
    // the sweep goes a block past it.
    for (; block < sweep->blocks &&
           (block <= sweep->end_block || lanes_differing(budget, lanes_splat(0)));
         block++) {
        for (int step = block * BLOCK_STEPS; step < (block + 1) * BLOCK_STEPS;
             walls += STRIP_ROWS) {
#pragma GCC unroll 8
            for (int bit = 0; bit < 8; bit++, step++) {
                budget = lanes_subtract(lanes_max(budget, lanes_shift_up(budget, edge + step)),
                                        lanes_from_plane(walls, bit));
                edge[step - (STRIP_ROWS - 1)] = lanes_last(budget);
                if (step == goal_step)
                    lanes_store(at_goal, budget);
            }
        }
    }
    int swept = block - sweep->first_block;
    sweep->goal_reached = at_goal[sweep->goal_lane] != 0;
    sweep->end_block = block;
    while (sweep->first_block < sweep->end_block && block_is_empty(edge, sweep->first_block))
        sweep->first_block++;
    while (sweep->first_block < sweep->end_block && block_is_empty(edge, sweep->end_block - 1))
        sweep->end_block--;
    return swept;
}
