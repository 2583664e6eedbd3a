/* Deuces Wild: its house rules, its deal, and its table of operations. */
#include "games/deuces/deuces.h"

#include "melds/verdict.h"

_Static_assert(sizeof(struct deuces_rules) <= OWN_RULES_MAX &&
	sizeof(struct deuces_state) <= OWN_STATE_MAX &&
	sizeof(struct contract) <= RULE_VALUE_MAX &&
	sizeof(struct laydown) <= MOVE_ROOM_MAX &&
	(int)MELDS_MAX <= (int)TABLE_MELDS_MAX,
    "the engine has no room for Deuces Wild");

/*
 * The longest list of moves comes when half the melds are trips.  Each has a
 * swap for four cards, to both ends of every other meld.  The adds and discards
 * are fewer than 1,024.
 */
_Static_assert(MELDS_MAX / 2 * SUITS * MELDS_MAX + 1024 <= MOVES_MAX,
    "a list of moves may overflow");

static bool
read_contract(struct span text, void *value, struct why *why)
{
	return contract_read(text, value, why);
}

static void
write_contract(struct output *out, const void *value)
{
	contract_write(out, value);
}

static bool
same_contract(const void *a, const void *b)
{
	return contract_equal(a, b);
}

static const struct rule_type contract_type = {sizeof(struct contract),
    "CARDS:MELD+MELD[:suits][:all]", read_contract, write_contract,
    same_contract};

#define AT(field) .offset = OWN_RULE(struct deuces_rules, field)

static const struct rule house_rules[] = {
    {PLAYERS_PER_DECK, offsetof(struct rules, players_per_deck),
	.help = "decks=auto gives at least a deck for so many players",
	.words = {{"none", 0}}, .least = 1, .most = SEATS_MAX},
    {"jokers", offsetof(struct rules, jokers),
	.help = "jokers in each deck; they are wild", .most = DECK_JOKERS_MAX},
    {"points-joker", offsetof(struct rules, points[JOKER]),
	.help = "what a joker left in a hand counts", .most = CARD_POINTS_MAX},
    {"deuces", AT(plain_deuces),
	.help = "whether a deuce is wild, or an ordinary card",
	.words = {{"wild", false}, {"plain", true}}},
    {"buys", AT(buys), .help = "buys for each player in a round",
	.words = {{"unlimited", NO_LIMIT}}, .most = RULE_NUMBER_MAX},
    {"buy-when-down", AT(buy_when_down),
	.help = "whether a player who has laid down may buy", YES_OR_NO},
    {"wilds", AT(wilds), .help = "wild cards in a meld as it is laid down",
	.words = {{"unlimited", NO_LIMIT}, {"half", WILDS_HALF}},
	.most = RULE_NUMBER_MAX},
    {"ace", AT(ace_low), .help = "whether an ace may also start a run",
	.words = {{"high", false}, {"both", true}}},
    {"runs-touch", AT(runs_touch),
	.help = "whether a lay-down's runs of one suit may join end to end",
	YES_OR_NO},
    {"swap", AT(swap),
	.help = "a freed wild card goes to a run's end, or is kept; or none",
	.words = {{"end", SWAP_TO_END}, {"keep", SWAP_TO_HAND},
	    {"no", SWAP_NEVER}}},
    {"go-out", AT(go_out_any), .help = "the moves that may empty a hand",
	.words = {{"discard", false}, {"any", true}}},
    {"layoff", AT(layoff_later),
	.help = "whether add and swap wait for the turn after going down",
	.words = {{"now", false}, {"later", true}}},
    {"round", AT(contracts),
	.help = "cards dealt, and up to four of trip and run4 to run13",
	.type = &contract_type, .family = RULE_BY_NUMBER,
	.members = CONTRACTS_MAX},
    {"rounds", AT(rounds),
	.help = "rounds in a game; each past the seventh needs a round-N",
	.least = 1, .most = CONTRACTS_MAX},
    {0},
};

static const struct deuces_rules default_rules = {
    .buys = NO_LIMIT,
    .wilds = NO_LIMIT,
    .swap = SWAP_TO_END,
    .rounds = 7,
    .buy_when_down = true,
    .runs_touch = true,
    .contracts =
	{
	    {7, 2, .least = {TRIP_MIN, TRIP_MIN}},
	    {8, 2, .least = {RUN_MIN, TRIP_MIN}},
	    {9, 2, .least = {RUN_MIN, RUN_MIN}, .suits = true},
	    {10, 3, .least = {TRIP_MIN, TRIP_MIN, TRIP_MIN}},
	    {11, 2, .least = {7, TRIP_MIN}},
	    {12, 3, .least = {RUN_MIN, RUN_MIN, TRIP_MIN}},
	    {12, 3, .least = {TRIP_MIN, TRIP_MIN, RUN_MIN}, .all = true},
	},
};

