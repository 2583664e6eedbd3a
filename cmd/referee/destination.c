#include "referee/destination.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <libgen.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "engine/rulebook.h"
#include "process/process.h"
#include "referee/schedule.h"

/* What an earlier run has left in the file. */
struct contents {
	const struct match_config *config;
	uint64_t games;
	uint64_t first; /* This is the first game's index in the run. */
	off_t whole;    /* A game that was cut short starts here. */
	enum { BETWEEN_GAMES, IN_HEADER, IN_PLAY } place;

	/* These are the run's `rule` lines, and those that a header still owes.
	 */
	struct span rules, owed;
};

/* Says whether the text starts a record or a result line, as far as it goes. */
static bool
starts_game(const char *text, size_t size)
{
	return strncmp(text, "game ", size < 5 ? size : 5) == 0 ||
	    strncmp(text, "result ", size < 7 ? size : 7) == 0;
}

static bool
are_in_roster(const struct roster *roster, struct span names)
{
	struct why unused;
	struct name name;

	for (struct span word; !span_empty(word = span_word(&names));)
		if (!name_read(word, &name, &unused) ||
		    roster_find(roster, &name) < 0)
			return false;
	return true;
}

/* A file of deals may hold any games, so then only the names can be checked. */
static bool
take_result(struct contents *contents, struct span words)
{
	const struct match_config *config = contents->config;
	uint64_t index = contents->games;
	struct result result;
	struct why unused;

	if ((contents->place == IN_PLAY) !=
		(config->print_mode == PRINT_RECORDS) ||
	    !result_read(words, &result, &unused) ||
	    (config->deals == NULL && !schedule_find(config, &result, &index)))
		return false;
	for (int seat = 0; seat < result.seats; seat++)
		if (roster_find(&config->roster, &result.by_seat[seat].name) <
		    0)
			return false;
	if (contents->games == 0)
		contents->first = index;
	contents->place = BETWEEN_GAMES;
	return index == contents->first + contents->games++;
}

/* A record from a file of deals keeps its own rules and round. */
static bool
take_terms(struct contents *contents, struct span line, struct span word,
    struct span words)
{
	int only = contents->config->setup->round, round;
	struct span rule;

	if (contents->config->deals != NULL)
		return true;
	if (span_is(word, "game"))
		contents->owed = contents->rules;
	if (span_is(word, "rule"))
		return span_cut(&contents->owed, '\n', &rule) &&
		    span_equal(span_trim(line), rule);
	if (span_is(word, "round"))
		return span_int(span_word(&words), 1, INT_MAX, &round) &&
		    (span_is(span_word(&words), "only") ? round : 0) == only;
	return !span_is(word, "players") || span_empty(contents->owed);
}

/* Takes a whole line, and says whether this run would write it there. */
static bool
take_line(struct contents *contents, struct span line)
{
	struct span words = span_uncomment(line), word = span_word(&words);

	if (span_empty(word))
		return true;
	if (span_is(word, "result"))
		return take_result(contents, words);
	if (span_is(word, "game") != (contents->place == BETWEEN_GAMES) ||
	    !take_terms(contents, line, word, words))
		return false;
	if (contents->place == IN_PLAY)
		return true;
	contents->place = span_is(word, "players") ? IN_PLAY : IN_HEADER;
	return contents->place == IN_PLAY ?
	    are_in_roster(&contents->config->roster, words) :
	    span_among(word, "game|rule|seed|");
}

static void
write_rules(struct output *out, const struct match_config *config)
{
	struct play play;

	if (config->deals != NULL)
		return;
	play_open(&play, config->game, &config->rules, config->seats);
	rules_write(out, &play.state.rules, config->game, config->seats);
}

/* Returns the number of the first line that is not this run's, or 0. */
static long
read_contents(struct contents *contents, FILE *file)
{
	long number = 0;
	bool own = true;
	char *line = NULL;
	size_t room = 0;

	for (ssize_t size; own && (size = getline(&line, &room, file)) > 0;
	     number++) {
		bool ended = line[size - 1] == '\n';

		own = ended ?
		    take_line(contents, (struct span){line, line + size - 1}) :
		    contents->place != BETWEEN_GAMES ||
			starts_game(line, (size_t)size);
		if (ended && contents->place == BETWEEN_GAMES)
			contents->whole = ftello(file);
	}
	free(line);
	return own ? 0 : number;
}

/* A run with --skip resumes another, so it keeps what that one finished. */
static bool
find_end(struct destination *destination)
{
	const struct match_config *config = destination->config;
	FILE *file = fdopen(dup(destination->file.fd), "r");
	struct contents contents = {.config = config};
	struct why *why = &destination->why;
	struct output rules;

	if (file == NULL)
		return why_bad(why, "%s", strerror(errno));
	output_open(&rules, OUTPUT_MEMORY);
	write_rules(&rules, config);
	contents.rules = output_held(&rules);
	long foreign = read_contents(&contents, file);
	uint64_t right = contents.first + contents.games;
	int error = ferror(file) ? errno : 0;

	fclose(file);
	output_close(&rules);
	destination->kept = contents.whole;
	if (error != 0)
		return why_bad(why, "%s", strerror(error));
	if (foreign != 0)
		return why_bad(why,
		    "line %ld is part of no game of this run: --skip adds only "
		    "to a file of the same game, rules, seed, names and "
		    "options",
		    foreign);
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
