/* These functions find a player from a part of a name. */
#include "score/entry.h"
#include "score/keep/answer.h"
#include "text/utf8.h"

/* Says whether the text starts with that name, in any of its spellings. */
static bool
starts_with(struct span text, const struct name *part)
{
	struct name start;
	struct why unused;

	for (struct span rest = text; !span_empty(rest);) {
		utf8_next(&rest);
		if (scan_name(
			(struct span){text.at, rest.at}, &start, &unused) &&
		    name_same(&start, part))
			return true;
	}
	return false;
}

static enum name_match
match_of(struct span text, const struct name *known)
{
	enum name_match match = MATCH_NONE;
	struct name part;
	struct why unused;
	int32_t before = ' ';

	if (!scan_name(text, &part, &unused))
		return MATCH_NONE;
	if (name_same(&part, known))
		return MATCH_WHOLE;
	for (struct span rest = name_span(known); !span_empty(rest);
	     before = utf8_next(&rest)) {
		if (!starts_with(rest, &part))
			continue;
		if (before == ' ' || before == '-')
			return MATCH_START;
		if (part.size > 1)
			match = MATCH_INSIDE;
	}
	return match;
}

/* Lists the seats that match best, and returns how many there are. */
static int
list_matches(const struct scorecard *scores, struct span part,
    enum name_match least, int seats[PLAYERS_MAX])
{
	int count = 0;

	for (int seat = 0; seat < scores->seats; seat++) {
		enum name_match match =
		    match_of(part, &scores->players[seat].name);

		if (match > least) {
			least = match;
			count = 0;
		}
		if (match == least)
			seats[count++] = seat;
	}
	return count;
}

int
names_find(
    const struct scorecard *scores, struct span part, enum name_match least)
{
	int seats[PLAYERS_MAX];

	return list_matches(scores, part, least, seats) == 1 ? seats[0] :
							       NOBODY;
}

/* Returns the text before the first comma or colon. */
static struct span
head_of(struct span text)
{
	struct span head = {text.at, text.at};

	while (head.end < text.end && *head.end != ',' && *head.end != ':')
		head.end++;
	return head;
}

static bool
has_colon(struct span text)
{
	return head_of(text).end < text.end && *head_of(text).end == ':';
}

/* Takes as many words as name one player. */
static int
take_words(
    const struct scorecard *scores, struct span *text, enum name_match least)
{
	struct span head = head_of(*text), rest = head, word;
	int found = NOBODY;

	while (!span_empty(word = span_word(&rest)) &&
	    word.end - head.at <= 4L * NAME_SIZE_MAX &&
	    (least == MATCH_WHOLE || !entry_resembles(word))) {
		int seat =
		    names_find(scores, (struct span){head.at, word.end}, least);

		if (seat != NOBODY) {
			found = seat;
			text->at = word.end;
		}
	}
	return found;
}

int
names_take(
    const struct scorecard *scores, struct span *text, enum name_match least)
{
	int seat;

	if (has_colon(*text)) {
		if ((seat = names_find(scores, head_of(*text), least)) !=
		    NOBODY)
			text->at = head_of(*text).end + 1;
	} else if ((seat = take_words(scores, text, MATCH_WHOLE)) == NOBODY)
		seat = take_words(scores, text, least);
	*text = span_trim(*text);
	return seat;
}

static struct span
name_tried(struct span text)
{
	struct span head = head_of(text);

	return has_colon(text) ? span_trim(head) : span_word(&head);
}

bool
names_are_confused(const struct scorecard *scores, struct span text)
{
	int seats[PLAYERS_MAX];

	return list_matches(scores, name_tried(text), MATCH_INSIDE, seats) > 1;
}

bool
names_refuse(const struct scorecard *scores, struct span text, struct why *why)
{
	struct span name = name_tried(text);
	int seats[PLAYERS_MAX];
	int count = list_matches(scores, name, MATCH_INSIDE, seats);

	if (count == 1)
		return why_bad(why,
		    "cannot read '%s': if it is for %s, type just the name and "
		    "the cards or points",
		    quote(span_trim(text)).text,
		    scores->players[seats[0]].name.text);
	if (count == 0)
		return why_bad(why, "nobody is called '%s': did you mean %s?",
		    quote(name).text,
		    scores->players[scorecard_nearest(scores, name)].name.text);
	why_set(why, NULL, "'%s' could be", quote(name).text);
	for (int i = 0; i < count; i++)
		why_append(why, "%s %s", i > 0 ? " or" : "",
		    scores->players[seats[i]].name.text);
	why_append(why, ": type more of the name");
	return false;
}
