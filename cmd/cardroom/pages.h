/* Writes all that a room sends: its pages, their files, and its scenes. */
#ifndef CARDROOM_PAGES_H
#define CARDROOM_PAGES_H

#include "cardroom/room.h"

/* Writes the built-in file of that name and returns its type, or gives NULL. */
const char *pages_write_file(struct output *out, struct span name);

/* The page is the same for every link. */
void pages_write_table(struct output *out);

/* The viewer is a seat, or NOBODY for an onlooker. */
void pages_write_scene(struct output *out, const struct room *room, int viewer);

/* These show every card, so they are only for a game that is over. */
void pages_write_replay(struct output *out, const struct room *room);
void pages_write_record(struct output *out, const struct room *room);

#endif
