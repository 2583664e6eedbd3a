/*
 * A ledger has these lines, where each flag is 0 or 1:
 *
 *	room SECRET PORT PUBLIC NO-HINTS PACE OFFER-TIME [URL]
 *	question ASKED UPDATES OFFERING
 *	seat SECRET TAKEN NAMED [ANSWER]	once for each seat, in order
 */
#include "cardroom/ledger.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static const char digits[] = "0123456789abcdef";

static void
make_secret(struct secret *secret)
{
	*secret = (struct secret){""};
	for (size_t i = 0; i < sizeof(secret->text) - 1; i++)
		secret->text[i] = digits[arc4random_uniform(16)];
}

void
ledger_fill(struct ledger *ledger)
{
	*ledger = (struct ledger){0};
	make_secret(&ledger->table);
	for (int seat = 0; seat < SEATS_MAX; seat++)
		make_secret(&ledger->seats[seat].secret);
}

bool
secret_is(const struct secret *secret, struct span text)
{
	volatile int difference = 0;

	if (span_size(text) != sizeof(secret->text) - 1)
		return false;
	for (size_t i = 0; i < span_size(text); i++)
		difference |= secret->text[i] ^ text.at[i];
	return difference == 0;
}

static bool
read_word(struct span *line, char *text, size_t room)
{
	struct span word = span_word(line);

	return span_size(word) < room &&
	    snprintf(text, room, "%.*s", (int)span_size(word), word.at) >= 0;
}

static bool
read_secret(struct span *line, struct secret *secret)
{
	return read_word(line, secret->text, sizeof(secret->text)) &&
	    strspn(secret->text, digits) == sizeof(secret->text) - 1;
}

static bool
read_number(struct span *line, int most, int *number)
{
	return span_int(span_word(line), 0, most, number);
}

static bool
read_flag(struct span *line, bool *flag)
{
	struct span word = span_word(line);

	*flag = span_is(word, "1");
	return *flag || span_is(word, "0");
}

static bool
next_line(struct span *text, struct span *line, const char *keyword)
{
	return span_cut(text, '\n', line) && span_is(span_word(line), keyword);
}

bool
ledger_read(struct ledger *ledger, struct span text, struct why *why)
{
	struct span line;
	bool read = next_line(&text, &line, "room") &&
	    read_secret(&line, &ledger->table) &&
	    read_number(&line, UINT16_MAX, &ledger->port) &&
	    read_flag(&line, &ledger->public) &&
	    read_flag(&line, &ledger->no_hints) &&
	    read_number(&line, INT_MAX, &ledger->pace) &&
	    read_number(&line, INT_MAX, &ledger->offer_time) &&
	    read_word(&line, ledger->url, URL_MAX) &&
	    next_line(&text, &line, "question") &&
	    read_number(&line, INT_MAX / 2, &ledger->asked) &&
	    read_number(&line, INT_MAX / 2, &ledger->updates) &&
	    read_flag(&line, &ledger->offering);

	for (int i = 0; read && i < SEATS_MAX; i++) {
		struct ledger_seat *seat = &ledger->seats[i];

		read = next_line(&text, &line, "seat") &&
		    read_secret(&line, &seat->secret) &&
		    read_flag(&line, &seat->taken) &&
		    read_flag(&line, &seat->named) &&
		    read_word(&line, seat->answer, ANSWER_MAX);
	}
	return read ||
	    why_bad(why, "it is damaged: remove it to get new links");
}

void
ledger_write(struct output *out, const struct ledger *ledger)
{
	output_printf(out, "room %s %d %d %d %d %d %s\nquestion %d %d %d\n",
	    ledger->table.text, ledger->port, ledger->public, ledger->no_hints,
	    ledger->pace, ledger->offer_time, ledger->url, ledger->asked,
	    ledger->updates, ledger->offering);
	for (int i = 0; i < SEATS_MAX; i++) {
		const struct ledger_seat *seat = &ledger->seats[i];

		output_printf(out, "seat %s %d %d %s\n", seat->secret.text,
		    seat->taken, seat->named, seat->answer);
	}
}

/* The lock on the saved game serves for its ledger too. */
static void
find_file(struct save *file, const char *game)
{
	const char *name = strrchr(game, '/') + 1;

	save_open_new(file);
	snprintf(file->path, PATH_MAX, "%.*s.%s.room", (int)(name - game), game,
	    name);
}

bool
ledger_load(struct ledger *ledger, const char *game, struct why *why)
{
	struct output text;
	struct save file;
	struct why cause;

	find_file(&file, game);
	if (access(file.path, F_OK) != 0)
		return true;
	output_open(&text, OUTPUT_MEMORY);
	bool read = save_read(&file, &text, why) &&
	    (ledger_read(ledger, output_held(&text), &cause) ||
		why_bad(
		    why, "%s: %s", quote(span_of(file.path)).text, cause.text));

	output_close(&text);
	save_close(&file);
	return read;
}

bool
ledger_save(const struct ledger *ledger, const char *game, struct why *why)
{
	struct output text;
	struct save file;

	find_file(&file, game);
	output_open(&text, OUTPUT_MEMORY);
	ledger_write(&text, ledger);
	bool saved = text.error != 0 ?
	    why_bad(why, "%s", strerror(text.error)) :
	    save_write(&file, NULL, output_held(&text), why);

	output_close(&text);
	save_close(&file);
	return saved;
}

void
ledger_remove(const char *game)
{
	struct save file;

	find_file(&file, game);
	unlink(file.path);
}
