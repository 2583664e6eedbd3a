#include "score/read/builder.h"

#include <stdlib.h>

static void
start_game(struct builder *builder)
{
	const struct setup *setup = builder->source->setup;

	scorecard_start(&builder->scores, builder->heading.game);
	if (setup->round != 0)
		builder->scores.first_number = setup->round;
	builder->started = builder->titled = builder->ruled = false;
	builder->numbered = builder->seated = false;
	builder->named_set = NULL;
	warnings_end_round(&builder->warnings);
}

void
builder_open(struct builder *builder, struct source *source)
{
	*builder = (struct builder){.source = source};
	heading_open(&builder->heading, source->setup);
	start_game(builder);
}

void
builder_open_like(struct builder *builder, struct source *source,
    const struct scorecard *scores)
{
	builder_open(builder, source);
	builder->scores.game = scores->game;
	builder->scores.rules = scores->rules;
	builder->started = builder->ruled = true;
}

void
builder_close(struct builder *builder)
{
	scorecard_free(&builder->scores);
}

/* "game", "game 2" and "game night" carry on with the same game and rules. */
static bool
is_unnamed(struct span words)
{
	return span_empty(words) || ascii_digit(*words.at) ||
	    span_is(scan_letters(&words), "night");
}

void
builder_add_title(struct builder *builder, struct span title)
{
	if (builder->named_set != NULL)
		return;
	builder->named_set = title_find_set(title);
	builder->title_line = builder->source->line;
}

bool
builder_add_game(struct builder *builder, struct span words)
{
	const struct game *game = sheet_line_take_game(&words);

	if (game == NULL && !is_unnamed(words))
		return game_find(
		    span_word(&words), &game, &builder->source->why);
	if (builder->started && !builder->titled &&
	    builder->scores.round_count == 0)
		return builder_fail(builder,
		    "a game line starts afresh: put it above the rule and "
		    "players lines");
	if (!builder_finish_game(builder) ||
	    (game != NULL &&
		!heading_start_game(
		    &builder->heading, game, &builder->source->why)))
		return false;
	start_game(builder);
	if (game != NULL)
		builder->scores.title = quote(words);
	builder->scores.date = quote(title_date(words));
	builder_add_title(builder, words);
	builder->scores.game_line = builder->source->line;
	builder->started = builder->titled = true;
	return true;
}

bool
builder_add_rule(struct builder *builder, struct span words)
{
	builder->started = true;
	if (builder->ruled)
		return builder_fail(builder,
		    "a rule holds for a whole game: put it above the first "
		    "round");
	return heading_read_rule(
	    &builder->heading, words, &builder->source->why);
}

bool
builder_add_player(struct builder *builder, struct span text)
{
	struct scorecard *scores = &builder->scores;
	struct name name;

	if (builder->seated || scores->round_count > 0)
		return builder_fail(builder,
		    "the players are named once, above the first round; a new "
		    "game starts with a game line");
	builder->started = true;
	if (!scan_name(text, &name, &builder->source->why))
		return false;
	if (scorecard_find(scores, &name) != NOBODY)
		return builder_fail(builder,
		    "two players are called '%s': add an initial to one",
		    name.text);
	return scorecard_add_player(scores, &name, &builder->source->why);
}

bool
builder_end_players(struct builder *builder)
{
	builder->seated = true;
	builder->scores.players_line = builder->source->line;
	return builder->scores.seats >= 2 ||
	    builder_fail(
		builder, "a game needs two players or more, as in: Ann, Bob");
}

bool
builder_finish_game(struct builder *builder)
{
	return !builder->started ||
	    (builder_count_round(builder) &&
		source_give_game(builder->source, &builder->scores));
}

static void
check_title(struct builder *builder)
{
	if (builder->named_set == NULL)
		return;
	if (title_set_in_force(builder->named_set, &builder->scores))
		builder->named_set = NULL;
	else
		source_warn(builder->source, builder->title_line,
		    "the title names rules that are not in force: to score by "
		    "them, give --rules %s",
		    builder->named_set->name);
}

bool
builder_finish_rules(struct builder *builder)
{
	struct scorecard *scores = &builder->scores;

	if (builder->ruled)
		return true;
	builder->started = builder->ruled = true;
	if (!heading_rules(
		&builder->heading, 0, &scores->rules, &builder->source->why))
		return false;
	check_title(builder);
	return scorecard_is_endless(scores) ||
	    game_check_round(scores->game, &scores->rules, scores->first_number,
		&builder->source->why);
}

