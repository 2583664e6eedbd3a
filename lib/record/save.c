#include "record/save.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/xattr.h>
#endif

#include "engine/rules.h"

/* A folder's path leaves this much room for the name of a file. */
enum { NAME_ROOM = 128 };

static bool
fail(struct save *save, struct why *why)
{
	save->error = errno;
	return why_bad(
	    why, "%s: %s", quote(span_of(save->path)).text, save_cause(save));
}

const char *
save_cause(const struct save *save)
{
	if (save_is_busy(save))
		return "it is open in another window";
	return save->error == ESPIPE ? "it is not an ordinary file" :
				       strerror(save->error);
}

/* Linux keeps a file's ACL among its extended attributes. */
static bool
copy_attributes(int from, int to)
{
#ifdef __linux__
	enum { KERNEL_LIMIT = 65536 };
	static char names[KERNEL_LIMIT], value[KERNEL_LIMIT];
	ssize_t size = flistxattr(from, names, sizeof(names));

	if (size < 0)
		return errno == ENOTSUP;
	/* The new file may have been given the folder's default ACL. */
	fremovexattr(to, "system.posix_acl_access");
	for (char *name = names; name < names + size;
	     name += strlen(name) + 1) {
		ssize_t length = fgetxattr(from, name, value, sizeof(value));

		if (length < 0 ||
		    fsetxattr(to, name, value, (size_t)length, 0) != 0)
			return false;
	}
#else
	(void)from;
	(void)to;
#endif
	return true;
}

/* Returns false if the new file cannot be given all that the old one has. */
static bool
copy_permissions(int from, int to)
{
	struct stat old;

	return fstat(from, &old) == 0 &&
	    fchown(to, old.st_uid, old.st_gid) == 0 &&
	    copy_attributes(from, to) && fchmod(to, old.st_mode & 07777) == 0;
}

static bool
lock(int fd)
{
	struct stat status;

	if (fstat(fd, &status) != 0)
		return false;
	errno = ESPIPE;
	/* A file system without locks can still keep games. */
	return S_ISREG(status.st_mode) &&
	    (flock(fd, LOCK_EX | LOCK_NB) == 0 || errno == ENOLCK);
}

static void
hold(struct save *save, int fd)
{
	if (save->fd >= 0)
		close(save->fd);
	save->fd = fd;
}

static bool
is_current(const struct save *save)
{
	struct stat held, named;

	return fstat(save->fd, &held) == 0 && stat(save->path, &named) == 0 &&
	    held.st_dev == named.st_dev && held.st_ino == named.st_ino;
}

/*
 * Locks whatever the path leads to now.  Its owner may replace the file between
 * the open and the lock, so this repeats until the two agree.  A file that was
 * removed is made again with the permissions that it had.
 */
static bool
follow(struct save *save, int flags)
{
	while (save->fd < 0 || !is_current(save)) {
		bool missing = access(save->path, F_OK) != 0;
		int fd = open(
		    save->path, O_RDWR | O_CLOEXEC | O_NOCTTY | flags, 0666);

		if (fd < 0)
			return false;
		if (!lock(fd)) {
			int error = errno;

			close(fd);
			errno = error;
			return false;
		}
		if (missing && save->fd >= 0)
			copy_permissions(save->fd, fd);
		hold(save, fd);
		save->created = missing;
	}
	return true;
}

/* These are the paths that a save uses.  Links lead to the file replaced. */
struct paths {
	char file[PATH_MAX], folder[PATH_MAX];
	char draft[PATH_MAX + sizeof("./..saving")];
};

static void
find_paths(const struct save *save, struct paths *paths)
{
	if (realpath(save->path, paths->file) == NULL)
		strlcpy(paths->file, save->path, PATH_MAX);
	const char *slash = strrchr(paths->file, '/');
	const char *name = slash != NULL ? slash + 1 : paths->file;
	int size = (int)(name - paths->file);

	snprintf(paths->folder, PATH_MAX, "%.*s", size > 1 ? size - 1 : 1,
	    size > 0 ? paths->file : ".");
	/* The draft is hidden, so that a `*` never picks up half a record. */
	snprintf(paths->draft, sizeof(paths->draft), "%.*s.%s.saving", size,
	    paths->file, name);
}

