/* Crazy Eights as people are shown it, and the reading of their answers. */
#include "cards/read.h"
#include "engine/words.h"
#include "games/eights/eights.h"

static const char how_to_type[] =
    "  5h               play that card; or 10h, five of hearts\n"
    "  8s, 8s hearts    play an eight, and name the suit\n"
    "  draw, pass       when they are listed; or d, p\n";

static void
write_deal_rules(struct output *out, const struct rules *rules)
{
	int cards = eights_rules(rules)->cards;

	if (cards != BY_PLAYERS)
		output_printf(out, "Each player is dealt %d card%s.\n", cards,
		    cards == 1 ? "" : "s");
	if (eights_rules(rules)->bury != BURY_NONE)
		output_printf(out,
		    "An eight%s that would start the pile goes under the "
		    "stock.\n",
		    eights_rules(rules)->bury == BURY_EIGHTS ?
			"" :
			" or an action card");
	if (!rules->reshuffle)
		output_text(out,
		    "An empty stock stays empty, and the round is blocked when "
		    "all pass in a row.\n");
}

static void
write_action_rules(struct output *out, const struct eights_rules *own)
{
	if (own->skip != NO_RANK)
		output_printf(out,
		    "After %s %s, the next player loses the turn.\n",
		    rank_article(own->skip), rank_word(own->skip));
	if (own->reverse != NO_RANK)
		output_printf(out,
		    "After %s %s, play changes direction. With two players, "
		    "%s.\n",
		    rank_article(own->reverse), rank_word(own->reverse),
		    own->reverse_skips ? "the same player has another turn" :
					 "the turn passes as usual");
	if (own->draw_two == NO_RANK)
		return;
	output_printf(out,
	    "After %s %s, the next player draws two cards and %s.\n",
	    rank_article(own->draw_two), rank_word(own->draw_two),
	    own->after_debt ? "may then play any card that fits" :
			      "plays none, not even an eight");
	if (own->stack)
		output_printf(out,
		    "Before drawing any, that player may play another %s "
		    "instead, and the next owes two more.\n",
		    rank_word(own->draw_two));
}

static void
write_ending_rules(struct output *out, const struct rules *rules)
{
	words_write_limits(out, &game_eights, rules);
	if (eights_rules(rules)->collect)
		output_text(out,
		    "Whoever goes out scores the cards in the other hands, and "
		    "the highest total wins.\n");
	else if (rules->scoring.by_points)
		output_text(out,
		    "The cards left in your hand count against you, and the "
		    "lowest total wins.\n");
	if (rules->scoring.target != NO_TARGET)
		output_printf(out, "Rounds go on until a total reaches %d.\n",
		    rules->scoring.target);
}

static void
write_rules(struct output *out, const struct rules *rules)
{
	const struct eights_rules *own = eights_rules(rules);

	output_text(out,
	    "Be the first with no cards. Play a card of the suit in force, or "
	    "of the top card's rank. An eight goes on anything, and names the "
	    "next suit.\n");
	output_text(out,
	    own->free_draw ? "You may draw whether or not a card fits" :
			     "If no card fits, you draw");
	if (own->draws == NO_LIMIT)
		output_text(out, ", and go on drawing until one does");
	else if (own->draws > 1)
		output_printf(
		    out, ", up to %d times until one does", own->draws);
	output_printf(out, ". After a draw, play %s, or pass.\n",
	    own->free_draw ? "any card that fits" : "the card if it fits");
	write_deal_rules(out, rules);
	write_action_rules(out, own);
	write_ending_rules(out, rules);
}

/* An eight is listed once, since its suit is asked for afterwards. */
static void
write_listed(struct output *out, const struct move *move)
{
	words_write_move(out, &game_eights, move, VOICE_CHOICE);
}

static void
write_suit(struct output *out, const struct move *move, const char *joint)
{
	if (eights_named_suit(move) != NO_SUIT)
		output_printf(
		    out, "%s%ss", joint, suit_word(eights_named_suit(move)));
}

static void
write_typed(struct output *out, const struct move *move)
{
	write_listed(out, move);
	write_suit(out, move, " ");
}

static void
write_action(struct output *out, const struct move *move, enum voice voice)
{
	words_write_move(out, &game_eights, move, voice);
	write_suit(out, move,
	    voice == VOICE_CHOICE ? " and name " : ", and the suit is ");
	switch (eights_effect(move)) {
	case EFFECT_NONE:
		break;
	case EFFECT_SKIP:
		output_text(out, ", and the next player loses a turn");
		break;
	case EFFECT_REVERSE:
		output_text(out, ", and play changes direction");
		break;
	case EFFECT_DEBT:
		output_printf(out, ", and the next player owes %d cards",
		    eights_debt_left(move));
		break;
	case EFFECT_PAYMENT:
		if (move->kind == EIGHTS_DRAW)
			output_text(out, " as a penalty");
		break;
	}
}

