/* A program's inputs: files, standard input, or cards given as operands. */
#ifndef CLI_FILES_H
#define CLI_FILES_H

#include "cli/cli.h"
#include "record/replay.h"

/* Tells whether the path is "-" or exists, and is no folder. */
bool cli_names_file(const char *path);

/* Opens a file, or standard input for "-".  It exits if it cannot. */
void cli_open_input(struct cli *cli, struct input *in, const char *path);

/* Closes the input, and exits if reading it failed. */
void cli_close_input(struct cli *cli, struct input *in);

/* Exits with the reason, if a replay's event is a bad or an illegal line. */
void cli_check_event(struct cli *cli, const struct input *in,
    const struct replay *replay, enum event event);

/* Says which round a replay took a position to be in, if it had to guess. */
void cli_note_round(struct cli *cli, const struct replay *replay);

typedef void cli_reader(struct cli *cli, struct input *in, void *context);

/*
 * Calls `reader` for each operand's file, or for standard input if none.  A
 * record that was cut short is read up to the cut, and makes the status 2.
 */
void cli_read_files(struct cli *cli, cli_reader *reader, void *context);

/* Writes the operands as one line, without a newline. */
void cli_join_operands(const struct cli *cli, struct output *line);

/* Tells whether a line of operands can be read as cards. */
typedef bool cli_card_test(struct span line);

/*
 * Works like cli_read_files(), unless the operands together pass `are_cards` or
 * none of them names a file.  Then `reader` gets them as one line, from an
 * input whose `name` is NULL.
 */
void cli_read_cards_or_files(struct cli *cli, cli_card_test *are_cards,
    cli_reader *reader, void *context);

#endif
