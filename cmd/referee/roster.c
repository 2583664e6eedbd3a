#include "referee/roster.h"

#include <stdio.h>
#include <stdlib.h>

#include "text/array.h"
#include "text/utf8.h"

/*
 * A name made from a long command keeps this many bytes of its start.  The rest
 * comes from its end, which is where most commands differ.
 */
enum { HEAD_SIZE = 16 };

/*
 * Appends whole characters while they fit within the limit.  A character that a
 * name may not contain becomes an underscore.
 */
static void
append(struct name *name, struct span text, size_t limit)
{
	while (!span_empty(text)) {
		int32_t code = utf8_next(&text);
		char bytes[UTF8_MAX];

		if (code == ':' || code == '#' || utf8_is_space(code) ||
		    utf8_is_control(code))
			code = '_';
		size_t size = (size_t)(utf8_put(bytes, code) - bytes);

		if (name->size + size > limit)
			break;
		memcpy(name->text + name->size, bytes, size);
		name->size += size;
	}
	name->text[name->size] = '\0';
}

static struct name
name_from_command(struct span command)
{
	struct name name = {0};

	if (span_size(command) > 1 && command.at[0] == '@')
		command.at++;
	else if (span_size(command) > 2 && memcmp(command.at, "./", 2) == 0)
		command.at += 2;
	if (span_size(command) > NAME_SIZE_MAX) {
		append(&name, command, HEAD_SIZE);
		append(&name, span_of("..."), NAME_SIZE_MAX);
		while (span_size(command) > NAME_SIZE_MAX - name.size)
			utf8_next(&command);
	}
	append(&name, command, NAME_SIZE_MAX);
	return name;
}

int
roster_find(const struct roster *roster, const struct name *name)
{
	for (int i = 0; i < roster->count; i++)
		if (strcmp(roster->players[i].name.text, name->text) == 0)
			return i;
	return -1;
}

/* Tells whether one of the first `count` players has the name. */
static bool
is_taken(const struct roster *roster, int count, const struct name *name)
{
	struct roster earlier = {.players = roster->players, .count = count};

	return roster_find(&earlier, name) >= 0;
}

/* Names a player, and adds .2, .3 and so on if the name is taken. */
static void
set_unique_name(struct roster *roster, int index, const struct name *wanted)
{
	struct name name = *wanted;
	char suffix[sizeof(".-2147483648")];

	for (int copy = 2; is_taken(roster, index, &name); copy++) {
		snprintf(suffix, sizeof(suffix), ".%d", copy);
		name.size = 0;
		append(
		    &name, name_span(wanted), NAME_SIZE_MAX - strlen(suffix));
		append(&name, span_of(suffix), NAME_SIZE_MAX);
	}
	roster->players[index].name = name;
}

static bool
add(struct roster *roster, struct span command, const struct name *name,
    struct why *why)
{
	struct roster_player *player = arraddnptr(roster->players, 1);

	player->command = strndup(command.at, span_size(command));
	if (player->command == NULL)
		return why_bad(why, "out of memory");
	if (*command.at != '@')
		player->kind = PLAYER_PROGRAM;
	else if (span_is(player_strategy(player), "human"))
		player->kind = PLAYER_PERSON;
	else if (span_is(player_strategy(player), "stdio"))
		player->kind = PLAYER_STDIO;
	else
		player->kind = PLAYER_BUILTIN;
	roster->people += player->kind == PLAYER_PERSON;
	roster->programs += player->kind == PLAYER_PROGRAM;
	set_unique_name(roster, roster->count++, name);
	if (player->kind == PLAYER_STDIO && roster->stdio)
		return why_bad(why, "only one bot can be @stdio");
	roster->stdio |= player->kind == PLAYER_STDIO;
	return true;
}

bool
roster_add(struct roster *roster, struct span command, struct why *why)
{
	struct span trimmed = span_trim(command);

	if (span_empty(trimmed))
		return why_bad(why, "a bot's command is empty");
	struct name name = name_from_command(trimmed);

	/* Trailing space is kept, because it may be escaped. */
	return add(roster, (struct span){trimmed.at, command.end}, &name, why);
}

bool
roster_rename(struct roster *roster, struct span names, struct why *why)
{
	int count = 0;
	struct span word;
	struct name name;

	for (bool more = true; more; count++) {
		more = span_cut(&names, ',', &word);
		if (span_empty(word = span_trim(word)))
			return why_bad(why, "name %d is empty", count + 1);
		if (!name_read(word, &name, why))
			return false;
		if (count < roster->count)
			set_unique_name(roster, count, &name);
	}
	roster->named = true;
	return count == roster->count ||
	    why_bad(why, "%d bots need as many names, not %d", roster->count,
		count);
}

bool
roster_read(struct roster *roster, struct input *in, struct why *why)
{
	struct span line;
	struct name name;

	roster->named = true;
	while (input_line(in, &line)) {
		struct span word = span_word(&line), command = span_trim(line);

		if (span_empty(word) || *word.at == '#')
			continue;
		if (!name_read(word, &name, why))
			return false;
		if (span_empty(command) || *command.at == '#')
			return why_bad(why,
			    "%s has no command; write NAME COMMAND", name.text);
		if (is_taken(roster, roster->count, &name))
			return why_bad(why,
			    "%s is entered twice; each line is NAME COMMAND",
			    name.text);
		if (!add(roster, command, &name, why))
			return false;
	}
	return true;
}

void
roster_move_to_front(struct roster *roster, int index)
{
	struct roster_player player = roster->players[index];

	memmove(roster->players + 1, roster->players,
	    (size_t)index * sizeof(player));
	roster->players[0] = player;
}

void
roster_close(struct roster *roster)
{
	for (int i = 0; i < roster->count; i++)
		free(roster->players[i].command);
	arrfree(roster->players);
	*roster = (struct roster){0};
}