/* Says whether the only choice is to play the card just drawn, or to pass. */
static bool
offers_drawn_card(const struct decision *decision)
{
	const struct moves *legal = decision->legal;

	for (int i = 0; i < legal->count - 1; i++)
		if (legal->list[i].kind != EIGHTS_PLAY ||
		    legal->list[i].card != eights_of(decision->view)->drawn)
			return false;
	return legal->count > 1 &&
	    legal->list[legal->count - 1].kind == EIGHTS_PASS;
}

/* A debt takes the place of the suit in force, which then does not matter. */
static void
describe_actions(const struct state *view, struct description *description)
{
	struct label *pile = &description->pile;
	int owed = eights_owed(view);

	if (owed > 0 && state_can_draw(view)) {
		description->remarks[view->turn] = "owing";
		label_set(
		    pile, "%d card%s owed", owed, owed == 1 ? " is" : "s are");
	}
	description->next = eights_seat_after(view, view->turn);
	description->order_varies =
	    eights_rules(&view->rules)->reverse != NO_RANK && view->seats > 2;
	if (description->order_varies && eights_of(view)->reversed &&
	    view->outcome == OUTCOME_NONE)
		strlcat(pile->text, "; play is reversed", sizeof(pile->text));
}

static void
describe(const struct decision *decision, struct description *description)
{
	const struct eights_state *own = eights_of(decision->view);

	description->wilds = set_of_rank(EIGHT);
	if (decision->view->pile.known > 0 && own->suit != NO_SUIT) {
		description->suit = own->suit;
		label_set(&description->pile, "the suit is %ss",
		    suit_word(own->suit));
	}
	describe_actions(decision->view, description);
	if (!offers_drawn_card(decision))
		return;
	description->offer = move_of(EIGHTS_PLAY, decision->seat, own->drawn);
	label_set(&description->news, "have drawn %s, which fits.",
	    prose_card(own->drawn).text);
}

/* Gives "a heart, a nine or an eight". */
static struct label
fitting_words(const struct state *view)
{
	int rank = card_rank(stack_top(&view->pile));
	const char *suit = suit_word(eights_of(view)->suit);
	struct label words;

	if (rank == EIGHT)
		label_set(&words, "a %s or an eight", suit);
	else
		label_set(&words, "a %s, %s %s or an eight", suit,
		    rank_article(rank), rank_word(rank));
	return words;
}

static void
write_need(struct output *out, const struct state *view, int seat)
{
	const struct eights_rules *own = eights_rules(&view->rules);
	int owed = eights_owed(view);

	if (view->turn == seat && eights_of(view)->debt > 0 &&
	    !eights_plays_after_debt(view)) {
		if (owed == 0 || !state_can_draw(view)) {
			output_text(out, "The penalty ends the turn.");
			return;
		}
		output_printf(
		    out, "Draw %d card%s", owed, owed == 1 ? "" : "s");
		if (own->stack && eights_of(view)->draws == 0)
			output_printf(out, ", or pass the debt on with %s %s",
			    rank_article(own->draw_two),
			    rank_word(own->draw_two));
		output_char(out, '.');
	} else if (view->pile.known > 0 && eights_of(view)->suit != NO_SUIT)
		output_printf(
		    out, "The pile takes %s.", fitting_words(view).text);
	if (eights_of(view)->reversed && view->seats > 2)
		output_text(out, " Play is reversed.");
}

static int
suit_length(const struct hand *hand, int suit)
{
	return hand_count(hand, set_of_suit(suit) & ~set_of_rank(EIGHT));
}

/* Says whether no suit of the hand is longer, with the eights left aside. */
static bool
is_longest(const struct hand *hand, int suit)
{
	for (int other = 0; other < SUITS; other++)
		if (suit_length(hand, other) > suit_length(hand, suit))
			return false;
	return true;
}

static void
note_move(const struct decision *decision, const struct move *move,
    struct move_note *note)
{
	const struct hand *hand = &decision->view->hands[decision->seat].known;
	int suit = eights_named_suit(move);

	if (suit == NO_SUIT)
		return;
	label_set(&note->label, "%ss", suit_word(suit));
	note->preferred = is_longest(hand, suit);
}

