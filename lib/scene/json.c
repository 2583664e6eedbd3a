#include "scene/json.h"

#include "scene/narrator.h"

void
scene_json_size(struct json *json, const char *key, int size)
{
	if (size == UNCOUNTED)
		json_null(json, key);
	else
		json_int(json, key, size);
}

/* Writes a number that counts from 1, where 0 means that there is none. */
static void
write_ordinal(struct json *json, const char *key, int number)
{
	scene_json_size(json, key, number > 0 ? number : UNCOUNTED);
}

static void
write_card(struct json *json, const char *key, card c)
{
	if (c == NO_CARD)
		json_null(json, key);
	else
		json_string(json, key, card_name(c).text);
}

void
scene_json_cards(
    struct json *json, const char *key, const card *cards, int count)
{
	json_array(json, key);
	for (int i = 0; i < count; i++)
		write_card(json, NULL, cards[i]);
	json_end(json);
}

void
scene_json_move(struct json *json, const char *key, const struct game *game,
    const struct move *move)
{
	struct output text;

	output_open(&text, OUTPUT_MEMORY);
	game_write_move(game, &text, move);
	json_take(json, key, &text);
	output_close(&text);
}

void
scene_json_lines(struct json *json, const char *key, struct span lines)
{
	json_array(json, key);
	for (struct span line; span_cut(&lines, '\n', &line);)
		json_span(json, NULL, line);
	json_end(json);
}

void
scene_json_outcome(struct json *json, const struct scene *scene)
{
	static const char *const outcomes[] = {
	    [OUTCOME_OUT] = "out", [OUTCOME_BLOCKED] = "blocked"};

	json_string(json, "outcome", outcomes[scene->view.outcome]);
}

void
scene_json_review(struct json *json, const struct annotation *review)
{
	json_number(json, "cost", "%.15g", review->cost);
	json_bool(json, "blunder", review->blunder);
	if (span_empty(review->better))
		return;
	json_number(json, "error", "%.15g", review->error);
	json_string(json, "unit", annotation_unit(review));
	json_span(json, "best", review->better);
}

static void
write_flag(struct json *json, const char *key, bool set)
{
	if (set)
		json_bool(json, key, true);
}

static void
write_prose(struct json *json, const char *key, struct span prose)
{
	if (span_empty(prose)) {
		json_null(json, key);
		return;
	}
	json_array(json, key);
	for (struct prose_part part; prose_next(&prose, &part);) {
		if (part.card == NO_CARD && part.seat == NOBODY) {
			json_span(json, NULL, part.text);
			continue;
		}
		json_object(json, NULL);
		if (part.card != NO_CARD)
			write_card(json, "card", part.card);
		else
			json_int(json, "seat", part.seat + 1);
		json_end(json);
	}
	json_end(json);
}

void
scene_json_prose(struct json *json, const char *key, struct output *prose)
{
	write_prose(json, key, output_held(prose));
	output_clear(prose);
}

/* What stays the same through a game */

static void
write_setting(struct json *json, const struct scene *scene)
{
	const struct scoring *scoring = &scene->view.rules.scoring;
	int rounds =
	    scoring->target == NO_TARGET || scene->game->rounds_differ ?
	    scoring->rounds :
	    0;
	struct output lines;
	card c;

	json_string(json, "game", scene->game->name);
	json_string(json, "title", scene->view.rules.title);
	output_open(&lines, OUTPUT_MEMORY);
	narrate_rules(&lines, scene);
	scene_json_lines(json, "rules", output_held(&lines));
	output_clear(&lines);
	narrate_house_rules(&lines, scene);
	scene_json_lines(json, "house_rules", output_held(&lines));
	output_close(&lines);
	write_ordinal(json, "viewer", scene->viewer + 1);
	json_object(json, "scoring");
	json_bool(json, "by_points", scoring->by_points);
	json_bool(json, "highest_wins", scoring->highest_wins);
	write_ordinal(json, "rounds", scene->only ? 1 : rounds);
	write_ordinal(json, "target", scoring->target);
	json_end(json);
	json_array(json, "wilds");
	FOR_EACH_CARD (
	    c, scene->description.wilds & (WHOLE_DECK | set_of(JOKER_CARD)))
		write_card(json, NULL, c);
	json_end(json);
}

