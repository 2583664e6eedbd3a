/*
 * The second step starts here.  It finds each block of scores among the titles,
 * and copies it to a grid of one shape, with the names across the top.
 */
#include "score/read/spreadsheet.h"

/* These count the cells of one row. */
struct row_counts {
	int filled, names, entries, outs;
	int sure;      /* entries and rounds that cannot be names */
	int rounds;    /* cells that could head a round */
	int subheads;  /* words such as Score and Total */
	int first;     /* the column of the first that could head a round */
	bool counting; /* Its numbers count as rounds do. */
};

static struct row_counts
count_row(const struct cells *sheet, int row)
{
	struct row_counts n = {.counting = true};
	int first = -1, last = -1, ups = 0, downs = 0, repeats = 0, steps = 0;
	int words = 0;
	/* Beside a date, W marks a win and is no name. */
	bool dated = cells_first(sheet, row)->date;

	for (int column = 0; column < cells_width(sheet, row); column++) {
		const struct cell *cell = cells_at(sheet, row, column);
		bool serial = cell->serial && !cell->date && !cell->cards;

		n.filled += cell->filled;
		n.names += cell->name;
		n.entries += cell->entry;
		n.outs += cell_is_out(cell);
		n.sure += (cell->entry || cell->numbered) &&
		    (!cell->name || (dated && cell->word == ENTRY_OUT));
		n.subheads +=
		    cell->label == LABEL_POINTS || cell->label == LABEL_TOTAL;
		n.counting &=
		    serial || cell->contract || !cell->entry || cell->name;
		words += cell->name && !serial;
		if (serial || cell->contract || cell->date)
			n.first = n.rounds++ == 0 ? column : n.first;
		if (!serial)
			continue;
		steps += last >= 0;
		ups += last >= 0 &&
		    (cell->round == last + 1 ||
			(cell->round == first && last > first));
		downs += cell->round == last - 1;
		repeats += cell->round == last;
		first = first < 0 ? cell->round : first;
		last = cell->round;
	}
	/* The cards dealt count up too, but so may the scores beside a name. */
	bool dealt = first > 1 && ups + repeats == steps && words == 0 &&
	    (ups > 0 || !cells_at(sheet, row, n.first)->whole ||
		(n.filled > 2 &&
		    cells_first(sheet, row)->label == LABEL_ROUND));

	n.counting &= n.rounds > 0 &&
	    (first < 0 || dealt || (first == 1 && ups == steps) ||
		(last == 1 && downs == steps));
	return n;
}

static bool
has(const struct cells *sheet, int row, enum cell_label label)
{
	return cells_find(sheet, row, label) != NOWHERE;
}

/* Under the names may stand a row such as "Score, Total, Score, Total". */
static bool
is_subheading(const struct cells *grid, int row)
{
	struct row_counts n = count_row(grid, row);

	return n.subheads >= 2 && n.sure == 0;
}

/* Returns the column of the first name in the row, or NOWHERE. */
static int
find_name(const struct cells *sheet, int row)
{
	for (int column = 0; column < cells_width(sheet, row); column++)
		if (cells_at(sheet, row, column)->name)
			return column;
	return NOWHERE;
}

/* Returns the row, or the first below it that is no note or bare title. */
static int
skip_notes(const struct cells *sheet, int row)
{
	for (int last = row + 3; row < last && row < sheet->rows; row++) {
		struct row_counts n = count_row(sheet, row);
		enum cell_label label = cells_first(sheet, row)->label;

		if (n.filled == 1 ?
			n.sure > 0 :
			(label != LABEL_NOTES && label != LABEL_DATE) ||
			    has(sheet, row, LABEL_ROUND))
			break;
	}
	return row;
}

/* A player who has not scored yet has only a name in the row. */
static int
first_player(const struct cells *sheet, int top)
{
	int row = top + 1, last = skip_notes(sheet, row);

	while (row < last && !cells_first(sheet, row)->name)
		row++;
	return row;
}