/*
 * Returns the number of decks, or 0 if the rules give none for so many players.
 */
static int
decks_for(const struct scorecard *scores, int seats)
{
	return seats > SEATS_MAX && scores->rules.decks == BY_PLAYERS ?
	    0 :
	    game_decks(scores->game, &scores->rules, seats);
}

static bool
check_cards(struct builder *builder)
{
	const struct scorecard *scores = &builder->scores;

	return (scores->seats < 2 || scores->seats > scores->game->seats_max ||
		   game_check_seats(scores->game, &scores->rules, scores->seats,
		       scores->only ? scores->first_number : 0,
		       &builder->source->why)) &&
	    warnings_check_copies(&builder->warnings, builder->source,
		decks_for(scores, scores->seats));
}

static bool
is_complete(const struct scorecard *scores)
{
	return scores->seats >= 2 && scorecard_round_begun(scores) &&
	    (scorecard_missing_seat(scores, scores->counted) == NOBODY ||
		(!scorecard_uses_points(scores) &&
		    scores->rounds[scores->counted].out != NOBODY));
}

static bool
refuse_stranger(struct builder *builder, const struct name *name)
{
	const struct scorecard *scores = &builder->scores;

	why_set(&builder->source->why, NULL, "'%s' is not in this game",
	    name->text);
	if (scores->seats > 0)
		why_append(&builder->source->why, ": did you mean %s?",
		    scores->players[scorecard_nearest(scores, name_span(name))]
			.name.text);
	return false;
}

static bool
adjust(struct builder *builder, int round, const struct name *name, int points)
{
	struct scorecard *scores = &builder->scores;
	int seat = scorecard_find(scores, name);

	if (seat == NOBODY)
		return refuse_stranger(builder, name);
	struct entry *entry = scorecard_entry(scores, round, seat);

	if (!scorecard_plays(scores, round, seat))
		return builder_fail(builder,
		    "%s has left the game, and has no points to adjust",
		    name->text);
	if (llabs((long long)entry->adjustment + points) > ADJUSTMENT_MAX)
		return builder_fail(builder,
		    "%s's adjustments are over the limit of %d points in a "
		    "round",
		    name->text, ADJUSTMENT_MAX);
	entry->adjustment += points;
	if (entry->adjust_line < builder->source->line)
		entry->adjust_line = builder->source->line;
	return true;
}

static bool
make_early_adjustments(struct builder *builder)
{
	long line = builder->source->line;

	for (int i = 0; i < builder->early_count; i++) {
		builder->source->line = builder->early[i].line;
		if (!adjust(builder, 0, &builder->early[i].name,
			builder->early[i].points))
			return false;
	}
	builder->early_count = 0;
	builder->source->line = line;
	return true;
}

static bool
count_if_complete(struct builder *builder)
{
	struct scorecard *scores = &builder->scores;

	if (!check_cards(builder) || !make_early_adjustments(builder))
		return false;
	if (!is_complete(scores))
		return true;
	const struct scored_round *round = &scores->rounds[scores->counted];

	if (round->out == NOBODY)
		source_warn(builder->source, round->line,
		    "nobody is out in round %d, so it is taken as blocked",
		    round->number);
	scorecard_count_round(scores);
	warnings_end_round(&builder->warnings);
	return true;
}

bool
builder_count_round(struct builder *builder)
{
	return builder_finish_rules(builder) && count_if_complete(builder);
}

static bool
check_not_ended(struct builder *builder)
{
	return builder->scores.end_line == 0 ||
	    builder_fail(builder,
		"the game ended on line %ld: take that line out, or start the "
		"next game with a game line",
		builder->scores.end_line);
}

bool
builder_add_end(struct builder *builder)
{
	struct scorecard *scores = &builder->scores;

	if (!check_not_ended(builder) || !builder_count_round(builder))
		return false;
	if (scores->counted == 0)
		return builder_fail(
		    builder, "a game cannot end before its first round does");
	if (scorecard_round_begun(scores))
		source_warn(builder->source, builder->source->line,
		    "the game ends with round %d unfinished, so that round "
		    "counts for nothing",
		    scores->rounds[scores->counted].number);
	scores->round_count = scores->counted;
	scores->end_line = builder->source->line;
	scores->finished = true;
	return true;
}

