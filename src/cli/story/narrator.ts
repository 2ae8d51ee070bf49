/** Tells a recorded game: how things stand as each turn begins, and what then happens. */
import type { Announcement } from '../../engine/events.ts';
import type { GameEvent } from '../../model/view.ts';
import { printAbility } from '../../oracle/index.ts';
import { eventsOf, type Move, type ReplayFrame } from '../../sim/index.ts';
import { sentenceOf } from '../../sim/replay/sentences.ts';
import { Standing, listed } from './standing.ts';

type StackEvent = Extract<GameEvent, { player: number; source: unknown }>;

/** What has been done since a spell or an ability was announced. */
interface Payment {
  readonly way: string;
  readonly floating: string;
  readonly tapped: string[];
  mana: string;
  readonly others: string[];
}

const AFTER_PAYMENT = new Set<GameEvent['type']>(['step', 'target', 'trigger', 'resolve']);

export class Narrator {
  readonly lines: string[] = [];
  private readonly names: readonly string[];
  private readonly standing = new Standing();
  private readonly announced = new Map<number, Announcement>();
  private payment: Payment | undefined;
  /** The frame whose events are being told, and the one before it. */
  private frame: ReplayFrame | undefined;
  private earlier: ReplayFrame | undefined;

  /** `names` are the players'. */
  constructor(names: readonly string[]) {
    this.names = names;
  }

  tellFrame(frame: ReplayFrame): void {
    this.frame = frame;
    // Replays of version 0.1.0 know only what lay on the stack at a decision.
    for (const { id, kind, abilities, announced } of frame.views[0]!.stack) {
      if (announced === null) continue;
      const own = abilities.filter(({ ability }) => kind === 'ability' || ability === 'spell');
      this.announced.set(id, {
        object: id,
        abilities: own,
        modes: announced.modes,
        x: announced.x,
      });
    }
    for (const announcement of frame.announced ?? [])
      this.announced.set(announcement.object, announcement);
    this.hearMove(frame.move);
    if (frame.move === null) this.standing.reset(frame);
    for (const event of eventsOf(frame)) this.tell(event);
    if (frame.decision?.kind === 'priority') this.endPayment();
    this.standing.reset(frame);
    this.earlier = frame;
    this.frame = undefined;
  }

  tell(event: GameEvent): void {
    if (this.frame?.move) this.standing.follow(event);
    if (event.type === 'move' && event.cause === 'cast')
      this.payment ??= this.newPayment(event.owner);
    if (event.type === 'tap') return void this.payment?.tapped.push(event.permanent.name);
    if (event.type === 'addMana' && this.payment) return void (this.payment.mana += event.mana);
    if (event.type === 'cancel') this.payment = undefined;
    if (AFTER_PAYMENT.has(event.type)) this.endPayment();
    if (event.type === 'step' && event.step === 'untap') this.beginTurn(event);
    const sentence = sentenceOf(event, this.names);
    if (sentence === undefined) return;
    if (event.type === 'activate') this.activate(event, sentence);
    else if (event.type === 'cast' || event.type === 'trigger') this.announce(event, sentence);
    else if (this.payment) this.payment.others.push(sentence);
    else this.lines.push(`  ${sentence}`);
  }

  endPayment(): void {
    if (this.payment)
      this.lines.push(...describePayment(this.payment).map((line) => `    ${line}`));
    this.payment = undefined;
  }

  /** An ability is paid for after its event, and a spell before. */
  private activate(event: StackEvent, sentence: string): void {
    if (this.announced.has(event.source.object)) {
      this.endPayment();
      this.announce(event, sentence);
      this.payment = this.newPayment(event.player);
    } else if (this.payment === undefined) {
      // A mana ability, which never is on the stack. Within a payment, its mana says enough.
      this.lines.push(`  ${sentence} for mana`);
    }
  }

  private hearMove(move: Move | null): void {
    if (move?.action.type === 'cast') this.payment = this.newPayment(move.player, move.action.way);
  }

  private newPayment(player: number, way = 'normal'): Payment {
    const floating = this.earlier?.views[0]!.players[player]!.mana ?? '';
    return { way, floating, tapped: [], mana: '', others: [] };
  }

  private beginTurn({ turn, player }: Extract<GameEvent, { type: 'step' }>): void {
    const standing = this.frame ? this.standing.describe(this.names, this.frame) : [];
    this.lines.push(
      '',
      `Turn ${turn}: ${this.names[player]}`,
      ...standing.map((line) => `  | ${line}`),
    );
  }

  private announce(event: StackEvent, sentence: string): void {
    const { payment } = this;
    const { abilities = [], modes = [], x = 0 } = this.announced.get(event.source.object) ?? {};
    const text = abilities.flatMap((ability) =>
      printAbility(ability, event.source.name).split('\n'),
    );
    const bullets = text.filter((line) => line.startsWith('•'));
    const way = payment && payment.way !== 'normal' ? ` (${payment.way})` : '';
    const ability = event.type === 'cast' || text.length === 0 ? '' : `: ${text[0]}`;
    const details = [
      ...modes.map((mode) => `Mode ${mode}${bullets[mode - 1]?.replace('•', ':') ?? ''}`),
      ...(x > 0 || /\{X\}/.test(ability) ? [`X = ${x}`] : []),
    ];
    this.lines.push(`  ${sentence}${way}${ability}`, ...details.map((line) => `    ${line}`));
    this.endPayment();
  }
}

function describePayment({ floating, tapped, mana, others }: Payment): string[] {
  const parts = [
    ...(mana === '' ? [] : [mana]),
    ...(floating === '' ? [] : [`with ${floating} floating`]),
    ...(tapped.length === 0 ? [] : [`tapping ${listed(tapped)}`]),
  ];
  return [...(parts.length === 0 ? [] : [parts.join(', ')]), ...others].map(
    (line) => `Paid: ${line}`,
  );
}
