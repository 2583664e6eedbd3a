#include "cards/read.h"

#include "cards/name.h"
#include "cards/phrase.h"
#include "cards/symbol.h"

struct reader {
	struct span rest;
	struct phrase this, next;
	struct span article; /* an "a" that is in doubt if the line has words */
	bool spelled;
	int forms;
	struct card_list *list;
	struct why *why;
};

static bool
advance(struct reader *r)
{
	r->this = r->next;
	r->spelled |= r->this.spelled;
	return phrase_next(&r->rest, &r->next, r->why);
}

/* To what follows the x or = that is next. */
static bool
advance_over_sign(struct reader *r)
{
	return phrase_next(&r->rest, &r->next, r->why) && advance(r);
}

static struct quoted
quote_both(const struct reader *r)
{
	return quote((struct span){r->this.text.at, r->next.text.end});
}

static bool
is_one_card(const struct phrase *phrase)
{
	return phrase->count == 1 &&
	    (phrase->kind == PHRASE_CARDS || phrase->kind == PHRASE_PLURAL);
}

static bool
add(struct reader *r, const struct phrase *phrase, int times)
{
	struct card_list *list = r->list;

	for (int i = 0; i < times * phrase->count; i++) {
		card c = phrase->cards[i % phrase->count];

		if (list->count == CARDS_MAX)
			return why_bad(r->why,
			    "more than %d cards, which is all of four decks",
			    CARDS_MAX);
		if (card_suit(c) != NO_SUIT)
			hand_add(&list->hand, c);
		else if (r->forms & CARDS_BARE)
			list->bare = true;
		else
			return why_bad(r->why,
			    "'%s' needs a suit (C, D, H or S), as in %cH",
			    quote(phrase->text).text,
			    rank_letter(card_rank(c)));
		list->stands_for[list->count] = NO_CARD;
		list->cards[list->count++] = c;
	}
	return true;
}

static bool
counts_allowed(struct reader *r)
{
	return r->forms & CARDS_COUNTS ||
	    why_bad(r->why,
		"'%s' counts cards, which only score takes: write each card",
		quote_both(r).text);
}

/* 3xK or Kx3. */
static bool
read_times(struct reader *r)
{
	struct phrase left = r->this, *right = &r->this;

	if (!counts_allowed(r) || !advance_over_sign(r))
		return false;
	struct span whole = {left.text.at, right->text.end};
	bool count_first = left.number > 0 && is_one_card(right);
	bool card_first = right->number > 0 && is_one_card(&left);

	if (count_first && card_first && left.number != right->number)
		return why_bad(r->why,
		    "'%s' could be either way round: write %d %s or %d %s",
		    quote(whole).text, left.number,
		    rank_plural(card_rank(right->cards[0])), right->number,
		    rank_plural(card_rank(left.cards[0])));
	if (!count_first && !card_first)
		return why_bad(r->why,
		    "'%s' needs a number and one card, as in 3xK",
		    quote(whole).text);
	return count_first ? add(r, right, left.number) :
			     add(r, &left, right->number);
}

/* The = of 2C=7H, after the deuce has been added. */
static bool
read_stands_for(struct reader *r)
{
	struct card_list *list = r->list;
	struct span whole = r->this.text;

	if (!advance_over_sign(r))
		return false;
	whole.end = r->this.text.end;
	if (!(r->forms & CARDS_WILD))
		return why_bad(r->why,
		    "'%s': = belongs in a meld; write the card alone",
		    quote(whole).text);
	if (card_rank(list->cards[list->count - 1]) != DEUCE ||
	    r->this.kind != PHRASE_CARDS || r->this.count != 1)
		return why_bad(r->why,
		    "'%s': = says which one card a deuce stands for, as in "
		    "2C=7H",
		    quote(whole).text);
	list->stands_for[list->count - 1] = r->this.cards[0];
	return true;
}

static bool
refuse_article(struct reader *r, struct span words)
{
	return why_bad(r->why,
	    "'%s' could be one card, or an ace and another: leave out the "
	    "'a', or write ace",
	    quote(words).text);
}

/* "a king" and "2 3s" have two readings each. */
static bool
check_neighbours(struct reader *r)
{
	const struct phrase *this = &r->this, *next = &r->next;

	if (!next->joined || next->kind != PHRASE_CARDS || next->count != 1)
		return true;
	struct span both = {this->text.at, next->text.end}, ending = next->text;
	int rank = symbol_rank(&ending);

	if (span_is(this->text, "a") && (next->spelled || this->after_and))
		return refuse_article(r, both);
	if (span_is(this->text, "a") && *this->text.at == 'a')
		r->article = both;
	if (r->forms & CARDS_COUNTS && this->number > 1 && this->count == 1 &&
	    rank >= 0 && span_is(ending, "s"))
		return why_bad(r->why,
		    "'%s' could be a count or two cards: write %d %s, or put a "
		    "comma between them",
		    quote(both).text, this->number, rank_plural(rank));
	return true;
}

/* A figure 1 counts only a word: in "1 7" it may be a slip for 10, or an ace.
 */
