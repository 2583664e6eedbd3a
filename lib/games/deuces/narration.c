/* Deuces Wild as people are shown it: its rules, its table and its moves. */
#include "games/deuces/narration.h"

_Static_assert(
    (int)MELD_CARDS_MAX <= (int)ROW_CARDS_MAX, "a meld may not fit a row");

static const char how_to_type[] =
    "  draw, take       from the stock, or the top of the pile; or d, t\n"
    "  buy, pass        answer an offer; or y, n\n"
    "  down             lay down the melds that let this turn leave the least\n"
    "  down ... / ...   choose the melds: down kc kd ks / 4c 4d 4s\n"
    "  add kd 1         lay a card off on meld 1; a wild card goes low or "
    "high\n"
    "  swap 7h 3 low    put 7H in place of a wild card in run 3, which goes "
    "low\n"
    "  swap kd 1 3 low  the same in trip 1, whose wild card goes to run 3\n"
    "  9c               discard that card, and end your turn\n";

static void
write_wilds(struct output *out, const struct rules *rules)
{
	const struct deuces_rules *own = deuces_rules(rules);

	if (rules->jokers > 0)
		output_printf(out, "Each deck has %s. %s wild.",
		    rules->jokers == 1 ? "a joker" : "two jokers",
		    own->plain_deuces ? "Only jokers are" :
					"Jokers and deuces are");
	else
		output_text(out,
		    own->plain_deuces ? "No card is wild." :
					"Deuces are wild.");
	output_char(out, '\n');
	if (own->melding.wilds == 0 || own->wilds == NO_LIMIT)
		return;
	if (own->wilds == WILDS_HALF)
		output_text(
		    out, "At most half of a meld is wild as it goes down.\n");
	else
		output_printf(out, "A meld goes down with at most %d %s%s.\n",
		    own->wilds, wild_word(&own->melding),
		    own->wilds == 1 ? "" : "s");
}

static void
write_turn(struct output *out, const struct deuces_rules *own)
{
	output_text(out,
	    "On your turn, take the top of the pile or draw from the stock, "
	    "and end with a discard.\n");
	if (own->buys == 0) {
		output_text(out, "Nobody may buy a card out of turn.\n");
		return;
	}
	output_text(out,
	    "If you turn the top card down, another player may buy it, with a "
	    "penalty card.\n");
	if (!own->buy_when_down)
		output_text(out, "A player who has laid down may not buy.\n");
	if (own->buys != NO_LIMIT)
		output_printf(out, "Each player has %d buy%s in a round.\n",
		    own->buys, own->buys == 1 ? "" : "s");
}

static void
write_laying_off(struct output *out, const struct deuces_rules *own)
{
	output_printf(out, "%s, you may add cards to anyone's melds.\n",
	    own->layoff_later ? "From the turn after you lay down" :
				"Once you are down");
	if (own->melding.wilds != 0 && own->swap == SWAP_NEVER)
		output_text(out, "A wild card in a meld stays where it is.\n");
	else if (own->melding.wilds != 0)
		output_printf(out,
		    "You may also put a card in the place of a wild card, "
		    "which %s.\n",
		    own->swap == SWAP_TO_HAND ? "you keep" :
						"moves to the end of a run");
	output_text(out,
	    own->go_out_any ? "You may go out with or without a discard.\n" :
			      "You go out by discarding your last card.\n");
}

static void
write_rules(struct output *out, const struct rules *rules)
{
	const struct deuces_rules *own = deuces_rules(rules);

	output_text(out,
	    "Collect the round's contract, lay it down, and get rid of the "
	    "rest. A trip is three or more of a rank.\n");
	output_printf(out,
	    "A run is four or more in sequence in a suit, with the ace %s.\n",
	    own->ace_low ? "high or low" : "high");
	if (!own->runs_touch)
		output_text(out,
		    "Two runs of one suit may not join end to end as they go "
		    "down.\n");
	write_wilds(out, rules);
	write_turn(out, own);
	write_laying_off(out, own);
	if (!rules->reshuffle)
		output_text(out, "An empty stock stays empty.\n");
	words_write_limits(out, &game_deuces, rules);
}

