/* An environment steps a table for its learners, game after game. */
#include "api/private.h"

#include <stdlib.h>

#include "api/actions.h"
#include "api/observation.h"
#include "record/write.h"
#include "search/bot.h"
#include "table/builtin.h"
#include "table/piped.h"
#include "table/seating.h"

enum {
	GAMES_WITHOUT_CHOICE_MAX = 1000,
	BATCH =
	    32 /* It is quicker to step so many, and then store their rows. */
};

/* All that an environment was made from.  Its text is in `strings`. */
struct recipe {
	struct play play;
	struct piped_options piped;
	bool records, comments;
	struct name names[SEATS_MAX];
	enum seating seating;
	int deals, round;
};

struct learner {
	struct seat seat;
	deckhand_env *env;
};

/*
 * What is used in every game lies together, from the end of the recipe to the
 * start of the table, so that many tables fit in a cache.
 */
struct deckhand_env {
	struct recipe recipe;
	bool named;   /* A record or a program needs the seats' `names`. */
	bool started; /* A reset has worked, and no step has failed since. */
	int seat;     /* This learner must choose, or chose last. */
	struct picker picker;
	struct observation_plan plan;
	struct pile_history history;
	struct seat *players[SEATS_MAX], *seats[SEATS_MAX];
	struct learner learners[SEATS_MAX];

	/* A copy gets here by taking the same actions in the same game. */
	uint64_t seed, number;
	int first_deal; /* Tables that are reset together start far apart. */
	struct output actions;

	struct table table;

	/* The log, the commands and the deals each end with a NUL. */
	struct output strings;
	const char **deals;

	struct program_history programs[SEATS_MAX];
	struct name names[SEATS_MAX]; /* These go by seat. */
	struct output text;
};

static enum seat_status
join(struct seat *seat, const struct game_info *info, struct seat_fault *fault)
{
	(void)seat, (void)info, (void)fault;
	return SEAT_OK;
}

/* A learner keeps the question, and stops the table until a step answers it. */
static enum seat_status
choose(struct seat *seat, const struct game_info *info,
    const struct moves *legal, struct move *move, struct seat_fault *fault)
{
	deckhand_env *env = ((struct learner *)seat)->env;

	(void)info, (void)move, (void)fault;
	env->seat = seat->number;
	picker_start(&env->picker, legal);
	return SEAT_QUIT;
}

/* A learner is part of its environment, and so has nothing to free. */
static void
close_learner(struct seat *seat)
{
	(void)seat;
}

static struct seat *
open_learner(deckhand_env *env, int i)
{
	static const struct seat_ops ops = {
	    .join = join, .choose = choose, .close = close_learner};

	env->learners[i] = (struct learner){{.ops = &ops}, env};
	return &env->learners[i].seat;
}

void
deckhand_env_free(deckhand_env *env)
{
	if (env == NULL)
		return;
	for (int i = 0; i < SEATS_MAX && env->players[i] != NULL; i++)
		env->players[i]->ops->close(env->players[i]);
	table_close(&env->table);
	output_close(&env->actions);
	output_close(&env->strings);
	output_close(&env->text);
	free(env->deals);
	free(env);
}

static bool
open_player(
    deckhand_env *env, int i, const char *command, struct deckhand_error *error)
{
	struct sigaction action;
	struct bot bot;
	struct why why;

	env->named |= *command != '@';
	if (strcmp(command, "@learner") == 0)
		env->players[i] = open_learner(env, i);
	else if (*command == '@') {
		if (!bot_open(&bot, span_of(command + 1), env->plan.game, &why))
			return api_report(error, &why);
		bot_close(&bot);
		env->players[i] = builtin_open(span_of(command + 1));
	} else if (sigaction(SIGPIPE, NULL, &action) == 0 &&
	    action.sa_handler == SIG_DFL)
		return api_fail(error, "bad-input",
		    "a program can play only while SIGPIPE is ignored");
	else
		env->players[i] = piped_open(&env->recipe.names[i], command,
		    &env->recipe.piped, &env->programs[i]);
	return env->players[i] != NULL ||
	    api_fail(error, "no-memory", "out of memory");
}

