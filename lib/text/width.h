/* The width of text on a terminal, which is the same in every locale. */
#ifndef TEXT_WIDTH_H
#define TEXT_WIDTH_H

#include "text/span.h"

/* Counts the columns that the text fills.  Colour codes fill none. */
int text_width(struct span text);

#endif
