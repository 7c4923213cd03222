// Puts a price on walls (Lagrangian relaxation). When a wall costs `price` extra steps, the
// cheapest way to the goal needs one number per cell, whatever K is (support/prices.c). A way that
// breaks at most `left` walls is no shorter than that cost less price * left. At a price where the
// cheapest route breaks about K walls this bound is close, so a breadth-first search that drops
// each state that cannot finish within a guessed length visits few. The guess grows until a route
// is found.
//
// Invariant: no route within K walls has fewer steps than `lowest`, and one has `highest` steps
// unless that is UNKNOWN. Both, and every guess, have the parity of a straight route.
#include "solvers/support/engines.h"
#include "solvers/support/splice.h"

enum {
    UNKNOWN = INT32_MAX,
    STATE_WORK = 2, // in operations of auto.c
    // A guess lies a gap above the bound. The first errs on the short side, which costs less.
    FIRST_GAP_DIVISOR = 3,
    LEAST_GAP_DIVISOR = 6,
    // In prices. Further off, another price is cheaper than any guess.
    MOST_SHORTFALL_TO_GUESS = 3,
    // The gap doubles while a search fills little of its room. Once it fills much, the price
    // changes.
    ROOM_PER_DOUBLED_GUESS = 12,
    ROOM_PER_LAST_GUESS = 4,
    MOST_PRICE_RISE = 8,
};

// A cell's mark is twice the best budget (1 + the walls left) that has reached it, plus 1 on a
// wall.
typedef uint16_t Mark;
enum { MARK_BORDER = UINT16_MAX - 1 };

typedef struct {
    Search *search;
    Prices prices;
    PricedRoute cheap, dear; // the latest that breaks more than K walls, and at most K
    PricedRoute replaced;    // by the latest
    Splice splice;
    int64_t lowest, highest;
    Mark *marks;
    // The states of the last search, level after level.
    uint32_t *cells;
    Mark *cell_marks;
    size_t states, capacity;
} Priced;

static void start_marks(Priced *self) {
    Search *search = self->search;
    size_t size = field_size(search->grid);
    uint8_t *restrict kinds = self->prices.unseen;
    Mark *restrict marks = self->marks = workspace_take(&search->memory, size, sizeof(Mark));
    kinds_load(kinds, search->grid);
    for (size_t i = 0; i < size; i++)
        marks[i] = kinds[i] == KIND_BORDER ? MARK_BORDER : kinds[i] / KIND_WALL;
    self->capacity = size * 3 / 4 + 4096;
    self->cells = workspace_take(&search->memory, self->capacity, sizeof(uint32_t));
    self->cell_marks = workspace_take(&search->memory, self->capacity, sizeof(Mark));
}

// Expands the states from `first` up to `end`, and returns the new end. Those that it queues must
// be able to finish in `steps` more. No branch depends on the grid.
__attribute__((noinline)) static size_t expand_level(const Priced *self, size_t first, size_t end,
                                                     int64_t steps) {
    const Field costs = self->prices.costs;
    const int64_t price = self->prices.price;
    Mark *marks = self->marks;
    uint32_t *next = self->cells + end;
    for (size_t i = first; i < end; i++) {
        const uint32_t from = self->cells[i];
        const uint32_t twice_budget = marks[from] & ~1U;
        self->cell_marks[i] = marks[from];
        const int64_t most_cost = steps + price * (twice_budget / 2 - 1);
#pragma GCC unroll 4
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            const uint32_t to = field_neighbour(&costs, from, direction);
            const uint32_t old = marks[to];
            const uint32_t can_finish = ~(uint32_t)((most_cost - costs.cells[to]) >> 63);
            const uint32_t mark = (twice_budget - old % 2) & can_finish;
            // By signs, because compilers turn comparisons into branches.
            const uint64_t improves = ((uint64_t)old - mark) >> 63;
            marks[to] = (Mark)(old + ((mark - old) & -improves));
            *next = to;
            next += improves;
        }
    }
    for (const uint32_t *cell = self->cells + end; cell < next; cell++) {
        for (int direction = 1; direction < DIRECTIONS; direction += 2) {
            __builtin_prefetch(costs.cells + field_neighbour(&costs, *cell, direction));
            __builtin_prefetch(marks + field_neighbour(&costs, *cell, direction));
        }
    }
    return (size_t)(next - self->cells);
}

