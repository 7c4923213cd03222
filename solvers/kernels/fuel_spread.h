// Spreads fuel over the grid, on the operations of a fuel_*.h. It is Dijkstra's search on tiles: a
// visit settles all 64 cells of one in registers, and passes what it can on to the four next to it.
// A cell that gains later sends its tile back to the queue, so the order affects only the time.
//
// Invariant: a cell that could raise a neighbour, and is within the bounds, is in a waiting tile.
#include "solvers/kernels/fuel.h"

// Unrolled and inlined, a tile's vectors stay in registers.
#define FOR_UNROLLED(i, count) _Pragma("GCC unroll 4") for (int(i) = 0; (i) < (count); (i)++)
#define TILE_STEP __attribute__((always_inline)) static inline

enum { RIGHT, DOWN, LEFT, UP };

// The vectors of one colour of a chessboard, and then of the other.
static const int BY_COLOUR[FUEL_VECTORS] = {0, 3, 1, 2};

// The fuel with which routes leave each cell.
typedef struct {
    Fuel vectors[FUEL_VECTORS];
} Offers;

// For the cells of one vector, the most that they have or that a neighbour in the tile offers.
TILE_STEP Fuel best_offer(Fuel own, const Offers *offers, int v) {
    const Fuel in_row = offers->vectors[v ^ 1];
    const Fuel in_column = offers->vectors[v ^ 2];
    const Fuel across = v & 1 ? fuel_from_right(in_row) : fuel_from_left(in_row);
    // This one takes longest to come.
    const Fuel upright = v & 2 ? fuel_from_below(in_column) : fuel_from_above(in_column);
    return fuel_max(fuel_max(fuel_max(own, in_row), fuel_max(in_column, across)), upright);
}

TILE_STEP Fuel on_walls(const Spread *spread, uint32_t tile, int v, Fuel chosen, Fuel other) {
    return fuel_select(spread->states[tile].walls[v], chosen, other);
}

TILE_STEP Fuel fuel_burnt(const Spread *spread, uint32_t tile, int v) {
    return on_walls(spread, tile, v, fuel_splat(1 + spread->wall_fuel), fuel_splat(1));
}

// Each step waits for the one before, so several tiles take little longer than one.
TILE_STEP void settle_tiles(const Spread *spread, const uint32_t *tiles, const int count) {
    Fuel fuel[TILES_AT_ONCE][FUEL_VECTORS], burnt[TILES_AT_ONCE][FUEL_VECTORS];
    Offers offers[TILES_AT_ONCE];
    FOR_UNROLLED (t, count) {
        FOR_UNROLLED (v, FUEL_VECTORS) {
            fuel[t][v] = fuel_load(spread->fuel + tiles[t], v);
            burnt[t][v] = fuel_burnt(spread, tiles[t], v);
            offers[t].vectors[v] = fuel_subtract(fuel[t][v], burnt[t][v]);
        }
    }
    Fuel changes;
    do {
        changes = fuel_splat(0);
        FOR_UNROLLED (t, count) {
            FOR_UNROLLED (i, FUEL_VECTORS) {
                const int v = BY_COLOUR[i];
                const Fuel best = best_offer(fuel[t][v], &offers[t], v);
                if (i >= 2) // if the second colour stays, so does the first
                    changes = fuel_or(changes, fuel_xor(best, fuel[t][v]));
                fuel[t][v] = best;
                offers[t].vectors[v] = fuel_subtract(best, burnt[t][v]);
            }
        }
    } while (fuel_any(changes));
    FOR_UNROLLED (t, count) {
        FOR_UNROLLED (v, FUEL_VECTORS)
            fuel_store(spread->fuel + tiles[t], v, fuel[t][v]);
    }
}

// Returns the lanes that have risen, and 0 in the others. What has reached a wall can wait.
TILE_STEP Fuel raise_vector(const Spread *spread, uint32_t tile, int v, Fuel offer) {
    const Fuel old = fuel_load(spread->fuel + tile, v);
    fuel_store(spread->fuel + tile, v, fuel_max(old, offer));
    const Fuel risen = fuel_if_above(offer, old);
    return on_walls(spread, tile, v, fuel_subtract(risen, fuel_splat(spread->wall_delay)), risen);
}

TILE_STEP uint32_t tile_beside(const Spread *spread, uint32_t tile, int side) {
    const uint32_t offset = (uint32_t)ROW_STEP[side] * spread->pitch + (uint32_t)COL_STEP[side];
    return (tile + offset) & -(uint32_t)(spread->states[tile].sides >> side & 1);
}

TILE_STEP void pass_on(Spread *spread, uint32_t tile, const Offers *offers) {
    const Fuel *of = offers->vectors;
    uint32_t beside[DIRECTIONS];
    FOR_UNROLLED (side, DIRECTIONS)
        beside[side] = tile_beside(spread, tile, side);
    const Fuel risen[DIRECTIONS] = {
        [RIGHT] = fuel_max(raise_vector(spread, beside[RIGHT], 0, fuel_right_edge(of[1])),
                           raise_vector(spread, beside[RIGHT], 2, fuel_right_edge(of[3]))),
        [DOWN] = fuel_max(raise_vector(spread, beside[DOWN], 0, fuel_bottom_edge(of[2])),
                          raise_vector(spread, beside[DOWN], 1, fuel_bottom_edge(of[3]))),
        [LEFT] = fuel_max(raise_vector(spread, beside[LEFT], 1, fuel_left_edge(of[0])),
                          raise_vector(spread, beside[LEFT], 3, fuel_left_edge(of[2]))),
        [UP] = fuel_max(raise_vector(spread, beside[UP], 2, fuel_top_edge(of[0])),
                        raise_vector(spread, beside[UP], 3, fuel_top_edge(of[1])))};
    int32_t greatest[DIRECTIONS];
    fuel_greatest(risen, greatest);
    FOR_UNROLLED (side, DIRECTIONS)
        spread_wake(spread, beside[side], greatest[side]);
}

