#include "scene/narrator.h"

#include <ctype.h>
#include <inttypes.h>
#include <math.h>

const char narration_shuffled[] = "The pile is shuffled into a new stock.";

/* Players and events */

void
narrate_name(struct output *out, const struct scene *scene, int seat)
{
	if (seat == scene->you)
		output_text(out, "You");
	else
		prose_write_name(out, seat, scene_name(scene, seat));
}

/* A record may have a player whose name is "you". */
enum voice
narrate_voice(const struct scene *scene, int seat)
{
	return span_is(span_of(scene_name(scene, seat)), "you") ? VOICE_YOU :
								  VOICE_NAMED;
}

void
narrate_subject(
    struct output *out, const struct scene *scene, int seat, const char *verb)
{
	narrate_name(out, scene, seat);
	output_char(out, ' ');
	words_write_verb(out, verb, narrate_voice(scene, seat));
}

static void
write_action(struct output *out, const struct game *game,
    const struct move *move, enum voice voice)
{
	if (game_words(game)->write_action != NULL)
		game->words->write_action(out, move, voice);
	else
		words_write_notation(out, game, move, voice);
}

void
narrate_action(struct output *out, const struct scene *scene,
    const struct scene_event *event, int viewer, enum voice voice)
{
	struct move move = view_move(kept_move_get(&event->made), viewer);

	if (scene_event_declines(event))
		move.card = event->card;
	write_action(out, scene->game, &move, voice);
}

void
narrate_move(struct output *out, const struct scene *scene,
    const struct scene_event *event, int viewer)
{
	narrate_name(out, scene, event->seat);
	output_char(out, ' ');
	narrate_action(
	    out, scene, event, viewer, narrate_voice(scene, event->seat));
	output_char(out, '.');
}

static void
write_fault(struct output *out, const struct scene *scene, int seat)
{
	bool you = narrate_voice(scene, seat) == VOICE_YOU;

	narrate_name(out, scene, seat);
	output_printf(out,
	    " %s a fault (%s): the referee plays for %s from here.",
	    you ? "have" : "has", fault_word(scene->seats[seat].total.fault),
	    you ? "you" : "it");
}

void
narrate_outcome(struct output *out, const struct scene *scene)
{
	if (state_out(&scene->view) == NOBODY)
		output_text(out, "The round is blocked: nobody goes out.");
	else {
		narrate_subject(out, scene, state_out(&scene->view), "go");
		output_text(out, " out.");
	}
}

static void
write_points(struct output *out, const struct scene *scene)
{
	if (!scene->scored || !scene->view.rules.scoring.by_points)
		return;
	for (int seat = 0; seat < scene->view.seats; seat++) {
		output_text(out, seat == 0 ? " Points: " : ", ");
		narrate_name(out, scene, seat);
		output_printf(out, " %d", scene->seats[seat].points);
	}
	output_char(out, '.');
}

void
narrate_winners(struct output *out, const struct scene *scene)
{
	int winners[SEATS_MAX] = {0}, count = 0;

	for (int seat = 0; seat < scene->view.seats; seat++)
		if (scene->seats[seat].place == 1)
			winners[count++] = seat;
	if (count == 0) {
		output_text(out, "No winner: every seat had a fault.");
		return;
	}
	if (count == 1)
		narrate_subject(out, scene, winners[0], "win");
	for (int i = 0; count > 1 && i < count; i++) {
		narrate_name(out, scene, winners[i]);
		output_text(out,
		    i == count - 1     ? " share" :
			i == count - 2 ? " and " :
					 ", ");
	}
	output_text(out, " the game.");
}

static void
write_standing(struct output *out, const struct scene *scene, int seat)
{
	const struct total *total = &scene->seats[seat].total;
	bool faulted = total->fault != FAULT_NONE;

	narrate_name(out, scene, seat);
	if (scene->view.rules.scoring.by_points)
		output_printf(out, " (%" PRId64 "%s)", total->points,
		    faulted ? ", with a fault" : "");
	else if (faulted)
		output_text(out, " (with a fault)");
}

void
narrate_places(struct output *out, const struct scene *scene)
{
	const char *gap = "Places:";

	for (int place = 1; place <= scene->view.seats; place++)
		for (int seat = 0; seat < scene->view.seats; seat++) {
			if (scene->seats[seat].place != place)
				continue;
			output_printf(out, "%s %d. ", gap, place);
			write_standing(out, scene, seat);
			gap = ",";
		}
	output_char(out, '.');
}

