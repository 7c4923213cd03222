#include "solvers/faulty/fault.h"

#define BY(function) function, #function
#define CELLS(n, m, k, rows) "empty -n " #n " -m " #m " -k " #k " tile=" rows

enum { NEEDS_K_ABOVE_1 = IN_14442 | IN_1293, NEEDS_A_LARGE_GRID = IN_14442 | IN_2206 };

const Fault FAULTS[] = {
    {"one-visited-flag", BY(one_visited_flag), IN_ALL, FAULT_DEPENDS_ON_ORDER, CELLS(2, 4, 1, "0110/0010"),
     "one visited flag per cell, so a route that broke walls shuts out one that saved them"},
    {"broke-or-not", BY(broke_or_not), NEEDS_K_ABOVE_1, FAULT_DEPENDS_ON_ORDER, CELLS(2, 5, 2, "01110/01010"),
     "visited records whether any wall was broken, not how many"},
    {"two-layers", BY(two_layers), NEEDS_K_ABOVE_1, 0, CELLS(1, 4, 2, "0110"),
     "two layers, as in 2206, so at most one wall is broken whatever K is"},
    {"ten-layers", BY(ten_layers), NEEDS_K_ABOVE_1, FAULT_DEPENDS_ON_ORDER, "tight -n 12 -m 12 -k 10",
     "ten layers where K = 10 needs eleven, so the last overlaps the next cell's first"},
    {"k-ignored", BY(k_ignored), IN_ALL, 0, CELLS(1, 5, 1, "01110"), "never checks K, so any number of walls may be broken"},
    {"never-breaks", BY(never_breaks), IN_ALL, 0, CELLS(1, 3, 2, "010"), "never breaks a wall"},
    {"k-one-more", BY(k_one_more), IN_ALL, 0, CELLS(1, 4, 1, "0110"), "allows K + 1 walls: <= where < was meant"},
    {"k-one-less", BY(k_one_less), IN_ALL, 0, CELLS(1, 3, 1, "010"), "allows only K - 1 walls: < where <= was meant"},
    {"goal-on-push", BY(goal_on_push), IN_ALL, 0, CELLS(1, 1, 1, "0"), "tests for the goal only when pushing, so it misses a start that is the goal"},
    {"cells-as-infinity", BY(cells_as_infinity), IN_ALL, 0, CELLS(1, 2, 1, "00"), "uses N * M as infinity, though a route may have that many cells"},
    {"search-per-wall", BY(search_per_wall), IN_ALL, 0, CELLS(2, 2, 1, "00/00"), "one search for each wall removed, so none at all on a grid without walls"},
    {"only-layer-k", BY(only_layer_k), IN_ALL, 0, CELLS(1, 3, 1, "000"), "reads only layer K at the goal, so it must break exactly K walls"},
    {"lowest-layer", BY(lowest_layer), IN_ALL, 0, CELLS(3, 5, 1, "01000/01010/00010"), "answers from the first layer that reaches the goal: fewest walls, not fewest cells"},
    {"shared-counter", BY(shared_counter), IN_ALL, FAULT_DEPENDS_ON_ORDER, CELLS(2, 4, 1, "0010/1010"), "one count of broken walls is shared by all routes"},
    {"never-up-or-left", BY(never_up_or_left), IN_ALL, 0, "snake -n 3 -m 9 -k 1 plugs=1", "moves only right and down"},
    {"never-up", BY(never_up), IN_ALL, 0, "snake -n 3 -m 9 -k 1 wall=2 transpose=1", "never moves up"},
    {"never-left", BY(never_left), IN_ALL, 0, "snake -n 9 -m 3 -k 1 wall=2", "never moves left"},
    {"breaks-only-forward", BY(breaks_only_forward), IN_ALL, 0, CELLS(7, 5, 1, "00000/11110/11110/00100/01111/01111/00000"), "breaks walls only to the right and downwards"},
    {"no-double-walls", BY(no_double_walls), NEEDS_K_ABOVE_1, 0, CELLS(1, 4, 2, "0110"), "cannot step from one wall into another"},
    {"wraps-rows", BY(wraps_rows), IN_ALL, 0, CELLS(2, 3, 1, "000/000"), "a flat index with no column check, so the end of a row touches the start of the next"},
    {"sides-swapped", BY(sides_swapped), IN_ALL, 0, CELLS(2, 4, 1, "0100/1100"), "N and M are swapped, which only a square grid forgives"},
    {"arrays-too-small", BY(arrays_too_small), IN_ALL, 0, "empty -n 1 -m 1000 -k 1", "its arrays are one short of the largest side"},
    {"manhattan-shortcut", BY(manhattan_shortcut), IN_ALL, 0, "solid -n 2 -m 3 -k 1", "answers the Manhattan distance once K >= N + M - 4; that needs N + M - 3"},
    {"depth-first-memo", BY(memoised_depth_first), IN_ALL, FAULT_DEPENDS_ON_ORDER, "maze -n 9 -m 9 -k 2",
     "depth-first search with a memo, which keeps results found while its own trail was in the way"},
    {"deque-by-walls", BY(deque_by_walls), IN_ALL, FAULT_DEPENDS_ON_ORDER, "empty -n 4 -m 4 -k 1", "a 0-1 deque, which orders routes by walls broken and not by length"},
    {"marked-on-pop", BY(marked_on_pop), IN_ALL, FAULT_EXHAUSTS, "empty -n 16 -m 16 -k 1", "marks visited on pop, so copies of a state multiply until the queue overflows"},
    {"wrong-layer-at-wall", BY(wrong_layer_at_wall), NEEDS_K_ABOVE_1, FAULT_EXHAUSTS, "maze wall=6",
     "at a wall it checks the layer it leaves, not the one it enters, so copies multiply"},
    {"backtracking", BY(backtracking), IN_ALL, FAULT_EXHAUSTS, "empty -n 8 -m 8 -k 1", "tries every route that does not cross itself: right, but exponentially slow"},
    {"ring-of-10000", BY(ring_of_10000), IN_14442, FAULT_DEPENDS_ON_ORDER, "random density=0.1", "a circular queue of 10,000, which overwrites states still waiting"},
    {"short-distances", BY(short_distances), NEEDS_A_LARGE_GRID, 0, "snake -n 300 -m 300 -k 1", "distances have 16 bits, and wrap past 32,767"},
    {"infinity-9999", BY(infinity_9999), NEEDS_A_LARGE_GRID, 0, "snake -n 150 -m 150 -k 1", "uses 9999 as infinity, though routes can be longer"},
    {"infinity-99999", BY(infinity_99999), NEEDS_A_LARGE_GRID, 0, "snake -n 450 -m 450 -k 1", "uses 99999 as infinity, though routes can be longer"},
    {"wrong-unit", BY(wrong_unit), IN_ALL, 0, CELLS(1, 2, 1, "00"), "counts steps where cells are asked for, or the reverse"},
    {"zero-for-no-route", BY(zero_for_no_route), IN_ALL, 0, CELLS(1, 4, 1, "0110"), "prints 0, not -1, when there is no route"},
    {"newline-as-cell", BY(newline_as_cell), NEEDS_A_LARGE_GRID, 0, CELLS(4, 1, 1, "0/1/1/0"), "reads character by character, and takes each newline for a cell"},
    {"debug-output", BY(sound_search), IN_ALL, FAULT_PRINTS_EXTRA, CELLS(1, 1, 1, "0"), "finds the right answer, but prints something else as well"},
};
const int FAULT_COUNT = COUNT_OF(FAULTS);
_Static_assert(COUNT_OF(FAULTS) <= MAX_FAULTS, "a set of faults is one 64-bit word");
