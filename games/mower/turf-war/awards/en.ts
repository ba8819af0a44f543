import { counted } from "#kit/rules";

export default {
  awards: {
    rammed: {
      name: "Double Agent",
      line: (times: number) =>
        `Rammed into mowing for the other side ${counted(times, "once", "times")}.`,
    },
    rams: {
      name: "The Recruiter",
      line: (rams: number) => `Won rivals over with ${counted(rams, "1 ram", "rams")}.`,
    },
    gnomes: {
      name: "Gnome Removals",
      line: (gnomes: number) => `Ran over ${counted(gnomes, "1 gnome", "gnomes")}. No witnesses.`,
    },
    petrol: {
      name: "Thirsty Work",
      line: (times: number) => `Filled up with petrol ${counted(times, "once", "times")}.`,
    },
    mowed: {
      name: "Actually Mowing",
      line: (rounds: number) => `Nobody mowed more in ${counted(rounds, "1 round", "rounds")}.`,
    },
  },
  moment: "The last five seconds",
  feats: {
    mowed: {
      name(course: string) {
        const [seconds, side] = course.split(" ");
        return `Most lawn in ${seconds} seconds, ${side} a side`;
      },
      figure: (area: number) => `${area} m²`,
    },
  },
};
