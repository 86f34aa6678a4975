# Turns a source file into `program`, the path to run.
# A compile error returns 1. Either way, `compiler_log` has what the compiler said.

# The language of the attempt, if it is a source file.
language=''

# One build of each problem's own main.rs is kept, under a checksum of all that went into it.
compile_submission() {
  local source=$scratch/submission
  local kept=$target/harness/solutions/$problem
  local sum
  "$judge" submission -- "$problem" "$home/src/main.rs" >"$source" || exit 2
  choose_compiler bare_rust
  sum=$(echo "$version" | cat - "$root"/harness/{compile,languages}.sh "$source" | cksum) || exit 2
  # We run a copy, since another run may replace the kept one.
  program=$scratch/$problem.kept
  compiler_log=''
  if cp "$kept/$sum" "$program" 2>/dev/null; then
    return
  fi
  compile_alone bare_rust "$source" || return
  rm -f "$kept"/[0-9]*
  # A kept build could not repeat the compiler's warnings.
  if [[ ! -s $compiler_log ]] && ! rustc_read_more_than_the_source; then
    keep "$program" "$kept/$sum"
  fi
}

# rustc lists any other file or variable that it read. The checksum knows nothing of those.
rustc_read_more_than_the_source() {
  grep -q '[/#]' "$program.d"
}

# Sets `language` from a file's name, and fails if that names no language.
choose_language() {
  case $1 in
    *.[Rr][Ss]) language=rust ;;
    *.c) language=c ;;
    *.[Cc][Pp][Pp] | *.[Cc][Cc] | *.[Cc][Xx][Xx] | *.[Cc]++) language=cpp ;;
    *.[Pp][Yy]) language=python ;;
    *.C) die "$(quoted "$1") may be C or C++; rename it to end in .c or .cpp" ;;
    *) return 1 ;;
  esac
}

# An attempt is compiled on every run, because it may include files that have changed.
compile_attempt() {
  if choose_language "$1"; then
    compile_alone "$language" "$1" || return
    if [[ -s $program.note ]]; then
      echo "note: $(quoted "$1") $(<"$program.note")" >&2
    fi
  elif [[ -x $1 ]]; then
    program=$(absolute "$1")
    compiler_log=''
  else
    die "$(quoted "$1") is not executable, nor a .rs, .c, .cpp or .py file"
  fi
}

# We look in the program and not at the flags, since the user may have built it.
has_sanitizer() {
  LC_ALL=C grep -Eq '__(a|hwa|l|m|t|ub)san_' "$program"
}
