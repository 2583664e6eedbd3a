#include "term/unicode.h"

#include <langinfo.h>
#include <locale.h>
#include <wchar.h>
#include <wctype.h>

#include "text/utf8.h"

bool
unicode_prepare(void)
{
	return strcmp(nl_langinfo(CODESET), "UTF-8") == 0 ||
	    setlocale(LC_CTYPE, "C.UTF-8") != NULL ||
	    setlocale(LC_CTYPE, "en_US.UTF-8") != NULL;
}

int
unicode_width(struct span text)
{
	int width = 0;

	while (!span_empty(text)) {
		int32_t code = utf8_next(&text);
		struct span colour;

		if (code == '\033')
			span_cut(&text, 'm', &colour);
		else if (code < 0x80 || !unicode_prepare() || wcwidth(code) < 0)
			width++;
		else
			width += wcwidth(code);
	}
	return width;
}

/* The Latin letter with that accent, or 0. */
static int32_t
compose(int32_t letter, int32_t accent)
{
	static const struct {
		int32_t accent;
		const char *plain;
		const wchar_t *accented;
	} table[] = {
	    {0x300, "aeiou", L"àèìòù"},
	    {0x301, "aceinosuyz", L"áćéíńóśúýź"},
	    {0x302, "aeiouwy", L"âêîôûŵŷ"},
	    {0x303, "ano", L"ãñõ"},
	    {0x304, "aeiou", L"āēīōū"},
	    {0x306, "ag", L"ăğ"},
	    {0x307, "ez", L"ėż"},
	    {0x308, "aeiouy", L"äëïöüÿ"},
	    {0x30a, "au", L"åů"},
	    {0x30b, "ou", L"őű"},
	    {0x30c, "cdenrstz", L"čďěňřšťž"},
	    {0x327, "cst", L"çşţ"},
	    {0x328, "ae", L"ąę"},
	};

	for (int i = 0; i < LENGTH(table); i++)
		for (int j = 0; table[i].accent == accent && table[i].plain[j];
		     j++)
			if (table[i].plain[j] == letter)
				return table[i].accented[j];
	return 0;
}

int32_t
unicode_next_folded(struct span *text)
{
	int32_t code = ascii_lower(utf8_next(text));

	if (code == L'’')
		return '\'';
	/* By way of the capital, since Greek has two small sigmas. */
	if (code >= 0x80 && unicode_prepare())
		return (int32_t)towlower(towupper((wint_t)code));
	if (span_empty(*text) || (unsigned char)*text->at < 0x80)
		return code;
	struct span rest = *text;
	int32_t composed = compose(code, utf8_next(&rest));

	if (composed == 0)
		return code;
	*text = rest;
	return composed;
}
