#include "table/autosave.h"

bool
autosave_write(struct autosave *autosave)
{
	const struct table *table = autosave->table;
	struct output text;

	output_open(&text, OUTPUT_MEMORY);
	table_write(
	    table, &text, table->info.names, output_held(&autosave->notes));
	if (text.error != 0)
		why_set(&autosave->failure, NULL, "%s", strerror(text.error));
	else if (save_write(&autosave->save, table->play.game->name,
		     output_held(&text), &autosave->failure))
		autosave->failure.text[0] = '\0';
	output_close(&text);
	return !autosave_failed(autosave);
}

/* A move that ends a round is saved once, with all that follows from it. */
static void
notify(
    struct listener *listener, const struct game_info *info, enum update update)
{
	bool more_follows = update == UPDATE_MOVE ?
	    play_round_over(info->play) :
	    update == UPDATE_ROUND && info->play->finished;

	if (!info->replayed && !more_follows)
		autosave_write((struct autosave *)listener);
}

void
autosave_open(struct autosave *autosave, struct table *table)
{
	*autosave =
	    (struct autosave){.listener.notify = notify, .table = table};
	save_open_new(&autosave->save);
	output_open(&autosave->notes, OUTPUT_MEMORY);
	table_listen(table, &autosave->listener);
}

void
autosave_restart(struct autosave *autosave)
{
	save_close(&autosave->save);
	save_open_new(&autosave->save);
	output_clear(&autosave->notes);
	autosave->failure.text[0] = '\0';
}

void
autosave_close(struct autosave *autosave)
{
	save_close(&autosave->save);
	output_close(&autosave->notes);
}
