#include "score/sheet_line.h"

#include "score/entry.h"
#include "score/sum.h"
#include "text/utf8.h"

static bool
has(struct span text, char mark)
{
	return memchr(text.at, mark, span_size(text)) != NULL;
}

/* Returns the text without its leading spaces and marks. */
static struct span
skip(struct span text, const char *marks)
{
	text = span_trim(text);
	while (!span_empty(text) && strchr(marks, *text.at) != NULL)
		text = span_trim((struct span){text.at + 1, text.end});
	return text;
}

/* Takes "3", "3rd", "three" or "third". */
static bool
take_number(struct span *text, int *number)
{
	static const char *const words[] = {"one|first|", "two|second|",
	    "three|third|", "four|fourth|", "five|fifth|", "six|sixth|",
	    "seven|seventh|", "eight|eighth|", "nine|ninth|", "ten|tenth|",
	    "eleven|eleventh|", "twelve|twelfth|"};
	struct span word = scan_letters(text), digits = {word.at, word.at};

	for (*number = 1; *number <= LENGTH(words); ++*number)
		if (span_among(word, words[*number - 1]))
			return true;
	while (digits.end < text->end && ascii_digit(*digits.end))
		digits.end++;
	struct span rest = {digits.end, text->end};

	*text = rest;
	if (span_among(scan_letters(&rest), "st|nd|rd|th|"))
		*text = rest;
	return span_int(digits, 0, POINTS_MAX, number);
}

static bool
take_round_word(struct span *text, bool label)
{
	struct span rest = *text, word = scan_letters(&rest);

	if (!span_among(word, "round|hand|") &&
	    !(label && span_among(word, "r|rd|rnd|h|deal|")))
		return false;
	*text = rest;
	return true;
}

/* Takes words such as "round 3" or "3rd hand" off the text. */
static bool
take_round(struct span *text, bool label, int *number)
{
	bool named = take_round_word(text, label);

	*text = skip(*text, named || label ? ":#._" : "");
	if (!take_number(text, number))
		return false;
	return named || take_round_word(text, label) || label;
}

/*
 * Returns true if the text may follow a round's number.  It may be empty, or a
 * remark such as "(7 cards)", "- at the lake" or ": 2 trips".
 */
static bool
is_remark(struct span text)
{
	text = skip(text, ":.");
	if (span_empty(text) || *text.at == '(' ||
	    (*text.at == '-' && span_size(text) > 2 && text.at[1] == ' '))
		return true;
	return span_among(span_last_word(&text), "trip|trips|run|runs|") &&
	    !has(text, ':');
}

bool
sheet_line_read_round(struct span text, bool label, int *number)
{
	return (label && entry_read_number(text, number)) ||
	    (take_round(&text, label, number) && is_remark(text));
}

/* Takes the words off the text, if they start it in any case and spacing. */
static bool
take_words(struct span *text, const char *words)
{
	struct span rest = *text, wanted = span_of(words);

	while (!span_empty(wanted)) {
		struct span word = scan_letters(&wanted);

		if (span_distance(word, scan_letters(&rest)) != 0)
			return false;
		wanted = skip(wanted, "-");
		if (!span_empty(wanted))
			rest = skip(rest, "-");
	}
	if (!span_empty(rest) && ascii_digit(*rest.at))
		return false;
	*text = skip(rest, ":,-");
	return true;
}

const struct game *
sheet_line_take_game(struct span *text)
{
	for (const struct game *const *game = games; *game != NULL; game++)
		if (take_words(text, (*game)->title) ||
		    take_words(text, (*game)->name))
			return *game;
	return NULL;
}

bool
sheet_line_read_adjustment(
    struct span words, struct adjustment *adjustment, struct why *why)
{
	struct span text = span_trim(words), before = text;
	bool parted = false;

