#include "table/debrief.h"

#include "text/array.h"

int
debrief_unjudged(const struct past_choice *choices, unsigned seats)
{
	for (int i = (int)arrlen(choices) - 1; i >= 0; i--)
		if (!choices[i].judged &&
		    seats >> choices[i].made.move.seat & 1)
			return i;
	return NO_CHOICE;
}

struct verdict
debrief_judge(const struct past_choice *choice)
{
	const struct play *play = &choice->mark.play;
	struct state view;

	view_state(&view, play->game, &play->state, choice->made.move.seat);
	return analysis_judge(
	    &choice->adviser, &view, kept_move_get(&choice->made));
}

void
debrief_settle(struct past_choice *choice, const struct verdict *verdict)
{
	choice->verdict = *verdict;
	choice->judged = true;
	bot_close(&choice->adviser);
}

int
debrief_costliest(const struct past_choice *choices, unsigned seats, int round,
    int list[COSTLIEST_MAX])
{
	double *costs = NULL;
	int count = 0;

	for (const struct past_choice *c = choices;
	     c != NULL && c < choices + arrlen(choices); c++) {
		bool counts = seats >> c->made.move.seat & 1 &&
		    (round == EVERY_ROUND ||
			round == c->mark.play.state.round) &&
		    !appraisal_is_noise(&c->verdict.appraisal);

		arrput(costs, counts ? c->verdict.appraisal.gap : 0);
	}
	if (costs != NULL)
		count = best_few(
		    costs, (int)arrlen(costs), INT_MAX, list, COSTLIEST_MAX);
	while (count > 0 && costs[list[count - 1]] == 0)
		count--;
	arrfree(costs);
	return count;
}

void
debrief_split(const struct past_choice *choices, const struct play *play,
    struct scene *scene)
{
	struct cost_sum sums[SEATS_MAX] = {0};

	if (!luck_can_split(play) ||
	    debrief_unjudged(choices, ~0U) != NO_CHOICE)
		return;
	for (int i = 0; i < arrlen(choices); i++)
		cost_sum_add(&sums[choices[i].made.move.seat],
		    &choices[i].verdict.appraisal);
	for (int seat = 0; seat < play->state.seats; seat++) {
		scene->seats[seat].is_split = true;
		scene->seats[seat].split = luck_split(play, sums, seat);
	}
}
