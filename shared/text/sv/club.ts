import { isolate } from "../../format.ts";
import type { club as english } from "../en/club.ts";
import { format } from "./format.ts";

const DAY = new Intl.DateTimeFormat("sv-SE", { dateStyle: "medium" });
const MOMENT = new Intl.DateTimeFormat("sv-SE", { dateStyle: "medium", timeStyle: "short" });

function counted(count: number, one: string, many: string): string {
  return `${format.number(count)} ${count === 1 ? one : many}`;
}

const nightsOf = (count: number): string => counted(count, "kväll", "kvällar");
const peopleOf = (count: number): string => counted(count, "person", "personer");

export const club: typeof english = {
  day: (iso) => DAY.format(new Date(iso)),
  loading: "Bläddrar i böckerna…",
  choose: "Välj…",
  yours: "Dina klubbar",
  lobby: {
    pitch: "Samma gäng nästa vecka, med tabell, rating och rekord. Kvällens spel räknas.",
    name: "Klubbens namn",
    found: "Starta klubben",
    counts: "Kvällens spel räknas in i klubbens tabell.",
    visit: "Gå till klubbens sida",
  },
  pages: {
    label: "Klubbens sidor",
    table: "Tabell",
    nights: "Kvällar",
    records: "Rekord",
    shelf: "Hylla",
    you: "Du",
  },
  tonight: {
    summary: (members, nights) =>
      `${counted(members, "medlem", "medlemmar")} · ${nightsOf(nights)}`,
    open: "Öppna kvällens fest",
    join: "Gå med i kvällens fest",
    joinPlanned: "Gå med i nästa fest",
    none: "Ingen är här än. Bli först.",
    there: (theme, people) => `${isolate(theme)} · ${peopleOf(people)}`,
    startsAt: (iso) => MOMENT.format(new Date(iso)),
    who: "Vem ska spela?",
    howOld: (name) => `Hur gammal är ${isolate(name)}?`,
    copy: "Kopiera klubbens länk",
  },
  table: {
    season: (number) => `Säsong ${number}`,
    player: "Spelare",
    rating: "Rating",
    points: "Poäng",
    tally: (played, wins) => `${format.number(played)} spel · ${counted(wins, "vinst", "vinster")}`,
    empty: "Säsongen är helt öppen. Första spelet sätter någon i topp.",
    organiser: "Ordförande",
    former: "Tidigare medlem",
    erased: "Någon",
  },
  seasons: {
    heading: "Mästare",
    crowned: (season) => `Mästare säsong ${season}`,
    nobody: "Ingen",
    more: (count) => `och ${count} till`,
    next: (season) => `Säsong ${season} börjar från noll. Ratingen följer med.`,
    close: "Avsluta säsongen",
    question: (season) => ({
      title: `Avsluta säsong ${season}?`,
      warning: "Den som leder kröns, och tabellen börjar om. Det går inte att ångra.",
      yes: "Krön mästaren",
    }),
  },
  person: {
    games: "Spel",
    wins: "Vinster",
    allSeasons: "Alla säsonger sammanlagt",
    streak: (wins) => `${wins} vinster i rad`,
    course: "Rating, kväll för kväll",
    courseInWords: (nights, latest, low, high) =>
      `Efter ${nightsOf(nights)} är ratingen ${latest}. Som lägst var den ${low}, och som högst ${high}.`,
    noCourse: "Kurvan börjar med första spelet.",
    attendance: "Närvaro",
    attended: (came, all) => `${format.number(came)} av ${nightsOf(all)}`,
    lately: (came, all) => `Var med på ${came} av de senaste ${all}`,
    rivals: "Inbördes möten",
    against: (ahead, behind) => `${ahead} före, ${behind} efter`,
  },
  nights: {
    none: "Inga kvällar än. Den första börjar med ett spel.",
    size: (games, people) => `${format.number(games)} spel · ${peopleOf(people)}`,
    more: (left) => `Visa tidigare kvällar (${format.number(left)})`,
    tableTops: "Resultat i brädspel",
    correct: "Rätta",
    correctGame: (title) => `Rätta ${isolate(title)}`,
    question: (title) => ({
      title: `Vem vann ${isolate(title)}?`,
      warning: "Det här ersätter resultatet. Tabellen, ratingen och kronorna följer med.",
      yes: "Rätta resultatet",
    }),
  },
  records: {
    none: "Inga rekord än. Kör ett lopp och sätt det första.",
    back: "Tillbaka till rekorden",
  },
  debts: {
    heading: "Obetalt från tidigare kvällar",
    owes: (from, to, amount) => `${isolate(from)} är skyldig ${isolate(to)} ${amount}`,
    paid: "Betalt",
    tick: (debt) => `Betalt: ${debt}`,
    question: (debt) => ({
      title: "Är det betalt?",
      warning: `${debt}. När det är avbockat glömmer klubben det.`,
      yes: "Det är betalt",
    }),
  },
  shelf: {
    games: "Brädspel",
    noGames: "Ta med ett brädspel till en fest, så sparar klubben det till nästa.",
    box: (least, most, minutes) =>
      `${least === most ? least : `${least}–${most}`} spelare · ${minutes} min`,
    prompts: "Egna uppgifter",
    noPrompts: "Skriv egna uppgifter på en fest, så sparar klubben dem till nästa.",
    count: (count) => counted(count, "uppgift", "uppgifter"),
    own: (count) => `Dina (${count})`,
    takeBack: (what) => `Ta tillbaka ${isolate(what)}`,
    takeBackQuestion: (what) => ({
      title: "Ta ner från hyllan?",
      warning: `”${isolate(what)}” följer inte med till klubbens nästa fest.`,
      yes: "Ta tillbaka",
    }),
    clear: "Ta bort alla",
    clearQuestion: (game) => ({
      title: `Ta bort uppgifterna till ${game}?`,
      warning: "Allas egna uppgifter till det här spelet lämnar klubben för gott.",
      yes: "Ta bort dem",
    }),
  },
  you: {
    link: "Din privata länk",
    linkHint: "Den gör en annan mobil till dig, så visa den inte för någon.",
    nudge: "Spara din privata länk. Utan den här webbläsaren är den ordförandens enda väg in.",
    goKeep: "Hämta min länk",
    show: "Visa min privata länk",
    hide: "Dölj den",
    copy: "Kopiera min privata länk",
    qrCode: "QR-kod för din privata länk",
    name: "Namn i klubben",
    rename: "Byt namn",
    renamed: (name) => `Namnet är nu ${isolate(name)}.`,
    sharers: "Också på den här enheten",
    signOut: "Logga ut andra enheter",
    signedOut: "Nu är bara den här enheten du.",
    signOutQuestion: {
      title: "Logga ut dina andra enheter?",
      warning: "De stängs ute från klubben, och privata länkar från dem slutar fungera.",
      yes: "Logga ut dem",
    },
    erase: "Radera mig",
    eraseQuestion: {
      title: "Radera dig själv ur klubben?",
      warning:
        "Namn, ansikte, ålder, ord, teckningar, egna uppgifter och rekord raderas för gott. Skulder åt båda håll glöms.",
      yes: "Radera för gott",
    },
    heirTakesOver: "Den som har varit medlem längst blir ordförande.",
    clubGoesToo: "Du är den sista medlemmen, så klubben raderas också.",
    export: "Exportera klubben",
    exportAs: (type) => `Exportera som ${type}`,
  },
  door: {
    heading: "Kom in i klubben",
    hint: "Den här webbläsaren är inte med i klubben, eller så är klubben borta.",
    newcomer: "Ny här?",
    codeHint: "Be en medlem om koden till kvällens fest. Går du med i den blir du också medlem.",
    toParty: "Gå till festen",
    member: "Medlem med ny mobil?",
    paste: "Klistra in din privata länk",
    pasteHint: "En med gammal adress går också bra.",
    enter: "Gå in",
    notALink: "Det där är ingen privat länk. En sådan har ett # och en lång nyckel efter det.",
    deadLink: "Den privata länken fungerar inte längre.",
    ask: "Fråga ordföranden",
    waiting: "Du har frågat. Sidan släpper in dig så fort ordföranden säger ja.",
    declined: "Ordföranden släppte inte in dig.",
    lostLink:
      "Ordförande utan länk? Den som kör servern kan utse en ny ordförande, som sedan släpper in dig. Handbokens sida om klubbar visar hur.",
    switchQuestion: (current, next) => ({
      title: `Fortsätta som ${isolate(next)}?`,
      warning:
        current === next
          ? `Den här webbläsaren är en annan ${isolate(current)} i klubben, som loggas ut här.`
          : `Den här webbläsaren är ${isolate(current)} i klubben. Länken gör den till ${isolate(next)}.`,
      yes: "Byt",
    }),
  },
  organiser: {
    asks: (name) => `${isolate(name)} vill komma in`,
    whoIsIt: "Vem är det?",
    ifNew: "Någon ny? Neka, och skicka koden till kvällens fest.",
    letIn: "Släpp in",
    decline: "Neka",
    letInQuestion: (name) => ({
      title: `Är det verkligen ${isolate(name)}?`,
      warning: `Den som frågade kan då läsa allt i klubben, och göra allt som ${isolate(name)} kan.`,
      yes: "Ja, släpp in",
    }),
    heading: "Som ordförande",
    hint: "Tryck på någon i tabellen för att byta namn, slå ihop, ta bort eller lämna över.",
    former: "Tidigare medlemmar",
    renameClub: "Byt klubbens namn",
    sameAs: "Samma person som",
    merge: "Slå ihop",
    mergeQuestion: (name, into) => ({
      title: `Slå ihop ${isolate(name)} med ${isolate(into)}?`,
      warning: `${isolate(into)} får bådas resultat och enheter. Det går inte att ångra.`,
      yes: "Slå ihop dem",
    }),
    handOver: "Gör till ordförande",
    handOverQuestion: (name) => ({
      title: `Göra ${isolate(name)} till ordförande?`,
      warning: `Du slutar vara ordförande, och bara ${isolate(name)} kan lämna tillbaka klubban.`,
      yes: "Lämna över",
    }),
    remove: "Ta bort ur klubben",
    removeQuestion: (name) => ({
      title: `Ta bort ${isolate(name)} ur klubben?`,
      warning: "Personens enheter och länkar stängs ute. Tidigare resultat står kvar.",
      yes: "Ta bort",
    }),
    erase: "Radera",
    eraseQuestion: (name) => ({
      title: `Radera ${isolate(name)}?`,
      warning:
        "Namn, ansikte, ålder, ord, teckningar, egna uppgifter och rekord raderas för gott. Skulder åt båda håll glöms.",
      yes: "Radera för gott",
    }),
    delete: "Radera klubben",
    deleteQuestion: (name) => ({
      title: `Radera ${isolate(name)}?`,
      warning: "Medlemmar, kvällar, rekord och skulder raderas för alla, och för gott.",
      yes: "Radera för gott",
    }),
  },
};
