/** Keeps the batches of environments that one Python process has opened, and answers for them. */
import type { BotMaker } from '../../bots/index.ts';
import { checkSeat } from '../../engine/setup.ts';
import { InputError } from '../../model/errors.ts';
import type { PlayerId } from '../../model/ids.ts';
import { checkAll, makeSteppers, resetAll, stepAll } from '../batch.ts';
import { LAYOUT } from '../observation/layout.ts';
import { settle, type EnvOptions } from '../settings.ts';
import type { Stepper } from '../stepper.ts';
import { record } from '../trajectory.ts';
import { Packer } from './packer.ts';
import { parseRequest, type Call, type PipeSettings } from './requests.ts';

/** Finds what the settings name. `notes` are about lines that a deck's list leaves out. */
export interface Loader {
  options(settings: PipeSettings): Promise<{ options: EnvOptions; notes: string[] }>;
  bot(name: string): Promise<BotMaker>;
}

export interface Reply {
  readonly json: object;
  readonly arrays?: readonly ArrayBufferView[];
}

interface Batch {
  readonly steppers: readonly Stepper[];
  readonly packer: Packer;
}

export class Host {
  private readonly loader: Loader;
  private readonly batches = new Map<number, Batch>();
  private opened = 0;

  constructor(loader: Loader) {
    this.loader = loader;
  }

  async answer(line: string): Promise<Reply> {
    const { call, release } = parseRequest(line);
    for (const id of release) this.batches.delete(id);
    if (call.do === 'open') return this.open(call.size, call.settings);
    const batch = this.batches.get(call.batch);
    if (batch === undefined) throw new InputError('The environment has been closed.');
    return this.use(batch, call);
  }

  private async open(size: number, given: PipeSettings): Promise<Reply> {
    const { options, notes } = await this.loader.options(given);
    const settings = settle(options);
    const { shape } = settings;
    const batch = this.keep({
      steppers: makeSteppers(settings, size),
      packer: new Packer(settings),
    });
    return { json: { batch, shape, layout: LAYOUT, vocabulary: settings.vocabulary.names, notes } };
  }

  private async use(batch: Batch, call: Exclude<Call, { do: 'open' }>): Promise<Reply> {
    const { steppers, packer } = batch;
    const first = steppers[0]!;
    const seat = (player: number): PlayerId => checkSeat(player, first.settings.shape.players);
    switch (call.do) {
      case 'reset':
        resetAll(steppers, call.seeds, call.only);
        return { json: {}, arrays: packer.pack(steppers) };
      case 'check':
        checkAll(steppers, call.actions);
        return { json: {} };
      case 'render':
        return { json: { texts: steppers.map((stepper) => stepper.render()) } };
      case 'save':
        return { json: { saves: steppers.map((one) => (one.hasGame ? one.save() : null)) } };
      case 'load':
        call.saves.forEach((save, index) => save === null || steppers[index]?.load(save));
        return { json: {} };
      case 'step':
        stepAll(steppers, call.actions);
        return { json: {}, arrays: packer.pack(steppers) };
      case 'observe': {
        const observer = call.player === undefined ? undefined : seat(call.player);
        return { json: {}, arrays: packer.pack(steppers, observer) };
      }
      case 'describe':
        return { json: { view: first.view(seat(call.player)), actions: first.actions() } };
      case 'fork':
        return { json: { batch: this.keep({ packer, steppers: [first.fork()] }) } };
      case 'sample':
        return { json: { batch: this.keep({ packer, steppers: [first.sample(call.seed)] }) } };
      case 'record': {
        const bots = await Promise.all(call.bots.map((name) => this.loader.bot(name)));
        const { states, actions } = record(first.settings, bots, call.seed);
        const { result } = states.at(-1)!.course.position.live.state;
        return { json: { actions, result }, arrays: packer.pack(states) };
      }
    }
  }

  private keep(batch: Batch): number {
    this.batches.set(++this.opened, batch);
    return this.opened;
  }
}
