#include "scores/league.h"

#include <sys/param.h>

int
league_place(const struct scorecard *scores, int seat)
{
	for (int other = 0; other < scores->seats; other++)
		if (scores->totals[other].fault == FAULT_NONE &&
		    scorecard_place(scores, other) > 0)
			return scorecard_place(scores, seat);
	return 0;
}

/* Each game's groups stay together, and the longest games come first. */
static int
compare_groups(const void *left, const void *right)
{
	const struct standings_group *a = left, *b = right;
	const struct scoring *x = &a->scoring, *y = &b->scoring;

	if (a->game != b->game)
		return strcmp(a->game->name, b->game->name);
	if (x->highest_wins != y->highest_wins)
		return x->highest_wins - y->highest_wins;
	if (x->by_points != y->by_points)
		return y->by_points - x->by_points;
	return x->target != y->target ? y->target - x->target :
					y->rounds - x->rounds;
}

static struct standings_group *
group_of(struct league *league, const struct scorecard *scores)
{
	struct standings_group fresh = {
	    .game = scores->game, .scoring = scores->rules.scoring};

	if (scores->only)
		fresh.scoring.target = NO_TARGET;
	if (fresh.scoring.target != NO_TARGET)
		fresh.scoring.rounds = 0;
	else if (scores->only || !fresh.scoring.by_points)
		fresh.scoring.rounds = 1;
	else if (!scores->totals_only)
		fresh.scoring.rounds = scores->counted;
	for (int i = 0; i < arrlen(league->groups); i++) {
		struct standings_group *group = &league->groups[i];

		if (compare_groups(group, &fresh) == 0) {
			if (strcmp(group->title, scores->rules.title) != 0)
				group->title[0] = '\0';
			return group;
		}
		if (group->game == fresh.game)
			fresh.has_sibling = group->has_sibling = true;
	}
	memcpy(fresh.title, scores->rules.title, TITLE_SIZE);
	arrput(league->groups, fresh);
	return &arrlast(league->groups);
}

/* Finds or adds the person's standing.  Returns NULL if there is no room. */
static struct standing *
standing_of(struct league *league, struct standings_group *group,
    const struct person *person)
{
	for (int i = 0; i < arrlen(group->standings); i++)
		if (group->standings[i].person == person)
			return &group->standings[i];
	if (league->count == LEAGUE_MAX)
		return NULL;
	struct standing fresh = {.person = person, .joined = league->count++};

	arrput(group->standings, fresh);
	return &arrlast(group->standings);
}

static bool
takes_part(const struct scorecard *scores, int round, int seat)
{
	return scorecard_plays(scores, round, seat) &&
	    scorecard_entry(scores, round, seat)->kind != ENTRY_SKIP;
}

static int
rounds_played(const struct scorecard *scores, int seat)
{
	int played = 0;

	for (int round = 0; round < scores->counted; round++)
		played += takes_part(scores, round, seat);
	return played;
}

static void
add_extremes(
    struct standing *standing, const struct scorecard *scores, int seat)
{
	const struct total *total = &scores->totals[seat];

	if (standing->games == 0 ||
	    (total->points > standing->best) == scorecard_collects(scores))
		standing->best = total->points;
	standing->outs += total->wins;
	standing->tallied |= scores->tallied;
	for (int round = 0; round < scores->counted; round++) {
		int points =
		    entry_adjusted(scorecard_entry(scores, round, seat));

		if (!standing->has_rounds || points > standing->worst)
			standing->worst = points;
		standing->has_rounds = true;
	}
}

/*
 * Adds the outings of a whole game or, if points do not count, of one round.
 * `rows` has the index of each seat's standing, or NOBODY.
 */
static void
add_outings(struct standings_group *group, const struct scorecard *scores,
    const int *rows, struct outing outing, bool by_rounds)
{
	int places[PLAYERS_MAX];

	for (int seat = 0; seat < scores->seats; seat++)
		if (rows[seat] == NOBODY ||
		    (by_rounds && !takes_part(scores, outing.round, seat)))
			places[seat] = 0;
		else if (by_rounds)
			places[seat] = 2 -
			    (scores->rounds[outing.round].out == seat &&
				scores->totals[seat].fault == FAULT_NONE);
		else
			places[seat] = scorecard_place(scores, seat);
	for (int seat = 0; seat < scores->seats; seat++) {
		if (places[seat] == 0)
			continue;
		struct standing *own = &group->standings[rows[seat]];

		outing.joined = own->joined;
		outing.won = places[seat] == 1 &&
		    scores->totals[seat].fault == FAULT_NONE;
		outing.total = scores->totals[seat].points;
		arrput(group->outings, outing);
		for (int other = 0; other < scores->seats; other++) {
			if (other == seat || places[other] == 0)
				continue;
			int joined = group->standings[rows[other]].joined;

			while (arrlen(own->meetings) <= joined)
				arrput(own->meetings, (struct meetings){0});
			own->meetings[joined].games++;
			own->meetings[joined].ahead +=
			    places[seat] < places[other];
		}
	}
}

static void
add_history(struct league *league, struct standings_group *group,
    const struct scorecard *scores, const int *rows, bool by_rounds)
{
	struct outing outing = {.game = (int)arrlen(league->games)};

	arrput(league->games, (struct league_game){.day = scores->day});
	league->undated += scores->day == NO_DAY;
	league->without_rounds += scores->totals_only;
	league->last_day = MAX(league->last_day, scores->day);
	if (league->first_day == NO_DAY ||
	    (scores->day != NO_DAY && scores->day < league->first_day))
		league->first_day = scores->day;
	for (; outing.round < (by_rounds ? scores->counted : 1); outing.round++)
		add_outings(group, scores, rows, outing, by_rounds);
}

