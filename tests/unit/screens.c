/* The table's screens, read as text, and the keys that choose a move. */
#include <stdio.h>

#include "deckhand/draw/board.h"
#include "deckhand/input/turn.h"
#include "games/deuces/deuces.h"
#include "melds/written.h"
#include "named_games.h"
#include "text/width.h"

static struct canvas canvas;
static struct board board;
static struct bar bar;
static struct name names[SEATS_MAX];
static struct moves legal;
static struct turn turn;
static char screen[64 * 1024];

#define SHOWS(text) \
	CHECK_THAT(strstr(screen, text), "no '%s' in\n%s", text, screen)

/* Every line must fill the canvas exactly, whatever its characters' widths. */
static void
read_screen(void)
{
	char *at = screen;

	draw_bar(&canvas, &bar);
	for (int y = 0; y < canvas.height; y++) {
		const char *line = at;

		for (int x = 0; x < canvas.width; x++)
			at = stpcpy(at, canvas_at(&canvas, x, y)->text);
		CHECK_THAT(
		    text_width(span_of(line)) == canvas.width, "%s", line);
		at = stpcpy(at, "\n");
	}
	for (at = screen; !canvas.signs && *at != '\0'; at++)
		CHECK_THAT((unsigned char)*at <= '~', "not ASCII:\n%s", screen);
}

static void
draw(int width, int height, bool signs)
{
	canvas.signs = signs;
	canvas_reset(&canvas, width, height);
	draw_table(&canvas, &board);
	read_screen();
}

static void
open_turn(const struct play *play)
{
	int seat = play_actor(play);

	scene_open(&board.scene, play, names, seat);
	board.scene.you = seat;
	board_open(&board, seat, false);
	play_moves(play, &legal);
	scene_ask(&board.scene, &legal);
	turn_open(&turn, &board, &bar, NO_CARD);
}

/* Says whether a part of the screen that takes that click holds the text. */
static bool
spot_shows(struct spot spot, const char *text)
{
	char seen[1024] = "";

	for (int i = 0; i < canvas.width * canvas.height; i++)
		if (canvas.glyphs[i].spot.kind == spot.kind &&
		    canvas.glyphs[i].spot.index == spot.index)
			strlcat(seen, canvas.glyphs[i].text, sizeof(seen));
	return strstr(seen, text) != NULL;
}

static void
check_hand_is_shown(void)
{
	for (int i = 0; i < board.fan.count; i++) {
		card c = board.fan.cards[i].card;
		struct spot spot = {SPOT_CARD, i};
		char rank[] = {rank_letter(card_rank(c)), '\0'};
		char suit[] = {card_suit_letter(c), '\0'};

		CHECK_THAT(spot_shows(spot, *rank == 'T' ? "10" : rank) &&
			(canvas.signs || spot_shows(spot, suit)),
		    "no %s in\n%s", card_name(c).text, screen);
	}
}

/* Gives seat 1 a large hand, and puts melds in front of the seats in turn. */
static void
crowd(struct play *play, int seats, int cards, int melds, int each)
{
	static const char *const written[] = {"KC KD KH 2S",
	    "4H 5H 6H 2C 8H 9H TH", "9C 9D 9S", "TS JS QS KS AS", "7C 7D 2D"};
	struct state *state = &play->state;
	struct rules rules;
	struct why why;

	CHECK(
	    settings_apply(&(struct settings){0}, &game_deuces, &rules, &why));
	play_open(play, &game_deuces, &rules, seats);
	play_deal(play, 1);
	state->phase = DEUCES_DRAWN;
	state->hands[0].known = (struct hand){{0}};
	for (int i = 0; i < cards; i++)
		hand_add(&state->hands[0].known, card_of(i % RANKS, i % SUITS));
	for (int i = 0; i < melds; i++) {
		struct written text;
		struct meld meld;

		CHECK(written_read(
		    span_of(written[i % LENGTH(written)]), 0, &text, &why));
		CHECK(written_meld(&text, deuces_melding(state), &meld, &why));
		deuces_lay_meld(state, &meld, i / each);
	}
	for (int seat = 0; seat < seats; seat++)
		play->totals[seat].points = 1100 + seat;
	open_turn(play);
}

static void
check_crowded(int seats, int each, int width, int height, bool signs)
{
	static struct play play;
	char text[32];

	crowd(&play, seats, 20, 12, each);
	draw(width, height, signs);
	check_hand_is_shown();
	for (int row = 0; row < 12; row++)
		CHECK_THAT(
		    spot_shows((struct spot){SPOT_ROW, row},
			(const char *[]){"K", "10", "9", "A", "7"}[row % 5]),
		    "no meld %d in\n%s", row + 1, screen);
	for (int seat = 0; seat < seats; seat++) {
		snprintf(text, sizeof(text), "%d", 1100 + seat);
		SHOWS(text);
		SHOWS(seat == 0   ? "You" :
			seat > 2  ? names[seat].text :
			seat == 1 ? (signs ? "李小龍" : "???") :
				    "Barth");
	}
	SHOWS("round 1 of 7: 2 trips");
	SHOWS("stock ");
	SHOWS("The contract is down");
	SHOWS("Your turn: add, swap or discard a card.");
}

