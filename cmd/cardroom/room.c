#include "cardroom/room.h"

#include <err.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/param.h>
#include <unistd.h>

#include "cli/cli.h"
#include "process/clock.h"

/* A person with no request for this long is away. */
enum { AWAY_MS = 8000 };

/* Steps */

static void
put_question(struct room *room)
{
	room->ledger.asked = ++room->step;
	room->ledger.offering = false;
	room->asked_at = clock_now();
	room->version++;
	for (int seat = 0; seat < SEATS_MAX; seat++) {
		room->ledger.seats[seat].answer[0] = '\0';
		room->guests[seat].wants_hint = false;
	}
}

/*
 * Each update of the record is one step, so the ledger need not be saved with
 * it.  A fault is saved just before its seat's move, and is no step.
 */
static void
notify(
    struct listener *listener, const struct game_info *info, enum update update)
{
	struct room *room = (struct room *)listener;

	if (update != UPDATE_DEAL && update != UPDATE_MOVE)
		return;
	if (update == UPDATE_MOVE && info->play->made.kind & MOVE_ANSWERS) {
		room->taken_from = room->ledger.asked;
		room->taken_to = room->step;
	}
	room->ledger.updates++;
	put_question(room);
}

static void
note_offer(struct room *room)
{
	if (room_play(room)->offered == NOBODY || room->ledger.offering)
		return;
	put_question(room);
	room->ledger.offering = room->ledger_changed = true;
}

static void
hold_answer(struct room *room, int seat, const char *word)
{
	strlcpy(room->ledger.seats[seat].answer, word, ANSWER_MAX);
	room->ledger_changed = true;
	room->step++;
	room->version++;
}

static void
choose(struct room *room, const struct move *move)
{
	int asked = room->ledger.asked;

	party_choose(&room->party, move);
	note_offer(room);
	if (room->ledger.asked == asked)
		hold_answer(
		    room, move->seat, game_word(room_play(room)->game, move));
}

bool
room_save(struct room *room)
{
	struct autosave *autosave = &room->party.autosave;
	bool was_saved = room->unsaved.text[0] == '\0';

	room->unsaved.text[0] = '\0';
	if ((!was_saved || autosave_failed(autosave)) &&
	    !autosave_write(autosave))
		room->unsaved = autosave->failure;
	else if (room->ledger_changed)
		room->ledger_changed = !ledger_save(
		    &room->ledger, autosave->save.path, &room->unsaved);
	bool saved = room->unsaved.text[0] == '\0';

	room->version += saved != was_saved;
	if (was_saved && !saved)
		output_printf(&room->news, "the game is not saved: %s\n",
		    room->unsaved.text);
	return saved;
}

/* Answers */

bool
room_is_person(const struct room *room, int seat)
{
	return seat >= 0 && seat < room->party.lineup.seats &&
	    lineup_is_person(&room->party.lineup, seat);
}

bool
room_awaits(const struct room *room, int seat)
{
	const struct play *play = room_play(room);
	struct moves legal;

	if (!room_is_person(room, seat) || play->finished)
		return false;
	return play_round_over(play) ?
	    room->ledger.seats[seat].answer[0] == '\0' :
	    party_moves(&room->party, seat, &legal);
}

/* The move is checked against the seat's view, so no refusal tells a secret. */
static bool
take_move(struct room *room, int seat, struct span text, struct why *why)
{
	const struct play *play = room_play(room);
	struct move_room space;
	struct state view;
	struct move move;

	view_state(&view, play->game, &play->state, seat);
	if (!game_read_move(play->game, &view, seat, text, &move, &space, why))
		return false;
	move.drawn = NO_CARD;
	if (!game_check(play->game, &view, &move, why))
		return false;
	if (move.kind & MOVE_ANSWERS && play->offered == NOBODY)
		return why_refuse(why, "no-offer", "no card is on offer");
	move = move_as_chosen(move);
	choose(room, &move);
	return true;
}

static bool
take_answer(struct room *room, int seat, struct span text, struct why *why)
{
	const struct play *play = room_play(room);

	if (play->finished)
		return why_refuse(why, "game-over", "the game is over");
	if (!room_awaits(room, seat))
		return why_refuse(why, "not-your-turn", "it is not your turn");
	if (!play_round_over(play))
		return take_move(room, seat, text, why);
	if (!span_is(text, GO_ON))
		return why_refuse(why, "round-over",
		    "the round is over, and the answer is '" GO_ON "'");
	hold_answer(room, seat, GO_ON);
	return true;
}

/* An offer ends as soon as it is won, but later answers to it are no error. */
static bool
is_outbid(const struct room *room, int step, struct span text)
{
	const struct verb *verb =
	    game_verb(room_play(room)->game, span_word(&text));

	return step >= room->taken_from && step <= room->taken_to &&
	    verb != NULL && verb->kind & MOVE_ANSWERS;
}

