/** "1 star", "3 guesses", "2,000 results". */
export function plural(count: number, one: string, many = `${one}s`): string {
  // The first use of a locale takes a phone tens of milliseconds, which no move should wait for.
  const number = count < 1000 ? count : count.toLocaleString('en-GB');
  return `${number} ${count === 1 ? one : many}`;
}