/* Returns the column of a block that has its names down the side. */
static int
find_names(const struct cells *sheet, int top)
{
	int column = cells_find(sheet, top, LABEL_PLAYER);
	int below = first_player(sheet, top);

	for (int i = 0; column == NOWHERE && i < sheet->columns; i++) {
		const struct cell *head = cells_at(sheet, top, i);

		if (cells_at(sheet, below, i)->name && !head->serial &&
		    !head->contract && head->label < LABEL_NOTES &&
		    (head->label != LABEL_GAME ||
			i + 1 >= count_row(sheet, top).first))
			column = i;
	}
	return column;
}

/* Tells whether the row heads the rounds, with a player's row under it. */
static bool
heads_rounds(const struct cells *sheet, int row)
{
	struct row_counts n = count_row(sheet, row);
	int below = first_player(sheet, row), names = find_names(sheet, row);
	const struct cell *under = cells_at(sheet, below, n.first);

	if (cells_width(sheet, row) < 2 || has(sheet, below, LABEL_ROUND) ||
	    has(sheet, below, LABEL_PLAYER))
		return false;
	/* "Player 1, Player 2" counts up, and yet has no names under it. */
	if (below == sheet->rows)
		return n.counting && n.sure > 0;
	if (names == NOWHERE || !cells_at(sheet, below, names)->name ||
	    (under->name && !under->entry && n.rounds > 0))
		return false;
	if (has(sheet, row, LABEL_PLAYER))
		return count_row(sheet, skip_notes(sheet, row + 1)).sure > 0 &&
		    cells_width(sheet, row) >= cells_width(sheet, below);
	return n.counting &&
	    (n.names < 2 || n.names == n.rounds || n.sure >= 2) &&
	    (n.sure > 0 || n.names == 0 || count_row(sheet, below).sure > 0) &&
	    (n.rounds > 1 || n.names == 0);
}

/* Tells whether the row is a name and then only scores. */
static bool
is_player(const struct cells *sheet, int row)
{
	struct row_counts n = count_row(sheet, row);
	const struct cell *first = cells_first(sheet, row);

	return first->name && n.sure > 0 &&
	    n.entries - first->entry == n.filled - 1;
}

/* Returns the shape of the block that starts at this row, if one does. */
static enum shape
shape_of(const struct cells *sheet, int row)
{
	int below = skip_notes(sheet, row + 1);
	struct row_counts n = count_row(sheet, row);
	bool rounds = has(sheet, row, LABEL_ROUND);

	if (n.rounds == 0 && n.filled >= 2 && n.sure == 0 &&
	    (has(sheet, row, LABEL_PLAYER) ?
		    has(sheet, row, LABEL_POINTS) ||
			(n.names < 2 && (rounds || n.subheads > 0)) :
		    n.names == 1 && has(sheet, row, LABEL_POINTS) &&
			cells_at(sheet, below, find_name(sheet, row))->name))
		return SHAPE_LONG;
	if (heads_rounds(sheet, row) &&
	    !(n.sure == 0 && rounds && n.names >= 2))
		return SHAPE_DOWN;
	if (rounds && n.filled >= 3 && n.names > 0)
		return SHAPE_ACROSS;
	if (n.names >= 2 && n.sure == 0 &&
	    (has(sheet, row, LABEL_DATE) || !heads_rounds(sheet, below)) &&
	    (is_subheading(sheet, row + 1) ?
		    count_row(sheet, row + 1).names == 0 :
		    below == sheet->rows ||
			(count_row(sheet, below).sure > 0 &&
			    !has(sheet, below, LABEL_ROUND) &&
			    !(is_player(sheet, below) &&
				cells_width(sheet, below) >
				    cells_width(sheet, row) + sheet->spaced))))
		return SHAPE_ACROSS;
	if (!sheet->spaced && is_player(sheet, row) &&
	    is_player(sheet, row + 1) && !heads_rounds(sheet, row + 1) &&
	    (row == 0 || count_row(sheet, row - 1).filled < 2 ||
		cells_width(sheet, row - 1) != cells_width(sheet, row)))
		return SHAPE_BARE;
	return SHAPE_NONE;
}

