#include "games/setup.h"

static bool
refuse_name(struct span name, struct why *why)
{
	struct label nearest = {""};
	const struct rule_set *set;
	int least = INT_MAX;

	if (rule_set_find(quote(name).text, &set) != NULL)
		return why_bad(why, "%s is a set of rules: give --rules %s",
		    set->name, set->name);
	for (int i = 0; games[i] != NULL; i++)
		for (struct slot slot = {0}; slot_next(&slot, games[i]);) {
			struct label label = slot_name(slot);
			int distance = span_distance(name, span_of(label.text));

			if (distance < least) {
				least = distance;
				nearest = label;
			}
		}
	return why_bad(why,
	    "no house rule is called '%s': the nearest is %s, and --rules help "
	    "lists them all",
	    quote(name).text, nearest.text);
}

static bool
refuse_game(
    const struct setting *setting, const struct game *game, struct why *why)
{
	return why_bad(why,
	    "%s is a rule of %s, but the game is %s: -g or a game line chooses "
	    "the game",
	    slot_name(setting->slot).text, setting->game->name, game->name);
}

/* Gives the slot's place in the list, which is the end if it has none yet. */
static int
place_of(const struct settings *settings, struct slot slot)
{
	int i = 0;

	while (i < settings->count &&
	    (settings->list[i].slot.rule != slot.rule ||
		settings->list[i].slot.member != slot.member))
		i++;
	return i;
}

/* Reads the value of a setting that has its slot, and adds it to the list. */
static bool
add(struct settings *settings, struct setting *setting, struct span text,
    bool replace, struct why *why)
{
	struct slot slot = setting->slot;
	struct span value = text, name;
	int i = place_of(settings, slot);

	if (!span_cut(&value, '=', &name))
		return why_bad(why, "%s needs an = and a value: %s",
		    slot_name(slot).text, slot_choices(slot).text);
	if (!slot_read(slot, span_trim(value), &setting->value, why))
		return false;
	if (i < settings->count && !replace &&
	    !slot_equal(slot, &settings->list[i].value, &setting->value))
		return why_bad(why,
		    "%s contradicts the value that an option or an earlier "
		    "line gave %s",
		    quote(span_trim(text)).text, slot_name(slot).text);
	if (i == SETTINGS_MAX)
		return why_bad(
		    why, "there are more than %d house rules", SETTINGS_MAX);
	settings->count += i == settings->count;
	settings->list[i] = *setting;
	return true;
}

bool
settings_read(struct settings *settings, const struct game *game,
    struct span text, bool replace, struct why *why)
{
	struct span rest = text, name;
	struct setting setting = {0};
	struct slot slot;
	bool added = false;

	span_cut(&rest, '=', &name);
	for (int i = 0; games[i] != NULL; i++) {
		if (!slot_find(&slot, games[i], span_trim(name)))
			continue;
		setting = (struct setting){.game = games[i], .slot = slot};
		if (game != NULL && game != games[i])
			continue;
		if (!add(settings, &setting, text, replace, why))
			return false;
		added = true;
	}
	if (added)
		return true;
	return setting.game != NULL && game != NULL ?
	    refuse_game(&setting, game, why) :
	    refuse_name(span_trim(name), why);
}

void
settings_leave_decks_to_record(struct settings *settings)
{
	for (int i = 0; i < settings->count; i++)
		if (strcmp(settings->list[i].slot.rule->name,
			PLAYERS_PER_DECK) == 0)
			settings->list[i--] = settings->list[--settings->count];
}

const struct setting *
settings_replaced(
    const struct settings *settings, const struct settings *wanted)
{
	for (int i = 0; i < wanted->count; i++) {
		const struct setting *setting = &wanted->list[i];
		int place = place_of(settings, setting->slot);

		if (place < settings->count &&
		    !slot_equal(setting->slot, &setting->value,
			&settings->list[place].value))
			return setting;
	}
	return NULL;
}

const struct game *
rule_set_find(const char *name, const struct rule_set **set)
{
	for (int i = 0; games[i] != NULL; i++)
		for (*set = games[i]->rule_sets;
		     *set != NULL && (*set)->name != NULL; ++*set)
			if (span_is(span_of(name), (*set)->name))
				return games[i];
	return NULL;
}

void
settings_inherit(struct settings *settings, const struct game *game,
    const struct rules *rules)
{
	struct rules defaults;

	rules_reset(&defaults, game);
	for (struct slot slot = {0}; slot_next(&slot, game);) {
		union rule_value value = slot_get(slot, rules);
		union rule_value usual = slot_get(slot, &defaults);

		if (!slot_equal(slot, &value, &usual) &&
		    settings->count < SETTINGS_MAX &&
		    place_of(settings, slot) == settings->count)
			settings->list[settings->count++] =
			    (struct setting){game, slot, value};
	}
}

bool
settings_apply(const struct settings *settings, const struct game *game,
    struct rules *rules, struct why *why)
{
	rules_reset(rules, game);
	for (int i = 0; i < settings->count; i++) {
		const struct setting *setting = &settings->list[i];
		struct slot slot = setting->slot;

		if (setting->game != game &&
		    !slot_find(&slot, game, span_of(slot_name(slot).text)))
			return refuse_game(setting, game, why);
		/* Two games may each have a rule of the same name. */
		if (slot.rule == setting->slot.rule)
			slot_set(slot, rules, &setting->value);
	}
	return game->finish_rules(rules, why);
}
