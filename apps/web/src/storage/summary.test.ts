import { describe, expect, it } from 'vitest';
import database from '../../fixtures/database-1.json';
import { parseSummary, modeOfFormat1, outcomeOfFormat1 } from './summary.ts';

describe('text that no release wrote', () => {
  it('is kept as it is', () => {
    expect(modeOfFormat1('Classic, upside down')).toBe('Classic, upside down');
    expect(modeOfFormat1('constructor')).toBe('constructor');
    expect(outcomeOfFormat1('Drew')).toEqual({ kind: 'text', text: 'Drew' });
  });

  it('is refused where a summary of format 2 needs data', () => {
    const summary = parseSummary(database.summaries[0]);
    expect(parseSummary(summary)).toEqual(summary);
    for (const outcome of ['Gave up', {}, { kind: 'solved', stars: -1 }, { kind: 'a', b: {} }])
      expect(parseSummary({ ...summary, outcome })).toBeUndefined();
  });
});
