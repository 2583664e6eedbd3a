/* The server carries requests to a room, on one thread that never blocks. */
#ifndef CARDROOM_SERVER_H
#define CARDROOM_SERVER_H

#include "cardroom/room.h"
#include "cli/cli.h"

/* Serves on a socket that listens, until a signal asks it to stop. */
void server_run(struct cli *cli, struct room *room, int listener);

#endif
