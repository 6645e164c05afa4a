# The tests of libnonet. nonet-c/tests/run includes this file, once it has installed into $prefix.
embed_tests=crates/nonet-embed/tests
version=$(pkg-config --modversion nonet)
read -ra nonet_shared <<<"$(pkg-config --cflags --libs nonet) -Wl,-rpath,$prefix/lib"
read -ra nonet_static <<<"$(pkg-config --cflags --libs --static nonet | sed "s|-lnonet|$prefix/lib/libnonet.a|")"

# exposed NM-ARGUMENT...
exposed() { nm --extern-only --defined-only "$@" | awk 'NF == 3 { print $3 }' | sort; }

if [ "$(uname)" = Linux ]; then
  grep -v '^ \*' "$prefix/include/nonet.h" | grep -o 'nonet_[a-z_]*(' | tr -d '(' | sort >"$scratch/declared"
  exposed --dynamic "$prefix/lib/libnonet.so" | diff -u "$scratch/declared" -
  exposed "$prefix/lib/libnonet.a" | diff -u "$scratch/declared" -
  exposed --dynamic "$prefix/lib/libsudoku.so" | grep ^nonet_ |
    diff -u <(printf '%s\n' nonet_count_many nonet_solve_many) -
  readelf --dynamic "$prefix/lib/libnonet.so" | grep -F "soname: [libnonet.so.${version%%.*}]" >/dev/null
  pass "libnonet has a versioned soname, and exposes just what nonet.h declares"
else
  skip "libnonet's soname and symbols (needs Linux)"
fi

"${CC:-cc}" -std=c99 "${strict[@]}" -pthread "$embed_tests/embed.c" "${nonet_shared[@]}" -o "$scratch/embed-shared"
"${CC:-cc}" -std=c99 "${strict[@]}" -pthread "$embed_tests/embed.c" "${nonet_static[@]}" -o "$scratch/embed-static"
"${CXX:-c++}" -std=c++11 "${strict[@]}" -pthread -x c++ "$embed_tests/embed.c" "${nonet_shared[@]}" -o "$scratch/embed-c++"
for build in shared static c++; do
  "$scratch/embed-$build" "$version"
  pass "libnonet's API tests, $build"
done
if command -v valgrind >/dev/null; then
  "${under_valgrind[@]}" "$scratch/embed-shared" "$version"
  pass "libnonet's API tests, shared, under valgrind"
else
  skip "libnonet's API tests, shared, under valgrind (needs valgrind)"
fi

"${CC:-cc}" -std=c99 "${strict[@]}" "$tests/api.c" "$prefix/lib/libnonet.a" "${static[@]}" -o "$scratch/api-both"
"$scratch/api-both" "$scratch/input"
pass "both static libraries in one program"

# first_block LANGUAGE
first_block() { awk -v fence='```'"$1" 'inside && /^```/ { exit } inside; $0 == fence { inside = 1 }' docs/c.md; }

first_block c >"$scratch/example.c"
"${CC:-cc}" -std=c99 "${strict[@]}" "$scratch/example.c" "${nonet_shared[@]}" -o "$scratch/example"
"$scratch/example" 2>&1 | diff -u <(first_block text) -
pass "the example in docs/c.md"

"${CC:-cc}" -std=c99 "${strict[@]}" "$embed_tests/call.c" "${nonet_shared[@]}" -o "$scratch/call"

# agree INPUT COMMAND OPTIONS [FLAG...]: the call with the options says what the command says with the flags.
agree() {
  "$prefix/bin/nonet" "$2" --format json "${@:4}" <"$1" >"$scratch/printed" 2>"$scratch/said" || [ $? = 1 ]
  test -s "$scratch/printed"
  "$scratch/call" "$2" "$3" <"$1" 2>"$scratch/message" | diff -u "$scratch/printed" -
  sed 's/^\(nonet: \)\{0,1\}<stdin>://' "$scratch/said" | diff -u - "$scratch/message"
}

for input in draft.txt bank.csv forum-post.txt pencil-marks.txt variants.csv thermo.json; do
  agree "examples/$input" solve ''
done
# It is longer than a chunk.
for _ in {1..250}; do cat examples/draft.txt; done >"$scratch/many"
agree "$scratch/many" solve '{"from": "line"}' --from line
sed 's/"title"/"ruleset": "Odd digits are shy.", &/' examples/thermo.json >"$scratch/prose"
agree "$scratch/prose" solve ''
grep -q warning "$scratch/message"
agree examples/draft.txt convert ''
"$prefix/bin/nonet" print examples/puzzle.sdk -o "$scratch/puzzle.png"
agree "$scratch/puzzle.png" convert ''
grep -q '"doubtful":' "$scratch/printed"
agree examples/draft.txt count '{"limit": 3}' --limit 3
agree examples/six.txt count '{"size": 6, "boxes": "3x2"}' --size 6 --boxes 3x2
agree examples/draft.txt check ''
agree examples/diagonal.txt check '{"rules": "x"}' --rules x
agree examples/thermo.json check '{"redundant": true}' --redundant
agree examples/draft.txt rate '{"minutes": true}' --minutes
agree examples/thermo.json rate ''
agree examples/puzzle.sdk hint "{\"level\": 2, \"entries\": \"$(tr -d '\n' <examples/board.txt)\"}" \
  --level 2 --entries examples/board.txt
agree examples/puzzle.sdk hint '{"cell": "r4c3", "without": ["uniqueness"]}' --cell r4c3 --without uniqueness
agree examples/pencil-marks.txt hint '{"all": true, "technique": "x-wing"}' --all --technique x-wing
agree examples/puzzle.sdk explain '{"without": "pointing,claiming"}' --without pointing,claiming
agree examples/thermo.json explain '{"every_step": true}' --every-step
agree /dev/null generate '{"seed": 7, "n": 12, "skip": 3, "grade": "easy"}' --seed 7 -n 12 --skip 3 --grade easy
agree /dev/null generate '{"seed": 7, "rating": "-2.8", "clues": "24-", "minimal": true, "symmetry": "none"}' \
  --seed 7 --rating -2.8 --clues 24- --minimal --symmetry none
agree /dev/null generate '{"seed": 7, "needs": "pointing", "with_solution": true}' \
  --seed 7 --needs pointing --with-solution
agree /dev/null generate "{\"seed\": 7, \"pattern\": \"$(awk '{ printf "%s\\n", $0 }' examples/pattern.txt)\"}" \
  --seed 7 --pattern examples/pattern.txt
agree /dev/null generate '{"seed": 7, "n": 2, "size": 6, "rules": ["killer"]}' --seed 7 -n 2 --size 6 --rules killer
pass "libnonet's JSON and messages are the command's"
