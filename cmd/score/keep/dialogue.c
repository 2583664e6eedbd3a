#include <stdarg.h>
#include <stdio.h>

#include "score/keep/keeper.h"
#include "score/write/words.h"

/* This has room to name all the players. */
enum { MESSAGE_SIZE = PLAYERS_MAX * (NAME_SIZE_MAX + 2) + 1024 };

bool
ask(struct keeper *keeper, const char *question)
{
	if (!prompt_ask(&keeper->prompt, question, &keeper->reply)) {
		keeper->done = true;
		return false;
	}
	keeper->reply = span_trim(keeper->reply);
	return true;
}

void
say(struct keeper *keeper, const char *format, ...)
{
	char text[MESSAGE_SIZE];
	va_list values;

	va_start(values, format);
	vsnprintf(text, sizeof(text), format, values);
	va_end(values);
	display_wrap(&keeper->cli->out, &keeper->display, span_of(text),
	    *text == ' ' ? 2 : 0);
}

void
say_each(struct keeper *keeper, const char *prefix, const char *text)
{
	struct span rest = span_of(text != NULL ? text : ""), line;

	while (span_cut(&rest, '\n', &line))
		say(keeper, "  %s%.*s\n", prefix, SPAN_ARGS(line));
}

void
say_words(struct keeper *keeper,
    void (*words)(struct output *, const struct scorecard *))
{
	struct output text;

	output_open(&text, OUTPUT_MEMORY);
	words(&text, &keeper->sheet.scores);
	display_wrap(
	    &keeper->cli->out, &keeper->display, output_held(&text), 0);
	output_close(&text);
}

void
say_scores(struct keeper *keeper)
{
	const struct kept_sheet *sheet = &keeper->sheet;

	say(keeper, "\n");
	terminal_write_rounds(
	    &keeper->cli->out, &keeper->display, &sheet->scores);
	say(keeper, "\n");
	say_words(keeper, words_leader);
	if (keeper_is_over(keeper) && sheet->games > 1)
		terminal_write_standings(
		    &keeper->cli->out, &keeper->display, &sheet->league);
}

static void PRINTF_LIKE(2, 0)
    notify_of(struct keeper *keeper, const char *format, va_list values)
{
	char text[MESSAGE_SIZE];

	vsnprintf(text, sizeof(text), format, values);
	if (!keeper->prompt.typed) {
		cli_warn_at(keeper->cli, &keeper->prompt.in,
		    keeper->prompt.in.line, "%s", text);
		return;
	}
	display_style(&keeper->cli->out, &keeper->display, STYLE_RED);
	say(keeper, "  %s", text);
	display_style(&keeper->cli->out, &keeper->display, STYLE_PLAIN);
	say(keeper, "\n");
}

void
notify(struct keeper *keeper, const char *format, ...)
{
	va_list values;

	va_start(values, format);
	notify_of(keeper, format, values);
	va_end(values);
}

void
notify_each(struct keeper *keeper, const char *prefix, const char *text)
{
	struct span rest = span_of(text != NULL ? text : ""), line;

	while (span_cut(&rest, '\n', &line))
		notify(keeper, "%s%.*s", prefix, SPAN_ARGS(line));
}

bool
refuse(struct keeper *keeper, const char *format, ...)
{
	va_list values;

	va_start(values, format);
	notify_of(keeper, format, values);
	va_end(values);
	keeper->stopped = !keeper->prompt.typed;
	return false;
}

bool
commit(struct keeper *keeper, char *draft, const char *what)
{
	return sheet_change(&keeper->sheet, draft, what, true) ||
	    refuse(keeper, "%s", keeper->sheet.why.text);
}
