#include "deckhand/input/turn.h"

#include "scene/answer.h"

const struct legend turn_legends[] = {
    {"Arrows", "pick", ORDER_NONE},
    {"Enter", "play", ORDER_NONE},
    {"!", "hint", ORDER_HINT},
    {"<", "undo", ORDER_UNDO},
    {"Tab", "sort", ORDER_SORT},
    {"?", "help", ORDER_HELP},
    {"menu", NULL, ORDER_MENU},
    {"quit", NULL, ORDER_QUIT},
    {0},
};

static const struct legend question_legends[] = {
    {"Arrows", "pick", ORDER_NONE},
    {"Enter", "confirm", ORDER_NONE},
    {"Esc", "back", ORDER_NONE},
    {"?", "help", ORDER_HELP},
    {0},
};

/* Gives the card that a move takes from the hand, or NO_CARD. */
static card
card_used(const struct move *move)
{
	return move->kind & MOVE_TAKES ? NO_CARD : move->card;
}

/* Gives the legal move after `last`, or the first, that uses the card. */
static const struct move *
next_use(const struct turn *turn, card c, const struct move *last)
{
	const struct moves *legal = turn->scene->legal;

	for (const struct move *move = last != NULL ? last + 1 : legal->list;
	     move < legal->list + legal->count; move++)
		if (card_used(move) == c)
			return move;
	return NULL;
}

static void
add_button(struct turn *turn, const struct move *move)
{
	if (turn->bar->count < BUTTONS_MAX)
		turn->buttons[turn->bar->count] = move;
	bar_add(turn->bar, scene_note(turn->scene, move).label.text);
}

static void
add_buttons(struct turn *turn, card c)
{
	for (const struct move *move = NULL; (move = next_use(turn, c, move));)
		add_button(turn, move);
}

/*
 * The cursor of STEP_PICK goes round one ring: the buttons, and then the cards.
 */
static void
point(struct turn *turn, int place)
{
	int buttons = turn->bar->count;

	turn->bar->cursor = place < buttons ? place : NO_CURSOR;
	turn->board->fan.cursor = place < buttons ? NO_CURSOR : place - buttons;
}

static void
point_at_card(struct turn *turn, card c)
{
	point(turn, turn->bar->count + fan_find(&turn->board->fan, c));
}

static void
point_at_move(struct turn *turn, const struct move *move)
{
	if (card_used(move) != NO_CARD)
		point_at_card(turn, move->card);
	for (int i = 0; i < turn->bar->count; i++)
		if (turn->buttons[i]->kind == move->kind)
			point(turn, i);
}

/* Moves from a place of the ring to the next that has a move. */
static void
point_after(struct turn *turn, int place, int step)
{
	const struct fan *fan = &turn->board->fan;
	int buttons = turn->bar->count, size = buttons + fan->count;

	do
		place = (place + step + size) % size;
	while (place >= buttons &&
	    next_use(turn, fan->cards[place - buttons].card, NULL) == NULL);
	point(turn, place);
}

/* Lights what the move under the cursor uses, and says what Enter would do. */
static void
light(struct turn *turn)
{
	struct board *board = turn->board;
	const struct move *move = NULL;

	if (turn->step == STEP_PICK && board->fan.cursor != NO_CURSOR)
		move = next_use(
		    turn, board->fan.cards[board->fan.cursor].card, NULL);
	else if (turn->step == STEP_PICK || turn->step == STEP_WHICH)
		move = turn->buttons[turn->bar->cursor];
	board->lit_pile = move != NULL && move->kind & MOVE_TAKES;
	board->lit_stock =
	    move != NULL && move->kind & MOVE_DRAWS && !board->lit_pile;
	board->lit_row =
	    move != NULL ? scene_note(turn->scene, move).row : NO_ROW;
}

static void
say_question(struct turn *turn)
{
	struct output prose;

	output_open(&prose, OUTPUT_MEMORY);
	narrate_question(&prose, turn->scene);
	bar_say(turn->bar, "%.*s", (int)span_size(output_held(&prose)),
	    prose.start);
	output_close(&prose);
}

