// "Did you mean" for any mistyped name.
#include "cli/cli.h"

#include "core/util/number.h"

#include <ctype.h>

enum { MAX_NAME = 40 };

// Insertions, deletions, changes and swaps of neighbours, whatever the case.
static int edit_distance(const char *a, const char *b) {
    int rows = (int)strlen(a);
    int cols = (int)strlen(b);
    if (rows > MAX_NAME || cols > MAX_NAME)
        return MAX_NAME;
    int cost[MAX_NAME + 1][MAX_NAME + 1] = {{0}};
    for (int i = 0; i <= rows; i++) {
        for (int j = 0; j <= cols; j++) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            int differs = tolower((unsigned char)a[i - 1]) != b[j - 1];
            cost[i][j] = MIN(MIN(cost[i - 1][j], cost[i][j - 1]) + 1, cost[i - 1][j - 1] + differs);
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                cost[i][j] = MIN(cost[i][j], cost[i - 2][j - 2] + 1);
        }
    }
    return cost[rows][cols];
}

const char *nearest_name(const char *name, const Strings *known) {
    const char *nearest = NULL;
    int least = strlen(name) > 3 ? 3 : 2;
    for (int i = 0; i < known->count; i++) {
        const char *other = known->items[i];
        int distance = edit_distance(name, other);
        if (strlen(name) > 2 && (starts_with(other, name) || starts_with(name, other)))
            distance = MIN(distance, 2);
        if (distance < least) {
            least = distance;
            nearest = other;
        }
    }
    return nearest;
}

void error_unknown(Error *error, const char *kind, const char *name, const Strings *known) {
    const char *nearest = nearest_name(name, known);
    SCOPED_FREE char *all = strings_join(known, ", ");
    if (nearest)
        error_set(error, "unknown %s '%s'; did you mean '%s'?", kind, name, nearest);
    else
        error_set(error, "unknown %s '%s'; choose from %s", kind, name, all);
}

int choose_word(const char *kind, const char *word, Strings known, Error *error) {
    int index = strings_find(&known, word);
    if (index < 0)
        error_unknown(error, kind, word, &known);
    strings_free(&known);
    return index;
}

const Solver *choose_solver(const Problem *problem, const char *name, Error *error) {
    const SolverTable *solvers = problem->rules->solvers;
    int index =
        name ? choose_word("solver", name, NAMES_OF(solvers->rows, solvers->count), error) : 0;
    const Problem *owner = index < 0 ? problem_with_solver(name) : NULL;
    if (owner)
        error_set(error, "%s has no solver '%s'; --problem %s does", problem->title, name,
                  owner->name);
    return index < 0 ? NULL : &solvers->rows[index];
}

Strings table_names(const void *table, int count, size_t row_size) {
    Strings names = {0};
    for (int i = 0; i < count; i++) {
        const char *name;
        memcpy(&name, (const char *)table + (size_t)i * row_size, sizeof name);
        strings_add(&names, name);
    }
    return names;
}
