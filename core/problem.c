#include "core/problem.h"

#include <inttypes.h>

const Problem PROBLEMS[PROBLEM_COUNT] = {
    {"14442", "Baekjoon 14442", FORM_HEADER_WITH_K, 1000, 10, false, 2, 512, false},
    {"2206", "Baekjoon 2206", FORM_HEADER_ONLY, 1000, 1, false, 2, 192, false},
    {"1293", "LeetCode 1293", FORM_BRACKETS, 40, 0, true, 2, 512, true},
};

const Problem *problem_find(const char *name) {
    for (int i = 0; i < PROBLEM_COUNT; i++)
        if (strcmp(PROBLEMS[i].name, name) == 0)
            return &PROBLEMS[i];
    return NULL;
}

int64_t problem_max_k(const Problem *problem, int64_t rows, int64_t cols) {
    return problem->max_k ? problem->max_k : rows * cols;
}

bool problem_allows(const Problem *problem, const Grid *grid, Error *error) {
    if (grid->rows > problem->max_side || grid->cols > problem->max_side)
        return FAIL(error, "the grid is %d x %d, but %s allows sides up to %d", grid->rows,
                    grid->cols, problem->title, problem->max_side);
    int64_t max_k = problem_max_k(problem, grid->rows, grid->cols);
    if (grid->k < PROBLEM_MIN_K || grid->k > max_k)
        return FAIL(error, "K is %" PRId64 ", but %s allows %d to %" PRId64, grid->k,
                    problem->title, PROBLEM_MIN_K, max_k);
    return true;
}