static void
write_ending(struct output *out, const struct scene *scene)
{
	if (!scene->over) {
		output_text(out, "The record ends here.");
		return;
	}
	narrate_winners(out, scene);
	output_char(out, ' ');
	narrate_places(out, scene);
}

void
narrate_event(struct output *out, const struct scene *scene,
    const struct scene_event *event)
{
	switch (event->kind) {
	case UPDATE_DEAL:
		if (event->card == NO_CARD)
			output_text(out, "Play starts.");
		else
			output_printf(out, "The pile starts with %s.",
			    prose_card(event->card).text);
		break;
	case UPDATE_MOVE:
		narrate_move(out, scene, event, scene->viewer);
		break;
	case UPDATE_FAULT:
		write_fault(out, scene, event->seat);
		break;
	case UPDATE_ROUND:
		narrate_outcome(out, scene);
		write_points(out, scene);
		break;
	case UPDATE_RESULT:
		write_ending(out, scene);
		break;
	}
}

/* Costs and luck */

void
narrate_amount(struct output *out, double amount, bool percent)
{
	double whole = fmax(round(fabs(amount)), 1);

	output_printf(out, "about %.0f %s", whole,
	    percent        ? "per cent of winning" :
		whole == 1 ? "point" :
			     "points");
}

void
narrate_review(struct output *out, const struct commentary *commentary)
{
	const struct annotation *review = &commentary->review;

	if (span_empty(commentary->best)) {
		output_text(out, "The best move.");
		return;
	}
	if (annotation_is_noise(review))
		output_text(out, "About equal to: ");
	else {
		output_text(
		    out, review->blunder ? "Blunder: costs " : "Costs ");
		narrate_amount(out, review->cost, review->percent);
		output_text(out, ". Best: ");
	}
	output_span(out, commentary->best);
	output_char(out, '.');
}

void
narrate_owner(
    struct output *out, const struct scene *scene, int seat, bool opens)
{
	if (narrate_voice(scene, seat) == VOICE_YOU)
		output_text(out, opens ? "Your" : "yours");
	else {
		narrate_name(out, scene, seat);
		output_text(out, "'s");
	}
}

static void
write_result(struct output *out, const struct scene *scene, int seat)
{
	double result = scene->seats[seat].split.result;
	bool by_points = scene->view.rules.scoring.by_points;

	narrate_name(out, scene, seat);
	if (by_points && scene->view.seats > 2 && round(result) == 0)
		output_text(out, " finished level with the others' average");
	else if (by_points && scene->view.seats > 2)
		output_printf(out, " finished %.0f %s the others' average",
		    round(fabs(result)), result > 0 ? "ahead of" : "behind");
	else if (result == 0)
		output_text(out, " drew");
	else
		output_text(out, result > 0 ? " won" : " lost");
	if (by_points && scene->view.seats == 2 && result != 0)
		output_printf(out, " by %.0f", fabs(result));
	output_text(out, ". ");
}

static void
write_skill(
    struct output *out, const struct scene *scene, int seat, double skill)
{
	narrate_owner(out, scene, seat, true);
	if (skill == 0)
		output_text(out, " play was about equal to ");
	else {
		output_text(out, " play was worth ");
		narrate_amount(
		    out, skill, !scene->view.rules.scoring.by_points);
		output_text(out, skill > 0 ? " more than " : " less than ");
	}
	if (scene->view.seats == 2)
		narrate_owner(out, scene, 1 - seat, false);
	else
		output_text(out, "the others'");
}

/* The figures are no finer than their error, and add up to the result. */
void
narrate_luck(struct output *out, const struct scene *scene, int seat)
{
	const struct luck_split *split = &scene->seats[seat].split;
	double grain = split->error > 2.5 ? 5 : 1;
	double skill = fabs(split->skill) <= split->error ?
	    0 :
	    grain * round(split->skill / grain);
	double exact = split->result - split->skill;
	double luck = round(split->result) - skill;
	bool by_points = scene->view.rules.scoring.by_points;

	write_result(out, scene, seat);
	write_skill(out, scene, seat, skill);
	output_text(out, ", and the cards ");
	/* What rounding leaves over is no luck. */
	if (luck == 0 ||
	    (skill != 0 && (fabs(exact) <= split->error || luck * exact < 0))) {
		output_text(out, "were about even.");
		return;
	}
	if (by_points)
		output_text(out, luck > 0 ? "gave " : "cost ");
	else
		output_text(out, luck > 0 ? "favoured " : "were against ");
	if (narrate_voice(scene, seat) == VOICE_YOU)
		output_text(out, "you");
	else
		narrate_name(out, scene, seat);
	if (by_points)
		output_printf(out, " about %.0f", fabs(luck));
	output_char(out, '.');
}