/* Says how well the cards that are left follow the suit that the move sets. */
static void
weigh_following(struct reason *reason, const struct hand *left, int suit)
{
	int length = suit_length(left, suit);
	int eights = hand_count(left, set_of_rank(EIGHT));

	if (length > 0)
		reason_add(reason, "it leaves you %d %s%s to follow with%s",
		    length, suit_word(suit), length == 1 ? "" : "s",
		    length > 1 && is_longest(left, suit) ?
			", and no suit of yours is longer" :
			"");
	if (eights > 0)
		reason_add(reason, "you keep %d eight%s for later", eights,
		    eights == 1 ? "" : "s");
}

static void
weigh_play(struct reason *reason, const struct decision *decision,
    const struct move *move)
{
	const struct state *view = decision->view;
	struct move made = *move;
	struct state after = *view;
	const struct hand *left = &after.hands[decision->seat].known;

	eights_apply(&after, &made);
	if (hand_empty(left)) {
		reason_add(reason, "it is your last card, so you go out");
		return;
	}
	weigh_following(reason, left, eights_of(&after)->suit);
	if (eights_effect(&made) == EFFECT_SKIP)
		reason_add(reason, "the next player loses a turn");
	else if (eights_effect(&made) == EFFECT_DEBT)
		reason_add(reason, "the next player owes %d cards",
		    eights_debt_left(&made));
	else if (view->rules.scoring.by_points)
		reason_add(reason, "it sheds %d from your points",
		    view->rules.points[card_rank(move->card)]);
}

static void
weigh(struct reason *reason, const struct decision *decision,
    const struct move *move)
{
	const struct move *play = decision_find(decision, EIGHTS_PLAY, NO_CARD);

	if (move->kind == EIGHTS_PLAY)
		weigh_play(reason, decision, move);
	else if (play != NULL)
		reason_add(reason, "it keeps %s for a later turn",
		    prose_card(play->card).text);
	else
		reason_add(reason, "no card of yours can be played now");
}

static const char *
choice_kind(const struct decision *decision)
{
	const struct moves *legal = decision->legal;

	for (int i = 0; i < legal->count; i++)
		if (legal->list[i].kind == EIGHTS_PLAY &&
		    card_rank(legal->list[i].card) == EIGHT)
			return "playing an eight";
	if (decision_find(decision, EIGHTS_DRAW, NO_CARD) != NULL)
		return "play or draw";
	return decision_find(decision, EIGHTS_PASS, NO_CARD) != NULL ?
	    "play or pass" :
	    "which card";
}

static bool
read_answer(const struct decision *decision, struct span text,
    struct move *move, struct move_room *room, struct why *why)
{
	return decision_read_move(decision, text, EIGHTS_PLAY, move, room, why);
}

static bool
read_suit(const struct decision *decision, struct span text, struct move *move)
{
	int suit;

	(void)decision;
	if (!suit_read(text, &suit))
		return false;
	eights_name_suit(move, suit);
	return true;
}

static const struct follow_up *
follow_up(const struct decision *decision, const struct move *move)
{
	static const struct follow_up suit = {"Which suit? (c, d, h, s) ",
	    "name clubs, diamonds, hearts or spades; or play another card",
	    read_suit};
	const struct move *listed =
	    decision_find(decision, EIGHTS_PLAY, move->card);

	return move->kind == EIGHTS_PLAY && listed != NULL &&
		eights_named_suit(move) == NO_SUIT &&
		eights_named_suit(listed) != NO_SUIT ?
	    &suit :
	    NULL;
}

static void
reword(
    const struct decision *decision, const struct move *move, struct why *why)
{
	if (strcmp(why->code, "no-match") == 0)
		why_set(why, NULL, "%s is not %s", prose_card(move->card).text,
		    fitting_words(decision->view).text);
	else if (strcmp(why->code, "not-drawn") == 0)
		why_set(why, NULL,
		    "after a draw, you may play only the card drawn");
	else if (strcmp(why->code, "must-play") == 0)
		why_set(why, NULL, "%s can be played, so you cannot %s",
		    prose_card(decision->legal->list[0].card).text,
		    game_word(&game_eights, move));
}

const struct words eights_words = {
    .write_rules = write_rules,
    .describe = describe,
    .write_need = write_need,
    .write_action = write_action,
    .note_move = note_move,
    .weigh = weigh,
    .choice_kind = choice_kind,
    .how_to_type = how_to_type,
    .write_typed = write_typed,
    .write_listed = write_listed,
    .read_answer = read_answer,
    .follow_up = follow_up,
    .reword = reword,
};
