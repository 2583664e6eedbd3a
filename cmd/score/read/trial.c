#include "score/read/trial.h"

#include <inttypes.h>

enum { TALLY_ROUNDS_MAX = 10000 };

/* This is what one cell says of its player, in one meaning. */
struct value {
	enum value_kind { BLANK, NUMBER, MARK, TYPED, ABSENT, LEFT, GONE } kind;
	int number;
};

const struct cell *
trial_cell(const struct trial *t, int row, int seat)
{
	return cells_at(
	    &t->layout->block->grid, row, t->game->players[seat].column);
}

/* Returns a cell, and makes its line the one that a message names. */
static const struct cell *
visit(const struct trial *t, int row, int seat)
{
	const struct cell *cell = trial_cell(t, row, seat);

	if (cell->filled)
		t->builder->source->line = cell->line;
	return cell;
}

/*
 * A spreadsheet's own sum takes in an unfinished round, and leaves out the
 * points for a round that was missed.
 */
static bool
total_agrees(const struct trial *t, int seat, const struct cell *cell)
{
	const struct scorecard *scores = &t->builder->scores;
	int64_t gap = cell->number - scorecard_result(scores, seat);
	int unfinished = scorecard_round_begun(scores) ?
	    entry_adjusted(scorecard_entry(scores, scores->counted, seat)) :
	    0;

	if (!cell->whole)
		return !cell->filled || cell->dash || cell->word == ENTRY_LEFT;
	return gap == 0 || gap == unfinished ||
	    gap == -t->seats[seat].skipped ||
	    gap == unfinished - t->seats[seat].skipped;
}

/*
 * A total that agrees in one of those ways is not the one that is printed.  It
 * must not count against the meaning, or a worse one could be chosen.
 */
static bool
check_gap(struct trial *t, int seat, const struct cell *cell)
{
	const struct scorecard *scores = &t->builder->scores;
	const char *name = scores->players[seat].name.text;
	int64_t total = scorecard_result(scores, seat);
	int unfinished = scorecard_round_begun(scores) ?
	    entry_adjusted(scorecard_entry(scores, scores->counted, seat)) :
	    0;
	bool missed = cell->number != total + unfinished;

	t->parting_line = 0;
	if (!t->final || !cell->whole || cell->number == total)
		return true;
	if (missed && t->seats[seat].late)
		return builder_fail(t->builder,
		    "%s's total is given as %d, but is %" PRId64
		    " with the points for the "
		    "rounds missed: write absent in each empty cell to count "
		    "nothing for them, or skip to count them",
		    name, cell->number, total);
	if (!t->warned_of_total)
		source_warn(t->builder->source, cell->line,
		    "%s's total is given as %d, but counts as %" PRId64 ", %s",
		    name, cell->number, total,
		    missed ? "with the points for each skip" :
			     "without the unfinished round");
	t->warned_of_total = true;
	return true;
}

static bool
check_totals(struct trial *t, int row)
{
	const struct scorecard *scores = &t->builder->scores;
	const struct cell *first = cells_first(&t->layout->block->grid, row);
	int zeros = 0;

	for (int seat = 0; seat < scores->seats; seat++)
		zeros += cell_is_zero(trial_cell(t, row, seat));
	/* A spreadsheet sums the word "out" as 0. */
	if (zeros == scores->seats && !scorecard_uses_points(scores))
		return true;
	for (int seat = 0; seat < scores->seats; seat++) {
		const struct cell *cell = visit(t, row, seat);

		if (total_agrees(t, seat, cell)) {
			if (!check_gap(t, seat, cell))
				return false;
			continue;
		}
		why_set(&t->builder->source->why, NULL, "%s", "");
		if (t->layout->numbered && first->label == LABEL_NONE &&
		    first->entry)
			why_append(&t->builder->source->why,
			    "these scores have no round, and are not the "
			    "totals: ");
		else if (t->layout->numbered && first->label == LABEL_NONE)
			why_append(&t->builder->source->why,
			    "'%s' is not a round, a Total or an Adjust row: ",
			    quote(first->text).text);
		why_append(&t->builder->source->why,
		    "%s's total is given as '%s', but the rounds add up to "
		    "%" PRId64,
		    scores->players[seat].name.text, quote(cell->text).text,
		    scorecard_result(scores, seat));
		return false;
	}
	t->has_totals = true;
	t->totals_rows++;
	return true;
}

