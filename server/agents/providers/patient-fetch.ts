interface Dispatcher {
  dispatch(options: object, handler: unknown): boolean;
}

/** Where undici, and so Node's `fetch`, keeps the process's connections and any proxy. */
const GLOBAL_DISPATCHER = Symbol.for("undici.globalDispatcher.1");

const dispatcher: Dispatcher = {
  dispatch(options, handler) {
    const usual: Dispatcher = Reflect.get(globalThis, GLOBAL_DISPATCHER);

    return usual.dispatch({ ...options, headersTimeout: 0, bodyTimeout: 0 }, handler);
  },
};

/** Node's `fetch` gives up after five silent minutes, which a local model can spend on a long prompt. This does not. */
export const patientFetch: typeof fetch = (url, init) => fetch(url, { ...init, dispatcher } as RequestInit);
