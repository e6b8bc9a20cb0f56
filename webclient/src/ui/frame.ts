/** Reads where things are, and returns what to change by that. */
type Measurement = () => (() => void) | undefined;

const due = new Set<Measurement>();

function measureAll(): void {
  const measurements = [...due];
  due.clear();
  for (const change of measurements.map((measure) => measure())) change?.();
}

/**
 * Measures the page just before it is next painted, when it must be laid out anyway. All measurements come before
 * any change, since each change would otherwise cost a layout of its own. It returns a way to call the measurement off.
 */
export function beforePaint(measurement: Measurement): () => void {
  if (due.size === 0) requestAnimationFrame(measureAll);
  due.add(measurement);
  return () => due.delete(measurement);
}

/** Does something once the page has been painted, or is hidden and will not be. It returns a way to call that off. */
export function afterPaint(action: () => void): () => void {
  let timer: number | undefined;
  const frame = requestAnimationFrame(soon);
  document.addEventListener("visibilitychange", soon);
  if (document.hidden) soon();
  return callOff;

  function soon(): void {
    callOff();
    timer = setTimeout(action);
  }

  function callOff(): void {
    cancelAnimationFrame(frame);
    document.removeEventListener("visibilitychange", soon);
    clearTimeout(timer);
  }
}

const queue: { kind: unknown; changes: (() => void)[] }[] = [];

function changeNext(): void {
  const next = queue.shift();
  if (queue.length > 0) afterPaint(changeNext);
  for (const change of next?.changes ?? []) change();
}

/** Makes a change that can wait in a later frame, which it shares only with others of its kind. */
export function inOwnFrame(kind: unknown, change: () => void, { urgent = false } = {}): void {
  if (queue.length === 0) afterPaint(changeNext);
  const alike = queue.find((waiting) => waiting.kind === kind);
  if (alike) alike.changes.push(change);
  else queue.splice(urgent ? 0 : queue.length, 0, { kind, changes: [change] });
}
