/* Screens that scroll: text, the moves, the rows, and the end of a round. */
#include <inttypes.h>
#include <sys/param.h>

#include "deckhand/draw/board.h"

enum { NAME_COLUMNS_MAX = 16 };

static const struct card_size small = {5, 4};

static void
draw_outcome(struct pen *pen, const struct scene *scene)
{
	const struct scoring *scoring = &scene->view.rules.scoring;
	struct output prose;

	output_open(&prose, OUTPUT_MEMORY);
	narrate_outcome(&prose, scene);
	output_char(&prose, ' ');
	if (scene->over)
		narrate_winners(&prose, scene);
	else if (scoring->by_points)
		output_printf(&prose, "The %s total wins.",
		    scoring->highest_wins ? "highest" : "lowest");
	pen->ink = INK_BOLD;
	pen_wrap(pen, output_held(&prose), 0);
	pen->ink = INK_PLAIN;
	pen_newline(pen);
	output_close(&prose);
}

static void
draw_names(struct pen *pen, const struct fan *fan)
{
	int x = pen->x;

	for (int i = 0; i < fan->count; i++, pen->x++) {
		if (pen->x + (int)strlen("10H") > pen->right) {
			pen->x = x;
			pen->y++;
		}
		pen_card(pen, fan->cards[i].card);
	}
}

/* Draws a seat's line of the results, with its cards as cards if `drawn`. */
static void
draw_result(struct pen *pen, const struct scene *scene, int seat, bool drawn)
{
	const struct state *state = &scene->view;
	const struct hand *hand = &state->hands[seat].known;
	int name = MIN(scene_name_width(scene), NAME_COLUMNS_MAX);
	struct pen cards = *pen;
	struct fan fan;

	fan_open(&fan, hand, scene->description.wilds, false);
	drawn &= fan.count > 0;
	pen->y += drawn;
	pen->ink = seat == scene->you ? INK_BOLD : INK_PLAIN;
	pen_name(pen, scene_name(scene, seat), name);
	pen_fill(pen, pen->left + name);
	if (state->rules.scoring.by_points)
		pen_printf(pen, "%8d%7" PRId64, scene->seats[seat].points,
		    scene->seats[seat].total.points);
	pen->ink = INK_PLAIN;
	cards.left = pen->x += 3;
	if (drawn && fan_fits(&fan, small, cards.right - cards.left)) {
		cards.y--;
		draw_fan(cards, small, &fan);
		pen->y += small.height - 2;
	} else if (fan.count > 0)
		draw_names(pen, &fan);
	else
		pen_text(pen, state->hands[seat].hidden == 0 ? "none" : "?");
	pen_newline(pen);
}

static void
draw_results(struct pen *pen, const struct page *page, bool drawn)
{
	const struct scene *scene = &page->board->scene;
	const struct state *state = &scene->view;

	draw_outcome(pen, scene);
	pen_wrap(pen, page->text, 0);
	pen_newline(pen);
	pen->ink = INK_DIM;
	pen->x += MIN(scene_name_width(scene), NAME_COLUMNS_MAX);
	if (state->rules.scoring.by_points)
		pen_text(pen, "  Points  Total");
	pen_text(pen, "   Cards left");
	pen->ink = INK_PLAIN;
	pen_newline(pen);
	for (int seat = 0; seat < state->seats; seat++)
		draw_result(pen, scene, seat, drawn);
}

/* The last moves fill what room is left, so that the ending is never missed. */
static void
draw_round(struct pen *pen, const struct page *page, int lines)
{
	enum { MOVE_LINES_MIN = 2, MOVE_LINES_MAX = 4 };
	struct pen dry = pen_dry(*pen), moves = *pen;
	int top = pen->y;

	draw_results(&dry, page, true);
	draw_results(pen, page, dry.y - top + MOVE_LINES_MIN <= lines);
	int room = MIN(top + lines - pen->y, MOVE_LINES_MAX + 1);

	if (room <= 0 || pen->y < pen->top)
		return;
	moves.y = moves.top = pen->y + (room > MOVE_LINES_MIN);
	moves.bottom = MIN(pen->y + room, pen->bottom);
	draw_last_moves(moves, &page->board->scene);
}

static void
draw_body(struct pen *pen, const struct page *page, int lines)
{
	if (page->kind == PAGE_MOVES)
		draw_moves(pen, &page->board->scene);
	else if (page->kind == PAGE_ROWS)
		draw_rows_in_full(pen, page->board);
	else if (page->kind == PAGE_ROUND)
		draw_round(pen, page, lines);
	else
		pen_wrap(pen, page->text, 0);
	if (pen->x > pen->left)
		pen_newline(pen);
}

void
draw_page(struct canvas *canvas, struct page *page)
{
	enum { TOP = 2, TEXT_COLUMNS_MAX = 100 };
	int lines = canvas->height - BAR_LINES - TOP;
	struct pen pen = canvas_pen(
	    canvas, 1, TOP, MIN(canvas->width - 2, TEXT_COLUMNS_MAX), lines);
	struct pen dry = pen_dry(pen);

	draw_heading(canvas, page->board);
	draw_body(&dry, page, lines);
	int beyond = MAX(dry.y - TOP - lines, 0);

	page->scroll = MAX(MIN(page->scroll, beyond), 0);
	pen.y -= page->scroll;
	draw_body(&pen, page, lines);
	if (beyond == 0)
		return;
	pen = canvas_pen(canvas, 1, TOP - 1, canvas->width, 1);
	pen.ink = INK_ACCENT;
	pen_printf(&pen, "Lines %d to %d of %d: Up and Down show the rest.",
	    page->scroll + 1, page->scroll + lines, lines + beyond);
}