/* A total beside a round is its sum, or its owner's running total. */
static bool
check_beside(struct trial *t, int row)
{
	const struct scorecard *scores = &t->builder->scores;
	const struct cells *grid = &t->layout->block->grid;
	int last = scores->round_count - 1;
	int64_t sum = 0, written = 0;

	for (int seat = 0; seat < scores->seats; seat++) {
		sum += entry_adjusted(scorecard_entry(scores, last, seat));
		written += trial_cell(t, row, seat)->number;
	}
	for (int i = 0; i < arrlen(t->layout->totals); i++) {
		struct totals_column totals = t->layout->totals[i];
		const struct cell *cell = cells_at(grid, row, totals.column);
		bool headed = cells_at(grid, 0, totals.column)->filled;
		int seat = 0;

		while (seat < scores->seats &&
		    t->game->players[seat].column != totals.owner)
			seat++;
		if (!cell->entry || seat == scores->seats)
			continue;
		t->builder->source->line = cell->line;
		if (total_agrees(t, seat, cell)) {
			t->has_totals = true;
			if (!check_gap(t, seat, cell))
				return false;
		} else if (!headed)
			return builder_fail(t->builder,
			    "'%s' is under no player's name: add the name, or "
			    "put "
			    "quotes round a cell with commas",
			    quote(cell->text).text);
		else if (!cell->whole ||
		    (cell->number != sum &&
			(cell->number != written ||
			    arrlen(t->layout->totals) > 1)))
			return builder_fail(t->builder,
			    "round %d's total is given as '%s', but it adds up "
			    "to %" PRId64 ", and %s has %" PRId64 " so far",
			    scores->rounds[last].number, quote(cell->text).text,
			    sum, scores->players[seat].name.text,
			    scorecard_result(scores, seat));
	}
	return true;
}

/* Tells whether the winner of the row's round is the one who scores in it. */
static bool
winner_scores(const struct trial *t, int row)
{
	const struct scorecard *scores = &t->builder->scores;
	bool numbers = false;

	if (!scorecard_collects(scores))
		return !scorecard_uses_points(scores) &&
		    (t->meaning == CELLS_WINS || t->meaning == CELLS_TOTALS);
	for (int seat = 0; seat < scores->seats; seat++)
		numbers |= trial_cell(t, row, seat)->whole &&
		    !trial_cell(t, row, seat)->unit;
	return t->meaning == CELLS_TOTALS ||
	    (t->meaning == CELLS_POINTS && numbers);
}

/* Beside another sign of going out, a dash only stands for an empty cell. */
static bool
has_other_out(const struct trial *t, int row)
{
	const struct scorecard *scores = &t->builder->scores;

	for (int seat = 0; seat < scores->seats; seat++)
		if (scorecard_plays(scores, scores->round_count, seat) &&
		    cell_is_out(trial_cell(t, row, seat)) &&
		    !trial_cell(t, row, seat)->dash)
			return true;
	return false;
}

