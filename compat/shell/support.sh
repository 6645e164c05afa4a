# shellcheck shell=bash disable=SC2034
# Puzzles whose answers are known, and a folder to work in. Never edit it: see compat/README.md.
set -euo pipefail

PUZZLE=4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.4......
SOLUTION=417369825632158947958724316825437169791586432346912758289643571573291684164875293
# Equivalent to PUZZLE.
CANON=........1.....1.23..4.5..........5.....6..74.38............2.....7...6...1...8...
TWO=4.7.698256.2.58947958724316825437169791586432346912758289643571573291684164875293
NONE=12345678.........9...............................................................
CLASH=5..5.............................................................................
# It rates above 10, which takes far longer than an instant.
SLOW=8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..
INSTANT=0.000000001

: "${NONET:?must be the absolute path of the command}"
nonet() { "$NONET" "$@"; }
lines() { printf '%s\n' "$@"; }

folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
cd "$folder"
exec </dev/null
lines "$PUZZLE" >one.txt
lines "$PUZZLE" "$TWO" "$NONE" >valid.txt
lines "$PUZZLE" "$TWO" "$NONE" "$CLASH" "${PUZZLE#4}" >all.txt
lines id,puzzle,day "a,$PUZZLE,Mon" "b,$CANON,=Tue" >bank.csv
lines "{\"puzzle\":\"$PUZZLE\",\"entries\":\"41${PUZZLE#4.}\",\"name\":\"begun\"}" >begun.json
