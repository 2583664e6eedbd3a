#!/bin/sh
# A short tour: a game of each kind, and a hand as a family would type it.
set -eu

show() {
	printf '\n$ %s\n' "$1"
	sh -c "$1"
}

show 'referee -g eights -s 9 @greedy @search | tail'
show 'referee -s 1 --names Ann,Bob,Cy @greedy @greedy @greedy | score'
show 'meld-check -r 2 kh kd 2c 5s 6s 7s 8s 9d 4c'
show 'score ace, two kings and 7'
