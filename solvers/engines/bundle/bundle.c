// Walks a long corridor once for all layers, where a breadth-first search walks it once for each.
// A cell's label is a vector: the shortest route to it for each number of walls.
//
// A flood through the open cells fixes the order. Each cell that it meets, wall or not, takes the
// best that its neighbours offer. In a corridor that is nearly always final. Where a new label can
// improve an older one, the gain is passed on until none is left (label correcting).
//
// Labels lie in a ring, and are forgotten EPOCHS epochs after they are made. A cell behind a wall
// that the flood has not come round to by then starts a flood of its own. The search gives up if a
// forgotten label is needed, or if it corrects too many, as it would in a maze.
//
// A label has 16 layers, so a larger K takes several walks. The last layer of one is the first of
// the next. Only walls lead up from a layer, so only theirs need be kept.
//
// Invariant: between batches, no label can improve a neighbour's; and each neighbour that it could
// reach has a label before it is forgotten.
#include "solvers/engines/engines.h"
#include "solvers/kernels/kernels.h"
#include "solvers/support/frontier.h"
#include "solvers/support/kinds.h"
#include "solvers/support/plane.h"

enum {
    EPOCHS = 8,
    // What lies behind a wall is labelled this long before the wall is forgotten.
    SPARE_EPOCHS = 4,
    CELLS_PER_LABEL = 8,
    // The ring must hold two laps of the corridor and its walls.
    LABELS_PER_DIAGONAL = 60,
    // In quarters of an operation.
    VISIT_WORK = 9,
    IMPROVEMENT_WORK = 14,
    // Each of a corridor's first K laps still gains on the one before. So it may spend this
    // share of its budget ahead of an even pace.
    BUDGET_PER_FIRST_WORK = 5,
};

// The cells labelled in one epoch. Walls before `checked` have no neighbour left to queue.
typedef struct {
    uint32_t *open, *open_end;
    uint32_t *walls, *checked, *walls_end;
} Epoch;

typedef struct {
    Search *search;
    Bundle bundle;
    uint32_t epoch_labels;
    Epoch epochs[EPOCHS];
    uint64_t epoch;
    uint32_t end_place;         // of this epoch
    size_t open_due, walls_due; // queued when it began
    uint64_t visits;
    int start_layers; // the last ones, in which routes leave the start
    uint32_t goal_lanes[LABEL_LAYERS];
} Walk;

// For an epoch's cells, and as many waiting. The rest is for one batch more.
static size_t queue_room(const Walk *walk) {
    return 2 * (size_t)walk->epoch_labels + (size_t)DIRECTIONS * BATCH_LABELS;
}

// No flood comes next to a cell that has only walls and one-cell holes around it. Left to
// queue_behind_wall, a shortcut through such a hole would be found laps late.
static void mark_buried_cells(Search *search, Field *places) {
    const Plane solid = plane_of_walls(search);
    const Plane holes = plane_surrounded(search, &solid);
    for (size_t i = 0; i < plane_words(&solid); i++)
        solid.bits[i] |= holes.bits[i];
    const Plane buried = plane_surrounded(search, &solid);
    for (int r = 0; r < buried.rows; r++)
        for (int word = 0; word < buried.words; word++)
            for (uint64_t bits = plane_row(&buried, r)[word];
                 bits && 64 * word + __builtin_ctzll(bits) < buried.cols; bits &= bits - 1)
                places->cells[field_index(places, r, 64 * word + __builtin_ctzll(bits))] =
                    PLACE_BURIED;
}

