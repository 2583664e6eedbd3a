#include "term/prompt.h"

#include <errno.h>
#include <fcntl.h>
#include <langinfo.h>
#include <locale.h>
#include <poll.h>
#include <stdlib.h>
#include <sys/select.h>
#include <unistd.h>
#include <wchar.h>

#include "text/utf8.h"

enum { HISTORY_SIZE = 100, KEY_PAUSE_MS = 100 };

static const int stopping[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP};
static volatile sig_atomic_t caught;

static void
note_signal(int number)
{
	caught = number;
}

static struct prompt *
prompt_of(EditLine *editor)
{
	struct prompt *prompt;

	el_get(editor, EL_CLIENTDATA, &prompt);
	return prompt;
}

static const char *
question_of(EditLine *editor)
{
	return prompt_of(editor)->question;
}

/* Waits for a key, and returns false if a stopping signal comes first. */
static bool
wait_for_keys(const struct prompt *prompt)
{
	fd_set keys;

	do {
		FD_ZERO(&keys);
		FD_SET((unsigned)prompt->fd, &keys);
	} while (caught == 0 &&
	    pselect(prompt->fd + 1, &keys, NULL, NULL, NULL, &prompt->mask) <
		0 &&
	    errno == EINTR);
	return caught == 0;
}

static bool
keys_pause(const struct prompt *prompt)
{
	struct pollfd keys = {.fd = prompt->fd, .events = POLLIN};

	return poll(&keys, 1, KEY_PAUSE_MS) == 0;
}

/*
 * Takes a character off the bytes that have come, unless more must follow.  A
 * byte that starts no UTF-8 is from a Latin-1 terminal, and stands alone.
 */
static bool
take_character(struct prompt *prompt, wchar_t *key)
{
	mbstate_t state = {0};
	size_t size = mbrtowc(key, prompt->bytes, prompt->byte_count, &state);

	if (size == (size_t)-2 && !keys_pause(prompt))
		return false;
	if (size > prompt->byte_count) {
		struct span letter = encoding_repair(
		    (struct span){prompt->bytes, prompt->bytes + 1},
		    &prompt->repaired);

		*key = (wchar_t)utf8_next(&letter);
	}
	if (size == 0 || size > prompt->byte_count)
		size = 1;
	prompt->byte_count -= size;
	memmove(prompt->bytes, prompt->bytes + size, prompt->byte_count);
	return true;
}

static bool
read_character(struct prompt *prompt, wchar_t *key)
{
	while (prompt->byte_count == 0 || !take_character(prompt, key)) {
		if (!wait_for_keys(prompt) ||
		    read(prompt->fd, prompt->bytes + prompt->byte_count, 1) !=
			1)
			return false;
		prompt->byte_count++;
	}
	return true;
}

/* Ends a key such as Esc, which only the vi mode of an editrc has a use for. */
static void
end_short_key(struct prompt *prompt)
{
	const char *mode = "";

	escape_pause(&prompt->escape);
	el_get(prompt->editor, EL_EDITOR, &mode);
	if (prompt->escape.state == ESCAPE_PAUSED && strcmp(mode, "vi") == 0)
		prompt->pending = "\033";
}

/*
 * libedit inserts the tail of a sequence that it does not know, and takes Alt
 * with a digit as a count.  It is therefore given only the editing keys.
 */
