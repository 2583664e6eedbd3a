/* The rows of cards on the table, such as melds, in the room that there is. */
#include <sys/param.h>

#include "deckhand/draw/board.h"

enum { OWNER_COLUMNS_MAX = 8 };

/* Each form is denser than the one before. */
enum form { BY_SEAT, FLOWING, BRIEF };

/* Writes "5H-9H" or "K x4", and a star for each wild card. */
static void
write_brief(struct output *out, const struct row *row)
{
	card first = row->cards[0].stands_for;
	card last = row->cards[row->count - 1].stands_for;

	output_text(out, prose_card(first).text);
	if (first == last && card_suit(first) == NO_SUIT)
		output_printf(out, " x%d", row->count);
	else
		output_printf(out, "-%s", prose_card(last).text);
	for (int i = 0; i < row->count; i++)
		output_text(out, row->cards[i].wild ? "*" : "");
}

/* Returns the row's seat. */
static int
write_cards(
    struct output *out, const struct board *board, int index, enum form form)
{
	struct row row = scene_row(&board->scene, index);

	output_clear(out);
	if (form == BRIEF)
		write_brief(out, &row);
	else
		row_write_cards(out, &row);
	return row.seat;
}

static void
draw_row(struct pen *pen, const struct board *board, int row, struct span cards)
{
	bool lit = row == board->lit_row;

	pen->spot = (struct spot){SPOT_ROW, row};
	pen->ink = lit ? INK_REVERSE | INK_BOLD : INK_DIM;
	pen_printf(pen, "%d%c", row + 1, lit ? '>' : ':');
	pen->ink = INK_FACE | (lit ? INK_CHOSEN : 0);
	pen_prose(pen, cards);
	pen->spot.kind = SPOT_NONE;
	pen->ink = INK_PLAIN;
}

static void
draw_owner(struct pen *pen, const struct board *board, int seat, int columns)
{
	int x = pen->x;

	pen_name(pen, scene_name(&board->scene, seat), OWNER_COLUMNS_MAX);
	pen_fill(pen, MAX(x + columns, pen->x + 1));
}

/* Returns the line of the row that is lit. */
static int
draw_form(struct pen *pen, const struct board *board, enum form form)
{
	int indent = form == BY_SEAT ?
	    MIN(scene_name_width(&board->scene), OWNER_COLUMNS_MAX) + 1 :
	    0;
	int owner = NOBODY, lit = pen->y;
	struct output cards;

	output_open(&cards, OUTPUT_MEMORY);
	for (int row = 0; row < board->scene.description.rows; row++) {
		int seat = write_cards(&cards, board, row, form);
		struct pen dry = pen_dry(*pen);

		if (seat != owner)
			draw_owner(&dry, board, seat, indent);
		draw_row(&dry, board, row, output_held(&cards));
		if (row > 0 &&
		    (dry.x > pen->right || (seat != owner && form == BY_SEAT)))
			pen_newline(pen);
		if (seat != owner)
			draw_owner(pen, board, seat, indent);
		pen_fill(pen, pen->left + indent);
		draw_row(pen, board, row, output_held(&cards));
		pen->x += form == BRIEF ? 1 : 2;
		lit = row == board->lit_row ? pen->y : lit;
		owner = seat;
	}
	output_close(&cards);
	return lit;
}

void
draw_rows_in_full(struct pen *pen, const struct board *board)
{
	draw_form(pen, board, BY_SEAT);
}

void
draw_rows(struct pen pen, const struct board *board)
{
	struct pen dry, note = pen;
	int lit = 0;

	if (board->scene.description.rows == 0)
		return;
	for (enum form form = BY_SEAT; form <= BRIEF; form++) {
		dry = pen_dry(pen);
		lit = draw_form(&dry, board, form);
		if (dry.y < pen.bottom) {
			draw_form(&pen, board, form);
			return;
		}
	}
	/* What is left of the box scrolls to the row that is lit. */
	note.y = --pen.bottom;
	note.ink = INK_ACCENT;
	pen_printf(&note, "Type \"table\" to see all %d.",
	    board->scene.description.rows);
	pen.y -= MAX(lit + 1 - pen.bottom, 0);
	draw_form(&pen, board, BRIEF);
}
