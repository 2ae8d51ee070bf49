/** Reads one of Forge's puzzles (.pzl) as a scenario. What cannot be set up is refused by name. */
import type { CardPool } from '../../cards/index.ts';
import type { CardDefinition } from '../../model/definition/index.ts';
import { contains, type DefinitionNode } from '../../model/definition/walk.ts';
import { isOneOf, type StepName } from '../../model/words.ts';
import { counted } from '../format/printing.ts';
import { SETUP_ZONES } from '../format/scenario.ts';
import type { BySeat, Entry, Seat, SetupZone, StandIn } from '../format/scenario.ts';
import { Problem, invalid, type Path } from '../problems.ts';
import type { Assumption } from '../results.ts';
import type { Source } from '../source.ts';
import { readCounters, readEntries, seatNamed, wholeNumber, type Findings } from './entries.ts';
import { BLANK, blanks, saysDrawsAreIrrelevant, withBlanks } from './filler.ts';
import { readPrecast, readStack } from './precast.ts';
import { parseSections, type Field, type Sections } from './sections.ts';
import { findCut } from './wholeness.ts';

const STEPS = new Map<string, StepName>([
  ['UNTAP', 'untap'],
  ['UPKEEP', 'upkeep'],
  ['DRAW', 'draw'],
  ['MAIN1', 'main1'],
  ['COMBAT_BEGIN', 'beginCombat'],
  ['COMBAT_DECLARE_ATTACKERS', 'declareAttackers'],
  ['COMBAT_END', 'endCombat'],
  ['MAIN2', 'main2'],
  ['END_OF_TURN', 'end'],
]);

const NEXT_STEPS = new Map<StepName, StepName>([
  ['untap', 'upkeep'],
  ['upkeep', 'draw'],
  ['draw', 'main1'],
  ['main1', 'beginCombat'],
  ['beginCombat', 'declareAttackers'],
  ['endCombat', 'main2'],
  ['main2', 'end'],
]);

const USUAL_LIBRARY = 20;

type WrittenPlayer = Partial<Record<SetupZone, Entry[]>> & Record<string, unknown>;

export function isForgePuzzle(text: string, file: string): boolean {
  return /\.pzl$/i.test(file) || /^[^\S\r\n]*\[(metadata|state)\][^\S\r\n]*$/im.test(text);
}

/** Throws an `InputError` for a text that holds no position. */
export function parseForgePuzzle(text: string, file: string, cards: CardPool): Source {
  return new ForgePuzzle(parseSections(text, file), cards);
}

class ForgePuzzle implements Source, Findings {
  readonly cards: CardPool;
  readonly standIns: StandIn[] = [];
  readonly #sections: Sections;
  readonly #players: BySeat<WrittenPlayer> = { A: { library: [] }, B: { library: [] } };
  readonly #setup: Record<string, unknown> = {};
  readonly #refusals = new Map<string, number>();
  /** The cards that are not in the pool, with their lines. */
  readonly #unknown = new Map<string, number>();
  /** By the start of a path. */
  readonly #lines = new Map<string, number>();
  /** The line that is being read. */
  #line = 1;

  constructor(sections: Sections, cards: CardPool) {
    this.#sections = sections;
    this.cards = cards;
  }

  get name(): string | undefined {
    return this.#sections.metadata.get('name')?.value || undefined;
  }

