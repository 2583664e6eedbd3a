/*
 * The exact contract search, for a hand of any size and any house rules.  With
 * `spare`, a card must be left over, unless the contract uses all.
 */
#ifndef MELDS_SEARCH_H
#define MELDS_SEARCH_H

#include "cards/hand.h"
#include "melds/contract.h"

/*
 * Returns the fewest cards that the hand lacks, whatever the decks have left.
 * They are cards to add.  If the contract uses all, they replace those that do
 * not meld, or bring the hand up to the contract's size.  The answer is
 * NO_LIMIT if the contract's runs cannot hold so many cards.
 */
int contract_lack(const struct hand *hand, const struct meld_rules *rules,
    const struct contract *contract, bool spare);

/*
 * Returns the fewest places in the contract's shortest melds that the hand's
 * naturals leave empty.
 */
int contract_gaps(const struct hand *hand, const struct meld_rules *rules,
    const struct contract *contract);

/*
 * Returns what contract_lack() does, and lists that many cards that would do.
 * A trip wants a rank alone, and NO_CARD means any card, to be kept as the
 * spare.
 */
int contract_wants(const struct hand *hand, const struct meld_rules *rules,
    const struct contract *contract, bool spare, card wants[CARDS_MAX]);

/*
 * Does the same for a hand that will have `draws` more cards when it lays down.
 * If the contract uses all, they must meld too, and so are among those listed.
 */
int contract_wants_after(const struct hand *hand, int draws,
    const struct meld_rules *rules, const struct contract *contract, bool spare,
    card wants[CARDS_MAX]);

/* Finds a lay-down that leaves the fewest points, with its runs first. */
bool contract_best(const struct hand *hand, const struct meld_rules *rules,
    const struct contract *contract, bool spare, struct laydown *down);

#endif