/* Choices */

/* A move with one of these traits is written with the top card of the pile. */
static struct move
naming_pile(const struct scene *scene, const struct move *move, int traits)
{
	struct move named = move_as_chosen(*move);

	if (move->kind & traits)
		named.card = stack_top(&scene->view.pile);
	return named;
}

void
narrate_choice(
    struct output *out, const struct scene *scene, const struct move *move)
{
	struct move named = naming_pile(scene, move, MOVE_TAKES | MOVE_ANSWERS);

	write_action(out, scene->game, &named, VOICE_CHOICE);
}

void
narrate_typed(
    struct output *out, const struct scene *scene, const struct move *move)
{
	const struct words *words = game_words(scene->game);
	struct move named = naming_pile(scene, move, MOVE_TAKES);

	if (words->write_typed != NULL)
		words->write_typed(out, &named);
	else
		words_write_notation(out, scene->game, &named, VOICE_CHOICE);
}

void
narrate_listed(
    struct output *out, const struct scene *scene, const struct move *move)
{
	const struct words *words = game_words(scene->game);
	struct move named = naming_pile(scene, move, MOVE_TAKES);

	if (words->write_listed != NULL)
		words->write_listed(out, &named);
	else
		narrate_typed(out, scene, move);
}

/* Lists each kind of legal move once, as in "add, swap or discard a card". */
static void
write_verbs(struct output *out, const struct scene *scene)
{
	const struct moves *legal = scene->legal;
	const struct move *last = &legal->list[legal->count - 1];

	for (const struct move *move = legal->list; move <= last; move++) {
		if (move > legal->list && move->kind == move[-1].kind)
			continue;
		if (move > legal->list)
			output_text(
			    out, move->kind == last->kind ? " or " : ", ");
		if (move->more != NULL)
			output_text(out, scene_note(scene, move).label.text);
		else
			output_text(out, game_word(scene->game, move));
	}
	if (last->card != NO_CARD && !(last->kind & MOVE_TAKES))
		output_text(out, " a card");
}

void
narrate_question(struct output *out, const struct scene *scene)
{
	const char *news = scene->description.news.text;

	if (scene->legal == NULL || scene->legal->count == 0)
		return;
	if (*news == '\0') {
		output_text(out, "Your turn: ");
		write_verbs(out, scene);
		output_char(out, '.');
		return;
	}
	if (scene->view.turn == scene->viewer)
		output_text(out, "You");
	else
		narrate_name(out, scene, scene->view.turn);
	output_printf(out, " %s", news);
}

void
narrate_need(struct output *out, const struct scene *scene, int seat)
{
	const struct words *words = game_words(scene->game);

	if (words->write_need != NULL && scene_turn(scene) != NOBODY &&
	    seat >= 0 && scene->view.hands[seat].hidden == 0)
		words->write_need(out, &scene->view, seat);
}

static struct reason
weigh(const struct scene *scene, const struct move *move)
{
	struct decision decision = scene_decision(scene);
	struct reason reason = {0};

	if (game_words(scene->game)->weigh != NULL)
		scene->game->words->weigh(&reason, &decision, move);
	return reason;
}

/* Keeps the facts that do not hold for the rejected move too. */
static struct reason
weigh_against(const struct scene *scene, const struct move *move,
    const struct move *rejected)
{
	struct reason own = weigh(scene, move), other = weigh(scene, rejected);
	struct label warning = scene_note(scene, rejected).warning;
	struct reason reason = {0};

	if (warning.text[0] != '\0' &&
	    scene_note(scene, move).warning.text[0] == '\0')
		reason_add(&reason, "%.*s", (int)strlen(warning.text) - 1,
		    warning.text);
	for (int i = 0; i < own.count; i++) {
		bool shared = false;

		for (int j = 0; j < other.count; j++)
			shared |=
			    strcmp(own.facts[i].text, other.facts[j].text) == 0;
		if (!shared)
			reason_add(&reason, "%s", own.facts[i].text);
	}
	return reason;
}