static struct value
value_of(struct trial *t, int row, int seat, bool dash_is_blank)
{
	const struct scorecard *scores = &t->builder->scores;
	const struct cell *cell = trial_cell(t, row, seat);
	int64_t total = scorecard_result(scores, seat);
	struct card_list list;
	struct why unused;

	if (!cell->filled || (cell->dash && dash_is_blank))
		return (struct value){BLANK, 0};
	if (cell->word == ENTRY_OUT)
		return (struct value){MARK, 0};
	if (!cell->whole)
		return (struct value){TYPED, 0};
	if (t->meaning == CELLS_CARDS && cell->number > 0 && !cell->unit)
		return cards_read(cell->text, CARDS_SCORED, &list, &unused) ?
		    (struct value){
			NUMBER, card_list_points(&list, scores->rules.points)} :
		    (struct value){TYPED, 0};
	if (t->meaning != CELLS_TOTALS)
		return (struct value){NUMBER, cell->number};
	if (cell->number == 0 && scorecard_uses_points(scores)) {
		t->zero_marks |= total > 0;
		return (struct value){NUMBER, 0};
	}
	t->rises += total > 0 && cell->number > total;
	return (struct value){NUMBER, (int)(cell->number - total)};
}

/* Tells whether the next row of totals takes in the round's numbers. */
static bool
is_summed(
    const struct trial *t, int at, const struct value *values, bool *has_totals)
{
	const struct scorecard *scores = &t->builder->scores;
	const struct fact *facts = t->game->facts;

	while (at < arrlen(facts) && facts[at].kind != FACT_TOTALS)
		at++;
	*has_totals = at < arrlen(facts);
	for (int seat = 0; *has_totals && seat < scores->seats; seat++)
		if (values[seat].number > 0 &&
		    trial_cell(t, facts[at].row, seat)->number -
			    values[seat].number ==
			scorecard_result(scores, seat))
			return true;
	return false;
}

/*
 * A blank is a late arrival before a player's first entry, and a leaver after
 * the last.  It marks going out if that is how the sheet does it, or if the
 * totals show that the round is over.  Any other blank is yet to be filled in.
 */
static void
settle_blanks(struct trial *t, int at, struct value *values)
{
	int seats = t->builder->scores.seats, blanks = 0, filled = 0, outs = 0;
	bool last = at + 1 == t->played, has_totals;
	bool summed = is_summed(t, at, values, &has_totals);

	for (int seat = 0; seat < seats; seat++) {
		blanks += values[seat].kind == BLANK;
		filled +=
		    values[seat].kind != BLANK && values[seat].kind != GONE;
		outs += values[seat].kind == MARK ||
		    (values[seat].kind == NUMBER && values[seat].number == 0);
	}
	bool over = !last || (summed && (filled > 1 || t->blank_outs > 0));

	for (int seat = 0; seat < seats; seat++) {
		struct seat_facts facts = t->seats[seat];

		if (values[seat].kind != BLANK)
			continue;
		if (outs == 0 && blanks == 1 &&
		    (has_totals ?
			    over :
			    !t->has_outs && (!last || t->blank_outs > 0))) {
			values[seat].kind = MARK;
			t->blank_outs++;
		} else if (outs == 0 || filled < 2)
			continue;
		else if (at < facts.first)
			values[seat].kind = ABSENT;
		else if (facts.last >= 0 && at > facts.last && over)
			values[seat].kind = LEFT;
	}
}

static bool
is_away(const struct cell *cell)
{
	return cell->word == ENTRY_SKIP || entry_says_absent(cell->text);
}

/* Adds a round that the seat won, and that anyone who was away sat out. */
static bool
add_win(struct trial *t, int row, int winner)
{
	bool ok = builder_add_next_round(t->builder);

	for (int seat = 0; ok && seat < t->builder->scores.seats; seat++)
		ok = !is_away(trial_cell(t, row, seat)) ||
		    builder_add_points(t->builder, seat, ENTRY_SKIP, 0);
	return ok && builder_add_points(t->builder, winner, ENTRY_OUT, 0) &&
	    builder_count_round(t->builder);
}

