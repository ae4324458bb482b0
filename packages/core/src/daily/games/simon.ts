import { simon, type SimonDeal } from '../../simon/index.ts';

export function dailySimon(date: string): SimonDeal {
  return simon.deal(`daily:${date}`, { goal: 14 });
}
