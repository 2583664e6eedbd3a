/* Cards, melds and moves, with suit signs and colour where there are any. */
#include "cards/name.h"
#include "games/deuces/meld.h"
#include "match/human_show.h"

void
show_card(const struct show *show, card c)
{
	static const char signs[][4] = {"♣", "♦", "♥", "♠", ""};
	int rank = card_rank(c), suit = card_suit(c);
	bool red = suit == DIAMONDS || suit == HEARTS;

	if (red)
		look_style(show->out, show->look, STYLE_RED);
	if (!show->look->signs)
		card_write_name(show->out, c);
	else if (rank == TEN)
		output_printf(show->out, "10%s", signs[suit]);
	else
		output_printf(
		    show->out, "%c%s", rank_letter(rank), signs[suit]);
	if (red)
		look_style(show->out, show->look, STYLE_PLAIN);
}

void
show_meld(const struct show *show, const struct meld *meld)
{
	output_text(show->out, meld->kind == RUN ? "run" : "trip");
	for (int i = 0; i < meld->size; i++) {
		output_char(show->out, ' ');
		show_card(show, meld->cards[i]);
		if (card_is_wild(meld->cards[i])) {
			output_char(show->out, '=');
			show_card(show, meld_stands_for(meld, i));
		}
	}
}

void
show_laydown(const struct show *show, const struct laydown *down)
{
	for (int i = 0; i < down->count; i++) {
		output_text(show->out, i > 0 ? " / " : "");
		show_meld(show, &down->melds[i]);
	}
}

void
show_move(const struct show *show, const struct move *move)
{
	struct output *out = show->out;

	output_text(out, move_word(move->kind));
	if (move->card != NO_CARD) {
		output_char(out, ' ');
		show_card(show, move->card);
	}
	if (move->suit != NO_SUIT)
		output_printf(out, " %ss", suit_word(move->suit));
	if (move->meld != NO_MELD)
		output_field(out, move->meld + 1);
	if (move->run != NO_MELD)
		output_field(out, move->run + 1);
	if (move->end != END_NONE)
		output_text(out, move->end == END_LOW ? " low" : " high");
	if (move->kind == MOVE_DOWN) {
		output_char(out, ' ');
		show_laydown(show, move->down);
	}
}

const char *
show_name(const struct show *show, int seat)
{
	return seat == show->seat ? "You" : show->scene->names[seat].text;
}
