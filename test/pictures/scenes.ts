import { setTimeout as pause } from "node:timers/promises";
import type { LostSecret } from "../../games/lost-property/rules/view.ts";
import type { ShowView } from "../../games/yes-but/rules/view.ts";
import type { TurfView } from "../../games/mower/turf-war/rules/schema.ts";
import { inputFor } from "../../shared/kit/live/input.ts";
import { unpackView } from "../../shared/match/unpack-view.ts";
import { openLive } from "../support/live.ts";
import { timeUp } from "../support/phase-clock.ts";
import { act, phaseOn, secretOn } from "../support/shows.ts";
import { until } from "../support/until.ts";
import { photograph, type Night } from "./night.ts";
import { drawSnail } from "./snail.ts";

const SNACKS = { Crisps: "2.50", Lemonade: "3", "Cinnamon buns": "6" };
const OFFERS = [
  "Lift a bus as if it were a biscuit",
  "Never queue for anything again",
  "Speak every language there is",
  "Free holidays for life",
  "Always find a parking space",
  "Wake up rested every morning",
  "Your toast never lands butter side down",
];
const CATCHES = [
  "a goose follows you everywhere and takes notes",
  "you must announce it by trumpet",
  "your knees narrate your day",
  "your dentist moves in with you",
  "every door says your middle name",
  "your shoes squeak the national anthem",
];
/** Whichever Ada is dealt, the others are the lies. */
const LABELS = [
  "snail with an upstairs",
  "granny flat, to go",
  "last house in the race",
  "very small caravan",
  "slow-moving estate agent",
  "cinnamon bun with a chimney",
  "second-class delivery",
];
/** For a TV to play out the beats that were hurried past, or a drawing stroke by stroke. */
const REVEAL_MS = 4000;
const MOWING_SECONDS = 20;

export async function showLobby({ friends, tv }: Night): Promise<Buffer> {
  for (const [at, [description, cost]] of Object.entries(SNACKS).entries()) {
    await friends[at]!.lobby.do("add-snack", { description, cost });
  }
  return photograph(tv);
}

export async function showYesBut(night: Night) {
  const prompts = OFFERS.map((offer) => `${offer}, but ___`);
  const tabs = await night.startShow("yes-but", prompts);
  const view = () => unpackView(tabs[0]!.state).view as ShowView;
  for (const [seat, tab] of tabs.entries()) {
    await act(tab, seat, { kind: "write", text: CATCHES[seat] });
  }
  await timeUp();
  await night.phone.sees("Would you take it?");
  const phone = await photograph(night.phone);

  for (const [seat, tab] of tabs.entries()) {
    await act(tab, seat, { kind: "vote", yes: seat % 2 === 0, expectsYes: seat < 4 });
  }
  await night.phone.press("Yes");
  await night.phone.press("Most say yes");
  await until(() => view().beat !== "vote");
  while (view().beat !== "points") {
    await timeUp();
    await tabs[0]!.catchUp();
  }
  await pause(REVEAL_MS);
  const tv = await photograph(night.tv);
  await night.endMatch();
  return { tv, phone };
}

export async function showLostProperty(night: Night) {
  const tabs = await night.startShow("lost-property", LABELS);
  await drawSnail(night.phone);
  const phone = await photograph(night.phone);
  const lies = tabs.map((tab) => (secretOn(tab) as LostSecret).prompt);
  await night.phone.press("Hand in");
  await until(() => !tabs[0]!.state.seats.at(-1)?.isDue);
  await timeUp();
  for (const [seat, tab] of tabs.entries()) {
    await until(() => phaseOn(tab) === "label");
    await act(tab, seat, { kind: "label", text: lies[seat] });
  }
  await night.tv.sees("Which label is true?");
  await pause(REVEAL_MS);
  const tv = await photograph(night.tv);
  await night.endMatch();
  return { tv, phone };
}

export async function showTurfWar(night: Night): Promise<Buffer> {
  const [host] = night.friends;
  await host.lobby.do("pick-game", { gameId: "mower", mode: "turf-war" });
  await host.lobby.do("start");
  const opening = night.friends.map((friend) =>
    openLive<TurfView>(night.server, host.matchId, friend),
  );
  const tabs = (await Promise.all(opening)).map((tab) => tab.sit());
  await until(() => tabs[0]!.view.phase === "mowing", 90_000);
  for (let second = 0; second < MOWING_SECONDS; second++) {
    for (const [seat, tab] of tabs.entries()) {
      const angle = seat * 2.4 + second * (0.5 + seat / 10);
      tab.input = inputFor(Math.cos(angle), Math.sin(angle), false);
    }
    await pause(1000);
  }
  const tv = await photograph(night.tv);
  await night.endMatch();
  return tv;
}
