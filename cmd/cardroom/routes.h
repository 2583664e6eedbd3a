/* What each request means.  This knows the room, and nothing of sockets. */
#ifndef CARDROOM_ROUTES_H
#define CARDROOM_ROUTES_H

#include "cardroom/room.h"

/* So many requests may wait for a change at one time. */
enum { WAITING_SEAT_MAX = 8, WAITING_ONLOOKERS_MAX = 100 };

/* An argument of the query is NULL if it was not given. */
struct request {
	const char *method, *path;
	const char *after, *version, *step;
	struct span body;
	bool patient; /* It may wait for a change. */
};

/* What a request waits for. */
struct wait {
	int viewer; /* This is a seat, or NOBODY for the table's link. */
	int step;
	bool by_version;
	unsigned version;
};

/* The caller opens the body. */
struct reply {
	int status; /* With 0, the request must wait, and be served again. */
	const char *type;
	struct output body;
	struct wait wait;
};

void routes_serve(
    struct room *room, const struct request *request, struct reply *reply);

void reply_refuse(
    struct reply *reply, int status, const char *code, const char *message);

static inline bool
wait_is_over(const struct wait *wait, const struct room *room)
{
	return wait->step != room->step ||
	    (wait->by_version && wait->version != room->version);
}

#endif
