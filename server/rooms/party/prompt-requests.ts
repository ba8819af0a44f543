import type { PromptRules } from "../../../shared/kit/contract.ts";
import { findGame, promptRulesOf } from "../../../shared/party/board-games.ts";
import { mutedIdsOf, type Party, type Person } from "../../../shared/party/party.ts";
import { PROMPT_FIELDS } from "../../../shared/party/prompts.ts";
import type { PromptFields, PromptReplies, PromptRequest } from "../../../shared/party/prompts.ts";
import { isRefused, refuse, type Refused } from "../../../shared/refusal.ts";
import type { OwnPrompts } from "./own-prompts.ts";
import { PackParts } from "./pack-parts.ts";

export const PROMPT_REQUESTS = Object.keys(PROMPT_FIELDS) as PromptRequest[];
const FOR_THE_HOST = new Set<PromptRequest>(["load-pack", "remove-pack", "save-pack"]);

interface Asker {
  party: Party;
  person: Person;
  rules: Pick<PromptRules<unknown, unknown>, "parse">;
}

type Replies = {
  [Name in PromptRequest]: (
    asker: Asker,
    fields: PromptFields<Name>,
  ) => Promise<PromptReplies[Name] | Refused>;
};

/** Who may do what with a party's own prompts. No text is sent but to its author, or to the host. */
export class PromptRequests {
  private readonly replies: Replies;

  constructor(prompts: OwnPrompts) {
    const parts = new PackParts();
    this.replies = {
      async "add-prompt"({ person, rules }, { gameId, text }) {
        if (person.isMuted) return refuse({ code: "muted" });
        const prompt = rules.parse(text);
        return isRefused(prompt) ? prompt : prompts.write(person.id, gameId, prompt);
      },
      "take-back-prompt": ({ person }, { gameId, text }) =>
        prompts.takeBack(person.id, gameId, text),
      "list-prompts": async ({ party, person }, { gameId }) => ({
        prompts: prompts.writtenBy(person.id, gameId).map(({ text }) => text),
        fromPacks: person.id === party.hostId ? prompts.fromPacks(gameId).length : 0,
      }),
      async "load-pack"({ party, person, rules }, part) {
        if (person.isMuted) return refuse({ code: "muted" });
        const pack = parts.take(person.id, part, rules);
        if (!Array.isArray(pack)) return pack;
        return prompts.addPack(person.id, part.gameId, pack, mutedIdsOf(party));
      },
      "remove-pack": (_asker, { gameId }) => prompts.removePacks(gameId),
      "save-pack": async ({ party }, { gameId }) => ({
        prompts: [...prompts.inPlay(gameId, mutedIdsOf(party)).values()],
      }),
    };
  }

  async answer<Name extends PromptRequest>(
    party: Party,
    person: Person,
    name: Name,
    sent: unknown,
  ): Promise<PromptReplies[Name] | Refused> {
    if (FOR_THE_HOST.has(name) && person.id !== party.hostId) return refuse({ code: "host-only" });
    const { data } = PROMPT_FIELDS[name].safeParse(sent);
    if (!data) return refuse({ code: "bad-request" });
    if (!findGame(party, data.gameId)) return refuse({ code: "no-such-game" });
    const rules = promptRulesOf(party, data.gameId);
    if (!rules) return refuse({ code: "no-prompts" });
    return this.replies[name]({ party, person, rules }, data as PromptFields<Name>);
  }
}
