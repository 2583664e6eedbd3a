#include "engine/prose.h"

/* The first two marks are followed by one character, which counts from '0'. */
enum { MARK_CARD = 1, MARK_NAME, MARK_NAME_END };

struct prose_card
prose_card(card c)
{
	return (struct prose_card){{MARK_CARD, (char)('0' + c), '\0'}};
}

void
prose_write_card(struct output *out, card c)
{
	if (c == NO_CARD)
		return;
	output_char(out, ' ');
	output_text(out, prose_card(c).text);
}

void
prose_write_name(struct output *out, int seat, const char *name)
{
	output_char(out, MARK_NAME);
	output_char(out, (char)('0' + seat));
	output_text(out, name);
	output_char(out, MARK_NAME_END);
}

static bool
is_mark(char c)
{
	return c >= MARK_CARD && c <= MARK_NAME_END;
}

/* Takes a mark.  Prose may have been cut short or split within one. */
static void
take_mark(struct span *prose, struct prose_part *part)
{
	char mark = *prose->at++;

	if (mark == MARK_NAME_END || span_empty(*prose))
		return;
	int value = *prose->at++ - '0';

	if (mark == MARK_NAME)
		part->seat = value;
	else if (value >= 0 && value <= card_of(JOKER, NO_SUIT) &&
	    card_rank((card)value) <= JOKER)
		part->card = (card)value;
}

bool
prose_next(struct span *prose, struct prose_part *part)
{
	*part = (struct prose_part){.card = NO_CARD, .seat = NOBODY};
	while (
	    !span_empty(*prose) && is_mark(*prose->at) && part->card == NO_CARD)
		take_mark(prose, part);
	part->text.at = prose->at;
	while (!span_empty(*prose) && !is_mark(*prose->at) &&
	    part->card == NO_CARD)
		prose->at++;
	part->text.end = prose->at;
	return part->card != NO_CARD || !span_empty(part->text);
}

void
prose_write_plain(struct output *out, struct span prose)
{
	for (struct prose_part part; prose_next(&prose, &part);)
		if (part.card != NO_CARD)
			card_write_name(out, part.card);
		else
			output_span(out, part.text);
}
