#include "scores/date.h"

#include <stdio.h>
#include <time.h>

/* Puts a slash between the parts, and leaves out what strptime() refuses. */
static struct label
with_slashes(struct span text)
{
	struct label plain = {""};

	while (!span_empty(text)) {
		struct span part = {text.at, text.at};
		bool digits = ascii_digit(*text.at);
		size_t used = strlen(plain.text);

		while (part.end < text.end &&
		    (digits ? ascii_digit(*part.end) : ascii_letter(*part.end)))
			part.end++;
		text.at = part.end + span_empty(part);
		part.end -= span_is(part, "sept");
		if (!span_among(part, "|st|nd|rd|th|"))
			snprintf(plain.text + used, sizeof(plain.text) - used,
			    "%s%.*s", used > 0 ? "/" : "", (int)span_size(part),
			    part.at);
	}
	return plain;
}

/* strptime() takes 26 for a whole year, and lets February have a 31st. */
static int
day_of(const char *text, const char *format)
{
	struct tm date = {0};
	const char *end = strptime(text, format, &date);
	int day = date.tm_mday;

	if (end == NULL || *end != '\0' || date.tm_year < 0)
		return NO_DAY;
	timegm(&date);
	return date.tm_mday != day ?
	    NO_DAY :
	    (date.tm_year + 1900) * 10000 + (date.tm_mon + 1) * 100 + day;
}

int
date_read(struct span text, enum date_order order)
{
	static const char *const formats[][6] = {
	    [DATES_DMY] = {"%Y/%m/%d", "%d/%b/%Y", "%b/%d/%Y", "%d/%m/%Y",
		"%d/%m/%y", "%d/%b/%y"},
	    [DATES_MDY] = {"%Y/%m/%d", "%d/%b/%Y", "%b/%d/%Y", "%m/%d/%Y",
		"%m/%d/%y", "%d/%b/%y"}};
	struct label plain = with_slashes(text);
	/* The 20 of "3 Jan 20" may be an hour, but not that of 3-Jan-20. */
	int count = LENGTH(formats[0]) -
	    (memchr(text.at, ' ', span_size(text)) != NULL);
	int days[] = {NO_DAY, NO_DAY, NO_DAY};

	for (int way = DATES_DMY; way <= DATES_MDY; way++)
		for (int i = 0; i < count && days[way] == NO_DAY; i++)
			days[way] = day_of(plain.text, formats[way][i]);
	if (days[DATES_DMY] == NO_DAY || days[DATES_DMY] == days[DATES_MDY])
		days[DATES_UNSTATED] = days[DATES_MDY];
	else if (days[DATES_MDY] == NO_DAY)
		days[DATES_UNSTATED] = days[DATES_DMY];
	return days[order];
}

struct label
date_text(int day)
{
	struct label label = {""};

	if (day != NO_DAY)
		snprintf(label.text, sizeof(label.text), "%04d-%02d-%02d",
		    day / 10000, day / 100 % 100, day % 100);
	return label;
}
