#include "deckhand/draw/bar.h"

#include <stdarg.h>
#include <stdio.h>
#include <sys/param.h>

#include "text/width.h"

void
bar_clear(struct bar *bar, const struct legend *legends)
{
	bar->message[0] = '\0';
	bar->alarming = false;
	bar->count = bar->cursor = 0;
	bar->legends = legends;
}

void
bar_say(struct bar *bar, const char *format, ...)
{
	va_list values;

	va_start(values, format);
	vsnprintf(bar->message, sizeof(bar->message), format, values);
	va_end(values);
	bar->alarming = false;
}

void
bar_complain(struct bar *bar, const char *clause)
{
	bar_say(bar, "%s.", clause);
	if (*clause >= 'a' && *clause <= 'z')
		bar->message[0] += 'A' - 'a';
	bar->alarming = true;
}

void
bar_add(struct bar *bar, const char *label)
{
	if (bar->count < BUTTONS_MAX)
		strlcpy(bar->buttons[bar->count++].text, label,
		    sizeof(bar->buttons[0].text));
}

static void
draw_button(struct pen *pen, const struct bar *bar, int index)
{
	bool chosen = index == bar->cursor;

	pen->spot = (struct spot){SPOT_BUTTON, index};
	pen->ink = chosen ? INK_REVERSE | INK_BOLD : INK_PLAIN;
	pen_text(pen, chosen ? "[>" : "[ ");
	pen_prose(pen, span_of(bar->buttons[index].text));
	pen_text(pen, chosen ? "<]" : " ]");
	pen->x++;
}

/* The buttons slide, so that the one under the cursor is always shown. */
static void
draw_buttons(struct pen *pen, const struct bar *bar)
{
	const int margin = sizeof("... ") - 1;
	int first = 0, last = MAX(bar->cursor, 0);

	for (; first < last; first++) {
		struct pen dry = pen_dry(*pen);

		for (int i = first; i <= last; i++)
			draw_button(&dry, bar, i);
		if (dry.x + 2 * margin <= pen->right)
			break;
	}
	pen->spot = (struct spot){SPOT_BUTTON, first - 1};
	if (first > 0)
		pen_text(pen, "... ");
	for (int i = first; i < bar->count; i++) {
		struct pen dry = pen_dry(*pen);

		draw_button(&dry, bar, i);
		if (dry.x + margin * (i < bar->count - 1) > pen->right + 1) {
			pen->ink = INK_PLAIN;
			pen_text(pen, "... ");
			break;
		}
		draw_button(pen, bar, i);
	}
}

/* A long line shows its end, where the typing is. */
static void
draw_typed(struct pen pen, const char *typed)
{
	int room = pen.right - pen.left - (int)sizeof("> ");

	pen.ink = INK_BOLD;
	pen_text(&pen, "> ");
	pen.left = pen.x;
	pen.x -= MAX(text_width(span_of(typed)) - room, 0);
	pen_text(&pen, typed);
	pen_text(&pen, "_");
}

static void
draw_legends(struct pen pen, const struct legend *legend)
{
	for (; legend != NULL && legend->key != NULL; legend++, pen.x += 2) {
		pen.spot = (struct spot){
		    legend->command != 0 ? SPOT_COMMAND : SPOT_NONE,
		    legend->command};
		pen.ink = INK_BOLD;
		pen_text(&pen, legend->key);
		pen.ink = INK_DIM;
		if (legend->use != NULL)
			pen_printf(&pen, " %s", legend->use);
	}
}

void
draw_bar(struct canvas *canvas, const struct bar *bar)
{
	int y = canvas->height - BAR_LINES, width = canvas->width - 2;
	struct pen pen = canvas_pen(canvas, 1, y, width, 2), dry = pen_dry(pen);

	/* A message of one line sits next to the buttons. */
	pen_wrap(&dry, span_of(bar->message), 0);
	pen.y += dry.y == y;
	pen.ink = bar->alarming ? INK_ACCENT | INK_BOLD : INK_BOLD;
	pen_wrap(&pen, span_of(bar->message), 0);
	pen = canvas_pen(canvas, 1, y + 2, width, 1);
	draw_buttons(&pen, bar);
	pen = canvas_pen(canvas, 1, y + 3, width + 1, 1);
	if (bar->typed[0] != '\0')
		draw_typed(pen, bar->typed);
	else
		draw_legends(pen, bar->legends);
}

void
draw_title(struct canvas *canvas, struct span title, const char *corner)
{
	struct pen pen = canvas_pen(canvas, 0, 0, canvas->width, 1);
	int start = canvas->width - 1 - text_width(span_of(corner));

	pen.ink = INK_REVERSE | INK_BOLD;
	pen_text(&pen, " ");
	pen_span(&pen, title);
	pen.ink = INK_REVERSE;
	if (pen.x + 2 <= start) {
		pen_fill(&pen, start);
		pen_text(&pen, corner);
	}
	pen_fill(&pen, canvas->width);
}

bool
draw_too_small(struct canvas *canvas)
{
	struct pen pen =
	    canvas_pen(canvas, 0, 0, canvas->width, canvas->height);
	char text[160];

	if (canvas->width >= COLUMNS_MIN && canvas->height >= LINES_MIN)
		return false;
	snprintf(text, sizeof(text),
	    "The window is too small: it is %d by %d, and the table needs %d "
	    "by %d. Make it larger, or leave with Ctrl-C.",
	    canvas->width, canvas->height, COLUMNS_MIN, LINES_MIN);
	pen_wrap(&pen, span_of(text), 0);
	return true;
}
