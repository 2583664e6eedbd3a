#include "referee/destination.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <libgen.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "process/process.h"
#include "referee/schedule.h"

/* What an earlier run has left in the file. */
struct contents {
	uint64_t games;
	uint64_t first; /* This is the first game's index in the run. */
	off_t whole;    /* A game that was cut short starts here. */
	bool foreign;   /* The last line has no end, and is part of no game. */
};

/* Says whether the text starts a record or a result line, as far as it goes. */
static bool
starts_game(const char *text, size_t size)
{
	return strncmp(text, "game ", size < 5 ? size : 5) == 0 ||
	    strncmp(text, "result ", size < 7 ? size : 7) == 0;
}

static struct contents
read_contents(FILE *file, const struct match_config *config)
{
	struct contents contents = {0};
	bool in_game = false;
	char *line = NULL;
	size_t room = 0;
	off_t offset = 0;

	for (ssize_t size; (size = getline(&line, &room, file)) > 0;) {
		struct span words = {line, line + size - 1};
		bool ended = *words.end == '\n';

		offset += size;
		in_game |= starts_game(line, (size_t)size);
		if (ended && span_is(span_word(&words), "result")) {
			if (contents.games++ == 0)
				contents.first = schedule_find(config, words);
			in_game = false;
		}
		if (!in_game)
			contents.whole = offset;
		contents.foreign = !ended && !in_game;
	}
	free(line);
	return contents;
}

/* A run with --skip resumes another, so it keeps what that one finished. */
static bool
find_end(struct destination *destination)
{
	const struct match_config *config = destination->config;
	FILE *file = fdopen(dup(destination->file.fd), "r");
	struct why *why = &destination->why;

	if (file == NULL)
		return why_bad(why, "%s", strerror(errno));
	struct contents contents = read_contents(file, config);
	uint64_t right = contents.first + contents.games;
	int error = feof(file) ? 0 : errno;

	fclose(file);
	destination->kept = contents.whole;
	if (error != 0)
		return why_bad(why, "%s", strerror(error));
	if (contents.foreign)
		return why_bad(why,
		    "its last line has no end, and is part of no game, so "
		    "--skip cannot add to it");
	return contents.games == 0 || config->skip == right ||
	    why_bad(why,
		"it has %" PRIu64
		" whole game%s, so resume it with --skip %" PRIu64
		", not %" PRIu64,
		contents.games, contents.games == 1 ? "" : "s", right,
		config->skip);
}

/* Games are meant to be replaced, so only other text is looked for. */
static bool
check_unmentioned(struct destination *destination)
{
	const struct match_config *config = destination->config;
	char start[sizeof("result")];
	ssize_t size = pread(destination->file.fd, start, sizeof(start), 0);

	return size <= 0 || starts_game(start, (size_t)size) ||
	    !inputs_mention(&config->roster, config->output_path) ||
	    why_bad(&destination->why,
		"--output would overwrite this input, which a bot names; if it "
		"is none, remove it first");
}

/* Opens a plain file and locks it, but changes nothing in it. */
static bool
claim(struct destination *destination, int flags)
{
	const struct match_config *config = destination->config;
	int fd = open(config->output_path, O_RDWR | O_APPEND | flags, 0666);

	if (fd < 0)
		return why_bad(&destination->why, "%s", strerror(errno));
	destination->file.fd = fd;
	return lock_file(fd, &destination->why) &&
	    check_unmentioned(destination) &&
	    (!config->skip_given || find_end(destination));
}

static bool
open_file(struct destination *destination, const char *path)
{
	char folder[PATH_MAX];
	struct stat file;

	destination->out = &destination->file;
	if (stat(path, &file) == 0) {
		destination->waiting = S_ISREG(file.st_mode);
		if (destination->waiting)
			return claim(destination, 0);
		destination->file.fd = open(path, O_WRONLY);
	} else if (errno == ENOENT && *path != '\0') {
		strlcpy(folder, path, sizeof(folder));
		destination->waiting = access(dirname(folder), W_OK) == 0;
	}
	return destination->waiting || destination->file.fd >= 0 ||
	    why_bad(&destination->why, "%s", strerror(errno));
}

static noreturn void
fail(struct cli *cli, const char *path, const char *reason)
{
	cli_fail(cli, "%s: %s", quote(span_of(path)).text, reason);
}

void
destination_open(struct destination *destination,
    const struct match_config *config, struct cli *cli)
{
	const char *path = config->output_path, *log = config->piped.log;

	*destination = (struct destination){.out = &cli->out, .config = config};
	output_open(&destination->file, -1);
	inputs_protect(config, cli);
	if (path != NULL && strcmp(path, "-") != 0 &&
	    !open_file(destination, path))
		fail(cli, path, destination->why.text);
	if (log != NULL && mkdir(log, 0777) != 0 && errno != EEXIST)
		fail(cli, log, strerror(errno));
}

bool
destination_write(struct destination *destination, struct span text)
{
	struct output *out = destination->out;

	if (span_empty(text))
		return true;
	if (destination->waiting) {
		destination->waiting = false;
		if (out->fd < 0 && !claim(destination, O_CREAT))
			return false;
		if (ftruncate(out->fd, destination->kept) != 0)
			out->error = errno;
	}
	output_span(out, text);
	return output_flush(out);
}

/* A reader that has gone ends the program quietly, as on standard output. */
void
destination_close(struct destination *destination, struct cli *cli)
{
	struct output *file = &destination->file;
	int error = file->error;

	if (file->fd >= 0 && close(file->fd) != 0 && error == 0)
		error = errno;
	output_close(file);
	if (error == EPIPE)
		cli->out.error = error;
	else if (error != 0)
		why_set(&destination->why, NULL, "%s", strerror(error));
	if (destination->why.text[0] != '\0')
		fail(cli, destination->config->output_path,
		    destination->why.text);
}
