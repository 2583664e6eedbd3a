# Each way to install, with the sources then gone; and other compilers' deals.

load ../common

export MAKEFLAGS
MAKEFLAGS=-sj$(nproc)
unset BUILD

# Plays and scores with nothing but what is under a prefix.
works_from() {
	local share=$1/share/deckhand
	try "PATH=$1/bin:/usr/bin:/bin
		$2deal -s 1 -p 3 | $2referee -d - @greedy '$2cardbot greedy' 'sh $share/bots/first.sh' >game &&
		$2validate-move -q --strict game && $2score game | grep -c ^Total &&
		$2score $share/examples/night.txt | grep -c ^Total &&
		$2standings game | grep -c greedy && $2meld-check kc kd kh"
	says 0 1 1 2 'ok trip KC KD KH'
	try "PATH=$1/bin:/usr/bin:/bin $share/examples/demo.sh"
	assert_line "\$ $2score ace, two kings and 7"
	assert_line 45
	local name
	for name in "$BATS_FILE_TMPDIR"/tree/build/bin/*; do
		name=$2${name##*/}
		"$1/bin/$name" --version
		grep -qE "^complete .* $name( |$)" "$1/share/bash-completion/completions/$name"
		grep -qE "^#compdef.* $name( |$)" "$1"/share/zsh/*/_deckhand
		ls "$1"/share/man/man[16]/"$name".[16]*
	done
	ls "$1/share/man/man6/deuces-wild.6"* "$1/share/man/man3/deckhand.3"*
	lines '#include <deckhand.h>' 'int main(void) { return !deckhand_version(); }' >use.c
	cc use.c -I"$1/include" -L"$1/lib" -ldeckhand
	LD_LIBRARY_PATH=$1/lib ./a.out
	PYTHONPATH=$share/bots python3 -B -c 'from deckhand import Game; Game().moves()'
}

setup_file() {
	cd "$BATS_FILE_TMPDIR" || return
	make -C "$ROOT" dist BUILD="$PWD"
	tar -xzf deckhand-*.tar.gz
	mv deckhand-*/ tree
	make -C tree
}

@test "from a git URL" {
	[ -e "$ROOT/.git" ] || skip 'not a git checkout'
	git clone -q "file://$ROOT" clone
	make -C clone install PREFIX="$PWD/usr"
	rm -rf clone
	works_from "$PWD/usr"
}

@test "from the tarball, with a prefix on the programs" {
	cp -a "$BATS_FILE_TMPDIR/tree" .
	make -C tree install PREFIX="$PWD/usr" PROGRAM_PREFIX=dh-
	rm -rf tree
	works_from "$PWD/usr" dh-
	[ ! -e usr/bin/deal ]
}

@test "uninstall removes every file that install staged" {
	local where=(-C "$BATS_FILE_TMPDIR/tree" DESTDIR="$PWD/a stage" PROGRAM_PREFIX=dh-)
	make "${where[@]}" install
	[ -x 'a stage/usr/local/bin/dh-score' ]
	make "${where[@]}" uninstall
	run find 'a stage' ! -type d -o -name deckhand
	says 0
}

# installs_in FILE... -- VARIABLE...: these variables put files just there.
installs_in() {
	local files=() file
	while [ "$1" != -- ]; do
		files+=("$1")
		shift
	done
	make -C "$BATS_FILE_TMPDIR/tree" "${@:2}" install
	for file in "${files[@]}"; do
		assert [ -f "$file" ]
	done
	make -C "$BATS_FILE_TMPDIR/tree" "${@:2}" uninstall
	# A compiler may keep a cache under HOME.
	run find . -name .cache -prune -o ! -type d -print
	says 0
}

@test "GNU's variables and their upper-case twins choose the folders" {
	installs_in p/bin/deal p/share/man/man1/deal.1 -- prefix="$PWD/p"
	installs_in e/bin/deal d/man/man1/deal.1 d/deckhand/bots/first.sh -- \
		DESTDIR="$PWD" exec_prefix=/e datarootdir=/d
	installs_in b/deal m/man1/deal.1 -- DESTDIR="$PWD" bindir=/b mandir=/m
	installs_in B/deal M/man1/deal.1 D/bots/first.sh C/deal Z/_deckhand -- \
		DESTDIR="$PWD" BINDIR=/B MANDIR=/M DATADIR=/D BASHDIR=/C ZSHDIR=/Z
	installs_in "Ann's/bin/deal" -- prefix="$PWD/Ann's"
}

