/** Whole abilities. */
import type {
  Ability,
  ActivatedAbility,
  AdditionalCost,
  AlternativeCost,
  Instructions,
  TriggeredAbility,
} from '../../model/definition/index.ts';
import { contains } from '../../model/definition/walk.ts';
import type { ZoneName } from '../../model/words.ts';
import { withVariables } from './amounts.ts';
import { conditionText, during } from './conditions.ts';
import { costActions, costText, isFree } from './costs.ts';
import { capitalize, cardinal, gerund, list, quote, sentence, words } from './english.ts';
import { paragraphText } from './instructions.ts';
import { keywordText } from './keywords.ts';
import { within, zoneName } from './places.ts';
import { PrintScope, type Bearer } from './scope.ts';
import { staticAbilityText } from './statics.ts';
import { declareTargets } from './targets.ts';
import { triggerText } from './triggers.ts';

function scopeFor(ability: Ability, bearer: Bearer): PrintScope {
  const usesX = contains(ability, ({ measure, mana }) => {
    return measure === 'x' || (typeof mana === 'string' && mana.includes('{X}'));
  });
  const isCost = ability.ability === 'additionalCost' || ability.ability === 'alternativeCost';
  const stated = 'zone' in ability && ability.zone !== 'battlefield' ? ability.zone : undefined;
  const zone = isCost ? 'stack' : stated;
  const self = zone === undefined ? bearer.self : zone === 'stack' ? 'this spell' : 'this card';
  return new PrintScope({ ...bearer, self }, usesX, zone);
}

const ROMAN = ['0', 'I', 'II', 'III', 'IV', 'V', 'VI'];

export function abilityText(ability: Ability, bearer: Bearer): string {
  const scope = scopeFor(ability, bearer);
  switch (ability.ability) {
    case 'spell':
      // Printing the costs makes known what they bind: "the discarded card".
      for (const cost of bearer.costs ?? []) costText(scope, cost);
      scope.focus();
      scope.latestDeed = undefined;
      return sentence(
        words(
          ability.with && `if its ${ability.with} cost was paid, do this instead:`,
          instructionsText(scope, ability),
        ),
      );
    case 'activated':
      return labelled(ability.label, activatedText(scope, ability), ability.cost.mana);
    case 'triggered':
      if (ability.label === 'chapter')
        return `${ability.events.map(({ reaches = 0 }) => ROMAN[reaches]).join(', ')} — ${sentence(instructionsText(scope, ability))}`;
      return labelled(ability.label, triggeredText(scope, ability));
    case 'static':
      return withZone(scope, staticAbilityText(scope, ability));
    case 'keyword': {
      const text = withVariables(scope, keywordText(scope, ability));
      return text.includes('—') ? sentence(text) : capitalize(text);
    }
    case 'additionalCost':
      return labelled(ability.label, additionalCostText(scope, ability));
    case 'alternativeCost':
      return labelled(ability.label, alternativeCostText(scope, ability));
    case 'openingHand': {
      if (ability.effects === undefined)
        return 'From your opening hand, this card may begin the game on the battlefield.';
      const limit = ability.if && `if ${conditionText(scope, ability.if)},`;
      return sentence(
        words(
          'before the game, with this card in your opening hand,',
          limit,
          'you may do this:',
          paragraphText(scope, ability.effects),
        ),
      );
    }
    case 'atMulligan':
      return sentence(
        `any time you could mulligan and this card is in your hand, you may do this: ${paragraphText(scope, ability.effects)}`,
      );
    case 'companion':
      return sentence(`companion — as the game begins, ${conditionText(scope, ability.if)}`);
    case 'canBeCommander':
      return 'This card can be your commander.';
    case 'anyNumberInDeck':
      return 'A deck can have any number of cards with this name.';
  }
}

/** Abilities that an object is given: `flying and "{T}: Draw a card"`. */
export function grantedText(abilities: readonly Ability[], self: string): string {
  const bearer = { self, attached: 'the permanent it is attached to' };
  const texts = abilities.map((ability) => {
    if (ability.ability !== 'keyword') return quote(abilityText(ability, bearer));
    const scope = scopeFor(ability, bearer);
    const text = withVariables(scope, keywordText(scope, ability));
    return text.includes('—') ? quote(capitalize(text)) : text;
  });
  return list(texts);
}

