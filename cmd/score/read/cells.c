/* The first step turns text into a grid of cells, and looks at each once. */
#include <csv.h>

#include "score/read/spreadsheet.h"
#include "text/utf8.h"

enum { TEXT_MAX = 1024 * 1024, GRID_MAX = 2 * TEXT_MAX };

static const char nothing[] = "";
static const struct cell empty = {.text = {nothing, nothing}};

int
cells_width(const struct cells *grid, int row)
{
	return row < grid->rows ? (int)arrlen(grid->row[row]) : 0;
}

void
cells_put(struct cells *grid, int row, int column, struct cell cell)
{
	if (column >= SIDE_MAX)
		grid->failure = "the export is over the limit of 1000 columns";
	if (grid->size > GRID_MAX)
		grid->failure =
		    "the export is over the limit of 2 million cells";
	if (grid->failure != NULL)
		return;
	for (; grid->rows <= row; grid->rows++)
		arrput(grid->row, NULL);
	for (; cells_width(grid, row) <= column; grid->size++)
		arrput(grid->row[row], empty);
	grid->row[row][column] = cell;
	if (column >= grid->columns)
		grid->columns = column + 1;
}

const struct cell *
cells_at(const struct cells *grid, int row, int column)
{
	return column >= 0 && column < cells_width(grid, row) ?
	    &grid->row[row][column] :
	    &empty;
}

const struct cell *
cells_first(const struct cells *grid, int row)
{
	for (int column = 0; column < cells_width(grid, row); column++)
		if (grid->row[row][column].filled)
			return &grid->row[row][column];
	return &empty;
}

int
cells_find(const struct cells *grid, int row, enum cell_label label)
{
	for (int column = 0; column < cells_width(grid, row); column++)
		if (grid->row[row][column].label == label)
			return column;
	return NOWHERE;
}

void
cells_free(struct cells *grid)
{
	for (int row = 0; row < grid->rows; row++)
		arrfree(grid->row[row]);
	arrfree(grid->row);
	*grid = (struct cells){0};
}

static enum cell_label
label_of_word(struct span word)
{
	static const char *const words[] = {
	    [LABEL_GAME] = "game|games|match|session|partie|spiel|partida|",
	    [LABEL_DATE] = "date|datum|fecha|day|night|evening|week|",
	    [LABEL_ROUND] = "round|rounds|hand|hands|rd|rnd|deal|runde|ronde|"
			    "ronda|manche|",
	    [LABEL_PLAYER] =
		"player|players|name|names|who|person|spieler|joueur|jugador|",
	    [LABEL_POINTS] = "score|scores|points|pts|",
	    [LABEL_TOTAL] = "total|totals|subtotal|sum|running|cumulative|"
			    "overall|final|",
	    [LABEL_ADJUST] = "adjust|adjustment|adjustments|",
	    [LABEL_BONUS] = "bonus|bonuses|penalty|penalties|forfeit|forfeits|",
	    [LABEL_NOTES] =
		"note|notes|comment|comments|remark|remarks|time|dealer|cards|"
		"contract|play|goal|winner|leader|wins|outs|place|rank|"
		"position|"
		"average|avg|mean|median|wild|wilds|buys|pot|diff|difference|"
		"gap|margin|spread|behind|lead|highest|lowest|",
	    [LABEL_ASIDE] = "trump|trumps|minutes|mins|duration|length|turns|"
			    "upcard|wildcard|jokers|decks|table|stake|stakes|"
			    "year|seat|best|worst|"};

	for (enum cell_label label = LABEL_GAME; label <= LABEL_ASIDE; label++)
		if (span_among(word, words[label]))
			return label;
	return LABEL_NONE;
}

/*
 * A heading is a label if all its words are known, so "Player 1" and "Dealer
 * Dan" are names.  Beside a name, only some words count, as in "Ann Buys".
 */
