/*
 * The second step ends here.  Every column of a block is given a role, and
 * every row becomes a fact of some game, or is known to be notes.
 */
#include "score/read/spreadsheet.h"

enum role {
	ROLE_NONE, /* It is empty or a key, or --players leaves it out. */
	ROLE_PLAYER,
	ROLE_DOUBTFUL,
	ROLE_TOTALS,
	ROLE_NOTES
};

/* So many rounds show a pattern that scores do not fall into by chance. */
enum { COUNTING_ROUNDS = 3, FORMULA_ROUNDS = 5 };

/* These describe one column, over the rows that could be rounds. */
struct column {
	const struct cell *head;
	enum role role;
	const char *doubt; /* This says why it may be no player. */
	int filled, entries, wholes, outs, cards, dates, contracts;
	int least, most; /* of the numbers over 0 */
	int small;       /* numbers and letters that could be a card's rank */
	int odd;         /* small numbers that no cards add up to */
	int foreign;     /* odd numbers that are no card either */
	bool summed;     /* A row of totals has a number for it. */
	int64_t sum;

	/* These follow its serial numbers from one row to the next. */
	int serials, worded, named, first, last, dealt;
	int ups, downs, repeats;
	int forwards,
	    backwards; /* steps that rounds could take, in that order */
};

struct survey {
	struct layout *layout;
	const struct cells *grid;
	const struct scorecard *scores;
	struct source *source;
	const char *players; /* from --players, or NULL */
	struct column *columns;
	int *rows;                /* These could be rounds. */
	int first_name;           /* No name heads a column before this one. */
	int rounds, games, dates; /* These are keys' columns, or NOWHERE. */
};

/* Text in a column of notes does not label its row, unless it says Total. */
static enum cell_label
label_of_row(const struct survey *s, int row)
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

/* Once the rounds are known, rows without a number or a score are left out. */
static bool
could_be_round(const struct survey *s, int row, bool final)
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
	return scored && label_of_row(s, row) == LABEL_NONE &&
	    (!s->layout->numbered || cells_at(s->grid, row, s->rounds)->serial);
}

static void
count_columns(struct survey *s, bool final)
{
	arrsetlen(s->rows, 0);
	for (int row = 1; row < s->grid->rows; row++)
		if (could_be_round(s, row, final))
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
			    label_of_row(s, row) == LABEL_TOTAL;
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
		    marks > 0 && c->repeats == 0 && c->serials > 1 :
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
 * Tells whether the column is worked out, in every round, from the players that
 * stand before `end`: as their sum, highest, lowest or spread, in that round or
 * so far.
 */
static bool
is_formula(const struct survey *s, int column, int end)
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
				return false;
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
	return holds != 0;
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
	return is_formula(s, column, column) ||
	    is_formula(s, column, s->grid->columns);
}

static bool
is_small(const struct column *c)
{
	return c->filled > 0 && c->small == c->filled;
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
	if (others < 2 || !scorecard_uses_points(s->scores))
		return;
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

static void
note_skipped(const struct survey *s, bool is_row, const struct cell *cell)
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
			note_skipped(s, false, cell);
		if (s->columns[i].role == ROLE_TOTALS)
			arrput(s->layout->totals,
			    ((struct totals_column){i, owner_of(s, i)}));
	}
	return true;
}

/* This follows the rows down the block, and parts them into games. */
struct walk {
	struct span game, date;
	int hour;                        /* when the last round was, or -1 */
	const struct cell *first, *last; /* the labels of the game's rounds */
	bool parted;                     /* The next round starts a game. */
	bool descending;                 /* The newest round comes first. */
	bool totals_first;
	bool
	    gaps_count; /* Empty rows stand between some rounds, and not all. */
	int held;       /* the row of totals that waits for its rounds, or 0 */
	int rounds;
	bool dated; /* A row of this game has given its date. */
};

static void
add_fact(struct survey *s, int kind, int row)
{
	struct fact fact = {.kind = kind,
	    .row = row,
	    .label = cells_at(s->grid, row, s->rounds)};

	arrput(arrlast(s->layout->games).facts, fact);
}

static void
take_date(struct survey *s, struct walk *walk, struct span date, int hour)
{
	enum { EVENING = 18, SMALL_HOURS = 5 };
	bool past_midnight =
	    hour >= 0 && hour < SMALL_HOURS && walk->hour >= EVENING;

	if (span_empty(date))
		return;
	walk->parted |= !s->layout->numbered && !span_equal(date, walk->date) &&
	    !past_midnight;
	walk->date = date;
	walk->hour = hour;
}

