/*
 * A worker keeps a pool of seats for the group that is playing.  Each group
 * gets new seats, and each rotation of a paired deal has its own, so that no
 * bot's process sees a deal twice.
 */
#ifndef REFEREE_SEATS_H
#define REFEREE_SEATS_H

#include "referee/schedule.h"
#include "table/seat.h"
#include "table/table.h"

struct seat_pool {
	/* These are by seat, for the game that was last prepared. */
	int players[SEATS_MAX]; /* as indexes into the roster */
	struct name names[SEATS_MAX];
	struct seat *seated[SEATS_MAX];

	/* The rest is private. */
	const struct match_config *config;
	uint64_t group;
	/* A row is for one rotation, and is filled when it is first needed. */
	struct seat *seats[SEATS_MAX][SEATS_MAX];
	struct program_history *histories; /* by index in the roster */
	struct console *console;
};

/* Opens the terminal if people play.  Call seats_close() even on failure. */
bool seats_open(struct seat_pool *pool, const struct match_config *config,
    struct table *table, struct why *why);
void seats_close(struct seat_pool *pool);

/* Seats the slot's players for the game with this number. */
bool seats_prepare(struct seat_pool *pool, const struct game_slot *slot,
    uint64_t number, struct why *why);

/*
 * Opens the seat of a program that drives the referee, on this process's
 * standard output and input, with no time limit.  There is only one such
 * program, so every call returns the same seat.  The program is greeted once,
 * however often the seat is closed and opened.
 */
struct seat *stdio_seat_open(void);

#endif
