import type {
  EmscriptenModuleLoader,
  EvalDetectModule,
  EvalFlags,
  HostRefId,
  IntrinsicsFlags,
  JSContextPointer,
  JSContextPointerPointer,
  JSRuntimePointer,
  JSValueConstPointer,
  JSValueConstPointerPointer,
  JSValuePointer,
  OwnedHeapCharPointer,
  QuickJSEmscriptenModule,
  QuickJSFFI,
} from 'quickjs-emscripten';
import { RELEASE_SYNC } from 'quickjs-emscripten';
import { MAX_LOG_LINE_LENGTH, MEMORY_BYTES, STACK_BYTES } from '../constants.js';
import { type Budget, STEPS_PER_POLL } from './budget.js';
import { Copy } from './copy.js';
import { Heap } from './heap.js';
import { Entry, PRELUDE, PROGRAM_FILE } from './prelude.js';

const PAGE_BYTES = 65_536;
const PENDING = 0;
const NULL = 0 as JSValuePointer;

/** The arguments of the call being answered; the first names the call. */
export interface Arguments {
  number(index: number): number;
  text(index: number): string;
  /** A copy of an array's items, at no cost to the program. */
  list(index: number, realm: Realm): unknown[];
}
export type Host = (args: Arguments) => number | string | undefined;

/** One sphere's interpreter: its own globals, objects and queue of promises. */
export interface Realm {
  readonly runtime: JSRuntimePointer;
  readonly context: JSContextPointer;
  readonly entry: JSValuePointer;
}

/** QuickJS reads the time and the time zone from this thread's `Date`, so both are pinned. For a worker only. */
export function freezeClock(): void {
  Date.now = () => 0;
  Date.prototype.getTimezoneOffset = () => 0;
}

/**
 * One people's WebAssembly instance. It uses the library's C bindings, since its handles make each call to the host
 * many times dearer. Nothing is freed at the end: the instance is dropped whole, and must be once a method has thrown.
 */
export class Machine {
  readonly #module: QuickJSEmscriptenModule;
  readonly #ffi: QuickJSFFI;
  /** Room for two pointers. */
  readonly #slots: number;
  readonly #view: DataView;
  #outOfMemory = false;

  static async start(budget: Budget, host: Host): Promise<Machine> {
    const [load, Ffi] = await Promise.all([RELEASE_SYNC.importModuleLoader(), RELEASE_SYNC.importFFI()]);
    // Pages cost nothing until they are touched, so the memory starts at its cap.
    const pages = MEMORY_BYTES / PAGE_BYTES;
    const wasmMemory = new WebAssembly.Memory({ initial: pages, maximum: pages });
    // The program's path would otherwise be copied to the heap, and shift it from one install to another.
    const options = { wasmMemory, thisProgram: 'beans', print: () => {}, printErr: () => {} };
    const module = await (load as EmscriptenModuleLoader<QuickJSEmscriptenModule>)(options);
    return new Machine(module, new Ffi(module), wasmMemory, budget, host);
  }

