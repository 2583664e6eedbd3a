#include "deckhand/terminal.h"

#define NCURSES_WIDECHAR 1
#include <curses.h>
#include <fcntl.h>
#include <langinfo.h>
#include <locale.h>
#include <stdlib.h>
#include <unistd.h>

#include "process/clock.h"
#include "term/display.h"
#include "term/escape.h"

#define CONTROL(letter) ((letter)&0x1f)

enum { ESCAPE_DELAY_MS = 50 };

/* Each face has a pair for black ink, and the next pair for red. */
enum {
	PAIR_RED = 1,
	PAIR_ACCENT,
	PAIR_BACK,
	PAIR_FACE,
	PAIR_DIM_FACE = PAIR_FACE + 2,
	PAIR_CHOSEN_FACE = PAIR_DIM_FACE + 2
};

/* Curses has one screen for a process, and so does this file. */
static struct {
	SCREEN *screen;
	struct canvas canvas;
	bool colour, too_small;
	int errors; /* This is standard error, while that is set aside. */
} terminal;

static void
make_face(short pair, short paper)
{
	bool rich = COLORS >= 256;

	init_pair(pair, rich ? 16 : COLOR_BLACK, paper);
	init_pair((short)(pair + 1), rich ? 160 : COLOR_RED, paper);
}

static void
make_colours(void)
{
	start_color();
	bool rich = COLORS >= 256;
	short paper = use_default_colors() == OK ? -1 : COLOR_BLACK;

	init_pair(PAIR_RED, rich ? 203 : COLOR_RED, paper);
	init_pair(PAIR_ACCENT, rich ? 172 : COLOR_YELLOW, paper);
	init_pair(PAIR_BACK, rich ? 153 : COLOR_WHITE, rich ? 25 : COLOR_BLUE);
	make_face(PAIR_FACE, rich ? 231 : COLOR_WHITE);
	make_face(PAIR_DIM_FACE, rich ? 248 : COLOR_WHITE);
	make_face(PAIR_CHOSEN_FACE, rich ? 228 : COLOR_YELLOW);
}

/* What a bot writes to standard error would otherwise land on the table. */
static void
set_errors_aside(void)
{
	int null = isatty(STDERR_FILENO) ? open("/dev/null", O_WRONLY) : -1;

	terminal.errors = -1;
	if (null < 0)
		return;
	terminal.errors = fcntl(STDERR_FILENO, F_DUPFD_CLOEXEC, 0);
	dup2(null, STDERR_FILENO);
	close(null);
}

/* Ctrl-\ would leave the terminal as it is, so it stops as SIGTERM does. */
static void
on_quit(int number)
{
	(void)number;
	raise(SIGTERM);
}

bool
terminal_open(bool ascii, struct why *why)
{
	const char *type = getenv("TERM");

	setlocale(LC_CTYPE, "");
	signals_catch();
	signal(SIGQUIT, on_quit);
	/* The window's own size counts, whatever LINES and COLUMNS say. */
	unsetenv("LINES");
	unsetenv("COLUMNS");
	terminal.screen = newterm(NULL, stdout, stdin);
	if (terminal.screen != NULL && tigetstr("cup") == NULL) {
		endwin();
		terminal.screen = NULL;
	}
	if (terminal.screen == NULL)
		return why_bad(why,
		    "a terminal of type '%s' cannot show the table; referee "
		    "@human plays line by line",
		    quote(span_of(type != NULL ? type : "")).text);
	atexit(terminal_close);
	set_errors_aside();
	cbreak();
	noecho();
	keypad(stdscr, TRUE);
	set_escdelay(ESCAPE_DELAY_MS);
	curs_set(0);
	mouseinterval(0);
	mousemask(BUTTON1_PRESSED | BUTTON4_PRESSED | BUTTON5_PRESSED, NULL);
	terminal.canvas.signs =
	    !ascii && strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
	terminal.colour = display_of(STDOUT_FILENO).colour && has_colors();
	if (terminal.colour)
		make_colours();
	return true;
}

void
terminal_close(void)
{
	if (terminal.screen == NULL)
		return;
	endwin();
	delscreen(terminal.screen);
	terminal.screen = NULL;
	canvas_close(&terminal.canvas);
	if (terminal.errors >= 0)
		dup2(terminal.errors, STDERR_FILENO);
}

static attr_t
attributes_of(unsigned ink)
{
	attr_t style = (ink & INK_BOLD ? A_BOLD : 0) |
	    (ink & INK_DIM ? A_DIM : 0) | (ink & INK_REVERSE ? A_REVERSE : 0);
	int red = (ink & INK_RED) != 0;

	if (!terminal.colour)
		return style | (ink & INK_CHOSEN ? A_REVERSE : 0);
	if (ink & INK_CHOSEN)
		return COLOR_PAIR(PAIR_CHOSEN_FACE + red);
	if (ink & INK_FACE)
		return COLOR_PAIR(
		    (ink & INK_DIM ? PAIR_DIM_FACE : PAIR_FACE) + red);
	if (ink & INK_BACK)
		return COLOR_PAIR(PAIR_BACK);
	if (ink & INK_ACCENT)
		return style | COLOR_PAIR(PAIR_ACCENT);
	return style | COLOR_PAIR(red ? PAIR_RED : 0);
}

static void
show_canvas(const struct canvas *canvas)
{
	erase();
	for (int y = 0; y < canvas->height; y++)
		for (int x = 0; x < canvas->width; x++) {
			const struct glyph *glyph = canvas_at(canvas, x, y);

			attrset((int)attributes_of(glyph->ink));
			mvaddstr(y, x, glyph->text);
		}
	refresh();
}

