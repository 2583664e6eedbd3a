#include "standings/table.h"

#include <stdlib.h>
#include <string.h>

#include "cards/dice.h"

static uint64_t *
key_at(const struct table *table, size_t slot)
{
	return (void *)(table->items + slot * table->item_size);
}

/* The slot that has the key, or the free one where it belongs. */
static uint64_t *
probe(const struct table *table, uint64_t key)
{
	struct dice dice = {key};
	size_t slot = (size_t)(dice_roll(&dice) % table->slots);

	while (*key_at(table, slot) != key && *key_at(table, slot) != 0)
		slot = slot + 1 == table->slots ? 0 : slot + 1;
	return key_at(table, slot);
}

static bool
grow(struct table *table)
{
	struct table larger = *table;

	larger.slots = table->slots + table->slots / 2 + 16;
	larger.items = calloc(larger.slots, larger.item_size);
	if (larger.items == NULL)
		return false;
	for (size_t slot = 0; slot < table->slots; slot++) {
		const uint64_t *item = table_slot(table, slot);

		if (item != NULL)
			memcpy(probe(&larger, *item), item, table->item_size);
	}
	free(table->items);
	*table = larger;
	return true;
}

void *
table_get(struct table *table, uint64_t key)
{
	uint64_t *item;

	if (table->count >= table->slots / 5 * 4 && !grow(table))
		return NULL;
	item = probe(table, key);
	table->count += *item == 0;
	*item = key;
	return item;
}

void *
table_slot(const struct table *table, size_t slot)
{
	return *key_at(table, slot) == 0 ? NULL : key_at(table, slot);
}

void
table_close(struct table *table)
{
	free(table->items);
	*table = (struct table){.item_size = table->item_size};
}
