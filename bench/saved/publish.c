// A run leaves a list of its files with their checksums. A later run replaces or removes only the
// files that still match it, so a user's own report.md, or an edited bench.csv, is never lost.
#include "bench/saved/saved.h"

#include "core/util/files.h"
#include "core/util/rng.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#define LIST_FILE ".wallbreak-bench"
static const char *const FILES[] = {
    RESULTS_FILE,  "sweeps.csv",  "report.html",  "report.md",    "time.svg", "time.png",
    "memory.svg",  "memory.png",  "size.svg",     "size.png",     "k.svg",    "k.png",
    "density.svg", "density.png", "tradeoff.svg", "tradeoff.png", LIST_FILE};
enum { LIST_INDEX = COUNT_OF(FILES) - 1, MAX_RESULT_BYTES = 256 << 20 };

static Strings files_in(const char *folder) {
    Strings paths = {0};
    for (int i = 0; i < COUNT_OF(FILES); i++)
        strings_printf(&paths, "%s/%s", folder, FILES[i]);
    return paths;
}

static bool read_regular_file(const char *path, Text *text) {
    struct stat status;
    return lstat(path, &status) == 0 && S_ISREG(status.st_mode) &&
           status.st_size <= MAX_RESULT_BYTES &&
           file_peek(path, MAX_RESULT_BYTES, text, IGNORE_ERROR);
}

static void add_entry(Text *list, const char *path, const Text *bytes) {
    uint64_t sum = bytes->length;
    for (size_t i = 0; i < bytes->length; i++)
        sum = rng_mix(sum + (uint8_t)bytes->bytes[i]);
    text_printf(list, "%016" PRIx64 " %s\n", sum, path_base_name(path));
}

static bool is_as_listed(const char *path, const Text *list) {
    SCOPED_TEXT bytes = {0};
    SCOPED_TEXT entry = {0};
    bool is_read = read_regular_file(path, &bytes);
    add_entry(&entry, path, &bytes);
    return is_read && (ends_with(path, LIST_FILE) || strstr(text_string(list), entry.bytes));
}

static EarlierRun fate_of_earlier_run(const char *to) {
    if (!same_file(to, LATEST_FOLDER) || !path_exists(LATEST_FOLDER "/" RESULTS_FILE))
        return EARLIER_REPLACED;
    SCOPED_STRINGS previous = files_in(PREVIOUS_FOLDER);
    for (int i = 0; i < previous.count; i++)
        if (file_is_protected(previous.items[i]))
            return PREVIOUS_KEPT;
    return EARLIER_MOVED;
}

// The two folders of the default are ours by name: the release wrote no list.
bool publish_is_safe(const char *to, Error *error) {
    EarlierRun earlier = fate_of_earlier_run(to);
    const char *replaced = earlier == EARLIER_MOVED ? PREVIOUS_FOLDER : to;
    SCOPED_STRINGS paths = files_in(replaced);
    SCOPED_TEXT list = {0};
    read_regular_file(paths.items[LIST_INDEX], &list);
    bool is_safe = folder_make(replaced, error);
    for (int i = 0; i < paths.count && is_safe; i++)
        is_safe = file_can_be_written(paths.items[i], error);
    for (int i = 0; i < paths.count && is_safe && earlier == EARLIER_REPLACED; i++)
        if (path_exists(paths.items[i]) && !is_as_listed(paths.items[i], &list))
            is_safe = FAIL(error, "%s would be lost: it is not as an earlier run wrote it",
                           paths.items[i]);
    return is_safe || FAIL(error, "%s; choose another folder with -o", error->message);
}

// For both, a missing source removes the target.
static bool move_file(const char *source, const char *target, Error *error) {
    if (!path_exists(source))
        unlink(target);
    else if (rename(source, target) != 0)
        return FAIL(error, "cannot move %s to %s: %s", source, target, strerror(errno));
    return true;
}

static bool copy_file(const char *source, const char *target, Text *list, Error *error) {
    if (!path_exists(source))
        return move_file(source, target, error);
    SCOPED_TEXT bytes = {0};
    bool is_read = file_read(source, MAX_RESULT_BYTES, &bytes, error);
    add_entry(list, target, &bytes);
    return is_read && file_replace(target, text_string(&bytes), bytes.length, error);
}

bool publish_run(const char *from, const char *to, EarlierRun *earlier, Error *error) {
    SCOPED_STRINGS drafts = files_in(from);
    SCOPED_STRINGS paths = files_in(to);
    SCOPED_STRINGS previous = files_in(PREVIOUS_FOLDER);
    SCOPED_TEXT list = {0};
    *earlier = fate_of_earlier_run(to);
    bool done = publish_is_safe(to, error);
    for (int i = 0; i < paths.count && done && *earlier == EARLIER_MOVED; i++)
        done = move_file(paths.items[i], previous.items[i], error);
    for (int i = 0; i < LIST_INDEX && done; i++)
        done = copy_file(drafts.items[i], paths.items[i], &list, error);
    return done && file_replace(paths.items[LIST_INDEX], text_string(&list), list.length, error);
}
