// hyperfine has no timeout and checks no answer. So it runs under our launcher, and bench/programs/
// feed.c gives run N the fresh folder N and leaves its output in N.out, for judge/verdict.c.
#include "bench/timing/timing.h"

#include "core/util/files.h"
#include "core/util/interrupt.h"
#include "core/util/number.h"
#include "core/write.h"

#include <stdlib.h>
#include <unistd.h>

enum { MAX_EXPORT_BYTES = 64 << 20, HYPERFINE_KIB = 64 << 10 };
// A slow moment of the machine must not become a verdict.
enum { STALLS_TO_FAIL = 2, SLOW_MOMENT_FACTOR = 4, MOST_SLOW_BATCHES = 6 };
static const double OVERHEAD_SECONDS = 0.001;
// An old hyperfine subtracts a shell's start-up, and may arrive at 0.
static const double LEAST_MS = 0.01;

typedef struct {
    const Benchmark *benchmark;
    int case_index;
    char *folder;
    double seconds; // that all its runs may take at a slow moment
    Text times;     // hyperfine's export
} Batch;

double run_cost_seconds(const Program *program, int case_index) {
    return OVERHEAD_SECONDS + program->timings[case_index].recent_ms / 1e3;
}

// Each solution has a copy of the input to itself, so that it can spoil no other's. The output file
// is made here, where that is not timed.
static bool make_run_folder(const Batch *batch, const Program *program, int run, const Text *input,
                            Error *error) {
    int owner = program->role == ROLE_SOLUTION ? program->style : 0;
    SCOPED_FREE char *copy = format_string("%s/input-%d", batch->folder, owner);
    SCOPED_FREE char *folder = format_string("%s/%d", batch->folder, run);
    SCOPED_FREE char *path = format_string("%s/" INPUT_FILE_NAME, folder);
    SCOPED_FREE char *output = format_string("%s.out", folder);
    return file_write(output, "", 0, error) &&
           (access(copy, F_OK) == 0 || file_write(copy, input->bytes, input->length, error)) &&
           folder_make(folder, error) &&
           (link(copy, path) == 0 || file_write(path, input->bytes, input->length, error));
}

static void add_command(const char *feed, const Solution *solution, int run, Strings *commands) {
    SCOPED_STRINGS argv = {0};
    SCOPED_TEXT command = {0};
    solution_command(solution, solution->limits, &argv);
    shell_quote(&command, feed);
    text_printf(&command, " %d", run);
    for (int i = 0; i < argv.count; i++) {
        text_add(&command, " ");
        shell_quote(&command, argv.items[i]);
    }
    strings_add(commands, command.bytes);
}

// Enough for every run at a slow moment, and for any one solution to use up its limit.
static Launch launch_for(Batch *batch, const TimedRun *runs, int count) {
    Limits most = language_limits(NULL, batch->benchmark->problem);
    double seconds = 0;
    int64_t peak_kib = 0;
    for (int i = 0; i < count; i++) {
        const Program *program = runs[i].program;
        seconds += run_cost_seconds(program, batch->case_index);
        peak_kib = MAX(peak_kib, program->timings[batch->case_index].peak_kib);
        if (program->role == ROLE_SOLUTION) {
            most.seconds = MAX(most.seconds, program->solution.limits.seconds);
            most.memory_kib = MAX(most.memory_kib, program->solution.limits.memory_kib);
        }
    }
    batch->seconds =
        seconds * (SLOW_MOMENT_FACTOR << batch->benchmark->cases[batch->case_index].slow_batches);
    return (Launch){.folder = batch->folder,
                    .limits = {batch->seconds + most.seconds,
                               MAX(most.memory_kib, 2 * peak_kib) + HYPERFINE_KIB},
                    .stack_kib = stack_kib_for(most)};
}

// The first number of the next list under `key`, moving past it. A null, for a signal, is -1.
// A key cannot show inside a command's text, where its quotes would be escaped.
static bool next_number(const char **at, const char *key, double *value) {
    const char *list = strstr(*at, key);
    if (!list || !(list = strchr(list, '[')))
        return false;
    char *end;
    *value = strtod(list + 1, &end);
    *value = end > list + 1 ? *value : -1;
    *at = end;
    return true;
}

static bool next_run(const char **at, double *seconds, double *status) {
    return next_number(at, "\"times\":", seconds) && *seconds >= 0 &&
           next_number(at, "\"exit_codes\":", status);
}

// False if the run never started.
static bool read_output(const Batch *batch, int run, ProcessResult *result) {
    SCOPED_FREE char *path = format_string("%s/%d.out", batch->folder, run);
    if (!file_read(path, OUTPUT_LIMIT_BYTES, &result->output, IGNORE_ERROR) &&
        result->output.length > 0)
        result->report.ending = ENDED_OVER_OUTPUT;
    return result->output.length > 0;
}

