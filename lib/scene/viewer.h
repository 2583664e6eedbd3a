/*
 * The viewer is the page that steps through a replay.  Its data comes last, so
 * that a page that was cut short still shows what it has:
 *
 *	viewer_open(out, false);
 *	playback_write_step(out, &playback);	once for each step
 *	viewer_close(out);
 */
#ifndef SCENE_VIEWER_H
#define SCENE_VIEWER_H

#include "text/output.h"

/* A page that is `served` loads viewer.css and viewer.js from beside itself. */
void viewer_open(struct output *out, bool served);
void viewer_close(struct output *out);

/* These are draw.css and draw.js, which come before any page's own files. */
extern const struct span drawing_style, drawing_script;
extern const struct span viewer_style, viewer_script;

#endif
