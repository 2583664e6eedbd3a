/* The menu offers the saved games, and sets up a new one. */
#include <sys/param.h>

#include "deckhand/screens.h"
#include "deckhand/terminal.h"

enum item {
	ITEM_CONTINUE,
	ITEM_NEW,
	ITEM_GAME,
	ITEM_PLAYERS,
	ITEM_PEOPLE,
	ITEM_LEVEL,
	ITEM_HISTORY,
	ITEM_QUIT,
	ITEMS
};

enum { VARIANTS_MAX = 64 };

struct menu {
	struct plan *plan;
	struct saved_games saved;
	int item, game; /* The cursor is on these, among the saved games. */

	/* A variant is a game by its own rules, or by a named set. */
	int variant, variant_count;
	struct variant {
		const struct game *game;
		const struct rule_set *set;
		struct rules rules;
	} variants[VARIANTS_MAX];

	struct bar bar;
};

static const struct legend legends[] = {
    {"Up, Down", "pick", ORDER_NONE},
    {"Left, Right", "change", ORDER_NONE},
    {"Enter", "play", ORDER_NONE},
    {"q", "quit", ORDER_QUIT},
    {0},
};

bool
plan_check(const struct plan *plan, struct why *why)
{
	return game_check_table(
	    plan->game, &plan->rules, plan->company.seats, plan->round, why);
}

static void
add_variant(
    struct menu *menu, const struct game *game, const struct rule_set *set)
{
	struct variant *variant = &menu->variants[menu->variant_count];
	struct settings settings = {0};
	struct why unused;

	if (menu->variant_count == VARIANTS_MAX)
		return;
	*variant = (struct variant){.game = game, .set = set};
	for (int i = 0; set != NULL && set->settings[i] != NULL; i++)
		settings_read(
		    &settings, game, span_of(set->settings[i]), true, &unused);
	menu->variant_count +=
	    settings_apply(&settings, game, &variant->rules, &unused);
}

/* The plain games come first, since most people want one of those. */
static void
list_variants(struct menu *menu)
{
	const struct plan *plan = menu->plan;

	for (int i = 0; games[i] != NULL; i++)
		add_variant(menu, games[i], NULL);
	for (int i = 0; games[i] != NULL; i++)
		for (const struct rule_set *set = games[i]->rule_sets;
		     set != NULL && set->name != NULL; set++)
			add_variant(menu, games[i], set);
	for (int i = 0; i < menu->variant_count; i++)
		if (menu->variants[i].game == plan->game &&
		    (menu->variants[i].set == NULL ||
			menu->variants[i].rules.given == plan->rules.given))
			menu->variant = i;
}

static int
turn_round(int value, int step, int least, int most)
{
	int size = MAX(most - least + 1, 1);

	return least + ((value - least + step) % size + size) % size;
}

static void
change(struct menu *menu, int step)
{
	struct plan *plan = menu->plan;
	struct company *company = &plan->company;

	if (menu->item == ITEM_CONTINUE)
		menu->game =
		    turn_round(menu->game, step, 0, menu->saved.count - 1);
	else if (menu->item == ITEM_GAME) {
		menu->variant =
		    turn_round(menu->variant, step, 0, menu->variant_count - 1);
		plan->game = menu->variants[menu->variant].game;
		plan->rules = menu->variants[menu->variant].rules;
		plan->round = 0;
	} else if (menu->item == ITEM_PLAYERS) {
		company->seats = turn_round(company->seats, step,
		    MAX(2, 1 + company->programs), plan->game->seats_max);
		company->people =
		    MIN(company->people, company->seats - company->programs);
	} else if (menu->item == ITEM_PEOPLE) {
		company->people = turn_round(company->people, step, 1,
		    plan->game->seats_max - company->programs);
		company->seats =
		    MAX(company->seats, company->people + company->programs);
	} else if (menu->item == ITEM_LEVEL)
		company->level =
		    turn_round(company->level, step, 0, LEVELS - 1);
}

static void
explain(struct menu *menu)
{
	static const char *const strengths[LEVELS] = {
	    "Plays like a sensible beginner.", "Plays well, by rules of thumb.",
	    "Plays each move out many times, and is hard to beat."};
	const struct rule_set *set = menu->variants[menu->variant].set;
	const char *notes[ITEMS] = {
	    [ITEM_CONTINUE] = "Go on with a game from where it was left.",
	    [ITEM_NEW] = "Deal the game below.",
	    [ITEM_GAME] = "Each game is here, and each named set of rules.",
	    [ITEM_PLAYERS] = "How many sit at the table, counting you.",
	    [ITEM_PEOPLE] = "How many of the players share this terminal.",
	    [ITEM_LEVEL] = strengths[menu->plan->company.level],
	    [ITEM_HISTORY] =
		"Your wins, and each finished game's report and replay.",
	    [ITEM_QUIT] = "Every game is saved as it is played."};

	if (menu->item == ITEM_GAME && set != NULL)
		bar_say(&menu->bar, "%s: %s.", set->name, set->summary);
	else
		bar_say(&menu->bar, "%s", notes[menu->item]);
}

static void
draw_value(struct pen *pen, const struct menu *menu, int item)
{
	const struct plan *plan = menu->plan;
	const struct rule_set *set = menu->variants[menu->variant].set;

	if (item == ITEM_CONTINUE)
		pen_text(pen, menu->saved.list[menu->game].summary);
	else if (item == ITEM_GAME)
		pen_text(pen, plan->rules.title);
	else if (item == ITEM_LEVEL)
		pen_text(pen, levels[plan->company.level]);
	else
		pen_printf(pen, "%d",
		    item == ITEM_PLAYERS ? plan->company.seats :
					   plan->company.people);
	if (item == ITEM_GAME && set != NULL)
		pen_printf(pen, " (%s)", set->name);
}

