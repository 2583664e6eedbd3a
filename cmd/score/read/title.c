/* A title may name one of the games' sets of rules, and may give a date. */
#include <regex.h>

#include "score/read/builder.h"

static bool
is_word_part(char c)
{
	return ascii_letter(c) || ascii_digit(c);
}

/* A hyphen in the words stands for any one mark or space. */
static bool
starts_with(struct span text, struct span words)
{
	for (; !span_empty(words); words.at++, text.at++)
		if (span_empty(text) ||
		    (*words.at == '-' ?
			    is_word_part(*text.at) :
			    ascii_lower(*text.at) != ascii_lower(*words.at)))
			return false;
	return span_empty(text) || !is_word_part(*text.at);
}

bool
title_has_words(struct span title, struct span words)
{
	for (struct span rest = title; !span_empty(rest); rest.at++)
		if ((rest.at == title.at || !is_word_part(rest.at[-1])) &&
		    starts_with(rest, words))
			return true;
	return false;
}

#define DAY "[0-3]?[0-9](st|nd|rd|th)?"
#define MONTH                                                                  \
	"(jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|" \
	"sep(t|tember)?|oct(ober)?|nov(ember)?|dec(ember)?)"

struct span
title_find_date(struct span title)
{
	static const char pattern[] =
	    "[0-9]{4}[-/.][01]?[0-9][-/.][0-3]?[0-9]|"
	    "[0-3]?[0-9][-/.][0-3]?[0-9][-/.][0-9]{2,4}|"
	    "[0-3]?[0-9]/[0-3]?[0-9]|" DAY "[-. ]+" MONTH
	    "([-., ]+[0-9]{2,4})?|" MONTH "[-. ]+" DAY "(,? [0-9]{4})?";
	static regex_t date;
	static bool compiled;
	char text[256];
	size_t size = span_size(title) < sizeof(text) ? span_size(title) : 0;
	regmatch_t match = {0};

	memcpy(text, title.at, size);
	text[size] = '\0';
	if (strpbrk(text, "0123456789") == NULL)
		return span_of("");
	compiled =
	    compiled || regcomp(&date, pattern, REG_EXTENDED | REG_ICASE) == 0;
	if (!compiled || regexec(&date, text, 1, &match, 0) != 0)
		return span_of("");
	return (struct span){title.at + match.rm_so, title.at + match.rm_eo};
}

struct span
title_date(struct span title)
{
	struct span date = title_find_date(title);

	while (
	    !span_empty(date) && date.at > title.at && ascii_digit(date.at[-1]))
		date.at--;
	while (
	    !span_empty(date) && date.end < title.end && ascii_digit(*date.end))
		date.end++;
	return date;
}

const struct rule_set *
title_find_set(struct span title)
{
	for (int i = 0; games[i] != NULL; i++)
		for (const struct rule_set *set = games[i]->rule_sets;
		     set != NULL && set->name != NULL; set++)
			if (title_has_words(title, span_of(set->name)))
				return set;
	return NULL;
}

static const struct game *
read_set(const struct rule_set *set, struct settings *settings)
{
	const struct game *game = rule_set_find(set->name, &set);
	struct why unused;

	settings->count = 0;
	for (int i = 0; set->settings[i] != NULL; i++)
		settings_read(
		    settings, game, span_of(set->settings[i]), true, &unused);
	return game;
}

const struct game *
title_set_rules(const struct rule_set *set, struct rules *rules)
{
	struct settings settings;
	struct why unused;
	const struct game *game = read_set(set, &settings);

	settings_apply(&settings, game, rules, &unused);
	return game;
}

bool
title_set_in_force(const struct rule_set *set, const struct scorecard *scores)
{
	struct settings settings;
	struct rules defaults;
	int changes = 0, held = 0;

	if (read_set(set, &settings) != scores->game)
		return false;
	rules_reset(&defaults, scores->game);
	for (int i = 0; i < settings.count; i++) {
		const struct setting *setting = &settings.list[i];
		union rule_value usual = slot_get(setting->slot, &defaults);
		union rule_value value =
		    slot_get(setting->slot, &scores->rules);

		if (slot_equal(setting->slot, &setting->value, &usual))
			continue;
		changes++;
		held += slot_equal(setting->slot, &setting->value, &value);
	}
	return 2 * held > changes;
}