  private constructor(
    module: QuickJSEmscriptenModule,
    ffi: QuickJSFFI,
    memory: WebAssembly.Memory,
    budget: Budget,
    host: Host,
  ) {
    this.#module = module;
    this.#ffi = ffi;
    this.#slots = module._malloc(8);
    this.#view = new DataView(memory.buffer);
    memory.grow = () => {
      this.#outOfMemory = true;
      throw new RangeError('The memory is at its cap');
    };
    let interrupted = false;
    const unreachable = (): never => {
      throw new Error('Programs cannot load modules');
    };
    module.callbacks = {
      callFunction: this.#answerWith(host),
      shouldInterrupt: () => {
        budget.charge(STEPS_PER_POLL);
        if (!budget.spent && !this.#outOfMemory) return 0;
        // The first interruption yields the line. A promise can swallow it, so the second unwinds the interpreter itself.
        if (interrupted) throw new Error('Interrupted');
        interrupted = true;
        return 1;
      },
      loadModuleSource: unreachable,
      normalizeModule: unreachable,
      freeHostRef: () => {},
    };
  }

  get outOfMemory(): boolean {
    return this.#outOfMemory;
  }

  /** A realm with the API, and no program yet. */
  newRealm(): Realm {
    const ffi = this.#ffi;
    const runtime = ffi.QTS_NewRuntime();
    ffi.QTS_RuntimeSetMaxStackSize(runtime, STACK_BYTES);
    const context = ffi.QTS_NewContext(runtime, 0 as IntrinsicsFlags);
    const host = ffi.QTS_NewFunction(context, 'host', 0, false, 1 as HostRefId);
    const prelude = this.#evaluate(context, PRELUDE, 'api');
    const entry = this.#call(context, prelude, host);
    // Its code and text make room for the API's rarer calls, which so take no memory from a program.
    ffi.QTS_FreeValuePointer(context, prelude);
    ffi.QTS_RuntimeEnableInterruptHandler(runtime);
    return { runtime, context, entry };
  }

  load(realm: Realm, source: string): void {
    this.#finish(realm, this.#evaluate(realm.context, source, PROGRAM_FILE));
  }

  /** Whether the program's function is left waiting on a promise. */
  enter(realm: Realm, entry: Entry): boolean {
    const result = this.#enter(realm, entry);
    if (this.#ffi.QTS_PromiseState(realm.context, result) < 0) {
      this.#finish(realm, result);
      return false;
    }
    this.#finish(realm, this.#ffi.QTS_DupValuePointer(realm.context, result));
    const waiting = this.#ffi.QTS_PromiseState(realm.context, result) === PENDING;
    this.#ffi.QTS_FreeValuePointer(realm.context, result);
    return waiting;
  }

  #answerWith(host: Host): QuickJSEmscriptenModule['callbacks']['callFunction'] {
    const ffi = this.#ffi;
    let context: JSContextPointer;
    let values: JSValueConstPointer;
    const args: Arguments = {
      number: (index) => ffi.QTS_GetFloat64(context, ffi.QTS_ArgvGetJSValueConstPointer(values, index)),
      text: (index) => {
        const pointer = ffi.QTS_GetString(context, ffi.QTS_ArgvGetJSValueConstPointer(values, index));
        const text = this.#module.UTF8ToString(pointer);
        ffi.QTS_FreeCString(context, pointer);
        return text;
      },
      list: (index, { runtime }) =>
        new Copy(new Heap(this.#view, runtime, MAX_LOG_LINE_LENGTH + 1)).list(
          ffi.QTS_ArgvGetJSValueConstPointer(values, index),
        ),
    };
    return (_asyncify, caller, _this, _count, argv) => {
      context = caller;
      values = argv;
      const answer = host(args);
      if (typeof answer === 'number') return ffi.QTS_NewFloat64(caller, answer);
      return answer === undefined ? NULL : this.#withText(answer, (pointer) => ffi.QTS_NewString(caller, pointer));
    };
  }

  /** Reports what was thrown, then lets the promises that are due run, so that nothing is left for a later turn. */
  #finish(realm: Realm, result: JSValuePointer): void {
    const ffi = this.#ffi;
    const { runtime, context } = realm;
    const thrown = ffi.QTS_ResolveException(context, result);
    if (thrown) {
      ffi.QTS_FreeValuePointer(context, this.#enter(realm, Entry.REPORT, thrown));
      ffi.QTS_FreeValuePointer(context, thrown);
    }
    ffi.QTS_FreeValuePointer(context, result);
    while (ffi.QTS_IsJobPending(runtime)) {
      ffi.QTS_FreeValuePointer(context, ffi.QTS_ExecutePendingJob(runtime, -1, this.#slots as JSContextPointerPointer));
    }
  }

  #enter({ context, entry: target }: Realm, entry: Entry, ...rest: JSValuePointer[]): JSValuePointer {
    const code = this.#ffi.QTS_NewFloat64(context, entry);
    const result = this.#call(context, target, code, ...rest);
    this.#ffi.QTS_FreeValuePointer(context, code);
    return result;
  }

  #call(context: JSContextPointer, target: JSValuePointer, ...args: JSValuePointer[]): JSValuePointer {
    for (const [index, pointer] of args.entries()) this.#view.setUint32(this.#slots + 4 * index, pointer, true);
    const slots = this.#slots as JSValueConstPointerPointer;
    return this.#ffi.QTS_Call(context, target, this.#ffi.QTS_GetUndefined(), args.length, slots);
  }

  #evaluate(context: JSContextPointer, source: string, file: string): JSValuePointer {
    return this.#withText(source, (pointer, length) =>
      this.#ffi.QTS_Eval(context, pointer, length, file, 0 as EvalDetectModule, 0 as EvalFlags),
    );
  }

  #withText(text: string, use: (pointer: OwnedHeapCharPointer, length: number) => JSValuePointer): JSValuePointer {
    const bytes = Buffer.from(`${text}\0`);
    const pointer = this.#module._malloc(bytes.length) as OwnedHeapCharPointer;
    if (!pointer) throw new RangeError('The memory is at its cap');
    this.#module.HEAPU8.set(bytes, pointer);
    const result = use(pointer, bytes.length - 1);
    this.#module._free(pointer);
    return result;
  }
}
