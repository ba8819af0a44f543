/** What someone who watches can send to float over the board. */
export const REACTIONS = ["👏", "😂", "😮", "🔥", "❤️"] as const;
export type Reaction = (typeof REACTIONS)[number];