/* The table */

static void
write_round(struct json *json, const struct scene *scene)
{
	write_ordinal(json, "round", scene_round(scene));
	json_string(json, "goal",
	    scene->goal.text[0] != '\0' ? scene->goal.text : NULL);
	json_bool(json, "by_rank", scene->description.sorts_by_rank);
	scene_json_outcome(json, scene);
	json_bool(json, "over", scene->over);
}

static void
write_stock(struct json *json, const struct scene *scene)
{
	scene_json_size(json, "stock", stack_size(&scene->view.stock));
}

static void
write_pile(struct json *json, const struct scene *scene)
{
	const struct description *description = &scene->description;

	json_object(json, "pile");
	write_card(json, "top", stack_top(&scene->view.pile));
	scene_json_size(json, "size", stack_size(&scene->view.pile));
	if (description->suit != NO_SUIT)
		json_string(json, "suit",
		    (char[]){suit_letter(description->suit), '\0'});
	if (description->pile.text[0] != '\0')
		json_string(json, "note", description->pile.text);
	json_end(json);
}

static void
write_turn(struct json *json, const struct scene *scene)
{
	int turn = scene_turn(scene);

	write_ordinal(json, "turn", turn + 1);
	write_ordinal(
	    json, "next", turn != NOBODY ? scene->description.next + 1 : 0);
}

static void
write_offer(struct json *json, const struct scene *scene)
{
	write_card(json, "offer", scene->offer);
}

static void
write_seat(struct json *json, const struct scene *scene, int number)
{
	const struct scene_seat *seat = &scene->seats[number];
	const char *remark = scene->description.remarks[number];
	struct output prose;

	json_string(json, "name", seat->name.text);
	if (scene->has_totals)
		json_int(json, "total", seat->total.points);
	if (scene->scored && scene->view.rules.scoring.by_points)
		json_int(json, "points", seat->points);
	if (scene->over)
		json_int(json, "place", seat->place);
	write_flag(json, "winner", scene->over && seat->place == 1);
	if (seat->total.fault != FAULT_NONE)
		json_string(json, "fault", fault_word(seat->total.fault));
	if (remark != NULL)
		json_string(json, "remark", remark);
	if (!seat->is_split)
		return;
	output_open(&prose, OUTPUT_MEMORY);
	narrate_luck(&prose, scene, number);
	scene_json_prose(json, "luck", &prose);
	output_close(&prose);
}

static void
write_hand(struct json *json, const struct scene *scene, int seat)
{
	const struct holding *holding = &scene->view.hands[seat];
	card cards[CARDS_MAX];

	scene_json_cards(
	    json, "cards", cards, hand_list(&holding->known, cards));
	scene_json_size(json, "hidden", holding->hidden);
}

static void
write_row(struct json *json, const struct row *row)
{
	json_int(json, "seat", row->seat + 1);
	json_string(json, "kind", row->kind);
	json_array(json, "cards");
	for (int i = 0; i < row->count; i++)
		write_card(json, NULL, row->cards[i].card);
	json_end(json);
	json_array(json, "stands_for");
	for (int i = 0; i < row->count; i++)
		write_card(json, NULL,
		    row->cards[i].wild ? row->cards[i].stands_for : NO_CARD);
	json_end(json);
}

static void
write_table_row(struct json *json, const struct scene *scene, int index)
{
	struct row row = scene_row(scene, index);

	write_row(json, &row);
}

/* Events */

