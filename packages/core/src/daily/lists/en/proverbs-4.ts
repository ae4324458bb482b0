// Weeks 46 to 53, each from Monday to Sunday: proverb | meaning.
export const PROVERBS: string = `
Time is money. | Wasted hours have a cost.
History repeats itself. | Events of the past tend to happen again.
A fool and his money are soon parted. | Careless people quickly lose their wealth.
What's sauce for the goose is sauce for the gander. | The same rules should apply to both people.
A word to the wise is enough. | Sensible people need only a hint.
Needs must when the devil drives. | Necessity forces you to do what you would rather not.
What can't be cured must be endured. | Put up with what you cannot change.

An apple a day keeps the doctor away. | Eating well helps you stay healthy.
Make hay while the sun shines. | Use good conditions before they pass.
Think before you speak. | Consider your words ahead of saying them.
A miss is as good as a mile. | Failing narrowly is still failing.
Don't change horses in midstream. | Keep to your plan or leader once a job is under way.
You can't make a silk purse out of a sow's ear. | Poor material will never give a fine result.
A nod is as good as a wink. | The smallest hint will be understood.

Home is where the heart is. | You belong with the people and places you love.
Love conquers all. | Deep affection overcomes any obstacle.
Truth is stranger than fiction. | Real events can be odder than any story.
There are two sides to every question. | Hear both accounts before you decide.
Hunger is the best sauce. | Any food tastes good on an empty stomach.
A rose by any other name would smell as sweet. | What a thing is matters more than what it is called.
Where there's muck, there's brass. | Dirty work can be very profitable.

The best things in life are free. | What matters most costs nothing.
A watched pot never boils. | Waiting feels longer when you keep checking.
Give credit where credit is due. | Praise whoever has earned it.
There is a time and a place for everything. | What suits one occasion may not suit another.
Procrastination is the thief of time. | Putting things off uses up your days.
Hope springs eternal. | People always find a reason for optimism.
The longest way round is the shortest way home. | A careful route beats a doubtful short cut.

When in Rome, do as the Romans do. | Follow the customs of the place you are visiting.
Ignorance is bliss. | You cannot worry about what you have never heard of.
Walls have ears. | Take care, since somebody may be listening.
Half a loaf is better than none. | Be glad of part when you cannot have the whole.
It is easy to be wise after the event. | The right choice looks obvious in hindsight.
Don't wash your dirty linen in public. | Keep private quarrels private.
He who sups with the devil should have a long spoon. | Keep your distance when dealing with the dangerous.

Too many cooks spoil the broth. | A job goes badly when everybody tries to run it.
There are plenty more fish in the sea. | Other chances, or other sweethearts, will come along.
Charity begins at home. | Look after your own family first.
More haste, less speed. | Rushing ends up slowing you down.
Well begun is half done. | A good start makes the rest much easier.
A cat may look at a king. | Even the humblest have rights among the grand.
A guilty conscience needs no accuser. | Wrongdoers give themselves away.

Look before you leap. | Think about the risks ahead of acting.
The proof of the pudding is in the eating. | You can judge a thing only by trying it.
Imitation is the sincerest form of flattery. | Being copied shows that you are admired.
Love will find a way. | People devoted to each other get past every barrier.
A new broom sweeps clean. | Somebody fresh in a job makes big changes.
Fine feathers make fine birds. | Smart clothes help anybody look impressive.
The cobbler should stick to his last. | Keep to the trade that you know.

What goes around comes around. | How you treat others is how you will be treated.
You can't win them all. | Everybody loses now and then.
April showers bring May flowers. | A dreary spell can lead to something lovely.
The course of true love never did run smooth. | Every romance has its troubles.
After a storm comes a calm. | Peace follows a spell of trouble.
Little strokes fell great oaks. | Small efforts, repeated, finish huge tasks.
Ne'er cast a clout till May be out. | Keep your warm clothes on until spring is truly over.
`;