static bool
refuse_incomplete(struct builder *builder)
{
	const struct scorecard *scores = &builder->scores;
	const struct scored_round *round = &scores->rounds[scores->counted];
	int seat = scorecard_missing_seat(scores, scores->counted);

	builder->source->line = round->line;
	if (!scorecard_round_begun(scores))
		return builder_fail(builder,
		    "round %d has no entries, but a later one has",
		    round->number);
	if (seat == NOBODY)
		return builder_fail(builder,
		    "round %d has only one player: name them all in a players "
		    "line",
		    round->number);
	return builder_fail(builder,
	    "round %d has nothing for %s: write the cards or points, or out, "
	    "skip or left",
	    round->number, scores->players[seat].name.text);
}

/* Counts the rounds before the last, which is about to get an entry. */
static bool
count_earlier(struct builder *builder)
{
	struct scorecard *scores = &builder->scores;

	for (int round = scores->counted; round < scores->round_count - 1;
	     round++)
		if (!count_if_complete(builder) ||
		    (scores->counted == round && !refuse_incomplete(builder)))
			return false;
	if (scores->finished && !scorecard_is_endless(scores))
		return builder_fail(builder,
		    "the game ended with round %d: start the next with a game "
		    "line",
		    scores->rounds[scores->counted - 1].number);
	return true;
}

static int
next_number(const struct scorecard *scores)
{
	return scores->first_number + scores->round_count;
}

static bool
add_round(struct builder *builder, int number)
{
	struct scorecard *scores = &builder->scores;
	struct why *why = &builder->source->why;

	if (!builder_finish_rules(builder))
		return false;
	if ((number < 1 || !scorecard_is_endless(scores)) &&
	    !game_check_round(scores->game, &scores->rules, number, why)) {
		if (scores->round_count > 0)
			why_append(why, "; start the next with a game line");
		return false;
	}
	builder->seated |= scores->round_count > 0;
	scorecard_add_round(scores, number, builder->source->line);
	return true;
}

static bool
check_first_round(struct builder *builder, int number, bool only)
{
	int option = builder->source->setup->round;

	if (option != 0 && option != number)
		return builder_fail(builder,
		    "the game starts with round %d, but --round says %d",
		    number, option);
	if (number > 1 && option == 0 && !only)
		source_warn(builder->source, builder->source->line,
		    "the game starts with round %d: for a game of that round "
		    "alone, write round %d only",
		    number, number);
	builder->scores.only = only;
	return true;
}

static bool
check_later_round(struct builder *builder, int number, bool only)
{
	const struct scorecard *scores = &builder->scores;
	int index = number - scores->first_number;

	if (index >= 0 && index < scores->round_count)
		return builder_fail(builder,
		    "round %d is on line %ld already; a new game starts with a "
		    "game line",
		    number, scores->rounds[index].line);
	if (only)
		return builder_fail(builder,
		    "'only' is for a game of one round: put a game line above");
	return number == next_number(scores) ||
	    builder_fail(builder, "round %d should come next, not round %d",
		next_number(scores), number);
}

bool
builder_add_round(struct builder *builder, int number, bool only)
{
	builder->numbered = true;
	return check_not_ended(builder) &&
	    (builder->scores.round_count == 0 ?
		    check_first_round(builder, number, only) :
		    check_later_round(builder, number, only)) &&
	    add_round(builder, number);
}

bool
builder_add_next_round(struct builder *builder)
{
	builder->numbered = true;
	return add_round(builder, next_number(&builder->scores));
}

static bool
find_seat(struct builder *builder, struct span text, int *seat)
{
	struct scorecard *scores = &builder->scores;
	struct name name;

	if (!scan_name(text, &name, &builder->source->why))
		return false;
	if ((*seat = scorecard_find(scores, &name)) != NOBODY)
		return true;
	if (!builder->seated) {
		if (span_is(span_word(&text), "adjust") &&
		    !span_empty(span_trim(text)))
			source_warn(builder->source, builder->source->line,
			    "'%s' is taken as a player: for an adjustment, "
			    "leave out the colon",
			    name.text);
		*seat = scores->seats;
		return scorecard_add_player(
		    scores, &name, &builder->source->why);
	}
	if (scores->seats == 0)
		return refuse_incomplete(builder);
	refuse_stranger(builder, &name);
	why_append(&builder->source->why,
	    " A late arrival needs %sskip in each earlier round",
	    scores->players_line ? "a place in the players line, and " : "");
	return false;
}

/*
 * On a sheet without round lines, a new round starts when a name repeats.  If
 * points do not count, it also starts when a second player goes out.
 */
