/* Follows a record move by move, with a search bot in each seat. */
#include <stdio.h>

#include "engine/view.h"
#include "engine/words.h"
#include "review/review.h"

void
follow_event(struct cli *cli, const struct input *in,
    struct observers *observers, const struct replay *replay, enum event event)
{
	struct why why;

	cli_check_event(cli, in, replay, event);
	if (event == EVENT_MOVE)
		observers_observe(observers, &replay->play);
	else if (event == EVENT_POSITION && !replay->again &&
	    !observers_start(observers, &replay->play, &why))
		cli_fail_at(cli, in, replay->line, &why);
}

static bool
is_mid_turn(const struct game *game, const struct state *view, int seat)
{
	static struct moves legal;

	game_moves(game, view, seat, &legal);
	return decision_describe(&(struct decision){game, view, &legal, seat})
	    .mid_turn;
}

bool
follow_view(struct state *view, const struct game *game,
    const struct state *state, int seat, struct why *why)
{
	view_state(view, game, state, seat);
	if (view->hands[seat].hidden != 0)
		return why_bad(
		    why, "seat %d has cards that are not given", seat + 1);
	if (view->pile.known == 0 && view->pile.hidden != 0 &&
	    !is_mid_turn(game, view, seat))
		return why_bad(why, "the top card of the pile is not given");
	/* Playouts leave out the pile's unknown cards, which hardly matter. */
	view->pile.hidden = 0;
	return analysis_is_possible(view, seat) ||
	    why_bad(why, "the sizes of the hands and the stock are not known");
}

struct move_text
move_text_of(const struct game *game, const struct move *move)
{
	struct move_text text;
	struct output out;

	output_open(&out, OUTPUT_MEMORY);
	game_write_move(game, &out, move);
	snprintf(text.text, sizeof(text.text), "%.*s",
	    (int)span_size(output_held(&out)), out.start);
	output_close(&out);
	return text;
}
