#!/usr/bin/env bash
# Uses the options of release 1f5f0c9 whose output is promised only in part: JSON and XML may gain
# members, and steps, messages and a seed's puzzles may change. Never edit it: see compat/README.md.
: "${FONT:?must be the absolute path of an OpenType font}"
# shellcheck source=compat/shell/support.sh
. "$(dirname "$0")/support.sh"

fail() {
  lines "nonet $last: $1" >&2
  head -c 2000 out err >&2
  exit 1
}

# run STATUS ARGUMENT... leaves the two streams in the files out and err.
run() {
  local expected=$1 status=0
  shift
  last=$*
  nonet "$@" >out 2>err || status=$?
  [ "$status" = "$expected" ] || fail "exit status $status, not $expected"
}

is() { [ "$(cat out)" = "$(lines "$@")" ] || fail "expected $*"; }
has() { for part; do grep -aqF -- "$part" out || fail "expected $part"; done; }
lacks() { for part; do ! grep -aqF -- "$part" out || fail "did not expect $part"; done; }
matches() { grep -aqE -- "$1" "${2:-out}" || fail "nothing in ${2:-out} matches $1"; }
keys() { for key; do has "\"$key\":"; done; }

# Runs a command on the last one's output.
pipe() {
  mv out previous
  run "$@" <previous
}

general() {
  for flag in -V --version; do
    run 0 "$flag"
    matches '^nonet [0-9]+\.[0-9]+\.[0-9]+.* \(.+\)$'
  done
  for flag in -h --help help; do
    run 0 "$flag"
    has solve
  done
  for command in solve count check convert rate explain hint techniques generate print minimize \
    shuffle canon dedupe play batch shell completions manual; do
    run 0 "$command" -h --threads 1 --output unused
    run 0 "$command" --help
    run 0 help "$command"
    has "$command"
    run 0 manual "$command"
    has .TH
  done
  run 0 manual
  has .TH
  run 0 manual --into pages
  matches '^\.TH' pages/nonet.1
  matches '^\.TH' pages/nonet-solve.1
  for shell in bash elvish fish powershell zsh; do
    run 0 completions "$shell"
    has dedupe
  done

  run 0 --threads 2 -o first.txt solve one.txt
  is ""
  run 0 solve one.txt --threads=1 --output second.txt
  run 2 solve absent.txt -o second.txt
  run 0 convert first.txt second.txt
  is "$SOLUTION" "$SOLUTION"
  run 1 solve all.txt
  matches '^all\.txt:4:4: .' err
  run 2 --no-such-option
  run 2 play --daily
}

backends() {
  NONET_BACKEND=portable run 0 --version
  has "(portable)"
  NONET_BACKEND="no such" run 2 solve one.txt
  fastest=$(NONET_BACKEND="" nonet --version | sed 's/.*(\(.*\))/\1/')
  for backend in portable "$fastest"; do
    NONET_BACKEND=$backend run 0 solve one.txt
    is "$SOLUTION"
  done
}

forms() {
  for pair in line:line line:sdm line:candidates line:hodoku line:LINE grid:grid sdk:sdk ss:ss \
    pencil:pencil csv:csv csv:tsv csv:sheet json:json json:jsonl opensudoku:opensudoku \
    opensudoku:xml; do
    nonet convert --format "${pair%:*}" one.txt >written
    run 0 solve --from "${pair#*:}" written
    is "$SOLUTION"
    run 0 solve <written
    is "$SOLUTION"
  done
  for command in count check convert rate explain hint print minimize shuffle canon dedupe; do
    run 0 "$command" --from csv bank.csv
  done
  gzip <one.txt >zipped
  printf '\xef\xbb\xbf# a comment\r\n%s a note\r\n' "${PUZZLE//./0}" >windows
  printf 'id\tquizzes\n1\t%s\n' "$PUZZLE" >bank.tsv
  lines ":0000:x:4+1${PUZZLE#4.}:::" >hodoku
  sed 's/\./0/g; s/./&,/g; s/,$/]/; s/^/[/' one.txt >array
  run 0 solve zipped windows bank.tsv hodoku array
  is "$SOLUTION" "$SOLUTION" "$SOLUTION" "$SOLUTION" "$SOLUTION"
  run 1 solve <<<"Nothing to see here."
}

