import "./person.css";
import type { JSX } from "preact";
import type { CareerView, ClubPerson } from "../../../shared/club/view.ts";
import { isRefused } from "../../../shared/refusal.ts";
import { badgeLook } from "../../badges.ts";
import { Badge } from "../../parts/badge.tsx";
import { text } from "../../text.ts";
import { useClub, useReading } from "./club.ts";
import { RatingCourse } from "./course.tsx";
import { PersonDeeds } from "./organiser.tsx";
import { Card, ClubLink, Portrait, Unread } from "./parts.tsx";
import { words } from "./words.ts";

const NIGHTS_DOTTED = 26;
const LEAST_STREAK = 2;

export function PersonPage({ person }: { person: ClubPerson }): JSX.Element {
  const { club, isOrganiser } = useClub();
  const career = useReading<CareerView>(`/people/${person.id}`, club.table);
  if (!career || isRefused(career)) return <Unread reply={career} />;
  const figures = [
    [words.table.rating, career.rating],
    [words.table.points, career.points],
    [words.person.games, career.played],
    [words.person.wins, career.wins],
  ] as const;
  return (
    <div class="stack" style={{ "--own": badgeLook(person.badge).colour }}>
      <section class="card club-person">
        <Portrait person={person} mood="yes" />
        <h2 dir="auto">{person.name}</h2>
        <p class="row">
          {person.id === club.organiserId && <span class="tag">{words.table.organiser}</span>}
          {!person.isMember && <span class="tag">{words.table.former}</span>}
          {career.streak >= LEAST_STREAK && (
            <span class="tag warm">{words.person.streak(career.streak)}</span>
          )}
        </p>
        <dl>
          {figures.map(([label, figure]) => (
            <div key={label}>
              <dt class="hint">{label}</dt>
              <dd>{text.format.number(figure)}</dd>
            </div>
          ))}
        </dl>
        <p class="hint">{words.person.allSeasons}</p>
      </section>
      <Card heading={words.person.course}>
        <RatingCourse course={career.course} />
      </Card>
      <Attendance course={career.course} />
      <Rivals rivals={career.rivals} />
      {isOrganiser && <PersonDeeds person={person} />}
    </div>
  );
}

function Attendance({ course }: Pick<CareerView, "course">): JSX.Element | null {
  const { nights } = useClub().club;
  if (nights.length === 0) return null;
  const attended = new Set(course.map(({ nightId }) => nightId));
  const lately = nights.slice(0, NIGHTS_DOTTED).map(({ id }) => attended.has(id));
  const inWords = words.person.lately(lately.filter(Boolean).length, lately.length);
  return (
    <Card heading={words.person.attendance}>
      <p>{words.person.attended(course.length, nights.length)}</p>
      <div class="club-dots" role="img" aria-label={inWords}>
        {lately.toReversed().map((wasThere, at) => (
          <i key={at} class={wasThere ? "there" : undefined} />
        ))}
      </div>
    </Card>
  );
}

function Rivals({ rivals }: Pick<CareerView, "rivals">): JSX.Element | null {
  const { club } = useClub();
  const rows = rivals.flatMap(({ personId, ahead, behind }) => {
    const rival = club.people.find(({ id }) => id === personId);
    return rival ? { rival, ahead, behind } : [];
  });
  if (rows.length === 0) return null;
  return (
    <Card heading={words.person.rivals}>
      <ul class="club-rows">
        {rows.map(({ rival, ahead, behind }) => (
          <li key={rival.id}>
            <ClubLink to={`people/${rival.id}`}>
              <Badge badge={rival.badge} face={rival.face} />
              <span class="club-what">
                <bdi>{rival.name}</bdi>
                <span class="club-tug" aria-hidden="true">
                  <i style={{ width: `${(100 * ahead) / (ahead + behind)}%` }} />
                </span>
                <small class="hint">{words.person.against(ahead, behind)}</small>
              </span>
            </ClubLink>
          </li>
        ))}
      </ul>
    </Card>
  );
}
