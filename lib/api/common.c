/* Errors and setups, which games and environments both have. */
#include "api/private.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "record/write.h"
#include "table/protocol.h"

const char *
deckhand_version(void)
{
	return VERSION;
}

bool
api_fail(
    struct deckhand_error *error, const char *code, const char *format, ...)
{
	va_list values;

	if (error == NULL)
		return false;
	snprintf(error->code, sizeof(error->code), "%s", code);
	va_start(values, format);
	vsnprintf(error->message, sizeof(error->message), format, values);
	va_end(values);
	return false;
}

bool
api_report(struct deckhand_error *error, const struct why *why)
{
	return api_fail(error, why->code != NULL ? why->code : "bad-input",
	    "%s", why->text);
}

void *
api_allocate(size_t size, struct deckhand_error *error)
{
	void *memory = calloc(1, size);

	if (memory == NULL)
		api_fail(error, "no-memory", "out of memory");
	return memory;
}

bool
api_check_seat(const struct play *play, int seat, struct deckhand_error *error)
{
	return (seat >= 1 && seat <= play->state.seats) ||
	    api_fail(error, "no-seat", "there is no seat %d at a table of %d",
		seat, play->state.seats);
}

bool
api_check_hand(const struct play *play, int seat, struct deckhand_error *error)
{
	return play->state.hands[seat].hidden == 0 ||
	    api_fail(error, "hidden", "seat %d has cards that are not known",
		seat + 1);
}

bool
api_check_output(const struct output *out, struct deckhand_error *error)
{
	return out->error == 0 || api_fail(error, "no-memory", "out of memory");
}

const char *
api_text(struct output *out, struct deckhand_error *error)
{
	output_char(out, '\0');
	return api_check_output(out, error) ? out->start : NULL;
}

/* Reads a line of a rule file, or the name of a set, which implies a game. */
static bool
read_rule(struct span line, struct setup *setup, struct why *why)
{
	struct span rule = span_trim(span_uncomment(line)), rest = rule;
	const struct rule_set *set;

	if (span_is(span_word(&rest), "rule"))
		rule = rest;
	const struct game *game = rule_set_find(quote(rule).text, &set);

	if (game == NULL)
		return span_empty(rule) ||
		    settings_read(&setup->settings, NULL, rule, true, why);
	if (setup->game == NULL)
		setup->game = game;
	for (int i = 0; set->settings[i] != NULL; i++)
		if (!settings_read(&setup->settings, game,
			span_of(set->settings[i]), true, why))
			return false;
	return true;
}

bool
api_read_setup(const struct deckhand_setup *wanted, struct setup *setup,
    struct deckhand_error *error)
{
	struct span line;
	struct why why;

	if (!api_given(wanted, error))
		return false;
	setup->game = NULL;
	setup->round = wanted->round;
	setup->settings.count = 0;
	if (wanted->game != NULL &&
	    !game_find(span_of(wanted->game), &setup->game, &why))
		return api_report(error, &why);
	for (struct span rest = span_of(wanted->rules ? wanted->rules : "");
	     !span_empty(rest);) {
		span_cut(&rest, '\n', &line);
		if (!read_rule(line, setup, &why))
			return api_report(error, &why);
	}
	return true;
}

static bool
read_names(const char *text, int seats, struct name *names, struct why *why)
{
	int count = 0;

	for (int seat = 0; seat < seats; seat++)
		names[seat] = name_of_seat(seat);
	if (text == NULL)
		return true;
	for (struct span words = span_of(text), word;
	     !span_empty(word = span_word(&words)); count++)
		if (count < seats && !name_read(word, &names[count], why))
			return false;
	return count == seats ||
	    why_bad(why, "there are %d seats, and names for %d", seats, count);
}

bool
api_open_play(const struct deckhand_setup *wanted, const struct setup *setup,
    struct play *play, struct name *names, struct deckhand_error *error)
{
	const struct game *game = setup_game(setup);
	struct rules rules;
	struct why why;

	if (!settings_apply(&setup->settings, game, &rules, &why) ||
	    (setup->round != 0 &&
		!game_check_round(game, &rules, setup->round, &why)) ||
	    !game_check_table(
		game, &rules, wanted->seats, setup->round, &why) ||
	    !read_names(wanted->names, wanted->seats, names, &why))
		return api_report(error, &why);
	play_open(play, game, &rules, wanted->seats);
	play->only = setup->round != 0;
	play->state.round = play->only ? setup->round : 1;
	return true;
}

/* Only a `go` line can say that a seat off turn has an offer. */
void
api_write_view(struct output *out, const struct play *play, int seat)
{
	struct moves legal;

	protocol_write_game(out, &(struct game_info){.play = play}, seat);
	record_write_round(out, play);
	if (play->state.round != 0)
		record_write_briefing(out, play);
	if (seat != play->offered) {
		record_write_position(out, play, seat);
		return;
	}
	play_moves(play, &legal);
	protocol_write_question(out, play, &legal, seat);
}

double
api_outcome(const struct play *play, int seat)
{
	int own = play_place(play, seat), lead = 0;

	for (int other = 0; other < play->state.seats; other++) {
		int place = play_place(play, other);

		lead += (place > own) - (place < own);
	}
	return lead / (play->state.seats - 1.0);
}
