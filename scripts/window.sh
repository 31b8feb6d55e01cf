# Works the editor in a real window, on a display with no screen. A script sources this with its own arguments, and is
# run again on that display.
[[ ${WITS_OWN_DISPLAY:-} ]] || WITS_OWN_DISPLAY=1 exec xvfb-run -a -s "-screen 0 1600x950x24" bash "$0" "$@"

scratch=$(mktemp -d)
editor=
trap 'close_editor; rm -rf "$scratch"' EXIT

fail() {
  echo "$0: $1" >&2
  cat "$scratch/log" >&2
  exit 1
}

# Software rendering on a busy machine can take seconds for one frame.
eventually() {
  local what=$1
  shift
  for _ in {1..120}; do
    "$@" && return
    sleep 0.5
  done
  fail "gave up waiting until $what"
}

screen() { xwd -root -silent | xwdtopnm -quiet; }
has_window() { window=$(xdotool search --onlyvisible --name Wits | tail -n 1) && [[ $window ]]; }
is_drawn() { (($(screen | ppmhist -noheader | wc -l) > 100)); }

close_editor() { [[ -z $editor ]] || { kill "$editor" && wait "$editor"; } 2>/dev/null || true; }

# usage: open_editor PROGRAM [FILE]. It has fresh settings, and with no session bus it asks for files in its own dialog.
open_editor() {
  local home
  close_editor
  home=$(mktemp -d -p "$scratch")
  env -u WAYLAND_DISPLAY DBUS_SESSION_BUS_ADDRESS=disabled: PATH= XDG_DATA_HOME="$home" XDG_CONFIG_HOME="$home" \
    "$@" >"$scratch/log" 2>&1 &
  editor=$!
  eventually "a window opens" has_window
  xdotool windowmove "$window" 0 0 windowfocus "$window"
  eventually "the editor is drawn" is_drawn
}

# Waits until the editor has stopped working, so that a slow machine loses no keys.
rest() {
  local before now=
  for _ in {1..100}; do
    before=$now
    sleep 0.25
    now=$(cut -d' ' -f14,15 "/proc/$editor/stat") || fail "the editor has ended"
    [[ $now != "$before" ]] || return 0
  done
}

press() { for key; do xdotool key "$key" && rest; done; }
enter() { xdotool type -- "$1" && rest && press Return; }
point() { xdotool mousemove "$1" "$2" sleep 0.2; }
click() { point "$@" && xdotool click 1 && rest; }
double_click() { point "$@" && xdotool click --repeat 2 --delay 80 1 && rest; }
play_for() { xdotool key F5 sleep "$1" key F5 && rest; }

drag() {
  point "$1" "$2"
  xdotool mousedown 1 sleep 0.2
  for step in {1..4}; do point $(($1 + ($3 - $1) * step / 4)) $(($2 + ($4 - $2) * step / 4)); done
  xdotool mouseup 1 && rest
}
