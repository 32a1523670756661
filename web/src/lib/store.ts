import { useEffect, useEffectEvent, useSyncExternalStore } from "react";

/** Tells its listeners of events. */
export class Signal<Event = void> {
  private readonly listeners = new Set<(event: Event) => void>();

  /** Returns the function that stops listening. */
  readonly subscribe = (listener: (event: Event) => void): (() => void) => {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  };

  /** A listener that throws is reported, and stops neither the others nor the sender. */
  emit(event: Event): void {
    for (const listener of [...this.listeners]) {
      try {
        listener(event);
      } catch (error) {
        console.error(error);
      }
    }
  }
}

/** A value that lives outside React and tells its listeners when it is replaced. */
export class Store<Value> extends Signal<Value> {
  constructor(private value: Value) {
    super();
  }

  readonly get = (): Value => this.value;

  set(value: Value): void {
    if (Object.is(value, this.value)) return;
    this.value = value;
    this.emit(value);
  }
}

/** Resolves once the store's value passes the test, or the signal aborts. */
export function until<Value>(
  store: Store<Value>,
  test: (value: Value) => boolean,
  signal?: AbortSignal,
): Promise<void> {
  if (test(store.get()) || signal?.aborted) return Promise.resolve();
  return new Promise((resolve) => {
    const finish = () => {
      unsubscribe();
      resolve();
    };
    const unsubscribe = store.subscribe((value) => test(value) && finish());
    signal?.addEventListener("abort", finish);
  });
}

export function useStore<Value>(store: Store<Value>): Value {
  return useSyncExternalStore(store.subscribe, store.get);
}

/** Listens to a signal for as long as the component is on the page. */
export function useSignal<Event>(signal: Signal<Event>, listener: (event: Event) => void): void {
  const onEvent = useEffectEvent(listener);
  useEffect(() => signal.subscribe((event) => onEvent(event)), [signal]);
}
