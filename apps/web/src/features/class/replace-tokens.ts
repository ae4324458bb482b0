import { isTemporary } from '../logs/client.ts';
import { replaceCard } from './changes.ts';
import { classIdOf, keys, pupils } from './records.ts';
import { syncClass } from './teacher-log.ts';
import { replaceToken } from './teacher-token.ts';

/** Gives every pupil a new card, since a lost device holds the old ones. `replaceTokens` tells the server. */
export async function replaceSecrets(): Promise<void> {
  for (const { id } of await pupils.read())
    if (!(await replaceCard(id))) throw new Error('A new card could not be stored.');
}

/** Called when the key of the linked devices is changed. It rejects if any class keeps its old token or cards. */
export async function replaceTokens(): Promise<void> {
  await Promise.all(
    (await keys.read()).map(async (key) => {
      await replaceToken(key);
      const failure = await syncClass(classIdOf(key.id));
      if (failure && isTemporary(failure))
        throw new Error(`The cards of a class could not be replaced: ${failure.reason}.`);
    }),
  );
}
