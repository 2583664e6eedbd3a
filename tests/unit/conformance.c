/*
 * Plays every listed game at random, at every table size and under mixes of
 * house rules, and holds each position against what all games promise.
 */
#include "api/observation.h"
#include "mixes.h"
#include "record/write.h"
#include "validate-move/echo.h"

/* This is long enough for reshuffles.  Random players may never go out. */
enum { TURNS_MAX = 150 };

struct trial {
	struct mix mix;
	struct rng rng;
	struct play play;
	struct name names[SEATS_MAX];
	struct moves moves;
	struct output record, a, b;
	struct replay replay;
	unsigned kinds; /* Bit N is set once a move of verb N is chosen. */
};

static void
check_same(struct trial *t, const char *what)
{
	struct span a = output_held(&t->a), b = output_held(&t->b);

	CHECK_THAT(span_equal(a, b), "%s,%s:\n%.*s\nagainst\n%.*s", what,
	    t->mix.text, (int)span_size(a), a.at, (int)span_size(b), b.at);
	output_clear(&t->a);
	output_clear(&t->b);
}

static void
check_no_card_lost(const struct state *state)
{
	struct hand unseen = state_unseen(state);
	int total = state->pile.known + state->stock.known;

	for (int seat = 0; seat < state->seats; seat++)
		total += holding_size(&state->hands[seat]);
	total += hand_size(&state->laid);
	CHECK(hand_empty(&unseen) && total == pack_size(state_pack(state)));
}

/* Each listed move is listed once, is accepted, and survives being text. */
static void
check_listed(struct trial *t)
{
	const struct game *game = t->play.game;
	const struct state *state = &t->play.state;
	struct move_room room;
	struct why why;

	CHECK(t->moves.count > 0);
	for (int i = 0; i < t->moves.count; i++) {
		struct move listed = t->moves.list[i], read;

		CHECK(i == 0 || listed.bits != t->moves.list[i - 1].bits);
		game_write_move(game, &t->a, &listed);
		CHECK_THAT(game_read_move(game, state, listed.seat,
			       output_held(&t->a), &read, &room, &why) &&
			game_check(game, state, &read, &why),
		    "%s: %s", quote(output_held(&t->a)).text, why.text);
		game_write_move(game, &t->b, &read);
		check_same(t, "a move");
	}
}

/* Writes a verb of the game, perhaps with a held card and a word or two. */
static void
roll_move(struct trial *t, struct output *out)
{
	static const char *const endings[] = {
	    "", "", " H", " S", " low", " high"};
	const struct verb *verbs = t->play.game->notation->verbs;
	card held[CARDS_MAX];
	int count =
	    hand_list(&t->play.state.hands[t->play.state.turn].known, held);
	int verb_count = 1;

	while (verbs[verb_count].word != NULL)
		verb_count++;
	const struct verb *verb = &verbs[rng_below(&t->rng, verb_count)];

	output_text(out, verb->word);
	if (verb->kind & (MOVE_DRAWS | MOVE_TAKES | MOVE_PASSES))
		return;
	card_write(out, held[rng_below(&t->rng, count)]);
	for (int i = rng_below(&t->rng, 3); i > 0; i--)
		output_field(
		    out, 1 + rng_below(&t->rng, 2 * t->play.state.seats));
	output_text(out, endings[rng_below(&t->rng, LENGTH(endings))]);
}

/* A last card is listed bare, since what it would say no longer matters. */
static bool
is_listed(const struct trial *t, struct move move, bool legal)
{
	bool last = legal && holding_size(&t->play.state.hands[move.seat]) == 1;

	for (int i = 0; i < t->moves.count; i++)
		if (t->moves.list[i].bits == move.bits ||
		    (last &&
			t->moves.list[i].bits ==
			    move_of(move.kind, move.seat, move.card).bits))
			return true;
	return false;
}

/* A move made up at random is accepted only if it is listed. */
static void
check_unlisted(struct trial *t)
{
	const struct play *play = &t->play;

	for (int tries = 0; tries < 30; tries++) {
		struct move_room room;
		struct move move;
		struct why why;

		roll_move(t, &t->a);
		if (game_read_move(play->game, &play->state, play->state.turn,
			output_held(&t->a), &move, &room, &why)) {
			bool legal =
			    game_check(play->game, &play->state, &move, &why);

			CHECK_THAT(legal == is_listed(t, move, legal) &&
				(legal || why.code != NULL),
			    "%s,%s", quote(output_held(&t->a)).text,
			    t->mix.text);
		}
		output_clear(&t->a);
	}
}