static void judge_run(const Batch *batch, Program *program, const ProcessResult *result) {
    const BenchCase *item = &batch->benchmark->cases[batch->case_index];
    Timing *timing = &program->timings[batch->case_index];
    Trial trial = {.expected = item->answer};
    trial_from_process(&trial, result);
    if (trial.verdict == AC || timing->verdict != AC ||
        (program->solution.spec.is_silent && trial.verdict == WA))
        return;
    timing->verdict = trial.verdict;
    timing->has_answer = trial.has_answer;
    timing->answer = trial.answer;
    program_fail(program, &trial, "in a timed run, after a right answer, on", case_title(item));
}

static bool read_runs(const Batch *batch, TimedRun *runs, int count, Error *error) {
    const char *at = text_string(&batch->times);
    for (int i = 0; i < count; i++) {
        double seconds;
        double status;
        SCOPED(process_result_free) ProcessResult result = {{ENDED_BY_EXIT}};
        Program *program = runs[i].program;
        if (!next_run(&at, &seconds, &status) || !read_output(batch, i, &result))
            return FAIL(error,
                        "hyperfine gave no time and exit status for %s; it must be 1.12 or newer",
                        program->name);
        result.report.code = (int)status;
        judge_run(batch, program, &result);
        runs[i].ms =
            program_is_timed(program, batch->case_index) ? MAX(seconds * 1e3, LEAST_MS) : 0;
    }
    return true;
}

// hyperfine writes its export after each run, so the one that was stopped is the first missing
// there, and the last that started. False if no solution can be blamed, as when the runs
// before it took its time.
static bool blame_stall(const Batch *batch, const TimedRun *runs, int count, ProcessReport report) {
    const char *at = text_string(&batch->times);
    double spent = 0;
    int stopped = 0;
    for (double seconds, status; next_run(&at, &seconds, &status); stopped++)
        spent += seconds;
    SCOPED(process_result_free) ProcessResult result = {report};
    SCOPED(process_result_free) ProcessResult next = {0};
    bool is_to_blame = stopped < count && runs[stopped].program->role == ROLE_SOLUTION &&
                       (spent <= batch->seconds || report.ending == ENDED_OVER_MEMORY) &&
                       read_output(batch, stopped, &result) &&
                       !read_output(batch, stopped + 1, &next);
    if (is_to_blame && ++runs[stopped].program->stalls >= STALLS_TO_FAIL)
        judge_run(batch, runs[stopped].program, &result);
    return is_to_blame;
}

static bool time_commands(Batch *batch, const Strings *commands, TimedRun *runs, bool *finished,
                          Error *error) {
    ProcessReport report = {0};
    Launch launch = launch_for(batch, runs, commands->count);
    launch.argv = commands->items;
    *finished = script_run("bench-time.sh", launch, &report, error);
    SCOPED_FREE char *path = format_string("%s/times.json", batch->folder);
    file_read(path, MAX_EXPORT_BYTES, &batch->times, IGNORE_ERROR);
    if (*finished)
        return read_runs(batch, runs, commands->count, error);
    if (!not_interrupted(error))
        return false;
    bool broke_limit = report.ending == ENDED_OVER_TIME || report.ending == ENDED_ASLEEP ||
                       report.ending == ENDED_OVER_MEMORY;
    BenchCase *item = &batch->benchmark->cases[batch->case_index];
    return (broke_limit && (blame_stall(batch, runs, commands->count, report) ||
                            ++item->slow_batches <= MOST_SLOW_BATCHES)) ||
           FAIL(error, "hyperfine could not time %s: %s", case_title(item), error->message);
}

bool batch_run(const Benchmark *benchmark, int case_index, TimedRun *runs, int count,
               bool *finished, Error *error) {
    Batch batch = {benchmark, case_index, scratch_folder(error)};
    SCOPED_FREE char *feed = batch.folder ? helper_path("feed", error) : NULL;
    SCOPED_TEXT input = {0};
    SCOPED_STRINGS commands = {0};
    grid_format(&benchmark->cases[case_index].grid, benchmark->problem->input.form, &input);
    bool ran = feed != NULL;
    for (int i = 0; i < count && ran; i++) {
        ran = make_run_folder(&batch, runs[i].program, i, &input, error);
        add_command(feed, &runs[i].program->solution, i, &commands);
    }
    ran = ran && time_commands(&batch, &commands, runs, finished, error);
    if (batch.folder)
        path_remove(batch.folder);
    text_free(&batch.times);
    free(batch.folder);
    return ran;
}
