#include "table/party.h"

#include "table/builtin.h"
#include "table/saved.h"
#include "text/array.h"

static void
remember(
    struct party *party, const struct table_mark *mark, const struct move *move)
{
	const struct bot *adviser = &party->advisers.bots[move->seat];
	size_t size = adviser->strategy->memory_size;
	struct past_choice choice = {
	    .mark = *mark, .told = (int)arrlen(party->events)};
	struct moves legal;

	play_moves(&mark->play, &legal);
	choice.judged = legal.count == 1 ||
	    mark->play.totals[move->seat].fault != FAULT_NONE;
	if (choice.judged && !lineup_is_person(&party->lineup, move->seat))
		return;
	kept_move_set(&choice.made, move);
	if (!choice.judged)
		choice.adviser = *adviser;
	if (!choice.judged && size > 0)
		choice.adviser.memory =
		    memcpy(array_resize(NULL, size), adviser->memory, size);
	arrput(party->choices, choice);
}

static void
remember_replayed(struct party *party, const struct move *made)
{
	struct play *play = &party->before.play;
	struct move choices[SEATS_MAX];
	int count = play_choices(play->game, &play->state, made, choices);

	for (int i = 0; i < count; i++) {
		if (i > 0)
			play_step(play, &choices[i - 1]);
		remember(party, &party->before, &choices[i]);
	}
}

static void
forget_from(struct party *party, int first)
{
	while (arrlen(party->choices) > first) {
		struct past_choice last = arrpop(party->choices);

		bot_close(&last.adviser);
	}
}

static void
notify(
    struct listener *listener, const struct game_info *info, enum update update)
{
	struct party *party = (struct party *)listener;
	const struct play *play = info->play;
	struct why unused;

	if (update == UPDATE_DEAL)
		observers_start(&party->advisers, play, &unused);
	if (update == UPDATE_MOVE) {
		if (party->resuming)
			remember_replayed(party, &play->made);
		observers_observe(&party->advisers, play);
		party->answered = 0;
	}
	if (info->first) {
		arrsetlen(party->events, 0);
		arrsetlen(party->sheet, 0);
	}
	if (update == UPDATE_ROUND) {
		struct round_score score = {.round = play->state.round};

		memcpy(score.points, play->points, sizeof(score.points));
		arrput(party->sheet, score);
	}
	arrput(party->events, scene_event(play, update, info->faulted_seat));
	if (party->resuming)
		party->before = table_mark(&party->table);
}

void
party_open(struct party *party)
{
	memset(party, 0, sizeof(*party));
	party->listener.notify = notify;
	party->advisers.strategy = span_of("search");
	output_open(&party->record, OUTPUT_MEMORY);
	table_open(&party->table, true);
	party->table.seats = party->seats;
	party->table.info.names = party->lineup.names;
	party->table.info.ordinal = 1;
	party->table.strict = true;
	table_listen(&party->table, &party->listener);
	autosave_open(&party->autosave, &party->table);
}

void
party_close(struct party *party)
{
	for (int i = 0; i < SEATS_MAX; i++)
		if (party->seats[i] != NULL)
			party->seats[i]->ops->close(party->seats[i]);
	forget_from(party, 0);
	arrfree(party->choices);
	arrfree(party->events);
	arrfree(party->sheet);
	observers_close(&party->advisers);
	autosave_close(&party->autosave);
	table_close(&party->table);
	output_close(&party->record);
}

/* Gives the last line that a program wrote to standard error, if any. */
static struct span
last_words(const struct seat_fault *fault)
{
	struct span rest = span_trim(tail_text(&fault->errors)), line;

	while (span_cut(&rest, '\n', &line))
		continue;
	return line;
}

