import { execFileSync } from 'node:child_process';

export interface Process {
  pid: number;
  parent: number;
  residentKb: number;
  args: string;
}

const WINDOWS_LISTING =
  'Get-CimInstance Win32_Process | % { ($_.ProcessId, $_.ParentProcessId, ($_.WorkingSetSize/1KB), 0, $_.CommandLine) -join [char]32 }';

export function livingProcesses(): Process[] {
  const listing =
    process.platform === 'win32'
      ? execFileSync('powershell', ['-NoProfile', '-Command', WINDOWS_LISTING])
      : execFileSync('ps', ['-A', '-ww', '-o', 'pid=,ppid=,rss=,stat=,args=']);
  return String(listing)
    .split('\n')
    .map((line) => line.trim().split(/\s+/))
    .filter(([pid, , , state]) => pid && !state?.startsWith('Z'))
    .map(([pid, parent, kb, , ...args]) => ({ pid: +pid, parent: +parent, residentKb: +kb, args: args.join(' ') }));
}

export function descendantsOf(pid: number | undefined, all = livingProcesses()): Process[] {
  return all.filter(({ parent }) => parent === pid).flatMap((child) => [child, ...descendantsOf(child.pid, all)]);
}

export function stillAlive(processes: readonly { pid?: number }[]): Process[] {
  return livingProcesses().filter(({ pid }) => processes.some((known) => known.pid === pid));
}
