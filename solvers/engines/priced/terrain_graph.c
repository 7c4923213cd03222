// The two searches of priced.c, on the graph of turning points.
//
// Links differ in length, yet neither needs a heap. Fuel spreads from the nodes above a threshold,
// in any order, while the others wait. States wait in a ring of lists, one for each level that a
// link can reach.
//
// Invariant: when no node above the threshold is left to spread from, all fuel above it is final.
#include "solvers/engines/priced/graph.h"
#include "solvers/engines/priced/terrain.h"

#include <string.h>

enum {
    // In operations of auto.c. To build a node takes one.
    VISIT_WORK = 3,
    STATE_WORK = 4,
    STOP_WORK = 6,
    // For the memory that its states take, a search gives up with more than one for so many cells.
    CELLS_PER_STATE = 2,
    LEAST_ROOM = 1024,
    RING = LONGEST_LINK + 1,
};

typedef struct {
    uint32_t *places;
    size_t capacity;
} PlaceList;

// A budget is 1 + the half walls left. State 0 stands for none.
typedef struct {
    uint32_t node, budget;
    uint32_t next, parent; // states: in its level, and on its route
} GraphState;

// Its fuel is doubled, so that half a wall burns the price.
typedef struct {
    Terrain terrain;
    Graph graph;
    PlaceList near, improved, far;
    GraphState *states;
    size_t state_count, state_room;
    uint32_t first_states[RING];
    uint64_t waiting_levels; // a bit for each of those lists that is not empty
    uint32_t goal_state;
} GraphTerrain;

// Makes room for `extra` more places.
static inline void list_reserve(Search *search, PlaceList *list, size_t used, size_t extra) {
    if (used + extra > list->capacity)
        list->places = workspace_grow(&search->memory, list->places, used, used + extra + 4096,
                                      sizeof(uint32_t), &list->capacity);
}

static inline int64_t link_fuel(const Node *node, int direction, int64_t price) {
    return 2 * node->steps[direction] + price * node->half_walls[direction];
}

// Returns how many nodes it has listed as improved. No branch depends on the grid.
__attribute__((noinline)) static size_t spread_near(const GraphTerrain *self, const Pass *pass,
                                                    size_t count) {
    const Node *nodes = self->graph.nodes;
    const int64_t price = pass->price;
    int32_t *fuel = pass->fuel;
    uint32_t *end = self->improved.places;
    for (const uint32_t *at = self->near.places, *stop = at + count; at < stop; at++) {
        const uint32_t from = *at;
        const Node *node = nodes + from;
        const int64_t here = fuel[from];
        // All loads come first, or each would wait to learn where the store before it goes.
        uint32_t to[DIRECTIONS];
        int64_t old[DIRECTIONS], excess[DIRECTIONS];
#pragma GCC unroll 4
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            to[direction] = node_neighbour(node, from, direction);
            old[direction] = fuel[to[direction]];
            excess[direction] = old[direction] - (here - link_fuel(node, direction, price));
        }
#pragma GCC unroll 4
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            const int64_t improves = excess[direction] >> 63;
            fuel[to[direction]] = (int32_t)(old[direction] - (excess[direction] & improves));
            *end = to[direction];
            end -= improves;
        }
    }
    return (size_t)(end - self->improved.places);
}

// Lists those of `count` places that are above the threshold as near, and the rest at `*far`.
static size_t sort_out(GraphTerrain *self, const int32_t *fuel, const uint32_t *places,
                       size_t count, int64_t threshold, uint32_t **far) {
    list_reserve(self->terrain.search, &self->near, 0, count);
    uint32_t *near_end = self->near.places;
    uint32_t *far_end = *far;
    for (size_t i = 0; i < count; i++) {
        const uint32_t place = *near_end = *far_end = places[i];
        const uint64_t is_near = (uint64_t)(threshold - fuel[place]) >> 63;
        __builtin_prefetch(self->graph.nodes + place);
        near_end += is_near;
        far_end += 1 - is_near;
    }
    *far = far_end;
    return (size_t)(near_end - self->near.places);
}

