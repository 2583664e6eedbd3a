/* The loop runs a party at the terminal: turns, pauses and rounds' ends. */
#include <stdio.h>
#include <sys/param.h>

#include "deckhand/input/turn.h"
#include "deckhand/screens.h"
#include "deckhand/terminal.h"
#include "process/clock.h"
#include "process/signals.h"
#include "scene/tutor.h"
#include "text/array.h"

enum { PAUSE_MAX_MS = 1000 };

struct loop {
	struct party *party;
	int pace;
	int you;    /* This is the only person, or NOBODY. */
	int viewer; /* This person is at the keyboard, or NOBODY. */
	bool hurried;
	int shown;   /* This many events have been on the screen. */
	bool sorted; /* The person has chosen an order for the hand. */
	bool by_rank;
	bool undone; /* A move has just been taken back. */
	enum exit_reason exit_reason;
	struct why *why;
	struct board board;
	struct bar bar;
};

/* What an order leaves to be done. */
enum next {
	NEXT_NO_ORDER,
	NEXT_STAY,
	NEXT_START_OVER /* The game or the board has changed. */
};

static const struct legend waiting_legends[] = {
    {"Any key", "hurry", ORDER_NONE},
    {"<", "undo", ORDER_UNDO},
    {"Tab", "sort", ORDER_SORT},
    {"?", "help", ORDER_HELP},
    {"menu", NULL, ORDER_MENU},
    {"quit", NULL, ORDER_QUIT},
    {0},
};

static const struct legend button_legends[] = {
    {"Left, Right", "pick", ORDER_NONE},
    {"Enter", "go on", ORDER_NONE},
    {"<", "undo", ORDER_UNDO},
    {"moves", NULL, ORDER_MOVES},
    {"?", "help", ORDER_HELP},
    {"menu", NULL, ORDER_MENU},
    {"quit", NULL, ORDER_QUIT},
    {0},
};

/* Until the person says, hands are sorted as suits the round. */
static void
open_board(struct loop *loop)
{
	struct board *board = &loop->board;

	board->scene.you = loop->you;
	if (!loop->sorted)
		loop->by_rank = board->scene.description.sorts_by_rank;
	board_open(board, board->scene.viewer, loop->by_rank);
	board->corner = lineup_level(&loop->party->lineup);
}

static void
board_now(struct loop *loop)
{
	party_scene(loop->party, loop->viewer, &loop->board.scene);
	open_board(loop);
}

static void
set_panel(struct loop *loop, struct output *prose)
{
	snprintf(loop->board.panel, sizeof(loop->board.panel), "%.*s",
	    (int)span_size(output_held(prose)), prose->start);
}

/* Says why one of the moves that the board's scene asks about is the best. */
static void
say_reason(struct loop *loop, struct move move, const struct move *rejected)
{
	const struct scene *scene = &loop->board.scene;
	struct output prose;

	output_open(&prose, OUTPUT_MEMORY);
	narrate_reason(&prose, scene, &move, rejected);
	bar_say(&loop->bar, "Why: %.*s", (int)span_size(output_held(&prose)),
	    prose.start);
	output_close(&prose);
}

/* A game that is not saved says so in place of its title. */
static void
show(struct loop *loop, struct page *page)
{
	const char *unsaved = loop->party->autosave.failure.text;
	struct canvas *canvas = terminal_canvas();
	struct why title;

	if (canvas == NULL)
		return;
	if (page != NULL)
		draw_page(canvas, page);
	else
		draw_table(canvas, &loop->board);
	why_set(&title, NULL, "The game is not saved: %s", unsaved);
	if (*unsaved != '\0')
		draw_title(canvas, span_of(title.text), "");
	terminal_show(&loop->bar);
}

/*
 * Waits as terminal_key() does, and judges past choices meanwhile, so that
 * nobody waits for them later.  With no limit, it returns after each of them.
 */
static struct key
await_key(struct loop *loop, int limit)
{
	struct party *party = loop->party;
	int64_t deadline = clock_now() + limit;
	struct key key;

	do {
		int choice = party_unjudged(party);

		if (choice == NO_CHOICE)
			return terminal_key(limit == FOREVER ?
				FOREVER :
				(int)MAX(deadline - clock_now(), 0));
		key = terminal_key(0);
		if (key.press != PRESS_NONE)
			break;
		struct verdict verdict = debrief_judge(&party->choices[choice]);

		debrief_settle(&party->choices[choice], &verdict);
	} while (clock_now() < deadline);
	return key;
}

