/* The referee's command line, and the settings of the match that it gives. */
#ifndef REFEREE_OPTIONS_H
#define REFEREE_OPTIONS_H

#include "cli/cli.h"
#include "referee/roster.h"
#include "table/piped.h"
#include "table/seating.h"

enum { TIMEOUT_DEFAULT_MS = 2000, STARTUP_DEFAULT_MS = 15000, JOBS_MAX = 256 };

enum print_mode { PRINT_RECORDS, PRINT_RESULTS, PRINT_NOTHING };

/* These do not change once the match has started. */
struct match_config {
	struct roster roster;
	int seats;
	enum seating seating;
	bool round_robin, paired;
	bool gauntlet; /* only the groups with the roster's first player play */

	/*
	 * The games come from the file of deals if there is one, or else from
	 * the seed.
	 */
	struct input *deals;
	const char *deals_path, *entrants_path;
	const struct setup *setup;
	const struct game *game; /* set, with `rules`, if there is no file */
	struct rules rules;

	uint64_t seed, from;
	bool seed_given, from_given, count_given, skip_given;
	uint64_t count; /* deals to play; with a file, the most to read */
	uint64_t skip;  /* games to leave out at the start of the run */

	struct piped_options piped;
	enum print_mode print_mode;
	const char *output_path; /* or NULL */
	bool comments;           /* the records keep the bots' comments */
	int jobs;
	bool pin;
	const char *program_name; /* argv[0], for the commands in messages */
};

/* `config` points into this struct, so the struct must not be copied. */
struct referee_options {
	struct match_config config;

	/* The rest is private. */
	struct input deals;
	const char *names, *gauntlet;
	char **words;              /* the whole command */
	const char *skip_words[2]; /* the words that gave --skip */
};

/* Reads the options, the operands and the files they name.  Exits on error. */
void options_read(
    struct referee_options *options, struct cli *cli, int argc, char *argv[]);
void options_close(struct referee_options *options, struct cli *cli);

/* Writes the same command with its seed made explicit and a new --skip. */
void options_write_resume(const struct referee_options *options,
    const struct cli *cli, uint64_t skip, struct output *out);

#endif
