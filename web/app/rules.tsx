/** Which ruleset a screen plays by. */
import { useCallback, type ReactNode } from 'react';
import type { Welcome } from '../../src/table/host.ts';
import { ready } from './host.ts';
import { useAnswer } from './useAnswer.ts';

export function useWelcome(): Welcome | undefined {
  return useAnswer(useCallback(() => ready, []));
}

/** That of `--rules` takes the place of the usual one, unless only one of them has commanders. */
export function formatFor(usual: string, welcome: Welcome | undefined): string {
  const given = welcome?.rules;
  return given?.hasCommander === (usual === 'commander') ? given.name : usual;
}

export function RulesNote({ usual }: { usual: string }): ReactNode {
  const welcome = useWelcome();
  if (!welcome?.rules) return null;
  const { name, hasCommander } = welcome.rules;
  if (formatFor(usual, welcome) === name) return ` The rules are "${name}".`;
  return ` The rules "${name}" are not used here, since they have ${hasCommander ? '' : 'no '}commanders.`;
}
