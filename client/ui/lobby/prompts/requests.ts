import type {
  PromptFields,
  PromptReplies,
  PromptRequest,
} from "../../../../shared/party/prompts.ts";
import type { Refused } from "../../../../shared/refusal.ts";
import type { LocalMember } from "../../../net/local-member.ts";

/** Each is safe to send twice as it is, so none needs a `requestId`. */
export function askAboutPrompts<Name extends PromptRequest>(
  { link }: LocalMember,
  name: Name,
  fields: PromptFields<Name>,
): Promise<PromptReplies[Name] | Refused> {
  return link.request(name, fields) as Promise<PromptReplies[Name] | Refused>;
}
