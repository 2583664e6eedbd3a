/*
 * Takes each line as a request to a room: a digit that picks the link, a page,
 * a step, and then the text.  The whole input is also read as a ledger.
 */
#include <stdio.h>
#include <unistd.h>

#include "cardroom/routes.h"
#include "fuzz.h"
#include "games/setup.h"

enum { PEOPLE = 3 };

static char folder[] = "/tmp/fuzz-requests.XXXXXX";
static bool made;

static void
remove_folder(void)
{
	char saves[PATH_MAX];
	struct why why;

	if (save_folder(saves, &why))
		rmdir(saves);
	rmdir(folder);
}

static void
start(struct room *room, unsigned options)
{
	struct plan plan = {.game = games[options & 1],
	    .seed = options,
	    .company = {.seats = PEOPLE, .people = PEOPLE}};
	struct why why;

	if (!made) {
		made = mkdtemp(folder) != NULL;
		require(made);
		setenv("XDG_STATE_HOME", folder, 1);
		atexit(remove_folder);
	}
	require(settings_apply(
	    &(struct settings){0}, plan.game, &plan.rules, &why));
	require(room_open(room, &why) && room_start(room, &plan, &why));
}

static void
serve(struct room *room, struct span line)
{
	unsigned link = take_byte(&line) % (PEOPLE + 2);
	struct span page = span_word(&line), step = span_word(&line);
	char path[256], argument[32];
	struct reply reply = {0};

	snprintf(path, sizeof(path), "/%s/%.*s",
	    link < PEOPLE      ? room->ledger.seats[link].secret.text :
		link == PEOPLE ? room->ledger.table.text :
				 "",
	    (int)span_size(page), page.at);
	if (span_is(step, "now"))
		snprintf(argument, sizeof(argument), "%d", room->step);
	else
		snprintf(argument, sizeof(argument), "%.*s",
		    (int)span_size(step), step.at);
	output_open(&reply.body, OUTPUT_MEMORY);
	routes_serve(room,
	    &(struct request){.method = span_empty(line) ? "GET" : "POST",
		.path = path,
		.after = argument,
		.version = argument,
		.step = argument,
		.body = line},
	    &reply);
	require(reply.status == 200 || reply.status / 100 == 4);
	require_printable(output_held(&reply.body));
	output_close(&reply.body);
}

int
LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	static struct room room;
	struct span text = span_of_data(data, size), line;
	struct ledger ledger;
	struct why why;

	if (!ledger_read(&ledger, text, &why))
		require_reason(&why);
	start(&room, take_byte(&text));
	while (span_cut(&text, '\n', &line))
		if (span_size(line) <= MOVE_TEXT_MAX)
			serve(&room, line);
	ledger_remove(room.party.autosave.save.path);
	unlink(room.party.autosave.save.path);
	room_close(&room);
	return 0;
}
