import { seatStyle } from '../../../drawing/theme.js';
import { clip } from '../../../i18n/clip.js';
import type { Language } from '../../../i18n/text.js';
import { CALL_COST, MEMORY_BYTES, RESERVE, TEXT_COST, TURN_BUDGET } from '../constants.js';
import type { Trial } from '../contract.js';
import type { Order } from '../spheres/plans.js';
import type { Simulation } from '../spheres/simulation.js';
import { beansText } from '../text.js';
import { Budget } from './budget.js';
import { ProgramLog } from './log.js';
import { type Arguments, Machine, type Realm } from './machine.js';
import { Call, Entry, PROGRAM_FILE } from './prelude.js';
import { SphereApi } from './sphere-api.js';

export type Fault = Omit<Extract<Trial, { ok: false }>, 'ok'>;

const MAX_NAME_LENGTH = 32;
const MAX_ERROR_LENGTH = 300;
const LINE = new RegExp(`${PROGRAM_FILE.replace('.', '\\.')}:(\\d{1,7})`);
/** Controls, line breaks, and the marks that turn the text around them backwards. */
const UNPRINTABLE = /[\p{Cc}\s\u202a-\u202e\u2066-\u2069]+/gu;

/** One program, running in each sphere of a people. */
export class People {
  name: string;
  /** The first thing that went wrong. */
  fault: Fault | undefined;
  inert = false;
  loadError: string | undefined;
  readonly log: ProgramLog;
  /** Of the log's notes. What a program can catch is always in English, or the language could change a score. */
  readonly #language: Language;
  readonly #simulation: Simulation;
  readonly #budget = new Budget();
  readonly #apis: readonly SphereApi[];
  readonly #realms: Realm[] = [];
  #machine: Machine | undefined;
  #api: SphereApi | undefined;
  #playing = false;
  /** What the running call into the program came to. */
  #callFault: Fault | undefined;