// Drops the waiting nodes that have since risen above the threshold, and lowers it past the mean of
// the rest. Returns how many those are.
static size_t lower_threshold(GraphTerrain *self, const int32_t *fuel, size_t waiting,
                              int64_t *threshold) {
    uint32_t *far = self->far.places;
    size_t kept = 0;
    int64_t sum = 0;
    for (size_t i = 0; i < waiting; i++) {
        const int64_t here = fuel[far[kept] = far[i]];
        const int64_t stays = (here - *threshold - 1) >> 63;
        sum += here & stays;
        kept -= (size_t)stays;
    }
    *threshold = sum / (int64_t)MAX(kept, 1) - 1;
    return kept;
}

static bool run_pass(Terrain *terrain, const Pass *pass, uint64_t work_limit) {
    GraphTerrain *self = (GraphTerrain *)terrain;
    Search *search = terrain->search;
    int32_t *fuel = pass->fuel;
    fuel[terrain->goal] = (int32_t)(2 * pass->tank);
    list_reserve(search, &self->far, 0, 1);
    self->far.places[0] = terrain->goal;
    int64_t threshold = fuel[terrain->goal] - 1;
    for (size_t waiting = 1; waiting > 0;
         waiting = lower_threshold(self, fuel, waiting, &threshold)) {
        uint32_t *far = self->far.places;
        size_t count = sort_out(self, fuel, far, waiting, threshold, &far);
        waiting -= count;
        while (count > 0) {
            if (search->work > work_limit)
                return false;
            search->work += VISIT_WORK * count;
            for (size_t i = 0; search->heat && i < count; i++)
                search_heat_index(search, self->graph.cells[self->near.places[i]]);
            list_reserve(search, &self->improved, 0, DIRECTIONS * count);
            const size_t improved = spread_near(self, pass, count);
            list_reserve(search, &self->far, waiting, improved);
            far = self->far.places + waiting;
            count = sort_out(self, fuel, self->improved.places, improved, threshold, &far);
            waiting += improved - count;
        }
    }
    return true;
}

// Draws a link on from the cell at `at`, forwards or backwards.
static Cell *draw_link(const Node *node, int direction, Cell *at, int way) {
    for (int i = 0; i < node->steps[direction]; i++, at += way)
        at[way] = cell_step(*at, direction);
    return at;
}

static Stop follow(const Terrain *terrain, const Pass *pass, Stop from, Cell *cells) {
    const Node *node = ((const GraphTerrain *)terrain)->graph.nodes + from.place;
    for (int direction = 0;; direction++) {
        const uint32_t to = node_neighbour(node, from.place, direction);
        if (to == from.place ||
            pass->fuel[to] - link_fuel(node, direction, pass->price) != pass->fuel[from.place])
            continue;
        if (cells)
            draw_link(node, direction, cells, 1);
        return (Stop){to, from.steps + node->steps[direction],
                      from.half_walls + node->half_walls[direction]};
    }
}

// Takes a level's states off their list. Lists as near those that bring a better budget.
static size_t enter_level(GraphTerrain *self, int32_t *budgets, int64_t level) {
    const GraphState *states = self->states;
    size_t count = 0;
    for (uint32_t at = self->first_states[level % RING]; at; at = states[at].next) {
        list_reserve(self->terrain.search, &self->near, count, 1);
        const int32_t old = budgets[states[at].node];
        budgets[states[at].node] = MAX(old, (int32_t)states[at].budget);
        self->near.places[count] = at;
        count += (int32_t)states[at].budget > old;
    }
    self->first_states[level % RING] = 0;
    return count;
}

