import type { ProverbPack } from './types.ts';

export const luck: ProverbPack = {
  id: 'luck',
  theme: 'Luck and caution',
  proverbs: [
    { text: 'Better safe than sorry.', meaning: 'Take care now to avoid regret later.' },
    {
      text: 'Prevention is better than cure.',
      meaning: 'Stopping a problem early beats fixing it afterwards.',
    },
    { text: 'Forewarned is forearmed.', meaning: 'Knowing of a danger lets you prepare.' },
    { text: 'Once bitten, twice shy.', meaning: 'A bad experience makes you wary.' },
    { text: 'It never rains but it pours.', meaning: 'Troubles tend to arrive all at once.' },
    { text: 'After a storm comes a calm.', meaning: 'Peace follows a spell of trouble.' },
    {
      text: 'April showers bring May flowers.',
      meaning: 'A dreary spell can lead to something lovely.',
    },
    {
      text: 'Lightning never strikes twice in the same place.',
      meaning: 'A rare misfortune is unlikely to happen to you again.',
    },
    {
      text: 'The darkest hour is just before the dawn.',
      meaning: 'Things seem worst right when they are about to improve.',
    },
    {
      text: 'The grass is always greener on the other side of the fence.',
      meaning: 'What somebody else has tends to look better than your lot.',
    },
    {
      text: "Don't cross the bridge until you come to it.",
      meaning: 'Leave a problem alone till it really arises.',
    },
    {
      text: 'Hope for the best and prepare for the worst.',
      meaning: 'Stay cheerful, but be ready in case things go wrong.',
    },
    {
      text: "Where there's smoke, there's fire.",
      meaning: 'Signs of trouble usually have a real cause.',
    },
    { text: 'A miss is as good as a mile.', meaning: 'Failing narrowly is still failing.' },
    { text: 'Any port in a storm.', meaning: 'When in trouble, take whatever help there is.' },
    { text: 'What goes up must come down.', meaning: 'No rise lasts for ever.' },
    {
      text: 'What goes around comes around.',
      meaning: 'How you treat others is how you will be treated.',
    },
    {
      text: 'A rolling stone gathers no moss.',
      meaning: 'Somebody always on the move collects few ties or belongings.',
    },
    { text: 'There is safety in numbers.', meaning: 'You run less risk as part of a group.' },
    {
      text: 'When one door closes, another opens.',
      meaning: 'A lost chance is often followed by a new one.',
    },
    { text: "You can't win them all.", meaning: 'Everybody loses now and then.' },
  ],
};
