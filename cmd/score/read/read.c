/* These functions read a sheet of either kind, and pick the reader. */
#include "score/read/spreadsheet.h"
#include "text/encoding.h"

static bool
read_players(struct builder *builder, struct span words)
{
	struct span list = words, name;

	while (sheet_line_take_name(words, &list, &name))
		if (!builder_add_player(builder, name))
			return false;
	return builder_end_players(builder);
}

/* The keeper moves a date to such a comment when a title takes its place. */
static void
read_played(struct scorecard *scores, struct span line)
{
	struct span before;

	span_cut(&line, '#', &before);
	if (span_is(span_word(&line), "played") &&
	    !date_is_whole(span_of(scores->date.text)))
		scores->date = quote(title_date(line));
}

static bool
read_line(struct builder *builder, struct span text)
{
	struct sheet_line line = sheet_line_read(text);
	struct adjustment adjustment;

	switch (line.kind) {
	case LINE_BLANK:
		return true;
	case LINE_GAME:
		if (!builder_add_game(builder, line.words))
			return false;
		read_played(&builder->scores, text);
		return true;
	case LINE_RULE:
		return builder_add_rule(builder, line.words);
	case LINE_PLAYERS:
		return read_players(builder, line.words);
	case LINE_ROUND:
		return builder_add_round(builder, line.number, line.only);
	case LINE_END:
		return builder_add_end(builder);
	case LINE_ADJUST:
		return sheet_line_read_adjustment(
			   line.words, &adjustment, &builder->source->why) &&
		    builder_add_adjustment(builder, adjustment);
	case LINE_ENTRY:
		return builder_add_entry(builder, line.name, line.words);
	default:
		return why_bad(&builder->source->why,
		    "cannot read '%s': write a name and a colon before the "
		    "cards, as in Bob: K 7, or # before a note",
		    quote(span_trim(text)).text);
	}
}

bool
read_typed_sheet(struct source *source)
{
	struct builder builder;
	struct output room;
	struct span text;
	bool ok = true;

	builder_open(&builder, source);
	output_open(&room, OUTPUT_MEMORY);
	while (ok && input_line(source->in, &text)) {
		source->line = source->in->line;
		ok = read_line(&builder, encoding_repair(text, &room));
	}
	ok = ok && source_check_end(source) && builder_finish_game(&builder);
	output_close(&room);
	builder_close(&builder);
	return source_release_games(source, ok);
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
			     !found && column < cells_width(sheet, row);
			     column++)
				found = cell_same_name(
				    cell_name(cells_at(sheet, row, column)),
				    name);
		if (!found)
			return why_bad(&source->why,
			    "--players names '%s', who is not on the sheet",
			    quote(span_trim(name)).text);
	}
	return true;
}

/* The titles above a block start its first game, and give its rules. */
static bool
read_titles(struct builder *builder, const struct block *block)
{
	const struct cells *sheet = block->sheet;

	builder->source->line = cells_first(sheet, block->titles)->line;
	if (!builder_add_game(builder, block->game))
		return false;
	for (int row = block->titles; row < block->titles_end; row++) {
		struct sheet_line line =
		    sheet_line_read(cells_first(sheet, row)->text);

		builder->source->line = cells_first(sheet, row)->line;
		builder->game_named |= line.kind == LINE_GAME &&
		    sheet_line_take_game(&line.words) != NULL;
		for (int i = 0;
		     line.kind != LINE_RULE && i < cells_width(sheet, row); i++)
			builder_add_title(
			    builder, cells_at(sheet, row, i)->text);
		if (line.kind == LINE_RULE &&
		    !builder_add_rule(builder, line.words))
			return false;
	}
	builder->source->line = cells_first(sheet, block->top)->line;
	return builder_finish_rules(builder);
}

static bool
read_spreadsheet(struct source *source)
{
	struct cells sheet = {0};
	struct block block = {.sheet = &sheet, .source = source};
	struct builder builder;
	struct output store;
	unsigned meanings = 0;

	output_open(&store, OUTPUT_MEMORY);
	builder_open(&builder, source);
	bool ok = cells_read(&sheet, &store, source) &&
	    (source->spreadsheet.players == NULL ||
		check_players(source, &sheet));

	if (ok && source->dates.use != DATES_UNUSED)
		ok = block_check_dates(&sheet, source);
	while (ok && block_find(&block)) {
		struct layout layout = {0};

		/* A sheet keeps to one meaning until it names another game. */
		meanings = span_empty(block.game) ? meanings : 0;
		ok = block_fill(&block) && read_titles(&builder, &block) &&
		    layout_read(&layout, &block, &builder.scores) &&
		    meaning_read(&layout, &builder, &meanings);
		layout_free(&layout);
	}
	ok = ok && block_check_rest(&block) && builder_finish_game(&builder);
	builder_close(&builder);
	cells_free(&block.grid);
	cells_free(&sheet);
	output_close(&store);
	return source_release_games(source, ok);
}

/* A line too long to look ahead at is left for the reader of hands to refuse.
 */
static bool
read_empty(struct source *source)
{
	struct span line;

	while (input_line(source->in, &line))
		if (!row_is_empty(line)) {
			input_unread(source->in);
			return read_hands(source);
		}
	if (!source->in->failed)
		source_warn(
		    source, 1, "the input is empty: there is nothing to score");
	return source_check_end(source);
}

bool
read_scores(struct source *source)
{
	static bool (*const readers[])(struct source *) = {
	    [SOURCE_EMPTY] = read_empty,
	    [SOURCE_HANDS] = read_hands,
	    [SOURCE_RECORDS] = read_records,
	    [SOURCE_TYPED] = read_typed_sheet,
	    [SOURCE_SPREADSHEET] = read_spreadsheet,
	};
	enum source_kind kind = detect_source_kind(source->in);
	bool described = source->spreadsheet.players != NULL ||
	    source->spreadsheet.cells != CELLS_UNSTATED;

	if (described && kind == SOURCE_HANDS)
		kind = SOURCE_SPREADSHEET;
	/* Past years of totals are meant to be read along with other files. */
	if (described && (kind == SOURCE_RECORDS || kind == SOURCE_TYPED) &&
	    (source->spreadsheet.cells != CELLS_GAMES ||
		source->spreadsheet.players != NULL))
		source_warn(source, source->in->line + 1,
		    "--players and --cells are ignored, since this is not a "
		    "spreadsheet");
	return readers[kind](source);
}