static bool
open_path(struct save *save, const char *path, int flags, struct why *why)
{
	save_open_new(save);
	errno = ENAMETOOLONG;
	return (strlcpy(save->path, path, PATH_MAX) < PATH_MAX &&
		   follow(save, flags)) ||
	    fail(save, why);
}

bool
save_open(
    struct save *save, const char *path, struct output *text, struct why *why)
{
	if (open_path(save, path, 0, why) && save_read(save, text, why))
		return true;
	save_close(save);
	return false;
}

bool
save_open_or_create(struct save *save, const char *path, struct why *why)
{
	struct paths paths;

	if (!open_path(save, path, O_CREAT, why))
		return false;
	find_paths(save, &paths);
	if (access(paths.folder, W_OK) == 0 &&
	    (access(paths.draft, F_OK) == 0 || errno == ENOENT))
		return true;
	fail(save, why);
	save_close(save);
	return why_bad(why,
	    "%s: its folder cannot be written (%s), and each save needs a new "
	    "file there: use another folder",
	    quote(span_of(path)).text, save_cause(save));
}

bool
save_read(struct save *save, struct output *text, struct why *why)
{
	ssize_t size;

	if (!follow(save, 0) || lseek(save->fd, 0, SEEK_SET) != 0)
		return fail(save, why);
	while ((size = read(save->fd, output_room(text, OUTPUT_ROOM_MAX),
		    OUTPUT_ROOM_MAX)) > 0)
		text->at += size;
	if (size == 0)
		errno = text->error;
	return errno == 0 || fail(save, why);
}

/* Writes the text from that offset on, each byte at its own place. */
static bool
write_from(int fd, struct span text, off_t offset)
{
	off_t size = (off_t)span_size(text);

	for (ssize_t done; offset < size; offset += done)
		if ((done = pwrite(fd, text.at + offset,
			 (size_t)(size - offset), offset)) < 0)
			return false;
	return true;
}

/* The file grows first, so that a full disk leaves its old text whole. */
static bool
overwrite(int fd, struct span text)
{
	off_t size = lseek(fd, 0, SEEK_END);

	if (size < 0)
		return false;
	if (!write_from(fd, text, size)) {
		int error = errno;

		if (ftruncate(fd, size) == 0)
			errno = error;
		return false;
	}
	return write_from(fd, text, 0) &&
	    ftruncate(fd, (off_t)span_size(text)) == 0 && fsync(fd) == 0;
}

/* Some file systems cannot sync a folder, and say so with EINVAL. */
static bool
sync_folder(const char *path)
{
	int fd = open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
	bool synced = fd < 0 || fsync(fd) == 0 || errno == EINVAL;

	if (fd >= 0)
		close(fd);
	return synced;
}

/* Tells whether the draft can take the file's place, with nothing lost. */
static bool
make_alike(const struct save *save, int draft)
{
	struct stat old;

	return save->fd < 0 ||
	    (copy_permissions(save->fd, draft) && fstat(save->fd, &old) == 0 &&
		old.st_nlink <= 1);
}

/*
 * The text goes to a draft, because an append that is cut short could leave a
 * file that is valid and wrong.  The draft is locked before it is renamed, so
 * that the lock never lapses.
 */
static bool
replace(struct save *save, const struct paths *paths, struct span text)
{
	unlink(paths->draft);
	int fd =
	    open(paths->draft, O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, 0600);

	if (fd < 0)
		return false;
	bool alike = make_alike(save, fd);
	bool drafted = lock(fd) && write_from(fd, text, 0) && fsync(fd) == 0;

	if (drafted && alike && rename(paths->draft, paths->file) == 0) {
		hold(save, fd);
		return sync_folder(paths->folder);
	}
	bool saved = drafted && save->fd >= 0 && overwrite(save->fd, text);
	int error = errno;

	close(fd);
	unlink(paths->draft);
	errno = error;
	return saved;
}

