/** What continuous effects make of objects (CR 613): as it changes, and layer by layer. */
import type { CardPool } from '../../cards/index.ts';
import {
  appearanceOf,
  changesBetween,
  describeChanges,
  explain,
} from '../../engine/why/explain.ts';
import type { ObjectId } from '../../model/ids.ts';
import type { Appearance } from '../../model/why.ts';
import type { Rules } from '../../rules/rules.ts';
import { Zone, zoneName } from '../../state/zones.ts';
import { SEATS } from '../format/scenario.ts';
import { isCardOrToken } from '../naming/vocabulary.ts';
import { invalid, suggest } from '../problems.ts';
import type { CardLayers, Happening } from '../results.ts';
import type { ScenarioGame } from '../scenario-game.ts';
import { happening, type Wording } from './wording.ts';

export type Appearances = ReadonlyMap<ObjectId, Appearance>;

const RULES: Partial<Record<keyof Appearance, string>> = {
  types: '613.1d',
  colors: '613.1e',
  abilities: '613.1f',
  pt: '613.4',
};

/** A change of control is an event, so the controller is left out. */
export function appearancesIn(game: Rules): Appearances {
  return new Map(
    game.battlefield.map((id) => [id, appearanceOf(game.traits(game.object(id)), '')]),
  );
}

/** A permanent that has just entered is compared with its card. */
export function tellChanges(wording: Wording, before: Appearances, now: Appearances): Happening[] {
  return [...now].flatMap(([id, appearance]) => {
    const earlier = before.get(id) ?? appearanceOf(wording.game.object(id).base, '');
    const changes = changesBetween(earlier, appearance);
    if (changes.length === 0) return [];
    const rule = (changes.length === 1 && RULES[changes[0]!.of]) || '613.1';
    return [happening('effect', `${wording.name(id)} changes ${describeChanges(changes)}`, rule)];
  });
}

function summaryOf({
  name,
  manaCost,
  types,
  colors,
  abilities,
  pt,
  controller,
}: Appearance): string {
  const parts = [
    `${name || 'No name'} ${manaCost}`.trim(),
    colors || 'colourless',
    types,
    pt,
    abilities,
  ];
  return [...parts, `controlled by ${controller}`].filter(Boolean).join('; ');
}

/** A card or a token may be named that this scenario lacks, since a file can hold several. */
export function checkLayersName({ names }: ScenarioGame, cards: CardPool, name: string): void {
  if (names.objects(name).length > 0 || isCardOrToken(cards, name)) return;
  throw invalid(
    `"${name}" has no layers, since it is not a label or a card${suggest(cards.near(name))}`,
  );
}

/** The permanents with that name or, if there are none, the objects in other zones. */
export function layersOf(wording: Wording, name: string): CardLayers[] {
  const named = wording.names.objects(name);
  const permanents = named.filter(({ zone }) => zone === Zone.Battlefield);
  const all = (permanents.length > 0 ? permanents : named).map((object) => {
    const { start, layers, result } = explain(wording.game, object.controller, object, SEATS);
    return {
      card: wording.name(object.id),
      zone: zoneName(object.zone)!,
      start: summaryOf(start),
      layers: layers.map(({ layer, rule, text }) => ({ layer, rule, text })),
      result: summaryOf(result),
    };
  });
  return [...new Map(all.map((one) => [JSON.stringify(one), one])).values()];
}
