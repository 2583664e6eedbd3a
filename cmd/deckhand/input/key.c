#include "deckhand/input/key.h"

#include "engine/prose.h"
#include "text/utf8.h"

static const struct {
	enum order order;
	char key; /* This acts at once, where nothing is typed. */
	const char *words;
} orders[] = {
    {ORDER_HINT, '!', "hint|h|"},
    {ORDER_UNDO, '<', "undo|u|"},
    {ORDER_SORT, '\t', "sort|s|"},
    {ORDER_HELP, '?', "help|"},
    {ORDER_RULES, 0, "rules|r|"},
    {ORDER_MOVES, 0, "moves|m|"},
    {ORDER_TABLE, 0, "table|"},
    {ORDER_SCORE, 0, "score|scores|"},
    {ORDER_MENU, 0, "menu|"},
    {ORDER_QUIT, 0, "quit|exit|"},
};

static bool
starts_word(struct span rest, struct span text)
{
	for (; !span_empty(text) && span_size(rest) >= span_size(text);
	     span_word(&rest), rest = span_trim(rest)) {
		const char *next = rest.at + span_size(text);
		bool whole = next == rest.end ||
		    !(ascii_digit(*next) || ascii_letter(*next));

		if (strncasecmp(rest.at, text.at, span_size(text)) == 0 &&
		    (whole || !ascii_digit(text.end[-1])))
			return true;
	}
	return false;
}

bool
label_matches(const struct label *label, struct span text)
{
	struct output plain;

	output_open(&plain, OUTPUT_MEMORY);
	prose_write_plain(&plain, span_of(label->text));
	bool matches = starts_word(output_held(&plain), text);

	output_close(&plain);
	return matches;
}

int
typed_button(const struct bar *bar)
{
	for (int i = 0; i < bar->count; i++)
		if (label_matches(
			&bar->buttons[i], span_trim(span_of(bar->typed))))
			return i;
	return NO_CURSOR;
}

enum order
key_order(struct key key, struct bar *bar)
{
	struct span typed = span_trim(span_of(bar->typed));

	if (key.press == PRESS_LEAVE)
		return ORDER_QUIT;
	if (key.press == PRESS_CLICK && key.spot.kind == SPOT_COMMAND)
		return (enum order)key.spot.index;
	/* A letter alone means a button first, such as h for hearts. */
	if (span_size(typed) == 1 && typed_button(bar) != NO_CURSOR)
		return ORDER_NONE;
	for (int i = 0; i < LENGTH(orders); i++)
		if (key.press == PRESS_ENTER ? !span_empty(typed) &&
			    span_among(typed, orders[i].words) :
					       key.press == PRESS_CHARACTER &&
			    span_empty(typed) && orders[i].key != 0 &&
			    key.character == orders[i].key) {
			bar->typed[0] = '\0';
			return orders[i].order;
		}
	return ORDER_NONE;
}

bool
key_edit(struct key key, struct bar *bar)
{
	char *end = strchr(bar->typed, '\0');

	if (key.press == PRESS_CHARACTER && !utf8_is_control(key.character) &&
	    (key.character != ' ' || end > bar->typed)) {
		if (end + UTF8_MAX < bar->typed + sizeof(bar->typed))
			*utf8_put(end, key.character) = '\0';
		return true;
	}
	if (end == bar->typed || key.press == PRESS_NONE ||
	    key.press == PRESS_ENTER)
		return false;
	if (key.press != PRESS_ERASE) {
		bar->typed[0] = '\0';
		return key.press == PRESS_ESCAPE;
	}
	/* The later bytes of a character go with its first. */
	while (--end > bar->typed && (*end & 0xc0) == 0x80)
		continue;
	*end = '\0';
	return true;
}

bool
key_press_button(struct key key, struct bar *bar)
{
	bool typed = bar->typed[0] != '\0';

	if (bar->count == 0)
		return false;
	if (typed && typed_button(bar) != NO_CURSOR)
		bar->cursor = typed_button(bar);
	if (key.press == PRESS_LEFT || key.press == PRESS_RIGHT)
		bar->cursor = (bar->cursor + bar->count +
				  (key.press == PRESS_LEFT ? -1 : 1)) %
		    bar->count;
	if (key.press == PRESS_CLICK && key.spot.kind == SPOT_BUTTON &&
	    key.spot.index < bar->count) {
		bar->cursor = key.spot.index;
		return true;
	}
	if (key.press != PRESS_ENTER)
		return false;
	bool pressed = !typed || typed_button(bar) != NO_CURSOR;

	bar->typed[0] = '\0';
	return pressed;
}
