/* Steps through a record on the table, with its cards face up. */
#include <stdio.h>
#include <sys/param.h>

#include "deckhand/screens.h"
#include "deckhand/terminal.h"
#include "scene/playback.h"
#include "text/array.h"

struct watch {
	struct history *history;
	int at;   /* This step is shown. */
	int seat; /* This seat's hand is shown; with NOBODY, the mover's. */
	bool running, by_rank;
	struct board board;
	struct page page;
};

static const struct legend legends[] = {
    {"Left, Right", "step", ORDER_NONE},
    {"Space", "run", ORDER_NONE},
    {"PgDn", "round", ORDER_NONE},
    {"Tab", "hand", ORDER_NONE},
    {"n, p", "game", ORDER_NONE},
    {"?", "help", ORDER_HELP},
    {"q", "quit", ORDER_QUIT},
    {0},
};

static const char help[] =
    "  Right, Enter   go on by one step\n"
    "  Left           go back by one step\n"
    "  Space          run, until the next key\n"
    "  PgUp, PgDn     go to the last deal, or the next\n"
    "  Home, End      go to the start or the end of the game\n"
    "  n, p           go to the next game of the file, or the one before\n"
    "  Tab            stay with the next seat's hand\n"
    "  s              sort by suit or by rank\n"
    "  m, t, r        show the moves, the melds or the rules\n"
    "  q              quit\n";

/* The note is the step's review or, if it has none, its last comment. */
static void
write_note(struct history_step *step, const struct commentary *commentary)
{
	struct span rest = commentary->comments, line = span_of("");
	struct output note;

	output_open(&note, OUTPUT_MEMORY);
	while (!span_empty(rest))
		span_cut(&rest, '\n', &line);
	if (commentary->reviewed)
		narrate_review(&note, commentary);
	else
		output_span(&note, line);
	snprintf(step->note, sizeof(step->note), "%.*s",
	    (int)span_size(output_held(&note)), note.start);
	output_close(&note);
}

/* A game's last round shows its winner, and so its end needs no step. */
static void
add_step(struct history *history, const struct scene *scene, bool finished)
{
	const struct scene_event *event = scene->events;

	if (event == NULL || event->kind == UPDATE_RESULT ||
	    (event->kind == UPDATE_ROUND && !scene->scored))
		return;
	struct history_step *step = arraddnptr(history->steps, 1);

	step->scene = *scene;
	step->scene.over = finished;
	write_note(step, event->commentary);
	arrput(history->events, *event);
	arrlast(history->events).commentary = NULL;
}

static bool
read_games(struct history *history, struct replay *replay,
    struct playback *playback, struct why *why)
{
	int game = 0;

	for (enum event event; (event = replay_next(replay)) != EVENT_END;) {
		if (game > history->game && event != EVENT_COMMENT) {
			history->last = false;
			break;
		}
		history->line = replay->line;
		if (event == EVENT_BAD || event == EVENT_REFUSED)
			return why_bad(why, "%s", replay->why.text);
		game += event == EVENT_GAME;
		if (game != history->game || event == EVENT_GAME)
			continue;
		if (!playback_take(playback, replay, event, why))
			return false;
		while (playback_next(playback))
			add_step(
			    history, &playback->scene, replay->play.finished);
	}
	history->line = 0;
	return history->steps != NULL ||
	    why_bad(why, "there is no position to show");
}

bool
history_load(struct history *history, int game, struct why *why)
{
	struct playback playback;
	struct replay replay;
	struct input in;

	history_close(history);
	history->game = game;
	history->last = true;
	input_open_bytes(&in, NULL, history->text);
	replay_open(
	    &replay, &in, history->setup, REPLAY_VIEWS | REPLAY_COMMENTS);
	playback_open(&playback, EVERYTHING);
	bool read = read_games(history, &replay, &playback, why);

	playback_close(&playback);
	input_close(&in);
	return read;
}

void
history_close(struct history *history)
{
	arrfree(history->steps);
	arrfree(history->events);
}

static int
last_step(const struct watch *watch)
{
	return (int)arrlen(watch->history->steps) - 1;
}