records() {
  run 1 solve --format json all.txt
  has "\"puzzle\":\"$PUZZLE\"" "\"solution\":\"$SOLUTION\"" '"solution":null' '"puzzle":null' \
    '"status":"'{unique,multiple,none,invalid}'"' '"error":"'
  [ "$(grep -c '^{.*}$' out)" = 5 ] || fail "expected an object on each of five lines"
  run 1 solve --format csv all.txt
  matches "^$CLASH,invalid,,.+,\$"
  matches '^,invalid,,.+,$'
  run 0 count --format json valid.txt
  has '"count":2' '"limit_reached":false' '"status":"multiple"'
  run 0 count --format json --limit 1 one.txt
  has '"count":1' '"limit_reached":true' '"status":"solvable"'
  run 1 check --format json all.txt
  has '"clues":17' '"symmetry":"none"' '"minimal":true' '"clashes":["r1c1","r1c4"]' \
    '"differ":["r1c2","r1c4","r2c2","r2c4"]'
  run 0 convert --format json begun.json
  has "\"puzzle\":\"$PUZZLE\"" '"entries":".1.......' '"name":"begun"'
  run 0 convert --format pencil one.txt
  pipe 0 convert --format json
  matches '"candidates":"\.\.\.4\.\.\.\.\.1\.\.\.\.67\.9[.1-9]+"'
  for command in solve count check convert rate minimize shuffle canon; do
    run 0 "$command" --format json --keep bank.csv
    has '"name":"a"' '"day":"Mon"'
  done
  run 0 canon --format json one.txt
  has "\"puzzle\":\"$CANON\"" "\"original\":\"$PUZZLE\""
  run 0 minimize --format json one.txt
  has "\"puzzle\":\"$PUZZLE\"" "\"original\":\"$PUZZLE\"" '"status":"unique"'
  for command in convert minimize canon; do
    run 0 "$command" --format opensudoku "$CANON"
    has "<?xml " "<opensudoku>" "<game data=\"${CANON//./0}\"" "</opensudoku>"
  done
  run 1 convert --format opensudoku all.txt
  has '<game data="invalid"/>'
  run 0 minimize "$SOLUTION"
  pipe 0 check
  has " unique " minimal=true
}

ratings() {
  run 0 rate --format json one.txt
  has '"er":2.6' '"ep":1.2' '"ed":1.2' '"grade":"medium"' '"hardest":"pointing"' '"at_least":null'
  matches '"steps":[0-9]+'
  matches '"techniques":\{"[a-z-]+":[0-9]+'
  run 0 rate --format csv one.txt
  matches '^puzzle,status,er,ep,ed,grade,hardest,steps,techniques,at_least,error,name$'
  matches ',unique,2\.6,1\.2,1\.2,medium,pointing,[0-9]+,([a-z-]+=[0-9]+ ?)+,,,$'
  run 0 rate --puzzle-timeout "$INSTANT" "$SLOW"
  matches "^$SLOW ED>=[0-9]+\.[0-9] timeout\$"
  run 0 rate --puzzle-timeout "$INSTANT" --format json "$SLOW"
  matches '"at_least":[0-9]'
  has '"status":"timeout"'
  run 1 rate --puzzle-timeout "$INSTANT" --max 11.0 "$SLOW"
}

steps() {
  run 0 explain one.txt
  has "Puzzle: $PUZZLE" "Solution: $SOLUTION"
  matches '^1\. [a-z-]+: .'
  run 0 explain --scale se --format text one.txt
  has "Rating: ED=2.6/1.2/1.2 medium"
  run 0 explain --scale SE --format JSON one.txt
  has '"er":2.6' '"ep":1.2' '"ed":1.2' '"grade":"medium"' '"rating":2.6'
  lines "4.${SOLUTION#41}" >board.txt
  for command in explain hint; do
    run 0 "$command" --format json --entries board.txt one.txt
    has '"status":"unique"' '"placements":[{"cell":"r1c2","digit":1}]' '"eliminations":[]'
    keys puzzle entries steps technique text where pattern cells houses covers parts role digits \
      links branches
    run 0 "$command" --format html --entries board.txt one.txt
    has "<!DOCTYPE html>" "<svg" "</html>"
    run 0 "$command" --pictures one.txt
    has "[4]"
    run 1 "$command" --format json --entries "49${PUZZLE#4.}" one.txt
    has '"status":"mistakes"' '"mistakes":[{' '"kind":"wrong-entry"' '"cell":"r1c2"' '"digit":9'
    run 1 "$command" --format json ":0000:x:$PUZZLE:112::"
    has '"kind":"removed-answer"' '"cell":"r1c2"'
    run 1 "$command" --format json all.txt
    has '"status":"'{multiple,none,invalid}'"' '"differ":["r1c2","r1c4","r2c2","r2c4"]'
    keys message error
    run 0 "$command" --format json "$SOLUTION"
    has '"status":"solved"'
  done
  run 0 hint --format json --level 1 one.txt
  keys technique
  lacks '"where"' '"placements"'
  run 0 hint --format json --level 2 one.txt
  keys where
  lacks '"placements"'
  run 0 hint --format json --level 3 --all --technique pointing one.txt
  matches '"technique":"pointing".*"technique":"pointing"'
  run 0 hint --all --entries board.txt one.txt
  has r1c2
  run 0 hint --format json --technique aic one.txt
  keys from to strong
  run 0 hint --format json --technique forcing-chain one.txt
  keys argument holds premises

  nonet techniques >names.txt
  for technique in full-house hidden-single naked-single pointing claiming naked-pair \
    hidden-pair naked-triple hidden-triple x-wing remote-pair skyscraper two-string-kite \
    turbot-fish empty-rectangle xy-wing xyz-wing w-wing swordfish naked-quad hidden-quad \
    jellyfish unique-rectangle hidden-rectangle avoidable-rectangle bug finned-x-wing \
    sashimi-x-wing simple-colors multi-colors finned-swordfish sashimi-swordfish \
    finned-jellyfish sashimi-jellyfish unique-loop x-chain xy-chain sue-de-coq als-xz aic \
    als-xy-wing death-blossom als-chain forcing-chain; do
    matches "^$technique +[^ ]" names.txt
    run 0 hint --technique "$technique" --entries board.txt one.txt
  done
}

