/** Z3, as its makers compile it to WebAssembly. Their own binding needs threads, so its C functions are called. */

import initialise from 'z3-solver/build/z3-built.js';
import type { Prover } from './core.ts';

/** A timeout would need a thread. So a sentence is allowed some steps, where the JVM allows it some time. */
const STEPS_A_SENTENCE = 20_000_000;

interface Module {
  ccall(name: string, result: string, types: string[], items: unknown[]): unknown;
  _malloc(bytes: number): number;
  HEAPU32: Uint32Array;
}

class Context implements Prover {
  private readonly context: number;

  /** `cell` is the address of a word, where Z3 can leave a result. */
  constructor(
    private readonly module: Module,
    private readonly cell: number,
  ) {
    const config = this.call('mk_config', 'number', []) as number;
    this.context = this.call('mk_context', 'number', [config]) as number;
    this.call('del_config', 'number', [config]);
    this.module.ccall('set_noop_error_handler', 'number', ['number'], [this.context]);
  }

  solve(script: string, wanted: number, isQuantified: boolean): string[] {
    const held: [kind: string, object: number][] = [];
    const hold = (kind: string, object: number) => {
      this.z3(`${kind}_inc_ref`, object);
      held.push([kind, object]);
      return object;
    };
    try {
      const truths = hold('ast_vector', this.z3('parse_smtlib2_string', script, 0, 0, 0, 0, 0, 0));
      const all = Array.from({ length: this.z3('ast_vector_size', truths) }, (_, i) =>
        this.z3('ast_vector_get', truths, i),
      );
      const equations = all.splice(all.length - wanted);
      const tactic = (name: string) => hold('tactic', this.z3('mk_tactic', name));
      const qsat = () => hold('tactic', this.z3('tactic_and_then', tactic('simplify'), tactic('qsat')));
      const solver = hold(
        'solver',
        isQuantified ? this.z3('mk_solver_from_tactic', qsat()) : this.z3('mk_simple_solver'),
      );
      const limits = hold('params', this.z3('mk_params'));
      this.z3('params_set_uint', limits, this.z3('mk_string_symbol', 'rlimit'), STEPS_A_SENTENCE);
      this.z3('solver_set_params', solver, limits);
      all.forEach((truth) => this.z3('solver_assert', solver, truth));
      const status = this.z3('solver_check', solver);
      if (status !== 1) return [status === -1 ? 'unsat' : 'unknown'];
      const model = hold('model', this.z3('solver_get_model', solver));
      return ['sat', ...equations.map((equation) => this.valueOf(this.z3('get_app_arg', equation, 0), model))];
    } catch (failure) {
      if (failure instanceof Z3Error) return ['error'];
      throw failure;
    } finally {
      held.reverse().forEach(([kind, object]) => this.call(`${kind}_dec_ref`, 'number', [this.context, object]));
    }
  }

  close(): void {
    this.call('del_context', 'number', [this.context]);
  }

  private valueOf(number: number, model: number): string {
    if (!this.z3('model_eval', model, number, 1, this.cell)) throw new Z3Error();
    return this.call('get_numeral_string', 'string', [this.context, this.module.HEAPU32[this.cell / 4] ?? 0]) as string;
  }

  private z3(name: string, ...items: (number | string)[]): number {
    const result = this.call(name, 'number', [this.context, ...items]) as number;
    if (this.call('get_error_code', 'number', [this.context]) !== 0) throw new Z3Error(name);
    return result;
  }

  private call(name: string, result: string, items: (number | string)[]): unknown {
    const types = items.map((item) => typeof item);
    return this.module.ccall(`Z3_${name}`, result, types, items);
  }
}

class Z3Error extends Error {}

export function start(wasm: ArrayBuffer): { open(): Prover } {
  const settings = {
    instantiateWasm(imports: WebAssembly.Imports, receive: (...made: unknown[]) => void) {
      const compiled = new WebAssembly.Module(wasm);
      const instance = new WebAssembly.Instance(compiled, imports);
      receive(instance, compiled);
      return instance.exports;
    },
  };
  // With the instance made at once, the settings have become the module before the promise is returned.
  void initialise(settings);
  const module = settings as unknown as Module;
  const cell = module._malloc(4);
  return { open: () => new Context(module, cell) };
}
