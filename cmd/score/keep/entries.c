/* These commands write and correct the entries on the sheet. */
#include <stdio.h>

#include "score/entry.h"
#include "score/keep/answer.h"
#include "score/keep/keeper.h"

/* These are the entries of one answer, which are saved and undone together. */
struct batch {
	int round;
	bool is_fix;
	char *entries[PLAYERS_MAX]; /* as edit_set_entries() takes them */
	char *echo;                 /* a line for each entry */
	bool could_be_cards;
};

static void
ask_about(struct keeper *keeper, int seat, struct span text,
    const struct doubt *doubt, const struct reading *taken,
    const struct reading *other)
{
	if (doubt_is_harmless(doubt)) {
		say(keeper,
		    "  %s: '%s' counts %d, as %s or as %s. Is %d right?\n",
		    keeper->sheet.scores.players[seat].name.text,
		    quote(text).text, taken->points,
		    quote(span_of(taken->text)).text,
		    quote(span_of(other->text)).text, taken->points);
		return;
	}
	say(keeper, "  %s: does '%s' mean %s, which counts %d?\n",
	    keeper->sheet.scores.players[seat].name.text, quote(text).text,
	    quote(span_of(taken->text)).text, taken->points);
	if (other->allowed)
		say(keeper, "  If not, it is %s, which counts %d.\n",
		    quote(span_of(other->text)).text, other->points);
	else if (doubt->kind == DOUBT_JOKER)
		say(keeper,
		    "  JK is a jack and a king here: the game has no "
		    "jokers.\n");
}

/* A script cannot be asked, so it must write entries that count one way. */
static bool
check_for_script(struct keeper *keeper, const struct parsed_entry *parsed,
    const struct doubt *doubt)
{
	const struct reading *taken = &doubt->readings[0], *other = taken + 1;
	struct pack pack = {DECKS_MAX, keeper->sheet.scores.rules.jokers};
	struct why why;

	if (!card_list_check(&parsed->cards, pack, &why))
		return refuse(keeper, "%s", why.text);
	if (other->allowed && !doubt_is_harmless(doubt))
		return refuse(keeper,
		    "'%s' has two readings: for %d, write %s; for %d, write %s",
		    quote(parsed->text).text, taken->points,
		    quote(span_of(taken->text)).text, other->points,
		    quote(span_of(other->text)).text);
	doubt_explain(doubt, parsed->text, &why);
	notify(keeper, "warning: %s", why.text);
	return true;
}

/* Returns the reading that is meant, or NULL if neither is. */
static const struct reading *
choose(struct keeper *keeper, int seat, const struct parsed_entry *parsed,
    const struct doubt *doubt)
{
	const struct reading *taken = &doubt->readings[0], *other = taken + 1;

	if (!keeper->prompt.typed)
		return check_for_script(keeper, parsed, doubt) ? taken : NULL;
	/* A yes means the same for 20+8 as it does for 10+8. */
	if (doubt->kind == DOUBT_SUM && doubt->cards_second) {
		taken = &doubt->readings[1];
		other = &doubt->readings[0];
	}
	ask_about(keeper, seat, parsed->text, doubt, taken, other);
	do
		if (!ask(keeper, "Yes or no? "))
			return NULL;
	while (span_empty(keeper->reply));
	bool no = span_among(keeper->reply, "n|no|");

	if (span_among(keeper->reply, "y|yes|"))
		return taken;
	if (no && other->allowed && !doubt_is_harmless(doubt))
		return other;
	keeper->reply_is_answer = !no;
	say(keeper, "  '%s' is not entered.\n", quote(parsed->text).text);
	return NULL;
}

static bool
read_entry(struct keeper *keeper, struct span text, struct parsed_entry *parsed)
{
	struct why why;

	if (!entry_read(text, &keeper->sheet.scores.rules, 0, parsed, &why))
		return refuse(keeper, "%s", why.text);
	return parsed->kind != ENTRY_NONE ||
	    refuse(keeper, "after the name, type the cards, the points or out");
}

static void
add_cards(char **text, const struct parsed_entry *parsed)
{
	struct output cards;

	output_open(&cards, OUTPUT_MEMORY);
	entry_write(&cards, parsed);
	string_add(text, "%.*s", SPAN_ARGS(output_held(&cards)));
	output_close(&cards);
}

