# Runs `program` on one case, diffs its output and explains the result.

output=$scratch/output

green='' red='' plain=''
if [[ -t 1 && -z $NO_COLOR && $TERM != dumb ]]; then
  green=$'\e[32m' red=$'\e[1;31m' plain=$'\e[0m'
fi

# Takes an input, its answer and any options for the runner. Sets what the runner reports.
judge_case() {
  # In the background, because only `wait` lets a trap run at once.
  "$judge" run "${@:3}" "$time_limit" "$memory_limit" "$1" "$scratch" "$program" >"$scratch/report" &
  runner=$!
  wait "$runner" && read -r verdict cpu_ms peak_mib spent_ms why <"$scratch/report"
  local status=$?
  runner=''
  ((status == 0)) || die "could not run $(quoted "$1")"
  cpu_ms=${cpu_ms%?}
  [[ $verdict != OK ]] || check_output "$1" "$2"
}

# Where the bytes differ, the problem's checker says whether that matters.
check_output() {
  diff -q "$2" "$output" >/dev/null || why=$("$judge" check -- "$problem" "$1" "$2" "$output")
  case $? in
    0) verdict=AC ;;
    1) verdict=WA ;;
    *) die "the checker failed on $(quoted "$1")" ;;
  esac
}

# Takes a verdict, a name and, if the program ran, its CPU time and memory.
print_verdict() {
  local colour=$red
  [[ $1 != AC ]] || colour=$green
  printf '%s%-3s%s %7s ms %6s MiB  ' "$colour" "$1" "$plain" "${3:--}" "${4:--}"
  quoted "$2" && echo
}

explain_failure() {
  printf '    %s\n' "$why"
  "$judge" explain -- "$1" "$scratch/errors"
}

# What may explain any of a program's failures, and so is said once. Takes an input that failed.
print_hints() {
  local example=textbook_$problem trace=(cargo run -q)
  if [[ -s $compiler_log ]]; then
    echo "The compiler warned:"
    head -n 20 "$compiler_log" | indented
  fi
  [[ -n $solution ]] && grep -qs '^## Traps' "$home/README.md" || return 0
  echo "Common mistakes: see Traps in $(quoted "${home#"$PWD/"}/README.md")"
  [[ -n $stress ]] || echo "A case's name is only a hint: other mistakes fail it too, and the one named may pass it."
  [[ -f $home/examples/$example.rs ]] || return 0
  [[ . -ef $root ]] || trace+=(--manifest-path "$root/Cargo.toml")
  echo "To watch a right search: $(quoted "${trace[@]}" --example "$example" -- --trace) < $(quoted "${1#"$PWD/"}")"
}

print_command() {
  printf '    %s: %s\n' "$1" "$(quoted "$0" "${@:2}" "${solution_options[@]}")"
}
