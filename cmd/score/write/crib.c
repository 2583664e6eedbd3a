#include "score/write/crib.h"

#include <ctype.h>

#include "cards/name.h"
#include "report/page.h"
#include "score/write/page.h"
#include "score/write/words.h"

enum { FACE_VALUE = -1 };

/* A higher limit on the rounds only stops a game that is stuck. */
enum { ROUNDS_IN_REACH = 100 };

enum {
	UNNAMED_COLUMNS = 6,
	OPEN_ROUNDS = 12, /* the rows for a game of any number of rounds */
	ROOMY_ROUNDS = 8, /* More contracts than these need smaller print. */
	PHONE_ROOM = 16,  /* the characters of names that fit across a phone */
	PAPER_ROOM = 52
};

static const unsigned char crib_style[] = {
#include "score/crib.css.inc"
};

static int
fewest_seats(const struct scorecard *scores)
{
	return scores->seats > 2 ? scores->seats : 2;
}

static int
decks_for(const struct scorecard *scores, int seats)
{
	return game_decks(scores->game, &scores->rules, seats);
}

static int
cards_for(const struct scorecard *scores, int seats)
{
	return scores->game->hand_size(&scores->rules, seats, 1);
}

/* Writes "2 decks".  If the players are unknown, it adds what more need. */
static void
write_amount(struct output *out, const struct scorecard *scores,
    int (*amount)(const struct scorecard *, int), const char *unit)
{
	int fewest = amount(scores, fewest_seats(scores));

	output_printf(out, "%d %s%s", fewest, unit, fewest == 1 ? "" : "s");
	for (int seats = 3;
	     scores->seats == 0 && seats <= scores->game->seats_max; seats++)
		if (amount(scores, seats) != amount(scores, seats - 1))
			output_printf(out, " (%d for %d players or more)",
			    amount(scores, seats), seats);
}

static void
write_deal(struct output *out, const struct scorecard *scores)
{
	output_text(out, "Play with ");
	write_amount(out, scores, decks_for, "deck");
	if (!scores->game->rounds_differ) {
		output_text(out, ", and deal each player ");
		write_amount(out, scores, cards_for, "card");
	}
	output_text(out, ".\n");
}

static void
write_ending(struct output *out, const struct scorecard *scores)
{
	const struct scoring *scoring = &scores->rules.scoring;
	bool has_target = !scores->only && scoring->target != NO_TARGET;
	bool has_last = !scores->only && scoring->rounds > 1 &&
	    scoring->rounds <= ROUNDS_IN_REACH;

	/* A game whose rounds are alike tells of its totals in its rules. */
	if (scoring->by_points && !scores->game->rounds_differ &&
	    scores->game->words != NULL)
		return;
	if (has_last || has_target)
		output_text(out, "The game ends ");
	if (has_last)
		output_printf(out, "after %d rounds%s", scoring->rounds,
		    has_target ? " or " : "");
	if (has_target)
		output_printf(out, "when a total reaches %d", scoring->target);
	output_text(out, has_last || has_target ? ", and the " : "The ");
	if (scoring->by_points)
		output_printf(out, "%s total wins",
		    scoring->highest_wins ? "highest" : "lowest");
	else
		output_printf(out, "player who goes out %s wins",
		    has_last ? "most often" : "first");
	output_text(out, ".\n");
}

static bool
counts_its_number(const struct rules *rules, int rank)
{
	return rank >= DEUCE && rank <= TEN &&
	    rules->points[rank] == rank - DEUCE + 2;
}

/* The joker comes after the last rank, and counts only if it is in play. */
static int
ranks_in_play(const struct rules *rules)
{
	return rules->jokers > 0 ? RANKS_AND_JOKER : RANKS;
}

/* A five that counts 5 is at face value only if other ranks are too. */
static int
value_of(const struct rules *rules, int rank)
{
	int at_face = 0;

	for (int other = DEUCE; other < TEN; other++)
		at_face += counts_its_number(rules, other);
	return at_face > 2 && rank != TEN && counts_its_number(rules, rank) ?
	    FACE_VALUE :
	    rules->points[rank];
}

/* Writes the ranks of that value, as in "Deuces to sevens and nines". */
static void
write_ranks(struct output *out, const struct rules *rules, int value)
{
	struct {
		int first, last;
	} runs[RANKS_AND_JOKER];
	int count = 0;

	for (int rank = 0; rank < ranks_in_play(rules); rank++) {
		if (value_of(rules, rank) != value)
			continue;
		int last = rank;

		while (last < ACE && value_of(rules, last + 1) == value)
			last++;
		runs[count].first = rank;
		rank = runs[count++].last = last - rank >= 2 ? last : rank;
	}
	for (int i = 0; i < count; i++) {
		const char *name = rank_plural(runs[i].first);

		if (i == 0)
			output_char(out, (char)toupper((unsigned char)*name++));
		else
			output_text(out, i == count - 1 ? " and " : ", ");
		output_text(out, name);
		if (runs[i].last != runs[i].first)
			output_printf(out, " to %s", rank_plural(runs[i].last));
	}
}

/* Returns the highest value below that one, or less than any if none is. */
static int
value_below(const struct rules *rules, int limit)
{
	int highest = FACE_VALUE - 1;

	for (int rank = 0; rank < ranks_in_play(rules); rank++) {
		int value = value_of(rules, rank);

		if (value < limit && value > highest)
			highest = value;
	}
	return highest;
}

