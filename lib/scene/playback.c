#include "scene/playback.h"

#include <inttypes.h>

#include "scene/json.h"
#include "scene/narrator.h"

void
playback_open(struct playback *playback, int viewer)
{
	playback->viewer = viewer;
	playback->games = 0;
	playback->waiting = EVENT_NONE;
	playback->shown = false;
	playback->decliners = playback->declined = 0;
	comments_open(&playback->comments, viewer);
	output_open(&playback->said, OUTPUT_MEMORY);
	output_open(&playback->best, OUTPUT_MEMORY);
	output_open(&playback->put_off, OUTPUT_MEMORY);
	output_open(&playback->put_off_best, OUTPUT_MEMORY);
}

void
playback_close(struct playback *playback)
{
	comments_close(&playback->comments);
	output_close(&playback->said);
	output_close(&playback->best);
	output_close(&playback->put_off);
	output_close(&playback->put_off_best);
}

static unsigned
find_decliners(const struct play *before, const struct move *made)
{
	struct move choices[SEATS_MAX];
	int count = play_choices(before->game, &before->state, made, choices);
	unsigned seats = 0;

	for (int i = 1; i < count; i++)
		if (choices[i].kind & MOVE_PASSES)
			seats |= 1U << choices[i].seat;
	return seats;
}

bool
playback_take(struct playback *playback, const struct replay *replay,
    enum event event, struct why *why)
{
	const struct move *made = &replay->play.made;

	playback->replay = replay;
	playback->waiting = event;
	if (event == EVENT_DECLINED)
		playback->declined |= 1U << made->seat;
	playback->decliners = event != EVENT_MOVE ?
	    0 :
	    find_decliners(&playback->play_before, made) & ~playback->declined;
	if (event == EVENT_MOVE || event == EVENT_POSITION)
		playback->declined = 0;
	playback->implied = playback->decliners;
	/* A comment at the end of a file is not about the next file's move. */
	if (event == EVENT_END)
		comments_take(&playback->comments);
	if (!comments_follow(&playback->comments, replay, event, why))
		return false;
	playback->below = event == EVENT_MOVE && made->kind & MOVE_OFFERS ?
	    comments_read_below(&playback->comments, replay) :
	    span_of("");
	return true;
}

/* Puts a review's better move into words, in the position before the step. */
static void
write_best(struct output *out, const struct playback *playback, int seat,
    struct span better)
{
	const struct scene *before = &playback->before;
	struct move_room room;
	struct move move;
	struct why unused;

	output_clear(out);
	if (span_empty(better))
		return;
	if (game_read_move(before->game, &before->view, seat, better, &move,
		&room, &unused) &&
	    game_check(before->game, &before->view, &move, &unused))
		narrate_choice(out, before, &move);
	else
		output_span(out, better);
}

static void
add_review(struct playback *playback, const struct annotation *review)
{
	playback->commentary.reviewed = true;
	playback->commentary.review = *review;
	write_best(
	    &playback->best, playback, playback->event.seat, review->better);
	playback->commentary.best = output_held(&playback->best);
}

static void
add_comment(struct playback *playback, struct span text)
{
	output_span(&playback->said, span_trim(text));
	output_char(&playback->said, '\n');
}

/* The seat on turn chose to draw, but draws only after another seat's buy. */
static bool
is_put_off(const struct playback *playback, const struct aside *aside)
{
	return aside->reviewed && playback->waiting == EVENT_MOVE &&
	    playback->replay->play.made.kind & MOVE_ANSWERS &&
	    aside->seat == playback->before.view.turn;
}

static void
put_review_off(
    struct playback *playback, struct span line, const struct aside *aside)
{
	output_clear(&playback->put_off);
	output_span(&playback->put_off, line);
	write_best(&playback->put_off_best, playback, aside->seat,
	    aside->review.better);
}

static void
add_put_off_review(struct playback *playback)
{
	struct commentary *commentary = &playback->commentary;
	struct aside aside;

	if (!aside_read(output_held(&playback->put_off), &aside) ||
	    aside.seat != playback->event.seat)
		return;
	commentary->reviewed = true;
	commentary->review = aside.review;
	commentary->best = output_held(&playback->put_off_best);
	output_clear(&playback->put_off);
}

static bool
add_split(struct playback *playback, struct span line)
{
	struct luck_split split;
	int seat;

	if (!playback->scene.over ||
	    !annotation_read_skill(line, &seat, &split) ||
	    seat >= playback->scene.view.seats)
		return false;
	split.result = luck_result(&playback->replay->play, seat);
	playback->scene.seats[seat].split = split;
	playback->scene.seats[seat].is_split = true;
	return true;
}

/*
 * Takes the step's own lines from among those of the replay's event.  An aside
 * that no other step claims stays with the event, as a plain comment.
 */
static void
add_lines(struct playback *playback, struct span lines, bool implied)
{
	const struct scene_event *event = &playback->event;
	struct aside aside;

	for (struct span line; span_cut(&lines, '\n', &line);) {
		bool is_aside = aside_read(line, &aside);

		if (is_aside && aside.seat == event->seat &&
		    scene_event_declines(event)) {
			if (aside.reviewed)
				add_review(playback, &aside.review);
			else
				add_comment(playback, aside.text);
		} else if (implied ||
		    (is_aside && playback->implied >> aside.seat & 1))
			continue;
		else if (is_aside && is_put_off(playback, &aside))
			put_review_off(playback, line, &aside);
		else if (!add_split(playback, line))
			add_comment(
			    playback, (struct span){line.at + 1, line.end});
	}
}