static void
show_sheet(struct loop *loop)
{
	struct output text;
	struct scene scene;

	party_scene(loop->party, loop->you, &scene);
	output_open(&text, OUTPUT_MEMORY);
	report_write_sheet(&text, loop->party, &scene);
	page_read(
	    &(struct page){PAGE_TEXT, &loop->board, .text = output_held(&text)},
	    "");
	output_close(&text);
}

static void
go_back(struct loop *loop, int choice)
{
	loop->undone = party_go_back(loop->party, choice, loop->why);
	if (!loop->undone)
		loop->exit_reason = EXIT_BROKEN;
}

static enum next
obey(struct loop *loop, enum order order)
{
	struct party *party = loop->party;

	if (order == ORDER_NONE)
		return NEXT_NO_ORDER;
	if (order == ORDER_SCORE)
		show_sheet(loop);
	if (order == ORDER_SCORE || page_obey(order, &loop->board))
		return NEXT_STAY;
	if (order == ORDER_HINT ||
	    (order == ORDER_UNDO && party_last_choice(party) == NO_CHOICE)) {
		bar_complain(&loop->bar,
		    order == ORDER_HINT ?
			"a hint needs a move of yours to make" :
			"there is nothing to undo yet");
		return NEXT_STAY;
	}
	if (order == ORDER_UNDO)
		go_back(loop, party_last_choice(party));
	else if (order == ORDER_SORT) {
		loop->by_rank = !loop->by_rank;
		loop->sorted = true;
	} else
		loop->exit_reason = order == ORDER_MENU ? EXIT_MENU : EXIT_QUIT;
	return NEXT_START_OVER;
}

/*
 * Takes a key on a screen of buttons.  It returns true if the screen is done
 * with, and gives the button that was pressed or NO_CURSOR.
 */
static bool
take_button_key(struct loop *loop, struct key key, int *button)
{
	enum next next = obey(loop, key_order(key, &loop->bar));

	*button = NO_CURSOR;
	if (next != NEXT_NO_ORDER)
		return next == NEXT_START_OVER;
	if (key_edit(key, &loop->bar) || !key_press_button(key, &loop->bar))
		return false;
	*button = loop->bar.cursor;
	return true;
}

/* Shows the table until a button is pressed, or an order gives NO_CURSOR. */
static int
await_button(struct loop *loop)
{
	int button;

	do
		show(loop, NULL);
	while (!take_button_key(loop, await_key(loop, FOREVER), &button));
	return button;
}

/* Gives the card that the viewer has got in this turn, or NO_CARD. */
static card
fresh_card(const struct scene *scene)
{
	const struct scene_event *last = &scene->events[scene->event_count - 1];

	if (last->kind != UPDATE_MOVE || last->seat != scene->viewer)
		return NO_CARD;
	return last->made.move.kind & MOVE_TAKES ? last->made.move.card :
						   last->made.move.drawn;
}

static void
give_hint(struct loop *loop, struct turn *turn)
{
	const struct scene *scene = &loop->board.scene;
	struct appraisal ranking[MOVES_MAX];
	struct output list;
	int place = 0;

	bar_say(&loop->bar, "Thinking...");
	show(loop, NULL);
	analysis_rank(&loop->party->advisers.bots[scene->viewer], &scene->view,
	    scene->legal, ranking);
	while (!turn_advise(turn, &scene->legal->list[ranking[place].index]))
		place++;
	output_open(&list, OUTPUT_MEMORY);
	tutor_write_hint(&list, scene, ranking);
	set_panel(loop, &list);
	output_close(&list);
	if (place == 0)
		say_reason(loop, scene->legal->list[ranking[0].index], NULL);
	else
		bar_say(&loop->bar,
		    "The best of these is marked. Esc goes back, for a better "
		    "move.");
}

static void
take_turn(struct loop *loop)
{
	struct party *party = loop->party;
	struct moves legal;
	struct turn turn;

	play_moves(&party->table.play, &legal);
	board_now(loop);
	scene_ask(&loop->board.scene, &legal);
	turn_open(
	    &turn, &loop->board, &loop->bar, fresh_card(&loop->board.scene));
	if (loop->undone)
		strlcat(loop->bar.message, " (Your move was taken back.)",
		    sizeof(loop->bar.message));
	loop->hurried = loop->undone = false;
	for (;;) {
		show(loop, NULL);
		struct key key = await_key(loop, FOREVER);
		enum order order = key_order(key, &loop->bar);

		if (key.press == PRESS_ESCAPE)
			loop->board.panel[0] = '\0';
		if (order == ORDER_HINT)
			give_hint(loop, &turn);
		else if (obey(loop, order) == NEXT_START_OVER)
			return;
		else if (order == ORDER_NONE && turn_key(&turn, key))
			break;
	}
	struct move move = kept_move_get(&turn.chosen);

	party_choose(party, &move);
}