/* A row of wins may count several, as it does for a whole night. */
static bool
read_tally(struct trial *t, int at, const struct value *values)
{
	struct builder *builder = t->builder;
	const struct fact *fact = &t->game->facts[at];
	bool sums =
	    t->final && at >= 2 && fact->may_part && !fact->label->filled;

	for (int seat = 0; seat < builder->scores.seats; seat++)
		sums &= values[seat].number ==
		    scorecard_result(&builder->scores, seat);
	if (sums)
		return builder_fail(builder,
		    "these wins add up those above them: if they are totals, "
		    "head them Total; if not, number the rows");
	t->tallied = builder->scores.tallied = true;
	for (int seat = 0; seat < builder->scores.seats; seat++) {
		if ((values[seat].kind == TYPED &&
			!is_away(trial_cell(t, fact->row, seat))) ||
		    values[seat].number < 0 ||
		    (!t->stated && values[seat].number > TALLY_LIKELY) ||
		    values[seat].number >
			TALLY_ROUNDS_MAX - builder->scores.counted)
			return builder_fail(builder,
			    "%s's cell is no count of wins",
			    builder->scores.players[seat].name.text);
		for (int i = 0;
		     i < values[seat].number + (values[seat].kind == MARK); i++)
			if (!add_win(t, fact->row, seat))
				return false;
	}
	return true;
}

/*
 * A late arrival skips each earlier round.  If a target ends the game, that
 * could end it too, so the player is kept level with the worst total instead.
 */
static bool
write_absence(struct trial *t, int seat)
{
	const struct scorecard *scores = &t->builder->scores;
	int64_t worst = 0;

	t->seats[seat].late = true;
	if (scores->rules.scoring.target == NO_TARGET ||
	    scorecard_collects(scores))
		return builder_add_points(t->builder, seat, ENTRY_SKIP, 0);
	for (int other = 0; other < scores->seats; other++) {
		int64_t total = scores->totals[other].points +
		    scorecard_entry(scores, scores->counted, other)->points;

		worst = total > worst ? total : worst;
	}
	return builder_add_points(t->builder, seat, ENTRY_POINTS,
	    (int)(worst - scores->totals[seat].points));
}

/* A bare number is points, unless it can only be a card, or others are cards.
 */
static bool
write_number(struct trial *t, int row, int seat, int number, bool winner)
{
	struct builder *builder = t->builder;
	const struct scorecard *scores = &builder->scores;
	const struct cell *cell = trial_cell(t, row, seat);
	const struct name *name = &scores->players[seat].name;
	bool wins = winner && !scorecard_uses_points(scores);
	char text[16];

	if (number < 0 && t->meaning == CELLS_TOTALS && t->seats[seat].late)
		return builder_fail(builder,
		    "%s came late, and has %" PRId64
		    " points for the rounds missed: to "
		    "start from 0, write absent in each empty cell",
		    name->text, scorecard_result(scores, seat));
	if (number < 0 && t->meaning == CELLS_TOTALS && !t->layout->numbered &&
	    scores->counted == 1)
		return builder_fail(builder,
		    "%s's total falls: number the rounds if the newest is "
		    "first",
		    name->text);
	if (number <
		(t->stated && t->meaning == CELLS_POINTS ? -POINTS_MAX : 0) ||
	    number > (wins ? 1 : POINTS_MAX))
		return builder_fail(builder,
		    "%s cannot score %d %s in one round", name->text, number,
		    wins ? "wins" : "points");
	if (t->stated || number == 0 || wins)
		return true;
	bool possible = entry_is_possible(number, &scores->rules, 0);

	if (winner || t->meaning == CELLS_TOTALS)
		return possible ||
		    builder_fail(
			builder, "no cards add up to %d points", number);
	if (!possible && t->lone_card == NULL)
		t->lone_card = cell;
	snprintf(text, sizeof(text), "=%d", number);
	return builder_add_entry(builder, name_span(name),
	    number < 1000 && !cell->unit && (t->has_cards || !possible) ?
		cell->text :
		span_of(text));
}

/* Returns the seat that the numbers show to be out, or NOBODY if several are.
 */
