/* Crazy Eights: its house rules, its deal, and its table of operations. */
#include "games/eights/eights.h"

#include "cards/read.h"

_Static_assert(sizeof(struct eights_rules) <= OWN_RULES_MAX &&
	sizeof(struct eights_state) <= OWN_STATE_MAX,
    "the engine has no room for Crazy Eights");

enum { COLLECT_ROUNDS = 1000 };

static bool
read_action(struct span text, void *value, struct why *why)
{
	int *rank = value;

	if (span_is(text, "none")) {
		*rank = NO_RANK;
		return true;
	}
	if (!rank_read(text, rank) || *rank >= RANKS)
		return why_bad(
		    why, "write none, or one rank such as 2, J or queen");
	return *rank != EIGHT ||
	    why_bad(why, "an eight is wild, and cannot be an action card");
}

static void
write_action(struct output *out, const void *value)
{
	const int *rank = value;

	if (*rank == NO_RANK)
		output_text(out, "none");
	else
		output_char(out, rank_letter(*rank));
}

static bool
same_action(const void *a, const void *b)
{
	return *(const int *)a == *(const int *)b;
}

static const struct rule_type action_type = {.size = sizeof(int),
    .form = "none, or a rank other than 8",
    .read = read_action,
    .write = write_action,
    .equal = same_action};

#define AT(field) .offset = OWN_RULE(struct eights_rules, field)

static const struct rule house_rules[] = {
    {"cards", AT(cards),
	.help = "cards dealt to each; auto is 7 for two players, else 5",
	.words = {{"auto", BY_PLAYERS}}, .least = 1, .most = CARDS_MAX},
    {"draws", AT(draws),
	.help = "cards that a player draws, at most, while nothing fits",
	.words = {{"until", NO_LIMIT}}, .least = 1, .most = RULE_NUMBER_MAX},
    {"free-draw", AT(free_draw),
	.help = "whether a player who could play may draw", YES_OR_NO},
    {"starter", AT(bury),
	.help =
	    "the pile starts with any card, no eight, or no action card either",
	.words = {{"keep", BURY_NONE}, {"bury", BURY_EIGHTS},
	    {"plain", BURY_EIGHTS_AND_ACTIONS}}},
    {"penalty", AT(penalty),
	.help = "whether cards left in a hand count, and decide places",
	YES_OR_NO},
    {"target", AT(target),
	.help = "rounds go on until a total reaches it; implies penalty",
	.words = {{"none", NO_TARGET}}, .least = 1, .most = RULE_NUMBER_MAX},
    {"collect", AT(collect),
	.help = "whether the seat that goes out scores the others' cards",
	YES_OR_NO},
    {"skip", AT(skip), .help = "the rank that costs the next player a turn",
	.type = &action_type},
    {"reverse", AT(reverse),
	.help = "the rank that changes the direction of play",
	.type = &action_type},
    {"reverse-skips", AT(reverse_skips),
	.help = "whether a reverse gives one of two players another turn",
	YES_OR_NO},
    {"draw-two", AT(draw_two),
	.help = "the rank that makes the next player draw two cards",
	.type = &action_type},
    {"stack", AT(stack),
	.help = "whether a draw-two may be answered with another", YES_OR_NO},
    {"after-debt", AT(after_debt),
	.help = "whether a player who has drawn for a draw-two may then play",
	.words = {{"pass", false}, {"play", true}}},
    {0},
};

static const struct eights_rules default_rules = {.cards = BY_PLAYERS,
    .draws = 1,
    .target = NO_TARGET,
    .skip = NO_RANK,
    .reverse = NO_RANK,
    .draw_two = NO_RANK};

static bool
finish_actions(struct eights_rules *own, struct why *why)
{
	static const char *const names[] = {"skip", "reverse", "draw-two"};
	const int ranks[] = {own->skip, own->reverse, own->draw_two};

	own->actions = 0;
	for (int i = 0; i < LENGTH(ranks); i++) {
		if (ranks[i] == NO_RANK)
			continue;
		for (int j = 0; j < i; j++)
			if (ranks[j] == ranks[i])
				return why_bad(why,
				    "%s and %s are both %c: a rank has one "
				    "action at most",
				    names[j], names[i], rank_letter(ranks[i]));
		own->actions |= set_of_rank(ranks[i]);
	}
	return true;
}

/*
 * Under `collect` a blocked round scores nothing, so a table that is always
 * blocked would never reach its target.
 */
static int
rounds_at_most(const struct eights_rules *own)
{
	if (own->target == NO_TARGET)
		return 1;
	if (!own->collect)
		return NO_LIMIT;
	return own->target > COLLECT_ROUNDS ? own->target : COLLECT_ROUNDS;
}

