#include "text/why.h"

#include <stdarg.h>
#include <stdio.h>

#include "text/utf8.h"

void
why_set(struct why *why, const char *code, const char *format, ...)
{
	va_list values;

	why->code = code;
	va_start(values, format);
	vsnprintf(why->text, sizeof(why->text), format, values);
	va_end(values);
}

void
why_append(struct why *why, const char *format, ...)
{
	size_t used = strlen(why->text);
	va_list values;

	va_start(values, format);
	vsnprintf(why->text + used, sizeof(why->text) - used, format, values);
	va_end(values);
}

struct quoted
quote(struct span text)
{
	enum { ROOM = sizeof("\\u0000...") };
	struct quoted quoted;
	char *to = quoted.text, *last = to + sizeof(quoted.text) - ROOM;

	while (!span_empty(text) && to < last) {
		unsigned char first = (unsigned char)*text.at;
		int32_t code = utf8_next(&text);

		if (!utf8_is_control(code))
			to = utf8_put(to, code);
		else if (code < 0x80)
			to += snprintf(to, ROOM, "\\x%02x", first);
		else
			to += snprintf(to, ROOM, "\\u%04x", (unsigned)code);
	}
	strlcpy(to, span_empty(text) ? "" : "...", sizeof("..."));
	return quoted;
}
