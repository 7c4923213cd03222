// A round runs programs once each on one case, in a shuffled order, so that whatever slows the
// machine for a while slows them alike. The cases take turns for the same reason.
//
// Every program runs in a case's first rounds. After those, one whose place is settled runs only
// in every 2nd, 4th, 8th... round, which leaves the time to those that still cannot be told apart.
// Invariant: these strides are powers of two, so any two programs share all the rounds of one.
#include "bench/timing/timing.h"

#include "bench/ranking.h"
#include "core/util/alloc.h"
#include "core/util/number.h"
#include "core/util/progress.h"
#include "core/util/rng.h"

#include <limits.h>
#include <math.h>
#include <stdlib.h>

enum {
    LEAST_ROUNDS = 2,
    LEAST_ROUNDS_IN_ALL = 6,
    FIRST_ROUNDS = 3,
    ENOUGH_ROUNDS = 30,
    MOST_STRIDE = 256
};
enum { BATCH_RUNS = 100, RECENT_RUNS = 8 };
// A program whose place is open gets this many times the time of one that is settled.
static const double OPEN_SHARE = 4;
// Stricter than the ranks, so that a gap that opened by chance is not left standing.
static const double SETTLED_RISK_SHARE = 0.02;
static const double LEAST_TURN_SECONDS = 0.05;
static const double MOST_TURN_SECONDS = 0.5;

typedef struct {
    Benchmark *benchmark;
    BatchTimer *timer;
    double (*now)(void);
    double deadline;
    Rng rng;
    TimedRun *runs;
    // By program:
    int *strides;
    double *costs;
    bool *is_open; // over all cases, against some other program
} Schedule;

// Unless the user has set the time, few cases get enough rounds for a narrow interval.
int schedule_least_rounds(const Benchmark *benchmark) {
    const BenchPlan *plan = &benchmark->plan;
    int share = plan->seconds > 0 ? 0 : (int)divide_up(LEAST_ROUNDS_IN_ALL, benchmark->named_count);
    return plan->runs ? plan->runs : MAX(share, LEAST_ROUNDS);
}

static bool is_undecided(Interval ratio) {
    return ratio_side(ratio) == 0 && effort_to_part(ratio) > 0;
}

static void find_open_places(Schedule *schedule) {
    const Benchmark *benchmark = schedule->benchmark;
    double risk = pair_risk(benchmark) * SETTLED_RISK_SHARE;
    for (int a = 0; a < benchmark->program_count; a++) {
        schedule->is_open[a] = false;
        for (int b = 0; b < a && program_is_ranked(&benchmark->programs[a]); b++)
            if (program_is_ranked(&benchmark->programs[b]) &&
                is_undecided(mean_ratio(benchmark, &benchmark->programs[a], &benchmark->programs[b],
                                        ANY_CLASS, risk)))
                schedule->is_open[a] = schedule->is_open[b] = true;
    }
}

static void choose_all(Schedule *schedule, int case_index) {
    for (int i = 0; i < schedule->benchmark->program_count; i++) {
        const Program *program = &schedule->benchmark->programs[i];
        schedule->strides[i] = program_is_timed(program, case_index);
        schedule->costs[i] = run_cost_seconds(program, case_index);
    }
}

// Returns whether any place is open on this case.
static bool choose_by_need(Schedule *schedule, int case_index) {
    const Benchmark *benchmark = schedule->benchmark;
    const Program *fastest = case_fastest(benchmark, case_index);
    choose_all(schedule, case_index);
    double share = fastest ? schedule->costs[fastest - benchmark->programs] : 1;
    bool any_open = false;
    for (int i = 0; i < benchmark->program_count; i++) {
        const Program *program = &benchmark->programs[i];
        bool is_open =
            program_is_ranked(program) &&
            (schedule->is_open[i] || is_undecided(case_ratio(program, fastest, case_index)));
        share = !is_open ? share : fmax(any_open ? share : 0, schedule->costs[i] / OPEN_SHARE);
        any_open |= is_open;
        schedule->strides[i] = is_open;
    }
    for (int i = 0; i < benchmark->program_count; i++) {
        const Program *program = &benchmark->programs[i];
        if (schedule->strides[i] || program->verdict != AC)
            continue;
        double wanted = program == fastest ? 1 : schedule->costs[i] / share;
        schedule->strides[i] = (int)fmin(exp2(fmax(round(log2(wanted)), 0)), MOST_STRIDE);
    }
    return any_open;
}

static bool takes_part(const Schedule *schedule, int program, int round) {
    return schedule->strides[program] && round % schedule->strides[program] == 0;
}

static double round_cost(const Schedule *schedule, int round) {
    double seconds = 0;
    for (int i = 0; i < schedule->benchmark->program_count; i++)
        seconds += takes_part(schedule, i, round) ? schedule->costs[i] : 0;
    return seconds;
}

static void record(const TimedRun *run, int case_index) {
    Timing *timing = &run->program->timings[case_index];
    samples_set(&timing->ms, run->round, run->ms);
    timing->recent_ms += (run->ms - timing->recent_ms) / MIN(run->round + 1, RECENT_RUNS);
}

