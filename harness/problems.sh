# Chooses the problems to run, and looks up what each one's judge does.

# Takes a folder of test data and perhaps a problem's name. Sets `problems` to the one that was named,
# or else to all in the folder. With '' for a folder, that means all that have generators.
choose_problems() {
  local folder=$1 path known=()
  if [[ -z $folder && $# == 1 ]]; then
    read -rd '' -a problems < <("$judge" list)
    ((${#problems[@]})) || exit 2
    return
  fi
  # A flat folder has no names to check against.
  if [[ $# == 2 && ! -d $folder/$2 ]] && has_inputs "$folder"; then folder=''; fi
  for path in "${folder:-$root/testdata}"/*/; do
    path=${path%/}
    known+=("${path##*/}")
    [[ ${path##*/} != "$2" ]] || { problems=("$2") && return; }
  done
  ((${#known[@]})) || die "no cases in a folder below $(quoted "$folder"); for a flat folder, name a PROBLEM"
  (($# == 1)) || die "unknown problem $(quoted "$2"); there are: $(quoted "${known[@]}")"
  problems=("${known[@]}")
}

has_inputs() {
  local inputs=("$1"/*.in)
  ((${#inputs[@]}))
}

# Takes a problem, and any limits of time and memory that replace its own. `home` holds its main.rs.
enter_problem() {
  problem=$1
  IFS='|' read -r time_limit memory_limit home ONLINE_JUDGE judge_cpp_flags < <("$judge" describe -- "$1") || exit 2
  # shellcheck disable=SC2034 # benchmark.sh has no use for the limits.
  time_limit=${2:-$time_limit} memory_limit=${3:-$memory_limit} home=$root/$home
  if [[ -n $ONLINE_JUDGE ]]; then export ONLINE_JUDGE; else unset ONLINE_JUDGE; fi
}
