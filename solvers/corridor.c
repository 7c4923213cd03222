// The search of minwalls.c on just the cells that a plan keeps, gliding across the rest in one
// step. Long corridors then cost what their ends cost. support/corridor_plan.c proves that the plan
// keeps a shortest route. Where it must keep many cells, as in a corridor that winds, bundle.c has
// a try first.
//
// Invariant: after level d, a kept cell that has been entered holds the fewest walls of any route
// of at most d cells within the plan. A glide waits in a heap until the level at which it arrives.
#include "solvers/support/corridor.h"

#include "solvers/support/arrivals.h"
#include "solvers/support/engines.h"
#include "solvers/support/trail.h"

typedef struct {
    uint32_t end, steps, walls;
} Link;

// A kept cell beside one that is not. Its glides are worked out when first needed.
typedef struct {
    uint32_t cell;
    uint32_t known; // a bit per direction
    Link links[DIRECTIONS];
} Portal;

typedef struct {
    Search *search;
    const Plan *plan;
    Field field;
    uint32_t *slots; // a hash table of indices into `portals`, from 1
    int slot_shift;
    Portal *portals;
    uint32_t portal_count;
    Arrivals arrivals;
    Trail trail;
} Corridors;

// Opens the kept cells of one word and marks the portals among them. Returns how many those are.
static size_t open_word(Corridors *corridors, int row, int word) {
    const Plane *kept = &corridors->plan->kept;
    const uint64_t *bits = plane_row(kept, row);
    uint64_t last_column = word == kept->words - 1 ? (uint64_t)1 << (kept->cols - 1) % 64 : 0;
    uint64_t portals = bits[word] & ~(plane_left(bits, word, true) &
                                      (plane_right(bits, word, kept->words, true) | last_column) &
                                      plane_row(kept, MAX(row - 1, 0))[word] &
                                      plane_row(kept, MIN(row + 1, kept->rows - 1))[word]);
    uint64_t walls = plane_row(&corridors->plan->walls, row)[word];
    uint32_t limit = (uint32_t)corridors->search->k + 1;
    uint32_t *cells = corridors->field.cells + field_index(&corridors->field, row, 64 * word);
    for (uint64_t left = bits[word]; left; left &= left - 1) {
        int bit = __builtin_ctzll(left);
        cells[bit] = field_admitting(limit, (uint32_t)(walls >> bit & 1)) |
                     (uint32_t)(portals >> bit & 1) * FIELD_MARK;
    }
    return count_bits(portals);
}

static void open_kept_cells(Corridors *corridors) {
    const Plane *kept = &corridors->plan->kept;
    size_t portals = 1;
    for (int row = 0; row < kept->rows; row++)
        for (int word = 0; word < kept->words; word++)
            if (plane_row(kept, row)[word])
                portals += open_word(corridors, row, word);
    Workspace *memory = &corridors->search->memory;
    int slot_bits = 65 - __builtin_clzll(portals);
    corridors->slot_shift = 32 - slot_bits;
    corridors->slots = workspace_take(memory, (size_t)1 << slot_bits, sizeof(uint32_t));
    corridors->portals = workspace_take(memory, portals, sizeof(Portal));
}

static Portal *portal_at(Corridors *corridors, uint32_t cell) {
    uint32_t slot = cell * 0x9E3779B1U >> corridors->slot_shift;
    while (corridors->slots[slot] && corridors->portals[corridors->slots[slot]].cell != cell)
        slot = (slot + 1) & UINT32_MAX >> corridors->slot_shift;
    if (!corridors->slots[slot]) {
        corridors->slots[slot] = ++corridors->portal_count;
        corridors->portals[corridors->portal_count].cell = cell;
    }
    return &corridors->portals[corridors->slots[slot]];
}

static void link_portal(Corridors *corridors, Portal *portal) {
    const Plan *plan = corridors->plan;
    Cell from = field_cell(&corridors->field, portal->cell);
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        Cell next = {from.row + ROW_STEP[direction], from.col + COL_STEP[direction]};
        if (portal->known >> direction & 1 ||
            !grid_contains(corridors->search->grid, next.row, next.col) ||
            plane_get(&plan->kept, next.row, next.col))
            continue;
        Glide glide = corridor_glide(plan, from, direction, corridors->search->k);
        if (glide.steps == 0)
            continue;
        uint32_t end = field_index(&corridors->field, glide.end.row, glide.end.col);
        portal->links[direction] = (Link){end, glide.steps, glide.walls};
        Portal *far = portal_at(corridors, end);
        far->links[direction ^ 2] = (Link){portal->cell, glide.steps, glide.walls};
        far->known |= 1U << (direction ^ 2);
    }
    portal->known = UINT32_MAX;
}

static void start_glides(Corridors *corridors, State state, uint32_t level) {
    Portal *portal = portal_at(corridors, state_cell(state));
    if (portal->known != UINT32_MAX)
        link_portal(corridors, portal);
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        Link link = portal->links[direction];
        // With no link, `end` is 0: a border cell, which admits nothing.
        uint32_t walls = state_walls_after(&corridors->field, state) + link.walls;
        if (walls < field_allowance(corridors->field.cells[link.end]))
            arrivals_add(corridors->search, &corridors->arrivals,
                         (Arrival){level + link.steps, state_at(link.end, walls)});
    }
}

int64_t corridor_search(Search *search, const Plan *plan) {
    Corridors corridors = {.search = search, .plan = plan, .field = search_field(search)};
    open_kept_cells(&corridors);
    if (search->route)
        corridors.trail = trail_create(search);
    const Field field = corridors.field;
    Arrivals *arrivals = &corridors.arrivals;
    arrivals_add(search, arrivals, (Arrival){1, state_at(field.start, 0)});
    Frontier current = {0};
    Frontier next = {0};

    for (uint32_t level = 1; next.count > 0 || arrivals->count > 0; level++) {
        if (next.count == 0)
            level = arrivals->heap[0].level;
        while (arrivals->count > 0 && arrivals->heap[0].level == level)
            frontier_enter(search, &field, &next, arrivals_take(arrivals));
        frontier_advance(search, &field, &current, &next);
        State *end = next.states;
        for (size_t i = 0; i < current.count; i++) {
            State state = current.states[i];
            if (state_overtaken(&field, state))
                continue;
            if (search->route && !trail_add(&corridors.trail, state, level))
                return UNDECIDED;
            if (state_cell(state) == field.goal) {
                if (search->route)
                    trail_draw(search, &corridors.trail);
                return level;
            }
            search->work++;
            end = state_expand(&field, state, end);
            if (field.cells[state_cell(state)] & FIELD_MARK)
                start_glides(&corridors, state, level);
        }
        next.count = (size_t)(end - next.states);
    }
    return NO_ROUTE;
}

int64_t solve_corridor(Search *search) {
    const uint64_t cells = (uint64_t)grid_cells(search->grid);
    Plan plan = corridor_plan(search);
    int64_t length = plan.cost * CELLS_PER_KEPT_CELL < cells ? UNDECIDED : bundle_search(search);
    if (length != UNDECIDED)
        return length;
    if (plan.cost <= cells)
        return corridor_search(search, &plan);
    // Many short glides cost more than the steps that they replace, so keep every cell.
    Field field = search_field(search);
    field_load(&field, search->grid, search->k);
    return minwalls_search(search, field, (Frontier){0}, (Frontier){0});
}
