import type { ListEntry } from './list.ts';

/** A list that comes with Parlour, for one spelling pattern. */
export interface StarterList {
  readonly id: string;
  /** The younger of the two ages of its school year. */
  readonly age: number;
  readonly name: string;
  readonly entries: readonly ListEntry[];
}

/**
 * For each age, lists in teaching order, in British spelling. The words and sentences are
 * model-written. Each sentence has its word between stars.
 */
const SENTENCES: Readonly<Record<number, Readonly<Record<string, string>>>> = {
  5: {
    'Short vowels':
      'The *cat* is asleep. Our *hen* laid an egg. The *pig* rolls in mud. My *dog* likes to dig. The *sun* is hot today. I jump into *bed*. Put the *lid* on the pot. Dad has a *map* of the zoo. A *fox* ran past us. We go by *bus*.',
    'sh, ch and th':
      'The *ship* sails away. A *fish* swims by. We buy milk at the *shop*. I made a *wish*. I have jam on my *chin*. The king is *rich*. We *chop* the carrots. The ice is too *thin*. A *moth* flew to the lamp. Come *with* me.',
    'ff, ll, ss, zz and ck':
      'Turn the light *off*. I saw a *puff* of smoke. Ring the *bell*. We ran up the *hill*. Gran gave me a *kiss*. My room is a *mess*. Bees *buzz* round the hive. A *duck* is on the pond. I lost one *sock*. Can you *kick* the ball?',
    'ai and ay':
      'The *rain* fills the puddles. The pup wags its *tail*. We *wait* for the bus. The *train* is fast. I like to *paint* pictures. It is a sunny *day*. Come out to *play*. What did you *say*? Please *stay* for tea. Put the cups on the *tray*.',
    'ee and ea':
      'A bird sits in the *tree*. My *feet* are cold. The grass is *green*. I *sleep* with my teddy. There are seven days in a *week*. We swim in the *sea*. I had a funny *dream*. A *leaf* fell on my hat. My hands are *clean*. We dig on the *beach*.',
    'a–e, i–e, o–e and u–e':
      'We baked a *cake*. Let us play a *game*. I ride my *bike*. A hand has *five* fingers. It is *time* for lunch. We walk *home* from school. The dog hid a *bone*. Pull the *rope* hard. A *cube* has six faces. Hum a happy *tune*.',
  },
  6: {
    'dge and ge':
      'I won a *badge* for swimming. Keep back from the *edge*. The *bridge* crosses the river. We made some sticky *fudge*. Try to *dodge* the ball. Turn to the next *page*. A whale is *huge*. I need to *change* my socks. We ordered a *large* pizza. Our *village* has one shop.',
    'kn, gn and wr':
      'Please *knock* on the door. I *know* the answer. I fell and cut my *knee*. Tie a *knot* in the string. A *gnat* is a tiny fly. Rats *gnaw* on wood. I can *write* my name. We took the *wrong* road. Help me *wrap* the present. My watch is on my *wrist*.',
    'Endings le, el and al':
      'Set the *table* for dinner. This *apple* is sweet. Fill your *bottle* with water. I have a *little* sister. A *camel* has a hump. The train went into a *tunnel*. Dry your hair with a *towel*. The gate is made of *metal*. My foot slipped off the *pedal*. An otter is a playful *animal*.',
    'y to ies and ied':
      'The crow *flies* to its nest. The baby *cries* at night. She *tries* her best. Both *babies* are asleep. He *carries* the bags. We went to two *parties*. I *copied* the picture. We *hurried* to the station. Mum *dried* the plates. They *replied* to my letter.',
    'Doubling before ing, ed and er':
      'We are *running* a race. The frog is *hopping* away. I am *sitting* on the mat. They go *swimming* on Mondays. I *dropped* my spoon. The rain has *stopped*. Everyone *clapped* at the end. My brother is *bigger* than me. It is *hotter* in summer. The *winner* gets a cup.',
    'Words that break the rules':
      'I smiled *because* I was happy. Shut the *door* quietly. The *children* are playing. Lots of *people* came to the fair. I drink *water* at lunch. I wish I *could* fly. Please sing it *again*. She is my best *friend*. The shop is *busy* today. I keep my *money* in a jar.',
  },
  7: {
    'Prefixes dis, mis and re':
      'Rabbits *disappear* down their holes. We sometimes *disagree* about games. I *dislike* cold soup. Good dogs never *disobey*. The twins *misbehave* at bedtime. Signs can *mislead* you. It is easy to *misspell* long words. Please *refill* the jug. I must *return* my library book. We will *rebuild* the sandcastle.',
    'The suffix ly':
      'He waved *sadly* from the train. We *usually* walk to school. The bus *finally* came. I *completely* forgot my bag. She sang *happily* in the bath. The goose hissed *angrily*. You can *easily* reach the shelf. Stroke the kitten *gently*. It is *simply* too far. Carry the eggs *carefully*.',
    'Endings sure and ture':
      'We *measure* the desk with a ruler. Pirates buried the *treasure*. It is a *pleasure* to meet you. The goats live in an *enclosure*. Draw a *picture* of your house. What a strange *creature*! We went on a *nature* walk. Our trip was a real *adventure*. Stir the cake *mixture*. We moved the *furniture*.',
    'ou as in young, and y as in gym':
      'A foal is a *young* horse. Do not *touch* the oven. Six is *double* three. We had *trouble* with the car. Wales is a hilly *country*. My *cousin* came to stay. We climb ropes in the *gym*. A *myth* is a very old story. The *pyramid* stands in the desert. The lost key is a *mystery*.',
    'ch as in chorus and chef':
      'We all sang the *chorus*. I heard an *echo* in the cave. The *chemist* sells plasters. Who is the main *character*? My legs *ache* after the race. The ship dropped its *anchor*. The *chef* made some soup. Our washing *machine* is noisy. The *parachute* opened safely. We read the holiday *brochure*.',
    'Words that sound alike':
      'Come over *here* and sit down. I can *hear* an owl. Let us *meet* at the gate. Lions eat *meat*. May I have a *piece* of pie? Grandad likes *peace* and quiet. Try not to *break* the glass. Squeeze the *brake* to stop your bike. The *weather* is windy. I wonder *whether* it will snow.',
  },
  8: {
    'Prefixes in, il, im and ir':
      'That answer is *incorrect*. The wind is *invisible*. My puzzle is still *incomplete*. It is *illegal* to park here. The smudged note was *illegible*. Licking your elbow is almost *impossible*. The queue made him *impatient*. It is *impolite* to stare. The field has an *irregular* shape. Dropping litter is *irresponsible*.',
    'The suffix ation':
      'This book is full of *information*. A feast takes a lot of *preparation*. She looked at the painting with *admiration*. Use your *imagination*. I got an *invitation* to the party. We had a long *conversation*. There was a big *celebration*. The vet did an *operation*. Our town has a small *population*. I made a paper *decoration*.',
    'The suffix ous':
      'Some berries are *poisonous*. Thin ice is *dangerous*. She is a *famous* singer. We tried *various* flavours. An *enormous* wave hit the rocks. The cat is *jealous* of the puppy. He had a *serious* face. The answer was *obvious*. Kittens are *curious* about everything. I felt *nervous* before the play.',
    'tion, sion, ssion and cian':
      'The wheel was a great *invention*. The film is full of *action*. May I ask a *question*? We are learning *division*. It was a hard *decision*. The house has a new *extension*. Ask for *permission* first. We had a *discussion* about pets. The *musician* tuned her violin. The *electrician* mended the lights.',
    'gue, que and sc':
      'Our team is top of the *league*. I bit my *tongue*. Choose a toy from the *catalogue*. The clock is an *antique*. Every snowflake is *unique*. The *mosque* has a golden dome. We grew beans in *science*. The first *scene* is in a wood. Cut it out with *scissors*. Your heart is a *muscle*.',
    'Words to learn by heart':
      'I spilt the milk by *accident*. Write your *address* on the back. I *believe* you. Mark the day on the *calendar*. Each shell is *different*. Have you had *enough* to eat? Green is my *favourite* colour. We rowed to the *island*. The *library* opens at nine. Keep the red socks *separate*.',
  },
  9: {
    'cious and tious':
      'The ring is very *precious*. This soup is *delicious*. The swan gave a *vicious* peck. The footprints looked *suspicious*. The new hall is *spacious*. I was *conscious* of being watched. Be *cautious* near the cliff. It is an *ambitious* plan. Her laugh is *infectious*. Lentils are cheap and *nutritious*.',
    'cial and tial':
      'Today is a *special* day. We got an *official* letter. The pitch has *artificial* grass. Ants are *social* insects. The last minute was *crucial*. We saw a *partial* eclipse. Water is *essential* for life. The report is *confidential*. Sew your *initial* on the bag. The team has great *potential*.',
    'able and ible':
      'The lambs are *adorable*. This chair is *comfortable*. Our old car is *reliable*. The stain is hardly *noticeable*. It was an *enjoyable* trip. Come as soon as *possible*. The medicine tastes *horrible*. The moon is *visible* tonight. Wear *sensible* shoes. The view was *incredible*.',
    'The letters ough':
      'You *ought* to wear a coat. We *bought* some pears. I *thought* it was Tuesday. The sea is *rough* today. The crust was *tough* to chew. He has a bad *cough*. I went out, *although* it was wet. Knead the *dough* well. We walked *through* the forest. Farmers *plough* their fields in autumn.',
    'Silent letters':
      'I *doubt* that it will rain. The *plumber* fixed the tap. The judge looked *solemn*. Leaves fall in *autumn*. Add up the first *column*. A *thistle* is prickly. The referee blew her *whistle*. The *knight* put on his armour. We will *design* a poster. Give an *honest* answer.',
    'ie and ei':
      'Practice helps you *achieve* your goal. The *thief* ran off. His *shield* was dented. My *niece* is two. The tiger looked *fierce*. Did you *receive* my card? A spider is on the *ceiling*. Keep the *receipt* for the shoes. Tricks can *deceive* the eye. Eggs are rich in *protein*.',
  },
  10: {
    'ant, ance, ent and ence':
      'An *observant* girl spotted the nest. He was *hesitant* to dive in. Salt is a white *substance*. Wait at the main *entrance*. That fact is not *relevant*. The puppy looked *innocent*. Showers are *frequent* in April. She spoke with *confidence*. The police found new *evidence*. Camping was a good *experience*.',
    'Suffixes after fer':
      'Which map are you *referring* to? He *referred* to his notes. The doctor wrote a *referral*. An atlas is a *reference* book. The *referee* stopped the match. I *preferred* the first story. Do you have a *preference*? We *transferred* to another train. They *offered* us a lift. Can you spot the *difference*?',
    'Double letters':
      'The hut can *accommodate* six people. May I *accompany* you? Geese can be *aggressive*. I *appreciate* your help. The *committee* meets on Fridays. Please do not *embarrass* me. Anglers often *exaggerate*. Is a coat really *necessary*? Storms often *occur* in winter. I *recommend* this book.',
    'More words that sound alike':
      'She gave me good *advice*. I *advise* you to hurry. Football *practice* is at four. I *practise* the piano daily. The bride walked down the *aisle*. Camels cross the *desert*. We had trifle for *dessert*. The bus was *stationary* at the lights. Pens and envelopes are *stationery*. He paid her a *compliment* on her singing.',
    'Greek and Latin roots':
      'Take a *photograph* of the view. I read a *biography* of an explorer. We saw Mars through a *telescope*. Speak into the *microphone*. The *thermometer* shows ten degrees. Lorries *transport* food. The *submarine* dived deep. Can you *predict* the ending? The *audience* cheered. Try not to *interrupt*.',
    'Harder words to learn by heart':
      'The box was *awkward* to carry. I have a *bruise* on my shin. My *conscience* is clear. We need a *definite* answer. Litter harms the *environment*. She collects *foreign* coins. The *mischievous* goat ate my hat. Our *neighbour* keeps bees. We stood in a long *queue*. Clap to the *rhythm* of the drum.',
  },
};

function entriesOf(sentences: string): ListEntry[] {
  return (sentences.match(/[^.?! ][^.?!]*[.?!]/g) ?? []).map((sentence) => ({
    text: sentence.split('*')[1] ?? '',
    clue: sentence.replaceAll('*', ''),
  }));
}

/** English spelling lists for ages 5 to 11, the easiest first. */
export const STARTER_LISTS: readonly StarterList[] = Object.entries(SENTENCES).flatMap(
  ([age, lists]) =>
    Object.entries(lists).map(([name, sentences], at) => ({
      id: `starter-${age}-${at + 1}`,
      age: Number(age),
      name,
      entries: entriesOf(sentences),
    })),
);