static struct goal
goal(const struct rules *rules, int round)
{
	struct goal words;

	strlcpy(words.text,
	    contract_words(&deuces_rules(rules)->contracts[round - 1]).text,
	    sizeof(words.text));
	return words;
}

static void
describe(const struct decision *decision, struct description *description)
{
	const struct state *view = decision->view;
	const struct contract *contract = deuces_contract(view);
	const struct move *buy = decision_find(decision, DEUCES_BUY, NO_CARD);
	card top = stack_top(&view->pile);
	int least[CONTRACT_MELDS_MAX];

	for (int seat = 0; seat < view->seats; seat++)
		if (deuces_is_down(view, seat))
			description->remarks[seat] = "down";
	description->wilds = deuces_melding(view)->wilds;
	description->mid_turn = view->phase == DEUCES_DRAWN;
	description->rows = deuces_of(view)->meld_count;
	description->row_name = "Meld";
	if (contract != NULL) {
		int runs = contract_runs(contract, least);

		description->sorts_by_rank = runs == 0;
		description->ranks_matter = runs < contract->melds &&
		    !deuces_is_down(view, decision->seat);
	}
	if (buy == NULL || top == NO_CARD)
		return;
	description->offer = *buy;
	label_set(&description->news,
	    "does not want %s: you may buy it, with a penalty card.",
	    prose_card(top).text);
}

static struct row
row_of(const struct meld *meld, int seat)
{
	struct row row = {.kind = meld->kind == TRIP ? "trip" : "run",
	    .seat = seat,
	    .count = meld->size};

	for (int i = 0; i < meld->size; i++) {
		row.cards[i].card = meld->cards[i];
		row.cards[i].stands_for = meld_stands_for(meld, i);
		row.cards[i].wild =
		    meld->wild_ranks >> card_rank(meld->cards[i]) & 1;
	}
	return row;
}

static struct row
table_row(const struct state *view, int row)
{
	const struct meld *meld = &deuces_of(view)->melds[row];

	return row_of(meld, meld->seat);
}

static bool
laid_row(const struct move *move, int index, struct row *row)
{
	if (move->kind != DEUCES_DOWN || index >= deuces_laydown(move)->count)
		return false;
	*row = row_of(&deuces_laydown(move)->melds[index], move->seat);
	return true;
}

static void
write_target(struct output *out, const struct move *move)
{
	struct layoff layoff = deuces_layoff(move);

	if (move->kind == DEUCES_SWAP)
		output_printf(out, " for a wild card in meld %d%s",
		    layoff.meld + 1,
		    layoff.end != END_NONE ? ", which goes" : "");
	if (layoff.end != END_NONE)
		output_printf(out, " to the %s end of meld %d",
		    layoff.end == END_LOW ? "low" : "high",
		    layoff_run(layoff) + 1);
	else if (move->kind == DEUCES_ADD)
		output_printf(out, " to meld %d", layoff.meld + 1);
}

static void
write_action(struct output *out, const struct move *move, enum voice voice)
{
	struct move told = *move;

	if (move->kind == DEUCES_PASS) {
		words_write_verb(out, "do", voice);
		output_text(out, " not buy");
		prose_write_card(out, move->card);
		return;
	}
	if (move->kind == DEUCES_DOWN) {
		words_write_verb(out, "lay", voice);
		output_char(out, ' ');
		voice = VOICE_CHOICE;
	}
	if (move->kind == DEUCES_BUY)
		told.drawn = NO_CARD;
	words_write_move(out, &game_deuces, &told, voice);
	if (told.drawn != move->drawn)
		output_printf(out, ", and the penalty card is %s",
		    prose_card(move->drawn).text);
	if (move->kind == DEUCES_ADD || move->kind == DEUCES_SWAP)
		write_target(out, move);
}

