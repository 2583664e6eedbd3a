#include "score/entry.h"

#include <inttypes.h>
#include <stdlib.h>

#include "cards/name.h"
#include "score/sum.h"
#include "text/utf8.h"

enum { EN_DASH = 0x2013, MINUS_SIGN = 0x2212 };

/* Phones put these unseen marks round the names that they paste. */
static bool
marks_direction(int32_t code)
{
	return code == 0x200e || code == 0x200f ||
	    (code > 0x2029 && utf8_is_control(code));
}

bool
scan_name(struct span text, struct name *name, struct why *why)
{
	char bytes[NAME_SIZE_MAX + 1 + UTF8_MAX], *to = bytes;
	bool gap = false;

	for (struct span rest = text; !span_empty(rest);) {
		int32_t code = utf8_next(&rest);

		gap |= utf8_is_space(code);
		if (utf8_is_space(code) || marks_direction(code))
			continue;
		if (gap && to > bytes)
			*to++ = ' ';
		gap = false;
		to = utf8_put(to, utf8_is_control(code) ? '?' : code);
		if (to - bytes > NAME_SIZE_MAX)
			return why_bad(why,
			    "the name '%s' is over the limit of %d bytes",
			    quote(span_trim(text)).text, NAME_SIZE_MAX);
	}
	name->size = (size_t)(to - bytes);
	memcpy(name->text, bytes, name->size);
	name->text[name->size] = '\0';
	return name->size > 0 || why_bad(why, "a name is missing");
}

struct span
scan_letters(struct span *text)
{
	*text = span_trim(*text);
	struct span word = {text->at, text->at};

	while (word.end < text->end && ascii_letter(*word.end))
		word.end++;
	text->at = word.end;
	return word;
}

enum entry_kind
entry_kind_of_word(struct span text)
{
	struct name words;
	struct why unused;

	while (span_size(text) > 1 && strchr(".!", text.end[-1]) != NULL)
		text.end--;
	if (!scan_name(text, &words, &unused))
		return ENTRY_NONE;
	if (span_among(name_span(&words), "out|went out|-|--|–|—|−|"))
		return ENTRY_OUT;
	if (span_among(name_span(&words), "skip|skipped|sat out|"))
		return ENTRY_SKIP;
	/* Before a late arrival, a player scores nothing and is not out. */
	if (span_among(name_span(&words), "absent|not out|"))
		return ENTRY_POINTS;
	return span_is(name_span(&words), "left") ? ENTRY_LEFT : ENTRY_NONE;
}

bool
entry_says_absent(struct span text)
{
	return span_is(span_trim(text), "absent");
}

bool
entry_read_number(struct span text, int *number)
{
	struct span whole = {text.at, text.at};

	while (whole.end < text.end && ascii_digit(*whole.end))
		whole.end++;
	text.at = whole.end;
	return (span_empty(text) || span_among(text, ".0|.00|,0|,00|")) &&
	    span_int(whole, 0, INT_MAX, number);
}

bool
entry_read_signed(struct span text, int *number)
{
	struct span rest = text;
	int32_t sign = span_empty(text) ? 0 : utf8_next(&rest);
	bool minus = sign == '-' || sign == MINUS_SIGN || sign == EN_DASH;

	if (!entry_read_number(
		minus || sign == '+' ? span_trim(rest) : text, number))
		return false;
	*number = minus ? -*number : *number;
	return true;
}

bool
entry_strip_unit(struct span *text)
{
	struct span unit = {text->end, text->end};
	bool equals = *text->at == '=';

	text->at += equals;
	while (unit.at > text->at &&
	    (ascii_letter(unit.at[-1]) || unit.at[-1] == '.'))
		unit.at--;
	bool has_unit = sum_is_unit(unit);

	if (has_unit)
		text->end = unit.at;
	*text = span_trim(*text);
	return equals || has_unit;
}