// Queues the unseen neighbours of the epoch's next wall that has any. False if none has. Behind a
// wall that no route can break, they wait for one that can.
static bool queue_behind_wall(Walk *walk, Epoch *epoch) {
    Bundle *bundle = &walk->bundle;
    const ptrdiff_t pitch = bundle->places.pitch;
    uint32_t *wall = epoch->checked;
    bool found = false;
    for (; wall < epoch->walls_end && !found; wall++) {
        const uint8_t *here = bundle->unseen + *wall;
        if (!(here[1] | here[pitch] | here[-1] | here[-pitch]))
            continue;
        const Label *label = label_offered(bundle->labels, bundle->places.cells[*wall]);
        bool can_break = label->lanes[label_lane(LABEL_LAYERS - 1)] < LABEL_UNREACHED;
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            uint32_t to = field_neighbour(&bundle->places, *wall, direction);
            if (bundle->unseen[to] && can_break) {
                bundle_queue(bundle, to);
                found = true;
            } else if (bundle->unseen[to]) {
                bundle->places.cells[to] = PLACE_BURIED;
            }
        }
    }
    epoch->checked = wall;
    return found;
}

static void keep_goal_label(Walk *walk) {
    uint32_t place = walk->bundle.places.cells[walk->bundle.places.goal];
    if (place >= PLACE_FIRST)
        memcpy(walk->goal_lanes, label_reached(walk->bundle.labels, place), sizeof(Label));
}

static void keep_seeds(const Walk *walk, const Epoch *epoch) {
    const Bundle *bundle = &walk->bundle;
    for (const uint32_t *wall = epoch->walls; bundle->seeds && wall < epoch->walls_end; wall++) {
        const uint32_t length = label_reached(bundle->labels, bundle->places.cells[*wall])
                                    ->lanes[label_lane(LABEL_LAYERS - 1)];
        bundle->seeds[*wall] = length < LABEL_UNREACHED ? length : 0;
    }
}

static void forget(const Walk *walk, const uint32_t *cell, const uint32_t *end) {
    const Field places = walk->bundle.places;
    for (; cell < end; cell++)
        places.cells[*cell] = PLACE_FORGOTTEN;
}

static void move_queue(CellQueue *queue, uint32_t *to) {
    size_t count = (size_t)(queue->end - queue->head);
    memcpy(to, queue->head, count * sizeof *to);
    *queue = (CellQueue){to, to + count};
}

// Forgets the oldest epoch, and queues what an old one borders on. False to give up.
static bool start_epoch(Walk *walk) {
    Bundle *bundle = &walk->bundle;
    const Epoch *last = &walk->epochs[walk->epoch % EPOCHS];
    if (last->open + walk->open_due > last->open_end ||
        last->walls + walk->walls_due > last->walls_end)
        return false;
    walk->epoch++;
    Epoch *next = &walk->epochs[walk->epoch % EPOCHS];
    keep_goal_label(walk);
    keep_seeds(walk, next);
    forget(walk, next->open, next->open_end);
    forget(walk, next->walls, next->walls_end);
    *next = (Epoch){next->open, next->open, next->walls, next->walls, next->walls};
    move_queue(&bundle->open, next->open);
    move_queue(&bundle->walls, next->walls);
    while (queue_behind_wall(walk, &walk->epochs[(walk->epoch + SPARE_EPOCHS) % EPOCHS]))
        if (!bundle_has_room(bundle))
            return false;
    walk->open_due = (size_t)(bundle->open.end - next->open);
    walk->walls_due = (size_t)(bundle->walls.end - next->walls);
    bundle->next_place =
        PLACE_FIRST + (uint32_t)(walk->epoch % EPOCHS) * walk->epoch_labels * PLACE_STEP;
    walk->end_place = bundle->next_place + walk->epoch_labels * PLACE_STEP;
    return true;
}

// When a flood has ended, the next starts behind the oldest wall.
static bool has_cells_queued(Walk *walk) {
    const Bundle *bundle = &walk->bundle;
    bool queued = bundle->open.head < bundle->open.end || bundle->walls.head < bundle->walls.end;
    for (uint64_t age = 1; age <= EPOCHS && !queued; age++)
        queued = queue_behind_wall(walk, &walk->epochs[(walk->epoch + age) % EPOCHS]);
    return queued;
}

