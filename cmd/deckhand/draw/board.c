#include "deckhand/draw/board.h"

#include <sys/param.h>

void
board_open(struct board *board, int seat, bool by_rank)
{
	const struct scene *scene = &board->scene;

	board->seat = seat;
	fan_open(&board->fan,
	    seat == NOBODY ? &(struct hand){{0}} :
			     &scene->view.hands[seat].known,
	    scene->description.wilds, by_rank);
	board->panel[0] = '\0';
	board->lit_stock = board->lit_pile = false;
	board->lit_row = NO_ROW;
}

void
draw_heading(struct canvas *canvas, const struct board *board)
{
	const struct state *view = &board->scene.view;
	const struct scoring *scoring = &view->rules.scoring;
	const char *goal = board->scene.goal.text;
	struct output title;

	output_open(&title, OUTPUT_MEMORY);
	output_text(&title, view->rules.title);
	if (scene_round(&board->scene) != 0) {
		output_printf(&title, ", round %d", view->round);
		if (scoring->rounds != NO_LIMIT && !board->scene.only)
			output_printf(&title, " of %d", scoring->rounds);
	}
	if (scoring->target != NO_TARGET)
		output_printf(&title, ", to %d points", scoring->target);
	if (*goal != '\0')
		output_printf(&title, ": %s", goal);
	/*
	 * The goal matters more than the title, if there is no room for both.
	 */
	struct span text = output_held(&title);

	if (span_size(text) >= (size_t)canvas->width && *goal != '\0')
		text.at += strlen(view->rules.title) + strlen(", ");
	draw_title(canvas, text, board->corner.text);
	output_close(&title);
}

/* An offer that was turned down is told only while it is the latest event. */
static bool
is_told(const struct scene *scene, int index)
{
	const struct scene_event *event = &scene->events[index];

	if (scene_event_declines(event))
		return index == scene->event_count - 1 &&
		    scene_sees(scene, event);
	return event->kind != UPDATE_ROUND && event->kind != UPDATE_RESULT;
}

void
draw_moves(struct pen *pen, const struct scene *scene)
{
	const struct scene_event *last = NULL;
	struct output prose;

	output_open(&prose, OUTPUT_MEMORY);
	for (int i = 0; i < scene->event_count; i++) {
		const struct scene_event *event = &scene->events[i];
		struct pen dry = pen_dry(*pen);

		if (!is_told(scene, i))
			continue;
		output_clear(&prose);
		if (event->shuffled)
			output_printf(&prose, "%s ", narration_shuffled);
		narrate_event(&prose, scene, event);
		dry.x++;
		pen_wrap(&dry, output_held(&prose), 2);
		if (last != NULL &&
		    (event->seat != last->seat || dry.y > pen->y ||
			dry.x > pen->right))
			pen_newline(pen);
		else if (last != NULL)
			pen->x++;
		pen->ink = i == scene->event_count - 1 ? INK_BOLD : INK_PLAIN;
		pen_wrap(pen, output_held(&prose), 2);
		last = event;
	}
	pen->ink = INK_PLAIN;
	output_close(&prose);
}

void
draw_last_moves(struct pen pen, const struct scene *scene)
{
	struct pen dry = pen_dry(pen);

	draw_moves(&dry, scene);
	pen.y -= MAX(dry.y + 1 - pen.bottom, 0);
	draw_moves(&pen, scene);
}
