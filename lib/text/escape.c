#include "text/escape.h"

#include "text/utf8.h"

void
escape_html(struct output *out, struct span text)
{
	static const char marks[] = "&<>\"'";
	static const char *const entities[] = {
	    "&amp;", "&lt;", "&gt;", "&quot;", "&#39;"};

	for (; text.at < text.end; text.at++) {
		const char *mark = memchr(marks, *text.at, LENGTH(entities));

		if (mark != NULL)
			output_text(out, entities[mark - marks]);
		else
			output_char(out, *text.at);
	}
}

static bool
is_formula(struct span text)
{
	return !span_empty(text) && strchr("=+-@\t\r", *text.at) != NULL;
}

static bool
needs_quotes(struct span text)
{
	/* Some spreadsheets split cells at a semicolon. */
	for (; text.at < text.end; text.at++)
		if (strchr(",;\"\r\n", *text.at) != NULL)
			return true;
	return false;
}

void
escape_csv(struct output *out, struct span text)
{
	bool quoted = needs_quotes(text);

	if (quoted)
		output_char(out, '"');
	if (is_formula(text))
		output_char(out, '\'');
	for (; text.at < text.end; text.at++) {
		if (*text.at == '"')
			output_char(out, '"');
		output_char(out, *text.at);
	}
	if (quoted)
		output_char(out, '"');
}

void
escape_tsv(struct output *out, struct span text)
{
	struct span bare = text;

	/* A spreadsheet drops the quotation marks before it reads the cell. */
	while (!span_empty(bare) && *bare.at == '"')
		bare.at++;
	if (is_formula(bare))
		output_char(out, '\'');
	for (; text.at < text.end; text.at++)
		if ((unsigned char)*text.at < ' ')
			output_char(out, ' ');
		else
			output_char(out, *text.at);
}

void
escape_terminal(struct output *out, struct span text)
{
	enum { REPLACEMENT = 0xfffd };

	while (!span_empty(text)) {
		int32_t code = utf8_next(&text);

		if (code != '\t' && utf8_is_control(code))
			code = utf8_is_space(code) ? ' ' : REPLACEMENT;
		out->at = utf8_put(output_room(out, UTF8_MAX), code);
	}
}
