import type { EffectOf } from '../../model/definition/effects.ts';
import type { Selector } from '../../model/definition/references.ts';
import { amountText, numberWord, numeral } from './amounts.ts';
import { changePhrases } from './changes.ts';
import { list, possessive, words } from './english.ts';
import type { PrintScope } from './scope.ts';
import { noun, players } from './selectors.ts';

/** The actions on designations, chance and the turn, as verb phrases. No later text names what they yield. */

type Rare = EffectOf<
  | 'mark'
  | 'heal'
  | 'note'
  | 'noteNumber'
  | 'keepSecret'
  | 'secretNumbers'
  | 'revealSecret'
  | 'apportion'
  | 'reselect'
  | 'exchangeText'
  | 'loseMana'
  | 'exchangeLife'
  | 'meld'
  | 'controlSpell'
  | 'pair'
  | 'unattach'
  | 'again'
  | 'vote'
  | 'pickNumber'
  | 'removeFromCombat'
  | 'turnFaceUp'
  | 'turnFaceDown'
  | 'unlock'
  | 'copyCounters'
  | 'payEnergy'
  | 'setLife'
  | 'distribute'
  | 'counterOfKind'
  | 'flip'
  | 'roll'
  | 'piles'
  | 'initiative'
  | 'venture'
  | 'accelerate'
  | 'daytime'
  | 'endTurn'
  | 'report'
  | 'named'
>;

