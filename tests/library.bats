# The C tests of the engine, and the shape of the tree.

load common

unit() {
	run "$BUILD/tests/unit/$1"
	says 0
}

@test "the card reader takes every typed form, and guesses at none" {
	unit cards
}

@test "lines read the same in every encoding, however the reads fall" {
	unit input
}

@test "names compare across spellings, and text is escaped for each format" {
	unit text
}

@test "shuffles are uniform" {
	unit shuffle
}

@test "the contract search agrees with brute force, under mixes of rules" {
	unit melds
}

@test "every game conforms, and hides its cards, under mixes of rules" {
	unit conformance
}

@test "a folder of lib includes only those before it" {
	local folder order
	order='text|report|term|cards|process|melds|engine|scores|search|games|record|scene|table|api|python|cli|'
	for folder in "$ROOT"/lib/*; do
		assert_regex "|$order" "\|${folder##*/}\|"
		run grep -rP "^#include \"(?!(${order%%"${folder##*/}|"*}${folder##*/})/)" "$folder"
		says 1
	done
}

@test "a game or a program includes no other's folder" {
	local folder others
	others=$(find "$ROOT/cmd" "$ROOT/lib/games" -mindepth 1 -maxdepth 1 -type d)
	for folder in $others; do
		try "cd '$ROOT'; grep -rl '^#include \"${folder#"$ROOT"/*/}/' cmd lib |
			grep -v '^${folder#"$ROOT"/}/'"
		says 1
	done
}

@test "no code outside lib/games names a game" {
	# Strings and comments are dropped, since examples of use name games.
	cat >names.py <<-'END'
		import pathlib, re, sys
		for path in pathlib.Path(sys.argv[1]).glob("[cl][mi][db]/**/*.[ch]"):
		    code = re.sub(r'/\*.*?\*/|"(\\.|[^"\\\n])*"', "''", path.read_text(), flags=re.S)
		    named = re.search(r"(?i)(\b|_)(eights|deuces)(\b|_)|games\[[1-9]", code)
		    asked = re.search(r"game->\w+, ''\)", code)
		    if named or asked:
		        print(path.relative_to(sys.argv[1]))
	END
	run python3 names.py "$ROOT"
	assert_line lib/games/eights/eights.c
	try "python3 names.py '$ROOT' | grep -v ^lib/games/"
	says 1
}

@test "no files call each other in a circle" {
	local object objects
	objects=$(cd "$ROOT" && find cmd lib -name '*.c' ! -path 'cmd/bots/*' | sed 's/c$/o/')
	# A game's table points at its functions, so only calls count.
	for object in $objects; do
		nm -g "$BUILD/obj/$object" | awk -v file="$object" '
			$1 == "U" { print "calls", $2, file }
			$2 == "T" { print "defines", $3, file }'
	done | sort -r | awk '
		$1 == "defines" { home[$2] = $3 }
		$1 == "calls" && $2 in home { print $3, home[$2] }' >calls
	assert [ "$(wc -l <calls)" -gt 100 ]
	run tsort calls
	assert_success
}

@test "no two folders give one name to different things" {
	try "nm -g --defined-only '$BUILD/libinternal.a' | awk 'NF == 3 { print \$3 }' | sort | uniq -d"
	says 0
	try "grep -rhoE '^(struct|enum) \w+ \{' '$ROOT/lib' '$ROOT/cmd' --include='*.h' | sort | uniq -d"
	says 0
}
