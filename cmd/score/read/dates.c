/*
 * A date such as 03/04/2026 may be settled by one further down its file.  So
 * the games from that one on are held back until the file ends.
 */
#include "score/read/read.h"
#include "text/array.h"

const char *const date_orders[] = {"", "dmy", "mdy", NULL};

static bool
is_in_doubt(const struct scorecard *scores)
{
	return scores->day == NO_DAY &&
	    date_is_whole(span_of(scores->date.text));
}

static bool
give(struct source *source, const struct scorecard *scores)
{
	return source->listener->game(
	    source->listener->context, scores, &source->why);
}

bool
source_give_game(struct source *source, struct scorecard *scores)
{
	struct span date = span_of(scores->date.text);

	if (source->dates.use == DATES_UNUSED)
		return give(source, scores);
	scores->day = date_read(date, DATES_UNSTATED);
	for (enum date_order way = DATES_DMY; way <= DATES_MDY; way++)
		if (scores->day != NO_DAY && date_read(date, way) == NO_DAY)
			source->ruled_out |= 1U << way;
	if (source->dates.use == DATES_NEEDED && !span_empty(date) &&
	    !date_is_whole(date) && !source->warned_of_date) {
		source_warn(source, scores->game_line,
		    "'%s' is not a day with its year, so the game has no date",
		    scores->date.text);
		source->warned_of_date = true;
	}
	if (source->held == NULL && !is_in_doubt(scores))
		return give(source, scores);
	arrput(source->held, (struct scorecard){0});
	scorecard_copy(&arrlast(source->held), scores);
	return true;
}

bool
source_doubt_dates(struct source *source, long line, const char *reason)
{
	if (source->dates.use == DATES_NEEDED)
		return source_fail(source, line, "%s", reason);
	source_warn(source, line, "%s", reason);
	source->dates.use = DATES_UNUSED;
	return true;
}

/* Finds the file's order, which stays unstated if dates are only shown. */
static bool
find_order(struct source *source, enum date_order *order)
{
	const char *date = source->held[0].date.text;
	struct choice choices[2];

	*order = source->ruled_out == 1U << DATES_MDY ? DATES_DMY :
	    source->ruled_out == 1U << DATES_DMY      ? DATES_MDY :
							source->dates.order;
	source->line = source->held[0].game_line;
	if (source->dates.order != DATES_UNSTATED &&
	    source->dates.order != *order)
		source_warn(source, source->line,
		    "--dates is ignored, since this file's own dates are %s",
		    date_orders[*order]);
	if (*order != DATES_UNSTATED)
		return true;
	if (source->dates.use == DATES_SHOWN) {
		source_warn(source, source->line,
		    "dates such as '%s' could be read in two ways, and are "
		    "left out: give --dates dmy or --dates mdy",
		    date);
		return true;
	}
	for (int i = 0; i < LENGTH(choices); i++) {
		why_set(&choices[i].result, NULL, "with the %s first, it is %s",
		    i == 0 ? "day" : "month",
		    date_text(date_read(span_of(date),
				  i == 0 ? DATES_DMY : DATES_MDY))
			.text);
		why_set(&choices[i].option, NULL, "--dates %s",
		    date_orders[DATES_DMY + i]);
	}
	why_set(&source->why, NULL, "'%s' could be read in two ways", date);
	*order = (enum date_order)(
	    DATES_DMY + source_choose(source, choices, LENGTH(choices)));
	return *order != DATES_UNSTATED;
}

bool
source_release_games(struct source *source, bool ok)
{
	enum date_order order = DATES_UNSTATED;

	ok = ok && (source->held == NULL || find_order(source, &order));
	for (int i = 0; i < arrlen(source->held); i++) {
		struct scorecard *scores = &source->held[i];

		if (scores->day == NO_DAY)
			scores->day =
			    date_read(span_of(scores->date.text), order);
		ok = ok && give(source, scores);
		scorecard_free(scores);
	}
	arrfree(source->held);
	return ok;
}