static enum cell_label
label_of(struct span text)
{
	enum cell_label label = LABEL_NONE;
	struct span rest = text, word = {text.at, text.at};
	bool known = true;

	if (span_among(text, "#|no|no.|nr|nr.|number|"))
		return LABEL_ROUND;
	if (span_among(text, "id|index|won|games won|rounds won|up card|"))
		return LABEL_NOTES;
	while (!span_empty(rest = span_trim(rest))) {
		if (!ascii_letter(*rest.at)) {
			known &= strchr("_-.:#()?/", *rest.at++) != NULL;
			continue;
		}
		bool first = rest.at == text.at;
		enum cell_label own = label_of_word(word = scan_letters(&rest));

		if (span_among(word, "total|totals|subtotal|") ||
		    (first && span_among(word, "sum|final|")))
			return LABEL_TOTAL;
		if (own == LABEL_NONE)
			known &= span_among(word,
			    "no|nr|num|number|id|index|of|played|dealt|left|"
			    "card|this|per|");
		else if (label != LABEL_TOTAL && label != LABEL_BONUS &&
		    (label == LABEL_NONE || !span_is(word, "name")))
			label = own;
	}
	if (known)
		return label;
	if (span_among(word, "running|cumulative|sum|"))
		return LABEL_TOTAL;
	return span_among(word, "buys|wilds|wins|outs|rank|average|") ?
	    LABEL_NOTES :
	    LABEL_NONE;
}

/* Reads a whole number that may be negative, or may be written as 1,100. */
static bool
read_whole(struct span text, int *number)
{
	struct span high = {text.at, text.at};
	int low;

	if (entry_read_number(text, number) ||
	    (entry_read_signed(text, number) && *number < 0))
		return true;
	while (high.end < text.end && ascii_digit(*high.end))
		high.end++;
	text.at = high.end;
	int32_t mark = span_empty(text) ? 0 : utf8_next(&text);

	/* 45.000 has three decimals, and 7 777 is four cards. */
	if (span_size(text) < 3 || !span_int(high, 1, 999, number) ||
	    !(mark == ',' || mark == '\'' || mark == 0xa0 || mark == 0x202f ||
		((mark == '.' || mark == ' ') && *number == 1)) ||
	    (span_size(text) > 3 && ascii_digit(text.at[3])) ||
	    !span_int((struct span){text.at, text.at + 3}, 0, 999, &low) ||
	    !entry_read_number(text, &low))
		return false;
	*number = 1000 * *number + low;
	return true;
}

/* A figure is a number in any style, such as $45, but is no date or time. */
static bool
is_figure(struct span text)
{
	int digits = 0, letters = 0;

	for (const char *at = text.at; at < text.end; at++) {
		if (*at == ':')
			return false;
		digits += ascii_digit(*at);
		letters += ascii_letter(*at) || (*at & 0xc0) == 0xc0;
	}
	return digits > 0 && letters < 2;
}

static bool
is_contract(struct span text)
{
	struct span rest = text, first = span_word(&rest);
	int count;

	/* "Run of 7" needs no count before it. */
	if (sheet_line_read_round(first, true, &count))
		text = rest;
	else if (!span_is(span_word(&rest), "of"))
		return false;
	return span_among(scan_letters(&text),
	    "set|sets|trip|trips|book|books|group|groups|run|runs|sequence|"
	    "sequences|straight|straights|cards|");
}

/* Reads the first number in the text, if that is not part of a time. */
static bool
read_serial(struct span text, int *number)
{
	while (!span_empty(text) && !ascii_digit(*text.at))
		text.at++;
	struct span digits = {text.at, text.at};

	while (digits.end < text.end && ascii_digit(*digits.end))
		digits.end++;
	return span_int(digits, 0, POINTS_MAX, number) &&
	    !(text.end - digits.end > 1 && *digits.end == ':' &&
		ascii_digit(digits.end[1]));
}

struct span
cell_day(const struct cell *cell, int *hour)
{
	struct span day = cell->text;
	const char *colon = memchr(day.at, ':', span_size(day));

	*hour = -1;
	if (colon == NULL || colon == day.at || !ascii_digit(colon[-1]))
		return day;
	for (day.end = colon; day.end > day.at && ascii_digit(day.end[-1]);)
		day.end--;
	span_int((struct span){day.end, colon}, 0, 23, hour);
	if (*hour >= 0 && ascii_lower(cell->text.end[-1]) == 'm')
		*hour = *hour % 12 +
		    (ascii_lower(cell->text.end[-2]) == 'p' ? 12 : 0);
	day.end -= !span_empty(day) && day.end[-1] == 'T';
	return span_trim(day);
}

