/* A person changes which cards go in which group of a proposed move. */
#include "deckhand/input/turn.h"

static const struct legend legends[] = {
    {"Enter", "agree", ORDER_NONE},
    {"Left, Right", "pick a card", ORDER_NONE},
    {"Space, Up, Down", "regroup it", ORDER_NONE},
    {"Esc", "back", ORDER_NONE},
    {0},
};

static int
group_of(const struct arrangement *arrangement, int place)
{
	char mark = arrangement->fan->cards[place].mark;

	return mark != 0 ? mark - '0' : 0;
}

/* Puts a card last in a group, or with 0 in none. */
static void
set_group(struct arrangement *arrangement, int place, int group)
{
	struct fan_card *held = &arrangement->fan->cards[place];
	int kept = 0;

	for (int i = 0; i < arrangement->count; i++)
		if (arrangement->places[i] != place)
			arrangement->places[kept++] = arrangement->places[i];
	if (group > 0)
		arrangement->places[kept++] = place;
	arrangement->count = kept;
	held->mark = (char)(group > 0 ? '0' + group : 0);
	held->raised = group > 0;
}

static void
write_groups(struct output *out, const struct arrangement *arrangement)
{
	output_text(
	    out, game_word(arrangement->scene->game, arrangement->proposed));
	for (int group = 1; group <= arrangement->groups; group++) {
		if (group > 1)
			output_text(out, " /");
		for (int i = 0; i < arrangement->count; i++) {
			int place = arrangement->places[i];

			if (group_of(arrangement, place) == group)
				card_write(
				    out, arrangement->fan->cards[place].card);
		}
	}
}

bool
arrange_read(struct arrangement *arrangement, struct kept_move *kept)
{
	const struct scene *scene = arrangement->scene;
	struct move move = *arrangement->proposed;
	struct move_room room;
	struct output text;
	struct why why;

	output_open(&text, OUTPUT_MEMORY);
	write_groups(&text, arrangement);
	bool legal = !arrangement->changed ||
	    (game_read_move(scene->game, &scene->view, scene->viewer,
		 output_held(&text), &move, &room, &why) &&
		game_check(scene->game, &scene->view, &move, &why));

	if (legal) {
		kept_move_set(kept, &move);
		output_clear(&text);
		narrate_choice(&text, scene, &move);
		bar_say(arrangement->bar, "Will you %.*s?",
		    (int)span_size(output_held(&text)), text.start);
	} else
		bar_complain(arrangement->bar, why.text);
	output_close(&text);
	return legal;
}

static void
add_group(struct arrangement *arrangement, const struct row *row)
{
	arrangement->groups++;
	for (int i = 0; i < row->count; i++) {
		int place = fan_find(arrangement->fan, row->cards[i].card);

		/* Copies of a card lie side by side. */
		while (group_of(arrangement, place) > 0)
			place--;
		set_group(arrangement, place, arrangement->groups);
	}
}

void
arrange_open(struct arrangement *arrangement, const struct scene *scene,
    const struct move *proposed, struct fan *fan, struct bar *bar)
{
	struct row row;
	struct kept_move unused;

	*arrangement = (struct arrangement){
	    .scene = scene, .proposed = proposed, .fan = fan, .bar = bar};
	for (int place = 0; place < fan->count; place++)
		set_group(arrangement, place, 0);
	while (scene_laid_row(scene, proposed, arrangement->groups, &row))
		add_group(arrangement, &row);
	fan->cursor = 0;
	bar_clear(bar, legends);
	bar_add(bar, "yes");
	bar_add(bar, "no");
	arrange_read(arrangement, &unused);
}

bool
arrange_key(struct arrangement *arrangement, struct key key)
{
	struct fan *fan = arrangement->fan;
	int choices = arrangement->groups + 1, group;
	int32_t typed = key.press == PRESS_CHARACTER ? key.character : 0;
	bool clicked = key.press == PRESS_CLICK && key.spot.kind == SPOT_CARD &&
	    key.spot.index < fan->count;
	struct kept_move unused;

	if (key.press == PRESS_LEFT || key.press == PRESS_RIGHT) {
		fan->cursor += key.press == PRESS_LEFT ? fan->count - 1 : 1;
		fan->cursor %= fan->count;
		return true;
	}
	if (clicked)
		fan->cursor = key.spot.index;
	if (typed >= '0' && typed < '0' + choices)
		group = typed - '0';
	else if (clicked || typed == ' ' || key.press == PRESS_UP)
		group = group_of(arrangement, fan->cursor) + 1;
	else if (key.press == PRESS_DOWN)
		group = group_of(arrangement, fan->cursor) + choices - 1;
	else
		return false;
	set_group(arrangement, fan->cursor, group % choices);
	arrangement->changed = true;
	arrange_read(arrangement, &unused);
	return true;
}
