import classic from "../../remarks/en.ts";

export default {
  fell: classic.fell,
  wormhole: classic.wormhole,
  dry: classic.dry,
  pushed: [
    "{other} put {who} in a black hole. Who's driving home?",
    "{who}, it was {other}. I don't do secrets.",
    "{other} helps {who} explore the inside of a hole.",
    "{who} has started a list. It says {other}.",
    "In space, everyone can hear {who} sigh.",
    "{other} says the finger slipped, {who}.",
    "No birthday card from {who} this year, {other}.",
    "{who} didn't fall. {who} was delivered.",
  ],
  boosted: [
    "{other} shot {who} into a wormhole. Worst enemy ever.",
    "{who} thanks {other} for the lift.",
    "Sabotage by {other}. Five stars, says {who}.",
    "With enemies like {other}, {who} needs no engine.",
    "{who} gets shot, forwards. Do it again!",
  ],
  denied: [
    "{who} touched the Finish. That's me and the lampshade.",
    "Put the speech away, {who}. {other} objects.",
    "{who} could smell the Finish. {other} shut the window.",
    "So close, {who}. There was glass in the way.",
    "{who} had one foot in the door. {other} had the door.",
  ],
  robbed: [
    "That was your wormhole, {who}. {other} cancelled it.",
    "{who} misses the wormhole. A replacement bus is coming.",
    "{other} saves {who} from the dangers of success.",
    "Wave to the shortcut, {who}.",
  ],
  saved: [
    "{other} just rescued {who}. By accident, with a cannon.",
    "{who} is shot to safety. How embarrassing for {other}.",
    "The black hole had laid a place for {who}.",
    "Saved by spite. Lucky {who}.",
  ],
  home: [
    "{who} is home, despite having friends.",
    "{who} lands. Please don't count the dents.",
    "{who} made it. Somebody wasn't aiming.",
    "Over the line goes {who}, lightly smoking.",
    "{who} finishes, and forgives nobody.",
    "{who} has docked. Put the kettle on.",
  ],
};
