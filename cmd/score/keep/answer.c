#include "score/keep/answer.h"

#include "score/entry.h"
#include "score/sum.h"

enum entry_kind
answer_kind(const struct scorecard *scores, struct span entry)
{
	struct parsed_entry parsed;
	struct why unused;

	return entry_read(
		   span_uncomment(entry), &scores->rules, 0, &parsed, &unused) ?
	    parsed.kind :
	    ENTRY_NONE;
}

static bool
answer_has(const struct answer *answer, int seat)
{
	for (int i = 0; i < answer->count; i++)
		if (answer->parts[i].seat == seat)
			return true;
	return false;
}

static bool
has(struct span text, char mark)
{
	return memchr(text.at, mark, span_size(text)) != NULL;
}

static bool
is_comma(char c)
{
	return c == ',' || c == ';';
}

/* Takes a word, or a comma, off the text. */
static struct span
take_token(struct span *text)
{
	struct span word = span_word(text), token = {word.at, word.at};

	while (token.end < word.end && !is_comma(*token.end))
		token.end++;
	token.end += span_empty(token) && !span_empty(word);
	text->at = token.end;
	return token;
}

/* Takes the verb off "has 45" or "is out". */
static struct span
without_verb(struct span entry)
{
	struct span rest = entry;

	return span_among(span_word(&rest), "has|had|got|gets|scored|is|was|") ?
	    span_trim(rest) :
	    entry;
}

/*
 * Takes the next player's name off the text, if it starts with one.  A player
 * called Jack must follow a comma, or have a colon.
 */
static int
take_next_name(const struct scorecard *scores, const struct answer *answer,
    bool after_comma, struct span *text)
{
	struct span rest = *text, words = *text;
	int seat =
	    names_take(scores, &rest, after_comma ? MATCH_INSIDE : MATCH_START);

	if (seat == NOBODY ||
	    (entry_resembles(take_token(&words)) &&
		(!after_comma || answer_has(answer, seat) || span_empty(rest) ||
		    is_comma(*rest.at))))
		return NOBODY;
	*text = without_verb(rest);
	return seat;
}

/* Says whether the text, up to its next comma, can only start with a name. */
static bool
starts_with_stranger(const struct scorecard *scores, struct span text)
{
	struct span part;

	span_cut(&text, ',', &part);
	return answer_kind(scores, part) == ENTRY_NONE &&
	    !entry_resembles(span_word(&part));
}

/* Splits the first part of the answer at each further name. */
static bool
split_at_names(
    const struct scorecard *scores, struct answer *answer, struct why *why)
{
	struct span *entry = &answer->parts[0].entry, token;
	struct span rest = span_uncomment(*entry);
	bool after_comma = false;

	entry->end = entry->at;
	while (!span_empty(token = take_token(&rest))) {
		struct span next = {token.at, rest.end};

		after_comma |= is_comma(*token.at);
		if (span_among(token, ",|;|and|"))
			continue;
		int seat = span_empty(*entry) ?
		    NOBODY :
		    take_next_name(scores, answer, after_comma, &next);

		if (seat != NOBODY && answer_has(answer, seat))
			return why_bad(why, "%s is named twice",
			    scores->players[seat].name.text);
		if (seat != NOBODY) {
			answer->parts[answer->count] =
			    (struct answer_part){seat, {next.at, next.at}};
			entry = &answer->parts[answer->count++].entry;
			rest = next;
		} else if (after_comma && starts_with_stranger(scores, next))
			return names_refuse(scores, next, why);
		else
			entry->end = token.end;
		after_comma = false;
	}
	return true;
}

/* Takes an entry off a list.  With no marks, it is a word or two: "35 pts". */
static struct span
take_listed(char mark, struct span *list)
{
	struct span entry;

	if (mark != '\0') {
		span_cut(list, mark, &entry);
		return span_trim(entry);
	}
	entry = span_word(list);
	struct span rest = *list, next = span_word(&rest);

	if (sum_is_unit(next) || span_among(entry, "went|sat|")) {
		entry.end = next.end;
		*list = rest;
	}
	return entry;
}

