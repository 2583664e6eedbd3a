#include "term/prompt.h"

#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

#include "term/unicode.h"

enum { HISTORY_SIZE = 100 };

static const char *
question_of(EditLine *editor)
{
	struct prompt *prompt;

	el_get(editor, EL_CLIENTDATA, &prompt);
	return prompt->question;
}

static FILE *
stream_of(int fd, const char *mode)
{
	int copy = fcntl(fd, F_DUPFD_CLOEXEC, 0);
	FILE *stream = copy < 0 ? NULL : fdopen(copy, mode);

	if (stream == NULL && copy >= 0)
		close(copy);
	return stream;
}

static void
open_editor(struct prompt *prompt, int fd)
{
	HistEvent event;

	prompt->keys = stream_of(fd, "r");
	prompt->screen = stream_of(prompt->out->fd, "w");
	prompt->history = history_init();
	if (!prompt->keys || !prompt->screen || !prompt->history)
		return;
	prompt->editor = el_init(
	    getprogname(), prompt->keys, prompt->screen, prompt->screen);
	if (prompt->editor == NULL)
		return;
	history(prompt->history, &event, H_SETSIZE, HISTORY_SIZE);
	el_set(prompt->editor, EL_CLIENTDATA, prompt);
	el_set(prompt->editor, EL_PROMPT, question_of);
	el_set(prompt->editor, EL_EDITOR, "emacs");
	el_set(prompt->editor, EL_SIGNAL, 1);
	el_set(prompt->editor, EL_HIST, history, prompt->history);
	/* These keys work at any other prompt, and libedit leaves them out. */
	el_set(prompt->editor, EL_BIND, "^W", "ed-delete-prev-word", NULL);
	el_set(prompt->editor, EL_BIND, "\\e[3~", "ed-delete-next-char", NULL);
	el_source(prompt->editor, NULL);
}

void
prompt_open(struct prompt *prompt, const char *name, int fd, struct output *out)
{
	*prompt = (struct prompt){.typed = isatty(fd), .out = out};
	input_open(&prompt->in, name, fd);
	/* Outside a UTF-8 locale, libedit drops accents and suit signs. */
	if (prompt->typed && isatty(out->fd) && unicode_prepare())
		open_editor(prompt, fd);
}

void
prompt_close(struct prompt *prompt)
{
	if (prompt->editor != NULL)
		el_end(prompt->editor);
	if (prompt->history != NULL)
		history_end(prompt->history);
	if (prompt->keys != NULL)
		fclose(prompt->keys);
	if (prompt->screen != NULL)
		fclose(prompt->screen);
	input_close(&prompt->in);
}

static bool
edit_line(struct prompt *prompt, struct span *line)
{
	HistEvent event;
	int size;
	const char *text = el_gets(prompt->editor, &size);

	fflush(prompt->screen);
	if (text == NULL)
		return false;
	prompt->in.line++;
	*line = (struct span){text, text + strcspn(text, "\r\n")};
	if (!span_empty(*line))
		history(prompt->history, &event, H_ENTER, text);
	return true;
}

bool
prompt_ask(struct prompt *prompt, const char *question, struct span *line)
{
	prompt->question = question;
	if (prompt->typed && prompt->editor == NULL)
		output_text(prompt->out, question);
	output_flush(prompt->out);
	if (prompt->editor != NULL ? edit_line(prompt, line) :
				     input_line(&prompt->in, line))
		return true;
	if (prompt->typed)
		output_char(prompt->out, '\n');
	return false;
}
