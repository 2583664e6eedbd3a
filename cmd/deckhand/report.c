/* Writes the score sheet, and the report on a finished game. */
#include "deckhand/screens.h"
#include "report/grid.h"
#include "scene/tutor.h"
#include "text/array.h"

static void
add_seat(struct grid *grid, const struct party *party,
    const struct scene *scene, int seat)
{
	if (scene->over)
		grid_textf(grid, "%d. %s", scene->seats[seat].place,
		    scene_name(scene, seat));
	else
		grid_text(grid, scene_name(scene, seat));
	for (int i = 0; i < arrlen(party->sheet); i++)
		grid_int(grid, party->sheet[i].points[seat]);
	grid_int(grid, scene->seats[seat].total.points);
	grid_end_row(grid);
}

void
report_write_sheet(
    struct output *out, const struct party *party, const struct scene *scene)
{
	struct grid grid = {.out = out, .width = COLUMNS_MIN - 2};
	int seats = scene->view.seats;

	if (!scene->view.rules.scoring.by_points) {
		if (scene->over)
			narrate_places(out, scene);
		else
			output_text(out,
			    "This game has no points: the first to go out "
			    "wins.");
		output_char(out, '\n');
		return;
	}
	grid_text(&grid, party->sheet != NULL ? "Round" : "");
	for (int i = 0; i < arrlen(party->sheet); i++)
		grid_int(&grid, party->sheet[i].round);
	grid_text(&grid, "Total");
	grid_end_row(&grid);
	for (int place = 1; place <= seats; place++)
		for (int seat = 0; seat < seats; seat++)
			if (place ==
			    (scene->over ? scene->seats[seat].place : 1))
				add_seat(&grid, party, scene, seat);
	grid_finish(&grid);
}

void
report_write_verdict(struct output *out, const struct party *party, int choice)
{
	const struct past_choice *past = &party->choices[choice];
	struct move made = kept_move_get(&past->made);
	struct scene scene;
	struct moves legal;

	party_past_scene(party, choice, &scene, &legal);
	scene.you = lineup_sole_person(&party->lineup);
	tutor_write_verdict(out, &scene, &made, &past->verdict);
}

void
report_write(struct output *out, const struct party *party,
    const struct scene *scene, const int *costliest, int count)
{
	output_char(out, '\n');
	report_write_sheet(out, party, scene);
	for (int seat = 0; seat < scene->view.seats; seat++)
		if (scene->seats[seat].is_split &&
		    lineup_is_person(&party->lineup, seat)) {
			output_char(out, '\n');
			narrate_luck(out, scene, seat);
			output_char(out, '\n');
		}
	for (int i = 0; i < count; i++) {
		output_printf(out, "%s%d. ", i == 0 ? "\n" : "", i + 1);
		if (arrlen(party->sheet) > 1)
			output_printf(out, "Round %d: ",
			    party->choices[costliest[i]].mark.play.state.round);
		report_write_verdict(out, party, costliest[i]);
		output_char(out, '\n');
	}
}
