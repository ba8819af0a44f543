export const podium = {
  others: (count: number) => `${count} more`,
};
