import { setFlagsFromString } from 'node:v8';

/**
 * By default V8 spends longer optimising the rules than a usual run takes to play. With these it
 * is done sooner, and the code is about as fast. They are for Node 20, whose V8 has no middle tier.
 */
export const OPTIMISER_FLAGS = process.versions.node.startsWith('20.')
  ? [
      '--max-inlined-bytecode-size=120',
      '--no-turbo-loop-peeling',
      '--no-turbo-inline-array-builtins',
    ]
  : [];

/** Left alone, V8 lets a heap grow fourfold before it collects it. A server's games are most of its heap. */
export function tuneHeapForServer(): void {
  setFlagsFromString('--heap-growing-percent=60');
}

/** The flags hold for the whole process, so the library leaves them to its host. */
export function tuneOptimiser(): void {
  for (const flag of OPTIMISER_FLAGS) setFlagsFromString(flag);
}