/* Writes each value after its ranks, between the three pieces of text. */
static void
write_points(struct output *out, const struct rules *rules, const char *before,
    const char *between, const char *after)
{
	for (int value = INT_MAX;
	     (value = value_below(rules, value)) >= FACE_VALUE;) {
		output_text(out, before);
		write_ranks(out, rules, value);
		output_text(out, between);
		output_printf(
		    out, value == FACE_VALUE ? "face value" : "%d", value);
		output_text(out, after);
	}
}

static void
write_rules(struct output *out, const struct scorecard *scores)
{
	if (scores->game->words != NULL)
		scores->game->words->write_rules(out, &scores->rules);
}

/* Returns how many rounds have a row.  Where all are alike, it is a guess. */
static int
count_rounds(const struct scorecard *scores)
{
	int last = scores->rules.scoring.rounds;

	if (scores->game->rounds_differ)
		return scores->only ? 1 : last;
	return last > 1 && last < OPEN_ROUNDS ? last : OPEN_ROUNDS;
}

static void
end_row(struct grid *grid, int blanks)
{
	while (blanks-- > 0)
		grid_figure(grid, "%s", "");
	grid_end_row(grid);
}

/* Adds a row for each round, with blank columns for so many players. */
static void
add_rounds(struct grid *grid, const struct scorecard *scores, int players)
{
	const struct game *game = scores->game;
	bool differ = game->rounds_differ;
	int first = differ && scores->only ? scores->first_number : 1;

	grid_text(grid, "Round");
	if (differ) {
		grid_text(grid, "Cards");
		grid_attributes(grid, "class=\"cards\"");
		grid_text(grid, "Contract");
		grid_attributes(grid, "class=\"contract\"");
	}
	for (int seat = 0; seat < players; seat++) {
		grid_text(grid,
		    seat < scores->seats ? scores->players[seat].name.text :
					   "");
		grid_attributes(grid, "class=\"player\"");
	}
	grid_end_row(grid);
	for (int number = first; number < first + count_rounds(scores);
	     number++) {
		grid_int(grid, number);
		if (differ) {
			grid_int(grid,
			    game->hand_size(
				&scores->rules, fewest_seats(scores), number));
			grid_text(
			    grid, game_goal(game, &scores->rules, number).text);
			grid_attributes(grid, "class=\"contract\"");
		}
		end_row(grid, players);
	}
}

void
crib_write(struct output *out, const struct display *display,
    const struct scorecard *scores)
{
	/* Text for a file or a printer is wrapped too. */
	struct display paper = {.columns = 80};
	struct output text;

	output_open(&text, OUTPUT_MEMORY);
	output_printf(&text, "%s\n\n", words_game(scores));
	write_deal(&text, scores);
	write_ending(&text, scores);
	if (scores->game->rounds_differ) {
		struct grid grid = {.out = &text};

		output_char(&text, '\n');
		add_rounds(&grid, scores, 0);
		grid_finish(&grid);
	}
	if (scorecard_uses_points(scores)) {
		output_text(&text, "\nPoints for each card left in a hand\n");
		write_points(&text, &scores->rules, "", ": ", "\n");
	}
	output_char(&text, '\n');
	write_rules(&text, scores);
	display_wrap(out, display->columns > 0 ? display : &paper,
	    output_held(&text), 0);
	output_close(&text);
}

static void
write_blank_sheet(struct output *out, const struct scorecard *scores)
{
	struct grid grid = {.out = out, .format = GRID_HTML};
	int players = scores->seats > 0 ? scores->seats : UNNAMED_COLUMNS;
	bool differ = scores->game->rounds_differ;

	output_printf(out,
	    "<div class=\"sheet%s%s%s%s\" "
	    "style=\"--players: %d; --rounds: %d\">\n",
	    differ && count_rounds(scores) > ROOMY_ROUNDS ? " long" : "",
	    differ ? "" : " plain",
	    score_names_exceed(scores, PHONE_ROOM) ? " narrow" : "",
	    score_names_exceed(scores, PAPER_ROOM) ? " crowded" : "", players,
	    count_rounds(scores));
	add_rounds(&grid, scores, players);
	grid_start_foot(&grid);
	grid_text(&grid, words_result(scores));
	grid_attributes(&grid, "colspan=\"%d\"", differ ? 3 : 1);
	end_row(&grid, players);
	grid_finish(&grid);
	output_text(out, "</div>\n");
}

void
crib_write_page(struct output *out, const struct scorecard *scores)
{
	struct output text;

	output_open(&text, OUTPUT_MEMORY);
	score_page_open(out, words_game(scores), PAGE_FILE(crib_style));
	write_deal(&text, scores);
	write_ending(&text, scores);
	page_element(out, "p", output_held(&text));
	output_clear(&text);
	write_blank_sheet(out, scores);
	output_text(out, "<div class=\"notes\">\n");
	if (scorecard_uses_points(scores)) {
		output_text(
		    out, "<section>\n<h2>Points left in a hand</h2>\n<dl>\n");
		write_points(
		    out, &scores->rules, "<dt>", "</dt><dd>", "</dd>\n");
		output_text(out, "</dl>\n</section>\n");
	}
	output_text(out, "<section>\n<h2>How to play</h2>\n");
	write_rules(&text, scores);
	page_lines(out, "p", &text);
	output_text(out, "</section>\n</div>\n");
	page_close(out);
	output_close(&text);
}
