/*
 * The third step holds each meaning of the cells against the game, by reading
 * the facts into a builder of its own.  The real builder gets the one that
 * fits.
 */
#include <inttypes.h>

#include "score/read/trial.h"

/* Points often rise this many times, and no more. */
enum { RISES_BY_CHANCE = 3 };

/* Returns the meanings that cells can have in the game, up to CELLS_UNSTATED.
 */
static const enum cell_meaning *
meanings_of(const struct scorecard *scores)
{
	static const enum cell_meaning points[] = {CELLS_POINTS, CELLS_TOTALS,
	    0},
				       collected[] = {CELLS_POINTS, CELLS_LEFT,
					   CELLS_TOTALS, 0},
				       wins[] = {CELLS_POINTS, CELLS_WINS,
					   CELLS_TOTALS, 0};

	if (scorecard_collects(scores))
		return collected;
	return scorecard_uses_points(scores) ? points : wins;
}

static const char *
describe(enum cell_meaning meaning, const struct scorecard *scores)
{
	if (meaning == CELLS_TOTALS)
		return "running totals";
	if (meaning == CELLS_WINS)
		return "wins";
	if (meaning == CELLS_LEFT || !scorecard_uses_points(scores))
		return "points left in each hand";
	return scorecard_collects(scores) ? "points collected" : "points";
}

/* The trials are indexed by meaning.  Returns a bit for each that fits. */
static unsigned
try_meanings(
    struct trial *trials, struct trial start, const struct scorecard *scores)
{
	unsigned fitting = 0;
	int most = 0;

	for (const enum cell_meaning *at = meanings_of(scores); *at != 0;
	     at++) {
		trials[*at] = start;
		trials[*at].meaning = *at;
		fitting |= (unsigned)trial_fits(&trials[*at], scores) << *at;
		if (trials[*at].fits && !trials[*at].tallied &&
		    trials[*at].counted > most)
			most = trials[*at].counted;
	}
	/* A row with one mark in it is a whole round, and not the start of one.
	 */
	for (int i = CELLS_POINTS; i < CELL_MEANINGS; i++)
		if (fitting >> i & 1 &&
		    (i != CELLS_TOTALS || !scorecard_uses_points(scores)) &&
		    !trials[i].tallied && trials[i].counted < most)
			fitting &= ~(1U << i);
	/* Counts of wins do not add up to 1, 2, 3 by chance. */
	if (fitting >> CELLS_TOTALS & 1 && fitting >> CELLS_WINS & 1 &&
	    trials[CELLS_WINS].tallied)
		fitting &= ~(1U << CELLS_WINS);
	return fitting;
}

static bool
same_results(const struct trial *a, const struct trial *b)
{
	return memcmp(a->results, b->results, sizeof(a->results)) == 0;
}

/*
 * Both points and running totals fit.  Returns the one that may be dropped, or
 * CELLS_UNSTATED if neither may.
 */
static enum cell_meaning
weaker(const struct trial *points, const struct trial *totals)
{
	bool by_chance = !totals->finished &&
	    (totals->rises <= RISES_BY_CHANCE || points->counted <= 2);

	/* As points, the sheet would need a blocked round as well as luck. */
	if (points->blocked > totals->blocked)
		return by_chance ? CELLS_UNSTATED : points->meaning;
	/* A total that drops to 0 has fallen, unless the rest rise too often.
	 */
	if (totals->zero_marks && totals->rises < RISES_BY_CHANCE)
		return CELLS_TOTALS;
	if (by_chance &&
	    memcmp(points->leads, totals->leads, sizeof(points->leads)) == 0)
		return CELLS_TOTALS;
	return CELLS_UNSTATED;
}