bool
party_tell_fault(struct party *party, struct why *why)
{
	if (party->faults_told >= party->table.fault_count)
		return false;
	const struct seat_fault *fault =
	    &party->table.faults[party->faults_told++];

	why_set(why, NULL, "%s (%s) ", party->lineup.names[fault->seat].text,
	    quote(span_of(party->lineup.commands[fault->seat])).text);
	if (fault->got.text[0] != '\0')
		why_append(why, "replied '%s'", fault->got.text);
	else
		why_append(why, "failed");
	why_append(why, ": %s", fault->why.text);
	if (fault->kind == FAULT_ILLEGAL)
		why_append(why, " (wanted: %s)", fault->wanted.text);
	if (!span_empty(last_words(fault)))
		why_append(
		    why, "; it wrote '%s'", quote(last_words(fault)).text);
	return true;
}

static bool
open_seats(struct party *party, struct why *why)
{
	static const struct piped_options patience = {
	    .timeout = 30 * 1000L, .startup = 30 * 1000L};
	const struct lineup *lineup = &party->lineup;

	for (int i = 0; i < lineup->seats; i++) {
		const char *command = lineup->commands[i];

		if (lineup_is_person(lineup, i))
			party->seats[i] = outside_open();
		else if (lineup_is_program(lineup, i))
			party->seats[i] = piped_open(&lineup->names[i], command,
			    &patience, &party->histories[i]);
		else
			party->seats[i] = builtin_open(span_of(command + 1));
		if (party->seats[i] == NULL)
			return why_bad(why, "out of memory");
	}
	lineup_write(&party->autosave.notes, lineup);
	return observers_start(&party->advisers, &party->table.play, why);
}

/* Once the game is under way, a bot that cannot start only has a fault. */
static bool
is_seated(struct party *party, enum seat_status status, struct why *why)
{
	struct table *table = &party->table;

	table->strict = false;
	if (status == SEAT_FAULT)
		party_tell_fault(party, why);
	else if (status == SEAT_ERROR)
		*why = table->faults[table->fault_count].why;
	else if (status == SEAT_QUIT)
		why_set(why, NULL, "it was interrupted");
	return status == SEAT_OK;
}

bool
party_start(struct party *party, const struct play *dealt,
    const struct lineup *lineup, struct why *why)
{
	party->table.play = *dealt;
	party->lineup = *lineup;
	party->lineup.taken_back = false;
	return open_seats(party, why) &&
	    is_seated(party, table_start(&party->table), why);
}

bool
party_read(struct party *party, const char *path, struct why *why)
{
	return save_open(&party->autosave.save, path, &party->record, why) &&
	    saved_game_read(output_held(&party->record), &party->table.play,
		&party->lineup, why);
}

/* The later rounds are dealt from the seed, so the record must give it. */
bool
party_resume(struct party *party, struct why *why)
{
	party->resuming = true;
	bool resumed = open_seats(party, why) &&
	    is_seated(party,
		table_load(&party->table, output_held(&party->record)), why);

	party->resuming = false;
	party->table.play.seeded = true;
	return resumed;
}

static void
open_scene(const struct party *party, const struct play *play, int told,
    int viewer, struct scene *scene)
{
	int start = scene_round_start(party->events, told);

	scene_open(scene, play, party->lineup.names, viewer);
	scene->you = viewer;
	scene->events = party->events + start;
	scene->event_count = told - start;
	if (play_round_over(play))
		scene_end_round(scene, play);
}

void
party_scene(const struct party *party, int viewer, struct scene *scene)
{
	open_scene(party, &party->table.play, (int)arrlen(party->events),
	    viewer, scene);
	debrief_split(party->choices, &party->table.play, scene);
}

void
party_past_scene(const struct party *party, int choice, struct scene *scene,
    struct moves *legal)
{
	const struct past_choice *past = &party->choices[choice];

	open_scene(
	    party, &past->mark.play, past->told, past->made.move.seat, scene);
	play_moves(&past->mark.play, legal);
	scene_ask(scene, legal);
}