  get assumptions(): Assumption[] {
    const cut = findCut(this.#sections);
    if (cut === undefined) return [];
    const line = [...this.#sections.state.values()].at(-1)!.line;
    return [{ text: `the file is not cut off, although ${cut.sign}`, line }];
  }

  lineOf(path: Path): number {
    if (path[0] === 'line') return Number(path[1]);
    const keys = [3, 2].map((length) => path.slice(0, length).join());
    return this.#lines.get(keys[0]!) ?? this.#lines.get(keys[1]!) ?? 1;
  }

  refuse(what: string): void {
    if (!this.#refusals.has(what)) this.#refusals.set(what, this.#line);
  }

  lack(name: string): void {
    if (!this.#unknown.has(name)) this.#unknown.set(name, this.#line);
  }

  answer(seat: Seat, names: string[]): void {
    const answers = (this.#setup.answers ??= {}) as BySeat<string[][]>;
    (answers[seat] ??= []).push(names);
    this.#lines.set('setup,answers', this.#line);
  }

  reject(why: string): never {
    throw invalid(why, ['line', this.#line]);
  }

  read(): unknown {
    const { metadata, state } = this.#sections;
    const isPrecast = ({ key }: Field): boolean => /(precast|putonstack)$/.test(key);
    const fields = [...state.values()].sort((a, b) => Number(isPrecast(a)) - Number(isPrecast(b)));
    for (const field of fields) {
      this.#line = field.line;
      if (field.value !== '') this.#readField(field);
    }
    this.#fillLibraries();
    this.#readAdvance();
    const turns = this.#readGoal();
    this.#tidy();
    this.#refuseAttackTriggers();
    this.#refuseCastTriggers();
    const [line] = [...this.#unknown.values(), ...this.#refusals.values()];
    if (line !== undefined) {
      const unknown = describeUnknown([...this.#unknown.keys()]);
      const listed = [...unknown, ...this.#refusals.keys(), ...this.#unsupportedCards()].join('; ');
      throw new Problem('unsupported', `this cannot be set up: ${listed}`, ['line', line]);
    }
    const players = Object.entries(this.#players).map(([seat, one]) => [seat, withCounts(one)]);
    return {
      name: this.name ?? 'A puzzle',
      why: metadata.get('url')?.value || undefined,
      goal: 'win',
      turns: turns === 1 ? undefined : turns,
      standIns: this.standIns.length === 0 ? undefined : this.standIns,
      setup: { ...this.#setup, ...(Object.fromEntries(players) as object) },
    };
  }

  get #ignoresDraws(): boolean {
    return saysDrawsAreIrrelevant(this.#sections.metadata.get('description')?.value ?? '');
  }

  get #entries(): Entry[] {
    return Object.values(this.#players).flatMap((player) =>
      SETUP_ZONES.flatMap((zone) => player[zone] ?? []),
    );
  }

  #unsupportedCards(): string[] {
    const names = new Set(this.#entries.map(({ card }) => card));
    const unsupported = [...names].filter((name) => this.cards.find(name)?.supported === false);
    return unsupported.map((name) => `"${name}", which is not supported`);
  }

  /** Returns how many turns the puzzle has. */
  #readGoal(): number {
    const read = (key: string): string | undefined => {
      const field = this.#sections.metadata.get(key);
      this.#line = field?.line ?? 1;
      return field?.value || undefined;
    };
    const goal = read('goal') ?? 'Win';
    if (goal.toLowerCase() !== 'win') this.refuse(`the goal "${goal}"`);
    if (read('humancontrol')?.toLowerCase() === 'true') this.refuse('HumanControl');
    const last = wholeNumber(read('turns') ?? '1', 'Turns', this);
    const turns = last - Number(this.#setup.turn ?? 1) + 1;
    if (turns < 1) this.reject(`Turns is ${last}, but the puzzle starts after that turn`);
    this.#lines.set('turns', this.#line);
    return turns;
  }

  #readField({ key, value, line }: Field): void {
    const [, prefix = '', suffix = ''] = /^(p\d)(.+)$/.exec(key) ?? [];
    const seat = seatNamed(prefix);
    if (seat !== undefined) {
      this.#lines.set(`setup,${seat},${suffix}`, line);
      this.#readPlayerField(seat, suffix, value);
    } else if (key === 'turn') {
      this.#lines.set('setup,turn', line);
      this.#setup.turn = wholeNumber(value, 'turn', this);
    } else if (key === 'activeplayer') {
      this.#setup.active = seatNamed(value) ?? this.reject(`"${value}" is not a player`);
    } else if (key === 'activephase' && STEPS.has(value.toUpperCase())) {
      this.#setup.step = STEPS.get(value.toUpperCase());
    } else if (key !== 'removesummoningsickness' && key !== 'activephaseadvance') {
      this.refuse(`${key}=${value}`);
    }
  }

  #readPlayerField(seat: Seat, key: string, value: string): void {
    const player = (this.#players[seat] ??= { library: [] });
    if (isOneOf(SETUP_ZONES, key)) {
      const zone = key;
      const known = this.standIns.length;
      const isFiller = zone === 'library' && this.#ignoresDraws;
      player[zone] = isFiller ? withBlanks(value, this) : readEntries(value, zone, seat, this);
      if (isFiller && new Set(player[zone].map(({ card }) => card)).size > 1) {
        if (player[zone][0]!.card === BLANK.name) player.onTop = BLANK.name;
      }
      for (let index = known; index < this.standIns.length; index++)
        this.#lines.set(`standIns,${index}`, this.#line);
    } else if (key === 'life' || key === 'landsplayed') {
      player[key === 'life' ? key : 'landsPlayed'] = wholeNumber(value, key, this);
    } else if (key === 'counters') {
      player.counters = readCounters(value, this);
    } else if (key === 'manapool') {
      player.mana = manaSymbols(value);
    } else if (key === 'persistentmana') {
      const kept = "Until end of turn, you don't lose this mana as steps and phases end.";
      this.#addMoves([{ by: seat, perform: `Add ${manaSymbols(value)}. ${kept}` }]);
    } else if (key === 'precast') {
      const { moves, cards } = readPrecast(value, seat, this.#entries, this.#ignoresDraws, this);
      if (cards.length > 0) player.graveyard = [...(player.graveyard ?? []), ...cards];
      this.#addMoves(moves);
    } else if (key === 'putonstack') {
      const spells = readStack(value, seat, this).reverse();
      this.#setup.stack = [...spells, ...((this.#setup.stack ?? []) as object[])];
      this.#lines.set('setup,stack', this.#line);
    } else if (key !== 'landsplayedlastturn' && value !== '0') {
      this.refuse(`${key}=${value} for ${seat}`);
    }
  }

  /** A draw that loses the game would hardly be irrelevant. */
  #fillLibraries(): void {
    if (!this.#ignoresDraws) return;
    for (const player of Object.values(this.#players))
      if (player.library!.length === 0) player.library = blanks(USUAL_LIBRARY, this);
  }

  #addMoves(moves: readonly object[]): void {
    if (moves.length === 0) return;
    this.#setup.byHand = [...((this.#setup.byHand ?? []) as object[]), ...moves];
    this.#lines.set('setup,byHand', this.#line);
  }

  /** Forge passes on to a later step, whose turn-based actions and triggers then happen. */
  #readAdvance(): void {
    const field = this.#sections.state.get('activephaseadvance');
    if (!field?.value) return;
    this.#line = field.line;
    const step = STEPS.get(field.value.toUpperCase());
    const from = this.#setup.step ?? 'main1';
    if (step === from) return;
    if (step !== undefined && step === NEXT_STEPS.get(from as StepName)) {
      Object.assign(this.#setup, { step, beginning: true });
    } else {
      this.refuse(`an advance to ${field.value}, which is not the next step`);
    }
  }

  /** Leaves out what changes nothing. */
  #tidy(): void {
    const { state } = this.#sections;
    const isRested = state.get('removesummoningsickness')?.value.toLowerCase() === 'true';
    const givesCounters = (node: DefinitionNode): boolean =>
      node.static === 'replace' && contains(node, (part) => 'counters' in part);
    const isAnyGiver = this.#entries.some((one) =>
      contains(this.#definitionOf(one), givesCounters),
    );
    for (const entry of this.#entries) {
      const definition = this.#definitionOf(entry);
      const mayEnterWithCounters =
        (isAnyGiver && !definition?.faces[0].types.includes('land')) ||
        contains(definition, (node) => 'loyalty' in node || node.static === 'replace');
      const hasCounters = Object.keys(entry.counters ?? {}).length > 0;
      if (isRested) delete entry.sick;
      if (this.#setup.step !== 'declareAttackers') delete entry.attacking;
      if (!mayEnterWithCounters && !hasCounters) delete entry.counters;
    }
  }

  /** Forge lets abilities trigger on the attack that it sets up, and a setup does not. */
  #refuseAttackTriggers(): void {
    if (!this.#entries.some(({ attacking }) => attacking)) return;
    this.#line = this.#sections.state.get('activephase')!.line;
    for (const [seat, { battlefield = [] }] of Object.entries(this.#players)) {
      const isActive = seat === (this.#setup.active ?? 'A');
      for (const entry of battlefield) {
        const triggers = contains(this.#definitionOf(entry), (node) => {
          if (node.on !== 'attack') return false;
          const isAboutItself = (node.subject as DefinitionNode | undefined)?.select === 'self';
          if (isAboutItself) return entry.attacking !== undefined;
          return isActive || !contains(node, ({ select }) => select === 'you');
        });
        if (triggers) this.refuse(`a start at which ${entry.card} may trigger on the attack`);
      }
    }
  }

  /** Forge lets abilities trigger on the spells that it puts on the stack, and a setup does not. */
  #refuseCastTriggers(): void {
    if (this.#setup.stack === undefined) return;
    this.#line = this.#lines.get('setup,stack')!;
    const permanents = Object.values(this.#players).flatMap(({ battlefield = [] }) => battlefield);
    for (const entry of [...permanents, ...(this.#setup.stack as Entry[])]) {
      if (contains(this.#definitionOf(entry), ({ on }) => on === 'cast' || on === 'target'))
        this.refuse(`a start at which ${entry.card} may trigger on a spell`);
    }
  }

  #definitionOf({ card }: Entry): CardDefinition | undefined {
    const found = this.cards.find(card);
    return found?.supported ? found.definition : undefined;
  }
}

function describeUnknown(names: readonly string[]): string[] {
  if (names.length === 0) return [];
  const quoted = new Intl.ListFormat('en-GB').format(names.map((name) => `"${name}"`));
  const [verb, them] = names.length === 1 ? ['is', 'it'] : ['are', 'them'];
  const advice = `add ${them} with "apnap cards sync" or --cards FILE`;
  return [`${quoted}, which ${verb} not among the cards (${advice})`];
}

/** Reads `C C G`. */
function manaSymbols(written: string): string {
  const letters = written.toUpperCase().split(/\s+/);
  return letters.map((letter) => `{${letter}}`).join('');
}

function withCounts(player: WrittenPlayer): object {
  const zones = SETUP_ZONES.flatMap((zone) =>
    player[zone] ? [[zone, counted(player[zone])]] : [],
  );
  return { ...player, ...(Object.fromEntries(zones) as object) };
}