/* Writes what was counted, as in "Bob: K K 7 = 25". */
static void
add_echo(struct batch *batch, const struct scorecard *scores, int seat,
    const struct parsed_entry *parsed)
{
	static const char *const words[] = {
	    [ENTRY_OUT] = "out", [ENTRY_SKIP] = "skip", [ENTRY_LEFT] = "left"};
	int points = scorecard_uses_points(scores) ? parsed->points : 0;
	char **echo = &batch->echo;

	if (batch->is_fix)
		string_add(
		    echo, "round %d, ", scores->first_number + batch->round);
	string_add(echo, "%s: ", scores->players[seat].name.text);
	if (parsed->kind != ENTRY_POINTS)
		string_add(echo, "%s\n", words[parsed->kind]);
	else if (parsed->cards.count == 0)
		string_add(echo, "%d points\n", points);
	else {
		add_cards(echo, parsed);
		string_add(echo, " = %d\n", points);
	}
}

/*
 * An entry is written as it was typed, unless it had two readings.  Cards such
 * as KK7 are spaced out too, since they would make a later 75 look like cards.
 */
static bool
batch_add(
    struct keeper *keeper, struct batch *batch, int seat, struct span text)
{
	const struct scorecard *scores = &keeper->sheet.scores;
	struct span bare = span_trim(span_uncomment(text));
	struct span comment = {span_uncomment(text).end, text.end};
	char **entry = &batch->entries[seat];
	struct parsed_entry parsed;
	struct doubt doubt;

	if (!read_entry(keeper, bare, &parsed))
		return false;
	if (scorecard_uses_points(scores) &&
	    doubt_find(&parsed, &scores->rules, &doubt) &&
	    doubt.kind != DOUBT_NUMBER) {
		const struct reading *meant =
		    choose(keeper, seat, &parsed, &doubt);

		if (meant == NULL ||
		    !read_entry(keeper, span_of(meant->text), &parsed))
			return false;
		*entry = string_of(span_of(meant->text));
	} else if (parsed.run_together) {
		keeper->runs_together = true;
		add_cards(entry, &parsed);
	} else
		*entry = string_of(bare);
	if (!span_empty(comment))
		string_add(entry, " %.*s", SPAN_ARGS(comment));
	add_echo(batch, scores, seat, &parsed);
	batch->could_be_cards |= parsed.could_be_cards;
	return true;
}

static bool
gives(const struct scorecard *scores, const struct batch *batch, int seat,
    enum entry_kind kind)
{
	return batch->entries[seat] != NULL &&
	    answer_kind(scores, span_of(batch->entries[seat])) == kind;
}

static bool
check_players_stay(struct keeper *keeper, const struct batch *batch)
{
	const struct scorecard *scores = &keeper->sheet.scores;
	int staying = 0, leaving = 0;

	for (int seat = 0; seat < scores->seats; seat++)
		if (gives(scores, batch, seat, ENTRY_LEFT))
			leaving++;
		else
			staying += scorecard_plays(
			    scores, batch->round + !batch->is_fix, seat);
	return leaving == 0 || staying >= 2 ||
	    refuse(keeper,
		"that leaves nobody to play against: type end, or quit");
}

static bool
ask_for_hand(struct keeper *keeper, struct batch *batch, int seat)
{
	const struct scorecard *scores = &keeper->sheet.scores;
	const char *name = scores->players[seat].name.text;
	int number = scores->first_number + batch->round;
	char question[NAME_SIZE_MAX + sizeof("> ")];

	say(keeper, "  Then %s was not out in round %d. What did %s hold?\n",
	    name, number, name);
	snprintf(question, sizeof(question), "%s> ", name);
	if (!ask(keeper, question))
		return false;
	struct span reply = keeper->reply, rest = reply;

	if (answer_kind(scores, reply) == ENTRY_NONE &&
	    names_take(scores, &rest, MATCH_INSIDE) == seat)
		reply = rest;
	char *text = string_of(reply);
	bool added = entry_resembles(reply) &&
	    batch_add(keeper, batch, seat, span_of(text));

	if (!added)
		say(keeper, "  Round %d stays as it was.\n", number);
	arrfree(text);
	return added;
}

/* If the batch puts someone else out, the player who was out needs an entry. */
static bool
replace_out(struct keeper *keeper, struct batch *batch)
{
	const struct scorecard *scores = &keeper->sheet.scores;
	int round = batch->round, now = 0;
	int was =
	    round < scores->round_count ? scores->rounds[round].out : NOBODY;

	while (now < scores->seats && !gives(scores, batch, now, ENTRY_OUT))
		now++;
	if (was == NOBODY || now == scores->seats ||
	    batch->entries[was] != NULL)
		return true;
	if (batch->is_fix && !scorecard_uses_points(scores)) {
		batch->entries[was] = string_of(span_of(""));
		return true;
	}
	if (batch->is_fix && keeper->prompt.typed)
		return ask_for_hand(keeper, batch, was);
	const char *old = scores->players[was].name.text;
	const char *new = scores->players[now].name.text;

	return refuse(keeper,
	    "%s and %s are both out in round %d, and only one can be: to "
	    "change it, type fix %d %s out, %s and the cards",
	    old, new, scores->first_number + round,
	    scores->first_number + round, new, old);
}