/* Numbers that a game without points refuses may be points after all. */
static bool
suggest_points(const struct trial *t, const struct builder *builder)
{
	const struct scorecard *scores = &builder->scores;
	bool large = false;

	for (int at = 0; at < arrlen(t->game->facts); at++)
		for (int seat = 0; seat < arrlen(t->game->players); seat++)
			large |= t->game->facts[at].kind == FACT_ROUND &&
			    trial_cell(t, t->game->facts[at].row, seat)
				    ->number > TALLY_LIKELY;
	if (large && !scorecard_uses_points(scores))
		why_append(&builder->source->why,
		    "; %s counts points only with --rule penalty=yes, or with "
		    "--rule collect=yes if the winner scores them",
		    scores->rules.title);
	return false;
}

/* Gives the reason of the meaning that read furthest, and any option that
 * helps. */
static bool
refuse(const struct trial *trials, struct trial start,
    const struct builder *builder)
{
	const struct scorecard *scores = &builder->scores;
	const struct trial *best =
	    &trials[scorecard_collects(scores) ? CELLS_LEFT : CELLS_POINTS];
	const struct trial *plain = best;
	struct source *source = builder->source;

	for (const enum cell_meaning *at = meanings_of(scores); *at != 0; at++)
		if (trials[*at].counted > best->counted && !trials[*at].tallied)
			best = &trials[*at];
	(void)source_fail(source, best->line, "%s", best->outcome.text);
	if (best != plain)
		why_append(&source->why, ", if the cells are %s",
		    describe(best->meaning, scores));
	else if (plain->standstills > 1)
		why_append(&source->why, "; as running totals, on line %ld %s",
		    trials[CELLS_TOTALS].line,
		    trials[CELLS_TOTALS].outcome.text);
	start.meaning =
	    scorecard_uses_points(scores) ? CELLS_POINTS : CELLS_WINS;
	start.stated = true;
	if (builder->named_set != NULL)
		why_append(&source->why,
		    " (for the rules in the title, give --rules %s)",
		    builder->named_set->name);
	else if (plain->standstills < 2 && trial_fits(&start, scores))
		why_append(&source->why,
		    " (to take the numbers as they stand, give --cells %s%s)",
		    cell_meanings[start.meaning],
		    start.blocked > 0 && scorecard_uses_points(scores) ?
			"; for each game's final totals, --cells games" :
			"");
	return suggest_points(&start, builder);
}

/* Sets the trial's meaning to the only one that fits, or asks for it. */
static bool
choose(struct trial *chosen, struct builder *builder, unsigned *meanings)
{
	const struct scorecard *scores = &builder->scores;
	struct trial trials[CELL_MEANINGS];
	struct choice choices[CELL_MEANINGS] = {0};
	enum cell_meaning offered[CELL_MEANINGS];
	unsigned fitting = try_meanings(trials, *chosen, scores);
	int count = 0;

	if (fitting == 0)
		return refuse(trials, *chosen, builder);
	if ((fitting & *meanings) != 0)
		fitting &= *meanings;
	for (int i = CELLS_POINTS; i < CELL_MEANINGS; i++)
		if (i != CELLS_TOTALS && fitting >> i & 1 &&
		    fitting >> CELLS_TOTALS & 1 &&
		    scorecard_uses_points(scores))
			fitting &=
			    ~(1U << weaker(&trials[i], &trials[CELLS_TOTALS]));
	for (enum cell_meaning i = CELLS_POINTS; i < CELL_MEANINGS; i++) {
		bool offer = fitting >> i & 1;

		for (int at = 0; at < count; at++)
			offer = offer &&
			    !same_results(&trials[offered[at]], &trials[i]);
		if (!offer)
			continue;
		why_set(&choices[count].result, NULL, "as %s, %s",
		    describe(i, scores), trials[i].outcome.text);
		why_set(&choices[count].option, NULL, "--cells %s",
		    cell_meanings[i]);
		offered[count++] = i;
	}
	int at = 0;

	if (count > 1) {
		(void)source_fail(builder->source,
		    cells_first(&chosen->layout->block->grid, 0)->line,
		    "the cells fit the game in %d ways", count);
		if ((at = source_choose(builder->source, choices, count)) < 0)
			return false;
		*meanings = 1U << offered[at];
	}
	chosen->meaning = offered[at];
	return true;
}

/*
 * Where the winner collects, --cells points means those collected, unless the
 * numbers fit better as points left.
 */
