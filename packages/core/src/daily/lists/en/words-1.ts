// Weeks 1 to 15, each from Monday to Sunday: word | clue | explanation.
export const WORDS: string = `
library | Place to borrow books | Latin liber was first tree bark.
currency | Dollars or yen | Literally, what runs.
vandal | Wilful wrecker | The tribe sacked Rome in 455.
nursery | Where plants and infants grow | A relative of nourish.
tattoo | Drumbeat that gets under your skin | The drumbeat is from Dutch, and the ink from Polynesia.
plagiarism | Taking someone at their word? | From the Latin for kidnapper.
fathom | Understand six feet | A depth of water.

volunteer | Unpaid helper | From the Latin for will.
bouquet | Flowers that a bride throws | Also a wine's aroma.
sonnet | Fourteen lines | Shakespeare published 154.
album | Home for stamps or songs | Latin for a blank white tablet.
mattress | Spring bed? | It has springs inside.
undertaker | The last to let you down | You are let down gently, into the grave.
fulcrum | Turning point for a lever | Archimedes asked for one, to move the Earth.

equator | Line round the Earth's middle | It is about 40,000 km long.
violin | Fiddle | Its strings are G, D, A and E.
novice | Beginner | Also a monk or nun on trial.
minute | Tiny part of an hour | Two senses, said differently.
forecast | Outlook that may be dull | FitzRoy made the term official.
incense | Enrage with holy smoke | A verb, and a fragrant resin.
halcyon | Like calm days, or a kingfisher | It was said to nest on a still sea.

patience | Ability to wait calmly | Also a card game for one.
auction | Sale with a hammer | From the Latin for increase.
forgery | Fake masterpiece | From the smith's sense of making.
draught | Chill from a door, or beer from a tap | Both are drawn.
trampoline | Spring board? | From the Italian for a springboard.
periscope | Sub's viewpoint | The sub is a submarine.
talisman | Charming object | It is charming because it works as a charm.

receipt | Proof of purchase | It once meant a recipe too.
eclipse | Moon's blocking of the sun | From the Greek for failing to appear.
slogan | Advertiser's catchphrase | Gaelic for a war cry.
chapter | Part of a book or a cathedral | Canons met to hear one read.
armour | Knightwear | It sounds like nightwear.
sermon | Mass communication | Spoken at Mass.
vortex | Spin centre | A variant of vertex.

continent | Africa or Asia | From the Latin for continuous land.
evidence | What a jury weighs | From the Latin for seeing.
origami | Art of the fold | Japanese for folding paper.
domino | Spotted piece that topples | A standard set has 28.
glove | Handy cover | It covers the hand.
cannibal | One who is fed up with people? | Fed up, that is, on a diet of people.
guillotine | Revolutionary cutter | Named after a doctor.

holiday | Time off work | It began as a holy day.
vineyard | Where grapes grow | Its first part is said to rhyme with tin.
daisy | Link in a summer chain | The day's eye, which shuts at night.
ladder | Run in tights | It looks like rungs.
diet | Losing plan | A plan to lose weight.
skyscraper | Tall storeys? | First a name for a high sail.
aqueduct | Water way up high | Segovia's stands without mortar.

portrait | Painting of a person | Also an upright page.
symphony | One of Beethoven's nine | Greek for sounding together.
tycoon | Business magnate | From the Japanese for great lord.
seal | Close a marine mammal | A verb and an animal.
antenna | Reception worker? | It receives signals.
pawn | Man who may become a queen | On reaching the far rank.
prism | Light breaker | Newton split sunlight with one.

harvest | Gathering of crops | German still calls autumn Herbst.
trophy | Winner's cup | First a monument of captured arms.
ransom | Kidnapper's price | The same word as redemption.
jockey | One who works in silks | Silks are the owner's colours.
nightmare | Dark horse? | This mare was a demon, not a horse.
drill | Boring tool | It is boring because it bores holes.
hubris | It comes before a Greek fall | Pride that defies the gods.

newspaper | Daily read | Weeklies were printed in the early 1600s.
stadium | Sports arena | First a Greek measure of length.
saffron | Paella's gold | It is the stigmas of a crocus.
exhaust | Tire out a car's pipe | A verb and a noun.
beehive | Queen's residence | The queen is an insect.
asterisk | Star of the footnotes | Greek for little star.
chrysalis | Butterfly's waiting room | From the Greek for gold.

hospital | Building with wards | Hotel and hostel are the same word.
banquet | Grand feast with speeches | Literally, a little bench.
omelette | Reason for breaking eggs | From the French for a thin plate.
racket | Din on a tennis court | A noise, and a bat.
baton | Stick that gets passed on | Relay runners hand it from one to the next.
manicure | Digital enhancement | The digits are fingers.
fiasco | Italian bottle that flops | The word means flask.

magazine | Glossy periodical | From the Arabic for storehouses.
barometer | Pressure gauge in the hall | Torricelli made one in the 1640s.
pendulum | Swinger in a clock | Its length sets its beat.
organ | Heart of a church's music? | A body part, and an instrument.
florist | One with a budding business | The buds are real.
duel | Affair with seconds | Seconds assisted the fighters.
tundra | Cold plain with frozen subsoil | The word came from Sami, through Russian.

station | Where trains stop | From the Latin for standing.
skeleton | Body's frame | An adult's has about 206 bones.
veto | Power to say no | Latin for I forbid.
temple | Place of worship by the forehead | Two different Latin words.
bookmark | Place holder | It keeps your page.
igloo | House that's cool inside and out | Inuit for a house.
bayonet | Point of a rifle | Probably named after Bayonne.

kitchen | Room for cooking | A cousin of cuisine.
candidate | One who stands for office | In Rome he wore white.
hermit | Recluse, or a kind of crab | From the Greek for desert.
pupil | Student in the eye | Latin for the little doll reflected there.
bandage | Wound round a wound | One spelling, said two ways.
optician | One with many contacts | These contacts are lenses.
buoy | Marker that sounds like a lad | In Britain, it sounds like boy.

husband | Married man | Old Norse for householder.
twilight | Dusk | It is shortest near the equator.
linen | Cloth from flax | Lingerie shares its root.
record | Best ever disc | A top mark, and vinyl.
guitar | It's picked, and makes you fret | Frets cross its neck.
moat | Keep-out water | It rings a keep.
decoy | Duck that isn't | Probably from the Dutch for cage.
`;
