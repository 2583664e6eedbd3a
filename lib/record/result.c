#include "record/result.h"

#include <strings.h>

bool
seed_read(struct span seed_word, struct span number_word, uint64_t *seed,
    uint64_t *number, struct why *why)
{
	if (!span_number(seed_word, UINT64_MAX, seed))
		return why_bad(why,
		    "'%s' is not a seed: write a whole number below 2^64",
		    quote(seed_word).text);
	return (span_number(number_word, UINT64_MAX, number) && *number > 0) ||
	    why_bad(why,
		"after the seed comes the game's number, from 1, not '%s'",
		quote(number_word).text);
}

static bool
read_seat(struct span word, struct result *result, struct why *why)
{
	struct span rest = word, name, place, points;
	int seat = result->seats++;
	uint64_t total;

	span_cut(&rest, ':', &name);
	span_cut(&rest, ':', &place);
	bool faulted = span_cut(&rest, ':', &points);

	result->by_seat[seat].fault = FAULT_NONE;
	if (!span_int(place, 1, SEATS_MAX, &result->by_seat[seat].place) ||
	    !span_number(points, INT64_MAX, &total) ||
	    (faulted && !fault_read(rest, &result->by_seat[seat].fault)))
		return why_bad(why,
		    "'%s' is not NAME:PLACE:POINTS, with perhaps :timeout, "
		    ":crash or :illegal",
		    quote(word).text);
	result->by_seat[seat].points = (int64_t)total;
	return name_read(name, &result->by_seat[seat].name, why);
}

bool
result_read(struct span words, struct result *result, struct why *why)
{
	if (!game_find(span_word(&words), &result->game, why))
		return false;
	struct span seed = span_word(&words), number = span_word(&words), word;

	result->seeded = !span_is(seed, "-") || !span_is(number, "-");
	result->seed = result->number = 0;
	if (result->seeded &&
	    !seed_read(seed, number, &result->seed, &result->number, why))
		return false;
	for (result->seats = 0; !span_empty(word = span_word(&words));) {
		if (result->seats == SEATS_MAX)
			return why_bad(
			    why, "a result has %d players at most", SEATS_MAX);
		if (!read_seat(word, result, why))
			return false;
	}
	return result->seats >= 2 ||
	    why_bad(
		why, "a result needs two players, each as NAME:PLACE:POINTS");
}

bool
result_may_be_cut(const struct input *in, struct span line)
{
	if (!input_may_be_cut(in))
		return false;
	struct span word = span_word(&line);

	return !span_empty(word) &&
	    strncasecmp(word.at, "result", span_size(word)) == 0;
}