bool
save_folder(char folder[PATH_MAX], struct why *why)
{
	const char *base = getenv("XDG_STATE_HOME"), *below = "";

	/* The XDG specification says to ignore a relative path. */
	if (base == NULL || *base != '/') {
		base = getenv("HOME");
		below = "/.local/state";
	}
	if (base == NULL || *base == '\0')
		return why_bad(why, "neither XDG_STATE_HOME nor HOME is set");
	return snprintf(folder, PATH_MAX, "%s%s/deckhand", base, below) <
	    PATH_MAX - NAME_ROOM ||
	    why_bad(why, "%s: %s", quote(span_of(base)).text,
		strerror(ENAMETOOLONG));
}

#define NAME_TIME "%Y-%m-%d-%H%M%S"

struct span
save_date(const char *path)
{
	const char *slash = strrchr(path, '/');
	const char *name = slash != NULL ? slash + 1 : path;
	const char *end = strptime(name, NAME_TIME "-", &(struct tm){0});
	bool named = end != NULL && end - name == sizeof("YYYY-MM-DD-HHMMSS");

	return (struct span){name, name + (named ? strlen("YYYY-MM-DD") : 0)};
}

/* The random part keeps apart games that start in the same second. */
static bool
name_file(struct save *save, const char *title, struct why *why)
{
	char date[sizeof("YYYY-MM-DD-HHMMSS")];
	time_t now = time(NULL);

	if (!save_folder(save->path, why)) {
		save->path[0] = '\0';
		save->error = ENOENT;
		return false;
	}
	strftime(date, sizeof(date), NAME_TIME, localtime(&now));
	snprintf(strchr(save->path, '\0'), NAME_ROOM, "/%s-%.32s-%08x.txt",
	    date, title, (unsigned)arc4random());
	return true;
}

static bool
make_folders(char *path)
{
	bool made = true;

	for (char *slash = path;
	     made && (slash = strchr(slash + 1, '/')) != NULL;) {
		*slash = '\0';
		made = access(path, F_OK) == 0 || mkdir(path, 0700) == 0 ||
		    errno == EEXIST;
		*slash = '/';
	}
	return made;
}

bool
save_write(
    struct save *save, const char *title, struct span text, struct why *why)
{
	if (save->path[0] == '\0' && !name_file(save, title, why))
		return false;
	bool missing = access(save->path, F_OK) != 0;
	/* A new game's file is not created empty: it appears with its text. */
	bool ready = (!missing || title == NULL || make_folders(save->path)) &&
	    ((missing && save->fd < 0) || follow(save, O_CREAT));
	struct paths paths;

	save->error = errno;
	find_paths(save, &paths);
	if (ready)
		save->error = replace(save, &paths, text) ? 0 : errno;
	if (save->error != 0)
		return why_bad(why, "%s, in %s", save_cause(save),
		    quote(span_of(paths.folder)).text);
	save->created = false;
	return true;
}

void
save_close(struct save *save)
{
	char file[PATH_MAX];

	if (save->created && is_current(save) &&
	    lseek(save->fd, 0, SEEK_END) == 0 &&
	    realpath(save->path, file) != NULL)
		unlink(file);
	save->created = false;
	hold(save, -1);
}

void
save_write_seat(struct output *out, int seat, const char *command)
{
	output_printf(out, "# seat %d: %s\n", seat + 1, command);
}

bool
save_read_seat(struct span line, int *seat, struct span *command)
{
	struct span head;

	if (!span_cut(&line, ':', &head) || !span_is(span_word(&head), "#") ||
	    !span_is(span_word(&head), "seat") ||
	    !span_int(span_trim(head), 1, SEATS_MAX, seat))
		return false;
	--*seat;
	*command = span_trim(line);
	return !span_empty(*command);
}