static bool
fill_env(deckhand_env *env, struct deckhand_error *error)
{
	struct recipe *recipe = &env->recipe;
	const char *text = env->strings.start;
	struct why why;

	if (!picker_open(&env->picker, recipe->play.game, &why))
		return api_report(error, &why);
	observation_open(&env->plan, &recipe->play);
	recipe->piped.log = *text != '\0' ? text : NULL;
	for (int i = 0; i < recipe->play.state.seats; i++)
		if (!open_player(env, i, text += strlen(text) + 1, error))
			return false;
	if (recipe->deals > 0)
		env->deals = api_allocate(
		    (size_t)recipe->deals * sizeof(*env->deals), error);
	for (int i = 0; env->deals != NULL && i < recipe->deals; i++)
		env->deals[i] = text += strlen(text) + 1;
	return recipe->deals == 0 || env->deals != NULL;
}

static deckhand_env *
open_env(const struct recipe *recipe, const struct output *strings,
    struct deckhand_error *error)
{
	deckhand_env *env = api_allocate(sizeof(*env), error);

	if (env == NULL)
		return NULL;
	env->recipe = *recipe;
	env->named = recipe->records;
	output_open(&env->actions, OUTPUT_MEMORY);
	output_open(&env->text, OUTPUT_MEMORY);
	output_open(&env->strings, OUTPUT_MEMORY);
	output_span(&env->strings, output_held(strings));
	table_open(&env->table, recipe->records);
	env->table.history = &env->history;
	env->table.play = recipe->play;
	env->table.seats = env->seats;
	env->table.info.names = env->names;
	env->table.keeps_comments = recipe->records && recipe->comments;
	if (api_check_output(strings, error) &&
	    api_check_output(&env->strings, error) && fill_env(env, error))
		return env;
	deckhand_env_free(env);
	return NULL;
}

static void
add_string(struct output *strings, const char *text)
{
	output_text(strings, text);
	output_char(strings, '\0');
}

static bool
are_alike(const struct play *a, const struct play *b)
{
	bool alike = a->game == b->game && a->only == b->only &&
	    a->state.seats == b->state.seats;

	for (struct slot slot = {0}; alike && slot_next(&slot, a->game);) {
		union rule_value one = slot_get(slot, &a->state.rules);
		union rule_value other = slot_get(slot, &b->state.rules);

		alike = slot_equal(slot, &one, &other);
	}
	return alike;
}

/* Adds a deal as a whole record.  The first one sets the rules for all. */
static bool
add_deal(struct recipe *recipe, struct output *strings, const char *text,
    const struct setup *setup, struct deckhand_error *error)
{
	deckhand_game *game = api_parse(text, setup, 0, error);
	const char *record = game ? deckhand_record(game, error) : NULL;
	struct play *first = &recipe->play;
	bool fits = record != NULL;

	if (fits && recipe->deals++ == 0 &&
	    game->play.state.seats == first->state.seats)
		*first = game->play;
	if (fits &&
	    (game->play.finished || !state_is_open(&game->play.state) ||
		!are_alike(&game->play, first)))
		fits = api_fail(error, "bad-input",
		    "deal %d must be unfinished, show every card, have %d "
		    "seats "
		    "and be played like the first",
		    recipe->deals, first->state.seats);
	if (fits)
		add_string(strings, record);
	deckhand_free(game);
	return fits;
}

static bool
read_match(const struct deckhand_match *match, const struct setup *setup,
    struct recipe *recipe, struct output *strings, struct deckhand_error *error)
{
	static const char *const seatings[SEATINGS] = {
	    [SEATING_MIXED] = "mixed",
	    [SEATING_ROTATE] = "rotate",
	    [SEATING_FIXED] = "fixed"};

	while (match->seating != NULL &&
	    strcmp(match->seating, seatings[recipe->seating]) != 0)
		if (++recipe->seating == SEATINGS)
			return api_fail(error, "bad-input",
			    "the seating is mixed, rotate or fixed, not '%s'",
			    quote(span_of(match->seating)).text);
	recipe->round = recipe->play.state.round;
	recipe->records = match->records;
	recipe->comments = match->comments;
	recipe->piped.timeout = match->timeout;
	recipe->piped.startup = match->startup;
	add_string(strings, match->log != NULL ? match->log : "");
	for (int i = 0; i < recipe->play.state.seats; i++) {
		if (!api_given(match->players[i], error))
			return false;
		add_string(strings, match->players[i]);
	}
	for (int i = 0; match->deals != NULL && match->deals[i] != NULL; i++)
		if (!add_deal(recipe, strings, match->deals[i], setup, error))
			return false;
	return true;
}