static void
take_stated(struct trial *chosen, const struct scorecard *scores)
{
	struct trial collected = *chosen, left = *chosen;

	left.meaning = CELLS_LEFT;
	if (chosen->meaning == CELLS_POINTS && scorecard_collects(scores) &&
	    !chosen->layout->block->own && trial_fits(&left, scores) &&
	    (!trial_fits(&collected, scores) ||
		(!collected.has_totals && left.blocked < collected.blocked)))
		chosen->meaning = CELLS_LEFT;
}

/* A title does not set the rules, but nor is it overruled where they matter. */
static bool
check_title(struct trial start, const struct builder *builder)
{
	const struct setup *setup = builder->source->setup;
	struct scorecard named = {.first_number = builder->scores.first_number};
	struct trial titled = start;

	if (builder->named_set == NULL || builder->game_named ||
	    setup->game != NULL || setup->settings.count > 0)
		return true;
	named.game = title_set_rules(builder->named_set, &named.rules);
	if (!trial_fits(&titled, &named) ||
	    !trial_fits(&start, &builder->scores) ||
	    (same_results(&start, &titled) &&
		(start.counted < scorecard_last_round(&builder->scores) ||
		    scorecard_last_round(&named) == start.counted)))
		return true;
	return source_fail(builder->source, builder->title_line,
	    "by the rules in the title, %s (--rules %s); by those of %s, %s "
	    "(--game %s)",
	    titled.outcome.text, builder->named_set->name,
	    builder->scores.rules.title, start.outcome.text,
	    builder->scores.game->name);
}

/* score's own CSV does not name its game, and must not be read by another. */
static bool
check_own(const struct trial *t, const struct builder *builder)
{
	const struct block *block = t->layout->block;
	const struct scorecard *scores = &builder->scores;
	int rounds = 0, collected = 0, scored = 0;

	for (; rounds < arrlen(t->game->facts); rounds++) {
		int zeros = 0, positives = 0;

		for (int seat = 0; seat < arrlen(t->game->players); seat++) {
			zeros += cell_is_zero(
			    trial_cell(t, t->game->facts[rounds].row, seat));
			positives +=
			    trial_cell(t, t->game->facts[rounds].row, seat)
				->number != 0;
		}
		collected += zeros > 1 && positives == 1;
		scored += positives;
	}
	if (rounds > 0 && scored == 0 &&
	    (!scorecard_uses_points(scores) ||
		builder->source->setup->game == NULL))
		return builder_fail(builder,
		    "every score is 0, which does not show who won: keep a "
		    "game "
		    "without points with -f spreadsheet");
	if (span_empty(block->best) ?
		2 * collected > rounds && builder->source->setup->game == NULL :
		span_is(block->best, "highest") != scorecard_collects(scores))
		return builder_fail(builder,
		    "these points were %scollected by each round's winner: "
		    "give "
		    "the --game and rules that they were scored by",
		    scorecard_collects(scores) ? "not " : "");
	return true;
}

/* These tell of readings that are sure, and that may yet surprise. */
static void
note_reading(const struct trial *t, struct source *source)
{
	long line = cells_first(&t->layout->block->grid, 0)->line;

	if (!t->stated && t->meaning == CELLS_TOTALS)
		source_warn(source, line,
		    "the cells are running totals, and are not added up");
	if (t->blank_outs > 0)
		source_warn(source, line,
		    "an empty cell is taken as going out, where nothing else "
		    "marks it");
	if (t->lone_card != NULL && !t->has_cards && !t->has_totals &&
	    scorecard_uses_points(&t->builder->scores))
		source_warn(source, t->lone_card->line,
		    "no hand counts %d points by these rules, so that number "
		    "is a "
		    "card (--cells points takes numbers as they stand)",
		    t->lone_card->number);
}

