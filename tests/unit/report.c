/* The grid in each format, the JSON emitter, and the page shell. */
#include "check.h"
#include "report/grid.h"
#include "report/json.h"
#include "report/page.h"

static struct output out;

static const char *
written(void)
{
	output_char(&out, '\0');
	output_clear(&out);
	return out.start;
}

static void
expect(const char *wanted)
{
	const char *text = written();

	CHECK_THAT(strcmp(text, wanted) == 0, "wrote\n%s", text);
}

static void
print_sample(struct grid grid)
{
	grid.out = &out;
	grid_headings(&grid, "name|mean|move");
	grid_end_row(&grid);
	grid_text(&grid, "=日本,<");
	grid_figure(&grid, "%.1f", -1.5);
	grid_note(&grid, "%d", 2);
	grid_attributes(&grid, "class=\"low\"");
	grid_textf(&grid, "%s", "draw");
	grid_end_row(&grid);
	grid_start_foot(&grid);
	grid_text(&grid, "\"+a\"");
	grid_int(&grid, -7);
	grid_text(&grid, "");
	grid_end_row(&grid);
	grid_finish(&grid);
}

static void
check_grid(void)
{
	print_sample((struct grid){.indent = 1});
	expect(" name         mean  move\n"
	       " =日本,<  -1.5 (2)  draw\n"
	       " \"+a\"           -7\n");
	print_sample((struct grid){.width = 17, .bold = true});
	expect("\033[1mname         mean\033[m\n"
	       "=日本,<  -1.5 (2)\n"
	       "\033[1m\"+a\"           -7\033[m\n"
	       "\n"
	       "\033[1mname     move\033[m\n"
	       "=日本,<  draw\n"
	       "\033[1m\"+a\"\033[m\n");
	print_sample((struct grid){.format = GRID_TSV});
	expect("name\tmean\tmove\n'=日本,<\t-1.5\tdraw\n'\"+a\"\t-7\t\n");
	print_sample((struct grid){.format = GRID_CSV});
	expect("name,mean,move\n\"'=日本,<\",-1.5,draw\n\"\"\"+a\"\"\",-7,\n");
	print_sample((struct grid){.format = GRID_HTML});
	CHECK(strstr(written(),
	    "</thead>\n<tbody>\n"
	    "<tr><th scope=\"row\"><bdi>=日本,&lt;</bdi></th>"
	    "<td class=\"low\">-1.5<small>2</small></td>"
	    "<td data-left><bdi>draw</bdi></td></tr>\n</tbody>\n<tfoot>\n"));
}

static void
emit_sample(struct json json, bool in_lines)
{
	json.out = &out;
	json_object(&json, NULL);
	json_string(&json, "a", "é\"\\\n<");
	json_array(&json, "b");
	if (in_lines)
		json_in_lines(&json);
	json_int(&json, NULL, INT64_MIN);
	json_string(&json, NULL, NULL);
	json_end(&json);
	json_number(&json, "c", "%.2f", 0.5);
	json_end(&json);
}

static void
check_json(void)
{
	emit_sample((struct json){.in_page = true}, false);
	expect("{\"a\":\"é\\\"\\\\\\u000a\\u003c\","
	       "\"b\":[-9223372036854775808,null],\"c\":0.50}\n");
	emit_sample((struct json){.spaced = true}, true);
	expect("{\"a\": \"é\\\"\\\\\\u000a<\", \"b\": [\n"
	       "  -9223372036854775808,\n  null\n], \"c\": 0.50}\n");
}

static void
check_served_page(void)
{
	page_open(&out,
	    &(struct page_head){.title = "a<b",
		.style_address = "/a.css",
		.script_address = "/a.js?b&c"});
	CHECK(strstr(written(),
	    "\">\n<title>a&lt;b</title>\n"
	    "<link rel=\"stylesheet\" href=\"/a.css\">\n"
	    "<script defer src=\"/a.js?b&amp;c\"></script>\n</head>\n"));
}

int
main(void)
{
	output_open(&out, OUTPUT_MEMORY);
	check_grid();
	check_json();
	check_served_page();
	output_close(&out);
}
