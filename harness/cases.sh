# Finds the cases to run. A case is the same index in four arrays: its `label` in the report, the
# `argument` that names it on the command line, its input and its answer.

find_cases() {
  local name
  labels=() arguments=() inputs=() answers=()
  # A flat --testdata holds the cases itself.
  folder=$testdata/$problem
  [[ -d $folder ]] || folder=$testdata
  for name in "${case_names[@]}"; do
    name=${name%/}
    if [[ $name =~ ^(/|\.\.?(/|$)) || (-f $name && ($name == *.in || $name == */*)) ]]; then
      add_own_case "$name"
    elif [[ -f $folder/${name%.in}.in ]]; then
      add_case "$folder/${name%.in}"
    elif [[ -d $folder/$name ]]; then
      add_cases_in "$folder/$name"
    else
      add_own_case "$name"
    fi
  done
  ((${#case_names[@]})) || add_cases_in "$folder"
  ((${#inputs[@]})) || die "no cases in $(quoted "$folder")"
}

add_cases_in() {
  local path
  for path in "$1"/*.{out,ans}; do
    # Compilers give their programs such names too.
    [[ -e ${path%.*}.in || -x $path || $path == */a.out ]] || die "$(quoted "$path") has no .in"
  done
  [[ ! -e $1/sample.in ]] || add_case "$1/sample"
  for path in "$1"/*.in; do
    [[ $path == */sample.in ]] || add_case "${path%.in}"
  done
  for path in "$1"/*/; do
    # An attempt owes only what the statement asks.
    [[ -n $solution && $path == */extended/ ]] || add_cases_in "${path%/}"
  done
}

# Takes the path of an input in `folder`, without its `.in`.
add_case() {
  local name=${1#"$folder/"}
  find_answer "$1.in" || die "cannot read $(quoted "$1.out")"
  labels+=("$problem/$name") arguments+=("$name") inputs+=("$1.in") answers+=("$answer")
}

# The reference solver's answer goes to the scratch folder, never beside the user's file.
add_own_case() {
  local input=$1
  [[ -e $1 ]] || die "$(quoted "$problem") has no case $(quoted "$1")"
  [[ ! -d $1 ]] || die "$(quoted "$1") is a folder; to run its cases, put --testdata before it"
  ! choose_language "$1" || die "$(quoted "$1") is a program; to judge it, put --solution before it"
  if ! find_answer "$1"; then
    ! is_test_data "$1" || die "cannot read $(quoted "${1%.in}.out")"
    # A pipe can be read only once, so we keep a copy. The solver refuses one this large.
    input=$scratch/input.${#inputs[@]} answer=$scratch/answer.${#inputs[@]}
    head -c $((257 << 20)) <"$1" >"$input" || die "cannot copy $(quoted "$1")"
    "$judge" cases "$problem" answer <"$input" >"$answer" ||
      die "no answer for $(quoted "$1"); if it is a program, put --solution before it"
  fi
  labels+=("$1") arguments+=("$1") inputs+=("$(absolute "$input")") answers+=("$answer")
}

# Sets `answer`. Where both exist, as in NOIP's folders, the `.out` is some program's output.
find_answer() {
  for answer in "${1%.in}".{ans,out}; do
    [[ $1 == *.in && -e $answer ]] || continue
    [[ -f $answer && -r $answer ]] || die "cannot read $(quoted "$answer")"
    return 0
  done
  return 1
}

is_test_data() {
  local parent
  parent=$(cd "$(dirname "$(absolute "$1")")" && pwd -P)
  while [[ -n $parent ]]; do
    [[ ! $parent -ef $testdata && ! $parent -ef $root/testdata ]] || return 0
    parent=${parent%/*}
  done
  return 1
}
