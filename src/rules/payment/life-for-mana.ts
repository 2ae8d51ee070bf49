/** Effects that let a player pay life in place of a mana symbol. The total cost stays what it is. */
import type { StaticOf } from '../../model/definition/index.ts';
import { ALL_MANA, manaBit, manaLetter } from '../../model/mana.ts';
import type { ManaType } from '../../model/words.ts';
import { appended, bitsOf } from '../../state/lists.ts';
import { rulesOnPlayer } from '../abilities/statics.ts';
import { wordOption, type Option } from '../question.ts';
import { Rules } from '../rules.ts';
import { lifePayment, revisedBill, WAS_GENERIC, type Bill } from './bill.ts';

const LIFE_EACH = 2;

/** The types of mana for which the player has yet to say whether they pay life instead. */
export function typesPayableWithLife(game: Rules, { player, hasChosenLife }: Bill): number {
  if (hasChosenLife || game.board.named.length === 0) return 0;
  return rulesOnPlayer(game, 'paysLifeForMana', player).reduce(
    (types, { rule }) => types | manaBit((rule.definition as StaticOf<'rule'>).label as ManaType),
    0,
  );
}

/** CR 601.2b: a hybrid symbol may be paid as either of its halves. The least life comes first. */
export function lifeChoices(bill: Bill, types: number): Option<Bill>[] {
  const symbols = bill.convokable ?? bill.pips;
  const places = [...symbols.keys()].filter((place) => {
    const pip = symbols[place]!;
    return pip & types && !(pip & WAS_GENERIC) && pip !== ALL_MANA;
  });
  let choices: number[][] = [[]];
  for (const alike of new Set(places.map((place) => symbols[place]))) {
    const group = places.filter((place) => symbols[place] === alike);
    choices = choices.flatMap((taken) => [
      taken,
      ...group.map((_, index) => [...taken, ...group.slice(0, index + 1)]),
    ]);
  }
  return choices
    .sort((one, other) => one.length - other.length)
    .map((taken) => {
      const isKept = (_: number, place: number): boolean => !taken.includes(place);
      const life = LIFE_EACH * taken.length;
      const mana = places
        .filter((place) => !taken.includes(place))
        .map((place) => symbolOf(symbols[place]!));
      const words = [mana.join(''), life > 0 && `${life} life`].filter(Boolean).join(' and ');
      const settled = revisedBill(bill, {
        pips: bill.pips.filter(isKept),
        convokable: bill.convokable?.filter(isKept) ?? null,
        costs: life > 0 ? appended(bill.costs, lifePayment(life)) : bill.costs,
        hasChosenLife: true,
      });
      return wordOption(words, settled);
    });
}

function symbolOf(pip: number): string {
  return `{${bitsOf(pip).map(manaLetter).join('/')}}`;
}
