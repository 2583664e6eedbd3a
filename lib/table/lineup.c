#include "table/lineup.h"

#include <stdio.h>

#include "record/save.h"
#include "text/utf8.h"

const char *const levels[LEVELS] = {"easy", "greedy", "search"};

static const char taken_back_line[] = "# a move was taken back";

void
plan_deal(const struct plan *plan, struct play *play)
{
	play_open(play, plan->game, &plan->rules, plan->company.seats);
	play->seed = plan->seed;
	play->only = plan->round != 0;
	play_deal(play, play->only ? plan->round : 1);
}

void
plan_deal_again(struct play *play, uint64_t seed)
{
	play->seed = seed;
	play_restart(play, 1);
	play_deal(play, play->only ? play->state.round : 1);
}

static bool
is_taken(const struct lineup *lineup, int seats, const struct name *name)
{
	for (int seat = 0; seat < seats; seat++)
		if (name_same(&lineup->names[seat], name))
			return true;
	return false;
}

/* A name that an earlier seat has gets the seat's number as well. */
static void
set_name(struct lineup *lineup, int seat, const char *wanted)
{
	struct name *name = &lineup->names[seat];

	name->size = strlcpy(name->text, wanted, sizeof(name->text));
	for (int number = seat + 1; is_taken(lineup, seat, name); number++)
		name->size = (size_t)snprintf(
		    name->text, sizeof(name->text), "%s%d", wanted, number);
}

void
lineup_fill(struct lineup *lineup, const struct company *company)
{
	static const char *const bots[SEATS_MAX] = {"Ada", "Ben", "Cleo", "Dev",
	    "Eli", "Fay", "Gus", "Hana", "Ivo", "Jo", "Kit", "Lena"};

	lineup->seats = company->seats;
	lineup->taken_back = lineup->guessed = false;
	for (int seat = 0; seat < company->seats; seat++) {
		int program = seat - company->people;
		int bot = program - company->programs;
		struct label person = {"You"};

		if (company->people > 1)
			snprintf(person.text, sizeof(person.text), "Player%d",
			    seat + 1);
		snprintf(lineup->commands[seat], COMMAND_MAX, "%s%s",
		    bot >= 0 ? "@" : "",
		    program < 0 ? SAVED_PERSON :
			bot < 0 ? company->commands[program] :
				  levels[company->level]);
		if (seat < company->named)
			lineup->names[seat] = company->names[seat];
		else
			set_name(lineup, seat,
			    program < 0 ? person.text :
				bot < 0 ? "Bot" :
					  bots[bot]);
	}
}

/* The referee names a built-in bot after its strategy, as in "search.2". */
static const char *
level_called(struct span name)
{
	struct span word;

	span_cut(&name, '.', &word);
	for (int level = 0; level < LEVELS; level++)
		if (span_is(word, levels[level]))
			return levels[level];
	return NULL;
}

void
lineup_read(struct lineup *lineup, struct span record)
{
	struct span line, command;
	bool attended = false;
	int seat;

	lineup->taken_back = lineup->guessed = false;
	for (seat = 0; seat < lineup->seats; seat++)
		lineup->commands[seat][0] = '\0';
	while (span_cut(&record, '\n', &line)) {
		lineup->taken_back |= span_is(span_trim(line), taken_back_line);
		if (save_read_seat(line, &seat, &command) &&
		    seat < lineup->seats)
			snprintf(lineup->commands[seat], COMMAND_MAX, "%.*s",
			    (int)span_size(command), command.at);
	}
	for (seat = 0; seat < lineup->seats; seat++)
		attended |= lineup_is_person(lineup, seat);
	if (!attended)
		strlcpy(lineup->commands[0], SAVED_PERSON, COMMAND_MAX);
	for (seat = 0; seat < lineup->seats; seat++) {
		if (lineup->commands[seat][0] != '\0')
			continue;
		const char *level =
		    level_called(name_span(&lineup->names[seat]));

		lineup->guessed |= level == NULL;
		snprintf(lineup->commands[seat], COMMAND_MAX, "@%s",
		    level != NULL ? level : levels[LEVEL_USUAL]);
	}
}

void
lineup_write(struct output *out, const struct lineup *lineup)
{
	for (int seat = 0; seat < lineup->seats; seat++)
		save_write_seat(out, seat, lineup->commands[seat]);
	if (lineup->taken_back)
		output_printf(out, "%s\n", taken_back_line);
}

bool
lineup_write_programs(struct output *out, const struct lineup *lineup)
{
	bool any = false;

	for (int seat = 0; seat < lineup->seats; seat++) {
		struct span command = span_of(lineup->commands[seat]);

		if (!lineup_is_program(lineup, seat))
			continue;
		output_printf(out,
		    "%sThe saved game runs this command to play for %s:\n\n  ",
		    any ? "\n" : "", lineup->names[seat].text);
		/* A run of spaces could push the rest out of sight. */
		for (char last = ' '; !span_empty(command);
		     last = command.at[-1]) {
			struct span character = command;

			utf8_next(&command);
			character.end = command.at;
			if (last != ' ' || *character.at != ' ')
				output_text(out, quote(character).text);
		}
		output_char(out, '\n');
		any = true;
	}
	return any;
}

bool
lineup_is_person(const struct lineup *lineup, int seat)
{
	return strcmp(lineup->commands[seat], SAVED_PERSON) == 0;
}

int
lineup_sole_person(const struct lineup *lineup)
{
	int found = NOBODY;

	for (int seat = 0; seat < lineup->seats; seat++) {
		if (!lineup_is_person(lineup, seat))
			continue;
		if (found != NOBODY)
			return NOBODY;
		found = seat;
	}
	return found;
}

struct label
lineup_level(const struct lineup *lineup)
{
	const char *last = lineup->commands[lineup->seats - 1];
	struct label label = {""};

	if (*last == '@' && !lineup_is_person(lineup, lineup->seats - 1))
		snprintf(
		    label.text, sizeof(label.text), "level: %.20s", last + 1);
	return label;
}
