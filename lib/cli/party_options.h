/* The options of a program that seats people and bots at a table. */
#ifndef CLI_PARTY_OPTIONS_H
#define CLI_PARTY_OPTIONS_H

#include "cli/cli.h"
#include "table/lineup.h"

struct party_options {
	struct plan plan;
	bool named;   /* An option names the game, its rules or its round. */
	bool stated;  /* An option is about a new game's players or seed. */
	bool resume;  /* This is --continue. */
	bool paced;   /* An option gives the pace. */
	int64_t pace; /* A bot's move takes this many milliseconds. */
};

/* Calls cli_start() with these options, and with the program's `own`. */
void party_options_read(struct party_options *options, struct cli *cli,
    const struct program *program, const struct cli_row *own, int argc,
    char *argv[]);

/* Completes the plan of a new game.  It exits if the options disagree. */
void party_options_plan(struct party_options *options, struct cli *cli);

#endif
