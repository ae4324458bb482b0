import type { Catalogue } from '../../kit/index.ts';
import messages from './messages/en.json';

export const rulesCatalogue: Catalogue<keyof typeof messages> = {
  name: 'shut-the-box/rule-fields',
  messages,
};
