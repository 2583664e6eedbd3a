/* These commands seat the players of a game, and change their names. */
#include <inttypes.h>
#include <stdio.h>

#include "score/entry.h"
#include "score/keep/answer.h"
#include "score/keep/keeper.h"
#include "score/write/words.h"

/* Reads a name, and refuses one that a sheet would not read back. */
static bool
read_name(struct span text, struct name *name, struct why *why)
{
	char entry[NAME_SIZE_MAX + sizeof(": 5")];

	if (!scan_name(text, name, why))
		return false;
	snprintf(entry, sizeof(entry), "%s: 5", name->text);
	return (strpbrk(name->text, ":,#") == NULL &&
		   sheet_line_read(span_of(entry)).kind == LINE_ENTRY) ||
	    why_bad(why,
		"'%s' would be misread on a sheet: choose another name",
		name->text);
}

bool
players_read(struct span whole, struct scorecard *scores, struct why *why)
{
	struct span list = whole, text;
	struct name name;

	while (sheet_line_take_name(whole, &list, &text))
		if (!read_name(text, &name, why) ||
		    !scorecard_add_player(scores, &name, why))
			return false;
	return scores->seats >= 2 ||
	    why_bad(why,
		"name two players or more, as in: Ann, Bob, Grandma Jo; or "
		"type help");
}

void
players_announce(struct keeper *keeper)
{
	const struct scorecard *scores = &keeper->sheet.scores;
	char *names = NULL;

	for (int seat = 0; seat < scores->seats; seat++)
		string_add(&names, "%s%s", seat == 0 ? "" : ", ",
		    scores->players[seat].name.text);
	say(keeper, "  %s for %d: %s\n", words_game(scores), scores->seats,
	    names != NULL ? names : "");
	arrfree(names);
	keeper->announced = 0;
	keeper->round_still_open = false;
}

/* Tells whether the words are a name like those of "Player 1" and "Player 2".
 */
static bool
is_numbered_name(const struct scorecard *scores, struct span words)
{
	int number;

	span_last_word(&words);
	for (int seat = 0; seat < scores->seats; seat++) {
		struct span name = name_span(&scores->players[seat].name);

		if (span_int(span_last_word(&name), 0, INT_MAX, &number) &&
		    span_distance(span_trim(name), span_trim(words)) == 0)
			return true;
	}
	return false;
}

/* Takes the points off "Cy 40" or "Cy on 40", if they are there. */
static bool
take_points(const struct scorecard *scores, struct span *words, int *points)
{
	struct adjustment given;
	struct why unused;

	if (is_numbered_name(scores, *words) ||
	    !sheet_line_read_adjustment(*words, &given, &unused) ||
	    strchr(" \t:,", *given.name.end) == NULL)
		return false;
	*words = given.name;
	*points = given.points;
	if (span_among(span_last_word(&given.name), "on|at|with|") &&
	    !span_empty(span_trim(given.name)))
		*words = span_trim(given.name);
	return true;
}

/* Gives the worst total of those who play on, and of the seat that returns. */
static int64_t
worst_total(const struct scorecard *scores, int returning)
{
	int64_t worst = 0;
	bool any = false;

	for (int seat = 0; seat < scores->seats; seat++) {
		int64_t total = scores->totals[seat].points;

		if (seat != returning && scores->players[seat].leaves != NEVER)
			continue;
		if (!any ||
		    (scorecard_collects(scores) ? total < worst :
						  total > worst))
			worst = total;
		any = true;
	}
	return worst;
}

/*
 * A missed round usually costs its worst score.  In a game with a target, those
 * could add up to end the game, so the player starts level with the worst
 * total.
 */
static bool
plan_arrival(const struct scorecard *scores, struct span words,
    struct arrival *arrival, struct why *why)
{
	int target = scores->rules.scoring.target, points = 0;
	bool given = take_points(scores, &words, &points);
	/* A part of a name will do for someone who left, if it starts a word.
	 */
	int seat = names_find(scores, words, MATCH_START);

