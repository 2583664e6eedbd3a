#include "cardroom/routes.h"

#include <microhttpd.h>

#include "cardroom/pages.h"
#include "process/clock.h"
#include "report/json.h"

#define HTML "text/html; charset=utf-8"
#define JSON "application/json"

/* A request, once its link is known. */
struct visit {
	struct room *room;
	int viewer;
	const struct request *request;
	struct reply *reply;
};

void
reply_refuse(
    struct reply *reply, int status, const char *code, const char *message)
{
	struct json json = {.out = &reply->body};

	reply->status = status;
	reply->type = JSON;
	output_clear(&reply->body);
	json_object(&json, NULL);
	json_string(&json, "code", code);
	json_string(&json, "message", message);
	json_end(&json);
}

/* Nothing is confirmed until it is on the disk. */
static bool
confirm(const struct visit *visit, bool taken, const struct why *why)
{
	if (!taken && why->code == NULL)
		reply_refuse(visit->reply, MHD_HTTP_BAD_REQUEST, "unreadable",
		    why->text);
	else if (!taken)
		reply_refuse(
		    visit->reply, MHD_HTTP_CONFLICT, why->code, why->text);
	else if (!room_save(visit->room))
		reply_refuse(visit->reply, MHD_HTTP_INSUFFICIENT_STORAGE,
		    "not-saved", "the host's computer cannot save the game");
	return visit->reply->status == MHD_HTTP_OK;
}

static void
confirm_step(const struct visit *visit, bool taken, const struct why *why)
{
	struct json json = {.out = &visit->reply->body};

	if (!confirm(visit, taken, why))
		return;
	json_object(&json, NULL);
	json_int(&json, "step", visit->room->step);
	json_end(&json);
}

static bool
read_step(const char *name, const char *text, int *step, struct why *why)
{
	return (text != NULL && span_int(span_of(text), 0, INT_MAX, step)) ||
	    why_bad(why, "?%s= needs the step of a scene", name);
}

static bool
read_wait(const struct request *request, struct wait *wait, struct why *why)
{
	uint64_t version = 0;

	wait->by_version = request->version != NULL;
	if (wait->by_version &&
	    !span_number(span_of(request->version), UINT_MAX, &version))
		return why_bad(why, "?version= needs the version of a scene");
	wait->version = (unsigned)version;
	return read_step("after", request->after, &wait->step, why);
}

static void
get_scene(const struct visit *visit)
{
	const struct request *request = visit->request;
	struct reply *reply = visit->reply;
	struct why why;

	reply->wait.viewer = visit->viewer;
	if (request->after != NULL && !read_wait(request, &reply->wait, &why))
		confirm(visit, false, &why);
	else if (request->after != NULL && request->patient &&
	    !wait_is_over(&reply->wait, visit->room))
		reply->status = 0;
	else
		pages_write_scene(&reply->body, visit->room, visit->viewer);
}

static void
post_move(const struct visit *visit)
{
	struct why why;
	int step;

	confirm_step(visit,
	    read_step("step", visit->request->step, &step, &why) &&
		room_answer(visit->room, visit->viewer, step,
		    visit->request->body, &why),
	    &why);
}

/* The guest has the seat even if it is not saved, or nobody could take it. */
static void
post_join(const struct visit *visit)
{
	struct json json = {.out = &visit->reply->body};
	struct why why;
	int seat;

	if (!room_join(visit->room, visit->request->body, &seat, &why)) {
		confirm(visit, false, &why);
		return;
	}
	room_save(visit->room);
	json_object(&json, NULL);
	json_int(&json, "seat", seat + 1);
	json_string(
	    &json, "secret", visit->room->ledger.seats[seat].secret.text);
	json_end(&json);
}

static void
post_name(const struct visit *visit)
{
	struct why why;

	confirm_step(visit,
	    room_rename(visit->room, visit->viewer, visit->request->body, &why),
	    &why);
}

static void
post_stand_in(const struct visit *visit)
{
	struct why why;
	int seat;

	confirm_step(visit,
	    span_int(span_trim(visit->request->body), 1, SEATS_MAX, &seat) ?
		room_stand_in(visit->room, seat - 1, &why) :
		why_bad(&why, "the text must be the number of a seat"),
	    &why);
}

static void
post_hint(const struct visit *visit)
{
	struct why why;

	confirm_step(
	    visit, room_ask_hint(visit->room, visit->viewer, &why), &why);
}

