#include "referee/schedule.h"

static uint64_t
saturating_product(uint64_t a, uint64_t b)
{
	uint64_t product;

	return __builtin_mul_overflow(a, b, &product) ? UINT64_MAX : product;
}

/* Counts the ways to choose k of n things, up to UINT64_MAX. */
static uint64_t
binomial(int n, int k)
{
	uint64_t ways = 1;

	for (int i = 1; i <= k && ways < UINT64_MAX; i++) {
		/* This is ways * top / i, with no product larger than that. */
		uint64_t top = (uint64_t)(n - k) + (uint64_t)i;
		uint64_t whole = saturating_product(ways / (uint64_t)i, top);
		uint64_t part = ways % (uint64_t)i * top / (uint64_t)i;

		ways = whole > UINT64_MAX - part ? UINT64_MAX : whole + part;
	}
	return ways;
}

/* The groups are in lexical order, so those of a gauntlet come first. */
uint64_t
schedule_groups(const struct match_config *config)
{
	return binomial(config->roster.count - config->gauntlet,
	    config->seats - config->gauntlet);
}

/* Moves to the start of a group, which must exist. */
static void
enter_group(
    struct game_slot *slot, const struct match_config *config, uint64_t group)
{
	slot->group = group;
	slot->deal = 0;
	slot->rotation = 0;
	for (int i = 0, player = 0; i < config->seats; player++) {
		uint64_t with_player = binomial(
		    config->roster.count - player - 1, config->seats - i - 1);

		if (group < with_player)
			slot->members[i++] = player;
		else
			group -= with_player;
	}
}

uint64_t
schedule_games(const struct match_config *config)
{
	return saturating_product(schedule_groups(config),
	    saturating_product(
		config->count, (uint64_t)schedule_rotations(config)));
}

struct game_slot
schedule_first(const struct match_config *config)
{
	struct game_slot slot = {0};

	enter_group(&slot, config, 0);
	return slot;
}

bool
schedule_next_group(struct game_slot *slot, const struct match_config *config)
{
	if (slot->group + 1 >= schedule_groups(config))
		return false;
	enter_group(slot, config, slot->group + 1);
	return true;
}

uint64_t
schedule_left_in_group(
    const struct game_slot *slot, const struct match_config *config)
{
	return saturating_product(config->count - slot->deal,
		   (uint64_t)schedule_rotations(config)) -
	    (uint64_t)slot->rotation;
}

bool
schedule_advance(
    struct game_slot *slot, const struct match_config *config, uint64_t count)
{
	uint64_t rotations = (uint64_t)schedule_rotations(config);
	uint64_t each = saturating_product(config->count, rotations);
	uint64_t left = schedule_left_in_group(slot, config);

	slot->index += count;
	if (count >= left) {
		count -= left;
		if (each == 0 ||
		    count / each >= schedule_groups(config) - slot->group - 1)
			return false;
		enter_group(slot, config, slot->group + 1 + count / each);
		count %= each;
	}
	count += (uint64_t)slot->rotation;
	slot->deal += count / rotations;
	slot->rotation = (int)(count % rotations);
	return true;
}

void
schedule_seat(const struct game_slot *slot, const struct match_config *config,
    uint64_t number, int order[SEATS_MAX])
{
	int seats = config->seats, first[SEATS_MAX];

	if (!slot->named)
		seating_order(
		    config->seating, seats, config->paired, number, first);
	for (int seat = 0, from = slot->rotation; seat < seats; seat++) {
		order[seat] =
		    slot->named ? slot->named_order[from] : first[from];
		from = from + 1 < seats ? from + 1 : 0;
	}
}

static bool
has_player(const struct result *result, const struct roster_player *player)
{
	for (int seat = 0; seat < result->seats; seat++)
		if (strcmp(result->by_seat[seat].name.text,
			player->name.text) == 0)
			return true;
	return false;
}

/* This undoes enter_group(), and fails if the players are no group. */
static bool
find_group(struct game_slot *slot, const struct match_config *config,
    const struct result *result)
{
	const struct roster *roster = &config->roster;
	int found = 0;

	for (int i = 0; i < roster->count && found < config->seats; i++)
		if (has_player(result, &roster->players[i]))
			slot->members[found++] = i;
		else
			slot->group += binomial(
			    roster->count - i - 1, config->seats - found - 1);
	return found == config->seats;
}

bool
schedule_find(const struct match_config *config, const struct result *result,
    uint64_t *index)
{
	uint64_t rotations = (uint64_t)schedule_rotations(config);
	struct game_slot slot = {0};
	int order[SEATS_MAX] = {0};

	if (result->game != config->game || result->seed != config->seed ||
	    result->seats != config->seats || result->number < config->from ||
	    !find_group(&slot, config, result))
		return false;
	slot.deal = result->number - config->from;
	*index = (slot.group * config->count + slot.deal) * rotations;
	int opener = roster_find(&config->roster, &result->by_seat[0].name);

	schedule_seat(&slot, config, result->number, order);
	for (uint64_t rotation = 0; rotation < rotations; rotation++, ++*index)
		if (slot.members[order[rotation]] == opener)
			return true;
	return false;
}
