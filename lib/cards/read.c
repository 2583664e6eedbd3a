#include "cards/read.h"

#include "cards/name.h"
#include "cards/token.h"

struct parser {
	struct span rest;
	struct token this, next;
	struct span article; /* an "a" that could be an ace or an article */
	struct span capital; /* an "A" that was read as an article */
	bool lettered;       /* some rank so far is a letter alone */
	bool spelled;        /* some token so far has a word in it */
	int forms;
	struct card_list *list;
	struct why *why;
};

static bool
advance(struct parser *p)
{
	p->this = p->next;
	p->spelled |= p->this.spelled;
	return token_next(&p->rest, &p->next, p->why);
}

/* Moves on to the token after the x or = that comes next. */
static bool
advance_over_operator(struct parser *p)
{
	return token_next(&p->rest, &p->next, p->why) && advance(p);
}

static struct quoted
quote_both(const struct parser *p)
{
	return quote((struct span){p->this.text.at, p->next.text.end});
}

static bool
is_one_card(const struct token *token)
{
	return token->count == 1 &&
	    (token->kind == TOKEN_CARDS || token->kind == TOKEN_PLURAL);
}

static bool
add(struct parser *p, const struct token *token, int times)
{
	struct card_list *list = p->list;

	list->jk |= span_is(token->text, "jk");
	for (int i = 0; i < times * token->count; i++) {
		card c = token->cards[i % token->count];

		if (list->count == CARDS_MAX)
			return why_bad(p->why,
			    "more than %d cards, which is all of four decks "
			    "and their jokers",
			    CARDS_MAX);
		if (card_suit(c) != NO_SUIT)
			hand_add(&list->hand, c);
		else if (p->forms & CARDS_BARE)
			list->bare = true;
		else
			return why_bad(p->why,
			    "'%s' needs a suit (C, D, H or S), as in %cH",
			    quote(token->text).text, rank_letter(card_rank(c)));
		list->stands_for[list->count] = NO_CARD;
		list->cards[list->count++] = c;
	}
	return true;
}

static bool
counts_allowed(struct parser *p)
{
	return p->forms & CARDS_COUNTS ||
	    why_bad(p->why,
		"'%s' counts cards, which only score takes: write each card",
		quote_both(p).text);
}

/* Reads a count and a card, as in 3xK or Kx3. */
static bool
read_times(struct parser *p)
{
	struct token left = p->this, *right = &p->this;

	if (!counts_allowed(p) || !advance_over_operator(p))
		return false;
	struct span whole = {left.text.at, right->text.end};
	bool count_first = left.number > 0 && is_one_card(right);
	bool card_first = right->number > 0 && is_one_card(&left);

	if (count_first && card_first && left.number != right->number)
		return why_bad(p->why,
		    "'%s' could be either way round: write %d %s or %d %s",
		    quote(whole).text, left.number,
		    rank_plural(card_rank(right->cards[0])), right->number,
		    rank_plural(card_rank(left.cards[0])));
	if (!count_first && !card_first)
		return why_bad(p->why,
		    "'%s' needs a number and one card, as in 3xK",
		    quote(whole).text);
	return count_first ? add(p, right, left.number) :
			     add(p, &left, right->number);
}

/* Reads the =7H of 2C=7H, once the wild card has been added. */
static bool
read_stands_for(struct parser *p)
{
	struct card_list *list = p->list;
	struct span whole = p->this.text;
	int rank = card_rank(list->cards[list->count - 1]);

	if (!advance_over_operator(p))
		return false;
	whole.end = p->this.text.end;
	if (!(p->forms & CARDS_WILD))
		return why_bad(p->why,
		    "'%s': = belongs in a meld; write the card alone",
		    quote(whole).text);
	if ((rank != DEUCE && rank != JOKER) || p->this.kind != TOKEN_CARDS ||
	    p->this.count != 1 || p->this.cards[0] == JOKER_CARD)
		return why_bad(p->why,
		    "'%s': = says which one card a %s stands for, as in "
		    "%s=7H",
		    quote(whole).text, rank == JOKER ? "joker" : "deuce",
		    rank == JOKER ? "XX" : "2C");
	list->stands_for[list->count - 1] = p->this.cards[0];
	return true;
}

static bool
refuse_article(struct parser *p, struct span words)
{
	return why_bad(p->why,
	    "'%s' could be one card, or an ace and another: leave out the "
	    "'a', or write ace",
	    quote(words).text);
}

/* Refuses pairs such as "and a 7" and "2 3s", which have two readings each. */
static bool
check_neighbours(struct parser *p)
{
	const struct token *this = &p->this, *next = &p->next;

	if (!next->joined || next->kind != TOKEN_CARDS || next->count != 1)
		return true;
	struct span both = {this->text.at, next->text.end}, ending = next->text;
	int rank = symbol_rank(&ending);

	if (span_is(this->text, "a") && this->after_and)
		return refuse_article(p, both);
	if (span_is(this->text, "a") && *this->text.at == 'a')
		p->article = both;
	if (p->forms & CARDS_COUNTS && this->number > 1 && this->count == 1 &&
	    rank >= 0 && span_is(ending, "s"))
		return why_bad(p->why,
		    "'%s' could be a count or two cards: write %d %s, or put a "
		    "comma between them",
		    quote(both).text, this->number, rank_plural(rank));
	return true;
}

/*
 * Tells whether this token counts the next one.  The digit 1 counts only a
 * spelled card, because in "1 7" it may be a slip for 10 or mean an ace.
 */
