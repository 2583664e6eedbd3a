#include "report/json.h"

#include <assert.h>
#include <stdarg.h>
#include <stdio.h>

enum { INDENT = 2 };

static void
write_quoted(struct json *json, struct span text)
{
	struct output *out = json->out;

	output_char(out, '"');
	for (; text.at < text.end; text.at++) {
		char c = *text.at;

		if (c == '"' || c == '\\')
			output_char(out, '\\');
		if ((unsigned char)c < ' ' || (c == '<' && json->in_page))
			output_printf(out, "\\u%04x", (unsigned)c);
		else
			output_char(out, c);
	}
	output_char(out, '"');
}

static void
start_line(struct json *json)
{
	output_char(json->out, '\n');
	for (int i = 0; i < json->indent; i++)
		output_char(json->out, ' ');
}

static void
start_value(struct json *json, const char *key)
{
	struct json_level *level = &json->levels[json->depth];

	if (level->filled)
		output_char(json->out, ',');
	if (level->in_lines)
		start_line(json);
	else if (level->filled && json->spaced)
		output_char(json->out, ' ');
	level->filled = json->depth > 0;
	if (key == NULL)
		return;
	write_quoted(json, span_of(key));
	output_char(json->out, ':');
	if (json->spaced)
		output_char(json->out, ' ');
}

static void
open_level(struct json *json, const char *key, char opener, char closer)
{
	assert(json->depth < JSON_DEPTH_MAX);
	start_value(json, key);
	output_char(json->out, opener);
	json->levels[++json->depth] = (struct json_level){.closer = closer};
}

void
json_object(struct json *json, const char *key)
{
	open_level(json, key, '{', '}');
}

void
json_array(struct json *json, const char *key)
{
	open_level(json, key, '[', ']');
}

void
json_in_lines(struct json *json)
{
	json->levels[json->depth].in_lines = true;
	json->indent += INDENT;
}

void
json_end(struct json *json)
{
	assert(json->depth > 0);
	const struct json_level *level = &json->levels[json->depth--];

	if (level->in_lines) {
		json->indent -= INDENT;
		start_line(json);
	}
	output_char(json->out, level->closer);
	if (json->depth == 0)
		output_char(json->out, '\n');
}

void
json_raw(struct json *json, const char *key, struct span value)
{
	start_value(json, key);
	output_span(json->out, value);
}

void
json_null(struct json *json, const char *key)
{
	json_raw(json, key, span_of("null"));
}

void
json_bool(struct json *json, const char *key, bool value)
{
	json_raw(json, key, span_of(value ? "true" : "false"));
}

void
json_span(struct json *json, const char *key, struct span text)
{
	start_value(json, key);
	write_quoted(json, text);
}

void
json_string(struct json *json, const char *key, const char *text)
{
	if (text == NULL)
		json_null(json, key);
	else
		json_span(json, key, span_of(text));
}

void
json_take(struct json *json, const char *key, struct output *text)
{
	json_span(json, key, output_held(text));
	if (json->out->error == 0)
		json->out->error = text->error;
	output_clear(text);
}

void
json_int(struct json *json, const char *key, int64_t number)
{
	uint64_t size = (uint64_t)number;

	start_value(json, key);
	if (number < 0)
		output_char(json->out, '-');
	output_number(json->out, number < 0 ? -size : size);
}

void
json_number(struct json *json, const char *key, const char *format, ...)
{
	char digits[OUTPUT_ROOM_MAX];
	va_list values;

	va_start(values, format);
	vsnprintf(digits, sizeof(digits), format, values);
	va_end(values);
	json_raw(json, key, span_of(digits));
}
