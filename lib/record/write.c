#include "record/write.h"

#include "record/position.h"

static void
write_seed(struct output *out, const struct play *play)
{
	output_char(out, ' ');
	output_number(out, play->seed);
	output_char(out, ' ');
	output_number(out, play->number);
}

void
record_write_header(struct output *out, const struct play *play,
    const struct name *names, int viewer)
{
	output_text(out, "game ");
	output_text(out, play->game->name);
	output_char(out, '\n');
	rules_write(out, &play->state.rules, play->game, play->state.seats);
	if (view_has_seed(play, viewer)) {
		output_text(out, "seed");
		write_seed(out, play);
		output_char(out, '\n');
	}
	if (names == NULL)
		return;
	output_text(out, "players");
	for (int seat = 0; seat < play->state.seats; seat++) {
		output_char(out, ' ');
		output_span(out, name_span(&names[seat]));
	}
	output_char(out, '\n');
}

void
record_write_round(struct output *out, const struct play *play)
{
	if (play->state.round == 0 ||
	    !game_numbers_rounds(play->game, &play->state.rules))
		return;
	output_text(out, "round");
	output_field(out, play->state.round);
	output_text(out, play->only ? " only\n" : "\n");
}

void
record_write_briefing(struct output *out, const struct play *play)
{
	const struct rules *rules = &play->state.rules;

	if (play->game->notation->write_briefing != NULL)
		play->game->notation->write_briefing(out, &play->state);
	if (!rules->scoring.by_points)
		return;
	output_text(out, "card-points");
	for (int rank = 0; rank < RANKS + (rules->jokers > 0); rank++) {
		output_char(out, ' ');
		output_char(out, rank_letter(rank));
		output_char(out, '=');
		output_number(out, (uint64_t)rules->points[rank]);
	}
	output_char(out, '\n');
}

static void
write_stack(struct output *out, const char *keyword, const struct stack *stack)
{
	output_text(out, keyword);
	cards_write_reversed(out, stack->cards, stack->known);
	output_char(out, '\n');
}

/* Writes nothing, and returns false, unless every size is known. */
static bool
write_counts(struct output *out, const struct state *state)
{
	if (state->stock.hidden == UNCOUNTED)
		return false;
	for (int seat = 0; seat < state->seats; seat++)
		if (state->hands[seat].hidden == UNCOUNTED)
			return false;
	output_text(out, "counts");
	for (int seat = 0; seat < state->seats; seat++)
		output_field(out, holding_size(&state->hands[seat]));
	output_field(out, stack_size(&state->stock));
	output_char(out, '\n');
	return true;
}

/*
 * A view always has a `counts` line, and so needs no line for an empty stock or
 * for another seat's empty hand.
 */
static void
write_state(struct output *out, const struct game *game,
    const struct state *state, int viewer)
{
	const struct stack *stock = &state->stock;
	bool view = viewer != EVERYTHING;

	for (int seat = 0; seat < state->seats; seat++) {
		const struct holding *holding = &state->hands[seat];

		if (holding->hidden == UNCOUNTED ||
		    (hand_empty(&holding->known) &&
			(holding->hidden > 0 || (view && seat != viewer))))
			continue;
		output_text(out, "hand");
		output_field(out, seat + 1);
		hand_write(out, &holding->known);
		output_char(out, '\n');
	}
	bool counted =
	    (view || !state_is_open(state)) && write_counts(out, state);

	if (state->pile.known > 0 || state->pile.hidden == 0)
		write_stack(out, "pile", &state->pile);
	if (!view && stock->hidden == 0 && !state->loose)
		write_stack(out, "stock", stock);
	if (game->notation->write_lines != NULL)
		game->notation->write_lines(out, state, view);
	output_text(out, "turn");
	output_field(out, state->turn + 1);
	if (game->notation->write_phase != NULL)
		game->notation->write_phase(out, state);
	output_char(out, '\n');
	counters_write(out, game, state, counted);
}

void
record_write_position(struct output *out, const struct play *play, int viewer)
{
	struct state view;

	if (viewer != EVERYTHING)
		view_state(&view, play->game, &play->state, viewer);
	write_state(out, play->game,
	    viewer == EVERYTHING ? &play->state : &view, viewer);
}

void
record_write_move(struct output *out, const struct play *play, int viewer)
{
	struct move move = view_move(play->made, viewer);

	if (play->shuffled)
		write_stack(out, "shuffle", view_new_stock(play, viewer));
	output_number(out, move.seat + 1U);
	output_char(out, ' ');
	game_write_move(play->game, out, &move);
	output_char(out, '\n');
}

void
record_write_fault(struct output *out, const struct play *play, int seat)
{
	output_printf(out, "fault %d %s\n", seat + 1,
	    fault_word(play->totals[seat].fault));
}

void
record_write_end(struct output *out, const struct play *play)
{
	if (play->state.outcome == OUTCOME_OUT) {
		output_text(out, "end out");
		output_field(out, play->state.turn + 1);
		output_char(out, '\n');
	} else
		output_text(out, "end blocked\n");
}

void
record_write_points(struct output *out, const struct play *play)
{
	output_text(out, "points");
	for (int seat = 0; seat < play->state.seats; seat++)
		output_field(out, play->points[seat]);
	output_char(out, '\n');
}

void
record_write_result(struct output *out, const struct play *play,
    const struct name *names, int viewer)
{
	output_text(out, "result ");
	output_text(out, play->game->name);
	if (view_has_seed(play, viewer))
		write_seed(out, play);
	else
		output_text(out, " - -");
	for (int seat = 0; seat < play->state.seats; seat++) {
		output_char(out, ' ');
		output_span(out, name_span(&names[seat]));
		output_char(out, ':');
		output_number(out, (uint64_t)play_place(play, seat));
		output_char(out, ':');
		output_number(out, (uint64_t)play->totals[seat].points);
		if (play->totals[seat].fault != FAULT_NONE) {
			output_char(out, ':');
			output_text(out, fault_word(play->totals[seat].fault));
		}
	}
	output_char(out, '\n');
}
