#include "term/display.h"

#include <stdlib.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "text/width.h"

enum { COLUMNS_DEFAULT = 80 };

static const char *
variable(const char *name)
{
	const char *value = getenv(name);

	return value != NULL ? value : "";
}

/* This asks the environment, because a prompt overrides the locale. */
static bool
user_reads_utf8(void)
{
	const char *locale = variable("LC_ALL");

	if (*locale == '\0')
		locale = variable("LC_CTYPE");
	if (*locale == '\0')
		locale = variable("LANG");
	return strcasestr(locale, "UTF-8") || strcasestr(locale, "UTF8");
}

struct display
display_of(int fd)
{
	struct display display = {0};
	struct winsize size = {0};

	if (!isatty(fd))
		return display;
	ioctl(fd, TIOCGWINSZ, &size);
	display.columns = size.ws_col > 0 ? size.ws_col : COLUMNS_DEFAULT;
	display.colour = *variable("NO_COLOR") == '\0' &&
	    *variable("TERM") != '\0' && strcmp(variable("TERM"), "dumb") != 0;
	display.signs = display.colour && user_reads_utf8();
	return display;
}

void
display_style(
    struct output *out, const struct display *display, enum style style)
{
	static const char codes[][6] = {"\033[m", "\033[1m", "\033[31m"};

	if (display->colour)
		output_text(out, codes[style]);
}

void
display_pad(struct output *out, int spaces)
{
	while (spaces-- > 0)
		output_char(out, ' ');
}

static void
wrap_line(struct output *out, int columns, struct span line, int indent)
{
	struct span word;

	for (int used = 0, gap = 0; !span_empty(line); gap++) {
		span_cut(&line, ' ', &word);
		if (span_empty(word))
			continue;
		int width = text_width(word);

		if (used > indent && used + gap + width >= columns) {
			output_char(out, '\n');
			used = 0;
			gap = indent;
		}
		display_pad(out, gap);
		output_span(out, word);
		used += gap + width;
		gap = 0;
	}
}

void
display_wrap(struct output *out, const struct display *display,
    struct span text, int indent)
{
	struct span line;

	if (display->columns == 0) {
		output_span(out, text);
		return;
	}
	while (!span_empty(text)) {
		bool ended = span_cut(&text, '\n', &line);

		wrap_line(out, display->columns, line, indent);
		if (ended)
			output_char(out, '\n');
	}
}
