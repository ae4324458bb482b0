import { portalText } from '../../shell/text.ts';
import messages from './messages/en.json';

export const t = portalText(messages);
