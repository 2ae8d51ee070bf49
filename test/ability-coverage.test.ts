/** An ability counts as exercised only if its card's scenarios fail without it. */
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { CardPool } from '../src/cards/index.ts';
import { walk } from '../src/model/definition/walk.ts';
import { compileCard, printAbility } from '../src/oracle/index.ts';
import { parseProofs } from '../src/proof/index.ts';
import { BUNDLED, ECL } from './support/piles.ts';

function scenariosOf({ faces }) {
  const slug = faces[0].name.toLowerCase().replace(/[',]/g, '').replaceAll(' ', '-');
  return readFileSync(new URL(`scenarios/ecl/${slug}.yaml`, import.meta.url), 'utf8');
}

/** The card without one ability, and without the effects of one mode, for each of those. */
function* mutantsOf(card) {
  for (const [side, face] of card.faces.entries()) {
    for (const [index, ability] of face.abilities.entries()) {
      const text = printAbility(ability, face.name);
      const without = structuredClone(card);
      without.faces[side].abilities.splice(index, 1);
      yield [text, without];

      const modes = ability.effects?.find(({ effect }) => effect === 'modes')?.modes ?? [];
      for (const mode of modes.keys()) {
        const muted = structuredClone(card);
        walk(muted.faces[side].abilities[index], (node) => {
          if (node.effect === 'modes') node.modes[mode] = [];
        });
        yield [`mode ${mode + 1} of ${text}`, muted];
      }
    }
  }
}

test.each(ECL.map((card) => [card.name, card]))('every ability of %s has a scenario', (_, card) => {
  const text = scenariosOf(card);
  expect(text).not.toContain('strict: false');
  const others = BUNDLED.filter((other) => other !== card);
  const unnoticed = [...mutantsOf(card)].filter(([, mutant]) => {
    const cards = CardPool.of([...others, mutant], compileCard);
    return parseProofs(text, { cards }).every((proof) => proof.prove().status === 'proved');
  });
  expect(unnoticed.map(([ability]) => ability)).toEqual([]);
});
