import { seatStyle } from '../../../drawing/theme.js';
import { clip } from '../../../i18n/clip.js';
import type { Language } from '../../../i18n/text.js';
import { CALL_COST, MAX_LOGGED_ERRORS, MEMORY_BYTES, RESERVE, TEXT_COST, TURN_BUDGET } from '../constants.js';
import type { Order } from '../spheres/plans.js';
import type { Simulation } from '../spheres/simulation.js';
import { beansText } from '../text.js';
import { Budget } from './budget.js';
import { SphereConsole } from './console.js';
import { callersOf, type Fault, MAX_ERROR_LENGTH, secondReading, thrownFault } from './fault.js';
import { adviceFor } from './habits.js';
import { ProgramLog } from './log.js';
import { type Arguments, Machine, type Realm } from './machine.js';
import { Call, Entry } from './prelude.js';
import { SphereApi } from './sphere-api.js';
import { programsText } from './text.js';

export type { Fault };

const MAX_NAME_LENGTH = 32;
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
  #source = '';
  readonly #consoles = new Map<Realm, SphereConsole>();
  #realm: Realm | undefined;
  /** Advice is looked for once for each kind of fault, and given once. */
  readonly #explained = new Set<string>();
  readonly #advised = new Set<string>();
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
    // A file saved as UTF-16 with no byte-order mark has a NUL beside each letter. QuickJS counts no line at a lone CR.
    this.#source = text.replaceAll('\0', '').replace(/\r(?!\n)/g, '\n');
    let script = this.#source;
    for (const id of this.#apis.keys()) {
      this.#run(id, (machine, realm) => {
        machine.load(realm, script);
        // Only what the interpreter cannot parse is translated, so plain JavaScript runs untouched.
        if (id > 0 || this.#callFault?.why !== 'syntax') return;
        const reading = secondReading(script, this.#callFault, this.#language);
        this.#callFault = typeof reading === 'string' ? undefined : reading;
        if (typeof reading !== 'string') return;
        script = reading;
        machine.load(realm, script);
      });
      if (this.#callFault) this.loadError ??= this.log.entries.findLast(({ kind }) => kind === 'error')?.text;
      if (id === 0) this.#run(id, (machine, realm) => machine.enter(realm, Entry.NAME));
      this.#run(id, (machine, realm) => this.#enter(machine, realm, Entry.INIT));
    }
    this.#playing = true;
  }

  /** Writes this people's orders among `orders`, unless it is or goes inert. */
  play(orders: (Order | undefined)[]): void {
    this.#budget.startTurn();
    for (const [id, api] of this.#apis.entries()) {
      api.startTurn();
      this.#run(id, (machine, realm) => this.#enter(machine, realm, Entry.PLAY));
      if (this.#callFault) api.order = undefined;
    }
    if (!this.inert) for (const { index, order } of this.#apis) orders[index] = order;
  }

  stopByClock(): void {
    this.#api = undefined;
    this.#retire({ why: 'over-budget', detail: beansText(this.#language, 'log-out-of-time') });
  }

  #enter(machine: Machine, realm: Realm, entry: Entry): void {
    if (!machine.enter(realm, entry) || this.#explained.has('waiting') || this.#budget.spent) return;
    this.#explained.add('waiting');
    this.log.note(programsText(this.#language, 'habit-waiting'));
  }

  #run(id: number, task: (machine: Machine, realm: Realm) => void): void {
    const [machine, realm] = [this.#machine, this.#realms[id]];
    if (!machine || !realm) return;
    this.#api = this.#apis[id];
    this.#realm = realm;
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
      this.#retire({ why: 'memory', line: callFault?.line, callers: callFault?.callers, detail });
    } else if (this.#budget.spent) {
      const detail = beansText(this.#language, 'log-over-budget', { steps: TURN_BUDGET, reserve: RESERVE });
      this.#retire({ why: 'over-budget', line: callFault?.line, callers: callFault?.callers, detail });
    } else if (crash) this.#retire({ why: 'exception', detail: crash });
    else if (
      callFault?.why === 'syntax' ||
      (callFault?.why === 'missing-function' && callFault.detail === 'playTurn')
    ) {
      this.#retire(callFault);
    } else if (callFault) {
      const fault = this.#advise(callFault);
      this.fault ??= fault;
      if (fault.why === 'exception' || this.#api?.sphere.id === 0) {
        this.log.error([this.#describe(fault), fault.advice].filter(Boolean).join('. '), fault.callers);
      }
    }
  }

  #advise(fault: Fault): Fault {
    const kind = `${fault.why} ${fault.detail}`;
    if (this.#explained.has(kind) || (!this.inert && this.#explained.size > MAX_LOGGED_ERRORS)) return fault;
    this.#explained.add(kind);
    const advice = adviceFor(fault, this.#source, this.#language);
    if (advice === undefined || this.#advised.has(advice)) return fault;
    this.#advised.add(advice);
    return { ...fault, advice };
  }

  #retire(cause: Fault): void {
    this.inert = true;
    // What went wrong first may be why a function is missing, and has had its own advice.
    const fault = this.loadError && cause.why === 'missing-function' ? cause : this.#advise(cause);
    this.fault ??= fault;
    this.#machine = undefined;
    const ending = beansText(this.#language, 'log-inert', { fault: this.#describe(fault).replace(/\.$/, '') });
    const text = fault.advice ? `${ending} ${fault.advice}` : ending;
    this.log.last(text, fault.callers);
    if (!this.#playing) this.loadError ??= text;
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
    if (call === Call.LOG) this.log.write(() => this.#print('log', args), text);
    else if (call === Call.CONSOLE) this.log.write(() => this.#print(text, args));
    else if (call === Call.NAME) this.name = clip(text.replace(UNPRINTABLE, ' ').trim(), MAX_NAME_LENGTH) || this.name;
    else if (call === Call.MISSING) this.#callFault ??= { why: 'missing-function', detail: text };
    else if (!this.#callFault) {
      const stack = args.text(2);
      this.#callFault = { ...thrownFault(text, stack), callers: callersOf(stack, this.#language) };
    }
    return undefined;
  }

  #print(method: string, args: Arguments): string | undefined {
    const realm = this.#realm;
    if (!realm) return undefined;
    const sphereConsole = this.#consoles.get(realm) ?? new SphereConsole(this.#language);
    this.#consoles.set(realm, sphereConsole);
    return sphereConsole.print(method, () => args.list(2, realm));
  }
}