static int
find_out(const struct value *values, int seats, bool winner, int *outs)
{
	int out = NOBODY, negatives = 0, negative = NOBODY;

	*outs = 0;
	for (int seat = 0; seat < seats; seat++) {
		struct value value = values[seat];

		if (value.kind == MARK ||
		    (value.kind == NUMBER &&
			(winner ? value.number > 0 : value.number == 0)))
			out = (*outs)++ == 0 ? seat : NOBODY;
		if (value.number < 0)
			negative = negatives++ == 0 ? seat : NOBODY;
	}
	/* A bonus for going out takes that player below 0. */
	return *outs == 0 && !winner ? negative : out;
}

static bool
write_entries(struct trial *t, int row, const struct value *values, bool winner)
{
	struct builder *builder = t->builder;
	const struct scorecard *scores = &builder->scores;
	int last = scores->round_count - 1, outs;
	int out = find_out(values, scores->seats, winner, &outs);
	bool strict = outs > 1 &&
	    !(t->stated && t->meaning == CELLS_POINTS &&
		scorecard_uses_points(scores)),
	     ok = true;

	for (int seat = 0; ok && seat < scores->seats; seat++) {
		const struct cell *cell = visit(t, row, seat);
		enum value_kind kind = values[seat].kind;
		int number = values[seat].number;
		bool is_out = kind == MARK || seat == out ||
		    (strict && (winner ? number > 0 : number == 0));

		if (kind == TYPED && cell->word == ENTRY_NONE &&
		    (winner || t->meaning == CELLS_TOTALS))
			return builder_fail(builder, "'%s' is no number",
			    quote(cell->text).text);
		if (kind == TYPED && cell->word == ENTRY_NONE &&
		    !t->has_cards && t->meaning != CELLS_CARDS &&
		    !entry_read(cell->text, &scores->rules, 0,
			&(struct parsed_entry){0}, &builder->source->why) &&
		    memchr(cell->text.at, '+', span_size(cell->text)) == NULL)
			return builder_fail(builder,
			    "'%s' is not a score: write a whole number, out, "
			    "skip, absent or left",
			    quote(cell->text).text);
		if (kind == TYPED)
			ok = builder_add_entry(builder,
			    name_span(&scores->players[seat].name), cell->text);
		else if (kind == LEFT)
			ok = builder_add_points(builder, seat, ENTRY_LEFT, 0);
		else if (kind == BLANK && winner && outs > 0)
			ok = builder_add_points(builder, seat, ENTRY_POINTS, 0);
		else if (kind == MARK || kind == NUMBER)
			ok = write_number(t, row, seat, number, winner) &&
			    (scorecard_entry(scores, last, seat)->kind !=
				    ENTRY_NONE ||
				builder_add_points(builder, seat,
				    is_out ? ENTRY_OUT : ENTRY_POINTS, number));
	}
	for (int seat = 0; ok && seat < scores->seats; seat++)
		ok = values[seat].kind != ABSENT || write_absence(t, seat);
	return ok;
}

/* The row has points under the names, or is a typed sheet's adjust line. */
static bool
read_adjustments(struct trial *t, int row)
{
	const struct scorecard *scores = &t->builder->scores;
	const struct cell *first = cells_first(&t->layout->block->grid, row);
	struct adjustment adjustment;

	t->builder->source->line = first->line;
	if (first->label != LABEL_ADJUST)
		return sheet_line_read_adjustment(
			   sheet_line_read(first->text).words, &adjustment,
			   &t->builder->source->why) &&
		    builder_add_adjustment(t->builder, adjustment);
	for (int seat = 0; seat < scores->seats; seat++) {
		const struct cell *cell = visit(t, row, seat);

		adjustment.name = name_span(&scores->players[seat].name);
		if (!cell->filled || cell->dash)
			continue;
		if (!entry_read_signed(cell->text, &adjustment.points))
			return builder_fail(t->builder,
			    "'%s' is not an adjustment, such as -50",
			    quote(cell->text).text);
		if (adjustment.points != 0 &&
		    !builder_add_adjustment(t->builder, adjustment))
			return false;
	}
	return true;
}

