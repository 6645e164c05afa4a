#!/usr/bin/env bash
# Prints the outputs that are promised byte for byte: expected.txt has those of release 1f5f0c9.
# Never edit it: see compat/README.md.
# shellcheck source=compat/shell/support.sh
. "$(dirname "$0")/support.sh"

show() {
  local status=0
  echo "\$ nonet${*:+ $*}"
  nonet "$@" 2>/dev/null || status=$?
  echo "[exit status $status]"
}

for command in solve count check; do
  show "$command" all.txt
  show "$command" --format grid valid.txt
  show "$command" --format csv valid.txt
  show "$command" --format CSV --keep bank.csv
done
show count --limit 2 valid.txt
show count --limit 0 valid.txt
show count --limit 1 --format csv valid.txt
show solve --format line one.txt - "$TWO" <<<"$NONE"
show solve absent.txt one.txt

show convert all.txt
for format in line grid csv sdk ss pencil; do
  show convert --format "$format" bank.csv
  show convert --format "$format" begun.json
  show canon --format "$format" one.txt
  show minimize --format "$format" one.txt
done
show convert --format csv --keep bank.csv
show canon all.txt
show canon --format csv --keep bank.csv
show minimize all.txt
show minimize --format csv --keep bank.csv

show rate all.txt
show rate --format grid valid.txt
show rate --summary all.txt
show rate --min 2.6 --max medium bank.csv
show rate --min hard bank.csv
show rate --max 2.5 one.txt
show rate --min easy --format line bank.csv

show dedupe all.txt
show dedupe bank.csv
show dedupe --matches bank.csv
show dedupe valid.txt --against bank.csv --against one.txt
show dedupe valid.txt --against bank.csv --matches

lines "$PUZZLE" "$NONE" "$CLASH" "${PUZZLE//./0}" "" >course.in
show <course.in
for style in grid tight line; do
  show --style "$style" <course.in
  show batch --style "$style" course.in
done

lines "${PUZZLE//./-}" "choices 0 1" "choices 0 0" hint "fill 0 1 8" "fill 0 1 9" solve print \
  "erase 0 1" "erase 0 0" "fill 9 9 9" reset solve >moves.in
show shell <moves.in
show shell one.txt <<<bye
show shell <<<"$PUZZLE jump"
show shell <<<"$PUZZLE fill 0"
show shell <<<"4.${SOLUTION#41} hint fill 0 1 1"
show shell <<<123
