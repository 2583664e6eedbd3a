#include "score/read/survey.h"

/* So many rounds show a pattern that scores do not fall into by chance. */
enum { COUNTING_ROUNDS = 3, FORMULA_ROUNDS = 5 };

enum cell_label
survey_row_label(const struct survey *s, int row)
{
	const struct cell *first = cells_first(s->grid, row);
	const struct cell *round = cells_at(s->grid, row, s->rounds);

	if (round->numbered || (round->serial && round->label == LABEL_NONE))
		return LABEL_NONE;
	for (int i = 0; i < cells_width(s->grid, row); i++) {
		const struct cell *cell = cells_at(s->grid, row, i);
		bool noted = cells_at(s->grid, 0, i)->label == LABEL_NOTES;

		if (cell->label == LABEL_TOTAL ? !noted || cell == first :
						 cell == first &&
			    (!noted || cell->label == LABEL_ADJUST))
			if (cell->label != LABEL_NONE)
				return cell->label;
	}
	return LABEL_NONE;
}

static void
count_serial(struct column *c, const struct cell *cell, const struct survey *s)
{
	const struct scorecard *scores = s->scores;
	int step = cell->round - c->last;

	if (c->serials++ == 0)
		c->first = cell->round;
	else {
		c->repeats += step == 0;
		c->ups += step == 1;
		c->downs += step == -1;
		c->forwards += cell->round == 1 ? c->last > 0 : step == 1;
		c->backwards += c->last == 1 ? cell->round > 0 : step == -1;
	}
	c->last = cell->round;
	c->worded += !cell->whole && !cell->entry;
	c->named += !cell->whole && cell->numbered && !cell->cards;
	/* The cards dealt are those of the next round, or of the first again.
	 */
	for (int round = c->dealt + 1; c->dealt >= 0; round = 1) {
		bool dealt = round <= scorecard_last_round(scores) &&
		    cell->round ==
			scores->game->hand_size(&scores->rules, 2, round);

		if (dealt || round == 1)
			c->dealt = dealt ? round : -1;
		if (dealt)
			break;
	}
}

static void
count_cell(struct column *c, const struct cell *cell, const struct survey *s)
{
	bool small = cell->whole && cell->number >= 0 && cell->number <= RANKS;
	bool odd =
	    small && !entry_is_possible(cell->number, &s->scores->rules, 0);

	c->filled += cell->filled;
	c->entries += cell->entry;
	c->wholes += cell->whole;
	c->sum += cell->number;
	c->outs += cell_is_out(cell);
	c->cards += cell->cards;
	c->dates += cell->date;
	c->contracts += cell->contract;
	c->small += small || span_among(cell->text, "J|Q|K|A|");
	c->odd += odd;
	c->foreign += odd && (cell->number < 2 || cell->number > 10);
	if (cell->number > 0 && (c->least == 0 || cell->number < c->least))
		c->least = cell->number;
	if (cell->number > c->most)
		c->most = cell->number;
	if (cell->serial && !cell->cards &&
	    (!cell->date || c->head->label == LABEL_ROUND))
		count_serial(c, cell, s);
}

bool
survey_could_be_round(const struct survey *s, int row, bool final)
{
	bool scored = false;

	for (int i = 0; i < cells_width(s->grid, row); i++) {
		const struct cell *cell = cells_at(s->grid, row, i);

		if (!final)
			scored |= cell->entry || cell->numbered;
		else if (i != s->rounds &&
		    s->columns[i].head->label == LABEL_NONE)
			scored |=
			    cell->entry && !cell->dash && !cell_is_zero(cell);
	}
	return scored && survey_row_label(s, row) == LABEL_NONE &&
	    (!s->layout->numbered || cells_at(s->grid, row, s->rounds)->serial);
}

