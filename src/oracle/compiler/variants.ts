/** The keywords that give a spell a second text: fuse and cleave. */
import type {
  Ability,
  CardFace,
  DefinedKeyword,
  SpellAbility,
} from '../../model/definition/index.ts';
import { alternative } from '../grammar/keywords/casting-parts.ts';
import { firstFreeRef, tidyRefs } from './refs.ts';

function spellOf({ abilities }: Pick<CardFace, 'abilities'>): SpellAbility | undefined {
  return abilities.find((ability) => ability.ability === 'spell');
}

/** CR 702.102: the left half offers the way to cast both, and holds what they then do. */
export function fuseHalves(left: CardFace, right: CardFace): void {
  const fuse = left.abilities.find((ability) => 'means' in ability && ability.name === 'fuse');
  const [first, second] = [spellOf(left), spellOf(right)];
  if (fuse === undefined || first === undefined || second === undefined) return;
  const [later] = tidyRefs([second], firstFreeRef(first)) as [SpellAbility];
  const targets = [...(first.targets ?? []), ...(later.targets ?? [])];
  (fuse as DefinedKeyword).means = [
    alternative('fuse', {}, { zone: 'hand', plusManaCost: true, guise: 'fused' }),
    {
      ability: 'spell',
      with: 'fuse',
      ...(targets.length > 0 && { targets }),
      effects: [...first.effects, ...later.effects],
    },
  ];
}

/** CR 702.148a: the text as it is, and without the words in square brackets. */
export function cleavedTexts(text: string): [string, string] | undefined {
  if (!/^Cleave /m.test(text)) return undefined;
  return [text.replace(/[[\]]/g, ''), text.replace(/ ?\[[^\]]*\]/g, '')];
}

export function cleavedSpell(abilities: Ability[]): Ability[] {
  const spell = spellOf({ abilities });
  return spell === undefined ? [] : [{ ...spell, with: 'cleave' }];
}