static bool
starts_round(const struct builder *builder, int seat, enum entry_kind kind)
{
	const struct scorecard *scores = &builder->scores;
	int last = scores->round_count - 1;

	if (builder->numbered)
		return false;
	return scorecard_entry(scores, last, seat)->line != 0 ||
	    (kind == ENTRY_OUT && builder->seated &&
		!scorecard_uses_points(scores) &&
		scores->rounds[last].out != NOBODY);
}

bool
builder_add_points(
    struct builder *builder, int seat, enum entry_kind kind, int points)
{
	struct scorecard *scores = &builder->scores;
	int last = scores->round_count - 1;
	struct scored_round *round = &scores->rounds[last];
	struct scored_player *player = &scores->players[seat];
	struct entry *entry = scorecard_entry(scores, last, seat);

	if (!count_earlier(builder))
		return false;
	if (!scorecard_plays(scores, last, seat))
		return kind == ENTRY_LEFT ||
		    builder_fail(builder,
			"%s has left the game: for a round sat out, write skip "
			"in place of left",
			player->name.text);
	if (kind == ENTRY_LEFT && entry->adjustment != 0)
		return builder_fail(builder,
		    "%s has an adjustment in round %d, and so needs an entry "
		    "before leaving",
		    player->name.text, round->number);
	if (kind == ENTRY_OUT && round->out != NOBODY)
		return builder_fail(builder,
		    "%s and %s are both out in round %d, and only one can be",
		    scores->players[round->out].name.text, player->name.text,
		    round->number);
	if (kind == ENTRY_OUT)
		round->out = seat;
	if (kind == ENTRY_LEFT)
		player->leaves = last;
	entry->kind = kind;
	entry->points = scorecard_uses_points(scores) ? points : 0;
	entry->line = builder->source->line;
	return true;
}

/* A second line for one name in a round can only say that the player left. */
static bool
write_again(struct builder *builder, int seat, enum entry_kind kind)
{
	struct scorecard *scores = &builder->scores;
	int last = scores->round_count - 1;
	struct scored_player *player = &scores->players[seat];

	if (kind != ENTRY_LEFT)
		return builder_fail(builder,
		    "%s is in round %d already, on line %ld", player->name.text,
		    scores->rounds[last].number,
		    scorecard_entry(scores, last, seat)->line);
	if (player->leaves == NEVER)
		player->leaves = last + 1;
	return true;
}

/* Makes sure that there is a round to write in. */
static bool
open_round(struct builder *builder)
{
	return check_not_ended(builder) &&
	    (builder->scores.round_count > 0 ||
		add_round(builder, next_number(&builder->scores)));
}

bool
builder_add_entry(struct builder *builder, struct span name, struct span text)
{
	struct scorecard *scores = &builder->scores;
	struct parsed_entry parsed;
	int seat;

	if (!open_round(builder) || !find_seat(builder, name, &seat) ||
	    !entry_read(text, &scores->rules,
		decks_for(scores, builder->seated ? scores->seats : SEATS_MAX),
		&parsed, &builder->source->why))
		return false;
	/* Without points, to be absent is only to miss that game. */
	if (!scorecard_uses_points(scores) && entry_says_absent(text))
		parsed.kind = ENTRY_SKIP;
	if (starts_round(builder, seat, parsed.kind) &&
	    !add_round(builder, next_number(scores)))
		return false;
	struct entry *entry =
	    scorecard_entry(scores, scores->round_count - 1, seat);

	if (entry->line != 0)
		return write_again(builder, seat, parsed.kind);
	entry->line = builder->source->line;
	if (parsed.kind == ENTRY_NONE)
		return true;
	if (!builder_add_points(builder, seat, parsed.kind, parsed.points))
		return false;
	warnings_check_entry(
	    &builder->warnings, builder->source, scores, &parsed);
	return !builder->seated || check_cards(builder);
}

bool
builder_add_adjustment(struct builder *builder, struct adjustment adjustment)
{
	struct scorecard *scores = &builder->scores;
	struct early_adjustment early = {
	    .points = adjustment.points, .line = builder->source->line};

	if (!open_round(builder) ||
	    !scan_name(adjustment.name, &early.name, &builder->source->why))
		return false;
	if (!scorecard_uses_points(scores))
		return builder_fail(builder,
		    "this game counts wins, and has no points to adjust");
	if (builder->seated || builder->early_count == EARLY_ADJUSTMENTS_MAX ||
	    scorecard_find(scores, &early.name) != NOBODY)
		return count_earlier(builder) &&
		    adjust(builder, scores->round_count - 1, &early.name,
			early.points);
	builder->early[builder->early_count++] = early;
	return true;
}
