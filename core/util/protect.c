// Files are known by device and inode, so that links and other spellings of a path count too.
#include "core/util/protect.h"

#include "core/util/alloc.h"
#include "core/util/text.h"

#include <pthread.h>
#include <string.h>
#include <sys/stat.h>

typedef struct {
    dev_t device;
    ino_t inode;
} Identity;

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static Identity *identities;
static size_t count;
static const char *_Atomic own_folder;
static struct stat output;
static void (*output_handler)(void);

static void protect(const struct stat *status) {
    if (!S_ISREG(status->st_mode) || status->st_size == 0) // nothing to lose
        return;
    if (output_handler && status->st_dev == output.st_dev && status->st_ino == output.st_ino)
        output_handler();
    pthread_mutex_lock(&lock);
    *APPEND(identities, count) = (Identity){status->st_dev, status->st_ino};
    pthread_mutex_unlock(&lock);
}

void file_protect(const char *path) {
    struct stat status;
    if (!(own_folder && starts_with(path, own_folder)) && stat(path, &status) == 0)
        protect(&status);
}

void file_protect_open(int fd) {
    struct stat status;
    if (fstat(fd, &status) == 0)
        protect(&status);
}

void file_protect_named_in(const char *command) {
    SCOPED_TEXT word = {0};
    char quote = '\0';
    for (const char *at = command; *at; at++) {
        if (*at == '\\' && at[1] && quote != '\'') {
            text_add_bytes(&word, ++at, 1);
        } else if (*at == quote) {
            quote = '\0';
        } else if (!quote && (*at == '\'' || *at == '"')) {
            quote = *at;
        } else if (quote || !strchr(" \t\n;&|<>()`", *at)) {
            text_add_bytes(&word, at, 1);
        } else {
            file_protect(text_string(&word));
            text_clear(&word);
        }
    }
    file_protect(text_string(&word));
}

void file_protect_none_under(const char *folder) {
    own_folder = folder;
}

bool file_is_protected(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0)
        return false;
    bool found = false;
    pthread_mutex_lock(&lock);
    for (size_t i = 0; i < count && !found; i++)
        found = identities[i].device == status.st_dev && identities[i].inode == status.st_ino;
    pthread_mutex_unlock(&lock);
    return found;
}

void file_watch_output(int fd, void (*handler)(void)) {
    if (fstat(fd, &output) == 0)
        output_handler = handler;
}
