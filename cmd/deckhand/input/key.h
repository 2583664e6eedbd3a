/* What a person does at the keyboard or with the mouse, and what it means. */
#ifndef DECKHAND_INPUT_KEY_H
#define DECKHAND_INPUT_KEY_H

#include "deckhand/draw/bar.h"

enum press {
	PRESS_NONE, /* Time has passed, or the window has changed its size. */
	PRESS_CHARACTER,
	PRESS_ENTER,
	PRESS_ESCAPE,
	PRESS_ERASE,
	PRESS_LEFT,
	PRESS_RIGHT,
	PRESS_UP,
	PRESS_DOWN,
	PRESS_HOME,
	PRESS_END,
	PRESS_PAGE_UP,
	PRESS_PAGE_DOWN,
	PRESS_CLICK,
	PRESS_LEAVE /* Ctrl-D was typed, a signal came, or the line hung up. */
};

struct key {
	enum press press;
	int32_t character;
	struct spot spot;
};

/* What may be asked for at any point of a game. */
enum order {
	ORDER_NONE,
	ORDER_HINT,
	ORDER_UNDO,
	ORDER_SORT,
	ORDER_HELP,
	ORDER_RULES,
	ORDER_MOVES,
	ORDER_TABLE,
	ORDER_SCORE,
	ORDER_MENU,
	ORDER_QUIT
};

/* Gives the order of a key, or of Enter after a word, which it then clears. */
enum order key_order(struct key key, struct bar *bar);

/* Edits what is typed, and returns false if the key does not do that. */
bool key_edit(struct key key, struct bar *bar);

/*
 * Moves the cursor along the buttons.  It returns true if one was pressed, by
 * Enter, a click or the start of its label, and leaves the cursor on it.
 */
bool key_press_button(struct key key, struct bar *bar);

/* Says whether the text starts a word of the label.  A number must be whole. */
bool label_matches(const struct label *label, struct span text);

/* Gives the first button that what is typed matches, or NO_CURSOR. */
int typed_button(const struct bar *bar);

#endif
