#include "scene/answer.h"

#include "cards/read.h"

const struct follow_up *
answer_follow_up(const struct scene *scene, const struct move *move)
{
	const struct words *words = game_words(scene->game);
	struct decision decision = scene_decision(scene);

	return words->follow_up != NULL ? words->follow_up(&decision, move) :
					  NULL;
}

bool
answer_read_follow_up(
    const struct scene *scene, struct span text, struct move *move)
{
	struct decision decision = scene_decision(scene);

	return answer_follow_up(scene, move)->read(&decision, text, move);
}

/* In a game with no reader of its own, a card alone has the first verb. */
static bool
read_long(const struct decision *decision, struct span text, struct move *move,
    struct move_room *room, struct why *why)
{
	const struct game *game = decision->game;

	if (game_words(game)->read_answer != NULL)
		return game->words->read_answer(
		    decision, text, move, room, why);
	return decision_read_move(
	    decision, text, game->notation->verbs[0].kind, move, room, why);
}

/* Reads a yes, a no, or the first letter of a move that names no card. */
static const struct move *
read_short(const struct decision *decision,
    const struct description *description, struct span text)
{
	const struct moves *legal = decision->legal;
	bool offered = description->news.text[0] != '\0';
	bool declined = offered && span_among(text, "n|no|keep|");

	if (offered &&
	    (span_among(text, "y|yes|") ||
		span_is(text, game_word(decision->game, &description->offer))))
		return &description->offer;
	for (int i = 0; i < legal->count; i++) {
		const struct move *move = &legal->list[i];
		bool initial = span_size(text) == 1 &&
		    ascii_lower(*text.at) == *game_word(decision->game, move);

		if ((declined && move->kind & MOVE_PASSES) ||
		    (initial && move->card == NO_CARD && move->more == NULL))
			return move;
	}
	return NULL;
}

/* A refusal speaks of seats, where a person expects "you".  Returns false. */
static bool
reword(
    const struct decision *decision, const struct move *move, struct why *why)
{
	const struct words *words = game_words(decision->game);
	const struct hand *hand = &decision->view->hands[decision->seat].known;

	if (strcmp(why->code, "not-held") == 0) {
		card c = (card)why->subject;

		why_set(why, NULL, "you do not hold %s%s",
		    hand_has(hand, c) ? "another " : "", prose_card(c).text);
	} else if (words->reword != NULL)
		words->reword(decision, move, why);
	return false;
}

/* Gives the cards of a rank that a move of that verb, or of any, could use. */
static cardset
usable_cards(const struct decision *decision, const struct verb *verb, int rank)
{
	const struct moves *legal = decision->legal;
	cardset cards = 0;

	for (int i = 0; i < legal->count; i++) {
		const struct move *move = &legal->list[i];
		card c = move->kind & MOVE_TAKES ?
		    stack_top(&decision->view->pile) :
		    move->card;

		if (c != NO_CARD && (verb == NULL || verb->kind == move->kind))
			cards |= set_of(c);
	}
	return cards & set_of_rank(rank);
}

/*
 * While no move uses a card of the hand, any card of the rank is refused for
 * the same reason.  This gives one that is held, or none.
 */
static cardset
idle_card(const struct decision *decision, int rank)
{
	const struct hand *hand = &decision->view->hands[decision->seat].known;
	const struct moves *legal = decision->legal;
	card c;

	for (int i = 0; i < legal->count; i++)
		if (legal->list[i].card != NO_CARD &&
		    !(legal->list[i].kind & MOVE_TAKES))
			return 0;
	FOR_EACH_CARD (c, set_of_rank(rank))
		if (hand_has(hand, c))
			return set_of(c);
	return 0;
}

static bool
refuse_rank(int rank, cardset cards, struct why *why)
{
	const char *joint = ": ";
	card c;

	if (cards == 0)
		return why_bad(
		    why, "you have no %s that can go now", rank_word(rank));
	why_set(why, NULL, "say which %s", rank_word(rank));
	FOR_EACH_CARD (c, cards) {
		why_append(why, "%s%s", joint, prose_card(c).text);
		joint = " or ";
	}
	return false;
}

/*
 * Reads a text whose card is a rank alone, if only one card of that rank fits.
 * If the text has no such rank, `why` is left as it was.
 */
static bool
read_with_rank(const struct decision *decision, struct span text,
    struct move *move, struct move_room *room, struct why *why)
{
	struct span rest = text, word = span_word(&rest);
	const struct verb *verb = game_verb(decision->game, word);
	struct output full;
	card c;
	int rank;

	if (verb != NULL)
		word = span_word(&rest);
	if (span_empty(word) || !rank_read(word, &rank) ||
	    (verb == NULL && !span_empty(span_trim(rest))))
		return false;
	cardset cards = usable_cards(decision, verb, rank);

	if (cards == 0)
		cards = idle_card(decision, rank);
	if (set_size(cards) != 1)
		return span_empty(span_trim(rest)) &&
		    refuse_rank(rank, cards, why);
	c = set_first(cards);
	output_open(&full, OUTPUT_MEMORY);
	output_span(&full, (struct span){text.at, word.at});
	output_printf(&full, "%s ", card_name(c).text);
	output_span(&full, rest);
	bool read =
	    read_long(decision, span_trim(output_held(&full)), move, room, why);

	output_close(&full);
	return read;
}

bool
answer_read_move(const struct scene *scene, struct span text, struct move *move,
    struct move_room *room, struct why *why)
{
	struct decision decision = scene_decision(scene);
	const struct move *listed =
	    read_short(&decision, &scene->description, text);

	if (listed != NULL) {
		*move = *listed;
		return true;
	}
	if (!read_long(&decision, text, move, room, why) &&
	    !read_with_rank(&decision, text, move, room, why))
		return false;
	/* A person does not get to say which card is drawn. */
	move->drawn = NO_CARD;
	return answer_follow_up(scene, move) != NULL ||
	    game_check(scene->game, &scene->view, move, why) ||
	    reword(&decision, move, why);
}
