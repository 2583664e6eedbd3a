#include "cardroom/server.h"

#include <microhttpd.h>
#include <sys/param.h>

#include "cardroom/routes.h"
#include "process/clock.h"
#include "text/array.h"

enum {
	CONNECTIONS_MAX = 400,
	HEADERS_MAX = 16 * 1024,
	SILENCE_SECONDS = 30,
	/* A proxy gives up on a reply that takes much longer than this. */
	WAIT_MS = 25 * 1000
};

/* A client is one connection, and the request that it is making. */
struct client {
	TAILQ_ENTRY(client) link;
	struct MHD_Connection *connection;
	int fd;
	bool dropped;
	bool waiting, has_waited;
	struct wait wait;
	int64_t deadline;
	size_t size;
	char body[MOVE_TEXT_MAX];
};

struct server {
	struct room *room;
	struct MHD_Daemon *daemon;
	TAILQ_HEAD(, client) clients; /* The last one served is at the end. */
	int count;
	int onlookers; /* So many are waiting. */
};

static const char *const headers[][2] = {
    {"Content-Security-Policy",
	"default-src 'none'; script-src 'self'; style-src 'self'; "
	"connect-src 'self'; base-uri 'none'; form-action 'none'; "
	"frame-ancestors 'none'"},
    {"Referrer-Policy", "no-referrer"},
    {"Cache-Control", "no-store"},
    {"X-Content-Type-Options", "nosniff"},
};

/* Connections */

/* A crowd of silent clients must not keep a player out, so the oldest goes. */
static void
make_way(struct server *server)
{
	struct client *client;

	TAILQ_FOREACH(client, &server->clients, link)
	if (!client->waiting && !client->dropped) {
		client->dropped = true;
		server->count--;
		shutdown(client->fd, SHUT_RDWR);
		return;
	}
}

static void
on_connection(void *context, struct MHD_Connection *connection, void **own,
    enum MHD_ConnectionNotificationCode event)
{
	struct server *server = context;
	struct client *client = *own;

	if (event == MHD_CONNECTION_NOTIFY_CLOSED) {
		TAILQ_REMOVE(&server->clients, client, link);
		server->count -= !client->dropped;
		free(client);
		return;
	}
	if (++server->count > CONNECTIONS_MAX)
		make_way(server);
	client = *own = array_resize(NULL, sizeof(*client));
	*client = (struct client){.connection = connection,
	    .fd = MHD_get_connection_info(
		connection, MHD_CONNECTION_INFO_CONNECTION_FD)
		      ->connect_fd};
	TAILQ_INSERT_TAIL(&server->clients, client, link);
}

/* Waiting for a change */

static int *
count_of(struct server *server, int viewer)
{
	return viewer == NOBODY ? &server->onlookers :
				  &server->room->guests[viewer].waiting;
}

static bool
start_wait(struct server *server, struct client *client, struct wait wait)
{
	int *count = count_of(server, wait.viewer);

	if (*count ==
	    (wait.viewer == NOBODY ? WAITING_ONLOOKERS_MAX : WAITING_SEAT_MAX))
		return false;
	++*count;
	client->waiting = client->has_waited = true;
	client->wait = wait;
	client->deadline = clock_now() + WAIT_MS;
	MHD_suspend_connection(client->connection);
	return true;
}

static void
end_wait(struct server *server, struct client *client)
{
	--*count_of(server, client->wait.viewer);
	if (client->wait.viewer != NOBODY)
		server->room->guests[client->wait.viewer].heard = clock_now();
	client->waiting = false;
	MHD_resume_connection(client->connection);
}

/* Requests */

static enum MHD_Result
send_reply(struct MHD_Connection *connection, struct reply *reply)
{
	struct MHD_Response *response = reply->body.error != 0 ?
	    NULL :
	    MHD_create_response_from_buffer(
		span_size(output_held(&reply->body)), reply->body.start,
		MHD_RESPMEM_MUST_COPY);

	if (response == NULL)
		return MHD_NO;
	MHD_add_response_header(response, "Content-Type", reply->type);
	for (int i = 0; i < LENGTH(headers); i++)
		MHD_add_response_header(response, headers[i][0], headers[i][1]);
	enum MHD_Result result =
	    MHD_queue_response(connection, (unsigned)reply->status, response);

	MHD_destroy_response(response);
	return result;
}

static const char *
argument(struct MHD_Connection *connection, const char *name)
{
	return MHD_lookup_connection_value(
	    connection, MHD_GET_ARGUMENT_KIND, name);
}

static bool
announces_too_much(struct MHD_Connection *connection)
{
	const char *length = MHD_lookup_connection_value(
	    connection, MHD_HEADER_KIND, "Content-Length");
	uint64_t size;

	return length != NULL &&
	    !span_number(span_trim(span_of(length)), MOVE_TEXT_MAX, &size);
}

static void
serve(struct server *server, struct client *client, const char *method,
    const char *path, struct reply *reply)
{
	struct MHD_Connection *connection = client->connection;
	struct request request = {.method = method,
	    .path = path,
	    .after = argument(connection, "after"),
	    .version = argument(connection, "version"),
	    .step = argument(connection, "step"),
	    .body = {client->body, client->body + client->size},
	    .patient = !client->has_waited};

	routes_serve(server->room, &request, reply);
	if (reply->status == 0 && !start_wait(server, client, reply->wait))
		reply_refuse(reply, MHD_HTTP_TOO_MANY_REQUESTS, "crowded",
		    "too many are waiting on this link");
	TAILQ_REMOVE(&server->clients, client, link);
	TAILQ_INSERT_TAIL(&server->clients, client, link);
}

