#!/usr/bin/env bash
# Times each main.rs beside other programs. The figures and the method are in docs/performance.md.

usage() {
  cat <<'END'
Usage: ./benchmark.sh [PROBLEM] [OPTION...]

Prints CPU time and peak memory for each main.rs, an empty Rust program and a solution on the
pathfinding crate. If valgrind is installed, very short runs also get their instructions counted.

  --against PATH    also run this solution; in a folder, the files named PROBLEM.*; may be repeated
  --inputs FOLDER   use the .in files below FOLDER/PROBLEM/ instead of the usual inputs
  --seed S          the seed for the usual inputs (default 1)
  --runs N          report the fastest of N runs (default 10)
  --help            print this
END
}

# This follows a link to the script, except on an old macOS, whose readlink has no -f.
script=$(readlink -f -- "$0") || script=$0
root=$(dirname -- "$script")
. "$root/harness/common.sh" || exit 2

named_problem=()
rivals=()
inputs_folder=''
seed=1
runs=10

parse_arguments() {
  while (($# > 0)); do
    case $1 in
      -h | --help)
        usage
        exit
        ;;
      -*)
        set_option "$1" "$2"
        shift
        ;;
      *) named_problem+=("${1%/}") ;;
    esac
    shift
  done
  ((${#named_problem[@]} <= 1)) || die "name one PROBLEM, or none"
}

set_option() {
  case $1 in
    --against)
      [[ -d $2 ]] || require_file "$@"
      rivals+=("$2")
      ;;
    --inputs)
      require_folder "$@"
      inputs_folder=$(absolute "$2")
      ;;
    --seed)
      require_seed "$@"
      seed=$2
      ;;
    --runs)
      require_count "$@"
      runs=$2
      ;;
    *) die "unknown option $(quoted "$1"); see --help" ;;
  esac
}

choose_problems() {
  if ((${#named_problem[@]} == 1)); then
    choose_named_problem "${named_problem[0]}" "${inputs_folder:-$root/testdata}"
  elif [[ -n $inputs_folder ]]; then
    choose_problems_in "$inputs_folder"
  else
    choose_problems_with_generators
  fi
}

# Sets `programs` to a name and a path for each.
find_programs() {
  local rival file peer
  compile_submission || die "$(quoted "$problem") does not compile"
  programs=(main.rs "$program")
  echo 'fn main() {}' >"$scratch/empty.rs"
  compile_alone bare_rust "$scratch/empty.rs" || die "an empty program does not compile"
  programs+=(empty "$program")
  if [[ -f $root/judge/examples/pathfinding_$problem.rs ]]; then
    peer=$(cargo_build programs --example "pathfinding_$problem") || exit 2
    programs+=(pathfinding "$peer")
  fi
  for rival in "${rivals[@]}"; do
    if [[ -d $rival ]]; then
      for file in "$rival/$problem".*; do
        add_rival "$file"
      done
    else
      ((${#problems[@]} == 1)) || die "--against FILE needs a PROBLEM"
      add_rival "$rival"
    fi
  done
}

add_rival() {
  compile_attempt "$1" || die "$(quoted "$1") does not compile"
  programs+=("${1##*/}" "$program")
}

measure() {
  local options=(--seed "$seed" --runs "$runs")
  local valgrind
  if [[ -n $inputs_folder ]]; then
    options+=(--inputs "$inputs_folder/$problem")
  fi
  if valgrind=$(command -v valgrind); then
    options+=(--valgrind "$(absolute "$valgrind")")
  fi
  "$judge" benchmark "${options[@]}" "$problem" "$root/testdata/$problem" "$scratch" \
    -- "${programs[@]}"
}

main() {
  local name
  parse_arguments "$@"
  build_judge
  choose_problems
  echo "Each cell: CPU ms / peak MiB / million instructions"
  echo "For a group of inputs: how many pass the judge's limits, and their most CPU ms / MiB"
  for name in "${problems[@]}"; do
    enter_problem "$name"
    find_programs
    echo
    measure || exit 2
  done
}

main "$@"