static void count_visits(Walk *walk, uint32_t **from, uint32_t *to) {
    walk->visits += (uint64_t)(to - *from);
    for (const uint32_t *at = *from; walk->search->heat && at < to; at++) {
        Cell cell = field_cell(&walk->bundle.places, *at);
        search_heat_cell(walk->search, cell.row, cell.col);
    }
    *from = to;
}

static void start_labels(Walk *walk) {
    Bundle *bundle = &walk->bundle;
    bundle->labels = workspace_take(&walk->search->memory,
                                    PLACE_FIRST / PLACE_STEP + EPOCHS * (size_t)walk->epoch_labels,
                                    sizeof(Label));
    for (uint32_t place = 0; place < PLACE_FIRST; place += PLACE_STEP)
        for (int lane = 0; lane < LABEL_LAYERS; lane++)
            label_offered(bundle->labels, place)->lanes[lane] =
                place < PLACE_BURIED ? 1U << 31 : LABEL_UNREACHED;
    memcpy(walk->goal_lanes, label_offered(bundle->labels, PLACE_BURIED), sizeof(Label));
}

static void start_walk(Walk *walk) {
    Search *search = walk->search;
    const Grid *grid = search->grid;
    Workspace *memory = &search->memory;
    Bundle *bundle = &walk->bundle;
    int64_t labels =
        MIN(LABELS_PER_DIAGONAL * straight_route_cells(grid), grid_cells(grid) / CELLS_PER_LABEL);
    walk->epoch_labels = (uint32_t)MAX(labels / EPOCHS, 2 * BATCH_LABELS);
    bundle->most_queued = walk->epoch_labels;
    bundle->places = search_field(search);
    field_fill_border(&bundle->places, grid, PLACE_BORDER);
    mark_buried_cells(search, &bundle->places);
    bundle->subsets = subsets_of(&bundle->places);
    bundle->unseen = kinds_create(search);
    kinds_load(bundle->unseen, grid);
    bundle->improved_mask = SIZE_MAX >> __builtin_clzll(walk->epoch_labels);
    bundle->improved = workspace_take(memory, bundle->improved_mask + 1, sizeof(uint32_t));
    if (search->route)
        bundle->sources = workspace_take(memory, field_size(grid), sizeof *bundle->sources);
    uint32_t *lists = workspace_take_sparse(memory, queue_room(walk) * 2 * EPOCHS, sizeof *lists);
    for (int i = 0; i < EPOCHS; i++, lists += 2 * queue_room(walk)) {
        uint32_t *walls = lists + queue_room(walk);
        walk->epochs[i] = (Epoch){lists, lists, walls, walls, walls};
    }
    start_labels(walk);
    bundle->open = bundle->walls = (CellQueue){walk->epochs[0].open, walk->epochs[0].open};
    start_epoch(walk);
}

// The corrections that the budget has room for, at this point of the walk.
static uint64_t improvement_limit(const Walk *walk, uint64_t budget) {
    const uint64_t cells = (uint64_t)grid_cells(walk->search->grid);
    const uint64_t even = (uint64_t)((double)budget * (double)walk->visits / (double)cells);
    const uint64_t due = MIN(even + budget / BUDGET_PER_FIRST_WORK, budget);
    return (4 * due - MIN(VISIT_WORK * walk->visits, 4 * due)) / IMPROVEMENT_WORK;
}

