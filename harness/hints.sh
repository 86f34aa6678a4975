# What to try after a failure: the commands that repeat it, and the hints that close a report.

# Takes a label and the arguments for a run of this script on the same solution.
print_command() {
  local command=("$0" "${@:2}" "${solution_options[@]}")
  printf '    %s: %s%s\n' "$1" "$(compiler_settings)" "$(quoted "${command[@]}")"
}

# The variables that shaped this build, as the start of a command.
compiler_settings() {
  local name
  local names=()
  case $language in
    c) names=(CC CFLAGS) ;;
    cpp) names=(CXX CXXFLAGS) ;;
  esac
  for name in "${names[@]}"; do
    if [[ -n ${!name} ]]; then
      printf '%s=%s ' "$name" "$(quoted "${!name}")"
    fi
  done
}

forget_failures() {
  failed_inputs=()
  has_plain_failure=''
}

# Takes an input and its verdict.
remember_failure() {
  failed_inputs+=("$1")
  # A person can work through a short input, but a crash gives no lead.
  if [[ $2 != RE ]] && is_short_enough_to_show "$1"; then
    has_plain_failure=yes
  fi
}

# What may explain any of the failures, and so is said once. Takes the arguments that rerun them.
print_hints() {
  if ((${#failed_inputs[@]} == 0)); then
    return
  fi
  print_compiler_warnings
  if [[ -z $has_plain_failure ]] && could_have_a_sanitizer; then
    suggest_sanitizer "$@"
  fi
  if [[ -n $solution ]] && grep -qs '^## Traps' "$home/README.md"; then
    suggest_traps
    suggest_trace
  fi
}

print_compiler_warnings() {
  if [[ -s $compiler_log ]]; then
    echo "The compiler warned:"
    head -n 20 "$compiler_log" | indented
  fi
}

could_have_a_sanitizer() {
  case $language in
    c | cpp) [[ -z $sanitized ]] ;;
    *) false ;;
  esac
}

suggest_sanitizer() {
  local flag=-fsanitize=address,undefined
  echo "An array may be too small, or a number may overflow. A sanitizer finds both:"
  CFLAGS="${CFLAGS:+$CFLAGS }$flag" CXXFLAGS="${CXXFLAGS:+$CXXFLAGS }$flag" \
    print_command sanitize "$@"
}

suggest_traps() {
  echo "Common mistakes: see Traps in $(quoted "${home#"$PWD/"}/README.md")"
  if [[ -z $stress ]]; then
    echo "A case's name is only a hint: other mistakes fail it too, and the one named may pass it."
  fi
}

suggest_trace() {
  local example=textbook_$problem
  local trace=(cargo run -q)
  local input
  if [[ ! -f $home/examples/$example.rs ]]; then
    return
  fi
  input=$("$judge" cases "$problem" traceable -- "${failed_inputs[@]}")
  # Our copy of a piped input is about to be deleted.
  if [[ -z $input || $input == "$scratch"/* ]]; then
    return
  fi
  if [[ ! . -ef $root ]]; then
    trace+=(--manifest-path "$root/Cargo.toml")
  fi
  trace+=(--example "$example" -- --trace)
  echo "To watch a right search: $(quoted "${trace[@]}") < $(quoted "${input#"$PWD/"}")"
}
