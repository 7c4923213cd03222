// Each round sweeps the area reached so far, so the work grows about with the square of that area,
// until old ground stops changing. The sides meet in the middle of the grid with half of their
// walls each. So only the area that a side has reached on half of its budget counts.
#include "solvers/auto/pace.h"

enum {
    // Of budgets of one byte.
    STEPS_PER_OPERATION = 4,
    // Of the grid, summed over both sides, by the time that they meet.
    MEETING_PERCENT = 55,
    // On a grid that needs more, the work for each block soon stops growing.
    MOST_CHANGING_BLOCKS = 160,
    // The work grows by this share between looks at the pace.
    WORK_PER_LOOK = 3,
    // Thinner grids take more memory in strips than any other engine needs.
    MOST_STRIP_CELLS_PER_CELL = 4,
};

bool pace_suits(const Grid *grid) {
    const Strips strips = strips_of(grid, DEEP_ROWS, 1);
    return (int64_t)strips.count * strips.blocks * DEEP_BLOCK_CELLS <=
           MOST_STRIP_CELLS_PER_CELL * grid_cells(grid);
}

static uint64_t work_of(const Detour *detour) {
    return detour->steps * detour->kernels->lane_bytes / STEPS_PER_OPERATION;
}

// By that law, unless the pace since the last look has been worse, as it is in a corridor.
static void look_ahead(Pace *pace, uint64_t work_since_look) {
    const Detour *detour = &pace->detour;
    const uint64_t reached = detour_blocks_on_half_budget(detour) + 1;
    const uint64_t needed =
        (uint64_t)detour->strips.count * (uint64_t)detour->strips.blocks * MEETING_PERCENT / 100;
    const uint64_t done = work_of(detour);
    const uint64_t whole = done * needed / reached * MIN(needed, MOST_CHANGING_BLOCKS) / reached;
    const uint64_t gained = reached - MIN(pace->reached, reached);
    const uint64_t missing = needed - MIN(reached, needed);
    const uint64_t by_law = MAX(whole - MIN(done, whole), done / WORK_PER_LOOK);
    pace->work_ahead = MAX(by_law, missing * work_since_look / (gained + 1));
    pace->reached = reached;
}

int64_t pace_run(Search *search, Pace *pace, uint64_t budget) {
    Detour *detour = &pace->detour;
    if (!detour->kernels)
        detour_start(search, detour);
    const uint64_t start = work_of(detour);
    const uint64_t work_before = search->work;
    // Its pace says nothing until it has done as much as one sweep of the grid from each end.
    const uint64_t least_steps = 2 * (uint64_t)grid_cells(search->grid) / STRIP_LANES;
    const uint64_t look = MAX(detour->steps + detour->steps / WORK_PER_LOOK, least_steps);
    int64_t cells = UNDECIDED;
    while (cells == UNDECIDED && detour->steps <= look && work_of(detour) - start <= budget)
        cells = detour_round(search, detour);
    if (cells == UNDECIDED)
        look_ahead(pace, work_of(detour) - start);
    search->work = work_before + work_of(detour) - start;
    return cells;
}
