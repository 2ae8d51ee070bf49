/** Which ruleset a screen plays by. */
import { useCallback, type ReactNode } from 'react';
import type { Welcome } from '../../src/table/host.ts';
import { ready } from './host.ts';
import { useAnswer } from './useAnswer.ts';

export function useWelcome(): Welcome | undefined {
  return useAnswer(useCallback(() => ready, []));
}

/**
 * That of `--rules` takes the place of the usual one, unless only one of them has commanders. One with
 * scripts does so only on a screen that runs them.
 */
export function formatFor(
  usual: string,
  welcome: Welcome | undefined,
  runsScripts = false,
): string {
  const given = welcome?.rules;
  if (given?.hasScripts && !runsScripts) return usual;
  return given?.hasCommander === (usual === 'commander') ? given.name : usual;
}

export function RulesNote({
  usual,
  runsScripts,
}: {
  usual: string;
  runsScripts?: boolean;
}): ReactNode {
  const welcome = useWelcome();
  if (!welcome?.rules) return null;
  const { name, hasCommander, hasScripts } = welcome.rules;
  if (formatFor(usual, welcome, runsScripts) === name) return ` The rules are "${name}".`;
  const unused = hasScripts && !runsScripts ? 'scripts' : `${hasCommander ? '' : 'no '}commanders`;
  return ` The rules "${name}" are not used here, since they have ${unused}.`;
}