/* Tells whether some number of the round is that of the round before. */
static bool
stands_still(const struct trial *t, int at)
{
	const struct fact *fact = &t->game->facts[at];

	for (int seat = 0; at > 0 && seat < t->builder->scores.seats; seat++)
		if (trial_cell(t, fact->row, seat)->number > 0 &&
		    trial_cell(t, fact->row, seat)->number ==
			trial_cell(t, fact[-1].row, seat)->number)
			return true;
	return false;
}

/* Without a number, a row that is no good round and is mostly the totals is. */
static bool
resembles_totals(const struct trial *t, int row)
{
	const struct scorecard *scores = &t->builder->scores;
	int agreeing = 0, zeros = 0;

	for (int seat = 0; seat < scores->seats; seat++) {
		const struct cell *cell = trial_cell(t, row, seat);

		if (!cell->whole)
			return false;
		agreeing += total_agrees(t, seat, cell);
		zeros += cell_is_zero(cell);
	}
	if (t->layout->numbered || scores->counted < 2 ||
	    t->meaning == CELLS_TOTALS)
		return false;
	if (scorecard_uses_points(scores) && !scorecard_collects(scores))
		return zeros != 1 && 2 * agreeing > scores->seats;
	return agreeing == scores->seats &&
	    zeros != (winner_scores(t, row) ? scores->seats - 1 : 1) &&
	    !(t->meaning == CELLS_WINS && t->tallied);
}

static bool
read_round(struct trial *t, int at)
{
	struct builder *builder = t->builder;
	struct scorecard *scores = &builder->scores;
	const struct fact *fact = &t->game->facts[at];
	struct value values[PLAYERS_MAX] = {0};
	int row = fact->row, round = scores->round_count;
	int64_t wins = 0;
	bool winner = winner_scores(t, row),
	     dash_is_blank = winner || has_other_out(t, row);

	builder->source->line = cells_first(&t->layout->block->grid, row)->line;
	if (!fact->label->whole && !fact->label->contract &&
	    resembles_totals(t, row))
		return check_totals(t, row);
	/* Totals that rise on, or that have run on once, are those of one game.
	 */
	if (fact->may_part && t->parting_line == 0 &&
	    t->meaning != CELLS_TOTALS &&
	    (fact->after_gap || t->totals_rows == 1))
		t->parting_line = builder->source->line;
	for (int seat = 0; seat < scores->seats; seat++) {
		values[seat] = value_of(t, row, seat, dash_is_blank);
		wins += values[seat].number;
		if (!scorecard_plays(scores, round, seat) &&
		    values[seat].kind != TYPED && values[seat].number == 0)
			values[seat].kind = GONE;
		/* In score's own CSV, a player's rows stop when the player
		 * leaves. */
		if (values[seat].kind == BLANK && t->layout->block->own)
			values[seat].kind = LEFT;
	}
	if (t->meaning == CELLS_WINS && !t->layout->named &&
	    (wins > 1 || t->tallied))
		return read_tally(t, at, values);
	if (!winner && scorecard_uses_points(scores))
		settle_blanks(t, at, values);
	if (!(t->layout->numbered ?
		    builder_add_round(builder, fact->label->round,
			sheet_line_read(fact->label->text).only) :
		    builder_add_next_round(builder)))
		return false;
	scores->rounds[round].scored = winner && scorecard_collects(scores);
	if (!write_entries(t, row, values, winner))
		return false;
	for (int i = 1; i <= fact->adjustments; i++)
		if (!read_adjustments(t, row + i))
			return false;
	if (!builder_count_round(builder))
		return false;
	for (int seat = 0; scores->counted > round && seat < scores->seats;
	     seat++)
		if (values[seat].kind == ABSENT ||
		    scorecard_entry(scores, round, seat)->kind == ENTRY_SKIP)
			t->seats[seat].skipped +=
			    scorecard_entry(scores, round, seat)->points;
	if (scores->counted > round && scores->rounds[round].out == NOBODY) {
		t->blocked_line =
		    t->blocked++ ? t->blocked_line : scores->rounds[round].line;
		t->standstills += stands_still(t, at);
	}
	return check_beside(t, row);
}

