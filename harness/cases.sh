# Finds the cases to run. A case is the same index in four arrays: its `label` in the report, the
# `argument` that names it on the command line, its input and its answer.
# Old contests' data is often in capitals, so the endings may be too.

find_cases() {
  local name
  labels=()
  arguments=()
  inputs=()
  answers=()
  choose_folder
  for name in "${case_names[@]}"; do
    add_named_case "${name%/}"
  done
  if ((${#case_names[@]} == 0)); then
    add_cases_in "$folder"
  fi
  ((${#inputs[@]} > 0)) || die "no cases in $(quoted "$folder"); $case_rule"
}

# A flat --testdata holds the cases itself. One with only subfolders is for other problems.
choose_folder() {
  if [[ -d $testdata/$problem ]]; then
    folder=$testdata/$problem
  elif has_inputs "$testdata"; then
    folder=$testdata
  else
    die "no cases in $(quoted "$testdata") or $(quoted "$testdata/$problem"); $case_rule"
  fi
}

has_inputs() {
  local paths=("$1"/*.[Ii][Nn])
  ((${#paths[@]} > 0))
}

add_named_case() {
  local stem=${1%.[Ii][Nn]}
  if is_path "$1"; then
    add_own_case "$1"
  elif find_file "$folder/$stem".{in,IN}; then
    add_case "$folder/$stem"
  elif [[ -d $folder/$1 ]]; then
    add_cases_in "$folder/$1"
  else
    add_own_case "$1"
  fi
}

# Tells the path of the user's own input from the name of a case in `folder`.
is_path() {
  case $1 in
    /* | . | ./* | .. | ../*) true ;;
    # These can be names too, as `extended/a` and `sample.in` are, so the user must have the file.
    */* | *.[Ii][Nn]) [[ -f $1 ]] ;;
    *) false ;;
  esac
}

add_cases_in() {
  local path
  for path in "$1"/*.[Oo][Uu][Tt] "$1"/*.[Aa][Nn][Ss]; do
    if ! find_file "${path%.*}".{in,IN} && ! may_be_a_program "$path"; then
      die "$(quoted "$path") has no .in; $case_rule"
    fi
  done
  if find_file "$1/sample".{in,IN}; then
    add_case "$1/sample"
  fi
  for path in "$1"/*.[Ii][Nn]; do
    if [[ $path != */sample.[Ii][Nn] ]]; then
      add_case "${path%.*}"
    fi
  done
  for path in "$1"/*/; do
    # An attempt owes only what the statement asks.
    if [[ -z $solution || $path != */extended/ ]]; then
      add_cases_in "${path%/}"
    fi
  done
}

# Compilers give their programs names like `a.out`.
may_be_a_program() {
  [[ -x $1 || $1 == */a.out ]]
}

# Takes the path of an input in `folder`, without its ending.
add_case() {
  local name=${1#"$folder/"}
  find_answer "$1" || die "cannot read $(quoted "$1.out"); $case_rule"
  find_file "$1".{in,IN} || die "cannot read $(quoted "$1.in"); $case_rule"
  labels+=("$problem/$name")
  arguments+=("$name")
  inputs+=("$file")
  answers+=("$answer")
}

# Takes an input's path without its ending, and sets `answer`. Where both exist, as in NOIP's
# folders, the `.out` is some program's output.
find_answer() {
  if ! find_file "$1".{ans,ANS} && ! find_file "$1".{out,OUT}; then
    return 1
  fi
  answer=$file
  is_readable_file "$answer" || die "cannot read $(quoted "$answer")"
}

# Takes two spellings of one path. Sets `file` to the one that exists, or fails. A pattern would
# read the whole folder again for each case.
find_file() {
  if [[ -e $1 && -e $2 && ! $1 -ef $2 ]]; then
    die "these differ only in capitals, so rename or remove one: $(quoted "$@")"
  elif [[ -e $1 ]]; then
    file=$1
  elif [[ -e $2 ]]; then
    file=$2
  else
    return 1
  fi
}