// The steps of a shortest route, if that has at most `guess`. Otherwise those of a longer one, or
// NO_ROUTE; or UNDECIDED when the states outgrow their room.
static int64_t search_within(Priced *self, int64_t guess) {
    Search *search = self->search;
    const Field *field = &self->prices.costs;
    if (!self->marks)
        start_marks(self);
    for (size_t i = 0; i < self->states; i++)
        self->marks[self->cells[i]] &= 1;
    self->cells[0] = field->start;
    self->marks[field->start] = (Mark)(2 * (search->k + 1));
    size_t first = 0;
    size_t end = 1;
    int64_t steps = 0;
    for (; first < end && !self->marks[field->goal]; steps++) {
        if (end + DIRECTIONS * (end - first) > self->capacity)
            break;
        search_note_queue(search, end - first);
        size_t next_end = expand_level(self, first, end, guess - steps - 1);
        first = end;
        end = next_end;
    }
    // The last level has not been expanded, so nothing came from it.
    memset(self->cell_marks + first, 0, (end - first) * sizeof(Mark));
    self->states = end;
    search->work += STATE_WORK * end;
    for (size_t i = 0; search->heat && i < end; i++) {
        Cell cell = field_cell(field, self->cells[i]);
        search_heat_cell(search, cell.row, cell.col);
    }
    return self->marks[field->goal] ? steps : first < end ? UNDECIDED : NO_ROUTE;
}

// Going back through the states, the first that could have led to one is a level before it.
static void trace_states(const Priced *self, int64_t steps) {
    const Field *field = &self->prices.costs;
    Cell *cells = search_start_route(self->search, steps + 1);
    uint32_t at = field->goal;
    uint32_t mark = self->marks[at];
    cells[steps] = field_cell(field, at);
    for (size_t i = self->states - 1; steps > 0; i--) {
        uint32_t apart = MAX(self->cells[i], at) - MIN(self->cells[i], at);
        if ((apart == 1 || apart == field->pitch) && (self->cell_marks[i] & ~1U) >= mark) {
            at = self->cells[i];
            mark = self->cell_marks[i];
            cells[--steps] = field_cell(field, at);
        }
    }
}

// The fewest steps that a cheapest route allows one through at most `walls`. All routes between the
// corners have steps of one parity.
static int64_t least_steps(const PricedRoute *route, int64_t walls) {
    int64_t saving = route->price * (walls - route->walls);
    return route->steps - saving + (saving & 1);
}

static int64_t bound_for(const Priced *self, int64_t walls) {
    return MAX(least_steps(&self->cheap, walls), least_steps(&self->dear, walls));
}

// Finds the costs at a new price. Decides the grid if a route meets their bound.
static int64_t try_price(Priced *self, uint32_t price) {
    Search *search = self->search;
    PricedRoute route = self->replaced;
    prices_find(search, &self->prices, price, &route);
    PricedRoute *latest = route.walls > search->k ? &self->cheap : &self->dear;
    self->replaced = *latest;
    *latest = route;
    self->lowest = MAX(self->lowest, bound_for(self, search->k));
    if (!self->dear.price)
        return UNDECIDED;
    splice_routes(search, &self->prices, &self->cheap, &self->dear, &self->splice);
    const Splice splice = self->splice;
    self->highest = MIN(self->highest, splice.steps);
    if (splice.steps > self->lowest)
        return UNDECIDED;
    if (search->route) {
        if (splice.walls > 0 && bound_for(self, splice.walls - 1) <= splice.steps)
            return UNDECIDED; // a route as short may break fewer walls
        splice_trace(search, &self->cheap, &self->dear, &self->splice);
    }
    return splice.steps + 1;
}