static void
count_columns(struct survey *s, bool final)
{
	arrsetlen(s->rows, 0);
	for (int row = 1; row < s->grid->rows; row++)
		if (survey_could_be_round(s, row, final))
			arrput(s->rows, row);
	for (int i = 0; i < s->grid->columns; i++) {
		struct column *c = &s->columns[i];

		if (final && i == s->rounds)
			continue;
		*c = (struct column){.head = cells_at(s->grid, 0, i)};
		for (int at = 0; at < arrlen(s->rows); at++)
			count_cell(c, cells_at(s->grid, s->rows[at], i), s);
		for (int row = 1; final && row < s->grid->rows; row++)
			c->summed |= cells_at(s->grid, row, i)->whole &&
			    survey_row_label(s, row) == LABEL_TOTAL;
	}
}

static bool
is_listed(const char *list, struct span name)
{
	struct span rest = span_of(list != NULL ? list : ""), listed;

	while (!span_empty(rest)) {
		span_cut(&rest, ',', &listed);
		if (cell_same_name(listed, name))
			return true;
	}
	return false;
}

/* Rounds count up from 1 or down to it, and may start again. */
static bool
counts_rounds(const struct column *c)
{
	int steps = c->serials - 1;

	return c->serials > 0 && c->entries <= c->serials &&
	    (steps == 0 || c->ups + c->downs > 0) &&
	    ((c->first == 1 && c->forwards == steps) ||
		(c->last == 1 && c->backwards == steps));
}

/* Games count up from 1 too, but each has several rows. */
static bool
counts_games(const struct column *c)
{
	return c->first == 1 && c->ups > 0 && c->entries <= c->serials &&
	    c->ups + c->repeats == c->serials - 1 &&
	    (c->repeats > 0 || c->serials < c->last);
}

/*
 * Tells whether the other names have one win in each row, or as many wins so
 * far as the column says, and not a count of each night's wins.
 */
static bool
others_play_rounds(const struct survey *s, int column)
{
	for (int at = 0; at < arrlen(s->rows); at++) {
		int64_t wins = 0;
		bool marked = false;

		for (int i = 0; i < s->grid->columns; i++) {
			const struct cell *cell =
			    cells_at(s->grid, s->rows[at], i);

			if (i == column || !s->columns[i].head->name)
				continue;
			marked |= cell->word == ENTRY_OUT;
			wins += cell->number;
		}
		if (!marked && wins > 1 &&
		    wins != cells_at(s->grid, s->rows[at], column)->round)
			return false;
	}
	return true;
}

/* Tells whether a column that counts could not be a player's scores. */
static bool
is_key(const struct survey *s, int column)
{
	const struct column *c = &s->columns[column];
	int others = 0, marks = 0;

	if (is_listed(s->players, c->head->text))
		return false;
	if (s->layout->block->shape == SHAPE_LONG)
		return column < s->layout->block->keys;
	if (!c->head->filled || c->head->label != LABEL_NONE || c->worded > 0 ||
	    s->players != NULL)
		return true;
	for (int i = 0; i < s->grid->columns; i++) {
		const struct cell *cell = cells_at(s->grid, s->rows[0], i);

		if (i == column || !s->columns[i].head->name)
			continue;
		others++;
		marks += cell->word == ENTRY_OUT || cell->number == 1;
	}
	/* A running count of wins has a 1 only beside no other win. */
	return others >= 2 &&
	    (!scorecard_uses_points(s->scores) ?
		    marks > 0 && c->repeats == 0 &&
			c->serials >=
			    (column == s->first_name ? 2 : COUNTING_ROUNDS) &&
			others_play_rounds(s, column) :
		    c->foreign > 0 || c->most >= COUNTING_ROUNDS);
}

