/*
 * The emitter writes JSON as it is told it, and supplies the punctuation:
 *
 *	struct json json = {.out = out};
 *
 *	json_object(&json, NULL);
 *	json_string(&json, "name", name);
 *	json_array(&json, "totals");
 *	json_int(&json, NULL, total);
 *	json_end(&json);
 *	json_end(&json);
 *
 * Each value takes its key, which is NULL outside an object.  A newline follows
 * the outermost object or array, and then another may start.
 */
#ifndef REPORT_JSON_H
#define REPORT_JSON_H

#include "text/output.h"

enum { JSON_DEPTH_MAX = 16 };

struct json {
	struct output *out;
	bool spaced;  /* A space follows each colon and comma. */
	bool in_page; /* Each `<` is escaped, so that none ends a <script>. */

	/* The rest is private, and starts as zeros. */
	int depth, indent;
	struct json_level {
		char closer;
		bool filled, in_lines;
	} levels[JSON_DEPTH_MAX + 1];
};

void json_object(struct json *json, const char *key);
void json_array(struct json *json, const char *key);

/* Gives a line to each member of the object or array that was just opened. */
void json_in_lines(struct json *json);

/* Closes the innermost object or array. */
void json_end(struct json *json);

/* These write UTF-8 text as a string.  A null pointer is written as null. */
void json_string(struct json *json, const char *key, const char *text);
void json_span(struct json *json, const char *key, struct span text);

/* Writes what an output in memory holds as a string, and empties the output. */
void json_take(struct json *json, const char *key, struct output *text);

void json_null(struct json *json, const char *key);
void json_bool(struct json *json, const char *key, bool value);
void json_int(struct json *json, const char *key, int64_t number);

/* Writes a number in a format such as "%.2f".  It must be finite. */
void json_number(struct json *json, const char *key, const char *format, ...)
    PRINTF_LIKE(3, 4);

/* Writes a value that is JSON already. */
void json_raw(struct json *json, const char *key, struct span value);

#endif
