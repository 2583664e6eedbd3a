/*
 * Where a row holds a whole game or a night's wins, the rules cannot tell it
 * from a row that sums up the others.  Only its key and its numbers can.
 */
#include "score/read/survey.h"

static int
number_at(const struct survey *s, int row, int column)
{
	const struct cell *cell = cells_at(s->grid, row, column);

	if (s->columns[column].role != ROLE_PLAYER)
		return 0;
	if (cell->word == ENTRY_OUT && !scorecard_uses_points(s->scores))
		return !cell->dash;
	return cell->number;
}

static int64_t
row_sum(const struct survey *s, int row)
{
	int64_t sum = 0;

	for (int i = 0; i < s->grid->columns; i++)
		sum += number_at(s, row, i);
	return sum;
}

/* A key is a date, or the number of a game or a round. */
static bool
has_key(const struct survey *s, int row)
{
	return cells_at(s->grid, row, s->dates)->date ||
	    cells_at(s->grid, row, s->games)->whole ||
	    (s->rounds != s->dates && cells_at(s->grid, row, s->rounds)->whole);
}

void
summary_find_keys(struct survey *s)
{
	for (int at = 0; at < arrlen(s->rows); at++) {
		if (!has_key(s, s->rows[at]))
			continue;
		s->last_keyed = s->rows[at];
		if (s->first_keyed == 0)
			s->first_keyed = s->last_keyed;
	}
}

bool
summary_sums_all(const struct survey *s, int row)
{
	int times = survey_could_be_round(s, row, true) ? 2 : 1;

	for (int i = 0; i < s->grid->columns; i++)
		if (s->columns[i].role == ROLE_PLAYER &&
		    s->columns[i].sum !=
			(int64_t)times * cells_at(s->grid, row, i)->number)
			return false;
	return true;
}

/* The mean of the other rows is also the mean of them all, but for rounding. */
static bool
is_mean(const struct survey *s, int row)
{
	for (int i = 0; i < s->grid->columns; i++) {
		const struct column *c = &s->columns[i];

		if (c->role == ROLE_PLAYER &&
		    llabs((int64_t)number_at(s, row, i) * c->wholes - c->sum) >
			c->wholes)
			return false;
	}
	return arrlen(s->rows) > 2;
}

int
summary_games_summed(const struct survey *s, int row)
{
	const struct game_facts *above = s->layout->games;
	int64_t sums[SIDE_MAX] = {0}, rest = row_sum(s, row);
	int count = 0;

	for (; rest > 0 && count < arrlen(above); count++) {
		const struct fact *facts =
		    above[arrlen(above) - 1 - count].facts;
		int64_t before = rest;

		for (int at = 0; at < arrlen(facts); at++) {
			if (facts[at].kind != FACT_ROUND)
				continue;
			rest -= row_sum(s, facts[at].row);
			for (int i = 0; i < s->grid->columns; i++)
				sums[i] += number_at(s, facts[at].row, i);
		}
		if (rest >= before)
			return 0;
	}
	for (int i = 0; i < s->grid->columns; i++)
		if (sums[i] != number_at(s, row, i))
			return 0;
	return count;
}

/* Returns whatever stands where the other rows have their keys. */
static const struct cell *
label_of(const struct survey *s, int row)
{
	const int keys[] = {s->dates, s->games, s->rounds};
	int at = 0;

	while (
	    at < LENGTH(keys) - 1 && !cells_at(s->grid, row, keys[at])->filled)
		at++;
	return cells_at(s->grid, row, keys[at]);
}

/* Tells whether the label has a word as "Best of 2024" and "2024 avg" do. */
static bool
names_a_figure(struct span label)
{
	for (struct span word; !span_empty(word = span_word(&label));)
		if (span_among(scan_letters(&word),
			"avg|average|averages|mean|best|worst|high|highest|low|"
			"lowest|record|wins|won|losses|games|nights|"))
			return true;
	return false;
}

enum summary
summary_judge(const struct survey *s, int row, bool after_totals)
{
	const struct cell *label = label_of(s, row);
	bool whole = s->layout->whole_games;
	bool outside = row < s->first_keyed || row > s->last_keyed;

	if (has_key(s, row) ||
	    (!whole &&
		(scorecard_uses_points(s->scores) || s->layout->numbered ||
		    row_sum(s, row) <= 1)))
		return SUMMARY_NONE;
	if (whole && arrlen(s->rows) > 2 && summary_sums_all(s, row))
		return SUMMARY_TOTALS;
	if (s->first_keyed == 0)
		return SUMMARY_NONE;
	/* A few wins may add up by chance, and so may totals with no label. */
	if (summary_games_summed(s, row) > !label->filled)
		return whole && label->filled ? SUMMARY_TOTALS : SUMMARY_DOUBT;
	bool doubt = names_a_figure(label->text) ||
	    (after_totals && (whole || outside)) ||
	    (outside &&
		((label->filled && !label->serial) ||
		    (whole && is_mean(s, row))));

	return doubt ? SUMMARY_DOUBT : SUMMARY_NONE;
}