static void
add_commentary(struct playback *playback, bool implied)
{
	struct span beside = playback->comments.beside;
	struct annotation review;

	playback->commentary = (struct commentary){0};
	output_clear(&playback->said);
	if (playback->event.kind == UPDATE_MOVE)
		add_put_off_review(playback);
	add_lines(playback, playback->comments.above, implied);
	if (!implied && annotation_take(&beside, &review))
		add_review(playback, &review);
	if (!implied && !span_empty(beside))
		add_comment(playback, (struct span){beside.at + 1, beside.end});
	add_lines(playback, playback->below, implied);
	playback->commentary.comments = output_held(&playback->said);
	playback->event.commentary = &playback->commentary;
}

/* Gives the scene its event, and says whether the viewer sees that. */
static bool
tell(struct playback *playback, bool implied)
{
	playback->scene.events = &playback->event;
	playback->scene.event_count = 1;
	if (!scene_sees(&playback->scene, &playback->event))
		return false;
	playback->moves += playback->event.kind == UPDATE_MOVE;
	add_commentary(playback, implied);
	return true;
}

/* The table does not change, so the scene is still the one before. */
static bool
step_to_decline(struct playback *playback)
{
	const struct play *play = &playback->play_before;
	int seat = play->state.turn;

	do
		seat = state_next_seat(&play->state, seat);
	while (!(playback->decliners >> seat & 1));
	playback->decliners &= ~(1U << seat);
	playback->event = (struct scene_event){.kind = UPDATE_MOVE,
	    .seat = seat,
	    .card = stack_top(&play->state.pile),
	    .made.move = move_of(play->game->steps->answers[0], seat, NO_CARD)};
	return tell(playback, true);
}

static void
open_scene(struct playback *playback, enum event event)
{
	const struct replay *replay = playback->replay;
	const struct play *play = &replay->play;
	struct scene *scene = &playback->scene;

	if (playback->first) {
		playback->games++;
		playback->named = replay->named;
		memcpy(playback->names, replay->names, sizeof(playback->names));
	}
	scene_open(scene, play, playback->named ? playback->names : NULL,
	    playback->viewer);
	scene->has_totals &= replay->whole;
	scene->scored = event == EVENT_ROUND ?
	    replay->counted :
	    event == EVENT_GAME && playback->before.scored;
	scene->over = event == EVENT_GAME &&
	    (replay->has_result || (play->finished && replay->whole));
}

static bool
step_to_event(struct playback *playback, enum event event)
{
	static const enum update kinds[] = {[EVENT_POSITION] = UPDATE_DEAL,
	    [EVENT_MOVE] = UPDATE_MOVE,
	    [EVENT_DECLINED] = UPDATE_MOVE,
	    [EVENT_FAULT] = UPDATE_FAULT,
	    [EVENT_ROUND] = UPDATE_ROUND,
	    [EVENT_GAME] = UPDATE_RESULT};
	const struct replay *replay = playback->replay;

	if (event == EVENT_NONE || event > EVENT_GAME)
		return false;
	playback->first = event == EVENT_POSITION && replay->first;
	open_scene(playback, event);
	playback->shown = true;
	if (event == EVENT_POSITION && replay->again)
		return true;
	if (event == EVENT_POSITION) {
		playback->moves = 0;
		output_clear(&playback->put_off);
	}
	playback->event =
	    scene_event(&replay->play, kinds[event], replay->fault_seat);
	return tell(playback, false);
}

bool
playback_next(struct playback *playback)
{
	while (playback->decliners != 0)
		if (step_to_decline(playback))
			return true;
	if (!playback->shown && step_to_event(playback, playback->waiting))
		return true;
	if (playback->shown) {
		playback->before = playback->scene;
		playback->play_before = playback->replay->play;
	}
	playback->waiting = EVENT_NONE;
	playback->first = playback->shown = false;
	return false;
}

bool
playback_write_seed(
    struct output *out, const struct playback *playback, const char *joint)
{
	const struct play *play = &playback->replay->play;

	if (!view_has_seed(play, playback->viewer))
		return false;
	output_printf(out, "%sgame %" PRIu64 " of seed %" PRIu64, joint,
	    play->number, play->seed);
	return true;
}

static void
write_start(struct json *json, const struct playback *playback)
{
	struct output seed;

	output_open(&seed, OUTPUT_MEMORY);
	json_object(json, "start");
	if (playback_write_seed(&seed, playback, ""))
		json_take(json, "seed", &seed);
	else
		json_null(json, "seed");
	json_end(json);
	output_close(&seed);
}

void
playback_write_step(struct output *out, const struct playback *playback)
{
	struct json json = {.out = out, .in_page = true};

	json_object(&json, NULL);
	if (playback->first) {
		write_start(&json, playback);
		scene_write_json(&json, &playback->scene);
	} else
		scene_write_changes(&json, &playback->scene, &playback->before);
	json_end(&json);
}
