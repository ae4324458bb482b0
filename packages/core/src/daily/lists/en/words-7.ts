// Weeks 91 to 105, each from Monday to Sunday: word | clue | explanation.
export const WORDS: string = `
horizon | Where sea meets sky | From a beach, about 5 km away.
astronaut | Worker in orbit | Greek for star sailor.
avenue | Fifth, in New York | From the French for arriving.
harp | Angel's strings | The concert kind has seven pedals.
lifeguard | Pool saver | A rescuer of swimmers.
acorn | Oak, in a nutshell | A whole oak grows from this one nut.
quay | Landing that sounds essential | It sounds like key.

marmalade | Orange preserve | First made from quinces.
compass | Hiker's direction finder | It points to magnetic north.
confetti | Shower for a bride | Italian for sweets.
medal | Olympic neckwear | The gold is mostly silver.
keyboard | Where to find Escape | The key at top left.
pulpit | Father's high place | Father, as in priest.
mnemonic | Richard of York's battle, for one | It recalls the rainbow's colours.

thunder | Rumble in a storm | It travels a mile in five seconds.
crescent | Shape of a young moon | It means growing.
acrobat | Tumbler in a tent | Greek for walking on tiptoe.
lemon | Sour dud | Slang for a faulty car.
chess | Game of kings and queens | Its name goes back to shah.
umpire | One who calls you out | It was once a noumpere.
rhythm | Beat without a vowel | Unless you count y.

uniform | Outfit for police or pupils | Literally, one shape.
garlic | Bulb with cloves | Old English for spear leek.
encore | Audience's demand for more | The French themselves shout bis.
badger | Pester a sett dweller | A verb and an animal.
broom | Witch's ride | Named after the shrub it was made of.
compromise | Halfway house | Each side gives ground.
amethyst | Stone for staying sober | Greek for not drunk.

island | Malta or Madagascar | Its s was added by mistake.
surgeon | Doctor with a scalpel | From the Greek for hand work.
orbit | Moon's round trip | Also the eye socket.
piano | Grand, or upright | Italian for soft.
doorbell | Ring for a visitor | The ring is a sound.
obituary | Late news | News of the late.
stalactite | Hanger in a cave | From the Greek for dripping.

biscuit | Something to dunk in tea | The name means twice cooked.
champion | Title holder | From the Latin for field.
delta | River's fan-shaped end | Named after the Greek letter.
pepper | Salt's partner | Black and white come from one vine.
eraser | Mistake's undoing | Bread did the job before rubber.
brewery | Where hops end in a draught | Hops flavour beer.
dirge | Grave song, sung slowly | From dirige, in the Office of the Dead.

lighthouse | Tower that warns ships | Each has its own pattern of flashes.
satellite | Orbiting body | Latin for an attendant.
lullaby | Song meant to lose its listener | Made of two soothing sounds.
bridge | Game that spans a river | Cards, and a crossing.
gardener | Plot manager | A plot of ground.
cocoon | Changing room | A caterpillar changes in it.
vertigo | High anxiety | Latin for whirling.

airport | Where flights begin and end | Its three-letter code is on your luggage tag.
vanilla | Plain ice cream flavour | The pod of an orchid.
apron | Cook's cover | It was once a napron.
compost | Rotten gift for a garden | The same word as compote.
pencil | Writer with a point | Its lead is really graphite.
electrician | Current affairs expert | The current in wires.
cipher | Nothing in code | It once meant zero.

passport | Document shown at a border | The British monarch needs none.
glacier | River of ice | It flows under its own weight.
monsoon | India's rainy season | From the Arabic for season.
pillow | Head rest | Talk on it is private.
oven | Hot spot for a turkey | Dutch ones are pots.
mermaid | Sea creature with a tale and a tail | Mere is an old word for sea.
charlatan | Quack who is no duck | From the Italian for chatter.

souvenir | Keepsake from a trip | French for remembering.
meadow | Field of grass and flowers | Related to mow.
lagoon | Water inside an atoll | First used of Venice's.
waiter | One who takes orders for tips | To wait once meant to attend.
coffee | Grounds for getting up | The grounds are in the pot.
chef | One who takes stock in the kitchen | This stock is simmered for soup.
furlong | Course unit | An eighth of a mile on a racecourse.

orchestra | Large body of musicians | In Greece, the place where the chorus danced.
voyage | Long trip by sea | From the Latin for road provisions.
mercury | Metal that runs | Also called quicksilver.
hedge | Green border for a bet? | To do it to a bet limits the loss.
button | It's pressed, or sewn on | Related to the French for bud.
tide | Main attraction of the moon? | The main is the sea.
metronome | Beat keeper | Maelzel patented it in 1815.

mountain | Everest, for one | Everest's summit was once sea floor.
luggage | Cases and bags | It is what you lug.
ginger | Root that snaps in biscuits | Strictly, an underground stem.
kettle | It sings before tea | It gave its name to a drum.
clock | It has hands but no fingers | From the Latin for bell.
magician | One with a tricky job | A job doing tricks.
abyss | Deep trouble? | Greek for bottomless.

blanket | Woollen bed cover | From the French for white.
mustard | Dijon speciality | Once mixed with grape must.
oyster | Pearl's maker | Once a food of London's poor.
spring | Season for a coil | All its senses begin with leaping.
scarecrow | One outstanding in his field | Out, standing in a field.
judge | One who has trying days | Days spent trying cases.
kayak | Craft that's the same either way | A palindrome.

question | It needs an answer | From the Latin for seeking.
hurricane | Storm with an eye | In the western Pacific, a typhoon.
cellar | Low place for wine | From the Latin for storeroom.
sentence | Words from a judge | Grammar's unit, and a punishment.
ceiling | Overhead limit | Also a cap on prices.
tennis | Courtship with love? | On court, love is nil.
chameleon | Quick-change artist | Greek for ground lion.

vinegar | Sour liquid for chips | French for sour wine.
planet | Mars or Venus | Greek for wanderer.
chorus | The bit everyone sings | First a band of Greek dancers.
conductor | Copper, or a maestro | One carries current, one a baton.
cushion | Softener of blows | Also a snooker table's rim.
golf | Driving pastime | Each long hole starts with a drive.
equinox | When day and night call it a draw | Latin for equal night.
`;
