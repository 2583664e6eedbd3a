#include "score/write/words.h"

#include <inttypes.h>

void
words_title(struct output *out, const struct scorecard *scores)
{
	output_text(out, words_game(scores));
	if (scores->title.text[0] != '\0')
		output_printf(out, ": %s", scores->title.text);
	if (scores->totals_only && scores->date.text[0] != '\0')
		output_printf(out, ", %s", scores->date.text);
}

void
words_deal(struct output *out, const struct scorecard *scores,
    const struct next_deal *deal)
{
	const char *dealer = scores->players[deal->dealer].name.text;
	const char *first = scores->players[deal->first_seat].name.text;

	output_printf(out, "%s deal%s %d card%s each, and %s play%s first.\n",
	    dealer, span_is(span_of(dealer), "you") ? "" : "s", deal->cards,
	    deal->cards == 1 ? "" : "s", first,
	    span_is(span_of(first), "you") ? "" : "s");
	if (deal->contract.text[0] != '\0')
		output_printf(out, "Contract: %s.\n", deal->contract.text);
	if (scores->rules.scoring.target != NO_TARGET)
		output_printf(out, "The game ends when a total reaches %d.\n",
		    scores->rules.scoring.target);
}

void
words_round(struct output *out, const struct scorecard *scores, int number)
{
	output_printf(out, "Round %d", number);
	if (scorecard_last_round(scores) != 0)
		output_printf(out, " of %d", scorecard_last_round(scores));
}

/* Writes the names as in "Ann, Bob and Cy". */
static void
write_names(struct output *out, const struct scorecard *scores,
    const int *seats, int count)
{
	for (int i = 0; i < count; i++) {
		if (i > 0)
			output_text(out, i == count - 1 ? " and " : ", ");
		output_text(out, scores->players[seats[i]].name.text);
	}
}

void
words_leader(struct output *out, const struct scorecard *scores)
{
	bool over = scores->finished &&
	    (!scorecard_is_endless(scores) || scores->counted == 1);
	int leaders[PLAYERS_MAX], count = 0;

	for (int seat = 0; scorecard_has_totals(scores) && seat < scores->seats;
	     seat++)
		if (league_place(scores, seat) == 1)
			leaders[count++] = seat;
	if (count == 0 && scorecard_has_totals(scores) && over)
		output_text(out, "There is no winner.\n");
	if (count == 0)
		return;
	int64_t result = scorecard_result(scores, leaders[0]);

	write_names(out, scores, leaders, count);
	if (count == 1)
		output_text(out, over ? " wins" : " leads");
	else
		output_text(out, over ? " share the win" : " share the lead");
	if (scorecard_uses_points(scores) || !over)
		output_printf(out, " with %" PRId64 " %s%s", result,
		    scorecard_uses_points(scores) ? "point" : "win",
		    result == 1 || result == -1 ? "" : "s");
	output_text(out, ".\n");
}

static void
write_unfinished(struct output *out, const struct scorecard *scores)
{
	int round = scores->counted, missing[PLAYERS_MAX], count = 0;

	for (int seat = 0; seat < scores->seats; seat++)
		if (scorecard_plays(scores, round, seat) &&
		    scorecard_entry(scores, round, seat)->kind == ENTRY_NONE)
			missing[count++] = seat;
	output_printf(out, "Round %d is unfinished, and counts for nothing yet",
	    scores->rounds[round].number);
	output_text(out, count > 0 ? ": it needs " : "");
	write_names(out, scores, missing, count);
	output_text(out, ".\n");
}

void
words_summary(struct output *out, const struct scorecard *scores)
{
	struct next_deal deal;

	words_leader(out, scores);
	for (int seat = 0; seat < scores->seats; seat++)
		if (scores->totals[seat].fault != FAULT_NONE)
			output_printf(out,
			    "%s had a fault, and is placed below all without "
			    "one.\n",
			    scores->players[seat].name.text);
	if (scorecard_round_begun(scores))
		write_unfinished(out, scores);
	else if (!scores->finished && scorecard_next_deal(scores, &deal)) {
		output_printf(out, "Next is round %d: ", deal.number);
		words_deal(out, scores, &deal);
	}
}

