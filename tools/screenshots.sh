#!/usr/bin/env bash
# Takes the manual's pictures from the real window. Run it as `./run screenshots`.
set -euo pipefail
cd "$(dirname "$0")/.."
mkdir -p docs/images

# A home of its own keeps the user's settings out of the pictures.
HOME=$(mktemp -d)
export HOME XDG_RUNTIME_DIR=$HOME
unset XDG_CONFIG_HOME XDG_DATA_HOME
export LANGUAGE=en
trap 'rm -rf "$HOME"' EXIT

# shoot NAME "KEY click:X,Y ..." [ARGUMENT...]
shoot() {
    # Each program is killed, and the next would offer to recover its work.
    rm -rf "$HOME/.local"
    build/release/bin/grownups "${@:3}" &
    local program=$! window
    window=$(timeout 20 xdotool search --sync --onlyvisible --name Grownups | head -n 1)
    xdotool windowmove "$window" 0 0 windowsize "$window" 1440 900 windowfocus "$window" \
        mousemove 1900 1070 sleep 1
    for step in $2; do
        if [[ $step =~ ^click:([0-9]+),([0-9]+)$ ]]; then
            xdotool mousemove "${BASH_REMATCH[@]:1}" click 1 sleep 0.2 mousemove 1900 1070
        else
            xdotool key "$step" sleep 0.2
        fi
    done
    sleep 1
    import -window root -crop "${area:-1440x900}+0+0" +repage -strip "docs/images/$1.png"
    kill "$program"
    wait "$program" || true
}

shoot growth "ctrl+g ctrl+k ctrl+k ctrl+k ctrl+k ctrl+k"
shoot all-families "ctrl+9"
shoot what-if "F6 Right Right shift+Right shift+Right"
shoot pet "ctrl+e" docs/examples/kitten.grownups
shoot forecast "" docs/examples/idefix.grownups
shoot fights "" docs/examples/idefix.grownups --game 3.6.7 --page fights
shoot polymorph "ctrl+Prior click:321,379 click:321,401 click:321,423 click:321,489" --game 3.6.7 --monster dog --page fights
shoot body "" --monster dog --page body
shoot tables "" --page tables
# The check needs something to find, so a copy of the example gets three slips.
cp -r docs/examples/marsh "$HOME"
sed -i 's/LVL(5,/LVL(2,/; s/MR_COLD, 0, M1_SWIM/MR_COLD, 0, M1_SWIMM/' "$HOME/marsh/src/monst.c"
sed -i 's/PM_MARSH_ELDER/PM_MARSH_ELDRE/' "$HOME/marsh/src/mondata.c"
area=1440x330 shoot check "ctrl+Prior ctrl+Prior" --game 3.6.7 --bestiary "$HOME/marsh" --page tables
shoot gremlins "" --page gremlins
area=1920x1080 shoot lesson "F5$(printf " Next%.0s" {1..11})" --lesson one-kill
build/release/bin/grownups --monster "little dog" --export docs/images/thresholds.png --part thresholds