/* Among scores, a row of words could be notes, and a row of numbers scores. */
static bool
starts_block(const struct block *block, int row)
{
	const struct cell *first = cells_first(block->sheet, row);
	bool same = span_equal(
	    first->text, cells_first(block->sheet, block->top)->text);
	bool across = block->shape == SHAPE_ACROSS;

	if (!same &&
	    (first->label == LABEL_TOTAL || first->label >= LABEL_NOTES ||
		span_is(first->text, "Fault")))
		return false;
	switch (shape_of(block->sheet, row)) {
	case SHAPE_NONE:
	case SHAPE_BARE:
		return false;
	case SHAPE_DOWN:
		return block->shape == SHAPE_DOWN ?
		    same || !first->name :
		    first->label == LABEL_PLAYER || first->label == LABEL_ROUND;
	default:
		return has(block->sheet, row, LABEL_ROUND) || same ||
		    (across && first->label == LABEL_NONE);
	}
}

/* Returns the words of a game line, or else the name of a game, or nothing. */
static struct span
named_game(struct span text)
{
	struct sheet_line line = sheet_line_read(text);
	struct span words = line.kind == LINE_GAME ? line.words : text;
	const struct game *game = sheet_line_take_game(&words);

	if (game == NULL)
		return span_of("");
	return line.kind == LINE_GAME ? line.words : span_of(game->name);
}

static bool
is_title(const struct block *block, int row)
{
	const struct cell *first = cells_first(block->sheet, row);
	enum sheet_line_kind kind = sheet_line_read(first->text).kind;

	return count_row(block->sheet, row).sure == 0 && !first->contract &&
	    kind != LINE_END && kind != LINE_ADJUST &&
	    !span_is(first->text, "Fault") &&
	    (block->shape == SHAPE_ACROSS || !first->name ||
		kind != LINE_OTHER);
}

/* Tells whether a long block has each player's rounds together. */
static bool
is_by_player(const struct block *block, int names)
{
	return cell_same_name(cells_at(block->sheet, block->first, names)->text,
	    cells_at(block->sheet, block->first + 1, names)->text);
}

/* Keeps the column's last value in `key`, and tells whether it has changed. */
static bool
key_changes(const struct cell *cell, struct span *key)
{
	struct span last = *key;

	if (!cell->filled || cell->label != LABEL_NONE)
		return false;
	*key = cell->text;
	return last.at != NULL && !span_equal(last, *key);
}

/* Tells whether the name in this row has been in the block before. */
static bool
comes_again(const struct block *block, int row, int names)
{
	const struct cell *name = cells_at(block->sheet, row, names);

	return name->name && row > block->first + 1 &&
	    span_equal(
		name->text, cells_at(block->sheet, block->first, names)->text);
}

/*
 * A block ends above other headings and their titles, and where another game is
 * named.  With the names down the side, it holds one game.
 */
static void
find_end(struct block *block)
{
	const struct cells *sheet = block->sheet;
	int keys = cells_find(sheet, block->top, LABEL_GAME);
	int dates = cells_find(sheet, block->top, LABEL_DATE);
	int names = find_names(sheet, block->top), row;
	bool down = block->shape == SHAPE_DOWN;
	bool single = keys != names &&
	    (down ||
		(block->shape == SHAPE_LONG && !is_by_player(block, names)));
	struct span game = {0}, date = {0};

	for (row = block->first; row < sheet->rows; row++) {
		struct span text = cells_first(sheet, row)->text;
		struct span named =
		    named_game(cells_at(sheet, row, keys)->text);

		if (starts_block(block, row)) {
			while (row > block->first && is_title(block, row - 1))
				row--;
			break;
		}
		if (count_row(sheet, row).filled == 1 &&
		    (!span_empty(named_game(text)) ||
			(block->shape != SHAPE_ACROSS && row > block->first &&
			    sheet_line_read(text).kind == LINE_GAME)))
			break;
		if ((key_changes(cells_at(sheet, row, keys), &game) &&
			(single ||
			    (!span_empty(named) &&
				!span_equal(named, block->game)))) ||
		    (down &&
			(key_changes(cells_at(sheet, row, dates), &date) ||
			    comes_again(block, row, names))))
			break;
		if (!span_empty(named))
			block->game = named;
	}
	block->end = row;
	if (down && date.at != NULL)
		block->date = cells_at(sheet, block->first, dates)->text;
}