deckhand_env *
deckhand_env_new(const struct deckhand_setup *setup,
    const struct deckhand_match *match, struct deckhand_error *error)
{
	struct recipe recipe = {0};
	struct output strings;
	struct setup checked;
	deckhand_env *env = NULL;

	output_open(&strings, OUTPUT_MEMORY);
	if (api_given(match, error) && api_given(match->players, error) &&
	    api_read_setup(setup, &checked, error) &&
	    api_open_play(setup, &checked, &recipe.play, recipe.names, error) &&
	    read_match(match, &checked, &recipe, &strings, error))
		env = open_env(&recipe, &strings, error);
	output_close(&strings);
	return env;
}

/* Reports why the table has stopped.  Only a reset can start it again. */
static bool
fail_table(
    deckhand_env *env, enum seat_status status, struct deckhand_error *error)
{
	const struct table *table = &env->table;
	const struct seat_fault *fault =
	    &table->faults[table->fault_count - (status == SEAT_FAULT)];

	env->started = false;
	if (status == SEAT_FAULT)
		return api_fail(error, "bot-failed", "%s did not start: %s",
		    env->names[fault->seat].text, fault->why.text);
	return api_fail(error, "bot-failed", "%s",
	    status == SEAT_ERROR ? fault->why.text : "the table has stopped");
}

/* Plays on until a learner has a choice, or the game is over. */
static bool
advance(deckhand_env *env, struct deckhand_error *error)
{
	picker_start(&env->picker, NULL);
	enum seat_status status = table_run(&env->table);

	return status == SEAT_OK || env->picker.legal != NULL ||
	    fail_table(env, status, error);
}

/* The deals come round again.  One that has no seed takes the match's. */
static enum seat_status
load_deal(deckhand_env *env)
{
	static const struct setup nothing_given;
	uint64_t index = (env->number - 1 + (uint64_t)env->first_deal) %
	    (uint64_t)env->recipe.deals;
	enum seat_status status = SEAT_OK;
	struct replay replay;
	struct input in;

	input_open_bytes(&in, NULL, span_of(env->deals[index]));
	replay_open(&replay, &in, &nothing_given, 0);
	replay.spare_seed = env->seed;
	replay.spare_number = env->number;
	for (enum event event;
	     status == SEAT_OK && (event = replay_next(&replay)) != EVENT_END;)
		status = event == EVENT_BAD ?
		    SEAT_QUIT :
		    table_follow(&env->table, &replay, event);
	input_close(&in);
	return status;
}

/*
 * The seed says where in the seating a match starts.  Otherwise every first
 * game would give the first player the advantage of the first seat.
 */
static enum seat_status
start_game(deckhand_env *env)
{
	const struct recipe *recipe = &env->recipe;
	struct table *table = &env->table;
	struct rng rng = {env->seed};
	int seats = table->play.state.seats, order[SEATS_MAX];

	seating_order(recipe->seating, seats, false,
	    env->number + (rng_next(&rng) >> 32), order);
	for (int seat = 0; seat < seats; seat++) {
		env->seats[seat] = env->players[order[seat]];
		if (env->named)
			env->names[seat] = recipe->names[order[seat]];
	}
	output_clear(&env->actions);
	table->info.ordinal++;
	if (recipe->deals > 0)
		return load_deal(env);
	table->play.seed = env->seed;
	play_restart(&table->play, env->number);
	play_deal(&table->play, recipe->round);
	return table_start(table);
}

/* Starts the first game from `number` on in which a learner has a choice. */
static bool
start_episode(deckhand_env *env, uint64_t number, struct deckhand_error *error)
{
	for (int i = 0; i < GAMES_WITHOUT_CHOICE_MAX; i++) {
		/* A program that fails at once is probably a wrong command. */
		env->table.strict = !env->started;
		env->number = number++;
		enum seat_status status = start_game(env);

		if (status != SEAT_OK)
			return fail_table(env, status, error);
		env->started = true;
		if (!advance(env, error) || env->picker.legal != NULL)
			return env->started;
	}
	env->started = false;
	return api_fail(
	    error, "bad-input", "this table never gives a learner a choice");
}

static bool
act(deckhand_env *env, uint16_t action, bool *masked,
    struct deckhand_error *error)
{
	const struct move *move = picker_take(&env->picker, action, masked);