/* Raises the cards that can be played, and returns the first, or NO_CARD. */
static card
mark_cards(struct turn *turn)
{
	const struct moves *legal = turn->scene->legal;
	struct fan *fan = &turn->board->fan;
	cardset usable = 0, raised = 0;
	card first = NO_CARD;

	for (int i = 0; i < legal->count; i++) {
		card c = card_used(&legal->list[i]);

		if (c == NO_CARD)
			continue;
		usable |= set_of(c);
		if (!scene_note(turn->scene, &legal->list[i]).routine)
			raised |= set_of(c);
	}
	for (int i = fan->count - 1; i >= 0; i--) {
		card c = fan->cards[i].card;

		fan->cards[i] = (struct fan_card){c, raised >> c & 1,
		    usable != 0 && !(usable >> c & 1),
		    c == turn->fresh && i == fan_find(fan, c) ? '*' : 0};
		first = fan->cards[i].raised ? c : first;
	}
	return first;
}

static void
start_picking(struct turn *turn)
{
	struct bar *bar = turn->bar;
	card first = mark_cards(turn);

	turn->step = STEP_PICK;
	bar_clear(bar, turn_legends);
	add_buttons(turn, NO_CARD);
	say_question(turn);
	if (first != NO_CARD)
		point_at_card(turn, first);
	else if (bar->count == 0 && turn->fresh != NO_CARD &&
	    next_use(turn, turn->fresh, NULL) != NULL)
		point_at_card(turn, turn->fresh);
	else
		point_after(turn, -1, 1);
}

/* Goes back to the first step, with the cursor on the card that was picked. */
static void
go_back(struct turn *turn)
{
	int cursor = turn->board->fan.cursor;
	bool on_card = turn->step != STEP_ARRANGE && cursor != NO_CURSOR;

	start_picking(turn);
	if (on_card)
		point(turn, turn->bar->count + cursor);
}

/* Takes a legal move, unless there is a reason to ask first. */
static bool
choose(struct turn *turn, const struct move *move)
{
	struct move_note note = scene_note(turn->scene, move);

	kept_move_set(&turn->chosen, move);
	if (note.warning.text[0] == '\0')
		return true;
	turn->step = STEP_SURE;
	bar_clear(turn->bar, question_legends);
	bar_say(turn->bar, "%s Really %s it?", note.warning.text,
	    game_word(turn->scene->game, move));
	turn->bar->alarming = true;
	bar_add(turn->bar, "no");
	bar_add(turn->bar, "yes");
	return false;
}

/* Goes on from the buttons of a card's moves, and asks if there are several. */
static bool
ask_which(struct turn *turn)
{
	struct bar *bar = turn->bar;

	if (bar->count == 1)
		return choose(turn, turn->buttons[0]);
	turn->step = STEP_WHICH;
	bar_say(bar, "Choose for %s:", prose_card(turn->buttons[0]->card).text);
	for (int i = bar->count - 1; i >= 0; i--)
		if (scene_note(turn->scene, turn->buttons[i]).preferred)
			bar->cursor = i;
	for (int i = 0; i < bar->count; i++)
		if (turn->buttons[i] == turn->advised)
			bar->cursor = i;
	return false;
}

static bool
pick_card(struct turn *turn, card c)
{
	const struct fan *fan = &turn->board->fan;

	if (fan->cursor == NO_CURSOR || fan->cards[fan->cursor].card != c)
		point_at_card(turn, c);
	bar_clear(turn->bar, question_legends);
	add_buttons(turn, c);
	return ask_which(turn);
}

/* Whichever of these is set picks out some of a card's buttons. */
struct filter {
	const char *text;         /* The label has this. */
	const struct spot *row;   /* The move puts a card in this row. */
	const struct move *start; /* The move has this one's kind and row. */
};

static bool
passes(const struct turn *turn, const struct move *move, struct filter filter)
{
	struct move_note note = scene_note(turn->scene, move);

	if (filter.text != NULL)
		return label_matches(
		    &note.label, span_trim(span_of(filter.text)));
	if (filter.row != NULL)
		return note.row == filter.row->index ||
		    note.onward_row == filter.row->index;
	return move->kind == filter.start->kind &&
	    note.row == scene_note(turn->scene, filter.start).row;
}

