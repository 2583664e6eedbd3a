/* UTF-8, read and written the same way in every locale. */
#ifndef TEXT_UTF8_H
#define TEXT_UTF8_H

#include "text/span.h"

enum { UTF8_MAX = 4, UTF8_INVALID = -1 };

/* Takes a character off a text that is not empty; an invalid one is a byte. */
int32_t utf8_next(struct span *text);

/* Writes up to UTF8_MAX bytes, and returns their end. */
char *utf8_put(char *to, int32_t code);

/* Spaces of any kind, the ones without width too. */
bool utf8_is_space(int32_t code);

/* Whether a terminal would act on it rather than show it.  Invalid counts. */
bool utf8_is_control(int32_t code);

#endif