static void
write_mover(struct json *json, const struct scene *scene,
    const struct scene_event *event, struct output *prose)
{
	struct move made = kept_move_get(&event->made);
	struct move seen = view_move(made, scene->viewer);

	scene_json_move(json, "move", scene->game, &seen);
	if (view_move(made, NOBODY).bits != seen.bits) {
		narrate_move(prose, scene, event, NOBODY);
		scene_json_prose(json, "public", prose);
	}
	write_flag(json, "shuffled", event->shuffled);
}

static void
write_commentary(struct json *json, const struct commentary *commentary)
{
	if (!span_empty(commentary->comments))
		scene_json_lines(json, "comments", commentary->comments);
	if (!commentary->reviewed)
		return;
	json_object(json, "review");
	scene_json_review(json, &commentary->review);
	if (!span_empty(commentary->best))
		write_prose(json, "words", commentary->best);
	write_flag(json, "equal", annotation_is_noise(&commentary->review));
	json_end(json);
}

static void
write_events(struct json *json, const struct scene *scene)
{
	static const char *const kinds[] = {[UPDATE_DEAL] = "deal",
	    [UPDATE_MOVE] = "move",
	    [UPDATE_FAULT] = "fault",
	    [UPDATE_ROUND] = "round",
	    [UPDATE_RESULT] = "end"};
	struct output prose;

	output_open(&prose, OUTPUT_MEMORY);
	json_array(json, "events");
	for (int i = 0; i < scene->event_count; i++) {
		const struct scene_event *event = &scene->events[i];

		if (!scene_sees(scene, event))
			continue;
		json_object(json, NULL);
		json_string(json, "kind",
		    scene_event_declines(event) ? "decline" :
						  kinds[event->kind]);
		narrate_event(&prose, scene, event);
		scene_json_prose(json, "words", &prose);
		if (event->seat != NOBODY)
			json_int(json, "seat", event->seat + 1);
		if (event->kind == UPDATE_MOVE)
			write_mover(json, scene, event, &prose);
		if (event->commentary != NULL)
			write_commentary(json, event->commentary);
		json_end(json);
	}
	json_end(json);
	output_close(&prose);
}

/* What the viewer is asked */

static void
write_source(
    struct json *json, const struct scene *scene, const struct move *move)
{
	bool takes = move->kind & MOVE_TAKES;
	card c = takes ? stack_top(&scene->view.pile) : move->card;

	if (c != NO_CARD)
		write_card(json, "card", c);
	if (takes || c != NO_CARD)
		json_string(json, "from", takes ? "pile" : "hand");
	else if (move->kind & MOVE_DRAWS)
		json_string(json, "from", "stock");
}

static void
write_laid_rows(
    struct json *json, const struct scene *scene, const struct move *move)
{
	struct row row;

	if (!scene_laid_row(scene, move, 0, &row))
		return;
	json_array(json, "rows");
	for (int i = 0; scene_laid_row(scene, move, i, &row); i++) {
		json_object(json, NULL);
		write_row(json, &row);
		json_end(json);
	}
	json_end(json);
}

static void
write_choice(struct json *json, const struct scene *scene,
    const struct move *move, struct output *prose)
{
	struct move_note note = scene_note(scene, move);

	json_object(json, NULL);
	scene_json_move(json, "text", scene->game, move);
	narrate_choice(prose, scene, move);
	scene_json_prose(json, "words", prose);
	write_prose(json, "label", span_of(note.label.text));
	write_source(json, scene, move);
	if (note.row != NO_ROW)
		json_int(json, "row", note.row + 1);
	if (note.onward_row != NO_ROW)
		json_int(json, "onward_row", note.onward_row + 1);
	write_flag(json, "routine", note.routine);
	write_flag(json, "preferred", note.preferred);
	if (note.warning.text[0] != '\0')
		write_prose(json, "warning", span_of(note.warning.text));
	write_laid_rows(json, scene, move);
	json_end(json);
}