static void
post_again(const struct visit *visit)
{
	struct why why;

	confirm_step(
	    visit, room_ask_again(visit->room, visit->viewer, &why), &why);
}

static void
get_page(const struct visit *visit)
{
	pages_write_table(&visit->reply->body);
}

static void
get_replay(const struct visit *visit)
{
	pages_write_replay(&visit->reply->body, visit->room);
}

static void
get_record(const struct visit *visit)
{
	pages_write_record(&visit->reply->body, visit->room);
}

enum audience { ANYONE, SEATED, UNSEATED, ANYONE_AT_THE_END };

static const struct route {
	const char *name, *method, *type;
	enum audience audience;
	void (*serve)(const struct visit *visit);
} routes[] = {
    {"", "GET", HTML, ANYONE, get_page},
    {"scene", "GET", JSON, ANYONE, get_scene},
    {"move", "POST", JSON, SEATED, post_move},
    {"hint", "POST", JSON, SEATED, post_hint},
    {"name", "POST", JSON, SEATED, post_name},
    {"stand-in", "POST", JSON, SEATED, post_stand_in},
    {"again", "POST", JSON, SEATED, post_again},
    {"join", "POST", JSON, UNSEATED, post_join},
    {"replay", "GET", HTML, ANYONE_AT_THE_END, get_replay},
    {"record", "GET", "text/plain; charset=utf-8", ANYONE_AT_THE_END,
	get_record},
};

/* A chat program may fetch a link's page, so that does not take its seat. */
static void
serve_route(const struct visit *visit, const struct route *route)
{
	const char *method = visit->request->method;
	struct reply *reply = visit->reply;
	bool seated = visit->viewer != NOBODY;

	reply->type = route->type;
	if (strcmp(strcmp(method, "HEAD") == 0 ? "GET" : method,
		route->method) != 0)
		reply_refuse(reply, MHD_HTTP_METHOD_NOT_ALLOWED, "bad-method",
		    *route->method == 'G' ? "use GET" : "use POST");
	else if (route->audience == (seated ? UNSEATED : SEATED))
		reply_refuse(reply, MHD_HTTP_FORBIDDEN, "wrong-link",
		    seated ? "this needs the table's link" :
			     "this needs a seat's link");
	else if (route->audience == ANYONE_AT_THE_END &&
	    !room_play(visit->room)->finished)
		reply_refuse(reply, MHD_HTTP_FORBIDDEN, "not-over",
		    "the game is not over");
	else {
		if (seated && route->serve != get_page)
			room_greet(visit->room, visit->viewer, clock_now());
		route->serve(visit);
	}
}

static bool
find_viewer(const struct room *room, struct span secret, int *viewer)
{
	for (*viewer = 0; *viewer < SEATS_MAX; ++*viewer)
		if (room_is_person(room, *viewer) &&
		    secret_is(&room->ledger.seats[*viewer].secret, secret))
			return true;
	*viewer = NOBODY;
	return secret_is(&room->ledger.table, secret);
}

static struct span
take_last_part(struct span *path)
{
	while (!span_empty(*path) && path->end[-1] == '/')
		path->end--;
	const char *end = path->end;

	while (!span_empty(*path) && path->end[-1] != '/')
		path->end--;
	return (struct span){path->end, end};
}

/*
 * A path ends with a secret and a route's name, or with a built-in file's name.
 * What comes before that is ignored, so a proxy may leave its prefix on.
 */
void
routes_serve(
    struct room *room, const struct request *request, struct reply *reply)
{
	struct visit visit = {room, NOBODY, request, reply};
	struct span path = span_of(request->path), name = take_last_part(&path);

	reply->status = MHD_HTTP_OK;
	if ((reply->type = pages_write_file(&reply->body, name)) != NULL)
		return;
	if (find_viewer(room, name, &visit.viewer))
		name = span_of("");
	else if (!find_viewer(room, take_last_part(&path), &visit.viewer)) {
		reply_refuse(reply, MHD_HTTP_NOT_FOUND, "no-link",
		    "this is not a link to the table: ask the host for one");
		return;
	}
	for (int i = 0; i < LENGTH(routes); i++)
		if (span_equal(name, span_of(routes[i].name))) {
			serve_route(&visit, &routes[i]);
			return;
		}
	reply_refuse(
	    reply, MHD_HTTP_NOT_FOUND, "no-page", "there is no such page");
}
