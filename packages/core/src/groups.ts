/** Splits a list into as few groups of at most `max` as will hold it, of sizes within one of each other. */
export function evenGroups<Item>(items: readonly Item[], max: number): [Item, ...Item[]][] {
  const count = Math.ceil(items.length / max);
  const startOf = (group: number): number => Math.ceil((group * items.length) / count);
  return Array.from({ length: count }, (_, n) => items.slice(startOf(n), startOf(n + 1)) as [Item]);
}
