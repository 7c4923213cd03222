// The higher the price, the fewer walls a cheapest route breaks. The best bound comes from the
// price at which that number passes K.
#include "solvers/engines/priced/prices.h"

#include "solvers/kernels/fuel.h"

enum {
    // While all routes have erred the same way, the price changes by half at least, and at most:
    MOST_PRICE_CHANGE = 5,
    // If a rise gets rid of a smaller share of the walls too many, there may be no way around them.
    EXCESS_PER_LEAST_FALL = 8,
    // No further price is tried for a rise in the bound this much smaller than both a price and the
    // gap that it leaves.
    GAP_PER_RISE = 3,
};

void passes_add(Passes *passes, Pass pass, int k) {
    Pass *side = pass.walls > k ? &passes->cheap : &passes->dear;
    passes->replaced = *side;
    *side = pass;
    passes->latest = side;
}

// All routes between the corners have steps of one parity.
static int64_t least_steps(const Pass *pass, int64_t walls) {
    const int64_t saving = pass->price * (walls - pass->walls);
    return pass->steps - saving + (saving & 1);
}

int64_t passes_bound(const Passes *passes, int64_t walls) {
    return MAX(least_steps(&passes->cheap, walls), least_steps(&passes->dear, walls));
}

// No wall saves more steps than there are cells, and the tank must hold K of them.
uint32_t highest_price(const Search *search) {
    const int64_t cells = grid_cells(search->grid);
    return (uint32_t)MIN(cells, (MOST_FUEL - 1 - cells) / (search->k + 1));
}

// Whether the last change of price has made no difference.
static bool has_repeated(const Passes *passes) {
    return passes->replaced.price && passes->replaced.walls == passes->latest->walls;
}

// In a maze, the walls broken fall about with the square root of the price.
static int64_t higher_price(const Passes *passes, const Search *search) {
    const Pass *before = &passes->replaced;
    const int64_t from = passes->cheap.price;
    const int64_t excess = passes->cheap.walls - search->k;
    const int64_t most = from * MOST_PRICE_CHANGE;
    if (before->price && (before->walls - passes->cheap.walls) * EXCESS_PER_LEAST_FALL < excess)
        return from == (int64_t)before->price * MOST_PRICE_CHANGE ? highest_price(search) : most;
    return clamp(from + 2 * from * excess / (search->k + 1), from * 3 / 2, most);
}

// More slowly, as a route that breaks few walls says little. But the further walls save no more
// between them than a straight route does, and the last of them the least.
static int64_t lower_price(const Passes *passes, const Search *search) {
    const Pass *dear = &passes->dear;
    const int64_t from = dear->price;
    const int64_t by_walls = has_repeated(passes) ? 0 : from * (dear->walls + 1) / (search->k + 1);
    const int64_t price = clamp(by_walls, from / MOST_PRICE_CHANGE, from * 2 / 3);
    const int64_t detours = dear->steps + 1 - straight_route_cells(search->grid);
    return MIN(price, detours / (search->k + 1 - dear->walls) / 2);
}

// No price can bound the steps by more than the mix of the two routes that breaks K walls.
static bool can_raise_bound(const Passes *passes, int k, int64_t highest) {
    const Pass *cheap = &passes->cheap;
    const Pass *dear = &passes->dear;
    const int64_t mix = dear->steps - (dear->steps - cheap->steps) * (k - dear->walls) /
                                          (cheap->walls - dear->walls);
    return (mix - passes_bound(passes, k)) * GAP_PER_RISE > MIN(highest - mix, cheap->price);
}

uint32_t passes_next_price(const Passes *passes, const Splice *splice, const Search *search,
                           int64_t highest) {
    const int64_t least = passes->cheap.price + 1;
    const int64_t most = passes->dear.price ? passes->dear.price - 1 : highest_price(search);
    if (least > most)
        return 0;
    if (!passes->dear.price)
        return (uint32_t)clamp(higher_price(passes, search), least, most);
    if (!passes->cheap.price)
        return (uint32_t)clamp(lower_price(passes, search), least, most);
    if (!can_raise_bound(passes, search->k, highest))
        return 0;
    return (uint32_t)clamp(splice->marginal_price, least, most);
}