static void
write_listed(struct output *out, const struct move *move)
{
	struct row row;

	if (move->kind == DEUCES_DISCARD)
		output_text(out, "discard any card");
	else if (move->kind == DEUCES_DOWN) {
		for (int i = 0; laid_row(move, i, &row); i++) {
			output_text(out, i > 0 ? " / " : "down (");
			row_write(out, &row);
		}
		output_char(out, ')');
	} else
		words_write_notation(out, &game_deuces, move, VOICE_CHOICE);
}

static void
note_discard(const struct decision *decision, card c, struct label *warning)
{
	const struct state *view = decision->view;
	int meld = deuces_meld_taking(view, c);

	if (decision->legal->count == 1 ||
	    holding_size(&view->hands[decision->seat]) == 1)
		return;
	if (card_is_wild(c, deuces_melding(view)))
		label_set(warning, "%s is wild.", prose_card(c).text);
	else if (meld != NO_ROW && deuces_is_down(view, decision->seat))
		label_set(warning, "%s could be laid off on meld %d.",
		    prose_card(c).text, meld + 1);
}

static void
note_layoff(
    const struct state *view, const struct move *move, struct move_note *note)
{
	struct layoff layoff = deuces_layoff(move);
	const char *end = layoff.end == END_NONE ? "" :
	    layoff.end == END_LOW                ? " low" :
						   " high";

	note->row = layoff.meld;
	if (move->kind == DEUCES_ADD) {
		label_set(&note->label, "add to %d%s", layoff.meld + 1, end);
		return;
	}
	struct meld meld = deuces_of(view)->melds[layoff.meld];
	card wild = meld_swap(&meld, move->card);

	if (layoff.run != NO_MELD) {
		note->onward_row = layoff.run;
		label_set(&note->label, "swap %s from %d to run %d%s",
		    prose_card(wild).text, layoff.meld + 1, layoff.run + 1,
		    end);
	} else
		label_set(&note->label, "swap %s %s %d%s",
		    prose_card(wild).text,
		    layoff.end == END_NONE ? "out of" : "to run",
		    layoff.meld + 1, end);
}

static void
note_buys_left(const struct decision *decision, struct label *label)
{
	int buys = deuces_rules(&decision->view->rules)->buys;
	struct label start = *label;

	if (buys != NO_LIMIT)
		label_set(label, "%s (%d left)", start.text,
		    buys - deuces_of(decision->view)->buys[decision->seat]);
}

static void
note_move(const struct decision *decision, const struct move *move,
    struct move_note *note)
{
	if (move->kind == DEUCES_DOWN)
		label_set(&note->label, "lay down");
	if (move->kind == DEUCES_ADD || move->kind == DEUCES_SWAP)
		note_layoff(decision->view, move, note);
	if (move->kind == DEUCES_BUY)
		note_buys_left(decision, &note->label);
	note->routine = move->kind == DEUCES_DISCARD;
	if (move->kind == DEUCES_DISCARD)
		note_discard(decision, move->card, &note->warning);
}

static const char *
choice_kind(const struct decision *decision)
{
	int first = decision->legal->list[0].kind;

	if (first == DEUCES_PASS)
		return "buy";
	if (first == DEUCES_DRAW)
		return "take or draw";
	if (first == DEUCES_DOWN)
		return "going down";
	return first == DEUCES_DISCARD ? "discard" : "laying off";
}

const struct words deuces_words = {
    .write_rules = write_rules,
    .goal = goal,
    .describe = describe,
    .row = table_row,
    .laid_row = laid_row,
    .write_need = deuces_write_need,
    .write_action = write_action,
    .note_move = note_move,
    .weigh = deuces_weigh,
    .choice_kind = choice_kind,
    .how_to_type = how_to_type,
    .write_listed = write_listed,
    .read_answer = deuces_read_answer,
    .follow_up = deuces_follow_up,
    .reword = deuces_reword,
};