/* A heading counts most, then counting from 1, and then starting again. */
static int
rank_as_rounds(const struct survey *s, int column)
{
	const struct column *c = &s->columns[column];
	enum cell_label label = c->head->label;
	bool headed = label == LABEL_ROUND,
	     counts = counts_rounds(c) && (headed || !counts_games(c));
	bool restarts =
	    counts && c->ups < c->serials - 1 && c->downs < c->serials - 1;
	bool labels = !c->head->filled &&
	    c->entries <= c->contracts + c->serials &&
	    (c->contracts > 0 || (c->dealt > 0 && c->serials > 1) ||
		(column == 0 && s->layout->block->shape == SHAPE_DOWN));

	if (is_listed(s->players, c->head->text))
		return 0;
	if ((headed && span_size(c->head->text) > 1) ||
	    (label <= LABEL_ROUND && c->named > 0 && c->named == c->serials &&
		2 * c->named > c->filled && c->outs == 0))
		return 1 + 8 * (c->serials > 0) + 4 * counts + 2 * restarts;
	if (counts &&
	    (label == LABEL_GAME ?
		    c->serials == arrlen(s->rows) && c->repeats == 0 :
		    headed || label == LABEL_PLAYER ||
			(label == LABEL_NONE &&
			    (c->head->filled || column < s->first_name))) &&
	    is_key(s, column))
		return 3 + (label != LABEL_GAME) + 2 * restarts + headed;
	return headed || labels || 2 * c->contracts > (int)arrlen(s->rows);
}

static void
find_keys(struct survey *s)
{
	int best = 0;

	while (s->first_name < s->grid->columns &&
	    !s->columns[s->first_name].head->name)
		s->first_name++;
	for (int i = 0; i < s->grid->columns; i++) {
		int rank = rank_as_rounds(s, i);

		s->rounds = rank > best ? i : s->rounds;
		best = rank > best ? rank : best;
	}
	for (int i = s->grid->columns - 1; i >= 0; i--) {
		const struct column *c = &s->columns[i];

		if (i == s->rounds || is_listed(s->players, c->head->text))
			continue;
		if (c->head->label == LABEL_GAME ||
		    (c->head->label == LABEL_NONE && i <= s->first_name &&
			best < 3 && s->games == NOWHERE && counts_games(c) &&
			is_key(s, i)))
			s->games = i;
		if (c->head->label == LABEL_DATE ||
		    (s->rows != NULL && c->dates > 0 && c->dates == c->filled &&
			cells_at(s->grid, s->rows[0], i)->date))
			s->dates = i;
	}
	if (s->rounds == NOWHERE)
		return;
	const struct column *c = &s->columns[s->rounds];

	if (c->dates == c->filled && c->dates > 0 && !counts_rounds(c)) {
		s->dates = s->rounds;
		return;
	}
	s->layout->numbered = c->serials > 0 &&
	    (c->dealt <= 0 || c->serials == 1 || c->first == 1);
	s->layout->named = c->head->label == LABEL_ROUND || c->named > 0;
}

/*
 * --cells games holds for every file.  So a sheet that names its rounds, and
 * has someone out in most of them, is still read as rounds.
 */
static void
find_whole_games(struct survey *s)
{
	struct layout *layout = s->layout;
	int outs = 0;

	for (int i = 0; i < s->grid->columns; i++)
		outs += s->columns[i].outs;
	layout->whole_games = s->source->spreadsheet.cells == CELLS_GAMES &&
	    scorecard_uses_points(s->scores) &&
	    !(layout->named && 2 * outs > (int)arrlen(s->rows));
	layout->numbered &= !layout->whole_games;
	layout->lengths = title_has_words(cells_at(s->grid, 0, s->rounds)->text,
			      span_of("rounds")) ?
	    s->rounds :
	    NOWHERE;
}

/*
 * A column of names may have a Jack in it, and is still text.  A word in the
 * only round could be a mark for going out, unless another column has one.
 */
static bool
is_text(const struct survey *s, const struct column *c)
{
	int outs = 0;

	for (int i = 0; i < s->grid->columns; i++)
		outs += s->columns[i].outs;
	return 2 * c->entries < c->filled && c->wholes + c->outs == 0 &&
	    (outs > 0 || (c->filled > 1 && !c->summed));
}