static void
write_opening(struct output *out, const struct trial *t,
    const struct play *play, int viewer)
{
	record_write_header(out, play, t->names, viewer);
	record_write_round(out, play);
	record_write_position(out, play, viewer);
}

static void
write_moves(
    struct output *out, struct trial *t, const struct play *play, int seat)
{
	game_moves(play->game, &play->state, seat, &t->moves);
	for (int i = 0; i < t->moves.count; i++)
		game_write_move(play->game, out, &t->moves.list[i]);
}

/* A position, or the actor's view of it, reads back with the same moves. */
static void
check_position(struct trial *t, int viewer)
{
	struct setup setup = {0};
	struct input in;
	int actor = play_actor(&t->play);

	write_opening(&t->a, t, &t->play, viewer);
	input_open_bytes(&in, "position", output_held(&t->a));
	replay_open(&t->replay, &in, &setup, 0);
	CHECK_THAT(replay_next(&t->replay) == EVENT_POSITION, "%s",
	    t->replay.why.text);
	input_close(&in);
	write_opening(&t->b, t, &t->replay.play, viewer);
	write_moves(&t->a, t, &t->play, actor);
	write_moves(&t->b, t, &t->replay.play, actor);
	check_same(t, "a position");
}

static void
write_observation(struct output *out, const struct play *play, int seat)
{
	struct pile_history history;
	struct observation_plan plan;

	observation_open(&plan, play);
	pile_history_start(&history, play);
	float *numbers = calloc((size_t)plan.at[FIELDS], sizeof(*numbers));

	CHECK(numbers != NULL);
	observation_fill(&plan, play, &history, seat, numbers);
	for (int i = 0; i < plan.at[FIELDS]; i++)
		if (numbers[i] != 0)
			output_printf(out, "%d=%g ", i, numbers[i]);
	free(numbers);
}

/*
 * Whatever the cards that a seat cannot see, it is sent the same bytes, and a
 * learner is given the same numbers.
 */
static void
check_hidden(struct trial *t)
{
	int seat = rng_below(&t->rng, t->play.state.seats);
	struct play other = t->play;

	view_state(&other.state, t->play.game, &t->play.state, seat);
	state_sample(&other.state, &t->rng);
	check_no_card_lost(&other.state);
	other.seed++;
	write_opening(&t->a, t, &t->play, seat);
	write_opening(&t->b, t, &other, seat);
	check_same(t, "a view");
	write_observation(&t->a, &t->play, seat);
	write_observation(&t->b, &other, seat);
	check_same(t, "an observation");
}

/*
 * The short cut ends where choosing from the lists does, marks the same cards,
 * and makes no choice for a seat that has its own.
 */
static void
check_rush(struct trial *t)
{
	struct play quick = t->play, stepped = t->play;
	struct pile_history rushed = {0}, noted = {0};
	struct luck luck = {0};

	for (int seat = 0; seat < SEATS_MAX; seat++) {
		luck.seeds[seat] = rng_next(&t->rng);
		luck.choosers |= (unsigned)(rng_below(&t->rng, 3) == 0) << seat;
	}
	pile_history_start(&noted, &stepped);
	play_rush(&quick, &luck, rushed.seats);
	while (stepped.moves < quick.moves) {
		int seat = play_actor(&stepped);
		struct rng rng = rng_at(luck.seeds[seat], stepped.moves);

		CHECK(!play_round_over(&stepped));
		play_moves(&stepped, &t->moves);
		CHECK(t->moves.count == 1 || !(luck.choosers >> seat & 1));
		if (play_step(&stepped,
			&t->moves.list[rng_below(&rng, t->moves.count)]))
			pile_history_note(&noted, &stepped);
	}
	CHECK(memcmp(rushed.seats, noted.seats, sizeof(noted.seats)) == 0);
	write_opening(&t->a, t, &quick, EVERYTHING);
	write_opening(&t->b, t, &stepped, EVERYTHING);
	check_same(t, "rushed play");
}

