/*
 * The shell of a web page.  A page that is saved as one file holds its styles
 * and scripts.  A page that is served gives their addresses instead, and then
 * the shell has nothing inline for a content security policy to refuse.
 */
#ifndef REPORT_PAGE_H
#define REPORT_PAGE_H

#include "text/output.h"

enum { PAGE_STYLES_MAX = 3 };

/* Makes a span of an array that holds a built-in file, such as "x.css.inc". */
#define PAGE_FILE(bytes) \
	((struct span){  \
	    (const char *)(bytes), (const char *)(bytes) + sizeof(bytes)})

/* All but the title may be left as zeros. */
struct page_head {
	const char *title;
	struct span styles[PAGE_STYLES_MAX];
	const char *style_address,
	    *script_address; /* The script is deferred. */
};

/* Writes all that comes before the content of the body. */
void page_open(struct output *out, const struct page_head *head);
void page_close(struct output *out);

/* Writes a script at this place in the body.  It must not hold "</script". */
void page_script(struct output *out, struct span script);

/*
 * Writes an element that holds text, on a line of its own.  The tag may have
 * attributes, as in "p class=\"warning\"".
 */
void page_element(struct output *out, const char *tag, struct span text);

/*
 * Writes such an element for each line that an output in memory holds, and
 * empties the output.
 */
void page_lines(struct output *out, const char *tag, struct output *text);

#endif
