# --stress: judges random cases until one fails, then saves and shrinks that one.

# Cases are made this many at a time, so that a failure shows early and the disk stays clear.
batch_size=500
# Shrinking is charged the time that its runs spend, so a busy machine finds the same input.
# A quick run is charged what it costs to start one.
shrink_ms=10000
least_charge_ms=5

run_stress() {
  local total=$1
  local seed=$2
  local batch=$scratch/batch
  local number last
  for ((number = 1; number <= total; number++)); do
    if ((number % batch_size == 1)); then
      last=$((number + batch_size - 1))
      if ((last > total)); then
        last=$total
      fi
      empty_folder "$batch"
      make_cases random "$seed" "$number" "$last" "$total" "$batch"
    fi
    show_progress "$problem: case $number of $total"
    judge_case "$batch/$number.in" "$batch/$number.out"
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

show_progress() {
  if [[ -t 2 ]]; then
    printf '\r%-60s\r' "$1" >&2
  fi
}

# Takes the case that has just failed, its title, and the options that would find it again.
report_failure() {
  local found_verdict=$verdict
  local finds saved
  finds=$(make_folder_for_finds) || die "cannot write to $(quoted "$target/stress")"
  saved=$finds/$problem/shrunk
  keep_failure "$1" "$saved"
  print_command rerun "$problem" --testdata "$finds" >"$scratch/commands"
  print_command repeat "$problem" "${@:3}" >>"$scratch/commands"
  trap 'print_smallest_failure; exit 130' INT
  show_progress ''
  echo "$2 failed: $verdict, $why"
  echo "    saved: $(quoted "$saved.in")"
  echo "           $(quoted "$saved.out")"
  echo "Shrinking it there for up to $((shrink_ms / 1000)) s. Ctrl-C keeps the smallest so far."
  shrink "$saved" "$found_verdict"
  trap 'exit 130' INT
  print_smallest_failure
  forget_failures
  remember_failure "$saved.in" "$found_verdict"
  print_hints "$problem" --testdata "$finds"
}

# A new folder each time, so that no earlier find is overwritten. Prints its path.
make_folder_for_finds() {
  local finds
  mkdir -p "$target/stress" || return
  finds=$(mktemp -d "$target/stress/XXXXXX") || return
  mkdir "$finds/$problem" || return
  printf '%s' "$finds"
}

print_smallest_failure() {
  cat "$scratch/explanation" "$scratch/commands"
}

# Keeps replacing a saved case by the first simpler one that gets the wanted verdict.
shrink() {
  local saved=$1
  local wanted=$2
  local ms_left=$shrink_ms
  local simpler=$scratch/simpler
  local next_batch=0
  local input
  while [[ -n $next_batch ]]; do
    empty_folder "$simpler"
    next_batch=$(make_cases simpler "$saved.in" "$next_batch" "$simpler") || exit 2
    for input in "$simpler"/*.in; do
      if ((ms_left <= 0)); then
        return
      fi
      judge_case "$input" "${input%.in}.out" --cut-after "$ms_left"
      if ((spent_ms < least_charge_ms)); then
        spent_ms=$least_charge_ms
      fi
      ms_left=$((ms_left - spent_ms))
      if [[ $verdict == "$wanted" ]]; then
        keep_failure "${input%.in}" "$saved"
        next_batch=0
        break
      fi
    done
  done
}

# Saves the report with the case, since a flaky solution may not fail twice. Ctrl-C waits for both.
keep_failure() {
  (
    trap '' INT TERM
    cp "$1.in" "$2.in" || exit
    cp "$1.out" "$2.out" || exit
    {
      print_verdict "$verdict" "$problem/shrunk" "$cpu_ms" "$peak_mib"
      explain_failure "$2.in"
    } >"$scratch/explanation"
  ) || die "cannot write $(quoted "$2.in")"
}
