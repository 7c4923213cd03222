// Which explanations are sought for which failure. Each says only what it has measured.
#include "judge/explain/evidence.h"

static void mention_set_aside(Evidence *evidence) {
    // These runs were cut short and not confirmed, so a broken limit is not called a verdict.
    static const char *const WHAT[CE] = {[WA] = "has a wrong output of another kind",
                                         [TLE] = "was stopped for being slow",
                                         [MLE] = "was stopped for its memory",
                                         [RE] = "crashes",
                                         [OLE] = "prints over 1 MB"};
    for (Verdict verdict = WA; verdict < CE; verdict++)
        if (evidence->set_aside[verdict])
            OBSERVE(evidence, "On %d more grid%s, not counted above, it %s.",
                    evidence->set_aside[verdict], evidence->set_aside[verdict] > 1 ? "s" : "",
                    WHAT[verdict]);
}

static void explain_by_small_grids(Evidence *evidence) {
    bool is_wrong = evidence->failure->trial.verdict == WA;
    evidence_gather(evidence, SMALL_CELLS);
    if (!evidence->broken && (!is_wrong || explain_answers(evidence))) {
        explain_conditions(evidence);
        explain_size(evidence);
        // Last, as it may add large exhibits. The known faults say nothing about other rules.
        if (is_wrong && !evidence->solution->spec.reference)
            explain_by_faults(evidence);
    }
}

bool failure_explain(Failure *failure, const Solution *solution, double deadline, Error *error) {
    SCOPED(evidence_free) Evidence evidence = {solution, failure, deadline, error};
    if (trial_broke_a_limit(&failure->trial)) {
        explain_cost(&evidence);
    } else {
        evidence.broken =
            !blame_find(solution, &failure->grid, failure->worker, &failure->blame, error);
        if (!failure->is_erratic)
            explain_by_small_grids(&evidence);
    }
    if (failure->observations.count > 0)
        mention_set_aside(&evidence);
    else
        OBSERVE(&evidence, "The time ran out before anything more could be measured.");
    return !evidence.broken;
}
