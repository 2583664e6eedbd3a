/* Lays the table out: seats, stock, pile, last moves, rows, and the hand. */
#include <inttypes.h>
#include <sys/param.h>

#include "deckhand/draw/board.h"

enum {
	SEAT_COLUMNS_MIN = 26,
	SEAT_LINES = 4, /* The seats go side by side beyond this many lines. */
	NAME_COLUMNS_MAX = 16,
	ROOMY_LINES = 30
};

static void
draw_count(struct pen *pen, int columns, int count)
{
	if (count == UNCOUNTED)
		pen_printf(pen, "%*s", columns, "?");
	else
		pen_printf(pen, "%*d", columns, count);
}

/* Shows another seat's cards: the known ones by name, and then the backs. */
static void
draw_holding(struct pen *pen, const struct board *board, int seat)
{
	const struct holding *holding = &board->scene.view.hands[seat];
	card cards[CARDS_MAX];
	int count = hand_list(&holding->known, cards);

	for (int i = 0; i < count; i++, pen->x++) {
		if (pen->x + (int)sizeof("10H...") > pen->right &&
		    i < count - 1) {
			pen_text(pen, "...");
			return;
		}
		pen_card(pen, cards[i]);
	}
	pen->ink = INK_BACK;
	for (int i = 0; i < holding->hidden; i++) {
		struct pen back = *pen;

		pen_sign(&back, "▒", "#");
		pen->x += 2;
	}
}

static void
draw_seat(struct pen pen, const struct board *board, int seat)
{
	const struct state *view = &board->scene.view;
	const char *remark = scene_remark(&board->scene, seat);
	int columns = pen.right - pen.left;
	int held = holding_size(&view->hands[seat]);
	bool wide = columns > SEAT_COLUMNS_MIN + 10;
	bool totals =
	    board->scene.has_totals && scene_round(&board->scene) != 0;
	bool on_turn = seat == scene_turn(&board->scene);
	int name = MIN(scene_name_width(&board->scene),
	    MIN(NAME_COLUMNS_MAX, columns - (wide ? 26 : 18)));

	pen.ink = INK_ACCENT | INK_BOLD;
	pen_sign(&pen, on_turn ? "►" : " ", on_turn ? ">" : " ");
	pen.ink = on_turn ? INK_BOLD : INK_PLAIN;
	pen_name(&pen, scene_name(&board->scene, seat), name);
	pen_fill(&pen, pen.left + name + 1);
	draw_count(&pen, 3, held);
	if (wide || !totals)
		pen_text(&pen, held == 1 ? " card " : " cards");
	else
		pen_sign(&pen, "▒", "#");
	pen.ink = INK_PLAIN;
	if (totals)
		pen_printf(&pen, wide ? "%5" PRId64 " pts" : "%5" PRId64 "pt",
		    board->scene.seats[seat].total.points);
	pen.ink = INK_ACCENT;
	pen_printf(&pen, " %-5s ", remark != NULL ? remark : "");
	pen.ink = INK_PLAIN;
	if (seat != board->seat && pen.right - pen.x > SEAT_COLUMNS_MIN)
		draw_holding(&pen, board, seat);
}

/* Returns the lines that it used. */
static int
draw_seats(struct canvas *canvas, const struct board *board, int y)
{
	int seats = board->scene.view.seats;
	int most = SEAT_LINES + (canvas->height - LINES_MIN) / 4;
	int across =
	    MIN(howmany(seats, most), canvas->width / SEAT_COLUMNS_MIN);
	int lines = howmany(seats, across), width = canvas->width / across;

	for (int seat = 0; seat < seats; seat++)
		draw_seat(canvas_pen(canvas, seat / lines * width,
			      y + seat % lines, width, 1),
		    board, seat);
	return lines;
}

static void
draw_stock(struct pen pen, const struct board *board, struct card_size size)
{
	int count = stack_size(&board->scene.view.stock);

	pen.spot.kind = SPOT_STOCK;
	pen.ink = board->lit_stock ? INK_CHOSEN : INK_PLAIN;
	if (count != 0)
		draw_card_back(pen, size);
	else
		draw_card(pen, size, NO_CARD);
	pen.y += size.height;
	pen.ink = INK_PLAIN;
	pen_text(&pen, "stock ");
	draw_count(&pen, 0, count);
}

