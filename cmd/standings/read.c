#include "standings/read.h"

/* Follows a record's heading.  One that cannot be read tells nothing. */
static void
follow_record(
    struct result_reader *reader, struct span keyword, struct span words)
{
	static const struct setup no_options;
	struct heading *heading = &reader->heading;
	struct why unused;
	int round;

	if (span_is(keyword, "game")) {
		heading_open(heading, &no_options);
		reader->in_record = heading_read_game(heading, words, &unused);
		reader->dealt = false;
	} else if (reader->in_record && span_is(keyword, "rule"))
		reader->in_record = heading_read_rule(heading, words, &unused);
	else if (reader->in_record && span_is(keyword, "round"))
		reader->dealt = heading_read_round(
		    heading, words, &round, &reader->only, &unused);
}

/* Tells which total wins, if the places of the seats without a fault show it.
 */
static enum points_sense
sense_of_places(const struct result *result)
{
	bool ranked = false, scored = false, low = true, high = true;

	for (int a = 0; a < result->seats; a++) {
		int64_t points = result->by_seat[a].points;

		scored |= points != 0;
		for (int b = 0; b < result->seats; b++)
			if (result->by_seat[b].fault == FAULT_NONE &&
			    result_contest(result, a, b) == CONTEST_WON) {
				ranked = true;
				low &= points < result->by_seat[b].points;
				high &= points > result->by_seat[b].points;
			}
	}
	if (ranked && !scored)
		return POINTS_NONE;
	if (low == high)
		return POINTS_UNKNOWN;
	return low ? POINTS_LOW : POINTS_HIGH;
}

static struct game_kind
kind_of(const struct result_reader *reader, const struct result *result)
{
	struct game_kind kind = {.game = result->game};
	struct rules rules;
	struct why unused;

	if (!reader->in_record || !reader->dealt ||
	    reader->heading.game != result->game ||
	    !heading_rules(&reader->heading, 0, &rules, &unused)) {
		kind.sense = sense_of_places(result);
		return kind;
	}
	kind.sense = rules.scoring.highest_wins ? POINTS_HIGH : POINTS_LOW;
	if (!rules.scoring.by_points)
		kind.sense = POINTS_NONE;
	kind.length = scoring_length(
	    reader->only ? &(struct scoring){.rounds = 1} : &rules.scoring);
	return kind;
}

static bool
refuse_unlike(const char *this, const char *earlier, struct why *why)
{
	return why_bad(why,
	    "this is a game %s, and an earlier one is a game %s; unlike games "
	    "are not ranked together, so give standings the file of one match "
	    "at a time",
	    this, earlier);
}

/* Adds what a result shows to what is known, unless the two disagree. */
static bool
merge_kinds(
    struct game_kind *known, const struct game_kind *kind, struct why *why)
{
	static const char *const senses[] = {
	    [POINTS_NONE] = "without points",
	    [POINTS_LOW] = "that the lowest total wins",
	    [POINTS_HIGH] = "that the highest total wins",
	};

	if (known->game != NULL && known->game != kind->game)
		return why_bad(why,
		    "this is a result of %s, and an earlier one is of %s; "
		    "unlike "
		    "games are not ranked together, so choose one with grep -h "
		    "'^result %s'",
		    kind->game->name, known->game->name, kind->game->name);
	known->game = kind->game;
	if (known->sense == POINTS_UNKNOWN)
		known->sense = kind->sense;
	if (kind->sense != POINTS_UNKNOWN && kind->sense != known->sense)
		return refuse_unlike(
		    senses[kind->sense], senses[known->sense], why);
	if (kind->length.text[0] == '\0')
		return true;
	if (known->length.text[0] == '\0')
		known->length = kind->length;
	return strcmp(kind->length.text, known->length.text) == 0 ||
	    refuse_unlike(kind->length.text, known->length.text, why);
}

bool
standings_read_line(
    struct result_reader *reader, struct span line, struct why *why)
{
	struct span words = span_uncomment(line), keyword = span_word(&words);
	struct result result;

	if (!span_is(keyword, "result")) {
		follow_record(reader, keyword, words);
		return true;
	}
	if (!result_read(words, &result, why))
		return false;
	if (reader->game != NULL && result.game != reader->game)
		return why_bad(why,
		    "this is a result of %s, but --game says %s",
		    result.game->name, reader->game->name);
	struct game_kind kind = kind_of(reader, &result);

	reader->in_record = false;
	if (!merge_kinds(&reader->kind, &kind, why) ||
	    (reader->sprt != NULL && !sprt_add(reader->sprt, &result, why)))
		return false;
	ranking_add(reader->ranking, &result);
	return true;
}

bool
standings_is_result(struct span line)
{
	const struct game *game;
	struct why unused;

	return span_is(span_word(&line), "result") &&
	    game_find(span_word(&line), &game, &unused);
}
