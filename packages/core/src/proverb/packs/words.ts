import type { ProverbPack } from './types.ts';

export const words: ProverbPack = {
  id: 'words',
  theme: 'Words and manners',
  proverbs: [
    { text: 'Easier said than done.', meaning: 'It sounds simple, but carrying it out is hard.' },
    { text: 'Silence is golden.', meaning: 'It is often best to say nothing.' },
    {
      text: 'The pen is mightier than the sword.',
      meaning: 'Writing changes more than fighting does.',
    },
    {
      text: 'A picture is worth a thousand words.',
      meaning: 'An image can explain more than a long description.',
    },
    {
      text: 'Least said, soonest mended.',
      meaning: 'A quarrel heals faster if it is not talked over.',
    },
    { text: 'No news is good news.', meaning: 'If you have heard nothing, all is probably well.' },
    { text: 'Bad news travels fast.', meaning: 'People are quick to pass on word of misfortune.' },
    { text: 'Walls have ears.', meaning: 'Take care, since somebody may be listening.' },
    {
      text: 'Empty vessels make the most noise.',
      meaning: 'Those who know least often talk loudest.',
    },
    { text: 'Brevity is the soul of wit.', meaning: 'Clever remarks are best kept short.' },
    { text: 'Many a true word is spoken in jest.', meaning: 'Jokes often contain something real.' },
    {
      text: 'Ask no questions and hear no lies.',
      meaning: 'If you pry, you may be given a false answer.',
    },
    { text: 'A soft answer turns away wrath.', meaning: 'A gentle reply calms an angry person.' },
    {
      text: "People who live in glass houses shouldn't throw stones.",
      meaning: 'Avoid finding faults in others that you have yourself.',
    },
    { text: 'Give credit where credit is due.', meaning: 'Praise whoever has earned it.' },
    { text: 'Talk is cheap.', meaning: 'Promising takes no effort, unlike doing.' },
    { text: 'The truth will out.', meaning: 'Secrets become known in the end.' },
    {
      text: 'Pride comes before a fall.',
      meaning: 'Being too pleased with yourself leads to failure.',
    },
    {
      text: 'He who laughs last laughs longest.',
      meaning: 'The final winner gets the most enjoyment.',
    },
    { text: 'If the shoe fits, wear it.', meaning: 'Accept a criticism that applies to you.' },
    { text: 'Think before you speak.', meaning: 'Consider your words ahead of saying them.' },
  ],
};
