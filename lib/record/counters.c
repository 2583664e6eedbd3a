#include "record/counters.h"

/* Reads the N of a name such as buys-N, as a seat. */
static bool
names_seat(
    struct span name, const char *stem, struct position *position, int *seat)
{
	struct span before;

	if (!span_cut(&name, '-', &before) || !span_is(before, stem) ||
	    !span_int(name, 1, SEATS_MAX, seat))
		return false;
	if (*seat > position->seats)
		position->seats = *seat;
	--*seat;
	return true;
}

static int *
find(
    struct span name, struct position *position, struct state *state, int *most)
{
	int seat;

	*most = NO_LIMIT - 1;
	if (span_is(name, "turns"))
		return &state->turns;
	if (span_is(name, "shuffles"))
		return &state->shuffles;
	if (span_is(name, "draws"))
		return &state->draws;
	if (span_is(name, "passes"))
		return &state->passes;
	if (names_seat(name, "buys", position, &seat))
		return &state->buys[seat];
	*most = CARDS_MAX;
	if (span_is(name, "unseen-stock"))
		return &position->unseen[SEATS_MAX];
	if (names_seat(name, "unseen", position, &seat))
		return &position->unseen[seat];
	*most = 1;
	if (span_is(name, "just-down"))
		return &state->just_down;
	return span_is(name, "blocked") ? &position->blocked : NULL;
}

bool
counters_read(struct position *position, struct state *state, struct span words,
    struct why *why)
{
	for (struct span word; !span_empty(word = span_word(&words));) {
		struct span value = word, name;
		int most;

		span_cut(&value, '=', &name);
		int *counter = find(name, position, state, &most);

		if (counter == NULL)
			return why_bad(why,
			    "so-far has no count called '%s': see "
			    "deckhand-format(5)",
			    quote(name).text);
		if (!span_int(value, 0, most, counter))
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
	if (seat != NOBODY)
		output_number(line->out, (uint64_t)seat + 1);
	output_char(line->out, '=');
	output_number(line->out, (uint64_t)value);
	line->started = true;
}

void
counters_write(struct output *out, const struct state *state, bool counted)
{
	struct line line = {out, false};

	put(&line, "turns", NOBODY, state->turns);
	put(&line, "shuffles", NOBODY, state->shuffles);
	/* A turn that is `drawn` has one draw, unless this says more. */
	put(&line, "draws", NOBODY, state->rules.draws > 1 ? state->draws : 0);
	put(&line, "passes", NOBODY, state->passes);
	put(&line, "just-down", NOBODY, state->just_down);
	put(&line, "blocked", NOBODY, state->outcome == OUTCOME_BLOCKED);
	for (int seat = 0; seat < state->seats; seat++) {
		const struct holding *holding = &state->hands[seat];

		put(&line, "buys-", seat, state->buys[seat]);
		if (!counted || !hand_empty(&holding->known))
			put(&line, "unseen-", seat, holding->hidden);
	}
	if (!counted && (state->stock.hidden != 0 || state->loose))
		put(&line, "unseen-stock", NOBODY, stack_size(&state->stock));
	if (line.started)
		output_char(out, '\n');
}
