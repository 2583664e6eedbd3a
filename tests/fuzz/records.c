/*
 * Records, under each way of reading them.  Wherever one stops, each listed
 * move is legal, and the position can be written and read back.  Each step
 * of its playback is printable.
 */
#include "fuzz.h"
#include "record/write.h"
#include "scene/playback.h"
#include "validate-move/echo.h"

static void
check_position(const struct replay *replay)
{
	static struct moves moves;
	static struct replay again;
	const struct play *play = &replay->play;
	struct setup setup = {0};
	struct output out;
	struct input in;
	struct why why;

	output_open(&out, OUTPUT_MEMORY);
	game_moves(play->game, &play->state, play->state.turn, &moves);
	for (int i = 0; i < moves.count; i++)
		require(
		    game_check(play->game, &play->state, &moves.list[i], &why));
	record_write_header(&out, play, replay->names, EVERYTHING);
	record_write_round(&out, play);
	record_write_position(&out, play, EVERYTHING);
	input_open_bytes(&in, "position", output_held(&out));
	replay_open(&again, &in, &setup, 0);
	require(replay_next(&again) == EVENT_POSITION);
	input_close(&in);
	output_close(&out);
}

int
LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	static const int flags[] = {
	    0, REPLAY_STRICT, REPLAY_COMPLETE, REPLAY_VIEWS | REPLAY_TOLERANT};
	static struct replay replay;
	struct span text = span_of_data(data, size);
	unsigned options = take_byte(&text);
	struct setup setup = {.game = options & 8 ? games[1] : NULL};
	static struct playback playback;
	enum event event;
	struct why why;
	struct output out;
	struct input in;

	output_open(&out, OUTPUT_MEMORY);
	input_open_bytes(&in, "fuzz", text);
	replay_open(&replay, &in, &setup,
	    flags[options & 3] | REPLAY_COMMENTS |
		(options & 64 ? REPLAY_SIZED : 0));
	playback_open(&playback, options & 4 ? 0 : EVERYTHING);
	do {
		event = replay_next(&replay);
		if (event == EVENT_REFUSED || event == EVENT_BAD)
			require_reason(&replay.why);
		if (event != EVENT_BAD &&
		    playback_take(&playback, &replay, event, &why))
			while (playback_next(&playback))
				playback_write_step(&out, &playback);
		if (event == EVENT_GAME)
			check_position(&replay);
		record_echo(&out, &replay, event, options & 4 ? 0 : EVERYTHING);
	} while (event != EVENT_END && event != EVENT_BAD);
	require_printable(output_held(&out));
	playback_close(&playback);
	input_close(&in);
	output_close(&out);
	return 0;
}