static enum role
role_of(const struct survey *s, int column, bool after_player)
{
	const struct column *c = &s->columns[column];
	enum cell_label label = c->head->label;
	bool counts =
	    c->serials > 0 && c->ups == c->serials - 1 && c->first <= 1;

	if (column == s->rounds || column == s->games || column == s->dates ||
	    column < s->layout->block->keys)
		return ROLE_NONE;
	if (label == LABEL_TOTAL && s->layout->block->shape == SHAPE_LONG)
		return s->players == NULL ? ROLE_TOTALS : ROLE_NONE;
	if (s->players != NULL)
		return c->head->filled &&
			(is_listed(s->players, c->head->text) ||
			    is_listed(s->players, cell_name(c->head))) ?
		    ROLE_PLAYER :
		    ROLE_NONE;
	if (!c->head->filled &&
	    (c->filled == 0 ||
		(!after_player &&
		    (counts || c->entries == 0 ||
			(c->small == c->filled && c->outs == 0)))))
		return ROLE_NONE;
	if (!c->head->filled)
		return c->wholes + c->cards > 0 ? ROLE_TOTALS : ROLE_NOTES;
	if (label == LABEL_TOTAL)
		return ROLE_TOTALS;
	if (label == LABEL_BONUS || label == LABEL_ADJUST)
		return c->entries > 0 ? ROLE_DOUBTFUL : ROLE_NOTES;
	if (label == LABEL_ASIDE && c->outs > 0)
		return ROLE_PLAYER;
	return label != LABEL_NONE || is_text(s, c) ? ROLE_NOTES : ROLE_PLAYER;
}

/* Tells whether the column is the running total of the other. */
static bool
is_running_total(const struct survey *s, int column, int other)
{
	int64_t sum = 0;

	for (int at = 0; at < arrlen(s->rows); at++) {
		int row = s->rows[at],
		    own = cells_at(s->grid, row, other)->number;
		int total = cells_at(s->grid, row, column)->number;
		bool first = s->layout->numbered &&
		    cells_at(s->grid, row, s->rounds)->round == 1;

		if (total != (sum = (first ? 0 : sum) + own))
			return false;
	}
	return true;
}

/*
 * Returns a bit for each way that the column is worked out, in every round,
 * from the players that stand before `end`: as their sum, highest, lowest or
 * spread, in that round or so far.  The lowest bit is for the round's sum.
 */
static unsigned
formulas_of(const struct survey *s, int column, int end)
{
	int64_t totals[SIDE_MAX] = {0}, all = 0;
	unsigned holds = ~0U;

	for (int at = 0; holds != 0 && at < arrlen(s->rows); at++) {
		int64_t sum = 0, high = 0, low = INT_MAX, best = INT_MAX,
			worst = 0;
		int players = 0;

		for (int i = 0; i < end; i++) {
			const struct cell *cell =
			    cells_at(s->grid, s->rows[at], i);
			int number = cell->number;

			if (i == column || s->columns[i].role != ROLE_PLAYER)
				continue;
			if (cell->cards)
				return 0;
			players++;
			sum += number;
			totals[i] += number;
			high = number > high ? number : high;
			low = number > 0 && number < low ? number : low;
			best = totals[i] < best ? totals[i] : best;
			worst = totals[i] > worst ? totals[i] : worst;
		}
		const int64_t values[] = {
		    sum, high, low, all += sum, worst - best};
		int number =
		    abs(cells_at(s->grid, s->rows[at], column)->number);
		unsigned equal = 0;

		for (int i = 0; i < LENGTH(values) && players >= 2; i++)
			equal |= (unsigned)(values[i] == number) << i;
		holds &= equal;
	}
	return holds;
}

static bool
is_derived(const struct survey *s, int column)
{
	const struct column *c = &s->columns[column];

	if (c->wholes < 2 || c->wholes < arrlen(s->rows) || c->most == 0 ||
	    !scorecard_uses_points(s->scores) || scorecard_collects(s->scores))
		return false;
	for (int i = 0; i < column; i++)
		if (s->columns[i].role == ROLE_PLAYER &&
		    (i == column - 1 || c->wholes > 2) &&
		    is_running_total(s, column, i))
			return true;
	return formulas_of(s, column, column) != 0 ||
	    formulas_of(s, column, s->grid->columns) != 0;
}

static bool
is_small(const struct column *c)
{
	return c->filled > 0 && c->small == c->filled;
}

