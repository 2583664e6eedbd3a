/*
 * A worker explains each fault, with the command that plays its game again.
 * The referee counts them, and reports those that are new.
 */
#ifndef REFEREE_FAULTS_H
#define REFEREE_FAULTS_H

#include "referee/jobs.h"
#include "table/table.h"

/* The game that a message is about. */
struct played_game {
	const struct match_config *config;
	const struct game_slot *slot;
	const int *players; /* by seat, as indexes into the roster */
	const struct table *table;
	struct span record; /* the record it began from, with --deal */
};

/*
 * Writes a fault_note for each of the table's faults, and an explanation with
 * the command that replays it.
 */
void diagnostics_write_faults(
    struct output *out, const struct played_game *game);

/* Explains the table's only fault, which is a bot's failure to start. */
void diagnostics_write_start_failure(
    struct output *out, const struct played_game *game);

/* Tells a person how to resume the game that they left from its record. */
void diagnostics_write_unfinished(
    struct output *out, const struct played_game *game);

struct fault_counts {
	uint64_t total;

	/* The rest is private. */
	const struct roster *roster;
	struct player_faults *players; /* by index in the roster */
};

/* Returns false if memory runs out. */
bool fault_counts_open(
    struct fault_counts *counts, const struct roster *roster);
void fault_counts_close(struct fault_counts *counts);

/* Counts a fault.  Returns true unless it repeats one that was reported. */
bool fault_counts_add(
    struct fault_counts *counts, const struct fault_note *note);

/* Writes a line for each player that has had a fault, if any has. */
void fault_counts_write(
    const struct fault_counts *counts, struct output *out, bool logged);

#endif