	*arrival = (struct arrival){.seat = NOBODY, .missed = "skip"};
	if (seat != NOBODY && scores->players[seat].leaves != NEVER) {
		arrival->seat = seat;
		arrival->name = scores->players[seat].name;
	} else if (!read_name(words, &arrival->name, why))
		return false;
	seat = arrival->seat;
	bool missed = (seat == NOBODY ? 0 : scores->players[seat].leaves) <
	    scores->counted;

	if (given && !scorecard_uses_points(scores))
		return why_bad(
		    why, "this game counts wins: type just the name");
	if (given && target != NO_TARGET && points >= target)
		return why_bad(why,
		    "%d points would end the game, which goes to %d", points,
		    target);
	if (given || (missed && target != NO_TARGET)) {
		arrival->missed = "absent";
		arrival->adjustment =
		    (given ? points : worst_total(scores, seat)) -
		    (seat == NOBODY ? 0 : scores->totals[seat].points);
	}
	return true;
}

void
players_join(struct keeper *keeper, struct span words)
{
	const struct scorecard *scores = &keeper->sheet.scores;
	struct arrival arrival;
	struct why why;

	if (keeper_is_over(keeper))
		refuse(keeper, "the game is over: type again, and then join");
	else if (!plan_arrival(scores, words, &arrival, &why))
		refuse(keeper, "%s", why.text);
	else if (commit(keeper, edit_join(keeper->sheet.text, scores, &arrival),
		     arrival.seat == NOBODY ? "the late arrival" :
					      "the return")) {
		int seat = scorecard_find(scores, &arrival.name);

		players_announce(keeper);
		if (scorecard_uses_points(scores) &&
		    (scores->counted > 0 || arrival.adjustment != 0))
			say(keeper, "  %s starts on %" PRId64 " points.\n",
			    arrival.name.text,
			    scores->counted > 0 ? scores->totals[seat].points :
						  arrival.adjustment);
		if (scores->counted > 0)
			say_scores(keeper);
	}
}

/* Splits "Bob, Rob" or "Bob to Rob".  Returns false if it has neither mark. */
static bool
split_at_mark(struct span words, struct span *old, struct span *new)
{
	*new = words;
	if (span_cut(new, ',', old))
		return true;
	*new = words;
	for (struct span word; !span_empty(word = span_word(new));)
		if (span_among(word, "to|as|") && word.at > words.at) {
			*old = (struct span){words.at, word.at};
			return true;
		}
	return false;
}

/* With no mark, the old name is as many words as name a player. */
static void
split_names(const struct scorecard *scores, struct span words, struct span *old,
    struct span *new)
{
	if (split_at_mark(words, old, new))
		return;
	*new = words;
	*old = span_word(new);
	struct span rest = *new, word;

	while (!span_empty(word = span_word(&rest)) && word.end < words.end) {
		struct span longer = {words.at, word.end};

		if (names_find(scores, longer, MATCH_INSIDE) != NOBODY) {
			*old = longer;
			*new = rest;
		}
	}
}

static bool
read_renaming(const struct scorecard *scores, struct span words, int *seat,
    struct name *name, struct why *why)
{
	struct span old, new;

	split_names(scores, words, &old, &new);
	if (span_empty(span_trim(new)) ||
	    (names_find(scores, words, MATCH_WHOLE) != NOBODY))
		return why_bad(why,
		    "rename takes the old name and the new, as in rename Bob "
		    "to Rob");
	if ((*seat = names_find(scores, old, MATCH_INSIDE)) == NOBODY)
		return names_refuse(scores, old, why);
	if (!read_name(new, name, why))
		return false;
	int other = scorecard_find(scores, name);

	return other == NOBODY || other == *seat ||
	    why_bad(why,
		"two players would be called '%s': add an initial to one",
		name->text);
}

void
players_rename(struct keeper *keeper, struct span words)
{
	struct kept_sheet *sheet = &keeper->sheet;
	struct name new;
	int seat;

	if (!read_renaming(&sheet->scores, words, &seat, &new, &sheet->why)) {
		refuse(keeper, "%s", keeper->sheet.why.text);
		return;
	}
	struct name old = sheet->scores.players[seat].name;

	if (commit(
		keeper, edit_rename(sheet->text, &old, &new), "the new name"))
		say(keeper, "  %s is now %s%s.\n", old.text, new.text,
		    sheet->games > 1 ? ", in every game of this sheet" : "");
}
