/* What single characters and words mean to the card reader. */
#include "cards/token.h"

#include "cards/name.h"
#include "text/utf8.h"

enum {
	CARD_BLOCK = 0x1f0a0,
	CARD_BLOCK_END = 0x1f100,
	KNIGHT = 12,
	JOKER_PIPS = 15
};

const uint8_t symbol_ranks[256] = {['2'] = 1,
    2,
    3,
    4,
    5,
    6,
    7,
    8,
    ['T'] = 1 + TEN,
    ['J'] = 1 + JACK,
    ['Q'] = 1 + QUEEN,
    ['K'] = 1 + KING,
    ['A'] = 1 + ACE,
    ['t'] = 1 + TEN,
    ['j'] = 1 + JACK,
    ['q'] = 1 + QUEEN,
    ['k'] = 1 + KING,
    ['a'] = 1 + ACE};

const uint8_t symbol_suits[256] = {['C'] = 1 + CLUBS,
    ['D'] = 1 + DIAMONDS,
    ['H'] = 1 + HEARTS,
    ['S'] = 1 + SPADES,
    ['c'] = 1 + CLUBS,
    ['d'] = 1 + DIAMONDS,
    ['h'] = 1 + HEARTS,
    ['s'] = 1 + SPADES};

int
symbol_rank(struct span *text)
{
	if (span_size(*text) >= 2 && memcmp(text->at, "10", 2) == 0) {
		text->at += 2;
		return TEN;
	}
	if (span_empty(*text) || !symbol_ranks[(unsigned char)*text->at])
		return -1;
	return symbol_ranks[(unsigned char)*text->at++] - 1;
}

/* Takes a character, and any variation selector (text or emoji) after it. */
static int32_t
take_character(struct span *text)
{
	int32_t code = span_empty(*text) ? UTF8_INVALID : utf8_next(text);
	struct span rest = *text;
	int32_t next = span_empty(rest) ? 0 : utf8_next(&rest);

	if (next == 0xfe0e || next == 0xfe0f)
		*text = rest;
	return code;
}

int
symbol_suit(struct span *text)
{
	static const int signs[] = {SPADES, HEARTS, DIAMONDS, CLUBS};
	struct span rest = *text;
	int32_t code = take_character(&rest);
	int suit = -1;

	if (code >= 0 && code < 0x80)
		suit = symbol_suits[code] - 1;
	else if (code >= 0x2660 && code <= 0x2667)
		suit = signs[code % SUITS];
	else if (code == 0x2764)
		suit = HEARTS;
	if (suit >= 0)
		*text = rest;
	return suit;
}

int
symbol_card(struct span *text)
{
	if (span_size(*text) >= 2 &&
	    span_is((struct span){text->at, text->at + 2}, "xx")) {
		text->at += 2;
		return JOKER_CARD;
	}
	struct span rest = *text;
	int32_t code = take_character(&rest) - CARD_BLOCK;
	int row = code / 16, pips = code % 16;

	if (code < 0 || row >= SUITS || pips == 0 || pips == KNIGHT ||
	    code == JOKER_PIPS)
		return -1;
	*text = rest;
	if (pips == JOKER_PIPS)
		return JOKER_CARD;
	return card_of(
	    pips == 1 ? ACE : pips - (pips > KNIGHT ? 3 : 2), SPADES - row);
}

int
symbol_rank_word(struct span word)
{
	for (int rank = 0; rank < RANKS_AND_JOKER; rank++)
		if (span_is(word, rank_word(rank)))
			return rank;
	if (span_is(word, "jkr"))
		return JOKER;
	return span_is(word, "two") ? DEUCE : -1;
}

int
symbol_plural_word(struct span word)
{
	static const char *const endings[] = {"'s", "\u2019s", "`s", "\u00b4s"};

	for (int rank = 0; rank < RANKS_AND_JOKER; rank++)
		if (span_is(word, rank_plural(rank)))
			return rank;
	if (span_is(word, "jkrs"))
		return JOKER;
	for (int i = 0; i < LENGTH(endings); i++) {
		size_t size = strlen(endings[i]);

		if (span_size(word) <= size ||
		    !span_is(
			(struct span){word.end - size, word.end}, endings[i]))
			continue;
		struct span stem = {word.at, word.end - size}, rest = stem;
		int rank = symbol_rank(&rest);

		return span_empty(rest) ? rank : symbol_rank_word(stem);
	}
	return span_is(word, "twos") ? DEUCE : -1;
}

