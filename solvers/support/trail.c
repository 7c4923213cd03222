#include "solvers/support/trail.h"

// A search with more states than this takes about as long as the other engines that draw routes.
enum { CELLS_PER_FOOTPRINT = 2, LEAST_ROOM = 256 };

Trail trail_create(Search *search) {
    const size_t room = (size_t)grid_cells(search->grid) / CELLS_PER_FOOTPRINT + LEAST_ROOM;
    return (Trail){workspace_take_sparse(&search->memory, room, sizeof(Footprint)), 0, room};
}

// Draws the straight way from one state up to a later one, if it has the steps and the walls
// between them.
static bool draw_line(const Grid *grid, Footprint from, Footprint to, Cell *cells) {
    const Field field = field_over(NULL, grid);
    const uint32_t steps = to.level - from.level;
    const uint32_t apart = MAX(from.cell, to.cell) - MIN(from.cell, to.cell);
    if (steps == 0 || from.walls > to.walls ||
        (apart != steps && apart != (uint64_t)steps * field.pitch))
        return false;
    Cell at = field_cell(&field, from.cell);
    const int way = from.cell < to.cell ? 1 : -1;
    const Cell step = apart == steps ? (Cell){0, way} : (Cell){way, 0};
    if (!grid_contains(grid, at.row, at.col + (int64_t)step.col * steps))
        return false;
    uint32_t walls = from.walls;
    for (uint32_t i = 0; i < steps && walls <= to.walls; i++) {
        cells[from.level - 1 + i] = at;
        walls += grid_wall(grid, at.row, at.col);
        at = (Cell){at.row + step.row, at.col + step.col};
    }
    return walls <= to.walls;
}

void trail_draw(Search *search, const Trail *trail) {
    const Grid grid = *search->grid;
    Footprint to = trail->prints[trail->count - 1];
    Cell *cells = search_start_route(search, to.level);
    cells[to.level - 1] = (Cell){grid.rows - 1, grid.cols - 1};
    for (size_t i = trail->count; i-- > 0;)
        if (draw_line(&grid, trail->prints[i], to, cells))
            to = trail->prints[i];
}
