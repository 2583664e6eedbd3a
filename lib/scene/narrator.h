/*
 * The narrator puts a scene of any game into words, for every front end.  It
 * writes prose, and only the rules and the help end in a newline.
 */
#ifndef SCENE_NARRATOR_H
#define SCENE_NARRATOR_H

#include "scene/scene.h"

/* Writes a seat's name, or "You". */
void narrate_name(struct output *out, const struct scene *scene, int seat);

/* Writes "Ann's" or "yours", which is "Your" if it `opens` a sentence. */
void narrate_owner(
    struct output *out, const struct scene *scene, int seat, bool opens);

/* Gives the voice of the verbs that follow a seat's name. */
enum voice narrate_voice(const struct scene *scene, int seat);

/* Writes a seat's name, and a regular verb that agrees with it. */
void narrate_subject(
    struct output *out, const struct scene *scene, int seat, const char *verb);

/*
 * Tells an event that the viewer sees, in whole sentences.  The end of a round
 * or of the game must be the scene's own.
 */
void narrate_event(struct output *out, const struct scene *scene,
    const struct scene_event *event);

/* Writes the move of an event without its subject, as that viewer sees it. */
void narrate_action(struct output *out, const struct scene *scene,
    const struct scene_event *event, int viewer, enum voice voice);

/* Does the same as a sentence. */
void narrate_move(struct output *out, const struct scene *scene,
    const struct scene_event *event, int viewer);

/* Says what a move that was `reviewed` cost, and what was best. */
void narrate_review(struct output *out, const struct commentary *commentary);

/* Writes the size of a cost, as in "about 3 points". */
void narrate_amount(struct output *out, double amount, bool percent);

/* Says how much of a seat's result was play, and how much the cards. */
void narrate_luck(struct output *out, const struct scene *scene, int seat);

/* An event that is `shuffled` follows this sentence. */
extern const char narration_shuffled[];

/* These are the sentences of a round's end, and those of the game's. */
void narrate_outcome(struct output *out, const struct scene *scene);
void narrate_winners(struct output *out, const struct scene *scene);
void narrate_places(struct output *out, const struct scene *scene);

/*
 * These write a move that could be made now: in plain words, as a person would
 * type it, and for a list in which moves that read the same are given once.
 */
void narrate_choice(
    struct output *out, const struct scene *scene, const struct move *move);
void narrate_typed(
    struct output *out, const struct scene *scene, const struct move *move);
void narrate_listed(
    struct output *out, const struct scene *scene, const struct move *move);

/* Tells the viewer what it is asked, as in "Your turn: draw or take." */
void narrate_question(struct output *out, const struct scene *scene);

/* Says what a hand needs, unless the round is over or the hand is hidden. */
void narrate_need(struct output *out, const struct scene *scene, int seat);

/*
 * Says why a legal move is advised, or why it is better than the `rejected` one
 * if that is not NULL.  If no fact is in its favour, the playouts are named as
 * the only ground.
 */
void narrate_reason(struct output *out, const struct scene *scene,
    const struct move *move, const struct move *rejected);

/*
 * These write plain text, with a line for each topic: the rules as this table
 * plays them, and those of the lines that the standard game lacks.
 */
void narrate_rules(struct output *out, const struct scene *scene);
void narrate_house_rules(struct output *out, const struct scene *scene);

/* Writes the rules for a person who asks, with the house rules labelled. */
void narrate_rules_page(struct output *out, const struct scene *scene);

/* Says how to type each kind of move. */
void narrate_help(struct output *out, const struct scene *scene);

#endif
