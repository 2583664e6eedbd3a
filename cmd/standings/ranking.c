#include "standings/ranking.h"

#include <math.h>

#include "cards/rng.h"
#include "text/array.h"

/* With fewer games than this, luck outweighs the seating. */
enum { NEIGHBOUR_GAMES_MIN = 50 };

/* Gives the map's item with the key.  A new item is zeros after its key. */
#define ITEM_OF(map, id)                                           \
	(hmgeti(map, id) < 0 ?                                     \
		(void)hmputs(map, (typeof(*(map))){.key = (id)}) : \
		(void)0,                                           \
	    hmgetp(map, id))

struct name_item {
	char *key;
	size_t value; /* the id of its entrant */
};

/* One name's results on one deal.  Floats keep millions of these small. */
struct deal_item {
	uint64_t key;
	float games, wins;
};

struct meeting_item {
	uint64_t key;
	struct meeting meeting;
};

struct seat_item {
	uint64_t key;
	struct win_sample sample;
};

/* The games of one set of players. */
struct group_item {
	uint64_t key, games;
	uint64_t order, number; /* of the last game */
	bool changed;
	bool could_change; /* mixed seating would have changed the order */
};

/* Each map is made here, so that a search in it never has to change `ranking`.
 */
void
ranking_open(struct ranking *ranking)
{
	*ranking = (struct ranking){0};
	sh_new_strdup(ranking->names);
	hmdefaults(ranking->meetings, (struct meeting_item){0});
	hmdefaults(ranking->seat_samples, (struct seat_item){0});
}

void
ranking_close(struct ranking *ranking)
{
	arrfree(ranking->entrants);
	shfree(ranking->names);
	hmfree(ranking->deals);
	hmfree(ranking->meetings);
	hmfree(ranking->seat_samples);
	hmfree(ranking->groups);
}

enum contest
result_contest(const struct result *result, int seat, int other)
{
	bool rival_sound = result->by_seat[other].fault == FAULT_NONE;
	int lead = result->by_seat[other].place - result->by_seat[seat].place;

	if (result->by_seat[seat].fault != FAULT_NONE)
		return rival_sound ? CONTEST_LOST : CONTEST_NONE;
	if (!rival_sound || lead > 0)
		return CONTEST_WON;
	return lead == 0 ? CONTEST_TIED : CONTEST_LOST;
}

/* Returns 1/k for each of the k best seats that did not fault, or else 0. */
static double
share_of_win(const struct result *result, int seat)
{
	int sharers = 0;

	for (int other = 0; other < result->seats; other++) {
		enum contest contest = result_contest(result, seat, other);

		if (contest == CONTEST_LOST || contest == CONTEST_NONE)
			return 0;
		sharers += contest == CONTEST_TIED;
	}
	return 1.0 / sharers;
}

uint64_t
deal_key(const struct result *result, uint64_t part)
{
	struct rng rng = {0};

	rng_mix(&rng, result->seed);
	rng_mix(&rng, result->number);
	rng_mix(&rng, part);
	return rng_next(&rng);
}

/* Returns the id of the entrant with this name, who is added if new. */
static size_t
enter(struct ranking *ranking, struct name name)
{
	const struct name_item *item = shgetp_null(ranking->names, name.text);
	struct entrant entrant = {.name = name, .id = ranking->count};

	if (item != NULL)
		return item->value;
	shput(ranking->names, name.text, entrant.id);
	arrput(ranking->entrants, entrant);
	return ranking->count++;
}

/* Adds a game to a sample.  `part` tells the sample from all the others. */
static void
add_win(struct ranking *ranking, const struct result *result,
    struct win_sample *sample, uint64_t part, double win)
{
	struct deal_item alone = {0}, *deal = &alone;
	uint64_t key = deal_key(result, part);

	if (result->seeded)
		deal = ITEM_OF(ranking->deals, key);
	sample_add(sample, (struct win_count){deal->games, deal->wins}, win);
	deal->games += 1;
	deal->wins += (float)win;
}

/* These keys lie above every entrant's id, so that both can serve as a part. */
static uint64_t
seat_key(const struct entrant *entrant, int seat)
{
	return (uint64_t)(seat + 1) << 32 |
	    (entrant != NULL ? entrant->id + 1 : 0);
}

static void
add_win_in_seat(struct ranking *ranking, const struct result *result,
    uint64_t key, double win)
{
	struct seat_item *item = ITEM_OF(ranking->seat_samples, key);

	add_win(ranking, result, &item->sample, key, win);
}

static void
add_seat(struct ranking *ranking, const struct result *result, int seat,
    struct entrant *entrant)
{
	double win = share_of_win(result, seat);

	entrant->points += (double)result->by_seat[seat].points;
	entrant->faults[result->by_seat[seat].fault]++;
	add_win(ranking, result, &entrant->sample, entrant->id, win);
	if (ranking->by_seat) {
		add_win_in_seat(ranking, result, seat_key(entrant, seat), win);
		add_win_in_seat(ranking, result, seat_key(NULL, seat), win);
	}
}

static uint64_t
meeting_key(size_t a, size_t b)
{
	return a < b ? (uint64_t)a << 32 | b : (uint64_t)b << 32 | a;
}