/* Beside counts of wins, a column may number the nights or add up each one. */
static void
examine_wins(struct survey *s, int column)
{
	struct column *c = &s->columns[column];

	if (column == s->first_name && s->rounds == NOWHERE &&
	    counts_rounds(c) && c->most == arrlen(s->rows) &&
	    c->most >= (s->dates == NOWHERE ? 2 : COUNTING_ROUNDS))
		c->doubt = "counts as rounds do";
	else if (c->wholes > 1 && c->outs == 0 && !s->layout->named &&
	    formulas_of(s, column, s->grid->columns) & 1)
		c->doubt = "is the sum of the other columns";
	if (c->doubt != NULL)
		c->role = ROLE_DOUBTFUL;
}

/*
 * A column under a name is a player's, unless its numbers are unlike the other
 * players'.  It is notes if they cannot be scores, and in doubt if they can.
 */
static void
examine(struct survey *s, int column)
{
	struct column *c = &s->columns[column];
	int others = 0, large = 0, cards = 0, outs = 0, least = INT_MAX;
	bool counts = c->serials == c->filled && c->outs == 0 &&
	    c->ups + c->repeats == c->serials - 1 && c->ups > 0;

	for (int i = 0; i < s->grid->columns; i++) {
		const struct column *other = &s->columns[i];

		if (i == column || other->role != ROLE_PLAYER)
			continue;
		others++;
		outs += other->outs;
		large += !is_small(other);
		cards += is_small(other) ? 0 : other->cards + other->odd;
		if (other->least > 0 && other->least < least)
			least = other->least;
	}
	if (others < 2)
		return;
	if (!scorecard_uses_points(s->scores)) {
		if (least != INT_MAX)
			examine_wins(s, column);
		return;
	}
	bool any = s->source->spreadsheet.cells == CELLS_POINTS;
	/* One player's totals may well be all below the others', but not far.
	 */
	int64_t most = (int64_t)c->most * (s->layout->whole_games ? 4 : 1);
	/* A sheet that score wrote has players alone, and adds each one up. */
	bool own = c->summed && s->layout->named && s->rounds == 0;
	bool derived = is_derived(s, column), small = is_small(c) && large >= 2;

	if ((derived && c->wholes >= FORMULA_ROUNDS) ||
	    (small && c->foreign > 0 && !any && !c->summed) ||
	    (small && c->outs == 0 && !c->summed && c->serials == c->filled &&
		c->serials > 1 &&
		(c->dealt > 1 || (c->odd > 0 && c->ups >= 2 && counts))))
		c->role = ROLE_NOTES;
	else if (derived && !own)
		c->doubt = "could be worked out from the other columns";
	/* Among running totals, a number that stays as it was is going out. */
	else if (own || c->outs > 0 || scorecard_collects(s->scores) ||
	    (c->repeats > 0 && outs < c->filled))
		return;
	else if (small && !any && c->odd >= 2 && cards == 0)
		c->doubt = "is never out, and has only small numbers";
	else if ((counts && c->ups >= 2) ||
	    (column == s->first_name && s->rounds == NOWHERE &&
		c->filled == arrlen(s->rows) && counts_rounds(c)))
		c->doubt = "counts as rounds do";
	else if (c->wholes >= COUNTING_ROUNDS && most < least && cards == 0)
		c->doubt = "is never out, and yet is always lowest";
	else if (c->wholes > COUNTING_ROUNDS && c->least == c->most)
		c->doubt = "is never out, and never changes";
	else if (span_is(c->head->text, "kitty") && c->wholes > 0)
		c->doubt = "is never out";
	if (c->doubt != NULL)
		c->role = ROLE_DOUBTFUL;
}

static void
list_players(const struct survey *s, int with, struct why *option)
{
	const char *mark = "--players '";

	for (int i = 0; i < s->grid->columns; i++)
		if (s->columns[i].role == ROLE_PLAYER || i == with) {
			why_append(option, "%s%s", mark,
			    quote(cell_name(s->columns[i].head)).text);
			mark = ",";
		}
	why_append(option, "'");
}