/* Keeps the buttons that pass the filter. */
static bool
narrow(struct turn *turn, struct filter filter)
{
	struct bar *bar = turn->bar;
	int count = bar->count, kept = 0;

	for (int i = 0; i < count; i++) {
		const struct move *move = turn->buttons[i];

		if (!passes(turn, move, filter))
			continue;
		bar->count = kept++;
		bar->cursor = 0;
		add_button(turn, move);
	}
	if (kept == 0)
		bar_complain(bar, "that is not one of the choices");
	return kept > 0 && ask_which(turn);
}

static bool
pick_button(struct turn *turn, const struct move *move)
{
	if (move->more == NULL)
		return choose(turn, move);
	turn->step = STEP_ARRANGE;
	arrange_open(&turn->arrangement, turn->scene, move, &turn->board->fan,
	    turn->bar);
	return false;
}

/* A card alone is picked, so that all its moves are offered. */
static bool
read_text(struct turn *turn, struct span text)
{
	const struct scene *scene = turn->scene;
	struct span rest = text;
	bool verb = game_verb(scene->game, span_word(&rest)) != NULL;
	struct move_room room;
	struct move move;
	struct why why;

	if (!answer_read_move(scene, text, &move, &room, &why)) {
		bar_complain(turn->bar, why.text);
		return false;
	}
	card c = card_used(&move);
	struct move_note note = scene_note(scene, &move);

	if (turn->step != STEP_PICK)
		start_picking(turn);
	if (move.more != NULL && move.more != &room)
		return pick_button(turn, &move);
	if (c == NO_CARD)
		return choose(turn, &move);
	if (answer_follow_up(scene, &move) == NULL && (verb || !note.routine)) {
		point_at_card(turn, c);
		return choose(turn, &move);
	}
	return pick_card(turn, c) ||
	    (turn->step == STEP_WHICH && note.row != NO_ROW &&
		narrow(turn, (struct filter){.start = &move}));
}

/* A click on the stock or the pile makes the move that uses it. */
static bool
click_stack(struct turn *turn, bool pile)
{
	const struct fan *fan = &turn->board->fan;

	for (int i = 0; i < turn->bar->count; i++) {
		int kind = turn->buttons[i]->kind;

		if (pile ? kind & MOVE_TAKES :
			   kind & MOVE_DRAWS && !(kind & MOVE_TAKES))
			return choose(turn, turn->buttons[i]);
	}
	return pile && fan->cursor != NO_CURSOR &&
	    pick_card(turn, fan->cards[fan->cursor].card);
}

static bool
click(struct turn *turn, struct spot spot)
{
	const struct fan *fan = &turn->board->fan;

	if (spot.kind == SPOT_BUTTON && spot.index < turn->bar->count)
		return pick_button(turn, turn->buttons[spot.index]);
	if (spot.kind == SPOT_STOCK || spot.kind == SPOT_PILE)
		return click_stack(turn, spot.kind == SPOT_PILE);
	if (spot.kind == SPOT_ROW && fan->cursor != NO_CURSOR &&
	    fan->cards[fan->cursor].raised)
		return pick_card(turn, fan->cards[fan->cursor].card) ||
		    (turn->step == STEP_WHICH &&
			narrow(turn, (struct filter){.row = &spot}));
	if (spot.kind != SPOT_CARD || spot.index >= fan->count)
		return false;
	card c = fan->cards[spot.index].card;

	/* Reading the name of a card that has no move gives the reason. */
	if (next_use(turn, c, NULL) == NULL)
		return c != stack_top(&turn->scene->view.pile) &&
		    read_text(turn, span_of(card_name(c).text));
	point(turn, turn->bar->count + spot.index);
	return pick_card(turn, c);
}

static bool
pick_key(struct turn *turn, struct key key)
{
	const struct fan *fan = &turn->board->fan;
	int buttons = turn->bar->count;
	int place = fan->cursor != NO_CURSOR ? buttons + fan->cursor :
					       turn->bar->cursor;

	if (key.press == PRESS_LEFT || key.press == PRESS_RIGHT)
		point_after(turn, place, key.press == PRESS_LEFT ? -1 : 1);
	else if (key.press == PRESS_HOME ||
	    ((key.press == PRESS_UP || key.press == PRESS_DOWN) &&
		place < buttons))
		point_after(
		    turn, key.press == PRESS_HOME ? buttons - 1 : place, 1);
	else if (key.press == PRESS_END)
		point_after(turn, 0, -1);
	else if ((key.press == PRESS_UP || key.press == PRESS_DOWN) &&
	    buttons > 0)
		point(turn, 0);
	else if (key.press == PRESS_CLICK)
		return click(turn, key.spot);
	else if (key.press == PRESS_ENTER)
		return place < buttons ?
		    pick_button(turn, turn->buttons[place]) :
		    pick_card(turn, fan->cards[fan->cursor].card);
	return false;
}

