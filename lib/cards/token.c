#include "cards/token.h"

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

/*
 * Returns the size of the =, x or × that starts the text, or 0.  An x is an
 * operator only when it is alone or beside a number, so "six" stays a word.
 */
static size_t
operator_size(struct span text, const char *word_start)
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
		    symbol_ranks[(unsigned char)*after.at] ||
		    (span_size(text) >= 3 &&
			span_is((struct span){at, at + 3}, "xxx"));
	return ascii_digit(at[-1]) ||
	    (!span_empty(after) && ascii_digit(*after.at));
}

/*
 * Takes a word or an operator, and clears `joined` if any separator other than
 * a space comes before it.
 */
static struct span
take_word(struct span *text, bool *joined)
{
	size_t size;

	while (!span_empty(*text) && (size = separator_size(*text)) > 0) {
		*joined &= span_space(*text) > 0;
		text->at += size;
	}
	const char *start = text->at;

	if (!span_empty(*text) && (size = operator_size(*text, start)) > 0)
		text->at += size;
	else
		while (!span_empty(*text) && separator_size(*text) == 0 &&
		    operator_size(*text, start) == 0)
			text->at++;
	return (struct span){start, text->at};
}

/* Takes a card written in symbols, such as KS or SK, or returns -1. */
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
 * Reads cards that are run together.  They must all have suits or all lack
 * them, so that "77s", "KKs" and most misspelt names do not pass for cards.
 */
static bool
read_symbols(struct token *token)
{
	struct span word = token->text, rest = word;
	bool suit_first = symbol_suit(&rest) >= 0;
	int kinds =
	    0; /* Bit 0 is for a rank alone, and bit 1 for a whole card. */

	if (span_is(word, "jak"))
		return false;
	while (!span_empty(word)) {
		int c = take_card(&word, suit_first);

		if (c < 0 || token->count == CARDS_MAX)
			return false;
		token->cards[token->count++] = (card)c;
		if (c != JOKER_CARD)
			kinds |= card_suit((card)c) == NO_SUIT ? 1 : 2;
	}
	return kinds != 3;
}

static bool
set_rank(struct token *token, enum token_kind kind, int rank)
{
	if (rank < 0)
		return false;
	token->kind = kind;
	token->spelled = true;
	token->count = 1;
	token->cards[0] = rank == JOKER ? JOKER_CARD : card_of(rank, NO_SUIT);
	return true;
}

/*
 * Reads a rank or a number that is spelled out.  Most words are two-letter
 * cards, so it turns those away first.
 */
static bool
read_spelled(struct token *token)
{
	struct span word = token->text;

	if (span_size(word) < 3 && !span_is(word, "an"))
		return false;
	int number = symbol_number_word(word);

	token->number = number < 0 ? 0 : number;
	token->kind = TOKEN_NUMBER;
	return set_rank(token, TOKEN_CARDS, symbol_rank_word(word)) ||
	    set_rank(token, TOKEN_PLURAL, symbol_plural_word(word)) ||
	    (token->spelled = number > 0);
}

static bool
classify(struct token *token, struct why *why)
{
	struct span word = token->text;

	token->number = token->count = 0;
	token->spelled = token->pair = false;
	if (span_empty(word))
		token->kind = TOKEN_END;
	else if (span_is(word, "="))
		token->kind = TOKEN_EQUALS;
	else if (span_is(word, "x") || span_is(word, "\u00d7"))
		token->kind = TOKEN_TIMES;
	else if (span_is(word, "and"))
		token->kind = TOKEN_AND;
	else if (span_is(word, "of"))
		token->kind = TOKEN_OF;
	else if (symbol_lone_suit(word) >= 0)
		token->kind = TOKEN_SUIT;
	else if (!read_spelled(token)) {
		span_int(word, 1, CARDS_MAX, &token->number);
		token->kind = read_symbols(token) ? TOKEN_CARDS : TOKEN_NUMBER;
		if (token->kind == TOKEN_NUMBER && token->number == 0)
			return symbol_explain(word, why);
	}
	return true;
}

/* Gives a lone rank the "hearts" or "of hearts" that follows it. */
static bool
take_suit(struct span *text, struct token *token, struct why *why)
{
	struct span rest = *text;
	bool joined = true;
	struct span word = take_word(&rest, &joined);
	bool of = joined && span_is(word, "of");

	if (of)
		word = take_word(&rest, &joined);
	int suit = symbol_lone_suit(word);

	if (!joined || suit < 0)
		return !of ||
		    why_bad(why,
			"'%s' lacks its suit: write clubs, diamonds, hearts or "
			"spades",
			quote((struct span){token->text.at, word.end}).text);
	token->cards[0] = card_of(card_rank(token->cards[0]), suit);
	token->text.end = word.end;
	token->spelled |= of || symbol_suit_word(word) >= 0;
	token->number = 0;
	*text = rest;
	return true;
}

/* Reads "pair of" as a count, and leaves the text alone if it is not that. */
static bool
take_pair(struct span *text, struct token *token)
{
	struct span rest = *text;
	bool joined = true;

	if (!span_is(token->text, "pair") ||
	    !span_is(take_word(&rest, &joined), "of") || !joined)
		return false;
	*text = rest;
	token->text.end = rest.at;
	token->kind = TOKEN_NUMBER;
	token->number = 2;
	token->count = 0;
	token->spelled = token->pair = true;
	return true;
}

bool
token_next(struct span *text, struct token *token, struct why *why)
{
	token->joined = true;
	token->after_and = false;
	for (;;) {
		token->text = take_word(text, &token->joined);
		if (take_pair(text, token))
			return true;
		if (!classify(token, why))
			return false;
		if (token->kind != TOKEN_AND)
			break;
		token->joined = false;
		token->after_and = true;
	}
	if (token->kind == TOKEN_SUIT || token->kind == TOKEN_OF)
		return why_bad(why,
		    "'%s' has no rank of its own before it: write each card "
		    "whole, as in KS or king of spades",
		    quote(token->text).text);
	if (token->kind != TOKEN_NUMBER && token->count == 1 &&
	    card_suit(token->cards[0]) == NO_SUIT)
		return take_suit(text, token, why);
	return true;
}
