#include "scores/people.h"

#include "text/array.h"

/* Returns the first of the people whose names are the same as this one. */
static struct person *
first_namesake(struct people *people, const struct name *name)
{
	struct name_key key;

	if (people->by_key == NULL)
		sh_new_strdup(people->by_key);
	name_make_key(name, &key);
	return shget(people->by_key, key.text);
}

/* Seats the first person of that name who has no seat yet, if there is one. */
static struct person *
claim(struct people *people, const struct name *name, bool same_spelling)
{
	for (struct person *person = first_namesake(people, name);
	     person != NULL; person = person->namesake)
		if (person->last_game != people->games &&
		    (!same_spelling ||
			strcmp(person->name.text, name->text) == 0)) {
			person->last_game = people->games;
			return person;
		}
	return NULL;
}

static struct person *
add_person(struct people *people, const struct name *name)
{
	struct person *person = array_resize(NULL, sizeof(*person));
	struct person *last = first_namesake(people, name);
	struct name_key key;

	*person = (struct person){.name = *name,
	    .last_game = people->games,
	    .earlier = people->latest};
	name_make_key(name, &key);
	while (last != NULL && last->namesake != NULL)
		last = last->namesake;
	if (last != NULL)
		last->namesake = person;
	else
		shput(people->by_key, key.text, person);
	people->count++;
	return people->latest = person;
}

void
people_seat(struct people *people, const struct name *const *names, int seats,
    struct person **seated)
{
	people->games++;
	/* Exact spellings go first, so that Sam and sam never change places. */
	for (int seat = 0; seat < seats; seat++)
		seated[seat] = claim(people, names[seat], true);
	for (int seat = 0; seat < seats; seat++) {
		const struct name *name = names[seat];

		if (seated[seat] == NULL)
			seated[seat] = claim(people, name, false);
		if (seated[seat] == NULL)
			seated[seat] = add_person(people, name);
	}
}

void
people_free(struct people *people)
{
	while (people->latest != NULL) {
		struct person *person = people->latest;

		people->latest = person->earlier;
		free(person);
	}
	shfree(people->by_key);
	*people = (struct people){0};
}

/* Comparing every pair of names is slow, and a crowd has many near ones. */
enum { COMPARED_PEOPLE_MAX = 200 };

/* Pairs each person who came after `known` with the near names of others. */
static void
add_pairs(struct spellings *spellings, const struct person *known)
{
	const struct people *people = &spellings->people;

	for (const struct person *added = people->latest; added != known;
	     added = added->earlier)
		for (const struct person *other = known;
		     other != NULL && spellings->pair_count < NEAR_PAIRS_MAX;
		     other = other->earlier)
			if (name_near(&other->name, &added->name))
				spellings->pairs[spellings->pair_count++] =
				    (struct near_pair){other, added};
}

/* Two who sit at one table are two people, however near their names are. */
static void
drop_pairs_who_met(struct spellings *spellings)
{
	int64_t game = spellings->people.games;
	int kept = 0;

	for (int i = 0; i < spellings->pair_count; i++) {
		struct near_pair pair = spellings->pairs[i];

		if (pair.first->last_game != game ||
		    pair.second->last_game != game)
			spellings->pairs[kept++] = pair;
	}
	spellings->pair_count = kept;
}

const struct scorecard *
spellings_apply(struct spellings *spellings, const struct scorecard *scores)
{
	const struct person *known = spellings->people.latest;
	const struct name *names[PLAYERS_MAX];
	struct person *seated[PLAYERS_MAX];
	bool same = true;

	for (int seat = 0; seat < scores->seats; seat++)
		names[seat] = &scores->players[seat].name;
	people_seat(&spellings->people, names, scores->seats, seated);
	if (spellings->people.count <= COMPARED_PEOPLE_MAX)
		add_pairs(spellings, known);
	drop_pairs_who_met(spellings);
	for (int seat = 0; seat < scores->seats; seat++)
		same &= strcmp(seated[seat]->name.text,
			    scores->players[seat].name.text) == 0;
	if (same)
		return scores;
	scorecard_copy(&spellings->respelled, scores);
	for (int seat = 0; seat < scores->seats; seat++)
		spellings->respelled.players[seat].name = seated[seat]->name;
	return &spellings->respelled;
}

void
spellings_free(struct spellings *spellings)
{
	people_free(&spellings->people);
	scorecard_free(&spellings->respelled);
}