/* The cursor follows what is being typed. */
static void
follow_typing(struct turn *turn)
{
	struct bar *bar = turn->bar;
	struct span text = span_trim(span_of(bar->typed));
	struct move_room room;
	struct move move;
	struct why unused;

	if (turn->step != STEP_PICK) {
		if (typed_button(bar) != NO_CURSOR)
			bar->cursor = typed_button(bar);
	} else if (!span_empty(text) &&
	    answer_read_move(turn->scene, text, &move, &room, &unused))
		point_at_move(turn, &move);
}

static bool
take_line(struct turn *turn)
{
	struct bar *bar = turn->bar;
	char line[TYPED_MAX];
	int button = typed_button(bar);

	strlcpy(line, bar->typed, sizeof(line));
	bar->typed[0] = '\0';
	if (turn->step == STEP_WHICH && button != NO_CURSOR)
		return narrow(turn, (struct filter){.text = line});
	if (turn->step == STEP_PICK && button != NO_CURSOR &&
	    turn->buttons[button]->more != NULL)
		return pick_button(turn, turn->buttons[button]);
	return read_text(turn, span_trim(span_of(line)));
}

static bool
take_key(struct turn *turn, struct key key)
{
	struct bar *bar = turn->bar;
	bool typed = bar->typed[0] != '\0';

	if (turn->step == STEP_ARRANGE && !typed &&
	    arrange_key(&turn->arrangement, key))
		return false;
	if (key_edit(key, bar)) {
		follow_typing(turn);
		return false;
	}
	if (key.press == PRESS_ENTER && typed &&
	    (turn->step == STEP_PICK || turn->step == STEP_WHICH ||
		typed_button(bar) == NO_CURSOR))
		return take_line(turn);
	if (turn->step == STEP_PICK && key.press != PRESS_ESCAPE)
		return pick_key(turn, key);
	if (key.press == PRESS_ESCAPE || key.press == PRESS_ERASE ||
	    (key.press == PRESS_CLICK && key.spot.kind == SPOT_CARD)) {
		go_back(turn);
		return false;
	}
	if (turn->step == STEP_WHICH && key.press == PRESS_CLICK &&
	    key.spot.kind == SPOT_ROW)
		return narrow(turn, (struct filter){.row = &key.spot});
	if (key.press == PRESS_UP || key.press == PRESS_DOWN)
		key.press = key.press == PRESS_UP ? PRESS_LEFT : PRESS_RIGHT;
	if (!key_press_button(key, bar))
		return false;
	if (turn->step == STEP_WHICH)
		return choose(turn, turn->buttons[bar->cursor]);
	if (turn->step == STEP_ARRANGE && bar->cursor == 0)
		return arrange_read(&turn->arrangement, &turn->chosen);
	if (turn->step == STEP_SURE && bar->cursor == 1)
		return true;
	go_back(turn);
	return false;
}

bool
turn_key(struct turn *turn, struct key key)
{
	if (take_key(turn, key))
		return true;
	light(turn);
	return false;
}

bool
turn_advise(struct turn *turn, const struct move *move)
{
	if (turn->step == STEP_WHICH) {
		int button = 0;

		while (
		    button < turn->bar->count && turn->buttons[button] != move)
			button++;
		if (button == turn->bar->count)
			return false;
		turn->bar->cursor = button;
	} else {
		start_picking(turn);
		point_at_move(turn, move);
	}
	turn->advised = move;
	light(turn);
	return true;
}

void
turn_open(struct turn *turn, struct board *board, struct bar *bar, card fresh)
{
	turn->scene = &board->scene;
	turn->board = board;
	turn->bar = bar;
	turn->fresh = fresh;
	turn->advised = NULL;
	start_picking(turn);
	light(turn);
}
