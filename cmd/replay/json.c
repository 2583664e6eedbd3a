/* Writes a line of JSON for each move, with the position before it. */
#include "scene/json.h"

#include "record/write.h"
#include "replay/format.h"

static void
write_zone(
    struct json *json, const char *key, const card *cards, int known, int size)
{
	json_object(json, key);
	scene_json_cards(json, "cards", cards, known);
	scene_json_size(json, "size", size);
	json_end(json);
}

/* Writes the top card first.  Cards in no known order are left out. */
static void
write_stack(
    struct json *json, const char *key, const struct stack *stack, bool loose)
{
	card cards[CARDS_MAX];
	int known = loose ? 0 : stack->known;

	for (int i = 0; i < known; i++)
		cards[i] = stack->cards[known - 1 - i];
	write_zone(json, key, cards, known, stack_size(stack));
}

static void
write_rows(struct json *json, const struct scene *scene, struct output *scratch)
{
	struct output prose;

	output_open(&prose, OUTPUT_MEMORY);
	json_array(json, "rows");
	for (int i = 0; i < scene->description.rows; i++) {
		struct row row = scene_row(scene, i);

		output_clear(&prose);
		row_write(&prose, &row);
		prose_write_plain(scratch, output_held(&prose));
		json_object(json, NULL);
		json_int(json, "seat", row.seat + 1);
		json_take(json, "text", scratch);
		json_end(json);
	}
	json_end(json);
	output_close(&prose);
}

static void
write_position(
    struct json *json, const struct playback *playback, struct output *scratch)
{
	const struct scene *scene = &playback->before;
	const struct state *view = &scene->view;
	const struct play *play = &playback->play_before;
	card cards[CARDS_MAX];

	json_object(json, "position");
	json_int(json, "turn", view->turn + 1);
	json_array(json, "hands");
	for (int seat = 0; seat < view->seats; seat++)
		write_zone(json, NULL, cards,
		    hand_list(&view->hands[seat].known, cards),
		    holding_size(&view->hands[seat]));
	json_end(json);
	write_stack(json, "pile", &view->pile, false);
	write_stack(json, "stock", &view->stock, view->loose);
	write_rows(json, scene, scratch);
	record_write_header(scratch, play, playback->names, scene->viewer);
	record_write_round(scratch, play);
	record_write_position(scratch, play, scene->viewer);
	json_take(json, "text", scratch);
	json_end(json);
}

/* Another seat's legal moves would give its cards away. */
static void
write_legal(struct json *json, const struct scene *scene, int seat)
{
	static struct moves legal;

	if (scene->viewer != EVERYTHING && scene->viewer != seat) {
		json_null(json, "legal");
		return;
	}
	game_moves(scene->game, &scene->view, seat, &legal);
	json_array(json, "legal");
	for (int i = 0; i < legal.count; i++)
		scene_json_move(json, NULL, scene->game, &legal.list[i]);
	json_end(json);
}

static void
write_totals(struct json *json, const struct scene *scene)
{
	if (!scene->has_totals) {
		json_null(json, "totals");
		return;
	}
	json_array(json, "totals");
	for (int seat = 0; seat < scene->view.seats; seat++)
		json_int(json, NULL, scene->seats[seat].total.points);
	json_end(json);
}

static void
write_commentary(struct json *json, const struct commentary *commentary)
{
	scene_json_lines(json, "comments", commentary->comments);
	if (!commentary->reviewed) {
		json_null(json, "review");
		return;
	}
	json_object(json, "review");
	scene_json_review(json, &commentary->review);
	json_end(json);
}

static void
write_json(
    struct output *out, const struct playback *playback, struct output *scratch)
{
	const struct scene *scene = &playback->scene;
	const struct scene_event *event = scene->events;
	struct json json = {.out = out};

	if (event == NULL || event->kind != UPDATE_MOVE)
		return;
	struct move move =
	    view_move(kept_move_get(&event->made), scene->viewer);
	struct move choice = move_as_chosen(move);
	enum fault fault = scene->seats[event->seat].total.fault;
	int round = scene->view.round;

	json_object(&json, NULL);
	json_int(&json, "game", (int64_t)playback->games);
	json_string(&json, "kind", scene->game->name);
	scene_json_size(&json, "round", round != 0 ? round : UNCOUNTED);
	json_int(&json, "line", playback->replay->line);
	json_int(&json, "seat", event->seat + 1);
	json_string(&json, "player", playback->names[event->seat].text);
	json_string(
	    &json, "fault", fault != FAULT_NONE ? fault_word(fault) : NULL);
	scene_json_move(&json, "move", scene->game, &move);
	scene_json_move(&json, "choice", scene->game, &choice);
	write_legal(&json, &playback->before, event->seat);
	write_position(&json, playback, scratch);
	write_totals(&json, scene);
	scene_json_outcome(&json, scene);
	write_commentary(&json, event->commentary);
	json_end(&json);
}

const struct format format_json = {.write = write_json};
