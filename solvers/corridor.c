// Searches just the turning points, with a price on walls (engines/priced). A long straight
// corridor or a wide passage then costs what its corners cost. Where most cells are turning points,
// as in a corridor that winds, engines/bundle has a try first, and minwalls.c does what is left.
//
// Invariant: each of the three is exact on its own.
#include "solvers/engines/engines.h"

enum {
    // In a corridor, a graph with more turning points than a cell in so many is slower than labels.
    CELLS_PER_CORRIDOR_TURN = 16,
    // With more than a cell in so many, it saves nothing anywhere.
    LEAST_CELLS_PER_TURN = 3,
    // What each engine may spend: about as long as `minwalls` takes at K = 10.
    WORK_PER_CELL = 12,
    MOST_WALKS = 3, // of labels, within that
};

int64_t solve_corridor(Search *search) {
    const uint64_t cells = (uint64_t)grid_cells(search->grid);
    const WorkspaceMark mark = workspace_mark(&search->memory);
    const Turns turns = turns_find(search);
    int64_t length = UNDECIDED;
    if (turns.count * CELLS_PER_CORRIDOR_TURN > cells && bundle_walks(search) <= MOST_WALKS) {
        length = bundle_search(search, WORK_PER_CELL * cells);
        search_credit(search, "bundle");
    }
    if (length == UNDECIDED && turns.count * LEAST_CELLS_PER_TURN <= cells) {
        // In a maze, a wall saves about as many steps as the grid has diagonals for each.
        const int64_t price = straight_route_cells(search->grid) / (search->k + 1);
        length = priced_search(search, &turns, (uint64_t)price, WORK_PER_CELL * cells);
        search_credit(search, "graph");
    }
    if (length == UNDECIDED) {
        workspace_rewind(&search->memory, mark);
        length = solve_minwalls(search);
        search_credit(search, "minwalls");
    }
    return length;
}
