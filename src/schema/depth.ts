/** Looks no further down than `levels`, so that it is safe on anything. Bytes inside a value count as too deep. */
export function isDeeperThan(levels: number, value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return (
    levels === 0 || ArrayBuffer.isView(value) || Object.values(value).some((inner) => isDeeperThan(levels - 1, inner))
  );
}