/* `a` is the lower id, and the contest is seen from its side. */
static void
add_meeting(struct ranking *ranking, size_t a, size_t b, enum contest contest)
{
	struct meeting_item *item =
	    ITEM_OF(ranking->meetings, meeting_key(a, b));

	item->meeting.player[0] = a;
	item->meeting.player[1] = b;
	item->meeting.above[0] += contest == CONTEST_WON;
	item->meeting.above[1] += contest == CONTEST_LOST;
	item->meeting.ties += contest == CONTEST_TIED;
}

static bool
has_repeat(const size_t *players, int seats)
{
	for (int seat = 1; seat < seats; seat++)
		for (int other = 0; other < seat; other++)
			if (players[seat] == players[other])
				return true;
	return false;
}

/* Both hashes are sums, so that neither depends on who has the first seat. */
static void
add_neighbours(
    struct ranking *ranking, const size_t *players, int seats, uint64_t number)
{
	uint64_t members = 0, order = 0;

	if (seats < 3 || has_repeat(players, seats))
		return;
	for (int seat = 0; seat < seats; seat++) {
		struct rng rng = {players[seat]};

		members += rng_next(&rng);
		rng_mix(&rng, players[(seat + 1) % seats]);
		order += rng_next(&rng);
	}
	struct group_item *group = ITEM_OF(ranking->groups, members);

	if (group->games++ > 0) {
		group->changed |= group->order != order;
		group->could_change |=
		    group->number != number || group->games > (uint64_t)seats;
	}
	group->order = order;
	group->number = number;
}

uint64_t
ranking_fixed_neighbours(const struct ranking *ranking)
{
	uint64_t count = 0;

	for (size_t i = 0; i < hmlenu(ranking->groups); i++) {
		const struct group_item *group = &ranking->groups[i];

		if (!group->changed && group->could_change)
			count += group->games;
	}
	return count < NEIGHBOUR_GAMES_MIN ? 0 : count;
}

void
ranking_add(struct ranking *ranking, const struct result *result)
{
	size_t ids[SEATS_MAX];

	for (int seat = 0; seat < result->seats; seat++) {
		ids[seat] = enter(ranking, result->by_seat[seat].name);
		add_seat(ranking, result, seat, &ranking->entrants[ids[seat]]);
	}
	for (int a = 0; a < result->seats; a++)
		for (int b = 0; b < result->seats; b++)
			if (ids[a] < ids[b])
				add_meeting(ranking, ids[a], ids[b],
				    result_contest(result, a, b));
	ranking->games++;
	if (result->seats > ranking->seats)
		ranking->seats = result->seats;
	add_neighbours(ranking, ids, result->seats, result->number);
}

struct head_to_head
ranking_head_to_head(const struct ranking *ranking,
    const struct entrant *entrant, const struct entrant *opponent)
{
	struct meeting_item *meetings = ranking->meetings;
	const struct meeting_item *item =
	    hmgetp_null(meetings, meeting_key(entrant->id, opponent->id));
	struct head_to_head met = {0};

	if (item == NULL)
		return met;
	met.wins = item->meeting.above[entrant->id > opponent->id];
	met.losses = item->meeting.above[entrant->id < opponent->id];
	met.ties = item->meeting.ties;
	met.games = met.wins + met.ties + met.losses;
	if (met.games > 0)
		met.score = (met.wins + met.ties / 2) / met.games;
	return met;
}

const struct win_sample *
ranking_in_seat(
    const struct ranking *ranking, const struct entrant *entrant, int seat)
{
	struct seat_item *samples = ranking->seat_samples;
	const struct seat_item *item =
	    hmgetp_null(samples, seat_key(entrant, seat));

	return item != NULL ? &item->sample : NULL;
}

static void
rate_entrants(struct ranking *ranking)
{
	size_t count = hmlenu(ranking->meetings);
	struct meeting *meetings =
	    array_resize(NULL, count * sizeof(*meetings));
	double *ratings = array_resize(NULL, ranking->count * sizeof(*ratings));

	for (size_t i = 0; i < count; i++)
		meetings[i] = ranking->meetings[i].meeting;
	ranking->unsettled = !elo_fit(meetings, count, ratings, ranking->count);
	for (size_t i = 0; i < ranking->count; i++)
		ranking->entrants[i].elo = ratings[i];
	free(meetings);
	free(ratings);
}

/*
 * The values are rounded first, because their last bits depend on the order of
 * the input.
 */
static int
larger_first(double a, double b, double unit)
{
	long long x = llround(a / unit), y = llround(b / unit);

	return (x < y) - (x > y);
}

static int
higher_rate_first(const struct entrant *a, const struct entrant *b)
{
	return larger_first(a->interval.rate, b->interval.rate, 1e-9);
}

static int
best_first(const void *left, const void *right)
{
	const struct entrant *a = left, *b = right;
	int order = higher_rate_first(a, b);

	if (order == 0)
		order = larger_first(a->elo, b->elo, 1e-3);
	return order != 0 ? order : strcmp(a->name.text, b->name.text);
}

void
ranking_finish(struct ranking *ranking)
{
	if (ranking->count == 0)
		return;
	rate_entrants(ranking);
	for (size_t i = 0; i < ranking->count; i++)
		ranking->entrants[i].interval =
		    sample_interval(&ranking->entrants[i].sample);
	qsort(ranking->entrants, ranking->count, sizeof(*ranking->entrants),
	    best_first);
	for (size_t i = 0; i < ranking->count; i++) {
		struct entrant *entrant = &ranking->entrants[i];
		bool level =
		    i > 0 && higher_rate_first(entrant - 1, entrant) == 0;

		entrant->place = level ? entrant[-1].place : i + 1;
	}
}
