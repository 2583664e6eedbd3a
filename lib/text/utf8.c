#include "text/utf8.h"

int32_t
utf8_next(struct span *text)
{
	static const int32_t least[] = {0, 0x80, 0x800, 0x10000};
	int lead = (unsigned char)*text->at++;

	if (lead < 0x80)
		return lead;
	int more = lead >= 0xf0 ? 3 : lead >= 0xe0 ? 2 : 1;
	int32_t code = lead & 0x3f >> more;

	if (lead < 0xc0 || lead > 0xf4 || span_size(*text) < (size_t)more)
		return UTF8_INVALID;
	for (int i = 0; i < more; i++) {
		if ((text->at[i] & 0xc0) != 0x80)
			return UTF8_INVALID;
		code = code << 6 | (text->at[i] & 0x3f);
	}
	if (code < least[more] || code > 0x10ffff ||
	    (code >= 0xd800 && code <= 0xdfff))
		return UTF8_INVALID;
	text->at += more;
	return code;
}

char *
utf8_put(char *to, int32_t code)
{
	static const int lead[] = {0, 0xc0, 0xe0, 0xf0};
	int more = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);

	*to++ = (char)(lead[more] | code >> 6 * more);
	while (more-- > 0)
		*to++ = (char)(0x80 | (code >> 6 * more & 0x3f));
	return to;
}

bool
utf8_is_space(int32_t code)
{
	return code == ' ' || (code >= '\t' && code <= '\r') || code == 0xa0 ||
	    code == 0x1680 || (code >= 0x2000 && code <= 0x200b) ||
	    code == 0x2028 || code == 0x2029 || code == 0x202f ||
	    code == 0x205f || code == 0x2060 || code == 0x3000 ||
	    code == 0xfeff;
}

bool
utf8_is_control(int32_t code)
{
	/* The last two ranges reverse the direction of what follows them. */
	return code < ' ' || (code >= 0x7f && code <= 0x9f) ||
	    (code >= 0x2028 && code <= 0x202e) ||
	    (code >= 0x2066 && code <= 0x2069);
}
