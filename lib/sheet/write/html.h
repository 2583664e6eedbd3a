/* What the page and its chart share. */
#ifndef SHEET_HTML_H
#define SHEET_HTML_H

#include "sheet/tally.h"

/* Writes text so that none of it is markup. */
void html_write_text(struct output *out, struct span text);

/* Writes a figure of the running totals, for a game with a counted round. */
void html_write_chart(struct output *out, const struct tally *tally);

#endif