static bool
is_count(const struct phrase *this, const struct phrase *next)
{
	if (this->number == 0 || !next->joined)
		return false;
	return next->kind == PHRASE_PLURAL ||
	    (this->number == 1 && is_one_card(next) &&
		(this->spelled || next->spelled));
}

static bool
read_item(struct reader *r)
{
	int number = r->this.number;

	if (r->next.kind == PHRASE_TIMES)
		return read_times(r);
	if (is_count(&r->this, &r->next))
		return counts_allowed(r) && advance(r) &&
		    add(r, &r->this, number);
	if (r->this.kind == PHRASE_PLURAL)
		return why_bad(r->why, "'%s' does not say how many: write 2 %s",
		    quote(r->this.text).text,
		    rank_plural(card_rank(r->this.cards[0])));
	if (r->this.kind != PHRASE_CARDS)
		return symbol_explain(r->this.text, r->why);
	return check_neighbours(r) && add(r, &r->this, 1) &&
	    (r->next.kind != PHRASE_EQUALS || read_stands_for(r));
}

static bool
read_typed(struct span text, int forms, struct card_list *list, struct why *why)
{
	struct reader r = {
	    .rest = text, .forms = forms, .list = list, .why = why};

	list->count = 0;
	list->hand = (struct hand){{0}};
	if (!phrase_next(&r.rest, &r.next, why))
		return false;
	while (r.next.kind != PHRASE_END)
		if (!advance(&r) || !read_item(&r))
			return false;
	return !(r.spelled && r.article.at != NULL) ||
	    refuse_article(&r, r.article);
}

/* NO_CARD unless the two bytes are a rank and a suit. */
static inline card
plain_card(const char *at)
{
	int rank = symbol_ranks[(unsigned char)at[0]];
	int suit = symbol_suits[(unsigned char)at[1]];

	return rank && suit ? card_of(rank - 1, suit - 1) : NO_CARD;
}

/* The quick way, for cards as the programs write them: "KS 4D". */
static inline bool
read_plain(struct span text, struct card_list *list)
{
	size_t size = span_size(text), count = (size + 1) / 3;
	struct hand hand = {{0}};

	if (size % 3 != 2 || count > CARDS_MAX)
		return false;
	for (size_t i = 0; i < count; i++, text.at += 3) {
		card c = plain_card(text.at);

		if (c == NO_CARD || (i > 0 && text.at[-1] != ' '))
			return false;
		hand_add(&hand, c);
		list->cards[i] = c;
		list->stands_for[i] = NO_CARD;
	}
	list->count = (int)count;
	list->hand = hand;
	return true;
}

bool
cards_read(struct span text, int forms, struct card_list *list, struct why *why)
{
	if (!span_empty(text) && *text.at == ' ')
		text.at++;
	list->bare = false;
	return read_plain(text, list) || read_typed(text, forms, list, why);
}

static bool
read_one_typed(struct span text, card *c, struct why *why)
{
	struct card_list list;

	if (!cards_read(text, 0, &list, why))
		return false;
	if (list.count == 0)
		return why_bad(why, "a card is missing: write one, such as KS");
	if (list.count > 1)
		return why_bad(why, "'%s' is %d cards: write one",
		    quote(span_trim(text)).text, list.count);
	*c = list.cards[0];
	return true;
}

bool
card_read(struct span text, card *c, struct why *why)
{
	if (!span_empty(text) && *text.at == ' ')
		text.at++;
	return (span_size(text) == 2 &&
		   (*c = plain_card(text.at)) != NO_CARD) ||
	    read_one_typed(text, c, why);
}

bool
suit_read(struct span text, int *suit)
{
	struct span word = span_trim(text), rest = word;

	*suit = symbol_suit(&rest);
	if (!span_empty(rest))
		*suit = span_size(word) > 3 ? symbol_suit_word(word) : -1;
	return *suit >= 0;
}

bool
rank_read(struct span text, int *rank)
{
	struct span word = span_trim(text), rest = word;

	*rank = symbol_rank(&rest);
	if (!span_empty(rest))
		*rank = symbol_rank_word(word);
	return *rank >= 0;
}

bool
cards_refuse_copies(card c, int decks, struct why *why)
{
	if (card_suit(c) == NO_SUIT)
		why_set(why, NULL, "more than %d %s", SUITS * decks,
		    rank_plural(card_rank(c)));
	else
		why_set(why, NULL, "more than %d %s", decks, card_name(c).text);
	why_append(why, ", which is all that %d deck%s: check the cards", decks,
	    decks == 1 ? " holds" : "s hold");
	if (decks < DECKS_MAX)
		why_append(why, ", or set the house rule decks=%d", decks + 1);
	return false;
}

bool
cards_fit_decks(const card *cards, int count, int decks, struct why *why)
{
	uint8_t copies[(NO_SUIT + 1) * SUIT_STRIDE] = {0};

	for (int i = 0; i < count; i++) {
		card c = cards[i], rank = card_of(card_rank(c), NO_SUIT);

		if (c != rank && ++copies[c] > decks)
			return cards_refuse_copies(c, decks, why);
		if (++copies[rank] > SUITS * decks)
			return cards_refuse_copies(rank, decks, why);
	}
	return true;
}
