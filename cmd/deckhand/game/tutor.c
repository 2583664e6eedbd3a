#include "deckhand/game/tutor.h"

#include "engine/showing.h"

enum { HINTS = 4 };

/* A decision with the memory that it points to. */
struct posed {
	struct decision decision;
	struct state view;
	struct moves legal;
};

static void
pose(struct posed *set, const struct play *play)
{
	int seat = play_actor(play);

	view_state(&set->view, play->game, &play->state, seat);
	play_moves(play, &set->legal);
	set->decision =
	    (struct decision){play->game, &set->view, &set->legal, seat};
}

static const char *
unit_of(const struct state *view)
{
	return view->rules.scoring.by_points ? "points" : "per cent of winning";
}

/* A move that takes the top of the pile is written with that card. */
static void
write_move(struct output *out, const struct posed *set, struct move move)
{
	move = move_as_chosen(move);
	if (move.kind & MOVE_TAKES)
		move.card = stack_top(&set->view.pile);
	set->decision.game->words->write_typed(out, &move);
}

static void
write_reason(struct output *out, const struct posed *set, int index)
{
	reason_write(out, &set->decision, &set->legal.list[index]);
}

void
tutor_judge(struct past_choice *choice)
{
	struct posed set;

	pose(&set, &choice->mark.play);
	choice->judged = true;
	if (set.legal.count > 1)
		choice->appraisal = analysis_cost(&choice->adviser, &set.view,
		    &set.legal, kept_move_get(&choice->made));
}

void
tutor_write_verdict(struct output *out, const struct past_choice *choice)
{
	const struct appraisal *appraisal = &choice->appraisal;
	struct posed set;

	pose(&set, &choice->mark.play);
	output_char(out, '"');
	write_move(out, &set, kept_move_get(&choice->made));
	output_printf(out, "\" cost %.1f %s (error %.1f). Best was \"",
	    appraisal_cost(appraisal), unit_of(&set.view), appraisal->error);
	write_move(out, &set, set.legal.list[appraisal->index]);
	output_text(out, "\".");
}

void
tutor_write_lesson(struct output *out, const struct past_choice *choice)
{
	struct posed set;

	pose(&set, &choice->mark.play);
	write_reason(out, &set, choice->appraisal.index);
}

void
tutor_write_hint(struct output *list, struct output *reason,
    struct appraisal ranking[MOVES_MAX], const struct bot *adviser,
    const struct play *play)
{
	struct posed set;

	pose(&set, play);
	analysis_rank(adviser, &set.view, &set.legal, ranking);
	output_printf(list, "cost error  Hint, in %s", unit_of(&set.view));
	for (int i = 0; i < set.legal.count && i < HINTS; i++) {
		if (i == 0)
			output_printf(list, "\n%-12s",
			    set.legal.count == 1 ? "only" : "best");
		else
			output_printf(list, "\n%4.1f %5.1f  ",
			    appraisal_cost(&ranking[i]), ranking[i].error);
		write_move(list, &set, set.legal.list[ranking[i].index]);
	}
	write_reason(reason, &set, ranking[0].index);
}
