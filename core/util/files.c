#include "core/util/files.h"

#include "core/util/alloc.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static bool spares_inputs(const char *path, Error *error) {
    return !file_is_protected(path) ||
           FAIL(error, "writing %s would overwrite a file that this command reads", path);
}

bool file_read(const char *path, size_t limit, Text *text, Error *error) {
    file_protect(path);
    return file_peek(path, limit, text, error);
}

bool file_peek(const char *path, size_t limit, Text *text, Error *error) {
    int fd = open(path, O_RDONLY | O_CLOEXEC);
    if (fd < 0)
        return FAIL(error, "cannot open %s: %s", path, strerror(errno));
    char buffer[1 << 14];
    size_t total = 0;
    ssize_t got;
    while ((got = read(fd, buffer, sizeof buffer)) > 0 && (total += (size_t)got) <= limit)
        text_add_bytes(text, buffer, (size_t)got);
    int cause = errno;
    close(fd);
    if (got > 0)
        return FAIL(error, "%s is larger than %zu bytes", path, limit);
    return got == 0 || FAIL(error, "cannot read %s: %s", path, strerror(cause));
}

// Closes the file, which may have failed to open. Returns 0 or the errno.
static int write_whole(int fd, const char *bytes, size_t size) {
    FILE *file = fd < 0 ? NULL : fdopen(fd, "w");
    if (!file)
        return errno;
    int cause = fwrite(bytes, 1, size, file) == size ? 0 : errno;
    return fclose(file) != 0 && !cause ? errno : cause;
}

static int open_new(const char *path, int flags) {
    return open(path, O_WRONLY | O_CREAT | O_CLOEXEC | flags, 0666);
}

bool file_write(const char *path, const void *bytes, size_t size, Error *error) {
    if (!spares_inputs(path, error))
        return false;
    int cause = write_whole(open_new(path, O_TRUNC), bytes, size);
    return !cause || FAIL(error, "cannot write %s: %s", path, strerror(cause));
}

char *folder_make_private(const char *parent, const char *prefix) {
    char *path = format_string("%s/%s-XXXXXX", parent, prefix);
    if (mkdtemp(path))
        return path;
    int cause = errno;
    free(path);
    errno = cause;
    return NULL;
}

bool file_replace(const char *path, const void *bytes, size_t size, Error *error) {
    if (!spares_inputs(path, error))
        return false;
    // Renaming over a device, a pipe or a link would destroy it.
    struct stat status;
    bool exists = lstat(path, &status) == 0;
    if (exists && !S_ISREG(status.st_mode))
        return file_write(path, bytes, size, error);
    // In a private folder the draft can have the usual permissions, which mkstemp does not give.
    SCOPED_FREE char *copy = alloc_string(path);
    SCOPED_FREE char *folder = folder_make_private(dirname(copy), ".wallbreak");
    if (!folder)
        return FAIL(error, "cannot write %s: %s", path, strerror(errno));
    SCOPED_FREE char *draft = format_string("%s/draft", folder);
    int cause = write_whole(open_new(draft, O_EXCL), bytes, size);
    if (!cause && exists)
        chmod(draft, status.st_mode & 0777);
    if (!cause && rename(draft, path) != 0)
        cause = errno;
    path_remove(folder);
    return !cause || FAIL(error, "cannot write %s: %s", path, strerror(cause));
}

static bool is_file_with(const char *path, const Text *text) {
    struct stat status;
    SCOPED_TEXT present = {0};
    return lstat(path, &status) == 0 && S_ISREG(status.st_mode) &&
           file_read(path, text->length, &present, IGNORE_ERROR) &&
           present.length == text->length &&
           memcmp(text_string(&present), text_string(text), text->length) == 0;
}

