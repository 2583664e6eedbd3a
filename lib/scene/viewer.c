#include "scene/viewer.h"

#include "report/page.h"

static const unsigned char draw_css[] = {
#include "scene/draw.css.inc"
};
static const unsigned char draw_js[] = {
#include "scene/draw.js.inc"
};
static const unsigned char viewer_html[] = {
#include "scene/viewer.html.inc"
};
static const unsigned char viewer_css[] = {
#include "scene/viewer.css.inc"
};
static const unsigned char viewer_js[] = {
#include "scene/viewer.js.inc"
};

#define WHOLE(bytes)                                                         \
	{                                                                    \
		(const char *)(bytes), (const char *)(bytes) + sizeof(bytes) \
	}

const struct span drawing_style = WHOLE(draw_css);
const struct span drawing_script = WHOLE(draw_js);
const struct span viewer_style = WHOLE(viewer_css);
const struct span viewer_script = WHOLE(viewer_js);

void
viewer_open(struct output *out, bool served)
{
	struct page_head head = {.title = "Replay"};

	if (served) {
		head.style_address = "viewer.css";
		head.script_address = "viewer.js";
	} else {
		head.styles[0] = drawing_style;
		head.styles[1] = viewer_style;
	}
	page_open(out, &head);
	output_span(out, PAGE_FILE(viewer_html));
	if (!served) {
		page_script(out, drawing_script);
		page_script(out, viewer_script);
	}
	output_text(
	    out, "<script id=\"steps\" type=\"application/x-ndjson\">\n");
}

void
viewer_close(struct output *out)
{
	output_text(out, "</script>\n");
	page_close(out);
}