/* A round starts a game if the rounds start again with it. */
static bool
starts_again(
    const struct survey *s, const struct walk *walk, const struct cell *label)
{
	if (!s->layout->numbered)
		return label->filled && (label->contract || label->whole) &&
		    span_equal(label->text, walk->first->text) &&
		    !span_equal(label->text, walk->last->text);
	if (walk->descending)
		return walk->last->round == 1;
	return label->round == 1 ||
	    (label->round == walk->first->round && walk->first == walk->last &&
		sheet_line_read(label->text).only);
}

static bool
add_round(struct survey *s, struct walk *walk, int row)
{
	const struct cell *label = cells_at(s->grid, row, s->rounds);
	const struct cell *game = cells_at(s->grid, row, s->games);
	int hour;
	struct span day = cell_day(cells_at(s->grid, row, s->dates), &hour);

	/* A game of one row does not borrow the date in the row above. */
	if (s->layout->whole_games && s->dates != NOWHERE)
		walk->date = day;
	take_date(s, walk, day, hour);
	if (game->filled) {
		walk->parted |= !span_empty(walk->game) &&
		    !span_equal(game->text, walk->game);
		walk->game = game->text;
	}
	if (walk->rounds > 0 &&
	    (walk->parted || s->layout->whole_games ||
		starts_again(s, walk, label))) {
		arrput(s->layout->games, (struct game_facts){0});
		walk->rounds = 0;
	}
	if (walk->rounds++ == 0) {
		walk->first = label;
		walk->dated = false;
	}
	/* A game has the date of its earliest round that gives one. */
	if (walk->rounds == 1 ||
	    (!span_empty(day) && (!walk->dated || walk->descending)))
		arrlast(s->layout->games).date = walk->date;
	walk->dated |= !span_empty(day);
	walk->last = label;
	walk->parted = false;
	if (walk->held != 0)
		add_fact(s, FACT_TOTALS, walk->held);
	walk->held = 0;
	add_fact(s, FACT_ROUND, row);
	struct fact *fact = &arrlast(arrlast(s->layout->games).facts);

	fact->may_part = walk->rounds > 1 && !s->layout->numbered &&
	    !game->filled && (!label->filled || label->date);
	fact->after_gap =
	    walk->gaps_count && cells_first(s->grid, row)->after_gap;
	return walk->rounds < SIDE_MAX ||
	    source_fail(s->source, cells_first(s->grid, row)->line,
		"the game is over the limit of 1000 rows");
}

/* Tells whether the row adds up all the other rounds, as a sum does. */
static bool
sums_rows(const struct survey *s, int row)
{
	int times = could_be_round(s, row, true) ? 2 : 1;

	for (int i = 0; i < s->grid->columns; i++)
		if (s->columns[i].role == ROLE_PLAYER &&
		    s->columns[i].sum !=
			(int64_t)times * cells_at(s->grid, row, i)->number)
			return false;
	return true;
}

static bool
add_totals(struct survey *s, struct walk *walk, int row)
{
	bool several = arrlen(s->layout->games) > 1;

	if (s->layout->whole_games ||
	    (several && !walk->totals_first && sums_rows(s, row)))
		return true;
	walk->totals_first |= !several && walk->rounds == 0;
	if (walk->held != 0 || !walk->totals_first)
		add_fact(s, FACT_TOTALS, walk->totals_first ? walk->held : row);
	walk->held = walk->totals_first ? row : 0;
	return true;
}

static bool
add_adjustments(struct survey *s, int row)
{
	struct fact *facts = arrlast(s->layout->games).facts;

	if (arrlen(facts) == 0 || arrlast(facts).kind != FACT_ROUND ||
	    arrlast(facts).row + arrlast(facts).adjustments + 1 != row)
		return source_fail(s->source, cells_first(s->grid, row)->line,
		    "put the adjustments right after their round");
	arrlast(facts).adjustments++;
	return true;
}

static bool
adjusts(const struct survey *s, int row)
{
	const struct cell *first = cells_first(s->grid, row);

	return first->label == LABEL_ADJUST ||
	    (sheet_line_read(first->text).kind == LINE_ADJUST && first->serial);
}

