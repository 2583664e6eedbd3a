#include "report/page.h"

#include "text/escape.h"

static void
write_link(struct output *out, const char *before, const char *address,
    const char *after)
{
	if (address == NULL)
		return;
	output_text(out, before);
	escape_html(out, span_of(address));
	output_text(out, after);
}

void
page_open(struct output *out, const struct page_head *head)
{
	output_text(out,
	    "<!DOCTYPE html>\n"
	    "<html lang=\"en\">\n"
	    "<head>\n"
	    "<meta charset=\"utf-8\">\n"
	    "<meta name=\"viewport\" "
	    "content=\"width=device-width, initial-scale=1\">\n");
	page_element(out, "title", span_of(head->title));
	for (int i = 0; i < PAGE_STYLES_MAX; i++) {
		if (span_empty(head->styles[i]))
			continue;
		output_text(out, "<style>\n");
		output_span(out, head->styles[i]);
		output_text(out, "</style>\n");
	}
	write_link(out, "<link rel=\"stylesheet\" href=\"", head->style_address,
	    "\">\n");
	write_link(out, "<script defer src=\"", head->script_address,
	    "\"></script>\n");
	output_text(out, "</head>\n<body>\n");
}

void
page_close(struct output *out)
{
	output_text(out, "</body>\n</html>\n");
}

void
page_script(struct output *out, struct span script)
{
	output_text(out, "<script>\n");
	output_span(out, script);
	output_text(out, "</script>\n");
}

void
page_element(struct output *out, const char *tag, struct span text)
{
	output_printf(out, "<%s>", tag);
	escape_html(out, text);
	output_printf(out, "</%.*s>\n", (int)strcspn(tag, " "), tag);
}

void
page_lines(struct output *out, const char *tag, struct output *text)
{
	struct span line;

	for (struct span rest = output_held(text); !span_empty(rest);) {
		span_cut(&rest, '\n', &line);
		page_element(out, tag, line);
	}
	output_clear(text);
}
