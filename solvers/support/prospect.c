#include "solvers/support/prospect.h"

#include "solvers/support/bundle.h"
#include "solvers/support/engines.h"

enum {
    // A front of `wave` costs a tile so many updates, and more for each face to a cell.
    UPDATES_PER_FRONT = 8,
    UPDATES_PER_FACE = 20,
    UPDATES_PER_TURN = 9,
    // With more turning points than a cell in so many, pricing all cells is as fast.
    CELLS_PER_TURN = 5,
    // With fewer, even a short try of `detour` would be much of the time.
    CELLS_PER_CHEAP_TURN = 20,
};

// In steps of `detour`.
enum {
    CELLS_PER_GRAPH_STEP = 2,
    GRAPH_STEPS_PER_TURN = 15,
    CELLS_PER_FRONT_STEP = 2,
    MOST_FRONTS = 8, // beyond which another engine takes over from `wave`
    // Long walls flatter its pace, as the first K that it breaks carry it far. Among random walls
    // the end that it promises does come. These are shares of what the other engines would take.
    MOST_PERCENT = 67,
    MOST_RANDOM_PERCENT = 300,
};

static uint64_t most_turns_for(const Search *search, Texture texture, uint64_t fronts) {
    const uint64_t cells = (uint64_t)grid_cells(search->grid);
    // Pricing gains nothing on the first front.
    const uint64_t updates =
        (fronts - 1) * (UPDATES_PER_FRONT + UPDATES_PER_FACE * texture.faces / (texture.cells + 1));
    const bool suits_bundle = texture_is_straight(texture) && search->k < LABEL_LAYERS;
    return MIN(updates * (cells / TILE_SIDE / TILE_SIDE) / UPDATES_PER_TURN,
               cells / (suits_bundle ? CELLS_PER_CORRIDOR_TURN : CELLS_PER_TURN));
}

Prospect prospect_of(const Search *search, Texture texture, int spare_walls) {
    const uint64_t cells = (uint64_t)grid_cells(search->grid);
    const uint64_t fronts = texture_fronts(texture, (uint64_t)spare_walls);
    const uint64_t most_turns = most_turns_for(search, texture, fronts);
    const bool is_plain = texture_is_plain(texture);
    const bool is_maze = !texture_is_straight(texture) && texture_is_square(texture);
    const uint64_t turns = is_plain ? 0 : texture_fewest_turns(texture, cells);
    const uint64_t graph_steps = cells / CELLS_PER_GRAPH_STEP + GRAPH_STEPS_PER_TURN * turns;
    const uint64_t other_steps = (MIN(fronts, MOST_FRONTS) + 1) * cells / CELLS_PER_FRONT_STEP;
    const uint64_t percent = texture_is_random(texture) ? MOST_RANDOM_PERCENT : MOST_PERCENT;
    return (Prospect){.most_turns = is_plain || (is_maze && turns <= most_turns) ? most_turns : 0,
                      .is_graph_first = turns * CELLS_PER_CHEAP_TURN < cells,
                      .before_graph = {graph_steps, graph_steps},
                      .before_forecast = {other_steps, other_steps * percent / 100}};
}