static void
write_question(struct json *json, const struct scene *scene)
{
	const struct moves *legal = scene_decision(scene).legal;
	bool goes_on =
	    scene->legal != NULL && scene_turn(scene) == NOBODY && !scene->over;
	struct output prose;

	output_open(&prose, OUTPUT_MEMORY);
	narrate_need(&prose, scene, scene->you);
	scene_json_prose(json, "need", &prose);
	narrate_question(&prose, scene);
	scene_json_prose(json, "question", &prose);
	json_array(json, "legal");
	for (int i = 0; i < legal->count; i++)
		scene_json_move(json, NULL, scene->game, &legal->list[i]);
	if (goes_on)
		json_string(json, NULL, "next");
	json_end(json);
	json_array(json, "choices");
	for (int i = 0; i < legal->count; i++)
		write_choice(json, scene, &legal->list[i], &prose);
	if (goes_on) {
		json_object(json, NULL);
		json_string(json, "text", "next");
		write_prose(json, "words", span_of("go on to the next round"));
		write_prose(json, "label", span_of("next round"));
		json_end(json);
	}
	json_end(json);
	output_close(&prose);
}

/* The whole, and its changes */

/* A part of the table is either a few members, or a list of objects. */
static const struct part {
	void (*write)(struct json *json, const struct scene *scene);
	const char *list;
	void (*write_entry)(
	    struct json *json, const struct scene *scene, int index);
} parts[] = {
    {.write = write_round},
    {.list = "seats", .write_entry = write_seat},
    {.list = "hands", .write_entry = write_hand},
    {.write = write_stock},
    {.write = write_pile},
    {.list = "rows", .write_entry = write_table_row},
    {.write = write_turn},
    {.write = write_offer},
    {.write = write_question},
};

static int
count_entries(const struct part *part, const struct scene *scene)
{
	return part->write_entry == write_table_row ? scene->description.rows :
						      scene->view.seats;
}

/* Says whether a part, or one entry of it, is written the same in both. */
static bool
is_same(const struct part *part, int index, const struct scene *scene,
    const struct scene *earlier)
{
	struct output texts[2];

	if (earlier == NULL ||
	    (part->list != NULL && index >= count_entries(part, earlier)))
		return false;
	for (int i = 0; i < LENGTH(texts); i++) {
		struct json json = {.out = &texts[i]};

		output_open(&texts[i], OUTPUT_MEMORY);
		if (part->list != NULL)
			part->write_entry(
			    &json, i == 0 ? scene : earlier, index);
		else
			part->write(&json, i == 0 ? scene : earlier);
	}
	bool same = span_equal(output_held(&texts[0]), output_held(&texts[1]));

	output_close(&texts[0]);
	output_close(&texts[1]);
	return same;
}

static void
write_list(struct json *json, const struct part *part,
    const struct scene *scene, const struct scene *earlier)
{
	int count = count_entries(part, scene), same = 0;

	while (same < count && is_same(part, same, scene, earlier))
		same++;
	if (earlier != NULL && same == count &&
	    count == count_entries(part, earlier))
		return;
	json_array(json, part->list);
	for (int i = 0; i < count; i++)
		if (i < same || is_same(part, i, scene, earlier))
			json_null(json, NULL);
		else {
			json_object(json, NULL);
			part->write_entry(json, scene, i);
			json_end(json);
		}
	json_end(json);
}

void
scene_write_changes(
    struct json *json, const struct scene *scene, const struct scene *earlier)
{
	for (const struct part *part = parts; part < parts + LENGTH(parts);
	     part++)
		if (part->list != NULL)
			write_list(json, part, scene, earlier);
		else if (!is_same(part, 0, scene, earlier))
			part->write(json, scene);
	write_events(json, scene);
}

void
scene_write_json(struct json *json, const struct scene *scene)
{
	write_setting(json, scene);
	scene_write_changes(json, scene, NULL);
}
