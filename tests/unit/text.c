/* Names compare, text is escaped, and Windows-1252 is read, as promised. */
#include "check.h"
#include "text/encoding.h"
#include "text/escape.h"
#include "text/name.h"

static struct name
named(const char *text)
{
	struct name name;

	name.size = strlcpy(name.text, text, sizeof(name.text));
	return name;
}

static bool
same(const char *one, const char *other)
{
	struct name a = named(one), b = named(other);

	CHECK(name_same(&a, &b) == name_same(&b, &a));
	return name_same(&a, &b);
}

static int
distance(const char *typed, const char *known)
{
	struct name name = named(known);

	return name_distance(span_of(typed), &name);
}

static void
check_names(void)
{
	CHECK(same("Nguy\u1ec5n", "NGUYE\u0302\u0303N"));
	CHECK(same("Nguy\u1ec5n", "nguy\u00ea\u0303n"));
	CHECK(same("Vi\u1ec7t", "Vie\u0302\u0323t"));
	CHECK(same("\ud55c", "\u1112\u1161\u11ab"));
	CHECK(same("\u01f0", "J\u030c"));
	CHECK(same("Mary Jo", "maryjo") && same("O'Neil", "o’ neil"));
	CHECK(same("Νίκος", "ΝΊΚΟΣ") && same("İpek", "ipek"));
	CHECK(!same("Nguy\u1ec5n", "Nguy\u00ean") && !same("Zoë", "Zoe"));
	CHECK(!same("Weiß", "Weiss") && !same("Ann", "Anna"));

	CHECK(distance("nguye\u0302\u0303n", "Nguy\u1ec5n") == 1);
	CHECK(distance("Nguyen", "Nguye\u0302\u0303n") == 1);
	CHECK(distance("Grandma", "Grandma Jo") == 1);
	CHECK(distance("B\xff\xff", "Bob") == 2);
}

static bool
holds(struct span text, const char *wanted)
{
	return span_size(text) == strlen(wanted) &&
	    memcmp(text.at, wanted, span_size(text)) == 0;
}

static void
check_escape(void (*escape)(struct output *, struct span), const char *text,
    const char *wanted)
{
	struct output out;

	output_open(&out, OUTPUT_MEMORY);
	escape(&out, span_of(text));
	CHECK_THAT(holds(output_held(&out), wanted), "'%s'",
	    quote(output_held(&out)).text);
	output_close(&out);
}

static void
check_repair(void)
{
	enum { LONG = 3000 };
	char euros[LONG];
	struct output room;

	output_open(&room, OUTPUT_MEMORY);
	CHECK(holds(encoding_repair(span_of("Zoë"), &room), "Zoë"));
	CHECK(
	    holds(encoding_repair(span_of("\xeb \x92\x81!"), &room), "ë ’?!"));
	memset(euros, 0x80, LONG);
	CHECK(span_size(encoding_repair((struct span){euros, euros + LONG},
		  &room)) == LONG * strlen("€"));
	output_close(&room);
}

int
main(void)
{
	check_names();
	check_escape(escape_tsv, "\"=a\tb", "'\"=a b");
	check_escape(escape_terminal, "é\t\033[m\x9b", "é\t\ufffd[m\ufffd");
	check_escape(escape_html, "<é&'\">", "&lt;é&amp;&#39;&quot;&gt;");
	check_escape(escape_csv, "", "");
	check_escape(escape_csv, "-1", "'-1");
	check_escape(escape_csv, "a\nb", "\"a\nb\"");
	check_escape(escape_csv, "=\"a\";b", "\"'=\"\"a\"\";b\"");
	check_repair();
}