bool
league_add(
    struct league *league, const struct scorecard *scores, struct why *why)
{
	/* If points do not count, each round counts as a game. */
	bool by_rounds = !scorecard_uses_points(scores) && scores->counted > 1;
	const struct name *names[PLAYERS_MAX];
	struct person *seated[PLAYERS_MAX];
	struct standings_group *group = NULL;
	int rows[PLAYERS_MAX];

	for (int seat = 0; seat < scores->seats; seat++)
		names[seat] = &scores->players[seat].name;
	people_seat(&league->people, names, scores->seats, seated);
	for (int seat = 0; scores->finished && seat < scores->seats; seat++) {
		const struct total *total = &scores->totals[seat];
		int place = scorecard_place(scores, seat);
		int played =
		    !scorecard_uses_points(scores) && scores->counted > 0 ?
		    rounds_played(scores, seat) :
		    place > 0;

		rows[seat] = NOBODY;
		if (played == 0 || scores->players[seat].unlisted)
			continue;
		group = group != NULL ? group : group_of(league, scores);
		struct standing *standing =
		    standing_of(league, group, seated[seat]);

		if (standing == NULL)
			return why_bad(why,
			    "the standings are over the limit of %d names%s",
			    LEAGUE_MAX,
			    league->has_history ? "" :
						  "; --format tsv has none");
		rows[seat] = (int)(standing - group->standings);
		if (league->has_history)
			add_extremes(standing, scores, seat);
		standing->games += played;
		if (total->fault == FAULT_NONE)
			standing->wins += by_rounds ? total->wins : place == 1;
		standing->total += total->points;
	}
	league->unfinished += league->has_history && !scores->finished;
	if (league->has_history && group != NULL)
		add_history(league, group, scores, rows, by_rounds);
	return true;
}

void
league_end_file(struct league *league)
{
	int start = league->ordered, end = (int)arrlen(league->games);
	int last = NO_DAY, falls = 0;

	for (int i = start; i < end; i++) {
		int day = league->games[i].day;

		if (day != NO_DAY && last != NO_DAY)
			falls += (day < last) - (day > last);
		last = day != NO_DAY ? day : last;
	}
	for (int turn = start; turn < end; turn++) {
		struct league_game *game =
		    &league->games[falls > 0 ? start + end - 1 - turn : turn];

		if (game->day != NO_DAY)
			league->latest_day = game->day;
		game->when = (int64_t)league->latest_day << 32 | turn;
	}
	league->ordered = end;
}

void
league_free(struct league *league)
{
	for (int i = 0; i < arrlen(league->groups); i++) {
		struct standings_group *group = &league->groups[i];

		for (int row = 0; row < arrlen(group->standings); row++)
			arrfree(group->standings[row].meetings);
		arrfree(group->standings);
		arrfree(group->outings);
	}
	arrfree(league->groups);
	arrfree(league->games);
	people_free(&league->people);
	*league = (struct league){
	    .ranking = league->ranking, .has_history = league->has_history};
}

static int
compare_results(const struct standing *a, const struct standing *b)
{
	int key = a->keys[0] == b->keys[0];

	return (a->keys[key] > b->keys[key]) - (a->keys[key] < b->keys[key]);
}

static int
compare_standings(const void *left, const void *right)
{
	const struct standing *a = left, *b = right;
	int order = compare_results(a, b);

	return order != 0 ? order : a->joined - b->joined;
}

static void
sort_group(struct standings_group *group, bool by_points)
{
	struct standing *all = group->standings;
	size_t count = arrlenu(all);
	bool any_win = false;

	for (size_t i = 0; i < count; i++) {
		double mean = standing_mean(&all[i]);

		all[i].keys[by_points] = -(double)all[i].wins;
		all[i].keys[!by_points] =
		    group->scoring.highest_wins ? -mean : mean;
		any_win |= all[i].wins > 0;
	}
	if (count > 0)
		qsort(all, count, sizeof(*all), compare_standings);
	for (size_t i = 0; i < count; i++)
		all[i].leads = any_win && compare_results(all, &all[i]) == 0;
}

static int
compare_outings(const void *left, const void *right)
{
	const struct outing *a = left, *b = right;

	return a->when != b->when ? (a->when > b->when) - (a->when < b->when) :
				    a->round - b->round;
}

static void
find_streaks(const struct league *league, struct standings_group *group)
{
	int running[LEAGUE_MAX] = {0}, longest[LEAGUE_MAX] = {0};
	struct outing *all = group->outings;

	if (all == NULL)
		return;
	for (int i = 0; i < arrlen(all); i++)
		all[i].when = league->games[all[i].game].when;
	qsort(all, arrlenu(all), sizeof(*all), compare_outings);
	for (int i = 0; i < arrlen(all); i++) {
		int who = all[i].joined;

		running[who] = all[i].won ? running[who] + 1 : 0;
		longest[who] = MAX(longest[who], running[who]);
	}
	for (int i = 0; i < arrlen(group->standings); i++)
		group->standings[i].streak =
		    longest[group->standings[i].joined];
}

void
league_sort(struct league *league)
{
	if (league->groups == NULL)
		return;
	qsort(league->groups, arrlenu(league->groups), sizeof(*league->groups),
	    compare_groups);
	league_end_file(league);
	for (int i = 0; i < arrlen(league->groups); i++) {
		find_streaks(league, &league->groups[i]);
		sort_group(
		    &league->groups[i], league->ranking == RANK_BY_POINTS);
	}
}

struct quoted
league_length(const struct standings_group *group)
{
	const struct scoring *scoring = &group->scoring;

	if (!scoring->by_points)
		return (struct quoted){"without points"};
	return scoring->target == NO_TARGET && scoring->rounds == 0 ?
	    (struct quoted){"of unknown length"} :
	    scoring_length(scoring);
}
