#include "scores/scorecard.h"

#include "text/array.h"

void
scorecard_start(struct scorecard *scores, const struct game *game)
{
	scores->game = game;
	scores->title.text[0] = scores->date.text[0] = '\0';
	scores->players_line = scores->game_line = scores->end_line = 0;
	scores->first_number = 1;
	scores->day = NO_DAY;
	scores->only = scores->finished = false;
	scores->totals_only = scores->tallied = false;
	scores->seats = scores->round_count = scores->counted = 0;
}

void
scorecard_free(struct scorecard *scores)
{
	arrfree(scores->rounds);
	arrfree(scores->entries);
}

static void
make_room(struct scorecard *scores, int rounds, int seats)
{
	arrsetcap(scores->rounds, (size_t)rounds + 1);
	arrsetcap(scores->entries, ((size_t)rounds + 1) * (size_t)seats + 1);
}

void
scorecard_copy(struct scorecard *to, const struct scorecard *from)
{
	make_room(to, from->round_count, from->seats);
	struct scored_round *rounds = to->rounds;

	memcpy(to, from, offsetof(struct scorecard, entries));
	to->rounds = rounds;
	for (int round = 0; round < from->round_count; round++) {
		rounds[round] = from->rounds[round];
		for (int seat = 0; seat < from->seats; seat++)
			*scorecard_entry(to, round, seat) =
			    *scorecard_entry(from, round, seat);
	}
}

bool
scorecard_add_player(
    struct scorecard *scores, const struct name *name, struct why *why)
{
	if (scores->seats == PLAYERS_MAX)
		return why_bad(why, "'%s' is over the limit of %d players",
		    name->text, PLAYERS_MAX);
	make_room(scores, 1, scores->seats + 1);
	scores->entries[scores->seats] = (struct entry){0};
	scores->totals[scores->seats] = (struct total){0};
	scores->players[scores->seats++] =
	    (struct scored_player){.name = *name, .leaves = NEVER};
	return true;
}

void
scorecard_add_round(struct scorecard *scores, int number, long line)
{
	int round = scores->round_count;

	make_room(scores, round + 1, scores->seats);
	if (scores->round_count++ == 0)
		scores->first_number = number;
	scores->rounds[round] =
	    (struct scored_round){number, NOBODY, line, false};
	for (int seat = 0; seat < scores->seats; seat++)
		*scorecard_entry(scores, round, seat) = (struct entry){0};
}

bool
scorecard_is_endless(const struct scorecard *scores)
{
	return !scores->only && !scores->totals_only && scores->end_line == 0 &&
	    !game_numbers_rounds(scores->game, &scores->rules);
}

int
scorecard_last_round(const struct scorecard *scores)
{
	return scores->game->rounds_differ && !scores->only ?
	    scores->rules.scoring.rounds :
	    0;
}

int
scorecard_find(const struct scorecard *scores, const struct name *name)
{
	for (int seat = 0; seat < scores->seats; seat++)
		if (name_same(name, &scores->players[seat].name))
			return seat;
	return NOBODY;
}

int
scorecard_nearest(const struct scorecard *scores, struct span name)
{
	int nearest = NOBODY, least = INT_MAX;

	for (int seat = 0; seat < scores->seats; seat++) {
		int distance = name_distance(name, &scores->players[seat].name);

		if (distance < least) {
			nearest = seat;
			least = distance;
		}
	}
	return nearest;
}

int
scorecard_missing_seat(const struct scorecard *scores, int round)
{
	for (int seat = 0; seat < scores->seats; seat++)
		if (scorecard_plays(scores, round, seat) &&
		    (round >= scores->round_count ||
			scorecard_entry(scores, round, seat)->kind ==
			    ENTRY_NONE))
			return seat;
	return NOBODY;
}

bool
scorecard_round_begun(const struct scorecard *scores)
{
	if (scores->counted == scores->round_count)
		return false;
	for (int seat = 0; seat < scores->seats; seat++) {
		const struct entry *entry =
		    scorecard_entry(scores, scores->counted, seat);

		if (scorecard_plays(scores, scores->counted, seat) &&
		    (entry->kind != ENTRY_NONE || entry->adjust_line != 0))
			return true;
	}
	return false;
}

bool
scorecard_is_adjusted(const struct scorecard *scores, int round)
{
	for (int seat = 0; seat < scores->seats; seat++)
		if (scorecard_entry(scores, round, seat)->adjustment != 0)
			return true;
	return false;
}

void
scorecard_count_round(struct scorecard *scores)
{
	const struct scored_round *round = &scores->rounds[scores->counted];
	struct entry *entries = scorecard_entry(scores, scores->counted++, 0);
	int points[PLAYERS_MAX], worst = 0;

	for (int seat = 0; seat < scores->seats; seat++) {
		points[seat] = entries[seat].points;
		if (points[seat] > worst && !scorecard_collects(scores))
			worst = points[seat];
	}
	if (!round->scored)
		game_score(scores->game, &scores->rules, scores->seats,
		    round->out, points);
	for (int seat = 0; seat < scores->seats; seat++) {
		entries[seat].points =
		    entries[seat].kind == ENTRY_SKIP ? worst : points[seat];
		points[seat] = entry_adjusted(&entries[seat]);
	}
	scores->finished =
	    totals_add(scores->totals, scores->seats, &scores->rules.scoring,
		round->number, round->out, points) ||
	    scores->only;
	for (int seat = 0; seat < scores->seats; seat++)
		entries[seat].total = scores->totals[seat].points;
}

int64_t
scorecard_result(const struct scorecard *scores, int seat)
{
	const struct total *total = &scores->totals[seat];

	return scorecard_uses_points(scores) ? total->points : total->wins;
}

static bool
has_left(const struct scorecard *scores, int seat)
{
	return !scorecard_plays(
	    scores, scores->counted - scores->finished, seat);
}

int
scorecard_place(const struct scorecard *scores, int seat)
{
	struct total staying[PLAYERS_MAX];
	int count = 1;

	if (has_left(scores, seat))
		return 0;
	staying[0] = scores->totals[seat];
	for (int other = 0; other < scores->seats; other++)
		if (other != seat && !has_left(scores, other))
			staying[count++] = scores->totals[other];
	return totals_place(staying, count, &scores->rules.scoring, 0);
}

/*
 * Returns the nearest seat in that direction that plays the round.  The caller
 * makes sure that there is one.
 */
static int
neighbour(const struct scorecard *scores, int round, int seat, int step)
{
	do
		seat = (seat + step + scores->seats) % scores->seats;
	while (!scorecard_plays(scores, round, seat));
	return seat;
}

bool
scorecard_next_deal(const struct scorecard *scores, struct next_deal *deal)
{
	int next = scores->counted, seats = 0;
	int number = next > 0 ? scores->rounds[next - 1].number + 1 :
				scores->first_number;

	for (int seat = 0; seat < scores->seats; seat++)
		seats += scorecard_plays(scores, next, seat);
	if (seats < 2 || (scores->finished && !scorecard_is_endless(scores)))
		return false;
	/*
	 * The deal moves one round at a time, so that it passes over players
	 * who have left.
	 */
	int first = game_first_seat(number - next, scores->seats) - 1;

	for (int round = 0; round <= next; round++)
		first = neighbour(scores, round, first, 1);
	*deal = (struct next_deal){.number = number,
	    .dealer = neighbour(scores, next, first, -1),
	    .first_seat = first,
	    .cards = scores->game->hand_size(&scores->rules, seats, number),
	    .contract = game_goal(scores->game, &scores->rules, number)};
	return true;
}
