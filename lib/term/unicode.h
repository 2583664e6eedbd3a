/* What characters look like, with the same answers in every locale. */
#ifndef TERM_UNICODE_H
#define TERM_UNICODE_H

#include "text/span.h"

/*
 * Makes libc read multibyte text as UTF-8, whatever the user's locale.  False
 * if the system has no locale for that.
 */
bool unicode_prepare(void);

/* The columns that the text fills on a terminal.  Colour codes fill none. */
int unicode_width(struct span text);

/*
 * Takes a character off a text that is not empty, as one that stands for all
 * its spellings: in either case, and with its accent attached or following.
 */
int32_t unicode_next_folded(struct span *text);

#endif
