#!/usr/bin/env bash
# The local judge: finds cases, compiles, diffs and reports. The manual is docs/harness.md.
# Written for bash 3.2, which rejects an empty array under `set -u`.

usage() {
  cat <<'END'
Usage: ./run_tests.sh [PROBLEM [CASE...]] [OPTION...]

Compiles each PROBLEM/src/main.rs alone, as a judge would, and runs the cases in testdata/.
A CASE is a name or a subfolder there, or the path of your own input.

  --solution FILE        judge FILE instead: .rs, .c, .cpp, .py or any executable
  --stress N             run N random cases, smallest first, and shrink the first that fails
  --seed S               the seed for --stress (default 1)
  --time-limit SECONDS   CPU time for a case (default: the problem's)
  --memory-limit MIB     resident memory for a case (default: the problem's)
  --testdata FOLDER      take cases from FOLDER/PROBLEM/ instead, or from FOLDER itself
  --help                 print this

Exit status: 0 all passed, 1 a case failed, 2 misuse or a fault that is not the solution's.
END
}

# This follows a link to the script, except on an old macOS, whose readlink has no -f.
script=$(readlink -f -- "$0") || script=$0
root=$(dirname -- "$script")
. "$root/harness/common.sh" || exit 2
. "$root/harness/cases.sh" || exit 2
. "$root/harness/own_case.sh" || exit 2
. "$root/harness/verdict.sh" || exit 2
. "$root/harness/hints.sh" || exit 2
. "$root/harness/stress.sh" || exit 2

named_problem=()
case_names=()
solution=''
stress=''
seed=''
chosen_time_limit=''
chosen_memory_limit=''
testdata=$root/testdata
# What a command that repeats part of this run must also say.
solution_options=()
testdata_options=()
passed=0
failed=0

parse_arguments() {
  while (($# > 0)); do
    case $1 in
      -h | --help)
        usage
        exit
        ;;
      --*=*) set_option "${1%%=*}" "${1#*=}" ;;
      -*)
        set_option "$1" "$2"
        shift
        ;;
      *) add_name "$1" ;;
    esac
    shift
  done
  if [[ -n $solution && -z ${named_problem[0]} ]]; then
    die "--solution needs a PROBLEM"
  elif [[ -n $seed && -z $stress ]]; then
    die "--seed needs --stress"
  elif [[ -n $stress && ${#case_names[@]} -gt 0 ]]; then
    die "--stress makes its own cases: name none"
  fi
}

# The first name is a problem, and the rest are its cases.
add_name() {
  if ((${#named_problem[@]} == 0)); then
    named_problem=("${1%/}")
  else
    case_names+=("$1")
  fi
}

set_option() {
  case $1 in
    --solution)
      require_file "$@"
      solution=$2
      solution_options+=("$@")
      ;;
    --stress)
      require_count "$@"
      stress=$2
      ;;
    --seed)
      require_seed "$@"
      seed=$2
      ;;
    --time-limit)
      require_seconds "$@"
      chosen_time_limit=$2
      solution_options+=("$@")
      ;;
    --memory-limit)
      require_count "$@"
      chosen_memory_limit=$2
      solution_options+=("$@")
      ;;
    --testdata)
      require_folder "$@"
      testdata=$(absolute "$2")
      testdata_options=("$@")
      ;;
    *) die "unknown option $(quoted "$1"); see --help" ;;
  esac
}

choose_problems() {
  if ((${#named_problem[@]} == 1)); then
    choose_named_problem "${named_problem[0]}" "$testdata"
  elif [[ -n $stress ]]; then
    choose_problems_with_generators
  else
    choose_problems_in "$testdata"
  fi
}

judge_problem() {
  enter_problem "$1" "$chosen_time_limit" "$chosen_memory_limit"
  local case_count=$stress
  if [[ -z $stress ]]; then
    find_cases
    case_count=${#inputs[@]}
  fi
  if ! compile_program; then
    print_verdict CE "$problem"
    head -n 40 "$compiler_log" | indented
    failed=$((failed + case_count))
    return
  fi
  make_room_for_sanitizer
  if [[ -n $stress ]]; then
    run_stress "$stress" "${seed:-1}"
  else
    run_cases
  fi
}

compile_program() {
  if [[ -n $solution ]]; then
    compile_attempt "$solution"
  else
    compile_submission
  fi
}

run_cases() {
  local index input
  forget_failures
  for index in "${!inputs[@]}"; do
    input=${inputs[index]}
    judge_case "$input" "${answers[index]}"
    print_verdict "$verdict" "${labels[index]}" "$cpu_ms" "$peak_mib"
    if [[ $verdict == AC ]]; then
      passed=$((passed + 1))
    else
      failed=$((failed + 1))
      explain_failure "$input"
      print_command rerun "$problem" "${arguments[index]}" "${testdata_options[@]}"
      remember_failure "$input" "$verdict"
    fi
  done
  print_hints "$problem" "${case_names[@]}" "${testdata_options[@]}"
}

main() {
  local name
  parse_arguments "$@"
  build_judge
  choose_problems
  for name in "${problems[@]}"; do
    judge_problem "$name"
  done
  ((passed + failed > 0)) || die "nothing was run"
  echo "$passed passed, $failed failed" || exit 2
  ((failed == 0))
}

main "$@"
