/*
 * Scenes hide what their viewers may not see, and have words for every rule.
 * This also prints the JSON of some scenes and hints, for tests/scene.bats.
 */
#include <stdio.h>
#include <unistd.h>

#include "named_games.h"
#include "scene/json.h"
#include "scene/narrator.h"
#include "scene/tutor.h"
#include "search/observers.h"

static struct output out;
static struct scene scene;
static struct moves legal;

static void
open_scene(const struct play *play, const struct scene_event *event, int viewer)
{
	scene_open(&scene, play, NULL, viewer);
	scene.you = viewer;
	scene.events = event;
	scene.event_count = 1;
	if (viewer != play_actor(play))
		return;
	play_moves(play, &legal);
	scene_ask(&scene, &legal);
}

static void
write_scene(struct output *to)
{
	struct json json = {.out = to};

	json_object(&json, NULL);
	scene_write_json(&json, &scene);
	json_end(&json);
}

/* Deals again all the cards that the viewer cannot see. */
static void
check_hidden(const struct play *play, const struct scene_event *event,
    int viewer, struct rng *rng)
{
	static struct play twin;
	struct scene_event twin_event = *event;
	struct output texts[2];

	twin = *play;
	view_state(&twin.state, play->game, &play->state, viewer);
	state_sample(&twin.state, rng);
	if (event->seat != viewer && event->made.move.drawn != NO_CARD)
		twin_event.made.move.drawn =
		    card_of(rng_below(rng, RANKS), CLUBS);
	for (int i = 0; i < LENGTH(texts); i++) {
		output_open(&texts[i], OUTPUT_MEMORY);
		open_scene(i == 0 ? play : &twin, i == 0 ? event : &twin_event,
		    viewer);
		write_scene(&texts[i]);
		output_char(&texts[i], '\0');
	}
	CHECK_THAT(strcmp(texts[0].start, texts[1].start) == 0, "\n%s%s",
	    texts[0].start, texts[1].start);
	output_close(&texts[0]);
	output_close(&texts[1]);
}

static void
write_hint(const struct play *play)
{
	static struct appraisal ranking[MOVES_MAX];
	struct observers advisers = {
	    .strategy = span_of("search"), .effort = 1};
	struct json json = {.out = &out};
	struct why why;

	CHECK(observers_start(&advisers, play, &why));
	analysis_rank(
	    &advisers.bots[scene.viewer], &scene.view, &legal, ranking);
	json_object(&json, NULL);
	tutor_write_json(&json, &scene, ranking);
	json_end(&json);
	observers_close(&advisers);
}

/* Cards go to the table whenever they can, so that rounds get somewhere. */
static void
test_scenes(struct play *play, struct rng *rng)
{
	struct scene_event event = scene_event(play, UPDATE_DEAL, NOBODY);

	for (int moves = 0; moves < 100 && !play_round_over(play); moves++) {
		check_hidden(play, &event,
		    rng_below(rng, play->state.seats + 1) - 1, rng);
		open_scene(play, &event, play_actor(play));
		if (play->seed < 2)
			write_scene(&out);
		if (play->seed == 0 && moves == 0)
			write_hint(play);
		bool sheds =
		    legal.list[0].card != NO_CARD || legal.list[0].more != NULL;
		int choice = sheds && !scene_note(&scene, legal.list).routine ?
		    0 :
		    rng_below(rng, legal.count);

		if (play_step(play, &legal.list[choice]))
			event = scene_event(play, UPDATE_MOVE, NOBODY);
	}
}

/* Writes the house rules, or returns false if nobody can play by them. */
static bool
write_rules(
    struct output *to, const struct game *game, const struct settings *settings)
{
	static struct play play;
	struct rules rules;
	struct why why;

	output_clear(to);
	if (!settings_apply(settings, game, &rules, &why))
		return false;
	play_open(&play, game, &rules, 3);
	scene_open(&scene, &play, NULL, NOBODY);
	narrate_house_rules(to, &scene);
	return true;
}

/* Some rules matter only beside these. */
static struct settings
enabling_settings(const struct game *game)
{
	static const char *const lines[] = {
	    "jokers=1", "draw-two=2", "reverse=A", "penalty=yes"};
	struct settings settings = {0};
	struct why why;

	for (int i = 0; i < LENGTH(lines); i++)
		settings_read(&settings, game, span_of(lines[i]), true, &why);
	return settings;
}

static bool
changes_words(const struct game *game, struct slot slot, const char *value,
    struct settings settings)
{
	struct output texts[2];
	char line[160];
	struct why why;

	snprintf(line, sizeof(line), "%s=%s", slot_name(slot).text, value);
	output_open(&texts[0], OUTPUT_MEMORY);
	output_open(&texts[1], OUTPUT_MEMORY);
	bool changes = write_rules(&texts[0], game, &settings) &&
	    settings_read(&settings, game, span_of(line), true, &why) &&
	    write_rules(&texts[1], game, &settings) &&
	    !span_equal(output_held(&texts[0]), output_held(&texts[1]));

	output_close(&texts[0]);
	output_close(&texts[1]);
	return changes;
}

static void
test_house_rules(const struct game *game)
{
	for (struct slot slot = {0}; slot_next(&slot, game);) {
		const char *values[] = {"1", "2", "Q", "9:trip+run5",
		    slot.rule->words[0].text, slot.rule->words[1].text};
		bool told =
		    slot.member > 0 || strcmp(slot.rule->name, "title") == 0;

		for (int i = 0; i < LENGTH(values) && values[i] != NULL; i++)
			told = told ||
			    changes_words(
				game, slot, values[i], (struct settings){0}) ||
			    changes_words(
				game, slot, values[i], enabling_settings(game));
		CHECK_THAT(told, "no house rule of %s tells of %s", game->name,
		    slot_name(slot).text);
	}
}

int
main(void)
{
	output_open(&out, STDOUT_FILENO);
	for (int i = 0; games[i] != NULL; i++)
		test_house_rules(games[i]);
	test_named_games(test_scenes);
	CHECK(output_flush(&out));
	output_close(&out);
	return 0;
}