bool
entry_is_possible(int points, const struct rules *rules, int decks)
{
	/*
	 * For each sum, `spare` holds how many copies of the current rank are
	 * left after making it, or -1 if it cannot be made.
	 */
	int *spare = points <= POINTS_MAX ?
	    calloc((size_t)points + 1, sizeof(*spare)) :
	    NULL;

	if (spare == NULL)
		return false;
	memset(spare + 1, -1, (size_t)points * sizeof(*spare));
	for (int rank = 0; rank < RANKS + (rules->jokers > 0); rank++) {
		int copies = rank == JOKER ? rules->jokers : SUITS;

		for (int sum = 0, each = rules->points[rank]; sum <= points;
		     sum++)
			if (spare[sum] >= 0)
				spare[sum] = decks ? copies * decks : INT_MAX;
			else if (sum >= each && spare[sum - each] > 0)
				spare[sum] = spare[sum - each] - 1;
	}
	bool possible = spare[points] >= 0;

	free(spare);
	return possible;
}

static bool
are_cards(struct span text, int least, struct card_list *list)
{
	struct why unused;

	return cards_read(text, CARDS_SCORED, list, &unused) &&
	    list->count >= least;
}

static bool
refuse_points(struct span digits, struct why *why)
{
	struct card_list list;

	why_set(why, NULL, "no cards add up to %s points", quote(digits).text);
	if (!are_cards(digits, 2, &list)) {
		why_append(why, ": count again, or write the cards");
		return false;
	}
	why_append(why, ": for cards, write");
	for (int i = 0; i < list.count; i++)
		why_append(why, " %s", card_name(list.cards[i]).text);
	return false;
}

static bool
read_points(struct span digits, const struct rules *rules, int decks,
    struct parsed_entry *parsed, struct why *why)
{
	if (!entry_read_number(digits, &parsed->points))
		return why_bad(why,
		    "'%s' is not a whole number of points, such as 35%s",
		    quote(digits).text,
		    !span_empty(digits) && *digits.at == '-' ?
			"; adjust NAME POINTS gives a bonus" :
			"");
	if (parsed->points == 0)
		parsed->kind = ENTRY_OUT;
	return entry_is_possible(parsed->points, rules, decks) ||
	    refuse_points(digits, why);
}

static bool
read_lone_card(int number, const struct rules *rules, int decks,
    struct parsed_entry *parsed, struct why *why)
{
	int rank = DEUCE + number - 2;

	parsed->points = rules->points[rank];
	parsed->cards.count = 1;
	parsed->cards.bare = true;
	parsed->cards.cards[0] = card_of(rank, NO_SUIT);
	return parsed->points == number ||
	    !entry_is_possible(number, rules, decks) ||
	    why_bad(why,
		"'%d' could be a card worth %d, or %d points: write %s, or =%d",
		number, parsed->points, number, rank_word(rank), number);
}

static bool
has_cards_run_together(struct span text)
{
	struct card_list list;

	for (struct span word; !span_empty(word = span_word(&text));) {
		bool plain = true;

		for (const char *at = word.at; at < word.end; at++)
			plain &= strchr(",;+xX*", *at) == NULL;
		if (plain && are_cards(word, 2, &list))
			return true;
	}
	return false;
}

/*
 * Recognizes numbers such as -5 and 12.5.  They need an error about points, and
 * the card reader would give one about cards.
 */
static bool
is_other_number(struct span text)
{
	int digits = 0;

	for (const char *at = text.at; at < text.end; at++)
		if (ascii_digit(*at))
			digits++;
		else if (*at != '.' && (*at != '-' || at != text.at))
			return false;
	return digits > 0;
}

static bool
read_cards(struct span text, const struct rules *rules,
    struct parsed_entry *parsed, struct why *why)
{
	if (!cards_read(text, CARDS_SCORED, &parsed->cards, why))
		return false;
	parsed->points = card_list_points(&parsed->cards, rules->points);
	parsed->run_together = has_cards_run_together(text);
	return parsed->cards.count > 0 ||
	    why_bad(why, "'%s' has no cards: write them, their points, or out",
		quote(text).text);
}

/* Adds up the terms.  Numbers up to 10 are cards, unless `all_points`. */
static bool
read_terms(struct span text, bool all_points, const struct rules *rules,
    int decks, struct parsed_entry *parsed, struct why *why)
{
	struct output cards;
	int64_t added = 0;

	output_open(&cards, OUTPUT_MEMORY);
	for (struct term term; sum_next_term(&text, &term);)
		if (all_points || term_is_points(&term))
			added += term.number;
		else
			output_span(&cards, term.text);
	bool read =
	    cards_read(output_held(&cards), CARDS_SCORED, &parsed->cards, why);

	output_close(&cards);
	if (!read)
		return false;
	int64_t total = added + card_list_points(&parsed->cards, rules->points);

	if (total > POINTS_MAX || !entry_is_possible((int)total, rules, decks))
		return why_bad(why,
		    "no cards add up to %" PRId64
		    " points: count again, or write the cards",
		    total);
	parsed->added = (int)added;
	parsed->points = (int)total;
	if (total == 0 && parsed->cards.count == 0)
		parsed->kind = ENTRY_OUT;
	return true;
}

