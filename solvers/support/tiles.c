#include "solvers/support/tiles.h"

// Packs bits 0, 2, 4 and 6 of each byte into its low half.
static uint64_t even_bits(uint64_t word) {
    word &= 0x5555555555555555U;
    word = (word | word >> 1) & 0x3333333333333333U;
    return (word | word >> 2) & 0x0F0F0F0F0F0F0F0FU;
}

// Fills in two rows of up to eight tiles side by side: one byte of each tile's wall mask.
static void store_row_pair(Tiles *tiles, const Grid *grid, int row, int word) {
    uint64_t upper = grid_word(grid, row, word);
    uint64_t lower = grid_word(grid, row + 1, word);
    uint64_t black = even_bits(upper) | even_bits(lower >> 1) << 4;
    uint64_t white = even_bits(upper >> 1) | even_bits(lower) << 4;
    size_t byte = (size_t)tiles_locate(tiles, row, 64 * word).tile * 4 + (size_t)row % 8 / 2;
    uint8_t *black_bytes = (uint8_t *)tiles->walls[0];
    uint8_t *white_bytes = (uint8_t *)tiles->walls[1];
    size_t step = (size_t)tiles->pitch * 4;
    for (int cols = MIN(grid->cols - 64 * word, 64); cols > 0; cols -= TILE_SIDE) {
        black_bytes[byte] = (uint8_t)black;
        white_bytes[byte] = (uint8_t)white;
        black >>= 8;
        white >>= 8;
        byte += step;
    }
}

static const uint32_t *list_members(Search *search) {
    uint32_t *members = workspace_take(&search->memory, 1 << WAKE_BATCH, sizeof *members);
    for (unsigned subset = 1; subset < 1 << WAKE_BATCH; subset++)
        members[subset] = members[subset & (subset - 1)] << 4 | (uint32_t)__builtin_ctz(subset);
    return members;
}

Tiles tiles_build(Search *search) {
    const Grid *grid = search->grid;
    int tile_rows = (int)divide_up(grid->rows, TILE_SIDE);
    // One row of the ring serves as both its top and its bottom.
    const uint32_t pitch = (uint32_t)tile_rows + 1;
    Tiles tiles = {
        .pitch = pitch, .around = {0, -1U, 1, -pitch, pitch}, .members = list_members(search)};
    tiles.count = tiles.pitch * ((uint32_t)divide_up(grid->cols, TILE_SIDE) + 2);
    for (int colour = 0; colour < 2; colour++)
        tiles.walls[colour] = workspace_take(&search->memory, tiles.count, sizeof(uint32_t));
    for (int row = 0; row < tile_rows * TILE_SIDE; row += 2)
        for (int word = 0; 64 * word < grid->cols; word++)
            store_row_pair(&tiles, grid, row, word);
    return tiles;
}

TilePlace tiles_locate(const Tiles *tiles, int row, int col) {
    return (TilePlace){((uint32_t)col / TILE_SIDE + 1) * tiles->pitch + (uint32_t)row / TILE_SIDE,
                       (row + col) & 1, (row & 7) * 4 + (col & 7) / 2};
}

void live_tiles_grow(Search *search, LiveTiles *live, size_t needed) {
    live->live = workspace_grow(&search->memory, live->live, live->count, needed + 256,
                                sizeof(uint32_t), &live->capacity);
    live->changed = workspace_take(&search->memory, live->capacity, sizeof(uint32_t));
    live->woken = workspace_take(&search->memory, live->capacity, sizeof(uint32_t));
}

LiveTiles live_tiles_create(Search *search, const Tiles *tiles) {
    LiveTiles live = {0};
    live.last_level = workspace_take(&search->memory, tiles->count, sizeof(uint32_t));
    for (uint32_t i = 0; i < tiles->pitch; i++)
        live.last_level[i] = live.last_level[tiles->count - 1 - i] = UINT32_MAX;
    for (uint32_t tile = tiles->pitch - 1; tile < tiles->count; tile += tiles->pitch)
        live.last_level[tile] = UINT32_MAX;
    live_tiles_grow(search, &live, TILE_NEIGHBOURHOOD);
    return live;
}

void live_tiles_begin(Search *search, const Tiles *tiles, LiveTiles *live, TilePlace source) {
    // It does no harm to update tiles that the source does not touch.
    size_t count = 0;
    for (int i = 0; i < TILE_NEIGHBOURHOOD; i++) {
        uint32_t tile = source.tile + tiles->around[i];
        if (live->last_level[tile] == 0) {
            live->last_level[tile] = 1;
            live->woken[count++] = tile;
        }
    }
    live->level = 0;
    live->colour = source.colour;
    live_tiles_advance(search, live, count);
}

void live_tiles_heat(Search *search, const Tiles *tiles, const LiveTiles *live) {
    for (size_t i = 0; i < live->count; i++) {
        int top = (int)(live->live[i] % tiles->pitch) * TILE_SIDE;
        int left = ((int)(live->live[i] / tiles->pitch) - 1) * TILE_SIDE;
        for (int cell = 0; cell < TILE_SIDE * TILE_SIDE; cell++)
            search_heat_cell(search, top + cell / TILE_SIDE, left + cell % TILE_SIDE);
    }
}