bool
room_answer(
    struct room *room, int seat, int step, struct span text, struct why *why)
{
	struct guest *guest = &room->guests[seat];

	text = span_trim(text);
	if (step == guest->last_step ?
		span_equal(text, span_of(guest->last_text)) :
		is_outbid(room, step, text))
		return true;
	if (step < room->ledger.asked || step > room->step)
		return why_refuse(why, "stale",
		    "the table is at step %d, not step %d", room->step, step);
	if (!take_answer(room, seat, text, why))
		return false;
	guest->last_step = step;
	snprintf(guest->last_text, sizeof(guest->last_text), "%.*s",
	    (int)span_size(text), text.at);
	return true;
}

/* People */

void
room_greet(struct room *room, int seat, int64_t now)
{
	struct guest *guest = &room->guests[seat];
	bool *taken = &room->ledger.seats[seat].taken;

	room->version += !guest->present;
	room->ledger_changed |= !*taken;
	*taken = guest->present = true;
	guest->stood_in = false;
	guest->heard = now;
}

/* A record's names have no spaces, so "Grandma Jo" becomes "Grandma-Jo". */
static bool
read_name(struct span typed, struct name *name, struct why *why)
{
	struct output joined;

	output_open(&joined, OUTPUT_MEMORY);
	output_span(&joined, span_word(&typed));
	for (struct span word; !span_empty(word = span_word(&typed));) {
		output_char(&joined, '-');
		output_span(&joined, word);
	}
	bool read = name_read(output_held(&joined), name, why);

	output_close(&joined);
	why->code = "bad-name";
	return read;
}

static int
seat_named(const struct room *room, const struct name *name)
{
	for (int seat = 0; seat < room->party.lineup.seats; seat++)
		if (name_same(&room->party.lineup.names[seat], name))
			return seat;
	return NOBODY;
}

bool
room_rename(struct room *room, int seat, struct span typed, struct why *why)
{
	struct name name;

	if (!read_name(typed, &name, why))
		return false;
	int holder = seat_named(room, &name);

	if (holder != NOBODY && holder != seat)
		return why_refuse(why, "name-taken",
		    "someone at the table already has that name");
	room->party.lineup.names[seat] = name;
	room->ledger.seats[seat].named = room->ledger_changed = true;
	room->version++;
	autosave_write(&room->party.autosave);
	return true;
}

/* A seat that has the name is best, and then one that is kept for nobody. */
bool
room_join(struct room *room, struct span typed, int *seat, struct why *why)
{
	const struct ledger_seat *seats = room->ledger.seats;
	struct name name;
	int best = 0;

	if (!read_name(typed, &name, why))
		return false;
	for (int i = 0, own = seat_named(room, &name); i < SEATS_MAX; i++) {
		int fit = i == own ? 3 : seats[i].named ? 1 : 2;

		if (room_is_person(room, i) && !seats[i].taken && fit > best) {
			best = fit;
			*seat = i;
		}
	}
	if (best == 0)
		return why_refuse(why, "no-seat", "every seat is taken");
	if (!room_rename(room, *seat, typed, why))
		return false;
	room_greet(room, *seat, clock_now());
	return true;
}

bool
room_stand_in(struct room *room, int seat, struct why *why)
{
	if (!room_is_person(room, seat) || room->guests[seat].present)
		return why_refuse(why, "not-away", "that player is not away");
	room->guests[seat].stood_in = true;
	room->version++;
	return true;
}

bool
room_ask_hint(struct room *room, int seat, struct why *why)
{
	if (room->ledger.no_hints)
		return why_refuse(why, "no-hints", "this table has no hints");
	if (play_round_over(room_play(room)) || !room_awaits(room, seat))
		return why_refuse(why, "not-your-turn", "it is not your turn");
	room->version += !room->guests[seat].wants_hint;
	room->guests[seat].wants_hint = true;
	return true;
}

bool
room_ask_again(struct room *room, int seat, struct why *why)
{
	if (!room_play(room)->finished)
		return why_refuse(why, "not-over", "the game is not over");
	room->guests[seat].wants_again = true;
	room->version++;
	return true;
}

/* Thinking */

/* This reads only its own copies, so the game can go on meanwhile. */
static void
advise(void *context)
{
	struct advice *advice = context;

	analysis_rank(&advice->adviser, &advice->scene.view, &advice->legal,
	    advice->ranking);
}

const struct advice *
room_advice(const struct room *room, int seat)
{
	const struct advice *advice = &room->guests[seat].advice;

	return !advice->thinker.busy && advice->asked == room->ledger.asked ?
	    advice :
	    NULL;
}