static void
draw_pile(struct pen pen, const struct board *board, struct card_size size)
{
	int suit = board->scene.description.suit;

	pen.spot.kind = SPOT_PILE;
	pen.ink = board->lit_pile ? INK_CHOSEN : INK_PLAIN;
	draw_card(pen, size, stack_top(&board->scene.view.pile));
	pen.y += size.height;
	pen.ink = INK_PLAIN;
	if (suit == NO_SUIT) {
		pen_text(&pen, "pile");
		return;
	}
	pen.ink = INK_BOLD | suit_ink(suit);
	if (pen.canvas->signs) {
		pen_suit(&pen, suit);
		pen.x++;
	}
	pen_printf(&pen, "%ss", suit_word(suit));
}

static void
draw_middle(struct canvas *canvas, const struct board *board,
    struct card_size size, int y, int lines)
{
	const int step = sizeof("stock 100 "), x = 2 * step + 3;
	struct pen pen = canvas_pen(canvas, x, y, canvas->width - x - 1, lines);

	y += (lines - size.height - 1) / 2;
	draw_stock(
	    canvas_pen(canvas, 1, y, step, size.height + 1), board, size);
	draw_pile(canvas_pen(canvas, 1 + step, y, step, size.height + 1), board,
	    size);
	if (board->panel[0] != '\0')
		pen_wrap(&pen, span_of(board->panel), 3);
	else
		draw_last_moves(pen, &board->scene);
}

/* Says what the hand needs, in one line. */
static void
draw_need(struct pen pen, const struct board *board)
{
	const struct scene *scene = &board->scene;
	struct output prose;

	output_open(&prose, OUTPUT_MEMORY);
	narrate_need(&prose, scene, board->seat);
	if (!span_empty(output_held(&prose)) && board->seat != scene->you) {
		pen_name(
		    &pen, scene_name(scene, board->seat), NAME_COLUMNS_MAX);
		pen_text(&pen, ": ");
	}
	pen_prose(&pen, output_held(&prose));
	if (pen.x > pen.right) {
		pen.x = pen.right - 3;
		pen_text(&pen, "...");
	}
	output_close(&prose);
}

/* Gives the lines that the rows need in full, or 0 in a game without rows. */
static int
measure_rows(struct canvas *canvas, const struct board *board)
{
	struct pen dry = canvas_pen(canvas, 1, 0, canvas->width - 2, 0);

	if (board->scene.description.row_name == NULL)
		return 0;
	draw_rows_in_full(&dry, board);
	return dry.y + 1;
}

static int
take_lines(int *spare, int wanted)
{
	int taken = MAX(MIN(*spare, wanted), 0);

	*spare -= taken;
	return taken;
}

void
draw_table(struct canvas *canvas, const struct board *board)
{
	static const struct card_size small = {5, 4}, large = {7, 5};
	int width = canvas->width - 2, seats = board->scene.view.seats;
	int y = 1 + (canvas->height >= ROOMY_LINES);

	draw_heading(canvas, board);
	y += draw_seats(canvas, board, y);

	/*
	 * Under the stock are its label, and the hand's need, rise and cursor.
	 */
	int room = canvas->height - BAR_LINES - y - 4;
	int needed = measure_rows(canvas, board);
	int usual = needed > 0 ? MAX(needed, seats + 1) : 0;
	struct card_size size = room - 2 * large.height >= usual + 2 &&
		fan_fits(&board->fan, large, width) ?
	    large :
	    small;

	/* Spare lines go first to the rows, then to gaps, and last to the
	 * moves. */
	int spare = room - 2 * size.height, rows = take_lines(&spare, needed);
	int above = take_lines(&spare, 1), below = take_lines(&spare, 1);

	rows += take_lines(&spare, usual - needed);
	y += above;
	draw_middle(canvas, board, size, y, size.height + 1 + spare);
	y += size.height + 1 + spare + below;
	draw_rows(canvas_pen(canvas, 1, y, width, rows), board);
	y += rows;
	draw_need(canvas_pen(canvas, 1, y, width, 1), board);
	draw_fan(canvas_pen(canvas, 1, y + 1, width, size.height + 2), size,
	    &board->fan);
}
