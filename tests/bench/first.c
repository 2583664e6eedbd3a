/* A minimal bot: it answers each `go` with the first move that is listed. */
#include <stdio.h>
#include <string.h>
#include <unistd.h>

int
main(void)
{
	static char line[1 << 16];

	while (fgets(line, sizeof(line), stdin) != NULL) {
		if (strncmp(line, "go ", 3) != 0)
			continue;
		size_t size = strcspn(line + 3, ";\n");

		line[3 + size] = '\n';
		if (write(STDOUT_FILENO, line + 3, size + 1) < 0)
			return 1;
	}
}
