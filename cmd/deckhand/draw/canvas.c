#include "deckhand/draw/canvas.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/param.h>

#include "engine/prose.h"
#include "text/utf8.h"
#include "text/width.h"

void
canvas_reset(struct canvas *canvas, int width, int height)
{
	free(canvas->glyphs);
	canvas->glyphs =
	    calloc((size_t)width * (size_t)height + 1, sizeof(struct glyph));
	canvas->width = canvas->glyphs != NULL ? width : 0;
	canvas->height = canvas->glyphs != NULL ? height : 0;
	for (int i = 0; i < canvas->width * canvas->height; i++)
		canvas->glyphs[i].text[0] = ' ';
}

void
canvas_close(struct canvas *canvas)
{
	free(canvas->glyphs);
	canvas->glyphs = NULL;
}

struct pen
canvas_pen(struct canvas *canvas, int x, int y, int width, int height)
{
	return (struct pen){.canvas = canvas,
	    .x = x,
	    .y = y,
	    .left = MAX(x, 0),
	    .top = MAX(y, 0),
	    .right = MIN(x + width, canvas->width),
	    .bottom = MIN(y + height, canvas->height)};
}

/* A character of no width joins the one before it. */
static void
put(struct pen *pen, const char *bytes, int width)
{
	int x = pen->x - (width == 0);

	pen->x += width;
	if (x < pen->left || pen->x > pen->right || pen->y < pen->top ||
	    pen->y >= pen->bottom)
		return;
	struct glyph *glyph = canvas_at(pen->canvas, x, pen->y);

	if (width == 0 && x > 0 && glyph->text[0] == '\0')
		glyph--;
	for (int i = 0; i < width; i++)
		glyph[i] = (struct glyph){"", pen->ink, pen->spot};
	if (strlen(glyph->text) + strlen(bytes) < sizeof(glyph->text))
		strlcat(glyph->text, bytes, sizeof(glyph->text));
}

void
pen_span(struct pen *pen, struct span text)
{
	while (!span_empty(text)) {
		int32_t code = utf8_next(&text);
		char bytes[UTF8_MAX + 1];

		if (utf8_is_control(code) ||
		    (code > '~' && !pen->canvas->signs))
			code = '?';
		*utf8_put(bytes, code) = '\0';
		put(pen, bytes, text_width(span_of(bytes)));
	}
}

void
pen_text(struct pen *pen, const char *text)
{
	pen_span(pen, span_of(text));
}

void
pen_printf(struct pen *pen, const char *format, ...)
{
	char text[256];
	va_list values;

	va_start(values, format);
	vsnprintf(text, sizeof(text), format, values);
	va_end(values);
	pen_text(pen, text);
}

void
pen_sign(struct pen *pen, const char *sign, const char *ascii)
{
	pen_text(pen, pen->canvas->signs ? sign : ascii);
}

void
pen_fill(struct pen *pen, int x)
{
	while (pen->x < x)
		put(pen, " ", 1);
}

void
pen_name(struct pen *pen, const char *name, int width)
{
	struct pen dry = pen_dry(*pen), cut = *pen;

	pen_text(&dry, name);
	if (dry.x - pen->x <= width) {
		pen_text(pen, name);
		return;
	}
	cut.right = MIN(pen->right, pen->x + width - 1);
	pen_text(&cut, name);
	pen->x += width - 1;
	pen_sign(pen, "…", "~");
}

void
pen_rank(struct pen *pen, card c)
{
	if (card_rank(c) == TEN)
		pen_text(pen, "10");
	else if (c == JOKER_CARD)
		pen_text(pen, "XX");
	else
		pen_printf(pen, "%c", rank_letter(card_rank(c)));
}

void
pen_suit(struct pen *pen, int suit)
{
	static const char signs[SUITS][4] = {"♣", "♦", "♥", "♠"};

	pen_sign(pen, signs[suit], (char[]){suit_letter(suit), '\0'});
}

void
pen_card(struct pen *pen, card c)
{
	unsigned ink = pen->ink;

	if (!(ink & INK_REVERSE))
		pen->ink =
		    (ink & ~(unsigned)INK_ACCENT) | suit_ink(card_suit(c));
	pen_rank(pen, c);
	if (c != JOKER_CARD && card_suit(c) != NO_SUIT)
		pen_suit(pen, card_suit(c));
	pen->ink = ink;
}

void
pen_prose(struct pen *pen, struct span prose)
{
	for (struct prose_part part; prose_next(&prose, &part);)
		if (part.card != NO_CARD)
			pen_card(pen, part.card);
		else
			pen_span(pen, part.text);
}

void
pen_wrap(struct pen *pen, struct span text, int indent)
{
	while (!span_empty(text)) {
		struct span word = {text.at, text.at + 1};
		struct pen dry = pen_dry(*pen);

		while (*word.at != ' ' && *word.at != '\n' &&
		    word.end < text.end && *word.end != ' ' &&
		    *word.end != '\n')
			word.end++;
		text.at = word.end;
		if (*word.at == '\n') {
			pen_newline(pen);
			continue;
		}
		pen_prose(&dry, word);
		if (*word.at != ' ' && dry.x > pen->right &&
		    pen->x > pen->left + indent) {
			pen_newline(pen);
			pen->x += indent;
		}
		pen_prose(pen, word);
	}
}