int
symbol_suit_word(struct span word)
{
	if (!span_empty(word) && ascii_lower(word.end[-1]) == 's')
		word.end--;
	for (int suit = 0; suit < SUITS; suit++)
		if (span_is(word, suit_word(suit)))
			return suit;
	return -1;
}

int
symbol_lone_suit(struct span word)
{
	struct span rest = word;
	int suit = symbol_suit(&rest);

	return span_empty(rest) ? suit : symbol_suit_word(word);
}

int
symbol_number_word(struct span word)
{
	int rank = symbol_rank_word(word);

	if (span_is(word, "one") || span_is(word, "an"))
		return 1;
	if (span_is(word, "eleven") || span_is(word, "twelve"))
		return span_is(word, "eleven") ? 11 : 12;
	return rank < 0 || rank > TEN || span_is(word, "deuce") ? -1 : rank + 2;
}

/* Returns the ASCII letter or digit that the character looks like, or 0. */
static int
confusable_with(int32_t code)
{
	static const struct {
		int32_t code;
		char letter;
	} confusables[] = {{0x391, 'A'}, {0x397, 'H'}, {0x39a, 'K'},
	    {0x3a4, 'T'}, {0x3ba, 'K'}, {0x405, 'S'}, {0x408, 'J'},
	    {0x410, 'A'}, {0x417, '3'}, {0x41a, 'K'}, {0x41d, 'H'},
	    {0x421, 'C'}, {0x422, 'T'}, {0x430, 'A'}, {0x43a, 'K'},
	    {0x441, 'C'}, {0x455, 'S'}, {0x458, 'J'}, {0x212a, 'K'}};

	if (code >= 0xff10 && code <= 0xff5a)
		return code - 0xff10 + '0';
	for (int i = 0; i < LENGTH(confusables); i++)
		if (confusables[i].code == code)
			return confusables[i].letter;
	return 0;
}

/* Explains the first character that is neither ASCII nor part of a card. */
static bool
explain_character(struct span word, struct why *why)
{
	while (!span_empty(word)) {
		if (symbol_suit(&word) >= 0 || symbol_card(&word) >= 0)
			continue;
		int32_t code = utf8_next(&word);

		if (code == UTF8_INVALID)
			why_append(
			    why, "it is not UTF-8; save the text as that");
		else if (code < 0x80)
			continue;
		else if (code >= CARD_BLOCK && code < CARD_BLOCK_END)
			why_append(
			    why, "U+%X is not one of the 52", (unsigned)code);
		else if (confusable_with(code) != 0)
			why_append(why,
			    "U+%04X only looks like %c; type a plain %c",
			    (unsigned)code, confusable_with(code),
			    confusable_with(code));
		else
			why_append(why,
			    "U+%04X is no rank or suit; write cards as KS or "
			    "10H",
			    (unsigned)code);
		return true;
	}
	return false;
}

/* Returns a rank or suit name of which the word may be a typo, or NULL. */
static const char *
suggestion(struct span word)
{
	for (int rank = 0; rank < RANKS_AND_JOKER; rank++)
		if (span_distance(word, span_of(rank_word(rank))) <=
		    (span_size(word) >= 4 && rank >= JACK ? 2 : 1))
			return rank_word(rank);
	for (int suit = 0; suit < SUITS; suit++)
		if (span_distance(word, span_of(suit_word(suit))) <= 2)
			return suit_word(suit);
	return NULL;
}

bool
symbol_explain(struct span word, struct why *why)
{
	why_set(why, NULL, "'%s' is not a card: ", quote(word).text);
	if (explain_character(word, why))
		return false;
	if (span_size(word) >= 3 && suggestion(word) != NULL)
		why_append(why, "did you mean %s?", suggestion(word));
	else if (*word.at == '0' ||
	    (*word.at == '1' && (span_size(word) == 1 || word.at[1] != '0')))
		why_append(why,
		    "write A for an ace, 10 for a ten, and J, Q or K above it");
	else
		why_append(why,
		    "write a rank (2 to 10, J, Q, K, A) and a suit (C, D, H, "
		    "S), as in KS or 10H");
	return false;
}
