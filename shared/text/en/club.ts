import { isolate } from "../../format.ts";
import { format } from "./format.ts";

const DAY = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium" });
const MOMENT = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" });

function counted(count: number, one: string, many = `${one}s`): string {
  return `${format.number(count)} ${count === 1 ? one : many}`;
}

export const club = {
  day: (iso: string) => DAY.format(new Date(iso)),
  loading: "Leafing through the books…",
  choose: "Choose…",
  yours: "Your clubs",
  lobby: {
    pitch: "The same friends next week, with a table, ratings and records. Tonight's games count.",
    name: "Club name",
    found: "Start the club",
    counts: "Tonight's games count towards the club's table.",
    visit: "Go to the club's page",
  },
  pages: {
    label: "The club's pages",
    table: "Table",
    nights: "Nights",
    records: "Records",
    shelf: "Shelf",
    you: "You",
  },
  tonight: {
    summary: (members: number, nights: number) =>
      `${counted(members, "member")} · ${counted(nights, "night")}`,
    open: "Open tonight's party",
    join: "Join tonight's party",
    joinPlanned: "Join the next party",
    none: "Nobody is here yet. Be the first.",
    there: (theme: string, people: number) =>
      `${isolate(theme)} · ${counted(people, "person", "people")}`,
    startsAt: (iso: string) => MOMENT.format(new Date(iso)),
    who: "Who is playing?",
    howOld: (name: string) => `How old is ${isolate(name)}?`,
    copy: "Copy the club's link",
  },
  table: {
    season: (number: number) => `Season ${number}`,
    player: "Player",
    rating: "Rating",
    points: "Points",
    tally: (played: number, wins: number) => `${counted(played, "game")} · ${counted(wins, "win")}`,
    empty: "The season is wide open. The first game puts somebody on top.",
    organiser: "Organiser",
    former: "Former member",
    erased: "Somebody",
  },
  seasons: {
    heading: "Champions",
    crowned: (season: number, count: number) =>
      `${count === 1 ? "Champion" : "Champions"} of season ${season}`,
    nobody: "Nobody",
    more: (count: number) => `and ${count} more`,
    next: (season: number) => `Season ${season} starts from nothing. Ratings go on.`,
    close: "Close the season",
    question: (season: number) => ({
      title: `Close season ${season}?`,
      warning: "Whoever leads is crowned, and the table starts again. This cannot be undone.",
      yes: "Crown the champion",
    }),
  },
  person: {
    games: "Games",
    wins: "Wins",
    allSeasons: "Through all seasons",
    streak: (wins: number) => `${wins} wins in a row`,
    course: "Rating, night by night",
    courseInWords: (nights: number, latest: string, low: string, high: string) =>
      `After ${counted(nights, "night")} the rating is ${latest}. Its lowest was ${low}, and its highest ${high}.`,
    noCourse: "The line starts with the first game.",
    attendance: "Attendance",
    attended: (came: number, all: number) => `${format.number(came)} of ${counted(all, "night")}`,
    lately: (came: number, all: number) => `Came to ${came} of the latest ${all}`,
    rivals: "Head to head",
    against: (ahead: number, behind: number) => `${ahead} ahead, ${behind} behind`,
  },
  nights: {
    none: "No nights yet. The first game starts one.",
    size: (games: number, people: number) =>
      `${counted(games, "game")} · ${counted(people, "person", "people")}`,
    more: (left: number) => `Show earlier nights (${format.number(left)})`,
    tableTops: "Table-top results",
    correct: "Correct",
    correctGame: (title: string) => `Correct ${isolate(title)}`,
    question: (title: string) => ({
      title: `Who won ${isolate(title)}?`,
      warning: "This replaces the result. The table, the ratings and the crowns follow.",
      yes: "Correct the result",
    }),
  },
  records: {
    none: "No records yet. Play a race, and set the first.",
    back: "Back to the records",
  },
  debts: {
    heading: "Unpaid from earlier nights",
    owes: (from: string, to: string, amount: string) =>
      `${isolate(from)} owes ${isolate(to)} ${amount}`,
    paid: "Paid",
    tick: (debt: string) => `Paid: ${debt}`,
    question: (debt: string) => ({
      title: "Has it been paid?",
      warning: `${debt}. Once it is ticked off, the club forgets it.`,
      yes: "It is paid",
    }),
  },
  shelf: {
    games: "Table-top games",
    noGames: "Bring a table-top game to a party, and the club keeps it for the next.",
    box: (least: number, most: number, minutes: number) =>
      `${least === most ? least : `${least}–${most}`} players · ${minutes} min`,
    prompts: "Prompts",
    noPrompts: "Write prompts at a party, and the club keeps them for the next.",
    count: (count: number) => counted(count, "prompt"),
    own: (count: number) => `Yours (${count})`,
    takeBack: (what: string) => `Take back ${isolate(what)}`,
    takeBackQuestion: (what: string) => ({
      title: "Take it off the shelf?",
      warning: `“${isolate(what)}” will not come to the club's next party.`,
      yes: "Take it back",
    }),
    clear: "Remove all",
    clearQuestion: (game: string) => ({
      title: `Remove the prompts for ${game}?`,
      warning: "Everybody's prompts for this game leave the club for good.",
      yes: "Remove them",
    }),
  },
  you: {
    link: "Your private link",
    linkHint: "It makes another phone you, so show it to nobody.",
    nudge: "Keep your private link. If you lose this browser, it is an organiser's only way back.",
    goKeep: "Get my link",
    show: "Show my private link",
    hide: "Hide it",
    copy: "Copy my private link",
    qrCode: "QR code of your private link",
    name: "Name in the club",
    rename: "Rename",
    renamed: (name: string) => `The name is now ${isolate(name)}.`,
    sharers: "Also on this device",
    signOut: "Sign out other devices",
    signedOut: "Only this device is you now.",
    signOutQuestion: {
      title: "Sign out your other devices?",
      warning: "They are shut out of the club, and the private links made on them stop working.",
      yes: "Sign them out",
    },
    erase: "Erase me",
    eraseQuestion: {
      title: "Erase yourself from the club?",
      warning:
        "Your name, face, age, words, drawings, prompts and records are deleted for good. Debts both ways are forgotten.",
      yes: "Erase for good",
    },
    heirTakesOver: "The longest-standing member becomes the organiser.",
    clubGoesToo: "You are the last member, so the club is deleted too.",
    export: "Export the club",
    exportAs: (type: string) => `Export as ${type}`,
  },
  door: {
    heading: "Come into the club",
    hint: "This browser is not in the club, or the club is gone.",
    newcomer: "New here?",
    codeHint: "Ask a member for the code of tonight's party. Joining it makes you a member too.",
    toParty: "Go to the party",
    member: "A member on a new phone?",
    paste: "Paste your private link",
    pasteHint: "One with an old address works too.",
    enter: "Go in",
    notALink: "That is not a private link. One has a # in it, and a long key after that.",
    deadLink: "That private link no longer works.",
    ask: "Ask the organiser",
    waiting: "You have asked. This page lets you in as soon as the organiser says yes.",
    declined: "The organiser did not let you in.",
    lostLink:
      "Organiser, and no link? Whoever runs this server can name another organiser, who then lets you in. The manual's page on clubs says how.",
    switchQuestion: (current: string, next: string) => ({
      title: `Continue as ${isolate(next)}?`,
      warning:
        current === next
          ? `This browser is another ${isolate(current)} in the club, who is signed out here.`
          : `This browser is ${isolate(current)} in the club. The link makes it ${isolate(next)}.`,
      yes: "Switch",
    }),
  },
  organiser: {
    asks: (name: string) => `${isolate(name)} asks to come in`,
    whoIsIt: "Who is it?",
    ifNew: "Somebody new? Decline, and send them the code of tonight's party.",
    letIn: "Let in",
    decline: "Decline",
    letInQuestion: (name: string) => ({
      title: `Is it really ${isolate(name)}?`,
      warning: `Whoever asked can then read the club, and do all that ${isolate(name)} can.`,
      yes: "Yes, let in",
    }),
    heading: "As organiser",
    hint: "To rename, merge or remove somebody, or to hand over, tap them in the table.",
    former: "Former members",
    renameClub: "Rename the club",
    sameAs: "The same person as",
    merge: "Merge",
    mergeQuestion: (name: string, into: string) => ({
      title: `Merge ${isolate(name)} into ${isolate(into)}?`,
      warning: `${isolate(into)} gets the results and devices of both. This cannot be undone.`,
      yes: "Merge them",
    }),
    handOver: "Make organiser",
    handOverQuestion: (name: string) => ({
      title: `Make ${isolate(name)} the organiser?`,
      warning: `You stop being the organiser, and only ${isolate(name)} can hand it back.`,
      yes: "Hand over",
    }),
    remove: "Remove from the club",
    removeQuestion: (name: string) => ({
      title: `Remove ${isolate(name)} from the club?`,
      warning: "Their devices and links are shut out. Their past results stand.",
      yes: "Remove",
    }),
    erase: "Erase",
    eraseQuestion: (name: string) => ({
      title: `Erase ${isolate(name)}?`,
      warning:
        "Their name, face, age, words, drawings, prompts and records are deleted for good. Debts both ways are forgotten.",
      yes: "Erase for good",
    }),
    delete: "Delete the club",
    deleteQuestion: (name: string) => ({
      title: `Delete ${isolate(name)}?`,
      warning: "Its people, nights, records and debts are deleted for everybody, and for good.",
      yes: "Delete for good",
    }),
  },
};