static int
read_key(EditLine *editor, wchar_t *key)
{
	struct prompt *prompt = prompt_of(editor);

	while (*prompt->pending == '\0') {
		if (escape_may_be_whole(&prompt->escape) && keys_pause(prompt))
			end_short_key(prompt);
		else if (!read_character(prompt, key))
			return -1;
		else if (escape_takes(&prompt->escape, *key))
			prompt->pending = escape_editing_key(&prompt->escape);
		else
			return 1;
	}
	*key = (unsigned char)*prompt->pending++;
	return 1;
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
open_editor(struct prompt *prompt)
{
	HistEvent event;

	prompt->keys = stream_of(prompt->fd, "r");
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
	el_set(prompt->editor, EL_GETCFN, read_key);
	el_set(prompt->editor, EL_HIST, history, prompt->history);
	/* These keys work at any other prompt, and libedit leaves them out. */
	el_set(prompt->editor, EL_BIND, "^W", "ed-delete-prev-word", NULL);
	el_set(prompt->editor, EL_BIND, "\\e[3~", "ed-delete-next-char", NULL);
	el_source(prompt->editor, NULL);
}

/* Outside a UTF-8 locale, libedit drops accents and suit symbols. */
static bool
use_utf8_locale(void)
{
	return strcmp(nl_langinfo(CODESET), "UTF-8") == 0 ||
	    setlocale(LC_CTYPE, "C.UTF-8") != NULL ||
	    setlocale(LC_CTYPE, "en_US.UTF-8") != NULL;
}

void
prompt_open(struct prompt *prompt, const char *name, int fd, struct output *out)
{
	*prompt = (struct prompt){
	    .typed = isatty(fd), .fd = fd, .out = out, .pending = ""};
	output_open(&prompt->line, OUTPUT_MEMORY);
	output_open(&prompt->repaired, OUTPUT_MEMORY);
	input_open(&prompt->in, name, fd);
	if (prompt->typed && isatty(out->fd) && use_utf8_locale())
		open_editor(prompt);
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
	output_close(&prompt->line);
	output_close(&prompt->repaired);
	input_close(&prompt->in);
}

static bool
edit_line(struct prompt *prompt, struct span *line)
{
	HistEvent event;
	int size;
	const char *text = el_gets(prompt->editor, &size);

	fflush(prompt->screen);
	if (text == NULL || caught != 0)
		return false;
	prompt->in.line++;
	*line = (struct span){text, text + strcspn(text, "\r\n")};
	if (!span_empty(*line))
		history(prompt->history, &event, H_ENTER, text);
	return true;
}

static bool
read_typed(struct prompt *prompt, struct span *line)
{
	if (prompt->editor != NULL)
		return edit_line(prompt, line);
	output_text(prompt->out, prompt->question);
	output_flush(prompt->out);
	return wait_for_keys(prompt) && input_line(&prompt->in, line);
}

/*
 * Reads a line, and defers any stopping signal until the terminal is restored.
 * libedit can do that too, but it then sends the signal to the whole process
 * group.
 */
static bool
read_deferring_signals(struct prompt *prompt, struct span *line)
{
	struct sigaction noting = {.sa_handler = note_signal},
			 old[LENGTH(stopping)];

	caught = 0;
	sigemptyset(&noting.sa_mask);
	for (int i = 0; i < LENGTH(stopping); i++)
		sigaddset(&noting.sa_mask, stopping[i]);
	sigprocmask(SIG_BLOCK, &noting.sa_mask, &prompt->mask);
	for (int i = 0; i < LENGTH(stopping); i++)
		if (sigaction(stopping[i], NULL, &old[i]) == 0 &&
		    old[i].sa_handler != SIG_IGN)
			sigaction(stopping[i], &noting, NULL);
	bool answered = read_typed(prompt, line);

	if (!answered) {
		output_char(prompt->out, '\n');
		output_flush(prompt->out);
	}
	for (int i = 0; i < LENGTH(stopping); i++)
		sigaction(stopping[i], &old[i], NULL);
	if (caught != 0)
		raise(caught);
	sigprocmask(SIG_SETMASK, &prompt->mask, NULL);
	return answered;
}

bool
prompt_ask(struct prompt *prompt, const char *question, struct span *line)
{
	prompt->question = question;
	output_flush(prompt->out);
	if (!prompt->typed) {
		if (!input_line(&prompt->in, line))
			return false;
		*line = encoding_repair(*line, &prompt->repaired);
		return true;
	}
	while (!read_deferring_signals(prompt, line))
		if (caught != SIGTSTP)
			return false;
	/* Where the terminal did the editing, the sequences are still there. */
	output_clear(&prompt->line);
	escape_strip(&prompt->line, encoding_repair(*line, &prompt->repaired));
	*line = output_held(&prompt->line);
	return true;
}

void
prompt_forget(struct prompt *prompt)
{
	HistEvent event;

	if (prompt->history != NULL)
		history(prompt->history, &event, H_CLEAR);
}
