/* The pages that a person can call up over the table, and leave again. */
#include "deckhand/screens.h"
#include "deckhand/terminal.h"

static const char keys[] =
    "  Left, Right      pick a card or a button; raised cards can be played\n"
    "  Enter, a click   play it; the stock, the pile and the table take "
    "clicks\n"
    "Or type one of these, and Enter:\n";

static const char orders[] =
    "  hint, h          the best moves, and why (or press !)\n"
    "  undo, u          take back your last move (or press <)\n"
    "  sort, s          sort by suit or by rank (or press Tab)\n"
    "  score            the score sheet so far\n"
    "  rules            how the game is played\n"
    "  moves, table     all the moves of this round; all the cards laid down\n"
    "  menu, quit       leave the game, which is saved after every move\n";

bool
page_scroll(struct page *page, struct key key)
{
	enum { LEAP = 10 };

	if (key.press == PRESS_UP || key.press == PRESS_PAGE_UP)
		page->scroll -= key.press == PRESS_UP ? 1 : LEAP;
	else if (key.press == PRESS_DOWN || key.press == PRESS_PAGE_DOWN)
		page->scroll += key.press == PRESS_DOWN ? 1 : LEAP;
	else
		return false;
	return true;
}

void
page_read(struct page *page, const char *message)
{
	struct bar bar = {0};
	struct key key;

	bar_say(&bar, "%s", message);
	bar_add(&bar, "back to the table");
	do {
		struct canvas *canvas = terminal_canvas();

		if (canvas != NULL) {
			draw_page(canvas, page);
			terminal_show(&bar);
		}
		key = terminal_key(FOREVER);
	} while (key.press == PRESS_NONE || page_scroll(page, key));
}

bool
page_obey(enum order order, const struct board *board)
{
	struct page page = {.kind = PAGE_TEXT, .board = board};
	struct output text;

	if (order < ORDER_HELP || order > ORDER_TABLE)
		return false;
	output_open(&text, OUTPUT_MEMORY);
	if (order == ORDER_HELP) {
		output_text(&text, keys);
		narrate_help(&text, &board->scene);
		output_text(&text, orders);
	} else if (order == ORDER_RULES)
		narrate_rules_page(&text, &board->scene);
	else if (order == ORDER_MOVES)
		page = (struct page){PAGE_MOVES, board, .scroll = NO_LIMIT};
	else if (board->scene.description.rows > 0)
		page.kind = PAGE_ROWS;
	else
		output_text(&text, "No cards have been laid on the table.");
	page.text = output_held(&text);
	page_read(&page, order == ORDER_HELP ? "For more: man 6 deckhand" : "");
	output_close(&text);
	return true;
}

static void
draw_commands(struct canvas *canvas, struct span text, struct bar *bar)
{
	enum { TOP = 2 };
	int lines = canvas->height - BAR_LINES - TOP;
	struct pen pen = canvas_pen(canvas, 1, TOP, canvas->width - 2, lines);

	draw_title(canvas, span_of("deckhand"), "");
	pen_wrap(&pen, text, 2);
	bool whole = pen.y <= TOP + lines;

	bar->count = 0;
	bar_add(bar, "no");
	if (whole)
		bar_add(bar, "yes, run it");
	else
		bar->cursor = 0;
	bar_say(bar,
	    whole ?
		"Run it? A command can do all that you can, so say yes only "
		"if you trust it." :
		"This is too long to check here. Make the window larger.");
}

bool
page_allow_commands(struct span text)
{
	struct bar bar = {0};

	/* A key that was typed ahead is no answer. */
	terminal_pause(0);
	for (;;) {
		struct canvas *canvas = terminal_canvas();

		if (canvas != NULL) {
			draw_commands(canvas, text, &bar);
			terminal_show(&bar);
		}
		struct key key = terminal_key(FOREVER);

		if (key_order(key, &bar) == ORDER_QUIT)
			return false;
		if (!key_edit(key, &bar) && key_press_button(key, &bar))
			return bar.cursor == 1;
	}
}
