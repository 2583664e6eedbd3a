/* Takes each line as a person's answer.  Any move that it gives is legal. */
#include "fuzz.h"
#include "games/setup.h"
#include "scene/answer.h"

/* A large hand can soon be laid down, and so reaches every kind of move. */
static void
start(struct play *play, unsigned options)
{
	const struct game *game = games[options & 1];
	struct settings settings = {0};
	struct rules rules;
	struct why why;

	for (const char *const *setting =
		 game->rule_sets[options >> 1 & 1].settings;
	     options & 4 && *setting != NULL; setting++)
		require(settings_read(
		    &settings, game, span_of(*setting), true, &why));
	require(settings_apply(&settings, game, &rules, &why));
	play_open(play, game, &rules, 3);
	play->seed = options;
	play->cards = options & 1 ? 7 : 25;
	play_deal(play, 1);
}

static void
require_prose(const struct why *why)
{
	struct output plain;

	output_open(&plain, OUTPUT_MEMORY);
	prose_write_plain(&plain, span_of(why->text));
	require(!span_empty(output_held(&plain)));
	require_printable(output_held(&plain));
	output_close(&plain);
}

/* Reads a move, and the answers to any questions that follow from it. */
static bool
read_move(const struct scene *scene, struct span *text, struct move *move,
    struct move_room *room)
{
	struct span line;
	struct why why;

	span_cut(text, '\n', &line);
	if (span_empty(line = span_trim(line)))
		return false;
	if (!answer_read_move(scene, line, move, room, &why)) {
		require_prose(&why);
		return false;
	}
	while (answer_follow_up(scene, move) != NULL) {
		span_cut(text, '\n', &line);
		if (!answer_read_follow_up(scene, span_trim(line), move))
			return false;
	}
	return true;
}

int
LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	static struct moves legal;
	struct span text = span_of_data(data, size);
	struct move_room room;
	struct scene scene;
	struct play play;
	struct why why;

	start(&play, take_byte(&text));
	while (!span_empty(text) && !play_round_over(&play)) {
		struct move move;

		play_moves(&play, &legal);
		scene_open(&scene, &play, NULL, play_actor(&play));
		scene_ask(&scene, &legal);
		if (!read_move(&scene, &text, &move, &room))
			move = legal.list[0];
		require(move.seat == scene.viewer &&
		    game_check(play.game, &play.state, &move, &why));
		play_step(&play, &move);
	}
	return 0;
}
