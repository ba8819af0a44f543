import classic from "../../remarks/en.ts";

export default {
  bust: classic.bust,
  lose: classic.lose,
  natural: classic.natural,
  dealerBust: classic.dealerBust,
  allIn: [
    "{who} is all in. Straight at the bulb. I'm so proud.",
    "Everything, {who}? Even the little ones?",
    "{who} has put every egg in the basket, then thrown it.",
    "All in from {who}. It saves counting.",
    "{who} has no plan B. Nor chips for one.",
    "{who} bets the lot. Somebody hold my wings.",
  ],
  broke: [
    "{who} gets a top-up. We'll call it a grant.",
    "The house found {who} some chips down the sofa.",
    "{who} is rescued. Too charming to fail.",
    "Fresh chips for {who}. Try keeping these.",
  ],
  deposed: [
    "{who} loses the lead. It was only borrowed.",
    "{other} takes the throne. Still warm from {who}.",
    "{who} steps down to spend more time with us.",
    "The reign of {who} is over. I blinked.",
    "{who}, {other} is in your seat.",
  ],
  overtook: [
    "{who} passes {other}, without indicating.",
    "That draught, {other}, was {who} going by.",
    "{who} is climbing. Curtains are easier, I find.",
    "{who} squeezes past {other}. Excuse me, thank you.",
  ],
};
