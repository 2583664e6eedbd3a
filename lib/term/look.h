/* What a descriptor can show, and text that is fitted to it. */
#ifndef TERM_LOOK_H
#define TERM_LOOK_H

#include "text/output.h"

/* All zero suits a pipe or a file. */
struct look {
	bool colour;
	bool signs;  /* the suits' own, in place of letters */
	int columns; /* 0 if lines may be of any length */
};

enum style { STYLE_PLAIN, STYLE_BOLD, STYLE_RED };

struct look look_of(int fd);

/* Sets the style of what follows, where there is colour. */
void look_style(struct output *out, const struct look *look, enum style style);

/*
 * Writes text with its long lines broken at spaces.  What is carried over is
 * indented as far as `indent`.
 */
void look_wrap(
    struct output *out, const struct look *look, struct span text, int indent);

void look_pad(struct output *out, int spaces);

#endif
