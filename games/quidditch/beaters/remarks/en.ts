import classic from "../../remarks/en.ts";

export default {
  hit: classic.hit,
  caught: classic.caught,
  collided: classic.collided,
  struck: [
    "{other} swats {who}. I'm having flashbacks.",
    "Parcel for {who}, from {other}. No need to sign.",
    "{other} would like {who} to slow down a bit.",
    "{who}, {other} is thinking of you.",
    "Nice shot, {other}. Never buy a fly swatter.",
    "{who} flew exactly where {other} hoped.",
    "{other} and {who} have really connected.",
    "That one had your name on it, {who}. Spelled right.",
    "{who} receives some feedback from {other}.",
  ],
  ownGoal: [
    "{other}, {who} is on your team. Was.",
    "Friendly fire! {who} isn't feeling the friendly part.",
    "{other} supports {who}. At high speed, in the ribs.",
    "The other team would like to thank {other}.",
    "Perfect aim, {other}. Now let's discuss colours.",
    "{who} calls a team meeting. One item: {other}.",
    "Hit by your own side, {who}. That's family for you.",
  ],
};
