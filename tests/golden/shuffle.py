"""The shuffle of deckhand-internals(7).

Usage: shuffle.py SEED GAME ROUND DECKS.  Prints the cards, top first.
"""

import itertools
import math
import struct
import sys

WORD = 2 ** 32
QUARTERS = [(0, 4, 8, 12), (1, 5, 9, 13), (2, 6, 10, 14), (3, 7, 11, 15),
            (0, 5, 10, 15), (1, 6, 11, 12), (2, 7, 8, 13), (3, 4, 9, 14)]


def chacha8(key):
    for block in itertools.count():
        start = struct.unpack(
            "<16I", b"expand 32-byte k" + key + struct.pack("<I12x", block))
        x = list(start)
        for a, b, c, d in QUARTERS * 4:
            for i, j, k, bits in [
                    (a, b, d, 16), (c, d, b, 12), (a, b, d, 8), (c, d, b, 7)]:
                x[i] = (x[i] + x[j]) % WORD
                x[k] ^= x[i]
                x[k] = (x[k] << bits | x[k] >> 32 - bits) % WORD
        yield from ((new + old) % WORD for new, old in zip(x, start))


def shuffled(seed, game, round_number, decks):
    cards = [rank + suit for suit in "CDHS" for rank in "23456789TJQKA"]
    cards *= decks
    words = chacha8(struct.pack("<QQII8x", seed, game, round_number, 0))
    n = len(cards)
    while n > 1:
        sizes = range(n, n - (4 if n >= 4 else 1), -1)
        product = math.prod(sizes)
        word = next(w for w in words if w * product % WORD >= WORD % product)
        for size in sizes:
            index, word = divmod(word * size, WORD)
            cards[index], cards[size - 1] = cards[size - 1], cards[index]
        n -= len(sizes)
    return reversed(cards)


print(*shuffled(*map(int, sys.argv[1:])))
