#include "score/read/spreadsheet/rounds.h"

#include <inttypes.h>

/* This stands for a cell that is no number, and is read as it is typed. */
enum { AS_TYPED = INT_MIN };

static const struct cell *
cell_of(const struct attempt *r, int row, int seat)
{
	return cells_at(r->table, row, r->column_of[seat]);
}

/* Returns a cell, and makes its line the one that a message names. */
static const struct cell *
visit(const struct attempt *r, int row, int column)
{
	const struct cell *cell = cells_at(r->table, row, column);

	if (cell->filled)
		r->builder->source->line = cell->line;
	return cell;
}

static bool
skip_notes(const struct attempt *r, bool is_row, const struct cell *cell,
    const char *more)
{
	source_warn(r->builder->source, cell->line,
	    "the %s '%s' is taken as notes, and skipped%s",
	    is_row != r->transposed ? "row" : "column", quote(cell->text).text,
	    more);
	return true;
}

static bool
read_players(struct attempt *r)
{
	for (int column = 0; column < r->table->columns; column++) {
		enum column_role role = r->columns->roles[column];
		const struct cell *head = visit(r, 0, column);

		if (role == ROLE_DOUBTFUL)
			role = r->without_doubtful ? ROLE_SMALL : ROLE_PLAYER;
		for (int row = 1; !head->filled && row < r->table->rows; row++)
			head = cells_at(r->table, row, column);
		if (role == ROLE_NOTES || role == ROLE_SMALL)
			skip_notes(r, false, head,
			    role == ROLE_NOTES ? "" :
						 ": if it is a player, name "
						 "them all with --players");
		if (role != ROLE_PLAYER)
			continue;
		if (!builder_add_player(r->builder, head->text))
			return false;
		r->column_of[r->builder->scores.seats - 1] = column;
	}
	return builder_end_players(r->builder);
}

/* A spreadsheet's sum takes in an unfinished round, so either will do. */
static bool
total_agrees(const struct scorecard *scores, int seat, const struct cell *cell)
{
	int64_t total = scorecard_result(scores, seat);
	int unfinished = scorecard_round_begun(scores) ?
	    entry_adjusted(scorecard_entry(scores, scores->counted, seat)) :
	    0;

	return !cell->filled ||
	    (cell->whole &&
		(cell->number == total || cell->number == total + unfinished));
}

static bool
check_totals(struct attempt *r, int row)
{
	const struct scorecard *scores = &r->builder->scores;

	for (int seat = 0; seat < scores->seats; seat++) {
		const struct cell *cell = visit(r, row, r->column_of[seat]);

		if (!total_agrees(scores, seat, cell))
			return builder_fail(r->builder,
			    "%s's total is given as '%s', but the rounds add "
			    "up to %" PRId64,
			    scores->players[seat].name.text,
			    quote(cell->text).text,
			    scorecard_result(scores, seat));
	}
	r->has_totals = true;
	return true;
}

/* A total beside a round is its sum, or the neighbour's running total. */
static bool
check_beside(struct attempt *r, int row)
{
	const struct scorecard *scores = &r->builder->scores;
	int last = scores->round_count - 1, sum = 0, seat = 0;
	bool leading = r->column_of[0] > 0 &&
	    r->columns->roles[r->column_of[0] - 1] == ROLE_TOTALS;

	for (int i = 0; i < scores->seats; i++)
		sum += entry_adjusted(scorecard_entry(scores, last, i));
	for (int column = 0; column < r->table->columns; column++) {
		const struct cell *cell = visit(r, row, column);
		bool headed = cells_at(r->table, 0, column)->filled;

		seat += seat + 1 < scores->seats &&
		    r->column_of[seat + 1] <= column + leading;
		if (r->columns->roles[column] != ROLE_TOTALS || !cell->score ||
		    (headed && cell->whole && cell->number == sum))
			continue;
		if (!total_agrees(scores, seat, cell))
			return headed ?
			    builder_fail(r->builder,
				"round %d's total is given as '%s', but it "
				"adds up to %d, and %s has %" PRId64 " so far",
				scores->rounds[last].number,
				quote(cell->text).text, sum,
				scores->players[seat].name.text,
				scorecard_result(scores, seat)) :
			    builder_fail(r->builder,
				"'%s' is under no player's name: add the name, "
				"or put quotes round a cell with commas",
				quote(cell->text).text);
		r->has_totals = true;
	}
	return true;
}

