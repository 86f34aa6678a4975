# What every script here needs: errors, quoting, argument checks, a scratch folder, and the
# files that build things.

# Down to the first `shopt`, any shell can read this file.
die() {
  printf '%s: %s\n' "${0##*/}" "$1" >&2
  exit 2
}

case ${BASH_VERSION:+bash}:${SHELLOPTS-} in
  :* | *posix*) die "this needs bash, not sh: run it as \"bash ${0##*/}\"" ;;
esac
case $OSTYPE in
  msys* | cygwin* | win*) die "this needs Linux or macOS: on Windows, run it in WSL" ;;
esac

shopt -s nullglob
set -o pipefail
# With this set, `cd empty` could enter one of the user's folders.
unset CDPATH

# The arguments as one line that is safe to show and to paste into a shell.
quoted() {
  local word line=''
  for word; do
    if [[ $word != *[![:ascii:]]* || $word == *[![:print:]]* || $word == *\'* ]]; then
      printf -v word %q "$word"
    # In bash 3.2, %q would spell Chinese in octal.
    elif [[ ${word//[![:ascii:]]/} == *[![:alnum:]_./-]* ]]; then
      word="'$word'"
    fi
    line+=" $word"
  done
  printf '%s' "${line# }"
}

absolute() {
  if [[ $1 == /* ]]; then printf '%s' "$1"; else printf '%s' "$PWD/$1"; fi
}

# Each of these takes an option and its value.
reject() { die "$1 needs $3, not $(quoted "$2")"; }
require_file() { [[ -f $2 && -r $2 ]] || reject "$@" "a readable file"; }
require_folder() { [[ -d $2 ]] || reject "$@" "a folder"; }
require_count() { [[ $2 =~ ^[1-9][0-9]{0,8}$ ]] || reject "$@" "a whole number from 1 to 999999999"; }
require_seed() { [[ $2 =~ ^[0-9]{1,18}$ ]] || reject "$@" "a whole number of up to 18 digits"; }
require_seconds() { [[ $2 =~ ^[0-9]*\.?[0-9]+$ && $2 == *[1-9]* ]] || reject "$@" "a positive number"; }

require_tool() { command -v "$1" >/dev/null || die "$(quoted "$1") is not installed"; }

empty_folder() { { rm -rf "$1" && mkdir "$1"; } || die "cannot write to the temporary folder"; }

# The runner that is watching a solution, if any. It kills the solution when told to stop.
runner=''
clean_up() {
  [[ -z $runner ]] || { kill "$runner" && wait "$runner"; } 2>/dev/null
  rm -rf "$scratch"
}

scratch=$(mktemp -d "${TMPDIR:-/tmp}/judge.XXXXXX") || die "cannot make a temporary folder"
scratch=$(absolute "$scratch")
trap clean_up EXIT
trap 'exit 130' INT
trap 'exit 143' TERM

root=$(absolute "$root")
. "$root/harness/judge.sh" || exit 2
. "$root/harness/problems.sh" || exit 2
. "$root/harness/compile.sh" || exit 2
. "$root/harness/program.sh" || exit 2
