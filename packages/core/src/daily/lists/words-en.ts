/**
 * The daily words by theme. This is a copy, so that the packs are free to change: any edit here
 * would change days that people have played.
 */
export const WORDS: Readonly<Record<string, string>> = {
  Animals: `
    elephant giraffe zebra tiger lion monkey rabbit kangaroo panda koala leopard cheetah
    gorilla camel squirrel hedgehog badger otter beaver wolf bear deer moose bison hamster
    mouse donkey horse sheep goat llama sloth raccoon skunk hyena jaguar panther antelope
    gazelle buffalo reindeer meerkat chimpanzee rhinoceros crocodile alligator tortoise
    lizard chameleon frog kitten puppy`,
  Birds: `
    robin sparrow eagle falcon hawk parrot penguin ostrich flamingo peacock pigeon dove
    swan goose duck chicken turkey pelican puffin seagull heron stork crow raven magpie
    blackbird woodpecker kingfisher hummingbird nightingale swallow starling finch canary
    toucan vulture albatross pheasant partridge quail cuckoo wren lark thrush cockatoo
    macaw condor osprey buzzard duckling mallard parakeet`,
  'The sea': `
    whale dolphin shark octopus jellyfish starfish lobster crab oyster mussel clam squid
    seahorse walrus seal turtle salmon tuna sardine herring mackerel haddock swordfish
    stingray shrimp prawn coral reef seaweed plankton barnacle shell pearl wave tide beach
    sand pebble lighthouse anchor sailor mermaid shipwreck lagoon ocean coast pier snorkel
    driftwood porpoise scallop lifeboat`,
  'Fruit and vegetables': `
    apple banana watermelon kiwi pineapple mango orange lemon lime cherry grape peach pear
    plum apricot strawberry raspberry blueberry blackberry cranberry coconut papaya melon
    grapefruit tangerine nectarine pomegranate avocado olive tomato potato carrot onion
    garlic cabbage lettuce spinach broccoli cauliflower celery cucumber pumpkin radish
    turnip parsnip asparagus artichoke leek bean pepper rhubarb kale`,
  'Food and drink': `
    bread butter cheese pizza pasta noodle rice soup salad sandwich burger sausage pancake
    waffle muffin biscuit cake pudding custard chocolate honey sugar cereal porridge toast
    bagel pretzel popcorn dumpling curry stew gravy ketchup mustard vinegar cinnamon
    vanilla ginger coffee cocoa lemonade milkshake smoothie juice marmalade croissant
    spaghetti pastry caramel toffee almond walnut`,
  'Around the home': `
    kitchen bedroom bathroom attic cellar window door ceiling chimney roof staircase carpet
    curtain cushion pillow blanket mattress wardrobe cupboard drawer shelf table chair sofa
    lamp candle mirror clock kettle toaster oven fridge freezer saucepan teapot plate bowl
    spoon fork ladle towel soap shower toothbrush broom bucket doorbell fireplace vase
    laundry balcony television`,
  'In the garden': `
    rose tulip daisy daffodil sunflower lily orchid poppy lavender violet bluebell
    buttercup dandelion clover fern moss holly willow maple birch acorn blossom petal leaf
    root seed thorn hedge lawn fence gate shed pond fountain greenhouse wheelbarrow shovel
    rake hose compost soil butterfly caterpillar beetle spider snail worm bumblebee
    dragonfly grasshopper scarecrow trowel`,
  'Weather and seasons': `
    rain snow hail sleet frost mist cloud thunder lightning storm breeze wind gale
    hurricane tornado blizzard drizzle rainbow sunshine puddle icicle snowflake snowman
    raindrop drought flood monsoon forecast climate temperature thermometer spring summer
    autumn winter humid chilly foggy sunny overcast downpour thaw slush gust cyclone
    typhoon whirlwind barometer sunrise sunset warmth umbrella`,
  Landscapes: `
    mountain valley river lake forest desert island volcano canyon waterfall glacier meadow
    jungle cave cliff hill stream swamp marsh prairie plateau oasis dune peninsula summit
    ridge boulder woodland rainforest field orchard vineyard iceberg geyser gorge ravine
    delta estuary brook creek tundra pasture grove slope peak rapids cavern horizon
    wilderness countryside grassland thicket`,
  Space: `
    planet star moon comet asteroid meteor galaxy universe orbit rocket astronaut satellite
    telescope eclipse gravity crater nebula constellation mercury venus earth mars jupiter
    saturn uranus neptune pluto shuttle capsule launch countdown spaceship spacesuit alien
    cosmos solar lunar atmosphere astronomer observatory supernova meteorite starlight
    moonlight crescent aurora rover probe mission weightless equinox spacewalk`,
  Music: `
    piano guitar violin cello trumpet trombone flute clarinet saxophone drum harp banjo
    ukulele accordion harmonica xylophone tambourine cymbal oboe bassoon tuba bagpipes
    recorder organ keyboard melody rhythm harmony chorus verse choir orchestra concert
    opera ballad lullaby anthem symphony tempo chord octave singer conductor composer
    microphone jazz reggae waltz duet encore soprano tune`,
  'Sports and games': `
    football tennis cricket rugby hockey baseball basketball volleyball badminton golf
    swimming diving rowing sailing surfing skiing skating cycling archery karate judo
    gymnastics marathon sprint relay hurdle javelin bowling snooker darts chess dominoes
    marbles jigsaw crossword hopscotch trampoline skateboard stadium referee umpire whistle
    trophy medal champion goalkeeper penalty tournament team coach athlete dice`,
  'Getting about': `
    bicycle train tram taxi truck tractor scooter motorcycle ambulance helicopter glider
    balloon ferry canoe kayak yacht submarine raft gondola wagon carriage caravan airport
    station platform runway bridge tunnel highway ticket passport luggage suitcase backpack
    compass journey voyage cruise passenger tourist hotel souvenir postcard engine wheel
    pedal traffic railway parachute hovercraft timetable detour`,
  Jobs: `
    teacher doctor nurse dentist farmer baker butcher chef waiter pilot plumber carpenter
    electrician mechanic engineer architect scientist artist author actor dancer musician
    photographer journalist librarian lawyer judge detective firefighter gardener florist
    tailor barber builder painter sculptor poet magician acrobat lifeguard shepherd
    blacksmith pharmacist surgeon cashier accountant translator inventor explorer optician
    designer beekeeper`,
  'Things to wear': `
    shirt trousers jeans shorts skirt dress blouse jacket coat raincoat sweater cardigan
    scarf glove mitten sock shoe boot sandal slipper helmet bonnet beret belt button pocket
    collar sleeve apron uniform costume cloak gown robe kimono poncho necklace bracelet
    earring brooch ribbon watch sunglasses swimsuit leggings overalls shawl hood buckle
    shoelace kilt sweatshirt`,
  'At school': `
    pencil crayon ruler eraser notebook textbook dictionary atlas globe desk chalk
    whiteboard classroom playground library lesson homework question answer spelling
    grammar alphabet sentence paragraph essay story history geography science biology
    chemistry physics algebra geometry fraction number triangle circle square calculator
    computer scissors glue paper folder stapler student project experiment microscope
    magnet quiz`,
};
