/** A value that was kept as JSON on this device. */
export function readStored<Value>(key: string): Value | undefined {
  try {
    return (JSON.parse(localStorage.getItem(key) ?? '') as Value | null) ?? undefined;
  } catch {
    return undefined;
  }
}