char *file_write_new(const char *stem, const char *suffix, const Text *text, Error *error) {
    char *path = format_string("%s%s", stem, suffix);
    if (is_file_with(path, text))
        return path;
    int fd = open_new(path, O_EXCL);
    if (fd < 0) {
        const char *folder = access(".", W_OK) == 0 ? "." : temporary_folder();
        free(path);
        path = format_string("%s/%s-XXXXXX%s", folder, stem, suffix);
        fd = mkstemps(path, (int)strlen(suffix));
    }
    int cause = write_whole(fd, text_string(text), text->length);
    if (!cause)
        return path;
    error_set(error, "cannot write %s: %s", path, strerror(cause));
    if (fd >= 0)
        unlink(path);
    free(path);
    return NULL;
}

bool file_can_be_written(const char *path, Error *error) {
    if (!spares_inputs(path, error))
        return false;
    if (is_folder(path))
        return FAIL(error, "cannot write %s: %s", path, strerror(EISDIR));
    SCOPED_FREE char *copy = alloc_string(path);
    return access(access(path, F_OK) == 0 ? path : dirname(copy), W_OK) == 0 ||
           FAIL(error, "cannot write %s: %s", path, strerror(errno));
}

const char *temporary_folder(void) {
    const char *chosen = getenv("TMPDIR");
    return chosen && *chosen ? chosen : "/tmp";
}

bool same_file(const char *a, const char *b) {
    struct stat first;
    struct stat second;
    return stat(a, &first) == 0 && stat(b, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}

bool path_exists(const char *path) {
    struct stat status;
    return lstat(path, &status) == 0;
}

bool is_folder(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

bool folder_make_parent(const char *path, Error *error) {
    SCOPED_FREE char *copy = alloc_string(path);
    const char *parent = dirname(copy);
    return strcmp(parent, path) == 0 || folder_make(parent, error);
}

bool folder_make(const char *path, Error *error) {
    if (is_folder(path))
        return true;
    return folder_make_parent(path, error) &&
           (mkdir(path, 0777) == 0 || (errno == EEXIST && is_folder(path)) ||
            FAIL(error, "cannot make the folder %s: %s", path, strerror(errno)));
}

bool folder_put(const char *folder, const char *name, const Text *text, Error *error) {
    SCOPED_FREE char *path = format_string("%s/%s", folder, name);
    return folder_make_parent(path, error) &&
           file_write(path, text_string(text), text->length, error);
}

bool folder_put_string(const char *folder, const char *name, const char *string, Error *error) {
    return folder_put(folder, name, &(Text){(char *)string, strlen(string)}, error);
}

bool folder_list(const char *folder, Strings *paths, Error *error) {
    SCOPED_FREE struct dirent **entries = NULL;
    int count = scandir(folder, &entries, NULL, alphasort);
    for (int i = 0; i < count; i++) {
        const char *name = entries[i]->d_name;
        if (strcmp(name, ".") != 0 && strcmp(name, "..") != 0)
            strings_printf(paths, "%s%s%s", folder, ends_with(folder, "/") ? "" : "/", name);
        free(entries[i]);
    }
    return count >= 0 || FAIL(error, "cannot open the folder %s: %s", folder, strerror(errno));
}

bool is_real_folder(const char *path) {
    struct stat status;
    return lstat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

bool folder_find(const char *folder, const char *suffix, Strings *paths, Error *error) {
    SCOPED_STRINGS inside = {0};
    bool listed = folder_list(folder, &inside, error);
    for (int i = 0; i < inside.count && listed; i++)
        if (is_real_folder(inside.items[i]))
            listed = folder_find(inside.items[i], suffix, paths, error);
        else if (ends_with(inside.items[i], suffix))
            strings_add(paths, inside.items[i]);
    return listed;
}

void path_remove(const char *path) {
    SCOPED_STRINGS inside = {0};
    if (is_real_folder(path)) {
        chmod(path, 0700);
        folder_list(path, &inside, IGNORE_ERROR);
    }
    for (int i = 0; i < inside.count; i++)
        path_remove(inside.items[i]);
    remove(path);
}

const char *path_base_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}
