/* Reports how much of each player's result was skill, and how much luck. */
#include <inttypes.h>
#include <math.h>

#include "engine/prose.h"
#include "report/json.h"
#include "review/review.h"
#include "scene/narrator.h"

enum { FIGURES = 4 };

static const char *const keys[FIGURES] = {"result", "skill", "luck", "error"};

/* Adding 0 turns a negative zero into a plain one. */
static double
hundredths(double figure)
{
	return round(100 * figure) / 100 + 0.0;
}

/* The luck is found after rounding, so that the printed figures add up. */
static void
write_figures(struct review_report *report, const struct replay *replay,
    const struct luck_split *split, uint64_t game, int seat)
{
	double result = hundredths(split->result),
	       skill = hundredths(split->skill);
	double figures[FIGURES] = {result, skill, result - skill, split->error};
	struct json json = {.out = report->out, .spaced = true};

	if (report->format == REVIEW_TSV) {
		grid_figure(&report->grid, "%" PRIu64, game);
		grid_text(&report->grid, replay->names[seat].text);
		for (int i = 0; i < FIGURES; i++)
			grid_figure(&report->grid, "%.2f", figures[i]);
		grid_end_row(&report->grid);
		return;
	}
	json_object(&json, NULL);
	json_number(&json, "game", "%" PRIu64, game);
	json_int(&json, "seat", seat + 1);
	json_string(&json, "player", replay->names[seat].text);
	for (int i = 0; i < FIGURES; i++)
		json_number(&json, keys[i], "%.2f", figures[i]);
	json_string(&json, "unit", unit_of(&replay->play.state.rules.scoring));
	json_end(&json);
}

static void
write_sentence(struct output *out, const struct scene *scene, int seat)
{
	struct output prose;

	output_open(&prose, OUTPUT_MEMORY);
	narrate_luck(&prose, scene, seat);
	output_text(out, "  ");
	prose_write_plain(out, output_held(&prose));
	output_char(out, '\n');
	output_close(&prose);
}

void
luck_report(struct review_report *report, const struct replay *replay,
    uint64_t game, const struct cost_sum *sums, unsigned seats)
{
	const struct play *play = &replay->play;
	struct scene scene;

	scene_open(
	    &scene, play, replay->named ? replay->names : NULL, EVERYTHING);
	if (report->format == REVIEW_TABLE && seats != 0)
		output_printf(report->out, "Game %" PRIu64 ", %s\n", game,
		    play->state.rules.title);
	for (int seat = 0; seat < play->state.seats; seat++) {
		struct luck_split *split = &scene.seats[seat].split;

		if (!(seats >> seat & 1))
			continue;
		*split = luck_split(play, sums, seat);
		if (report->format == REVIEW_RECORD)
			annotation_write_skill(report->out, seat, split);
		else if (report->format == REVIEW_TABLE)
			write_sentence(report->out, &scene, seat);
		else
			write_figures(report, replay, split, game, seat);
	}
}
