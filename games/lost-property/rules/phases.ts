import { inPhases } from "#kit/rules";
import type { LostAction } from "./actions.ts";
import type { LostEvent } from "./events.ts";
import { awardPrize, entriesIn, takeVote, yetToVote } from "./gallery.ts";
import { begin, itemInHand, yetToAnswer, type Office } from "./office.ts";
import { toLabelBy } from "./rota.ts";
import { closeDrawing, closeRound, closeVerdict, openGuessing, openReveal } from "./round.ts";
import { takeDrawing, takeGuess, takeLabel } from "./round.ts";

export const phases = inPhases<Office, LostAction, LostEvent>({
  draw: { seconds: 60, due: yetToAnswer, apply: takeDrawing, end: closeDrawing },
  label: {
    seconds: 40,
    due: (office) => yetToAnswer(office).filter((seat) => toLabelBy(office, seat) >= 0),
    apply: takeLabel,
    end: openGuessing,
  },
  guess: {
    seconds: 20,
    due: (office) =>
      yetToAnswer(office).filter((seat) => seat !== itemInHand(office).drawing.artist.seat),
    apply: takeGuess,
    end: openReveal,
  },
  lie: { seconds: 5.5, end: closeVerdict },
  truth: { seconds: 7, end: closeVerdict },
  standings: { seconds: 8, end: closeRound },
  gallery: {
    seconds: ({ gallery }) => 25 + Math.ceil(gallery.length / 2),
    due: yetToVote,
    apply: takeVote,
    choices: (office) => entriesIn(office).length,
    applyVotes(office, counts) {
      office.crowdVotes = [...counts];
      return [];
    },
    end: awardPrize,
  },
  prize: {
    seconds: 7,
    end(office) {
      begin(office, "over");
      return [];
    },
  },
});