/* Leaves the bits of the meanings that fit all the games, if any do. */
static void
share_meanings(const struct layout *layout, const struct scorecard *scores,
    unsigned *meanings)
{
	struct trial trials[CELL_MEANINGS];
	unsigned shared = ~0U;

	for (int i = 0; i < arrlen(layout->games); i++)
		shared &= try_meanings(trials,
		    (struct trial){.layout = layout, .game = &layout->games[i]},
		    scores);
	*meanings = (shared & *meanings) != 0 ? shared & *meanings : shared;
}

/* Returns how many places from 1 down the row gives, or -1 for other cells. */
static int
count_places(const struct trial *t, int row)
{
	bool taken[SIDE_MAX + 1] = {false};
	int seats = (int)arrlen(t->game->players), placed = 0, last = 0;

	for (int seat = 0; seat < seats; seat++) {
		const struct cell *cell = trial_cell(t, row, seat);

		if (!cell->filled || cell->dash)
			continue;
		if (cell->number < 1 || cell->number > seats ||
		    taken[cell->number])
			return -1;
		taken[cell->number] = true;
		placed++;
		last = cell->number > last ? cell->number : last;
	}
	return last == placed ? placed : -1;
}

/* Tells whether two rows or more all give the players their places. */
static bool
has_places(const struct layout *layout)
{
	int rows = 0;

	for (int i = 0; i < arrlen(layout->games); i++) {
		struct trial t = {.layout = layout, .game = &layout->games[i]};

		for (int at = 0; at < arrlen(t.game->facts); at++) {
			if (t.game->facts[at].kind != FACT_ROUND)
				continue;
			int placed = count_places(&t, t.game->facts[at].row);

			if (placed < 0)
				return false;
			rows += placed >= 2;
		}
	}
	return rows >= 2;
}

bool
meaning_read(
    const struct layout *layout, struct builder *builder, unsigned *meanings)
{
	struct scorecard *scores = &builder->scores;
	struct quoted title = scores->title;
	enum cell_meaning stated = builder->source->spreadsheet.cells;

	if (stated == CELLS_GAMES && !scorecard_uses_points(scores) &&
	    !layout->named)
		return builder_fail(builder,
		    "%s has no points, and so no final totals: give the "
		    "--rules "
		    "that it was scored by, or --cells wins for counts of wins",
		    scores->rules.title);
	if (stated == CELLS_GAMES && !layout->whole_games)
		stated = CELLS_UNSTATED;
	/* Adjustments can make any number of the points that score writes. */
	if (layout->block->own && stated == CELLS_UNSTATED)
		stated = CELLS_POINTS;
	if (stated == CELLS_WINS && scorecard_uses_points(scores))
		return builder_fail(
		    builder, "--cells wins is for a game without points");
	if (stated == CELLS_UNSTATED && !scorecard_uses_points(scores) &&
	    has_places(layout))
		return builder_fail(builder,
		    "the cells may be the players' places: if so, mark only "
		    "each winner; if they count wins, give --cells wins");
	if (stated == CELLS_UNSTATED)
		share_meanings(layout, scores, meanings);
	for (int i = 0; i < arrlen(layout->games); i++) {
		struct trial t = {.layout = layout,
		    .game = &layout->games[i],
		    .meaning = stated,
		    .stated = stated != CELLS_UNSTATED};

		if (i > 0 &&
		    !(builder_add_game(builder, span_of("")) &&
			builder_finish_rules(builder)))
			return false;
		scores->title = title;
		struct span date = title_date(t.game->date);

		scores->date = quote(span_empty(date) ? t.game->date : date);
		if (t.game->facts != NULL)
			scores->game_line = cells_first(
			    &layout->block->grid, t.game->facts->row)
						->line;
		if (layout->whole_games && t.game->facts != NULL) {
			if (!trial_read_whole_game(&t, builder))
				return false;
			continue;
		}
		take_stated(&t, scores);
		if ((layout->block->own && !check_own(&t, builder)) ||
		    (!t.stated && !choose(&t, builder, meanings)) ||
		    !check_title(t, builder))
			return false;
		t.final = true;
		if (!trial_read(&t, builder))
			return t.stated && suggest_points(&t, builder);
		note_reading(&t, builder->source);
	}
	return true;
}
