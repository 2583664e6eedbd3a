/* Where the records, results and logs go, and what they must not replace. */
#ifndef REFEREE_DESTINATION_H
#define REFEREE_DESTINATION_H

#include "referee/options.h"

/*
 * A plain file of --output is locked from the start if it exists.  It is made,
 * or cut back, only when the first game is ready for it.
 */
struct destination {
	struct output *out; /* This is the `file`, or standard output. */

	/* The rest is private. */
	const struct match_config *config;
	struct output file;
	bool waiting; /* The file is plain, and has had no game yet. */
	off_t kept;   /* A resumed run keeps this many bytes of it. */
	struct why why;
};

/* Checks --output and --log, and exits if either could lose anything. */
void destination_open(struct destination *destination,
    const struct match_config *config, struct cli *cli);

/* Writes whole games, and returns false if they cannot be written. */
bool destination_write(struct destination *destination, struct span text);

/* Exits with the file's name if the file could not be written. */
void destination_close(struct destination *destination, struct cli *cli);

/* The rest is in inputs.c. */

/* Tells whether the path is `-`, or another name for the standard stream. */
bool names_stream(const char *path, int stream);

/* Exits if --output or --log would replace a file that the run reads. */
void inputs_protect(const struct match_config *config, struct cli *cli);

/*
 * Tells whether a bot's command, or a script that it names, has the file's name
 * in it.  That finds a file that is reached through a variable, a `cd` or a
 * search path, but it may be wrong.
 */
bool inputs_mention(const struct roster *roster, const char *path);

#endif
