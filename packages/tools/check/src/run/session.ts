// Starts a command in its own POSIX session, so that all its processes can be killed together, even
// those that leave its process group, as they do under `timeout` or a shell with job control.
import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import type { Socket } from 'node:net';

export interface Session {
  readonly child: ChildProcessWithoutNullStreams;
  end(): void;
  /** The CPU time of the session's living processes, or undefined on a system without /proc. */
  busySeconds(): number | undefined;
}

/**
 * A guard process waits on descriptor 3, which closes when we call `end` or die, even by SIGKILL.
 * It then kills every other process group in the session, and its own group last. In `stat`, the
 * fields after the bracketed name are the state, parent, group and session.
 */
const GUARDED = `
{
  read _ <&3
  for stat in /proc/[0-9]*/stat; do
    read -r line <"$stat" && set -- \${line##*) } && [ "$4" = $$ ] && [ "$3" != $$ ] && kill -KILL "-$3"
  done
  kill -KILL 0
} >/dev/null 2>&1 &
exec /bin/sh -c "$1" 3<&-`;

/** Field indexes in `stat`, after the name: the session, and the CPU times with children's. */
const STAT = { session: 3, times: [11, 12, 13, 14] };
const TICKS_A_SECOND = 100;

function ticksIn(session: number, pid: string): number {
  try {
    const fields = readFileSync(`/proc/${pid}/stat`, 'utf8')
      .replace(/.*\) /s, '')
      .split(' ')
      .map(Number);
    return fields[STAT.session] === session
      ? STAT.times.reduce((sum, place) => sum + fields[place], 0)
      : 0;
  } catch {
    // This entry of /proc is not a process, or the process has just ended.
    return 0;
  }
}

export function startSession(
  command: string,
  cwd: string | undefined,
  env: NodeJS.ProcessEnv,
): Session {
  if (process.platform === 'win32') {
    const child = spawn(command, { shell: true, cwd, env });
    const end = (): void => void spawn('taskkill', ['/pid', String(child.pid), '/t', '/f']);
    return { child, end, busySeconds: () => undefined };
  }
  const child = spawn('/bin/sh', ['-c', GUARDED, 'sh', command], {
    detached: true,
    cwd,
    env,
    stdio: ['pipe', 'pipe', 'pipe', 'pipe'],
  });
  const guard = (child.stdio[3] as Socket).on('error', () => {}).resume();
  const { pid = NaN } = child;
  return {
    child,
    end() {
      // A program may have killed its guard.
      if (guard.readableEnded && child.exitCode === null) child.kill('SIGKILL');
      guard.end();
    },
    busySeconds: () =>
      existsSync('/proc/self/stat')
        ? readdirSync('/proc').reduce((sum, other) => sum + ticksIn(pid, other), 0) / TICKS_A_SECOND
        : undefined,
  };
}
