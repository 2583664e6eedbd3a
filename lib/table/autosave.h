/* An autosave listens to a table, and saves its game after every move. */
#ifndef TABLE_AUTOSAVE_H
#define TABLE_AUTOSAVE_H

#include "record/save.h"
#include "table/table.h"

struct autosave {
	struct listener listener;
	struct save save;
	struct output notes; /* These comments say who plays each seat. */
	struct why failure;  /* This is empty unless the last save failed. */
	const struct table *table;
};

/* Starts to listen, to a table that is recording. */
void autosave_open(struct autosave *autosave, struct table *table);
void autosave_close(struct autosave *autosave);

/* Gives the table's next game a file of its own, and no notes. */
void autosave_restart(struct autosave *autosave);

/* Saves the game as it stands, and returns false if it cannot. */
bool autosave_write(struct autosave *autosave);

static inline bool
autosave_failed(const struct autosave *autosave)
{
	return autosave->failure.text[0] != '\0';
}

#endif