/* Only a word such as a day of the week may stand before the date. */
static bool
is_date(const struct cell *cell)
{
	int number;
	struct span day = cell_day(cell, &number), date = title_find_date(day);

	return !span_empty(date) && date.end == day.end &&
	    !read_serial((struct span){day.at, date.at}, &number);
}

static struct cell
classify(struct span text)
{
	struct cell cell = {.text = text, .filled = !span_empty(text)};
	struct span bare = text;
	struct card_list list;
	struct why unused;

	if (!cell.filled)
		return cell;
	cell.unit = entry_strip_unit(&bare);
	cell.whole = read_whole(bare, &cell.number);
	if (cell.whole) {
		cell.entry = true;
		cell.serial = cell.numbered = !cell.unit && cell.number >= 0;
		cell.round = cell.number;
		return cell;
	}
	cell.number = 0;
	cell.dash = span_among(text, "-|--|---|–|—|−|");
	cell.word = cell.dash ||
		span_among(
		    text, "x|×|w|win|won|yes|✓|✔|✗|✘|✅|✔️|") ?
	    ENTRY_OUT :
	    entry_kind_of_word(text);
	cell.date = is_date(&cell);
	cell.contract = is_contract(text);
	cell.numbered = !cell.contract && !cell.date &&
	    sheet_line_read_round(text, true, &cell.round);
	cell.serial =
	    cell.numbered || (!cell.contract && read_serial(text, &cell.round));
	cell.label = cell.numbered ? LABEL_NONE : label_of(text);
	cell.entry = cell.word != ENTRY_NONE ||
	    (!cell.date && (is_figure(text) || entry_resembles(text)));
	cell.cards = cell.word == ENTRY_NONE && cell.entry &&
	    cards_read(text, CARDS_SCORED, &list, &unused) && list.count > 0;
	/* Jack is a name as well as a card, and so are P1 and W. */
	cell.name = (cell.label == LABEL_NONE || cell.label == LABEL_ASIDE) &&
	    !cell.date && !cell.contract && !(cell.numbered && cell.entry) &&
	    !ascii_digit(*text.at) && !(cell.cards && cell.serial) &&
	    (cell.word == ENTRY_NONE || span_among(text, "w|win|skip|")) &&
	    !(cell.numbered && ascii_digit(text.end[-1]));
	return cell;
}

bool
cell_needs_guard(struct span name)
{
	while (!span_empty(name) && *name.at == '\'')
		name.at++;
	struct cell cell = classify(name);

	return cell.filled &&
	    (strchr("=+-@*", *name.at) != NULL || !cell.name || cell.numbered ||
		cell.label != LABEL_NONE || (cell.entry && is_figure(name)) ||
		!span_equal(cell_name(&cell), name));
}

/* An apostrophe makes a name of text that would not be read as one. */
struct cell
cell_read(struct span text, long line)
{
	text = span_trim(text);
	if (span_size(text) > 4 && memcmp(text.at, "**", 2) == 0 &&
	    memcmp(text.end - 2, "**", 2) == 0)
		text = span_trim((struct span){text.at + 2, text.end - 2});
	struct cell cell = classify(text);

	/* A dash gets one too, or a spreadsheet would take it for a formula. */
	if (span_is(text, "'-"))
		cell = classify((struct span){text.at + 1, text.end});
	else if (cell.filled && *text.at == '\'' && cell_needs_guard(text))
		cell = (struct cell){.text = {text.at + 1, text.end},
		    .filled = true,
		    .name = true,
		    .guarded = true};

	cell.line = line;
	return cell;
}

struct span
cell_name(const struct cell *cell)
{
	struct span name = cell->text;

	if (cell->guarded ||
	    !span_among(span_last_word(&name), "score|points|pts|(pts)|") ||
	    span_empty(name = span_trim(name)))
		return cell->text;
	if (span_size(name) > 2 && memcmp(name.end - 2, "'s", 2) == 0)
		name.end -= 2;
	return name;
}

bool
cell_same_name(struct span a, struct span b)
{
	struct name first, second;
	struct why unused;

	return scan_name(a, &first, &unused) &&
	    scan_name(b, &second, &unused) && name_same(&first, &second);
}

struct span
row_take_cell(struct span *line)
{
	struct span cell = {line->at, line->at};

	while (cell.end < line->end && !strchr(ROW_SEPARATORS, *cell.end))
		cell.end++;
	line->at = cell.end + (cell.end < line->end);
	return span_trim(cell);
}

