/* Writes a replay for reading.  Each step is made as prose, and then plain. */

#include "replay/format.h"
#include "scene/narrator.h"
#include "term/display.h"
#include "text/width.h"

enum { NUMBER_WIDTH = 4, GAP = 2, MOVE_WIDTH = 14 };

static void
write_name(struct output *out, const struct scene *scene, int seat)
{
	struct span name = span_of(scene_name(scene, seat));

	display_pad(out, GAP);
	output_span(out, name);
	display_pad(out, scene_name_width(scene) - text_width(name) + GAP);
}

/* Starts a line under the moves' column. */
static void
indent(struct output *out, const struct scene *scene)
{
	display_pad(out, NUMBER_WIDTH + GAP + scene_name_width(scene) + GAP);
}

static void
write_holding(struct output *out, const struct holding *holding)
{
	card cards[CARDS_MAX];
	int known = hand_list(&holding->known, cards);

	output_char(out, '[');
	for (int i = 0; i < known; i++) {
		output_text(out, i > 0 ? " " : "");
		card_write_name(out, cards[i]);
	}
	if (known > 0 && holding->hidden != 0)
		output_text(out, " and ");
	if (holding->hidden == UNCOUNTED)
		output_text(out, "unknown cards");
	else if (holding->hidden > 0)
		output_printf(out, "%d hidden", holding->hidden);
	output_char(out, ']');
}

static void
write_row(struct output *out, const struct scene *scene, int index)
{
	struct row row = scene_row(scene, index);

	output_printf(out, "%s %d: ", scene->description.row_name, index + 1);
	row_write(out, &row);
	output_printf(out, " (%s)\n", scene_name(scene, row.seat));
}

static void
write_pile(struct output *out, const struct scene *scene)
{
	const struct state *view = &scene->view;

	output_text(out, "Pile:");
	card_write(out, stack_top(&view->pile));
	if (view->pile.known == 0)
		output_text(
		    out, view->pile.hidden == 0 ? " empty" : " unknown");
	if (scene->description.pile.text[0] != '\0')
		output_printf(out, ", and %s", scene->description.pile.text);
	if (stack_size(&view->stock) != UNCOUNTED)
		output_printf(
		    out, " (%d in the stock)", stack_size(&view->stock));
	output_char(out, '\n');
}

static void
write_position(struct output *out, const struct scene *scene)
{
	const struct description *description = &scene->description;

	for (int seat = 0; seat < scene->view.seats; seat++) {
		write_name(out, scene, seat);
		write_holding(out, &scene->view.hands[seat]);
		if (description->remarks[seat] != NULL)
			output_printf(out, " (%s)", description->remarks[seat]);
		output_char(out, '\n');
	}
	for (int row = 0; row < description->rows; row++) {
		display_pad(out, GAP);
		write_row(out, scene, row);
	}
	display_pad(out, GAP);
	write_pile(out, scene);
}

static void
write_house_rules(struct output *out, const struct scene *scene)
{
	struct output rules;
	struct span line;

	output_open(&rules, OUTPUT_MEMORY);
	narrate_house_rules(&rules, scene);
	if (!span_empty(output_held(&rules)))
		output_text(out, "House rules:\n");
	for (struct span rest = output_held(&rules);
	     span_cut(&rest, '\n', &line);) {
		display_pad(out, GAP);
		output_span(out, (struct span){line.at, rest.at});
	}
	output_close(&rules);
}

static void
write_title(struct output *out, const struct playback *playback)
{
	const struct scene *scene = &playback->scene;

	output_printf(out, "%s%s", playback->games > 1 ? "\n" : "",
	    scene->view.rules.title);
	playback_write_seed(out, playback, ": ");
	if (scene->viewer != EVERYTHING)
		output_printf(
		    out, ": as %s saw it", scene_name(scene, scene->viewer));
	output_char(out, '\n');
	write_house_rules(out, scene);
}

static void
write_deal(struct output *out, const struct scene *scene)
{
	output_char(out, '\n');
	if (scene_round(scene) != 0)
		output_printf(out, "Round %d%s%s\n", scene_round(scene),
		    scene->goal.text[0] != '\0' ? ": " : "", scene->goal.text);
	write_position(out, scene);
	output_char(out, '\n');
}

static void
write_commentary(struct output *out, const struct scene *scene)
{
	const struct commentary *commentary = scene->events->commentary;
	struct span rest = commentary->comments, comment;

	while (span_cut(&rest, '\n', &comment)) {
		indent(out, scene);
		output_text(out, span_empty(comment) ? "#" : "# ");
		output_span(out, comment);
		output_char(out, '\n');
	}
	if (!commentary->reviewed)
		return;
	indent(out, scene);
	narrate_review(out, commentary);
	output_char(out, '\n');
}

static bool
row_changed(const struct playback *playback, int index)
{
	if (index >= playback->before.description.rows)
		return true;
	struct row was = scene_row(&playback->before, index);
	struct row is = scene_row(&playback->scene, index);

	return was.count != is.count ||
	    memcmp(was.cards, is.cards,
		(size_t)is.count * sizeof(is.cards[0])) != 0;
}

/* A card takes as many bytes in prose as it takes columns in plain text. */
static void
write_move(struct output *out, const struct playback *playback)
{
	const struct scene *scene = &playback->scene;
	const struct scene_event *event = scene->events;

	if (event->shuffled)
		output_printf(out, "%s\n", narration_shuffled);
	output_printf(out, "%*d", NUMBER_WIDTH, playback->moves);
	write_name(out, scene, event->seat);
	size_t start = span_size(output_held(out));

	narrate_action(out, scene, event, scene->viewer,
	    scene_event_declines(event) ? narrate_voice(scene, event->seat) :
					  VOICE_YOU);
	int room = MOVE_WIDTH - (int)(span_size(output_held(out)) - start);

	display_pad(out, room > GAP ? room : GAP);
	write_holding(out, &scene->view.hands[event->seat]);
	output_char(out, '\n');
	for (int row = 0; row < scene->description.rows; row++)
		if (row_changed(playback, row)) {
			indent(out, scene);
			write_row(out, scene, row);
		}
	write_commentary(out, scene);
}

static void
write_news(struct output *out, const struct scene *scene)
{
	enum update kind = scene->events->kind;

	write_commentary(out, scene);
	if (kind != UPDATE_FAULT)
		output_char(out, '\n');
	if (scene->over) {
		narrate_winners(out, scene);
		output_char(out, '\n');
		narrate_places(out, scene);
		for (int seat = 0; seat < scene->view.seats; seat++)
			if (scene->seats[seat].is_split) {
				output_char(out, '\n');
				narrate_luck(out, scene, seat);
			}
	} else
		narrate_event(out, scene, scene->events);
	output_char(out, '\n');
	if (kind == UPDATE_ROUND)
		write_position(out, scene);
}

static void
write_text(
    struct output *out, const struct playback *playback, struct output *scratch)
{
	const struct scene_event *event = playback->scene.events;

	if (event == NULL)
		return;
	if (playback->first)
		write_title(scratch, playback);
	if (event->kind == UPDATE_DEAL)
		write_deal(scratch, &playback->scene);
	else if (event->kind == UPDATE_MOVE)
		write_move(scratch, playback);
	else
		write_news(scratch, &playback->scene);
	prose_write_plain(out, output_held(scratch));
}

const struct format format_text = {.write = write_text};
