#include "score/league.h"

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
	else
		fresh.scoring.rounds =
		    fresh.scoring.by_points ? scores->counted : 1;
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

static int
rounds_played(const struct scorecard *scores, int seat)
{
	int played = 0;

	for (int round = 0; round < scores->counted; round++)
		played += scorecard_plays(scores, round, seat) &&
		    scorecard_entry(scores, round, seat)->kind != ENTRY_SKIP;
	return played;
}

bool
league_add(
    struct league *league, const struct scorecard *scores, struct why *why)
{
	/* If points do not count, each round counts as a game. */
	bool by_rounds = !scorecard_uses_points(scores) && scores->counted > 1;
	const struct name *names[PLAYERS_MAX];
	struct person *seated[PLAYERS_MAX];

	for (int seat = 0; seat < scores->seats; seat++)
		names[seat] = &scores->players[seat].name;
	people_seat(&league->people, names, scores->seats, seated);
	for (int seat = 0; scores->finished && seat < scores->seats; seat++) {
		const struct total *total = &scores->totals[seat];
		int place = scorecard_place(scores, seat);
		int played =
		    by_rounds ? rounds_played(scores, seat) : place > 0;

		if (played == 0)
			continue;
		struct standing *standing =
		    standing_of(league, group_of(league, scores), seated[seat]);

		if (standing == NULL)
			return why_bad(why,
			    "the standings are over the limit of %d names; "
			    "--format tsv has none",
			    LEAGUE_MAX);
		standing->games += played;
		if (total->fault == FAULT_NONE)
			standing->wins += by_rounds ? total->wins : place == 1;
		standing->total += total->points;
	}
	return true;
}

void
league_free(struct league *league)
{
	for (int i = 0; i < arrlen(league->groups); i++)
		arrfree(league->groups[i].standings);
	arrfree(league->groups);
	people_free(&league->people);
	*league = (struct league){.ranking = league->ranking};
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

void
league_sort(struct league *league)
{
	if (league->groups == NULL)
		return;
	qsort(league->groups, arrlenu(league->groups), sizeof(*league->groups),
	    compare_groups);
	for (int i = 0; i < arrlen(league->groups); i++)
		sort_group(
		    &league->groups[i], league->ranking == RANK_BY_POINTS);
}