/*
 * This is called for a request's headers, for each piece of its body, and then
 * for the reply.  No reply can be sent in mid-body, so one that is too long and
 * did not say so only has its connection closed.
 */
static enum MHD_Result
on_request(void *context, struct MHD_Connection *connection, const char *path,
    const char *method, const char *version, const char *piece, size_t *size,
    void **begun)
{
	struct client *client = MHD_get_connection_info(
	    connection, MHD_CONNECTION_INFO_SOCKET_CONTEXT)
				    ->socket_context;
	struct reply reply = {0};

	(void)version;
	if (*size > 0) {
		if (*size > sizeof(client->body) - client->size)
			return MHD_NO;
		memcpy(client->body + client->size, piece, *size);
		client->size += *size;
		*size = 0;
		return MHD_YES;
	}
	output_open(&reply.body, OUTPUT_MEMORY);
	if (*begun != NULL)
		serve(context, client, method, path, &reply);
	else if (announces_too_much(connection))
		reply_refuse(&reply, MHD_HTTP_CONTENT_TOO_LARGE, "too-long",
		    "the text is too long");
	else {
		*begun = client;
		client->size = 0;
		client->has_waited = false;
	}
	enum MHD_Result result =
	    reply.status == 0 ? MHD_YES : send_reply(connection, &reply);

	output_close(&reply.body);
	return result;
}

/* The loop */

/* What a turn of the loop sleeps on. */
struct watch {
	fd_set readable, writable, failed;
	int last;
	int64_t until;
};

static void
watch_fd(struct watch *watch, int fd)
{
	FD_SET(fd, &watch->readable);
	watch->last = MAX(watch->last, fd);
}

/* The library ignores a waiting client, so this watches for its hanging up. */
static void
watch_clients(struct server *server, struct watch *watch, int64_t now)
{
	MHD_UNSIGNED_LONG_LONG timeout;
	struct client *client;

	MHD_get_fdset(server->daemon, &watch->readable, &watch->writable,
	    &watch->failed, &watch->last);
	if (MHD_get_timeout(server->daemon, &timeout) == MHD_YES)
		watch->until = MIN(watch->until, now + (int64_t)timeout);
	TAILQ_FOREACH(client, &server->clients, link)
	{
		if (!client->waiting)
			continue;
		watch_fd(watch, client->fd);
		watch->until = MIN(watch->until,
		    wait_is_over(&client->wait, server->room) ?
			now :
			client->deadline);
	}
}

/* Signals are blocked but for the sleep, so that none comes just before it. */
static bool
sleep_on(struct watch *watch, int64_t now)
{
	int64_t left = MAX(watch->until - now, 0);
	struct timespec timeout = {left / 1000, left % 1000 * 1000000};
	sigset_t all, before;

	sigfillset(&all);
	pthread_sigmask(SIG_BLOCK, &all, &before);
	bool woke = !signals_stop() &&
	    pselect(watch->last + 1, &watch->readable, &watch->writable,
		&watch->failed, watch->until == CLOCK_NEVER ? NULL : &timeout,
		&before) >= 0;

	pthread_sigmask(SIG_SETMASK, &before, NULL);
	return woke;
}

static void
take_turn(struct server *server)
{
	struct room *room = server->room;
	struct watch watch = {.until = room_advance(room, clock_now())};
	int64_t now = clock_now();
	struct client *client;

	watch_fd(&watch, room->bell[0]);
	watch_clients(server, &watch, now);
	if (!span_empty(output_held(&room->news)) || !sleep_on(&watch, now))
		return;
	now = clock_now();
	TAILQ_FOREACH(client, &server->clients, link)
	if (client->waiting &&
	    (wait_is_over(&client->wait, room) || client->deadline <= now ||
		FD_ISSET(client->fd, &watch.readable)))
		end_wait(server, client);
	MHD_run_from_select(
	    server->daemon, &watch.readable, &watch.writable, &watch.failed);
}

/* The library's log stays off, since it could print a link. */
void
server_run(struct cli *cli, struct room *room, int listener)
{
	struct server server = {.room = room};
	struct client *client;

	TAILQ_INIT(&server.clients);
	server.daemon = MHD_start_daemon(MHD_ALLOW_SUSPEND_RESUME, 0, NULL,
	    NULL, on_request, &server, MHD_OPTION_LISTEN_SOCKET, listener,
	    MHD_OPTION_NOTIFY_CONNECTION, on_connection, &server,
	    MHD_OPTION_CONNECTION_LIMIT, 2U * CONNECTIONS_MAX,
	    MHD_OPTION_CONNECTION_MEMORY_LIMIT, (size_t)HEADERS_MAX,
	    MHD_OPTION_CONNECTION_TIMEOUT, (unsigned)SILENCE_SECONDS,
	    MHD_OPTION_END);
	if (server.daemon == NULL)
		cli_fail(cli, "the server cannot start: %s", strerror(errno));
	while (!signals_stop()) {
		take_turn(&server);
		for (struct span rest = output_held(&room->news), line;
		     span_cut(&rest, '\n', &line);)
			cli_warn(cli, "%.*s", (int)span_size(line), line.at);
		output_clear(&room->news);
	}
	TAILQ_FOREACH(client, &server.clients, link)
	if (client->waiting)
		end_wait(&server, client);
	MHD_stop_daemon(server.daemon);
}
