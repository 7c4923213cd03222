#include "solvers/engines/priced/history.h"

enum { COPIES_PER_TILE = 4, LEAST_ROOM = 1000 };

History history_create(Search *search, const Spread *spread) {
    Workspace *memory = &search->memory;
    const size_t room = (size_t)COPIES_PER_TILE * spread->queue.tiles + LEAST_ROOM;
    return (History){.fuel = workspace_take_sparse(memory, room, sizeof(FuelTile)),
                     .copies = workspace_take_sparse(memory, room, sizeof(TileCopy)),
                     .room = room,
                     .latest = workspace_take(memory, spread->queue.tiles, sizeof(uint32_t))};
}

void history_clear(History *history, const Spread *spread) {
    memset(history->latest, 0, spread->queue.tiles * sizeof *history->latest);
    history->count = 1;
}

bool history_add_layer(History *history, const Spread *spread, int layer) {
    if (history->count + spread->visited_count > history->room)
        return false;
    for (size_t i = 0; i < spread->visited_count; i++) {
        const uint32_t tile = spread->visited[i];
        history->fuel[history->count] = spread->fuel[tile];
        history->copies[history->count] = (TileCopy){layer, history->latest[tile]};
        history->latest[tile] = (uint32_t)history->count++;
    }
    return true;
}

// What the place could pass on in this layer: a wall passes on what it had in the layer before.
// Later layers are never asked for again.
static int32_t fuel_offered(History *history, uint32_t place, bool is_wall, int layer) {
    uint32_t *latest = &history->latest[place / FUEL_CELLS];
    while (history->copies[*latest].layer > layer)
        *latest = history->copies[*latest].earlier;
    const TileCopy copy = history->copies[*latest];
    const uint32_t index = is_wall && copy.layer == layer ? copy.earlier : *latest;
    return history->fuel[index].cells[place % FUEL_CELLS];
}

void history_trace(Search *search, History *history, const Spread *spread, int64_t steps,
                   int layer) {
    const Grid *grid = search->grid;
    Cell *cells = search_start_route(search, steps + 1);
    cells[steps] = (Cell){grid->rows - 1, grid->cols - 1};
    for (; steps > 0; steps--) {
        Cell *from = &cells[steps - 1];
        for (int direction = 0;; direction++) {
            INVARIANT(direction < DIRECTIONS);
            *from = cell_step(cells[steps], direction);
            if (grid_contains(grid, from->row, from->col) &&
                fuel_offered(history, spread_place(spread, *from),
                             grid_wall(grid, from->row, from->col), layer) > spread->tank - steps)
                break;
        }
        layer -= grid_wall(grid, from->row, from->col);
    }
}
