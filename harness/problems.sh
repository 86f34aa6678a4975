# Chooses the problems to run, and looks up what each one's judge does.

case_rule='a case is NAME.in beside NAME.out'

choose_problems_with_generators() {
  read -rd '' -a problems < <("$judge" list)
  ((${#problems[@]} > 0)) || exit 2
}

# Takes a folder of test data, in which each subfolder is a problem.
choose_problems_in() {
  local path
  problems=()
  for path in "$1"/*/; do
    path=${path%/}
    problems+=("${path##*/}")
  done
  if ((${#problems[@]} == 0)); then
    die "no cases below $(quoted "$1"); $case_rule, and for a flat folder, name a PROBLEM"
  fi
}

# Takes a name and a folder of test data. The problem may be one that only that folder has.
choose_named_problem() {
  local path
  for path in "$2"/*/ "$root"/testdata/*/; do
    path=${path%/}
    if [[ ${path##*/} == "$1" ]]; then
      problems=("$1")
      return
    fi
  done
  choose_problems_in "$root/testdata"
  die "unknown problem $(quoted "$1"); there are: $(quoted "${problems[@]}")"
}

# Takes a problem, and any limits of time and memory that replace its own. `home` holds its main.rs.
enter_problem() {
  problem=$1
  IFS='|' read -r time_limit memory_limit home ONLINE_JUDGE judge_x86_flags \
    < <("$judge" describe -- "$problem") || exit 2
  time_limit=${2:-$time_limit}
  memory_limit=${3:-$memory_limit}
  home=$root/$home
  if [[ -n $ONLINE_JUDGE ]]; then
    export ONLINE_JUDGE
  else
    unset ONLINE_JUDGE
  fi
}
