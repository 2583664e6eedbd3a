#!/bin/sh
# Prints the deals that the file `deals` pins.
set -eu

for seed in 0 1 42 4294967296 18446744073709551615; do
	deal -s $seed -g eights
	deal -s $seed -p 3 --from 1000000
done
deal -s 7 -g eights -p 8 --from 18446744073709551615
deal -s 7 -g eights -n 2 --from 4 --rule starter=bury --rule cards=9
deal -s 7 -g eights -r 3 --rule target=100
deal -s 7 -p 12 -r 7
deal -s 7 --rule decks=4 --cards 20
