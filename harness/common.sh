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
  local word
  local line=''
  for word; do
    if needs_no_quotes "$word"; then
      line+=" $word"
    elif is_readable_non_ascii "$word"; then
      line+=" '$word'"
    else
      printf -v word %q "$word"
      line+=" $word"
    fi
  done
  printf '%s' "${line# }"
}

needs_no_quotes() {
  local ascii=${1//[![:ascii:]]/}
  [[ -n $1 && $1 != *[![:print:]]* && $ascii != *[![:alnum:]_./,=-]* ]]
}

# In bash 3.2, %q would spell Chinese in octal. Such a word is safe between single quotes.
is_readable_non_ascii() {
  [[ $1 == *[![:ascii:]]* && $1 != *[![:print:]]* && $1 != *\'* ]]
}

absolute() {
  if [[ $1 == /* ]]; then
    printf '%s' "$1"
  else
    printf '%s' "$PWD/$1"
  fi
}

is_readable_file() {
  [[ -f $1 && -r $1 ]]
}

# Each of these takes an option and its value.
require_file() {
  is_readable_file "$2" || reject "$@" "a readable file"
}

require_folder() {
  [[ -d $2 ]] || reject "$@" "a folder"
}

require_count() {
  [[ $2 =~ ^[1-9][0-9]{0,8}$ ]] || reject "$@" "a whole number from 1 to 999999999"
}

require_seed() {
  [[ $2 =~ ^[0-9]{1,18}$ ]] || reject "$@" "a whole number of up to 18 digits"
}

require_seconds() {
  local decimal='^[0-9]*\.?[0-9]+$'
  if [[ ! $2 =~ $decimal || $2 != *[1-9]* ]]; then
    reject "$@" "a positive number"
  fi
}

reject() {
  die "$1 needs $3, not $(quoted "$2")"
}

require_tool() {
  command -v "$1" >/dev/null || die "$(quoted "$1") is not installed"
}

cannot_write_scratch() {
  die "cannot write to the temporary folder"
}

empty_folder() {
  rm -rf "$1" || cannot_write_scratch
  mkdir "$1" || cannot_write_scratch
}

# The runner that is watching a solution, if any. It kills the solution when told to stop.
runner=''
clean_up() {
  if [[ -n $runner ]] && kill "$runner" 2>/dev/null; then
    wait "$runner" 2>/dev/null
  fi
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
. "$root/harness/languages.sh" || exit 2
. "$root/harness/program.sh" || exit 2
