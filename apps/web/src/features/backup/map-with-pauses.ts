const BATCH = 1000;

/** `map`, with a pause now and then so that a long list does not freeze the page. */
export async function mapWithPauses<Item, Mapped>(
  items: readonly Item[],
  map: (item: Item, index: number) => Mapped,
): Promise<Mapped[]> {
  const mapped: Mapped[] = [];
  for (const [index, item] of items.entries()) {
    if (index % BATCH === BATCH - 1) await new Promise((resume) => setTimeout(resume));
    mapped.push(map(item, index));
  }
  return mapped;
}
