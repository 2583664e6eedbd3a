/* The keeper takes a table's bonuses and forfeits as adjustments. */
#include "score/keep/answer.h"
#include "score/keep/keeper.h"

/* A round lasts until the next has an entry, as it does on a typed sheet. */
static int
latest_round(const struct scorecard *scores)
{
	return scores->counted -
	    (scores->counted > 0 && !scorecard_round_begun(scores));
}

/* A fix without a round is for the player's latest adjustment. */
static bool
find_round(const struct scorecard *scores, int number, int seat, bool is_fix,
    int *round, struct why *why)
{
	*round = latest_round(scores);
	if (number != ROUND_UNSAID) {
		*round = number - scores->first_number;
		return (*round >= 0 && *round <= scores->counted) ||
		    why_bad(why,
			"round %d is not being played, and has not been",
			number);
	}
	while (is_fix && *round >= 0 &&
	    (*round >= scores->round_count ||
		scorecard_entry(scores, *round, seat)->adjust_line == 0))
		--*round;
	return *round >= 0 ||
	    why_bad(why, "%s has no adjustment to fix",
		scores->players[seat].name.text);
}

/* Finds the player, also in "Tom by -25" and "Tom minus 25". */
static int
find_seat(const struct scorecard *scores, struct adjustment *adjustment)
{
	int seat;

	while ((seat = names_find(scores, adjustment->name, MATCH_INSIDE)) ==
	    NOBODY) {
		struct span before = adjustment->name,
			    last = span_last_word(&before);

		if (span_empty(span_trim(before)) ||
		    !span_among(last, "by|plus|minus|"))
			break;
		if (span_is(last, "minus") && adjustment->points > 0)
			adjustment->points = -adjustment->points;
		adjustment->name = span_trim(before);
	}
	return seat;
}

static bool
read_adjustment(const struct scorecard *scores, struct span words, int *seat,
    int *points, struct why *why)
{
	struct adjustment adjustment;

	if (!sheet_line_read_adjustment(words, &adjustment, why))
		return false;
	*seat = find_seat(scores, &adjustment);
	*points = adjustment.points;
	struct span rest = adjustment.name;

	if (*seat != NOBODY)
		return true;
	if (names_take(scores, &rest, MATCH_START) == NOBODY)
		return names_refuse(scores, adjustment.name, why);
	return why_bad(why,
	    "cannot read '%s': type just the name and the points, as in adjust "
	    "Bob -50",
	    quote(adjustment.name).text);
}

static void
adjust(struct keeper *keeper, int number, struct span words, bool is_fix)
{
	const struct scorecard *scores = &keeper->sheet.scores;
	bool was_over = keeper_is_over(keeper);
	int round, seat, points;
	struct why why, what;

	if (!read_adjustment(scores, words, &seat, &points, &why) ||
	    !find_round(scores, number, seat, is_fix, &round, &why)) {
		refuse(keeper, "%s", why.text);
		return;
	}
	const char *name = scores->players[seat].name.text;

	if (points == 0 && !is_fix) {
		refuse(keeper,
		    "0 changes nothing: to remove an adjustment, type fix "
		    "adjust %s 0",
		    name);
		return;
	}
	why_set(&what, NULL, "round %d, %s: adjusted by %+d",
	    scores->first_number + round, name, points);
	if (!commit(keeper,
		edit_adjust(
		    keeper->sheet.text, scores, round, seat, points, is_fix),
		what.text))
		return;
	say(keeper, "  %s%s\n", is_fix ? "Fixed " : "In ", what.text);
	notify_each(keeper, "warning: ", keeper->sheet.warnings);
	/* A total may have crossed the target, in either direction. */
	if (keeper_is_over(keeper) != was_over)
		keeper->announced = 0;
	if (scores->counted > 0 && !scorecard_round_begun(scores))
		say_scores(keeper);
}

void
adjust_add(struct keeper *keeper, struct span words)
{
	int number = answer_take_round(&keeper->sheet.scores, &words);

	adjust(keeper, number, words, false);
}

bool
adjust_fix(struct keeper *keeper, struct span words)
{
	const struct scorecard *scores = &keeper->sheet.scores;
	int number = answer_take_round(scores, &words);
	struct span name = words;

	if (names_take(scores, &name, MATCH_WHOLE) != NOBODY ||
	    !span_is(span_word(&words), "adjust"))
		return false;
	if (number == ROUND_UNSAID)
		number = answer_take_round(scores, &words);
	adjust(keeper, number, words, true);
	return true;
}
