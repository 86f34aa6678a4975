# Finds a compiler, builds a source alone, and tells its errors from the compiler's own troubles.

compiler=()

# Takes a language and a file. Builds a copy of the file in an empty folder, as on a judge.
compile_alone() {
  local work status
  choose_compiler "$1"
  work=$(mktemp -d "$scratch/build.XXXXXX") || cannot_write_scratch
  cat <"$2" >"$work/$copy_name" || cannot_write_scratch
  program=$work/main
  compiler_log=$work/main.log
  pushd "$work" >/dev/null || exit 2
  "build_$1"
  status=$?
  if ((status != 0)); then
    require_sound_compiler "$1" "$status"
  fi
  popd >/dev/null || exit 2
  ((status == 0))
}

# Sets the arrays `compiler` and `flags`, the compiler's `version`, and the source's `copy_name`.
choose_compiler() {
  local previous=${compiler[*]}
  flags=()
  case $1 in
    c)
      split_command "${CC:-cc}" "$CFLAGS"
      copy_name=main.c
      ;;
    cpp)
      split_command "${CXX:-c++}" "$CXXFLAGS"
      copy_name=main.cpp
      ;;
    python)
      require_tool python3
      # A version manager's `python3` is a slow script, which would count as the solution's time.
      compiler=("$(python3 -c 'import sys; print(sys.executable)')")
      copy_name=main.py
      ;;
    *)
      compiler=(rustc)
      copy_name=main.rs
      ;;
  esac
  require_tool "${compiler[0]}"
  compiler[0]=$(absolute "$(type -P "${compiler[0]}")")
  if [[ ${compiler[*]} != "$previous" ]]; then
    version=$(ask_version) || die "$(quoted "${compiler[@]}") is not a working compiler"
  fi
}

# `ccache g++ -O0` is the command `ccache g++` and a flag. The user's flags follow ours, and so win.
split_command() {
  local command=${1%% -*}
  local its_flags=${1#"$command"}
  # The path of a compiler may have blanks in it.
  if [[ -f $command ]]; then
    compiler=("$command")
  else
    read -ra compiler < <(echo "$command")
  fi
  read -ra flags < <(echo "$its_flags $2")
}

# rustup chooses a compiler by the current folder, so we ask where we build.
ask_version() (
  cd "$scratch" || exit
  "${compiler[@]}" --version 2>&1
)

# English messages, but with the source's own characters left as they are.
run_compiler() {
  LC_ALL=C.UTF-8 LANGUAGE='' "${compiler[@]}" "$@" 2>&1
}

# Takes a language and the status of a failed build. The failure is the source's only if the
# compiler ended normally, and can build an empty program.
require_sound_compiler() {
  "$judge" room "$scratch" || exit 2
  if (($2 == 1)) && ! compiler_was_killed && builds_an_empty_program "$1"; then
    return
  fi
  head -n 10 main.log | indented >&2
  die "$(quoted "${compiler[@]}" "${flags[@]}") failed, and not because of the solution"
}

# The compiler's own troubles come with no line number.
compiler_was_killed() {
  grep -Eq '^[^ :]+: ((fatal )?error: .*)?(Killed|out of memory)' main.log
}

# This leaves us in the folder `empty`, so that main.log is what the compiler said there.
builds_an_empty_program() {
  mkdir empty || exit 2
  print_empty_program "$1" >"empty/$copy_name"
  cd empty || exit 2
  "build_$1"
}

print_empty_program() {
  case $1 in
    *rust) echo 'fn main() {}' ;;
    c | cpp) echo 'int main(void) { return 0; }' ;;
  esac
  # If the source was given our crates, the fault may lie with them.
  if [[ -e crate_arguments ]]; then
    echo 'extern crate proconio; extern crate itertools;'
  fi
}
