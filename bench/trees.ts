/** The two builds that are compared: this checkout, and the last release out of git history. */
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

const RELEASE = '5c5bfca';

export const CURRENT = resolve('.');

/** It has the dependencies that it was released with, and is given this checkout's workloads. */
export function buildRelease(): string {
  const folder = join(tmpdir(), `apnap-release-${RELEASE}`);
  if (!existsSync(join(folder, 'dist/index.d.ts'))) {
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(folder);
    const archive = execFileSync('git', ['archive', RELEASE], { maxBuffer: 1 << 30 });
    execFileSync('tar', ['-x', '-C', folder], { input: archive });
    execFileSync('npm', ['ci', '--ignore-scripts'], { cwd: folder, stdio: 'ignore' });
    execFileSync('npm', ['run', 'build'], { cwd: folder, stdio: 'ignore' });
  }
  cpSync('bench/side', join(folder, 'bench/side'), { recursive: true });
  return folder;
}
