#include "api/actions.h"

#include "melds/verdict.h"

/* A spelling has so many bits for each of its actions, the first lowest. */
enum { ACTION_BITS = 16, MELDS = SEATS_MAX * CONTRACT_MELDS_MAX };

/* The first few verbs are an action each, and the rest one for each card. */
static const char *const verbs[] = {
    "draw", "take", "pass", "buy", "down", "play", "discard", "add", "swap"};

enum {
	ACTION_CARDS = 5,
	ACTION_SUITS = ACTION_CARDS + (LENGTH(verbs) - ACTION_CARDS) * CARDS,
	ACTION_MELDS = ACTION_SUITS + CARDS * SUITS,
	ACTION_LOW = ACTION_MELDS + MELDS,
	ACTION_HIGH
};

_Static_assert(ACTION_HIGH + 1 == DECKHAND_ACTIONS, "the actions never change");

bool
picker_open(struct picker *picker, const struct game *game, struct why *why)
{
	*picker = (struct picker){.game = game};
	for (int i = 0; game->notation->verbs[i].word != NULL; i++) {
		const char *word = game->notation->verbs[i].word;
		int verb = 0;

		while (strcmp(word, verbs[verb]) != 0)
			if (++verb == LENGTH(verbs))
				return why_bad(
				    why, "there is no action for %s", word);
		picker->firsts[i] = (uint16_t)(verb < ACTION_CARDS ?
			verb :
			ACTION_CARDS + (verb - ACTION_CARDS) * CARDS);
	}
	return true;
}

static inline uint64_t
spell(const struct picker *picker, const struct move *move)
{
	int first = picker->firsts[move->kind & MOVE_NUMBER];
	uint64_t rest = 0;

	/* This is a product, since a branch would be mispredicted. */
	first += (first >= ACTION_CARDS) * index_of(move->card);
	if ((move->own[0] | move->own[1] | move->own[2]) == 0 ||
	    picker->game->particulars == NULL)
		return (uint64_t)first;
	struct particulars more = picker->game->particulars(move);

	if (more.suit != 0)
		return (uint64_t)(ACTION_SUITS + index_of(move->card) * SUITS +
		    more.suit - 1);
	if (more.end != 0)
		rest = (uint64_t)(ACTION_LOW + more.end - 1);
	for (int i = LENGTH(more.melds); i-- > 0;)
		if (more.melds[i] != 0)
			rest = rest << ACTION_BITS |
			    (uint64_t)(ACTION_MELDS + more.melds[i] - 1);
	return rest << ACTION_BITS | (uint64_t)first;
}

static inline int
action_at(uint64_t spelling, int depth)
{
	return (uint16_t)(spelling >> depth * ACTION_BITS);
}

static inline bool
is_left(const struct picker *picker, uint64_t spelling)
{
	return ((spelling ^ picker->spelling) &
		   (((uint64_t)1 << picker->depth * ACTION_BITS) - 1)) == 0;
}

/* Finds the next move from `i` on that is left, and has that action or any. */
static inline int
find(const struct picker *picker, int i, int action, uint64_t *spelling)
{
	for (; i < picker->legal->count; i++) {
		*spelling = spell(picker, &picker->legal->list[i]);
		if ((action_at(*spelling, picker->depth) == action ||
			action < 0) &&
		    is_left(picker, *spelling))
			break;
	}
	return i;
}

/* The actions on which all of the moves that are left agree take no step. */
const struct move *
picker_take(struct picker *picker, int action, bool *masked)
{
	const struct moves *legal = picker->legal;
	uint64_t spelling = 0, other = 0, difference = 0;
	int first = find(picker, 0, action, &spelling);

	*masked = first == legal->count;
	if (*masked) {
		first = find(picker, 0, -1, &spelling);
		action = action_at(spelling, picker->depth);
	}
	if (spelling >> ACTION_BITS == 0)
		return &legal->list[first];
	for (int i = first;
	     (i = find(picker, i + 1, action, &other)) < legal->count;)
		difference |= spelling ^ other;
	if (difference == 0)
		return &legal->list[first];
	picker->spelling = spelling;
	picker->depth = __builtin_ctzll(difference) / ACTION_BITS;
	return NULL;
}

void
picker_mask(const struct picker *picker, bool *restrict mask)
{
	const struct moves *legal = picker->legal;

	for (int i = 0; legal != NULL && i < legal->count; i++) {
		uint64_t spelling = spell(picker, &legal->list[i]);

		if (is_left(picker, spelling))
			mask[action_at(spelling, picker->depth)] = true;
	}
}

void
picker_mark_taken(const struct picker *picker, float *marks)
{
	for (int i = 0; i < picker->depth; i++)
		marks[action_at(picker->spelling, i)] = 1;
}

void
picker_write_moves(struct output *out, const struct picker *picker)
{
	const struct moves *legal = picker->legal;

	for (int i = 0; legal != NULL && i < legal->count; i++)
		if (is_left(picker, spell(picker, &legal->list[i]))) {
			game_write_move(picker->game, out, &legal->list[i]);
			output_char(out, '\n');
		}
}

void
actions_write_names(struct output *out)
{
	for (int verb = 0; verb < LENGTH(verbs); verb++)
		if (verb < ACTION_CARDS)
			output_printf(out, "%s\n", verbs[verb]);
		else
			for (int i = 0; i < CARDS; i++)
				output_printf(out, "%s %s\n", verbs[verb],
				    card_name(card_at(i)).text);
	for (int i = 0; i < CARDS * SUITS; i++)
		output_printf(out, "%s %s %c\n", verbs[ACTION_CARDS],
		    card_name(card_at(i / SUITS)).text, suit_letter(i % SUITS));
	for (int meld = 1; meld <= MELDS; meld++)
		output_printf(out, "%d\n", meld);
	output_text(out, "low\nhigh\n");
}
