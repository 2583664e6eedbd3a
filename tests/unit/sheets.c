/* Seeded games, written in each shape of sheet, must read as they were made. */
#include <stdio.h>

#include "cards/name.h"
#include "cards/rng.h"
#include "check.h"
#include "score/read/read.h"

enum { GAMES = 400, ROUNDS = 7, MOST_SEATS = 8, MOST_CARDS = 8 };

static const char *const names[MOST_SEATS] = {
    "Ann", "Grandma Jo", "Zoë", "小明", "Player 2", "O'Neil", "Bob", "Jack"};

struct made_game {
	int seats, rounds, games_read;
	struct {
		char text[3 * MOST_CARDS + 1];
		int points;
	} entries[ROUNDS][MOST_SEATS];
	int totals[MOST_SEATS];
};

/* Deals a hand, and writes it as its cards or as its points. */
static int
make_entry(struct rng *rng, char *text, size_t size)
{
	int count = 1 + rng_below(rng, MOST_CARDS), points = 0;
	int rank = rng_below(rng, RANKS);

	for (int i = 0; i < count; i++) {
		card c =
		    card_of((rank + 5 * i) % RANKS, rng_below(rng, SUITS + 1));

		points += games[0]->points[card_rank(c)];
		strlcat(text, i > 0 ? "+" : "", size);
		strlcat(text, card_name(c).text, size);
	}
	if (rng_below(rng, 2))
		snprintf(text, size, "%d", points);
	return points;
}

static void
make_game(struct made_game *game, struct rng *rng)
{
	*game = (struct made_game){.seats = 2 + rng_below(rng, MOST_SEATS - 1)};
	game->rounds = 1 + rng_below(rng, ROUNDS);
	for (int round = 0; round < game->rounds; round++) {
		int out = rng_below(rng, game->seats);

		for (int seat = 0; seat < game->seats; seat++) {
			char *text = game->entries[round][seat].text;
			size_t size = sizeof(game->entries[round][seat].text);

			if (seat == out)
				strlcpy(text, rng_below(rng, 2) ? "out" : "0",
				    size);
			else
				game->totals[seat] +=
				    game->entries[round][seat].points =
					make_entry(rng, text, size);
		}
	}
}

static void
write_typed(struct output *out, const struct made_game *game, bool headings)
{
	for (int round = 0; round < game->rounds; round++) {
		if (headings)
			output_printf(out, "Hand %d\n", round + 1);
		for (int seat = 0; seat < game->seats; seat++)
			output_printf(out, "%s: %s\n", names[seat],
			    game->entries[round][seat].text);
	}
}

/*
 * Round -1 holds the names, and the round after the last holds the totals.
 * Seat -1 holds the rounds' numbers.
 */
static void
write_cell(
    struct output *out, const struct made_game *game, int round, int seat)
{
	if (round < 0)
		output_text(out, seat < 0 ? "" : names[seat]);
	else if (seat < 0 && round == game->rounds)
		output_text(out, "Total");
	else if (seat < 0 || round == game->rounds)
		output_printf(
		    out, "%d", seat < 0 ? round + 1 : game->totals[seat]);
	else
		output_text(out, game->entries[round][seat].text);
}

static void
write_spreadsheet(struct output *out, const struct made_game *game,
    bool transposed, struct rng *rng)
{
	char separator = ",;\t"[rng_below(rng, 3)];
	const char *mark = rng_below(rng, 2) ? "\"" : "";
	int rounds = game->rounds + rng_below(rng, 2);

	if (rng_below(rng, 2))
		output_printf(out, "Our scores%c\n\n", separator);
	for (int row = -1; row < (transposed ? game->seats : rounds); row++) {
		for (int column = -1;
		     column < (transposed ? rounds : game->seats); column++) {
			output_text(out, mark);
			write_cell(out, game, transposed ? column : row,
			    transposed ? row : column);
			output_printf(out, "%s%c", mark, separator);
		}
		output_char(out, '\n');
	}
}

static bool
compare(void *context, const struct scorecard *scores, struct why *why)
{
	struct made_game *game = context;

	game->games_read++;
	if (scores->seats != game->seats || scores->counted != game->rounds ||
	    scores->finished != (game->rounds == ROUNDS))
		return why_bad(
		    why, "%d seats, %d rounds", scores->seats, scores->counted);
	for (int seat = 0; seat < game->seats; seat++) {
		if (strcmp(scores->players[seat].name.text, names[seat]) != 0 ||
		    scores->totals[seat].points != game->totals[seat])
			return why_bad(
			    why, "the name or total of seat %d", seat + 1);
		for (int round = 0; round < game->rounds; round++)
			if (scorecard_entry(scores, round, seat)->points !=
			    game->entries[round][seat].points)
				return why_bad(
				    why, "the points of round %d", round + 1);
	}
	return true;
}

/* The hands are not dealt from one stock, so they may well clash. */
static void
ignore(void *context, long line, const char *text)
{
	(void)context;
	(void)line;
	(void)text;
}

static void
check_sheet(struct made_game *game, struct span text)
{
	struct score_listener listener = {game, NULL, compare, ignore, NULL};
	struct setup setup = {0};
	struct input in;
	struct source source = {
	    .in = &in, .setup = &setup, .listener = &listener};

	game->games_read = 0;
	input_open_bytes(&in, NULL, text);
	CHECK_THAT(read_scores(&source) && game->games_read == 1,
	    "line %ld: %s\n%.*s", source.line, source.why.text,
	    (int)span_size(text), text.at);
	input_close(&in);
}

int
main(void)
{
	struct rng rng = {1};
	struct output text;
	struct made_game game;

	output_open(&text, OUTPUT_MEMORY);
	for (int i = 0; i < 4 * GAMES; i++) {
		make_game(&game, &rng);
		output_clear(&text);
		if (i & 2)
			write_spreadsheet(&text, &game, i & 1, &rng);
		else
			write_typed(&text, &game, i & 1);
		check_sheet(&game, output_held(&text));
	}
	output_close(&text);
	return 0;
}
