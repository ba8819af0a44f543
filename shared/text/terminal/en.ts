/** Apart from the other sentences, because no browser needs them. */
export const en = {
  allowed: (answers: string) => `That is not one of the answers. Type ${answers}.`,
  needsBrowser: (title: string) =>
    `${title} needs a browser. Start the server with "game-night", and open the address that it prints.`,
};
