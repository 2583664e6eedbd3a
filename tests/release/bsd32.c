/* What deal needs of libbsd, for a 32-bit build on a 64-bit machine. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

const char *
getprogname(void)
{
	return "deal";
}

size_t
strlcpy(char *dst, const char *src, size_t siz)
{
	return (size_t)snprintf(dst, siz, "%s", src);
}

size_t
strlcat(char *dst, const char *src, size_t siz)
{
	size_t used = strlen(dst);

	return used + strlcpy(dst + used, src, siz - used);
}