# made PATTERN COMMAND OPTION... tests what the command says of a puzzle made to order.
made() {
  run 0 generate --seed 7 "${@:3}"
  pipe 0 "$2"
  matches "$1"
}

making() {
  run 0 generate
  matches '--seed [0-9]+' err
  nonet generate -n 3 --seed 1 >three.txt
  run 0 generate --count 2 --skip 1 --seed 1 --timeout 600
  is "$(tail -n 2 three.txt)"
  for grade in easy medium hard expert extreme; do
    made " $grade\$" rate --grade "$grade"
  done
  made ' easy$' rate --grade EASY
  made 'ED=2\.' rate --rating 2.0-2.9
  made 'ED=1\.5' rate --rating 1.5
  made 'ED=1\.' rate --rating=-1.9
  made 'ED=([2-9]|1[0-9])\.' rate --rating 2.0-
  made 'clues=2[89] ' check --clues 28-29
  made 'clues=30 ' check --clues 30
  made pointing explain --needs pointing
  made minimal=true check --minimal --symmetry none
  for symmetry in rotate rotate4 mirror diagonal; do
    made "symmetry=$symmetry" check --symmetry "$symmetry"
  done
  for _ in 1 2 3 4 5; do lines x.x.x.x.x .x.x.x.x.; done | sed 9q >pattern.txt
  made '^([1-9]\.)+[1-9]$' convert --pattern pattern.txt
  for format in line grid csv json sdk ss pencil opensudoku; do
    made '^1$' count --format "$format"
    run 0 shuffle --seed 1 --format "$format" one.txt
    pipe 0 count
    is 1
  done
  run 0 generate --seed 1 --format csv
  matches '^puzzle,number,clues,rating,grade$'
  matches '^[.1-9]+,0,[0-9]+,[0-9]+\.[0-9],[a-z]+$'
  run 0 generate --seed 1 --format json
  keys puzzle number clues rating grade
  run 1 generate -n 1000 --grade extreme --timeout "$INSTANT"
  run 2 generate --clues 10

  run 0 shuffle -n 2 --seed 1 one.txt
  lacks "$PUZZLE"
  is "$(nonet shuffle --count 3 --seed 1 one.txt | sed 2q)"
  pipe 0 canon
  is "$CANON" "$CANON"
  run 1 shuffle --format csv all.txt
  matches '^puzzle,original,error,name$'
  matches '--seed [0-9]+' err
}

books() {
  run 0 print one.txt
  has %PDF
  mv out plain.pdf
  for options in "--per-page "{1,2,6} "--paper "{a5,letter,6x9in,170x240mm} \
    "--gutter "{10mm,1cm,0.25in,27pt} "--title Puzzles" --sections --no-answers; do
    # shellcheck disable=SC2086
    run 0 print one.txt $options
    has %PDF
    ! cmp -s out plain.pdf || fail "the book is as without the option"
  done
  run 0 print one.txt --per-page 4 --paper a4 --gutter 0 --title Sudoku -o book.pdf
  cmp book.pdf plain.pdf
  run 0 print one.txt --font "$FONT"
  has %PDF
  run 0 print one.txt -o puzzle.svg
  matches '^<svg' puzzle.svg
  run 1 print valid.txt
  has %PDF
}

general
backends
forms
records
ratings
steps
making
books
echo "ok: the command's options"
