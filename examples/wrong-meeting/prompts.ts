/** Two occasions that are easily mistaken for each other. Either may be the right meeting. */
export interface Pair {
  /** Each makes sense at both occasions. */
  questions: string[];
  /** By occasion, what bots answer to each question. An occasion follows "You are…". */
  occasions: Record<string, string[][]>;
}

export const PAIRS: Pair[] = [
  {
    questions: ["What will you wear?", "What could ruin the big day?"],
    occasions: {
      "planning a wedding": [
        ["something I can dance in", "my one good suit", "a hat nobody can miss"],
        ["cold feet", "an ex turning up", "my uncle talking"],
      ],
      "planning a heist": [
        ["black from head to toe", "gloves of course", "shoes I can run in"],
        ["a dog", "the driver being late", "somebody talking"],
      ],
    },
  },
  {
    questions: ["What do you bring along?", "What do you say as you leave?"],
    occasions: {
      "going on a first date": [
        ["mints", "an excuse to go early", "my best story"],
        ["same time next week?", "I'll call you", "that was not so bad"],
      ],
      "going to the dentist": [
        ["clean teeth", "a feeling of dread", "a lie about my habits"],
        ["I can't feel my face", "how much?", "see you in six months"],
      ],
    },
  },
  {
    questions: ["How do you prepare the house?", "What will keep you up at night?"],
    occasions: {
      "expecting a baby": [
        ["hide the sharp things", "paint the spare room", "buy more towels"],
        ["the crying", "choosing a name", "feeding time"],
      ],
      "getting a puppy": [
        ["move the shoes", "roll up the rug", "put up a gate"],
        ["the whining", "little accidents", "those big sad eyes"],
      ],
    },
  },
  {
    questions: ["What do you say about them?", "What happens afterwards?"],
    occasions: {
      "speaking at a funeral": [
        ["gone too soon", "they never complained", "one of a kind"],
        ["small sandwiches", "a long hug", "a row about money"],
      ],
      "speaking at a retirement party": [
        ["always on time", "we'll miss that laugh", "they've earned a rest"],
        ["cake", "I get their chair", "a lot of gardening"],
      ],
    },
  },
  {
    questions: ["What do you pack?", "What will you miss the most?"],
    occasions: {
      "moving to Mars": [
        ["family photos", "a potato", "a very long book"],
        ["fresh air", "my mother", "going for a walk"],
      ],
      "going to prison": [
        ["a toothbrush", "a spoon", "a poster for the wall"],
        ["privacy", "choosing my dinner", "my own bed"],
      ],
    },
  },
  {
    questions: ["What is your opening line?", "What do you keep quiet about?"],
    occasions: {
      "going to a job interview": [
        ["thanks for having me", "I'm a people person", "what a lovely view"],
        ["why I left the last one", "my real weakness", "that gap year"],
      ],
      "meeting the in-laws": [
        ["I've heard so much", "what a lovely place", "I brought these"],
        ["how we met", "politics", "the tattoo"],
      ],
    },
  },
  {
    questions: ["What was that noise?", "What do you reach for?"],
    occasions: {
      "camping in the woods": [
        ["an owl I hope", "a zip", "something sniffing"],
        ["the torch", "a frying pan", "the car keys"],
      ],
      "staying in a haunted house": [
        ["just the wind", "footsteps", "somebody moaning"],
        ["a candle", "the nearest hand", "the blanket"],
      ],
    },
  },
  {
    questions: ["What is your biggest worry?", "How do you calm them down?"],
    occasions: {
      "hosting a toddler's party": [
        ["sticky fingers", "the noise", "somebody biting"],
        ["a song", "snacks", "a nap"],
      ],
      "running a monkey house": [
        ["an escape", "things being thrown", "the smell"],
        ["fruit", "a tyre on a rope", "back away slowly"],
      ],
    },
  },
  {
    questions: ["What do you promise?", "Who is your worst enemy?"],
    occasions: {
      "running for mayor": [
        ["lower prices", "a fresh start", "whatever they want"],
        ["the local paper", "my own past", "people with questions"],
      ],
      "selling a used car": [
        ["no nasty surprises", "years of service", "a very fair deal"],
        ["an expert", "rust", "the last owner"],
      ],
    },
  },
  {
    questions: ["What do you stock up on?", "Who do you not let in?"],
    occasions: {
      "preparing for zombies": [
        ["tins", "planks", "batteries"],
        ["anyone who groans", "the neighbours", "slow walkers"],
      ],
      "hosting Christmas": [
        ["potatoes", "wine", "patience"],
        ["carol singers", "my cousin", "anyone empty-handed"],
      ],
    },
  },
  {
    questions: ["How do you train for it?", "How do you feel at the end?"],
    occasions: {
      "running a marathon": [
        ["a bit more each day", "early mornings", "lots of pasta"],
        ["I can't walk", "never again", "proud and damp"],
      ],
      "entering an eating contest": [
        ["skip breakfast", "loose trousers", "every Sunday at Gran's"],
        ["heavy", "a bit sick", "ready to lie down"],
      ],
    },
  },
  {
    questions: ["What is your first rule?", "How do you punish troublemakers?"],
    occasions: {
      "captaining a pirate ship": [
        ["I am always right", "share everything", "no whistling"],
        ["a long swim", "make them scrub", "leave them behind"],
      ],
      "leading a school trip": [
        ["stay together", "no singing", "go before we leave"],
        ["they sit next to me", "no lunch", "a letter home"],
      ],
    },
  },
  {
    questions: ["What is your excuse?", "How do you make it right?"],
    occasions: {
      "forgetting an anniversary": [
        ["work has been mad", "I lost track of time", "it's a surprise"],
        ["flowers", "a lot of begging", "an expensive dinner"],
      ],
      "being stopped for speeding": [
        ["I was running late", "I missed the signs", "everyone does it"],
        ["pay up", "cry a little", "promise to change"],
      ],
    },
  },
  {
    questions: ["Where do you hide it?", "Who must never find out?"],
    occasions: {
      "hiding a birthday present": [
        ["under the bed", "in the car", "behind the coats"],
        ["the children", "my other half", "my chatty sister"],
      ],
      "hiding stolen treasure": [
        ["in the garden", "under the floor", "in the freezer"],
        ["the neighbours", "my partner", "the tax office"],
      ],
    },
  },
  {
    questions: ["What do you check first?", "What do you shout?"],
    occasions: {
      "going skydiving": [
        ["the straps", "the weather", "my will"],
        ["I've changed my mind", "Mum!", "don't push me"],
      ],
      "giving birth": [
        ["the bag", "the time", "who is driving"],
        ["get on with it", "this was your idea", "is that normal?"],
      ],
    },
  },
  {
    questions: ["What is the secret ingredient?", "How do you know it worked?"],
    occasions: {
      "brewing a love potion": [
        ["a lock of hair", "moonlight", "one tear"],
        ["they go pink", "a long stare", "they follow me home"],
      ],
      "cooking a very hot chilli": [
        ["chocolate", "time", "something tiny and red"],
        ["they start sweating", "tears", "nobody can speak"],
      ],
    },
  },
  {
    questions: ["What do you need most?", "How do you pass the time?"],
    occasions: {
      "stranded on an island": [
        ["water", "a way out", "a friend"],
        ["talk to myself", "watch the sky", "count things"],
      ],
      "stuck at an airport": [
        ["a charger", "some news", "somewhere to sleep"],
        ["stare at people", "walk in circles", "nap on the floor"],
      ],
    },
  },
  {
    questions: ["How do you blend in?", "What gives you away?"],
    occasions: {
      "working as a spy": [
        ["a newspaper", "nod a lot", "a false name"],
        ["my accent", "the sunglasses", "I know too much"],
      ],
      "crashing a party": [
        ["hold a drink", "say I know Dave", "walk in confidently"],
        ["my full pockets", "the wrong clothes", "nobody knows me"],
      ],
    },
  },
  {
    questions: ["What do you say first?", "What do you offer them?"],
    occasions: {
      "greeting aliens": [
        ["welcome", "have you come far?", "please don't hurt us"],
        ["a cup of tea", "a guided tour", "our leader"],
      ],
      "greeting new neighbours": [
        ["hello there", "staying long?", "you can't park there"],
        ["a cake", "advice about bins", "my ladder"],
      ],
    },
  },
  {
    questions: ["What do you do with your hands?", "What do you regret next day?"],
    occasions: {
      "singing karaoke": [
        ["point at people", "hold on tight", "wave them about"],
        ["the high note", "the video", "going a second time"],
      ],
      "riding a roller coaster": [
        ["up in the air", "cover my eyes", "grab a stranger"],
        ["the photo", "all that screaming", "eating first"],
      ],
    },
  },
  {
    questions: ["What tool do you need?", "What do you say when it goes wrong?"],
    occasions: {
      "performing surgery": [
        ["something sharp", "a good lamp", "tiny scissors"],
        ["nobody saw that", "we have a spare", "is that meant to leak?"],
      ],
      "building flat-pack furniture": [
        ["a hammer", "the little bent one", "a third hand"],
        ["it's upside down", "why is this left over?", "close enough"],
      ],
    },
  },
  {
    questions: ["How do you approach it?", "What is your reward?"],
    occasions: {
      "slaying a dragon": [
        ["from behind", "while it sleeps", "in full armour"],
        ["gold", "a song about me", "staying alive"],
      ],
      "bathing a cat": [
        ["slowly", "with thick gloves", "with a kind voice"],
        ["scars", "a look of hatred", "a nicer smell"],
      ],
    },
  },
  {
    questions: ["What do you want to keep?", "What do you argue about?"],
    occasions: {
      "getting divorced": [
        ["the dog", "my dignity", "the good sofa"],
        ["money", "whose fault it was", "weekends"],
      ],
      "splitting up a rock band": [
        ["the name", "the van", "my hair"],
        ["who did all the work", "the noise", "that night in Berlin"],
      ],
    },
  },
  {
    questions: ["What do you wear on your head?", "What is the worst part of the job?"],
    occasions: {
      "being the monarch": [
        ["something heavy", "a family heirloom", "a lot of sparkle"],
        ["all the waving", "my relatives", "no privacy"],
      ],
      "being a theme park mascot": [
        ["huge ears", "a fixed smile", "something sweaty"],
        ["the photos", "the children", "I can't speak my mind"],
      ],
    },
  },
  {
    questions: ["What do you ask them?", "How can you tell they are lying?"],
    occasions: {
      "questioning a suspect": [
        ["where were you?", "who else was there?", "is this yours?"],
        ["the sweat", "the story changes", "no eye contact"],
      ],
      "waiting up for a teenager": [
        ["what time is it?", "who drove?", "what is that smell?"],
        ["too polite", "their lips move", "they go red"],
      ],
    },
  },
  {
    questions: ["What is your tactic?", "What do you bring home?"],
    occasions: {
      "going fishing": [
        ["sit and wait", "start before dawn", "keep very quiet"],
        ["a tall story", "nothing again", "one old boot"],
      ],
      "trying online dating": [
        ["cast a wide net", "an old photo", "lower my standards"],
        ["a disappointment", "somebody called Kim", "a funny story"],
      ],
    },
  },
  {
    questions: ["What do you tell the passengers?", "What does that button do?"],
    occasions: {
      "flying a plane": [
        ["sit back and relax", "it may get bumpy", "nearly there"],
        ["wheels I think", "calls for coffee", "best not to know"],
      ],
      "taking a driving test": [
        ["hold on", "I meant to do that", "sorry about the bump"],
        ["the wipers", "makes it beep", "opens the back"],
      ],
    },
  },
  {
    questions: ["What do you look for in a home?", "What do you avoid?"],
    occasions: {
      "living as a vampire": [
        ["thick curtains", "a big cellar", "tasty neighbours"],
        ["mornings", "mirrors", "Italian food"],
      ],
      "working the night shift": [
        ["peace and quiet", "a dark bedroom", "a good bed"],
        ["daylight", "the doorbell", "cheerful people"],
      ],
    },
  },
  {
    questions: ["What do you find?", "What do you do with it?"],
    occasions: {
      "excavating a tomb": [
        ["old bones", "a lot of dust", "a warning"],
        ["label it", "call a museum", "put it back and run"],
      ],
      "cleaning out the fridge": [
        ["something ancient", "a mystery jar", "new life"],
        ["sniff it", "bury it", "serve it to guests"],
      ],
    },
  },
  {
    questions: ["What do you say to get ready?", "What hurts afterwards?"],
    occasions: {
      "entering a boxing match": [
        ["I am the greatest", "stay on your feet", "no mercy"],
        ["my ribs", "my face", "everything"],
      ],
      "shopping in the sales": [
        ["elbows out", "in and out fast", "stick to the plan"],
        ["my feet", "my wallet", "my pride"],
      ],
    },
  },
  {
    questions: ["How do you set the mood?", "What answer do you hope for?"],
    occasions: {
      "proposing marriage": [
        ["candles", "soft music", "I kneel"],
        ["yes", "happy tears", "anything but a laugh"],
      ],
      "holding a séance": [
        ["lights off", "we hold hands", "a low voice"],
        ["one knock", "I am here", "I forgive you"],
      ],
    },
  },
  {
    questions: ["What is your big idea?", "Who does the real work?"],
    occasions: {
      "taking over the world": [
        ["a giant laser", "free cheese for all", "start with the moon"],
        ["my minions", "robots", "the cat"],
      ],
      "launching a start-up": [
        ["an app for that", "monthly payments", "change everything"],
        ["the intern", "a computer", "my co-founder"],
      ],
    },
  },
  {
    questions: ["What do you take off?", "What do you try not to do?"],
    occasions: {
      "going through airport security": [
        ["my belt", "my shoes", "my watch"],
        ["make a joke", "look guilty", "beep"],
      ],
      "visiting a sauna": [
        ["everything", "my glasses", "my jewellery"],
        ["stare", "faint", "chat to strangers"],
      ],
    },
  },
  {
    questions: ["How do you get their attention?", "What do you do if one wanders off?"],
    occasions: {
      "herding sheep": [
        ["a whistle", "a big stick", "rattle a bucket"],
        ["send the dog", "count again", "let it go"],
      ],
      "guiding a coach tour": [
        ["an umbrella", "shout", "mention lunch"],
        ["drive on", "try the gift shop", "blame the driver"],
      ],
    },
  },
  {
    questions: ["What do you say about it?", "How much would you pay?"],
    occasions: {
      "viewing modern art": [
        ["very brave", "is it finished?", "I like the space"],
        ["not a penny", "millions apparently", "less than they ask"],
      ],
      "viewing a terrible flat": [
        ["it has character", "is that mould?", "very minimal"],
        ["half my wages", "they should pay me", "too much"],
      ],
    },
  },
  {
    questions: ["What is in your bag?", "How do you get in?"],
    occasions: {
      "delivering as Santa": [
        ["toys", "a long list", "a spare carrot"],
        ["from the roof", "breathe in", "very quietly"],
      ],
      "burgling a house": [
        ["tools", "other people's things", "nothing yet"],
        ["the back window", "the cat flap", "key under the mat"],
      ],
    },
  },
  {
    questions: ["What do you swear?", "Who do you look at?"],
    occasions: {
      "testifying in court": [
        ["to tell the truth", "I wasn't there", "it was dark"],
        ["my lawyer", "the floor", "the one in the wig"],
      ],
      "saying wedding vows": [
        ["to be faithful", "to do my best", "to stay to the end"],
        ["my mother", "the exit", "the one in white"],
      ],
    },
  },
  {
    questions: ["What is the first sign?", "What do you tell your friends?"],
    occasions: {
      "turning into a werewolf": [
        ["hair in new places", "a huge appetite", "a bad temper"],
        ["stay away tonight", "it's only a phase", "lock the door"],
      ],
      "turning fifty": [
        ["hairy ears", "waking at night", "noises when I stand"],
        ["I feel the same", "no fuss please", "I'm staying in"],
      ],
    },
  },
  {
    questions: ["What do you study?", "How would you cheat?"],
    occasions: {
      "sitting an exam": [
        ["old papers", "the short version", "nothing until tonight"],
        ["write on my arm", "look sideways", "a long toilet break"],
      ],
      "playing high-stakes poker": [
        ["faces", "the odds", "their hands"],
        ["up my sleeve", "a small mirror", "a friend who coughs"],
      ],
    },
  },
  {
    questions: ["Which one do you cut?", "What do you say when it is done?"],
    occasions: {
      "defusing a bomb": [
        ["the red one", "the loose one", "whichever is nearest"],
        ["that was close", "you can look now", "is it still ticking?"],
      ],
      "cutting a friend's hair": [
        ["the long bit", "the one sticking out", "all of them"],
        ["don't be angry", "it could be worse", "do you own a hat?"],
      ],
    },
  },
  {
    questions: ["What slows you down?", "What do you do when you get there?"],
    occasions: {
      "climbing Everest": [
        ["the queue", "my knees", "thin air"],
        ["take a photo", "plant a flag", "turn round"],
      ],
      "carrying a sofa upstairs": [
        ["the corners", "my partner", "my back"],
        ["sit down", "order pizza", "swear"],
      ],
    },
  },
  {
    questions: ["What do you call it?", "What if it turns on you?"],
    occasions: {
      "building a robot": [
        ["Version Two", "Kevin", "my masterpiece"],
        ["pull the plug", "run", "blame the parts"],
      ],
      "keeping a pet goat": [
        ["Gerald", "the Destroyer", "my little helper"],
        ["climb a tree", "offer a biscuit", "sell it"],
      ],
    },
  },
  {
    questions: ["What surprises you the most?", "What do you lie about?"],
    occasions: {
      "travelling back in time": [
        ["the smell", "the haircuts", "how young Mum looks"],
        ["where I'm from", "my clothes", "what happens next"],
      ],
      "going to a school reunion": [
        ["how small it all is", "who got rich", "nobody has changed"],
        ["my job", "remembering them", "being happy"],
      ],
    },
  },
  {
    questions: ["What do you grab?", "Who goes first?"],
    occasions: {
      "abandoning ship": [
        ["anything that floats", "my shoes", "the rum"],
        ["the children", "not the captain", "whoever is closest"],
      ],
      "storming a free buffet": [
        ["two plates", "the prawns", "all I can carry"],
        ["Grandma", "me obviously", "the sharpest elbows"],
      ],
    },
  },
];
