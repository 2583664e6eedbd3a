/*
 * Writes a replay as one page: the viewer, and then its data.  The data comes
 * last, so that a page that was cut short still shows what it has.
 */
#include "replay/format.h"
#include "report/page.h"

static const unsigned char markup[] = {
#include "replay/viewer.html.inc"
};
static const unsigned char style[] = {
#include "replay/viewer.css.inc"
};
static const unsigned char script[] = {
#include "replay/viewer.js.inc"
};

static void
write_viewer(struct output *out)
{
	page_open(out,
	    &(struct page_head){
		.title = "Replay", .styles = {PAGE_FILE(style)}});
	output_span(out, PAGE_FILE(markup));
	page_script(out, PAGE_FILE(script));
	output_text(
	    out, "<script id=\"steps\" type=\"application/x-ndjson\">\n");
}

static void
write_html(
    struct output *out, const struct playback *playback, struct output *scratch)
{
	(void)scratch;
	if (playback->first && playback->games == 1)
		write_viewer(out);
	playback_write_step(out, playback);
}

static void
finish_html(struct output *out, const struct playback *playback)
{
	if (playback->games == 0)
		write_viewer(out);
	output_text(out, "</script>\n");
	page_close(out);
}

const struct format format_html = {.write = write_html, .finish = finish_html};
