/* The table of each player's costs, by kind of choice, and costliest moves. */
#include "review/review.h"

#include <inttypes.h>
#include <math.h>

#include "report/grid.h"
#include "text/array.h"

enum { KINDS_MAX = 8, COSTLIEST = 5, INDENT = 2, KIND_WIDTH = 18 };

struct kind_sum {
	const char *kind;
	uint64_t choices;
	struct cost_sum costs;
};

struct reviewed_player {
	struct reviewed_choice latest;
	uint64_t games;
	struct kind_sum all, kinds[KINDS_MAX];
	struct reviewed_choice costliest[COSTLIEST];
	int kind_count, costliest_count;
};

/* One name is a player of its own in each game and unit. */
static struct reviewed_player *
player_of(struct summary *summary, const struct reviewed_choice *choice)
{
	for (size_t i = 0; i < arrlenu(summary->players); i++) {
		const struct reviewed_choice *latest =
		    &summary->players[i].latest;

		if (latest->game == choice->game &&
		    strcmp(latest->title, choice->title) == 0 &&
		    latest->scoring.by_points == choice->scoring.by_points &&
		    strcmp(latest->player.text, choice->player.text) == 0)
			return &summary->players[i];
	}
	arrput(summary->players, (struct reviewed_player){.all.kind = "all"});
	return &arrlast(summary->players);
}

static void
add_to_sum(struct kind_sum *sum, const struct appraisal *appraisal)
{
	sum->choices++;
	cost_sum_add(&sum->costs, appraisal);
}

static void
add_by_kind(
    struct reviewed_player *player, const struct reviewed_choice *choice)
{
	int i = 0;

	while (i < player->kind_count &&
	    strcmp(player->kinds[i].kind, choice->kind) != 0)
		i++;
	if (i == KINDS_MAX)
		return;
	player->kind_count += i == player->kind_count;
	player->kinds[i].kind = choice->kind;
	add_to_sum(&player->kinds[i], &choice->appraisal);
}

static void
add_if_costly(
    struct reviewed_player *player, const struct reviewed_choice *choice)
{
	struct reviewed_choice *list = player->costliest;
	int at = player->costliest_count;

	if (choice->appraisal.gap <= 0)
		return;
	player->costliest_count += at < COSTLIEST;
	for (; at > 0 && list[at - 1].appraisal.gap < choice->appraisal.gap;
	     at--)
		if (at < COSTLIEST)
			list[at] = list[at - 1];
	if (at < COSTLIEST)
		list[at] = *choice;
}

void
summary_add(struct summary *summary, const struct reviewed_choice *choice)
{
	struct reviewed_player *player = player_of(summary, choice);

	player->games += choice->game_number != player->latest.game_number;
	player->latest = *choice;
	add_to_sum(&player->all, &choice->appraisal);
	add_by_kind(player, choice);
	add_if_costly(player, choice);
}

static int
by_cost(const void *one, const void *other)
{
	const struct kind_sum *a = one, *b = other;
	double first = a->costs.cost, second = b->costs.cost;

	return first != second ? (first < second) - (first > second) :
				 strcmp(a->kind, b->kind);
}

static void
add_sum(struct grid *grid, const struct kind_sum *sum, uint64_t played)
{
	grid_text(grid, sum->kind);
	grid_figure(grid, "%" PRIu64, sum->choices);
	grid_figure(grid, "%.1f", sum->costs.cost / (double)played);
	grid_figure(grid, "%.1f", sqrt(sum->costs.variance) / (double)played);
	grid_end_row(grid);
}

static void
write_kinds(struct output *out, const struct reviewed_player *player)
{
	struct grid grid = {.out = out, .indent = INDENT};
	struct kind_sum kinds[KINDS_MAX];

	memcpy(kinds, player->kinds, sizeof(kinds));
	qsort(kinds, (size_t)player->kind_count, sizeof(kinds[0]), by_cost);
	output_char(out, '\n');
	/* The room for any kind makes all the players' tables line up. */
	grid_textf(&grid, "%-*s", KIND_WIDTH, "kind of choice");
	grid_headings(&grid, "choices|cost a game|error");
	grid_end_row(&grid);
	for (int i = 0; i < player->kind_count; i++)
		add_sum(&grid, &kinds[i], player->games);
	add_sum(&grid, &player->all, player->games);
	grid_finish(&grid);
}

static void
write_costliest(struct output *out, const struct reviewed_player *player)
{
	struct grid grid = {.out = out, .indent = INDENT};

	output_char(out, '\n');
	grid_headings(&grid, "game|round|line|cost |error|move|better");
	grid_end_row(&grid);
	for (int i = 0; i < player->costliest_count; i++) {
		const struct reviewed_choice *choice = &player->costliest[i];
		const struct appraisal *appraisal = &choice->appraisal;

		grid_figure(&grid, "%" PRIu64, choice->game_number);
		grid_int(&grid, choice->round);
		grid_int(&grid, choice->line);
		grid_figure(&grid, "%.1f%c", appraisal->gap,
		    appraisal_is_blunder(appraisal, &choice->scoring) ? '!' :
									' ');
		grid_figure(&grid, "%.1f", appraisal->error);
		grid_text(&grid, choice->move.text);
		grid_text(&grid, choice->best.text);
		grid_end_row(&grid);
	}
	grid_finish(&grid);
}

void
summary_write(const struct summary *summary, struct output *out)
{
	for (size_t i = 0; i < arrlenu(summary->players); i++) {
		const struct reviewed_player *player = &summary->players[i];

		output_printf(out,
		    "%s%s: %" PRIu64 " game%s of %s, with costs in %s\n",
		    i > 0 ? "\n" : "", player->latest.player.text,
		    player->games, player->games == 1 ? "" : "s",
		    player->latest.title,
		    player->latest.scoring.by_points ? "points" :
						       "per cent of winning");
		write_kinds(out, player);
		if (player->costliest_count > 0)
			write_costliest(out, player);
	}
}

void
summary_free(struct summary *summary)
{
	arrfree(summary->players);
}
