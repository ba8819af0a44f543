import "./home.css";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { parseCode } from "../../../shared/party/code.ts";
import { isRefused } from "../../../shared/refusal.ts";
import { goTo } from "../../address.ts";
import { gamesWithoutModes, modesIn } from "../../catalog.ts";
import { clubPasses } from "../../net/clubs.ts";
import { openPartyOnScreen } from "../../net/screen-pass.ts";
import { rememberedMemberships } from "../../net/memberships.ts";
import { latestName } from "../../net/regulars.ts";
import { text } from "../../text.ts";
import { AskButton } from "../../parts/ask.tsx";
import { Field, Form, type Typed } from "../../parts/form.tsx";
import { useTitle } from "../../parts/hooks.ts";
import { LanguageSwitch } from "../../parts/language-switch.tsx";
import { Logo } from "../../parts/logo.tsx";
import { ClubPart } from "../club/club-part.tsx";
import { GamePicture } from "../party/game-picture.tsx";
import { TableTopPicture } from "../table-top/picture.tsx";
import { claimMembership, createParty, joinParty, enterAs, sharersAt } from "./entering.ts";
import { OnNow } from "./on-now.tsx";
import { CLAIM, PersonFields } from "./person-fields.tsx";

const PARTIES_OFFERED = 3;

export function HomePage(): JSX.Element {
  useTitle();
  return (
    <main class="home">
      <header>
        <h1>
          <Logo />
        </h1>
        <p>{text.home.tagline}</p>
      </header>
      <div class="stack">
        <YourParties />
        {clubPasses.read().length > 0 && <ClubPart part="YourClubs" />}
        <Doors />
        <OnNow />
      </div>
      <Shelf />
      <footer class="page-foot">
        <AskButton ask={openOnTv}>{text.tv.open}</AskButton>
        <LanguageSwitch />
      </footer>
    </main>
  );
}

async function openOnTv(): Promise<unknown> {
  const pass = await openPartyOnScreen();
  return isRefused(pass) ? pass : goTo(`tv/${pass.code}`);
}

function Doors(): JSX.Element {
  const { home } = text;
  const joinDoor = useRef<HTMLDivElement>(null);
  const likelyDoor = (): string =>
    joinDoor.current?.querySelector("input")?.value ? "join" : "create";

  async function enter(typed: Typed, door: string | undefined): Promise<unknown> {
    const person = { name: typed("name"), age: typed("age") };
    if (door === "create") return createParty({ ...person, theme: typed("theme") });
    const code = parseCode(typed("code"));
    if (isRefused(code)) return code;
    return door === CLAIM ? claimMembership(code, person.name) : joinParty(code, person);
  }

  return (
    <Form class="card" fields={["name", "age", "theme", "code"]} onSubmit={enter}>
      <PersonFields entersAs={likelyDoor} name={latestName()} />
      <div class="door" ref={joinDoor}>
        <h2>{home.joinHeading}</h2>
        <Field
          name="code"
          label={home.code}
          class="code-field"
          autoCapitalize="characters"
          entersAs={() => "join"}
        />
        <button value="join">{home.join}</button>
      </div>
      <div class="door">
        <h2>{home.hostHeading}</h2>
        <Field
          name="theme"
          label={home.theme}
          placeholder={home.optional}
          entersAs={() => "create"}
        />
        <button class="main" value="create">
          {home.create}
        </button>
      </div>
    </Form>
  );
}

/** One button for each party, which brings back everybody who shared this device there. */
function YourParties(): JSX.Element | null {
  const all = rememberedMemberships();
  const latest = all.filter((it) => it === all.find(({ partyId }) => partyId === it.partyId));
  if (latest.length === 0) return null;
  return (
    <nav class="row" aria-label={text.home.yourParties}>
      {latest.slice(0, PARTIES_OFFERED).map(({ partyId, code, isCodeHidden }) => {
        const { names, people } = sharersAt(partyId);
        return (
          <button key={partyId} type="button" onClick={() => people.forEach(enterAs)}>
            {isCodeHidden ? text.home.continueAs(names) : text.home.backTo(names, code)}
          </button>
        );
      })}
    </nav>
  );
}

function Shelf(): JSX.Element {
  return (
    <section class="shelf">
      <h2>{text.home.gamesHeading}</h2>
      <ul>
        {gamesWithoutModes().map(({ id, cover }) => (
          <Box
            key={id}
            title={cover.title}
            blurb={cover.blurb}
            modes={modesIn(id).map((mode) => mode.cover.title)}
            picture={<GamePicture gameId={id} />}
          />
        ))}
        <Box
          title={text.tableTop.bring}
          blurb={text.tableTop.bringHint}
          picture={<TableTopPicture />}
        />
      </ul>
    </section>
  );
}

interface BoxProps {
  title: string;
  blurb: string;
  picture: JSX.Element;
  modes?: readonly string[];
}

function Box({ modes = [], ...props }: BoxProps): JSX.Element {
  return (
    <li class="card">
      {props.picture}
      <h3>{props.title}</h3>
      <p class="hint">{props.blurb}</p>
      {modes.length > 0 && <p class="party-modes">{text.modes.forTheRoom(modes)}</p>}
    </li>
  );
}
