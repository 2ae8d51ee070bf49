/** Scripts from files. */
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { RulesModule } from '../model/modules.ts';
import { loadScript } from './script.ts';

const WASM = readFileSync(
  createRequire(import.meta.url).resolve('@jitl/quickjs-wasmfile-release-sync/wasm'),
);

export function sandboxed(file: string, source: string): Promise<RulesModule> {
  return loadScript({ file, source }, WASM);
}
