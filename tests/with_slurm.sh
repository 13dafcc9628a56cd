#!/usr/bin/env bash
# with_slurm.sh COMMAND... starts a one-node Slurm of its own on loopback, runs the command, and stops it again.
# The exit code is 77, which CTest takes for a skip, where Slurm is not installed.
set -euo pipefail
PATH=$PATH:/usr/sbin
for program in munged slurmctld slurmd sbatch; do
    command -v $program >/dev/null || { echo "Skipped: install munge, slurmctld, slurmd and slurm-client."; exit 77; }
done

home=$(mktemp -d)
export SLURM_CONF=$home/slurm.conf
daemons=()
stop() {
    scancel --me --quiet || true
    kill "${daemons[@]}" || true
    wait
    rm -r "$home"
}
trap stop EXIT

mkdir "$home/state" "$home/spool"
port=$((20000 + RANDOM % 10000))
cat >"$SLURM_CONF" <<CONF
ClusterName=test
SlurmctldHost=localhost(127.0.0.1)
SlurmctldPort=$port
SlurmdPort=$((port + 1))
CommunicationParameters=NoCtldInAddrAny,NoInAddrAny
SlurmUser=$(id -un)
SlurmdUser=$(id -un)
AuthInfo=socket=$home/munge.socket
StateSaveLocation=$home/state
SlurmdSpoolDir=$home/spool
SlurmctldPidFile=$home/slurmctld.pid
SlurmdPidFile=$home/slurmd.pid
MailProg=/bin/true
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU
SchedulerParameters=batch_sched_delay=0,sched_interval=1
SlurmdParameters=config_overrides
NodeName=node NodeHostname=localhost NodeAddr=127.0.0.1 CPUs=2
PartitionName=main Nodes=node Default=YES
PartitionName=other Nodes=node
CONF
# No plugin here uses control groups, but slurmd would look for them, and fail in a chroot or without systemd.
echo CgroupPlugin=cgroup/v1 >"$home/cgroup.conf"

(umask 077 && head -c 128 /dev/urandom >"$home/munge.key")
munged --foreground --force --socket="$home/munge.socket" --key-file="$home/munge.key" \
    --pid-file="$home/munged.pid" --seed-file="$home/munged.seed" >"$home/log" 2>&1 &
daemons+=($!)
wait_until() {
    for _ in {1..300}; do
        "$@" && return
        sleep 0.1
    done
    cat "$home/log"
    return 1
}
wait_until test -S "$home/munge.socket"
slurmctld -D >>"$home/log" 2>&1 &
daemons+=($!)
slurmd -D -N node >>"$home/log" 2>&1 &
daemons+=($!)
is_idle() { [[ $(sinfo --noheader --format=%t 2>/dev/null) == idle ]]; }
wait_until is_idle

"$@"