/* Among the titles, each of these outranks those before it. */
enum date_rank { DATE_NONE, DATE_WITHOUT_YEAR, DATE_IN_NOTE, DATE_ALONE };

static enum date_rank
rank_date(struct span date, struct span title)
{
	if (span_empty(date))
		return DATE_NONE;
	if (!date_is_whole(date))
		return DATE_WITHOUT_YEAR;
	return span_equal(date, title) ? DATE_ALONE : DATE_IN_NOTE;
}

/* Two days of equal rank leave the game with no date. */
static void
take_date(struct block *block, const struct cell *title, enum date_rank *best)
{
	struct span date = title_date(title->text);
	enum date_rank rank = rank_date(date, title->text);

	if (rank > *best) {
		block->date = date;
		*best = rank;
	} else if (rank == *best && rank >= DATE_IN_NOTE &&
	    !date_is_same(date, block->date))
		block->date = span_of("");
}

/* Scores that have no headings of their own keep those of the block before. */
bool
block_find(struct block *block)
{
	const struct cells *sheet = block->sheet;
	int row = block->titles = block->end;
	enum date_rank rank = DATE_NONE;
	bool heads = false;

	block->game = block->date = span_of("");
	for (; row < sheet->rows; row++) {
		struct span title = cells_first(sheet, row)->text;

		if (block->shape != SHAPE_NONE && !starts_block(block, row) &&
		    count_row(sheet, row).sure >
			(cells_first(sheet, row)->label != LABEL_NONE))
			break;
		if ((heads = shape_of(sheet, row) != SHAPE_NONE))
			break;
		if (span_empty(block->game))
			block->game = named_game(title);
		for (int i = 0; i < cells_width(sheet, row); i++)
			take_date(block, cells_at(sheet, row, i), &rank);
	}
	block->first = block->titles_end = row;
	if (row == sheet->rows)
		return false;
	if (heads) {
		block->shape = shape_of(sheet, block->top = row);
		block->headings = (block->shape != SHAPE_BARE) +
		    (block->shape == SHAPE_ACROSS &&
			is_subheading(sheet, row + 1));
		block->first += block->headings;
		if (block->shape == SHAPE_ACROSS &&
		    cells_at(sheet, row, 0)->date)
			take_date(block, cells_at(sheet, row, 0), &rank);
		/* Final totals show nothing else of their game. */
		if (span_empty(block->game) &&
		    block->source->spreadsheet.cells == CELLS_GAMES)
			block->game = named_game(cells_at(sheet, row, 0)->text);
	}
	find_end(block);
	block->end += block->end == block->titles;
	return true;
}

/* Each player's name moves over the points, and names the owner of a total. */
static void
merge_headings(struct cells *grid)
{
	struct cell owner = cell_read(span_of(""), 0);

	for (int column = 0; column < grid->columns; column++) {
		struct cell top = *cells_at(grid, 0, column);
		struct cell head = *cells_at(grid, 1, column);

		owner = top.filled ? top : owner;
		if (!head.filled)
			continue;
		if (owner.name && head.label == LABEL_TOTAL)
			head.text = owner.text;
		else if (owner.name &&
		    (head.label == LABEL_POINTS || head.label == LABEL_ROUND))
			head = owner;
		else if (head.label == LABEL_NONE)
			head.label = LABEL_NOTES;
		cells_put(grid, 0, column, head);
	}
	arrsetlen(grid->row[1], 0);
}

/*
 * Copies a row of the sheet to a row of the block or, given the column of the
 * names, to a column.  The ranks and keys before the names are left out.
 */