static void
start_advice(struct room *room, int seat)
{
	struct advice *advice = &room->guests[seat].advice;

	bot_close(&advice->adviser);
	if (!bot_copy(&advice->adviser, &room->party.advisers.bots[seat]))
		errx(STATUS_TROUBLE, "out of memory");
	advice->asked = room->ledger.asked;
	party_moves(&room->party, seat, &advice->legal);
	scene_open(
	    &advice->scene, room_play(room), room->party.lineup.names, seat);
	scene_ask(&advice->scene, &advice->legal);
	thinker_start(&advice->thinker, advise, advice, room->bell[1]);
}

/* The game cannot move while a bot is asked, so this reads it in place. */
static void
ask_bot(void *context)
{
	struct room *room = context;

	room->bot_ready = party_ask(&room->party, &room->bot_move);
}

static void
judge_choice(void *context)
{
	struct past_choice *choice = context;

	choice->verdict = debrief_judge(choice);
}

/* The choices are judged as the game goes, so that its report is soon ready. */
static void
run_judge(struct room *room)
{
	struct judge *judge = &room->judge;
	struct past_choice *choices = room->party.choices;
	bool settled = thinker_collect(&judge->thinker);

	if (settled)
		debrief_settle(&choices[judge->index], &judge->choice.verdict);
	if (judge->thinker.busy)
		return;
	judge->index = party_unjudged(&room->party);
	if (judge->index == NO_CHOICE) {
		room->version += settled && room_play(room)->finished;
		return;
	}
	judge->choice = choices[judge->index];
	thinker_start(
	    &judge->thinker, judge_choice, &judge->choice, room->bell[1]);
}

/* Time */

/* A call of room_advance() has a time, and finds when the next is due. */
struct clock {
	int64_t now, next;
};

static bool
has_come(struct clock *clock, int64_t time)
{
	if (time > clock->now)
		clock->next = MIN(clock->next, time);
	return time <= clock->now;
}

/* A bot keeps to the pace, unless it only answers an offer. */
static bool
bot_may_move(const struct room *room, struct clock *clock)
{
	return room->ledger.offering ||
	    has_come(clock, room->asked_at + room->ledger.pace);
}

static void
run_bot(struct room *room, struct clock *clock)
{
	struct party *party = &room->party;
	struct why fault;

	thinker_collect(&room->bot);
	if (room->bot.busy)
		return;
	while (party_tell_fault(party, &fault))
		output_printf(&room->news, "%s\n", fault.text);
	if (room->bot_ready && bot_may_move(room, clock)) {
		room->bot_ready = false;
		party_submit(party, &room->bot_move);
		note_offer(room);
	}
	if (!room->bot_ready && !play_round_over(room_play(room)) &&
	    !table_awaits(&party->table))
		thinker_start(&room->bot, ask_bot, room, room->bell[1]);
}

static void
attend(struct room *room, int seat, struct clock *clock)
{
	struct guest *guest = &room->guests[seat];
	struct moves legal;

	if (thinker_collect(&guest->advice.thinker))
		room->version += guest->wants_hint;
	if (guest->present && guest->waiting == 0 &&
	    has_come(clock, guest->heard + AWAY_MS)) {
		guest->present = false;
		room->version++;
	}
	if (!(guest->stood_in || guest->wants_hint || room->ledger.offering) ||
	    !party_moves(&room->party, seat, &legal))
		return;
	const struct advice *advice = room_advice(room, seat);

	/* The first answer to an offer declines it. */
	if (room->ledger.offering &&
	    has_come(clock, room->asked_at + room->ledger.offer_time))
		choose(room, &legal.list[0]);
	else if (advice != NULL && guest->stood_in && bot_may_move(room, clock))
		choose(room, &legal.list[advice->ranking[0].index]);
	else if (advice == NULL && !guest->advice.thinker.busy &&
	    (guest->stood_in || guest->wants_hint))
		start_advice(room, seat);
}

static void
open_party(struct room *room)
{
	party_open(&room->party);
	table_listen(&room->party.table, &room->listener);
}

/* No thread may be running when a bot's process is started. */
static void
finish_thinking(struct room *room)
{
	thinker_finish(&room->bot);
	thinker_finish(&room->judge.thinker);
	for (int seat = 0; seat < SEATS_MAX; seat++)
		thinker_finish(&room->guests[seat].advice.thinker);
}

static void
play_again(struct room *room)
{
	struct lineup lineup = room->party.lineup;
	struct play play = *room_play(room);
	struct why why;

	finish_thinking(room);
	ledger_remove(room->party.autosave.save.path);
	party_close(&room->party);
	open_party(room);
	for (int seat = 0; seat < SEATS_MAX; seat++)
		room->guests[seat].wants_again = false;
	room->ledger.updates = 0;
	room->ledger_changed = true;
	plan_deal_again(&play, cli_fresh_seed());
	if (!party_start(&room->party, &play, &lineup, &why))
		errx(STATUS_TROUBLE, "%s", why.text);
}

