const GRAPHEMES = new Intl.Segmenter();
/** A shorter first word is more likely a title than a name. */
const SHORTEST_FIRST_NAME = 3;

/**
 * Names of at most so many letters. One that is too long goes by its first word, if that is
 * nobody else's. Otherwise it keeps both its ends, as it may differ from another only in the last.
 */
export function nicknamesOf(players: readonly { name: string }[], most: number): string[] {
  const firstNames = players.map(({ name }) => name.split(" ")[0] ?? name);
  return players.map(({ name }, seat) => {
    // Finding the letters is slow, and no name has more of them than its length.
    if (name.length <= most) return name;
    const letters = lettersOf(name);
    if (letters.length <= most) return name;

    const first = lettersOf(firstNames[seat] ?? name);
    const isOwn = firstNames.filter((other) => other === firstNames[seat]).length === 1;
    if (!isOwn || first.length < SHORTEST_FIRST_NAME || first.length === letters.length) {
      return [...letters.slice(0, most - 3), "…", ...letters.slice(-2)].join("");
    }
    return (first.length <= most ? first : [...first.slice(0, most - 1), "…"]).join("");
  });
}

function lettersOf(words: string): string[] {
  return Array.from(GRAPHEMES.segment(words), ({ segment }) => segment);
}
