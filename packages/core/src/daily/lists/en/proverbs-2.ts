// Weeks 16 to 30, each from Monday to Sunday: proverb | meaning.
export const PROVERBS: string = `
Money doesn't grow on trees. | Cash is limited and takes work to get.
Live and learn. | Each surprise or mistake teaches you something.
If a thing is worth doing, it is worth doing well. | Give any task that matters your full effort.
Brevity is the soul of wit. | Clever remarks are best kept short.
Lend your money and lose your friend. | A loan can sour a close relationship.
There's no fool like an old fool. | Silliness is worst in those who should know better.
Many a little makes a mickle. | Small amounts add up to a large one.

No news is good news. | If you have heard nothing, all is probably well.
Money can't buy happiness. | Being rich does not make you content.
Don't cross the bridge until you come to it. | Leave a problem alone till it really arises.
You can catch more flies with honey than with vinegar. | Being pleasant wins people over better than being sharp.
Cleanliness is next to godliness. | Keeping things spotless is a virtue in itself.
The best-laid plans of mice and men often go awry. | Careful preparation is no guarantee.
It's a long lane that has no turning. | A bad spell must change at last.

A stitch in time saves nine. | Fix a small problem now, before it grows.
Forgive and forget. | Pardon a wrong, then think no more of it.
Early to bed and early to rise makes a man healthy, wealthy and wise. | Good sleeping habits pay off in body, purse and mind.
A change is as good as a rest. | Doing something different can refresh you.
Don't cut off your nose to spite your face. | Do not hurt yourself just to get back at someone.
You can have too much of a good thing. | Even a pleasure palls in excess.
A burnt child dreads the fire. | A painful lesson makes for lasting caution.

Let sleeping dogs lie. | Avoid stirring up trouble that has settled.
Don't bite the hand that feeds you. | Never turn on somebody who supports you.
Every dog has its day. | Everybody gets a turn at success.
He who hesitates is lost. | Dithering makes you miss your chance.
Attack is the best form of defence. | Striking first keeps an opponent from striking you.
The hand that rocks the cradle rules the world. | Those who raise children shape the future.
A prophet is not without honour, save in his own country. | Talent is least valued at home.

No pain, no gain. | Progress costs effort and discomfort.
Let bygones be bygones. | Leave old quarrels in the past.
You are never too old to learn. | People of any age can pick up something new.
Great oaks from little acorns grow. | Big successes have small beginnings.
Misery loves company. | The unhappy like others to share their gloom.
March comes in like a lion and goes out like a lamb. | That month starts stormy and ends mild.
There's many a good tune played on an old fiddle. | Age need not lessen ability.

The grass is always greener on the other side of the fence. | What somebody else has tends to look better than your lot.
What goes up must come down. | No rise lasts for ever.
You must learn to walk before you can run. | Master the basics ahead of the hard parts.
The truth will out. | Secrets become known in the end.
Cheats never prosper. | Dishonesty fails in the long run.
Justice delayed is justice denied. | A remedy that comes too late is no remedy.
You can't put an old head on young shoulders. | Do not expect a child to have the wisdom of age.

A picture is worth a thousand words. | An image can explain more than a long description.
All work and no play makes Jack a dull boy. | Everybody needs time off for fun.
It is better to give than to receive. | Being generous brings more joy than getting presents.
Neither a borrower nor a lender be. | Stay clear of loans in either direction.
The squeaky wheel gets the grease. | The loudest complaint is dealt with first.
A house divided against itself cannot stand. | A group that quarrels within will fail.
There are none so blind as those who will not see. | Nobody can be convinced who refuses the evidence.

All's well that ends well. | A happy result makes up for trouble on the way.
A penny saved is a penny earned. | Not spending is as useful as being paid.
Fools rush in where angels fear to tread. | Beginners hurry to try what wiser people would avoid.
Look after the pennies and the pounds will look after themselves. | Care over small sums builds up large ones.
Wonders will never cease. | Said, often drily, of a pleasant surprise.
Man cannot live by bread alone. | People have needs beyond the physical.
The best is the enemy of the good. | Insisting on perfection can prevent a decent result.

You can't teach an old dog new tricks. | Long habits are hard to change.
Time will tell. | We shall find out eventually.
Bad news travels fast. | People are quick to pass on word of misfortune.
Least said, soonest mended. | A quarrel heals faster if it is not talked over.
Jack of all trades, master of none. | Someone who does everything excels at nothing.
All things in moderation. | Avoid excess of any kind.
Little pitchers have big ears. | Children overhear more than you think.

Rome wasn't built in a day. | Great things take a long time.
Seeing is believing. | People are convinced by the evidence of their own eyes.
Experience is the best teacher. | You learn most by going through things yourself.
It's the last straw that breaks the camel's back. | One small extra burden can finally be too much.
If you can't stand the heat, get out of the kitchen. | Leave the job if its pressure is too much for you.
Those who live by the sword die by the sword. | Violence comes back on the violent.
Even a worm will turn. | The meekest will resist if pushed too far.

When the cat's away, the mice will play. | People misbehave if nobody is in charge.
It never rains but it pours. | Troubles tend to arrive all at once.
Every little helps. | Even a tiny contribution is useful.
Empty vessels make the most noise. | Those who know least often talk loudest.
One rotten apple spoils the barrel. | A single bad influence can corrupt a whole group.
It is better to travel hopefully than to arrive. | The pursuit is often happier than the prize.
Fire is a good servant but a bad master. | What is useful under control is deadly out of it.

Better late than never. | Doing a thing after a delay beats not doing it at all.
Two's company, three's a crowd. | A pair would often rather be left alone.
There is safety in numbers. | You run less risk as part of a group.
Forewarned is forearmed. | Knowing of a danger lets you prepare.
Every picture tells a story. | How things look reveals what has happened.
Give the devil his due. | Admit the merits even of someone you dislike.
The labourer is worthy of his hire. | Work deserves its pay.

Two heads are better than one. | A problem is easier when somebody helps you think.
There's no such thing as a free lunch. | Every gift has a hidden cost.
You get what you pay for. | Cheap goods are seldom of high quality.
Ask no questions and hear no lies. | If you pry, you may be given a false answer.
The devil finds work for idle hands. | People with nothing to do get into mischief.
Dead men tell no tales. | A secret is safe with those in the grave.
The wish is father to the thought. | We believe what we would like to be true.

Honesty is the best policy. | Telling the truth works out well in the end.
You reap what you sow. | Your deeds decide how things turn out for you.
Haste makes waste. | Rushing leads to costly mistakes.
A man is known by the company he keeps. | People judge you by your choice of friends.
Don't make a mountain out of a molehill. | Keep a small trouble in proportion.
Seek and you shall find. | Those who look hard are rewarded.
Even Homer nods. | The greatest expert sometimes slips.

Actions speak louder than words. | What you do shows more than what you say.
Pride comes before a fall. | Being too pleased with yourself leads to failure.
A chain is only as strong as its weakest link. | The poorest part sets the limit for the whole.
Hope for the best and prepare for the worst. | Stay cheerful, but be ready in case things go wrong.
You can't get blood out of a stone. | Nobody can be made to give what they do not have.
Feed a cold and starve a fever. | Old sickroom advice on when to eat, which doctors no longer give.
What you lose on the swings you gain on the roundabouts. | Setbacks and advantages even out.
`;
