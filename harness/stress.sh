# --stress: judges random cases until one fails, then saves and shrinks that one.

# Cases are made this many at a time, so that a failure shows early and the disk stays clear.
batch_size=500
# Shrinking is charged the time that its runs spend, so a busy machine finds the same input.
# A quick run is charged what it costs to start one.
shrink_ms=10000 least_charge_ms=5

run_stress() {
  local total=$1 seed=$2 number batch=$scratch/batch
  for ((number = 1; number <= total; number++)); do
    if ((number % batch_size == 1)); then
      empty_folder "$batch"
      make_cases random "$seed" "$number" $((number + batch_size > total ? total : number + batch_size - 1)) "$total" "$batch"
    fi
    show_progress "$problem: case $number of $total"
    judge_case "$batch/$number".{in,out}
    if [[ $verdict != AC ]]; then
      failed=$((failed + 1))
      report_failure "$batch/$number" "Case $number of $total" --stress "$total" --seed "$seed"
      return
    fi
    passed=$((passed + 1))
  done
  show_progress ''
  echo "$problem: all $total random cases passed (seed $seed)"
}

show_progress() { [[ ! -t 2 ]] || printf '\r%-60s\r' "$1" >&2; }

# Takes the case that has just failed, its title, and the options that would find it again.
report_failure() {
  local finds saved found_verdict=$verdict
  # A new folder each time, so that no earlier find is overwritten.
  { mkdir -p "$target/stress" && finds=$(mktemp -d "$target/stress/XXXXXX") && mkdir "$finds/$problem"; } ||
    die "cannot write to $(quoted "$target/stress")"
  saved=$finds/$problem/shrunk
  keep_failure "$1" "$saved"
  { print_command rerun "$problem" --testdata "$finds" && print_command repeat "$problem" "${@:3}"; } >"$scratch/commands"
  trap 'cat "$scratch"/{explanation,commands}; exit 130' INT
  show_progress ''
  echo "$2 failed: $verdict, $why"
  printf '    saved: %s\n           %s\n' "$(quoted "$saved.in")" "$(quoted "$saved.out")"
  echo "Shrinking it there for up to $((shrink_ms / 1000)) s. Ctrl-C keeps the smallest so far."
  shrink "$saved" "$found_verdict"
  trap 'exit 130' INT
  cat "$scratch"/{explanation,commands}
  print_compiler_warnings
  if ! is_plain_failure "$saved.in" "$found_verdict"; then
    suggest_sanitizer "$problem" --testdata "$finds"
  fi
  suggest_reading "$saved.in"
}

# Keeps replacing a saved case by the first simpler one that gets the wanted verdict.
shrink() {
  local saved=$1 wanted=$2 ms_left=$shrink_ms simpler=$scratch/simpler next=0 input
  while [[ -n $next ]]; do
    empty_folder "$simpler"
    next=$(make_cases simpler "$saved.in" "$next" "$simpler") || exit 2
    for input in "$simpler"/*.in; do
      ((ms_left > 0)) || return
      judge_case "$input" "${input%.in}.out" --cut-after "$ms_left"
      ms_left=$((ms_left - (spent_ms > least_charge_ms ? spent_ms : least_charge_ms)))
      if [[ $verdict == "$wanted" ]]; then
        keep_failure "${input%.in}" "$saved"
        next=0
        break
      fi
    done
  done
}

# Saves the report with the case, since a flaky solution may not fail twice. Ctrl-C waits for both.
keep_failure() {
  (
    trap '' INT TERM
    cp "$1.in" "$2.in" && cp "$1.out" "$2.out" && {
      print_verdict "$verdict" "$problem/shrunk" "$cpu_ms" "$peak_mib"
      explain_failure "$2.in"
    } >"$scratch/explanation"
  ) || die "cannot write $(quoted "$2.in")"
}
