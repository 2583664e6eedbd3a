# Installs the build in the test's folder, as a user of the library would.

install_library() {
	local usr=$BATS_TEST_TMPDIR/usr
	[ -d "$usr" ] || make -s -C "$ROOT" install BUILD="${BUILD#"$ROOT"/}" prefix="$usr" 3>&-
	export PKG_CONFIG_PATH=$usr/lib/pkgconfig LD_LIBRARY_PATH=$usr/lib
	export PYTHONPATH=$usr/share/deckhand/bots PYTHONDONTWRITEBYTECODE=1
	# A library that was built with ASan may be loaded by a program that was not.
	ASAN_OPTIONS+=:verify_asan_link_order=0
}
