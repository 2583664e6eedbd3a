/*
 * The text is split into cells, and each game is copied to a table.  A few
 * readings of the table are then tried in silence, and the one that fits the
 * game is read for real.
 */
#include "score/read/spreadsheet/spreadsheet.h"

#include "score/read/spreadsheet/layout.h"
#include "score/read/spreadsheet/rounds.h"

/* Runs the reading on a builder of its own, which has the real one's rules. */
static bool
try_reading(
    struct attempt *reading, const struct builder *real, struct source *trial)
{
	static const struct score_listener deaf;
	struct setup setup = {
	    .game = real->scores.game, .round = real->source->setup->round};
	struct builder builder;

	settings_inherit(&setup.settings, setup.game, &real->scores.rules);
	*trial = (struct source){
	    .setup = &setup, .listener = &deaf, .line = real->source->line};
	builder_open(&builder, trial);
	bool ok =
	    builder_finish_rules(&builder) && reading_run(reading, &builder);

	builder_close(&builder);
	trial->setup = NULL;
	return ok;
}

/* Blocked rounds are rare, so something else must vouch for many. */
static bool
is_likely(const struct attempt *r)
{
	enum cell_label label =
	    cells_at(r->table, 0, r->columns->rounds)->label;

	return r->stated || r->has_cards ||
	    (label == LABEL_ROUNDS && r->has_totals) ||
	    (r->blocked == 1 && r->columns->rounds != NOWHERE &&
		label != LABEL_GAME && label != LABEL_NOTES) ||
	    (2 * r->blocked <= r->rounds && r->standstills < 2);
}

/*
 * Where the winner collects, the numbers may be the points collected or those
 * left in each hand.  Both can fit when two play.  Returns true, and changes
 * the reading, if they are the points collected.
 */
static bool
choose_collected(struct attempt *chosen, const struct builder *builder)
{
	struct attempt left = *chosen;
	struct source unused;

	if (!scorecard_collects(&builder->scores) ||
	    (chosen->stated && chosen->meaning != CELLS_POINTS))
		return false;
	left.meaning = CELLS_POINTS;
	struct attempt collected = left;

	collected.collected = true;
	if (!try_reading(&collected, builder, &unused) || collected.has_cards)
		return false;
	if (!collected.has_totals && try_reading(&left, builder, &unused) &&
	    left.rounds >= collected.rounds &&
	    (!chosen->stated || left.blocked < collected.blocked)) {
		chosen->could_be_collected = !chosen->stated;
		return false;
	}
	chosen->meaning = CELLS_POINTS;
	chosen->collected = true;
	return true;
}

/*
 * Changes the plain reading to the likely one with fewest blocked rounds, and
 * of equals the first.  Two that both need blocked rounds settle nothing.
 */
static bool
choose_reading(struct attempt *chosen, struct builder *builder)
{
	static const enum cell_meaning guesses[] = {
	    CELLS_UNSTATED, CELLS_POINTS, CELLS_WINS, CELLS_TOTALS};
	struct source *source = builder->source, failure, unused;
	const struct attempt start = *chosen;
	struct attempt plain = start;
	bool reads = try_reading(&plain, builder, &failure);
	bool likely = reads && is_likely(&plain);
	int fewest = likely ? plain.blocked : INT_MAX;

	int ways = 2 * LENGTH(guesses);
	int tries = scorecard_uses_points(&builder->scores) ? 2 * ways : ways;

	for (int i = 1; fewest > 0 && i < tries; i++) {
		struct attempt other = start;

		other.without_doubtful = i % 2;
		other.blank_is_out = i >= ways;
		other.meaning =
		    start.stated ? start.meaning : guesses[i % ways / 2];
		struct attempt best = other;

		if (try_reading(&best, builder, &unused) && is_likely(&best) &&
		    best.blocked < (other.without_doubtful ? 1 : fewest) &&
		    (!best.has_cards || other.meaning == start.meaning)) {
			fewest = best.blocked;
			*chosen = other;
		}
	}
	if (fewest == 0 ||
	    (fewest < INT_MAX && (!likely || fewest == plain.blocked)))
		return true;
	source->line = reads ? plain.blocked_line : failure.line;
	if (reads)
		return builder_fail(builder,
		    "nobody is out in this round (%d of %d are like it): a "
		    "row must be one round, not a whole game; give --cells "
		    "totals for running totals, or --cells points for blocked "
		    "rounds",
		    plain.blocked, plain.rounds);
	source->why = failure.why;
	if (builder->named_set != NULL)
		why_append(&source->why,
		    " (for the rules in the title, give --rules %s)",
		    builder->named_set->name);
	else
		why_append(&source->why,
		    " (--players names the players; --cells points, cards, "
		    "totals or wins says what the cells hold)");
	return false;
}

