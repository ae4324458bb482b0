import { simon, type SimonDeal } from '../../simon/index.ts';
import type { Day } from '../editions.ts';

export function dealSimon(day: Day): SimonDeal {
  return simon.deal(`daily:${day.date}`, day.simon);
}
