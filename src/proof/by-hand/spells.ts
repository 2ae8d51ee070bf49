/** Casting by hand, for exactly the mana that the author states. */
import type { Static } from '../../model/definition/index.ts';
import { SELF } from '../../model/definition/shorthand.ts';
import { ZONES } from '../../model/words.ts';
import { Aspect } from '../../rules/aspects.ts';
import { reveal } from '../../rules/knowledge.ts';
import { beginEffects, prepareEffect } from '../../rules/layers/lasting.ts';
import { discard, move } from '../../rules/pipeline/commands.ts';
import { report } from '../../rules/pipeline/perform.ts';
import { canAnnounce, chooseModes } from '../../rules/stack/modes.ts';
import { programOf } from '../../rules/stack/program.ts';
import { chooseTargets, reportTargets } from '../../rules/stack/targets.ts';
import { hasSorceryTiming } from '../../rules/turn/uses.ts';
import { Keyword, Type } from '../../state/characteristics.ts';
import { Kind, makeCommand } from '../../state/command.ts';
import { bind, makeFrame, type Frame } from '../../state/frame.ts';
import { copyMemory, Flag, hasFlag, type GameObject } from '../../state/objects.ts';
import { parseZone, Zone, zoneName } from '../../state/zones.ts';
import { modes, names } from '../format/answers.ts';
import {
  about,
  count,
  flag,
  oneOf,
  optional,
  orElse,
  text,
  type Fields,
} from '../format/values.ts';
import { RefusedStep } from '../problems.ts';
import { Announcer } from '../steps/announcement.ts';
import { Reading } from '../steps/readings.ts';
import { defineMove, type Hands, type MoveShapes } from './hands.ts';
import { manaCost, payStated } from './mana.ts';
import { findTarget, hasInstructions, reportStatedTargets, STATED_TARGETS } from './targets.ts';

export const TARGETING = {
  targets: orElse(names, []),
  zone: orElse(about('Where the targets are.', oneOf(ZONES)), 'battlefield'),
};

const CASTING = {
  mana: about('Exactly what is paid.', manaCost),
  ...TARGETING,
  modes: optional(modes),
  x: orElse(count, 0),
  anyTime: optional(about('Something lets it be cast whatever its type.', flag)),
};

type Terms = Fields<typeof CASTING>;

const CASTABLE_FROM = [Zone.Hand, Zone.Graveyard, Zone.Exile, Zone.Library, Zone.Command];

/** CR 702.34a, 702.133a. */
const EXILE_INSTEAD: Static = {
  static: 'replace',
  event: { on: 'move', subject: SELF, from: 'stack' },
  with: { replace: 'zone', to: 'exile' },
};

function checkTiming(hands: Hands, card: GameObject, { anyTime }: Terms): void {
  const { name, types, keywords } = hands.game.traits(card);
  if (types & Type.Land) throw new RefusedStep(`${name} is a land, which is never cast`, '305.9');
  const isFast = anyTime || hands.resolving || types & Type.Instant || keywords & Keyword.Flash;
  if (isFast || hasSorceryTiming(hands.game, hands.player)) return;
  const when = 'only in its player’s main phase, while the stack is empty';
  throw new RefusedStep(`${name} can be cast ${when}`, '117.1a');
}

/** The modes and targets of instructions that the engine knows are judged by the engine. */
export function announce(
  hands: Hands,
  frame: Frame,
  program: ReturnType<typeof programOf>,
  terms: { targets: string[]; modes?: number[] },
): void {
  const { game, table } = hands;
  if (!canAnnounce(game, frame, program))
    throw new RefusedStep('There are no legal targets', '601.2c');
  const action = { verb: 'cast', name: '', targets: terms.targets, modes: terms.modes } as const;
  const announcement = new Announcer(table, new Reading(), action, false);
  table.answerer.following(
    (question, forced) => announcement.respond(question, forced),
    () => {
      if (program.modal !== null) chooseModes(game, frame, program);
      chooseTargets(game, frame, program);
    },
  );
  announcement.finish();
}

