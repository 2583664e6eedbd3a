/* A hash table of equal-sized items, each of which starts with its key. */
#ifndef STANDINGS_TABLE_H
#define STANDINGS_TABLE_H

#include <stddef.h>
#include <stdint.h>

/* All zero but for `item_size` is an empty table. */
struct table {
	size_t item_size, count, slots;
	char *items;
};

/*
 * The item with that key, which is not 0; a new one has zeros after the key.
 * It is good until the next call.  NULL without memory.
 */
void *table_get(struct table *table, uint64_t key);

/* The item in a slot, from 0 to slots - 1; NULL if there is none. */
void *table_slot(const struct table *table, size_t slot);

void table_close(struct table *table);

#endif
