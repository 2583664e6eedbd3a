#include "report/grid.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>

#include "report/page.h"
#include "text/array.h"
#include "text/escape.h"
#include "text/width.h"

enum { GAP = 2 };

/* A cell's strings are offsets into the grid's, where 0 is the empty one. */
struct grid_cell {
	size_t text, note, attributes;
	int row, column, width;
	bool words;
};

struct grid_column {
	int width;
	bool left;
};

static bool
is_delimited(const struct grid *grid)
{
	return grid->format == GRID_TSV || grid->format == GRID_CSV;
}

static struct span
string_at(const struct grid *grid, size_t offset)
{
	return span_of(grid->strings + offset);
}

/* Adds a string to the grid's, and returns its offset. */
static PRINTF_LIKE(2, 0) size_t
    store(struct grid *grid, const char *format, va_list values)
{
	va_list again;

	if (grid->strings == NULL)
		arrput(grid->strings, '\0');
	va_copy(again, values);
	size_t size = (size_t)vsnprintf(NULL, 0, format, again) + 1;
	size_t offset = arrlenu(grid->strings);

	va_end(again);
	arrsetlen(grid->strings, offset + size);
	vsnprintf(grid->strings + offset, size, format, values);
	return offset;
}

static void
start_field(struct grid *grid)
{
	if (grid->column++ > 0)
		output_char(grid->out, grid->format == GRID_CSV ? ',' : '\t');
}

static void
write_field(struct grid *grid, struct span text, bool words)
{
	start_field(grid);
	if (!words)
		output_span(grid->out, text);
	else if (grid->format == GRID_CSV)
		escape_csv(grid->out, text);
	else
		escape_tsv(grid->out, text);
}

static void
widen(struct grid *grid, struct grid_cell *cell, int width)
{
	struct grid_column *column = &grid->columns[cell->column];

	cell->width += width;
	if (cell->width > column->width)
		column->width = cell->width;
}

static void
add_cell(struct grid *grid, size_t text, bool words)
{
	if (is_delimited(grid)) {
		write_field(grid, string_at(grid, text), words);
		arrsetlen(grid->strings, text);
		return;
	}
	struct grid_cell cell = {.text = text,
	    .row = grid->row,
	    .column = grid->column++,
	    .words = words};

	if (cell.column == arrlen(grid->columns))
		arrput(grid->columns, (struct grid_column){0});
	grid->columns[cell.column].left |= words && cell.row > 0;
	widen(grid, &cell, text_width(string_at(grid, text)));
	arrput(grid->cells, cell);
}

void
grid_textf(struct grid *grid, const char *format, ...)
{
	va_list values;

	va_start(values, format);
	add_cell(grid, store(grid, format, values), true);
	va_end(values);
}

void
grid_figure(struct grid *grid, const char *format, ...)
{
	va_list values;

	va_start(values, format);
	add_cell(grid, store(grid, format, values), false);
	va_end(values);
}

/* This and the next do without printf(), since an export has many rows. */
void
grid_text(struct grid *grid, const char *text)
{
	if (is_delimited(grid))
		write_field(grid, span_of(text), true);
	else
		grid_textf(grid, "%s", text);
}

void
grid_int(struct grid *grid, int64_t number)
{
	if (is_delimited(grid) && number >= 0) {
		start_field(grid);
		output_number(grid->out, (uint64_t)number);
	} else
		grid_figure(grid, "%" PRId64, number);
}

void
grid_headings(struct grid *grid, const char *list)
{
	struct span heading;

	for (struct span rest = span_of(list); !span_empty(rest);) {
		span_cut(&rest, '|', &heading);
		grid_textf(grid, "%.*s", (int)span_size(heading), heading.at);
	}
}

void
grid_note(struct grid *grid, const char *format, ...)
{
	va_list values;

	if (is_delimited(grid))
		return;
	struct grid_cell *cell = &arrlast(grid->cells);

	va_start(values, format);
	cell->note = store(grid, format, values);
	va_end(values);
	widen(grid, cell,
	    text_width(string_at(grid, cell->note)) + (int)strlen(" ()"));
}

void
grid_attributes(struct grid *grid, const char *format, ...)
{
	va_list values;

	if (grid->format != GRID_HTML)
		return;
	va_start(values, format);
	arrlast(grid->cells).attributes = store(grid, format, values);
	va_end(values);
}

void
grid_end_row(struct grid *grid)
{
	if (is_delimited(grid))
		output_char(grid->out, '\n');
	else
		grid->row++;
	grid->column = 0;
}

void
grid_start_foot(struct grid *grid)
{
	grid->foot = grid->row;
}

int
grid_width(const struct grid *grid)
{
	int width = grid->indent - GAP;

	for (int i = 0; i < arrlen(grid->columns); i++)
		width += GAP + grid->columns[i].width;
	return width;
}

