// Runs a solution on a suite. Several threads may judge on one suite, if their solutions have the
// same reference or none: each test is generated and solved once for all of them.
#ifndef JUDGE_JUDGE_H
#define JUDGE_JUDGE_H

#include "judge/recognise.h"
#include "judge/suite.h"

typedef struct {
    bool runs_all; // goes on after a failure
    int workers; // tests at once, or 0 for one; it takes the worker numbers from `first_worker` on
    int first_worker;
} JudgePlan;

// Only its times and memory depend on the number of workers.
typedef struct {
    Verdict verdict; // of the first test that failed
    int run;
    int counts[CE];     // of the tests run, by verdict
    const Test *failed; // NULL for AC and CE
    Trial failure;
    const Test *slowest, *largest;
    double seconds;
    int64_t peak_kib;
} Judgement;

bool judge(const Solution *solution, Suite *suite, JudgePlan plan, Judgement *judgement,
           Error *error);

#endif