# shellcheck disable=SC2088 # as zsh passes it
@test "a leading ~ is the home folder, and never a folder of that name" {
	export HOME="$PWD/my home"
	installs_in "$HOME/.local/bin/deal" -- PREFIX='~/.local'
	installs_in "$HOME/b/deal" "$HOME/share/man/man1/deal.1" -- prefix='~' bindir='~/b'
	installs_in "$HOME/stage/a/~/bin/deal" -- DESTDIR='~/stage' prefix='/a/~'
	try "make -C $BATS_FILE_TMPDIR/tree install prefix='~no-such-user/x'"
	fails_with "~no-such-user is no one's home"
	run find "$BATS_FILE_TMPDIR/tree" -name '~*'
	says 0
}

@test "INSTALL copies every file" {
	lines '#!/bin/sh' "echo >>'$PWD/calls'" 'exec install "$@"' >counting
	make -C "$BATS_FILE_TMPDIR/tree" install prefix="$PWD/usr" INSTALL="sh $PWD/counting"
	assert_equal "$(wc -l <calls)" "$(find usr -type f | wc -l)"
}

@test "installing writes nothing in the tree, even with other flags" {
	local list=(find "$BATS_FILE_TMPDIR/tree" -printf '%p %C@\n')
	"${list[@]}" >before
	CC=false CFLAGS=-O0 make -C "$BATS_FILE_TMPDIR/tree" install-strip prefix="$PWD/usr"
	"${list[@]}" | diff before -
	works_from "$PWD/usr"
}

# dpkg installs it into a root of its own, so that the machine is left alone.
@test "from the Debian package, which names its libraries" {
	cp -a "$BATS_FILE_TMPDIR/tree" .
	make -C tree deb
	mv tree/build/*.deb deckhand.deb
	rm -rf tree
	run dpkg-deb --field deckhand.deb Depends
	assert_output --regexp '^libbsd0 \(.*, libc6 \(.*, libcsv3 \(.*, libedit2 \(.*, libncursesw6 \(.*, libutf8proc[0-9]+ \('
	mkdir -p root/var/lib/dpkg/{updates,info}
	cp /var/lib/dpkg/status root/var/lib/dpkg/
	PATH=$PATH:/usr/sbin:/sbin dpkg --root=root --log=log --force-not-root \
		--path-include='*' --no-triggers -i deckhand.deb
	works_from "$PWD/root/usr"
	command -v lintian || skip 'no lintian'
	# The project has no licence yet, and so no copyright file.
	lintian --fail-on error --suppress-tags no-copyright-file deckhand.deb
}

@test "make demo plays both games and scores a hand" {
	try "make -C $BATS_FILE_TMPDIR/tree demo"
	assert_success
	assert_line --regexp '^result eights '
	assert_line --regexp '^Total '
	assert_line 45
}

# deals_as_ever VARIABLE...: a build with these gives the pinned deals.
deals_as_ever() {
	make -C "$ROOT" BUILD="$PWD" "$@" "$PWD/bin/deal"
	try "PATH=$PWD/bin:\$PATH $ROOT/tests/golden/deals.sh | diff - $ROOT/tests/golden/deals"
	says 0
}

@test "the same deals at -O0" {
	deals_as_ever CFLAGS='-O0 -Werror'
}

@test "the same deals from clang at -O3" {
	command -v clang || skip 'no clang'
	deals_as_ever CC=clang CFLAGS='-O3 -Werror'
}

# Debian has no 32-bit libbsd or utf8proc without a second architecture.  A few
# lines stand in for the little of libbsd that deal uses.  utf8proc is left
# unresolved, since these deals never call it.
@test "the same deals in 32 bits" {
	[ "$(uname -m)" = x86_64 ] || skip 'not x86-64'
	# shellcheck disable=SC2046 # a list of flags
	cc -m32 -c $(pkg-config --cflags libbsd-overlay) "$BATS_TEST_DIRNAME/bsd32.c"
	deals_as_ever CFLAGS='-m32 -O2 -Werror -fno-pie -no-pie' \
		LIBS="$PWD/bsd32.o -Wl,--unresolved-symbols=ignore-all"
	run od -An -j4 -N1 -tu1 bin/deal
	assert_output --regexp '^ *1$'
}
