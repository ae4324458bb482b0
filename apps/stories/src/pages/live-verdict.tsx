import { begin, play, save, word } from '@parlour/core';
import { dailySet, verifyDaily } from '@parlour/core/daily';
import { useState, type ReactNode } from 'react';

const DATE = '2027-01-01';
const LANGUAGE = 'de';

/** The save that the manual's leaderboard is sent. */
function sentSave(): string {
  let round = begin(word, dailySet(DATE, LANGUAGE).word);
  for (const letter of 'zebra') round = play(word, round, { type: 'guess', letter });
  return JSON.stringify(save(word, round));
}

/** `verifyDaily`, run again at each change to its arguments. */
export function LiveVerdict(): ReactNode {
  const [saved, setSaved] = useState(sentSave);
  const [date, setDate] = useState(DATE);
  const [language, setLanguage] = useState(LANGUAGE);
  const [helped, setHelped] = useState(false);
  const verdict = verifyDaily(saved, date, language, helped);
  // The replayed round would fill the page.
  const shown = JSON.stringify({ ...verdict, playthrough: undefined }, null, 2);
  return (
    <section className="live-verdict" aria-label="verifyDaily">
      <label>
        Save
        <textarea rows={5} value={saved} onChange={({ target }) => setSaved(target.value)} />
      </label>
      <label>
        Date
        <input value={date} onChange={({ target }) => setDate(target.value)} />
      </label>
      <label>
        Language
        <input value={language} onChange={({ target }) => setLanguage(target.value)} />
      </label>
      <label>
        Helped
        <input type="checkbox" checked={helped} onChange={() => setHelped(!helped)} />
      </label>
      <output>{shown}</output>
    </section>
  );
}
