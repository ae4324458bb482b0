// Weeks 31 to 45, each from Monday to Sunday: proverb | meaning.
export const PROVERBS: string = `
If at first you don't succeed, try, try again. | Keep going when an attempt fails.
A rolling stone gathers no moss. | Somebody always on the move collects few ties or belongings.
An elephant never forgets. | Said of somebody with a very long memory.
Any port in a storm. | When in trouble, take whatever help there is.
You can't make an omelette without breaking eggs. | Nothing is achieved without some damage.
There is honour among thieves. | Even criminals keep faith with one another.
There's many a slip between cup and lip. | Much can go wrong at the last moment.

There's no place like home. | Nowhere is as comforting as where you live.
All good things must come to an end. | No pleasure lasts for ever.
A bad workman always blames his tools. | People who do a job poorly find fault with the equipment.
The darkest hour is just before the dawn. | Things seem worst right when they are about to improve.
The road to hell is paved with good intentions. | Meaning well is not the same as doing well.
Little things please little minds. | Trivial people are amused by trifles.
Set a thief to catch a thief. | A rogue best knows another rogue's tricks.

Easier said than done. | It sounds simple, but carrying it out is hard.
First things first. | Begin with what matters most.
A problem shared is a problem halved. | Talking about a worry makes it lighter.
Virtue is its own reward. | Doing right is satisfying even without a prize.
Let the buyer beware. | Check the goods before you pay for them.
The spirit is willing, but the flesh is weak. | Good resolutions give way to tiredness or temptation.
You can't run with the hare and hunt with the hounds. | Nobody can stay on both sides of a quarrel.

Better safe than sorry. | Take care now to avoid regret later.
There's no time like the present. | The best moment to act is now.
In for a penny, in for a pound. | Once you are committed, go the whole way.
Health is better than wealth. | Being well matters more than being rich.
Better the devil you know than the devil you don't. | A familiar trouble is safer than an untried one.
Tomorrow never comes. | What is always postponed is never done.
A fair exchange is no robbery. | Nobody is wronged by an even swap.

You can lead a horse to water, but you can't make it drink. | A chance may be offered, yet nobody can be forced to take it.
Money talks. | Wealth brings influence.
A leopard can't change its spots. | People keep their basic nature.
He who pays the piper calls the tune. | Whoever provides the money makes the decisions.
Don't burn your bridges. | Leave yourself a way back.
If you play with fire, you get burned. | Meddle with danger and you will suffer for it.
The nearer the bone, the sweeter the meat. | The last and leanest part is often the best.

Knowledge is power. | The more you understand, the more you can do.
Tomorrow is another day. | There will be a fresh chance in the morning.
He who laughs last laughs longest. | The final winner gets the most enjoyment.
It takes all sorts to make a world. | People differ, and we should accept that.
The love of money is the root of all evil. | Greed lies behind most wrongdoing.
If you lie down with dogs, you get up with fleas. | Bad company leaves its mark on you.
What's bred in the bone will come out in the flesh. | Inborn character always shows.

First come, first served. | People are dealt with in order of arrival.
The apple doesn't fall far from the tree. | Children tend to resemble their parents.
Talk is cheap. | Promising takes no effort, unlike doing.
A little knowledge is a dangerous thing. | Half understanding a subject can make you rashly confident.
Fight fire with fire. | Answer an opponent with the same methods.
Manners maketh man. | Courtesy is the measure of a person.
Cometh the hour, cometh the man. | A crisis brings forward the leader that it needs.

Practice makes perfect. | Doing a thing again and again is how you master it.
Blood is thicker than water. | Family ties are the strongest.
Still waters run deep. | A quiet manner may hide rich thoughts and feelings.
Barking dogs seldom bite. | Those who threaten loudly rarely act.
Every man has his price. | Anyone can be won over by a large enough offer.
A drowning man will clutch at a straw. | The desperate will try anything.
The child is father of the man. | Character is formed in the early years.

Don't judge a book by its cover. | The outside tells you little about what is within.
Old habits die hard. | It is difficult to stop what you have always done.
Beauty is only skin deep. | Good looks say nothing about character.
One swallow does not make a summer. | A single good sign proves little.
You can't please everyone. | Whatever you do, somebody will object.
A place for everything, and everything in its place. | Tidiness means putting each item back where it belongs.
Don't spoil the ship for a ha'porth of tar. | Do not ruin a large job to save a trifle.

Time heals all wounds. | Hurt fades as the months go by.
Live and let live. | Allow others their ways, as they allow you yours.
You can't take it with you. | Enjoy your wealth while you are alive.
Cut your coat according to your cloth. | Plan to live within your means.
Rules are made to be broken. | Sometimes it is right to ignore the regulations.
Nature abhors a vacuum. | Any gap is soon filled.
You can't make bricks without straw. | No job can be done without its materials.

Two wrongs don't make a right. | Hurting somebody back does not fix anything.
United we stand, divided we fall. | A group succeeds only by sticking together.
If you want something done right, do it yourself. | Nobody else will take as much care over your task.
The exception proves the rule. | A case that stands out as odd shows what is normal.
Nothing succeeds like success. | One triumph makes the next more likely.
It's an ill wind that blows nobody any good. | Almost every misfortune benefits someone.
Why keep a dog and bark yourself? | Do not do the work that you pay another to do.

Absence makes the heart grow fonder. | Being apart can strengthen love.
You can't have your cake and eat it too. | It is impossible to use a thing up yet still keep it.
Time and tide wait for no man. | The world will not pause while you delay.
Don't kill the goose that lays the golden eggs. | Greed can destroy the source of your good fortune.
You are what you eat. | Your diet shapes your health.
Youth is wasted on the young. | People have most vigour when they least know how to use it.
Constant dripping wears away a stone. | Persistence overcomes the hardest resistance.

The early bird catches the worm. | Whoever arrives first has the best chance.
Silence is golden. | It is often best to say nothing.
Don't put the cart before the horse. | Do things in their proper order.
Do as you would be done by. | Treat others the way you like them to treat you.
If wishes were horses, beggars would ride. | Merely wanting something does not bring it about.
There's no accounting for taste. | Other people's likings cannot be explained.
Listeners never hear any good of themselves. | Eavesdrop, and you may learn what people really think of you.

Laughter is the best medicine. | Finding things funny helps you feel well again.
Variety is the spice of life. | Changes keep our days interesting.
Lightning never strikes twice in the same place. | A rare misfortune is unlikely to happen to you again.
There is nothing new under the sun. | Whatever seems original has been done before.
Enough is as good as a feast. | Having what you need is as satisfying as having heaps.
No man can serve two masters. | Divided loyalty cannot last.
The mills of God grind slowly. | Retribution may be long in coming, but it comes.

Like father, like son. | A boy often takes after his dad.
Don't look a gift horse in the mouth. | Accept a present without finding fault.
No man is an island. | Everybody depends on other people.
Business before pleasure. | Finish your duties, then have your fun.
A soft answer turns away wrath. | A gentle reply calms an angry person.
A good man is hard to find. | Decent people are scarce.
The shoemaker's son always goes barefoot. | Experts neglect their own families' needs.
`;
