# Turns a source file into `program`, the path to run.
# A compile error returns 1. Either way, `compiler_log` has what the compiler said.

# The language of the attempt, if it is a source file.
language=''

# One build of each problem's own main.rs is kept, under a checksum of all that went into it.
compile_submission() {
  local source=$scratch/submission kept=$target/harness/solutions/$problem sum
  "$judge" submission -- "$problem" "$home/src/main.rs" >"$source" || exit 2
  choose_compiler bare_rust
  sum=$(echo "$version" | cat - "$root/harness/compile.sh" "$source" | cksum) || exit 2
  # We run a copy, since another run may replace the kept one.
  program=$scratch/$problem.kept compiler_log=''
  cp "$kept/$sum" "$program" 2>/dev/null && return
  compile_alone bare_rust "$source" main.rs || return
  rm -f "$kept"/[0-9]*
  # rustc lists any other file or variable that it read. The checksum knows nothing of those.
  [[ -s $compiler_log ]] || grep -q '[/#]' "$program.d" || keep "$program" "$kept/$sum"
}

# Sets `language` and `copy_name` from a file's name, and fails if that names no language.
choose_language() {
  case $1 in
    *.[Rr][Ss]) language=rust copy_name=main.rs ;;
    *.c) language=c copy_name=main.c ;;
    *.[Cc][Pp][Pp] | *.[Cc][Cc] | *.[Cc][Xx][Xx] | *.[Cc]++) language=cpp copy_name=main.cpp ;;
    *.[Pp][Yy]) language=python copy_name=main.py ;;
    *.C) die "$(quoted "$1") may be C or C++; rename it to end in .c or .cpp" ;;
    *) return 1 ;;
  esac
}

# An attempt is compiled on every run, because it may include files that have changed.
compile_attempt() {
  if choose_language "$1"; then
    compile_alone "$language" "$1" "$copy_name" || return
    [[ ! -s $program.note ]] || echo "note: $(quoted "$1") $(<"$program.note")" >&2
  else
    [[ -x $1 ]] || die "$(quoted "$1") is not executable, nor a .rs, .c, .cpp or .py file"
    program=$(absolute "$1") compiler_log=''
  fi
}

# We look in the program and not at the flags, since the user may have built it.
has_sanitizer() {
  LC_ALL=C grep -Eq '__(a|hwa|l|m|t|ub)san_' "$program"
}
