/* This is the way into `score --keep`.  The rest of this folder is private. */
#ifndef SCORE_KEEP_KEEP_H
#define SCORE_KEEP_KEEP_H

#include "cli/cli.h"
#include "scores/date.h"

/* Keeps the sheet at `path` until the answers end.  Returns the exit status. */
int keep_run(struct cli *cli, const char *path, enum date_order dates);

#endif