static bool
is_count(const struct token *this, const struct token *next)
{
	if (this->number == 0 || !next->joined)
		return false;
	return next->kind == TOKEN_PLURAL ||
	    (this->number == 1 && is_one_card(next) &&
		(this->spelled || next->spelled));
}

/*
 * Tells whether this token is the article of "a seven" or "a pair of".  Where
 * ranks are also typed as letters, a capital A is as likely to be an ace.
 */
static bool
is_article(struct parser *p)
{
	const struct token *next = &p->next;

	if (!next->joined || !next->spelled)
		return false;
	if (next->pair)
		return span_is(p->this.text, "a") ||
		    span_is(p->this.text, "one");
	if (!span_is(p->this.text, "a") || next->kind != TOKEN_CARDS ||
	    next->count != 1)
		return false;
	if (*p->this.text.at == 'A')
		p->capital = (struct span){p->this.text.at, next->text.end};
	return true;
}

/* After "pair of", 7s can only be sevens. */
static bool
read_pair(struct parser *p)
{
	struct span ending = p->next.text;
	int rank = symbol_rank(&ending);

	if (rank >= 0 && span_is(ending, "s"))
		p->next.cards[0] = card_of(rank, NO_SUIT);
	else if (p->next.kind != TOKEN_PLURAL)
		return why_bad(p->why,
		    "'%s' needs a rank, as in a pair of queens",
		    quote_both(p).text);
	return counts_allowed(p) && advance(p) && add(p, &p->this, 2);
}

static bool
read_item(struct parser *p)
{
	int number = p->this.number;

	if (is_article(p))
		return true;
	if (p->this.pair)
		return read_pair(p);
	p->lettered |= !p->this.spelled && p->this.kind == TOKEN_CARDS &&
	    ascii_letter(*p->this.text.at);
	if (p->next.kind == TOKEN_TIMES)
		return read_times(p);
	if (is_count(&p->this, &p->next))
		return counts_allowed(p) && advance(p) &&
		    add(p, &p->this, number);
	if (p->this.kind == TOKEN_PLURAL)
		return why_bad(p->why, "'%s' does not say how many: write 2 %s",
		    quote(p->this.text).text,
		    rank_plural(card_rank(p->this.cards[0])));
	if (p->this.kind != TOKEN_CARDS)
		return symbol_explain(p->this.text, p->why);
	return check_neighbours(p) && add(p, &p->this, 1) &&
	    (p->next.kind != TOKEN_EQUALS || read_stands_for(p));
}

static bool
read_free_form(
    struct span text, int forms, struct card_list *list, struct why *why)
{
	struct parser p = {
	    .rest = text, .forms = forms, .list = list, .why = why};

	list->count = 0;
	list->hand = (struct hand){{0}};
	if (!token_next(&p.rest, &p.next, why))
		return false;
	while (p.next.kind != TOKEN_END)
		if (!advance(&p) || !read_item(&p))
			return false;
	if (p.lettered && p.capital.at != NULL)
		return refuse_article(&p, p.capital);
	return !(p.spelled && p.article.at != NULL) ||
	    refuse_article(&p, p.article);
}

/* Reads two bytes as a card, or returns NO_CARD. */
static inline card
canonical_card(const char *at)
{
	int rank = symbol_ranks[(unsigned char)at[0]];
	int suit = symbol_suits[(unsigned char)at[1]];

	if (__builtin_expect(rank && suit, 1))
		return card_of(rank - 1, suit - 1);
	return at[0] == 'X' && at[1] == 'X' ? JOKER_CARD : NO_CARD;
}

/*
 * This is the fast path, for cards as the programs write them: "KS 4D".  It
 * leaves a hand with a joker in every layer to the other reader.
 */
static inline bool
read_canonical(struct span text, struct card_list *list)
{
	size_t size = span_size(text), count = (size + 1) / 3;
	struct hand hand = {{0}};

	if (size % 3 != 2 || count > CARDS_MAX)
		return false;
	for (card *to = list->cards;; text.at += 3) {
		card c = canonical_card(text.at);

		if (c == NO_CARD)
			return false;
		hand_add_set(&hand, set_of(c));
		*to++ = c;
		if (text.at + 2 == text.end)
			break;
		if (text.at[2] != ' ')
			return false;
	}
	memset(list->stands_for, NO_CARD, sizeof list->stands_for);
	list->count = (int)count;
	list->hand = hand;
	return !hand_overflows(&hand, JOKER_CARD);
}

bool
cards_read(struct span text, int forms, struct card_list *list, struct why *why)
{
	if (!span_empty(text) && *text.at == ' ')
		text.at++;
	list->bare = list->jk = false;
	return read_canonical(text, list) ||
	    read_free_form(text, forms, list, why);
}

static bool
read_one_free_form(struct span text, card *c, struct why *why)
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
		   (*c = canonical_card(text.at)) != NO_CARD) ||
	    read_one_free_form(text, c, why);
}

bool
suit_read(struct span text, int *suit)
{
	int found = symbol_lone_suit(span_trim(text));

	if (found >= 0)
		*suit = found;
	return found >= 0;
}

bool
rank_read(struct span text, int *rank)
{
	struct span word = span_trim(text), rest = word;

	*rank = symbol_rank(&rest);
	if (!span_empty(rest))
		*rank = symbol_rank_word(word);
	if (*rank < 0)
		*rank = symbol_plural_word(word);
	return *rank >= 0 && *rank < RANKS;
}

bool
card_list_check(const struct card_list *list, struct pack pack, struct why *why)
{
	if (list->jk && pack.jokers > 0)
		return why_bad(why,
		    "'JK' could be a joker, or a jack and a king: write joker, "
		    "or J K");
	return pack_holds(pack, list->cards, list->count, why);
}
