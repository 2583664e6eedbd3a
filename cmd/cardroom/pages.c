#include "cardroom/pages.h"

#include <sys/param.h>

#include "games/setup.h"
#include "process/clock.h"
#include "report/page.h"
#include "scene/json.h"
#include "scene/narrator.h"
#include "scene/playback.h"
#include "scene/tutor.h"
#include "scene/viewer.h"
#include "text/array.h"

/* A scene tells so many of the round's latest events. */
enum { EVENTS_MAX = 50 };

static const unsigned char markup[] = {
#include "cardroom/table.html.inc"
};
static const unsigned char style[] = {
#include "cardroom/table.css.inc"
};
static const unsigned char link_script[] = {
#include "cardroom/link.js.inc"
};
static const unsigned char dialogs_script[] = {
#include "cardroom/dialogs.js.inc"
};
static const unsigned char table_script[] = {
#include "cardroom/table.js.inc"
};

const char *
pages_write_file(struct output *out, struct span name)
{
	static const char css[] = "text/css; charset=utf-8";
	static const char js[] = "text/javascript; charset=utf-8";
	const struct {
		const char *name, *type;
		struct span parts[4];
	} files[] = {
	    {"table.css", css, {drawing_style, PAGE_FILE(style)}},
	    {"table.js", js,
		{drawing_script, PAGE_FILE(link_script),
		    PAGE_FILE(dialogs_script), PAGE_FILE(table_script)}},
	    {"viewer.css", css, {drawing_style, viewer_style}},
	    {"viewer.js", js, {drawing_script, viewer_script}},
	};

	for (int i = 0; i < LENGTH(files); i++) {
		if (!span_equal(name, span_of(files[i].name)))
			continue;
		for (int j = 0; j < LENGTH(files[i].parts); j++)
			if (!span_empty(files[i].parts[j]))
				output_span(out, files[i].parts[j]);
		return files[i].type;
	}
	return NULL;
}

void
pages_write_table(struct output *out)
{
	page_open(out,
	    &(struct page_head){.title = "Card room",
		.style_address = "table.css",
		.script_address = "table.js"});
	output_span(out, PAGE_FILE(markup));
	page_close(out);
}

static void
write_people(struct json *json, const struct room *room)
{
	json_array(json, "people");
	for (int seat = 0; seat < SEATS_MAX; seat++) {
		const struct guest *guest = &room->guests[seat];

		if (!room_is_person(room, seat))
			continue;
		json_object(json, NULL);
		json_int(json, "seat", seat + 1);
		json_bool(json, "taken", room->ledger.seats[seat].taken);
		json_bool(json, "named", room->ledger.seats[seat].named);
		json_bool(json, "away", !guest->present);
		json_bool(json, "stood_in", guest->stood_in);
		json_bool(json, "awaited", room_awaits(room, seat));
		json_bool(json, "again", guest->wants_again);
		json_end(json);
	}
	json_end(json);
}

static void
write_sheet(struct json *json, const struct room *room)
{
	json_array(json, "sheet");
	for (int i = 0; i < arrlen(room->party.sheet); i++) {
		json_object(json, NULL);
		json_int(json, "round", room->party.sheet[i].round);
		json_array(json, "points");
		for (int seat = 0; seat < room->party.lineup.seats; seat++)
			json_int(json, NULL, room->party.sheet[i].points[seat]);
		json_end(json);
		json_end(json);
	}
	json_end(json);
}

static void
write_hint(struct json *json, const struct room *room, int viewer)
{
	const struct advice *advice =
	    room_awaits(room, viewer) && room->guests[viewer].wants_hint ?
	    room_advice(room, viewer) :
	    NULL;

	json_bool(json, "hints", !room->ledger.no_hints);
	if (advice == NULL) {
		json_null(json, "hint");
		return;
	}
	json_object(json, "hint");
	tutor_write_json(json, &advice->scene, advice->ranking);
	json_end(json);
}

static void
write_costly(struct json *json, const struct party *party, int index)
{
	const struct past_choice *choice = &party->choices[index];
	struct move made = kept_move_get(&choice->made);
	struct move best = kept_move_get(&choice->verdict.best);
	struct output prose;
	struct scene scene;
	struct moves legal;

	party_past_scene(party, index, &scene, &legal);
	output_open(&prose, OUTPUT_MEMORY);
	json_object(json, NULL);
	tutor_write_verdict(&prose, &scene, &made, &choice->verdict);
	scene_json_prose(json, "words", &prose);
	narrate_reason(&prose, &scene, &best, &made);
	scene_json_prose(json, "reason", &prose);
	json_object(json, "position");
	scene.event_count = 0;
	scene.legal = NULL;
	scene_write_changes(json, &scene, NULL);
	json_end(json);
	json_end(json);
	output_close(&prose);
}

/* The viewer's costliest moves are null until the whole game is judged. */
static void
write_costliest(struct json *json, const struct party *party, int viewer)
{
	int list[COSTLIEST_MAX], count = 0;

	if (!party->table.play.finished || party_unjudged(party) != NO_CHOICE) {
		json_null(json, "costliest");
		return;
	}
	if (viewer != NOBODY)
		count = debrief_costliest(
		    party->choices, 1U << viewer, EVERY_ROUND, list);
	json_array(json, "costliest");
	for (int i = 0; i < count; i++)
		write_costly(json, party, list[i]);
	json_end(json);
}

void
pages_write_scene(struct output *out, const struct room *room, int viewer)
{
	struct json json = {.out = out};
	struct scene scene;
	struct moves legal;

	party_scene(&room->party, viewer, &scene);
	scene.events += MAX(scene.event_count - EVENTS_MAX, 0);
	scene.event_count = MIN(scene.event_count, EVENTS_MAX);
	if (room_awaits(room, viewer)) {
		party_moves(&room->party, viewer, &legal);
		scene_ask(&scene, &legal);
	}
	json_object(&json, NULL);
	json_int(&json, "step", room->step);
	json_int(&json, "asked", room->ledger.asked);
	json_int(&json, "version", room->version);
	scene_write_json(&json, &scene);
	if (room->ledger.offering)
		json_int(&json, "offer_ms",
		    MAX(room->asked_at + room->ledger.offer_time - clock_now(),
			0));
	write_people(&json, room);
	write_sheet(&json, room);
	write_hint(&json, room, viewer);
	write_costliest(&json, &room->party, viewer);
	json_bool(&json, "saved", room->unsaved.text[0] == '\0');
	json_end(&json);
}

/* The notes are left out, since they have the bots' commands. */
void
pages_write_record(struct output *out, const struct room *room)
{
	table_write(
	    &room->party.table, out, room->party.lineup.names, span_of(""));
}

void
pages_write_replay(struct output *out, const struct room *room)
{
	static const struct setup nothing_given;
	static struct playback playback;
	enum event event = EVENT_NONE;
	struct replay replay;
	struct output record;
	struct input in;
	struct why unused;

	output_open(&record, OUTPUT_MEMORY);
	pages_write_record(&record, room);
	input_open_bytes(&in, NULL, output_held(&record));
	replay_open(&replay, &in, &nothing_given, REPLAY_COMMENTS);
	playback_open(&playback, EVERYTHING);
	viewer_open(out, true);
	while (event != EVENT_END && event != EVENT_BAD) {
		event = replay_next(&replay);
		playback_take(&playback, &replay, event, &unused);
		while (playback_next(&playback))
			playback_write_step(out, &playback);
	}
	viewer_close(out);
	playback_close(&playback);
	input_close(&in);
	output_close(&record);
}