/* A column that leads without ever going out is seldom a player's. */
static void
warn_of_leader(struct builder *builder, long line)
{
	enum { ROUNDS_ENOUGH = 3 };
	const struct scorecard *scores = &builder->scores;
	bool went_out[PLAYERS_MAX] = {false};
	int outs = 0;

	for (int round = 0; round < scores->counted; round++)
		if (scores->rounds[round].out != NOBODY) {
			went_out[scores->rounds[round].out] = true;
			outs++;
		}
	if (scores->seats < 3 ||
	    (outs < ROUNDS_ENOUGH && outs < scores->seats - 1))
		return;
	for (int seat = 0; seat < scores->seats; seat++)
		if (!went_out[seat] && scorecard_place(scores, seat) == 1)
			source_warn(builder->source, line,
			    "'%s' is never out, and yet comes first: if that "
			    "is no player, name the players with --players",
			    scores->players[seat].name.text);
}

/* Scores seldom rise this often by chance, with no fall in any column. */
static bool
could_be_totals(const struct attempt *r)
{
	enum { RISES_ENOUGH = 4 };

	return !r->stated && r->meaning != CELLS_TOTALS && !r->collected &&
	    !r->has_cards && !r->has_totals && r->rounds > 2 && r->falls == 0 &&
	    r->rises >= RISES_ENOUGH;
}

static void
warn_of_guesses(const struct attempt *r, struct builder *builder, long line)
{
	static const char *const guesses[] = {[CELLS_POINTS] = "points",
	    [CELLS_TOTALS] = "running totals",
	    [CELLS_WINS] = "marks for wins"};
	struct source *source = builder->source;

	if (!r->stated && r->meaning != CELLS_UNSTATED &&
	    !(r->meaning == CELLS_POINTS && r->has_totals))
		source_warn(source, line,
		    "the cells are taken as %s, since only that fits the game: "
		    "--cells can say otherwise",
		    r->collected && r->meaning == CELLS_POINTS ?
			"the points collected" :
			guesses[r->meaning]);
	if (r->blank_is_out)
		source_warn(source, line,
		    "the empty cell in each round is taken as going out, since "
		    "only that fits the game");
	if (could_be_totals(r))
		source_warn(source, line,
		    "the cells are added up, though every column only rises: "
		    "give --cells totals if they are running totals");
	if (r->could_be_collected)
		source_warn(source, line,
		    "0 is taken as going out, and the other numbers as points "
		    "left in a hand: give --cells points if they are the "
		    "points collected");
	if (r->unplayed_line != 0)
		source_warn(source, r->unplayed_line,
		    "rounds in which everybody scores 0 are taken as not yet "
		    "played");
	if (r->doubt == NULL || r->could_be_collected || r->has_cards ||
	    r->has_totals)
		return;
	if (scorecard_uses_points(&builder->scores))
		source_warn(source, r->doubt->line,
		    "a bare number from 2 to 10, such as this %d, is taken as "
		    "a card: give --cells points if it is points",
		    r->doubt->number);
	else
		source_warn(source, r->doubt->line,
		    "0 is taken as going out: give --cells wins if 1 marks the "
		    "winner");
}

/* Rows outside every game are titles and footers, and must not hold scores. */
static bool
refuse_headless(struct source *source, const struct cells *sheet, int row)
{
	source->line = cells_first(sheet, row)->line;
	return why_bad(&source->why,
	    "found no heading for the scores: start with a row such as "
	    "Round,Ann,Bob");
}

