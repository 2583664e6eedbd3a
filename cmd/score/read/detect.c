/* The first lines of an input show which reader it needs. */
#include "record/replay.h"
#include "score/read/spreadsheet.h"

enum { TITLES_MAX = 256 };

/* These count the lines of each kind that have been seen. */
struct line_counts {
	int keywords, entries, rows, others;
	bool spaced;  /* Some line is a row that only spaces part. */
	bool heading; /* The first row starts with a label such as Round. */
	bool named;   /* It starts with a name, so those below are no hands. */
	bool players; /* There has been a players line. */
	bool kept;    /* A bare round line followed it, as the keeper writes. */
};

/*
 * A line is an entry if its colon comes before any separator, as in "Bob: K,
 * K", and is not part of a time.
 */
static bool
is_entry(const struct sheet_line *line)
{
	struct span name = span_trim(line->name);

	if (line->kind == LINE_ENTRY && !span_empty(name) &&
	    ascii_digit(line->name.end[-1]) && span_size(line->words) > 2 &&
	    ascii_digit(line->words.at[0]) && ascii_digit(line->words.at[1]) &&
	    row_count_cells(line->words) > 2)
		return false;
	return line->kind == LINE_ENTRY &&
	    (span_empty(name) || strchr("\"|", *name.at) == NULL) &&
	    row_count_cells(name) <= 1;
}

/*
 * Returns true if the line belongs to a record.  A spreadsheet's heading "Hand
 * 1 2", with tabs, looks like a record's hand line, and is left out.
 */
static bool
is_record(struct span text, enum sheet_line_kind kind)
{
	struct span rest = text, first = span_word(&rest);

	if (!replay_owns_line(text) ||
	    (kind != LINE_OTHER && !span_is(first, "result")))
		return false;
	if (!span_is(first, "hand"))
		return true;
	struct span seat = span_word(&rest);

	return span_size(seat) <= 2 && !span_empty(seat) &&
	    ascii_digit(*seat.at) &&
	    !(span_is(seat, "1") && span_is(span_word(&rest), "2"));
}

static bool
is_hand(struct span text)
{
	struct card_list list;
	struct why unused;

	return cards_read(span_uncomment(text), CARDS_SCORED, &list, &unused) &&
	    list.count > 0;
}

/* Under a heading, spaces alone may part a row in which somebody is out. */
static bool
is_spaced_row(struct span text)
{
	int words = 0;
	bool out = false;

	for (struct span word; !span_empty(word = span_word(&text)); words++)
		out |= span_among(word, "0|out|-|x|");
	return words >= 2 && out;
}

static void
count_line(
    struct line_counts *seen, struct span text, const struct sheet_line *line)
{
	struct span rest = text;

	seen->kept |= seen->players && seen->rows == 0 &&
	    line->kind == LINE_ROUND && row_count_cells(text) == 1;
	seen->players |= line->kind == LINE_PLAYERS;
	if (line->kind != LINE_BLANK && line->kind < LINE_ENTRY)
		seen->keywords++;
	else if (seen->kept ? line->kind == LINE_ENTRY : is_entry(line))
		seen->entries++;
	else if ((seen->named || !is_hand(text)) &&
	    row_count_cells(text) >= 2) {
		struct cell first = cell_read(row_take_cell(&rest), 0);

		if (seen->rows++ == 0) {
			seen->heading = first.label != LABEL_NONE;
			seen->named = !first.entry;
		}
	} else if (seen->rows == 1 && row_count_cells(text) == 1 &&
	    !is_hand(text) &&
	    (strchr(ROW_SEPARATORS, *text.at) != NULL ||
		strchr(ROW_SEPARATORS, text.end[-1]) != NULL))
		seen->rows++; /* It marks one winner, and has empty cells. */
	else if (row_count_cells(text) == 1 && seen->others++ > 0)
		seen->spaced |= is_spaced_row(text);
}

/* One row among hands is taken as a mistyped hand with commas. */
static bool
is_spreadsheet(const struct line_counts *seen)
{
	return seen->heading ? seen->rows >= seen->entries :
			       seen->rows > seen->entries && seen->rows > 1;
}

/*
 * Returns true if the line is a hand, even a mistyped one.  Its sender may be
 * waiting for the points, so detection must not wait for a second line.
 */
static bool
starts_hands(struct span text)
{
	struct sheet_line line = sheet_line_read(text);
	struct span rest = text;
	bool one_cell = row_take_cell(&rest).at == text.at && span_empty(rest);
	struct span words = text;

	/* In ",7,8,9" an empty corner stands before the cards dealt. */
	if (strchr(ROW_SEPARATORS, *text.at) != NULL &&
	    row_count_cells(text) >= 2)
		return false;
	return is_hand(text) ||
	    (line.kind == LINE_OTHER && one_cell &&
		cell_read(span_word(&words), 0).label == LABEL_NONE &&
		span_empty(title_find_date(text)) &&
		entry_resembles(span_uncomment(text)) &&
		!replay_owns_line(text));
}

enum source_kind
detect_source_kind(struct input *in)
{
	struct line_counts seen = {0};
	struct span text;
	size_t ahead = 0;

	/*
	 * Leading empty lines are consumed, because peeking can see only so
	 * far.  A few comments stay, since Markdown's titles look like them.
	 */
	for (bool empty = true; empty;) {
		if (!input_peek(in, &ahead, &text))
			return SOURCE_EMPTY;
		empty = row_is_empty(text);
		if (empty && ahead > TITLES_MAX && input_line(in, &text))
			ahead = 0;
	}
	if (starts_hands(text))
		return SOURCE_HANDS;
	for (ahead = 0; input_peek(in, &ahead, &text);) {
		struct sheet_line line = sheet_line_read(text);

		if (row_is_empty(text))
			continue;
		if (seen.entries + seen.rows == 0 &&
		    !(seen.kept && line.kind == LINE_ENTRY) &&
		    is_record(text, line.kind))
			return SOURCE_RECORDS;
		count_line(&seen, text, &line);
		/* The lines that follow may be inside a quoted cell. */
		if (is_spreadsheet(&seen))
			return SOURCE_SPREADSHEET;
	}
	if (seen.spaced && seen.entries == 0)
		return SOURCE_SPREADSHEET;
	return seen.entries + seen.keywords > 0 ? SOURCE_TYPED : SOURCE_HANDS;
}
