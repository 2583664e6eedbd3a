#include "referee/human/show.h"

#include <inttypes.h>

#include "text/width.h"

/* Writes the hand set by set, with wider gaps between, and the jokers last. */
static void
write_groups(struct output *out, const struct hand *hand, int groups,
    cardset (*set_of_group)(int))
{
	const char *gap = "";
	card c;

	for (int group = 0; group <= groups; group++) {
		FOR_EACH_CARD (c,
		    hand->layer[0] &
			(group < groups ? set_of_group(group) :
					  set_of(JOKER_CARD)))
			for (int i = 0; i < hand_copies(hand, c); i++) {
				output_text(out, gap);
				output_text(out, prose_card(c).text);
				gap = " ";
			}
		gap = *gap != '\0' ? "  " : "";
	}
	output_char(out, '\n');
}

static void
write_hands(struct output *out, const struct scene *scene)
{
	for (int seat = 0; seat < scene->view.seats; seat++) {
		const struct hand *hand = &scene->view.hands[seat].known;

		if (hand_empty(hand))
			continue;
		output_text(out, "  ");
		narrate_subject(out, scene, seat, "hold");
		output_char(out, ' ');
		write_groups(out, hand, SUITS, set_of_suit);
	}
}

static void
write_points(struct output *out, const struct scene *scene)
{
	int widest = scene_name_width(scene);

	display_pad(out, widest);
	output_text(out, "    Points  Total\n");
	for (int seat = 0; seat < scene->view.seats; seat++) {
		const char *name = scene_name(scene, seat);

		output_printf(out, "  %s", name);
		display_pad(out, widest - text_width(span_of(name)));
		output_printf(out, "  %6d  %5" PRId64 "\n",
		    scene->seats[seat].points, scene->seats[seat].total.points);
	}
}

static void
write_round(struct output *out, const struct scene *scene)
{
	output_char(out, '\n');
	narrate_outcome(out, scene);
	output_char(out, '\n');
	write_hands(out, scene);
	if (scene->has_totals)
		write_points(out, scene);
}

static void
write_title(struct output *out, const struct display *display,
    const struct scene *scene)
{
	output_char(out, '\n');
	display_style(out, display, STYLE_BOLD);
	output_text(out, scene->view.rules.title);
	if (scene_round(scene) != 0)
		output_printf(out, ", round %d", scene_round(scene));
	display_style(out, display, STYLE_PLAIN);
	output_text(out, ". ");
}

void
show_event(struct output *out, const struct display *display,
    const struct scene *scene, const struct scene_event *event)
{
	if (event->kind == UPDATE_ROUND) {
		write_round(out, scene);
		return;
	}
	if (event->kind == UPDATE_DEAL)
		write_title(out, display, scene);
	if (event->shuffled)
		output_printf(out, "%s\n", narration_shuffled);
	if (event->kind == UPDATE_RESULT) {
		display_style(out, display, STYLE_BOLD);
		narrate_winners(out, scene);
		display_style(out, display, STYLE_PLAIN);
	} else
		narrate_event(out, scene, event);
	output_char(out, '\n');
}

/* Starts a line, so that what follows the labels lines up. */
static void
write_label(struct output *out, const char *label)
{
	output_printf(out, "%-*s", SHOW_LABEL_WIDTH, label);
}

static void
write_seats(struct output *out, const struct scene *scene)
{
	write_label(out, "Cards:");
	for (int seat = 0; seat < scene->view.seats; seat++) {
		output_printf(out, "%s%s %d", seat > 0 ? ", " : "",
		    scene_name(scene, seat),
		    holding_size(&scene->view.hands[seat]));
		if (scene_remark(scene, seat) != NULL)
			output_printf(out, " (%s)", scene_remark(scene, seat));
	}
	output_char(out, '\n');
}

static void
write_totals(struct output *out, const struct scene *scene)
{
	int target = scene->view.rules.scoring.target;

	write_label(out, "Totals:");
	for (int seat = 0; seat < scene->view.seats; seat++)
		output_printf(out, "%s%s %" PRId64, seat > 0 ? ", " : "",
		    scene_name(scene, seat), scene->seats[seat].total.points);
	if (target != NO_TARGET)
		output_printf(out, " (the game ends at %d)", target);
	output_char(out, '\n');
}

void
show_rows(struct output *out, const struct scene *scene)
{
	for (int i = 0; i < scene->description.rows; i++) {
		struct row row = scene_row(scene, i);
		struct label label;

		label_set(&label, "%s %d:", scene->description.row_name, i + 1);
		write_label(out, label.text);
		row_write(out, &row);
		output_printf(out, "  (%s)\n", scene_name(scene, row.seat));
	}
}

static void
write_pile(struct output *out, const struct scene *scene)
{
	card top = stack_top(&scene->view.pile);

	write_label(out, "Pile:");
	output_text(out, top == NO_CARD ? "empty" : prose_card(top).text);
	if (scene->description.pile.text[0] != '\0')
		output_printf(out, ", and %s", scene->description.pile.text);
	output_printf(
	    out, "  (%d in the stock)\n", stack_size(&scene->view.stock));
}

void
show_table(struct output *out, const struct scene *scene)
{
	if (scene->goal.text[0] != '\0') {
		write_label(out, "Contract:");
		output_printf(
		    out, "%s (round %d", scene->goal.text, scene->view.round);
		if (!scene->only)
			output_printf(
			    out, " of %d", scene->view.rules.scoring.rounds);
		output_text(out, ")\n");
	}
	write_seats(out, scene);
	if (scene_round(scene) != 0 && !scene->only)
		write_totals(out, scene);
	show_rows(out, scene);
	write_pile(out, scene);
}

/* Moves in a row that read the same are listed once. */
static void
write_moves(struct output *out, const struct scene *scene)
{
	struct output texts[2];

	output_open(&texts[0], OUTPUT_MEMORY);
	output_open(&texts[1], OUTPUT_MEMORY);
	for (int i = 0; i < scene->legal->count; i++) {
		struct output *text = &texts[i % 2], *last = &texts[1 - i % 2];

		output_clear(text);
		narrate_listed(text, scene, &scene->legal->list[i]);
		if (span_equal(output_held(text), output_held(last)))
			continue;
		output_text(out, i > 0 ? ", " : "");
		output_span(out, output_held(text));
	}
	output_close(&texts[0]);
	output_close(&texts[1]);
}

void
show_question(struct output *out, const struct scene *scene)
{
	const struct hand *hand = &scene->view.hands[scene->viewer].known;

	write_label(out, "Your hand:");
	write_groups(out, hand, SUITS, set_of_suit);
	if (scene->description.ranks_matter) {
		write_label(out, "By rank:");
		write_groups(out, hand, RANKS, set_of_rank);
	}
	if (scene->description.news.text[0] != '\0')
		narrate_question(out, scene);
	else {
		write_label(out, "You may:");
		write_moves(out, scene);
	}
	output_char(out, '\n');
}