/* A click on an item is a SPOT_BUTTON, and on its arrows a SPOT_CARD or ROW. */
static void
draw_item(struct pen *pen, const struct menu *menu, int item)
{
	static const char *const names[ITEMS] = {"Continue", "New game", "Game",
	    "Players", "People", "Level", "History", "Quit"};
	bool chosen = item == menu->item;
	bool arrows = item != ITEM_CONTINUE || menu->saved.count > 1;

	pen->spot = (struct spot){SPOT_BUTTON, item};
	pen->ink = chosen ? INK_REVERSE | INK_BOLD : INK_BOLD;
	pen_printf(pen, "%c %-9s", chosen ? '>' : ' ', names[item]);
	pen->ink = INK_PLAIN;
	if (item == ITEM_NEW || item >= ITEM_HISTORY)
		return;
	pen->spot.kind = SPOT_CARD;
	pen_text(pen, arrows ? "  < " : "    ");
	pen->spot.kind = SPOT_BUTTON;
	draw_value(pen, menu, item);
	pen->spot.kind = SPOT_ROW;
	pen_text(pen, arrows ? " > " : "");
}

static void
draw_menu(struct canvas *canvas, const struct menu *menu)
{
	const struct card_size size = {7, 5};
	int x = (canvas->width - COLUMNS_MIN) / 2 + 4;
	int y = (canvas->height - LINES_MIN) / 2 + 2;
	struct pen pen =
	    canvas_pen(canvas, x, y, canvas->width, canvas->height);

	draw_title(canvas, span_of("deckhand"), "");
	for (int i = 0; i < SUITS; i++, pen.x += 4)
		draw_card(pen, size, card_of(ACE - i, SPADES - i));
	pen.y += size.height;
	for (int item = menu->saved.count == 0; item < ITEMS; item++) {
		pen_newline(&pen);
		pen.y += item == ITEM_HISTORY ||
		    (item == ITEM_NEW && menu->saved.count > 0);
		draw_item(&pen, menu, item);
	}
}

/* Returns true if the item under the cursor is to be acted on. */
static bool
take_key(struct menu *menu, struct key key)
{
	int first = menu->saved.count == 0;

	if (key.press == PRESS_LEAVE || key.press == PRESS_ESCAPE ||
	    key.spot.kind == SPOT_COMMAND || key.character == 'q') {
		menu->item = ITEM_QUIT;
		return key.press != PRESS_ESCAPE;
	}
	if (key.press == PRESS_CLICK && key.spot.kind != SPOT_NONE) {
		menu->item = key.spot.index;
		if (key.spot.kind == SPOT_BUTTON &&
		    (menu->item <= ITEM_NEW || menu->item >= ITEM_HISTORY))
			return true;
		change(menu, key.spot.kind == SPOT_CARD ? -1 : 1);
	} else if (key.press == PRESS_UP || key.press == PRESS_DOWN ||
	    key.character == '\t')
		menu->item = turn_round(menu->item,
		    key.press == PRESS_UP ? -1 : 1, first, ITEMS - 1);
	else if (key.press == PRESS_LEFT || key.press == PRESS_RIGHT ||
	    key.character == ' ')
		change(menu, key.press == PRESS_LEFT ? -1 : 1);
	if (key.press != PRESS_NONE)
		explain(menu);
	return key.press == PRESS_ENTER;
}

/* Acts on the item under the cursor.  With MENU_NONE, the menu goes on. */
static enum menu_choice
choose(struct menu *menu, char path[PATH_MAX], int pace)
{
	struct why why;

	if (menu->item == ITEM_CONTINUE) {
		strlcpy(path, menu->saved.list[menu->game].path, PATH_MAX);
		return MENU_CONTINUE;
	}
	if (menu->item != ITEM_HISTORY)
		return menu->item == ITEM_QUIT ? MENU_QUIT : MENU_NEW;
	enum menu_choice choice = archive_run(path, pace, &why);

	if (why.text[0] != '\0')
		bar_complain(&menu->bar, why.text);
	return choice;
}

enum menu_choice
menu_run(struct party_options *options, enum menu_choice last,
    char path[PATH_MAX], const char *complaint)
{
	struct menu menu = {.plan = &options->plan, .bar.legends = legends};
	enum menu_choice choice = MENU_NONE;

	saved_games_find(&menu.saved);
	list_variants(&menu);
	menu.item =
	    menu.saved.count > 0 && !options->stated ? ITEM_CONTINUE : ITEM_NEW;
	if (last == MENU_REPORT)
		menu.item = ITEM_HISTORY;
	explain(&menu);
	if (*complaint != '\0')
		bar_complain(&menu.bar, complaint);
	else if (menu.saved.damage.text[0] != '\0')
		bar_complain(&menu.bar, menu.saved.damage.text);
	while (choice == MENU_NONE) {
		struct canvas *canvas = terminal_canvas();

		if (canvas != NULL) {
			draw_menu(canvas, &menu);
			terminal_show(&menu.bar);
		}
		if (take_key(&menu, terminal_key(FOREVER)))
			choice = choose(&menu, path, (int)options->pace);
	}
	return choice;
}