/* A round not yet played has zeros, or the running totals as they were. */
static bool
is_unplayed(const struct trial *t, int at)
{
	const struct fact *fact = &t->game->facts[at];
	int seats = t->builder->scores.seats, zeros = 0, same = 0, blanks = 0;

	if (fact->kind != FACT_ROUND)
		return true;
	for (int seat = 0; seat < seats; seat++) {
		const struct cell *cell = trial_cell(t, fact->row, seat);

		blanks += !cell->filled || cell->dash;
		zeros += cell_is_zero(cell);
		same += cell->whole && at > 0 && t->meaning == CELLS_TOTALS &&
		    cell->number == trial_cell(t, fact[-1].row, seat)->number;
	}
	return fact->adjustments == 0 &&
	    !(t->layout->block->own &&
		scorecard_uses_points(&t->builder->scores)) &&
	    ((zeros > 1 && zeros + blanks == seats) ||
		(same > 1 && same + blanks == seats));
}

static bool
seat_players(struct trial *t)
{
	const struct fact *facts = t->game->facts;

	for (int seat = 0; seat < arrlen(t->game->players); seat++) {
		visit(t, 0, seat);
		if (!builder_add_player(
			t->builder, t->game->players[seat].name))
			return false;
	}
	for (t->played = (int)arrlen(facts);
	     t->played > 0 && is_unplayed(t, t->played - 1);)
		t->played--;
	for (int seat = 0; seat < t->builder->scores.seats; seat++) {
		t->seats[seat] = (struct seat_facts){.first = -1, .last = -1};
		for (int at = 0; at < t->played; at++) {
			const struct cell *cell =
			    trial_cell(t, facts[at].row, seat);

			if (facts[at].kind != FACT_ROUND)
				continue;
			t->has_cards |= cell->cards;
			t->has_outs |= cell_is_out(cell);
			if (!cell->filled ||
			    (cell->dash && has_other_out(t, facts[at].row)))
				continue;
			t->seats[seat].first =
			    t->seats[seat].last < 0 ? at : t->seats[seat].first;
			t->seats[seat].last = at;
		}
	}
	return builder_end_players(t->builder);
}

static bool
read_faults(struct trial *t, int row)
{
	struct scorecard *scores = &t->builder->scores;

	for (int seat = 0; seat < scores->seats; seat++) {
		const struct cell *cell = visit(t, row, seat);

		if (cell->filled &&
		    !fault_read(cell->text, &scores->totals[seat].fault))
			return builder_fail(t->builder,
			    "a fault is timeout, crash or illegal, not '%s'",
			    quote(cell->text).text);
	}
	return true;
}

bool
trial_read(struct trial *t, struct builder *builder)
{
	const struct cells *grid = &t->layout->block->grid;

	t->builder = builder;
	if (!seat_players(t))
		return false;
	for (int at = 0; at < arrlen(t->game->facts); at++) {
		const struct fact *fact = &t->game->facts[at];
		bool ok = true;

		builder->source->line = cells_first(grid, fact->row)->line;
		if (fact->kind == FACT_ROUND && at < t->played)
			ok = read_round(t, at);
		else if (fact->kind == FACT_ROUND && t->meaning == CELLS_TOTALS)
			t->rises++;
		else if (fact->kind == FACT_ROUND && at == t->played)
			source_warn(builder->source, builder->source->line,
			    "rounds in which everybody scores 0 are not yet "
			    "played");
		else if (fact->kind == FACT_TOTALS)
			ok = check_totals(t, fact->row);
		else if (fact->kind == FACT_FAULTS)
			ok = read_faults(t, fact->row);
		else if (fact->kind == FACT_END)
			ok = builder_add_end(builder);
		if (!ok)
			return false;
	}
	return !t->final || t->parting_line == 0 ||
	    source_fail(builder->source, t->parting_line,
		"another game may start here, after %s: if so, put a row that "
		"says Game above it; if not, number the rounds",
		t->totals_rows > 0 ? "the totals" : "the empty row");
}

