/* The pages that a person can call up over the table, and leave again. */
#ifndef DECKHAND_PAGES_H
#define DECKHAND_PAGES_H

#include "deckhand/draw/board.h"
#include "deckhand/input/key.h"

/* Scrolls the page, and returns false if the key does not do that. */
bool page_scroll(struct page *page, struct key key);

/* Shows the page until a key is pressed.  The message may be empty. */
void page_read(struct page *page, const char *message);

/* Shows the page that the order calls for, or returns false if it has none. */
bool page_obey(enum order order, const struct board *board);

/*
 * Shows commands and asks whether to run them.  Enter alone says no, and there
 * is no yes unless the whole of the text is on the screen.
 */
bool page_allow_commands(struct span text);

#endif
