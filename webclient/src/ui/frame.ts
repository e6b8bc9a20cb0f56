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
