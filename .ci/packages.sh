# The Debian packages that each task of ./run needs, and how the missing ones are installed.
# shellcheck shell=bash disable=SC2034  # the lists are read by the scripts that source this one

build_packages=(gcc libc6-dev meson ninja-build pkgconf gettext libglib2.0-dev libgtk-4-dev
  libadwaita-1-dev libjson-glib-dev libxml2-dev libgdk-pixbuf-2.0-dev libfribidi-dev libxml2-utils
  desktop-file-utils shared-mime-info gtk-update-icon-cache adwaita-icon-theme librsvg2-common
  libarchive-dev fonts-dejavu-core cmark-gfm libbdd-dev libgtksourceview-5-dev libenchant-2-dev hunspell-en-us
  libpango1.0-dev libfontconfig-dev libfreetype-dev libgtk-4-media-gstreamer gstreamer1.0-plugins-good)
desktop_packages=(xvfb xauth xdotool openbox dbus-daemon at-spi2-core libglib2.0-bin python3-pyatspi
  fonts-cantarell)
test_packages=("${desktop_packages[@]}" appstream graphviz librsvg2-bin poppler-utils groff-base
  chromium firefox-esr nodejs)
lint_packages=(clang-format clang-tidy shellcheck flake8 mypy eslint node-typescript)
bench_packages=(python3 xvfb xauth)
twine_packages=(python3 chromium nodejs)
fuzz_packages=(clang libclang-rt-dev)
screenshot_packages=(imagemagick fonts-noto-core)
looks_packages=(fonts-wqy-microhei)
flatpak_packages=(flatpak flatpak-builder ostree elfutils appstream appstream-util fuse3
  xdg-desktop-portal xdg-desktop-portal-gtk poppler-utils imagemagick)
wayland_packages=(weston)

has_apt() {
  command -v apt-get >/dev/null && command -v dpkg-query >/dev/null
}

is_installed() {
  # shellcheck disable=SC2016  # the ${...} belongs to dpkg-query
  [[ $(dpkg-query -W -f '${db:Status-Status}\n' "$1" 2>/dev/null) =~ (^|$'\n')installed ]]
}

# Package names differ elsewhere, so this goes on if a build can work and otherwise stops.
name_packages() {
  if command -v meson >/dev/null && command -v msgfmt >/dev/null && command -v cmark-gfm >/dev/null &&
    pkg-config --exists 'gtk4 >= 4.8' 'libadwaita-1 >= 1.2' 'json-glib-1.0 >= 1.6' libxml-2.0 libarchive \
      'gtksourceview-5 >= 5.6' 'enchant-2 >= 2.3' 2>/dev/null &&
    cc -E -include bdd.h - </dev/null &>/dev/null; then
    (($# == ${#build_packages[@]})) ||
      echo "This also needs what Debian calls: ${*:${#build_packages[@]}+1}" >&2
    return
  fi
  cat >&2 <<END
Packages are installed for you only on Debian and its relatives. Please install a C compiler,
Meson, gettext, cmark-gfm, and the development files of BuDDy 2.4, libxml2, libarchive, GTK 4.8, libadwaita 1.2,
GtkSourceView 5.6, Enchant 2.3 and json-glib 1.6 or later. All but cmark-gfm and BuDDy:
  Fedora: sudo dnf install gcc meson gettext gtk4-devel libadwaita-devel json-glib-devel libxml2-devel libarchive-devel gtksourceview5-devel enchant2-devel desktop-file-utils
  Arch:   sudo pacman -S base-devel meson glib2-devel gtk4 libadwaita json-glib libxml2 libarchive gtksourceview5 enchant
In Debian's names, the full list is: $*
END
  exit 1
}

# need PACKAGE... installs those that are missing. The list starts with build_packages.
need() {
  local package missing=() as_root=()

  if ! has_apt; then
    name_packages "$@"
    return
  fi

  for package; do is_installed "$package" || missing+=("$package"); done
  ((${#missing[@]})) || return 0

  echo "Installing missing packages: ${missing[*]}" >&2
  if ((EUID != 0)); then
    as_root=(sudo)
    if ! command -v sudo >/dev/null; then
      echo "There is no sudo here. As root, run: apt-get install ${missing[*]}" >&2
      exit 1
    fi
  fi

  # One broken source fails the update, though the others may have all that is needed. Standard
  # input is kept from apt because it may hold a player's choices.
  "${as_root[@]}" apt-get update -qq </dev/null >&2 || true
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -q --no-install-recommends \
    -o DPkg::Lock::Timeout=120 "${missing[@]}" </dev/null >&2
}
