#include "deckhand/watch.h"

#include <sys/param.h>

#include "deckhand/pages.h"
#include "deckhand/terminal.h"

struct watch {
	struct reel *reel;
	int at;   /* This frame is shown. */
	int seat; /* This seat's hand is shown; with NOBODY, the mover's. */
	bool running, by_rank;
	struct picture picture;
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

/* Follows the seat that has just moved, unless none of its cards is known. */
static int
seat_to_show(const struct watch *watch, const struct reel_frame *frame)
{
	const struct state *state = &frame->play.state;
	int mover =
	    frame->update == UPDATE_MOVE ? frame->play.made.seat : state->turn;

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
	const struct reel *reel = watch->reel;
	const struct reel_frame *frame = &reel->frames[watch->at];
	struct picture *picture = &watch->picture;
	struct canvas *canvas = terminal_canvas();
	struct bar bar = {.legends = legends};
	int seat = seat_to_show(watch, frame);

	picture_open(picture, &frame->play, EVERYTHING, seat, watch->by_rank);
	picture->told = frame->told;
	if (canvas == NULL)
		return;
	bar_say(&bar, "%s%sGame %d, step %d of %d%s.", frame->comment.text,
	    frame->comment.text[0] != '\0' ? "\n" : "", reel->game + 1,
	    watch->at, reel->count - 1,
	    watch->at < reel->count - 1 ? "" :
		reel->last              ? ": the end" :
					  ": another game follows");
	bar_add(&bar, "next");
	bar_add(&bar, "back");
	watch->page.play = &frame->play;
	if (frame->update == UPDATE_ROUND)
		draw_page(canvas, &watch->page);
	else
		draw_table(canvas, picture);
	terminal_show(&bar);
}

/* Moves to the next deal in that direction, or as far as there is. */
static void
leap(struct watch *watch, int step)
{
	do
		watch->at += step;
	while (watch->at > 0 && watch->at < watch->reel->count &&
	    watch->reel->frames[watch->at].update != UPDATE_DEAL);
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
		watch->at = key.press == PRESS_HOME ? 0 : watch->reel->count;
	else if (key.press == PRESS_PAGE_UP || key.press == PRESS_PAGE_DOWN)
		leap(watch, key.press == PRESS_PAGE_UP ? -1 : 1);
	else if (key.character == '\t')
		watch->seat = watch->picture.seat + 1;
	else if (key.character == 's')
		watch->by_rank = !watch->by_rank;
	else if (key.character == 'm' || key.character == 't')
		page_obey(key.character == 'm' ? ORDER_MOVES : ORDER_TABLE,
		    &watch->picture, watch->page.play);
	else if (key.character == 'r')
		page_obey(ORDER_RULES, &watch->picture, watch->page.play);
	else if (key.character == '?' || key.spot.kind == SPOT_COMMAND)
		page_read(&(struct page){PAGE_TEXT, &watch->picture,
			      .text = span_of(help)},
		    "For more: man 6 deckhand");
	else
		page_scroll(&watch->page, key);
	if (key.press != PRESS_NONE)
		watch->running = key.character == ' ' && !watch->running;
	watch->at = MAX(MIN(watch->at, watch->reel->count - 1), 0);
	watch->running &= watch->at < watch->reel->count - 1;
}

bool
watch_run(struct reel *reel, int pace, struct why *why)
{
	struct watch watch = {.reel = reel,
	    .seat = NOBODY,
	    .picture = {.names = reel->names,
		.corner = {"watching"},
		.you = NOBODY,
		.journal = &reel->journal},
	    .page = {.kind = PAGE_ROUND, .picture = &watch.picture}};

	for (;;) {
		show(&watch);
		struct key key = terminal_key(watch.running ? pace : FOREVER);
		int step = (key.character == 'n' && !reel->last) -
		    (key.character == 'p' && reel->game > 0);

		if (key.press == PRESS_LEAVE || key.character == 'q' ||
		    (key.spot.kind == SPOT_COMMAND &&
			key.spot.index == ORDER_QUIT))
			return true;
		if (step != 0) {
			if (!reel_load(reel, reel->game + step, why))
				return false;
			watch.at = 0;
		}
		take_key(&watch, key);
	}
}