// One batch of the chosen programs: a round, and more while they fit.
static bool take_turn(Schedule *schedule, int case_index, int last_round, double seconds,
                      Error *error) {
    Benchmark *benchmark = schedule->benchmark;
    BenchCase *item = &benchmark->cases[case_index];
    TimedRun *runs = schedule->runs;
    int count = 0;
    int round = item->rounds;
    do {
        seconds -= round_cost(schedule, round);
        for (int i = 0, first = count; i < benchmark->program_count; i++) {
            if (!takes_part(schedule, i, round))
                continue;
            int place = rng_between(&schedule->rng, first, count);
            runs[count++] = runs[place];
            runs[place] = (TimedRun){&benchmark->programs[i], round};
        }
    } while (++round < last_round && count < BATCH_RUNS && round_cost(schedule, round) <= seconds);
    bool finished = true;
    if (count > 0 && !schedule->timer(benchmark, case_index, runs, count, &finished, error))
        return false;
    for (int i = 0; i < count; i++)
        if (runs[i].ms > 0)
            record(&runs[i], case_index);
    item->rounds = finished ? round : item->rounds;
    return true;
}

static void show_progress(const Schedule *schedule, int case_index, double seconds_owed) {
    progress("timing %s; about %.0f s left", case_title(&schedule->benchmark->cases[case_index]),
             fmax(fmax(schedule->deadline - schedule->now(), seconds_owed), 1));
}

static double seconds_to_reach(Schedule *schedule, int case_count, int rounds) {
    double seconds = 0;
    for (int i = 0; i < case_count; i++) {
        choose_all(schedule, i);
        seconds += round_cost(schedule, 0) * MAX(rounds - schedule->benchmark->cases[i].rounds, 0);
    }
    return seconds;
}

// Every program, until each of the first cases has had so many rounds.
static bool time_evenly(Schedule *schedule, int case_count, int rounds, Error *error) {
    for (double owed; (owed = seconds_to_reach(schedule, case_count, rounds)) > 0;) {
        double due = schedule->now() + owed;
        for (int i = 0; i < case_count; i++) {
            if (schedule->benchmark->cases[i].rounds >= rounds)
                continue;
            show_progress(schedule, i, due - schedule->now());
            choose_all(schedule, i);
            if (!take_turn(schedule, i, rounds, MOST_TURN_SECONDS, error))
                return false;
        }
    }
    return true;
}

// Each pass gives every case the same credit of time, which it spends once it has enough for a
// round. A point of a sweep stops early; without --time, so does a case on which all is settled.
static bool time_by_need(Schedule *schedule, double *credits, Error *error) {
    Benchmark *benchmark = schedule->benchmark;
    for (bool is_active = true; is_active;) {
        is_active = false;
        find_open_places(schedule);
        double credit = (schedule->deadline - schedule->now()) / benchmark->case_count / 4;
        credit = fmin(fmax(credit, LEAST_TURN_SECONDS), MOST_TURN_SECONDS);
        for (int i = 0; i < benchmark->case_count; i++) {
            bool is_named = i < benchmark->named_count;
            bool is_open = choose_by_need(schedule, i) && is_named;
            int rounds = benchmark->cases[i].rounds;
            double started = schedule->now();
            double left = schedule->deadline - started;
            if (round_cost(schedule, rounds) > left ||
                (!is_open && rounds >= ENOUGH_ROUNDS &&
                 (benchmark->plan.seconds == 0 || !is_named)))
                continue;
            is_active = true;
            credits[i] += is_open ? credit : credit / 2;
            if (round_cost(schedule, rounds) > credits[i])
                continue;
            show_progress(schedule, i, 0);
            if (!take_turn(schedule, i, INT_MAX, fmin(credits[i], left), error))
                return false;
            credits[i] = fmin(credits[i] - (schedule->now() - started), 0);
        }
    }
    return true;
}

bool schedule_run(Benchmark *benchmark, double seconds, BatchTimer *timer, double (*now)(void),
                  Error *error) {
    size_t programs = (size_t)benchmark->program_count;
    double started = now();
    Schedule schedule = {benchmark,
                         timer,
                         now,
                         benchmark->plan.runs ? started : started + seconds,
                         rng_stream((uint64_t)(started * 1e6), 0),
                         alloc_zeroed(BATCH_RUNS + programs, sizeof(TimedRun)),
                         alloc_zeroed(programs, sizeof(int)),
                         alloc_zeroed(programs, sizeof(double)),
                         alloc_zeroed(programs, sizeof(bool))};
    SCOPED_FREE double *credits = alloc_zeroed((size_t)benchmark->case_count, sizeof(double));
    bool timed =
        time_evenly(&schedule, benchmark->case_count, schedule_least_rounds(benchmark), error);
    if (timed && !benchmark->plan.runs && !benchmark_culprit(benchmark)) {
        if (now() + seconds_to_reach(&schedule, benchmark->named_count, FIRST_ROUNDS) <
            schedule.deadline)
            timed = time_evenly(&schedule, benchmark->named_count, FIRST_ROUNDS, error);
        timed = timed && time_by_need(&schedule, credits, error);
    }
    benchmark->timed_seconds = now() - started;
    free(schedule.runs);
    free(schedule.strides);
    free(schedule.costs);
    free(schedule.is_open);
    return timed;
}
