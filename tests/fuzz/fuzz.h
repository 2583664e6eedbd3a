/* What the libFuzzer targets share. */
#ifndef TESTS_FUZZ_H
#define TESTS_FUZZ_H

#include <stdlib.h>

#include "text/input.h"
#include "text/utf8.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static inline void
require(bool condition)
{
	if (!condition)
		abort();
}

static inline struct span
span_of_data(const uint8_t *data, size_t size)
{
	return (struct span){(const char *)data, (const char *)data + size};
}

/* Takes the first byte, to choose among options with. */
static inline unsigned
take_byte(struct span *text)
{
	return span_empty(*text) ? 0 : (unsigned char)*text->at++;
}

/* Text for a terminal: lines of UTF-8, with no control character but a tab. */
static inline void
require_printable(struct span text)
{
	while (!span_empty(text)) {
		int32_t code = utf8_next(&text);

		require(code == '\n' || code == '\t' || !utf8_is_control(code));
	}
}

static inline void
require_reason(const struct why *why)
{
	require(why->text[0] != '\0' && strchr(why->text, '\n') == NULL);
	require_printable(span_of(why->text));
}

#endif