// Searches within ever longer guesses, for as long as that is cheaper than trying another price.
static int64_t try_guesses(Priced *self) {
    Search *search = self->search;
    const int64_t price = self->prices.price;
    const PricedRoute *route = self->cheap.price == price ? &self->cheap : &self->dear;
    const int64_t base = least_steps(route, search->k);
    // The bound falls short by about the square of the walls by which the route misses K.
    int64_t miss = route->walls - search->k;
    int64_t squared_miss = MIN(miss * miss, UNKNOWN);
    int64_t gap =
        price * squared_miss / (search->k + 1) / FIRST_GAP_DIVISOR + price / LEAST_GAP_DIVISOR;
    if (squared_miss / (search->k + 1) > MOST_SHORTFALL_TO_GUESS && self->highest - base > price)
        return UNDECIDED;
    for (gap = MAX(gap, self->lowest - base);;) {
        int64_t guess = base + gap - gap % 2;
        guess = guess + gap / 2 >= self->highest ? self->highest : guess;
        int64_t steps = search_within(self, guess);
        if (steps == UNDECIDED)
            return UNDECIDED;
        if (steps != NO_ROUTE && steps <= guess) {
            if (search->route)
                trace_states(self, steps);
            return steps + 1;
        }
        self->highest = steps == NO_ROUTE ? self->highest : MIN(self->highest, steps);
        self->lowest = guess + 2;
        if (self->lowest >= grid_cells(search->grid))
            return NO_ROUTE;
        if (self->states > self->capacity / ROOM_PER_LAST_GUESS)
            return UNDECIDED;
        gap += 2 + (self->states < self->capacity / ROOM_PER_DOUBLED_GUESS ? gap : gap / 2);
    }
}

// While all routes have erred the same way. In mazes the walls broken fall about as the price
// rises. Elsewhere the first price can be far off, and two routes show the trend. One route
// that breaks few walls says little, so the first fall is to no less than half.
static int64_t price_beyond(const Priced *self, const PricedRoute *last) {
    const PricedRoute *before = &self->replaced;
    const int64_t k = self->search->k;
    const int64_t from = last->price;
    int64_t price = from * (last->walls + 1) / (k + 1);
    if (last->walls <= k)
        return MIN(MAX(price, before->price ? 0 : from / 2), from * 2 / 3);
    if (before->price) {
        int64_t fall = MAX(before->walls - last->walls, 1);
        price = MAX(price, from + (from - before->price) * (last->walls - k) / fall);
    }
    return MIN(MAX(price, from * 3 / 2), from * MOST_PRICE_RISE);
}

// A price between the cheap and the dear one, or 0 if none is left.
static uint32_t next_price(const Priced *self) {
    const PricedRoute *cheap = &self->cheap;
    const PricedRoute *dear = &self->dear;
    // At this one, both their routes cost the same.
    int64_t price = cheap->price && dear->price
                        ? (dear->steps - cheap->steps) / (cheap->walls - dear->walls)
                        : price_beyond(self, cheap->price ? cheap : dear);
    int64_t most = dear->price ? dear->price - 1 : prices_highest(self->search->grid);
    return cheap->price < most ? (uint32_t)MIN(MAX(price, cheap->price + 1), most) : 0;
}

int64_t priced_search(Search *search, uint64_t first_price, uint64_t work_limit) {
    const Grid *grid = search->grid;
    if (search->k >= MARK_BORDER / 2 - 1)
        return UNDECIDED;
    WorkspaceMark mark = workspace_mark(&search->memory);
    Priced self = {.search = search,
                   .prices = prices_create(search),
                   .lowest = straight_route_cells(grid) - 1,
                   .highest = UNKNOWN};
    uint32_t price = (uint32_t)MIN(first_price, prices_highest(grid));
    int64_t cells = UNDECIDED;
    for (uint64_t start = search->work;
         cells == UNDECIDED && price && search->work - start < work_limit;
         price = next_price(&self)) {
        cells = try_price(&self, price);
        if (cells == UNDECIDED)
            cells = try_guesses(&self);
    }
    if (cells == UNDECIDED)
        workspace_rewind(&search->memory, mark);
    return cells;
}