unsigned
party_people(const struct party *party)
{
	unsigned people = 0;

	for (int seat = 0; seat < party->lineup.seats; seat++)
		people |= (unsigned)lineup_is_person(&party->lineup, seat)
		    << seat;
	return people;
}

int
party_unjudged(const struct party *party)
{
	int choice = debrief_unjudged(party->choices, party_people(party));

	return choice != NO_CHOICE ? choice :
				     debrief_unjudged(party->choices, ~0U);
}

int
party_last_choice(const struct party *party)
{
	int choice = (int)arrlen(party->choices) - 1;

	while (choice != NO_CHOICE &&
	    !lineup_is_person(
		&party->lineup, party->choices[choice].made.move.seat))
		choice--;
	return choice;
}

/* Says whether the offer that is going round has yet to pass this seat. */
static bool
is_offered(const struct play *play, int seat)
{
	if (play->offered == NOBODY)
		return false;
	for (int other = play->offered; other != play->state.turn;
	     other = state_next_seat(&play->state, other))
		if (other == seat)
			return play->game->steps->is_offered(
			    &play->state, seat);
	return false;
}

bool
party_moves(const struct party *party, int seat, struct moves *legal)
{
	const struct play *play = &party->table.play;

	legal->count = 0;
	if (play_round_over(play) || !lineup_is_person(&party->lineup, seat) ||
	    play->totals[seat].fault != FAULT_NONE ||
	    party->answered & 1U << seat)
		return false;
	if (seat == play_actor(play))
		play_moves(play, legal);
	else if (is_offered(play, seat))
		steps_list_answers(play->game->steps, seat, legal);
	return legal->count > 0;
}

/*
 * A person whose move was put off by an answer to its offer need not ask again,
 * if the move is now the only one.
 */
static void
submit(struct party *party, const struct move *move)
{
	struct table *table = &party->table;
	struct table_mark mark = table_mark(table);
	struct moves legal;

	remember(party, &mark, move);
	table_submit(table, move);
	if (!(move->kind & MOVE_ANSWERS) || move->kind & MOVE_PASSES ||
	    !table_awaits(table))
		return;
	play_moves(&table->play, &legal);
	if (legal.count == 1 && legal.list[0].bits == table->play.waiting.bits)
		table_submit(table, &legal.list[0]);
}

/* Makes the choices that people have given, as each one's turn comes. */
static void
take_answers(struct party *party)
{
	for (int seat;
	     party->answered & 1U << (seat = play_actor(&party->table.play));) {
		party->answered &= ~(1U << seat);
		submit(party, &party->answers[seat]);
	}
}

void
party_choose(struct party *party, const struct move *move)
{
	party->answers[move->seat] = *move;
	party->answered |= 1U << move->seat;
	take_answers(party);
}

/* A game between people goes on after an error, with a fault for the bot. */
bool
party_ask(struct party *party, struct move *move)
{
	struct table *table = &party->table;
	enum seat_status status = table_ask(table, move);

	if (status == SEAT_ERROR) {
		struct seat_fault *fault = &table->faults[table->fault_count++];

		*fault = (struct seat_fault){.seat = play_actor(&table->play),
		    .kind = FAULT_CRASH,
		    .why = fault->why};
	}
	return status != SEAT_QUIT;
}

void
party_submit(struct party *party, const struct move *move)
{
	submit(party, move);
	take_answers(party);
}

bool
party_go_back(struct party *party, int choice, struct why *why)
{
	if (party->table.play.finished)
		autosave_restart(&party->autosave);
	party->faults_told = 0;
	party->answered = 0;
	memset(party->histories, 0, sizeof(party->histories));
	enum seat_status status =
	    table_go_back(&party->table, &party->choices[choice].mark);

	forget_from(party, choice);
	party->lineup.taken_back = true;
	output_clear(&party->autosave.notes);
	lineup_write(&party->autosave.notes, &party->lineup);
	if (status == SEAT_OK)
		autosave_write(&party->autosave);
	return is_seated(party, status, why);
}
