import "./view.css";
import type { JSX } from "preact";
import { ROOT } from "../../address.ts";
import { Face } from "../../kit/parts/face.tsx";
import { text } from "../../text.ts";
import { AwardCard, WorkCard } from "./cards.tsx";
import { Crown, MOST_CROWNED } from "./crown.tsx";
import { SavePicture } from "./save.tsx";
import type { Told } from "./tell.ts";
import { words } from "./words.ts";

/** A whole recap. It needs no party, so it can show one that was kept. */
export function RecapView({ told }: { told: Told }): JSX.Element {
  const { champions, works, awards, unawarded, games } = told;
  return (
    <div class="recap">
      <div class="recap-champion">
        <p class="hint">
          <bdi>{told.theme}</bdi> · {told.date}
        </p>
        <div>
          {champions.slice(0, MOST_CROWNED).map(({ badge, face }, at) => (
            <div key={at}>
              <Crown />
              <Face badge={badge} face={face} mood="cheering" />
            </div>
          ))}
        </div>
        <strong>{told.headline}</strong>
        <p>{told.subline}</p>
      </div>
      <SavePicture told={told} />
      <Part heading={words.works}>
        {works.map((work, at) => (
          <WorkCard key={at} {...work} />
        ))}
      </Part>
      <Part heading={words.awards}>
        {awards.map((award, at) => (
          <AwardCard key={at} {...award} />
        ))}
      </Part>
      <Part heading={words.alsoThere}>
        {unawarded.map(({ name, badge, face }, at) => (
          <div key={at} class="recap-credit">
            <Face badge={badge} face={face} mood="ready" />
            <bdi>{name}</bdi>
          </div>
        ))}
      </Part>
      <Part heading={words.games}>
        {games.map(({ title, winners, matchId }, at) => (
          <div key={at} class="recap-game">
            <p>
              <bdi>{title}</bdi> <span class="hint">{winners}</span>
            </p>
            {matchId && (
              <a
                href={`${ROOT}watch/${matchId}`}
                target="_blank"
                rel="noreferrer"
                aria-label={words.replayOf(title)}
              >
                {text.replay.heading}
              </a>
            )}
          </div>
        ))}
      </Part>
    </div>
  );
}

function Part({
  heading,
  children,
}: {
  heading: string;
  children: JSX.Element[];
}): JSX.Element | null {
  if (children.length === 0) return null;
  return (
    <div>
      <h3>{heading}</h3>
      <ul aria-label={heading}>
        {children.map((child, at) => (
          <li key={at}>{child}</li>
        ))}
      </ul>
    </div>
  );
}