/* The last kind that is listed is kept rare, so that the others come up. */
static struct move
choose(struct trial *t)
{
	const struct move *list = t->moves.list;
	struct move move = list[rng_below(&t->rng, t->moves.count)];

	for (int i = 0; i < 4 && move.kind == list[t->moves.count - 1].kind;
	     i++)
		move = list[rng_below(&t->rng, t->moves.count)];
	return move;
}

static void
play_round(struct trial *t)
{
	struct play *play = &t->play;

	record_write_round(&t->record, play);
	record_write_position(&t->record, play, EVERYTHING);
	while (!play_round_over(play)) {
		check_no_card_lost(&play->state);
		if (rng_below(&t->rng, 8) == 0) {
			check_position(t, EVERYTHING);
			check_position(t, play_actor(play));
			check_hidden(t);
			check_rush(t);
		}
		play_moves(play, &t->moves);
		check_listed(t);
		if (play->offered == NOBODY)
			check_unlisted(t);
		struct move move = choose(t);

		t->kinds |= 1U << (move.kind & MOVE_NUMBER);
		if (play_step(play, &move))
			record_write_move(&t->record, play, EVERYTHING);
	}
	check_position(t, EVERYTHING);
	play_score(play);
	record_write_end(&t->record, play);
	record_write_points(&t->record, play);
}

/* The record passes a strict audit, which gives it back byte for byte. */
static void
check_record(struct trial *t)
{
	struct setup setup = {0};
	struct input in;

	input_open_bytes(&in, "record", output_held(&t->record));
	replay_open(&t->replay, &in, &setup, REPLAY_STRICT);
	for (enum event event;
	     (event = replay_next(&t->replay)) != EVENT_END;) {
		CHECK_THAT(event != EVENT_BAD && event != EVENT_REFUSED,
		    "line %ld,%s: %s", t->replay.line, t->mix.text,
		    t->replay.why.text);
		if (event == EVENT_POSITION && t->replay.first)
			record_write_header(&t->a, &t->replay.play,
			    t->replay.names, EVERYTHING);
		record_echo(&t->a, &t->replay, event, EVERYTHING);
	}
	input_close(&in);
	output_span(&t->b, output_held(&t->record));
	check_same(t, "a record");
	output_clear(&t->record);
}

static void
play_game(struct trial *t, const struct game *game, int seats)
{
	char limit[32];
	struct why why;

	mix_roll(&t->mix, game, seats, &t->rng);
	snprintf(limit, sizeof(limit), "max-turns=%d", TURNS_MAX);
	if (t->mix.rules.max_turns > TURNS_MAX)
		mix_add(&t->mix, game, limit);
	CHECK(settings_apply(&t->mix.settings, game, &t->mix.rules, &why));
	play_open(&t->play, game, &t->mix.rules, seats);
	t->play.seed = rng_next(&t->rng);
	play_deal(&t->play, 1);
	record_write_header(&t->record, &t->play, t->names, EVERYTHING);
	do
		play_round(t);
	while (play_next_round(&t->play));
	record_write_result(&t->record, &t->play, t->names, EVERYTHING);
	check_record(t);
}

int
main(int argc, char *argv[])
{
	static struct trial trial;
	struct trial *t = &trial;

	output_open(&t->record, OUTPUT_MEMORY);
	output_open(&t->a, OUTPUT_MEMORY);
	output_open(&t->b, OUTPUT_MEMORY);
	for (int seat = 0; seat < SEATS_MAX; seat++)
		t->names[seat] = name_of_seat(seat);
	for (int i = 0; games[i] != NULL; i++) {
		const struct game *game = games[i];
		const struct verb *verbs = game->notation->verbs;

		t->kinds = 0;
		for (int n = 0; n < cases(argc, argv, 110); n++)
			play_game(t, game, 2 + n % (game->seats_max - 1));
		for (int n = 0; verbs[n].word != NULL; n++)
			CHECK_THAT((verbs[n].kind & MOVE_NUMBER) == n &&
				t->kinds >> n & 1,
			    "%s in %s is out of order, or was never chosen",
			    verbs[n].word, game->name);
	}
}
