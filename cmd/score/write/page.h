/* The page of scores and the crib's page are made of these parts. */
#ifndef SCORE_WRITE_PAGE_H
#define SCORE_WRITE_PAGE_H

#include "scores/scorecard.h"

/* The page's own `style` follows the one that both pages share. */
void score_page_open(struct output *out, const char *title, struct span style);

/*
 * Returns true if the names need more than that many characters to stand side
 * by side, where a name may break between its words.
 */
bool score_names_exceed(const struct scorecard *scores, int room);

#endif
