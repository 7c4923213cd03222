// A flood from one corner, 8x8 cells to a word, that ignores distance. When it can go no further,
// every wall it touches falls, and it goes on. It settles "no route" in a small part of the time
// that any search for a length takes.
//
// Invariant: when the queue is empty after w falls, the cells both touched and open are those that
// the corner reaches through at most w walls.
#include "solvers/engines/engines.h"

enum { VISIT_WORK = 3 };

typedef struct {
    uint64_t open;    // bit 8 * row + column; fallen walls included
    uint64_t touched; // flooded, or next to a flooded cell
    bool loaded, queued, visited;
} FloodTile;

typedef struct {
    FloodTile *tiles;
    uint32_t rows, cols; // of tiles
    uint32_t *queue;     // a ring of the tiles with cells to spread from
    size_t head, queued, capacity;
    uint32_t *visited; // the tiles of this stage, whose walls fall next
    size_t visited_count, loaded_count;
    int walls;
} Flood;

static const uint64_t FIRST_COLUMN = 0x0101010101010101U;
static const uint64_t LAST_COLUMN = 0x8080808080808080U;

static size_t tile_count(const Flood *flood) {
    return (size_t)flood->rows * flood->cols;
}

// Without a branch, which the edge of a random flood would mispredict.
static inline void enqueue_if(Flood *flood, uint32_t index, bool condition) {
    size_t tail = flood->head + flood->queued;
    flood->queue[tail < flood->capacity ? tail : tail - flood->capacity] = index;
    flood->queued += condition;
    flood->tiles[index].queued |= condition;
}

static inline void touch(Flood *flood, uint32_t index, uint64_t cells) {
    FloodTile *tile = &flood->tiles[index];
    enqueue_if(flood, index, ((cells & ~tile->touched) != 0) & !tile->queued);
    tile->touched |= cells;
}

// Cells past the grid are walls, and no route gains by going through them.
static uint64_t load_open_cells(const Grid *grid, int top, int left) {
    uint64_t walls = 0;
    for (int r = 0; r < 8; r++)
        walls |= (grid_word(grid, top + r, left / 64) >> left % 64 & 0xFF) << 8 * r;
    return ~walls;
}

static void visit(Search *search, Flood *flood, uint32_t index) {
    FloodTile *tile = &flood->tiles[index];
    uint32_t row = index / flood->cols;
    uint32_t col = index % flood->cols;
    if (!tile->loaded) {
        tile->open = load_open_cells(search->grid, 8 * (int)row, 8 * (int)col);
        flood->loaded_count++;
    }
    if (!tile->visited)
        flood->visited[flood->visited_count++] = index;
    tile->loaded = tile->visited = true;
    tile->queued = false;

    uint64_t touched = tile->touched;
    uint64_t wet = 0;
    while (wet != (touched & tile->open)) {
        wet = touched & tile->open;
        touched |= wet << 8 | wet >> 8 | (wet & ~LAST_COLUMN) << 1 | (wet & ~FIRST_COLUMN) >> 1;
    }
    tile->touched = touched;
    if (row > 0)
        touch(flood, index - flood->cols, wet << 56);
    if (row + 1 < flood->rows)
        touch(flood, index + flood->cols, wet >> 56);
    if (col > 0)
        touch(flood, index - 1, (wet & FIRST_COLUMN) << 7);
    if (col + 1 < flood->cols)
        touch(flood, index + 1, (wet & LAST_COLUMN) >> 7);
    for (int cell = 0; search->heat && cell < 64; cell++)
        search_heat_cell(search, 8 * (int)row + cell / 8, 8 * (int)col + cell % 8);
}

static void fell_touched_walls(Flood *flood) {
    for (size_t i = 0; i < flood->visited_count; i++) {
        uint32_t index = flood->visited[i];
        FloodTile *tile = &flood->tiles[index];
        enqueue_if(flood, index, (tile->touched & ~tile->open) != 0);
        tile->open |= tile->touched;
        tile->visited = false;
    }
    flood->visited_count = 0;
    flood->walls++;
}

static void start_flood(Search *search, Flood *flood) {
    const Grid *grid = search->grid;
    *flood = (Flood){.rows = (uint32_t)divide_up(grid->rows, 8),
                     .cols = (uint32_t)divide_up(grid->cols, 8)};
    flood->tiles = workspace_take(&search->memory, tile_count(flood), sizeof(FloodTile));
    flood->capacity = tile_count(flood) + 1;
    flood->queue = workspace_take(&search->memory, flood->capacity, sizeof(uint32_t));
    flood->visited = workspace_take(&search->memory, tile_count(flood), sizeof(uint32_t));
}

// Visits one tile. False when the flood can go no further with K walls.
static bool step(Search *search, Flood *flood) {
    if (flood->queued == 0 && flood->walls < search->k)
        fell_touched_walls(flood);
    if (flood->queued == 0)
        return false;
    uint32_t index = flood->queue[flood->head];
    flood->head = flood->head + 1 < flood->capacity ? flood->head + 1 : 0;
    flood->queued--;
    visit(search, flood, index);
    search->work += VISIT_WORK;
    return true;
}

// Whether a flood from this corner ends short of the other one, within the limits.
static bool is_cut_off(Search *search, bool from_goal, int percent, uint64_t work_limit) {
    const Grid *grid = search->grid;
    Flood flood;
    start_flood(search, &flood);
    const uint32_t corner_tiles[2] = {0, (uint32_t)tile_count(&flood) - 1};
    const uint64_t corners[2] = {1,
                                 (uint64_t)1 << ((grid->rows - 1) % 8 * 8 + (grid->cols - 1) % 8)};
    touch(&flood, corner_tiles[from_goal], corners[from_goal]);
    while (!(flood.tiles[corner_tiles[!from_goal]].touched & corners[!from_goal]) &&
           flood.loaded_count * 100 <= tile_count(&flood) * (size_t)percent &&
           search->work < work_limit)
        if (!step(search, &flood))
            return true;
    return false;
}

int64_t flood_search(Search *search, int percent, uint64_t budget) {
    const WorkspaceMark mark = workspace_mark(&search->memory);
    const uint64_t limit = search->work + budget;
    const bool has_no_route = is_cut_off(search, true, percent, limit) ||
                              (percent < 100 && is_cut_off(search, false, percent, limit));
    workspace_rewind(&search->memory, mark);
    return has_no_route ? NO_ROUTE : UNDECIDED;
}
