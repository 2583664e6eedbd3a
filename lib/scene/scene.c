#include "scene/scene.h"

#include <stdio.h>

#include "text/width.h"

static void
fill_seat(struct scene *scene, const struct play *play,
    const struct name *names, int number)
{
	struct scene_seat *seat = &scene->seats[number];

	if (names != NULL)
		seat->name = names[number];
	else
		seat->name.size = (size_t)snprintf(seat->name.text,
		    sizeof(seat->name.text), "Seat %d", number + 1);
	seat->total = play->totals[number];
	seat->points = play->points[number];
	seat->place = play_place(play, number);
	seat->is_split = false;
}

static void
describe(struct scene *scene)
{
	struct decision decision = scene_decision(scene);

	scene->description = decision_describe(&decision);
}

void
scene_open(struct scene *scene, const struct play *play,
    const struct name *names, int viewer)
{
	const struct state *state = &play->state;

	scene->game = play->game;
	scene->viewer = viewer;
	view_state(&scene->view, play->game, state, viewer);
	scene->goal = game_goal(play->game, &state->rules, state->round);
	for (int seat = 0; seat < state->seats; seat++)
		fill_seat(scene, play, names, seat);
	scene->offer =
	    play->offered != NOBODY ? stack_top(&state->pile) : NO_CARD;
	scene->only = play->only;
	scene->has_totals = state->rules.scoring.by_points;
	scene->scored = false;
	scene->over = play->finished;
	scene->legal = NULL;
	scene->you = NOBODY;
	scene->events = NULL;
	scene->event_count = 0;
	describe(scene);
}

void
scene_end_round(struct scene *scene, const struct play *play)
{
	scene->scored = true;
	for (int seat = 0; seat < play->state.seats; seat++)
		scene->view.hands[seat] = play->state.hands[seat];
}

void
scene_ask(struct scene *scene, const struct moves *legal)
{
	scene->legal = legal;
	describe(scene);
}

struct decision
scene_decision(const struct scene *scene)
{
	/* This is never written to.  A const one would be stored in the
	 * program. */
	static struct moves none;
	bool asked = scene->legal != NULL;

	return (struct decision){.game = scene->game,
	    .view = &scene->view,
	    .legal = asked ? scene->legal : &none,
	    .seat = scene->viewer >= 0 ? scene->viewer : scene->view.turn};
}

struct scene_event
scene_event(const struct play *play, enum update kind, int faulted_seat)
{
	struct scene_event event = {.kind = kind,
	    .seat = kind == UPDATE_FAULT ? faulted_seat : NOBODY,
	    .card = stack_top(&play->state.pile)};

	if (kind == UPDATE_MOVE) {
		event.seat = play->made.seat;
		event.shuffled = play->shuffled;
		kept_move_set(&event.made, &play->made);
	}
	return event;
}

int
scene_round_start(const struct scene_event *events, int count)
{
	while (count > 0 && events[--count].kind != UPDATE_DEAL)
		continue;
	return count;
}

int
scene_round(const struct scene *scene)
{
	return game_numbers_rounds(scene->game, &scene->view.rules) ?
	    scene->view.round :
	    0;
}

const char *
scene_remark(const struct scene *scene, int seat)
{
	const struct description *description = &scene->description;

	if (description->order_varies && seat == description->next &&
	    scene_turn(scene) != NOBODY)
		return "next";
	return description->remarks[seat];
}

int
scene_name_width(const struct scene *scene)
{
	int widest = 0;

	for (int seat = 0; seat < scene->view.seats; seat++) {
		int width = text_width(span_of(scene_name(scene, seat)));

		widest = width > widest ? width : widest;
	}
	return widest;
}

struct row
scene_row(const struct scene *scene, int row)
{
	return scene->game->words->row(&scene->view, row);
}

bool
scene_laid_row(const struct scene *scene, const struct move *move, int index,
    struct row *row)
{
	const struct words *words = game_words(scene->game);

	return words->laid_row != NULL && words->laid_row(move, index, row);
}

struct move_note
scene_note(const struct scene *scene, const struct move *move)
{
	const struct words *words = game_words(scene->game);
	const char *verb = game_word(scene->game, move);
	struct decision decision = scene_decision(scene);
	struct move_note note = {.row = NO_ROW, .onward_row = NO_ROW};
	card top = stack_top(&scene->view.pile);

	if (move->kind & MOVE_TAKES && top != NO_CARD)
		label_set(&note.label, "%s %s", verb, prose_card(top).text);
	else
		label_set(&note.label, "%s", verb);
	if (words->note_move != NULL)
		words->note_move(&decision, move, &note);
	return note;
}
