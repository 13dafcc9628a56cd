# shellcheck shell=bash
# Sourced by the scripts that check what a newcomer would do, in minimal Debian 12 roots under $work. It needs root.

install_packages debootstrap
work=$(mktemp -d)
trap 'rm -rf --one-file-system "$work"' EXIT
debootstrap --variant=minbase bookworm "$work/user" >"$work/log" || { cat "$work/log"; exit 1; }

# Runs a script from standard input in a root, with an empty environment. Its mounts end with it.
inside() {
    cat >"$work/$1/step.sh"
    # shellcheck disable=SC2016
    unshare --mount sh -c 'mount -t proc proc "$0/proc" && mount --rbind /dev "$0/dev" && exec chroot "$0" "$@"' \
        "$work/$1" env -i HOME=/root LANG=C.UTF-8 PATH=/usr/sbin:/usr/bin:/sbin:/bin DEBIAN_FRONTEND=noninteractive \
        bash -euo pipefail /step.sh </dev/null
}

# Takes the window from its first start to a labelled file: drive.sh PROGRAM.
cat >"$work/user/root/drive.sh" <<'DRIVE'
"$1" &
window=$(timeout 60 xdotool search --sync --name '^default')
xdotool windowfocus "$window"
for keys in '' alt+g alt+t alt+x alt+c Return; do
    [ -z "$keys" ] || xdotool key "$keys"
    sleep 6
done
xdotool key ctrl+q
[ "$(wc -l <wordnet-new-labelled.csv)" = 201 ]
DRIVE