/* Blocked rounds are rare, so something else must vouch for many. */
static bool
check_blocked(struct trial *t)
{
	const struct scorecard *scores = &t->builder->scores;

	if (t->stated || t->has_cards ||
	    (t->layout->named &&
		(t->has_totals ||
		    (t->blocked == 1 && t->layout->numbered &&
			scores->first_number == 1))) ||
	    (2 * t->blocked <= scores->counted && t->standstills < 2))
		return true;
	return source_fail(t->builder->source, t->blocked_line,
	    "nobody is out in this round (%d of %d are like it): a row must be "
	    "one round, not a whole game",
	    t->blocked, scores->counted);
}

static void
keep_results(struct trial *t)
{
	const struct scorecard *scores = &t->builder->scores;
	int leaders = 0, first = 0;

	t->finished = scores->finished && scorecard_last_round(scores) == 0 &&
	    !scorecard_is_endless(scores);
	t->outcome.text[0] = '\0';
	for (int seat = 0; seat < scores->seats; seat++) {
		t->results[seat] = scorecard_result(scores, seat);
		if ((t->leads[seat] = scorecard_place(scores, seat) == 1))
			why_append(&t->outcome, "%s%s",
			    leaders++ ? " and " : "",
			    scores->players[first = seat].name.text);
	}
	why_append(&t->outcome, " %s with %" PRId64,
	    leaders == 1 ? "leads" : "lead", t->results[first]);
}

bool
trial_fits(struct trial *t, const struct scorecard *scores)
{
	static const struct score_listener deaf;
	struct source source = {.setup = t->layout->block->source->setup,
	    .listener = &deaf,
	    .line = t->layout->block->source->line};
	struct builder builder;

	builder_open_like(&builder, &source, scores);
	t->fits = trial_read(t, &builder) && check_blocked(t);
	t->counted = builder.scores.counted;
	t->outcome = source.why;
	t->line = source.line;
	if (t->fits)
		keep_results(t);
	builder_close(&builder);
	t->builder = NULL;
	return t->fits;
}

bool
trial_read_whole_game(struct trial *t, struct builder *builder)
{
	struct scorecard *scores = &builder->scores;
	const struct cells *grid = &t->layout->block->grid;
	const struct fact *fact = t->game->facts;

	t->builder = builder;
	for (int seat = 0; seat < arrlen(t->game->players); seat++) {
		const struct cell *cell = visit(t, fact->row, seat);

		if (!builder_add_player(builder, t->game->players[seat].name))
			return false;
		if (!cell->whole)
			return builder_fail(builder,
			    "'%s' is no total: write a number, or nothing for "
			    "someone who did not play",
			    quote(cell->text).text);
		if (cell->number == 0 && !scorecard_collects(scores))
			source_warn(builder->source, cell->line,
			    "%s's 0 is taken as a total: leave the cell empty "
			    "for someone who did not play",
			    scores->players[seat].name.text);
		scores->totals[seat].points = cell->number;
	}
	if (fact->adjustments > 0)
		return builder_fail(
		    builder, "final totals take no Adjust row: add it to them");
	if (cells_at(grid, fact->row, t->layout->lengths)->number > 0)
		scores->rules.scoring.rounds =
		    cells_at(grid, fact->row, t->layout->lengths)->number;
	else if (scorecard_is_endless(scores))
		scores->rules.scoring.rounds = 0;
	scores->totals_only = scores->finished = true;
	while (++fact < t->game->facts + arrlen(t->game->facts))
		if (fact->kind == FACT_FAULTS && !read_faults(t, fact->row))
			return false;
	return builder_end_players(builder);
}