/* Returns what the cell scores in this reading, or AS_TYPED. */
static int
number_of(struct attempt *r, const struct cell *cell, int seat)
{
	const struct scorecard *scores = &r->builder->scores;
	struct card_list list;
	struct why unused;

	if (r->meaning == CELLS_WINS && (cell->win || cell->dash))
		return cell->win;
	if (r->collected && cell->dash)
		return 0;
	if (!cell->whole)
		return AS_TYPED;
	/* Among running totals, 0 may mark going out, as a dash does. */
	if (r->meaning == CELLS_TOTALS && r->stated && cell->number == 0 &&
	    scorecard_uses_points(scores) && !r->collected)
		return 0;
	if (r->meaning == CELLS_TOTALS)
		return (int)(cell->number - scorecard_result(scores, seat));
	if (r->meaning == CELLS_CARDS && cell->number > 0)
		return cards_read(cell->text, CARDS_SCORED, &list, &unused) ?
		    card_list_points(&list, scores->rules.points) :
		    AS_TYPED;
	if (r->meaning != CELLS_UNSTATED || cell->number <= 0 ||
	    cell->number > 10)
		return cell->number;
	if (r->doubt == NULL &&
	    (scorecard_uses_points(scores) ? cell->number > 1 &&
			scores->rules.points[DEUCE + cell->number - 2] !=
			    cell->number :
					     cell->number == 1))
		r->doubt = cell;
	return cell->number == 1 ? 1 : AS_TYPED;
}

/*
 * Holds the numbers of the last round against the game, and gives the seat that
 * they show to be out, or NOBODY.
 */
static bool
fit_round(const struct attempt *r, const int *numbers, int *out)
{
	const struct scorecard *scores = &r->builder->scores;
	bool wins = r->meaning == CELLS_WINS ||
	    (r->meaning == CELLS_TOTALS && !scorecard_uses_points(scores));
	bool any_number = r->stated && r->meaning == CELLS_POINTS,
	     typed = false;
	int outs = 0, negatives = 0, negative = NOBODY;

	*out = NOBODY;
	if (wins && scorecard_uses_points(scores))
		return builder_fail(
		    r->builder, "--cells wins is for a game without points");
	for (int seat = 0; seat < scores->seats; seat++) {
		const char *name = scores->players[seat].name.text;
		int number = numbers[seat];

		if (number == AS_TYPED) {
			typed |= scores->players[seat].leaves == NEVER;
			continue;
		}
		if (number < (any_number ? -POINTS_MAX : 0) ||
		    number > (wins ? 1 : POINTS_MAX))
			return builder_fail(r->builder,
			    "%s cannot score %d %s in one round", name, number,
			    wins ? "wins" : "points");
		if (!wins && !r->stated &&
		    !entry_is_possible(number, &scores->rules, 0))
			return builder_fail(r->builder,
			    "no cards add up to %d points: count again, or "
			    "write the cards",
			    number);
		if (number < 0)
			negative = negatives++ == 0 ? seat : NOBODY;
		if (wins || r->collected ? number <= 0 : number != 0)
			continue;
		if (outs++ > 0 && !any_number)
			return builder_fail(r->builder,
			    "%s and %s are both out in round %d, and only one "
			    "can be",
			    scores->players[*out].name.text, name,
			    scores->rounds[scores->round_count - 1].number);
		*out = outs == 1 ? seat : NOBODY;
	}
	/* A bonus for going out takes that player below 0. */
	if (outs == 0 && !r->collected && !typed)
		*out = negative;
	return true;
}

static bool
write_entry(struct attempt *r, int row, int seat, int number, int out)
{
	const struct scorecard *scores = &r->builder->scores;
	const struct cell *cell = visit(r, row, r->column_of[seat]);
	bool as_typed =
	    number == AS_TYPED || (r->meaning == CELLS_UNSTATED && number > 1);

	r->has_cards |= cell->cards;
	if (span_is(cell->text, CELL_NOT_OUT) ||
	    (r->collected && out != NOBODY && !cell->filled))
		return builder_add_points(r->builder, seat, ENTRY_POINTS, 0);
	if (as_typed)
		return builder_add_entry(r->builder,
		    name_span(&scores->players[seat].name), cell->text);
	return builder_add_points(
	    r->builder, seat, seat == out ? ENTRY_OUT : ENTRY_POINTS, number);
}

static bool
adjusts(const struct attempt *r, int row)
{
	return cells_first(r->table, row)->label == LABEL_ADJUST;
}

