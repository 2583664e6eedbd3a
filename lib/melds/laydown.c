#include "melds/laydown.h"

#include "cards/name.h"

bool
meld_check_wilds(
    const struct meld *meld, const struct meld_rules *rules, struct why *why)
{
	int limit = meld_wild_limit(rules, meld->size);

	return limit >= meld->size || meld_wilds(meld) <= limit ||
	    why_refuse(why, "too-wild",
		"the house rule wilds lets a %s of %d have %d %s%s, not %d",
		meld->kind == TRIP ? "trip" : "run", meld->size, limit,
		wild_word(rules), limit == 1 ? "" : "s", meld_wilds(meld));
}

static bool
refuse_contract(const struct contract *contract, struct why *why)
{
	return why_refuse(why, "not-contract", "round %d takes %s",
	    contract->round, contract_words(contract).text);
}

static bool
has_shape(const struct laydown *down, const struct contract *contract)
{
	struct contract laid = {.melds = (uint8_t)down->count};
	int least[CONTRACT_MELDS_MAX], sizes[CONTRACT_MELDS_MAX];
	int runs = contract_runs(contract, least);

	for (int i = 0; i < down->count; i++)
		laid.least[i] = down->melds[i].kind == TRIP ?
		    TRIP_MIN :
		    down->melds[i].size;
	if (down->count != contract->melds ||
	    contract_runs(&laid, sizes) != runs)
		return false;
	for (int i = 0; i < runs; i++)
		if (sizes[i] < least[i])
			return false;
	return true;
}

/* Checks that a run joins none of the melds before it. */
static bool
check_apart(const struct laydown *down, int index, struct why *why)
{
	const struct meld *run = &down->melds[index];

	for (const struct meld *other = down->melds; other < run; other++) {
		const struct meld *upper = other->low > run->low ? other : run;

		if (other->kind == RUN && runs_touch(run, other))
			return why_refuse(why, "runs-touch",
			    "two runs of %ss join at %s, so leave a gap or let "
			    "them overlap (runs-touch=yes would allow it)",
			    suit_word(run->suit),
			    card_name(meld_stands_for(upper, 0)).text);
	}
	return true;
}

bool
laydown_check(const struct laydown *down, const struct meld_rules *rules,
    const struct contract *contract, struct why *why)
{
	unsigned suits = 0;

	if (!has_shape(down, contract))
		return refuse_contract(contract, why);
	for (int i = 0; i < down->count; i++) {
		const struct meld *meld = &down->melds[i];

		if (!meld_check_wilds(meld, rules, why))
			return false;
		if (meld->kind == TRIP || meld->suit == NO_SUIT)
			continue;
		if (contract->suits && suits >> meld->suit & 1)
			return why_refuse(why, "same-suit",
			    "the runs of round %d must differ in suit, but two "
			    "are %ss",
			    contract->round, suit_word(meld->suit));
		if (rules->apart && !check_apart(down, i, why))
			return false;
		suits |= 1U << meld->suit;
	}
	return true;
}

/* Says whether a run without a suit would join another, if it had that one's.
 */
static bool
could_touch(const struct laydown *down)
{
	for (int i = 0; i < down->count; i++)
		for (int j = 0; j < down->count; j++) {
			struct meld run = down->melds[i];

			if (run.kind != RUN || run.suit != NO_SUIT ||
			    down->melds[j].kind != RUN)
				continue;
			run.suit = down->melds[j].suit;
			if (runs_touch(&run, &down->melds[j]))
				return true;
		}
	return false;
}

bool
laydown_needs_suits(const struct laydown *down, const struct meld_rules *rules,
    const struct contract *contract)
{
	int bare = 0, suited = 0;

	for (int i = 0; i < down->count; i++) {
		const struct meld *meld = &down->melds[i];

		if (written_needs_suits(meld, rules))
			return true;
		if (meld->kind == RUN) {
			bare += written_bare_naturals(meld, rules);
			suited += meld->suit != NO_SUIT;
		}
	}
	return (contract->suits || (rules->apart && could_touch(down))) &&
	    bare > 0 && bare + suited > 1;
}

bool
laydown_ask_for_suits(struct why *why)
{
	return why_bad(why,
	    "a run needs the suit of each card, as in 5H 6H 7H 8H: add the "
	    "suits, and ask again");
}

/* Each takes the first suit that the contract allows. */
void
laydown_choose_suits(struct laydown *down, const struct meld_rules *rules,
    const struct contract *contract)
{
	bool different = contract->suits || rules->apart;
	unsigned used = 0;

	for (int i = 0; i < down->count; i++) {
		if (down->melds[i].kind == TRIP)
			continue;
		if (written_bare_naturals(&down->melds[i], rules) > 0)
			return;
		used |= (unsigned)different << down->melds[i].suit;
	}
	for (int i = 0; i < down->count; i++)
		if (down->melds[i].suit == NO_SUIT) {
			down->melds[i].suit = set_first(~used);
			used |= (unsigned)different << down->melds[i].suit;
		}
}

/* Bit N of `runs` says whether meld N is to be a run. */
static bool
arrange(const struct written *written, unsigned runs,
    const struct meld_rules *rules, struct laydown *down)
{
	struct why unused;

	for (int i = 0; i < down->count; i++) {
		enum meld_kind kind = runs >> i & 1 ? RUN : TRIP;

		if (!written[i].may_be[kind] ||
		    !written_as(
			&written[i], kind, rules, &down->melds[i], &unused))
			return false;
	}
	return true;
}

/* Cards that could be either kind are whichever the contract needs. */
static bool
match(const struct written *written, const struct meld_rules *rules,
    const struct contract *contract, struct laydown *down, struct why *why)
{
	int least[CONTRACT_MELDS_MAX], wanted = contract_runs(contract, least);
	bool explained = false, needs_suits = false;

	for (unsigned runs = 0; runs < 1U << down->count; runs++) {
		if (set_size(runs) != wanted ||
		    !arrange(written, runs, rules, down))
			continue;
		laydown_choose_suits(down, rules, contract);
		explained = true;
		if (!laydown_check(down, rules, contract, why))
			continue;
		if (!laydown_needs_suits(down, rules, contract))
			return true;
		needs_suits = true;
	}
	if (needs_suits)
		return laydown_ask_for_suits(why);
	for (int i = 0; i < down->count && !explained; i++)
		explained =
		    !written_meld(&written[i], rules, &down->melds[i], why);
	return !explained && refuse_contract(contract, why);
}

bool
laydown_read(struct span text, int forms, const struct meld_rules *rules,
    const struct contract *contract, struct laydown *down, struct why *why)
{
	struct written written[CONTRACT_MELDS_MAX + 1];
	struct span part;
	int count = 0;

	/* Surplus melds all go to the last slot, so that their errors show. */
	for (bool more = true; more; count += count <= CONTRACT_MELDS_MAX) {
		more = span_cut(&text, '/', &part);
		if (!written_read(part, forms,
			&written[count - (count > CONTRACT_MELDS_MAX)], why))
			return false;
	}
	if (count != contract->melds) {
		refuse_contract(contract, why);
		if (count == 1)
			why_append(why, ", with a / between melds");
		return false;
	}
	down->count = count;
	return match(written, rules, contract, down, why);
}
