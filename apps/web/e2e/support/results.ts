import { outboxEntries } from '../../test/finished-rounds.js';

export const link = (page, name) => page.getByRole('link', { name, exact: true });
export const notices = (page) => page.locator('.notice p');

/** The large number above a label. */
export const figure = (page, label) =>
  page.locator('.figures > div', { has: page.getByText(label, { exact: true }) }).locator('dd');

/** Leaves finished rounds for the next page to file, as tabs that were closed at once would. */
export async function storeResults(page, rounds) {
  await page.goto('/favicon.svg');
  await page.evaluate(
    (entries) => entries.forEach(([key, text]) => localStorage.setItem(key, text)),
    outboxEntries(rounds),
  );
}

export const storedKeys = (page, start = '') =>
  page.evaluate(
    (prefix) =>
      Object.keys(localStorage)
        .filter((key) => key.startsWith(prefix))
        .sort(),
    `parlour:${start}`,
  );

/** Puts records in a store of the database, which a page must have made, and gives all it holds. */
export function inDatabase(page, store, records = []) {
  return page.evaluate(
    async ([name, additions]) => {
      const answer = (request) =>
        new Promise((resolve, reject) => {
          request.onsuccess = () => resolve(request.result);
          request.onerror = () => reject(request.error);
        });
      const database = await answer(indexedDB.open('parlour'));
      const objects = database.transaction(name, 'readwrite').objectStore(name);
      for (const record of additions) objects.put(record);
      const all = await answer(objects.getAll());
      database.close();
      return all;
    },
    [store, records],
  );
}

/** Each row of a chart or table, as the texts of its cells. */
export const rowsOf = (page, name) =>
  page
    .getByRole('table', { name })
    .locator('tbody tr')
    .evaluateAll((rows) => rows.map((row) => [...row.cells].map((cell) => cell.textContent)));