void
words_standings(struct output *out, const struct standings_group *group)
{
	const struct scoring *scoring = &group->scoring;

	output_printf(out, "Standings in %s",
	    group->title[0] != '\0' ? group->title : group->game->title);
	if (group->has_sibling)
		output_printf(out, ", for games %s", league_length(group).text);
	if (scoring->highest_wins)
		output_text(out, ", where the highest total wins");
}

static void
add_entry(
    struct grid *grid, const struct scorecard *scores, int round, int seat)
{
	const struct entry *entry = scorecard_entry(scores, round, seat);
	bool counted = round < scores->counted;
	bool has_points = scorecard_uses_points(scores);
	int points = entry_adjusted(entry);

	if (!scorecard_plays(scores, round, seat))
		grid_figure(grid, "left");
	else if (entry->kind == ENTRY_OUT)
		grid_figure(grid, points != 0 ? "out %d" : "out", points);
	else if (entry->kind == ENTRY_SKIP)
		grid_figure(
		    grid, counted && has_points ? "skip %d" : "skip", points);
	else if (entry->kind == ENTRY_NONE && !counted)
		grid_figure(grid, "?");
	else
		grid_figure(grid, has_points ? "%d" : ".", points);
}

static void
add_places(struct grid *grid, const struct scorecard *scores)
{
	grid_text(grid, "Place");
	for (int seat = 0; seat < scores->seats; seat++) {
		int place = league_place(scores, seat);

		grid_figure(grid, place > 0 ? "%d" : "-", place);
	}
	grid_end_row(grid);
}

void
words_fill_rounds(struct grid *grid, const struct scorecard *scores)
{
	int rounds = scores->counted + scorecard_round_begun(scores);

	grid_text(grid, "Round");
	for (int seat = 0; seat < scores->seats; seat++)
		grid_text(grid, scores->players[seat].name.text);
	grid_end_row(grid);
	for (int round = 0; round < rounds; round++) {
		grid_textf(grid, round < scores->counted ? "%d" : "(%d)",
		    scores->rounds[round].number);
		for (int seat = 0; seat < scores->seats; seat++)
			add_entry(grid, scores, round, seat);
		grid_end_row(grid);
	}
	grid_start_foot(grid);
	grid_text(grid, words_result(scores));
	for (int seat = 0; seat < scores->seats; seat++)
		grid_int(grid, scorecard_result(scores, seat));
	grid_end_row(grid);
	if (scorecard_has_totals(scores))
		add_places(grid, scores);
}

void
words_add_player(struct grid *grid, const struct standing *standing)
{
	grid_text(grid, standing->person->name.text);
	if (standing->leads)
		grid_attributes(grid, "class=\"leads\"");
}

void
words_fill_standings(struct grid *grid, const struct standings_group *group)
{
	grid_headings(grid, "Player|Games|Wins|Total|Mean");
	grid_end_row(grid);
	for (int i = 0; i < arrlen(group->standings); i++) {
		const struct standing *standing = &group->standings[i];

		words_add_player(grid, standing);
		grid_int(grid, standing->games);
		grid_int(grid, standing->wins);
		grid_int(grid, standing->total);
		grid_figure(grid, "%.1f", standing_mean(standing));
		grid_end_row(grid);
	}
}

void
terminal_write_rounds(struct output *out, const struct display *display,
    const struct scorecard *scores)
{
	struct grid grid = terminal_grid(out, display);

	words_fill_rounds(&grid, scores);
	grid_finish(&grid);
}

void
terminal_write_standings(struct output *out, const struct display *display,
    const struct league *league)
{
	struct grid grid = terminal_grid(out, display);

	for (int i = 0; i < arrlen(league->groups); i++) {
		output_char(out, '\n');
		words_standings(out, &league->groups[i]);
		output_text(out, "\n\n");
		words_fill_standings(&grid, &league->groups[i]);
		grid_finish(&grid);
	}
}
