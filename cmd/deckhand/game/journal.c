#include "deckhand/game/journal.h"

#include "text/array.h"

void
journal_note(
    struct journal *journal, const struct game_info *info, enum update update)
{
	const struct play *play = info->play;
	struct happening next = {.update = update, .seat = NOBODY};

	if (update == UPDATE_DEAL)
		next.upcard = stack_top(&play->state.pile);
	else if (update == UPDATE_FAULT)
		next.seat = info->faulted_seat;
	else if (update == UPDATE_MOVE) {
		next.seat = play->made.seat;
		next.shuffled = play->shuffled;
		kept_move_set(&next.made, &play->made);
	} else
		return;
	if (info->first)
		journal->count = 0;
	arrsetlen(journal->list, (size_t)journal->count + 1);
	journal->list[journal->count++] = next;
}

int
journal_round_start(const struct journal *journal, int count)
{
	while (count > 0 && journal->list[--count].update != UPDATE_DEAL)
		continue;
	return count;
}
