#include "referee/seats.h"

#include <stdlib.h>

#include "referee/human/human.h"
#include "table/builtin.h"

bool
seats_open(struct seat_pool *pool, const struct match_config *config,
    struct table *table, struct why *why)
{
	*pool = (struct seat_pool){.config = config};
	pool->histories =
	    calloc((size_t)config->roster.count, sizeof(*pool->histories));
	if (pool->histories == NULL)
		return why_bad(why, "out of memory");
	if (config->roster.people == 0)
		return true;
	pool->console = console_open(table, config->roster.people, why);
	return pool->console != NULL;
}

static void
close_seats(struct seat_pool *pool)
{
	int seats = pool->config->seats;

	for (int i = 0; i < seats * seats; i++) {
		struct seat *seat = pool->seats[i / seats][i % seats];

		if (seat != NULL && seat->ops->hang_up != NULL)
			seat->ops->hang_up(seat);
	}
	for (int i = 0; i < seats * seats; i++) {
		struct seat *seat = pool->seats[i / seats][i % seats];

		if (seat != NULL)
			seat->ops->close(seat);
	}
	memset(pool->seats, 0, sizeof(pool->seats));
}

void
seats_close(struct seat_pool *pool)
{
	close_seats(pool);
	console_close(pool->console);
	free(pool->histories);
}

static struct seat *
open_seat(struct seat_pool *pool, int place)
{
	const struct roster_player *player =
	    &pool->config->roster.players[place];

	if (player->kind == PLAYER_PROGRAM)
		return piped_open(&player->name, player->command,
		    &pool->config->piped, &pool->histories[place]);
	if (player->kind == PLAYER_PERSON)
		return human_open(pool->console);
	if (player->kind == PLAYER_STDIO)
		return stdio_seat_open();
	return builtin_open(player_strategy(player));
}

bool
seats_prepare(struct seat_pool *pool, const struct game_slot *slot,
    uint64_t number, struct why *why)
{
	const struct match_config *config = pool->config;
	struct seat **row = pool->seats[slot->rotation];
	int order[SEATS_MAX];

	if (pool->group != slot->group)
		close_seats(pool);
	pool->group = slot->group;
	schedule_seat(slot, config, number, order);
	for (int seat = 0; seat < config->seats; seat++) {
		int member = order[seat], player = slot->members[member];

		if (row[member] == NULL &&
		    (row[member] = open_seat(pool, player)) == NULL)
			return why_bad(why, "out of memory");
		pool->players[seat] = player;
		pool->names[seat] = config->roster.players[player].name;
		pool->seated[seat] = row[member];
	}
	return true;
}