void
narrate_reason(struct output *out, const struct scene *scene,
    const struct move *move, const struct move *rejected)
{
	struct reason reason = rejected != NULL ?
	    weigh_against(scene, move, rejected) :
	    weigh(scene, move);

	if (reason.count == 0)
		reason_add(&reason, "%s",
		    scene_decision(scene).legal->count == 1 ?
			"you have no other move" :
			"it does best when the round is played out many times");
	for (int i = 0; i < reason.count; i++) {
		const char *fact = reason.facts[i].text;

		output_printf(out, "%s%c%s.", i > 0 ? " " : "",
		    toupper((unsigned char)*fact), fact + 1);
	}
}

/* Rules and help */

static void
write_rounds(
    struct output *out, const struct scene *scene, const struct rules *rules)
{
	const struct game *game = scene->game;
	int rounds = scene->only ? 1 : rules->scoring.rounds;
	int first = scene->only ? scene->view.round : 1;

	output_printf(out, "The game has %d round%s, and the %s total wins.\n",
	    rounds, rounds == 1 ? "" : "s",
	    rules->scoring.highest_wins ? "highest" : "lowest");
	for (int round = first; round < first + rounds; round++)
		output_printf(out, "Round %d, %d cards: %s.\n", round,
		    game->hand_size(rules, scene->view.seats, round),
		    game_goal(game, rules, round).text);
}

static void
write_card_values(struct output *out, const struct rules *rules)
{
	output_text(out, "Cards left in a hand count:");
	for (int rank = 0, from = 0; rank < RANKS; rank++) {
		if (rank < ACE &&
		    rules->points[rank + 1] == rules->points[rank])
			continue;
		output_printf(
		    out, "%s %c", from > 0 ? "," : "", rank_letter(from));
		if (from < rank)
			output_printf(out, "-%c", rank_letter(rank));
		output_printf(out, " (%d)", rules->points[rank]);
		from = rank + 1;
	}
	if (rules->jokers > 0)
		output_printf(out, ", joker (%d)", rules->points[JOKER]);
	output_text(out, ".\n");
}

static void
write_rules(
    struct output *out, const struct scene *scene, const struct rules *rules)
{
	const struct game *game = scene->game;

	if (game_words(game)->write_rules != NULL)
		game->words->write_rules(out, rules);
	else
		rules_write(out, rules, game, scene->view.seats);
	if (game->rounds_differ)
		write_rounds(out, scene, rules);
	if (rules->scoring.by_points)
		write_card_values(out, rules);
}

void
narrate_rules(struct output *out, const struct scene *scene)
{
	write_rules(out, scene, &scene->view.rules);
}

static bool
has_line(struct span text, struct span wanted)
{
	for (struct span line; span_cut(&text, '\n', &line);)
		if (span_equal(line, wanted))
			return true;
	return false;
}

/* Writes the house rules alone, or the `whole` rules with those labelled. */
static void
compare_rules(struct output *out, const struct scene *scene, bool whole)
{
	struct output usual, here;
	struct rules defaults;
	struct span line;
	struct why unused;

	rules_reset(&defaults, scene->game);
	scene->game->finish_rules(&defaults, &unused);
	output_open(&usual, OUTPUT_MEMORY);
	output_open(&here, OUTPUT_MEMORY);
	write_rules(&usual, scene, &defaults);
	narrate_rules(&here, scene);
	for (struct span rest = output_held(&here);
	     span_cut(&rest, '\n', &line);) {
		bool house = !has_line(output_held(&usual), line);

		if (house && whole)
			output_text(out, "House rule: ");
		if (house || whole)
			output_span(out, (struct span){line.at, rest.at});
	}
	output_close(&usual);
	output_close(&here);
}

void
narrate_house_rules(struct output *out, const struct scene *scene)
{
	compare_rules(out, scene, false);
}

void
narrate_rules_page(struct output *out, const struct scene *scene)
{
	compare_rules(out, scene, true);
	output_printf(out, "For more: man 6 %s\n", scene->game->alias);
}

void
narrate_help(struct output *out, const struct scene *scene)
{
	const char *help = game_words(scene->game)->how_to_type;

	if (help != NULL) {
		output_text(out, help);
		return;
	}
	for (const struct verb *verb = scene->game->notation->verbs;
	     verb->word != NULL; verb++)
		output_printf(out, "  %-17sas a record has it\n", verb->word);
}
