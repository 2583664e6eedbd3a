/* The little that deckhand knows of the shell's language. */
#ifndef PROCESS_SHELL_H
#define PROCESS_SHELL_H

#include "text/output.h"

/*
 * Writes the command for `sh -c`, with `exec` if it is a simple one.  A shell
 * that stayed would hold the pipes open, and hide how the program ended.
 */
void shell_write_script(struct output *out, const char *command);

/* Writes a space and the word, quoted so that it can be shown and pasted. */
void shell_write_word(struct output *out, struct span word);

#endif
