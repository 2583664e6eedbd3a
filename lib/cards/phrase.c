#include "cards/phrase.h"

#include "cards/read.h"
#include "cards/symbol.h"

/* A full stop separates only where it ends a word, so 7.5 is refused. */
static size_t
separator_size(struct span text)
{
	struct span after = {text.at + 1, text.end};

	if (*text.at == ',' || *text.at == ';' || *text.at == '+' ||
	    *text.at == '&')
		return 1;
	if (*text.at == '.' && (span_empty(after) || span_space(after) > 0))
		return 1;
	return span_space(text);
}

/* An x is a sign only beside a number or alone, so "six" stays a word. */
static size_t
sign_size(struct span text, const char *word_start)
{
	const char *at = text.at;
	struct span after = {at + 1, text.end};

	if (*at == '=')
		return 1;
	if (span_size(text) >= 2 && memcmp(at, "\u00d7", 2) == 0)
		return 2;
	if (ascii_lower(*at) != 'x')
		return 0;
	if (at == word_start)
		return span_empty(after) || !ascii_letter(*after.at) ||
		    symbol_ranks[(unsigned char)*after.at];
	return ascii_digit(at[-1]) ||
	    (!span_empty(after) && ascii_digit(*after.at));
}

/* Takes a word or a sign.  `joined` turns false at any mark but a space. */
static struct span
take_word(struct span *text, bool *joined)
{
	size_t size;

	while (!span_empty(*text) && (size = separator_size(*text)) > 0) {
		*joined &= span_space(*text) > 0;
		text->at += size;
	}
	const char *start = text->at;

	if (!span_empty(*text) && (size = sign_size(*text, start)) > 0)
		text->at += size;
	else
		while (!span_empty(*text) && separator_size(*text) == 0 &&
		    sign_size(*text, start) == 0)
			text->at++;
	return (struct span){start, text->at};
}

/* Takes one card in symbols, with its suit first if the word began so. */
static int
take_card(struct span *word, bool suit_first)
{
	int suit = suit_first ? symbol_suit(word) : -1;
	int rank = symbol_rank(word);

	if (rank < 0)
		return suit < 0 ? symbol_card(word) : -1;
	if (!suit_first)
		suit = symbol_suit(word);
	return card_of(rank, suit < 0 ? NO_SUIT : suit);
}

/*
 * Cards run together all have suits or all lack them.  That keeps "77s", "KKs"
 * and most slips in a spelled name from passing for other cards.
 */
static bool
read_symbols(struct phrase *phrase)
{
	struct span word = phrase->text, rest = word;
	bool suit_first = symbol_suit(&rest) >= 0;

	if (span_is(word, "jak"))
		return false;
	while (!span_empty(word)) {
		int c = take_card(&word, suit_first);

		if (c < 0 || phrase->count == CARDS_MAX)
			return false;
		phrase->cards[phrase->count++] = (card)c;
		if ((card_suit((card)c) == NO_SUIT) !=
		    (card_suit(phrase->cards[0]) == NO_SUIT))
			return false;
	}
	return true;
}

static bool
name_one(struct phrase *phrase, enum phrase_kind kind, int rank)
{
	if (rank < 0)
		return false;
	phrase->kind = kind;
	phrase->spelled = true;
	phrase->count = 1;
	phrase->cards[0] = card_of(rank, NO_SUIT);
	return true;
}

/* No spelled word is as short as a card, and most words are cards. */
static bool
read_spelled(struct phrase *phrase)
{
	struct span word = phrase->text;

	if (span_size(word) < 3 && !span_is(word, "an"))
		return false;
	int number = symbol_number_word(word);

	phrase->number = number < 0 ? 0 : number;
	phrase->kind = PHRASE_NUMBER;
	return name_one(phrase, PHRASE_CARDS, symbol_rank_word(word)) ||
	    name_one(phrase, PHRASE_PLURAL, symbol_plural_word(word)) ||
	    (phrase->spelled = number > 0);
}

static bool
classify(struct phrase *phrase, struct why *why)
{
	struct span word = phrase->text;
	int suit;

	phrase->number = phrase->count = 0;
	phrase->spelled = false;
	if (span_empty(word))
		phrase->kind = PHRASE_END;
	else if (span_is(word, "="))
		phrase->kind = PHRASE_EQUALS;
	else if (span_is(word, "x") || span_is(word, "\u00d7"))
		phrase->kind = PHRASE_TIMES;
	else if (span_is(word, "and"))
		phrase->kind = PHRASE_AND;
	else if (span_is(word, "of"))
		phrase->kind = PHRASE_OF;
	else if (suit_read(word, &suit))
		phrase->kind = PHRASE_SUIT;
	else if (!read_spelled(phrase)) {
		span_int(word, 1, CARDS_MAX, &phrase->number);
		phrase->kind =
		    read_symbols(phrase) ? PHRASE_CARDS : PHRASE_NUMBER;
		if (phrase->kind == PHRASE_NUMBER && phrase->number == 0)
			return symbol_explain(word, why);
	}
	return true;
}

/* Gives a lone rank the "hearts" or "of hearts" that follows it. */
static bool
take_suit(struct span *text, struct phrase *phrase, struct why *why)
{
	struct span rest = *text;
	bool joined = true;
	struct span word = take_word(&rest, &joined);
	bool of = joined && span_is(word, "of");
	int suit;

	if (of)
		word = take_word(&rest, &joined);
	if (!joined || !suit_read(word, &suit))
		return !of ||
		    why_bad(why,
			"'%s' lacks its suit: write clubs, diamonds, hearts or "
			"spades",
			quote((struct span){phrase->text.at, word.end}).text);
	phrase->cards[0] = card_of(card_rank(phrase->cards[0]), suit);
	phrase->text.end = word.end;
	phrase->spelled |= of || symbol_suit_word(word) >= 0;
	phrase->number = 0;
	*text = rest;
	return true;
}

bool
phrase_next(struct span *text, struct phrase *phrase, struct why *why)
{
	phrase->joined = true;
	phrase->after_and = false;
	for (;;) {
		phrase->text = take_word(text, &phrase->joined);
		if (!classify(phrase, why))
			return false;
		if (phrase->kind != PHRASE_AND)
			break;
		phrase->joined = false;
		phrase->after_and = true;
	}
	if (phrase->kind == PHRASE_SUIT || phrase->kind == PHRASE_OF)
		return why_bad(why,
		    "'%s' has no rank of its own before it: write each card "
		    "whole, as in KS or king of spades",
		    quote(phrase->text).text);
	if (phrase->kind != PHRASE_NUMBER && phrase->count == 1 &&
	    card_suit(phrase->cards[0]) == NO_SUIT)
		return take_suit(text, phrase, why);
	return true;
}