static bool
settle_doubt(struct survey *s, int column)
{
	struct column *c = &s->columns[column];
	struct choice choices[] = {
	    {.result.text = "it is a player"}, {.result.text = "it is notes"}};

	if (c->doubt == NULL)
		return source_fail(s->source, c->head->line,
		    "'%s' does not say whose points it changes: put them in a "
		    "row headed Adjust, below their round",
		    quote(c->head->text).text);
	list_players(s, column, &choices[0].option);
	list_players(s, NOWHERE, &choices[1].option);
	(void)source_fail(s->source, c->head->line, "'%s' %s",
	    quote(c->head->text).text, c->doubt);
	int chosen = source_choose(s->source, choices, LENGTH(choices));

	c->role = chosen == 0 ? ROLE_PLAYER : ROLE_NONE;
	return chosen >= 0;
}

/* A total belongs to the player whom it names, or else to its neighbour. */
static int
owner_of(const struct survey *s, int column)
{
	int owner = NOWHERE, first = NOWHERE;
	size_t longest = 0;

	for (int i = s->grid->columns - 1; i >= 0; i--)
		first = s->columns[i].role == ROLE_PLAYER ? i : first;
	bool leading = first > 0 && s->columns[first - 1].role == ROLE_TOTALS;

	for (int i = 0; i < s->grid->columns; i++) {
		if (s->columns[i].role != ROLE_PLAYER)
			continue;
		struct span name = cell_name(s->columns[i].head);

		if (span_size(name) > longest &&
		    title_has_words(s->columns[column].head->text, name)) {
			longest = span_size(name);
			owner = i;
		} else if (longest == 0 &&
		    (i <= column + leading || i == first))
			owner = i;
	}
	return owner;
}

void
survey_note_skipped(
    const struct survey *s, bool is_row, const struct cell *cell)
{
	bool turned = s->layout->block->shape != SHAPE_ACROSS;

	source_warn(s->source, cell->line,
	    "the %s '%s' is taken as notes, and skipped%s",
	    is_row != turned ? "row" : "column", quote(cell->text).text,
	    cell->name && !is_row ? ": --players can name it as a player" : "");
}

/* A name that comes again may head that player's running totals. */
static bool
repeats_player(const struct survey *s, int column)
{
	for (int i = 0; i < column; i++)
		if (s->columns[i].role == ROLE_PLAYER && arrlen(s->rows) > 0 &&
		    cell_same_name(s->columns[i].head->text,
			s->columns[column].head->text))
			return is_running_total(s, column, i);
	return false;
}

static bool
find_roles(struct survey *s)
{
	int players = 0;

	for (int i = 0; i < s->grid->columns; i++) {
		enum role role = role_of(s, i, players > 0);

		if (role == ROLE_PLAYER && repeats_player(s, i))
			role = ROLE_TOTALS;
		players += (s->columns[i].role = role) == ROLE_PLAYER;
	}
	if (s->players == NULL && s->layout->block->shape != SHAPE_LONG &&
	    players <= PLAYERS_MAX)
		for (int i = s->grid->columns - 1; i >= 0; i--)
			if (s->columns[i].role == ROLE_PLAYER)
				examine(s, i);
	for (int i = 0; i < s->grid->columns; i++)
		if (s->columns[i].role == ROLE_DOUBTFUL && !settle_doubt(s, i))
			return false;
	for (int i = 0; i < s->grid->columns; i++) {
		const struct cell *cell = s->columns[i].head;

		for (int row = 1; !cell->filled && row < s->grid->rows; row++)
			cell = cells_at(s->grid, row, i);
		if (s->columns[i].role == ROLE_NOTES)
			survey_note_skipped(s, false, cell);
		if (s->columns[i].role == ROLE_TOTALS)
			arrput(s->layout->totals,
			    ((struct totals_column){i, owner_of(s, i)}));
	}
	return true;
}

bool
survey_columns(struct survey *s)
{
	count_columns(s, false);
	find_keys(s);
	find_whole_games(s);
	count_columns(s, true);
	return find_roles(s);
}
