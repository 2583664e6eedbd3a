/* How Deuces Wild reads a person's answers, and refuses them. */
#include "cards/read.h"
#include "games/deuces/narration.h"

static const char down_already[] =
    "you are down already: add cards to the melds";

/* The word `down` alone lays down the melds that are listed. */
static bool
read_down(const struct decision *decision, struct move *move, struct why *why)
{
	const struct state *view = decision->view;
	const struct contract *contract = deuces_contract(view);
	const struct move *listed =
	    decision_find(decision, DEUCES_DOWN, NO_CARD);

	if (listed != NULL) {
		*move = *listed;
		return true;
	}
	if (deuces_is_down(view, decision->seat))
		return why_bad(why, "%s", down_already);
	if (view->turn != decision->seat || view->phase != DEUCES_DRAWN)
		return why_bad(why,
		    "you lay down on your own turn, after you draw or take");
	return why_bad(why, "you cannot lay down yet: the contract is %s%s",
	    contract_words(contract).text,
	    deuces_needs_spare(&view->rules, contract) ?
		", with a card left to discard" :
		"");
}

/* Says whether a legal lay-off has all that was typed of one. */
static bool
completes(const struct move *legal, const struct move *typed)
{
	struct layoff whole = deuces_layoff(legal), part = deuces_layoff(typed);

	return legal->kind == typed->kind && legal->card == typed->card &&
	    (part.meld == NO_MELD || part.meld == whole.meld) &&
	    (part.run == NO_MELD || part.run == layoff_run(whole)) &&
	    (part.end == END_NONE || part.end == whole.end);
}

/*
 * Fills in what a lay-off leaves out, if the legal moves agree on the meld.
 * It returns how many there are.  A run or an end on which they differ is left
 * open.
 */
static int
complete_layoff(const struct decision *decision, struct move *move)
{
	const struct moves *legal = decision->legal;
	struct layoff found = {0};
	int ways = 0;

	for (int i = 0; i < legal->count; i++) {
		struct layoff next = deuces_layoff(&legal->list[i]);

		if (!completes(&legal->list[i], move))
			continue;
		if (ways++ > 0) {
			if (next.meld != found.meld)
				return 0;
			if (next.run != found.run)
				next.run = NO_MELD;
			if (next.end != found.end)
				next.end = END_NONE;
		}
		found = next;
	}
	if (ways > 0)
		deuces_set_layoff(move, found);
	return ways;
}

static bool
is_layoff(int kind)
{
	return kind == DEUCES_ADD || kind == DEUCES_SWAP;
}

/*
 * "add 9h" needs no meld where only one takes the card.  Nor does it where the
 * player cannot lay off yet, since the check then says why.
 */
static bool
read_sole_layoff(
    const struct decision *decision, struct span text, struct move *move)
{
	const struct verb *verb = game_verb(&game_deuces, span_word(&text));
	struct why unused;
	card c;

	if (verb == NULL || !is_layoff(verb->kind) ||
	    !card_read(text, &c, &unused))
		return false;
	*move = move_of(verb->kind, decision->seat, c);
	deuces_set_layoff(move, (struct layoff){NO_MELD, NO_MELD, END_NONE});
	return complete_layoff(decision, move) > 0 ||
	    decision->view->phase != DEUCES_DRAWN ||
	    !deuces_is_down(decision->view, decision->seat) ||
	    deuces_of(decision->view)->just_down;
}

/* A card alone is discarded or, before the draw, taken from the pile. */
bool
deuces_read_answer(const struct decision *decision, struct span text,
    struct move *move, struct move_room *room, struct why *why)
{
	const struct state *view = decision->view;
	card c;

	if (span_is(text, "down"))
		return read_down(decision, move, why);
	if (read_sole_layoff(decision, text, move))
		return true;
	if (view->phase != DEUCES_DRAWN && card_read(text, &c, why) &&
	    c == stack_top(&view->pile)) {
		*move = move_of(
		    view->turn == decision->seat ? DEUCES_TAKE : DEUCES_BUY,
		    decision->seat, c);
		return true;
	}
	if (!decision_read_move(
		decision, text, DEUCES_DISCARD, move, room, why))
		return false;
	if (is_layoff(move->kind))
		complete_layoff(decision, move);
	return true;
}

/* Reads where a wild card goes: the number of a run, an end, or both. */
static bool
read_place(const struct decision *decision, struct span text, struct move *move)
{
	struct layoff layoff = deuces_layoff(move);
	struct move placed = *move;
	struct span rest = text;
	int number;

	if (span_int(span_word(&rest), 1, deuces_of(decision->view)->meld_count,
		&number)) {
		layoff.run = (uint8_t)(number - 1);
		text = span_trim(rest);
	} else if (span_empty(text))
		return false;
	if (!span_empty(text)) {
		if (!span_among(text, "l|low|h|high|"))
			return false;
		layoff.end = ascii_lower(*text.at) == 'l' ? END_LOW : END_HIGH;
	}
	deuces_set_layoff(&placed, layoff);
	if (complete_layoff(decision, &placed) == 0)
		return false;
	*move = placed;
	return true;
}

const struct follow_up *
deuces_follow_up(const struct decision *decision, const struct move *move)
{
	static const struct follow_up end = {"Low or high? ",
	    "name an end of the run, low or high; or make another move",
	    read_place};
	static const struct follow_up run = {"Which run gets the wild card? ",
	    "give the number of a run with room for it; or make another move",
	    read_place};
	struct move open = *move;

	if (!is_layoff(move->kind) || complete_layoff(decision, &open) < 2)
		return NULL;
	int meld = layoff_run(deuces_layoff(&open));

	return deuces_of(decision->view)->melds[meld].kind == RUN ? &end : &run;
}

static void
reword_misfit(
    const struct state *view, const struct move *move, struct why *why)
{
	struct layoff layoff = deuces_layoff(move);
	const struct meld *meld = &deuces_of(view)->melds[layoff.meld];

	if (meld->kind == TRIP)
		why_set(why, NULL, "%s does not fit trip %d, of %s",
		    prose_card(move->card).text, layoff.meld + 1,
		    rank_plural(meld->rank));
	else
		why_set(why, NULL,
		    "%s does not fit %s of run %d, from %s to %s",
		    prose_card(move->card).text,
		    layoff.end == END_NONE ? "an end" : "that end",
		    layoff.meld + 1, prose_card(meld_stands_for(meld, 0)).text,
		    prose_card(meld_stands_for(meld, meld->size - 1)).text);
}

void
deuces_reword(
    const struct decision *decision, const struct move *move, struct why *why)
{
	static const struct {
		const char *code, *text;
	} rewordings[] = {
	    {"must-draw", "draw or take first"},
	    {"drawn-already", "you have your card for this turn"},
	    {"down-already", down_already},
	    {"not-down", "lay down the contract first"},
	    {"no-buy",
		"it is your own turn, so there is nothing to buy or pass"},
	    {"not-your-turn", "it is not your turn: buy the card, or pass"},
	};
	const char *code = why->code;

	if (move->kind == DEUCES_ADD && strcmp(code, "no-fit") == 0)
		reword_misfit(decision->view, move, why);
	for (int i = 0; i < LENGTH(rewordings); i++)
		if (strcmp(code, rewordings[i].code) == 0)
			why_set(why, NULL, "%s", rewordings[i].text);
}