struct canvas *
terminal_canvas(void)
{
	canvas_reset(&terminal.canvas, COLS, LINES);
	terminal.too_small = draw_too_small(&terminal.canvas);
	if (!terminal.too_small)
		return &terminal.canvas;
	show_canvas(&terminal.canvas);
	return NULL;
}

void
terminal_show(const struct bar *bar)
{
	draw_bar(&terminal.canvas, bar);
	show_canvas(&terminal.canvas);
}

static struct key
click_at(int x, int y)
{
	const struct canvas *canvas = &terminal.canvas;
	struct key key = {.press = PRESS_CLICK};

	if (x >= 0 && x < canvas->width && y >= 0 && y < canvas->height)
		key.spot = canvas_at(canvas, x, y)->spot;
	return key;
}

/* Returns false for the events that mean nothing here, such as a release. */
static bool
read_mouse(struct key *key)
{
	MEVENT event;

	while (getmouse(&event) == OK)
		if (event.bstate & BUTTON4_PRESSED)
			key->press = PRESS_PAGE_UP;
		else if (event.bstate & BUTTON5_PRESSED)
			key->press = PRESS_PAGE_DOWN;
		else if (event.bstate & BUTTON1_PRESSED)
			*key = click_at(event.x, event.y);
	return key->press != PRESS_NONE;
}

/*
 * Reads what follows an ESC that curses has passed on, because the terminal's
 * description lacks the sequence.  No part of it may become typed text.
 */
static bool
read_escape(struct key *key)
{
	static const enum press presses[ESCAPE_KEYS] = {[ESCAPE_UP] = PRESS_UP,
	    [ESCAPE_DOWN] = PRESS_DOWN,
	    [ESCAPE_RIGHT] = PRESS_RIGHT,
	    [ESCAPE_LEFT] = PRESS_LEFT,
	    [ESCAPE_HOME] = PRESS_HOME,
	    [ESCAPE_END] = PRESS_END,
	    [ESCAPE_ENTER] = PRESS_ENTER};
	struct escape escape = {0};
	wint_t code = '\033';
	int got, x, y;

	escape_takes(&escape, (int32_t)code);
	for (timeout(0);
	     escape.state != ESCAPE_NONE && (got = get_wch(&code)) != ERR;
	     timeout(ESCAPE_DELAY_MS))
		if (got == KEY_CODE_YES) {
			ungetch((int)code);
			break;
		} else if (code == '\033' ||
		    !escape_takes(&escape, (int32_t)code)) {
			unget_wch((wchar_t)code);
			break;
		}
	if (escape_click(&escape, &x, &y))
		*key = click_at(x, y);
	else
		key->press = escape.text[0] == '\0' ?
		    PRESS_ESCAPE :
		    presses[escape_key(&escape)];
	return key->press != PRESS_NONE;
}

/* Returns false if what was read is no key. */
static bool
translate(bool function, wint_t code, struct key *key)
{
	static const struct {
		bool function;
		wint_t code;
		enum press press;
	} presses[] = {
	    {false, '\n', PRESS_ENTER},
	    {false, '\r', PRESS_ENTER},
	    {false, CONTROL('U'), PRESS_ESCAPE},
	    {false, '\b', PRESS_ERASE},
	    {false, '\177', PRESS_ERASE},
	    {false, CONTROL('D'), PRESS_LEAVE},
	    {false, CONTROL('L'), PRESS_NONE},
	    {true, KEY_ENTER, PRESS_ENTER},
	    {true, KEY_BACKSPACE, PRESS_ERASE},
	    {true, KEY_LEFT, PRESS_LEFT},
	    {true, KEY_RIGHT, PRESS_RIGHT},
	    {true, KEY_UP, PRESS_UP},
	    {true, KEY_DOWN, PRESS_DOWN},
	    {true, KEY_HOME, PRESS_HOME},
	    {true, KEY_END, PRESS_END},
	    {true, KEY_PPAGE, PRESS_PAGE_UP},
	    {true, KEY_NPAGE, PRESS_PAGE_DOWN},
	    {true, KEY_RESIZE, PRESS_NONE},
	};

	if (!function && code == '\033')
		return read_escape(key);
	if (!function && code == CONTROL('L'))
		clearok(curscr, TRUE);
	for (int i = 0; i < LENGTH(presses); i++)
		if (presses[i].function == function &&
		    presses[i].code == code) {
			key->press = presses[i].press;
			return true;
		}
	if (function)
		return code == KEY_MOUSE && read_mouse(key);
	*key =
	    (struct key){.press = PRESS_CHARACTER, .character = (int32_t)code};
	return true;
}

struct key
terminal_key(int limit)
{
	/* The game waits for as long as it cannot be seen. */
	int64_t deadline = limit == FOREVER || terminal.too_small ?
	    CLOCK_NEVER :
	    clock_now() + limit;
	struct key key = {.press = PRESS_NONE};
	wint_t code;

	do {
		/* A terminal that has hung up is one no longer. */
		if (signals_stop() || !isatty(STDIN_FILENO))
			return (struct key){.press = PRESS_LEAVE};
		timeout(clock_poll_timeout(deadline - clock_now()));
		int got = get_wch(&code);

		if (got == ERR || !translate(got == KEY_CODE_YES, code, &key))
			continue;
		if (terminal.too_small && key.press != PRESS_LEAVE)
			key.press = PRESS_NONE;
		break;
	} while (clock_now() < deadline);
	return key;
}

void
terminal_pause(int limit)
{
	int64_t deadline = clock_now() + limit;

	while (!signals_stop() && clock_now() < deadline)
		napms(clock_poll_timeout(deadline - clock_now()));
	flushinp();
}
