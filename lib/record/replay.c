/* Hands each line of a replay to its reader, and reads the heading lines. */
#include "record/stages.h"

#include "record/result.h"

void
replay_open(
    struct replay *r, struct input *in, const struct setup *setup, int flags)
{
	/* The heading is large, and heading_open() sets what it uses. */
	memset(r, 0, offsetof(struct replay, heading));
	heading_open(&r->heading, setup);
	r->spare_number = 1;
	r->seat = NOBODY;
	r->in = in;
	r->flags = flags;
	r->viewing = flags & REPLAY_VIEWS;
}

bool
replay_pose(struct replay *r, struct span hand, const struct query_term *terms,
    int count)
{
	const struct query_form *form = r->heading.game->query;
	struct state *state = &r->play.state;

	replay_begin_game(r, false);
	if (replay_begin_round(r, 0, false) == EVENT_BAD)
		return false;
	r->posed = true;
	r->position.last_line = r->position.turn_line = 1;
	if (!position_read_hand(&r->position, state, 0, hand, &r->why) ||
	    (form != NULL && !form->pose(state, terms, count, &r->why)))
		return false;
	/* A seat that has its card for the turn has no use for the pile. */
	if (r->flags & REPLAY_SIZED && state->phase != 0)
		state->pile.hidden = 0;
	return true;
}

static enum event
read_game(struct replay *r, struct span words)
{
	enum event event = replay_close_game(r);

	if (event != EVENT_NONE)
		return replay_first(r, event);
	if (!heading_read_game(&r->heading, words, &r->why))
		return EVENT_BAD;
	replay_begin_game(r, true);
	return EVENT_NONE;
}

static bool
check_in_heading(struct replay *r, const char *keyword)
{
	return r->stage == STAGE_HEADER ||
	    (r->stage == STAGE_POSITION && r->rounds == 1 && !r->again) ||
	    why_bad(&r->why,
		"a %s line comes before a game's first move; a new game starts "
		"with a game line",
		keyword);
}

static enum event
read_rule(struct replay *r, struct span words)
{
	if (!check_in_heading(r, "rule") ||
	    !heading_read_rule(&r->heading, words, &r->why))
		return EVENT_BAD;
	r->new_rules = true;
	return EVENT_NONE;
}

/* A seed without a game number stands for its first game. */
static enum event
read_seed(struct replay *r, struct span words)
{
	struct span seed = span_word(&words), number = span_trim(words);

	if (r->play.seeded)
		return replay_bad(r, "the game has its seed already");
	if (!seed_read(seed, span_empty(number) ? span_of("1") : number,
		&r->play.seed, &r->play.number, &r->why))
		return EVENT_BAD;
	r->play.seeded = true;
	return EVENT_NONE;
}

static enum event
read_players(struct replay *r, struct span words)
{
	const struct game *game = r->play.game;

	if (!check_in_heading(r, "players"))
		return EVENT_BAD;
	if (r->named)
		return replay_bad(r, "the game has its players already");
	for (struct span word; !span_empty(word = span_word(&words));)
		if (r->players++ < game->seats_max &&
		    !name_read(word, &r->names[r->players - 1], &r->why))
			return EVENT_BAD;
	if (r->players < 2 || r->players > game->seats_max)
		return replay_bad(r, "%s takes 2 to %d players, not %d",
		    game->title, game->seats_max, r->players);
	r->named = true;
	return EVENT_NONE;
}

static enum event
read_round(struct replay *r, struct span words)
{
	const struct play *play = &r->play;
	int round;
	bool only;

	if (r->stage == STAGE_POSITION)
		return replay_first(r, replay_settle(r, false));
	if (r->stage == STAGE_PLAY && play_round_over(play))
		return replay_first(r, replay_score(r));
	if (!heading_read_round(&r->heading, words, &round, &only, &r->why))
		return EVENT_BAD;
	if (r->stage == STAGE_CLOSED)
		return replay_bad(
		    r, "the game is over: start another with a game line");
	bool in_order = r->whole;

	if (replay_begin_round(r, round, only) == EVENT_BAD)
		return EVENT_BAD;
	if (r->flags & REPLAY_STRICT && in_order && !r->whole && r->rounds > 1)
		return replay_refuse(r, "incomplete",
		    "round %d does not follow from the play before it", round);
	return EVENT_NONE;
}

static enum event
read_fault(struct replay *r, struct span words)
{
	enum fault fault;
	int seat;

	if (!seat_read(span_word(&words), &seat, &r->why))
		return EVENT_BAD;
	if (!fault_read(span_trim(words), &fault))
		return replay_bad(r, "'%s' is not timeout, crash or illegal",
		    quote(span_trim(words)).text);
	if (r->stage == STAGE_CLOSED ||
	    r->play.totals[seat].fault != FAULT_NONE)
		return replay_refuse(r, "wrong-fault",
		    "seat %d's bot is no longer playing", seat + 1);
	r->play.totals[seat].fault = fault;
	r->new_faults |= 1U << seat;
	return EVENT_NONE;
}

