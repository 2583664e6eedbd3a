#include "record/names.h"

#include <stdio.h>

#include "text/utf8.h"

bool
name_read(struct span word, struct name *name, struct why *why)
{
	if (span_empty(word))
		return why_bad(why, "a name is missing");
	if (span_size(word) > NAME_SIZE_MAX)
		return why_bad(why,
		    "the name '%s' is over the limit of %d bytes",
		    quote(word).text, NAME_SIZE_MAX);
	for (struct span rest = word; !span_empty(rest);) {
		int32_t code = *rest.at > ':' && *rest.at <= '~' ?
		    *rest.at++ :
		    utf8_next(&rest);

		if (code == ':' || code == '#' || utf8_is_space(code) ||
		    utf8_is_control(code))
			return why_bad(why,
			    "the name '%s' must be UTF-8 text without spaces, "
			    "colons, # or control characters",
			    quote(word).text);
	}
	name->size = span_size(word);
	memcpy(name->text, word.at, name->size);
	name->text[name->size] = '\0';
	return true;
}

struct name
name_of_seat(int seat)
{
	struct name name;

	name.size =
	    (size_t)snprintf(name.text, sizeof(name.text), "%d", seat + 1);
	return name;
}