/* Returns true if the text is a list of entries, of which one is out. */
static bool
read_list(const struct scorecard *scores, struct span text, struct answer *list)
{
	const char *mark = ";/,";
	bool out = false;

	while (*mark != '\0' && !has(text, *mark))
		mark++;
	for (list->count = 0;
	     !span_empty(span_trim(text)) && list->count < PLAYERS_MAX;) {
		struct span entry = take_listed(*mark, &text);

		list->parts[list->count++].entry = entry;
		out |= answer_kind(scores, entry) == ENTRY_OUT;
	}
	return out && list->count > 1 && span_empty(span_trim(text));
}

static bool
seat_list(const struct scorecard *scores, int round, bool is_fix,
    struct answer *list, struct why *why)
{
	int count = 0;

	why_set(why, NULL,
	    "that is %d entries, but round %d needs one each for", list->count,
	    scores->first_number + round);
	for (int seat = 0; seat < scores->seats; seat++)
		if (scorecard_plays(scores, round, seat) &&
		    (is_fix || round >= scores->round_count ||
			scorecard_entry(scores, round, seat)->kind ==
			    ENTRY_NONE)) {
			why_append(why, "%s %s", count > 0 ? "," : "",
			    scores->players[seat].name.text);
			list->parts[count++].seat = seat;
		}
	if (list->count > count)
		why_append(
		    why, ": put commas between hands, as in out, K 7, 35");
	return list->count == count;
}

/* "Jack 7" is read as cards, even if a player is called Jack. */
static struct answer_part
first_part(const struct scorecard *scores, bool is_fix, struct span text)
{
	struct span rest = text;
	int seat = names_take(scores, &rest, MATCH_INSIDE);

	if (seat != NOBODY && span_empty(span_uncomment(rest)) &&
	    !scorecard_uses_points(scores))
		return (struct answer_part){seat, span_of("out")};
	if (!is_fix && answer_kind(scores, text) == ENTRY_POINTS)
		return (struct answer_part){NOBODY, text};
	return (struct answer_part){
	    seat, seat == NOBODY ? rest : without_verb(rest)};
}

bool
answer_read(const struct scorecard *scores, int round, bool is_fix,
    struct span text, struct answer *answer, struct why *why)
{
	struct answer_part first = first_part(scores, is_fix, text);
	struct answer several = {.count = 1};
	struct span bare = span_uncomment(text);

	several.parts[0] = first;
	*answer = several;
	if (answer_kind(scores, first.entry) != ENTRY_NONE)
		return true;
	if (first.seat != NOBODY && !split_at_names(scores, &several, why))
		return false;
	if (several.count == 1) {
		if (first.seat == NOBODY && has(bare, ':'))
			return names_refuse(scores, text, why);
		if (first.seat != NOBODY &&
		    (span_empty(first.entry) || !is_comma(*first.entry.at)))
			return true;
		if (!read_list(scores, bare, &several))
			return true;
		if (!seat_list(scores, round, is_fix, &several, why))
			return false;
	}
	/* A comment stays with the last entry. */
	if (bare.end < text.end)
		several.parts[several.count - 1].entry.end = text.end;
	*answer = several;
	return true;
}

int
answer_take_round(const struct scorecard *scores, struct span *words)
{
	struct span rest = *words, name = *words, first = span_word(&rest);
	int number;

	if (span_among(first, "round|hand|"))
		first = span_word(&rest);
	first.end -= !span_empty(first) && strchr(":,", first.end[-1]) != NULL;
	if (!span_int(first, 0, INT_MAX, &number) ||
	    names_take(scores, &name, MATCH_WHOLE) != NOBODY)
		return ROUND_UNSAID;
	*words = span_trim(rest);
	return number;
}
