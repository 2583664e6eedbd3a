/* The forms that a replay can be written in. */
#ifndef REPLAY_FORMAT_H
#define REPLAY_FORMAT_H

#include "scene/playback.h"

struct format {
	/* Writes one step.  It may use `scratch`, which starts empty. */
	void (*write)(struct output *out, const struct playback *playback,
	    struct output *scratch);

	/* If this is set, it is called once, after the last step. */
	void (*finish)(struct output *out, const struct playback *playback);
};

extern const struct format format_text, format_json, format_html;

#endif
