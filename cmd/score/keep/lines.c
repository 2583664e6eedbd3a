#include "score/keep/lines.h"

#include <stdarg.h>
#include <stdio.h>

static void PRINTF_LIKE(2, 0)
    add_values(char **text, const char *format, va_list values)
{
	size_t used = *text == NULL ? 0 : arrlenu(*text) - 1;
	va_list again;

	va_copy(again, values);
	size_t room = (size_t)vsnprintf(NULL, 0, format, again) + 1;

	va_end(again);
	arrsetlen(*text, used + room);
	vsnprintf(*text + used, room, format, values);
}

void
string_add(char **text, const char *format, ...)
{
	va_list values;

	va_start(values, format);
	add_values(text, format, values);
	va_end(values);
}

char *
string_of(struct span text)
{
	char *string = NULL;

	string_add(&string, "%.*s", SPAN_ARGS(text));
	return string;
}

struct line *
lines_parse(const char *text)
{
	struct line *lines = NULL, line = {.text = span_of(""), .round = 1};
	struct span rest = span_of(text);
	struct adjustment adjustment;
	struct why unused;
	bool started = false;

	do {
		struct sheet_line *parsed = &line.parsed;

		*parsed = sheet_line_read(line.text);
		if (parsed->kind == LINE_ADJUST &&
		    sheet_line_read_adjustment(
			parsed->words, &adjustment, &unused))
			parsed->name = adjustment.name;
		else if (parsed->kind != LINE_ENTRY)
			parsed->name = span_of("");
		if (parsed->kind == LINE_GAME) {
			line.game += started;
			line.round = 1;
			line.numbered = false;
		} else if (parsed->kind == LINE_ROUND) {
			line.round = parsed->number;
			line.numbered = true;
		}
		started |= parsed->kind != LINE_BLANK;
		arrput(lines, line);
	} while (span_cut(&rest, '\n', &line.text));
	return lines;
}

void
line_add_below(struct line *line, const char *format, ...)
{
	va_list values;

	va_start(values, format);
	add_values(&line->below, format, values);
	va_end(values);
	string_add(&line->below, "\n");
}

void
line_replace(struct line *line, const char *format, ...)
{
	va_list values;

	arrfree(line->replacement);
	va_start(values, format);
	add_values(&line->replacement, format, values);
	va_end(values);
}

void
line_remove(struct line *line)
{
	line_replace(line, "%s", "");
}

static void
write_line(char **text, const struct line *line)
{
	struct span comment = {span_uncomment(line->text).end, line->text.end};
	const char *words = line->replacement;

	if (words == NULL)
		string_add(text, "%.*s\n", SPAN_ARGS(line->text));
	else if (*words != '\0' || !span_empty(comment))
		string_add(text, "%s%s%.*s\n", words,
		    *words != '\0' && !span_empty(comment) ? "  " : "",
		    SPAN_ARGS(comment));
}

char *
lines_finish(struct line *lines)
{
	char *text = string_of(span_of(""));

	for (long number = 0; number <= lines_last(lines); number++) {
		if (number > 0)
			write_line(&text, &lines[number]);
		if (lines[number].below != NULL)
			string_add(&text, "%s", lines[number].below);
		arrfree(lines[number].replacement);
		arrfree(lines[number].below);
	}
	arrfree(lines);
	return text;
}

static struct span
bare(const struct line *line)
{
	return span_trim(span_uncomment(line->text));
}

/* Tells whether a player's scores, or the game's terms, depend on the line. */
static bool
matters(const struct line *line)
{
	enum sheet_line_kind kind = line->parsed.kind;

	return kind != LINE_BLANK && kind != LINE_ROUND &&
	    (kind != LINE_ENTRY || !span_empty(span_trim(line->parsed.words)));
}

/* Finds a line of the same kind and place, and with the same words if asked. */
static struct line *
find(struct line *lines, const struct line *wanted, bool same_words, long from)
{
	for (long number = from;
	     number <= lines_last(lines) && lines[number].game <= wanted->game;
	     number++) {
		struct line *line = &lines[number];

		if (!line->paired && line->game == wanted->game &&
		    line->round == wanted->round &&
		    line->parsed.kind == wanted->parsed.kind && matters(line) &&
		    span_equal(line->parsed.name, wanted->parsed.name) &&
		    (!same_words || span_equal(bare(line), bare(wanted))))
			return line;
	}
	return NULL;
}

static void
pair_unchanged(struct line *old, struct line *new)
{
	long first = 0;

	for (long number = 1; number <= lines_last(old); number++) {
		while (first <= lines_last(new) &&
		    (new[first].paired || !matters(&new[first]) ||
			new[first].game < old[number].game))
			first++;
		struct line *same = find(new, &old[number], true, first);

		if (matters(&old[number]) && same != NULL)
			same->paired = old[number].paired = true;
	}
}

static bool
was_in(const struct line *line, char *const *texts, long count)
{
	bool found = false;

	for (long i = 0; i < count && !found; i++) {
		struct line *lines = lines_parse(texts[i]);

		found = find(lines, line, true, 0) != NULL;
		arrfree(lines);
	}
	return found;
}

static void
describe(char **list, const struct line *line, bool several_games,
    const struct line *now)
{
	if (several_games)
		string_add(list, "game %d, ", line->game + 1);
	if (line->numbered && !span_empty(line->parsed.name))
		string_add(list, "round %d, ", line->round);
	string_add(list, "%s", quote(bare(line)).text);
	if (now != NULL)
		string_add(list, " (the edit has %s)", quote(bare(now)).text);
	string_add(list, "\n");
}

struct differences
lines_compare(const char *before, const char *after, char *const *earlier,
    long earlier_count)
{
	struct line *old = lines_parse(before), *new = lines_parse(after);
	struct differences found = {0};

	pair_unchanged(old, new);
	for (long number = 1; number <= lines_last(old); number++) {
		if (old[number].paired || !matters(&old[number]))
			continue;
		struct line *now = find(new, &old[number], false, 0);
		bool gone = now == NULL || was_in(now, earlier, earlier_count);

		describe(gone ? &found.gone : &found.changed, &old[number],
		    arrlast(old).game > 0, now);
		if (now != NULL)
			now->paired = true;
	}
	arrfree(old);
	arrfree(new);
	return found;
}