	output_span(&env->actions,
	    (struct span){(const char *)&action, (const char *)(&action + 1)});
	if (move == NULL)
		return true;
	table_submit(&env->table, move);
	return advance(env, error);
}

static void
observe(const deckhand_env *env, int seat, float *observation)
{
	observation_fill(
	    &env->plan, &env->table.play, &env->history, seat, observation);
	if (seat == env->seat && env->picker.depth > 0)
		picker_mark_taken(
		    &env->picker, observation + env->plan.at[FIELD_CHOSEN]);
}

static void
store_status(const deckhand_env *env, struct deckhand_status *status,
    struct deckhand_score *scores)
{
	const struct play *play = &env->table.play;

	status->seat = env->seat + 1;
	status->over = play->finished;
	status->faulted = env->table.fault_count > 0;
	status->truncated = false;
	status->own = (struct deckhand_score){0};
	for (int seat = 0; seat < play->state.seats; seat++)
		scores[seat] = (struct deckhand_score){0};
	if (!play->finished)
		return;
	status->truncated = play->state.turns >= play->state.rules.max_turns;
	for (int seat = 0; seat < play->state.seats; seat++)
		scores[seat] = (struct deckhand_score){api_outcome(play, seat),
		    play->totals[seat].points, play_place(play, seat)};
	status->own = scores[env->seat];
}

/* Fills in the rows from `first` up to `end`. */
static void
store_results(deckhand_env *const *envs, const struct deckhand_results *results,
    size_t first, size_t end)
{
	size_t length = (size_t)envs[first]->plan.at[FIELDS];
	size_t seats = (size_t)envs[first]->table.play.state.seats;

	memset(results->observations + first * length, 0,
	    (end - first) * length * sizeof(float));
	memset(results->masks + first * DECKHAND_ACTIONS, 0,
	    (end - first) * DECKHAND_ACTIONS);
	for (size_t i = first; i < end; i++) {
		observe(
		    envs[i], envs[i]->seat, results->observations + i * length);
		picker_mask(
		    &envs[i]->picker, results->masks + i * DECKHAND_ACTIONS);
		store_status(envs[i], &results->statuses[i],
		    results->scores + i * seats);
	}
}

static bool
check_started(const deckhand_env *env, struct deckhand_error *error)
{
	return api_given(env, error) &&
	    (env->started ||
		api_fail(error, "reset-needed", "no game is on: reset first"));
}

static bool
check_batch(deckhand_env *const *envs, int count, const void *values,
    const struct deckhand_results *results, struct deckhand_error *error)
{
	if (!api_given(envs, error) || !api_given(values, error) ||
	    !api_given(results, error) ||
	    !api_given(results->observations, error) ||
	    !api_given(results->masks, error) ||
	    !api_given(results->statuses, error) ||
	    !api_given(results->scores, error))
		return false;
	if (count < 0)
		return api_fail(
		    error, "bad-input", "a count cannot be below 0");
	for (int i = 0; i < count; i++) {
		if (!api_given(envs[i], error))
			return false;
		if (envs[i]->plan.at[FIELDS] != envs[0]->plan.at[FIELDS])
			return api_fail(error, "bad-input",
			    "the environments differ in their seats");
	}
	return true;
}

bool
deckhand_env_reset(deckhand_env *const *envs, int count, const uint64_t *seeds,
    uint64_t number, const struct deckhand_results *results,
    struct deckhand_error *error)
{
	if (!check_batch(envs, count, seeds, results, error))
		return false;
	if (number == 0)
		return api_fail(error, "bad-input", "games count from 1");
	for (int i = 0; i < count; i++) {
		deckhand_env *env = envs[i];

		for (int j = 0; j < env->recipe.play.state.seats; j++)
			if (env->players[j]->ops->reset != NULL)
				env->players[j]->ops->reset(env->players[j]);
		env->started = false;
		env->seed = seeds[i];
		env->first_deal = (int)((int64_t)i * env->recipe.deals / count);
		if (!start_episode(env, number, error))
			return false;
		results->statuses[i].masked = false;
		store_results(envs, results, (size_t)i, (size_t)i + 1);
	}
	return true;
}

