/* Some entries look wrong only beside the other entries on their sheet. */
#include "score/read/builder.h"

static void
add_cards(struct entry_warnings *warnings, const struct card_list *list,
    int jokers, long line)
{
	for (int i = 0; i < DECKS_MAX; i++)
		if (warnings->hands[i].line == 0 &&
		    !card_list_check(list, (struct pack){i + 1, jokers},
			&warnings->hands[i].why))
			warnings->hands[i].line = line;
	if (warnings->card_count > CARDS_MAX)
		return;
	memcpy(warnings->cards + warnings->card_count, list->cards,
	    (size_t)list->count);
	warnings->card_count += list->count;
	for (int i = 0; i < DECKS_MAX; i++)
		if (warnings->rounds[i].line == 0 &&
		    !pack_holds((struct pack){i + 1, jokers}, warnings->cards,
			warnings->card_count, &warnings->rounds[i].why))
			warnings->rounds[i].line = line;
}

static void
warn_of_number(struct source *source, struct ambiguous_number number)
{
	source_warn(source, number.line,
	    "%d is taken as points: write =%d to be sure of that, or put "
	    "spaces between cards",
	    number.points, number.points);
}

/* Returns true if the points are more than twice an average dealt hand's. */
static bool
is_huge(const struct scorecard *scores, int points)
{
	int number = scores->rounds[scores->round_count - 1].number, sum = 0;
	int cards = scores->game->hand_size(&scores->rules, 2, number);

	for (int rank = 0; rank < RANKS; rank++)
		sum += scores->rules.points[rank];
	return (int64_t)points * RANKS > (int64_t)sum * 2 * cards;
}

void
warnings_check_entry(struct entry_warnings *warnings, struct source *source,
    const struct scorecard *scores, const struct parsed_entry *parsed)
{
	struct ambiguous_number number = {source->line, parsed->points};

	add_cards(warnings, &parsed->cards, scores->rules.jokers, source->line);
	if (!scorecard_uses_points(scores)) {
		if (parsed->points > 0 && !warnings->warned_unscored)
			source_warn_unscored(source, &scores->rules);
		warnings->warned_unscored |= parsed->points > 0;
		return;
	}
	if (parsed->cards.count > 0)
		source_warn_of_doubt(source, &scores->rules, parsed);
	if (parsed->run_together && !warnings->runs_together)
		for (int i = 0; i < warnings->number_count; i++)
			warn_of_number(source, warnings->numbers[i]);
	warnings->runs_together |= parsed->run_together;
	if (!parsed->could_be_cards)
		return;
	if (warnings->runs_together || is_huge(scores, parsed->points))
		warn_of_number(source, number);
	else if (warnings->number_count < AMBIGUOUS_NUMBERS_MAX)
		warnings->numbers[warnings->number_count++] = number;
}

bool
warnings_check_copies(
    struct entry_warnings *warnings, struct source *source, int decks)
{
	enum { WARNED = -1 };

	if (decks == 0)
		return true;
	const struct excess_copies *hand = &warnings->hands[decks - 1];
	struct excess_copies *round = &warnings->rounds[decks - 1];

	if (hand->line != 0) {
		source->line = hand->line;
		source->why = hand->why;
		return false;
	}
	if (round->line > 0) {
		source_warn(source, round->line,
		    "between them, the round's hands have %s", round->why.text);
		round->line = WARNED;
	}
	return true;
}

void
warnings_end_round(struct entry_warnings *warnings)
{
	warnings->card_count = 0;
	for (int i = 0; i < DECKS_MAX; i++)
		warnings->hands[i].line = warnings->rounds[i].line = 0;
}
