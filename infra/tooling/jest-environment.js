import { runInContext } from 'node:vm';
import { TestEnvironment } from 'jest-environment-node';

/** Only what no test replaces: fake timers, for one, put another `Date` on the global object. */
const BUILT_INS = `
  Array, ArrayBuffer, BigInt, Boolean, Buffer, Error, Function, JSON, Map, Math, Number, Object,
  Promise, Proxy, Reflect, RegExp, Set, String, Symbol, Uint8Array, WeakMap, WeakSet, parseInt`;

/**
 * In Jest's sandbox each read of a global, such as `Object`, is a slow call into Node. A constant
 * of the same name is found first, and costs nothing.
 */
export default class extends TestEnvironment {
  /** @override */
  async setup() {
    await super.setup();
    if (this.context) runInContext(`const { ${BUILT_INS} } = globalThis;`, this.context);
  }
}