/* The titles and the Game column may name the game.  Titles give its rules. */
static bool
read_titles(struct builder *builder, const struct layout *layout,
    const struct cells *sheet)
{
	struct span game = span_of("");

	for (int row = layout->titles_end; row >= layout->titles; row--) {
		const struct cell *cell = row == layout->titles_end ?
		    cells_at(sheet, layout->first, layout->games) :
		    cells_first(sheet, row);
		struct sheet_line line = sheet_line_read(cell->text);
		struct span words =
		    line.kind == LINE_GAME ? line.words : cell->text;
		const struct game *named = sheet_line_take_game(&words);

		if (named != NULL) {
			game = line.kind == LINE_GAME ? line.words :
							span_of(named->name);
			builder->source->line = cell->line;
		}
	}
	if (!builder_add_game(builder, game))
		return false;
	for (int row = layout->titles; row < layout->titles_end; row++) {
		struct sheet_line line =
		    sheet_line_read(cells_first(sheet, row)->text);

		builder->source->line = cells_first(sheet, row)->line;
		if (layout_count_scores(sheet, row) >= 2 + sheet->spaced)
			return refuse_headless(builder->source, sheet, row);
		for (int i = 0;
		     line.kind != LINE_RULE && i < sheet->row[row].count; i++)
			builder_add_title(
			    builder, cells_at(sheet, row, i)->text);
		if (line.kind == LINE_RULE &&
		    !builder_add_rule(builder, line.words))
			return false;
	}
	builder->source->line = cells_first(sheet, layout->top)->line;
	return builder_finish_rules(builder);
}

static bool
read_game(struct builder *builder, const struct layout *layout,
    const struct cells *sheet)
{
	const struct spreadsheet_options *options =
	    &builder->source->spreadsheet;
	struct cells table = {0};
	struct columns columns;
	struct attempt reading = {.table = &table,
	    .columns = &columns,
	    .transposed = layout->shape != SHAPE_ACROSS,
	    .meaning = options->cells,
	    .stated = options->cells != CELLS_UNSTATED};
	bool ok = read_titles(builder, layout, sheet) &&
	    layout_copy(layout, sheet, &table, builder->source);

	/* Adjustments can make any number of the points that score writes. */
	if (layout->own && !reading.stated &&
	    scorecard_uses_points(&builder->scores)) {
		reading.meaning = CELLS_POINTS;
		reading.stated = reading.all_played = true;
	}
	if (ok)
		columns_find(&columns, &table, &builder->scores, options,
		    layout->shape == SHAPE_LONG);
	ok = ok &&
	    (choose_collected(&reading, builder) ||
		choose_reading(&reading, builder)) &&
	    reading_run(&reading, builder);
	if (ok && layout->shape == SHAPE_LONG && reading.rounds == 0 &&
	    reading.unplayed_line != 0)
		ok = builder_fail(builder,
		    "every score is 0, which does not show who won: keep a "
		    "game without points with -f spreadsheet");
	if (ok)
		warn_of_guesses(
		    &reading, builder, cells_first(sheet, layout->top)->line);
	if (ok && options->players == NULL && layout->shape != SHAPE_LONG)
		warn_of_leader(builder, cells_first(sheet, layout->top)->line);
	cells_free(&table);
	return ok;
}

static bool
check_players(struct source *source, const struct cells *sheet)
{
	struct span list = span_of(source->spreadsheet.players), name;

	source->line = cells_first(sheet, 0)->line;
	while (!span_empty(list)) {
		bool found = false;

		span_cut(&list, ',', &name);
		for (int row = 0; row < sheet->rows; row++)
			for (int column = 0;
			     !found && column < sheet->row[row].count; column++)
				found = cell_same_name(
				    cells_at(sheet, row, column)->text, name);
		if (!found)
			return why_bad(&source->why,
			    "--players names '%s', who is not on the sheet",
			    quote(span_trim(name)).text);
	}
	return true;
}

bool
read_spreadsheet(struct source *source)
{
	struct layout layout = {0};
	struct cells sheet = {0};
	struct builder builder;
	struct output store;

	output_open(&store, OUTPUT_MEMORY);
	builder_open(&builder, source);
	bool ok = cells_read(&sheet, &store, source) &&
	    (source->spreadsheet.players == NULL ||
		check_players(source, &sheet));

	while (ok && layout_next(&layout, &sheet))
		ok = read_game(&builder, &layout, &sheet);
	for (int row = layout.titles; ok && row < sheet.rows; row++)
		if (row == 0 || layout_count_scores(&sheet, row) > 0)
			ok = refuse_headless(source, &sheet, row);
	ok = ok && builder_finish_game(&builder);
	builder_close(&builder);
	cells_free(&sheet);
	output_close(&store);
	return ok;
}
