# Completion for talestead and talestead-cli. Options come from --help, so they cannot fall behind.
# shellcheck shell=bash

_talestead_offer() {
  mapfile -t COMPREPLY < <(compgen -W "$1" -- "$2")
}

# PROGRAM [COMMAND]: its options, one a line, as "--palette=ink|night".
_talestead_options() {
  LC_ALL=C "$@" --help 2>/dev/null | grep -oE -- '^ +(-., )?--[^ ]+' | grep -oE -- '--.*'
}

# With no reply, bash falls back to the names of files.
_talestead() {
  local word=$2
  [[ $word != -* ]] || _talestead_offer "$(_talestead_options "$1")" "$word"
}

_talestead_cli() {
  local word=$2 before=$3 command=${COMP_WORDS[1]} options values
  local sizes='thorp hamlet village small-town large-town small-city large-city metropolis'
  COMPREPLY=()

  if ((COMP_CWORD == 1)); then
    _talestead_offer 'play check tables roll grow advance show export --help --version' "$word"
    return
  fi

  # Bash parts --option=value into three words.
  [[ $word != = ]] || word=
  [[ $before != = ]] || before=${COMP_WORDS[COMP_CWORD - 2]}
  options=$(_talestead_options "$1" "$command")
  values=$(sed -n "s/^${before//[^a-z-]/_}=//p" <<<"$options")

  if [[ $values == *'|'* ]]; then
    _talestead_offer "${values//|/ }" "$word"
  elif [[ $values == SIZE ]]; then
    _talestead_offer "$sizes" "$word"
  elif [[ -n $values || $before == -o ]]; then
    return
  elif [[ $word == -* ]]; then
    _talestead_offer "$(cut -d= -f1 <<<"$options")" "$word"
  elif [[ $command == roll || ($command == grow && $COMP_CWORD -gt 2) ]]; then
    _talestead_offer "$sizes" "$word"
  fi
}

complete -o default -F _talestead talestead
complete -o default -F _talestead_cli talestead-cli
