/*
 * Fits the network's weights to the samples on standard input, and prints them
 * as lib/games/deuces/bot/weights.c.  It minimises the squared errors, after
 * taking out the error that all moves of a sample share.  The method is Adam
 * with weight decay.
 */
#include <err.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "games/deuces/bot/network.h"
#include "samples.h"

enum {
	PASSES = 6,
	BATCH = 256,
	WARM_UP = 200, /* The rate rises over this many steps. */
	HELD_OUT = 16  /* One sample in so many only tests the fit. */
};

static const float rate = 0.003F, decay = 0.04F;

/* An output of 1 stands for this many points. */
static const float scale = 10;

/* There is a row for each feature, and a last row for the output weights. */
typedef float matrix[FEATURES + 1][UNITS];

static matrix weights, gradients, mean_gradients, mean_squares;

/* One move on its way through the network. */
struct activations {
	float features[FEATURES], units[UNITS];
};

static float
forward(struct activations *activations, const int8_t features[FEATURES])
{
	float sums[UNITS] = {0}, output = 0;

	for (int i = 0; i < FEATURES; i++) {
		float feature = activations->features[i] =
		    (float)features[i] / (float)FEATURE_ONE;

		for (int unit = 0; unit < UNITS && features[i] != 0; unit++)
			sums[unit] += feature * weights[i][unit];
	}
	for (int unit = 0; unit < UNITS; unit++) {
		activations->units[unit] = sums[unit] > 0 ? sums[unit] : 0;
		output += activations->units[unit] * weights[FEATURES][unit];
	}
	return output;
}

static void
backward(const struct activations *activations, float error)
{
	float deltas[UNITS];

	for (int unit = 0; unit < UNITS; unit++) {
		gradients[FEATURES][unit] += error * activations->units[unit];
		deltas[unit] = activations->units[unit] > 0 ?
		    error * weights[FEATURES][unit] :
		    0;
	}
	for (int i = 0; i < FEATURES; i++) {
		float feature = activations->features[i];

		for (int unit = 0; unit < UNITS; unit++)
			gradients[i][unit] += feature * deltas[unit];
	}
}

static void
backpropagate(const struct training_sample *sample)
{
	struct activations activations[SHORTLIST_MAX];
	float errors[SHORTLIST_MAX], shared = 0;

	for (int i = 0; i < sample->count; i++) {
		errors[i] = forward(&activations[i], sample->features[i]) -
		    sample->payoffs[i] / scale;
		shared += errors[i] / (float)sample->count;
	}
	for (int i = 0; i < sample->count; i++)
		backward(&activations[i], errors[i] - shared);
}

static void
descend(float step)
{
	for (int i = 0; i <= FEATURES; i++)
		for (int unit = 0; unit < UNITS; unit++) {
			float gradient = gradients[i][unit];
			float *mean = &mean_gradients[i][unit];
			float *square = &mean_squares[i][unit];

			*mean += 0.1F * (gradient - *mean);
			*square += 0.005F * (gradient * gradient - *square);
			weights[i][unit] -= step *
			    (*mean / (sqrtf(*square) + 1e-6F) +
				decay * weights[i][unit]);
			/* With 0, an idle unit would get slow denormals. */
			gradients[i][unit] = 1e-15F;
		}
}

static void
fit(const struct training_sample *samples, int count)
{
	int steps = count / BATCH * PASSES;
	struct rng rng = {1};

	for (int i = 0; i <= FEATURES; i++)
		for (int unit = 0; unit < UNITS; unit++)
			weights[i][unit] =
			    (float)(rng_below(&rng, 401) - 200) / 1000;
	for (int step = 0; step < steps; step++) {
		for (int i = 0; i < BATCH; i++)
			backpropagate(&samples[rng_below(&rng, count)]);
		descend(rate * fminf((float)step / (float)WARM_UP, 1) *
		    (float)(steps - step) / (float)steps);
	}
}

/* Gives the mean payoff of the network's choice, less that of @greedy's. */
static double
gain(const struct training_sample *samples, int count)
{
	double values[SHORTLIST_MAX] = {0}, sum = 0;
	struct activations activations;

	for (const struct training_sample *at = samples; at < samples + count;
	     at++) {
		for (int i = 0; i < at->count; i++)
			values[i] = forward(&activations, at->features[i]);
		sum += at->payoffs[best_of(values, at->count)] - at->payoffs[0];
	}
	return sum / count;
}

static void
print(void)
{
	puts("/* Written by `make weights`. */\n"
	     "#include \"games/deuces/bot/network.h\"\n\n"
	     "const int16_t network_weights[UNITS][FEATURES + 1] = {");
	for (int unit = 0; unit < UNITS; unit++) {
		putchar('{');
		for (int i = 0; i < FEATURES; i++)
			printf("%ld, ",
			    lroundf(weights[i][unit] * (float)WEIGHT_ONE));
		printf("%ld},\n",
		    lroundf(
			weights[FEATURES][unit] * scale * (float)WEIGHT_ONE));
	}
	puts("};");
}

static struct training_sample *
read_samples(int *count)
{
	struct training_sample *samples = NULL;
	size_t room = BATCH, held = 0;

	do {
		room *= 2;
		samples = reallocarray(samples, room, sizeof(*samples));
		if (samples == NULL)
			err(2, "cannot hold the samples");
		held +=
		    fread(samples + held, sizeof(*samples), room - held, stdin);
	} while (held == room);
	if (ferror(stdin))
		err(2, "cannot read the samples");
	if (held / 2 < BATCH)
		errx(2, "%zu samples are too few", held);
	*count = (int)held;
	return samples;
}

int
main(void)
{
	int count;
	struct training_sample *samples = read_samples(&count);
	int tests = count / HELD_OUT;

	fit(samples + tests, count - tests);
	fprintf(stderr, "%.3f points gained a choice, in %d held back of %d\n",
	    gain(samples, tests), tests, count);
	free(samples);
	print();
	if (fflush(stdout) != 0)
		err(2, "cannot write the weights");
}
