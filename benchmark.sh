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

root=$(dirname -- "$(readlink -f -- "$0" || echo "$0")")
. "$root/harness/common.sh" || exit 2

named_problem=() rivals=() inputs_folder='' seed=1 runs=10

parse_arguments() {
  while (($#)); do
    case $1 in
      -h | --help) usage && exit 0 ;;
      --against) { [[ -d $2 ]] || require_file "$1" "$2"; } && rivals+=("$2") && shift ;;
      --inputs) require_folder "$1" "$2" && inputs_folder=$(absolute "$2") && shift ;;
      --seed) require_seed "$1" "$2" && seed=$2 && shift ;;
      --runs) require_count "$1" "$2" && runs=$2 && shift ;;
      -*) die "unknown option $(quoted "$1"); see --help" ;;
      *) named_problem+=("${1%/}") ;;
    esac
    shift
  done
  ((${#named_problem[@]} <= 1)) || die "name one PROBLEM, or none"
}

# Sets `programs` to a name and a path for each.
find_programs() {
  local rival file peer
  compile_submission || die "$(quoted "$problem") does not compile"
  programs=(main.rs "$program")
  echo 'fn main() {}' >"$scratch/empty.rs"
  compile_alone bare_rust "$scratch/empty.rs" main.rs || die "an empty program does not compile"
  programs+=(empty "$program")
  if [[ -f $root/judge/examples/pathfinding_$problem.rs ]]; then
    peer=$(cargo_build programs --example "pathfinding_$problem") || exit 2
    programs+=(pathfinding "$peer")
  fi
  for rival in "${rivals[@]}"; do
    if [[ -d $rival ]]; then
      for file in "$rival/$problem".*; do add_rival "$file"; done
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
  local options=(--seed "$seed" --runs "$runs") valgrind
  [[ -z $inputs_folder ]] || options+=(--inputs "$inputs_folder/$problem")
  valgrind=$(command -v valgrind) && options+=(--valgrind "$(absolute "$valgrind")")
  "$judge" benchmark "${options[@]}" "$problem" "$root/testdata/$problem" "$scratch" -- "${programs[@]}"
}

main() {
  parse_arguments "$@"
  build_judge
  if ((${#named_problem[@]} == 1)); then
    choose_named_problem "${named_problem[0]}" "${inputs_folder:-$root/testdata}"
  elif [[ -n $inputs_folder ]]; then
    choose_problems_in "$inputs_folder"
  else
    choose_problems_with_generators
  fi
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