static bool
check_contract(
    const struct rules *rules, const struct contract *contract, struct why *why)
{
	const struct deuces_rules *own = deuces_rules(rules);
	int least[CONTRACT_MELDS_MAX], runs = contract_runs(contract, least);
	int needed =
	    contract_size(contract) + deuces_needs_spare(rules, contract);
	int64_t held = contract->cards + 1 + 2 * (int64_t)own->buys;

	if (contract->melds == 0)
		return why_bad(why, "rounds=%d needs a rule round-%d",
		    own->rounds, contract->round);
	if (held < needed)
		return why_bad(why,
		    "round %d needs %d cards in hand, but with buys=%d a "
		    "player never holds more than %d",
		    contract->round, needed, own->buys, (int)held);
	if (runs > 0 && least[0] == RUN_MAX && own->wilds == 0 &&
	    !own->plain_deuces)
		return why_bad(why,
		    "round %d needs a run of 13, which holds a deuce, so not "
		    "wilds=0",
		    contract->round);
	if (contract->all && runs == contract->melds &&
	    contract->cards >= runs * RUN_MAX)
		return why_bad(why,
		    "round %d must use %d cards, but its runs hold %d at most",
		    contract->round, contract->cards + 1, runs * RUN_MAX);
	return true;
}

static bool
finish_rules(struct rules *rules, struct why *why)
{
	struct deuces_rules *own = (void *)rules->own;

	rules->scoring =
	    (struct scoring){.rounds = own->rounds, .by_points = true};
	own->melding = (struct meld_rules){
	    .wilds = (own->plain_deuces ? 0 : set_of_rank(DEUCE)) |
		(rules->jokers > 0 ? set_of_rank(JOKER) : 0),
	    .wild_limit = own->wilds,
	    .ace_low = own->ace_low,
	    .apart = !own->runs_touch};
	memcpy(own->melding.points, rules->points, sizeof(rules->points));
	for (int i = 0; i < own->rounds; i++) {
		own->contracts[i].round = (uint8_t)(i + 1);
		if (!check_contract(rules, &own->contracts[i], why))
			return false;
	}
	return true;
}

/* Nobody buys their own discard, so of two players one buys once at most. */
static bool
check_table(const struct rules *rules, int seats, int round, struct why *why)
{
	const struct deuces_rules *own = deuces_rules(rules);
	const struct contract *contract = &own->contracts[round - 1];
	int needed =
	    contract_size(contract) + deuces_needs_spare(rules, contract);
	int held = contract->cards + 1 + 2;

	return seats > 2 || needed <= held ||
	    why_bad(why,
		"round %d needs %d cards in hand, but two players can buy only "
		"the round's first card, and so hold %d at most: it takes "
		"three players or more",
		round, needed, held);
}

static int
cards_dealt(const struct rules *rules, int seats, int round)
{
	(void)seats;
	return deuces_rules(rules)->contracts[round - 1].cards;
}

static int
usual_change(const struct state *state, int seat)
{
	const struct deuces_state *own = deuces_of(state);
	int change = 2 * own->buys[seat] +
	    (seat == state->turn && state->phase == DEUCES_DRAWN);

	for (int i = 0; i < own->meld_count; i++)
		if (own->melds[i].seat == seat)
			change -= own->melds[i].size;
	return change;
}

/* Each seat that is down has as many trips and runs as the contract. */
static bool
suits_round(const struct state *state, int round)
{
	const struct deuces_state *own = deuces_of(state);
	const struct contract *contract =
	    &deuces_rules(&state->rules)->contracts[round - 1];
	int laid[SEATS_MAX][2] = {{0}}, asked[2] = {0};

	for (int i = 0; i < contract->melds; i++)
		asked[contract->least[i] == TRIP_MIN ? TRIP : RUN]++;
	for (int i = 0; i < own->meld_count; i++)
		laid[own->melds[i].seat][own->melds[i].kind]++;
	for (int seat = 0; seat < state->seats; seat++)
		if (deuces_is_down(state, seat) &&
		    memcmp(laid[seat], asked, sizeof(asked)) != 0)
			return false;
	return true;
}