static void
acknowledge(struct keeper *keeper, const struct batch *batch)
{
	say_each(keeper, batch->is_fix ? "Fixed " : "", batch->echo);
	if (batch->could_be_cards && keeper->runs_together &&
	    !keeper->told_of_spaces) {
		say(keeper,
		    "  (If those were cards, undo, and put spaces between "
		    "them.)\n");
		keeper->told_of_spaces = true;
	}
	notify_each(keeper, "warning: ", keeper->sheet.warnings);
}

static bool
save(struct keeper *keeper, const struct batch *batch)
{
	struct kept_sheet *sheet = &keeper->sheet;
	struct span rest = span_of(batch->echo != NULL ? batch->echo : ""),
		    line;
	struct why what = {0};

	while (span_cut(&rest, '\n', &line))
		why_append(&what, "%.*s%s", SPAN_ARGS(line),
		    span_empty(rest) ? "" : "; ");
	return commit(keeper,
	    edit_set_entries(sheet->text, &sheet->scores, batch->round,
		batch->entries, batch->is_fix),
	    what.text);
}

static bool
enter(
    struct keeper *keeper, int round, const struct answer *answer, bool is_fix)
{
	struct batch batch = {.round = round, .is_fix = is_fix};
	bool made = true;

	for (int i = 0; made && i < answer->count; i++)
		made = batch_add(keeper, &batch, answer->parts[i].seat,
		    answer->parts[i].entry);
	made = made && check_players_stay(keeper, &batch) &&
	    replace_out(keeper, &batch) && save(keeper, &batch);
	if (made)
		acknowledge(keeper, &batch);
	for (int seat = 0; seat < PLAYERS_MAX; seat++)
		arrfree(batch.entries[seat]);
	arrfree(batch.echo);
	return made;
}

static bool
wants_name(const struct keeper *keeper)
{
	return !scorecard_uses_points(&keeper->sheet.scores) &&
	    keeper->prompt.typed;
}

static bool
starts_with_number_word(struct span text)
{
	return span_among(scan_letters(&text),
	    "eleven|twelve|thirteen|fourteen|fifteen|sixteen|seventeen|"
	    "eighteen|nineteen|twenty|thirty|forty|fifty|sixty|seventy|eighty|"
	    "ninety|hundred|");
}

/* Refuses an answer without a name, if it is no attempt at an entry either. */
static bool
check_unnamed(struct keeper *keeper, struct span text)
{
	const struct scorecard *scores = &keeper->sheet.scores;
	struct why *why = &keeper->sheet.why;
	struct span bare = span_uncomment(text), rest = bare;
	struct span first = span_word(&rest);
	struct parsed_entry parsed;

	if (!wants_name(keeper) &&
	    (entry_read(bare, &scores->rules, 0, &parsed, why) ||
		entry_resembles(first)))
		return true;
	if (!wants_name(keeper) && starts_with_number_word(bare))
		return why_bad(why, "type the points in digits, such as 25");
	if (span_among(first, "rule|rules|"))
		return why_bad(why,
		    "options choose the rules: before a game's first entry, "
		    "type quit, and start again with --rules NAME or --rule "
		    "NAME=VALUE");
	if (names_are_confused(scores, text))
		return names_refuse(scores, text, why);
	if (wants_name(keeper) ||
	    (!entry_resembles(bare) && answer_kind(scores, rest) != ENTRY_NONE))
		names_refuse(scores, text, why);
	else if (!entry_resembles(bare))
		why_set(why, NULL, "'%s' is not a card, a name or a command.",
		    quote(span_trim(bare)).text);
	else
		why_append(why, ".");
	why_append(why, " For more, type help");
	return false;
}

