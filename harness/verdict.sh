# Runs `program` on one case, diffs its output and explains the result.

output=$scratch/output

green=''
red=''
plain=''
if [[ -t 1 && -z $NO_COLOR && $TERM != dumb ]]; then
  green=$'\e[32m'
  red=$'\e[1;31m'
  plain=$'\e[0m'
fi

sanitized=''

make_room_for_sanitizer() {
  if [[ -n $solution ]] && has_sanitizer; then
    sanitized=yes
    echo "note: $(quoted "$solution") has a sanitizer, so its time and memory limits are wider" >&2
  fi
}

# Takes an input, its answer and any options for the runner. Sets what the runner reports.
judge_case() {
  local status
  # In the background, because only `wait` lets a trap run at once.
  "$judge" run ${sanitized:+--sanitized} "${@:3}" \
    "$time_limit" "$memory_limit" "$1" "$scratch" "$program" >"$scratch/report" &
  runner=$!
  wait "$runner"
  status=$?
  runner=''
  if ((status != 0)) || ! read -r verdict cpu_ms peak_mib spent_ms why <"$scratch/report"; then
    die "could not run $(quoted "$1")"
  fi
  # The runner's second decimal is for the benchmark.
  cpu_ms=${cpu_ms%?}
  if [[ $verdict == OK ]]; then
    check_output "$1" "$2"
  fi
}

# Where the bytes differ, the problem's checker says whether that matters.
check_output() {
  if diff -q "$2" "$output" >/dev/null; then
    verdict=AC
    return
  fi
  why=$("$judge" check -- "$problem" "$1" "$2" "$output")
  case $? in
    0) verdict=AC ;;
    1) verdict=WA ;;
    *) die "the checker failed on $(quoted "$1")" ;;
  esac
}

# Takes a verdict, a name and, if the program ran, its CPU time and memory.
print_verdict() {
  local colour=$red
  if [[ $1 == AC ]]; then
    colour=$green
  fi
  printf '%s%-3s%s %7s ms %6s MiB  ' "$colour" "$1" "$plain" "${3:--}" "${4:--}"
  quoted "$2"
  echo
}

is_short_enough_to_show() {
  local bytes
  bytes=$(wc -c <"$1")
  ((bytes <= 400))
}

explain_failure() {
  printf '    %s\n' "$why"
  if is_short_enough_to_show "$1"; then
    echo "    input:"
    indented <"$1"
  fi
  "$judge" explain -- "$scratch/errors"
}
