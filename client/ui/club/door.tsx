import type { ComponentChildren, JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { ClubPass } from "../../../shared/club/view.ts";
import { parseCode } from "../../../shared/party/code.ts";
import { isRefused } from "../../../shared/refusal.ts";
import { goTo, ROOT } from "../../address.ts";
import { knock } from "../../net/knock.ts";
import { latestName } from "../../net/regulars.ts";
import { AS_TYPED, Field, Form, type Typed } from "../../parts/form.tsx";
import { useTitle } from "../../parts/hooks.ts";
import { LanguageSwitch } from "../../parts/language-switch.tsx";
import { Logo } from "../../parts/logo.tsx";
import { text } from "../../text.ts";
import { keepSpare, tokenIn } from "./passes.ts";
import { words } from "./words.ts";

interface Props {
  clubId: string;
  /** For the organiser's answer. */
  isWaiting: boolean;
  onAsked: () => Promise<void>;
  onPaste: (token: string | undefined) => void;
  children: ComponentChildren;
}

/** The club's link may have got anywhere, so it gives away no party's code. */
async function goToParty(typed: Typed): Promise<unknown> {
  const code = parseCode(typed("code"));
  return isRefused(code) ? code : goTo(`p/${code}`);
}

/** All that somebody without a pass sees. */
export function Door({ clubId, isWaiting, onAsked, onPaste, children }: Props): JSX.Element {
  const { door } = words;
  const [isNoLink, setNoLink] = useState(false);
  const hasWaited = useRef(false);
  hasWaited.current ||= isWaiting;
  useTitle();

  async function ask(typed: Typed): Promise<unknown> {
    const pass = await knock<ClubPass>(`clubs/${clubId}/claims`, { name: typed("name") });
    if (isRefused(pass)) return pass;
    keepSpare(pass.clubToken);
    return onAsked();
  }
  async function paste(typed: Typed): Promise<void> {
    const token = tokenIn(typed("link"));
    setNoLink(!token);
    onPaste(token);
  }

  return (
    <main class="invitation">
      <Logo />
      <header>
        <h1>{door.heading}</h1>
        <p class="hint">{door.hint}</p>
      </header>
      {children}
      <Form class="card" fields={["code"]} onSubmit={goToParty}>
        <h2>{door.newcomer}</h2>
        <p class="hint">{door.codeHint}</p>
        <div class="inline">
          <Field
            name="code"
            label={text.home.code}
            class="code-field"
            autoCapitalize="characters"
          />
          <button class="main">{door.toParty}</button>
        </div>
      </Form>
      {isWaiting ? (
        <p class="card club-notice" role="status">
          {door.waiting}
        </p>
      ) : (
        <Form class="card" fields={["name"]} onSubmit={ask}>
          <h2>{door.member}</h2>
          {hasWaited.current && (
            <p class="alert" role="alert">
              {door.declined}
            </p>
          )}
          <Field
            name="name"
            label={text.home.name}
            defaultValue={latestName()}
            autoCapitalize="words"
          />
          <button>{door.ask}</button>
        </Form>
      )}
      <Form class="card" onSubmit={paste}>
        <Field name="link" label={door.paste} hint={door.pasteHint} {...AS_TYPED} />
        {isNoLink && (
          <p class="alert" role="alert">
            {door.notALink}
          </p>
        )}
        <button>{door.enter}</button>
        <p class="hint">{door.lostLink}</p>
      </Form>
      <footer class="page-foot">
        <a class="button" href={ROOT}>
          {text.home.goHome}
        </a>
        <LanguageSwitch />
      </footer>
    </main>
  );
}
