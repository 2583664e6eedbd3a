#include "text/array.h"

#include <err.h>

/* These two hashes shift bytes into the sign of an int, which does no harm. */
__attribute__((no_sanitize("shift"))) static size_t stbds_siphash_bytes(
    void *p, size_t len, size_t seed);
/* NOLINTNEXTLINE(readability-redundant-declaration) */
__attribute__((no_sanitize("shift"))) size_t stbds_hash_bytes(
    void *p, size_t len, size_t seed);

#define STB_DS_IMPLEMENTATION
#include <stb/stb_ds.h>

void *
array_resize(void *memory, size_t size)
{
	void *resized = realloc(memory, size > 0 ? size : 1);

	if (resized == NULL)
		errx(2, "out of memory");
	return resized;
}
