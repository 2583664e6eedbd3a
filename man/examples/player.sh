#!/bin/sh
# usage: player.sh SEAT-URL
# Plays a seat of cardroom(6) with its first legal move, and prints the places.
set -eu

scene=$(curl -fsS "$1/scene")
field() {
	printf '%s\n' "$scene" | jq -r "$1"
}

while [ "$(field .over)" = false ]; do
	step=$(field .step)
	move=$(field '.legal[0] // empty')
	# A move that has become stale is refused, and the next scene says why.
	[ -z "$move" ] || curl -sS -o /dev/null -d "$move" "$1/move?step=$step"
	scene=$(curl -fsS "$1/scene?after=$step")
done
field '.seats[] | "\(.place) \(.name)"'
