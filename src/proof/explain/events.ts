/** Tells one event, in the words of a replay's story and with what a judge needs besides. */
import { isPlayer, serialOf, type Entity, type ObjectId } from '../../model/ids.ts';
import type { GameEvent, Named } from '../../model/view.ts';
import { programOf } from '../../rules/stack/program.ts';
import { targetsIn } from '../../rules/stack/targets.ts';
import { sentenceOf } from '../../sim/replay/sentences.ts';
import type { Command } from '../../state/command.ts';
import { Flag, hasFlag, type GameObject } from '../../state/objects.ts';
import { Zone } from '../../state/zones.ts';
import { SEATS } from '../format/scenario.ts';
import type { Happening } from '../results.ts';
import { ruleOfEvent, STEPS_IN_RULES, wordsOfAction } from './event-rules.ts';
import { happening, type Wording } from './wording.ts';

type EventOf<Name> = Extract<GameEvent, { type: Name }>;
type StackEvent = Extract<GameEvent, { player: number; source: Named }>;

const LOSSES: Partial<Record<string, string>> = {
  '704.5a': 'has no life left',
  '704.5b': 'has tried to draw from an empty library',
  '704.5c': 'has ten or more poison counters',
  '704.6c': 'has been dealt 21 or more combat damage by one commander',
};

/** The event, with its objects named as the explanation names them. */
function renamed(wording: Wording, event: GameEvent, command: Command): GameEvent {
  const { subject, source, after, from, to } = command;
  const ids = [subject, source, after?.id].filter(
    (id): id is ObjectId =>
      id !== undefined && !isPlayer(id) && wording.game.recall(id) !== undefined,
  );
  const parts = Object.entries(event).map(([key, value]: [string, unknown]) => {
    const id = ids.find((one) => serialOf(one) === (value as Named | null)?.object);
    if (id === undefined) return [key, value];
    // What leaves the stack or the battlefield goes by the name that it had there.
    const hasLeft = (from === Zone.Stack || from === Zone.Battlefield) && to !== Zone.Battlefield;
    return [
      key,
      { object: serialOf(id), name: wording.name(hasLeft && ids[0] === subject ? subject : id) },
    ];
  });
  return Object.fromEntries(parts) as GameEvent;
}

/** CR 601.2b, 601.2c: what was chosen for a spell or an ability. */
function choicesFor(wording: Wording, object: GameObject): string {
  const { frame } = object.announced!;
  const targets: readonly Entity[] = targetsIn(frame, programOf(object));
  const paid = object.memory.cast?.paid ?? [];
  const choices = [
    paid.length > 0 && `using ${paid.join(' and ')}`,
    frame.modes.length > 0 && `with mode ${frame.modes.map((mode) => mode + 1).join(' and ')}`,
    frame.x > 0 && `with X = ${frame.x}`,
    targets.length > 0 && `targeting ${targets.map((one) => wording.name(one)).join(' and ')}`,
  ];
  return choices.flatMap((choice) => (choice ? [`, ${choice}`] : [])).join('');
}

function tellOfStack(wording: Wording, event: StackEvent, object: GameObject): string {
  const player = SEATS[event.player]!;
  const { ability, frame } = object.announced!;
  const name = ability ? wording.ability(ability, frame) : event.source.name;
  const isOwnText = (one: { ability: string }): boolean => one.ability === 'spell';
  const abilities = ability ? [ability] : object.base.text.abilities.filter(isOwnText);
  const text = abilities.map((one) => wording.text(one, frame)).join('. ');
  const quoted = programOf(object).effects.length > 0 && text !== '' ? `: "${text}"` : '';
  const choices = choicesFor(wording, object);
  if (event.type === 'resolve') return `${name} resolves${quoted}`;
  if (event.type === 'trigger') return `${player} puts ${name} on the stack${choices}`;
  if (event.type === 'activate') return `${player} activates ${name}${choices}${quoted}`;
  return `${sentenceOf(event, SEATS)}${event.type === 'cast' ? choices : ''}`;
}

/** The moves that a story leaves out, since another event implies them. */
function tellQuietMove(
  { card, owner, from, to, cause }: EventOf<'move'>,
  { player }: Command,
): string {
  const { name } = card!;
  if (cause === 'cast') return `${SEATS[player]} moves ${name} from ${from} to the stack`;
  if (to === null) return `${name} (${SEATS[owner]}) ceases to exist`;
  if (to === 'battlefield') return `${name} enters the battlefield`;
  return `${name} goes to ${SEATS[owner]}'s ${to}`;
}

function sentenceFor(wording: Wording, event: GameEvent, command: Command): string | undefined {
  const { game } = wording;
  const told = sentenceOf(event, SEATS);
  switch (event.type) {
    case 'step': {
      const name = STEPS_IN_RULES[event.step]?.[0] ?? `${event.step} step`;
      return `${SEATS[event.player]}'s ${name} begins, in turn ${event.turn}`;
    }
    case 'move': {
      const { after } = command;
      const isTapped = event.to === 'battlefield' && hasFlag(after!, Flag.Tapped);
      const sentence = event.cause === 'cease' ? undefined : told;
      return (sentence ?? tellQuietMove(event, command)) + (isTapped ? ', tapped' : '');
    }
    case 'cast':
    case 'activate':
    case 'trigger':
    case 'resolve':
    case 'copy': {
      const object = game.object(command.subject as ObjectId);
      return object.announced ? tellOfStack(wording, event, object) : `${told} for mana`;
    }
    case 'gainLife':
    case 'loseLife':
      return `${told}, and is at ${game.player(command.player).life}`;
    case 'tap':
    case 'untap':
      return `${event.permanent.name} ${event.type === 'tap' ? 'is tapped' : 'untaps'}`;
    case 'action': {
      const words = wordsOfAction(event.what)?.[0];
      return words === undefined ? told : `${wording.name(command.subject)} ${words}`;
    }
    case 'blocked':
      return `${event.permanent.name} becomes blocked`;
    case 'addMana':
      return `${SEATS[event.player]} adds ${event.mana}`;
    case 'shuffle':
      return `${SEATS[event.player]} shuffles`;
    case 'cancel':
      return `${SEATS[event.player]}'s action is reversed, since its cost was not paid`;
    case 'target': {
      // Other targets are told with their spell or ability.
      const source = game.recall(command.source as ObjectId);
      return source && hasFlag(source, Flag.Copy) ? told : undefined;
    }
    default:
      return told;
  }
}

/** `damage` is what was dealt in the same batch of events. */
export function tellEvent(
  wording: Wording,
  logged: GameEvent,
  command: Command,
  damage: readonly Command[],
): Happening | undefined {
  const event = renamed(wording, logged, command);
  const rule = ruleOfEvent(wording.game, event, command, damage);
  const sentence = sentenceFor(wording, event, command);
  if (sentence === undefined) return undefined;
  if (!rule.startsWith('704.'))
    return happening(event.type === 'trigger' ? 'trigger' : 'event', sentence, rule);
  const loss =
    event.type === 'lose' && `${SEATS[event.player]} ${LOSSES[rule]}, and loses the game`;
  return happening('stateBasedAction', loss || sentence, rule);
}
