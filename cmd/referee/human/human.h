/* The seat of a person, who plays at /dev/tty. */
#ifndef REFEREE_HUMAN_HUMAN_H
#define REFEREE_HUMAN_HUMAN_H

#include "table/table.h"

struct console;

/*
 * Opens the one terminal that so many people share, or returns NULL.  From then
 * on, the table's games are saved after every move.
 */
struct console *console_open(struct table *table, int people, struct why *why);

/* The console may be NULL.  Its seats must be closed first. */
void console_close(struct console *console);

/* Returns NULL if there is no memory. */
struct seat *human_open(struct console *console);

/*
 * Asks the person whom the table awaits, and submits the move.  It returns
 * SEAT_QUIT if they leave.
 */
enum seat_status human_play(struct table *table);

#endif
