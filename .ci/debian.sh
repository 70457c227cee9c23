# shellcheck shell=bash

install_from_debian() {
  local admin=(env DEBIAN_FRONTEND=noninteractive)
  [ "$(id -u)" = 0 ] || admin=(sudo "${admin[@]}")
  "${admin[@]}" apt-get update -qq && "${admin[@]}" apt-get install -y -qq --no-install-recommends "$@" >/dev/null
}
