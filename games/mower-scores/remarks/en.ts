export default {
  entered: [
    "{who} has entered, with an actual mower. Outdoors!",
    "{who} is on the list. The lawn has been informed.",
    "Welcome, {who}. Engines, blades, what could go wrong?",
    "{who} signs up. The hedge takes a step back.",
    "{who} will race a garden tool. On purpose.",
    "Another mower! Do you have headlights, {who}?",
  ],
  timed: [
    "A time for {who}. The stopwatch stayed awake.",
    "{who} is on the board, and smells of grass.",
    "That's in the books, {who}. Books are delicious.",
    "{who} has a time. The lawn has a haircut.",
    "Noted, {who}. The dandelions demand a recount.",
    "{who}, timed to the thousandth. On a lawnmower.",
    "It's official: {who} went round.",
    "I'd have flown it, {who}. But well mown.",
    "{who} posts a time. The neighbours post a complaint.",
    "Time recorded. You can stop vibrating now, {who}.",
  ],
  withdrawn: [
    "{who} withdraws. Somewhere, a daisy weeps with relief.",
    "{who} leaves the list, unbeaten.",
    "{who} is out. The shed was calling.",
  ],
};
