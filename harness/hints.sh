# What to try after a failure: the commands that repeat it, and the hints that close a report.

# Takes a label and the arguments for a run of this script on the same solution.
print_command() {
  printf '    %s: %s%s\n' "$1" "$(compiler_settings)" "$(quoted "$0" "${@:2}" "${solution_options[@]}")"
}

# The variables that shaped this build, as the start of a command.
compiler_settings() {
  local name names=()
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

print_compiler_warnings() {
  if [[ -s $compiler_log ]]; then
    echo "The compiler warned:"
    head -n 20 "$compiler_log" | indented
  fi
}

# Takes an input and its verdict. A person can work through a short input, but a crash gives no lead.
is_plain_failure() {
  [[ $2 != RE ]] && is_short_enough_to_show "$1"
}

# Takes the arguments that run the failed cases again.
suggest_sanitizer() {
  local flag=-fsanitize=address,undefined
  if [[ $language != c && $language != cpp ]] || has_sanitizer; then
    return
  fi
  echo "An array may be too small, or a number may overflow. A sanitizer finds both:"
  CFLAGS="${CFLAGS:+$CFLAGS }$flag" CXXFLAGS="${CXXFLAGS:+$CXXFLAGS }$flag" \
    print_command sanitize "$@"
}

# Takes the inputs that failed.
suggest_reading() {
  if [[ -z $solution ]] || ! grep -qs '^## Traps' "$home/README.md"; then
    return
  fi
  echo "Common mistakes: see Traps in $(quoted "${home#"$PWD/"}/README.md")"
  if [[ -z $stress ]]; then
    echo "A case's name is only a hint: other mistakes fail it too, and the one named may pass it."
  fi
  suggest_trace "$@"
}

suggest_trace() {
  local example=textbook_$problem trace=(cargo run -q) input
  [[ -f $home/examples/$example.rs ]] || return 0
  input=$("$judge" cases "$problem" traceable -- "$@")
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