// Queues the states one link on that can still finish within the guess.
static void expand_state(GraphTerrain *self, const Attempt *attempt, uint32_t parent,
                         int64_t level) {
    const GraphState state = self->states[parent];
    const Node *node = self->graph.nodes + state.node;
#pragma GCC unroll 4
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        const uint32_t to = node_neighbour(node, state.node, direction);
        const int64_t budget = (int64_t)state.budget - node->half_walls[direction];
        const int64_t steps_left = attempt->guess - level - node->steps[direction];
        int64_t margins = budget - attempt->scratch[to] - 1; // negative if any is
        for (int i = 0; i < COUNT_OF(attempt->bounds); i++) {
            const Pass *pass = attempt->bounds[i];
            margins |= 2 * (steps_left - pass->tank) + pass->price * (budget - 1) + pass->fuel[to];
        }
        if (margins < 0)
            continue;
        uint32_t *first = &self->first_states[(level + node->steps[direction]) % RING];
        self->states[self->state_count] = (GraphState){to, (uint32_t)budget, *first, parent};
        *first = (uint32_t)self->state_count++;
        self->waiting_levels |= (uint64_t)1 << node->steps[direction];
        __builtin_prefetch(self->graph.nodes + to);
    }
}

static int64_t search_levels(GraphTerrain *self, const Attempt *attempt, size_t most_states) {
    for (int64_t level = 0; self->waiting_levels; self->waiting_levels--) {
        level += __builtin_ctzll(self->waiting_levels);
        self->waiting_levels >>= __builtin_ctzll(self->waiting_levels);
        const size_t count = enter_level(self, attempt->scratch, level);
        if (self->state_count + DIRECTIONS * count > most_states)
            return UNDECIDED;
        search_note_queue(self->terrain.search, count);
        for (size_t i = 0; i < count; i++) {
            const uint32_t at = self->near.places[i];
            if ((int32_t)self->states[at].budget < attempt->scratch[self->states[at].node])
                continue; // overtaken in its own level
            if (self->states[at].node == self->terrain.goal) {
                self->goal_state = at;
                return level;
            }
            expand_state(self, attempt, at, level);
        }
    }
    return NO_ROUTE;
}

static int64_t search_within(Terrain *terrain, const Attempt *attempt) {
    GraphTerrain *self = (GraphTerrain *)terrain;
    Search *search = terrain->search;
    if (!self->states)
        self->states = workspace_take_sparse(&search->memory, self->state_room, sizeof(GraphState));
    memset(self->first_states, 0, sizeof self->first_states);
    self->states[1] = (GraphState){terrain->start, 2 * (uint32_t)search->k + 1};
    self->first_states[0] = 1;
    self->waiting_levels = 1;
    self->state_count = 2;
    const uint64_t affordable = work_before(search, attempt->work_limit) / STATE_WORK;
    const int64_t steps = search_levels(self, attempt, MIN(self->state_room, affordable));
    search->work += STATE_WORK * self->state_count;
    for (size_t i = 1; search->heat && i < self->state_count; i++)
        search_heat_index(search, self->graph.cells[self->states[i].node]);
    return steps;
}

static void trace_states(Terrain *terrain, int64_t steps) {
    const GraphTerrain *self = (const GraphTerrain *)terrain;
    const Grid *grid = terrain->search->grid;
    Cell *at = search_start_route(terrain->search, steps + 1) + steps;
    *at = (Cell){grid->rows - 1, grid->cols - 1};
    for (GraphState state = self->states[self->goal_state]; state.parent;
         state = self->states[state.parent]) {
        const Node *node = self->graph.nodes + state.node;
        int direction = 0;
        while (node_neighbour(node, state.node, direction) != self->states[state.parent].node)
            direction++;
        at = draw_link(node, direction, at, -1);
    }
}

Terrain *terrain_of_turns(Search *search, const Turns *turns) {
    GraphTerrain *self = workspace_take(&search->memory, 1, sizeof *self);
    self->graph = graph_build(search, turns);
    search->work += self->graph.count;
    self->state_room = (size_t)grid_cells(search->grid) / CELLS_PER_STATE + LEAST_ROOM;
    self->terrain = (Terrain){.search = search,
                              .goal = self->graph.count - 1,
                              .places = self->graph.count,
                              .most_stops = self->graph.count,
                              .most_residues = 1,
                              .stop_work = STOP_WORK,
                              .run_pass = run_pass,
                              .follow = follow,
                              .search_within = search_within,
                              .trace = trace_states};
    return &self->terrain;
}
