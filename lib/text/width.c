#include "text/width.h"

#include <utf8proc.h>

#include "text/utf8.h"

/* Terminals follow wcwidth(3), which differs from utf8proc in these cases. */
static int
character_width(int32_t code)
{
	const utf8proc_property_t *property = utf8proc_get_property(code);

	/* A spacing mark, such as a Devanagari vowel sign, has a column. */
	if (property->category == UTF8PROC_CATEGORY_MC)
		return 1;
	/* The later letters of a Korean syllable share the first one's cell. */
	if (property->boundclass == UTF8PROC_BOUNDCLASS_V ||
	    property->boundclass == UTF8PROC_BOUNDCLASS_T)
		return 0;
	return property->charwidth;
}

int
text_width(struct span text)
{
	int width = 0;

	while (!span_empty(text)) {
		int32_t code = utf8_next(&text);
		struct span colour;

		if (code == '\033')
			span_cut(&text, 'm', &colour);
		else
			width += code < 0xa0 ? 1 : character_width(code);
	}
	return width;
}
