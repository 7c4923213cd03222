#include "core/read.h"

#include "core/reader.h"
#include "core/util/alloc.h"
#include "core/util/protect.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <unistd.h>

enum { MAX_GRIDS = 100000 };

static bool reject_missing_k(Reader *reader, const ReadOptions *options) {
    bool may_need_none = reader->input->form.brackets && !options->form;
    return READ_FAIL(reader, reader->end, "the %s has no k; give one with -k K%s",
                     reader->layout == BARE_LINES ? "grid has no header, and the input" : "input",
                     may_need_none ? ", or name a problem that needs none with --problem" : "");
}

// Gives the last grid its form and its K, once the text after it has been read.
static bool settle(Reader *reader, const ReadOptions *options) {
    Input *input = reader->input;
    if (!reader->own.any && input->k_or_answer.line)
        ks_add(&reader->own, input->k_or_answer);
    Ks ks = reader->own;
    if (options->has_k) {
        input->k_or_answer = (GivenK){0};
        ks = (Ks){true, {options->k}, {options->k}};
    }
    if (reader->own.any || (ks.any && ks.least.k != 1))
        input->form.k = K_IN_INPUT;
    KSource source = options->form ? options->form->k : input->form.k;
    if (source == K_IN_INPUT && !ks.any)
        return reject_missing_k(reader, options);
    Position place = ks.most.line ? (Position){ks.most.line, 1} : reader->end;
    if (source == K_UNUSED && ks.any)
        return READ_FAIL(reader, place, "a K is given, but this problem has none");
    if (!ks.any)
        ks = (Ks){true, {1}, {1}};
    if (source == K_ALWAYS_1 && !options->has_k && (ks.least.k != 1 || ks.most.k != 1))
        return READ_FAIL(reader, place,
                         "K is %" PRId64
                         ", but in this problem it is always 1; drop --problem or add -k",
                         ks.most.k == 1 ? ks.least.k : ks.most.k);
    if (ks.least.k != ks.most.k && !options->allows_two_ks)
        return READ_FAIL(reader, place,
                         "K is %" PRId64 " here, but %" PRId64 " on line %" PRId64 "; keep one",
                         ks.most.k, ks.least.k, ks.least.line);
    input->form = options->form ? *options->form : input->form;
    input->least_k = ks.least;
    input->most_k = ks.most;
    input->grid.k = ks.most.line < ks.least.line ? ks.most.k : ks.least.k;
    return true;
}

// A K between two grids goes to the one that no blank line parts it from. Failing that, it goes
// where the file has put the first: before its grid, or after. Returns those of the next grid.
static Ks share_ks(Reader *reader, bool ks_lead, bool has_next) {
    Ks next = {0};
    if (!reader->saw_blank)
        ks_move(&reader->unclear, &reader->recent);
    ks_move(has_next && ks_lead ? &next : &reader->own, &reader->unclear);
    ks_move(has_next ? &next : &reader->own, &reader->recent);
    return next;
}

static Input *add_input(Inputs *inputs) {
    // The room doubles each time that the count reaches a power of two.
    if (!(inputs->count & (inputs->count - 1)))
        inputs->items = alloc_resize(inputs->items, inputs->count ? 2 * (size_t)inputs->count : 1,
                                     sizeof(Input));
    inputs->items[inputs->count] = (Input){0};
    return &inputs->items[inputs->count++];
}

static bool read_grids(Reader *reader, const ReadOptions *options, Inputs *inputs) {
    Layout next;
    reader->input = add_input(inputs);
    scanner_skip(&reader->scanner, " \n");
    bool is_empty = reader->scanner.current == SCAN_END;
    if (!read_text(reader, &next))
        return false;
    if (!next)
        return READ_FAIL_HERE(reader,
                              "%s: expected a header \"N M K\" and rows of 0 and 1, or a list of "
                              "rows such as [[0,1],[1,0]]",
                              is_empty ? "the input is empty" : "no grid found");
    share_ks(reader, false, false);
    bool ks_lead = reader->own.any;
    for (;;) {
        reader->layout = next;
        reader->input->k_or_answer = reader->before_list;
        reader->before_list = (GivenK){0};
        if (!read_grid(reader) || !read_text(reader, &next))
            return false;
        if (next && !options->allows_many)
            return READ_FAIL_HERE(reader, "a second grid starts here; `wallbreak solve --all` "
                                          "answers each grid of a file");
        if (next && inputs->count == MAX_GRIDS)
            return READ_FAIL_HERE(reader, "the file is past the limit of 100,000 grids");
        Ks of_next = share_ks(reader, ks_lead, next != NO_GRID);
        if (!settle(reader, options))
            return false;
        if (!next)
            return true;
        reader->own = of_next;
        reader->input = add_input(inputs);
    }
}

bool read_inputs(int fd, const char *name, ReadOptions options, Inputs *inputs, Error *error) {
    *inputs = (Inputs){0};
    SCOPED(stream_close) Stream stream;
    stream_open(&stream, fd);
    Reader reader = {scanner_start(&stream, name), error,
                     .columns_first = options.form && options.form->columns_first,
                     .uses_k = !options.form || options.form->k != K_UNUSED};
    bool read = read_grids(&reader, &options, inputs);
    if (stream.failure)
        read = FAIL(error, "cannot read %s: %s", name, strerror(stream.failure));
    if (!read)
        inputs_free(inputs);
    return read;
}

static bool is_standard_input(const char *path) {
    return !path || strcmp(path, "-") == 0;
}

const char *input_name(const char *path) {
    return is_standard_input(path) ? "standard input" : path;
}

bool read_inputs_file(const char *path, ReadOptions options, Inputs *inputs, Error *error) {
    *inputs = (Inputs){0};
    int fd = is_standard_input(path) ? STDIN_FILENO : open(path, O_RDONLY | O_CLOEXEC);
    if (fd < 0)
        return FAIL(error, "cannot open %s: %s", path, strerror(errno));
    file_protect_open(fd);
    bool read = read_inputs(fd, input_name(path), options, inputs, error);
    if (!is_standard_input(path))
        close(fd);
    return read;
}

bool read_input_file(const char *path, ReadOptions options, Input *input, Error *error) {
    Inputs inputs;
    bool read = read_inputs_file(path, options, &inputs, error);
    *input = read ? inputs.items[0] : (Input){0};
    free(inputs.items);
    return read;
}

void inputs_free(Inputs *inputs) {
    for (int i = 0; i < inputs->count; i++)
        grid_free(&inputs->items[i].grid);
    free(inputs->items);
    *inputs = (Inputs){0};
}
