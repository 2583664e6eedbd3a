/* This reader counts single hands, one on each line. */
#include "score/read/read.h"

struct hand_reader {
	struct source *source;
	struct rules rules;
	struct pack pack;
	bool doubted; /* One warning of a second reading is enough. */
	struct parsed_entry hand;
};

/* Only two digits together can be points in a line of cards. */
static bool
is_plain(struct span line)
{
	for (const char *at = line.at; at + 1 < line.end; at++)
		if (ascii_digit(at[0]) && ascii_digit(at[1]))
			return false;
	return true;
}

/* Most lines are plain cards, so anything else is looked for afterwards. */
static inline bool
read_hand(struct hand_reader *reader, struct span line)
{
	struct parsed_entry *hand = &reader->hand;
	struct why *why = &reader->source->why;

	if (cards_read(line, CARDS_SCORED, &hand->cards, why) &&
	    (!hand->cards.bare || (!hand->cards.jk && is_plain(line)))) {
		hand->kind = hand->cards.count > 0 ? ENTRY_POINTS : ENTRY_NONE;
		hand->points =
		    card_list_points(&hand->cards, reader->rules.points);
		return true;
	}
	line = span_uncomment(line);
	if (cards_read(line, CARDS_SCORED, &hand->cards, why) &&
	    hand->cards.count == 0) {
		hand->kind = ENTRY_NONE;
		return true;
	}
	if (!entry_read_hand(
		line, &reader->rules, reader->pack.decks, hand, why))
		return false;
	if (!reader->doubted && reader->rules.scoring.by_points)
		reader->doubted =
		    source_warn_of_doubt(reader->source, &reader->rules, hand);
	return true;
}

bool
read_hands(struct source *source)
{
	const struct setup *setup = source->setup;
	const struct score_listener *listener = source->listener;
	const struct game *game = setup_game(setup);
	struct hand_reader reader = {.source = source};
	struct why *why = &source->why;
	struct span line;

	source->line = 1;
	if (!settings_apply(&setup->settings, game, &reader.rules, why))
		return false;
	reader.pack = game_pack(game, &reader.rules, 2);
	bool scored = reader.rules.scoring.by_points, warned = scored;

	while (input_line(source->in, &line)) {
		source->line = source->in->line;
		if (!read_hand(&reader, line) ||
		    !card_list_fits(&reader.hand.cards, reader.pack, why))
			return false;
		if (reader.hand.kind == ENTRY_NONE)
			continue;
		if (!warned)
			source_warn_unscored(source, &reader.rules);
		warned = true;
		if (!listener->hand(listener->context,
			scored ? reader.hand.points : 0, why))
			return false;
	}
	return source_check_end(source);
}
