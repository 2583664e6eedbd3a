#include "engine/words.h"

#include <stdarg.h>
#include <stdio.h>

#include "cards/read.h"

const struct words *
game_words(const struct game *game)
{
	static const struct words none;

	return game->words != NULL ? game->words : &none;
}

struct goal
game_goal(const struct game *game, const struct rules *rules, int round)
{
	return game_words(game)->goal != NULL && round > 0 ?
	    game->words->goal(rules, round) :
	    (struct goal){""};
}

struct description
decision_describe(const struct decision *decision)
{
	const struct words *words = game_words(decision->game);
	struct description description = {.suit = NO_SUIT,
	    .next = state_next_seat(decision->view, decision->view->turn)};

	if (words->describe != NULL)
		words->describe(decision, &description);
	return description;
}

const char *
decision_kind(const struct decision *decision)
{
	const struct words *words = game_words(decision->game);

	return words->choice_kind != NULL ? words->choice_kind(decision) :
					    "move";
}

const struct move *
decision_find(const struct decision *decision, int kind, card c)
{
	const struct moves *legal = decision->legal;

	for (int i = 0; i < legal->count; i++)
		if (legal->list[i].kind == kind &&
		    (c == NO_CARD || legal->list[i].card == c))
			return &legal->list[i];
	return NULL;
}

bool
decision_read_move(const struct decision *decision, struct span text, int bare,
    struct move *move, struct move_room *room, struct why *why)
{
	const struct game *game = decision->game;
	struct span rest = text, first = span_word(&rest);
	int rank;

	if (game_verb(game, first) != NULL)
		return game_read_move(game, decision->view, decision->seat,
		    text, move, room, why);
	*move = move_of(bare, decision->seat, NO_CARD);
	if (game->notation->read_move(decision->view, text, move, room, why))
		return true;
	/* The card reader's reason stands if the text looks like a card. */
	if (ascii_letter(*first.at) && span_size(first) != 2 &&
	    !rank_read(first, &rank))
		why_set(why, NULL,
		    "'%s' is not a move or a card: help lists what to type",
		    quote(text).text);
	return false;
}

void
words_write_verb(struct output *out, const char *verb, enum voice voice)
{
	output_text(out, verb);
	if (voice == VOICE_NAMED)
		output_text(
		    out, strchr("hosx", verb[strlen(verb) - 1]) ? "es" : "s");
}

void
words_write_move(struct output *out, const struct game *game,
    const struct move *move, enum voice voice)
{
	const struct words *words = game_words(game);
	struct row row;

	words_write_verb(out, game_word(game, move), voice);
	prose_write_card(out, move->card);
	/* A drawn card alone would be read as the card that was taken. */
	if (move->card != NO_CARD || !(move->kind & MOVE_TAKES))
		prose_write_card(out, move->drawn);
	for (int i = 0;
	     words->laid_row != NULL && words->laid_row(move, i, &row); i++) {
		output_text(out, i > 0 ? " / " : " ");
		row_write(out, &row);
	}
}

void
words_write_notation(struct output *out, const struct game *game,
    const struct move *move, enum voice voice)
{
	words_write_move(out, game, move, voice);
	if (game->notation->write_move != NULL &&
	    (move->more == NULL || game_words(game)->laid_row == NULL))
		game->notation->write_move(out, move);
}

void
row_write_cards(struct output *out, const struct row *row)
{
	for (int i = 0; i < row->count; i++) {
		output_text(out, i > 0 ? " " : "");
		output_text(out, prose_card(row->cards[i].card).text);
		if (!row->cards[i].wild)
			continue;
		output_char(out, '=');
		output_text(out, prose_card(row->cards[i].stands_for).text);
	}
}

void
row_write(struct output *out, const struct row *row)
{
	output_text(out, row->kind);
	output_char(out, ' ');
	row_write_cards(out, row);
}

void
words_write_limits(
    struct output *out, const struct game *game, const struct rules *rules)
{
	if (rules->decks != BY_PLAYERS)
		output_printf(out, "Play with %d deck%s.\n", rules->decks,
		    rules->decks == 1 ? "" : "s");
	if (rules_has_given(rules, game, "max-turns"))
		output_printf(out,
		    "A round that nobody has won by turn %d is blocked.\n",
		    rules->max_turns);
}

void
label_set(struct label *label, const char *format, ...)
{
	va_list values;

	va_start(values, format);
	vsnprintf(label->text, sizeof(label->text), format, values);
	va_end(values);
}

void
reason_add(struct reason *reason, const char *format, ...)
{
	va_list values;

	if (reason->count == FACTS_MAX)
		return;
	struct label *fact = &reason->facts[reason->count++];

	va_start(values, format);
	vsnprintf(fact->text, sizeof(fact->text), format, values);
	va_end(values);
}