/* No hand is shown until the next person has the terminal. */
static void
hand_over(struct loop *loop, int seat)
{
	/* A key that was meant to hurry the bots must not show the hand. */
	if (loop->hurried)
		terminal_pause(0);
	loop->viewer = NOBODY;
	board_now(loop);
	bar_clear(&loop->bar, button_legends);
	bar_say(&loop->bar, "Hand the terminal to %s.",
	    loop->party->lineup.names[seat].text);
	bar_add(&loop->bar, "show my cards");
	if (await_button(loop) == 0)
		loop->viewer = seat;
}

/*
 * People who share the terminal are all asked about an offer at once, with no
 * hand shown.  The buttons name them in the order of their claim to it.
 */
static void
ask_everyone(struct loop *loop)
{
	struct party *party = loop->party;
	const struct play *play = &party->table.play;
	struct move passes[SEATS_MAX], takes[SEATS_MAX];
	struct moves legal;
	int count = 0;

	if (loop->hurried)
		terminal_pause(0);
	loop->viewer = NOBODY;
	board_now(loop);
	bar_clear(&loop->bar, button_legends);
	bar_add(&loop->bar, "nobody");
	for (int seat = play->offered; seat != play->state.turn;
	     seat = state_next_seat(&play->state, seat)) {
		if (!party_moves(party, seat, &legal))
			continue;
		for (int i = 0; i < legal.count; i++)
			(legal.list[i].kind & MOVE_PASSES ? passes :
							    takes)[count] =
			    legal.list[i];
		bar_add(&loop->bar, party->lineup.names[seat].text);
		count++;
	}
	bar_say(&loop->bar, "Who will %s %s?%s", play->game->notation->offer,
	    prose_card(loop->board.scene.offer).text,
	    count > 1 ? " If several will, pick the first of them." : "");
	int button = await_button(loop);

	for (int i = 0; button != NO_CURSOR && i < (button ? button : count);
	     i++)
		party_choose(party, i == button - 1 ? &takes[i] : &passes[i]);
}

/* Shows the table for a moment.  It returns false if an order intervenes. */
static bool
pause_on_table(struct loop *loop)
{
	const struct play *play = &loop->party->table.play;
	struct key key = {.press = PRESS_NONE};

	if (loop->you == NOBODY && play->state.turn != loop->viewer)
		loop->viewer = NOBODY;
	if (loop->shown == (int)arrlen(loop->party->events))
		return true;
	board_now(loop);
	bar_clear(&loop->bar, waiting_legends);
	if (!play_round_over(play) && play->state.turn != loop->viewer)
		bar_say(&loop->bar, "%s %s playing...",
		    scene_name(&loop->board.scene, play->state.turn),
		    narrate_voice(&loop->board.scene, play->state.turn) ==
			    VOICE_YOU ?
			"are" :
			"is");
	show(loop, NULL);
	/*
	 * A key that was meant to hurry the bots must not dismiss the scores.
	 * Other keys that come in a hurry are left for the person's next move.
	 */
	if (play_round_over(play) &&
	    !lineup_is_person(&loop->party->lineup, play->made.seat))
		terminal_pause(MIN(loop->pace, PAUSE_MAX_MS));
	else if (!loop->hurried && loop->pace > 0)
		key = await_key(loop, loop->pace);
	if (obey(loop, key_order(key, &loop->bar)) != NEXT_NO_ORDER)
		return false;
	key_edit(key, &loop->bar);
	loop->hurried |= key.press != PRESS_NONE;
	loop->shown = (int)arrlen(loop->party->events);
	return true;
}

static void
tell_fault(struct loop *loop, struct why *fault)
{
	board_now(loop);
	why_append(fault, ".");
	page_read(&(struct page){PAGE_TEXT, &loop->board,
		      .text = span_of(fault->text)},
	    "A bot has a fault. Its seat makes the first legal move from "
	    "here.");
}

/* Shows the table as it was before the choice, and offers to go back there. */
static void
show_lesson(struct loop *loop, int index)
{
	const struct past_choice *choice = &loop->party->choices[index];
	struct board *board = &loop->board;
	struct move made = kept_move_get(&choice->made);
	struct output text;
	struct moves legal;

	party_past_scene(loop->party, index, &board->scene, &legal);
	open_board(loop);
	board->fan.cursor = fan_find(&board->fan, made.card);
	label_set(&board->corner, "looking back");
	output_open(&text, OUTPUT_MEMORY);
	output_char(&text, '\n');
	tutor_write_verdict(&text, &board->scene, &made, &choice->verdict);
	set_panel(loop, &text);
	output_close(&text);
	bar_clear(&loop->bar, button_legends);
	say_reason(loop, kept_move_get(&choice->verdict.best), &made);
	bar_add(&loop->bar, "back to the scores");
	bar_add(&loop->bar, "play again from here");
	if (await_button(loop) == 1)
		go_back(loop, index);
}

