/* These functions tell the listener of warnings, doubts and errors. */
#include <stdarg.h>
#include <stdio.h>

#include "score/read/read.h"

const char *const cell_meanings[] = {
    "", "points", "cards", "totals", "wins", "left", "games", NULL};

void
source_warn(struct source *source, long line, const char *format, ...)
{
	char text[sizeof(source->why.text)];
	va_list values;

	va_start(values, format);
	vsnprintf(text, sizeof(text), format, values);
	va_end(values);
	if (source->listener->warn != NULL)
		source->listener->warn(source->listener->context, line, text);
}

void
source_warn_unscored(struct source *source, const struct rules *rules)
{
	source_warn(source, source->line,
	    "cards left in a hand count nothing in %s (the house rule "
	    "penalty=yes would count them)",
	    rules->title);
}

bool
source_warn_of_doubt(struct source *source, const struct rules *rules,
    const struct parsed_entry *parsed)
{
	struct doubt doubt;
	struct why why;

	if (!doubt_find(parsed, rules, &doubt) || !doubt_matters(&doubt))
		return false;
	doubt_explain(&doubt, parsed->text, &why);
	source_warn(source, source->line, "%s", why.text);
	return true;
}

int
source_choose(struct source *source, const struct choice *choices, int count)
{
	const struct score_listener *listener = source->listener;
	int chosen = listener->ask == NULL ?
	    -1 :
	    listener->ask(listener->context, source->line, source->why.text,
		choices, count);

	for (int i = 0; chosen < 0 && i < count; i++)
		why_append(&source->why, "%s %s (%s)", i == 0 ? ":" : ";",
		    choices[i].result.text, choices[i].option.text);
	return chosen;
}

bool
source_check_end(struct source *source)
{
	if (source->in->failed) {
		source->why = source->in->why;
		source->line = source->in->line;
	}
	return !source->in->failed;
}
