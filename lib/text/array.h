/*
 * Growing arrays and hash maps, from stb_ds: arrput(), arrlen(), shput() and
 * the rest.  A null pointer is an empty one.  If memory runs out, the program
 * ends.
 */
#ifndef TEXT_ARRAY_H
#define TEXT_ARRAY_H

#include <stdlib.h>

/* This is realloc(), but it never returns without the memory. */
void *array_resize(void *memory, size_t size);

/* The macros of stb_ds use this word, which strict C11 lacks. */
#define typeof __typeof__
#define STBDS_REALLOC(context, memory, size) array_resize(memory, size)
#define STBDS_FREE(context, memory) free(memory)
#include <stb/stb_ds.h>

#endif
