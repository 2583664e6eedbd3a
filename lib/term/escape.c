#include "term/escape.h"

#include <limits.h>

#include "text/utf8.h"

enum { ESC = 033, DEL = 0177 };

/*
 * ECMA-48 ends a sequence with a character from @ to ~.  Two terminals differ:
 * rxvt also ends one with $, and Linux's console sends ESC [ [ A for F1.
 */
static enum escape_state
state_after(enum escape_state state, int32_t code)
{
	if (state == ESCAPE_STARTED || state == ESCAPE_PAUSED)
		return code == '[' || code == 'O' ? ESCAPE_INTRODUCED :
						    ESCAPE_NONE;
	if (state == ESCAPE_INTRODUCED && code == '[')
		return ESCAPE_PARAMETERS;
	return code < '@' && code != '$' ? ESCAPE_PARAMETERS : ESCAPE_NONE;
}

bool
escape_takes(struct escape *escape, int32_t code)
{
	if (code == ESC) {
		*escape = (struct escape){.state = ESCAPE_STARTED};
		return true;
	}
	/* After a pause, a [ more likely comes from a slow line than a key. */
	if (escape->state == ESCAPE_NONE || code < ' ' ||
	    (escape->state == ESCAPE_PAUSED && code != '[')) {
		escape->state = ESCAPE_NONE;
		return false;
	}
	char next[] = {(char)(code <= DEL ? code : '?'), '\0'};

	strlcat(escape->text, next, sizeof(escape->text));
	escape->state = state_after(escape->state, code);
	return true;
}

bool
escape_may_be_whole(const struct escape *escape)
{
	return escape->state == ESCAPE_STARTED ||
	    escape->state == ESCAPE_INTRODUCED;
}

void
escape_pause(struct escape *escape)
{
	escape->state =
	    escape->state == ESCAPE_STARTED ? ESCAPE_PAUSED : ESCAPE_NONE;
}

static const struct {
	const char *usual, *forms[5];
} keys[ESCAPE_KEYS] = {
    [ESCAPE_UNKNOWN] = {"", {NULL}},
    [ESCAPE_UP] = {"\033[A", {"[A", "OA"}},
    [ESCAPE_DOWN] = {"\033[B", {"[B", "OB"}},
    [ESCAPE_RIGHT] = {"\033[C", {"[C", "OC"}},
    [ESCAPE_LEFT] = {"\033[D", {"[D", "OD"}},
    [ESCAPE_HOME] = {"\033[H", {"[H", "OH", "[1~", "[7~"}},
    [ESCAPE_END] = {"\033[F", {"[F", "OF", "[4~", "[8~"}},
    [ESCAPE_DELETE] = {"\033[3~", {"[3~"}},
    [ESCAPE_NEXT_WORD] = {"\033f", {"f", "[1;5C", "[1;3C", "O5C", "Oc"}},
    [ESCAPE_LAST_WORD] = {"\033b", {"b", "[1;5D", "[1;3D", "O5D", "Od"}},
    [ESCAPE_ERASE_WORD] = {"\027", {"\177"}},
    [ESCAPE_ENTER] = {"\n", {"OM"}},
};

enum escape_key
escape_key(const struct escape *escape)
{
	for (int i = 0; i < LENGTH(keys); i++)
		for (int j = 0; j < LENGTH(keys[i].forms); j++)
			if (keys[i].forms[j] != NULL &&
			    strcmp(escape->text, keys[i].forms[j]) == 0)
				return (enum escape_key)i;
	return ESCAPE_UNKNOWN;
}

/* The newer form of xterm's is "[<0;COLUMN;LINEM", which counts from 1. */
bool
escape_click(const struct escape *escape, int *x, int *y)
{
	struct span rest = span_of(escape->text), button, column, line;

	if (!span_cut(&rest, ';', &button) || !span_is(button, "[<0") ||
	    !span_cut(&rest, ';', &column) || !span_cut(&rest, 'M', &line) ||
	    !span_int(column, 1, INT_MAX, x) || !span_int(line, 1, INT_MAX, y))
		return false;
	--*x;
	--*y;
	return true;
}

const char *
escape_editing_key(const struct escape *escape)
{
	return keys[escape_key(escape)].usual;
}

void
escape_strip(struct output *out, struct span line)
{
	struct escape escape = {0};

	while (!span_empty(line)) {
		const char *start = line.at;
		int32_t code = utf8_next(&line);

		if (!escape_takes(&escape, code == UTF8_INVALID ? DEL : code))
			output_span(out, (struct span){start, line.at});
	}
}
