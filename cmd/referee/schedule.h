/*
 * The schedule puts the games of a run in order.  Each group of players takes
 * its turn, a group plays each deal, and with --paired a deal is played in each
 * rotation of the seats.
 */
#ifndef REFEREE_SCHEDULE_H
#define REFEREE_SCHEDULE_H

#include "record/result.h"
#include "referee/options.h"

/* One game's place in the schedule.  All the numbers count from 0. */
struct game_slot {
	uint64_t index;         /* in the run */
	uint64_t group;         /* among the groups */
	uint64_t deal;          /* among the group's deals */
	int rotation;           /* of a paired deal */
	int members[SEATS_MAX]; /* as indexes into the roster */

	/* A record may name the member in each seat. */
	bool named;
	uint8_t named_order[SEATS_MAX];
};

static inline int
schedule_rotations(const struct match_config *config)
{
	return config->paired ? config->seats : 1;
}

/* These return UINT64_MAX if the true number is larger. */
uint64_t schedule_groups(const struct match_config *config);
uint64_t schedule_games(const struct match_config *config);

/* Returns the slot of the run's first game, ignoring --skip. */
struct game_slot schedule_first(const struct match_config *config);

/* Moves to the group's next game, without checking that there is one. */
static inline void
schedule_step(struct game_slot *slot, const struct match_config *config)
{
	slot->index++;
	if (++slot->rotation >= schedule_rotations(config)) {
		slot->rotation = 0;
		slot->deal++;
	}
}

/*
 * Moves to the start of the next group, and leaves `index` unchanged.  Returns
 * false if there is no next group.
 */
bool schedule_next_group(
    struct game_slot *slot, const struct match_config *config);

/*
 * Counts the group's remaining games, this one included.  It is only for games
 * dealt from the seed.
 */
uint64_t schedule_left_in_group(
    const struct game_slot *slot, const struct match_config *config);

/*
 * Moves forward by `count` games, and returns false if that passes the last
 * one.  It is only for games dealt from the seed.
 */
bool schedule_advance(
    struct game_slot *slot, const struct match_config *config, uint64_t count);

/*
 * Stores the player of each seat in the game with this number, as an index into
 * `members`.
 */
void schedule_seat(const struct game_slot *slot,
    const struct match_config *config, uint64_t number, int order[SEATS_MAX]);

/*
 * Finds the index in the run of the game that has this result, if the seed
 * deals the run such a game.
 */
bool schedule_find(const struct match_config *config,
    const struct result *result, uint64_t *index);

#endif