/** An ability that spells out a keyword is that keyword, with its text as a reminder. */
function labelled(label: string | undefined, text: string, mana?: string): string {
  return label === undefined ? text : words(capitalize(label), mana, `(${text})`);
}

function instructionsText(scope: PrintScope, instructions: Instructions): string {
  return paragraphText(scope, declareTargets(scope, instructions));
}

/** A further sentence, which cannot share a line with the last mode. */
function followedBy(text: string, next: string | false | undefined): string {
  return next ? `${text}${text.includes('\n') ? '\n' : ' '}${next}` : text;
}

/** CR 113.6: says where the ability functions, unless its own words have. */
function withZone(scope: PrintScope, text: string): string {
  const zone: ZoneName | undefined = scope.unsaidZone;
  if (zone === undefined || (zone === 'stack' && /this spell/i.test(text))) return text;
  return followedBy(
    text,
    `This ability functions only while this card is ${within(zone, 'your')}.`,
  );
}

function activatedText(scope: PrintScope, ability: ActivatedAbility): string {
  const cost = costText(scope, ability.cost);
  scope.focus();
  const effect = sentence(instructionsText(scope, ability));
  scope.focus();
  // CR 606.3: every loyalty ability has these two limits.
  const isLoyalty = ability.cost.loyalty !== undefined;
  const limits = [
    ability.sorcery && !isLoyalty && 'only as a sorcery',
    ability.oncePerTurn && !isLoyalty && 'only once each turn',
    ability.once && 'only once',
    ability.instant && 'only as an instant',
    ability.perTurn && `no more than ${cardinal(ability.perTurn)} times each turn`,
    ability.special && 'as a special action',
    ability.anyPlayer && 'as any player',
    ability.onlyIf && `only ${during(scope, 'if', ability.onlyIf)}`,
  ].filter((limit) => typeof limit === 'string');
  const timing = limits.length > 0 && sentence(withVariables(scope, `activate ${list(limits)}`));
  return withZone(
    scope,
    followedBy(
      followedBy(`${cost}: ${effect}`, ability.uncopyable && "This ability can't be copied."),
      timing,
    ),
  );
}

function triggeredText(scope: PrintScope, ability: TriggeredAbility): string {
  const opening = triggerText(scope, ability);
  const text = sentence(`${opening}, ${instructionsText(scope, ability)}`);
  const limit = words(
    (ability.oncePerTurn ?? ability.twicePerTurn) &&
      `This ability triggers only ${ability.oncePerTurn ? 'once' : 'twice'} each turn.`,
    ability.resolvesAnyway && 'This ability still resolves if its target becomes illegal.',
    ability.atOnce && 'This does not use the stack.',
  );
  return withZone(scope, followedBy(text, limit));
}

function additionalCostText(
  scope: PrintScope,
  { options, optional, repeats }: AdditionalCost,
): string {
  const choices = options.map((cost) => list(costActions(scope, cost)));
  const payment = words(
    optional && 'you may',
    list(choices, 'or') || 'pay nothing',
    repeats && 'any number of times',
  );
  return sentence(`as an additional cost to cast this spell, ${payment}`);
}

function alternativeCostText(scope: PrintScope, ability: AlternativeCost): string {
  const { cost, zone } = ability;
  const condition = ability.if && `if ${conditionText(scope, ability.if)},`;
  const from = zone && `from ${zoneName(zone, 'your')}`;
  const actions = costActions(scope, cost);
  let offer = `${list(actions)} rather than pay this spell's mana cost`;
  if (ability.plusManaCost) {
    offer = words(
      'cast this spell',
      from,
      `by ${list(actions.map(gerund))} in addition to paying its other costs`,
    );
  } else if (isFree(cost)) {
    offer = words('cast this spell', from, 'without paying its mana cost');
  } else if (from) {
    const payment = list(actions.map(gerund));
    offer = `cast this card ${from} by ${payment} rather than paying its mana cost`;
  }
  return sentence(
    withVariables(
      scope,
      words(condition, 'you may', offer, ability.flash && 'as though it had flash'),
    ),
  );
}