int
row_count_cells(struct span line)
{
	int count = 0;

	while (!span_empty(line))
		count += !span_empty(row_take_cell(&line));
	return count;
}

/*
 * A line that starts with # is a comment, unless its first cell is a heading
 * (#), a round (#1), a spreadsheet's error (#REF!) or a tag before scores.
 */
static bool
is_comment(struct span line)
{
	struct span rest = {line.at + 1, line.end}, cell = row_take_cell(&rest);
	int number, numbers = 0;

	if (span_empty(rest))
		return true;
	while (!span_empty(rest))
		numbers += span_int(row_take_cell(&rest), 0, INT_MAX, &number);
	return !(
	    span_among(cell, "|DIV/0!|N/A|NAME?|NULL!|NUM!|REF!|VALUE!|") ||
	    (ascii_digit(line.at[1]) && span_int(cell, 0, INT_MAX, &number)) ||
	    (ascii_letter(line.at[1]) && numbers >= 2));
}

bool
row_is_empty(struct span line)
{
	line = span_trim(line);
	if (!span_empty(line) && *line.at == '#')
		return is_comment(line);
	/* Markdown and plain text draw a rule under their headings. */
	bool ruled = memmem(line.at, span_size(line), "--", 2) != NULL ||
	    memmem(line.at, span_size(line), "==", 2) != NULL ||
	    memmem(line.at, span_size(line), ":-", 2) != NULL;
	const char *blanks = ruled ? "|+-=: " : ROW_SEPARATORS " ";

	for (; line.at < line.end; line.at++)
		if (strchr(blanks, *line.at) == NULL &&
		    (*line.at != '"' || ++line.at == line.end ||
			*line.at != '"'))
			return false;
	return true;
}

/*
 * Puts tabs between the cells of a line that only spaces part.  In a line that
 * has wider gaps, one space may be part of a name or a label.
 */
static struct span
with_tabs(struct span line, struct output *room)
{
	struct span word, rest = line = span_trim(line);
	enum sheet_line_kind kind = sheet_line_read(line).kind;
	bool aligned = memmem(line.at, span_size(line), "  ", 2) != NULL;

	if ((kind == LINE_GAME && !aligned) || kind == LINE_RULE ||
	    sheet_line_take_game(&rest) != NULL)
		return line;
	output_clear(room);
	while (!span_empty(word = span_word(&line))) {
		bool joined = aligned && span_size(line) > 1 &&
		    line.at[1] != ' ' &&
		    !(ascii_digit(word.end[-1]) && ascii_digit(line.at[1]));

		output_span(room, word);
		if (!span_empty(line))
			output_char(room, joined ? ' ' : '\t');
	}
	return output_held(room);
}

/* This is one pass of libcsv over the text, with one separator. */
struct split {
	struct cells *grid; /* This is NULL in a pass that only counts. */
	struct csv_parser parser;
	char *store;
	long line;
	int row, column, parted_rows;
	bool within_row, after_gap;
};

static void
take_cell(void *bytes, size_t size, void *context)
{
	struct split *split = context;
	int column = split->column++;

	if (split->grid == NULL || size == 0)
		return;
	struct span text = {split->store, split->store + size};

	memmove(split->store, bytes, size);
	split->store += size;
	struct cell cell = cell_read(text, split->line);

	cell.after_gap = split->after_gap;
	if (!span_empty(span_trim(text)))
		cells_put(split->grid, split->row, column, cell);
}

static void
end_row(int terminator, void *context)
{
	struct split *split = context;

	(void)terminator;
	split->parted_rows += split->column > 1;
	split->row = split->grid != NULL ? split->grid->rows : 0;
	split->column = 0;
	split->within_row = split->after_gap = false;
}

static bool
parse(struct split *split, const char *bytes, size_t size)
{
	return csv_parse(&split->parser, bytes, size, take_cell, end_row,
		   split) == size;
}

/*
 * A cell with a stray quote mark is taken as it stands.  Strict parsing stops
 * at one, where lax parsing could run on through the rows below.
 */
