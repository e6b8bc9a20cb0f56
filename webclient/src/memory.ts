/** A value that outlives a reload. Where storage is blocked, it lasts as long as the page. */
export interface Memory<T> {
  read(): T | undefined;
  write(value: T | undefined): void;
}

/** The storage comes from a function, since merely naming a blocked one throws. */
function memory<T>(storage: () => Storage, name: string): Memory<T> {
  const key = `blackjack.${name}`;
  let unstored: T | undefined;
  return {
    read() {
      try {
        return JSON.parse(storage().getItem(key) ?? "null") ?? undefined;
      } catch {
        return unstored;
      }
    },
    write(value) {
      try {
        if (value === undefined) storage().removeItem(key);
        else storage().setItem(key, JSON.stringify(value));
      } catch {
        unstored = value;
      }
    },
  };
}

/** No other tab reads it. */
export function tabMemory<T>(name: string): Memory<T> {
  return memory(() => sessionStorage, name);
}

export function browserMemory<T>(name: string): Memory<T> {
  return memory(() => localStorage, name);
}
