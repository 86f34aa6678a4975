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

root=$(dirname -- "$(readlink -f -- "$0" || echo "$0")")
. "$root/harness/common.sh" || exit 2
. "$root/harness/cases.sh" || exit 2
. "$root/harness/own_case.sh" || exit 2
. "$root/harness/verdict.sh" || exit 2
. "$root/harness/hints.sh" || exit 2
. "$root/harness/stress.sh" || exit 2

named_problem=() case_names=()
solution='' stress='' seed='' chosen_time_limit='' chosen_memory_limit='' testdata=$root/testdata
# What a command that repeats part of this run must also say.
solution_options=() testdata_options=()
passed=0 failed=0

parse_arguments() {
  while (($#)); do
    case $1 in
      -h | --help) usage && exit 0 ;;
      --*=*) set_option "${1%%=*}" "${1#*=}" ;;
      -*) set_option "$1" "$2" && shift ;;
      *) if ((${#named_problem[@]})); then case_names+=("$1"); else named_problem=("${1%/}"); fi ;;
    esac
    shift
  done
  [[ -z $solution || -n ${named_problem[0]} ]] || die "--solution needs a PROBLEM"
  [[ -z $seed || -n $stress ]] || die "--seed needs --stress"
  [[ -z $stress || ${#case_names[@]} -eq 0 ]] || die "--stress makes its own cases: name none"
}

set_option() {
  case $1 in
    --solution) require_file "$@" && solution=$2 ;;
    --stress) require_count "$@" && stress=$2 ;;
    --seed) require_seed "$@" && seed=$2 ;;
    --time-limit) require_seconds "$@" && chosen_time_limit=$2 ;;
    --memory-limit) require_count "$@" && chosen_memory_limit=$2 ;;
    --testdata) require_folder "$@" && testdata=$(absolute "$2") ;;
    *) die "unknown option $(quoted "$1"); see --help" ;;
  esac
  case $1 in
    --solution | --*-limit) solution_options+=("$@") ;;
    --testdata) testdata_options=("$@") ;;
  esac
}

# Compiles the program under test, or reports CE.
build() {
  if [[ -n $solution ]]; then compile_attempt "$solution"; else compile_submission; fi && return
  print_verdict CE "$problem"
  head -n 40 "$compiler_log" | indented
  return 1
}

run_cases() {
  local index failed_inputs=() has_plain_failure=''
  for index in "${!inputs[@]}"; do
    judge_case "${inputs[index]}" "${answers[index]}"
    print_verdict "$verdict" "${labels[index]}" "$cpu_ms" "$peak_mib"
    if [[ $verdict == AC ]]; then
      passed=$((passed + 1))
    else
      failed=$((failed + 1))
      explain_failure "${inputs[index]}"
      print_command rerun "$problem" "${arguments[index]}" "${testdata_options[@]}"
      failed_inputs+=("${inputs[index]}")
      if is_plain_failure "${inputs[index]}" "$verdict"; then
        has_plain_failure=yes
      fi
    fi
  done
  if ((${#failed_inputs[@]} > 0)); then
    print_compiler_warnings
    if [[ -z $has_plain_failure ]]; then
      suggest_sanitizer "$problem" "${case_names[@]}" "${testdata_options[@]}"
    fi
    suggest_reading "${failed_inputs[@]}"
  fi
}

judge_problem() {
  enter_problem "$1" "$chosen_time_limit" "$chosen_memory_limit"
  [[ -n $stress ]] || find_cases
  if ! build; then
    failed=$((failed + ${stress:-${#inputs[@]}}))
    return
  fi
  make_room_for_sanitizer
  if [[ -n $stress ]]; then run_stress "$stress" "${seed:-1}"; else run_cases; fi
}

main() {
  parse_arguments "$@"
  build_judge
  if ((${#named_problem[@]} == 1)); then
    choose_named_problem "${named_problem[0]}" "$testdata"
  elif [[ -n $stress ]]; then
    choose_problems_with_generators
  else
    choose_problems_in "$testdata"
  fi
  for name in "${problems[@]}"; do judge_problem "$name"; done
  ((passed + failed > 0)) || die "nothing was run"
  echo "$passed passed, $failed failed" || exit 2
  ((failed == 0))
}

main "$@"
