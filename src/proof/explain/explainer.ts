/** Listens to a scenario's game, and writes down what happens in each step and why. */
import { logEvent } from '../../engine/events.ts';
import { isPlayer, type ObjectId } from '../../model/ids.ts';
import { lethalDamage } from '../../rules/pipeline/commit.ts';
import type { Option, Question } from '../../rules/question.ts';
import type { Observer, Rules } from '../../rules/rules.ts';
import type { Ruling } from '../../rules/why/rulings.ts';
import { Type } from '../../state/characteristics.ts';
import { Kind, type Command } from '../../state/command.ts';
import { Stage } from '../../state/state.ts';
import { Zone } from '../../state/zones.ts';
import { seatOf } from '../format/scenario.ts';
import type { Glossary } from '../naming/names.ts';
import type { Finding } from '../problems.ts';
import type { ExplainedStep, Happening } from '../results.ts';
import { tellEvent } from './events.ts';
import { appearancesIn, layersOf, tellChanges, type Appearances } from './layers.ts';
import { tellIndestructible, tellRuling } from './rulings.ts';
import { happening, Wording } from './wording.ts';

const EVERY_KIND = ~0;
/** A loop can make events without end. */
const MOST_HAPPENINGS = 20_000;

type Offer = readonly [words: string, rule: string, kind: Happening['kind']];

/** For a question with a yes and a no. */
function offerOf(game: Rules, { reason, source }: Question): Offer | undefined {
  if (reason === 'commandZone') {
    const zone = game.find(source)?.zone;
    return game.state.stage !== Stage.Resolve && (zone === Zone.Graveyard || zone === Zone.Exile)
      ? ['to put it into the command zone', '903.9a', 'stateBasedAction']
      : ['to put it into the command zone instead', '903.9b', 'replacement'];
  }
  if (reason === 'replace') return ['to apply its replacement effect', '614.1', 'choice'];
  return game.state.stage === Stage.Resolve
    ? ['to do what it offers', '608.2d', 'choice']
    : undefined;
}

export class Explainer implements Observer {
  readonly hears = EVERY_KIND;
  readonly #steps: ExplainedStep[] = [];
  /** The game's own observer, which goes on hearing all that it did. */
  readonly #earlier: Observer | null;
  readonly #glossary: Glossary;
  /** The names whose layers are shown whenever they change, and those layers as the step began. */
  readonly #watched: readonly string[];
  readonly #before = new Map<string, string>();
  #count = 0;
  #appearances: Appearances = new Map();
  /** The damage of the batch of events under way, and what was damaged since the last check of it. */
  #damage: Command[] = [];
  readonly #damaged = new Set<ObjectId>();
  /** State-based actions, which were told as they were found. */
  readonly #told = new Set<Command>();

  constructor(earlier: Observer | null, glossary: Glossary, watched: readonly string[]) {
    this.#earlier = earlier;
    this.#glossary = glossary;
    this.#watched = watched;
  }

  /** Those in which something happened. The main line's come first. */
  get steps(): ExplainedStep[] {
    const told = this.#steps.filter(({ events, layers }) => events.length + layers.length > 0);
    return [...told.filter(({ forks }) => !forks), ...told.filter(({ forks }) => forks)];
  }

  begin(game: Rules, title: string, forks: readonly string[] = []): void {
    this.#steps.push({
      title,
      ...(forks.length > 0 && { forks: [...forks] }),
      events: [],
      layers: [],
    });
    this.#appearances = appearancesIn(game);
    if (this.#steps.length === 1) return;
    for (const name of this.#watched)
      this.#before.set(name, JSON.stringify(layersOf(this.#wording(game), name)));
  }

  /** Shows the layers of the watched cards at the start, and after a step that changed them. */
  end(game: Rules): void {
    this.#catchUp(game);
    const step = this.#steps.at(-1)!;
    for (const name of this.#watched) {
      const layers = layersOf(this.#wording(game), name);
      if (this.#before.get(name) !== JSON.stringify(layers)) step.layers.push(...layers);
    }
  }

  /** For the cards that a check asks about, if any effect applies to them. */
  showLayers(game: Rules, names: readonly string[]): void {
    const all = names.flatMap((name) => layersOf(this.#wording(game), name));
    this.#steps.at(-1)!.layers.push(...all.filter(({ layers }) => layers.length > 0));
  }

  hearRefusal({ found, rule }: Finding): void {
    this.#tell([happening('refusal', found, rule)]);
  }

  /** The other choices show in the events that follow from them. */
  hearChoice(game: Rules, question: Question, { entity, payload }: Option): void {
    const wording = this.#wording(game);
    const player = seatOf(question.player);
    if (question.kind === 'replacement') {
      const text = `Of several replacement effects, ${player} applies that of ${wording.name(entity)} first`;
      this.#tell([happening('choice', text, '616.1')]);
    }
    const offer = offerOf(game, question);
    if (question.kind !== 'confirm' || offer === undefined) return;
    const source = wording.name(question.source);
    const text = `${source}: ${player} chooses ${payload ? '' : 'not '}${offer[0]}`;
    this.#tell([happening(offer[2], text, offer[1])]);
  }

  see(game: Rules, command: Command): void {
    this.#earlier?.see(game, command);
    if (command.kind === Kind.Step) this.#catchUp(game);
    const event = logEvent(game, command)?.event;
    if (event === undefined || this.#told.delete(command)) return;
    const told = tellEvent(this.#wording(game), event, command, this.#damage);
    if (told !== undefined) this.#tell([told]);
    if (command.kind !== Kind.Damage) return;
    this.#damage.push(command);
    if (!isPlayer(command.subject)) this.#damaged.add(command.subject);
  }

  react(game: Rules): void {
    this.#damage = [];
    this.#catchUp(game);
    this.#earlier?.react(game);
  }

  rule(game: Rules, ruling: Ruling): void {
    if (ruling.is === 'stateBasedActions') {
      this.#catchUp(game);
      this.#tellOfSurvivors(game);
      for (const command of ruling.commands) this.#told.add(command);
    }
    // What has been replaced is not what was told.
    if (ruling.is === 'replaces') this.#told.delete(ruling.command);
    this.#tell(tellRuling(this.#wording(game), ruling));
    if (ruling.is === 'effectsBegin' || ruling.is === 'effectsEnd') this.#catchUp(game);
  }

  #tellOfSurvivors(game: Rules): void {
    const doomed = [...this.#damaged]
      .flatMap((id) => game.find(id) ?? [])
      .filter((one) => game.traits(one).types & Type.Creature && lethalDamage(game, one, 0) === 0);
    this.#damaged.clear();
    this.#tell(tellIndestructible(this.#wording(game), doomed));
  }

  /** Tells what has changed about the permanents, which no event says. */
  #catchUp(game: Rules): void {
    if (this.#count > MOST_HAPPENINGS) return;
    const now = appearancesIn(game);
    this.#tell(tellChanges(this.#wording(game), this.#appearances, now));
    this.#appearances = now;
  }

  #tell(happenings: readonly Happening[]): void {
    const step = this.#steps.at(-1)!;
    for (const one of happenings) {
      if (this.#count++ < MOST_HAPPENINGS) step.events.push(one);
      else step.isCut = true;
    }
  }

  #wording(game: Rules): Wording {
    return new Wording(game, this.#glossary);
  }
}
