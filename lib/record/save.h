/*
 * This is the one way to save a file: a person's game, or a kept score sheet.
 * One `struct save` at a time has the file, by a lock, and each write replaces
 * it whole.  Whenever the program or the machine stops, the file holds either
 * the text last written or the one before.
 *
 * The file keeps its owner, mode and attributes.  If a new file cannot be given
 * them, or the old one has hard links, it is overwritten once a draft is safe
 * beside it.  Each call follows the path afresh.
 */
#ifndef RECORD_SAVE_H
#define RECORD_SAVE_H

#include <errno.h>
#include <limits.h>

#include "text/output.h"

struct save {
	char path[PATH_MAX]; /* This is empty until a new game is written. */
	int fd;              /* This holds the lock, or is -1. */
	int error;           /* This is the errno of the last failure. */
	bool created;        /* The file was made empty, and is not written. */
};

/* Starts a game that will get a file in save_folder() when it is written. */
static inline void
save_open_new(struct save *save)
{
	*save = (struct save){.fd = -1};
}

/* Locks a file that exists, and adds its bytes to `text`. */
bool save_open(
    struct save *save, const char *path, struct output *text, struct why *why);

/*
 * Locks a file, which is created if it is missing, and checks that its folder
 * can be written.  If it was created and stays empty, save_close() removes it.
 */
bool save_open_or_create(struct save *save, const char *path, struct why *why);

/* Adds the bytes that the path leads to now, which an editor may have saved. */
bool save_read(struct save *save, struct output *text, struct why *why);

/*
 * Returns true once the text is on the disk.  A new game's name has the time
 * and the `title`.  With no title, missing folders are not made.
 */
bool save_write(
    struct save *save, const char *title, struct span text, struct why *why);

void save_close(struct save *save);

/* After a failure, tells whether it was because another has the lock. */
static inline bool
save_is_busy(const struct save *save)
{
	return save->error == EWOULDBLOCK;
}

/* Says the cause of the last failure.  A `why` also names the place. */
const char *save_cause(const struct save *save);

/*
 * A comment such as "# seat 2: @greedy" says who plays a seat, so that the game
 * can go on with the same players.
 */
#define SAVED_PERSON "@human"
void save_write_seat(struct output *out, int seat, const char *command);
bool save_read_seat(struct span line, int *seat, struct span *command);

/* Gives the date on which a saved game began, from its name, or an empty span.
 */
struct span save_date(const char *path);

/* Gives the folder of saved games, which may not exist yet. */
bool save_folder(char folder[PATH_MAX], struct why *why);

#endif
