/* Pipes answers to the scorekeeper.  Whatever it saves must open again. */
#include <stdio.h>
#include <unistd.h>

#include "fuzz.h"
#include "score/keep/keep.h"
#include "score/keep/sheet.h"

static char folder[] = "/tmp/deckhand-fuzz-XXXXXX";
static char path[sizeof(folder) + sizeof("/sheet")];

/* Waiting for the disk after each answer would take nearly all the time. */
int
fsync(int fd)
{
	(void)fd;
	return 0;
}

static void
remove_folder(void)
{
	rmdir(folder);
}

static void
make_folder(void)
{
	require(mkdtemp(folder) != NULL && atexit(remove_folder) == 0);
	snprintf(path, sizeof(path), "%s/sheet", folder);
}

static void
give_answers(struct span text)
{
	FILE *answers = tmpfile();

	require(answers != NULL);
	fwrite(text.at, 1, span_size(text), answers);
	rewind(answers);
	require(dup2(fileno(answers), STDIN_FILENO) == STDIN_FILENO);
	fclose(answers);
}

int
LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	static struct kept_sheet sheet;
	struct span text = span_of_data(data, size);
	unsigned options = take_byte(&text);
	struct cli cli = {.setup.game = games[options & 1]};
	struct why why;

	if (path[0] == '\0')
		make_folder();
	for (const char *const *setting =
		 cli.setup.game->rule_sets[options >> 1 & 1].settings;
	     options & 4 && *setting != NULL; setting++)
		require(settings_read(&cli.setup.settings, cli.setup.game,
		    span_of(*setting), true, &why));
	give_answers(text);
	output_open(&cli.out, OUTPUT_MEMORY);
	keep_run(&cli, path, DATES_UNSTATED);
	require_printable(output_held(&cli.out));
	output_close(&cli.out);
	require(sheet_open(&sheet, path) && !sheet.broken);
	sheet_close(&sheet);
	unlink(path);
	return 0;
}
