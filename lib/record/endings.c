/* The lines of a replay that say how a round or a game came out. */
#include "record/stages.h"

#include <inttypes.h>

#include "record/result.h"

/* A seat may have gone out unless it is known to hold a card. */
static bool
may_be_out(const struct state *state, int seat)
{
	return seat >= 0 && seat < state->seats &&
	    state->hands[seat].hidden == UNCOUNTED &&
	    hand_empty(&state->hands[seat].known);
}

/* A view has no count of turns, and a stock of unknown size may run dry. */
static bool
may_be_blocked(const struct replay *r)
{
	return r->seat != NOBODY || r->play.state.stock.hidden == UNCOUNTED;
}

/* The round's last turn may have ended with a move that was left out. */
static enum event
imply_last_move(struct replay *r)
{
	struct play *play = &r->play;
	struct move move;

	if (r->flags & REPLAY_STRICT ||
	    !game_implies_move(play->game, &play->state, NOBODY, &move) ||
	    play->state.turns + 1 < play->state.rules.max_turns ||
	    !game_check(play->game, &play->state, &move, &r->why))
		return EVENT_NONE;
	play->shuffled = false;
	play_make(play, &move);
	r->implied = true;
	return replay_first(r, EVENT_MOVE);
}

static enum event
refuse_end(struct replay *r, const char *code)
{
	const struct state *state = &r->play.state;

	if (state->outcome == OUTCOME_OUT)
		return replay_refuse(
		    r, code, "seat %d went out", state->turn + 1);
	return replay_refuse(r, code, "the round %s",
	    state->outcome == OUTCOME_NONE ? "is not over" : "ended blocked");
}

enum event
replay_end(struct replay *r, struct span words)
{
	struct state *state = &r->play.state;
	struct span how = span_word(&words);
	int seat = NOBODY;

	if (span_is(how, "out")) {
		if (!seat_read(span_trim(words), &seat, &r->why))
			return EVENT_BAD;
	} else if (!span_is(how, "blocked") || !span_empty(span_trim(words)))
		return replay_bad(r, "write end out SEAT, or end blocked");
	if (state->outcome == OUTCOME_NONE && imply_last_move(r) != EVENT_NONE)
		return EVENT_MOVE;
	if (state->outcome == OUTCOME_NONE && may_be_out(state, seat))
		state_go_out(state, seat);
	if (state->outcome == OUTCOME_NONE && seat == NOBODY &&
	    may_be_blocked(r))
		state->outcome = OUTCOME_BLOCKED;
	if (seat == NOBODY ?
		state->outcome != OUTCOME_BLOCKED :
		state->outcome != OUTCOME_OUT || state->turn != seat)
		return refuse_end(r, "wrong-end");
	if (r->end_stated)
		return replay_refuse(
		    r, "wrong-end", "the round has its end line already");
	r->end_stated = true;
	return EVENT_NONE;
}

static bool
read_points(
    struct span words, int points[SEATS_MAX], int *count, struct why *why)
{
	for (struct span word; !span_empty(word = span_word(&words)); ++*count)
		if (*count == SEATS_MAX ||
		    !span_int(word, 0, INT_MAX - 1, &points[*count]))
			return why_bad(why,
			    "'%s' is not the points of one of %d seats",
			    quote(word).text, SEATS_MAX);
	return true;
}

/*
 * With no end line, the points may show who went out: the one seat that scores
 * nothing or, where the highest total wins, the one seat that scores.
 */
static void
infer_end(struct replay *r, const int points[SEATS_MAX])
{
	struct state *state = &r->play.state;
	bool collects = state->rules.scoring.highest_wins;
	int out = NOBODY, fitting = 0;

	for (int seat = 0; seat < state->seats; seat++)
		if ((points[seat] != 0) == collects) {
			out = seat;
			fitting++;
		}
	if (fitting > 1)
		out = r->last_mover;
	if (may_be_out(state, out) && (points[out] != 0) == collects)
		state_go_out(state, out);
}

/*
 * Hidden cards can only add points.  A seat's points are certain if they stay
 * the same when each hand that has hidden cards is worth more.
 */
static bool
check_points(const struct play *play, const int *points, struct why *why)
{
	const struct state *state = &play->state;
	int known[SEATS_MAX], more[SEATS_MAX];

	for (int seat = 0; seat < state->seats; seat++) {
		const struct holding *holding = &state->hands[seat];

		known[seat] = hand_points(&holding->known, state->rules.points);
		more[seat] = known[seat] + (holding->hidden != 0);
	}
	game_score(
	    play->game, &state->rules, state->seats, state_out(state), known);
	game_score(
	    play->game, &state->rules, state->seats, state_out(state), more);
	for (int seat = 0; seat < state->seats; seat++) {
		bool certain = known[seat] == more[seat];

		if (certain ? points[seat] != known[seat] :
			      points[seat] < known[seat])
			return why_refuse(why, "wrong-points",
			    "seat %d has %s%d points, not %d", seat + 1,
			    certain ? "" : "at least ", known[seat],
			    points[seat]);
	}
	return true;
}

/* Says whether the last number could have had more digits. */
static bool
may_be_more(const struct play *play, const int points[SEATS_MAX])
{
	int more[SEATS_MAX];
	struct why unused;

	memcpy(more, points, sizeof(more));
	return more[play->state.seats - 1]++ > 0 &&
	    check_points(play, more, &unused);
}