static bool
ends_row(const struct grid *grid, const struct grid_cell *cell)
{
	return cell == &arrlast(grid->cells) || cell[1].row != cell->row;
}

/*
 * Spaces are owed until there is something to follow them, so that no line ends
 * in one.  Returns how many are owed after this cell.
 */
static int
write_aligned(const struct grid *grid, const struct grid_cell *cell, int owed)
{
	const struct grid_column *column = &grid->columns[cell->column];
	int spare = column->width - cell->width;

	if (cell->width == 0)
		return owed + spare + GAP;
	for (owed += column->left ? 0 : spare; owed > 0; owed--)
		output_char(grid->out, ' ');
	output_span(grid->out, string_at(grid, cell->text));
	if (cell->note != 0)
		output_printf(grid->out, " (%s)", grid->strings + cell->note);
	return (column->left ? spare : 0) + GAP;
}

/* Writes column 0, and the columns from `from` to before `end`. */
static void
write_part(const struct grid *grid, int from, int end)
{
	int owed = grid->indent;

	for (int i = 0; i < arrlen(grid->cells); i++) {
		const struct grid_cell *cell = &grid->cells[i];
		bool bold =
		    grid->bold && (cell->row == 0 || cell->row == grid->foot);

		if (cell->column == 0 && bold)
			output_text(grid->out, "\033[1m");
		if (cell->column == 0 ||
		    (cell->column >= from && cell->column < end))
			owed = write_aligned(grid, cell, owed);
		if (ends_row(grid, cell)) {
			output_text(grid->out, bold ? "\033[m\n" : "\n");
			owed = grid->indent;
		}
	}
}

static void
write_text(const struct grid *grid)
{
	int count = (int)arrlen(grid->columns), end = 1;

	do {
		int from = end, used = grid->indent + grid->columns[0].width;

		for (; end < count; end++) {
			used += GAP + grid->columns[end].width;
			if (grid->width > 0 && used > grid->width && end > from)
				break;
		}
		if (from > 1)
			output_char(grid->out, '\n');
		write_part(grid, from, end);
	} while (end < count);
}

/* A <bdi> keeps a right-to-left name from reordering what is near it. */
static void
write_element(const struct grid *grid, const struct grid_cell *cell)
{
	struct output *out = grid->out;
	bool heads = cell->row == 0 || cell->column == 0;

	output_text(out, heads ? "<th" : "<td");
	if (heads)
		output_printf(
		    out, " scope=\"%s\"", cell->row == 0 ? "col" : "row");
	if (cell->column > 0 && grid->columns[cell->column].left)
		output_text(out, " data-left");
	if (cell->attributes != 0)
		output_printf(out, " %s", grid->strings + cell->attributes);
	output_text(out, cell->words ? "><bdi>" : ">");
	escape_html(out, string_at(grid, cell->text));
	output_text(out, cell->words ? "</bdi>" : "");
	if (cell->note != 0) {
		output_text(out, "<small>");
		escape_html(out, string_at(grid, cell->note));
		output_text(out, "</small>");
	}
	output_text(out, heads ? "</th>" : "</td>");
}

static const char *
section_of(const struct grid *grid, int row)
{
	if (row == 0)
		return "thead";
	return grid->foot > 0 && row >= grid->foot ? "tfoot" : "tbody";
}

static void
write_html(const struct grid *grid)
{
	struct output *out = grid->out;
	const char *open = section_of(grid, 0);

	output_printf(out, "<div class=\"wide\"><table>\n<%s>\n", open);
	for (int i = 0; i < arrlen(grid->cells); i++) {
		const struct grid_cell *cell = &grid->cells[i];
		const char *section = section_of(grid, cell->row);

		if (strcmp(section, open) != 0)
			output_printf(out, "</%s>\n<%s>\n", open, section);
		open = section;
		output_text(out, cell->column == 0 ? "<tr>" : "");
		write_element(grid, cell);
		output_text(out, ends_row(grid, cell) ? "</tr>\n" : "");
	}
	output_printf(out, "</%s>\n</table></div>\n", open);
}

void
grid_finish(struct grid *grid)
{
	if (grid->cells != NULL && grid->format == GRID_HTML)
		write_html(grid);
	else if (grid->cells != NULL)
		write_text(grid);
	grid_clear(grid);
}

void
grid_clear(struct grid *grid)
{
	arrfree(grid->cells);
	arrfree(grid->columns);
	arrfree(grid->strings);
	grid->row = grid->column = grid->foot = 0;
}

struct span
grid_style(void)
{
	static const unsigned char style[] = {
#include "report/grid.css.inc"
	};

	return PAGE_FILE(style);
}