static void
split_line(struct split *split, struct span line, char separator)
{
	const char *start = line.at;

	for (bool more = true; more;) {
		struct span piece;
		int column = split->column;

		more = span_cut(&line, separator, &piece);
		if (!parse(split, piece.at, span_size(piece)) ||
		    !parse(split, more ? &separator : "\n", 1)) {
			csv_fini(&split->parser, NULL, NULL, NULL);
			csv_set_opts(
			    &split->parser, CSV_STRICT | CSV_REPALL_NL);
			take_cell(
			    (void *)start, (size_t)(piece.end - start), split);
			if (!more)
				end_row(0, split);
		}
		if (split->column != column)
			start = line.at;
	}
}

/* Returns the number of rows that the separator parts. */
static int
split_text(struct split *split, struct span text, char separator, long number)
{
	static const char own_tsv[] = "game\tround\tplayer\tpoints\ttotal\n";
	char mark = (char)(separator == ' ' ? '\t' : separator);
	struct output tabbed;

	csv_init(&split->parser, CSV_STRICT | CSV_REPALL_NL);
	csv_set_delim(&split->parser, (unsigned char)mark);
	/* Markdown quotes nothing, and nor does score's own TSV. */
	if (separator == '|' ||
	    memmem(text.at, span_size(text), own_tsv, strlen(own_tsv)) != NULL)
		csv_set_quote(&split->parser, '\0');
	output_open(&tabbed, OUTPUT_MEMORY);
	for (struct span line; span_cut(&text, '\n', &line); number++) {
		if (split->grid != NULL && split->grid->failure != NULL)
			break;
		/* In Markdown, # starts a title. */
		while (separator == '|' && !span_empty(line) &&
		    *line.at == '#' && row_is_empty(line))
			line.at++;
		if (!split->within_row && row_is_empty(line)) {
			split->after_gap |= span_empty(line);
			continue;
		}
		if (!split->within_row)
			split->line = number;
		split->within_row = true;
		split_line(split,
		    separator == ' ' ? with_tabs(line, &tabbed) : line, mark);
	}
	output_close(&tabbed);
	csv_free(&split->parser);
	return split->parted_rows;
}

/* The separator that parts most rows wins.  Spaces are the last resort. */
static char
choose_separator(struct span text)
{
	char best = ',';
	int most = 0;

	for (const char *mark = "|\t;, "; *mark != '\0'; mark++) {
		int rows = split_text(&(struct split){0}, text, *mark, 0);

		if (*mark == ' ' ? most < 2 && rows > 2 * most : rows > most) {
			best = *mark;
			most = rows;
		}
	}
	return best;
}

/*
 * Lines of bare separators are free, since a million may end a sheet.  A ruled
 * line is kept short, so that it can be told from an empty one.
 */
static bool
read_text(struct output *text, struct source *source)
{
	struct output room;
	struct span line;
	long held = source->in->line;

	output_open(&room, OUTPUT_MEMORY);
	while (span_size(output_held(text)) <= TEXT_MAX &&
	    input_line(source->in, &line)) {
		if (row_is_empty(line) &&
		    memchr(line.at, '#', span_size(line)) == NULL) {
			if (memchr(line.at, '-', span_size(line)) == NULL &&
			    memchr(line.at, '=', span_size(line)) == NULL)
				continue;
			line = span_of("--");
		}
		while (++held < source->in->line &&
		    span_size(output_held(text)) <= TEXT_MAX)
			output_char(text, '\n');
		output_span(text, encoding_repair(line, &room));
		output_char(text, '\n');
	}
	output_close(&room);
	if (span_size(output_held(text)) > TEXT_MAX || text->error != 0)
		return source_fail(source, source->in->line,
		    "the export is over the limit of 1 MiB");
	return source_check_end(source);
}

bool
cells_read(struct cells *grid, struct output *store, struct source *source)
{
	long first_line = source->in->line + 1;

	if (!read_text(store, source))
		return false;
	/* Each cell overwrites text that the parser has passed. */
	struct split split = {.grid = grid, .store = store->start};
	char separator = choose_separator(output_held(store));

	grid->spaced = separator == ' ';
	split_text(&split, output_held(store), separator, first_line);
	if (grid->failure == NULL && split.within_row)
		grid->failure =
		    "a cell opens with a quote mark that is never closed";
	return grid->failure == NULL ||
	    source_fail(source, split.line, "%s", grid->failure);
}