	if (sum_is_unit(span_last_word(&before)))
		text = span_trim(before);
	/* The name is as short as it can be, so that it leaves the sign. */
	for (struct span rest = text; !span_empty(rest);) {
		if (rest.at > text.at && (parted || !ascii_digit(*rest.at)) &&
		    entry_read_signed(rest, &adjustment->points)) {
			struct span name =
			    span_trim((struct span){text.at, rest.at});

			name.end -= name.end[-1] == ':' || name.end[-1] == ',';
			adjustment->name = name;
			return true;
		}
		parted = utf8_is_space(utf8_next(&rest));
	}
	return why_bad(why,
	    "adjust takes a name and a whole number of points, as in adjust "
	    "Bob -50");
}

/* "Adjust Bob: -50" is no entry, since an entry's points have no sign. */
static bool
is_signed(struct span text)
{
	int number;

	text = span_trim(text);
	return entry_read_signed(text, &number) && !ascii_digit(*text.at);
}

/*
 * Finds the keyword that starts the line.  A player may be called "Game
 * Master", so a line with a colon after more words is usually an entry.
 */
static enum sheet_line_kind
keyword_of(struct span text, struct span *words)
{
	struct span keyword = scan_letters(&text), before, rest = text;
	bool colon = span_cut(&rest, ':', &before);
	bool sure = !colon || span_empty(span_trim(before));
	int number;

	if (!span_empty(text) && *text.at != ':' && span_space(text) == 0)
		return LINE_OTHER;
	*words = skip(text, ":");
	if (span_is(keyword, "end") && span_empty(text))
		return LINE_END;
	if (span_is(keyword, "adjust") && (!colon || is_signed(rest)))
		return LINE_ADJUST;
	if (span_is(keyword, "players"))
		return LINE_PLAYERS;
	if (span_is(keyword, "rule") && (sure || has(before, '=')))
		return LINE_RULE;
	if (span_is(keyword, "game") &&
	    (sure || sheet_line_take_game(&text) != NULL ||
		span_is(span_trim(before), "night") ||
		take_number(&before, &number)))
		return LINE_GAME;
	return LINE_OTHER;
}

struct sheet_line
sheet_line_read(struct span text)
{
	struct sheet_line line = {.kind = LINE_BLANK};
	struct span rest = text = span_trim(span_uncomment(text));

	if (span_empty(text))
		return line;
	line.kind = keyword_of(text, &line.words);
	if (line.kind != LINE_OTHER)
		return line;
	if (take_round(&rest, false, &line.number)) {
		line.only = take_words(&rest, "only");
		if (is_remark(rest)) {
			line.kind = LINE_ROUND;
			return line;
		}
		/* "Round 1: 35" is not an entry for a player called Round 1. */
		if (*span_trim(rest).at == ':')
			return line;
	}
	line.words = text;
	if (span_cut(&line.words, ':', &line.name))
		line.kind = LINE_ENTRY;
	return line;
}

/* Finds the word "and" or "&" in the text. */
static bool
find_and(struct span text, struct span *word)
{
	while (!span_empty(*word = span_word(&text)))
		if (span_among(*word, "and|&|"))
			return true;
	return false;
}

bool
sheet_line_take_name(struct span whole, struct span *list, struct span *name)
{
	char mark = has(whole, ',') ? ',' : ';';
	struct span and;

	*list = skip(*list, ",;");
	if (span_empty(*list))
		return false;
	if (!has(whole, mark) && !find_and(whole, &and)) {
		*name = span_word(list);
		return true;
	}
	/*
	 * An "and" before the last name acts as a comma.  If an earlier name
	 * has one too, the names are teams, such as "Ann and Bob".
	 */
	if (span_cut(list, mark, name) ||
	    find_and((struct span){whole.at, name->at}, &and) ||
	    !find_and(*name, &and))
		return true;
	*list = (struct span){and.end, name->end};
	name->end = and.at;
	return !span_empty(*name) || sheet_line_take_name(whole, list, name);
}
