import { useEffect, useEffectEvent, useSyncExternalStore } from "react";

/** Tells its listeners of events. */
export class Signal<Event = void> {
  private readonly listeners = new Set<(event: Event) => void>();

  /** Returns the function that stops listening. */
  readonly subscribe = (listener: (event: Event) => void): (() => void) => {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  };

  emit(event: Event): void {
    for (const listener of [...this.listeners]) listener(event);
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

export function useStore<Value>(store: Store<Value>): Value {
  return useSyncExternalStore(store.subscribe, store.get);
}

/** Listens to a signal for as long as the component is on the page. */
export function useSignal<Event>(signal: Signal<Event>, listener: (event: Event) => void): void {
  const onEvent = useEffectEvent(listener);
  useEffect(() => signal.subscribe((event) => onEvent(event)), [signal]);
}
