#include "melds/verdict.h"

#include "cards/name.h"
#include "melds/laydown.h"
#include "melds/search.h"

/* Reads every meld, and checks that the decks hold all their cards together. */
static bool
read_all(struct span line, const struct pack *pack, struct why *why)
{
	card cards[2 * CARDS_MAX];
	struct written written;
	struct span part;
	int count = 0;

	for (bool more = true; more;) {
		more = span_cut(&line, '/', &part);
		if (!written_read(part, CARDS_BARE, &written, why))
			return false;
		if (pack == NULL)
			continue;
		memcpy(cards + count, written.list.cards,
		    (size_t)written.list.count);
		count += written.list.count;
		if (!pack_holds(*pack, cards, count, why) ||
		    !card_list_fits(&written.list, *pack, why))
			return false;
	}
	return true;
}

bool
meld_line_reads(struct span line)
{
	struct why unused;

	return read_all(line, NULL, &unused);
}

/* Checks each part as a meld, and writes it too if `out` is not NULL. */
static bool
each_meld(struct output *out, const struct meld_rules *rules, struct span line,
    struct why *why)
{
	struct written written;
	struct meld meld;
	struct span part;
	bool needs_suits = false;

	for (bool more = true; more;) {
		more = span_cut(&line, '/', &part);
		if (!written_read(part, CARDS_BARE, &written, why) ||
		    !written_meld(&written, rules, &meld, why) ||
		    !meld_check_wilds(&meld, rules, why))
			return false;
		needs_suits |= written_needs_suits(&meld, rules);
		if (out != NULL) {
			meld_write(out, &meld);
			output_text(out, more ? " / " : "\n");
		}
	}
	return !needs_suits || laydown_ask_for_suits(why);
}

static enum meld_verdict
judge_melds(struct output *out, const struct meld_question *question,
    struct span line, struct why *why)
{
	const struct meld_rules *rules = question->rules;
	struct laydown down;

	if (!read_all(line, &question->pack, why))
		return MELD_BAD;
	if (question->contract == NULL ? !each_meld(NULL, rules, line, why) :
					 !laydown_read(line, CARDS_BARE, rules,
					     question->contract, &down, why)) {
		if (why->code == NULL)
			return MELD_BAD;
		output_printf(out, "no %s: %s\n", why->code, why->text);
		return MELD_NO;
	}
	output_text(out, "ok ");
	if (question->contract == NULL)
		each_meld(out, rules, line, why);
	else {
		laydown_write(out, &down);
		output_char(out, '\n');
	}
	return MELD_OK;
}

/* A wild card is named without its suit, since any one would do. */
static void
write_want(
    struct output *out, const struct meld_rules *rules, card c, int copies)
{
	bool any_suit = card_is_wild(c, rules) || card_suit(c) == NO_SUIT;

	if (copies > 1) {
		output_number(out, (uint64_t)copies);
		output_text(out, any_suit ? " " : " of ");
	}
	if (c == NO_CARD)
		output_text(out, "any card");
	else if (card_is_wild(c, rules))
		output_printf(
		    out, copies > 1 ? "%ss" : "a %s", wild_word(rules));
	else if (!any_suit)
		card_write_name(out, c);
	else if (copies > 1)
		output_text(out, rank_plural(card_rank(c)));
	else {
		output_text(out, rank_article(card_rank(c)));
		output_char(out, ' ');
		output_text(out, rank_word(card_rank(c)));
	}
}

static void
write_wants(struct output *out, const struct meld_rules *rules,
    const card *wants, int count)
{
	output_text(out, "no short");
	output_field(out, count);
	output_text(out, ": ");
	for (int first = 0, next = 1; first < count; first = next++) {
		while (next < count && wants[next] == wants[first])
			next++;
		if (first > 0 && next < count)
			output_text(out, ", ");
		else if (first > 0)
			output_text(out, " and ");
		write_want(out, rules, wants[first], next - first);
	}
	output_text(out, " would do");
}

static void
write_best(struct output *out, const struct laydown *down, struct hand left)
{
	output_text(out, "ok ");
	laydown_write(out, down);
	for (int i = 0; i < down->count; i++)
		for (int j = 0; j < down->melds[i].size; j++)
			hand_remove(&left, down->melds[i].cards[j]);
	if (!hand_empty(&left)) {
		output_text(out, " / left");
		hand_write(out, &left);
	}
	output_char(out, '\n');
}

