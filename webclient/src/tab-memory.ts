/** A value that outlives a reload, and that no other tab reads. */
export interface TabMemory<T> {
  read(): T | undefined;
  write(value: T | undefined): void;
}

/** Where storage is blocked, it remembers nothing. */
export function tabMemory<T>(name: string): TabMemory<T> {
  const key = `blackjack.${name}`;
  return {
    read() {
      try {
        return JSON.parse(sessionStorage.getItem(key) ?? "null") ?? undefined;
      } catch {
        return undefined;
      }
    },
    write(value) {
      try {
        if (value === undefined) sessionStorage.removeItem(key);
        else sessionStorage.setItem(key, JSON.stringify(value));
      } catch {
        // Storage is blocked.
      }
    },
  };
}