/* A row without scores may be a typed sheet's line, a date, or a remark. */
static bool
read_remark(struct survey *s, struct walk *walk, int row)
{
	const struct cell *first = cells_first(s->grid, row);
	enum sheet_line_kind kind = sheet_line_read(first->text).kind;

	if (kind == LINE_RULE)
		return source_fail(s->source, first->line,
		    "put the rule above the row of names");
	if (kind == LINE_END)
		add_fact(s, FACT_END, row);
	if (first->label != LABEL_NONE && first->label != LABEL_GAME &&
	    first->label != LABEL_DATE)
		return true;
	take_date(s, walk, title_date(first->text), -1);
	walk->parted |= kind == LINE_GAME ||
	    (!s->layout->numbered &&
		first != cells_at(s->grid, row, s->games) &&
		(title_has_words(first->text, span_of("game")) ||
		    title_has_words(first->text, span_of("rematch"))));
	return true;
}

/* A row of whole games that has a key of its own is never their sum. */
static bool
is_sum_of_games(const struct survey *s, int row)
{
	if (cells_at(s->grid, row, s->dates)->date ||
	    cells_at(s->grid, row, s->rounds)->whole ||
	    cells_at(s->grid, row, s->games)->whole || arrlen(s->rows) <= 2 ||
	    !sums_rows(s, row))
		return false;
	source_warn(s->source, cells_first(s->grid, row)->line,
	    "these totals are the sum of the others, and are no game");
	return true;
}

static bool
read_row(struct survey *s, struct walk *walk, int row)
{
	const struct cell *first = cells_first(s->grid, row);
	const struct cell *round = cells_at(s->grid, row, s->rounds);
	enum cell_label label = label_of_row(s, row);
	bool numbered = s->layout->numbered;
	int players = 0, filled = 0, entries = 0, dashes = 0, outs = 0;

	for (int i = 0; i < s->grid->columns; i++) {
		const struct cell *cell = cells_at(s->grid, row, i);

		if (s->columns[i].role != ROLE_PLAYER)
			continue;
		players++;
		filled += cell->filled;
		entries += cell->entry;
		dashes += cell->dash;
		outs += cell_is_out(cell);
	}
	if (adjusts(s, row))
		return add_adjustments(s, row);
	if (round->serial && label == LABEL_NONE && adjusts(s, row + 1))
		return add_round(s, walk, row);
	if (span_is(first->text, "Fault") && filled > 0) {
		add_fact(s, FACT_FAULTS, row);
		return true;
	}
	if (filled == 0 || (dashes == filled && filled > 1) ||
	    (filled == 1 && label != LABEL_NOTES && !first->entry &&
		!first->numbered && cells_width(s->grid, row) > 0 &&
		entries == 0 &&
		(first != round || !numbered || !first->serial)))
		return read_remark(s, walk, row);
	if (label == LABEL_TOTAL || label == LABEL_POINTS)
		return add_totals(s, walk, row);
	if (label == LABEL_BONUS)
		return source_fail(s->source, first->line,
		    "'%s' is not a round: to add its points to the round "
		    "before, head it Adjust, with a minus before any to take "
		    "off",
		    quote(first->text).text);
	if (label == LABEL_GAME && filled == 1)
		return read_remark(s, walk, row);
	if ((label != LABEL_NONE && label != LABEL_ROUND) ||
	    span_among(first->text, "max|min|") ||
	    (entries == 0 && numbered && !round->serial)) {
		note_skipped(s, true, round->filled ? round : first);
		return true;
	}
	/* Zeros are a night that is yet to come. */
	if (s->layout->whole_games)
		return outs == filled || is_sum_of_games(s, row) ||
		    add_round(s, walk, row);
	if (numbered ? !round->serial :
		       row == 1 && outs == 0 && filled == players &&
		    arrlen(s->rows) > 2 && sums_rows(s, row))
		return add_totals(s, walk, row);
	return add_round(s, walk, row);
}

/*
 * Puts the rounds in the order of play.  Totals that stood above them are
 * checked after the last.
 */
static void
order_facts(struct game_facts *game, bool descending)
{
	struct fact *ordered = NULL;
	int count = (int)arrlen(game->facts);
	bool moves =
	    descending || (count > 0 && game->facts[0].kind == FACT_TOTALS);

	for (int i = 0; moves && i < count; i++)
		if (game->facts[descending ? count - 1 - i : i].kind ==
		    FACT_ROUND)
			arrput(ordered,
			    game->facts[descending ? count - 1 - i : i]);
	for (int i = 0; i < count; i++)
		if (!moves || game->facts[i].kind != FACT_ROUND)
			arrput(ordered, game->facts[i]);
	arrfree(game->facts);
	game->facts = ordered;
}