/* The row has points under the names, or is a typed sheet's adjust line. */
static bool
read_adjustments(struct attempt *r, int row)
{
	const struct scorecard *scores = &r->builder->scores;
	const struct cell *first = cells_first(r->table, row);
	struct sheet_line line = sheet_line_read(first->text);
	struct adjustment adjustment;

	r->builder->source->line = first->line;
	r->adjusted = row;
	if (line.kind == LINE_ADJUST && !span_empty(line.words))
		return sheet_line_read_adjustment(
			   line.words, &adjustment, &r->builder->source->why) &&
		    builder_add_adjustment(r->builder, adjustment);
	for (int seat = 0; seat < scores->seats; seat++) {
		const struct cell *cell = visit(r, row, r->column_of[seat]);

		adjustment.name = name_span(&scores->players[seat].name);
		if (!cell->filled || cell->dash)
			continue;
		if (!entry_read_signed(cell->text, &adjustment.points))
			return builder_fail(r->builder,
			    "'%s' is not an adjustment, such as -50",
			    quote(cell->text).text);
		if (adjustment.points != 0 &&
		    !builder_add_adjustment(r->builder, adjustment))
			return false;
	}
	return true;
}

/* Returns true if somebody scores in a row below this one. */
static bool
is_followed(const struct attempt *r, int row)
{
	for (int later = row + 1; later < r->table->rows; later++)
		for (int seat = 0; seat < r->builder->scores.seats; seat++) {
			const struct cell *cell = cell_of(r, later, seat);

			if (cells_first(r->table, later)->label ==
				LABEL_OTHER &&
			    cell->whole && cell->number != 0 &&
			    cell->number != cell_of(r, row, seat)->number)
				return true;
		}
	return false;
}

/* Returns the only seat in play that has an empty cell, or NOBODY. */
static int
lone_blank(const struct attempt *r, int row)
{
	const struct scorecard *scores = &r->builder->scores;
	int blank = NOBODY, blanks = 0;

	for (int seat = 0; seat < scores->seats; seat++)
		if (scorecard_plays(scores, scores->round_count, seat) &&
		    !cell_of(r, row, seat)->filled)
			blank = blanks++ == 0 ? seat : NOBODY;
	return blank;
}

static void
count_rises(struct attempt *r, int row)
{
	for (int seat = 0; seat < r->builder->scores.seats; seat++) {
		const struct cell *cell = cell_of(r, row, seat);

		if (!cell->whole || cell->number <= 0)
			continue;
		r->rises +=
		    r->latest[seat] > 0 && cell->number > r->latest[seat];
		r->falls += cell->number <= r->latest[seat];
		r->latest[seat] = cell->number;
	}
}

static bool
read_round(struct attempt *r, int row)
{
	struct scorecard *scores = &r->builder->scores;
	const struct cell *label = visit(r, row, r->columns->rounds);
	int numbers[PLAYERS_MAX] = {0}, round = scores->round_count, out;
	int blank = r->blank_is_out ? lone_blank(r, row) : NOBODY;
	bool played = r->all_played || adjusts(r, row + 1), scored = false;
	bool repeats = false, falls = false, gone[PLAYERS_MAX] = {false};

	for (int seat = 0; seat < scores->seats; seat++) {
		const struct cell *cell = cell_of(r, row, seat);
		const struct cell *above = cell_of(r, row - 1, seat);
		int number = seat == blank ? 0 : number_of(r, cell, seat);

		/* A dash or a 0 may also stand for an empty place. */
		gone[seat] = !scorecard_plays(scores, round, seat) &&
		    (!cell->filled || cell->dash || number == 0);
		numbers[seat] = gone[seat] ? AS_TYPED : number;
		played |= cell->filled && number != 0 && !cell->dash;
		scored |= r->collected && cell->whole;
		repeats |= cell->whole && cell->number == above->number;
		falls |= cell->whole && cell->number < above->number;
	}
	/* Where the winner collects, a blocked round scores nothing. */
	if (!played && !(r->collected && is_followed(r, row))) {
		r->unplayed_line = r->unplayed_line ? r->unplayed_line :
						      r->builder->source->line;
		return true;
	}
	if (!(r->columns->numbered ? builder_add_round(r->builder, label->round,
					 sheet_line_read(label->text).only) :
				     builder_add_next_round(r->builder)) ||
	    !fit_round(r, numbers, &out))
		return false;
	scores->rounds[round].scored = scored;
	for (int seat = 0; seat < scores->seats; seat++)
		if (!gone[seat] &&
		    !write_entry(r, row, seat, numbers[seat], out))
			return false;
	for (int below = row + 1; adjusts(r, below); below++)
		if (!read_adjustments(r, below))
			return false;
	if (!builder_count_round(r->builder))
		return false;
	if (r->blank_is_out && scores->rounds[round].out != blank)
		return builder_fail(
		    r->builder, "going out is written in two ways");
	count_rises(r, row);
	r->rounds = scores->counted;
	if (scores->counted > round && scores->rounds[round].out == NOBODY) {
		r->blocked_line =
		    r->blocked++ ? r->blocked_line : scores->rounds[round].line;
		r->standstills += repeats && !falls;
	}
	return check_beside(r, row);
}

