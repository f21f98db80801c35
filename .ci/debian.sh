# Installs each named program from the Debian package of the same name, unless it is on the PATH.
# Steps run side by side, and apt does not wait for itself.
install_missing() {
  local program sudo=
  [ "$(id -u)" -eq 0 ] || sudo=sudo
  for program; do
    (
      flock 9
      command -v "$program" >/dev/null && exit
      $sudo apt-get update -qq
      DEBIAN_FRONTEND=noninteractive $sudo apt-get install -y -qq "$program" >/dev/null
    ) 9<.ci/debian.sh
  done
}