static bool
finish_scoring(struct rules *rules, struct why *why)
{
	const struct eights_rules *own = eights_rules(rules);
	bool pointless =
	    !own->penalty && rules_has_given(rules, &game_eights, "penalty");
	int total = 0;

	rules->scoring = (struct scoring){.rounds = rounds_at_most(own),
	    .target = own->target,
	    .by_points =
		own->penalty || own->collect || own->target != NO_TARGET,
	    .highest_wins = own->collect};
	if (own->collect && pointless)
		return why_bad(
		    why, "collect=yes needs points, so not penalty=no");
	if (own->target == NO_TARGET)
		return true;
	if (pointless)
		return why_bad(why, "target=%d needs points, so not penalty=no",
		    own->target);
	for (int rank = 0; rank < RANKS; rank++)
		total += rules->points[rank];
	return total > 0 ||
	    why_bad(why, "nobody can reach target=%d when no card has points",
		own->target);
}

static bool
finish_rules(struct rules *rules, struct why *why)
{
	return finish_actions((void *)rules->own, why) &&
	    finish_scoring(rules, why);
}

static void
score(const struct rules *rules, int seats, int out, int *points)
{
	int collected = 0;

	if (!eights_rules(rules)->collect)
		return;
	for (int seat = 0; seat < seats; seat++) {
		collected += seat == out ? 0 : points[seat];
		points[seat] = 0;
	}
	if (out != NOBODY)
		points[out] = collected;
}

static int
cards_dealt(const struct rules *rules, int seats, int round)
{
	(void)round;
	if (eights_rules(rules)->cards != BY_PLAYERS)
		return eights_rules(rules)->cards;
	return seats == 2 ? 7 : 5;
}

static void
clear(struct state *state)
{
	*eights_edit(state) =
	    (struct eights_state){.suit = NO_SUIT, .drawn = NO_CARD};
}

static void
show(struct state *view, const struct state *state, int seat)
{
	const struct eights_state *own = eights_of(state);

	*eights_edit(view) = (struct eights_state){.suit = own->suit,
	    .drawn = state->turn == seat ? own->drawn : NO_CARD,
	    .draws = own->draws,
	    .passes = own->passes,
	    .reversed = own->reversed,
	    .debt = own->debt};
}

static void
turn_up(struct state *state)
{
	struct stack *stock = &state->stock;
	const struct eights_rules *own = eights_rules(&state->rules);
	cardset buried = (own->bury != BURY_NONE ? set_of_rank(EIGHT) : 0) |
	    (own->bury == BURY_EIGHTS_AND_ACTIONS ? own->actions : 0);

	/* The tries are counted, since a huge deal may leave no other card. */
	for (int i = 0; i < stock->known && buried & set_of(stack_top(stock));
	     i++) {
		card top = stack_top(stock);

		memmove(
		    stock->cards + 1, stock->cards, (size_t)stock->known - 1);
		stock->cards[0] = top;
	}
	stack_push(&state->pile, stack_pop(stock, NO_CARD));
	eights_edit(state)->suit = card_suit(stack_top(&state->pile));
}

static const struct rule_set rule_sets[] = {
    {"action-eights", "queens skip, aces reverse, twos draw two and stack",
	(const char *const[]){"title=Action Eights", "skip=Q", "reverse=A",
	    "draw-two=2", "stack=yes", NULL}},
    {"eights-to-100", "draw until a card fits, and play until a total is 100",
	(const char *const[]){
	    "draws=until", "penalty=yes", "target=100", NULL}},
    {0},
};

static int
suit_in_force(const struct state *state)
{
	return eights_of(state)->suit;
}

static struct particulars
particulars(const struct move *move)
{
	int suit = eights_named_suit(move);

	return (struct particulars){.suit = suit == NO_SUIT ? 0 : suit + 1};
}

const struct game game_eights = {
    .name = "eights",
    .alias = "crazy-eights",
    .title = "Crazy Eights",
    .seats_max = 8,
    .decks = 1,
    .extra_deck_seats = 6,
    .points = {2, 3, 4, 5, 6, 7, 50, 9, 10, 10, 10, 10, 1},
    .rules = house_rules,
    .default_rules = &default_rules,
    .rules_size = sizeof(default_rules),
    .finish_rules = finish_rules,
    .hand_size = cards_dealt,
    .score = score,
    .state_size = sizeof(struct eights_state),
    .clear = clear,
    .show = show,
    .turn_up = turn_up,
    .first_phase = EIGHTS_START,
    .check = eights_check,
    .steps = &eights_steps,
    .notation = &eights_notation,
    .words = &eights_words,
    .rule_sets = rule_sets,
    .strategies = eights_strategies,
    .query = &eights_query,
    .suit = suit_in_force,
    .particulars = particulars,
};
