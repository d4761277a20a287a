#!/bin/sh
# Takes the screenshots from the real app. Needs xvfb, xterm, xdotool, ImageMagick, DejaVu, Symbola and Noto CJK fonts.
set -eu
cd "$(dirname "$0")"
[ -n "${UNDER_XVFB:-}" ] || UNDER_XVFB=1 exec xvfb-run -a -s "-screen 0 1600x1000x24" ./take.sh

shoot() { # file, size, language, theme, keys...
    file=$1 size=$2 language=$3 config=$(mktemp -d)
    mkdir "$config/lastlook"
    printf 'name = "Reviewer"\ntheme = "%s"\n' "$4" > "$config/lastlook/config.toml"
    shift 4
    # xterm draws every wide character, emoji too, from this one font.
    [ "$language" = ja ] && wide="Noto Sans Mono CJK JP:size=13.5" || wide="Symbola:size=12"
    LC_ALL=C.UTF-8 XDG_CONFIG_HOME=$config xterm -b 0 -geometry "$size+0+0" \
        -fa "DejaVu Sans Mono:size=12" -fd "$wide" \
        -e env COLORTERM=truecolor ../.venv/bin/lastlook demo --lang "$language" &
    window=$(xdotool search --sync --pid $! | tail -1)
    xdotool mousemove 1 1
    sleep 3
    for key in "$@"; do
        xdotool key "$key"
        sleep 0.7
    done
    import -window "$window" -strip "$file"
    xdotool key q
    wait
    rm -r "$config"
}

shoot en.png 132x32 en textual-dark
shoot ja.png 132x32 ja textual-dark
shoot en-80x24-light.png 80x24 en textual-light j j
shoot ja-80x24.png 80x24 ja textual-dark j a j j
