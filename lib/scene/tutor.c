#include "scene/tutor.h"

#include "scene/json.h"
#include "scene/narrator.h"

enum { HINTS = 4 };

static const char *
unit_of(const struct scene *scene)
{
	return scene->view.rules.scoring.by_points ? "points" :
						     "per cent of winning";
}

void
tutor_write_hint(struct output *out, const struct scene *scene,
    const struct appraisal *ranking)
{
	const struct moves *legal = scene->legal;

	output_printf(out, "cost error  Hint, in %s", unit_of(scene));
	for (int i = 0; i < legal->count && i < HINTS; i++) {
		if (i == 0)
			output_printf(out, "\n%-12s",
			    legal->count == 1 ? "only" : "best");
		else
			output_printf(out, "\n%4.1f %5.1f  ",
			    appraisal_cost(&ranking[i]), ranking[i].error);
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
	json_string(json, "unit", unit_of(scene));
	narrate_reason(&prose, scene, &legal->list[ranking->index]);
	scene_json_prose(json, "reason", &prose);
	json_array(json, "moves");
	for (int i = 0; i < legal->count && i < HINTS; i++) {
		const struct move *move = &legal->list[ranking[i].index];

		json_object(json, NULL);
		scene_json_move(json, "text", scene->game, move);
		narrate_choice(&prose, scene, move);
		scene_json_prose(json, "words", &prose);
		json_number(json, "cost", "%.1f", appraisal_cost(&ranking[i]));
		json_number(json, "error", "%.1f", ranking[i].error);
		json_end(json);
	}
	json_end(json);
	output_close(&prose);
}

void
tutor_write_verdict(struct output *out, const struct scene *scene,
    const struct move *made, const struct appraisal *appraisal)
{
	output_char(out, '"');
	narrate_typed(out, scene, made);
	output_printf(out, "\" cost %.1f %s (error %.1f). Best was \"",
	    appraisal_cost(appraisal), unit_of(scene), appraisal->error);
	narrate_typed(out, scene, &scene->legal->list[appraisal->index]);
	output_text(out, "\".");
}
