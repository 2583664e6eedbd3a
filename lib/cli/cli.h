/* What every program shares: options, messages, standard output and exit. */
#ifndef CLI_CLI_H
#define CLI_CLI_H

#include <getopt.h>
#include <stdnoreturn.h>

#include "games/setup.h"
#include "text/input.h"
#include "text/output.h"

enum { STATUS_YES, STATUS_NO, STATUS_TROUBLE };

enum {
	CLI_LONG_ONLY = 256, /* the first key for options with no letter */
	CLI_OPTIONS_MAX = 32
};

struct cli_option {
	int key; /* its letter, or from CLI_LONG_ONLY up */
	const char *name;
	const char *value; /* what to call its argument; NULL if it has none */
	const char *help;
};

struct cli;

/*
 * A row describes one option, for the parser and for --help.  It gives the
 * first four members in order, and then names the members of one type:
 *
 *	{'j', "jobs", "N", "how many at once", .number = &jobs, 1, JOBS_MAX},
 *
 * A value stays as it was unless its option is given.  A table ends with {0}.
 */
struct cli_row {
	int letter; /* This is 0 if the option has none. */
	const char *name;
	const char *value; /* This names its argument, if it takes one. */
	const char *help;

	/* A whole number, and its limits. */
	int *number, least, most;

	/* A whole number of 64 bits, and its limits. */
	uint64_t *wide, wide_least, wide_most;

	/* A time that is typed in seconds.  Only 0 gives 0 milliseconds. */
	int64_t *milliseconds, most_seconds;

	/* The index of a word, in either case, in a list that ends with NULL.
	 */
	int *choice;
	const char *const *words;

	/* Any text. */
	const char **text;

	/* Anything else.  The function exits if the value is bad. */
	void (*read)(struct cli *cli, const char *value, void *context);
	void *context;

	/* This is set if the option is given, alone or beside any type. */
	bool *flag;
};

#define CLI_WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

/* --help is made from this and from the rows. */
struct program {
	const char *usage;   /* what follows the name; a line for each form */
	const char *summary; /* a sentence */
	const struct cli_option *options; /* ends with a key of 0 */
	const char *example;              /* lines, indented */
};

struct cli {
	struct output out;       /* standard output */
	struct setup setup;      /* from -g, -r, --rule and --rules */
	bool whole_rules;        /* --rules gave a set or a file */
	const char **rule_files; /* an array of the paths that --rules read */
	char **operands;         /* once the options are read; ends with NULL */
	int operand_count;

	/* The rest is private. */
	const struct program *program;
	int argc;
	char **argv;
	bool list_rules;
	bool input_cut; /* The status will be STATUS_TROUBLE. */
	const struct game *implied_game; /* A named set belongs to it. */
	struct settings single_rules;    /* from --rule alone */
	struct cli_row rows[CLI_OPTIONS_MAX + 1];
	struct option longs[CLI_OPTIONS_MAX + 1];
	char shorts[2 * CLI_OPTIONS_MAX + 2];
};

/*
 * Opens standard output and reads the options, both the program's and those
 * that all programs share.  It exits after --help, or if an option is bad.
 */
void cli_start(struct cli *cli, const struct program *program,
    const struct cli_row *rows, int argc, char *argv[]);

void cli_open(
    struct cli *cli, const struct program *program, int argc, char *argv[]);

/*
 * Returns the key of the program's next option, with its argument in `optarg`,
 * or 0 after the last.  It handles the shared options itself.
 */
int cli_next_option(struct cli *cli);

/* Returns `optarg` as a number, or exits if it is not one within the limits. */
uint64_t cli_number(
    struct cli *cli, const char *option, uint64_t least, uint64_t most);

/* Reads the value of the option --`name`, or exits if it is no such number. */
uint64_t cli_read_number(struct cli *cli, const char *name, const char *value,
    uint64_t least, uint64_t most);

/* Returns a seed that nobody can guess. */
uint64_t cli_fresh_seed(void);

/*
 * Returns the game that the options name, or the default one, and fills in its
 * rules.  It exits if the rules or the round are invalid.  It is for programs
 * whose input does not name a game.
 */
const struct game *cli_game(struct cli *cli, struct rules *rules);

/*
 * These flush standard output and then write a message to standard error.  A
 * user's text must go through quote().  The _at forms start the message with
 * the input's name and the line, and the cli_fail forms exit with
 * STATUS_TROUBLE.
 */
void cli_warn(struct cli *cli, const char *format, ...) PRINTF_LIKE(2, 3);
void cli_warn_at(struct cli *cli, const struct input *in, long line,
    const char *format, ...) PRINTF_LIKE(4, 5);
noreturn void cli_fail(struct cli *cli, const char *format, ...)
    PRINTF_LIKE(2, 3);
noreturn void cli_fail_at(
    struct cli *cli, const struct input *in, long line, const struct why *why);
noreturn void cli_fail_usage(struct cli *cli, const char *format, ...)
    PRINTF_LIKE(2, 3);

/*
 * Flushes standard output and exits.  A closed pipe ends the program quietly.
 */
noreturn void cli_exit(struct cli *cli, int status);

/* Exits if standard output has failed.  A loop that writes should call it. */
static inline void
cli_check_output(struct cli *cli)
{
	if (cli->out.error != 0)
		cli_exit(cli, STATUS_TROUBLE);
}

#endif