static bool
check_new(struct keeper *keeper, const struct answer *answer, struct span text)
{
	const struct scorecard *scores = &keeper->sheet.scores;
	int round = scores->counted;

	for (int i = 0; i < answer->count; i++) {
		int seat = answer->parts[i].seat;

		if (seat == NOBODY)
			return check_unnamed(keeper, text);
		const char *name = scores->players[seat].name.text;
		enum entry_kind kind =
		    answer_kind(scores, answer->parts[i].entry);

		/*
		 * A player may leave after an entry.  Text that is no entry is
		 * refused later, with its own reason.
		 */
		if (kind == ENTRY_LEFT || kind == ENTRY_NONE)
			continue;
		if (!scorecard_plays(scores, round, seat))
			return why_bad(&keeper->sheet.why,
			    "%s has left the game: to come back, type join %s",
			    name, name);
		if (round < scores->round_count &&
		    scorecard_entry(scores, round, seat)->kind != ENTRY_NONE)
			return why_bad(&keeper->sheet.why,
			    "%s has an entry already: to change it, type fix "
			    "%s",
			    name, quote(text).text);
	}
	return true;
}

void
entries_add(struct keeper *keeper, struct span text)
{
	const struct scorecard *scores = &keeper->sheet.scores;
	int counted = scores->counted, round, seat;
	struct answer answer;
	bool read = answer_read(
	    scores, counted, false, text, &answer, &keeper->sheet.why);

	/*
	 * Where the question asks for a name, K is no card but a part of Kim.
	 */
	if (read && answer.parts[0].seat == NOBODY && wants_name(keeper) &&
	    (seat = names_find(scores, text, MATCH_START)) != NOBODY)
		answer.parts[0] = (struct answer_part){seat, span_of("out")};
	bool in_turn = read && answer.parts[0].seat == NOBODY;

	keeper->round_still_open &= in_turn || !read;
	if (!keeper_next_seat(keeper, &round, &seat)) {
		refuse(keeper,
		    "the game is over, so '%s' is not entered: again starts "
		    "another, and help lists the commands",
		    quote(text).text);
		return;
	}
	if (!read || !check_new(keeper, &answer, text)) {
		refuse(keeper, "%s", keeper->sheet.why.text);
		return;
	}
	if (in_turn)
		answer.parts[0].seat = seat;
	if (!enter(keeper, round, &answer, false))
		return;
	/*
	 * Answers given seat by seat continue after the player who is out, even
	 * if that entry completed the round.
	 */
	keeper->round_still_open = in_turn && scores->counted > round &&
	    scorecard_missing_seat(scores, round) != NOBODY;
	if (scores->counted > counted)
		say_scores(keeper);
}

/*
 * Returns the unfinished round if the words would replace something in it, and
 * otherwise the last counted round.
 */
static int
latest_round(const struct scorecard *scores, struct span words)
{
	int round = scores->counted;
	struct answer answer;
	struct why unused;

	if (!scorecard_round_begun(scores) ||
	    !answer_read(scores, round, true, words, &answer, &unused))
		return round - 1;
	int seat = answer.parts[0].seat;

	if (seat != NOBODY &&
	    scorecard_entry(scores, round, seat)->kind != ENTRY_NONE)
		return round;
	for (int i = 0; i < answer.count; i++)
		if (scores->rounds[round].out != NOBODY &&
		    answer_kind(scores, answer.parts[i].entry) == ENTRY_OUT)
			return round;
	return round - 1;
}

static bool
read_fix(const struct scorecard *scores, struct span words, int *round,
    struct answer *answer, struct why *why)
{
	struct span text = words;
	int number = answer_take_round(scores, &text);

	*round = number != ROUND_UNSAID ? number - scores->first_number :
					  latest_round(scores, text);
	if (!span_empty(text) &&
	    (*round < 0 ||
		*round >= scores->counted + scorecard_round_begun(scores)))
		return why_bad(why, "that round has no entries to fix");
	if (!answer_read(scores, *round, true, text, answer, why))
		return false;
	if (span_empty(answer->parts[0].entry) ||
	    (answer->parts[0].seat == NOBODY &&
		answer_kind(scores, text) != ENTRY_NONE))
		return why_bad(why,
		    "fix takes a round, a name and the right entry, as in fix "
		    "3 Bob K 7");
	return answer->parts[0].seat != NOBODY ||
	    names_refuse(scores, text, why);
}

void
entries_fix(struct keeper *keeper, struct span words)
{
	struct kept_sheet *sheet = &keeper->sheet;
	struct answer answer;
	int round;

	if (!read_fix(&sheet->scores, words, &round, &answer, &sheet->why))
		refuse(keeper, "%s", keeper->sheet.why.text);
	else if (enter(keeper, round, &answer, true)) {
		keeper->round_still_open = false;
		say_scores(keeper);
	}
}
