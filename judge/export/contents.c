#include "judge/export/contents.h"

#include "core/util/alloc.h"
#include "core/util/parallel.h"
#include "core/util/progress.h"

#include <pthread.h>
#include <stdlib.h>

static JobResult make_files(void *context, int64_t index, int worker, Error *error) {
    (void)worker;
    Contents *contents = context;
    Test *test = &contents->suite.tests[index];
    TestFiles *files = &contents->files[index];
    progress("making test %d of %d", (int)index + 1, contents->suite.count);
    files->is_sample = strstr(test->name, "-sample") != NULL;
    return test_files(test, contents->suite.problem, &files->input, &files->answer, error)
               ? JOB_DONE
               : JOB_FAILED;
}

bool contents_make(Contents *contents, const Problem *problem, Error *error) {
    *contents = (Contents){0};
    if (!suite_built_in(&contents->suite, problem, GRID_MAX_CELLS, error))
        return false;
    contents->files = alloc_zeroed((size_t)contents->suite.count, sizeof(TestFiles));
    return parallel_run(default_workers(), contents->suite.count, make_files, contents, error);
}

typedef struct {
    Contents *contents;
    bool on_all_tests;
    pthread_mutex_t lock; // on the coverage
} FaultTrials;

static bool has_size(const Test *test, bool large) {
    return (grid_cells(&test->grid) > QUICK_MAX_CELLS) == large;
}

// On the large tests, or on the others. `found` has its `caught` freed.
static bool try_on_part(FaultTrials *trials, FaultSet fault, bool large, bool once, Coverage *found,
                        Error *error) {
    const Suite *all = &trials->contents->suite;
    Suite part = {all->problem, alloc_zeroed((size_t)all->count, sizeof(Test))};
    for (int i = 0; i < all->count; i++)
        if (has_size(&all->tests[i], large))
            part.tests[part.count++] = all->tests[i];
    bool tried = coverage_measure(&part, fault, once ? fault : 0, found, error);
    Coverage *total = &trials->contents->coverage;
    pthread_mutex_lock(&trials->lock);
    for (int i = 0, next = 0; i < all->count; i++)
        if (has_size(&all->tests[i], large))
            total->caught[i] |= found->caught[next++];
    total->by_any |= found->by_any;
    total->crashed_or_slow |= found->crashed_or_slow;
    pthread_mutex_unlock(&trials->lock);
    free(found->caught);
    free(part.tests);
    return tried;
}

// A job for each fault and not for each test, because a few faults take most of the time.
static JobResult try_fault(void *context, int64_t index, int worker, Error *error) {
    (void)worker;
    FaultTrials *trials = context;
    const Problem *problem = trials->contents->suite.problem;
    // The slow ones come late in the tables, so start from the end.
    FaultSet fault =
        fault_bit(problem_faults(problem).count - 1 - (int)index) & faults_of_problem(problem);
    bool exhausts = fault & faults_with_trait(problem, FAULT_EXHAUSTS);
    bool once = exhausts || !trials->on_all_tests;
    Coverage found;
    bool tried = try_on_part(trials, fault, false, exhausts, &found, error) &&
                 ((once && found.by_any) || try_on_part(trials, fault, true, once, &found, error));
    return tried ? JOB_DONE : JOB_FAILED;
}

bool contents_try_faults(Contents *contents, bool on_all_tests, Error *error) {
    contents->coverage.caught = alloc_zeroed((size_t)contents->suite.count, sizeof(FaultSet));
    FaultTrials trials = {contents, on_all_tests, PTHREAD_MUTEX_INITIALIZER};
    return parallel_run(default_workers(), problem_faults(contents->suite.problem).count, try_fault,
                        &trials, error);
}

void contents_free(Contents *contents) {
    for (int i = 0; i < contents->suite.count && contents->files; i++) {
        text_free(&contents->files[i].input);
        text_free(&contents->files[i].answer);
    }
    free(contents->files);
    free(contents->coverage.caught);
    suite_free(&contents->suite);
}

void add_test(Bundle *bundle, TestFiles *files, const char *folder, const char *stem,
              const char *extension) {
    text_add(bundle_add(bundle, phrase("%s%s.in", folder, stem).text), text_string(&files->input));
    files->input_path = bundle->paths.items[bundle->paths.count - 1];
    text_add(bundle_add(bundle, phrase("%s%s.%s", folder, stem, extension).text),
             text_string(&files->answer));
}

void write_manifest(Text *manifest, const Contents *contents) {
    FaultTable known = problem_faults(contents->suite.problem);
    text_add(manifest, "input\tanswer\tpurpose\tcommand\tcatches\n");
    for (int t = 0; t < contents->suite.count; t++) {
        const Test *test = &contents->suite.tests[t];
        const TestFiles *files = &contents->files[t];
        text_printf(manifest, "%s\t%.*s\t%s\twallbreak gen ", files->input_path,
                    (int)files->answer.length - 1, text_string(&files->answer), test->purpose);
        recipe_format(test->recipe, manifest);
        text_add(manifest, "\t");
        FaultSet caught = contents->coverage.caught[t];
        for (int i = 0; i < known.count; i++)
            if (caught & fault_bit(i))
                text_printf(manifest, "%s%s", caught & (fault_bit(i) - 1) ? " " : "",
                            known.rows[i].name);
        text_add(manifest, "\n");
    }
}