/* A last row with nobody out is the totals, if most of its cells are. */
static bool
resembles_totals(const struct attempt *r, int row)
{
	const struct scorecard *scores = &r->builder->scores;
	int agreeing = 0;

	for (int seat = 0; seat < scores->seats; seat++) {
		const struct cell *cell = cell_of(r, row, seat);

		if (!cell->whole || cell->number == 0)
			return false;
		agreeing += total_agrees(scores, seat, cell);
	}
	return r->meaning != CELLS_TOTALS && 2 * agreeing > scores->seats &&
	    !is_followed(r, row);
}

/* Totals above the rounds are left in `early`, to be checked last. */
static bool
read_row(struct attempt *r, int row, int *early)
{
	const struct scorecard *scores = &r->builder->scores;
	const struct cell *first = cells_first(r->table, row),
			  *label = cells_at(r->table, row, r->columns->rounds);
	bool numbered = r->columns->numbered;
	int filled = 0, entries = 0, dashes = 0, zeros = 0;

	for (int seat = 0; seat < scores->seats; seat++) {
		const struct cell *cell = cell_of(r, row, seat);

		filled += cell->filled;
		entries += cell->score || cell->figure || cell->win;
		dashes += cell->dash;
		zeros += cell->whole && cell->number == 0;
	}
	r->builder->source->line = first->line;
	if (sheet_line_read(first->text).kind == LINE_RULE)
		return builder_fail(
		    r->builder, "put the rule above the row of names");
	if (filled == 0 && sheet_line_read(first->text).kind == LINE_END)
		return builder_add_end(r->builder);
	if (adjusts(r, row))
		return row <= r->adjusted ||
		    builder_fail(r->builder,
			"put the adjustments right after their round");
	if (label->numbered && adjusts(r, row + 1))
		return read_round(r, row);
	if (filled == 0 || (dashes == filled && filled > 1 && !label->numbered))
		return true;
	if (label->numbered || (label->contract && !numbered))
		return read_round(r, row);
	/* A spreadsheet sums the word "out" as 0. */
	if (zeros == filled && !scorecard_uses_points(scores) &&
	    first->label == LABEL_TOTAL)
		return true;
	if (first->label == LABEL_TOTAL || label->label == LABEL_TOTAL) {
		*early = scores->round_count == 0 ? row : *early;
		return *early == row || check_totals(r, row);
	}
	if (entries > 0 &&
	    span_among(first->text,
		"bonus|bonuses|penalty|penalties|forfeit|forfeits|"))
		return builder_fail(r->builder,
		    "'%s' is not a round: to add its points to the round "
		    "before, head it Adjust, with a minus before any to take "
		    "off",
		    quote(first->text).text);
	if (label->label != LABEL_OTHER ||
	    (entries == 0 && (filled == 1 || (numbered && label->filled))))
		return skip_notes(r, true, label->filled ? label : first, "");
	/* An unnumbered second round may happen to equal the first. */
	if (filled == scores->seats && scores->counted > !numbered &&
	    check_totals(r, row))
		return numbered || zeros != 1 ||
		    skip_notes(r, true, first,
			", since it equals the totals: if it is a round, "
			"number the rounds");
	if (scores->counted > !numbered && resembles_totals(r, row))
		return check_totals(r, row);
	r->builder->source->line = first->line;
	if (!numbered)
		return read_round(r, row);
	return label->filled ?
	    builder_fail(r->builder,
		"'%s' is not a round: write its number, or Total, or Adjust",
		quote(label->text).text) :
	    builder_fail(r->builder,
		"these scores have no round, and are not the totals: number "
		"the round");
}

bool
reading_run(struct attempt *r, struct builder *builder)
{
	int early = 0;

	r->builder = builder;
	r->collected |=
	    r->meaning == CELLS_TOTALS && scorecard_collects(&builder->scores);
	if (!read_players(r))
		return false;
	for (int row = 1; row < r->table->rows; row++)
		if (!read_row(r, row, &early))
			return false;
	return early == 0 || check_totals(r, early);
}
