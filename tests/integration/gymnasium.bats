# The wheel, the environments, and the example that learns with it.

load common

setup() {
	common_setup
	if [[ ! -e $BUILD/gymnasium/installed ]]; then
		[[ -z ${CI-} ]] || fail 'Gymnasium is not installed'
		skip 'no Gymnasium: make integration needs micromamba to install it'
	fi
}

python() {
	PYTHONPATH=$BUILD/python timeout 600 "$BUILD/gymnasium/bin/python" -B "$@"
}

holds() {
	python -W error "$ROOT/tests/integration/environment.py" "$1"
}

@test "the environment passes check_env, with no warning" {
	holds checker
}

@test "equal seeds give equal episodes" {
	holds seeds
}

@test "episodes under any rules are the referee's games, with its rewards" {
	holds episodes
}

@test "the actions reach every listed move, and no other" {
	holds actions
}

@test "an observation has what the seat was told" {
	holds observations
}

@test "tables and games that are cut short spread over a file of deals" {
	holds deals
}

@test "a masked action makes the first move, and mistakes are explained" {
	holds mistakes
}

@test "an observation has what each rival took, discarded and passed over" {
	holds rivals
}

@test "observations keep within true bounds" {
	holds bounds
}

@test "a seeded reset gives the learner any seat" {
	holds first_seats
}

@test "a reset adds to the output, and a copy does not" {
	holds output
}

@test "a copy goes on as its original does" {
	holds copies
}

@test "a limit on turns sets truncated" {
	holds turn_limit
}

@test "the vector form steps as single environments do" {
	holds vector
}

@test "a fork neither hangs a reset nor ends an opponent" {
	holds forks
}

@test "an opponent's fault loses its game, with a warning" {
	holds faults
}

@test "every seat can be an agent" {
	holds self_play
}

@test "learn.py learns to beat @random" {
	run -0 python "$ROOT/cmd/bots/learn.py" 1
	# Over 25,600 games, the standard error of a rate is 0.3 points.
	assert_line --regexp '^before: wins (4[89]|5[01])\.'
	assert_line --regexp '^after: wins (6[89]|7.)\.'
}

# plays_from FOLDER: the module there needs no other package, and has its types.
plays_from() {
	run env PYTHONPATH="$1" python3 -S -c 'import deckhand
print(deckhand.Game("eights", 2, 1).moves()[0], deckhand.__file__)'
	says 0 "play 8C C $PWD/$1/deckhand/__init__.py"
	ls "$1"/deckhand{,_env}/py.typed
}

pip() {
	"$BUILD/gymnasium/bin/python" -m pip -q --isolated --no-cache-dir "$@" --no-index 3>&-
}

@test "the wheel has the engine inside it" {
	pip install --target site "$(make -s -C "$ROOT" wheel BUILD="$BUILD")"
	plays_from site
}

@test "pip builds it from a git URL" {
	mkdir sources
	cp -R "$ROOT"/{Makefile,cmd,lib,tests} sources
	git -C sources init -q
	git -C sources add .
	git -C sources -c user.name=a -c user.email=a@example.org commit -qm sources
	pip install --target site "git+file://$PWD/sources#subdirectory=lib/python"
	rm -rf sources
	plays_from site
}