  constructor(simulation: Simulation, people: number, language: Language = 'en') {
    this.name = beansText(language, 'film-people', { letter: seatStyle(people).letter });
    this.log = new ProgramLog(language, () => ({
      turn: this.#playing ? simulation.world.turn : -1,
      sphere: this.#api?.sphere.id ?? null,
    }));
    this.#language = language;
    this.#simulation = simulation;
    this.#apis = simulation.world.spheres.flatMap((sphere, index) =>
      sphere.people === people ? [new SphereApi(simulation, sphere, index)] : [],
    );
  }

  get steps(): Budget['steps'] {
    return this.#budget.steps;
  }

  /** Makes the interpreter, and runs none of the program. */
  async prepare(): Promise<void> {
    const machine = await Machine.start(this.#budget, (args) => this.#answer(args));
    this.#realms.push(...this.#apis.map(() => machine.newRealm()));
    this.#machine = machine;
  }

  /** Runs the file and `initGame` in each sphere, on one turn's budget. */
  start(text: string): void {
    // A file saved as UTF-16 with no byte-order mark has a NUL beside each letter.
    const source = text.replaceAll('\0', '');
    for (const id of this.#apis.keys()) {
      this.#run(id, (machine, realm) => machine.load(realm, source));
      if (this.#callFault) this.loadError ??= this.#describe(this.#callFault);
      if (id === 0) this.#run(id, (machine, realm) => machine.enter(realm, Entry.NAME));
      this.#run(id, (machine, realm) => machine.enter(realm, Entry.INIT));
    }
    this.#playing = true;
  }

  /** Writes this people's orders among `orders`, unless it is or goes inert. */
  play(orders: (Order | undefined)[]): void {
    this.#budget.startTurn();
    for (const [id, api] of this.#apis.entries()) {
      api.startTurn();
      this.#run(id, (machine, realm) => machine.enter(realm, Entry.PLAY));
      if (this.#callFault) api.order = undefined;
    }
    if (!this.inert) for (const { index, order } of this.#apis) orders[index] = order;
  }

  stopByClock(): void {
    this.#api = undefined;
    this.#retire({ why: 'over-budget', detail: beansText(this.#language, 'log-out-of-time') });
  }

  #run(id: number, task: (machine: Machine, realm: Realm) => void): void {
    const [machine, realm] = [this.#machine, this.#realms[id]];
    if (!machine || !realm) return;
    this.#api = this.#apis[id];
    this.#callFault = undefined;
    let crash: string | undefined;
    try {
      task(machine, realm);
    } catch (error) {
      crash = clip(beansText(this.#language, 'log-crash', { error: String(error) }), MAX_ERROR_LENGTH);
    }
    this.#judge(machine, crash);
  }

  #judge(machine: Machine, crash: string | undefined): void {
    const callFault = this.#callFault;
    if (machine.outOfMemory) {
      const detail = beansText(this.#language, 'log-out-of-memory', { mebibytes: MEMORY_BYTES / 2 ** 20 });
      this.#retire({ why: 'memory', line: callFault?.line, detail });
    } else if (this.#budget.spent) {
      const detail = beansText(this.#language, 'log-over-budget', { steps: TURN_BUDGET, reserve: RESERVE });
      this.#retire({ why: 'over-budget', line: callFault?.line, detail });
    } else if (crash) this.#retire({ why: 'exception', detail: crash });
    else if (
      callFault?.why === 'syntax' ||
      (callFault?.why === 'missing-function' && callFault.detail === 'playTurn')
    ) {
      this.#retire(callFault);
    } else if (callFault) {
      this.fault ??= callFault;
      if (callFault.why === 'exception' || this.#api?.sphere.id === 0) this.log.error(this.#describe(callFault));
    }
  }

  #retire(fault: Fault): void {
    this.fault ??= fault;
    this.inert = true;
    if (!this.#playing) this.loadError ??= this.#describe(fault);
    this.#machine = undefined;
    this.log.last(beansText(this.#language, 'log-inert', { fault: this.#describe(fault) }));
  }

  #describe({ why, line, detail }: Fault): string {
    const language = this.#language;
    const { turn } = this.#simulation.world;
    const sphere = why === 'syntax' || why === 'missing-function' ? undefined : this.#api?.sphere.id;
    const place = [
      this.#playing ? beansText(language, 'log-turn', { turn }) : beansText(language, 'log-start'),
      ...(sphere === undefined ? [] : [beansText(language, 'log-sphere', { sphere })]),
      ...(line === undefined ? [] : [beansText(language, 'log-line', { line })]),
    ];
    const cause = why === 'missing-function' ? beansText(language, 'log-missing-function', { name: detail }) : detail;
    return beansText(language, 'log-fault', { place: place.join(', '), detail: cause });
  }

  #answer(args: Arguments): number | string | undefined {
    const call: Call = args.number(0);
    this.#budget.charge(call < Call.LISTEN_PUBLIC ? CALL_COST : TEXT_COST);
    if (call < Call.LOG) return this.#api?.answer(call, args);
    const text = args.text(1);
    if (call === Call.LOG) this.log.write(text);
    else if (call === Call.NAME) this.name = clip(text.replace(UNPRINTABLE, ' ').trim(), MAX_NAME_LENGTH) || this.name;
    else if (call === Call.MISSING) this.#callFault ??= { why: 'missing-function', detail: text };
    else this.#callFault ??= thrownFault(text, args.text(2));
    return undefined;
  }
}

function thrownFault(text: string, stack: string): Fault {
  const line = LINE.exec(stack)?.[1];
  // The parser's frame names the file alone; those of running code name a function first.
  const why = stack.trimStart().startsWith(`at ${PROGRAM_FILE}:`) ? 'syntax' : 'exception';
  return { why, line: line === undefined ? undefined : Number(line), detail: clip(text, MAX_ERROR_LENGTH) };
}
