/*
 * The one JSON form of a scene.  It has all that a page needs in order to draw
 * a table and to play at it, so that the page holds no rules.
 *
 * Seats and rows count from 1, and what is not known is null.  Words are a list
 * of parts, each of which is a string, {"card": "3C"} or {"seat": 2}.  A member
 * in brackets is left out where it does not apply.
 *
 *	game, title	the game's name, and the table's title
 *	rules		the rules, as a list of sentences
 *	house_rules	those of them that the standard game lacks
 *	viewer		the seat whose view this is, or null
 *	scoring		by_points, highest_wins, rounds, target
 *	wilds		the wild cards
 *	round, goal	the round's number, and what it asks for
 *	by_rank		whether hands are best sorted by rank
 *	seats		name, [total, points, place, winner, fault, remark,
 *luck] hands		cards, and a count of the hidden ones
 *	stock		its size
 *	pile		top, size, [suit, note]
 *	rows		seat, kind, cards, and what each wild card stands_for
 *	turn, next	the seat that moves now, and the seat after it
 *	offer		the card that the seats off turn are offered
 *	outcome, over	how the round ended, and whether the game has
 *	events		kind, words, [seat, move, public, shuffled, comments,
 *			review].  The `public` words name no drawn card.
 *	need, question	words for the seat that is called "You"
 *	legal		what the viewer may answer, which after a round is
 *"next" choices		for each of those: text, words, label, [card,
 *from, row, onward_row, routine, preferred, warning, rows]
 */
#ifndef SCENE_JSON_H
#define SCENE_JSON_H

#include "report/json.h"
#include "scene/scene.h"

/* Writes the members into an object that the caller opens and ends. */
void scene_write_json(struct json *json, const struct scene *scene);

/*
 * Writes only the events, and the members that differ from an earlier scene of
 * the same game.  An entry of seats, hands or rows that is the same is null.
 */
void scene_write_changes(
    struct json *json, const struct scene *scene, const struct scene *earlier);

/* These write parts that other formats share. */
void scene_json_size(struct json *json, const char *key, int size);
void scene_json_cards(
    struct json *json, const char *key, const card *cards, int count);
void scene_json_move(struct json *json, const char *key,
    const struct game *game, const struct move *move);
void scene_json_lines(struct json *json, const char *key, struct span lines);
void scene_json_outcome(struct json *json, const struct scene *scene);

/* Writes the prose that an output holds as words, and empties the output. */
void scene_json_prose(struct json *json, const char *key, struct output *prose);

/* Writes the members of a review, without its words. */
void scene_json_review(struct json *json, const struct annotation *review);

#endif
