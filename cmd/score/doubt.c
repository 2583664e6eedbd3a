/* These functions find the second reading that some entries have. */
#include <inttypes.h>
#include <stdio.h>

#include "cards/name.h"
#include "score/entry.h"
#include "score/sum.h"

/* Fills in the reading from its spelling, which it takes out of the output. */
static void
take_reading(
    struct reading *reading, struct output *spelling, const struct rules *rules)
{
	struct span text = span_trim(output_held(spelling));
	struct parsed_entry parsed;
	struct why unused;

	snprintf(reading->text, sizeof(reading->text), "%.*s",
	    (int)span_size(text), text.at);
	reading->allowed = span_size(text) < sizeof(reading->text) &&
	    entry_read(text, rules, 0, &parsed, &unused);
	reading->points = reading->allowed ? parsed.points : 0;
	output_clear(spelling);
}

static bool
is_card_number(const struct term *term)
{
	return term->number >= 2 && !term_is_points(term);
}

/*
 * Writes the text with every number over 10 as points, after the cards.  Among
 * numbers alone a card is spelled out, since 8 + 20 pts would be 28 points.
 */
static void
spell_points(struct output *out, struct span text)
{
	bool in_words = sum_of(text).only_numbers;
	struct span rest = text;
	struct term term;

	while (sum_next_term(&rest, &term)) {
		if (term_is_points(&term))
			continue;
		if (!span_empty(output_held(out)))
			output_text(out, in_words ? " + " : " ");
		if (in_words && is_card_number(&term))
			output_text(out, rank_word(DEUCE + term.number - 2));
		else
			output_span(out, term.word);
	}
	while (sum_next_term(&text, &term))
		if (term_is_points(&term))
			output_printf(out, "%s%d pts",
			    span_empty(output_held(out)) ? "" : " + ",
			    term.number);
}

/* Writes the text with other words in place of each JK, and counts those. */
static int
spell_jokers(struct output *out, struct span text, const char *words)
{
	int count = 0;

	for (struct term term; sum_next_term(&text, &term);)
		if (span_is(term.word, "JK")) {
			output_span(
			    out, (struct span){term.text.at, term.word.at});
			output_text(out, words);
			count++;
		} else
			output_span(out, term.text);
	return count;
}

static bool
find_joker(struct output *out, struct span text, const struct rules *rules,
    struct doubt *doubt)
{
	if (spell_jokers(out, text, "J K") == 0)
		return false;
	take_reading(&doubt->readings[0], out, rules);
	spell_jokers(out, text, "joker");
	take_reading(&doubt->readings[1], out, rules);
	doubt->readings[1].allowed &= rules->jokers > 0;
	doubt->kind = DOUBT_JOKER;
	return true;
}

static void
find_points(struct output *out, struct span text, const struct rules *rules,
    const struct parsed_entry *parsed, struct doubt *doubt)
{
	struct sum sum = sum_of(text);
	struct parsed_entry cards = {0};
	struct why unused;

	if (parsed->added > 0 || (sum.loose == 0 && !sum.has_points) ||
	    !cards_read(text, CARDS_SCORED, &cards.cards, &unused))
		return;
	entry_write(out, &cards);
	take_reading(&doubt->readings[0], out, rules);
	spell_points(out, text);
	take_reading(&doubt->readings[1], out, rules);
	if (doubt->readings[1].allowed || sum.has_points)
		doubt->kind = sum.terms == 1 ? DOUBT_NUMBER : DOUBT_MIXED;
}

/* In a sum of numbers alone, those from 2 to 10 may be cards or points. */
static bool
find_sum(struct output *out, struct span text, const struct rules *rules,
    struct doubt *doubt)
{
	struct reading *readings = doubt->readings;
	int64_t points = 0;
	bool has_card = false;

	if (memchr(text.at, '+', span_size(text)) == NULL ||
	    !sum_of(text).only_numbers)
		return false;
	struct span rest = text;

	for (struct term term; sum_next_term(&rest, &term);) {
		points += term.number;
		has_card |= is_card_number(&term);
	}
	if (!has_card)
		return false;
	spell_points(out, text);
	take_reading(&readings[0], out, rules);
	output_printf(out, "%" PRId64 " pts", points);
	take_reading(&readings[1], out, rules);
	if (!readings[0].allowed || !readings[1].allowed ||
	    readings[0].points == readings[1].points)
		return false;
	doubt->kind = DOUBT_SUM;
	return true;
}

bool
doubt_find(const struct parsed_entry *parsed, const struct rules *rules,
    struct doubt *doubt)
{
	struct reading *readings = doubt->readings;
	struct span text = parsed->text;
	struct output spelling;

	doubt->kind = DOUBT_NONE;
	if (parsed->kind != ENTRY_POINTS)
		return false;
	output_open(&spelling, OUTPUT_MEMORY);
	if (!find_sum(&spelling, text, rules, doubt) &&
	    !find_joker(&spelling, text, rules, doubt)) {
		output_clear(&spelling);
		find_points(&spelling, text, rules, parsed, doubt);
	}
	output_close(&spelling);
	if (doubt->kind == DOUBT_NONE)
		return false;
	doubt->cards_second =
	    parsed->cards.count == 0 || readings[0].points != parsed->points;
	if (doubt->cards_second) {
		struct reading taken = readings[1];

		readings[1] = readings[0];
		readings[0] = taken;
	}
	return true;
}

void
doubt_explain(const struct doubt *doubt, struct span text, struct why *why)
{
	const struct reading *taken = &doubt->readings[0], *other = taken + 1;

	why_set(why, NULL, "'%s' is taken as %s, which counts %d",
	    quote(span_trim(text)).text, quote(span_of(taken->text)).text,
	    taken->points);
	if (doubt_is_harmless(doubt))
		why_append(
		    why, ", as does %s", quote(span_of(other->text)).text);
	else if (other->allowed)
		why_append(why, ": for %d, write %s", other->points,
		    quote(span_of(other->text)).text);
	else if (doubt->kind == DOUBT_JOKER)
		why_append(why, ", since no jokers are in play");
	else
		why_append(why, ", since no hand is %s",
		    quote(span_of(other->text)).text);
}
