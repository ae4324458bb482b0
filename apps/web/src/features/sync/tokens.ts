type Load = () => Promise<{ readonly replaceTokens: () => Promise<void> }>;

/** The features that hold tokens. Each replaces its own, and is safe to ask again. */
const HOLDERS: readonly Load[] = [
  () => import('../class/replace-tokens.ts'),
  () => import('../table/replace-tokens.ts'),
];

/** Shuts a lost device out of classes and tables. False if any token is still to be replaced. */
export async function replaceAllTokens(): Promise<boolean> {
  const tries = HOLDERS.map(async (load) => (await load()).replaceTokens());
  return (await Promise.allSettled(tries)).every(({ status }) => status === 'fulfilled');
}

/** Unlike tokens, cards are printed, so they are replaced once for each change of key. */
export async function replaceCards(): Promise<void> {
  await (await import('../class/replace-tokens.ts')).replaceSecrets();
}
