/** CR 603.3: puts triggered abilities on the stack. */
import type { PlayerId } from '../../model/ids.ts';
import { copyFrame } from '../../state/frame.ts';
import { without } from '../../state/lists.ts';
import type { WaitingTrigger } from '../../state/state.ts';
import { addMark } from '../designations/marks.ts';
import { note } from '../pipeline/perform.ts';
import { makeOption, makeQuestion, type Option } from '../question.ts';
import type { Rules } from '../rules.ts';
import { announce, canAnnounce } from '../stack/modes.ts';
import { putAbilityOnStack } from '../stack/objects.ts';
import { reportCrime, reportTargets } from '../stack/targets.ts';
import { nameCause } from './causes.ts';
import { loadTrigger } from './load.ts';

/** Puts one ability of the current round on the stack, in APNAP order (CR 603.3b). */
export function stackNextTrigger(game: Rules): void {
  const { state } = game;
  const inFirstPart = nextToStack(game, false);
  const player = inFirstPart ?? nextToStack(game, true);
  if (player === undefined) {
    // CR 800.4d.
    state.stacking = [];
    return;
  }
  const next =
    state.stacking.length === 1
      ? state.stacking[0]!
      : chooseTrigger(game, player, inFirstPart === undefined);
  state.stacking = without(state.stacking, next);
  const { program } = loadTrigger(next.ability);
  const frame = copyFrame(next.frame);
  // CR 603.3c, 603.3d: without a legal mode or target it is removed.
  if (!canAnnounce(game, frame, program)) {
    game.observer?.rule?.(game, { is: 'cannotBeStacked', ability: next.ability, frame });
    return;
  }
  if (!game.hasRoomFor(1)) return;
  announce(game, frame, program);
  // CR 700.2b.
  if (!game.isPlaying(player) || (program.modal !== null && frame.modes.length === 0)) return;
  const ability = putAbilityOnStack(game, next.ability, frame);
  if (next.mark !== undefined) addMark(game, ability.id, next.mark);
  if (next.serial !== undefined) nameCause(game, next.serial, ability.id);
  note(game, 'trigger', ability.id, player);
  reportTargets(game, ability);
  reportCrime(game, ability);
}

/** `isSecondPart`: it is the turn of those that another ability's triggering has triggered. */
function nextToStack(game: Rules, isSecondPart: boolean): PlayerId | undefined {
  for (const player of game.apnap()) {
    for (const { frame, cause } of game.state.stacking)
      if (frame.controller === player && (cause !== undefined) === isSecondPart) return player;
  }
  return undefined;
}

function chooseTrigger(game: Rules, player: PlayerId, isSecondPart: boolean): WaitingTrigger {
  const { stacking } = game.state;

  const options: Option<WaitingTrigger>[] = [];
  const seen = new Set<string>();
  stacking.forEach((waiting, index) => {
    const { ability, frame } = waiting;
    if (
      frame.controller !== player ||
      (waiting.cause !== undefined) !== isSecondPart ||
      isRepeat(waiting, index > 0 ? stacking[index - 1] : undefined)
    )
      return;
    const identity = identityOf(waiting);
    if (seen.has(identity)) return;
    seen.add(identity);
    options.push(makeOption('ability', frame.source, index, waiting, ability.label ?? 'trigger'));
  });
  const { source } = options[0]!.payload.frame;
  return game.ask(makeQuestion(player, 'trigger', 'order', source, options));
}

const IDENTITIES = new WeakMap<WaitingTrigger, string>();

/** Two triggers that nothing tells apart are one option. Of thousands, each is looked at thousands of times. */
function identityOf(waiting: WaitingTrigger): string {
  let identity = IDENTITIES.get(waiting);
  if (identity === undefined) {
    const { ability, frame } = waiting;
    identity = `${frame.source} ${loadTrigger(ability).key} ${frame.values.join(';')}`;
    IDENTITIES.set(waiting, identity);
  }
  return identity;
}

/** One event often triggers an ability many times in a row, which needs no closer look. */
function isRepeat({ ability, frame }: WaitingTrigger, before: WaitingTrigger | undefined): boolean {
  return (
    before?.ability === ability &&
    before.frame.source === frame.source &&
    before.frame.controller === frame.controller &&
    before.frame.values === frame.values
  );
}
