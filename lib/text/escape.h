/* A user's UTF-8 text, written so that it stays text in each output format. */
#ifndef TEXT_ESCAPE_H
#define TEXT_ESCAPE_H

#include "text/output.h"

/* Writes the text of an HTML element, or of an attribute's quoted value. */
void escape_html(struct output *out, struct span text);

/*
 * Writes a CSV field, quoted if it needs to be.  Text that a spreadsheet would
 * run as a formula gets an apostrophe in front.
 */
void escape_csv(struct output *out, struct span text);

/* Writes a TSV field, with the same guard.  A tab or a newline is a space. */
void escape_tsv(struct output *out, struct span text);

/*
 * Writes a line so that a terminal shows it and does not act on it.  A control
 * character other than a tab becomes a space if it is one, and otherwise
 * U+FFFD.
 */
void escape_terminal(struct output *out, struct span text);

#endif