static void
copy_row(struct block *block, int from, int to, int corner, int names)
{
	const struct cells *sheet = block->sheet;

	for (int i = 0; i < cells_width(sheet, from); i++) {
		const struct cell *cell = cells_at(sheet, from, i);
		const struct cell *head = cells_at(sheet, block->top, i);
		int column = i + corner;

		if (!cell->filled)
			continue;
		if (names == NOWHERE)
			cells_put(&block->grid, to, column, *cell);
		else if (column >= names)
			cells_put(&block->grid, column - names, to, *cell);
		else if (head->serial || head->contract ||
		    head->label == LABEL_TOTAL)
			cells_put(&block->grid,
			    sheet->columns + (block->first > 0) + column, to,
			    *cell);
	}
}

/* With the names last, the rounds that stand before them come first. */
static void
close_gaps(struct cells *grid)
{
	int kept = 1;

	for (int row = 1; row < grid->rows; row++)
		if (grid->row[row] != NULL)
			grid->row[kept++] = grid->row[row];
	grid->rows = grid->rows > 0 ? kept : 0;
	arrsetlen(grid->row, grid->rows);
}

static bool
copy_block(struct block *block)
{
	const struct cells *sheet = block->sheet;
	int count = block->headings + block->end - block->first;
	int width = cells_width(sheet, block->top), names = NOWHERE;

	if (sheet->spaced && block->first < block->end)
		width = cells_width(sheet, block->first);
	if (block->shape == SHAPE_BARE)
		names = find_name(sheet, block->first);
	if (block->shape == SHAPE_DOWN)
		names = sheet->spaced ? 0 : find_names(sheet, block->top);
	if (block->shape != SHAPE_ACROSS && names == NOWHERE)
		names = 0;
	for (int to = 0; to < count; to++) {
		int from = to +
		    (to < block->headings ? block->top :
					    block->first - block->headings);
		int missing =
		    sheet->spaced ? width - cells_width(sheet, from) : 0;
		int corner = to == 0 && missing == 1;

		if (missing != corner &&
		    (to == 0 || count_row(sheet, from).entries > 0))
			return source_fail(block->source,
			    cells_first(sheet, from)->line,
			    "the spaces do not show which column each cell is "
			    "in: put commas between the cells");
		copy_row(block, from, to, corner, names);
	}
	close_gaps(&block->grid);
	if (is_subheading(&block->grid, 1))
		merge_headings(&block->grid);
	return true;
}

/*
 * In a long block, a key tells rounds apart.  Under another heading, it counts
 * from 1, and is the same for the first two players.
 */
static bool
is_key(const struct block *block, int column)
{
	const struct cells *sheet = block->sheet;
	enum cell_label label = cells_at(sheet, block->top, column)->label;
	const struct cell *first = cells_at(sheet, block->first, column);

	if (label == LABEL_GAME || label == LABEL_DATE || first->date ||
	    column == cells_find(sheet, block->top, LABEL_ROUND))
		return true;
	for (int row = block->first, last = 1; row < block->end; row++) {
		const struct cell *cell = cells_at(sheet, row, column);

		if (!cell->filled || cell->label == LABEL_TOTAL)
			continue;
		if (!cell->serial || cell->round == 0 ||
		    (cell->round > 1 && cell->round != last + 1 &&
			cell->round != last))
			return false;
		last = cell->round;
	}
	return first->filled && label <= LABEL_ROUND &&
	    span_equal(
		first->text, cells_at(sheet, block->first + 1, column)->text);
}

/* These are a long block's columns in the sheet, and the last of each key. */
struct pivot {
	int names, points, totals;
	struct key {
		int column;
		struct cell cell;
	} * keys;
	bool by_player;
};

