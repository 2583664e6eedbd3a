#include "record/annotation.h"

#include <stdlib.h>

enum { FIGURE_SIZE = 16 };

void
annotation_write(struct output *out, const struct annotation *annotation)
{
	output_text(out, " # review:");
	if (span_empty(annotation->better)) {
		output_text(out, " best");
		return;
	}
	output_printf(out, "%s cost %.1f error %.1f %s best ",
	    annotation->blunder ? " blunder" : "", annotation->cost,
	    annotation->error, annotation_unit(annotation));
	output_span(out, annotation->better);
}

/* Takes the next word only if it is this one. */
static bool
take_word(struct span *words, const char *word)
{
	struct span rest = *words;

	if (!span_is(span_word(&rest), word))
		return false;
	*words = rest;
	return true;
}

/* Takes a label, and the decimal number that follows it. */
static bool
take_figure(struct span *words, const char *label, double *figure)
{
	char text[FIGURE_SIZE] = "", *end;

	if (!take_word(words, label))
		return false;
	struct span word = span_word(words);

	if (span_empty(word) || span_size(word) >= sizeof(text))
		return false;
	memcpy(text, word.at, span_size(word));
	*figure = strtod(text, &end);
	return *end == '\0' && strspn(text, "-.0123456789") == span_size(word);
}

static bool
read_cost(struct span words, struct annotation *annotation)
{
	annotation->blunder = take_word(&words, "blunder");
	if (!take_figure(&words, "cost", &annotation->cost) ||
	    !take_figure(&words, "error", &annotation->error))
		return false;
	annotation->percent = take_word(&words, "percent");
	if ((!annotation->percent && !take_word(&words, "points")) ||
	    !take_word(&words, "best"))
		return false;
	annotation->better = span_trim(words);
	return !span_empty(annotation->better);
}

static bool
read_words(struct span words, struct annotation *annotation)
{
	return take_word(&words, "review:") &&
	    (span_is(span_trim(words), "best") || read_cost(words, annotation));
}

bool
annotation_take(struct span *text, struct annotation *annotation)
{
	struct annotation read = {0};
	const char *at = text->end;

	while (at != text->at && at[-1] != '#')
		at--;
	if (at == text->at || !read_words((struct span){at, text->end}, &read))
		return false;
	text->end = at - 1;
	while (!span_empty(*text) && text->end[-1] == ' ')
		text->end--;
	*annotation = read;
	return true;
}

static bool
take_words(struct span *text, const char *phrase)
{
	struct span wanted = span_of(phrase), word;

	while (!span_empty(word = span_word(&wanted)))
		if (!span_equal(span_word(text), word))
			return false;
	return true;
}

static bool
take_seat(struct span *text, const char *opening, int *seat)
{
	struct span rest = *text;

	if (!take_words(&rest, opening) ||
	    !span_int(span_word(&rest), 1, SEATS_MAX, seat))
		return false;
	--*seat;
	*text = rest;
	return true;
}

/* An aside does not say that a move is a blunder, but its figures do. */
static bool
read_aside_review(struct span text, struct annotation *review)
{
	struct span move;

	if (!span_cut(&text, ',', &move) || !read_cost(text, review))
		return false;
	review->blunder = appraisal_is_blunder(
	    &(struct appraisal){.gap = review->cost, .error = review->error},
	    &(struct scoring){.by_points = !review->percent});
	return true;
}

bool
aside_read(struct span line, struct aside *aside)
{
	struct span before;

	*aside = (struct aside){0};
	if (!span_cut(&line, '#', &before) || !span_empty(span_trim(before)))
		return false;
	if (take_seat(
		&line, "review, of a move that has no line:", &aside->seat))
		aside->reviewed = read_aside_review(line, &aside->review);
	else if (!take_seat(&line, "seat", &aside->seat) ||
	    !span_cut(&line, ':', &before) ||
	    !span_is(span_trim(before), "declines"))
		return false;
	aside->text = line;
	return true;
}

static const char skill_opening[] = "# review, of the game:";

void
annotation_write_skill(
    struct output *out, int seat, const struct luck_split *split)
{
	output_printf(out, "%s %d skill %.2f error %.2f\n", skill_opening,
	    seat + 1, split->skill, split->error);
}

bool
annotation_read_skill(struct span line, int *seat, struct luck_split *split)
{
	return take_seat(&line, skill_opening, seat) &&
	    take_figure(&line, "skill", &split->skill) &&
	    take_figure(&line, "error", &split->error);
}
