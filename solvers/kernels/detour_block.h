// The sweeps of the detour solver over a strip, on the operations of a lanes_*.h.
// A cell's budget becomes the best of its neighbours', less one if it is a wall. Left and up are
// the step before, in the same lane and the one before; right and down are the step after.
#include "solvers/kernels/kernels.h"

// `way` is 1 from the start, and -1 from the goal.
__attribute__((always_inline)) static inline BlockChange
sweep_one_way(Lane *block, const uint8_t *walls, size_t strip_steps, const ptrdiff_t way) {
    // The same column is 31 steps later in the strip above, and 31 sooner in the one below.
    const size_t to_next_strip = (strip_steps - (STRIP_ROWS - 1)) * STRIP_ROWS;
    const ptrdiff_t onward = way * STRIP_ROWS;
    Lane *at = way > 0 ? block : block + BLOCK_CELLS - STRIP_ROWS;
    walls += way > 0 ? 0 : BLOCK_WALL_BYTES - STRIP_ROWS;
    Lanes behind = lanes_load(at - onward);
    Lanes before = lanes_load(at);
    Lanes gain = lanes_splat(0);
    Lanes most_gain = gain;
    BlockChange change = {0};
    for (int group = 0; group < BLOCK_STEPS / 8; group++, walls += onward) {
#pragma GCC unroll 8
        for (int step = 0; step < 8; step++, at += onward) {
            const Lanes wall = lanes_from_plane(walls, way > 0 ? step : 7 - step);
            const Lanes ahead = lanes_load(at + onward);
            const Lanes above =
                lanes_shift_up(way > 0 ? behind : ahead, at - to_next_strip + STRIP_ROWS - 1);
            const Lanes below = lanes_shift_down(way > 0 ? ahead : behind, at + to_next_strip);
            // Whatever does not depend on the step before is combined first, off the critical path.
            const Lanes rest =
                lanes_max(lanes_max(ahead, lanes_add(before, wall)), way > 0 ? below : above);
            behind =
                lanes_subtract(lanes_max(way > 0 ? above : below, lanes_max(behind, rest)), wall);
            lanes_store(at, behind);
            gain = lanes_subtract(behind, before);
            most_gain = lanes_max(most_gain, gain);
            if (step == 0 && group == 0)
                change.first_step = lanes_differing(gain, lanes_splat(0));
            before = ahead;
        }
    }
    change.last_step = lanes_differing(gain, lanes_splat(0));
    change.any_step = lanes_differing(most_gain, lanes_splat(0));
    return change;
}

static BlockChange detour_block(void *budgets, const uint8_t *walls, size_t strip_steps,
                                bool is_from_goal) {
    return is_from_goal ? sweep_one_way(budgets, walls, strip_steps, -1)
                        : sweep_one_way(budgets, walls, strip_steps, 1);
}

// The sides meet where one's budget before a cell exceeds what the other spent up to and on it.
static bool detour_meets(const void *ours, const void *theirs, const uint8_t *walls,
                         uint32_t full_budget) {
    const Lanes full = lanes_splat((Lane)full_budget);
    Lanes spare = lanes_splat(0);
    for (size_t at = 0; at < BLOCK_CELLS; walls += STRIP_ROWS) {
#pragma GCC unroll 8
        for (int step = 0; step < 8; step++, at += STRIP_ROWS) {
            const Lanes before =
                lanes_add(lanes_load((const Lane *)ours + at), lanes_from_plane(walls, step));
            const Lanes spent = lanes_subtract(full, lanes_load((const Lane *)theirs + at));
            spare = lanes_max(spare, lanes_subtract(before, spent));
        }
    }
    return lanes_differing(spare, lanes_splat(0));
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