static enum event
report_fault(struct replay *r)
{
	r->fault_seat = set_first(r->new_faults);
	r->new_faults &= r->new_faults - 1;
	if (r->fault_seat < r->play.state.seats)
		return EVENT_FAULT;
	return replay_refuse(r, "no-seat",
	    "there is no seat %d at a table of %d", r->fault_seat + 1,
	    r->play.state.seats);
}

static enum event
read_seat(struct replay *r, struct span words)
{
	r->viewing = !(r->flags & REPLAY_STRICT);
	return seat_read(span_trim(words), &r->seat, &r->why) ? EVENT_NONE :
								EVENT_BAD;
}

static enum event
read_version(struct replay *r, struct span words)
{
	(void)words;
	r->viewing = !(r->flags & REPLAY_STRICT);
	return EVENT_NONE;
}

/* These lines of the protocol only spell out what the rules say. */
static enum event
skip_briefing(struct replay *r, struct span words)
{
	(void)r;
	(void)words;
	return EVENT_NONE;
}

static enum event
read_go(struct replay *r, struct span words)
{
	r->words = span_trim(words);
	r->viewing = !(r->flags & REPLAY_STRICT);
	if (r->stage == STAGE_HEADER || r->stage == STAGE_POSITION)
		if (!span_is(r->words, "ready"))
			return replay_first(r, replay_settle(r, true));
	return EVENT_GO;
}

/* A view states the whole position afresh, but for the count of turns. */
static void
restate(struct replay *r)
{
	struct state *state = &r->play.state;
	int seats = state->seats,
	    turns = play_round_over(&r->play) ? 0 : state->turns;

	game_clear(r->play.game, state, SEATS_MAX, state->decks, state->round);
	state->seats = seats;
	state->turns = turns;
	r->position = (struct position){0};
	r->shuffle_line = 0;
	r->stock_assumed = r->end_stated = r->points_stated = false;
	r->again = true;
	r->stage = STAGE_POSITION;
}

/*
 * A list of cards that is cut short is still a list, and an empty hand would
 * even win the round.  Only a typed position ends in such a list, and that has
 * no need of a seed.
 */
static bool
may_lack_cards(const struct replay *r, struct span keyword, struct span words)
{
	if (span_is(keyword, "hand"))
		span_word(&words);
	return span_among(keyword, "hand|pile|stock|") &&
	    (r->play.seeded || span_empty(span_trim(words)));
}

static enum event
read_position(struct replay *r, struct span keyword, struct span words)
{
	if (r->stage == STAGE_HEADER &&
	    replay_begin_round(r, 0, false) == EVENT_BAD)
		return EVENT_BAD;
	if (r->stage == STAGE_POSITION &&
	    position_repeats(&r->position, r->play.game, keyword, words))
		return r->viewing ?
		    replay_first(r, replay_settle(r, true)) :
		    replay_bad(r, "the position has this %s line already",
			quote(keyword).text);
	if (r->stage != STAGE_POSITION && !r->viewing)
		return replay_bad(r,
		    "a %s line comes before the first move; a new position "
		    "starts with a round or game line",
		    quote(keyword).text);
	if (input_may_be_cut(r->in) && may_lack_cards(r, keyword, words))
		return replay_unended(r);
	if (r->stage != STAGE_POSITION)
		restate(r);
	/* A game reads its own lines by its rules. */
	if (position_is_own(r->play.game, keyword) && !replay_make_rules(r))
		return EVENT_BAD;
	if (!position_read(&r->position, r->play.game, &r->play.state, keyword,
		words, r->line, &r->why))
		return EVENT_BAD;
	return EVENT_NONE;
}

/* What a line needs before it can be read. */
enum need { NOTHING, A_GAME, A_POSITION, ANY_GAME_SETTLED };

static const struct keyword {
	char word[12];
	enum event (*read)(struct replay *r, struct span words);
	enum need need;
	bool shared; /* Score sheets have it too. */
} keywords[] = {
    {"game", read_game, NOTHING, true},
    {"seed", read_seed, A_GAME, false},
    {"players", read_players, A_GAME, true},
    {"round", read_round, A_GAME, true},
    {"end", replay_end, A_POSITION, false},
    {"points", replay_points, A_POSITION, false},
    {"result", replay_result, ANY_GAME_SETTLED, false},
    {"go", read_go, NOTHING, false},
    {"shuffle", replay_shuffle, A_POSITION, false},
    {"rule", read_rule, A_GAME, true},
    {"fault", read_fault, A_GAME, false},
    {"seat", read_seat, A_GAME, false},
    {"deckhand", read_version, NOTHING, false},
    {"contract", skip_briefing, NOTHING, true},
    {"wild-ranks", skip_briefing, NOTHING, false},
    {"card-points", skip_briefing, NOTHING, false},
};