static enum meld_verdict
write_lack(struct output *out, const struct meld_question *question, int size,
    const card *wants, int lack)
{
	const struct contract *contract = question->contract;

	if (lack == NO_LIMIT)
		output_printf(out,
		    "no too-many: the runs of round %d cannot hold %d cards",
		    contract->round, size);
	else {
		write_wants(out, question->rules, wants, lack);
		if (contract->all && size + lack > contract_size(contract))
			output_text(out, ", in place of what does not meld");
	}
	output_char(out, '\n');
	return MELD_NO;
}

static enum meld_verdict
judge_hand(struct output *out, const struct meld_question *question,
    const struct hand *hand)
{
	const struct meld_rules *rules = question->rules;
	const struct contract *contract = question->contract;
	bool spare = question->spare;
	card wants[CARDS_MAX];
	int lack = contract_wants(hand, rules, contract, spare, wants);
	struct laydown down;

	if (lack == 0 && contract_best(hand, rules, contract, spare, &down)) {
		write_best(out, &down, *hand);
		return MELD_OK;
	}
	return write_lack(out, question, hand_size(hand), wants, lack);
}

/* What a hand makes, if some of its cards were written without suits. */
struct suitless_answer {
	/* The hand lacks from `least` to `most` cards, as the suits fall. */
	int least, most;

	/* If it lacks none, this lay-down holds whatever the suits are. */
	struct laydown down;
	int left_count;
	card left[CARDS_MAX];

	/* Otherwise these cards would do, if the same ones always would. */
	bool same_wants;
	card wants[CARDS_MAX];
};

/* These limit the ways of giving suits that are tried.  A big hand is slow. */
enum { TRIES_MAX = 1 << 16, BIG_HAND = 16, BIG_HAND_TRIES_MAX = 16 };

/* A suit can matter only to a natural that could go in a run. */
static bool
suit_may_matter(const struct meld_question *question, card c)
{
	int least[CONTRACT_MELDS_MAX];

	return card_suit(c) == NO_SUIT && !card_is_wild(c, question->rules) &&
	    contract_runs(question->contract, least) > 0;
}

/*
 * Gives each card that needs a suit the next two bits of `suits`.  If the decks
 * have no more of that card, it takes the next suit that they do have.
 */
static struct hand
with_suits(const struct meld_question *question, const struct card_list *list,
    uint64_t suits)
{
	struct hand hand = list->hand;

	for (int i = 0; i < list->count; i++) {
		int rank = card_rank(list->cards[i]), suit = CLUBS;

		if (card_suit(list->cards[i]) != NO_SUIT)
			continue;
		if (suit_may_matter(question, list->cards[i])) {
			suit = (int)(suits % SUITS);
			suits /= SUITS;
		}
		while (hand_copies(&hand, card_of(rank, suit)) >=
		    question->pack.decks)
			suit = (suit + 1) % SUITS;
		hand_add(&hand, card_of(rank, suit));
	}
	return hand;
}

/* Takes the card from those written with suits, or else drops its suit. */
static card
as_written(struct hand *suited, card c)
{
	if (!hand_has(suited, c))
		return card_of(card_rank(c), NO_SUIT);
	hand_remove(suited, c);
	return c;
}

static void
restore_meld(struct meld *meld, struct hand *suited, struct hand *left,
    const struct meld_rules *rules)
{
	struct meld found = *meld;
	bool shows_suit = false;

	meld->size = 0;
	for (int i = 0; i < found.size; i++) {
		card c = as_written(suited, found.cards[i]);

		hand_remove(left, found.cards[i]);
		shows_suit |=
		    !card_is_wild(c, rules) && card_suit(c) != NO_SUIT;
		meld_add(meld, c, found.kind == RUN ? END_HIGH : END_NONE);
	}
	if (meld->kind == RUN && !shows_suit)
		meld->suit = NO_SUIT;
}

/* Returns true if the hand's best lay-down owes nothing to the suits given. */
static bool
find_laydown(const struct meld_question *question, struct hand suited,
    struct hand hand, struct suitless_answer *answer)
{
	struct laydown *down = &answer->down;

	if (!contract_best(&hand, question->rules, question->contract,
		question->spare, down))
		return false;
	for (int i = 0; i < down->count; i++)
		restore_meld(&down->melds[i], &suited, &hand, question->rules);
	answer->left_count = hand_list(&hand, answer->left);
	for (int i = 0; i < answer->left_count; i++)
		answer->left[i] = as_written(&suited, answer->left[i]);
	laydown_choose_suits(down, question->rules, question->contract);
	return !laydown_needs_suits(down, question->rules, question->contract);
}

