#include "referee/human/console.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

#include "process/shell.h"
#include "process/signals.h"

enum { COLUMNS_MAX = 80 };

struct console *
console_open(struct table *table, int people, struct why *why)
{
	int fd = open("/dev/tty", O_RDWR | O_CLOEXEC);
	struct console *console = fd < 0 ? NULL : calloc(1, sizeof(*console));

	if (console == NULL) {
		why_set(why, NULL, "@human needs a terminal: /dev/tty: %s",
		    strerror(errno));
		if (fd >= 0)
			close(fd);
		return NULL;
	}
	output_open(&console->out, fd);
	output_open(&console->updates, OUTPUT_MEMORY);
	prompt_open(&console->prompt, "/dev/tty", fd, &console->out);
	console->display = display_of(fd);
	if (console->display.columns > COLUMNS_MAX)
		console->display.columns = COLUMNS_MAX;
	console->shared = people > 1;
	autosave_open(&console->autosave, table);
	return console;
}

void
console_check_save(struct console *console, struct output *text)
{
	bool failed = autosave_failed(&console->autosave);

	if (failed && !console->warned)
		output_printf(text, "The game is not saved: %s.\n",
		    console->autosave.failure.text);
	console->warned = failed;
}

static void
say_where_saved(struct console *console)
{
	const struct autosave *autosave = &console->autosave;

	console->warned = false;
	console_check_save(console, &console->out);
	if (console->warned || autosave->save.path[0] == '\0')
		return;
	output_text(&console->out, "The game is saved in");
	shell_write_word(&console->out, span_of(autosave->save.path));
	if (!autosave->table->play.finished)
		output_text(&console->out,
		    "\nTo go on with it, add --deal and that file to the "
		    "command.");
	output_char(&console->out, '\n');
}

void
console_close(struct console *console)
{
	if (console == NULL)
		return;
	console_clear_for(console, NULL);
	say_where_saved(console);
	autosave_close(&console->autosave);
	output_flush(&console->out);
	prompt_close(&console->prompt);
	close(console->out.fd);
	output_close(&console->out);
	output_close(&console->updates);
	free(console);
}

/* Writes a card with its suit's sign and colour, if the terminal has them. */
static void
write_card(struct output *out, const struct display *display, card c)
{
	static const char signs[][4] = {"♣", "♦", "♥", "♠", ""};
	int rank = card_rank(c), suit = card_suit(c);
	bool red = suit == DIAMONDS || suit == HEARTS;

	if (red)
		display_style(out, display, STYLE_RED);
	if (!display->signs || c == JOKER_CARD)
		card_write_name(out, c);
	else if (rank == TEN)
		output_printf(out, "10%s", signs[suit]);
	else
		output_printf(out, "%c%s", rank_letter(rank), signs[suit]);
	if (red)
		display_style(out, display, STYLE_PLAIN);
}

void
console_show(struct console *console, struct output *prose, int indent)
{
	struct span rest = output_held(prose);
	struct output text;

	output_open(&text, OUTPUT_MEMORY);
	for (struct prose_part part; prose_next(&rest, &part);)
		if (part.card != NO_CARD)
			write_card(&text, &console->display, part.card);
		else
			output_span(&text, part.text);
	display_wrap(
	    &console->out, &console->display, output_held(&text), indent);
	output_close(&text);
	output_clear(prose);
	output_flush(&console->out);
}

void
console_complain(struct console *console, const char *text)
{
	struct output line;

	output_open(&line, OUTPUT_MEMORY);
	output_printf(&line, "  %s\n", text);
	console_show(console, &line, 2);
	output_close(&line);
}

bool
console_ask(struct console *console, const char *question, struct span *answer)
{
	if (signals_stop() || !prompt_ask(&console->prompt, question, answer))
		return false;
	*answer = span_trim(*answer);
	return !span_is(*answer, "quit") && !span_is(*answer, "exit");
}

void
console_clear_for(struct console *console, const struct seat *viewer)
{
	enum { SCREENFUL = 100 };
	const char *term = getenv("TERM");

	if (console->viewer == viewer)
		return;
	console->viewer = viewer;
	prompt_forget(&console->prompt);
	if (term != NULL && strcmp(term, "dumb") != 0)
		output_text(&console->out, "\033[H\033[2J\033[3J");
	else
		for (int i = 0; i < SCREENFUL; i++)
			output_char(&console->out, '\n');
}