/*
 * The next round waits for everyone who has no stand-in.  The next game waits
 * for those who are present, and for the last one to be saved.
 */
static void
go_on(struct room *room)
{
	bool finished = room_play(room)->finished, wanted = false;

	for (int seat = 0; seat < SEATS_MAX; seat++) {
		const struct guest *guest = &room->guests[seat];

		if (finished ? guest->present && !guest->wants_again :
			       !guest->stood_in && room_awaits(room, seat))
			return;
		wanted |= guest->wants_again;
	}
	if (!finished)
		table_next_round(&room->party.table);
	else if (wanted && room_save(room))
		play_again(room);
}

int64_t
room_advance(struct room *room, int64_t now)
{
	struct clock clock = {now, CLOCK_NEVER};
	unsigned version = room->version;
	char rings[SEATS_MAX + 1];

	while (read(room->bell[0], rings, sizeof(rings)) > 0)
		continue;
	for (int seat = 0; seat < SEATS_MAX; seat++)
		if (room_is_person(room, seat))
			attend(room, seat, &clock);
	run_bot(room, &clock);
	if (play_round_over(room_play(room)))
		go_on(room);
	run_judge(room);
	room_save(room);
	/* One change may have made another due. */
	return room->version != version ? now : clock.next;
}

/* Opening and closing */

bool
room_open(struct room *room, struct why *why)
{
	memset(room, 0, sizeof(*room));
	if (pipe(room->bell) != 0)
		return why_bad(why, "%s", strerror(errno));
	fcntl(room->bell[0], F_SETFL, O_NONBLOCK);
	for (int i = 0; i < LENGTH(room->bell); i++)
		fcntl(room->bell[i], F_SETFD, FD_CLOEXEC);
	room->listener.notify = notify;
	room->ledger_changed = true;
	/* A page must not take a restarted room's version for the one it has.
	 */
	room->version = (unsigned)cli_fresh_seed();
	ledger_fill(&room->ledger);
	output_open(&room->news, OUTPUT_MEMORY);
	open_party(room);
	return true;
}

void
room_close(struct room *room)
{
	finish_thinking(room);
	if (room_play(room)->finished)
		ledger_remove(room->party.autosave.save.path);
	for (int seat = 0; seat < SEATS_MAX; seat++)
		bot_close(&room->guests[seat].advice.adviser);
	party_close(&room->party);
	output_close(&room->news);
	close(room->bell[0]);
	close(room->bell[1]);
}

bool
room_start(struct room *room, const struct plan *plan, struct why *why)
{
	const struct company *company = &plan->company;
	struct lineup lineup;
	struct play play;

	plan_deal(plan, &play);
	lineup_fill(&lineup, company);
	for (int seat = 0; seat < company->named; seat++)
		room->ledger.seats[seat].named = true;
	/* A lone person is not "You" to those who watch. */
	if (company->named == 0)
		name_read(span_of("Player1"), &lineup.names[0], why);
	return party_start(&room->party, &play, &lineup, why);
}

bool
room_read(struct room *room, const char *path, struct why *why)
{
	for (int seat = 0; seat < SEATS_MAX; seat++)
		room->ledger.seats[seat].named = true;
	return party_read(&room->party, path, why) &&
	    ledger_load(&room->ledger, path, why);
}

static void
reopen_offer(struct room *room)
{
	struct moves legal;

	play_moves(room_play(room), &legal);
	for (int i = 0; i < legal.count; i++)
		if (legal.list[i].kind & MOVE_OFFERS)
			party_submit(&room->party, &legal.list[i]);
	room->ledger.offering = room_play(room)->offered != NOBODY;
}

/*
 * The steps go on from where they were, so that an answer which is sent again
 * cannot be taken for a new one.
 */
bool
room_resume(struct room *room, struct why *why)
{
	const struct ledger saved = room->ledger;
	struct why unused;

	room->ledger.updates = 0;
	if (!party_resume(&room->party, why))
		return false;
	int later = room->ledger.updates - saved.updates;

	room->taken_from = room->taken_to = 0;
	room->step = saved.asked + abs(later);
	for (int seat = 0; later != 0 && seat < SEATS_MAX; seat++)
		room->step += saved.seats[seat].answer[0] != '\0';
	room->ledger.asked = room->step;
	if (later != 0)
		return true;
	if (saved.offering && !play_round_over(room_play(room)))
		reopen_offer(room);
	for (int seat = 0; seat < SEATS_MAX; seat++)
		take_answer(
		    room, seat, span_of(saved.seats[seat].answer), &unused);
	return true;
}