/* Follows the seat that has just moved, unless none of its cards is known. */
static int
seat_to_show(const struct watch *watch)
{
	const struct scene_event *event = &watch->history->events[watch->at];
	const struct state *state = &watch->board.scene.view;
	int mover = event->kind == UPDATE_MOVE ? event->seat : state->turn;

	if (watch->seat != NOBODY)
		return watch->seat % state->seats;
	for (int i = 0; i < state->seats; i++) {
		int seat = (mover + i) % state->seats;

		if (!hand_empty(&state->hands[seat].known))
			return seat;
	}
	return mover;
}

static void
show(struct watch *watch)
{
	const struct history *history = watch->history;
	const struct history_step *step = &history->steps[watch->at];
	struct board *board = &watch->board;
	struct canvas *canvas = terminal_canvas();
	struct bar bar = {.legends = legends};
	int start = scene_round_start(history->events, watch->at + 1);

	board->scene = step->scene;
	board->scene.events = history->events + start;
	board->scene.event_count = watch->at + 1 - start;
	board_open(board, seat_to_show(watch), watch->by_rank);
	if (canvas == NULL)
		return;
	bar_say(&bar, "%s%sGame %d, step %d of %d%s.", step->note,
	    step->note[0] != '\0' ? "\n" : "", history->game + 1, watch->at,
	    last_step(watch),
	    watch->at < last_step(watch) ? "" :
		history->last            ? ": the end" :
					   ": another game follows");
	bar_add(&bar, "next");
	bar_add(&bar, "back");
	if (history->events[watch->at].kind == UPDATE_ROUND)
		draw_page(canvas, &watch->page);
	else
		draw_table(canvas, board);
	terminal_show(&bar);
}

/* Moves to the next deal in that direction, or as far as there is. */
static void
leap(struct watch *watch, int step)
{
	do
		watch->at += step;
	while (watch->at > 0 && watch->at < last_step(watch) &&
	    watch->history->events[watch->at].kind != UPDATE_DEAL);
}

static void
take_key(struct watch *watch, struct key key)
{
	bool clicked = key.spot.kind == SPOT_BUTTON;

	if (key.press == PRESS_LEFT || key.press == PRESS_ERASE ||
	    (clicked && key.spot.index == 1))
		watch->at--;
	else if (key.press == PRESS_RIGHT || key.press == PRESS_ENTER ||
	    clicked || (key.press == PRESS_NONE && watch->running))
		watch->at++;
	else if (key.press == PRESS_HOME || key.press == PRESS_END)
		watch->at = key.press == PRESS_HOME ? 0 : last_step(watch);
	else if (key.press == PRESS_PAGE_UP || key.press == PRESS_PAGE_DOWN)
		leap(watch, key.press == PRESS_PAGE_UP ? -1 : 1);
	else if (key.character == '\t')
		watch->seat = watch->board.seat + 1;
	else if (key.character == 's')
		watch->by_rank = !watch->by_rank;
	else if (key.character == 'm' || key.character == 't')
		page_obey(key.character == 'm' ? ORDER_MOVES : ORDER_TABLE,
		    &watch->board);
	else if (key.character == 'r')
		page_obey(ORDER_RULES, &watch->board);
	else if (key.character == '?' || key.spot.kind == SPOT_COMMAND)
		page_read(&(struct page){PAGE_TEXT, &watch->board,
			      .text = span_of(help)},
		    "For more: man 6 deckhand");
	else
		page_scroll(&watch->page, key);
	if (key.press != PRESS_NONE)
		watch->running = key.character == ' ' && !watch->running;
	watch->at = MAX(MIN(watch->at, last_step(watch)), 0);
	watch->running &= watch->at < last_step(watch);
}

bool
watch_run(struct history *history, int pace, struct why *why)
{
	struct watch watch = {.history = history,
	    .seat = NOBODY,
	    .board = {.corner = {"watching"}},
	    .page = {.kind = PAGE_ROUND, .board = &watch.board}};

	for (;;) {
		show(&watch);
		struct key key = terminal_key(watch.running ? pace : FOREVER);
		int step = (key.character == 'n' && !history->last) -
		    (key.character == 'p' && history->game > 0);

		if (key.press == PRESS_LEAVE || key.character == 'q' ||
		    (key.spot.kind == SPOT_COMMAND &&
			key.spot.index == ORDER_QUIT))
			return true;
		if (step != 0) {
			if (!history_load(history, history->game + step, why))
				return false;
			watch.at = 0;
		}
		take_key(&watch, key);
	}
}
