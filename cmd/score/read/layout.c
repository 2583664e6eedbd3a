/*
 * The second step ends here.  Once the columns have their roles, every row
 * becomes a fact of some game, or is known to be notes.
 */
#include "score/read/survey.h"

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
	bool dated;        /* A row of this game has given its date. */
	bool after_totals; /* Totals stand below the last round. */
};

static void
add_fact(struct survey *s, enum fact_kind kind, int row)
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

/* Final totals show nothing of their game, so only its name can tell. */
static bool
names_other_game(const struct survey *s, const struct cell *game)
{
	const struct rule_set *set = title_find_set(game->text);
	struct span words = game->text;

	if (!s->layout->whole_games || !game->filled)
		return false;
	if (set != NULL)
		return !title_set_in_force(set, s->scores);
	return !game->serial && sheet_line_take_game(&words) == NULL;
}

static bool
add_round(struct survey *s, struct walk *walk, int row)
{
	const struct cell *label = cells_at(s->grid, row, s->rounds);
	const struct cell *game = cells_at(s->grid, row, s->games);
	int hour;
	struct span day = cell_day(cells_at(s->grid, row, s->dates), &hour);

	if (names_other_game(s, game))
		return source_fail(s->source, game->line,
		    "'%s' is not %s: keep other games in a file of their own, "
		    "or "
		    "head this column Notes",
		    quote(game->text).text, s->scores->rules.title);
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
	walk->parted = walk->after_totals = false;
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

static bool
add_totals(struct survey *s, struct walk *walk, int row)
{
	bool several = arrlen(s->layout->games) > 1;

	walk->after_totals = several || walk->rounds > 0;
	if (s->layout->whole_games ||
	    (several && !walk->totals_first &&
		(summary_sums_all(s, row) || summary_games_summed(s, row) > 1)))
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

/* A row of scores is a round or a game, unless it sums up those above it. */
static bool
add_scores(struct survey *s, struct walk *walk, int row)
{
	const struct cell *first = cells_first(s->grid, row);

	switch (summary_judge(s, row, walk->after_totals)) {
	case SUMMARY_NONE:
		return add_round(s, walk, row);
	case SUMMARY_TOTALS:
		source_warn(s->source, first->line,
		    "these totals are the sum of the others, and are no game");
		return add_totals(s, walk, row);
	default:
		return source_fail(s->source, first->line,
		    "the scores at '%s' may sum up other games: if so, head "
		    "them Notes; if not, give them a date or a number, as the "
		    "others have",
		    quote(first->text).text);
	}
}

static bool
read_row(struct survey *s, struct walk *walk, int row)
{
	const struct cell *first = cells_first(s->grid, row);
	const struct cell *round = cells_at(s->grid, row, s->rounds);
	enum cell_label label = survey_row_label(s, row);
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
		survey_note_skipped(s, true, round->filled ? round : first);
		return true;
	}
	/* Zeros are a night that is yet to come. */
	if (s->layout->whole_games)
		return outs == filled || add_scores(s, walk, row);
	if (numbered ? !round->serial :
		       row == 1 && outs == 0 && filled == players &&
		    arrlen(s->rows) > 2 && summary_sums_all(s, row))
		return add_totals(s, walk, row);
	return add_scores(s, walk, row);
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

/*
 * The end of the sheet that has a round 1 is its start.  If both or neither do,
 * only the steps within a game say which way its rounds run.
 */
static bool
is_descending(const struct survey *s)
{
	const struct column *c = &s->columns[s->rounds];
	int sum = 0, hour;

	if ((c->first == 1) != (c->last == 1))
		return c->last == 1;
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

	summary_find_keys(s);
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
	bool ok = survey_columns(&s) && find_games(&s);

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