export function rarePhrase(scope: PrintScope, action: Rare): string {
  const the = (what: Selector): string => noun(scope, what, { unknown: 'permanent' }).text;
  switch (action.effect) {
    case 'mark':
      if (action.what.select === 'you')
        return action.mark === 'monarch' ? 'become the monarch' : `get the ${action.mark}`;
      return words(
        'make',
        the(action.what),
        action.remove && 'no longer',
        action.mark === 'monarch' && 'the',
        action.mark,
      );
    case 'unattach':
      return `unattach ${the(action.what)}`;
    case 'vote': {
      for (const { word, as } of action.words ?? []) {
        if (as !== undefined)
          scope.referents.set(as, { key: scope.newKey(), head: `${word} vote`, many: true });
      }
      if (action.as !== undefined)
        scope.referents.set(action.as, {
          key: scope.newKey(),
          head: 'object',
          many: true,
          participle: 'voted for most',
        });
      const choices = action.among
        ? noun(scope, action.among, { quantity: 'a' }).text
        : list(
            action.words!.map(({ word }) => word),
            'or',
          );
      if (action.choosers)
        return `have ${players(scope, action.choosers).text} secretly choose ${choices}`;
      if (action.ballots !== undefined)
        scope.referents.set(action.ballots, {
          key: scope.newKey(),
          head: 'object',
          many: true,
          participle: 'voted for',
        });
      return words(
        action.secret
          ? 'have each player secretly vote for'
          : 'have each player, starting with you, vote for',
        choices,
        action.forOthers && 'other than themself',
        action.upTo && 'or for nothing',
      );
    }
    case 'again':
      return 'repeat this process';
    case 'pickNumber':
      return words(
        `choose a number from ${amountText(scope, action.min)} to ${amountText(scope, action.max)}`,
        action.random && 'at random',
      );
    case 'pair':
      return `pair ${scope.bearer.self} with ${the(action.what)}`;
    case 'heal':
      return `remove all damage from ${the(action.what)}`;
    case 'removeFromCombat':
      return `remove ${the(action.what)} from combat`;

    case 'turnFaceUp':
      return `turn ${the(action.what)} face up${(action.counters ?? []).map(({ counter }) => ` with a ${counter} counter on it`).join(' and')}`;
    case 'turnFaceDown': {
      const turning = `turn ${the(action.what)} face down`;
      if (action.becomes === undefined) return turning;
      return `${turning} to ${list(changePhrases(scope, action.becomes, { head: 'permanent', plural: false }, 'state'))}`;
    }
    case 'unlock':
      return `unlock the ${action.door} door`;
    case 'copyCounters': {
      if (action.single) return `put another counter of a kind that ${the(action.from)} has on it`;
      const counters = words(action.counter, 'counters');
      return action.on
        ? `put ${possessive(the(action.from))} ${counters} on ${the(action.on)}`
        : `double the number of ${counters} on ${the(action.from)}`;
    }
    case 'payEnergy':
      return `pay ${numberWord(scope, action.amount)} {E}`;
    case 'setLife':
      return `have a life total of ${amountText(scope, action.amount)}`;
    case 'counterOfKind': {
      const { kinds, pick, lacking, or } = action;
      const which = {
        each: 'each kind',
        any: 'any number of kinds',
        one: 'a kind of your choice',
        random: 'a random kind',
      }[pick];
      const among = Array.isArray(kinds)
        ? `among ${list(kinds)}`
        : `that is on ${noun(scope, kinds, { quantity: 'a' }).text}`;
      return words(
        `put a counter of ${which} ${among} on ${the(action.on)}`,
        lacking && 'that has none of that kind',
        or && `(or a ${or} counter in place of any)`,
      );
    }
    case 'distribute': {
      const among = noun(scope, action.among, { quantity: 'bare' }).text;
      return action.from
        ? `move any number of ${action.counter} counters from ${the(action.from)} onto ${among}`
        : `distribute ${numberWord(scope, action.count)} ${action.counter} counters among ${among}`;
    }
    case 'flip':
      if (action.mayStop)
        return 'flip a coin until you choose to stop or lose a flip, and count the wins unless you lose';
      if (action.untilLoss) return 'flip a coin until you lose a flip, and count the wins';
      if (action.coins !== undefined && action.lost !== undefined)
        return `flip and call ${numberWord(scope, action.coins)} coins, and count the wins and the losses`;
      return action.coins === undefined
        ? 'flip a coin'
        : `flip ${numberWord(scope, action.coins)} coins and count the heads`;
    case 'roll':
      if (action.rest !== undefined)
        scope.referents.set(action.rest, {
          key: scope.newKey(),
          head: 'other result',
          many: false,
        });
      if (action.highest !== undefined)
        scope.referents.set(action.highest, {
          key: scope.newKey(),
          head: 'number of highest results',
          many: false,
        });
      if (action.chooses) return `roll two d${action.sides} and choose one result`;
      if (action.plus !== undefined)
        return `roll a d${action.sides} and add ${amountText(scope, action.plus)}`;
      return action.dice === undefined
        ? `roll a d${action.sides}`
        : `roll ${numberWord(scope, action.dice)} ${action.sides}-sided dice${(action.odd ?? action.even) === undefined ? '' : ' and count the odd and the even results'}`;
    case 'exchangeText':
      return `exchange its text box and that of ${the(action.with)}`;
    case 'exchangeLife':
      return words(
        'exchange the life total of',
        players(scope, action.between).text,
        action.stat && `and the ${action.stat} of ${scope.bearer.self}`,
      );
    case 'loseMana':
      return 'lose all unspent mana';
    case 'note':
      return words('note', the(action.what), action.word && `as "${action.word}"`);
    case 'apportion':
      return `divide ${amountText(scope, action.total)} into shares among ${the(action.among)}`;
    case 'secretNumbers':
      return 'have each player secretly choose a number, then reveal those numbers';
    case 'keepSecret':
      return 'secretly choose an opponent';
    case 'revealSecret':
      return 'reveal the player you chose';
    case 'noteNumber':
      return `note ${amountText(scope, action.amount)}`;
    case 'reselect':
      return `reselect which player or permanent ${the(action.what)} is attacking`;
    case 'meld':
      return `meld ${the(action.what)} into ${action.face.name}`;
    case 'controlSpell':
      return `gain control of ${the(action.what)}`;
    case 'piles': {
      const text = words(
        'separate',
        the(action.what),
        'into two piles',
        action.oneFaceDown && '(one face down)',
        'for',
        players(scope, action.chooser).text,
        'to choose from',
      );
      for (const [ref, participle] of [
        [action.as, 'chosen'],
        [action.rest, 'other'],
      ] as const) {
        if (ref !== undefined)
          scope.referents.set(ref, { key: scope.newKey(), head: 'card', many: true, participle });
      }
      return text;
    }
    case 'initiative':
      return 'take the initiative';
    case 'venture':
      return 'venture into the dungeon';
    case 'accelerate':
      return 'gain 1 speed';
    case 'daytime':
      return `make it ${action.to}`;
    case 'endTurn':
      return action.combat ? 'end the combat phase' : 'end the turn';
    case 'named':
      return words(
        `<${words(action.name, action.amount !== undefined && numeral(scope, action.amount))}>`,
        action.on && the(action.on),
      );
    case 'report':
      return `count that as "${action.action}"`;
  }
}

/** CR 610.4. */
export function phaseOutPhrase<Said extends { text: string }>(
  scope: PrintScope,
  { untilSourceLeaves }: EffectOf<'phaseOut'>,
  said: Said,
): Said {
  const until = untilSourceLeaves && `until ${scope.bearer.self} leaves the battlefield`;
  return { ...said, text: words(said.text, until) };
}
