/* The options that ask about one hand: --hand, and those that games add. */
#ifndef CLI_QUERY_H
#define CLI_QUERY_H

#include "cli/files.h"

enum { QUERY_TERMS_MAX = 256 };

struct query {
	/* These are the program's own options, and then the query's. */
	struct cli_option options[CLI_OPTIONS_MAX];
	struct cli_row rows[CLI_OPTIONS_MAX];
	bool used; /* One of the query's options was given. */

	/* The rest is private.  The index of a choice is its key's offset. */
	struct query_choice {
		struct query *query;
		const struct game *game; /* This is NULL for --hand. */
		const struct query_option *option;
		struct label help;
		bool given;
	} choices[CLI_OPTIONS_MAX];
	int choice_count, first_key;
	struct query_option hand_option;
	struct span hand;
	struct query_term terms[QUERY_TERMS_MAX];
	int term_count;
};

/*
 * Sets up a query that is all zeros, and returns the program's own rows with
 * the query's after them.  `help` says what --hand does.
 */
const struct cli_row *query_rows(
    struct query *query, const struct cli_row *own, const char *help);

/*
 * Sets up a query that is all zeros.  Its keys count up from `first_key`, and
 * `help` says what --hand does.
 */
void query_open(struct query *query, const struct cli_option *own,
    int first_key, const char *help);

void query_take_option(struct query *query, struct cli *cli, int key);

/*
 * Chooses the game, and calls `reader` with an input whose one line is the
 * operands, as a move.  It exits if the options do not go together.
 */
void query_ask(
    struct query *query, struct cli *cli, cli_reader *reader, void *context);

/* Starts the replay from the query's position, if it was used.  It may exit. */
void query_pose(const struct query *query, struct cli *cli,
    const struct input *in, struct replay *replay);

#endif