static bool
find_pivot(struct pivot *pivot, const struct block *block)
{
	const struct cells *sheet = block->sheet;
	int top = block->top, bonuses = cells_find(sheet, top, LABEL_BONUS);
	int other = NOWHERE;

	pivot->names = has(sheet, top, LABEL_PLAYER) ?
	    cells_find(sheet, top, LABEL_PLAYER) :
	    find_name(sheet, top);
	pivot->points = cells_find(sheet, top, LABEL_POINTS);
	pivot->totals = cells_find(sheet, top, LABEL_TOTAL);
	pivot->by_player = is_by_player(block, pivot->names);
	for (int i = 0; i < cells_width(sheet, top); i++) {
		if (i == pivot->names || i == pivot->points)
			continue;
		if (is_key(block, i))
			arrput(pivot->keys,
			    ((struct key){i, *cells_at(sheet, top, NOWHERE)}));
		else if (other == NOWHERE && i != pivot->totals &&
		    (cells_at(sheet, block->first, i)->entry ||
			cells_at(sheet, block->first + 1, i)->entry))
			other = i;
	}
	if (pivot->points == NOWHERE)
		pivot->points = bonuses != NOWHERE ? bonuses :
		    pivot->totals != NOWHERE       ? pivot->totals :
						     other;
	if (pivot->points == NOWHERE || has(sheet, top, LABEL_ADJUST) ||
	    (bonuses != NOWHERE && bonuses != pivot->points))
		return source_fail(block->source, cells_first(sheet, top)->line,
		    "each row needs all its points in one column, headed "
		    "Points");
	return true;
}

/* Returns the column that has the player's name, which is added if it is new.
 */
static int
pivot_column(const struct pivot *pivot, struct block *block, struct cell name)
{
	int column = (int)arrlen(pivot->keys);
	const struct cell *head;

	while ((head = cells_at(&block->grid, 0, column))->filled &&
	    !cell_same_name(head->text, name.text))
		column += 2;
	if (head->filled)
		return column;
	name.label =
	    block->own || name.label != LABEL_TOTAL ? LABEL_NONE : LABEL_TOTAL;
	cells_put(&block->grid, 0, column, name);
	name.label = LABEL_TOTAL;
	cells_put(&block->grid, 0, column + 1, name);
	return column;
}

static bool
has_keys(const struct pivot *pivot, const struct cells *grid, int row)
{
	for (int i = 0, hour; i < arrlen(pivot->keys); i++)
		if (!span_equal(cell_day(cells_at(grid, row, i), &hour),
			cell_day(&pivot->keys[i].cell, &hour)))
			return false;
	return true;
}

/* Gives each player of a long block two columns: the points, and the total. */
static bool
pivot_row(struct pivot *pivot, struct block *block, int from)
{
	const struct cells *sheet = block->sheet;
	struct cells *grid = &block->grid;
	const struct cell *name = cells_at(sheet, from, pivot->names);
	struct cell points = *cells_at(sheet, from, pivot->points);

	for (int i = 0; i < arrlen(pivot->keys); i++)
		if (cells_at(sheet, from, pivot->keys[i].column)->filled)
			pivot->keys[i].cell =
			    *cells_at(sheet, from, pivot->keys[i].column);
	if (!points.entry && (!points.filled || !name->filled) &&
	    (!name->name || sheet_line_read(name->text).kind == LINE_GAME))
		return true;
	points.line = cells_first(sheet, from)->line;
	int column = pivot_column(pivot, block, *name);
	int row = pivot->by_player || grid->rows < 2 ? 1 : grid->rows - 1;
	bool twice = false;

	for (; row < grid->rows; row++) {
		if (!has_keys(pivot, grid, row))
			continue;
		if (cells_at(grid, row, column)->line == 0)
			break;
		twice = has(sheet, block->top, LABEL_ROUND);
	}
	if (!name->filled || twice)
		return source_fail(block->source, points.line,
		    "each row needs a player, and no player can be in a round "
		    "twice");
	for (int i = 0; i < arrlen(pivot->keys); i++)
		cells_put(grid, row, i, pivot->keys[i].cell);
	cells_put(grid, row, column, points);
	if (pivot->totals != pivot->points)
		cells_put(grid, row, column + 1,
		    *cells_at(sheet, from, pivot->totals));
	return true;
}