/* A round's end needs only the people's choices in it, and a game's needs all.
 */
static bool
is_judged(const struct party *party)
{
	const struct play *play = &party->table.play;
	int choice = debrief_unjudged(
	    party->choices, play->finished ? ~0U : party_people(party));

	return choice == NO_CHOICE ||
	    (!play->finished &&
		party->choices[choice].mark.play.state.round !=
		    play->state.round);
}

/* Lists the costliest choices, and adds a button for each that is told of. */
static void
tell_costs(struct loop *loop, struct output *text, int *costliest)
{
	const struct party *party = loop->party;
	const struct play *play = &party->table.play;
	int count = debrief_costliest(party->choices, party_people(party),
	    play->finished ? EVERY_ROUND : play->state.round, costliest);
	struct label button;

	output_clear(text);
	if (count == 0)
		bar_say(&loop->bar,
		    "No costliest move: each choice was about equal to the "
		    "best.");
	else if (play->finished)
		bar_say(&loop->bar,
		    "Pick one of the costliest moves to see its position.");
	else {
		report_write_verdict(text, party, costliest[0]);
		bar_say(&loop->bar, "Costliest move: %.*s",
		    (int)span_size(output_held(text)), text->start);
		bar_add(&loop->bar, "see costliest move");
		output_clear(text);
	}
	if (!play->finished)
		return;
	board_now(loop);
	report_write(text, party, &loop->board.scene, costliest, count);
	for (int i = 0; i < count; i++) {
		label_set(&button, "see move %d", i + 1);
		bar_add(&loop->bar, button.text);
	}
}

static void
end_round(struct loop *loop)
{
	struct party *party = loop->party;
	struct page page = {.kind = PAGE_ROUND, .board = &loop->board};
	bool finished = party->table.play.finished, told = false;
	int button = NO_CURSOR, costliest[COSTLIEST_MAX];
	struct output text;
	struct key key;

	board_now(loop);
	bar_clear(&loop->bar, button_legends);
	bar_say(&loop->bar, "Looking for the costliest move...");
	bar_add(&loop->bar, finished ? "new game" : "next round");
	loop->hurried = false;
	output_open(&text, OUTPUT_MEMORY);
	if (finished)
		report_write(&text, party, &loop->board.scene, NULL, 0);
	do {
		if (!told && (told = is_judged(party)))
			tell_costs(loop, &text, costliest);
		page.text = output_held(&text);
		show(loop, &page);
		key = await_key(loop, FOREVER);
		if (finished && key.press == PRESS_ESCAPE &&
		    loop->bar.typed[0] == '\0') {
			loop->exit_reason = EXIT_MENU;
			break;
		}
	} while (
	    page_scroll(&page, key) || !take_button_key(loop, key, &button));
	output_close(&text);
	if (button > 0)
		show_lesson(loop, costliest[button - 1]);
	else if (button == 0 && finished)
		loop->exit_reason = EXIT_AGAIN;
	else if (button == 0)
		table_next_round(&party->table);
}

static void
take_step(struct loop *loop)
{
	struct party *party = loop->party;
	int actor = play_actor(&party->table.play);
	struct why fault;
	struct move move;

	if (party_tell_fault(party, &fault))
		tell_fault(loop, &fault);
	else if (play_round_over(&party->table.play)) {
		if (pause_on_table(loop))
			end_round(loop);
	} else if (!table_awaits(&party->table)) {
		if (pause_on_table(loop) && party_ask(party, &move))
			party_submit(party, &move);
	} else if (party->table.play.offered != NOBODY && loop->you == NOBODY)
		ask_everyone(loop);
	else if (actor != loop->viewer)
		hand_over(loop, actor);
	else {
		loop->shown = (int)arrlen(loop->party->events);
		take_turn(loop);
	}
}

enum exit_reason
loop_play(struct party *party, int pace, struct why *why)
{
	int you = lineup_sole_person(&party->lineup);
	struct loop loop = {.party = party,
	    .why = why,
	    .pace = pace,
	    .you = you,
	    .viewer = you};

	while (loop.exit_reason == EXIT_NONE && !signals_stop())
		take_step(&loop);
	return signals_stop() ? EXIT_QUIT : loop.exit_reason;
}