static void
test_overflow(void)
{
	static struct play play;

	crowd(&play, 12, 52, 48, 4);
	draw(80, 24, false);
	check_hand_is_shown();
	SHOWS("to see all 48");
	board.lit_row = 47;
	draw(80, 24, false);
	SHOWS("48>");
	canvas_reset(&canvas, 79, 24);
	CHECK(draw_too_small(&canvas));
	read_screen();
	SHOWS("too small");
	canvas_reset(&canvas, 80, 24);
	CHECK(!draw_too_small(&canvas));
}

static void
test_sorting(void)
{
	const card cards[] = {card_of(DEUCE, CLUBS), card_of(ACE, CLUBS),
	    JOKER_CARD, card_of(FIVE, HEARTS), card_of(DEUCE, SPADES)};
	struct hand hand = hand_of(cards, LENGTH(cards));
	struct fan fan;

	for (int by_rank = 0; by_rank <= 1; by_rank++) {
		fan_open(&fan, &hand, set_of_rank(DEUCE), by_rank);
		CHECK(fan.cards[by_rank].card == cards[1]);
		CHECK(fan.cards[!by_rank].card == cards[3]);
		CHECK(fan.cards[2].card == cards[0] &&
		    fan.cards[3].card == cards[4]);
		CHECK(fan.count == 5 && fan.cards[4].card == JOKER_CARD);
	}
}

static struct key
random_key(struct rng *rng)
{
	static const char letters[] = "0123456789 tjqkacdhsynlp";
	int kind = rng_below(rng, 4);
	int glyph = rng_below(rng, canvas.width * canvas.height);

	if (kind == 0)
		return (struct key){PRESS_CHARACTER,
		    .character = letters[rng_below(rng, LENGTH(letters) - 1)]};
	if (kind == 1)
		return (struct key){.press = PRESS_ENTER};
	return (struct key){
	    kind == 2 ? PRESS_CLICK : (enum press)rng_below(rng, PRESS_CLICK),
	    .spot = canvas.glyphs[glyph].spot};
}

static struct move
press_at_random(struct rng *rng)
{
	for (int keys = 0; !turn_key(&turn, random_key(rng)); keys++)
		CHECK_THAT(keys < 1000, "no way out of\n%s", screen);
	bar.typed[0] = '\0';
	return kept_move_get(&turn.chosen);
}

/* After a hint, Enter alone leads to the move, with a yes to any warning. */
static struct move
follow_advice(const struct move *advised)
{
	turn_advise(&turn, advised);
	for (int keys = 0; !turn_key(&turn, (struct key){.press = PRESS_ENTER});
	     keys++) {
		CHECK(keys < 2);
		if (bar.alarming)
			turn_key(&turn, (struct key){.press = PRESS_RIGHT});
	}
	CHECK(turn.chosen.move.bits == advised->bits);
	return kept_move_get(&turn.chosen);
}

static void
test_keys(struct play *play, struct rng *rng)
{
	struct why why;

	for (int moves = 0; moves < 150 && !play_round_over(play); moves++) {
		open_turn(play);
		if (moves % 10 == 0) {
			draw(80, 24, false);
			check_hand_is_shown();
		}
		struct move move = rng_below(rng, 2) ?
		    press_at_random(rng) :
		    follow_advice(&legal.list[rng_below(rng, legal.count)]);

		CHECK_THAT(game_check(play->game, &play->state, &move, &why),
		    "%s", why.text);
		play_step(play, &move);
	}
}

int
main(void)
{
	static const char *const called[SEATS_MAX] = {"Ann", "李小龍",
	    "Bartholomew-the-Younger-of-Kent", "Dev", "Eli", "Fay", "Gus",
	    "Hana", "Ivo", "Jo", "Kit", "Lena"};

	for (int seat = 0; seat < SEATS_MAX; seat++)
		strlcpy(
		    names[seat].text, called[seat], sizeof(names[seat].text));
	for (int signs = 0; signs <= 1; signs++) {
		check_crowded(4, 3, 80, 24, signs);
		check_crowded(6, 2, 80, 24, signs);
		check_crowded(12, 2, 80, 24, signs);
		check_crowded(12, 2, 132, 43, signs);
	}
	test_overflow();
	test_sorting();
	test_named_games(test_keys);
	canvas_close(&canvas);
	return 0;
}