enum event
replay_points(struct replay *r, struct span words)
{
	struct play *play = &r->play;
	const struct state *state = &play->state;
	int points[SEATS_MAX] = {0}, count = 0;

	if (!read_points(words, points, &count, &r->why))
		return EVENT_BAD;
	if (count != state->seats)
		return replay_refuse(r, "wrong-points",
		    "there are %d seats, and points for %d", state->seats,
		    count);
	if (!play_round_over(play))
		infer_end(r, points);
	if (!play_round_over(play))
		return refuse_end(r, "wrong-points");
	if (r->stage != STAGE_PLAY)
		return replay_refuse(
		    r, "wrong-points", "the round is scored already");
	if (!check_points(play, points, &r->why))
		return EVENT_REFUSED;
	if (input_may_be_cut(r->in) && may_be_more(play, points))
		return replay_unended(r);
	memcpy(play->points, points, sizeof(points));
	r->points_stated = true;
	return replay_score(r);
}

/* A result line may add what the record left out, except in a strict replay. */
static bool
check_heading(
    const struct replay *r, const struct result *result, struct why *why)
{
	const struct play *play = &r->play;
	bool strict = r->flags & REPLAY_STRICT;

	if (result->game != play->game)
		return why_refuse(
		    why, "wrong-result", "the game is %s", play->game->name);
	if (result->seats != play->state.seats)
		return why_refuse(why, "wrong-result",
		    "there are %d seats, not %d", play->state.seats,
		    result->seats);
	if (play->seeded && (result->seeded || !(r->flags & REPLAY_COMPLETE)) &&
	    (result->seed != play->seed || result->number != play->number))
		return why_refuse(why, "wrong-result",
		    "this is game %" PRIu64 " of seed %" PRIu64, play->number,
		    play->seed);
	return play->seeded || !result->seeded || !strict ||
	    why_refuse(
		why, "incomplete", "the record leaves out the seed line");
}

static bool
check_seat(const struct replay *r, const struct result *result, int seat,
    struct why *why)
{
	const struct play *play = &r->play;
	bool strict = r->flags & REPLAY_STRICT;
	int64_t points = result->by_seat[seat].points;
	enum fault fault = play->totals[seat].fault;

	if ((r->named || strict) &&
	    strcmp(r->names[seat].text, result->by_seat[seat].name.text) != 0)
		return why_refuse(why, "wrong-result", "seat %d is called %s",
		    seat + 1, r->names[seat].text);
	if (r->whole ?
		points != play->totals[seat].points :
		points < play->totals[seat].points || points > INT64_MAX / 4)
		return why_refuse(why, "wrong-result",
		    "seat %d has %" PRId64 " points, not %" PRId64, seat + 1,
		    play->totals[seat].points, points);
	return (fault == FAULT_NONE && !strict) ||
	    fault == result->by_seat[seat].fault ||
	    why_refuse(why, "wrong-result", "seat %d has %s%s", seat + 1,
		fault == FAULT_NONE ? "no fault line" : "the fault ",
		fault_word(fault));
}

/* Takes on the totals and faults, if the places follow from them. */
static bool
adopt(struct play *play, const struct result *result, struct why *why)
{
	struct total totals[SEATS_MAX];

	memcpy(totals, play->totals, sizeof(totals));
	for (int seat = 0; seat < result->seats; seat++) {
		totals[seat].points = result->by_seat[seat].points;
		totals[seat].fault = result->by_seat[seat].fault;
	}
	for (int seat = 0; seat < result->seats; seat++) {
		int place = totals_place(
		    totals, result->seats, &play->state.rules.scoring, seat);

		/* Stored records rank the seats even if all had a fault. */
		if (place != result->by_seat[seat].place &&
		    !totals_all_faulted(totals, result->seats))
			return why_refuse(why, "wrong-result",
			    "seat %d takes place %d, not %d", seat + 1, place,
			    result->by_seat[seat].place);
	}
	memcpy(play->totals, totals, sizeof(totals));
	return true;
}

/* Where the round or a total is not known, the game may have ended here. */
static bool
may_be_finished(const struct replay *r)
{
	const struct state *state = &r->play.state;

	return r->play.finished || state->round == 0 ||
	    (!r->whole && state->rules.scoring.target != NO_TARGET);
}

static enum event
conclude(struct replay *r, const struct result *result)
{
	struct play *play = &r->play;

	if (!check_heading(r, result, &r->why))
		return EVENT_REFUSED;
	for (int seat = 0; seat < result->seats; seat++)
		if (!check_seat(r, result, seat, &r->why))
			return EVENT_REFUSED;
	if (!adopt(play, result, &r->why))
		return EVENT_REFUSED;
	for (int seat = 0; seat < result->seats; seat++)
		r->names[seat] = result->by_seat[seat].name;
	if (result->seeded) {
		play->seed = result->seed;
		play->number = result->number;
	}
	play->seeded |= result->seeded;
	r->has_result = play->finished = true;
	r->stage = STAGE_CLOSED;
	return EVENT_GAME;
}

enum event
replay_result(struct replay *r, struct span words)
{
	struct state *state = &r->play.state;
	struct result result;

	if (r->stage == STAGE_PLAY && !play_round_over(&r->play) &&
	    may_be_out(state, r->last_mover))
		state_go_out(state, r->last_mover);
	if (r->stage == STAGE_PLAY && play_round_over(&r->play))
		return replay_first(r, replay_score(r));
	if (!result_read(words, &result, &r->why))
		return EVENT_BAD;
	if (r->stage == STAGE_NO_GAME)
		return r->flags & REPLAY_STRICT ?
		    replay_incomplete(
			r, "the game that this is the result of") :
		    EVENT_NONE;
	if (r->stage == STAGE_CLOSED)
		return replay_refuse(
		    r, "wrong-result", "the game has its result already");
	if (r->stage != STAGE_SCORED || !may_be_finished(r))
		return replay_refuse(r, "wrong-result", "the game is not over");
	if (input_may_be_cut(r->in) && !r->whole)
		return replay_unended(r);
	return conclude(r, &result);
}