// The start takes its label from the border above it, in the first batch.
static bool run_walk(Walk *walk, uint64_t budget) {
    Bundle *bundle = &walk->bundle;
    const Field places = bundle->places;
    Label *origin = label_offered(bundle->labels, bundle->next_place);
    for (int layer = 0; layer < LABEL_LAYERS; layer++)
        origin->lanes[label_lane(layer)] =
            layer < LABEL_LAYERS - walk->start_layers ? LABEL_UNREACHED : 1;
    places.cells[places.start - places.pitch] = bundle->next_place;
    bundle->next_place += PLACE_STEP;
    bundle->unseen[places.start] = KIND_BORDER;
    *bundle->open.end++ = places.start;
    while (has_cells_queued(walk)) {
        if (bundle->next_place + BATCH_LABELS * PLACE_STEP > walk->end_place && !start_epoch(walk))
            return false;
        bundle->improvement_limit = improvement_limit(walk, budget);
        if (!walk->search->kernels->bundle_batch(bundle) || !bundle_has_room(bundle))
            return false;
        INVARIANT(bundle->next_place <= walk->end_place); // no live label has been overwritten
        places.cells[places.start - places.pitch] = PLACE_BORDER;
        Epoch *epoch = &walk->epochs[walk->epoch % EPOCHS];
        count_visits(walk, &epoch->open_end, bundle->open.head);
        count_visits(walk, &epoch->walls_end, bundle->walls.head);
        search_note_queue(walk->search, (uint64_t)(bundle->open.end - bundle->open.head));
    }
    return true;
}

// Follows the sources back from the goal, in the lowest layer that is as short as the last.
static void trace_sources(const Walk *walk, uint32_t length) {
    const Bundle *bundle = &walk->bundle;
    int layer = 0;
    while (walk->goal_lanes[label_lane(layer)] > length + 1)
        layer++;
    Cell *cells = search_start_route(walk->search, length);
    const Grid *grid = walk->search->grid;
    for (Cell at = {grid->rows - 1, grid->cols - 1}; length > 0;) {
        cells[--length] = at;
        layer -= grid_wall(grid, at.row, at.col);
        uint32_t bits =
            bundle->sources[field_index(&bundle->places, at.row, at.col)] >> label_lane(layer);
        uint32_t direction = (bits & 1) + 2 * (bits >> LABEL_LAYERS & 1);
        at = cell_step(at, (int)direction);
    }
}

int bundle_walks(const Search *search) {
    const int walks = (int)MAX(divide_up(search->k, LABEL_LAYERS - 1), 1);
    return walks > 1 && search->route ? 0 : walks;
}

// The answer for the walls of this walk and those before it.
static int64_t walk_once(Search *search, int start_layers, uint32_t *seeds, uint64_t budget) {
    const WorkspaceMark mark = workspace_mark(&search->memory);
    Walk walk = {.search = search, .start_layers = start_layers};
    walk.bundle.seeds = seeds;
    start_walk(&walk);
    int64_t cells = UNDECIDED;
    if (run_walk(&walk, budget)) {
        keep_goal_label(&walk);
        for (int i = 0; i < EPOCHS; i++)
            keep_seeds(&walk, &walk.epochs[i]);
        const uint32_t beyond_goal = walk.goal_lanes[label_lane(LABEL_LAYERS - 1)];
        cells = beyond_goal < LABEL_UNREACHED ? (int64_t)beyond_goal - 1 : NO_ROUTE;
    }
    if (search->route && cells > 0)
        trace_sources(&walk, (uint32_t)cells);
    search->work += (VISIT_WORK * walk.visits + IMPROVEMENT_WORK * walk.bundle.improvements) / 4;
    workspace_rewind(&search->memory, mark);
    return cells;
}

int64_t bundle_search(Search *search, uint64_t budget) {
    const int walks = bundle_walks(search);
    if (walks == 0)
        return UNDECIDED;
    const WorkspaceMark mark = workspace_mark(&search->memory);
    uint32_t *seeds = walks > 1 ? search_field(search).cells : NULL;
    const int first_layers = search->k + 1 - (walks - 1) * (LABEL_LAYERS - 1);
    budget /= (uint64_t)walks;
    int64_t cells = walk_once(search, first_layers, seeds, budget);
    for (int i = 1; i < walks && cells != UNDECIDED; i++)
        cells = walk_once(search, LABEL_LAYERS - 1, seeds, budget);
    workspace_rewind(&search->memory, mark);
    return cells;
}
