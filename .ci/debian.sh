# Installs each named program from the Debian package of the same name, unless it is on the PATH.
install_missing() {
  local program sudo=
  [ "$(id -u)" -eq 0 ] || sudo=sudo
  for program; do
    command -v "$program" >/dev/null && continue
    $sudo apt-get update -qq
    DEBIAN_FRONTEND=noninteractive $sudo apt-get install -y -qq "$program" >/dev/null
  done
}
