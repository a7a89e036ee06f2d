#!/bin/sh
# A Gomocup engine for tests. It fills a row from the left, so after an opening of two stones Black
# wins. The name that it is run by picks its quirk. It logs to NAME.log, and its processes to pids.
PATH=/usr/bin:/bin
quirk=${0##*/}
cr=$(printf '\r')
echo $$ >>pids
[ $# = 0 ] || echo "arguments: $*" >&2

move() {
    case $quirk in
    hang) exec sleep 60 ;;
    crash) exit 1 ;;
    waits) until [ -e go ]; do sleep 0.05; done ;;
    crash-once) [ -e crashed ] || { : >crashed; exit 1; } ;;
    flood) exec yes 'MESSAGE thinking' ;;
    endless-line) exec cat /dev/zero ;;
    occupied) echo 7,7; return ;;
    off-board) echo -1,99999999999; return ;;
    error) echo 'ERROR no such rule'; return ;;
    stray) printf 'MESSAGE \377\000\033[2J\n1,2,3\r\rERROR harmless\nDEBUG 7,7\n'; echo noise >&2 ;;
    suggest) echo "SUGGEST $column,$row"; return ;;
    # Given stones on a15 and f15, this makes six in a row.
    overline) column=$((column + 1)) ;;
    esac
    echo "$column,$row"
    [ "$quirk" = overline ] || column=$((column + 1))
}

case $quirk in
parent) sleep 60 & echo $! >>pids ;;
slow-start) sleep 0.7 ;;
never-starts) exec sleep 60 ;;
esac

while read -r line; do
    line=${line%"$cr"}
    echo "$line" >>"$quirk.log"
    case $quirk:$line in
    silent:ABOUT | parent:END) ;;
    no-restart:RESTART) echo UNKNOWN ;;
    no-board:START*) echo 'ERROR only 20' ;;
    *:ABOUT) echo "version=\"1\", name=\"Mock $quirk\"" ;;
    *:*START*) echo OK ;;
    *:BOARD) stones=0 column=0 ;;
    *:*,*,*) stones=$((stones + 1)) ;;
    *:DONE) row=$((stones % 2 * 2)); move ;;
    *:TURN*) move ;;
    *:PLAY*) echo "${line#PLAY }"; column=$((column + 1)) ;;
    *:END) exit ;;
    esac
done