static const struct keyword *
find_keyword(struct span word)
{
	for (int i = 0; i < LENGTH(keywords); i++)
		if (span_is(word, keywords[i].word))
			return &keywords[i];
	return NULL;
}

/* Says whether a line has a verb of any game, perhaps after a seat. */
static bool
is_move(struct span first, struct span rest)
{
	struct span word = ascii_digit(*first.at) ? span_word(&rest) : first;

	for (int i = 0; games[i] != NULL; i++)
		if (game_verb(games[i], word) != NULL)
			return true;
	return false;
}

bool
replay_owns_line(struct span line)
{
	struct span words = span_uncomment(line), first = span_word(&words);
	const struct keyword *keyword = find_keyword(first);

	if (span_is(first, "hand"))
		return !span_empty(span_word(&words)) &&
		    !span_empty(span_trim(words));
	return keyword != NULL ? !keyword->shared :
				 !span_empty(first) &&
		(position_owns(first) || is_move(first, words));
}

/* Meets a need, or gives the event that must come first. */
static inline enum event
meet(struct replay *r, enum need need)
{
	if (r->stage >= STAGE_PLAY || need == NOTHING ||
	    (r->stage == STAGE_NO_GAME && need == ANY_GAME_SETTLED))
		return EVENT_NONE;
	if (r->stage == STAGE_NO_GAME)
		replay_begin_game(r, false);
	return need == A_GAME ? EVENT_NONE :
				replay_first(r, replay_settle(r, true));
}

static enum event
read_move(struct replay *r, struct span first, struct span rest, bool seated)
{
	enum event event = meet(r, A_POSITION);

	if (!seated)
		first.end = rest.at = first.at;
	return event != EVENT_NONE ? event : replay_move(r, first, rest);
}

static enum event
read_line(struct replay *r, struct span line)
{
	struct span words = line, first = span_word(&words);
	const struct keyword *keyword;
	enum event event;

	if (span_empty(first))
		return EVENT_NONE;
	if (r->posed)
		return read_move(r, first, words,
		    ascii_digit(*first.at) && is_move(first, words));
	if (!ascii_digit(*first.at) && position_owns(first)) {
		meet(r, A_GAME);
		return read_position(r, first, words);
	}
	if (!ascii_digit(*first.at) &&
	    (keyword = find_keyword(first)) != NULL) {
		event = meet(r, keyword->need);
		return event != EVENT_NONE ? event : keyword->read(r, words);
	}
	if ((r->flags & REPLAY_TOLERANT || !ascii_digit(*first.at)) &&
	    !is_move(first, words)) {
		r->skipped = true;
		return r->flags & REPLAY_TOLERANT ?
		    EVENT_NONE :
		    replay_bad(r,
			"'%s' is neither a move nor the first word of a "
			"record's line",
			quote(first).text);
	}
	return read_move(r, first, words, ascii_digit(*first.at));
}

/*
 * A last line with no end may fail only because it was cut short.  That should
 * not cost the rounds before it, so it is left out and reported afterwards.
 */
static enum event
excuse_last_line(struct replay *r, enum event event)
{
	struct input *in = r->in;

	if (event != EVENT_BAD && !(event == EVENT_REFUSED && r->play.seeded))
		return event;
	why_append(&r->why, INPUT_CUT);
	if (!in->defers_cut || !r->any_scored)
		return event;
	in->cut = true;
	in->why = r->why;
	return EVENT_NONE;
}

static enum event
read_commented_line(struct replay *r, struct span line)
{
	struct span words = span_uncomment(line);

	r->comment = (struct span){words.end, line.end};
	if (r->flags & REPLAY_COMMENTS && !span_empty(r->comment) &&
	    span_empty(span_trim(words)))
		return EVENT_COMMENT;
	enum event event = read_line(r, words);

	return input_may_be_cut(r->in) && r->line == r->in->line ?
	    excuse_last_line(r, event) :
	    event;
}

static enum event
end_input(struct replay *r)
{
	if (r->in->failed) {
		r->why = r->in->why;
		return EVENT_BAD;
	}
	enum event event = replay_close_game(r);

	return event != EVENT_NONE ? event : EVENT_END;
}

enum event
replay_next(struct replay *r)
{
	enum event event = r->pending;
	struct span line;

	r->pending = EVENT_NONE;
	while (event == EVENT_NONE) {
		if (r->new_faults != 0 && r->stage >= STAGE_PLAY)
			return report_fault(r);
		bool more = input_line(r->in, &line);

		r->line = r->in->line;
		if (r->copy != NULL && more && r->copied < r->line) {
			r->copied = r->line;
			output_span(r->copy, line);
			output_char(r->copy, '\n');
		}
		event = more ? read_commented_line(r, line) : end_input(r);
	}
	return event;
}
