/* The plans that the search of a turn keeps, and their lay-downs. */
#include "melds/planner.h"

/* Gives a number that only lay-downs of the same ranks and suits share. */
static uint64_t
signature(const struct laydown *down)
{
	uint64_t sum = 0;

	for (const struct meld *meld = down->melds;
	     meld < down->melds + down->count; meld++)
		sum += (uint64_t)1 << 3 *
			(meld->kind == TRIP ? meld->rank : RANKS + meld->suit);
	return sum;
}

void
planner_list(struct planner *p, const struct turn_plan *plan)
{
	int at = p->most > 1 ? 0 : p->count;

	while (at < p->count &&
	    signature(&p->plans[at].down) != signature(&plan->down))
		at++;
	if (at == p->most)
		at--;
	if (at == p->count)
		p->count++;
	else if (p->plans[at].left <= plan->left)
		return;
	for (; at > 0 && p->plans[at - 1].left > plan->left; at--)
		p->plans[at] = p->plans[at - 1];
	p->plans[at] = *plan;
	if (p->count == p->most)
		p->to_beat = p->plans[p->count - 1].left;
}

/* Counts the cards that may go down beyond those of the parts. */
static int
cards_to_spare(const struct planner *p, const struct solution *solution)
{
	int cards = hand_size(p->turn->hand) - p->turn->spare;

	for (int i = 0; i < solution->count; i++)
		cards -= solution->parts[i].size;
	return cards;
}

/*
 * Gives the lay-down its cards.  It also takes those that would only be added
 * to it afterwards, as far as it may.
 */
static void
lay_down(const struct planner *p, const struct draft *draft, int surplus,
    struct laydown *down)
{
	struct solution solution = p->down;
	struct problem problem = p->problem;
	struct hand hand = *p->turn->hand;
	int room = cards_to_spare(p, &solution), wilds = problem.wilds;
	int no_limit = NO_LIMIT;
	cardset taken = surplus < 0 ? p->wild_trips : 0;

	/* The naturals that are laid off must not go into the trips. */
	for (int i = 0; i < DECKS_MAX; i++)
		hand.layer[i] =
		    (hand.layer[i] & p->rules->wilds) | draft->rest.layer[i];
	for (int i = 0; i < solution.count; i++) {
		struct part *part = &solution.parts[i];

		wilds -= part->wilds;
		if (i < solution.runs) {
			hand_add_set(&hand, cards_at(part->places, part->suit));
			part->pinned = !runs_may_touch(&problem) ||
			    part->places != p->current.parts[i].places;
		} else if (!(taken & set_of_rank(part->rank))) {
			int more = smaller(room,
			    hand_count(&draft->rest, set_of_rank(part->rank)) -
				p->reserve[part->rank]);

			part->naturals += (uint8_t)more;
			part->size += (uint8_t)more;
			room -= more;
			taken |= set_of_rank(part->rank);
		}
	}
	wilds = smaller(smaller(wilds, surplus), room);
	wilds_lengthen(&solution, p->rules, &wilds, &no_limit);
	problem.hand = &hand;
	solution_lay_down(&problem, &solution, down);
}

void
planner_keep(
    struct planner *p, const struct draft *draft, int left, int surplus)
{
	struct turn_plan plan;

	plan.left = left;
	plan.down.count = 0;
	if (p->turn->contract != NULL)
		lay_down(p, draft, surplus, &plan.down);
	planner_list(p, &plan);
}
