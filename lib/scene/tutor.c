#include "scene/tutor.h"

#include "scene/json.h"
#include "scene/narrator.h"

enum { HINTS = 4 };

static bool
is_percent(const struct scene *scene)
{
	return !scene->view.rules.scoring.by_points;
}

/* Gives a word for a move that has no cost to speak of, or NULL. */
static const char *
rating_of(const struct moves *legal, const struct appraisal *ranking, int place)
{
	if (place == 0)
		return legal->count == 1 ? "only" : "best";
	return appraisal_is_noise(&ranking[place]) ? "about equal" : NULL;
}

void
tutor_write_hint(struct output *out, const struct scene *scene,
    const struct appraisal *ranking)
{
	const struct moves *legal = scene->legal;

	output_printf(out, "Hint, with costs in %s",
	    is_percent(scene) ? "per cent of winning" : "points");
	for (int i = 0; i < legal->count && i < HINTS; i++) {
		const char *rating = rating_of(legal, ranking, i);

		if (rating != NULL)
			output_printf(out, "\n%-13s", rating);
		else
			output_printf(out, "\ncosts %-7.1f", ranking[i].gap);
		narrate_typed(out, scene, &legal->list[ranking[i].index]);
	}
}

void
tutor_write_json(struct json *json, const struct scene *scene,
    const struct appraisal *ranking)
{
	const struct moves *legal = scene->legal;
	struct output prose;

	output_open(&prose, OUTPUT_MEMORY);
	narrate_reason(&prose, scene, &legal->list[ranking->index], NULL);
	scene_json_prose(json, "reason", &prose);
	json_array(json, "moves");
	for (int i = 0; i < legal->count && i < HINTS; i++) {
		const struct move *move = &legal->list[ranking[i].index];
		const char *rating = rating_of(legal, ranking, i);

		json_object(json, NULL);
		scene_json_move(json, "text", scene->game, move);
		narrate_choice(&prose, scene, move);
		scene_json_prose(json, "words", &prose);
		output_text(&prose, rating != NULL ? rating : "costs ");
		if (rating == NULL)
			narrate_amount(
			    &prose, ranking[i].gap, is_percent(scene));
		json_take(json, "rating", &prose);
		json_end(json);
	}
	json_end(json);
	output_close(&prose);
}

void
tutor_write_verdict(struct output *out, const struct scene *scene,
    const struct move *made, const struct verdict *verdict)
{
	struct move best = kept_move_get(&verdict->best);

	narrate_owner(out, scene, made->seat, true);
	output_text(out, " \"");
	narrate_typed(out, scene, made);
	output_text(out, "\" cost ");
	narrate_amount(out, verdict->appraisal.gap, is_percent(scene));
	output_text(out, ". Best was \"");
	narrate_typed(out, scene, &best);
	output_text(out, "\".");
}
