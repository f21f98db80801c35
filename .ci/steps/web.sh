# The board in the browser: its strict TypeScript, and its tests in Chromium and in Firefox.
source .ci/debian.sh
install_missing chromium firefox-esr
# The tests of the layout need Chinese glyphs.
[ -n "$(fc-list :lang=zh)" ] || install_missing fonts-noto-cjk
examples/web/run.sh test
