/* Reads the referee's command line, and rewrites it to resume a run. */
#ifndef REFEREE_OPTIONS_H
#define REFEREE_OPTIONS_H

#include "cli/cli.h"
#include "referee/config.h"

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
