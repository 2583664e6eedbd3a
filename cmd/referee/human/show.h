/* A scene as lines of prose, for a person at a terminal. */
#ifndef REFEREE_HUMAN_SHOW_H
#define REFEREE_HUMAN_SHOW_H

#include "scene/narrator.h"
#include "term/display.h"

enum { SHOW_LABEL_WIDTH = sizeof("Your hand: ") - 1 };

/* Says what has just happened at the table. */
void show_event(struct output *out, const struct display *display,
    const struct scene *scene, const struct scene_event *event);

/* Shows the seats, the rows and the pile. */
void show_table(struct output *out, const struct scene *scene);

void show_rows(struct output *out, const struct scene *scene);

/* Shows the viewer's hand, and what it may do. */
void show_question(struct output *out, const struct scene *scene);

#endif