// The offers of the cells that are within the bounds, and 0 for the others.
TILE_STEP Fuel within_bounds(const FuelBound *bounds, uint32_t tile, int v, Fuel offer) {
    Fuel too_little = fuel_splat(0);
    FOR_UNROLLED (i, FUEL_BOUNDS)
        too_little = fuel_max(too_little, fuel_subtract(fuel_splat(bounds[i].least - 2),
                                                        fuel_load(bounds[i].from_goal + tile, v)));
    return fuel_if_above(offer, too_little);
}

TILE_STEP void prefetch_tile(const FuelTile *tile) {
    FOR_UNROLLED (v, FUEL_VECTORS)
        __builtin_prefetch(tile->cells + v * FUEL_LANES);
}

TILE_STEP void prefetch_beside(const Spread *spread, const FuelTile *fuel, uint32_t tile) {
    FOR_UNROLLED (side, DIRECTIONS)
        prefetch_tile(fuel + tile_beside(spread, tile, side));
}

TILE_STEP void note_visit(Spread *spread, uint32_t tile) {
    TileState *state = spread->states + tile;
    spread->visited[spread->visited_count] = tile;
    spread->visited_count += !state->is_listed;
    state->is_listed = true;
    state->due = 0;
    prefetch_beside(spread, spread->fuel, tile);
    for (int i = 0; spread->bounds && i < FUEL_BOUNDS; i++)
        prefetch_tile(spread->bounds[i].from_goal + tile);
}

TILE_STEP void begin_visits(Spread *spread, const uint32_t *tiles, const int count) {
    FOR_UNROLLED (t, count)
        note_visit(spread, tiles[t]);
    settle_tiles(spread, tiles, count);
}

TILE_STEP void end_visit(Spread *spread, uint32_t tile) {
    Offers offers;
    FOR_UNROLLED (v, FUEL_VECTORS)
        offers.vectors[v] =
            fuel_subtract(fuel_load(spread->fuel + tile, v), fuel_burnt(spread, tile, v));
    if (spread->bounds) {
        FOR_UNROLLED (v, FUEL_VECTORS)
            offers.vectors[v] = within_bounds(spread->bounds, tile, v, offers.vectors[v]);
    }
    pass_on(spread, tile, &offers);
}

static bool spread_fuel(Spread *shared, uint64_t limit) {
    Spread spread = *shared; // a copy, which no store to a tile can change
    size_t count = 1;
    while (spread.half_visits < limit && (count = spread_next_batch(&spread))) {
        spread.half_visits += 2 * count + 1;
        size_t i = 0;
        FOR_UNROLLED (halvings, __builtin_ctz(TILES_AT_ONCE) + 1) {
            const int at_once = TILES_AT_ONCE >> halvings;
            for (; i + (size_t)at_once <= count; i += (size_t)at_once)
                begin_visits(&spread, spread.batch + i, at_once);
        }
        for (i = 0; i < count; i++)
            end_visit(&spread, spread.batch[i]);
    }
    *shared = spread;
    return count == 0;
}

static void find_breaches(const Spread *spread, Breaches *breaches) {
    size_t count = 0;
    for (size_t i = 0; i < spread->visited_count; i++) {
        const uint32_t tile = breaches->tiles[count] = spread->visited[i];
        Fuel any = fuel_splat(0);
        FOR_UNROLLED (v, FUEL_VECTORS) {
            Fuel offer = fuel_subtract(fuel_load(spread->fuel + tile, v), fuel_splat(1));
            offer = within_bounds(spread->bounds, tile, v, offer);
            offer = on_walls(spread, tile, v, offer, fuel_splat(0));
            fuel_store(breaches->offers + count, v, offer);
            any = fuel_or(any, offer);
        }
        count += fuel_any(any);
    }
    breaches->count = count;
}

static void open_breaches(Spread *spread, const Breaches *breaches) {
    const Fuel none = fuel_splat(0);
    for (size_t i = 0; i < breaches->count; i++) {
        const uint32_t tile = breaches->tiles[i];
        Offers offers;
        FOR_UNROLLED (v, FUEL_VECTORS)
            offers.vectors[v] = fuel_load(breaches->offers + i, v);
        Fuel risen[DIRECTIONS];
        FOR_UNROLLED (v, FUEL_VECTORS)
            risen[v] = raise_vector(spread, tile, v, best_offer(none, &offers, v));
        int32_t greatest[DIRECTIONS];
        fuel_greatest(risen, greatest);
        spread_wake(spread, tile,
                    MAX(MAX(greatest[0], greatest[1]), MAX(greatest[2], greatest[3])));
        pass_on(spread, tile, &offers);
    }
}