/* A name with nothing under it is not in a game that is under way. */
static bool
plays(const struct survey *s, const struct game_facts *game, int column)
{
	int rounds = 0, outs = 0;
	bool summed = false, unsummed = false, listed = false;

	for (int at = 0; at < arrlen(game->facts); at++) {
		const struct fact *fact = &game->facts[at];
		const struct cell *cell = cells_at(s->grid, fact->row, column);

		if (fact->kind == FACT_TOTALS) {
			summed |= cell->filled;
			unsummed |= !cell->filled;
		}
		if (fact->kind != FACT_ROUND)
			continue;
		if (s->layout->whole_games)
			return cell->filled && !cell->dash &&
			    (cell->word == ENTRY_NONE ||
				cell->word == ENTRY_OUT);
		if (cell->filled)
			return true;
		listed |= cell->line != 0;
		rounds++;
		for (int i = 0; i < s->grid->columns; i++) {
			cell = cells_at(s->grid, fact->row, i);
			outs += s->columns[i].role == ROLE_PLAYER &&
			    cell_is_out(cell);
		}
	}
	if (s->layout->block->shape == SHAPE_LONG && !listed)
		return false;
	return outs == 0 || !scorecard_uses_points(s->scores) ||
	    scorecard_collects(s->scores) ||
	    (rounds < 2 &&
		(summed || listed ||
		    (!unsummed && arrlen(s->layout->games) == 1)));
}

/* Only the steps within a game say which way its rounds run. */
static bool
is_descending(const struct survey *s)
{
	int sum = 0, hour;

	for (int row = 2; row < s->grid->rows; row++) {
		const struct cell *round = cells_at(s->grid, row, s->rounds);
		const struct cell *above =
		    cells_at(s->grid, row - 1, s->rounds);
		const struct cell *key = cells_at(
		    s->grid, row, s->games != NOWHERE ? s->games : s->dates);
		const struct cell *last = cells_at(s->grid, row - 1,
		    s->games != NOWHERE ? s->games : s->dates);

		if (round->serial && above->serial &&
		    abs(round->round - above->round) == 1 &&
		    (!key->filled ||
			span_equal(
			    cell_day(key, &hour), cell_day(last, &hour))))
			sum += round->round - above->round;
	}
	const struct column *c = &s->columns[s->rounds];

	return sum != 0 ? sum < 0 : c->downs > c->ups;
}

/* Empty rows part nothing in a sheet that has one above every round. */
static bool
gaps_count(const struct survey *s)
{
	for (int at = arrlen(s->rows) > 2; at < arrlen(s->rows); at++)
		if (!cells_first(s->grid, s->rows[at])->after_gap)
			return s->layout->block->shape == SHAPE_ACROSS;
	return false;
}

static bool
find_games(struct survey *s)
{
	struct walk walk = {.date = s->layout->block->date, .hour = -1};

	walk.gaps_count = gaps_count(s);
	walk.descending = s->layout->numbered && is_descending(s);
	arrput(s->layout->games, (struct game_facts){.date = walk.date});
	for (int row = 1; row < s->grid->rows; row++)
		if (!read_row(s, &walk, row))
			return false;
	if (walk.held != 0)
		add_fact(s, FACT_TOTALS, walk.held);
	for (int at = 0; at < arrlen(s->layout->games); at++) {
		struct game_facts *game = &s->layout->games[at];

		order_facts(game, walk.descending);
		for (int i = 0; i < s->grid->columns; i++)
			if (s->columns[i].role == ROLE_PLAYER &&
			    plays(s, game, i))
				arrput(game->players,
				    ((struct player_column){
					i, cell_name(s->columns[i].head)}));
	}
	return true;
}

bool
layout_read(struct layout *layout, const struct block *block,
    const struct scorecard *scores)
{
	struct survey s = {.layout = layout,
	    .grid = &block->grid,
	    .scores = scores,
	    .source = block->source,
	    .players = block->source->spreadsheet.players,
	    .rounds = NOWHERE,
	    .games = NOWHERE,
	    .dates = NOWHERE};

	*layout = (struct layout){.block = block};
	s.columns = array_resize(
	    NULL, ((size_t)s.grid->columns + 1) * sizeof(*s.columns));
	count_columns(&s, false);
	find_keys(&s);
	find_whole_games(&s);
	count_columns(&s, true);
	bool ok = find_roles(&s) && find_games(&s);

	arrfree(s.rows);
	free(s.columns);
	return ok;
}

void
layout_free(struct layout *layout)
{
	for (int i = 0; i < arrlen(layout->games); i++) {
		arrfree(layout->games[i].players);
		arrfree(layout->games[i].facts);
	}
	arrfree(layout->games);
	arrfree(layout->totals);
}