static void
clear(struct state *state)
{
	memset(state->own, 0, offsetof(struct deuces_state, melds));
}

static void
show(struct state *view, const struct state *state, int seat)
{
	const struct deuces_state *own = deuces_of(state);
	struct deuces_state *seen = deuces_edit(view);

	(void)seat;
	seen->down = own->down;
	seen->just_down = own->just_down;
	seen->meld_count = own->meld_count;
	memcpy(seen->buys, own->buys, sizeof(own->buys));
	memcpy(seen->melds, own->melds,
	    (size_t)own->meld_count * sizeof(own->melds[0]));
}

static void
turn_up(struct state *state)
{
	stack_push(&state->pile, stack_pop(&state->stock, NO_CARD));
}

static void
melding(const struct rules *rules, int round, struct meld_question *question)
{
	const struct deuces_rules *own = deuces_rules(rules);

	question->rules = &own->melding;
	question->contract = round > 0 ? &own->contracts[round - 1] : NULL;
	question->spare &=
	    round > 0 && deuces_needs_spare(rules, question->contract);
}

static const struct meld *
melds_of(const struct state *state, int *count)
{
	*count = deuces_of(state)->meld_count;
	return deuces_of(state)->melds;
}

static struct particulars
particulars(const struct move *move)
{
	struct layoff layoff = deuces_layoff(move);

	if (move->kind != DEUCES_ADD && move->kind != DEUCES_SWAP)
		return (struct particulars){0};
	return (struct particulars){.end = layoff.end,
	    .melds = {
		layoff.meld + 1, layoff.run == NO_MELD ? 0 : layoff.run + 1}};
}

#define CLASSIC_CONTRACTS                                             \
	"round-1=10:trip+trip", "round-2=10:trip+run4",               \
	    "round-3=10:run4+run4", "round-4=10:trip+trip+trip",      \
	    "round-5=12:trip+trip+run4", "round-6=12:trip+run4+run4", \
	    "round-7=12:run4+run4+run4:all"

static const struct rule_set rule_sets[] = {
    {"contract-rummy", "the seven classic contracts, with deuces wild",
	(const char *const[]){CLASSIC_CONTRACTS, NULL}},
    {"liverpool", "the classic contracts, with jokers in place of wild deuces",
	(const char *const[]){"title=Liverpool Rummy", CLASSIC_CONTRACTS,
	    "jokers=2", "deuces=plain", "ace=both", "points-joker=25",
	    "points-A=15", "points-2=2", "points-3=3", "points-4=4",
	    "points-6=6", "points-7=7", "points-8=8", "points-9=9", NULL}},
    {"shanghai", "ten rounds of eleven cards, with jokers and three buys",
	(const char *const[]){"title=Shanghai Rummy", "rounds=10",
	    "round-1=11:trip+trip", "round-2=11:trip+run4",
	    "round-3=11:run4+run4", "round-4=11:trip+trip+trip",
	    "round-5=11:trip+run7", "round-6=11:trip+trip+run5",
	    "round-7=11:run4+run4+run4", "round-8=11:trip+run10",
	    "round-9=11:trip+trip+trip+run5", "round-10=11:run5+run5+run5",
	    "buys=3", "jokers=2", "deuces=plain", "ace=both", "points-joker=25",
	    "points-A=15", "points-2=5", "points-8=5", "points-9=5",
	    "players-per-deck=3", NULL}},
    {0},
};

const struct game game_deuces = {
    .name = "deuces",
    .alias = "deuces-wild",
    .title = "Deuces Wild",
    .seats_max = SEATS_MAX,
    .decks = 2,
    .extra_deck_seats = 9,
    .points = {20, 5, 5, 5, 5, 5, 10, 10, 10, 10, 10, 10, 20, 50},
    .rounds_differ = true,
    .rules = house_rules,
    .default_rules = &default_rules,
    .rules_size = sizeof(default_rules),
    .finish_rules = finish_rules,
    .hand_size = cards_dealt,
    .state_size = sizeof(struct deuces_state),
    .clear = clear,
    .show = show,
    .turn_up = turn_up,
    .first_phase = DEUCES_OPENING,
    .check = deuces_check,
    .steps = &deuces_steps,
    .notation = &deuces_notation,
    .words = &deuces_words,
    .rule_sets = rule_sets,
    .check_table = check_table,
    .suits_round = suits_round,
    .usual_change = usual_change,
    .strategies = deuces_strategies,
    .query = &deuces_query,
    .melding = melding,
    .melds = melds_of,
    .particulars = particulars,
};