static void
note_lack(struct suitless_answer *answer, int lack, const card *wants)
{
	size_t size = lack == NO_LIMIT ? 0 : (size_t)lack;

	if (answer->most < 0)
		memcpy(answer->wants, wants, size);
	else if (lack != answer->most ||
	    memcmp(answer->wants, wants, size) != 0)
		answer->same_wants = false;
	answer->least = lack < answer->least ? lack : answer->least;
	answer->most = lack > answer->most ? lack : answer->most;
}

/*
 * Returns false unless it can show that the hand makes the contract with any
 * suits, or with none.  The cards must fit the decks.
 */
static bool
suitless_search(const struct meld_question *question,
    const struct card_list *list, struct suitless_answer *answer)
{
	/* Multiples of an odd number reach every way, in a scattered order. */
	const uint64_t scatter = 0x9e3779b97f4a7c15;
	uint64_t ways = 1,
		 tries =
		     list->count > BIG_HAND ? BIG_HAND_TRIES_MAX : TRIES_MAX;

	for (int i = 0; i < list->count && ways <= tries; i++)
		if (suit_may_matter(question, list->cards[i]))
			ways *= SUITS;
	*answer = (struct suitless_answer){
	    .least = NO_LIMIT, .most = -1, .same_wants = true};
	for (uint64_t way = 0; way < ways && way < tries; way++) {
		struct hand hand = with_suits(question, list, way * scatter);
		card wants[CARDS_MAX];
		int lack = contract_wants(&hand, question->rules,
		    question->contract, question->spare, wants);

		note_lack(answer, lack, wants);
		if (answer->least == 0 && answer->most > 0)
			return false;
		if (lack == 0 &&
		    find_laydown(question, list->hand, hand, answer))
			return true;
		if (lack > 0 && ways > tries)
			return false;
	}
	return answer->least > 0;
}

static enum meld_verdict
judge_suitless_hand(struct output *out, const struct meld_question *question,
    const struct card_list *list, struct why *why)
{
	struct suitless_answer answer;

	if (!suitless_search(question, list, &answer)) {
		laydown_ask_for_suits(why);
		return MELD_BAD;
	}
	if (answer.least > 0 && answer.same_wants)
		return write_lack(
		    out, question, list->count, answer.wants, answer.least);
	if (answer.least > 0) {
		output_printf(out, "no short %d: whatever the suits, %s\n",
		    answer.least,
		    answer.most > answer.least ?
			"at least that many cards are missing" :
			"that many cards are missing");
		return MELD_NO;
	}
	output_text(out, "ok ");
	laydown_write(out, &answer.down);
	for (int i = 0; i < answer.left_count; i++) {
		output_text(out, i == 0 ? " / left " : " ");
		card_write_name(out, answer.left[i]);
	}
	output_char(out, '\n');
	return MELD_OK;
}

static bool
names_kind(struct span line)
{
	struct span first = span_word(&line);

	return span_is(first, "trip") || span_is(first, "run");
}

enum meld_verdict
meld_verdict_write(struct output *out, const struct meld_question *question,
    struct span line, struct why *why)
{
	struct card_list list;

	if (question->contract == NULL ||
	    memchr(line.at, '/', span_size(line)) != NULL)
		return judge_melds(out, question, line, why);
	if (!cards_read(line, CARDS_BARE, &list, why))
		return names_kind(line) ?
		    judge_melds(out, question, line, why) :
		    MELD_BAD;
	if (!card_list_fits(&list, question->pack, why))
		return MELD_BAD;
	return list.bare ? judge_suitless_hand(out, question, &list, why) :
			   judge_hand(out, question, &list.hand);
}

bool
meld_line_wraps(const struct meld_question *question, struct span line)
{
	struct written written;
	struct meld meld;
	struct span part;
	struct why why;

	if (question->contract != NULL &&
	    memchr(line.at, '/', span_size(line)) == NULL)
		return false;
	for (bool more = true; more;) {
		more = span_cut(&line, '/', &part);
		if (written_read(part, CARDS_BARE, &written, &why) &&
		    written_meld(&written, question->rules, &meld, &why) &&
		    meld.kind == RUN &&
		    written_wraps(&written, question->rules))
			return true;
	}
	return false;
}