bool
deckhand_env_step(deckhand_env *const *envs, int count, const int64_t *actions,
    const struct deckhand_results *results, struct deckhand_error *error)
{
	if (!check_batch(envs, count, actions, results, error))
		return false;
	for (int i = 0; i < count; i++) {
		if (!check_started(envs[i], error))
			return false;
		if (actions[i] < 0 || actions[i] >= DECKHAND_ACTIONS)
			return api_fail(error, "bad-input",
			    "an action is from 0 to %d, not %lld",
			    DECKHAND_ACTIONS - 1, (long long)actions[i]);
	}
	for (int i = 0; i < count; i++) {
		deckhand_env *env = envs[i];
		bool *masked = &results->statuses[i].masked;

		*masked = false;
		if (!(env->picker.legal != NULL ?
			    act(env, (uint16_t)actions[i], masked, error) :
			    start_episode(env, env->number + 1, error)))
			return false;
		if ((i + 1) % BATCH == 0 || i + 1 == count)
			store_results(envs, results, (size_t)(i - i % BATCH),
			    (size_t)i + 1);
	}
	return true;
}

/* A program may not play as it did before, so the copy is checked. */
static bool
catch_up(
    deckhand_env *copy, const deckhand_env *env, struct deckhand_error *error)
{
	const struct play *play = &env->table.play, *again = &copy->table.play;
	struct span actions = output_held(&env->actions);
	uint16_t action;
	bool masked;

	copy->seed = env->seed;
	copy->first_deal = env->first_deal;
	if (!api_check_output(&env->actions, error) ||
	    !start_episode(copy, env->number, error))
		return false;
	for (; !span_empty(actions) && copy->picker.legal != NULL;
	     actions.at += sizeof(action)) {
		memcpy(&action, actions.at, sizeof(action));
		if (!act(copy, action, &masked, error))
			return false;
	}
	bool same =
	    again->number == play->number && again->moves == play->moves;

	for (int seat = 0; seat < play->state.seats; seat++)
		same &= memcmp(&again->state.hands[seat].known,
			    &play->state.hands[seat].known,
			    sizeof(struct hand)) == 0 &&
		    again->totals[seat].points == play->totals[seat].points;
	return same ||
	    api_fail(error, "bot-failed",
		"the game cannot be copied, since a program does not repeat "
		"its moves");
}

deckhand_env *
deckhand_env_copy(const deckhand_env *env, struct deckhand_error *error)
{
	if (!api_given(env, error))
		return NULL;
	deckhand_env *copy = open_env(&env->recipe, &env->strings, error);

	if (copy == NULL)
		return NULL;
	copy->recipe.piped.log = NULL;
	if (!env->started || catch_up(copy, env, error))
		return copy;
	deckhand_env_free(copy);
	return NULL;
}

int
deckhand_env_bounds(const deckhand_env *env, float *bounds)
{
	if (env == NULL)
		return 0;
	if (bounds != NULL)
		observation_bound(&env->plan, &env->recipe.play, bounds);
	return env->plan.at[FIELDS];
}

bool
deckhand_env_observe(const deckhand_env *env, int seat, float *observation,
    struct deckhand_error *error)
{
	if (!check_started(env, error) || !api_given(observation, error) ||
	    !api_check_seat(&env->table.play, seat, error))
		return false;
	memset(observation, 0,
	    (size_t)env->plan.at[FIELDS] * sizeof(*observation));
	observe(env, seat - 1, observation);
	return true;
}

const char *
deckhand_env_text(
    deckhand_env *env, enum deckhand_text text, struct deckhand_error *error)
{
	if (text > DECKHAND_FIELDS ? !check_started(env, error) :
				     !api_given(env, error))
		return NULL;
	const struct table *table = &env->table;
	struct output *out = &env->text;

	output_clear(out);
	switch (text) {
	case DECKHAND_ACTION_NAMES:
		actions_write_names(out);
		break;
	case DECKHAND_FIELDS:
		observation_write_fields(out, &env->plan);
		break;
	case DECKHAND_MOVES:
		picker_write_moves(out, &env->picker);
		break;
	case DECKHAND_VIEW:
		api_write_view(out, &table->play, env->seat);
		break;
	case DECKHAND_RECORD:
		if (env->recipe.records)
			table_write(table, out, env->names, span_of(""));
		break;
	case DECKHAND_FAULTS:
		for (int i = 0; i < table->fault_count; i++)
			output_printf(out, "%s fault by %s: %s\n",
			    fault_word(table->faults[i].kind),
			    env->names[table->faults[i].seat].text,
			    table->faults[i].why.text);
		break;
	default:
		api_fail(error, "bad-input", "there is no text %d", (int)text);
		return NULL;
	}
	return api_text(out, error);
}