/** CR 601.2. `way` is what the spell remembers as paid. */
function cast(hands: Hands, card: GameObject, terms: Terms, way?: string): string {
  const { game, player } = hands;
  checkTiming(hands, card, terms);
  const departure = move(card, Zone.Stack, 'cast');
  departure.player = player;
  hands.perform([departure]);
  const spell = departure.after;
  if (spell?.zone !== Zone.Stack)
    throw new RefusedStep(`${card.base.name} cannot be cast`, '601.3');
  const frame = makeFrame(spell.id, player);
  frame.x = terms.x;
  const isKnown = hasInstructions(spell);
  const zone = parseZone(terms.zone);
  const stated = isKnown ? [] : terms.targets.map((name) => findTarget(hands, name, zone, spell));
  if (isKnown) announce(hands, frame, programOf(spell), terms);
  else bind(frame, STATED_TARGETS, stated);

  const spent = payStated(hands, terms.mana, {
    spell: true,
    id: spell.id,
    object: spell,
    ability: null,
  });
  const draft = game.edit(spell.id, Aspect.Zones);
  const paid = way === undefined ? [] : [way];
  const record = { spell: spell.id, by: player, from: card.zone, paid, spent, x: terms.x };
  draft.memory = Object.assign(copyMemory(draft.memory), { cast: record });
  draft.announced = { ability: null, frame };
  if (way !== undefined) {
    beginEffects(game, [
      prepareEffect(game, makeFrame(spell.id, player), EXILE_INSTEAD, 'endOfTurn')!,
    ]);
  }
  report(game, [makeCommand(Kind.Cast, spell.id, player)]);
  reportTargets(game, draft);
  reportStatedTargets(hands, draft, stated);

  const how = way === undefined ? `from ${zoneName(card.zone)}` : `with ${way}`;
  const aim = terms.targets.length === 0 ? '' : `, targeting ${terms.targets.join(', ')}`;
  return `${hands.seat} casts ${card.base.name} ${how} for ${terms.mana}${aim}`;
}

function ownCard(hands: Hands, name: string, zone: Zone, rule: string): GameObject {
  const card = hands.find(name, [zone]);
  if (card.owner === hands.player) return card;
  throw new RefusedStep(`${name} is not in ${hands.seat}'s ${zoneName(zone)}`, rule);
}

function spellInGraveyard(hands: Hands, name: string, rule: string): GameObject {
  const card = ownCard(hands, name, Zone.Graveyard, rule);
  if (hands.game.traits(card).types & (Type.Instant | Type.Sorcery)) return card;
  throw new RefusedStep(`${name} is not an instant or a sorcery`, rule);
}

export const SPELL_MOVES: MoveShapes = {
  cast: defineMove(
    'Casts a card from any zone.',
    {
      cast: text,
      from: optional(oneOf(['hand', 'graveyard', 'exile', 'library', 'command'])),
      ...CASTING,
    },
    (hands, { cast: name, from, ...terms }) => {
      const zones = from === undefined ? CASTABLE_FROM : [parseZone(from)];
      return cast(hands, hands.find(name, zones), terms);
    },
  ),
  flashback: defineMove(
    'Casts a card from the graveyard. It is then exiled.',
    { flashback: text, ...CASTING },
    (hands, { flashback, ...terms }) =>
      cast(hands, spellInGraveyard(hands, flashback, '702.34a'), terms, 'flashback'),
  ),
  jumpStart: defineMove(
    'Like flashback, and discards a card.',
    { jumpStart: text, discarding: text, ...CASTING },
    (hands, { jumpStart, discarding, ...terms }) => {
      const card = spellInGraveyard(hands, jumpStart, '702.133a');
      const discarded = ownCard(hands, discarding, Zone.Hand, '702.133a');
      hands.perform([discard(discarded)]);
      return `${cast(hands, card, terms, 'jump-start')}, discarding ${discarded.base.name}`;
    },
  ),
  splice: defineMove(
    'Reveals a card in the hand and pays for it. Its effects are made as the spell resolves.',
    { splice: text, onto: text, mana: manaCost },
    (hands, { splice, onto, mana }) => {
      const card = ownCard(hands, splice, Zone.Hand, '702.47a');
      const spell = hands.onStack(onto);
      const isLater = ({ flags }: GameObject): boolean => (flags & Flag.Ability) === 0;
      const above = hands.game.stack.slice(hands.game.stack.indexOf(spell.id) + 1);
      const isBeingCast = !above.some((id) => isLater(hands.game.object(id)));
      if (spell.controller !== hands.player || hasFlag(spell, Flag.NotCard) || !isBeingCast) {
        throw new RefusedStep(`${onto} is not the spell that ${hands.seat} is casting`, '702.47a');
      }
      reveal(hands.game, [card.id]);
      payStated(hands, mana, { spell: true, id: spell.id, object: spell, ability: null });
      return `${hands.seat} splices ${card.base.name} onto ${spell.base.name} for ${mana}`;
    },
  ),
};
