// Gives bytes to the reader, through a temporary file.
#ifndef TESTS_BYTES_H
#define TESTS_BYTES_H

#include "core/read.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static inline int file_of_bytes(const void *bytes, size_t size) {
    static FILE *file;
    file = file ? file : tmpfile();
    int fd = file ? fileno(file) : -1;
    if (pwrite(fd, bytes, size, 0) != (ssize_t)size || ftruncate(fd, (off_t)size) != 0 ||
        lseek(fd, 0, SEEK_SET) != 0)
        abort();
    return fd;
}

static inline bool read_inputs_bytes(const char *name, const void *bytes, size_t size,
                                     ReadOptions options, Inputs *inputs, Error *error) {
    options.allows_many = true;
    return read_inputs(file_of_bytes(bytes, size), name, options, inputs, error);
}

static inline bool read_input_bytes(const char *name, const void *bytes, size_t size,
                                    ReadOptions options, Input *input, Error *error) {
    Inputs inputs;
    bool read = read_inputs(file_of_bytes(bytes, size), name, options, &inputs, error);
    *input = read ? inputs.items[0] : (Input){0};
    free(inputs.items);
    return read;
}

#endif
