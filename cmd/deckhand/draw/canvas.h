/*
 * A canvas is a screen in memory.  Everything is drawn on one, so that screens
 * can be read as text without a terminal.
 */
#ifndef DECKHAND_DRAW_CANVAS_H
#define DECKHAND_DRAW_CANVAS_H

#include "cards/card.h"
#include "text/output.h"

/* These may be combined.  No meaning rests on a colour alone. */
enum ink {
	INK_PLAIN = 0,
	INK_BOLD = 1,
	INK_DIM = 1 << 1,
	INK_REVERSE = 1 << 2,
	INK_RED = 1 << 3,
	INK_ACCENT = 1 << 4,
	INK_FACE = 1 << 5,   /* the face of a card */
	INK_CHOSEN = 1 << 6, /* the face of the card under the cursor */
	INK_BACK = 1 << 7    /* the back of a card */
};

/* What a click on a place would pick. */
struct spot {
	enum {
		SPOT_NONE,
		SPOT_CARD,
		SPOT_BUTTON,
		SPOT_ROW,
		SPOT_STOCK,
		SPOT_PILE,
		SPOT_COMMAND
	} kind;
	int index;
};

/* One column of a line.  The second half of a wide character has no text. */
struct glyph {
	char text[16];
	unsigned ink;
	struct spot spot;
};

struct canvas {
	int width, height;
	bool signs; /* If this is not set, all text is ASCII. */
	struct glyph *glyphs;
};

/* A pen writes from (x, y), and only inside its box. */
struct pen {
	struct canvas *canvas;
	int x, y, left, top, right, bottom;
	unsigned ink;
	struct spot spot;
};

/* Blanks a canvas, which starts as zeros.  Without memory it has no size. */
void canvas_reset(struct canvas *canvas, int width, int height);
void canvas_close(struct canvas *canvas);

static inline struct glyph *
canvas_at(const struct canvas *canvas, int x, int y)
{
	return &canvas->glyphs[y * canvas->width + x];
}

/* Gives a pen at the top left of a box, which is cut to fit the canvas. */
struct pen canvas_pen(
    struct canvas *canvas, int x, int y, int width, int height);

/* Gives a pen that moves as this one would, and leaves no mark. */
static inline struct pen
pen_dry(struct pen pen)
{
	pen.bottom = pen.top;
	return pen;
}

static inline void
pen_newline(struct pen *pen)
{
	pen->x = pen->left;
	pen->y++;
}

/* These write text as it is. */
void pen_span(struct pen *pen, struct span text);
void pen_text(struct pen *pen, const char *text);
void pen_printf(struct pen *pen, const char *format, ...) PRINTF_LIKE(2, 3);

/* Writes the sign, or its ASCII form. */
void pen_sign(struct pen *pen, const char *sign, const char *ascii);

/* Writes spaces up to that column. */
void pen_fill(struct pen *pen, int x);

/* Writes a name, and cuts it short if it is wider than that. */
void pen_name(struct pen *pen, const char *name, int width);

/* These write a card's rank, its suit, or both. */
void pen_rank(struct pen *pen, card c);
void pen_suit(struct pen *pen, int suit);
void pen_card(struct pen *pen, card c);

/* Writes prose, with its cards as pen_card() writes them. */
void pen_prose(struct pen *pen, struct span prose);

/* Does the same, and breaks lines at spaces.  Broken lines are indented. */
void pen_wrap(struct pen *pen, struct span text, int indent);

/* Gives the ink of a card of that suit. */
static inline unsigned
suit_ink(int suit)
{
	return suit == DIAMONDS || suit == HEARTS ? INK_RED : INK_PLAIN;
}

#endif