static void
clear(struct parsed_entry *parsed, struct span text, enum entry_kind kind)
{
	parsed->text = text;
	parsed->kind = kind;
	parsed->points = parsed->added = parsed->cards.count = 0;
	parsed->cards.bare = parsed->cards.jk = false;
	parsed->cards.hand = (struct hand){0};
	parsed->run_together = parsed->could_be_cards = false;
}

bool
entry_read_hand(struct span text, const struct rules *rules, int decks,
    struct parsed_entry *parsed, struct why *why)
{
	struct sum sum = sum_of(text);
	struct why unused;

	text = span_trim(text);
	clear(parsed, text, ENTRY_POINTS);
	/*
	 * The first reading that some hand adds up to is taken.  Where all
	 * cards count in fives, 20+7 is 20 points and a seven, and K+77 is
	 * three cards.
	 */
	if (sum.has_points)
		return read_terms(
			   text, sum.only_numbers, rules, decks, parsed, why) ||
		    read_terms(text, false, rules, decks, parsed, &unused) ||
		    read_cards(text, rules, parsed, &unused);
	if (read_cards(text, rules, parsed, why))
		return true;
	if (sum.terms == 1 && entry_strip_unit(&text))
		return read_points(text, rules, decks, parsed, why);
	if (sum.loose > 0 && sum.terms > 1 &&
	    entry_is_possible(sum.loose, rules, decks))
		why_append(why, "; to add points, write + %d", sum.loose);
	return false;
}

void
entry_write(struct output *out, const struct parsed_entry *parsed)
{
	const struct card_list *list = &parsed->cards;

	for (int i = 0; i < list->count; i++) {
		output_text(out, i > 0 ? " " : "");
		if (list->cards[i] == card_of(TEN, NO_SUIT))
			output_text(out, "10");
		else
			card_write_name(out, list->cards[i]);
	}
	if (list->count == 0)
		output_printf(out, "%d pts", parsed->points);
	else if (parsed->added > 0)
		output_printf(out, " + %d pts", parsed->added);
}

bool
entry_read(struct span text, const struct rules *rules, int decks,
    struct parsed_entry *parsed, struct why *why)
{
	struct card_list digits;
	int number;

	text = span_trim(text);
	clear(parsed, text, entry_kind_of_word(text));
	if (span_empty(text) || parsed->kind != ENTRY_NONE)
		return true;
	parsed->kind = ENTRY_POINTS;
	if (sum_of(text).has_points)
		return entry_read_hand(text, rules, decks, parsed, why);
	if (entry_strip_unit(&text))
		return read_points(text, rules, decks, parsed, why);
	bool whole = entry_read_number(text, &number);

	if (!whole && !is_other_number(text))
		return entry_read_hand(text, rules, decks, parsed, why);
	if (whole && number >= 2 && number <= 10)
		return read_lone_card(number, rules, decks, parsed, why);
	parsed->could_be_cards = are_cards(text, 2, &digits);
	return read_points(text, rules, decks, parsed, why);
}

bool
entry_resembles(struct span text)
{
	struct card_list list;
	int number, words = 0, like_cards = 0;

	text = span_trim(text);
	if (span_empty(text))
		return false;
	if (entry_kind_of_word(text) != ENTRY_NONE || are_cards(text, 1, &list))
		return true;
	struct sum sum = sum_of(text);

	entry_strip_unit(&text);
	if (entry_read_number(text, &number) ||
	    (sum.has_points && sum.only_numbers))
		return true;
	for (struct span word; !span_empty(word = span_word(&text)); words++)
		like_cards += are_cards(word, 1, &list) ||
		    (sum.has_points && memchr(word.at, '+', span_size(word))) ||
		    (span_size(word) <= 5 && is_other_number(word)) ||
		    (span_size(word) <= 3 && ascii_digit(*word.at)) ||
		    span_among(word, "joker|jokers|");
	return 2 * like_cards > words;
}
