/* Writes a replay as one page: the viewer, and then its data. */
#include "replay/format.h"
#include "scene/viewer.h"

static void
write_html(
    struct output *out, const struct playback *playback, struct output *scratch)
{
	(void)scratch;
	if (playback->first && playback->games == 1)
		viewer_open(out, false);
	playback_write_step(out, playback);
}

static void
finish_html(struct output *out, const struct playback *playback)
{
	if (playback->games == 0)
		viewer_open(out, false);
	viewer_close(out);
}

const struct format format_html = {.write = write_html, .finish = finish_html};