static bool
pivot_block(struct block *block)
{
	static const char *const own[] = {
	    "game", "round", "player", "points", "total"};
	const struct cells *sheet = block->sheet;
	struct pivot pivot = {0};
	bool ok = find_pivot(&pivot, block);

	block->keys = (int)arrlen(pivot.keys);
	block->own = true;
	for (int i = 0; i < LENGTH(own); i++)
		block->own &= span_equal(
		    cells_at(sheet, block->top, i)->text, span_of(own[i]));
	if (span_is(cells_at(sheet, block->top, LENGTH(own))->text, "best"))
		block->best = cells_at(sheet, block->first, LENGTH(own))->text;
	else
		block->own &= cells_width(sheet, block->top) == LENGTH(own);
	for (int i = 0; i < arrlen(pivot.keys); i++)
		cells_put(&block->grid, 0, i,
		    *cells_at(sheet, block->top, pivot.keys[i].column));
	for (int row = block->first; ok && row < block->end; row++)
		ok = pivot_row(&pivot, block, row);
	arrfree(pivot.keys);
	return ok;
}

static bool
refuse_headless(const struct block *block, int row)
{
	return source_fail(block->source, cells_first(block->sheet, row)->line,
	    "found no heading for the scores: start with a row such as "
	    "Round,Ann,Bob");
}

static bool
has_names_both_ways(const struct block *block)
{
	const struct cells *sheet = block->sheet;
	const struct cell *corner = cells_at(sheet, block->top, 0);
	int players = 0;

	for (int row = block->first; row < block->end; row++) {
		const struct cell *first = cells_at(sheet, row, 0);

		if (first->name && !first->serial && !first->numbered &&
		    is_player(sheet, row))
			players++;
		else if (first->label == LABEL_NONE &&
		    count_row(sheet, row).sure > 0)
			return false;
	}
	return block->shape == SHAPE_ACROSS && !corner->filled &&
	    players >= 2 && !has(sheet, block->top, LABEL_ROUND) &&
	    block->source->spreadsheet.players == NULL;
}

bool
block_fill(struct block *block)
{
	for (int row = block->titles; row < block->titles_end; row++) {
		struct row_counts n = count_row(block->sheet, row);

		if (n.sure >= 2 + block->sheet->spaced ||
		    (n.outs > 0 && is_player(block->sheet, row)))
			return refuse_headless(block, row);
	}
	if (has_names_both_ways(block))
		return source_fail(block->source,
		    cells_first(block->sheet, block->top)->line,
		    "there are names both across the top and down the side: "
		    "head the first column Round, or Player");
	cells_free(&block->grid);
	block->keys = 0;
	block->own = false;
	block->best = span_of("");
	if (!(block->shape == SHAPE_LONG ? pivot_block : copy_block)(block))
		return false;
	return block->grid.failure == NULL ||
	    source_fail(block->source,
		cells_first(block->sheet, block->top)->line, "%s",
		block->grid.failure);
}

static bool
has_day(const struct cells *sheet, int row)
{
	for (int i = 0; i < cells_width(sheet, row); i++)
		if (date_is_whole(title_date(cells_at(sheet, row, i)->text)))
			return true;
	return false;
}

/*
 * A date is taken for the game below it.  That is in doubt if the first game
 * has none, and dates stand both between games and after the last.
 */
bool
block_check_dates(const struct cells *sheet, struct source *source)
{
	bool scored = false, between = false, pending = false;
	long line = 0;

	for (int row = 0; row < sheet->rows; row++) {
		if (!scored && has_day(sheet, row))
			return true;
		if (count_row(sheet, row).sure > 0) {
			scored = true;
			between |= pending;
			pending = false;
		} else if (scored && has_day(sheet, row)) {
			pending = true;
			line = line != 0 ? line : cells_first(sheet, row)->line;
		}
	}
	return !between || !pending ||
	    source_doubt_dates(source, line,
		"this date may be for the game above it or the one below: put "
		"each game's date above it, from the first game on");
}

bool
block_check_rest(const struct block *block)
{
	for (int row = block->titles; row < block->sheet->rows; row++)
		if (row == 0 || count_row(block->sheet, row).sure > 0)
			return refuse_headless(block, row);
	return true;
}
