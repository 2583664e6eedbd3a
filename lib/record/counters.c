/* Reads and writes the `so-far` line. */
#include "record/position.h"

/* Reads the N of a name such as unseen-N, as a seat. */
static bool
names_seat(
    struct span name, const char *stem, struct position *position, int *seat)
{
	struct span before;

	if (!span_cut(&name, '-', &before) || !span_is(before, stem) ||
	    !span_int(name, 1, SEATS_MAX, seat))
		return false;
	position_name_seat(position, --*seat);
	return true;
}

static int *
find_own(struct span name, const struct game *game, struct position *position,
    struct state *state, int *most)
{
	for (const struct counter *counter = game->notation->counters;
	     counter->name != NULL; counter++) {
		int *counts = (void *)(state->own + counter->offset), seat = 0;

		*most = counter->most;
		if (counter->by_seat ?
			names_seat(name, counter->name, position, &seat) :
			span_is(name, counter->name))
			return &counts[seat];
	}
	return NULL;
}

/* Gives the count of that name and its limit, or NULL. */
static int *
find(struct span name, const struct game *game, struct position *position,
    struct state *state, int *most)
{
	int seat;

	*most = RULE_NUMBER_MAX;
	if (span_is(name, "turns"))
		return &state->turns;
	if (span_is(name, "shuffles"))
		return &state->shuffles;
	*most = CARDS_MAX;
	if (span_is(name, "unseen-stock"))
		return &position->unseen_stock;
	if (names_seat(name, "unseen", position, &seat))
		return &position->unseen[seat];
	*most = 1;
	if (span_is(name, "blocked"))
		return &position->blocked;
	return find_own(name, game, position, state, most);
}

bool
counters_read(struct position *position, const struct game *game,
    struct state *state, struct span words, struct why *why)
{
	for (struct span word; !span_empty(word = span_word(&words));) {
		struct span value = word, name;
		int most;

		span_cut(&value, '=', &name);
		int *count = find(name, game, position, state, &most);

		if (count == NULL)
			return why_bad(why,
			    "so-far has no count called '%s' in %s: see "
			    "deckhand-format(5)",
			    quote(name).text, game->title);
		if (!span_int(value, 0, most, count))
			return why_bad(why, "'%s' needs a number from 0 to %d",
			    quote(word).text, most);
	}
	return true;
}

struct line {
	struct output *out;
	bool started;
};

static inline void
put(struct line *line, const char *name, int seat, int value)
{
	if (value <= 0)
		return;
	output_text(line->out, line->started ? " " : "so-far ");
	output_text(line->out, name);
	if (seat != NOBODY) {
		output_char(line->out, '-');
		output_number(line->out, (uint64_t)seat + 1);
	}
	output_char(line->out, '=');
	output_number(line->out, (uint64_t)value);
	line->started = true;
}

/* Writes the game's counts for a seat, or with NOBODY those for the table. */
static void
put_own(struct line *line, const struct game *game, const struct state *state,
    int seat)
{
	for (const struct counter *counter = game->notation->counters;
	     counter->name != NULL; counter++) {
		const int *counts =
		    (const void *)(state->own + counter->offset);

		if (counter->by_seat == (seat != NOBODY) &&
		    (counter->matters == NULL || counter->matters(state)))
			put(line, counter->name, seat,
			    counts[counter->by_seat ? seat : 0]);
	}
}

void
counters_write(struct output *out, const struct game *game,
    const struct state *state, bool counted)
{
	struct line line = {out, false};

	put(&line, "turns", NOBODY, state->turns);
	put(&line, "shuffles", NOBODY, state->shuffles);
	put_own(&line, game, state, NOBODY);
	put(&line, "blocked", NOBODY, state->outcome == OUTCOME_BLOCKED);
	for (int seat = 0; seat < state->seats; seat++) {
		const struct holding *holding = &state->hands[seat];

		put_own(&line, game, state, seat);
		if (!counted || !hand_empty(&holding->known))
			put(&line, "unseen", seat, holding->hidden);
	}
	if (!counted && (state->stock.hidden != 0 || state->loose))
		put(&line, "unseen-stock", NOBODY, stack_size(&state->stock));
	if (line.started)
		output_char(out, '\n');
}
