#include "judge/judge.h"

#include "core/util/alloc.h"
#include "core/util/parallel.h"
#include "core/util/progress.h"
#include "judge/run/machine.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>

typedef struct {
    const Solution *solution;
    Suite *suite;
    JudgePlan plan;
    Trial *trials;       // one for each test
    atomic_llong wanted; // the tests from here on follow a failure, and do not count
} Sitting;

// The first thread to need a test makes it, and the others wait for that.
static bool prepare(Test *test, const Solution *solution, int worker, Error *error) {
    pthread_mutex_lock(&test->lock);
    bool ready = test->has_expected ||
                 (SHARING_MACHINE(test_grid(test, error)) &&
                  solution_expected(solution, &test->grid, worker, &test->expected, error));
    test->has_expected = ready;
    pthread_mutex_unlock(&test->lock);
    return ready;
}

static JobResult run_test(void *context, int64_t index, int worker, Error *error) {
    Sitting *sitting = context;
    const Solution *solution = sitting->solution;
    Test *test = &sitting->suite->tests[index];
    Trial *trial = &sitting->trials[index];
    // A built-in solver may be the one that gave the shared answer.
    RunOptions options = {.worker = sitting->plan.first_worker + worker,
                          .expected = solution->solver ? NULL : &test->expected,
                          .wanted = &sitting->wanted,
                          .index = index};
    progress("%s: test %d of %d, %s", solution->label, (int)index + 1, sitting->suite->count,
             test->name);
    if (!prepare(test, solution, options.worker, error) ||
        !solution_run(solution, &test->grid, options, trial, error))
        return JOB_FAILED;
    if (trial->verdict == AC || sitting->plan.runs_all)
        return JOB_DONE;
    for (long long wanted = sitting->wanted; index + 1 < wanted;)
        if (atomic_compare_exchange_weak(&sitting->wanted, &wanted, index + 1))
            break;
    return JOB_WAS_LAST;
}

static void count_trial(Judgement *judgement, const Test *test, const Trial *trial) {
    judgement->run++;
    judgement->counts[trial->verdict]++;
    if (trial->seconds >= judgement->seconds) {
        judgement->seconds = trial->seconds;
        judgement->slowest = test;
    }
    if (trial->peak_kib >= judgement->peak_kib) {
        judgement->peak_kib = trial->peak_kib;
        judgement->largest = test;
    }
    if (trial->verdict != AC && !judgement->failed) {
        judgement->verdict = trial->verdict;
        judgement->failed = test;
        judgement->failure = *trial;
    }
}

bool judge(const Solution *solution, Suite *suite, JudgePlan plan, Judgement *judgement,
           Error *error) {
    *judgement = (Judgement){.verdict = solution_compiled(solution) ? AC : CE};
    if (judgement->verdict == CE)
        return true;
    Sitting sitting = {solution, suite, plan, alloc_zeroed((size_t)suite->count + 1, sizeof(Trial)),
                       suite->count};
    bool ran = parallel_run(plan.workers, suite->count, run_test, &sitting, error);
    for (int i = 0; i < sitting.wanted && ran; i++)
        count_trial(judgement, &suite->tests[i], &sitting.trials[i]);
    free(sitting.trials);
    return ran;
}
