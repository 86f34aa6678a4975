# Makes a case of an input that the user names by its path. We write nothing beside that file.

add_own_case() {
  local input answer
  local claimed=''
  require_input "$1"
  if [[ $1 == *.[Ii][Nn] ]] && find_answer "${1%.*}"; then
    claimed=$answer
  elif is_test_data "$1"; then
    die "cannot read $(quoted "${1%.[Ii][Nn]}.out"); $case_rule"
  fi
  input=$(absolute "$1")
  if is_stream "$1"; then
    # A stream can be read only once, so we keep a copy. The solver refuses one this large.
    input=$scratch/input.${#inputs[@]}
    head -c $((257 << 20)) <"$1" >"$input" || die "cannot copy $(quoted "$1")"
  fi
  answer=$scratch/answer.${#inputs[@]}
  "$judge" cases "$problem" answer ${claimed:+"--claimed=$claimed"} <"$input" >"$answer"
  case $? in
    0) ;;
    3) stop_at_hard_input "$1" ;;
    *) stop_at_faulty_input "$1" "$claimed" ;;
  esac
  labels+=("$1")
  arguments+=("$1")
  inputs+=("$input")
  answers+=("$answer")
}

# Takes the input, and the answer beside it if there is one. The judge has printed the cause.
stop_at_faulty_input() {
  if [[ -n $2 ]]; then
    die "$(quoted "$2") is not the answer to $(quoted "$1"); mend or remove it"
  fi
  die "no answer for $(quoted "$1"); if it is a program, put --solution before it"
}

# We build main.rs now, so that the command needs no tool and works from any folder.
stop_at_hard_input() {
  local solver=$target/harness/programs/$problem
  local input=$1
  local first_step=''
  local answer command
  compile_submission || die "$(quoted "$problem") does not compile"
  keep "$program" "$solver"
  if [[ $input != *.[Ii][Nn] ]]; then
    input=NAME.in
    first_step='save it as NAME.in, and '
  fi
  answer=$(quoted "$(absolute "${input%.*}.ans")")
  command="$(quoted "$solver") < $(quoted "$(absolute "$input")") > $answer || rm $answer"
  die "to have main.rs answer it, ${first_step}run: $command"
}

require_input() {
  if [[ ! -e $1 ]]; then
    die "$(quoted "$problem") has no case $(quoted "$1")"
  elif [[ -d $1 ]]; then
    die "$(quoted "$1") is a folder; to run its cases, put --testdata before it"
  elif choose_language "$1"; then
    die "$(quoted "$1") is a program; to judge it, put --solution before it"
  elif [[ ! -r $1 ]]; then
    die "cannot read $(quoted "$1")"
  fi
}

is_stream() {
  [[ ! -f $1 || $1 == /dev/stdin || $1 == */fd/* ]]
}

is_test_data() {
  local parent
  parent=$(dirname "$(absolute "$1")")
  parent=$(cd "$parent" && pwd -P)
  while [[ -n $parent ]]; do
    if [[ $parent -ef $testdata || $parent -ef $root/testdata ]]; then
      return 0
    fi
    parent=${parent%/*}
  done
  return 1
}
